"""Events as ROS messages, and back. Fields are matched by name, so most events need no code."""

import json
import math
import time
from array import array
from collections.abc import Callable, Iterable
from dataclasses import asdict, fields, is_dataclass
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from dialogue_events.errors import InputError
from dialogue_events.events import Event, Gaze, Health, Image, JointState, Marginal, Odometry, Tap
from dialogue_events.records import from_record
from dialogue_events.topics import TOPICS

_E = TypeVar("_E", bound=Event)

_MEND = "use scripts/run, or run colcon build and source the workspace"
_RENAMED = {"case": "case_number"}  # words that C and IDL reserve
_LEVELS = {"ok": b"\x00", "starting": b"\x01", "warning": b"\x01", "error": b"\x02"}


class _Codec(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Callable[[Any], Any]


def to_message(event: Event) -> Any:
    """The message that carries an event."""
    kind: type = type(event)
    return _codec(kind).encode(event)


def from_message(kind: type[_E], message: Any) -> _E:
    """The event that a message carries."""
    untyped: type = kind
    event: _E = _codec(untyped).decode(message)
    return event


def message_name(kind: type) -> str:
    """Of an event's message, or of a part of one, such as `std_msgs/String`."""
    standard = TOPICS[kind].standard if kind in TOPICS else ""
    return standard or f"nao_dialogue/{kind.__name__}"


def message_type(kind: type) -> Any:
    """The message class of an event, or of a part of one."""
    return ros_type(message_name(kind))


def encoded(value: Any) -> Any:
    """Text, a number, a part of an event or a tuple of those, as a field of a message holds it."""
    kind: type = type(value)
    return [*map(encoded, value)] if kind is tuple else _codec(kind).encode(value)


@cache
def ros_type(name: str) -> Any:
    """The class with a name such as `std_msgs/String` or `std_srvs/srv/Trigger`."""
    package, *folder, message = name.split("/")
    try:
        found = getattr(import_module(f"{package}.{folder[0] if folder else 'msg'}"), message)
        type(found).__import_type_support__()
    except Exception as error:  # ROS has error classes of its own for a missing library
        raise InputError(f"the message type {name} does not load ({error}); {_MEND}") from None
    return found


def check_messages(events: Iterable[type] = TOPICS) -> None:
    """Raise an `InputError` unless their message types are built and fit them."""
    for kind in filter(TOPICS.__contains__, events):
        message_type(kind)
        _codec(kind)


def to_diagnostics(health: Health, namespace: str) -> Any:
    """A heartbeat as a message for `/diagnostics`."""
    pair = ros_type("diagnostic_msgs/KeyValue")
    status = ros_type("diagnostic_msgs/DiagnosticStatus")(
        level=_LEVELS.get(health.level, _LEVELS["error"]),
        name=f"{namespace.rstrip('/')}/{health.node}",
        message=sendable(health.message or health.level),
        hardware_id="nao_dialogue",
        values=[
            pair(key=sendable(each.key), value=sendable(each.value)) for each in health.details
        ],
    )
    return _stamped(ros_type("diagnostic_msgs/DiagnosticArray")(status=[status]))


def to_transform(odometry: Any) -> Any:
    """From `odom` to `base_link`, which is where `torso` is, for a message on `odom`."""
    stamped = ros_type("geometry_msgs/TransformStamped")(header=odometry.header)
    stamped.child_frame_id = "base_link"
    pose, way = odometry.pose.pose, stamped.transform.translation
    way.x, way.y, way.z = pose.position.x, pose.position.y, pose.position.z
    stamped.transform.rotation = pose.orientation
    return stamped


@cache
def _codec(kind: Any) -> _Codec:
    if kind in _BY_HAND:
        return _BY_HAND[kind]
    if get_origin(kind) is tuple:
        encode, decode = _codec(get_args(kind)[0])
        return _Codec(lambda items: [*map(encode, items)], lambda items: (*map(decode, items),))
    if isinstance(kind, type) and is_dataclass(kind):
        return _record_codec(kind)
    raise TypeError(f"a message cannot carry {kind}")


def _record_codec(kind: Any) -> _Codec:
    hints, message = get_type_hints(kind), message_type(kind)
    is_wrapper = kind in TOPICS and TOPICS[kind].standard.startswith("std_msgs/")
    parts = [
        (name, "data" if is_wrapper else _RENAMED.get(name, name), *_codec(hints[name]))
        for name in (each.name for each in fields(kind))
        if not (is_wrapper and name == "asked")  # the shell dates these
    ]
    if {wire for _, wire, _, _ in parts} != set(message.get_fields_and_field_types()):
        raise InputError(f"the built message type {kind.__name__} is out of date; {_MEND}")

    def encode(event: Any) -> Any:
        return message(**{wire: to(getattr(event, name)) for name, wire, to, _ in parts})

    def decode(received: Any) -> Any:
        return kind(**{name: back(getattr(received, wire)) for name, wire, _, back in parts})

    if kind is Marginal:  # most are the same from one belief to the next
        return _Codec(lru_cache(maxsize=512)(encode), decode)
    return _Codec(encode, decode)


def sendable(text: str) -> str:
    """A lone surrogate would crash the C side, and a NUL would cut the text short."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def _stamped(message: Any) -> Any:
    message.header.stamp.sec, message.header.stamp.nanosec = divmod(time.time_ns(), 10**9)
    return message


def _encode_joints(joints: JointState) -> Any:
    positions = array("d", joints.positions)
    return _stamped(message_type(JointState)(name=list(joints.names), position=positions))


def _decode_joints(message: Any) -> JointState:
    return JointState(tuple(message.name), tuple(message.position))


def _encode_odometry(odometry: Odometry) -> Any:
    message = _stamped(message_type(Odometry)())
    message.header.frame_id, message.child_frame_id = "odom", "torso"
    at, turn = message.pose.pose.position, message.pose.pose.orientation
    at.x, at.y, at.z = float(odometry.x), float(odometry.y), float(odometry.z)
    sin_pitch, cos_pitch = math.sin(odometry.pitch / 2), math.cos(odometry.pitch / 2)
    sin_yaw, cos_yaw = math.sin(odometry.yaw / 2), math.cos(odometry.yaw / 2)
    turn.x, turn.y = -sin_pitch * sin_yaw, sin_pitch * cos_yaw
    turn.z, turn.w = cos_pitch * sin_yaw, cos_pitch * cos_yaw
    return message


def _decode_odometry(message: Any) -> Odometry:
    at, turn = message.pose.pose.position, message.pose.pose.orientation
    pitch = math.asin(max(-1.0, min(1.0, 2 * (turn.w * turn.y - turn.z * turn.x))))
    yaw = math.atan2(2 * (turn.w * turn.z + turn.x * turn.y), 1 - 2 * (turn.y**2 + turn.z**2))
    return Odometry(at.x, at.y, at.z, pitch, yaw)


def _encode_image(image: Image) -> Any:
    message = _stamped(message_type(Image)(width=image.width, height=image.height))
    message.header.frame_id, message.encoding = "CameraTop_optical_frame", sendable(image.encoding)
    message.step, message.data = len(image.pixels) // (image.height or 1), array("B", image.pixels)
    return message


def _decode_image(message: Any) -> Image:
    return Image(message.width, message.height, message.encoding, bytes(message.data))


def _encode_gaze(gaze: Gaze) -> Any:
    return message_type(Gaze)(x=float(gaze.across), y=float(gaze.down))


def _encode_tap(tap: Tap) -> Any:
    return message_type(Tap)(data=json.dumps(asdict(tap)))


def _decode_tap(message: Any) -> Tap:
    try:
        return from_record(Tap, json.loads(message.data))
    except (ValueError, RecursionError):
        return Tap()  # which the tracker refuses


_BY_HAND: dict[type, _Codec] = {
    bool: _Codec(bool, bool),
    bytes: _Codec(lambda data: array("B", data), bytes),
    float: _Codec(float, float),
    int: _Codec(int, int),
    str: _Codec(sendable, str),
    Gaze: _Codec(_encode_gaze, lambda point: Gaze(point.x, point.y)),
    Image: _Codec(_encode_image, _decode_image),
    JointState: _Codec(_encode_joints, _decode_joints),
    Odometry: _Codec(_encode_odometry, _decode_odometry),
    Tap: _Codec(_encode_tap, _decode_tap),
}
