"""What a domain's rules mean: the part of the update loop on which rule languages differ."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, cast

from belief_state.inference.agenda import Agenda
from belief_state.inference.case_splitting import Values
from belief_state.model.messages import Notation
from belief_state.model.state import BeliefState
from belief_state.model.values import Value, parse_value
from belief_state.model.variables import FINISHED, STARTED, SYSTEM_ACT
from belief_state.rules.expressions import World
from belief_state.rules.ranking import rank
from belief_state.rules.rule import PREDICTED, Rule
from dialogue_events.events import Behaviour, Belief, Candidate, Cause

if TYPE_CHECKING:
    from belief_state.inference.engine import Engine, Update
    from belief_state.lookup.program import ActionCall, PythonAction
    from belief_state.model.domain import Domain
    from belief_state.understanding.pipeline import Hearing

Step = tuple[BeliefState, list[str]] | None
"""The belief after a round of models, and what they wrote; nothing if no model was triggered."""


@dataclass(eq=False)
class Semantics:
    """The meaning of YAML domains. `OpenDialSemantics` is the other choice.

    A variable keeps its value until a rule writes it, and a decision follows the whole update.
    """

    name: ClassVar[str] = "native"
    notation: Notation = field(default_factory=Notation, repr=False)
    named_moves: tuple[tuple[str, str], ...] = ()  # the line and move, where rules spell one out
    domain: "Domain" = field(init=False, repr=False)  # each domain has a copy of its own
    # Is shown each rule that runs other than through the engine's inference, for coverage.
    watcher: Callable[[BeliefState, Rule, World], None] | None = field(default=None, repr=False)

    def prepare(self) -> None:
        """Index the rules, which the first turn would otherwise wait for."""
        self._writing.prepare()
        self._deciding.prepare()

    def start(self, engine: "Engine", values: Mapping[str, Value]) -> "Update":
        """The opening belief, with `values` in place of initial ones."""
        initial = {name: variable.initial for name, variable in self.domain.variables.items()}
        return engine.propagate(BeliefState({**initial, **values, STARTED: True}), [STARTED])

    def observe(
        self, engine: "Engine", state: BeliefState, variable: str, values: Mapping[Value, float]
    ) -> "Update":
        """Write an uncertain value, and run the models."""
        return engine.propagate(state.observe(variable, values), [variable])

    def assign(self, engine: "Engine", state: BeliefState, values: Mapping[str, Value]) -> "Update":
        """Write certain values, and run the models."""
        return engine.propagate(state.assign(values), values)

    def commit(
        self, engine: "Engine", state: BeliefState, act: Value, values: Mapping[str, Value]
    ) -> "Update":
        """Write a system act and its assignments, run the models, and end the turn."""
        update = engine.assign(state, {SYSTEM_ACT: act, **values})
        return update._replace(state=engine.next_turn(update.state))

    def is_due(self, changed: Iterable[str]) -> bool:
        """Whether `changed` calls for a decision."""
        return not self._deciding.triggers.isdisjoint(changed)

    def decide(
        self, engine: "Engine", state: BeliefState, changed: Iterable[str]
    ) -> tuple[Candidate, ...]:
        """The acts that the utility rules propose, best first."""
        rules = self._deciding.possible(changed, state)
        return rank(rules, engine.inference.scores(state, rules, engine.constants(state, rules)))

    def ground(self, state: BeliefState, rules: Iterable[Rule]) -> Sequence[Rule]:
        """The rules as they apply to the variables of a belief."""
        return list(rules)

    def settle(self, engine: "Engine", state: BeliefState, new: Sequence[str]) -> BeliefState:
        """The first half of a round: the belief that the models read once `new` is written."""
        for name in new:
            if name + PREDICTED in state and name + PREDICTED not in new:
                state = engine.weigh(state, name, name + PREDICTED)
        return state

    def step(
        self, engine: "Engine", state: BeliefState, new: Sequence[str], hearing: "Hearing | None"
    ) -> Step:
        """The second half of a round: run the models that `new` triggers."""
        if not (rules := self._writing.possible(new, state)):
            return None
        state, written = engine.apply(state, rules, hearing)
        if apart := self._independent.intersection(written):
            state = state.replace(state.joint([name]) for name in sorted(apart))
        return state, written

    def likelihood(self, predicted: Value, observed: Value) -> float:
        """The weight that a prediction gives to a new value."""
        return self.domain.unpredicted if predicted is None else float(predicted == observed)

    def has_ended(self, state: BeliefState) -> bool:
        """Whether the next utterance starts a new conversation."""
        return bool(state.best(FINISHED))

    def own_behaviour(
        self, belief: Belief, act: Value, values: Mapping[str, Value]
    ) -> Behaviour | None:
        """What an act says and does, if rules write `u_m` in place of the domain's `wordings`."""
        return None

    def action(self, before: BeliefState, update: "Update", cause: Cause) -> "ActionCall | None":
        """What a revision asks of the domain's Python: the `call` of the case that words an act."""
        if cause.kind != "act":
            return None
        assigned = {each.variable: parse_value(each.value) for each in cause.act.assignments}
        world = Values({**self.domain.parameters, **before.likeliest(), **assigned})
        for wording in self.domain.wordings_for(act := parse_value(cause.act.act)):
            if (matched := wording.act.match(act, world, {})) is not None:
                for bindings in wording.condition.solve(world, matched):
                    call = cast("PythonAction | None", wording.call)
                    return call.prepared(world, bindings) if call else None
        return None

    @cached_property
    def _writing(self) -> Agenda:
        return Agenda(self.domain, lambda rule: not rule.decides)

    @cached_property
    def _deciding(self) -> Agenda:
        return Agenda(self.domain, lambda rule: rule.decides)

    @cached_property
    def _independent(self) -> set[str]:
        return {name for name, each in self.domain.variables.items() if each.independent}
