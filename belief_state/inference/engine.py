"""The update loop: new values trigger models, whose outputs trigger more."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress, starmap
from operator import itemgetter
from typing import NamedTuple

from belief_state.inference.sparse import Inference
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.table import Table, TooLargeError, product
from belief_state.model.values import Value, parse_value
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.expressions import World
from belief_state.rules.rule import CHANCES, Rule
from belief_state.understanding.pipeline import Hearing, Pipeline
from dialogue_events.events import Candidate

MAX_ROUNDS = 100

_log = logging.getLogger(__name__)


class Update(NamedTuple):
    """A belief, and the variables that were written on the way to it."""

    state: BeliefState
    changed: tuple[str, ...]


class Engine:
    """Reasons with one domain. It keeps no state: beliefs go in and come out.

    Where rule languages differ, it does as the domain's `semantics` says.
    """

    learns = False  # whether every decision is wanted as an example, even one to do nothing

    def __init__(self, domain: Domain, inference: Inference | None = None) -> None:
        self.domain = domain
        self.inference = inference or Inference()
        self.understanding = Pipeline(domain)
        self._turn = domain.lasting("turn")
        self._semantics = domain.semantics
        self._likelihood = lru_cache(4096)(self._semantics.likelihood)

    def start(self, values: Mapping[str, Value] | None = None) -> Update:
        """The belief when a conversation opens, with `values` in place of initial ones."""
        return self._semantics.start(self, values or {})

    def hear(self, state: BeliefState, hypotheses: Mapping[Value, float]) -> Update:
        """Begin a user's turn with what they may have said."""
        return self.observe(self.next_turn(state), USER_UTTERANCE, hypotheses)

    def observe(self, state: BeliefState, variable: str, values: Mapping[Value, float]) -> Update:
        """Take in what a variable may now be, and run the models that this triggers."""
        return self._semantics.observe(self, state, variable, values)

    def understand(
        self, state: BeliefState, hypotheses: Mapping[Value, float], hearing: Hearing
    ) -> Update:
        """Observe an utterance, and leave in `hearing` what each understander made of it."""
        if not (self.domain.understanders or hearing.button()):
            return self.observe(state, USER_UTTERANCE, hypotheses)
        state = state.observe(USER_UTTERANCE, hypotheses)
        if self.domain.understanders:
            return self.propagate(state, [USER_UTTERANCE], hearing)
        hearing.given = hearing.button()
        return self.observe(state, USER_ACT, {parse_value(hearing.given[0].act): 1.0})

    def assign(self, state: BeliefState, values: Mapping[str, Value]) -> Update:
        """Take in values that are certain, and run the models that they trigger."""
        return self._semantics.assign(self, state, values)

    def commit(self, state: BeliefState, act: Value, values: Mapping[str, Value]) -> Update:
        """Re-update after a system act and the assignments that go with it, which ends the turn."""
        return self._semantics.commit(self, state, act, values)

    def next_turn(self, state: BeliefState, keep: Iterable[str] = ()) -> BeliefState:
        """With the variables that last one turn cleared."""
        return state.without([n for n in self._turn if n not in keep]) if self._turn else state

    def decide(self, state: BeliefState, changed: Iterable[str]) -> tuple[Candidate, ...]:
        """The acts that the utility rules triggered by `changed` propose, best first."""
        return self._semantics.decide(self, state, changed)

    def is_due(self, changed: Iterable[str]) -> bool:
        """Whether `changed` calls for a decision."""
        return self._semantics.is_due(changed)

    def ground(self, state: BeliefState, rules: Iterable[Rule]) -> Sequence[Rule]:
        """The rules as they apply to the variables of a belief."""
        return self._semantics.ground(state, rules)

    def constants(self, state: BeliefState, rules: Iterable[Rule]) -> World:
        """What `rules` read that is the same in every world: parameters and chances."""
        surveyed = {name for rule in rules for name in rule.surveyed}
        chances = {name + CHANCES: state.chances(name) for name in surveyed}
        return {**self.domain.parameters, **chances}

    def propagate(
        self, state: BeliefState, written: Iterable[str], hearing: Hearing | None = None
    ) -> Update:
        """Run models until none is triggered."""
        new, changed = list(written), {}
        for _ in range(MAX_ROUNDS):
            settled = self._semantics.settle(self, state, new)
            changed.update(dict.fromkeys(new))
            if not (step := self._semantics.step(self, settled, new, hearing)):
                break
            state, new = step
            if not new:
                settled = state
                break
        else:
            _log.warning("models still trigger each other after %d rounds", MAX_ROUNDS)
        return Update(settled.pruned(self.domain.prune), tuple(changed))

    def apply(
        self, state: BeliefState, rules: list[Rule], hearing: Hearing | None
    ) -> tuple[BeliefState, list[str]]:
        """Let `rules` act at once, with the understanders in place of the `understanding` rule."""
        constants = self.constants(state, rules)
        if rules[0] is self.domain.understanding:
            rules = [self.understanding.read(state, hearing or Hearing()), *rules[1:]]
        return self.inference.apply(state, rules, constants)

    def weigh(self, state: BeliefState, variable: str, prediction: str) -> BeliefState:
        """Use up a prediction as the prior for a variable's new value."""
        pair = [prediction, variable]
        try:
            sure = [state.joint([name]) for name in pair if name not in state.table_of]
            table = product([*state.tables(pair), *sure])
        except TooLargeError:
            self.inference.warn(f"the prediction for {variable} is not used")
            return state.without(pair[:1])
        pairs = map(itemgetter(*map(table.variables.index, pair)), table.rows)
        fits = [*starmap(self._likelihood, pairs)]
        rows = {
            row: p * fit
            for (row, p), fit in compress(zip(table.rows.items(), fits, strict=True), fits)
        }
        self._foreseen(variable, sum(rows.values()))
        if not any(rows.values()):  # a prediction that rules out all that was heard is just wrong
            return state.without(pair[:1])
        rest = (name for name in table.variables if name != prediction)
        weighed = Table(table.variables, rows).normalised().project(rest)
        state = state.without(table.variables)
        state.include(weighed)
        return state

    def _foreseen(self, variable: str, likelihood: float) -> None:
        """Is told how well a prediction fitted the new value. Learning listens here."""
