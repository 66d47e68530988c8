"""Tells from the other nodes' heartbeats whether this one can still hear.

After a stall, Fast DDS can give up a node's shared-memory port for dead. The node then runs on, and
is heard, but nothing reaches it again, or nothing from a node that starts later.
"""

import math
from collections.abc import Iterable

_UNHEARD_SECONDS = 4.0
_RECENT_SECONDS = 1.5
_FRESH_SECONDS = 1.0


class Peers:
    """Times are monotonic. Any thread may call it."""

    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._missed: dict[str, tuple[float, float]] = {}  # from and until when others heard it
        self._stall = (-math.inf, -math.inf)

    def note(self, node: str, now: float, hears: Iterable[str] = ()) -> None:
        """Another node's heartbeat has come, with the nodes that it `hears`."""
        self._heard[node] = now
        self._missed.pop(node, None)
        for other in self._heard.keys() & hears:
            since, until = self._missed.get(other, (now, now))
            self._missed[other] = (since if now - until < _FRESH_SECONDS else now, now)

    def heard(self, now: float) -> list[str]:
        """The nodes that this one hears."""
        times = dict(self._heard)
        return sorted(node for node, when in times.items() if now - when < _FRESH_SECONDS)

    def stood_still(self, start: float, end: float) -> None:
        """This node has stalled, which is no silence of the others."""
        self._stall = (start, end)

    def are_lost(self, now: float) -> bool:
        """Whether all have gone quiet, or any has that others hear, or since a stall."""
        times, (start, end) = list(self._heard.values()), self._stall
        if not times or now - end < _UNHEARD_SECONDS:
            return False
        missed = any(start - _RECENT_SECONDS < each < end for each in times)
        spans = list(self._missed.values())
        missed |= any(until - since > _UNHEARD_SECONDS for since, until in spans)
        return missed or now - max(times) > _UNHEARD_SECONDS
