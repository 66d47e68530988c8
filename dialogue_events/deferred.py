"""Events with fields that are worked out only if something reads them.

In one process, most of what a turn could tell is never read: the belief in writing, the reasons for
each act that lost, the summary. A node reads every field when it publishes.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

Source = Callable[[], Mapping[str, Any]]
"""Gives the fields that were left out. They must be the same whenever that is."""

_D = TypeVar("_D", bound="Deferrable")

_set = object.__setattr__


class Deferrable:
    """A base for frozen dataclasses with slots. To a reader, a deferred one is like any other."""

    __slots__ = ("_source",)


def deferring(*names: str) -> Callable[[type[_D]], type[_D]]:
    """Lets a class leave out the fields with these names, or any if none is given."""

    def decorate(kind: type[_D]) -> type[_D]:
        for name in names or kind.__slots__:
            setattr(kind, name, _filled_in(getattr(kind, name)))
        return kind

    return decorate


def deferred(kind: type[_D], source: Source, **known: object) -> _D:
    """One with the `known` fields, which gets all the others from `source`."""
    made = object.__new__(kind)
    _set(made, "_source", source)
    for field, value in known.items():
        _set(made, field, value)
    return made


def source_of(event: Deferrable) -> Any:
    """What it was deferred to, if it was."""
    return getattr(event, "_source", None)


def _filled_in(slot: Any) -> property:
    def read(event: Deferrable) -> object:
        try:
            return slot.__get__(event)
        except AttributeError:
            for field, value in source_of(event)().items():
                _set(event, field, value)
            return slot.__get__(event)

    return property(read, slot.__set__)
