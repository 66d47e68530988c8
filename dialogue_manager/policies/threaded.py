"""Keeps a policy that may think for long off its node's thread."""

import logging
import queue
import threading
from collections.abc import Callable, Iterable
from contextvars import ContextVar

from belief_state.model import Domain
from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Event, Health
from dialogue_events.logs import Private

_outdated: ContextVar[Callable[[], bool]] = ContextVar("outdated", default=bool)

_log = logging.getLogger(__name__)


def is_outdated() -> bool:
    """Whether a later revision has come, so that the answer which is being sought is not wanted."""
    return _outdated.get()()


def unblocking(policy: Component, domain: Domain) -> Component:
    """The rule policy's component as a node is to run it."""
    return ThreadedPolicy(policy) if domain.planning.horizon > 1 else policy


class ThreadedPolicy(Component):
    """Gives a policy's component every event in order, on a thread of its own.

    So heartbeats go on, and a new revision, such as that of a Stop, ends the work on the last.
    """

    def __init__(self, policy: Component) -> None:
        self.listens, self.sends = policy.listens, policy.sends  # type: ignore[misc]
        self._policy = policy
        self._events: queue.SimpleQueue[tuple[Event, threading.Event] | None] = queue.SimpleQueue()
        self._revision, self._ended = (0, 0), threading.Event()
        self._health = policy.health()
        self._fault: Exception | None = None
        self._thread: threading.Thread | None = None

    def open(self, send: Callable[[Event], None]) -> None:
        self._policy.open(send)
        self._thread = threading.Thread(target=self._serve, args=(send,), name="plan", daemon=True)
        self._thread.start()

    def handle(self, event: Event) -> Iterable[Event]:
        if not self._thread:  # on a queue, whose clock stands still meanwhile
            return self._policy.handle(event)
        if isinstance(event, Belief) and (event.epoch, event.revision) != self._revision:
            self._ended.set()
            self._revision, self._ended = (event.epoch, event.revision), threading.Event()
        self._events.put((event, self._ended))
        return ()

    def health(self) -> Health:
        """A fault on the other thread ends the node, as it would have on this one."""
        if self._fault:
            raise self._fault
        return self._health if self._thread else self._policy.health()

    def close(self) -> None:
        self._ended.set()
        self._events.put(None)
        if self._thread:
            self._thread.join()
        self._policy.close()

    def _serve(self, send: Callable[[Event], None]) -> None:
        while task := self._events.get():
            event, ended = task
            _outdated.set(ended.is_set)
            try:
                for answer in self._policy.handle(event):
                    if not ended.is_set():
                        send(answer)
                self._health = self._policy.health()
            except InputError as error:
                _log.warning("%s", Private.refusal(error))
            except Exception as error:
                self._fault = error
                return
