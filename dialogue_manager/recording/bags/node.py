"""The `bag_recorder` node: a bag for each conversation, so that each has one owner."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from dialogue_events import events
from dialogue_events.component import Component
from dialogue_events.data_folder import make_folder, occupy
from dialogue_events.events import Belief, Controls, Event, Health, Listening, Session, Tick
from dialogue_events.settings import Settings
from dialogue_manager.recording.bags.cdr import decode, typestore
from dialogue_manager.recording.bags.file import FOLDER, SUFFIX, BagFile, Captured, Channel
from dialogue_manager.recording.store import file_stem

_FLUSH_SECONDS = 0.5
_MAX_BACKLOG = 50_000_000  # bytes kept for a disk that is full
_INPUT = (
    events.UserSpeaking, events.PartialText, events.Utterance, events.NBest, events.Typed,
    events.TypedGuesses,
)  # fmt: skip
_LASTING = (
    None, events.Description, events.DomainInUse, events.Roster, events.RobotSpeaking, Listening,
)  # fmt: skip
"""Latched messages of these kinds say nothing of a child, and each bag begins with them."""

_log = logging.getLogger(__name__)


class BagRecorder(Component):
    """A bag ends with the first sign of the next conversation, which may name the next child.

    The next bag is `TIME.start.mcap` until its first belief says whose it is.
    """

    listens = (Tick,)
    tick_seconds = _FLUSH_SECONDS

    def __init__(self, settings: Settings) -> None:
        self._folder, self._tag = settings.data_dir / FOLDER, settings.namespace
        self._now = self._flushed = 0.0
        self._waiting: list[Captured] = []
        self._lasting: dict[Channel, Captured] = {}
        self._bag: BagFile | None = None
        self._belief: Belief | None = None  # the last in this bag
        self._run: int | None = None
        self._is_muted = self._is_deleted = False
        self._trouble = ""
        occupy(settings.data_dir, self)

    def open(self, send: Callable[[Event], None]) -> None:
        """What is slow to load waits until the node has subscribed, so a restart misses less."""
        typestore()
        _is_over(Belief())

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Captured):
            self._waiting.append(event)
        elif isinstance(event, Tick):
            self._now = event.now
            if abs(event.now - self._flushed) >= _FLUSH_SECONDS:
                self._flush()
        return ()

    def close(self) -> None:
        self._flush()
        self._end()

    def health(self) -> Health:
        return Health(level="warning", message=self._trouble) if self._trouble else Health()

    def _flush(self) -> None:
        """ROS hands over each topic in turn, so messages are first put in the order they came."""
        self._flushed = self._now
        waiting, self._waiting = self._waiting, []
        for message in sorted(waiting, key=lambda each: each.received):
            with self._writing():
                self._take(message)
        if self._bag and waiting:
            with self._writing():
                self._bag.flush()
                self._trouble = ""

    def _take(self, message: Captured) -> None:
        belief = decode(Belief, message.data) if message.kind is Belief else None
        if self._is_next(message, belief) and self._belief:
            self._end()
        is_first = belief and not self._belief
        self._belief = belief or self._belief
        if message.kind is Listening:
            self._is_muted = decode(Listening, message.data) == Listening("muted")
        if self._is_wanted(message):
            bag = self._bag or self._begin(message)
            if bag.backlog < _MAX_BACKLOG:
                bag.add(message)
            if belief and is_first:
                self._claim(bag, belief)
        if message.channel.latched and message.kind in _LASTING:
            self._lasting[message.channel] = message

    def _is_next(self, message: Captured, belief: Belief | None) -> bool:
        """Whether a message belongs to a conversation after that of the last belief."""
        if message.kind is Controls and (controls := decode(Controls, message.data)):
            before, self._run = self._run, controls.run
            return before not in (None, controls.run)
        if not (last := self._belief):
            return False
        if message.kind in _INPUT:
            return _is_over(last)
        return belief.epoch != last.epoch if belief else message.kind is events.Reset

    def _is_wanted(self, message: Captured) -> bool:
        if message.kind is Session and not self._belief:
            session = decode(Session, message.data)
            return not (session and session.recording)  # whose name has the last child's code
        return not (self._is_deleted or (self._is_muted and message.kind is events.Audio))

    def _begin(self, first: Captured) -> BagFile:
        self._bag = BagFile(self._new_file(f"{file_stem(self._now, '', self._tag)}.start"))
        for channel, message in self._lasting.items():
            if channel != first.channel:
                self._bag.add(replace(message, received=first.received))
        if self._belief and first.kind is not Belief:  # the file could not be made until now
            self._claim(self._bag, self._belief)
        return self._bag

    def _claim(self, bag: BagFile, belief: Belief) -> None:
        from belief_state.tracking import codes_of

        participant, condition = codes_of(belief)
        bag.describe(started=belief.epoch, participant=participant, condition=condition)
        path = self._new_file(file_stem(belief.epoch, participant, self._tag))
        bag.path = bag.path.replace(path)

    def _new_file(self, stem: str) -> Path:
        """A recorder that has restarted goes on in `STEM.2.mcap`."""
        make_folder(self._folder)
        names = (f"{stem}{f'.{part}' if part > 1 else ''}{SUFFIX}" for part in count(1))
        path = next(self._folder / name for name in names if not (self._folder / name).exists())
        path.touch(0o600)
        return path

    def _end(self) -> None:
        if self._bag:
            with self._writing():
                self._bag.close()
        self._bag, self._belief, self._is_deleted = None, None, False

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._bag and isinstance(error, FileNotFoundError):
                _log.warning("The bag was deleted or moved. The next conversation gets a new one.")
                self._bag, self._is_deleted = None, bool(self._belief)
            elif not self._trouble:
                self._trouble = f"cannot write a bag in {self._folder}: {error.strerror}"
                _log.warning("%s; the conversation goes on", self._trouble)


def _is_over(belief: Belief) -> bool:
    """Whether the next words start a new conversation, as they do outside a participant's run."""
    from belief_state.model import FINISHED, likeliest
    from belief_state.tracking import codes_of

    return bool(likeliest(belief, FINISHED)) and not (belief.performing.id or any(codes_of(belief)))
