"""Writes an MCAP file as rosbag2 would, which is whole after every flush."""

import io
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

import yaml
from mcap.data_stream import RecordBuilder
from mcap.records import DataEnd, Footer
from mcap.writer import MCAP0_MAGIC, Writer

from dialogue_events.events import Event
from dialogue_manager.recording.bags.cdr import typestore

FOLDER: Final = "bags"
SUFFIX: Final = ".mcap"
METADATA: Final = "nao_dialogue"
"""The name of the record that says whose conversation a bag holds."""

VERSION: Final = 1

_UNSPECIFIED = {"sec": 0, "nsec": 0}
_DEPTH = 200


@dataclass(frozen=True, slots=True)
class Channel:
    """A topic by its full name, and its type, such as `std_msgs/msg/String`."""

    topic: str
    type: str
    latched: bool = False


@dataclass(frozen=True, slots=True)
class Captured(Event):
    """A message in CDR, with when it was received and published, in nanoseconds."""

    channel: Channel
    data: bytes = field(repr=False)
    received: int
    published: int
    kind: type[Event] | None = None  # of the event that it carries, if any


class _Unwritten(io.BytesIO):
    """What the file lacks. The writer's index needs offsets from the file's start."""

    start = 0

    def tell(self) -> int:
        return self.start + super().tell()


class BagFile:
    """Adds to an empty file that exists. Nothing reaches it before `flush` or `close`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unwritten = _Unwritten()
        self._writer: Any = Writer(self._unwritten)
        self._writer.start(profile="ros2")
        self._schemas: dict[str, int] = {}
        self._channels: dict[Channel, int] = {}

    @property
    def backlog(self) -> int:
        """How many bytes wait to be written."""
        return self._unwritten.tell() - self._unwritten.start

    def describe(self, **facts: object) -> None:
        """Note whose conversation this is, and what it was run with."""
        texts = {name: str(value) for name, value in {"version": VERSION, **facts}.items()}
        self._writer.add_metadata(METADATA, texts)

    def add(self, message: Captured) -> None:
        """Take a message, and its schema if it is the first of its type."""
        channel = self._channels.get(message.channel) or self._register(message.channel)
        self._writer.add_message(channel, message.received, message.data, message.published)

    def flush(self) -> None:
        """Write what waits, and then an ending with no index, which the next flush overwrites.

        After an `OSError` the file is as it was, and what waits is kept for the next time.
        """
        self._writer.flush()
        self._write(_ending())

    def close(self) -> None:
        """Write what waits, and the index. Raises `OSError` like `flush`."""
        self.flush()  # the messages may fit where the index does not
        self._writer.finish()
        self._write(b"")

    def _write(self, ending: bytes) -> None:
        unwritten = self._unwritten
        data = unwritten.getvalue()
        try:
            self._replace_end(data + ending)
        except OSError:
            with suppress(OSError):
                self._replace_end(_ending() if unwritten.start else b"")
            raise
        unwritten.start += len(data)
        unwritten.seek(0)
        unwritten.truncate()

    def _replace_end(self, data: bytes) -> None:
        with self.path.open("r+b") as file:  # never kept open, so that a deleted file is gone
            file.seek(self._unwritten.start)
            file.write(data)
            file.truncate()

    def _register(self, channel: Channel) -> int:
        store = typestore()
        if channel.type not in self._schemas:
            text, _ = store.generate_msgdef(channel.type, ros_version=2)
            schema = self._writer.register_schema(channel.type, "ros2msg", text.encode())
            self._schemas[channel.type] = schema
        metadata = {
            "offered_qos_profiles": _offered(channel.latched),
            "topic_type_hash": store.hash_rihs01(channel.type),
        }
        number: int = self._writer.register_channel(
            channel.topic, "cdr", self._schemas[channel.type], metadata
        )
        self._channels[channel] = number
        return number


def _ending() -> bytes:
    records: Any = RecordBuilder()
    DataEnd(data_section_crc=0).write(records)
    Footer(summary_start=0, summary_offset_start=0, summary_crc=0).write(records)
    return bytes(records.end()) + MCAP0_MAGIC


def _offered(latched: bool) -> str:
    """In numbers, which Humble's rosbag2 needs and later ones still read."""
    profile = {
        "history": 1,  # keep last
        "depth": 1 if latched else _DEPTH,
        "reliability": 1,  # reliable
        "durability": 1 if latched else 2,  # transient local, or volatile
        "deadline": {**_UNSPECIFIED},
        "lifespan": {**_UNSPECIFIED},
        "liveliness": 1,  # automatic
        "liveliness_lease_duration": {**_UNSPECIFIED},
        "avoid_ros_namespace_conventions": False,
    }
    return yaml.safe_dump([profile], sort_keys=False)
