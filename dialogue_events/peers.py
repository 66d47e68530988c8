"""Tells from the other nodes' heartbeats whether this one can still hear.

After a stall, Fast DDS can give up a node's shared-memory port for dead. The node then runs on, and
is heard, but nothing reaches it again.
"""

import math

_UNHEARD_SECONDS = 4.0
_RECENT_SECONDS = 1.5


class Peers:
    """Times are monotonic. Any thread may call it."""

    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._stall = (-math.inf, -math.inf)

    def note(self, node: str, now: float) -> None:
        """Another node's heartbeat has come."""
        self._heard[node] = now

    def stood_still(self, start: float, end: float) -> None:
        """This node has stalled, which is no silence of the others."""
        self._stall = (start, end)

    def are_lost(self, now: float) -> bool:
        """Whether all have gone quiet, or any has not been heard since this node stood still."""
        times, (start, end) = list(self._heard.values()), self._stall
        if not times or now - end < _UNHEARD_SECONDS:
            return False
        missed = any(start - _RECENT_SECONDS < each < end for each in times)
        return missed or now - max(times) > _UNHEARD_SECONDS
