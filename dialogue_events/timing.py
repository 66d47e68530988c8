"""A node's sense of time: whether it has stood still, and when each input was given."""

import math
from dataclasses import replace

from dialogue_events.events import (
    Behaviour,
    Choice,
    Event,
    NBest,
    Observation,
    Reset,
    Stop,
    Tap,
    Tick,
    Typed,
    TypedGuesses,
)

_BEHIND, _AHEAD = 5.0, 0.5  # seconds by which a publisher's clock may differ and still be believed
_DRAINING_SECONDS = 1.5  # after a stall, for what a device or a queue had held back
_RESENDING_SECONDS = 10.0  # the same, for what DDS has to send again

_Input = NBest | Typed | TypedGuesses | Tap | Observation | Stop | Reset | Choice


class Timing:
    """Dates a node's ticks and inputs, allowing for the times when it stood still."""

    def __init__(self) -> None:
        self._stalled = self._woke = -math.inf
        self._away = 0.0
        self._simulated = 0.0

    def stood_still(self, start: float, end: float) -> None:
        """Note that the node did nothing between these times."""
        if start - self._woke > _DRAINING_SECONDS:
            self._stalled = start
        self._woke, self._away = end, self._away + end - start

    def tick(self, now: float, simulated: float | None = None) -> Tick:
        """The next tick, which tells of any standstill since the last.

        `now` is always wall time: a clock that may stand still could not order a request and a
        Stop. No simulated time passes when that clock first shows a time, or is set back.
        """
        away, self._away = self._away, 0.0
        passed = None
        if simulated is not None:
            passed = max(simulated - self._simulated, 0.0) if self._simulated else 0.0
            self._simulated = simulated
        return Tick(now, self._since(now, _DRAINING_SECONDS), away, passed)

    def dated(self, event: Event, published: float, now: float) -> Event:
        """The event with its `asked`, which is the same in every node that hears it.

        A time that cannot be true comes from a host whose clock is out of step, and becomes 0.
        """
        believed = self._since(now, _RESENDING_SECONDS) - _BEHIND <= published <= now + _AHEAD
        if isinstance(event, _Input):
            given = event.asked if 0 < event.asked < published else published
            if published:
                event = replace(event, asked=given if believed else 0.0)
            if isinstance(event, NBest) and believed and not event.id:
                event = replace(event, id=f"heard-{published:.6f}")
        elif isinstance(event, Behaviour) and not event.issued:
            issued = published if believed else self._since(now, _DRAINING_SECONDS)
            event = replace(event, issued=issued)
        return event

    def _since(self, now: float, lasting: float) -> float:
        return self._stalled if 0 <= now - self._woke < lasting else now
