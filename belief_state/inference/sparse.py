"""Applies rules to a belief, exactly where that fits in `MAX_ROWS` rows."""

import itertools
import logging
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from belief_state.inference.case_splitting import Branching, Leaf, Partition, Values
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, Table, TooLargeError, product
from belief_state.model.values import Term, Value
from belief_state.rules.expressions import World
from belief_state.rules.rule import Lottery, Rule, Score, Write, Writes, elect

DRAWS = 1000
"""The size of the sample that stands in for a belief too large to enumerate."""

KEEP: Final = Term("keep")
"""The value of a variable that no effect wrote."""

_KEPT: Final[dict[Value, float]] = {KEEP: 1.0}

_log = logging.getLogger(__name__)


class _Group(NamedTuple):
    """Rules that have to be applied together because they write the same variables."""

    outputs: tuple[str, ...]
    partitions: list[Partition[tuple[Lottery, ...]]]


class Inference:
    """The sparse engine. `GroundInference` gives the same answers through pgmpy."""

    is_sparse = True

    def __init__(self) -> None:
        self._warned: set[str] = set()

    def apply(
        self, state: BeliefState, rules: Sequence[Rule], parameters: World
    ) -> tuple[BeliefState, list[str]]:
        """The belief after `rules` have acted at once, and the variables that they may write."""
        try:
            world = Branching(state, parameters)
            partitions = [world.partition(rule.lotteries) for rule in rules]
            if (values := _certain(partitions)) is not None:
                return state.assign(values), list(values)
            groups = _groups(partitions)
            written = [name for group in groups for name in group.outputs]
            try:
                return _joined(state, groups), written
            except TooLargeError:
                detached = _detached(state, groups)
                self.warn(f"{', '.join(written)}: correlations with other variables are dropped")
                return detached, written
        except TooLargeError:
            state, written = _sampled(state, rules, parameters)
            self.warn(f"{', '.join(written)}: estimated from {DRAWS:,} draws")
            return state, written

    def scores(
        self, state: BeliefState, rules: Sequence[Rule], parameters: World
    ) -> list[list[tuple[tuple[Score, ...], float]]]:
        """For each rule, the utilities that it may give and how likely each set of them is."""
        world, found = Branching(state, parameters), []
        for rule in rules:
            try:
                found.append(world.partition(rule.scores).results)
            except TooLargeError:
                self.warn(f"utilities of {rule.name}: estimated from {DRAWS:,} draws")
                counts = Counter(map(rule.scores, sample(state, parameters)))
                found.append([(scores, count / DRAWS) for scores, count in counts.items()])
        return found

    def warn(self, what: str) -> None:
        """Say once that something is approximated."""
        if what not in self._warned:
            self._warned.add(what)
            _log.warning("the belief would outgrow %s rows; %s", f"{MAX_ROWS:,}", what)


def sample(state: BeliefState, parameters: World) -> Iterator[World]:
    """The worlds that stand in for a belief too large to enumerate; always the same ones."""
    return (Values({**parameters, **values}) for values in state.draws(DRAWS, random.Random(0)))


def draw_all(lotteries: Iterable[Lottery]) -> dict[Writes, float]:
    """What independent lotteries may write together."""
    drawn: dict[Writes, float] = {(): 1.0}
    for lottery in lotteries:
        if len(lottery) == 1:
            drawn = {writes + lottery[0][0]: p for writes, p in drawn.items()}
            continue
        if len(drawn) * len(lottery) > MAX_ROWS:
            raise TooLargeError
        extended: defaultdict[Writes, float] = defaultdict(float)
        for (writes, p), (more, q) in itertools.product(drawn.items(), lottery):
            extended[writes + more] += p * q
        drawn = extended
    return drawn


def _certain(partitions: Iterable[Partition[tuple[Lottery, ...]]]) -> dict[str, Value] | None:
    """The new values, if neither the belief nor chance has a say in them."""
    writes: list[Write] = []
    for partition in partitions:
        if not isinstance(partition.tree, Leaf):
            return None
        for lottery in partition.tree.result:
            if len(lottery) > 1:
                return None
            writes += lottery[0][0]
    values = {}
    for name, ballot in _ballots(writes).items():
        values[name], *others = elect(ballot)
        if others:
            return None
    return values


def _groups(partitions: Sequence[Partition[tuple[Lottery, ...]]]) -> list[_Group]:
    found = grouped(*map(_written, partitions))
    return [_Group(outputs, [partitions[place] for place in places]) for outputs, places in found]


def _written(partition: Partition[tuple[Lottery, ...]]) -> tuple[str, ...]:
    effects = [writes for drawn, _ in partition.results for each in drawn for writes, _ in each]
    return tuple({write.variable: None for writes in effects for write in writes})


@lru_cache(maxsize=256)
def grouped(*written: tuple[str, ...]) -> list[tuple[tuple[str, ...], list[int]]]:
    """Given what each rule writes: the variables and the places of rules that share any."""
    group_of: dict[str, tuple[list[str], list[int]]] = {}
    for place, outputs in enumerate(written):
        known = {id(group_of[name]): group_of[name] for name in outputs if name in group_of}
        group, *others = known.values() or [([], [])]
        group[1].extend([*(each for _, places in others for each in places), place])
        for name in [*(name for names, _ in others for name in names), *outputs]:
            if group_of.get(name) is not group:
                group_of[name] = group
                group[0].append(name)
    return [
        (tuple(names), places) for names, places in {id(g): g for g in group_of.values()}.values()
    ]


