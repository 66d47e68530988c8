"""Turns an expression into one Python function, in place of a call for each of its parts.

Each kind of expression writes its own `code`, over the world `w` and the bindings `b`. Whatever
comes from a domain is handed over as an object, so none of its text is ever read as Python.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from belief_state.rules.expressions import Expression

_LARGEST = 40  # a larger part gets a function of its own, since Python limits nesting


class Coder:
    """Collects the objects that the code of one function refers to."""

    def __init__(self) -> None:
        self._objects: list[object] = []

    def name(self, given: object) -> str:
        """Code for an object."""
        self._objects.append(given)
        return f"c{len(self._objects) - 1}"

    def call(self, expression: "Expression") -> str:
        """Code that asks an expression for its value."""
        return f"{self.name(expression)}.evaluate(w, b)"

    def value(self, part: "Expression") -> str:
        """Code for a part's value."""
        return part.code(self) if part.size <= _LARGEST else self.call(part)

    def joined(self, joint: str, parts: Iterable["Expression"]) -> str:
        """Code for the values of some parts, with an operator or a comma between them."""
        return joint.join(map(self.value, parts))

    def function(self, code: str) -> Callable[[Any, Any], Any]:
        """The function of a world and bindings that returns what `code` gives."""
        return _maker(code, len(self._objects))(*self._objects)


@lru_cache(maxsize=2048)
def _maker(code: str, count: int) -> Callable[..., Callable[[Any, Any], Any]]:
    """Expressions of one form share their code, so a large domain compiles little."""
    names = ", ".join(f"c{number}" for number in range(count))
    maker: Callable[..., Callable[[Any, Any], Any]] = eval(f"lambda {names}: lambda w, b: {code}")
    return maker
