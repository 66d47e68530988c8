"""The conversation in a terminal: it shows what is said, and sends what is typed."""

import logging
import math
import os
import re
import select
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TextIO

from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Alert,
    Behaviour,
    BehaviourStatus,
    Event,
    Finished,
    Floor,
    Hypothesis,
    NBest,
    Roster,
    Said,
    Tick,
    Typed,
)
from dialogue_events.logs import Private

_log = logging.getLogger(__name__)

_MAX_LINE = 65536
_FOR_CHAT = re.compile(r'/[A-Za-z]+|\{\s*".*')
_SETTLE_SECONDS = 0.4  # for topics to match after start, and for the robot's last words to arrive
_ANSWER_SECONDS = 15.0  # how long a line waits its turn when the dialogue shows no sign of life
_SEARCH_SECONDS = 20.0
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")  # as UTF-16 and undecodable bytes show in a line


def check_decoded(line: str) -> None:
    """Refuse a line that was not UTF-8. It must have been read with `surrogateescape`."""
    if _NOT_TEXT.search(line):
        shown = repr(line.strip()[:60].encode(errors="surrogateescape"))[1:]
        raise InputError(
            f"{shown} is not UTF-8 text, so it is left out; type or save it as UTF-8", private=shown
        )


def alert_line(alert: Alert) -> str:
    """How a terminal shows a call for help."""
    words = "".join(each if each.isprintable() else " " for each in alert.text)
    return f"*** ALERT ({alert.kind}): the child needs an adult{f': {words}' if words else ''} ***"


def read_lines(descriptor: int) -> Iterator[list[str]]:
    """Lines as they come, those that came together in one list."""
    rest = b""
    with suppress(OSError):  # closed, or a terminal while we are in the background
        while select.select([descriptor], [], []) and (data := os.read(descriptor, _MAX_LINE)):
            whole, _, rest = (rest + data).rpartition(b"\n")
            rest = rest[:_MAX_LINE]
            yield _decoded(whole)
    yield _decoded(rest)


def _decoded(data: bytes) -> list[str]:
    lines = []
    for line in data.decode("utf-8-sig", "surrogateescape").splitlines():
        try:
            check_decoded(line)
            lines.append(line.strip())
        except InputError as error:
            _log.warning("%s", Private.refusal(error))
    return [line for line in lines if line]


class Terminal(Component):
    """A line goes out at once, unless it was typed ahead: then it waits for the user's turn."""

    listens = (Tick, Roster, Floor, NBest, Said, Behaviour, BehaviourStatus, Alert)
    sends = (Typed,)
    tick_seconds = 0.2

    def __init__(
        self, typing: Iterable[list[str]], out: TextIO, *, echo: bool, visitor: bool
    ) -> None:
        """A `visitor` leaves once its last line is answered, or if it finds no dialogue."""
        self.gave_up = False
        """Whether it left for want of a dialogue."""

        self._typing, self._out, self._echo, self._visitor = typing, out, echo, visitor
        self._lock = threading.Lock()
        self._ahead: deque[str] = deque()
        self._own: deque[str] = deque(maxlen=16)
        self._moving: deque[Behaviour] = deque(maxlen=16)
        self._seen: deque[str] = deque(maxlen=64)
        self._floor: Floor | None = None
        self._heard_before: str | None = None  # the floor's `heard` when the last line went out
        self._found = self._ready = self._ended = False
        self._now = self._last_news = 0.0
        self._started = math.inf

    def open(self, send: Callable[[Event], None]) -> None:
        threading.Thread(target=self._read, args=(send,), name="stdin", daemon=True).start()

    def handle(self, event: Event) -> Iterable[Event]:
        with self._lock:
            match event:
                case Tick(now):
                    self._now, self._started = now, min(self._started, now)
                case Roster(incarnations):
                    self._found = self._found or bool(incarnations)
                case Floor():
                    self._floor, self._last_news = event, self._now
                case Said(text):
                    self._show(f"NAO: {text}")
                case Alert() if self._is_new(f"alert {event.id}"):
                    self._show(alert_line(event))
                case Behaviour() if event.steps and self._is_new(event.id):
                    self._moving.append(event)
                case BehaviourStatus():
                    self._show_moves(event)
                case NBest(hypotheses) if hypotheses and self._is_new(event.id):
                    self._show_heard(max(hypotheses, key=lambda each: each.probability))
            return self._next()

    def _is_new(self, identifier: str) -> bool:
        """A behaviour or an utterance may be sent more than once."""
        if identifier and identifier in self._seen:
            return False
        self._seen.append(identifier)
        return True

    def _next(self) -> list[Event]:
        waited, quiet = self._now - self._started, self._now - self._last_news
        if not self._found or self._floor is None or waited < _SETTLE_SECONDS:
            self.gave_up = self._visitor and waited > _SEARCH_SECONDS
            return [Finished()] if self.gave_up else []
        if not self._ready:
            self._ready = True
            _log.info("Ready. Type a line at any time; Ctrl-C ends this.")
        is_answered = self._floor.holder == "user" and self._floor.heard != self._heard_before
        if not is_answered and quiet < _ANSWER_SECONDS:
            return []
        if self._ahead:
            return [self._take_line()]
        return [Finished()] if self._visitor and self._ended and quiet > _SETTLE_SECONDS else []

    def _read(self, send: Callable[[Event], None]) -> None:
        for typed in self._typing:
            lines = [line for line in typed if not _FOR_CHAT.fullmatch(line)]
            if lines != typed:
                _log.warning("/why and lines of JSON work only in `nao-dialogue chat`.")
            with self._lock:
                goes_now = self._ready and not self._ahead
                self._ahead.extend(lines)
                if goes_now and lines:
                    send(self._take_line())
        self._ended = True

    def _take_line(self) -> Typed:
        text = self._ahead.popleft()
        self._own.append(text)
        self._heard_before = self._floor.heard if self._floor else None
        self._last_news = self._now
        if self._echo:
            self._show(f"You: {text}")
        return Typed(text)

    def _show_moves(self, status: BehaviourStatus) -> None:
        if ended := next((each for each in self._moving if each.id == status.id), None):
            self._moving.remove(ended)
            if made := [move for step in ended.steps[: status.steps_done] for move in step.moves]:
                self._show(f"NAO: [{', '.join(made)}]")

    def _show_heard(self, best: Hypothesis) -> None:
        if best.probability != 1:
            self._show(f"You: {best.text}  (heard, {best.probability:.0%} sure)")
        elif best.text in self._own:
            self._own.remove(best.text)
        else:
            self._show(f"You: {best.text}")

    def _show(self, line: str) -> None:
        plain = "".join(each if each.isprintable() else " " for each in line[:2000])
        with suppress(BrokenPipeError):
            print(plain, file=self._out, flush=True)
