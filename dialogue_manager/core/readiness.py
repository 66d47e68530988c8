"""Which of the nodes that a dialogue needs are ready."""

from collections.abc import Collection

from dialogue_events.events import Health, Roster


class Readiness:
    """Follows the heartbeats of the `needed` nodes."""

    def __init__(self, needed: Collection[str]) -> None:
        self._needed = needed
        self._ready: dict[str, str] = {}
        self._announced: Roster | None = None

    def note(self, health: Health) -> None:
        """Take a heartbeat."""
        if health.node in self._needed and health.level != "starting":
            self._ready[health.node] = health.incarnation

    def missing(self) -> list[str]:
        """The nodes that have not been ready yet."""
        return [node for node in self._needed if node not in self._ready]

    def incarnations(self) -> tuple[str, ...]:
        """Which start of each node was last ready."""
        return tuple(sorted(self._ready.values()))

    def news(self) -> list[Roster]:
        """The roster if it has changed. It is empty until all are ready."""
        roster = Roster(() if self.missing() else self.incarnations() or ("local",))
        if roster == self._announced:
            return []
        self._announced = roster
        return [roster]
