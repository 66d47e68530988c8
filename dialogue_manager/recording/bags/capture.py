"""Subscribes to a run's topics, and passes each message on as it was sent."""

import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, get_type_hints

from dialogue_events.events import Event, Image
from dialogue_events.link import subscribe_raw
from dialogue_events.messages import ros_type
from dialogue_events.serving import Adapter
from dialogue_events.settings import Settings
from dialogue_events.topics import TOPICS, Topic
from dialogue_manager.recording.bags.cdr import type_name
from dialogue_manager.recording.bags.file import Captured, Channel

_STANDARD = (
    Topic("/diagnostics", "diagnostic_msgs/DiagnosticArray"),
    Topic("/rosout", "rcl_interfaces/Log"),
    Topic("tf", "tf2_msgs/TFMessage"),
    Topic("tf_static", "tf2_msgs/TFMessage", latched=True),
)


class Capture(Adapter):
    """Sound and pictures are subscribed to only if `bag:=` asks for them."""

    def __init__(self, settings: Settings) -> None:
        self._kinds = [kind for kind in TOPICS if settings.bag in _asked_by(kind)]

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        clock = node.get_clock()

        def subscribe(topic: Topic, name: str, kind: type[Event] | None) -> None:
            channel = Channel(node.resolve_topic_name(topic.name), name, topic.latched)

            def take(data: bytes, info: dict[str, int]) -> None:
                if clock.ros_time_is_active:
                    received = published = clock.now().nanoseconds
                else:
                    received = info.get("received_timestamp") or time.time_ns()
                    published = info.get("source_timestamp") or received
                give(Captured(channel, data, received, published, kind))

            subscribe_raw(node, topic, ros_type(name), take)

        for kind in self._kinds:
            subscribe(TOPICS[kind], type_name(kind), kind)
        for topic in _STANDARD:
            if find_spec(topic.standard.partition("/")[0]):
                subscribe(topic, topic.standard.replace("/", "/msg/"), None)


def _asked_by(kind: type[Event]) -> tuple[object, ...]:
    """The values of `bag:=` that keep an event. Any bytes that are no picture count as sound."""
    if kind is Image:
        return "camera", "all"
    if bytes in get_type_hints(kind).values():
        return "audio", "all"
    return True, "audio", "camera", "all"
