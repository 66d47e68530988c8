"""A ROS node that sends and receives events."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from dialogue_events.errors import InputError
from dialogue_events.events import Detail, Event, Health, Image, Odometry, Watched
from dialogue_events.messages import (
    check_messages,
    from_message,
    message_type,
    ros_type,
    to_diagnostics,
    to_message,
    to_transform,
)
from dialogue_events.serving import Spinners
from dialogue_events.simulated_clock import SimulatedClock
from dialogue_events.topics import TOPICS, Topic

_DEPTH = 200
_STREAM_DEPTH = 2
_TWIN_SECONDS = 1.0
_WATCH_SECONDS = 0.5


def require_ros(events: Iterable[type[Event]] = TOPICS) -> None:
    """Raise an `InputError` unless ROS and the message types of these events are there."""
    if find_spec("rclpy") is None:
        raise InputError(
            "this needs ROS 2: use scripts/run, source a ROS, or see docs/start/install.md. "
            "`nao-dialogue chat` works without it"
        )
    check_messages(events)


def stay_on_loopback() -> bool:
    """On the ROS wheels, keep DDS on this host unless the user chose a range. True if it stays."""
    release = os.environ.get("ROS_DISTRO")
    if release in ("humble", "jazzy") and os.environ.get("ROS_LOCALHOST_ONLY") == "1":
        return True  # there it overrides the range and the peers
    if release == "humble":  # which has neither
        return False
    on_wheels = find_spec("ros_wheels_bootstrapper") and not release
    if on_wheels:
        os.environ.setdefault("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    on_loopback = os.environ.get("ROS_AUTOMATIC_DISCOVERY_RANGE") == "LOCALHOST"
    if on_wheels and on_loopback and "FASTRTPS_DEFAULT_PROFILES_FILE" not in os.environ:
        profile = Path(__file__).with_name("loopback.xml")
        os.environ.setdefault("FASTDDS_DEFAULT_PROFILES_FILE", str(profile))
    return on_loopback and not os.environ.get("ROS_STATIC_PEERS")


class Link:
    """Calls `receive` from a thread of its own. Any thread may call `send`.

    With `dated`, it passes when the event was published too, or 0 where ROS does not tell.
    """

    def __init__(
        self,
        name: str,
        *,
        listens: Iterable[type[Event]],
        sends: Iterable[type[Event]],
        receive: Callable[..., None],
        dated: bool = False,
        namespace: str = "",
        ros_arguments: Sequence[str] = (),
        domain_id: int | None = None,
        use_sim_time: bool = False,
    ) -> None:
        listens, sends = dict.fromkeys(listens), [*sends]
        require_ros([*listens, *sends])  # the other types would take megabytes in every node
        stay_on_loopback()
        from rclpy.clock import Clock, ClockType
        from rclpy.context import Context
        from rclpy.node import Node
        from rclpy.parameter import Parameter

        self._context = Context()
        try:
            self._context.init(list(ros_arguments), domain_id=domain_id)
        except RuntimeError as error:
            if "ROSArgs" not in type(error).__name__ and "parse" not in str(error):
                raise
            why = str(error).partition(", at ")[0]
            raise InputError(f"ROS refuses what follows --ros-args: {why}") from None
        self.node = Node(
            name,
            namespace=namespace,
            context=self._context,
            enable_rosout=False,
            start_parameter_services=False,  # an adapter does both
            parameter_overrides=[Parameter("use_sim_time", value=use_sim_time)],
        )
        """Services and actions made on it are served apart from the events."""

        self._clock = SimulatedClock(self.node) if use_sim_time else None
        self._spinners = Spinners(self.node, self._clock.entities if self._clock else ())
        self._receive, self._dated = receive, dated
        self._lock = threading.Lock()
        self._closed = False
        # DDS tells of subscriptions in order, so whoever reaches the last one reaches them all.
        for kind in sorted(listens, key=lambda each: each is Health):
            if kind in TOPICS:
                self._subscribe(kind)
        self._publishers = {kind: self._advertise(kind) for kind in sends if kind in TOPICS}
        if Health in self._publishers:
            self._diagnostics = self.node.create_publisher(
                ros_type("diagnostic_msgs/DiagnosticArray"), "/diagnostics", 10
            )
        self._tf = None
        if Odometry in self._publishers and find_spec("tf2_msgs"):  # the ROS wheels lack it
            self._tf = self.node.create_publisher(ros_type("tf2_msgs/TFMessage"), "tf", _DEPTH)
        self._watched = False
        if Watched in listens:
            steady = Clock(clock_type=ClockType.STEADY_TIME)
            self.node.create_timer(_WATCH_SECONDS, self._count_watchers, clock=steady)
        self._spinners.start()

    @property
    def awake(self) -> float:
        """When its thread last went round, which it does at least twice a second."""
        return self._spinners.awake

    def send(self, event: Event) -> None:
        """Publish an event. After `close` this does nothing."""
        if type(event) not in self._publishers:
            raise TypeError(f"{type(event).__name__} has no topic, or is not listed in `sends`")
        message = to_message(event)
        with self._lock:
            if self._closed:
                return
            self._publishers[type(event)].publish(self._stamped(message))
            if isinstance(event, Odometry) and self._tf and self._tf.get_subscription_count():
                self._tf.publish(self._tf.msg_type(transforms=[to_transform(message)]))

    def diagnose(self, health: Health, more: Iterable[Detail]) -> None:
        """Put a heartbeat on `/diagnostics` with `more` details, if anyone listens there."""
        with self._lock:
            if not self._closed and self._diagnostics.get_subscription_count():
                health = replace(health, details=(*health.details, *more))
                message = to_diagnostics(health, self.node.get_namespace())
                self._diagnostics.publish(self._stamped(message))

    def simulated_time(self) -> float | None:
        """Under `use_sim_time`, the last time on `/clock`, or 0 until there is one."""
        return self._clock.now().nanoseconds / 1e9 if self._clock else None

    def listeners(self, kind: type[Event]) -> int:
        """How many subscriptions an event sent now would reach."""
        return int(self._publishers[kind].get_subscription_count())

    def is_alive(self) -> bool:
        """Whether events are still being received."""
        return self._spinners.are_alive()

    def close(self) -> None:
        """Leave the graph."""
        with self._lock:
            self._closed = True
        self._spinners.stop()
        self.node.destroy_node()
        self._context.try_shutdown()
        self._context.destroy()

    def _stamped(self, message: Any) -> Any:
        if self._clock and hasattr(message, "header"):
            message.header.stamp = self._clock.now().to_msg()
        return message

    def _count_watchers(self) -> None:
        if bool(self.listeners(Image)) != self._watched:
            self._watched = not self._watched
            self._receive(Watched(self._watched))

    def _advertise(self, kind: type[Event]) -> Any:
        return advertise(self.node, TOPICS[kind], message_type(kind))

    def _subscribe(self, kind: type[Event]) -> None:
        from rclpy.serialization import deserialize_message
        from rclpy.subscription import Subscription

        topic, message = TOPICS[kind], message_type(kind)

        def subscribe(callback: Callable[..., None], latched: bool) -> None:
            self.node.create_subscription(
                message,
                topic.name,
                callback,
                _lossy_qos() if topic.stream else _qos(_DEPTH, latched),
                callback_group=self._spinners.group,
                event_callbacks=_no_events("Subscription"),
                raw=topic.latched,
            )

        def deliver(received: Any) -> None:
            self._receive(from_message(kind, received))

        def deliver_dated(received: Any, info: Any) -> None:
            self._receive(from_message(kind, received), info["source_timestamp"] / 1e9)

        if not topic.latched:
            can_date = self._dated and hasattr(Subscription, "CallbackType")  # not on Humble
            subscribe(deliver_dated if can_date else deliver, False)
            return
        twins = _Twins(
            lambda data: deliver(deserialize_message(data, message)),
            partial(self._has_plain_publisher, topic.name),
        )
        for latched in (True, False):
            subscribe(partial(twins.take, latched), latched)

    def _has_plain_publisher(self, topic: str) -> bool:
        return any(
            each.qos_profile.durability.name != "TRANSIENT_LOCAL"
            for each in self.node.get_publishers_info_by_topic(topic)
        )


def advertise(node: Any, topic: Topic, message: Any) -> Any:
    """A publisher of a message type, with the QoS that the topic asks for."""
    depth = 1 if topic.latched else _STREAM_DEPTH if topic.stream else _DEPTH
    qos, quiet = _qos(depth, topic.latched), _no_events("Publisher")
    return node.create_publisher(message, topic.name, qos, event_callbacks=quiet)


def from_cdr(message: Any, data: bytes) -> Any:
    """The message of a type that `subscribe_raw` gave."""
    from rclpy.serialization import deserialize_message

    return deserialize_message(data, message)


def subscribe_raw(
    node: Any, topic: Topic, message: Any, take: Callable[[bytes, dict[str, int]], None]
) -> None:
    """Pass each message to `take` once, in CDR, with what ROS tells of its times."""
    from rclpy.subscription import Subscription

    times: dict[str, int] = {}
    twins = _Twins(lambda data: take(data, times), lambda: True)

    def deliver(latched: bool, data: bytes, info: dict[str, int]) -> None:
        times.update(info)
        twins.take(latched, data) if topic.latched else take(data, info)

    tells_times = hasattr(Subscription, "CallbackType")  # not on Humble
    for latched in {False, topic.latched}:
        node.create_subscription(
            message,
            topic.name,
            partial(deliver, latched) if tells_times else partial(deliver, latched, info={}),
            _lossy_qos() if topic.stream else _qos(_DEPTH, latched),
            event_callbacks=_no_events("Subscription"),
            raw=True,
        )


class _Twins:
    """Merges the two subscriptions of a latched topic.

    DDS keeps a publisher with default QoS from a latched subscription, so a plain subscription
    listens too. What a latched publisher sends comes through both, and is delivered once.
    """

    def __init__(self, deliver: Callable[[bytes], None], needs_plain: Callable[[], bool]) -> None:
        self._deliver = deliver
        self._needs_plain = needs_plain
        self._single: list[tuple[bool, bytes, bool, float]] = []

    def take(self, latched: bool, data: bytes) -> None:
        now = time.monotonic()
        self._single = [each for each in self._single if now - each[-1] < _TWIN_SECONDS]
        for index, (its_side, its_data, delivered, _) in enumerate(self._single):
            if its_side != latched and its_data == data:
                del self._single[index]
                if not delivered:
                    self._deliver(data)
                return
        wanted = latched or self._needs_plain()
        self._single.append((latched, data, wanted, now))
        if wanted:
            self._deliver(data)


def _qos(depth: int, latched: bool) -> Any:
    from rclpy.qos import DurabilityPolicy, QoSProfile

    durability = DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE
    return QoSProfile(depth=depth, durability=durability)


def _lossy_qos() -> Any:
    """It also suits the camera drivers that publish with best effort."""
    from rclpy.qos import QoSProfile, ReliabilityPolicy

    return QoSProfile(depth=_STREAM_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT)


def _no_events(side: str) -> Any:
    """rclpy's default QoS handlers would each slow every wake of the executor."""
    import rclpy.node

    return getattr(rclpy.node, f"{side}EventCallbacks")(use_default_callbacks=False)
