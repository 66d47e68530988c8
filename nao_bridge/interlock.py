"""Decides whether a request may still move the robot.

This is the last word on Stop. It goes by when a thing was asked for, not by when it arrives, so it
holds whichever node was late.
"""

import logging
from collections.abc import Iterator
from typing import Final

from dialogue_events.events import Behaviour, Health, Roster, Tick
from nao_bridge.notices import DROPPED, MISSED

SILENT_SECONDS: Final = 1.25
"""How long a heartbeat may be missing before its node counts as away."""

LAPSE_SECONDS: Final = 5.0
"""How long a request for a move outlasts the absence of a node."""

STALL_SECONDS: Final = 1.0
"""After standing still for so long, the bridge cannot be sure that it has heard every Stop."""

_ASR, _TRACKER, _MANAGER = "asr", "belief_tracker", "dialogue_manager"
_EARS = {_ASR, _TRACKER, _MANAGER}  # a "stop" passes through these
_BRIDGE = "nao_bridge"

_log = logging.getLogger(__name__)


class Interlock:
    """A node counts from when it is first ready, so a bridge can also run alone."""

    def __init__(self) -> None:
        self.stopped = 0.0
        """When the last Stop was given."""

        self._not_before = 0.0
        self._ready: dict[str, Health] = {}  # each node's last heartbeat
        self._silent: dict[str, float] = {}  # and the seconds since
        self._away: set[str] = set()
        self._replaced: set[str] = set()  # since the robot was last able to hear
        self._missed = False
        self._roster: tuple[str, ...] = ()
        self._others: dict[str, Health] = {}  # the last heartbeats of nodes that do not count

    @property
    def deaf(self) -> bool:
        """Whether a "stop" might go unheard now."""
        return not self._away.isdisjoint(_EARS)

    def allows(self, behaviour: Behaviour) -> bool:
        """Whether it may move the robot, by a step or a gesture."""
        return self.allows_since(behaviour.asked or behaviour.issued)

    def allows_since(self, asked: float) -> bool:
        """Whether what was asked for at that time is still in force."""
        return asked >= self._not_before

    def cancel(self, before: float) -> None:
        """Void all that was asked for before a time."""
        self._not_before = max(self._not_before, before)

    def stop(self, given: float) -> None:
        """Take a Stop, which voids all that was asked for before it."""
        self.stopped = max(self.stopped, given)
        self.cancel(given)

    def enrol(self, roster: Roster) -> None:
        """Watch every node that the dialogue needs, which takes in its policies, from now on."""
        self._roster = roster.incarnations
        for node, health in self._others.items():
            if health.incarnation in self._roster and node not in self._ready:
                self._ready[node], self._silent[node] = health, 0.0

    def note(self, health: Health) -> Iterator[str]:
        """Take a heartbeat. Yields `MISSED` once hearing is back, if input may have been lost."""
        node = health.node
        if node == _BRIDGE or health.level == "starting":
            return
        if not (node in _EARS or node in self._ready or health.incarnation in self._roster):
            self._others[node] = health
            return
        last = self._ready.get(node, health)
        if last.incarnation != health.incarnation:
            self._replaced.add(node)
        if node in self._away | self._replaced and any(d.key == "input" for d in last.details):
            self._missed = True  # nobody else hears the microphone
        self._ready[node], self._silent[node] = health, 0.0
        self._away.discard(node)
        if not self.deaf:
            if self._missed or self._replaced >= {_TRACKER, _MANAGER}:  # each covers for the other
                yield MISSED
            self._replaced, self._missed = set(), False

    def tick(self, tick: Tick, passed: float) -> Iterator[str]:
        """Let time pass. Yields `DROPPED` if a move under way must end."""
        if self._not_before > tick.now + 1:  # the clock was set back
            self._not_before, self.stopped = tick.now, 0.0
        if tick.away >= STALL_SECONDS:
            self.cancel(tick.now)
            yield DROPPED
        for node in self._silent:
            self._silent[node] += passed
            if self._silent[node] > SILENT_SECONDS and node not in self._away:
                _log.warning("%s has gone quiet.", node)
                self._away.add(node)
                if node in _EARS:
                    yield DROPPED
        if self._away:
            self.cancel(tick.now - LAPSE_SECONDS)
