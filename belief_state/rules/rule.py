"""Probabilistic rules: ordered cases, each a condition with effects or utilities."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings, Expression, World
from belief_state.rules.index import Need

PREDICTED = "^p"
"""The prediction for `y` is the variable `y^p`."""

CHANCES = ".chances"
"""`y.chances` lists each value that `y` may be or hold, with its probability."""

LIKENESS = "likeness"
"""Among a condition's bindings: how like its words were to what a pattern took them for."""


class Write(NamedTuple):
    """Another rule language may bring its own `manner` of writing, and a `tally` that knows it."""

    variable: str
    value: Value
    priority: int = 1
    manner: str = "set"
    tally: "Callable[[Sequence[Write]], dict[Value, float]] | None" = None


Writes: TypeAlias = tuple[Write, ...]

Bound: TypeAlias = tuple[tuple[str, Value], ...]
"""Names with their values, in a form that can be a key."""

Lottery: TypeAlias = tuple[tuple[Writes, float], ...]
"""Ground effects, of which one happens. The void effect writes nothing."""


@dataclass(frozen=True)
class Effect:
    """Assignments that happen together, with some probability."""

    probability: Expression
    assignments: tuple[tuple[str, Expression], ...]
    priority: int = 1

    def writes(self, world: World, bindings: Bindings) -> Writes:
        """Its assignments with their values worked out."""
        pairs = self.assignments
        return tuple([Write(n, v.evaluate(world, bindings), self.priority) for n, v in pairs])


@dataclass(frozen=True)
class Case:
    """A condition, and what follows if it is the first of its rule to hold."""

    condition: Expression
    effects: tuple[Effect, ...] = ()
    utilities: tuple[tuple[Expression, Expression], ...] = ()  # act and utility
    costs: tuple[tuple[Expression, Expression], ...] = ()  # for acts that other cases propose
    text: str = ""  # the condition as it was written
    where: str = ""
    understander: str = ""  # the one that it belongs to, if it reads an utterance

    def expressions(self) -> Iterator[Expression]:
        """Its condition, amounts, values and acts."""
        yield self.condition
        for effect in self.effects:
            yield effect.probability
            yield from (value for _, value in effect.assignments)
        for pair in (*self.utilities, *self.costs):
            yield from pair

    def lottery(self, world: World, bindings: Bindings) -> Lottery:
        """The effects under one binding. Probabilities that add up to over 1 are scaled down."""
        chances: dict[Writes, float] = {}
        for effect in self.effects:
            if (probability := number(effect.probability.evaluate(world, bindings))) > 0:
                writes = effect.writes(world, bindings)
                chances[writes] = chances.get(writes, 0.0) + probability
        total = sum(chances.values())
        if LIKENESS in bindings:
            scale = number(bindings[LIKENESS]) / max(total, 1.0)
            chances = {writes: chance * scale for writes, chance in chances.items()}
            total *= scale
        if total < 1 - 1e-12:
            chances[()] = chances.get((), 0.0) + 1 - total
            return tuple(chances.items())
        return tuple((writes, chance / total) for writes, chance in chances.items())


class Score(NamedTuple):
    """The utility that one case gives one act. A cost is negative and proposes nothing."""

    act: Value
    utility: float
    case: int
    bindings: Bound
    proposes: bool


@dataclass(frozen=True, eq=False)
class Rule:
    """The first case that holds fires, once for each binding that gives another result."""

    name: str
    cases: tuple[Case, ...]

    @cached_property
    def decides(self) -> bool:
        """Whether it gives utilities rather than effects."""
        return any(case.utilities or case.costs for case in self.cases)

    @cached_property
    def inputs(self) -> frozenset[str]:
        """The variables and parameters that it may read."""
        return frozenset(n for case in self.cases for e in case.expressions() for n in e.names())

    @cached_property
    def surveyed(self) -> frozenset[str]:
        """The variables whose chances it reads."""
        return frozenset(n.removesuffix(CHANCES) for n in self.inputs if n.endswith(CHANCES))

    @cached_property
    def outputs(self) -> frozenset[str]:
        """The variables that it may write."""
        effects = (effect for case in self.cases for effect in case.effects)
        return frozenset(variable for effect in effects for variable, _ in effect.assignments)

    @cached_property
    def needs(self) -> list[list[Need]]:
        """For each case, what it needs of the variables."""
        return [case.condition.needs() for case in self.cases]

    def fire(self, world: World) -> tuple[int, Iterable[Bindings]]:
        """The index of the first case that holds, and its bindings; none if no case does."""
        for index, case in enumerate(self.cases):
            if found := case.condition.solve(world, {}):
                return index, found
        return len(self.cases), ()

    def lotteries(self, world: World) -> tuple[Lottery, ...]:
        """What the rule does in one world. Each lottery is drawn independently."""
        index, found = self.fire(world)
        lotteries = dict.fromkeys(self.cases[index].lottery(world, each) for each in found)
        return tuple(lottery for lottery in lotteries if any(writes for writes, _ in lottery))

    def scores(self, world: World) -> tuple[Score, ...]:
        """The utilities that the rule gives in one world."""
        index, found = self.fire(world)
        scores: dict[tuple[int, Value, float], Score] = {}
        for bindings in found:
            case, bound = self.cases[index], tuple(bindings.items())
            for position, (shape, worth) in enumerate((*case.utilities, *case.costs)):
                act, amount = (
                    shape.evaluate(world, bindings),
                    number(worth.evaluate(world, bindings)),
                )
                proposes = position < len(case.utilities)
                score = Score(act, amount if proposes else -amount, index, bound, proposes)
                scores.setdefault((position, act, amount), score)
        return tuple(scores.values())


@dataclass(frozen=True)
class RuleModel:
    """Rules that run together when one of the `triggers` is written."""

    name: str
    triggers: frozenset[str]
    rules: tuple[Rule, ...]
    where: str = ""


def number(value: Any) -> float:
    """A probability or utility. What is not a number counts as 0."""
    if isinstance(value, float):
        return value  # not a copy, since learning passes numbers that carry their formula
    return float(value) if isinstance(value, int) else 0.0


def elect(writes: Iterable[Write]) -> dict[Value, float]:
    """The distribution of a variable that several effects write at once.

    The smallest priority number wins, and within it each write is one vote. `None` wins only if
    nothing else has a vote.
    """
    writes = list(writes)
    if len(writes) == 1 and writes[0].manner == "set":
        return {writes[0].value: 1.0}
    if writes[0].tally:
        return writes[0].tally(writes)
    top = min(write.priority for write in writes)
    return shares(Counter(w.value for w in writes if w.priority == top and w.value is not None))


def shares(votes: Mapping[Value, int]) -> dict[Value, float]:
    """Votes as a distribution, which is all `None` if there are none."""
    total = sum(votes.values())
    return {value: count / total for value, count in votes.items()} or {None: 1.0}
