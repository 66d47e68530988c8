"""Components wired together in one process, on a clock that only the caller moves."""

from collections import defaultdict
from collections.abc import Iterable

from dialogue_events.component import Component
from dialogue_events.events import Event, Tick


class Queue:
    """Delivers events in order, as topics would, until the components have nothing more to say."""

    def __init__(self, components: Iterable[Component]) -> None:
        self.now = 0.0
        self._listeners: defaultdict[type[Event], list[Component]] = defaultdict(list)
        for component in components:
            for kind in component.listens:
                self._listeners[kind].append(component)

    def send(self, *events: Event) -> list[Event]:
        """Deliver `events` and all that follows from them; return everything delivered."""
        delivered, listeners = list(events), self._listeners
        for event in delivered:  # which grows meanwhile
            for component in listeners[type(event)]:
                delivered += component.handle(event)
        return delivered

    def advance(self, seconds: float) -> list[Event]:
        """Move the clock on; return everything delivered."""
        self.now += seconds
        return self.send(Tick(self.now))
