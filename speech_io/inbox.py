"""The way into the thread that hears."""

import queue
from collections.abc import Iterator

from dialogue_events.events import Event


class HearingQueue:
    """Events on their way to the thread that hears."""

    def __init__(self) -> None:
        self._events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        self.closed = False

    def put(self, event: Event) -> None:
        """Hand the thread an event, without waiting."""
        self._events.put(event)

    def close(self) -> None:
        """Make the thread's loop over the events end."""
        self.closed = True
        self._events.put(None)

    def __len__(self) -> int:
        return self._events.qsize()

    def __iter__(self) -> Iterator[Event]:
        """Wait for each next event, until closed."""
        while not self.closed and (event := self._events.get()) is not None:
            yield event


class Dropout(Event):
    """No sound has come for a while."""
