"""OpenDial's rules as they apply to the variables that exist."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

from belief_state.formats.opendial.conditions import All, TemplateCondition, Test, pooled
from belief_state.formats.opendial.effects import (
    DRAWN,
    NEW,
    Ground,
    JointSetting,
    Setting,
    as_condition,
    write,
)
from belief_state.formats.opendial.rules import SMALLEST, TemplateRule
from belief_state.formats.opendial.transitions import NOTHING, Consequence, Transition, transition
from belief_state.formats.opendial.values import text_of
from belief_state.inference.case_splitting import Values
from belief_state.inference.sparse import sample
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row
from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings, Constant, Expression, Variable, World
from belief_state.rules.rule import PREDICTED, Bound, Case, Lottery, Rule, Score, Writes, number

_REMEMBERED = 2048
_RANGES_REMEMBERED = 128

_Ranges = tuple[tuple[Value, ...], ...]
"""The values that each input may have."""


class Amount(NamedTuple):
    """What a decision that satisfies `condition` earns."""

    condition: TemplateCondition
    settings: tuple[Ground, ...]
    utility: float
    case: int
    bindings: Bindings


@dataclass(frozen=True, eq=False, slots=True)
class RuleOffer:
    """The values that a utility rule proposes for each variable."""

    rule: "Instance"
    proposed: dict[str, list[Value]]
    fixed: Bindings  # the inputs that are certain and stay so
    varying: tuple[str, ...]  # the others


class Instance(Rule):
    """A rule on the variables that exist. It remembers its result for each of their values."""

    def __init__(
        self, rule: TemplateRule, given: tuple[str, ...], slots: Bindings, parameters: World
    ) -> None:
        filled = ", ".join(f"{slot}={text_of(value)}" for slot, value in slots.items())
        super().__init__(f"{rule.name}({filled})" if slots else rule.name, rule.cases)
        self.given = given
        self._rule, self._slots, self._parameters = rule, slots, parameters
        self._binds = any(rule.binding) or (rule.decides and any(s.slots for s in rule.settings))
        self._lotteries: dict[tuple[Value, ...], Consequence] = {}
        self._consequence = lru_cache(_REMEMBERED)(self._work_out)
        self._proposals = lru_cache(_REMEMBERED)(self._propose)
        self._transition = lru_cache(_RANGES_REMEMBERED)(self._tabulate)
        self._offer = lru_cache(_RANGES_REMEMBERED)(self._pool)
        self.earnings = lru_cache(_REMEMBERED)(self._earnings)

    @cached_property
    def inputs(self) -> frozenset[str]:
        return frozenset(self.given)

    @cached_property
    def has_empty_effect(self) -> bool:
        """Whether it may add a utility to every decision while it proposes none."""
        effects = (cast(JointSetting, each) for case in self.cases for each, _ in case.utilities)
        return not all(each.settings for each in effects)

    @cached_property
    def is_exact(self) -> bool:
        """Whether it scores only the values that it proposes."""
        for case, condition in zip(self.cases, self._rule.conditions, strict=True):
            parts = condition.conditions if isinstance(condition, All) else (condition,)
            binding = (t for t in parts if isinstance(t, Test) and t.relation in ("=", "contains"))
            bound = {*self.given, *(slot for test in binding for slot in test.slots)}
            for decision, _ in case.utilities:
                settings = cast(JointSetting, decision).settings
                if len(settings) != 1 or not settings[0].is_exact(bound):
                    return False
        return True

    def transition(self, state: BeliefState) -> Transition:
        """What it does for each combination of values, even one that cannot occur.

        If there are too many, it has no `consequences`, and a sample tells what it writes.
        """
        if math.prod(map(len, ranges := self._ranges(state))) <= MAX_ROWS:
            return self._transition(ranges)
        made = map(self._consequence, self._sample(state))
        return Transition(tuple({name: None for each in made for name in each.written}), (), {})

    def offer(self, state: BeliefState) -> RuleOffer:
        """What it proposes for any combination of values, or else for a sample of them."""
        if math.prod(map(len, ranges := self._ranges(state))) <= MAX_ROWS:
            return self._offer(ranges)
        return self._pool(ranges, self._sample(state))

    def fire(self, world: World) -> tuple[int, Iterable[Bindings]]:
        fired = self._fired(self._known(self._row(world)))
        first = min((index for index, _, _ in fired), default=len(self.cases))
        return first, [way for _, _, way in fired]

    def lotteries(self, world: World) -> tuple[Lottery, ...]:
        return self._consequence(self._row(world)).lotteries

    def scores(self, world: World) -> tuple[Score, ...]:
        amounts = self._amounts(self._known(self._row(world)))
        return tuple(Score(str(a.condition), a.utility, a.case, (), True) for a in amounts)

    def _row(self, world: World) -> Row:
        return tuple([world[name] for name in self.given])

    def _ranges(self, state: BeliefState) -> _Ranges:
        certain, table_of = state.certain, state.table_of
        return tuple(
            [(certain[n],) if n in certain else (*table_of[n].marginal(n),) for n in self.given]
        )

    def _sample(self, state: BeliefState) -> list[Row]:
        return [tuple(map(world.get, self.given)) for world in sample(state, {})]

    def _known(self, row: Row) -> dict[str, Value]:
        known = dict(zip(self.given, row))  # noqa: B905, since the keyword would double its cost
        return {**known, **self._slots} if self._slots else known

    def _tabulate(self, ranges: _Ranges) -> Transition:
        return transition(self.given, ranges, self._consequence)

    def _work_out(self, row: Row) -> Consequence:
        if len(fired := self._fired(self._known(row))) < 2:
            return self._drawn(*fired[0][:2]) if fired else NOTHING
        return _together(*[self._drawn(index, known) for index, known, _ in fired])

    def _pool(self, ranges: _Ranges, rows: Iterable[Row] = ()) -> RuleOffer:
        proposed: dict[str, list[Value]] = {}
        for row in rows or itertools.product(*ranges):
            for name, value in self._proposals(row):
                proposed.setdefault(name, []).append(value)
        # A prediction may be used up before the decision is made.
        given = zip(self.given, ranges, strict=True)
        fixed = {n: each[0] for n, each in given if len(each) == 1 and not n.endswith(PREDICTED)}
        return RuleOffer(self, proposed, fixed, tuple(n for n in self.given if n not in fixed))

    def _propose(self, row: Row) -> Bound:
        """The values that it proposes for some inputs."""
        amounts = self._amounts(self._known(row))
        proposed = (
            {name: None if how == "exclude" else value.value for name, value, how in each.settings}
            for each in amounts
        )
        return tuple(pair for each in proposed for pair in each.items())

    def _earnings(self, row: Row, decision: Bound) -> tuple[Amount, ...]:
        """The effects that a decision satisfies."""
        known = self._known(row)
        known.update((name + NEW, value) for name, value in decision)
        return tuple(each for each in self._amounts(known) if each.condition.evaluate(known, {}))

    def _amounts(self, known: Bindings) -> list[Amount]:
        found: dict[tuple[Ground, ...], Amount] = {}
        for index, full, bound in self._fired(known):
            for decision, amount in self.cases[index].utilities:
                settings = _ground(cast(JointSetting, decision).settings, full)
                if settings is not None:
                    utility = self._number(amount, full)
                    found[settings] = Amount(
                        as_condition(settings), settings, utility, index, bound
                    )
        return list(found.values())

    def _fired(self, known: Bindings) -> list[tuple[int, Bindings, Bindings]]:
        """For each binding, the first case that holds, all that is known, and the binding."""
        if not (cases := sorted(self._rule.index.possible(known))):
            return []
        ways: list[Bindings] = [{}]
        if self._binds:
            ways = pooled(way for index in cases for way in self._ways(index, known)) or ways
        fired, conditions = [], self._rule.conditions
        for way in ways:
            full = {**known, **way} if way else known
            for index in cases:
                if conditions[index].evaluate(full, way):
                    if self._rule.randoms:
                        rng = random.Random(f"{self.name} {known.get(DRAWN)} {way}")
                        drawn = {slot: float(rng.randrange(99999)) for slot in self._rule.randoms}
                        full = {**full, **drawn}
                    fired.append((index, full, way))
                    break
        return fired

    def _ways(self, index: int, known: Bindings) -> Iterator[Bindings]:
        condition = self._rule.conditions[index]
        if self._rule.binding[index]:
            yield from condition.groundings(known)
        decisions = [cast(JointSetting, each) for each, _ in self.cases[index].utilities]
        decided = all(each.variables <= known.keys() for each in decisions)
        for decision in decisions:
            if decided:
                yield from decision.condition.groundings(known)
            else:
                tested = {test.variable.text for test in condition.tests()}
                slots = (slot for each in decision.settings for slot in each.value.slots)
                yield {slot: "" for slot in slots if slot not in known and slot not in tested}

    def _drawn(self, index: int, known: Bindings) -> Consequence:
        """A case's outcome, which depends only on the slots and amounts of its effects."""
        key = index, *map(known.get, self._rule.effect_names[index])
        if key not in self._lotteries:
            if len(self._lotteries) > _REMEMBERED:
                self._lotteries.clear()
            lottery = self._lottery(self.cases[index], known)
            written = tuple({each.variable: None for writes, _ in lottery for each in writes})
            self._lotteries[key] = Consequence((lottery,), written) if written else NOTHING
        return self._lotteries[key]

    def _lottery(self, case: Case, known: Bindings) -> Lottery:
        chances: dict[Writes, float] = {}
        fixed: dict[Writes, bool] = {}
        for effect in case.effects:
            settings = _ground([cast(Setting, each) for _, each in effect.assignments], known)
            if settings is not None:
                writes = tuple(write(each, effect.priority) for each in settings)
                amount = effect.probability
                chances[writes] = self._number(amount, known)
                fixed[writes] = _is_fixed(amount, known)
        chances = {w: p for w, p in chances.items() if p >= SMALLEST or not fixed[w]}
        if () not in chances:
            mass = sum(p for writes, p in chances.items() if fixed[writes])
            chances[()] = 0.0 if mass > 1 - SMALLEST else 1 - (mass or sum(chances.values()))
        chances = {writes: p for writes, p in chances.items() if p > 0}
        total = sum(chances.values())
        if total < 1 - SMALLEST:
            chances[()], total = chances.get((), 0.0) + 1 - total, 1.0
        return tuple((writes, p / total) for writes, p in chances.items())

    def _number(self, amount: Expression, known: Bindings) -> float:
        if isinstance(amount, Constant):
            return number(amount.value)
        value = number(amount.evaluate(Values({**self._parameters, **known}), {}))
        return value if math.isfinite(value) else 0.0


@lru_cache(maxsize=_REMEMBERED)
def _together(*drawn: Consequence) -> Consequence:
    """Of several bindings. Identical outputs count once."""
    lotteries = tuple({lottery: None for each in drawn for lottery in each.lotteries})
    written = tuple({name: None for each in drawn for name in each.written})
    return Consequence(lotteries, written) if lotteries else NOTHING


def _is_fixed(amount: Expression, known: Bindings) -> bool:
    if isinstance(amount, Constant):
        return True
    return not isinstance(amount, Variable) and amount.names() <= known.keys()


def _ground(settings: Sequence[Setting], known: Bindings) -> tuple[Ground, ...] | None:
    """Those whose slots have values; nothing if that leaves none."""
    found = tuple(ground for each in settings if (ground := each.ground(known)))
    return found if found or not settings else None
