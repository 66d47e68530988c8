"""The robot's events: pushed to us by NAOqi 2.8 and later, and fetched from older ones.

Before 2.8, today's qi cannot read what `ALMemory.subscriber` returns ("Invalid signature"), and
the connection may not survive the attempt. `subscribeToEvent` needs the robot to connect back,
which a firewall prevents. So each event's time stamp is read instead: it changes even for a tap
that was over between two readings, or a second fall.
"""

import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

from nao_bridge.naoqi.calls import CallError, Script, attempt, finish
from nao_bridge.naoqi.connection import ANSWER_SECONDS, Connection

POLL_SECONDS: Final = 0.02

_TOUCHES = ("FrontTactilTouched", "MiddleTactilTouched", "RearTactilTouched")
_PUSHED_SINCE = (2, 8)


class Events:
    """Calls `touch` and `fall` from another thread, until the connection is closed."""

    def __init__(
        self, connection: Connection, touch: Callable[[], None], fall: Callable[[], None]
    ) -> None:
        self.polled = False
        self._connection = connection
        self._name = f"nao_dialogue_{uuid.uuid4().hex[:8]}"
        self._stamps: dict[str, Any] = {}
        falls = ["robotHasFallen"]
        if connection.release < _PUSHED_SINCE:  # it was renamed at some time in between
            falls.append("robotIsFalling")
        if connection.release != (2, 1):
            falls.append("ALMotion/RobotIsFalling")
        self._listeners = dict.fromkeys(_TOUCHES, touch) | dict.fromkeys(falls, fall)

    def open(self) -> Script[None]:
        """Start to receive touches and falls, in whichever way this robot allows."""
        if self._connection.release >= _PUSHED_SINCE:
            with suppress(CallError):
                for event, listener in self._listeners.items():
                    yield from self._connection.subscribe(event, _when_true(listener))
                return
        self.polled = True
        # The sensors need raise no events while nobody has subscribed.
        yield from attempt(self._connection.call("ALSensors.subscribe", self._name))
        self._stamps = yield from self._read()
        self._connection.repeat(self._compare, POLL_SECONDS)

    def close(self) -> Script[None]:
        """Give up any subscription that would outlast the connection."""
        if self.polled:
            call = self._connection.call
            yield from attempt(call("ALSensors.unsubscribe", self._name, seconds=1))

    def rehearse(self) -> None:
        """Open, send an event of our own the way that a touch comes, and close, blocking.

        Raises `CallError` if it does not arrive.
        """
        arrived: list[bool] = []
        event, call = f"nao_dialogue/{self._name}", self._connection.call
        self._listeners[event] = lambda: arrived.append(True)
        try:
            finish(self.open())
            finish(attempt(call("ALMemory.raiseEvent", event, 1.0)))
            deadline = time.monotonic() + ANSWER_SECONDS
            while not arrived:
                if time.monotonic() > deadline:
                    raise CallError("a test event did not arrive")
                time.sleep(0.002)
        finally:
            finish(attempt(call("ALMemory.removeData", event)))
            finish(self.close())

    def _read(self) -> Script[dict[str, Any]]:
        """Value, seconds and microseconds, of each event that has any."""
        call, stamps = self._connection.call, {}
        asked = {event: call("ALMemory.getTimestamp", event) for event in self._listeners}
        for event, answer in asked.items():
            if stamp := (yield from attempt(answer)):
                stamps[event] = stamp
            elif answer.overdue:  # not to be taken for an event that was never raised
                raise CallError(f"{answer.name} did not answer in time")
        return stamps

    def _compare(self) -> Script[None]:
        with suppress(CallError):  # the heartbeat finds a robot that is lost
            stamps = yield from self._read()
            for event, stamp in stamps.items():
                before, self._stamps[event] = self._stamps.get(event, [None]), stamp
                # From off to off, it has been on in between.
                if stamp != before and stamp[0] is not None and (stamp[0] or not before[0]):
                    self._listeners[event]()


def _when_true(listener: Callable[[], None]) -> Callable[[Any], None]:
    return lambda value: listener() if value else None
