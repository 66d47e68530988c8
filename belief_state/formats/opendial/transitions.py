"""Applies OpenDial's rules by looking up what they do for each row of the belief.

They name all their inputs, and write only fresh variables. So what they do together for some
values is worked out once, and a turn multiplies that by the values' probabilities.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from operator import itemgetter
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
    names: Sequence[str], rows: Sequence[Row], made: Sequence[Consequence]
) -> Transition:
    """From the consequence of each row, in which the inputs with these `names` have a value."""
    if len(distinct := dict.fromkeys(made)) == 1:
        return Transition(made[0].written, (), {(): made[0]})
    written = tuple({name: None for each in distinct for name in each.written})
    columns = [n for n in range(len(names)) if len(names) == 1 or _matters(n, rows, made)]
    by_causes = dict(zip(map(itemgetter(*columns), rows), made, strict=True))
    return Transition(written, tuple(map(names.__getitem__, columns)), by_causes)


def applied(state: BeliefState, transitions: Sequence[Transition]) -> BeliefState:
    """The belief with all that they write. Raises `TooLargeError` past `MAX_ROWS` rows."""
    table_of, made = state.table_of.copy(), {}
    for outputs, places in grouped(*[each.written for each in transitions]):
        group = [*map(transitions.__getitem__, places)]
        coupled = {table_of[name]: None for each in group for name in each.causes}
        joint = product([*coupled])
        drawn = map(_jointly, [outputs] * len(joint.rows), *[_column(t, joint) for t in group])
        rows: dict[Row, float] = {}
        for (row, p), results in zip(joint.rows.items(), drawn, strict=True):
            for values, q in results:
                rows[row + values] = p * q
            if len(rows) > MAX_ROWS:
                raise TooLargeError
        made[outputs] = table = Table(joint.variables + outputs, rows)
        table_of.update(dict.fromkeys(table.variables, table))
    return state.replace({table_of[outputs[0]]: None for outputs in made})


def _matters(column: int, rows: Sequence[Row], made: Sequence[Consequence]) -> bool:
    others = [row[:column] + row[column + 1 :] for row in rows]
    return len({*zip(others, made, strict=True)}) > len({*others})


def _column(each: Transition, joint: Table) -> list[Consequence]:
    if not each.causes:
        return [each.consequences[()]] * len(joint.rows)
    keys = map(itemgetter(*map(joint.variables.index, each.causes)), joint.rows)
    return [*map(each.consequences.__getitem__, keys)]


@lru_cache(maxsize=1024)
def _jointly(outputs: tuple[str, ...], *made: Consequence) -> list[tuple[Row, float]]:
    """The values of the outputs, where an output that no effect writes is `None`."""
    found: dict[Row, float] = {}
    for row, p in outcomes(chain(*(each.lotteries for each in made)), outputs).items():
        row = tuple([None if value is KEEP else value for value in row])
        found[row] = found.get(row, 0.0) + p
    return [*found.items()]
