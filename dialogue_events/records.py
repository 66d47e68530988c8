"""The recorded form of events: JSON objects without the fields that are at their default."""

from functools import cache
from typing import Any, TypeVar

_T = TypeVar("_T")


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter  # launch files lack it, and an idle server has no use for it

    return TypeAdapter(kind)


def to_record(event: object) -> dict[str, Any]:
    """An event, or any dataclass of events, as data for `json.dumps`."""
    kind: type = type(event)
    record: dict[str, Any] = _adapter(kind).dump_python(event, mode="json", exclude_defaults=True)
    return record


def from_record(kind: type[_T], record: object) -> _T:
    """The inverse of `to_record`. Raises `ValueError` if the record does not fit."""
    untyped: type = kind
    event: _T = _adapter(untyped).validate_python(record)
    return event
