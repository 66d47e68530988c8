"""Our message types in ROS's wire format, CDR, with no need of ROS."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
from rosbags.serde import SerdeError
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from dialogue_events.events import Event
from dialogue_events.messages import message_name, sendable
from dialogue_events.paths import config_dir

_E = TypeVar("_E", bound=Event)


@cache
def typestore() -> Typestore:
    """Ours, and the standard types, of which those that we use are the same in every release."""
    store, ours = get_typestore(Stores.ROS2_HUMBLE), {}
    for path in config_dir().with_name("msg").glob("*.msg"):
        ours.update(get_types_from_msg(path.read_text("utf-8"), f"nao_dialogue/msg/{path.stem}"))
    store.register(ours)
    return store


def type_name(kind: type) -> str:
    """Of an event's message, or of a part of one, such as `std_msgs/msg/String`."""
    return message_name(kind).replace("/", "/msg/")


def encode(event: Event) -> bytes:
    """For an event whose message has its fields in their order, as ours and `std_msgs` do."""
    return bytes(typestore().serialize_cdr(_message(event), type_name(type(event))))


def decode(kind: type[_E], data: bytes) -> _E | None:
    """The inverse of `encode`, or `None` if the data is no such message."""
    try:
        event: _E = _event(kind, typestore().deserialize_cdr(data, type_name(kind)))
    except SerdeError:
        return None
    return event


def _message(value: Any) -> Any:
    if is_dataclass(value):
        kind: type = type(value)
        message: Any = typestore().types[type_name(kind)]
        own = [_message(getattr(value, each.name)) for each in fields(value)]
        return message(*own[: len(_names(kind))])
    if isinstance(value, tuple):
        return [*map(_message, value)]
    if isinstance(value, bytes):
        return np.frombuffer(value, np.uint8)
    return sendable(value) if isinstance(value, str) else value


def _event(hint: Any, value: Any) -> Any:
    if get_origin(hint) is tuple:
        return tuple(_event(get_args(hint)[0], each) for each in value)
    if hint in (bool, bytes, float, int, str):
        return hint(value)
    return hint(*(_event(its, getattr(value, name)) for name, its in _names(hint).items()))


@cache
def _names(kind: type) -> dict[str, Any]:
    """Each field of the message, with the type of the event's field in its place."""
    wire = (name for name, _ in typestore().fielddefs[type_name(kind)][1])
    real = (name for name in wire if name != "structure_needs_at_least_one_member")
    return dict(zip(real, get_type_hints(kind).values(), strict=False))
