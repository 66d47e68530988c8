"""Splits a belief into the cases that a function can tell apart.

The function runs on what is certain. Each time it reads a variable that is not, it runs again for
each value of that variable. So work grows with what is read, not with the state space.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, Table, TooLargeError
from belief_state.model.values import Value
from belief_state.rules.expressions import World

_T = TypeVar("_T")
_MAX_DEPTH = 200


class Values(dict[str, Value]):
    """A world in which whatever is missing is `None`."""

    def __missing__(self, name: str) -> Value:
        return None


@dataclass(slots=True)
class Leaf(Generic[_T]):
    """Where the function has read enough to give its result."""

    result: _T


@dataclass(slots=True)
class Fork(Generic[_T]):
    """Where the function read an uncertain variable, with a branch for each value."""

    variable: str
    branches: "dict[Value, Leaf[_T] | Fork[_T]]"


@dataclass(frozen=True, slots=True)
class Partition(Generic[_T]):
    """A function's results, their probabilities, and the decision tree that leads to them."""

    tree: Leaf[_T] | Fork[_T]
    results: list[tuple[_T, float]]

    def variables(self) -> list[str]:
        """The uncertain variables that the result depends on."""
        return list(dict.fromkeys(_forks(self.tree)))

    def at(self, row: Row, columns: Mapping[str, int]) -> Leaf[_T]:
        """The leaf for a row that holds all of `variables`."""
        node = self.tree
        while isinstance(node, Fork):
            node = node.branches[row[columns[node.variable]]]
        return node


class _UncertainError(Exception):
    """A variable was read that has several values."""


class Branching(dict[str, Value]):
    """A world over a belief and the parameters, which `partition` runs functions in."""

    def __init__(self, state: BeliefState, parameters: World) -> None:
        super().__init__(parameters)
        self.update(state.certain)
        self._table_of = state.table_of

    def __missing__(self, name: str) -> Value:
        if name in self._table_of:
            raise _UncertainError(name)
        return None

    def partition(self, function: Callable[[World], _T]) -> Partition[_T]:
        """Every result of `function`. Raises `TooLargeError` past `MAX_ROWS` of them."""
        results: list[tuple[_T, float]] = []
        return Partition(self._explore(function, {}, 1.0, results, 0), results)

    def _explore(
        self,
        function: Callable[[World], _T],
        narrowed: dict[Table, dict[Row, float]],
        probability: float,
        results: list[tuple[_T, float]],
        depth: int,
    ) -> Leaf[_T] | Fork[_T]:
        try:
            result = function(self)
            results.append((result, probability))
            return Leaf(result)
        except _UncertainError as error:
            name = error.args[0]
        if len(results) > MAX_ROWS or depth > _MAX_DEPTH:
            raise TooLargeError
        table = self._table_of[name]
        rows, column = narrowed.get(table, table.rows), table.variables.index(name)
        groups: dict[Value, dict[Row, float]] = {}
        for row, p in rows.items():
            groups.setdefault(row[column], {})[row] = p
        scale, branches = probability / sum(rows.values()), {}
        try:
            for value, group in groups.items():
                self[name] = value
                branches[value] = self._explore(
                    function,
                    {**narrowed, table: group},
                    scale * sum(group.values()),
                    results,
                    depth + 1,
                )
        finally:
            del self[name]
        first, *others = branches.values()
        return first if all(other == first for other in others) else Fork(name, branches)


def _forks(node: Leaf[_T] | Fork[_T]) -> Iterator[str]:
    if isinstance(node, Fork):
        yield node.variable
        for branch in node.branches.values():
            yield from _forks(branch)
