"""A node's clock under `use_sim_time`."""

import threading
from typing import Any


class SimulatedClock:
    """Takes the last message on `/clock` when the time is wanted.

    A simulator may send a thousand a second, and an executor that woke for each would keep every
    node busy. So no executor is to wait for its `entities`.
    """

    def __init__(self, node: Any) -> None:
        (self._subscription,) = node.subscriptions  # rclpy's own; a new node has no other
        self.entities = (self._subscription, *self._subscription.event_handlers)
        """Fast DDS also wakes whoever waits for a subscription's QoS events, at each message."""

        self._clock = node.get_clock()
        self._lock = threading.Lock()

    def now(self) -> Any:
        """The time, as rclpy has it. It is 0 until there is one. Any thread may call this."""
        source = self._subscription
        with self._lock, source.handle:
            if taken := source.handle.take_message(source.msg_type, False):
                source.callback(taken[0])
            return self._clock.now()
