"""The update loop: new values trigger models, whose outputs trigger more."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from belief_state.inference.sparse import Inference
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.table import Table, TooLargeError, product
from belief_state.model.values import Value
from belief_state.rules.expressions import World
from belief_state.rules.ranking import rank
from belief_state.rules.rule import CHANCES, PREDICTED, Rule
from belief_state.understanding.pipeline import Hearing, Pipeline
from dialogue_events.events import Candidate

MAX_ROUNDS = 100

_E = TypeVar("_E", bound="Engine")

_log = logging.getLogger(__name__)


class Update(NamedTuple):
    """A belief, and the variables that were written on the way to it."""

    state: BeliefState
    changed: tuple[str, ...]


class Engine:
    """Reasons with one domain. It keeps no state: beliefs go in and come out.

    Another rule language overrides `_settle` and `_step`, the two halves of a round.
    """

    learns = False  # whether every decision is wanted as an example, even one to do nothing

    def __new__(cls: type[_E], domain: Domain, *_: Any, **__: Any) -> _E:
        return object.__new__(domain.specialise(cls))

    def __init__(self, domain: Domain, inference: Inference | None = None) -> None:
        self.domain = domain
        self.inference = inference or Inference()
        self.understanding = Pipeline(domain)
        self._turn = domain.lasting("turn")
        self._independent = {name for name, each in domain.variables.items() if each.independent}

    def start(self, values: Mapping[str, Value] | None = None) -> Update:
        """The belief when a conversation opens, with `values` in place of initial ones."""
        initial = {name: variable.initial for name, variable in self.domain.variables.items()}
        state = BeliefState({**initial, **(values or {}), "started": True})
        return self.propagate(state, ["started"])

    def hear(self, state: BeliefState, hypotheses: Mapping[Value, float]) -> Update:
        """Begin a user's turn with what they may have said."""
        return self.observe(self.next_turn(state), "u_u", hypotheses)

    def observe(self, state: BeliefState, variable: str, values: Mapping[Value, float]) -> Update:
        return self.propagate(state.observe(variable, values), [variable])

    def understand(
        self, state: BeliefState, hypotheses: Mapping[Value, float], hearing: Hearing
    ) -> Update:
        """Observe an utterance, and leave in `hearing` what each understander made of it."""
        if not self.domain.understanders:
            return self.observe(state, "u_u", hypotheses)
        return self.propagate(state.observe("u_u", hypotheses), ["u_u"], hearing)

    def assign(self, state: BeliefState, values: Mapping[str, Value]) -> Update:
        return self.propagate(state.assign(values), values)

    def commit(self, state: BeliefState, act: Value, values: Mapping[str, Value]) -> Update:
        """Re-update after a system act and the assignments that go with it, which ends the turn."""
        state, changed = self.assign(state, {"a_m": act, **values})
        return Update(self.next_turn(state), changed)

    def next_turn(self, state: BeliefState, keep: Iterable[str] = ()) -> BeliefState:
        """With the variables that last one turn cleared."""
        return state.without([n for n in self._turn if n not in keep]) if self._turn else state

    def decide(self, state: BeliefState, changed: Iterable[str]) -> tuple[Candidate, ...]:
        """The acts that the utility rules triggered by `changed` propose, best first."""
        rules = self.triggered(changed, deciding=True)
        return rank(rules, self.inference.scores(state, rules, self.constants(state, rules)))

    def is_due(self, changed: Iterable[str]) -> bool:
        """Whether `changed` calls for a decision."""
        return bool(self.triggered(changed, deciding=True))

    def ground(self, state: BeliefState, rules: Iterable[Rule]) -> Sequence[Rule]:
        """The rules as they apply to the variables of a belief."""
        return list(rules)

    def triggered(self, changed: Iterable[str], deciding: bool) -> list[Rule]:
        """The utility rules, or else the probability rules, that `changed` sets off."""
        changed = set(changed)
        models = (model for model in self.domain.models if not model.triggers.isdisjoint(changed))
        return [rule for model in models for rule in model.rules if rule.decides == deciding]

    def constants(self, state: BeliefState, rules: Iterable[Rule]) -> World:
        """What `rules` read that is the same in every world: parameters and chances."""
        surveyed = {name for rule in rules for name in rule.surveyed}
        chances = {name + CHANCES: state.chances(name) for name in surveyed}
        return {**self.domain.parameters, **chances}

    def propagate(
        self, state: BeliefState, written: Iterable[str], hearing: Hearing | None = None
    ) -> Update:
        """Run models until none is triggered."""
        rounds = list(self.rounds(state, written, hearing))
        changed = {name: None for each in rounds for name in each.changed}
        return Update(rounds[-1].state.pruned(self.domain.prune), tuple(changed))

    def rounds(
        self, state: BeliefState, written: Iterable[str], hearing: Hearing | None = None
    ) -> Iterator[Update]:
        """The belief before each round of models and after the last, with what was just written."""
        new = list(written)
        for _ in range(MAX_ROUNDS):
            state = self._settle(state, new)
            yield Update(state, tuple(new))
            if not (step := self._step(state, new, hearing)):
                return
            state, new = step
        _log.warning("models still trigger each other after %d rounds", MAX_ROUNDS)

    def _settle(self, state: BeliefState, new: Sequence[str]) -> BeliefState:
        """The belief that the models read once `new` has been written."""
        for name in new:
            if name + PREDICTED in state and name + PREDICTED not in new:
                state = self._weigh(state, name, name + PREDICTED)
        return state

    def _step(
        self, state: BeliefState, new: Sequence[str], hearing: Hearing | None
    ) -> tuple[BeliefState, list[str]] | None:
        """The belief after the models that `new` triggers, and what they wrote."""
        if not (rules := self.triggered(new, deciding=False)):
            return None
        constants = self.constants(state, rules)
        if rules[0] is self.domain.understanding:
            rules[0] = self.understanding.read(state, hearing or Hearing())
        state, written = self.inference.apply(state, rules, constants)
        if apart := self._independent.intersection(written):
            state = state.replace(state.joint([name]) for name in sorted(apart))
        return state, written

    def _weigh(self, state: BeliefState, variable: str, prediction: str) -> BeliefState:
        """Use up a prediction as the prior for a variable's new value."""
        pair = [prediction, variable]
        try:
            sure = state.joint(name for name in pair if name not in state.table_of)
            table = product([*state.tables(pair), sure])
        except TooLargeError:
            self.inference.warn(f"the prediction for {variable} is not used")
            return state.without(pair[:1])
        predicted, observed = map(table.variables.index, pair)
        rows = {
            row: p * self.domain.likelihood(row[predicted], row[observed])
            for row, p in table.rows.items()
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
