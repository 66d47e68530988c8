"""Numbers that remember how they follow from the parameters.

The engine computes with them as with any float. What comes out, a utility or a probability, can
then be evaluated for many samples of the parameters at once, and differentiated.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

_TINY = 1e-300
_MAX_EXPONENT = 60.0


class _Operation(NamedTuple):
    apply: Callable[[Any, Any], Any]
    slopes: Callable[[Array, Array, Array], tuple[Any, Any]]  # of the operands and the result


_OPERATIONS = {
    "+": _Operation(np.add, lambda a, b, r: (1.0, 1.0)),
    "-": _Operation(np.subtract, lambda a, b, r: (1.0, -1.0)),
    "*": _Operation(np.multiply, lambda a, b, r: (b, a)),
    "/": _Operation(
        lambda a, b: a / _nonzero(b), lambda a, b, r: (1 / _nonzero(b), -r / _nonzero(b))
    ),
    "max": _Operation(np.maximum, lambda a, b, r: (a >= b, a < b)),
    "exp": _Operation(lambda a, b: np.exp(np.minimum(a, _MAX_EXPONENT)), lambda a, b, r: (r, 0.0)),
    "log": _Operation(
        lambda a, b: np.log(np.maximum(a, _TINY)),
        lambda a, b, r: ((a > 0) / np.maximum(a, _TINY), 0.0),
    ),
}


def _nonzero(divisor: Any) -> Any:
    return divisor + (divisor == 0)


class Formula(float):
    """Its value as a float is that at one point, which decides every comparison."""

    __slots__ = ("depth", "left", "operation", "right")
    depth: int
    left: Any  # for a parameter, its row in a sample
    operation: str
    right: Any

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        if type(other) is not Formula and other == 0:
            return self
        return formula(float.__add__(self, other), "+", self, other)

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        if type(other) is not Formula and other in (0, 1):
            return self if other else 0.0
        return formula(float.__mul__(self, other), "*", self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __sub__(self, other: Any) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        return formula(float.__sub__(self, other), "-", self, other)

    def __rsub__(self, other: Any) -> Any:
        return formula(other - float(self), "-", other, self)

    def __truediv__(self, other: Any) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        return formula(float.__truediv__(self, other), "/", self, other)

    def __rtruediv__(self, other: Any) -> Any:
        return formula(other / float(self), "/", other, self)

    def __neg__(self) -> Any:
        return self * -1.0


def formula(value: float, operation: str, left: Any, right: Any = 0.0) -> Formula:
    """The result of an operation, which at the present point is `value`."""
    made = Formula(value)
    made.operation, made.left, made.right = operation, left, right
    made.depth = 1 + max(
        left.depth if type(left) is Formula else 0, right.depth if type(right) is Formula else 0
    )
    return made


def parameter(value: float, row: int) -> Formula:
    """The parameter in one row of a sample."""
    made = formula(value, "", row)
    made.depth = 0
    return made


def _ancestors(results: Iterable[float]) -> list[Formula]:
    """The formulas that `results` are made of, operands first."""
    found: dict[int, Formula] = {}
    waiting = list(results)
    while waiting:
        each = waiting.pop()
        if type(each) is Formula and id(each) not in found:
            found[id(each)] = each
            waiting += (each.left, each.right)
    return sorted(found.values(), key=lambda each: (each.depth, each.operation))


class Program:
    """Evaluates formulas together. A sample has a row for each parameter, and a column a draw."""

    def __init__(self, results: Sequence[float]) -> None:
        nodes = _ancestors(results)
        places = {id(each): place for place, each in enumerate(nodes)}
        constants: dict[float, int] = {}

        def place(value: float) -> int:
            if type(value) is Formula:
                return places[id(value)]
            return constants.setdefault(value, len(nodes) + len(constants))

        self.rows: list[int] = []
        """The parameters that the results depend on."""
        self._steps, start = [], 0
        for (_, name), group in groupby(nodes, key=lambda each: (each.depth, each.operation)):
            alike = list(group)
            if name:
                left = np.array([place(each.left) for each in alike])
                right = np.array([place(each.right) for each in alike])
                self._steps.append(
                    (_OPERATIONS[name], slice(start, start + len(alike)), left, right)
                )
            else:
                self.rows = [each.left for each in alike]
            start += len(alike)
        self._results = np.array([place(each) for each in results], dtype=int)
        self._constants = np.array(list(constants), dtype=float)
        self._size = len(nodes)

    def evaluate(self, sample: Array) -> Array:
        """A row for each result, and a column for each draw."""
        values: Array = self._forward(sample)[self._results]
        return values

    def pullback(self, point: Array) -> tuple[Array, Callable[[Array], Array]]:
        """The results at one point, and a function from slopes at them to slopes at the point."""
        values = self._forward(point[:, None])[:, 0]

        def back(seeds: Array) -> Array:
            slopes = np.bincount(self._results, seeds, len(values)).astype(float)
            for operation, made, left, right in reversed(self._steps):
                by_left, by_right = operation.slopes(values[left], values[right], values[made])
                np.add.at(slopes, left, slopes[made] * by_left)
                np.add.at(slopes, right, slopes[made] * by_right)
            return np.bincount(np.array(self.rows, dtype=int), slopes[: len(self.rows)], len(point))

        return values[self._results], back

    def _forward(self, sample: Array) -> Array:
        values = np.empty((self._size + len(self._constants), sample.shape[1]))
        values[: len(self.rows)] = sample[self.rows]
        values[self._size :] = self._constants[:, None]
        for operation, made, left, right in self._steps:
            values[made] = operation.apply(values[left], values[right])
        return values
