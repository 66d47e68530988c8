"""Python's log on `/rosout`, without the user's words."""

import logging
import threading
import traceback
from collections import deque
from collections.abc import Callable
from typing import Any

from dialogue_events.events import Event
from dialogue_events.logs import HIDDEN, Private, Secret
from dialogue_events.messages import ros_type, sendable
from dialogue_events.serving import Adapter

_KEPT = 200
_LONGEST = 10_000  # characters
_DISCOVERY_SECONDS = 1.0
_LIFESPAN_SECONDS = 10  # as for any ROS node


class Rosout(Adapter):
    """Follows the log from when it is made, and publishes it once others can have found the node.

    rclpy's own logger is not used, as it would write each line to the terminal once more.
    """

    def __init__(self) -> None:
        self.words = False
        """Whether what is `Private` is published too."""

        self._lock = threading.RLock()
        self._waiting: deque[logging.LogRecord] = deque(maxlen=_KEPT)
        self._publisher: Any = None
        self._name = ""
        self._is_found = False
        self._finding = threading.Timer(_DISCOVERY_SECONDS, self._begin)
        self._finding.daemon = True
        self._handler = _Forwarder(self._take)
        logging.getLogger().addHandler(self._handler)

    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        from rclpy.duration import Duration
        from rclpy.qos import DurabilityPolicy, QoSProfile

        qos = QoSProfile(
            depth=_KEPT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL,
            lifespan=Duration(seconds=_LIFESPAN_SECONDS),
        )
        self._name = node.get_logger().name
        self._publisher = node.create_publisher(ros_type("rcl_interfaces/Log"), "/rosout", qos)
        self._finding.start()

    def close(self) -> None:
        logging.getLogger().removeHandler(self._handler)
        self._finding.cancel()
        with self._lock:
            self._begin()
            self._publisher = None

    def _begin(self) -> None:
        with self._lock:
            self._is_found = True
            self._publish()

    def _take(self, record: logging.LogRecord) -> None:
        with self._lock:
            self._waiting.append(record)
            self._publish()

    def _publish(self) -> None:
        while self._waiting and self._is_found and self._publisher:
            record = self._waiting.popleft()
            message = self._publisher.msg_type(
                level=min(max(record.levelno // 10, 1), 5) * 10,
                name=self._name,
                msg=sendable(public_text(record, self.words)[:_LONGEST]),
                file=sendable(record.pathname),
                function=record.funcName or "",
                line=record.lineno,
            )
            message.stamp.sec, message.stamp.nanosec = divmod(int(record.created * 1e9), 10**9)
            self._publisher.publish(message)


class _Forwarder(logging.Handler):
    def __init__(self, take: Callable[[logging.LogRecord], None]) -> None:
        super().__init__()
        self._take = take

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._take(record)
        except Exception:  # a faulty log call must not end the node
            self.handleError(record)


def public_text(record: logging.LogRecord, words: bool) -> str:
    """A record's text. Unless `words` is true, it lacks what may have come from the user."""
    hidden = Secret if words else Private
    arguments = record.args
    if isinstance(arguments, tuple):
        arguments = tuple(each.public if isinstance(each, hidden) else each for each in arguments)
    text = str(record.msg) % arguments if arguments else str(record.msg)
    if record.exc_info and (error := record.exc_info[1]):
        told = error if words else HIDDEN
        lines = "".join(traceback.format_tb(error.__traceback__))
        text += f"\n{lines}{type(error).__name__}: {told}"
    return text
