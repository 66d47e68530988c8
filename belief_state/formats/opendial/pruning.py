"""Ends a round as OpenDial does.

OpenDial keeps a Bayesian network. When it sums out old values, it refits each variable on its
nearest ancestors that remain, which forgets other correlations. Agreeing with it takes the same.
"""

import math
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from operator import itemgetter

from belief_state.formats.opendial.effects import NEW
from belief_state.formats.opendial.rules import SMALLEST
from belief_state.formats.opendial.values import folded
from belief_state.model.state import BeliefState, Parents
from belief_state.model.table import MAX_ROWS, Row, Table, product
from belief_state.model.values import Value

_PASSING = ("^t", "^o")


class _Fitted(Table):
    """A table that pruning would leave as it is."""

    __slots__ = ()


def pruned(state: BeliefState, new: Collection[str]) -> BeliefState:
    """With the `new` values in place of the old, and without temporaries and unlikely values."""
    renamed = {name + NEW: name for name in new}
    gone = {*new, *_passing(*state.certain, *state.table_of)}
    result = state.at(state.progress)
    result.certain = certain = state.certain.copy()
    for name in gone:
        certain.pop(name, None)
    for name in renamed:
        if name in certain:
            certain[renamed[name]] = certain.pop(name)
    table_of, touched = state.table_of, {*gone, *renamed}
    stale = {
        table: None
        for name, table in table_of.items()
        if name in touched or type(table) is not _Fitted
    }
    if not stale:
        result.table_of = table_of.copy()
        return result
    result.table_of = {name: table for name, table in table_of.items() if table not in stale}
    old = state.parents
    parents = {n: _nearest(n, old, gone, state) for n in old if n in table_of and n not in gone}
    for table in stale:
        for names, rows in _refitted(table, gone, parents):
            part: Table = _Fitted([renamed.get(name, name) for name in names], rows)
            if fresh := [index for index, name in enumerate(names) if name in renamed]:
                part = _respelt(part, fresh)
            if part.rows is table.rows:  # only renamed, so there is nothing to split off
                result.table_of.update(dict.fromkeys(part.variables, part))
            else:
                result.include(part)
    result.parents = {
        renamed.get(name, name): tuple([renamed.get(each, each) for each in above])
        for name, above in parents.items()
        if above and renamed.get(name, name) in result.table_of
    }
    return result


@lru_cache(maxsize=64)
def _passing(*names: str) -> list[str]:
    return [name for name in names if name.endswith(_PASSING)]


def _nearest(name: str, parents: Parents, gone: set[str], state: BeliefState) -> tuple[str, ...]:
    found, seen, todo = [], {name}, list(parents[name])
    while todo:
        if (each := todo.pop()) not in seen:
            seen.add(each)
            if each in gone or (each.endswith("^p") and each not in state):
                todo += parents.get(each, ())
            elif each in state.table_of:
                found.append(each)
    return tuple(found)


def _refitted(
    table: Table, gone: set[str], parents: Parents
) -> Iterator[tuple[list[str], dict[Row, float]]]:
    """The product of each variable's distribution given its parents, in independent parts."""
    waiting = [name for name in table.variables if name not in gone]
    if len(table.variables) == len(waiting) == 1 and min(table.rows.values()) >= SMALLEST:
        yield waiting, table.rows
        return
    if len(waiting) < 2:
        for name in waiting:
            yield waiting, {(value,): p for value, p in _likely(table.marginal(name)).items()}
        return
    above = {name: [n for n in parents.get(name, ()) if n in waiting] for name in waiting}
    links = sum(map(len, above.values()))
    if 2 * links == len(waiting) * (len(waiting) - 1):  # each is a parent of all later ones
        rows = table.project(waiting).rows
        if min(rows.values()) >= SMALLEST:
            yield waiting, rows
            return
    part_of: dict[str, Table] = {}
    while waiting:
        name = next((n for n in waiting if all(p in part_of for p in above[n])), waiting[0])
        waiting.remove(name)
        given = [each for each in above[name] if each in part_of]
        part = _extended(list(dict.fromkeys(map(part_of.__getitem__, given))), table, name, given)
        part_of.update(dict.fromkeys(part.variables, part))
    for part in dict.fromkeys(part_of.values()):
        yield list(part.variables), part.rows


def _extended(parts: list[Table], table: Table, name: str, given: list[str]) -> Table:
    """The product of `parts` and the distribution that `table` gives to `name` given them."""
    if not given or math.prod([len(part.rows) for part in parts]) > MAX_ROWS:
        return Table([name], {(v,): p for v, p in _likely(table.marginal(name)).items()})
    key, column = itemgetter(*map(table.variables.index, given)), table.variables.index(name)
    counts: dict[object, dict[Value, float]] = {}
    for row, p in table.rows.items():
        values = counts.setdefault(key(row), {})
        values[row[column]] = values.get(row[column], 0.0) + p
    chances = {condition: _likely(values).items() for condition, values in counts.items()}
    joint = product(parts)
    key = itemgetter(*map(joint.variables.index, given))
    rows = {(*r, v): p * q for r, p in joint.rows.items() for v, q in chances.get(key(r), ())}
    if not 0 < len(rows) <= MAX_ROWS:
        return _extended([], table, name, [])
    whole = Table([*joint.variables, name], rows)
    return whole if sum(rows.values()) > 1 - 1e-9 else whole.normalised()


def _likely(weights: Mapping[Value, float]) -> dict[Value, float]:
    if len(weights) == 1:
        return dict.fromkeys(weights, 1.0)
    least = SMALLEST * sum(weights.values()) * (1 - 1e-9)
    kept = {value: p for value, p in weights.items() if p >= least} or weights
    total = sum(kept.values())
    return {value: p / total for value, p in kept.items()}


def _respelt(table: Table, columns: list[int]) -> Table:
    """With one spelling for values that differ only in letter case."""
    changes: dict[tuple[int, Value], Value] = {}
    for index in columns:
        values = dict.fromkeys(map(itemgetter(index), table.rows))
        if len({v.lower() if type(v) is str else folded(v) for v in values}) == len(values):
            continue
        first: dict[Value, Value] = {}
        for value in values:
            if (spelling := first.setdefault(folded(value), value)) is not value:
                changes[index, value] = spelling
    if not changes:
        return table
    rows: dict[Row, float] = {}
    for row, p in table.rows.items():
        row = tuple(changes.get(cell, cell[1]) for cell in enumerate(row))
        rows[row] = rows.get(row, 0.0) + p
    return _Fitted(table.variables, rows)
