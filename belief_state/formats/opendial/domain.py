"""An OpenDial domain, and how its beliefs are written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import TypeVar, cast

from belief_state.formats.opendial.effects import PARENTS, PROGRESS
from belief_state.formats.opendial.engine import OpenDialEngine
from belief_state.formats.opendial.instances import Instances
from belief_state.formats.opendial.rules import TemplateRule
from belief_state.formats.opendial.templates import template
from belief_state.formats.opendial.values import folded, parts_of, printed_value, same, text_of
from belief_state.inference.engine import Engine, Update
from belief_state.model.domain import Domain
from belief_state.model.messages import Notation, factors_of, state_of
from belief_state.model.state import BeliefState
from belief_state.model.table import Table
from belief_state.model.values import Value, parse_value, show
from dialogue_events.events import Belief, Factor, Marginal, Outcome

_E = TypeVar("_E")


class _Printing(Notation):
    """Values as OpenDial prints them. In one process, the last belief is not read back."""

    def __init__(self) -> None:
        self._last: tuple[tuple[Marginal, ...], tuple[Factor, ...], BeliefState] | None = None

    def write(self, state: BeliefState) -> tuple[tuple[Marginal, ...], tuple[Factor, ...]]:
        if self._last is None or self._last[2] is not state:
            certain, table_of = state.certain, state.table_of
            marginals = tuple(
                [
                    _uncertain(table_of[n], n) if n in table_of else _certain(n, certain[n])
                    for n in state.variables()
                    if n != PARENTS
                ]
            )
            self._last = marginals, tuple(map(_factor, _joint(state))), state
        return self._last[:2]

    def read(self, belief: Belief) -> BeliefState:
        if self._last and self._last[0] is belief.marginals:
            return self._last[2]
        progress = (each.values[0].value for each in belief.marginals if each.variable == PROGRESS)
        return state_of(belief, printed_value).assign(
            {PROGRESS: parse_value(next(progress, "None"))}
        )


def _joint(state: BeliefState) -> list[Table]:
    return [table for table in state.tables() if len(table.variables) > 1]


@lru_cache(maxsize=16)
def _factor(table: Table) -> Factor:
    return factors_of(BeliefState({}, [table]), text_of)[0]


@lru_cache(maxsize=64)
def _uncertain(table: Table, name: str) -> Marginal:
    values = sorted(table.marginal(name).items(), key=lambda item: -item[1])
    return Marginal(name, tuple([Outcome(text_of(value), p) for value, p in values]))


@lru_cache(maxsize=4096)
def _certain(name: str, value: Value) -> Marginal:
    return Marginal(name, (Outcome(show(value) if name == PROGRESS else text_of(value), 1.0),))


@lru_cache(maxsize=4096)
def _overlap(predicted: Value, observed: Value) -> float:
    if same(predicted, observed):
        return 1.0
    if isinstance(predicted, str) and isinstance(observed, str):
        return float(template(predicted).match(observed) is not None)
    expected, found = parts_of(predicted), set(map(folded, parts_of(observed)))
    return len(found.intersection(map(folded, expected))) / max(len(expected), 1)


@dataclass(frozen=True)
class OpenDialDomain(Domain):
    initial: Mapping[str, Mapping[Value, float]] = field(default_factory=dict)
    blocking: frozenset[int] = frozenset()  # of the models
    mentioned: frozenset[str] = frozenset()  # the variables that rules read or are triggered by
    input: str = "u_u"  # this and the next two are the names of variables
    output: str = "u_m"
    floor: str = "floor"
    unpredicted: float = 0.02
    prune: float = 0.0  # each round is pruned in OpenDial's way
    notation: Notation = field(default_factory=_Printing, compare=False)

    def likelihood(self, predicted: Value, observed: Value) -> float:
        if predicted is None or observed is None:
            return self.unpredicted
        return _overlap(predicted, observed)

    def has_ended(self, state: BeliefState) -> bool:
        return False

    def own_words(self, belief: Belief, act: Value, values: Mapping[str, Value]) -> str:
        return self._engine.answer(self.notation.read(belief), act, values)[1]

    def specialise(self, engine: type[_E]) -> type[_E]:
        return cast(type[_E], _with_opendial(cast(type, engine)))

    @cached_property
    def triggered_by(self) -> Callable[[tuple[str, ...]], list[int]]:
        """Gives the models that some new variables set off, in order."""
        triggers = [list(map(template, model.triggers)) for model in self.models]

        @lru_cache(maxsize=4096)
        def by_name(name: str) -> list[int]:
            fits = (any(each.match(name) is not None for each in own) for own in triggers)
            return [index for index, fit in enumerate(fits) if fit]

        return lru_cache(256)(lambda new: sorted({i for name in new for i in by_name(name)}))

    @cached_property
    def instances(self) -> Instances:
        return Instances(self.parameters)

    @cached_property
    def draws(self) -> bool:
        """Whether a rule has a `{random}` slot."""
        return any(cast(TemplateRule, rule).randoms for rule in self.rules())

    @cached_property
    def last_answer(self) -> dict[object, tuple[Update, str]]:
        """Saves the tracker from working out again what an act's words were taken from."""
        return {}

    @cached_property
    def _engine(self) -> OpenDialEngine:
        return OpenDialEngine(self)


@cache
def _with_opendial(engine: type) -> type:
    if issubclass(engine, OpenDialEngine):
        return engine
    if engine is Engine:
        return OpenDialEngine
    return type(engine.__name__, (engine, OpenDialEngine), {})