def outcomes(lotteries: Iterable[Lottery], outputs: Sequence[str]) -> dict[Row, float]:
    """The values that independent lotteries give to some variables, or else `KEEP`."""
    rows: defaultdict[Row, float] = defaultdict(float)
    for writes, probability in draw_all(lotteries).items():
        if len(writes) == len(outputs) == 1 and writes[0].manner == "set":
            rows[writes[0].value,] += probability
            continue
        ballots = _ballots(writes)
        options = [elect(ballots[name]) if name in ballots else _KEPT for name in outputs]
        if (count := math.prod(map(len, options))) == 1:
            rows[next(itertools.product(*options))] += probability
        elif len(rows) + count <= MAX_ROWS:
            shares = map(math.prod, itertools.product(*(each.values() for each in options)))
            for row, share in zip(itertools.product(*options), shares, strict=True):
                rows[row] += probability * share
        else:
            raise TooLargeError
    return rows


def _ballots(writes: Iterable[Write]) -> dict[str, list[Write]]:
    ballots: dict[str, list[Write]] = {}
    for write in writes:
        ballots.setdefault(write.variable, []).append(write)
    return ballots


def _inputs(group: _Group, state: BeliefState) -> list[str]:
    """What the new values depend on: what the rules read, and old values that may be kept."""
    read = [name for partition in group.partitions for name in partition.variables()]
    if state.table_of.keys().isdisjoint(group.outputs):
        return read
    always: set[str] = set()
    for partition in group.partitions:
        always |= set.intersection(
            *(set().union(*map(_surely_written, lotteries)) for lotteries, _ in partition.results)
        )
    return [*read, *(name for name in group.outputs if name not in always)]


def _surely_written(lottery: Lottery) -> set[str]:
    return set.intersection(*({write.variable for write in writes} for writes, _ in lottery))


def _extend(table: Table, group: _Group, certain: Mapping[str, Value]) -> Table:
    """`table` with a column for the new value of each output, named with a prime."""
    columns = {name: column for column, name in enumerate(table.variables)}
    known: dict[tuple[int, ...], dict[Row, float]] = {}
    rows: dict[Row, float] = {}
    for row, p in table.rows.items():
        results = [partition.at(row, columns).result for partition in group.partitions]
        if (key := tuple(map(id, results))) not in known:
            known[key] = outcomes(itertools.chain(*results), group.outputs)
        for values, q in known[key].items():
            if id(KEEP) in map(id, values):
                old = [row[columns[n]] if n in columns else certain.get(n) for n in group.outputs]
                values = tuple([o if v is KEEP else v for v, o in zip(values, old, strict=True)])
            new = row + values
            rows[new] = rows.get(new, 0.0) + p * q
        if len(rows) > MAX_ROWS:
            raise TooLargeError
    return Table([*table.variables, *(name + "'" for name in group.outputs)], rows)


def _joined(state: BeliefState, groups: list[_Group]) -> BeliefState:
    table_of = dict(state.table_of)
    for group in groups:
        coupled = list({table_of[n]: None for n in _inputs(group, state) if n in table_of})
        table = _extend(product(coupled), group, state.certain)
        table_of.update(dict.fromkeys(table.variables, table))
    written = dict.fromkeys(name for group in groups for name in group.outputs)
    tables = dict.fromkeys(table_of[name + "'"] for name in written)
    return state.replace(
        [_unprimed(t.project([v for v in t.variables if v not in written])) for t in tables]
    )


def _detached(state: BeliefState, groups: list[_Group]) -> BeliefState:
    tables = []
    for group in groups:
        table = _extend(state.joint(_inputs(group, state)), group, state.certain)
        tables.append(_unprimed(table.project(name + "'" for name in group.outputs)))
    return state.replace(tables)


def _unprimed(table: Table) -> Table:
    return Table([name.removesuffix("'") for name in table.variables], table.rows)


def _sampled(
    state: BeliefState, rules: Sequence[Rule], parameters: World
) -> tuple[BeliefState, list[str]]:
    rng, samples = random.Random(0), []
    for values in state.draws(DRAWS, rng):
        world = Values({**parameters, **values})
        lotteries = (lottery for rule in rules for lottery in rule.lotteries(world))
        drawn = (rng.choices(each, [p for _, p in each])[0][0] for each in lotteries)
        samples.append((world, _ballots(write for writes in drawn for write in writes)))
    written = list(dict.fromkeys(name for _, ballots in samples for name in ballots))
    tables = []
    for name in written:
        rows: defaultdict[Row, float] = defaultdict(float)
        for world, ballots in samples:
            for value, p in (elect(ballots[name]) if name in ballots else {world[name]: 1}).items():
                rows[value,] += p
        likeliest = sorted(rows.items(), key=lambda item: -item[1])[:MAX_ROWS]
        tables.append(Table([name], dict(likeliest)).normalised())
    return state.replace(tables), written
