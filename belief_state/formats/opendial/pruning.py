"""Ends a round as OpenDial does.

OpenDial keeps a Bayesian network. When it sums out old values, it refits each variable on its
nearest ancestors that remain, which forgets other correlations. Agreeing with it takes the same.
"""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import itemgetter, ne

from belief_state.formats.opendial.effects import NEW
from belief_state.formats.opendial.rules import SMALLEST
from belief_state.formats.opendial.values import folded
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, Table, product
from belief_state.model.values import Value
from belief_state.rules.rule import PREDICTED

_PASSING = ("^t", "^o")

_Names = tuple[str, ...]
_Set = frozenset[str]
_Links = frozenset[tuple[str, _Names]]


class _Fitted(Table):
    """A table that pruning would leave as it is."""

    __slots__ = ()


def pruned(state: BeliefState, new: Sequence[str]) -> BeliefState:
    """With the `new` values in place of the old, and without temporaries and unlikely values."""
    result = state.copy()
    certain, table_of = result.certain, result.table_of
    marked = frozenset([name for name in certain if "^" in name])
    plan = _plan(frozenset(new), marked, frozenset(table_of), frozenset(state.parents.items()))
    for name in plan.gone:
        certain.pop(name, None)
    for name in new:
        if name + NEW in marked:
            certain[name] = certain.pop(name + NEW)
    stale = [
        table
        for table in dict.fromkeys(table_of.values())
        if type(table) is not _Fitted or not plan.touched.isdisjoint(table.variables)
    ]
    if not stale:
        return result
    for table in stale:
        for name in table.variables:
            del table_of[name]
    for table in stale:
        for names, rows in _refitted(table, plan.above(table.variables)):
            spelt = tuple(map(plan.renamed.get, names, names))
            part = _Fitted(spelt, _respelt(rows, names, spelt) if spelt != names else rows)
            if part.rows is table.rows:  # only renamed, so there is nothing to split off
                table_of.update(dict.fromkeys(spelt, part))
            else:
                result.include(part)
    result.parents = {name: above for name, above in plan.parents if name in table_of}
    return result


class _Plan:
    """All that follows from the names of a belief's variables, whatever their values.

    Of those that are certain, only the ones `marked` with a `^` matter.
    """

    def __init__(self, new: _Set, marked: _Set, uncertain: _Set, links: _Links) -> None:
        self._present, self._uncertain, self._old = marked | uncertain, uncertain, dict(links)
        self.renamed = renamed = {name + NEW: name for name in new}
        self.gone = {*new, *[name for name in self._present if name.endswith(_PASSING)]}
        self.touched = {*self.gone, *renamed}
        kept = sorted((self._old.keys() & uncertain) - self.gone)
        self._nearest = {name: self._ancestors(name) for name in kept}
        self._above: dict[_Names, dict[str, list[str]]] = {}
        self.parents = [
            (renamed.get(name, name), tuple(map(renamed.get, above, above)))
            for name, above in self._nearest.items()
            if above
        ]

    def above(self, variables: _Names) -> dict[str, list[str]]:
        """Those of a table's variables that remain, each with its parents among them."""
        if variables not in self._above:
            kept = [name for name in variables if name not in self.gone]
            among = {name: [n for n in self._nearest.get(name, ()) if n in kept] for name in kept}
            self._above[variables] = among
        return self._above[variables]

    def _ancestors(self, name: str) -> _Names:
        """The nearest that remain."""
        found, seen, todo = [], {name}, list(self._old[name])
        while todo:
            if (each := todo.pop()) not in seen:
                seen.add(each)
                if each in self.gone or (each.endswith(PREDICTED) and each not in self._present):
                    todo += self._old.get(each, ())
                elif each in self._uncertain:
                    found.append(each)
        return tuple(found)


_plan = lru_cache(maxsize=512)(_Plan)


def _refitted(table: Table, above: dict[str, list[str]]) -> list[tuple[_Names, dict[Row, float]]]:
    """The product of each variable's distribution given its parents, in independent parts."""
    if not (kept := tuple(above)):
        return []
    if len(kept) == 1 < len(table.variables):
        return [(kept, _extended([], table, kept[0], []).rows)]
    links = sum(map(len, above.values()))
    if 2 * links == len(kept) * (len(kept) - 1):  # each is a parent of all later ones
        rows = table.project(kept).rows
        if min(rows.values()) >= SMALLEST:
            return [(kept, rows)]
    waiting, part_of = [*kept], dict[str, Table]()
    while waiting:
        for name in waiting:
            if all(map(part_of.__contains__, above[name])):
                break
        else:
            name = waiting[0]
        waiting.remove(name)
        given = [*filter(part_of.__contains__, above[name])]
        part = _extended(list(dict.fromkeys(map(part_of.__getitem__, given))), table, name, given)
        part_of.update(dict.fromkeys(part.variables, part))
    return [(part.variables, part.rows) for part in dict.fromkeys(part_of.values())]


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


def _respelt(rows: dict[Row, float], old: _Names, new: _Names) -> dict[Row, float]:
    """With one spelling for the values of a renamed variable that differ only in letter case."""
    changes: dict[tuple[int, Value], Value] = {}
    for index in compress(count(), map(ne, old, new)):
        values = dict.fromkeys(map(itemgetter(index), rows))
        if len({v.lower() if type(v) is str else folded(v) for v in values}) < len(values):
            first: dict[Value, Value] = {}
            changes.update(((index, v), first.setdefault(folded(v), v)) for v in values)
    if not changes:
        return rows
    merged: dict[Row, float] = {}
    for row, p in rows.items():
        row = tuple(changes.get(cell, cell[1]) for cell in enumerate(row))
        merged[row] = merged.get(row, 0.0) + p
    return merged
