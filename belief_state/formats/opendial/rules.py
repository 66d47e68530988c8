"""OpenDial's rules, and their instances on a state."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final, NamedTuple, cast

from belief_state.formats.opendial.conditions import All, TemplateCondition, Test, pooled
from belief_state.formats.opendial.effects import (
    DRAWN,
    NEW,
    Ground,
    JointSetting,
    Setting,
    as_condition,
    is_reserved,
    write,
)
from belief_state.formats.opendial.templates import ValueTemplate, template
from belief_state.formats.opendial.values import text_of
from belief_state.inference.case_splitting import Values
from belief_state.inference.sparse import sample
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row
from belief_state.model.values import Value
from belief_state.rules.conditions import MAX_BINDINGS
from belief_state.rules.expressions import Bindings, Constant, Expression, Variable, World
from belief_state.rules.index import Need, RuleIndex
from belief_state.rules.rule import Bound, Case, Lottery, Rule, Score, Writes, number

SMALLEST: Final = 0.01
"""Less likely values and fixed effects are dropped."""

_REMEMBERED = 2048


Consequence = tuple[tuple[Lottery, ...], tuple[str, ...]]
"""What a rule does for some inputs, and the variables that this may write."""


class Amount(NamedTuple):
    """What a decision that satisfies `condition` earns."""

    condition: TemplateCondition
    settings: tuple[Ground, ...]
    utility: float
    case: int
    bindings: Bindings


@dataclass(frozen=True, eq=False)
class TemplateRule(Rule):
    """A `<rule>`, made of `TemplateCondition`s, `Setting`s and `JointSetting`s."""

    @cached_property
    def conditions(self) -> list[TemplateCondition]:
        """One for each case."""
        return [cast(TemplateCondition, case.condition) for case in self.cases]

    @cached_property
    def needs(self) -> list[list[Need]]:
        """A slot can stand in for a variable that is not set, so nothing is needed of those."""
        slots = {slot for test in self.tests for slot in test.slots}
        slots |= {test.variable.text for test in self.tests if test.relation == "in"}
        return [
            [need for need in each.needs() if slots.isdisjoint(clue.variable for clue in need)]
            for each in self.conditions
        ]

    @cached_property
    def index(self) -> RuleIndex:
        """Of its cases. In a utility rule, even one that fails may give the others a binding."""
        return RuleIndex({n: [[] if self.decides else needs] for n, needs in enumerate(self.needs)})

    @cached_property
    def tests(self) -> list[Test]:
        """Every `<if>` in it."""
        return [test for condition in self.conditions for test in condition.tests()]

    @cached_property
    def settings(self) -> list[Setting]:
        """Every `<set>` in it."""
        return [setting for case in self.cases for setting in self.settings_of(case)]

    @staticmethod
    def settings_of(case: Case) -> list[Setting]:
        """Every `<set>` in one case."""
        parts = (part for each in case.expressions() for part in each.walk())
        return [part for part in parts if isinstance(part, Setting)]

    @cached_property
    def read(self) -> list[ValueTemplate]:
        """The names of the variables that its conditions and values may read."""
        slots = [slot for test in self.tests for slot in test.slots]
        slots += [slot for setting in self.settings for slot in setting.value.slots]
        return list(dict.fromkeys([*(t.variable for t in self.tests), *map(template, slots)]))

    @cached_property
    def quantified(self) -> list[ValueTemplate]:
        """The names that it reads which have slots, such as `colour({o})`."""
        return [name for name in self.read if name.slots]

    @cached_property
    def binding(self) -> list[bool]:
        """For each case, whether its condition can bind a slot."""
        return [any(t.slots or t.relation == "in" for t in c.tests()) for c in self.conditions]

    @cached_property
    def effect_names(self) -> list[list[str]]:
        """For each case, the slots and variables that its effects read."""
        found = []
        for case in self.cases:
            settings = (cast(Setting, s) for effect in case.effects for _, s in effect.assignments)
            amounts = (name for effect in case.effects for name in effect.probability.names())
            found.append([*(slot for each in settings for slot in each.slots), *amounts])
        return found

    @cached_property
    def randoms(self) -> list[str]:
        """The slots that get a random number."""
        return [slot for each in self.settings for slot in each.slots if slot.startswith("random")]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The variables that it reads, save those with slots in their names."""
        plain = [name.text for name in self.read if not name.slots]
        return tuple(dict.fromkeys([*plain, *sorted(self.inputs), *[DRAWN][: len(self.randoms)]]))

    def fillers(self, state: BeliefState) -> Iterator[Bound]:
        """Each way to fill the slots in its variables' names from those that exist."""
        ranges: dict[str, dict[Value, None]] = {}
        for name in state.variables():
            for pattern in () if is_reserved(name) else self.quantified:
                for slot, value in (pattern.match(name) or {}).items():
                    ranges.setdefault(slot, {})[value] = None
        for values in itertools.islice(itertools.product(*ranges.values()), MAX_BINDINGS):
            yield tuple(zip(ranges, values, strict=True))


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
        self.outcome = lru_cache(_REMEMBERED)(self._outcome)
        self.offer = lru_cache(_REMEMBERED)(self._offer)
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

    def combinations(self, state: BeliefState) -> Iterable[Row]:
        """Its inputs' values in every combination, even those that cannot occur together."""
        certain, table_of = state.certain, state.table_of
        if table_of.keys().isdisjoint(self.given):
            return (tuple(map(certain.__getitem__, self.given)),)
        ranges = [(certain[n],) if n in certain else table_of[n].marginal(n) for n in self.given]
        if math.prod(map(len, ranges)) <= MAX_ROWS:
            return itertools.product(*ranges)
        return [tuple(map(world.get, self.given)) for world in sample(state, {})]

    def fire(self, world: World) -> tuple[int, Iterable[Bindings]]:
        fired = self._fired(self._known(self._row(world)))
        first = min((index for index, _, _ in fired), default=len(self.cases))
        return first, [way for _, _, way in fired]

    def lotteries(self, world: World) -> tuple[Lottery, ...]:
        return self.outcome(self._row(world))[0]

    def scores(self, world: World) -> tuple[Score, ...]:
        amounts = self._amounts(self._known(self._row(world)))
        return tuple(Score(str(a.condition), a.utility, a.case, (), True) for a in amounts)

    def _row(self, world: World) -> Row:
        return tuple([world[name] for name in self.given])

    def _known(self, row: Row) -> dict[str, Value]:
        return dict(zip(self.given, row, strict=True), **self._slots)

    def _outcome(self, row: Row) -> Consequence:
        if not (fired := self._fired(self._known(row))):
            return (), ()
        drawn = [self._drawn(index, known) for index, known, _ in fired]
        if len(drawn) == 1:
            return drawn[0]
        lotteries = {lottery: None for each, _ in drawn for lottery in each}
        return tuple(lotteries), tuple({name: None for _, names in drawn for name in names})

    def _offer(self, row: Row) -> Bound:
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
        return tuple(each for each in self._amounts(known) if each.condition.holds(known))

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
                if conditions[index].holds(full):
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
            self._lotteries[key] = (lottery,) if written else (), written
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


def _is_fixed(amount: Expression, known: Bindings) -> bool:
    if isinstance(amount, Constant):
        return True
    return not isinstance(amount, Variable) and amount.names() <= known.keys()


def _ground(settings: Sequence[Setting], known: Bindings) -> tuple[Ground, ...] | None:
    """Those whose slots have values; nothing if that leaves none."""
    found = tuple(ground for each in settings if (ground := each.ground(known)))
    return found if found or not settings else None
