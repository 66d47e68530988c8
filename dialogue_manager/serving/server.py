"""The component of `dialogue_server`, the node that serves the actions and `load_domain`."""

import sys
from collections.abc import Callable, Iterable, Iterator

from dialogue_events.background import WorkDone
from dialogue_events.component import Component
from dialogue_events.events import DomainInUse, Event, GoalReport, GoalRequest, Roster, Stop, Tick
from dialogue_events.goals import INTERRUPTED, Goal, GoalStatus
from dialogue_events.settings import Settings
from dialogue_manager.serving.goal_queue import Cancellation, GoalQueue
from dialogue_manager.serving.loading import DomainLoader, LoadReply, LoadRequest

_LONGEST_TICK = 2.0  # a longer one is this node's own delay, or a clock that was set


class DialogueServer(Component):
    """It has no heartbeat and hears nothing of a turn, so it costs the dialogue no time."""

    listens = (
        Tick, Goal, Cancellation, GoalReport, Stop, LoadRequest, Roster, DomainInUse,
    )  # fmt: skip
    sends = (GoalRequest, GoalStatus, LoadReply)
    tick_seconds = 0.5

    def __init__(self, loader: DomainLoader) -> None:
        self._goals, self._loader = GoalQueue(), loader
        self._send: Callable[[Event], None] = lambda _: None
        self._counted = 0.0  # the time up to which it has let time pass

    def open(self, send: Callable[[Event], None]) -> None:
        self._send = send

    def handle(self, event: Event) -> Iterable[Event]:
        match event:
            case Tick():
                yield from self._tick(event.now)
            case Goal():
                yield from self._goals.add(event)
            case Cancellation():
                yield from self._goals.cancel(event.id)
            case GoalReport():
                yield from self._goals.note(event)
            case Stop():
                yield from self._goals.stop(event.asked)
            case LoadRequest():
                yield from self._loader.begin(event, self._send)
            case WorkDone():
                if not event.error:
                    yield from self._goals.abort(INTERRUPTED, "another domain is being loaded")
                yield from self._loader.note(event)
            case Roster():
                yield from self._loader.meet(event)
            case DomainInUse():
                self._loader.in_use = event.name

    def _tick(self, now: float) -> Iterator[Event]:
        """A tick precedes every event, and must not answer each report with another request."""
        if 0 <= (passed := now - self._counted) < 0.9 * self.tick_seconds:
            return
        self._counted, passed = now, min(abs(passed), _LONGEST_TICK)
        yield from self._loader.elapse(passed)
        yield from () if self._loader.is_switching else self._goals.elapse(passed)


def build(settings: Settings) -> DialogueServer:
    """For a process of its own, whose launcher reads its output."""
    loader = DomainLoader(settings, sys.argv[2:], lambda order: print(order.written(), flush=True))
    return DialogueServer(loader)
