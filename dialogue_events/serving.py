"""What a node offers beside its topics: services and actions, on a thread of their own."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from inspect import signature
from typing import Any, ClassVar

from dialogue_events.events import Event

_ROUND_SECONDS = 0.5
_PARTING_SECONDS = 0.3


class Adapter(ABC):
    """Turns ROS requests into events for a node's component, and its events into replies."""

    listens: ClassVar[tuple[type[Event], ...]] = ()
    """What `handle` gets: an event with a topic from that topic, any other from the component."""

    overhears: ClassVar[tuple[type[Event], ...]] = ()
    """What it gets as the component sends it on a topic, which takes no subscription."""

    @abstractmethod
    def open(self, node: Any, give: Callable[[Event], None]) -> None:
        """Create services on the rclpy `node`. Any thread may `give` the component an event.

        All their callbacks share one thread, so one that waits must be a coroutine.
        """

    def handle(self, event: Event) -> None:  # noqa: B027
        """Take an event, in the component's thread. It must return quickly."""

    def close(self) -> None:  # noqa: B027
        """Answer what is still open. The node is there until this returns."""


class Spinners:
    """Two threads for one node: one for the subscriptions in `group`, one for all else.

    rclpy's executor handles every entity that it knows at every wake. Kept apart, services cost a
    message nothing, and their thread sleeps until one is called.
    """

    def __init__(self, node: Any, unserved: Collection[Any] = ()) -> None:
        """Neither waits for the entities that are `unserved`."""
        from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
        from rclpy.executors import SingleThreadedExecutor

        self.group = group = MutuallyExclusiveCallbackGroup()
        self.awake = time.monotonic()
        """When the group's thread last went round, which it does at least twice a second."""

        class Requests(SingleThreadedExecutor):  # type: ignore[misc]
            def can_execute(self, entity: Any) -> bool:
                is_ours = entity.callback_group is not group and entity not in unserved
                return is_ours and bool(super().can_execute(entity))

        self._node = node
        self._leaving = node.create_guard_condition(lambda: None, group)
        self._requests: Any = Requests(context=node.context)
        self._requests.add_node(node)
        self._running = True
        self._subscriptions: list[Any] = []
        self._threads = [
            threading.Thread(target=self._take_messages, name="ros", daemon=True),
            threading.Thread(target=self._take_requests, name="services", daemon=True),
        ]

    def start(self) -> None:
        """Begin. The group's subscriptions are those that the node has by now."""
        self._subscriptions = [
            e for e in self._node.subscriptions if e.callback_group is self.group
        ]
        for thread in self._threads:
            thread.start()

    def are_alive(self) -> bool:
        """Whether both still go round."""
        return all(thread.is_alive() for thread in self._threads)

    def stop(self) -> None:
        """End both, after the callbacks that are under way."""
        self._running = False
        for thread in self._threads:
            while thread.is_alive():
                self._leaving.trigger()
                self._requests.create_task(lambda: None)  # a mere wake does not end `spin_once`
                thread.join(_ROUND_SECONDS)
        self._requests.shutdown()

    def _take_messages(self) -> None:
        """Wait as `rclpy.wait_for_message` does, at a fraction of an executor's cost."""
        from rclpy.impl.implementation_singleton import rclpy_implementation as rcl

        served = [(e, len(signature(e.callback).parameters)) for e in self._subscriptions]
        wait_set = rcl.WaitSet(len(served), 1, 0, 0, 0, 0, self._node.context.handle)
        while self._running:
            wait_set.clear_entities()
            wait_set.add_guard_condition(self._leaving.handle)
            for each, _ in served:
                wait_set.add_subscription(each.handle)
            wait_set.wait(round(_ROUND_SECONDS * 1e9))
            for place, (each, wanted) in enumerate(served):
                is_ready = wait_set.is_ready("subscription", place)
                if is_ready and (taken := each.handle.take_message(each.msg_type, each.raw)):
                    each.callback(*taken[:wanted])  # the message, and perhaps its times
            self.awake = time.monotonic()

    def _take_requests(self) -> None:
        while self._running:
            self._requests.spin_once()


class Replies:
    """What coroutines wait for, and any thread may give. It is `None` once the node is closing."""

    def __init__(self, node: Any) -> None:
        self._node = node
        self._awaited: dict[str, Any] = {}
        self._is_closed = False

    def expect(self, key: str) -> Any:
        """A future to await."""
        from rclpy.task import Future

        future = self._awaited[key] = Future(executor=self._node.executor)
        if self._is_closed:
            self.give(key, None)
        return future

    def give(self, key: str, reply: object) -> None:
        """Let the coroutine that expects this key go on, if there is one."""
        if (future := self._awaited.pop(key, None)) is not None:
            future.set_result(reply)
            self._node.executor.wake()

    def give_all(self, reply: object) -> None:
        """Let every one go on."""
        for key in [*self._awaited]:
            self.give(key, reply)

    def close(self) -> None:
        """End all waits, and leave their answers the time to get out."""
        self._is_closed = True
        if self._awaited:
            self.give_all(None)
            time.sleep(_PARTING_SECONDS)


def service(node: Any, kind: Any, name: str, answer: Callable[..., Any]) -> None:
    """Offer a service whose calls may overlap. `answer` is a coroutine function."""
    from rclpy.callback_groups import ReentrantCallbackGroup

    node.create_service(kind, name, answer, callback_group=ReentrantCallbackGroup())


def action_server(
    node: Any, kind: Any, name: str, pursue: Callable[[Any], Any], cancel: Callable[[Any], None]
) -> None:
    """Offer an action that takes every goal and every cancellation. Both are given its handle."""
    from rclpy.action import ActionServer, CancelResponse
    from rclpy.callback_groups import ReentrantCallbackGroup

    async def execute(handle: Any) -> Any:
        return await pursue(handle)

    def on_cancel(handle: Any) -> Any:
        cancel(handle)
        return CancelResponse.ACCEPT

    group = ReentrantCallbackGroup()
    ActionServer(node, kind, name, execute, callback_group=group, cancel_callback=on_cancel)
