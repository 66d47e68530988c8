"""Sparse joint distributions."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import TypeAlias

from belief_state.model.values import Value

MAX_ROWS = 5000
"""The most rows in one table, and the most ways in which one rule may split the belief."""

Row: TypeAlias = tuple[Value, ...]


class TooLargeError(Exception):
    """An exact answer would take more than `MAX_ROWS` rows."""


class Table:
    """The joint distribution of some variables, as the rows that have probability."""

    __slots__ = ("_marginals", "rows", "variables")

    def __init__(self, variables: Sequence[str], rows: dict[Row, float]) -> None:
        self.variables = tuple(variables)
        self.rows = rows
        self._marginals: dict[str, dict[Value, float]] = {}

    def project(self, variables: Iterable[str]) -> "Table":
        """Sum out all but `variables`."""
        variables = tuple(variables)
        if variables == self.variables:
            return self
        if len(variables) < 2:
            if not variables:
                return Table((), {(): sum(self.rows.values())})
            return Table(variables, {(v,): p for v, p in self.marginal(variables[0]).items()})
        pick = itemgetter(*map(self.variables.index, variables))
        rows: dict[Row, float] = {}
        for kept, probability in zip(map(pick, self.rows), self.rows.values(), strict=True):
            rows[kept] = rows.get(kept, 0.0) + probability
        return Table(variables, rows)

    def marginal(self, variable: str) -> Mapping[Value, float]:
        """One variable's values and their probabilities."""
        if variable in self._marginals:
            return self._marginals[variable]
        column = self.variables.index(variable)
        found: dict[Value, float] = {}
        for row, probability in self.rows.items():
            value = row[column]
            found[value] = found[value] + probability if value in found else probability
        self._marginals[variable] = found
        return found

    def normalised(self) -> "Table":
        """Scaled to add up to 1, and without the rows that are impossible."""
        total = sum(self.rows.values())
        return Table(self.variables, {row: p / total for row, p in self.rows.items() if p > 0})

    def pruned(self, threshold: float) -> "Table":
        """Without the values whose marginal is below `threshold`, unless that leaves little."""
        if threshold <= 0 or min(self.rows.values()) >= threshold:
            return self
        rows = self.rows
        for column, variable in enumerate(self.variables):
            marginal = self.marginal(variable)
            rows = {row: p for row, p in rows.items() if marginal[row[column]] >= threshold}
        if len(rows) == len(self.rows) or sum(rows.values()) < 0.5:
            return self
        return Table(self.variables, rows).normalised()

    def split(self) -> Iterator["Table"]:
        """Tables whose product is this one, each independent variable in a table of its own."""
        table = self
        for variable in self.variables:
            if len(table.variables) == 1:
                break
            column = table.variables.index(variable)
            values = list(map(itemgetter(column), table.rows))
            count = len(set(values))
            # If it tells all rows apart, only constants are independent of it, and they go anyway.
            if count == len(values) or values.count(values[0]) * count != len(values):
                continue
            marginal = table.marginal(variable)
            rest = table.project(other for other in table.variables if other != variable)
            if len(rest.rows) * len(marginal) == len(table.rows) and all(
                math.isclose(
                    p,
                    marginal[row[column]] * rest.rows[row[:column] + row[column + 1 :]],
                    rel_tol=1e-12,
                )
                for row, p in table.rows.items()
            ):
                yield Table([variable], {(value,): p for value, p in marginal.items()})
                table = rest
        yield table


def product(tables: Sequence[Table]) -> Table:
    """The joint distribution of independent tables."""
    if len(tables) == 1:
        return tables[0]
    if math.prod(len(table.rows) for table in tables) > MAX_ROWS:
        raise TooLargeError
    rows: dict[Row, float] = tables[0].rows if tables else {(): 1.0}
    for table in tables[1:]:
        rows = {row + more: p * q for row, p in rows.items() for more, q in table.rows.items()}
    return Table([variable for table in tables for variable in table.variables], rows)
