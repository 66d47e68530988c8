"""Applies OpenDial's rules by looking up what they do for each row of the belief.

They name all their inputs, and write only fresh variables. So what they do together for some
values is worked out once, and a turn multiplies that by the values' probabilities.
"""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Final, NamedTuple

from belief_state.inference.sparse import KEEP, grouped, outcomes
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, Table, TooLargeError, product
from belief_state.rules.rule import Lottery


@dataclass(frozen=True, eq=False, slots=True)
class Consequence:
    """What a rule does for some inputs, and the variables that this may write."""

    lotteries: tuple[Lottery, ...] = ()
    written: tuple[str, ...] = ()


NOTHING: Final = Consequence()


class Transition(NamedTuple):
    """What a rule does for each value of the uncertain inputs that make a difference."""

    written: tuple[str, ...]
    causes: tuple[str, ...]
    consequences: Mapping[object, Consequence]  # by the one cause's value, or a row of several


def transition(
    names: Sequence[str], ranges: Sequence[Row], consequence: Callable[[Row], Consequence]
) -> Transition:
    """From the values that the inputs with these `names` may have, in every combination."""
    rows = [*itertools.product(*ranges)]
    made = [*map(consequence, rows)]
    if len(distinct := dict.fromkeys(made)) == 1:
        return Transition(made[0].written, (), {(): made[0]})
    written = tuple({name: None for each in distinct for name in each.written})
    columns = [n for n, values in enumerate(ranges) if len(values) > 1]
    if len(columns) > 1:
        columns = [each for each in columns if _matters(each, rows, made)]
    by_causes = dict(zip(map(itemgetter(*columns), rows), made, strict=True))
    return Transition(written, tuple(map(names.__getitem__, columns)), by_causes)


def applied(state: BeliefState, transitions: Sequence[Transition]) -> BeliefState:
    """The belief with all that they write. Raises `TooLargeError` past `MAX_ROWS` rows."""
    table_of, made = state.table_of.copy(), []
    for outputs, places in grouped(*map(attrgetter("written"), transitions)):
        group = [*map(transitions.__getitem__, places)]
        if coupled := {table_of[name]: None for each in group for name in each.causes}:
            table = _extended(product([*coupled]), group, outputs)
        else:
            table = _jointly(outputs, *[each.consequences[()] for each in group])
        table_of.update(dict.fromkeys(table.variables, table))
        made.append(outputs[0])
    result = state.copy()
    for table in dict.fromkeys(map(table_of.__getitem__, made)):
        result.include(table)
    return result


def _extended(causes: Table, group: list[Transition], outputs: tuple[str, ...]) -> Table:
    drawn = map(_jointly, itertools.repeat(outputs), *[_column(each, causes) for each in group])
    rows: dict[Row, float] = {}
    for (row, p), results in zip(causes.rows.items(), drawn, strict=False):
        for values, q in results.rows.items():
            rows[row + values] = p * q
        if len(rows) > MAX_ROWS:
            raise TooLargeError
    return Table(causes.variables + outputs, rows)


def _matters(column: int, rows: Sequence[Row], made: Sequence[Consequence]) -> bool:
    others = [row[:column] + row[column + 1 :] for row in rows]
    return len({*zip(others, made, strict=True)}) > len({*others})


def _column(each: Transition, causes: Table) -> Iterable[Consequence]:
    if not each.causes:
        return itertools.repeat(each.consequences[()])
    keys = map(itemgetter(*map(causes.variables.index, each.causes)), causes.rows)
    return map(each.consequences.__getitem__, keys)


@lru_cache(maxsize=1024)
def _jointly(outputs: tuple[str, ...], *made: Consequence) -> Table:
    """The values of the outputs, where an output that no effect writes is `None`."""
    found: dict[Row, float] = {}
    for row, p in outcomes(itertools.chain(*(each.lotteries for each in made)), outputs).items():
        row = tuple([None if value is KEEP else value for value in row])
        found[row] = found.get(row, 0.0) + p
    return Table(outputs, found)
