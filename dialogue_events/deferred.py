"""Events with fields that are worked out only if something reads them.

In one process, most of what a turn could tell is never read: the belief in writing, the reasons for
each act that lost, the summary. A node reads every field when it publishes.
"""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

Source = Callable[[], Mapping[str, Any]]
"""Gives the fields that were left out. They must be the same whenever that is."""

_D = TypeVar("_D", bound="Deferrable")

_set = object.__setattr__


class Deferrable:
    """A base for frozen dataclasses with slots. To a reader, a deferred one is like any other."""

    __slots__ = ("_source",)

    def __post_init__(self) -> None:
        _set(self, "_source", None)

    if not TYPE_CHECKING:  # or any name would pass for a field

        def __getattr__(self, name: str) -> Any:
            if name == "_source":  # of a copy
                return None
            if name in self.__dataclass_fields__ and self._source:
                for field, value in self._source().items():
                    _set(self, field, value)
            return object.__getattribute__(self, name)


def deferred(kind: type[_D], source: Source, **known: object) -> _D:
    """One with the `known` fields, which gets all the others from `source`."""
    made = object.__new__(kind)
    _set(made, "_source", source)
    for field, value in known.items():
        _set(made, field, value)
    return made


source_of: Callable[[Deferrable], Source | None] = attrgetter("_source")
"""What it was deferred to, if it was."""
