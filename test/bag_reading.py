"""Reads a bag with neither library in the role that it had in writing it.

`mcap` wrote the file and `rosbags` reads it. `rosbags` or ROS made the messages, and `mcap_ros2`
decodes them, knowing only the schemas in the file.
"""

from collections import defaultdict
from contextlib import closing
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from mcap.records import Schema
from mcap_ros2.decoder import DecoderFactory
from rosbags.rosbag2 import Reader


class Read(NamedTuple):
    time: float
    message: Any
    data: bytes
    connection: Any


def read(path):
    """Each topic's messages."""
    found, decoders = defaultdict(list), DecoderFactory()
    with closing(Reader(path)) as reader:
        reader.open()
        for connection, time, data in reader.messages():
            text = connection.msgdef.data.encode()
            schema = Schema(connection.id, text, "ros2msg", connection.msgtype)
            message = decoders.decoder_for("cdr", schema)(data)
            found[connection.topic].append(Read(time / 1e9, message, bytes(data), connection))
    return found


def values(thing):
    """Every field of an event, a ROS message or a decoded one, in order, as plain lists."""
    if is_dataclass(thing):
        return [values(getattr(thing, each.name)) for each in fields(thing)]
    if hasattr(thing, "get_fields_and_field_types"):
        return [values(getattr(thing, name)) for name in thing.get_fields_and_field_types()]
    if isinstance(thing, str | int | float):
        return thing
    if hasattr(thing, "__iter__"):
        return [values(each) for each in thing]
    return [values(getattr(thing, name)) for name in thing.__slots__]
