"""What passes between the dialogue and ROS4HRI, in plain events. It runs in the node `asr`."""

import logging
import math
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from belief_state.model import hypotheses_of
from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Event,
    Health,
    Hypothesis,
    Listening,
    NBest,
    PartialText,
    Tick,
    UserSpeaking,
)
from dialogue_manager.ros4hri.intents import TYPED, UserIntent, intent_of
from speech_io.node import Asr

ANONYMOUS: Final = "anonymous_speaker"
"""The voice under which a recogniser that cannot tell speakers apart publishes."""

_RELAYED = "ros4hri-"  # how the id of an utterance from another's recogniser starts
_ABANDONED_SECONDS = 3.0  # after incremental text that no final text follows
_TWICE_SECONDS = 2.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class TheirSpeech(Event):
    """A `LiveSpeech` message of another's recogniser."""

    voice: str
    incremental: str = ""
    final: str = ""
    confidence: float = 0.0


@dataclass(frozen=True, slots=True)
class OurSpeech(Event):
    """A `LiveSpeech` message to publish. With no text, it only says that our recogniser listens."""

    incremental: str = ""
    final: str = ""
    confidence: float = 0.0
    language: str = ""


def as_nbest(speech: TheirSpeech, asked: float) -> NBest:
    """Many recognisers leave the confidence at 0. Their words are believed, like typed ones."""
    probability = min(speech.confidence, 1.0) if speech.confidence > 0 else 1.0
    speaker = "" if speech.voice == ANONYMOUS else speech.voice
    heard = (Hypothesis(speech.final.strip(), probability),)
    return NBest(heard, f"{_RELAYED}{uuid.uuid4().hex}", asked, speaker)


class Ros4hri(Component):
    """Our recogniser, with ROS4HRI's beside it. Neither side gets its own words back.

    They share a node, since ours has the belief anyway and a process would cost a tenth of a run.
    """

    listens = (*Asr.listens, PartialText, NBest)
    sends = (*Asr.sends, OurSpeech, UserIntent)
    tick_seconds = Asr.tick_seconds

    def __init__(self, ours: Component, language: str = "") -> None:
        self._ours, self._language = ours, language
        self._started: float | None = None
        self._now = self._since = 0.0
        self._speaking: dict[str, float] = {}  # when each voice last had incremental text
        self._published: deque[str] = deque(maxlen=256)  # the manager may send a list again
        self._revision = (0, 0)
        self._last_heard = {True: -math.inf, False: -math.inf}  # by whether it was ours
        self._is_muted = self._is_announced = self._has_warned = False
        self._was_spoken = True

    def open(self, send: Callable[[Event], None]) -> None:
        self._ours.open(send)

    def close(self) -> None:
        self._ours.close()

    def health(self) -> Health:
        return self._ours.health()

    def handle(self, event: Event) -> Iterator[Event]:
        if type(event) in self._ours.listens:
            yield from self._ours.handle(event)
        was_speaking = bool(self._speaking)
        match event:
            case Tick():
                self._now, self._since = event.now, event.since
                self._started = event.now if self._started is None else self._started
                recent = event.now - _ABANDONED_SECONDS
                self._speaking = {v: then for v, then in self._speaking.items() if then > recent}
                yield from () if self._is_announced else self._announce()
            case Listening():
                self._is_muted = event.mode == "muted"
                self._speaking = {} if self._is_muted else self._speaking
            case TheirSpeech() if not self._is_muted:
                yield from self._take(event)
            case PartialText() if event.text:
                yield OurSpeech(event.text, language=self._language)
            case NBest() if not event.id.startswith((TYPED, _RELAYED)):
                yield from self._publish(event)
            case Belief():
                yield from self._understood(event)
        if bool(self._speaking) != was_speaking:
            yield UserSpeaking(not was_speaking)

    def _announce(self) -> Iterator[Event]:
        if any(each.key == "recogniser" for each in self.health().details):
            self._is_announced = True
            yield OurSpeech()

    def _take(self, speech: TheirSpeech) -> Iterator[Event]:
        if speech.final.strip():
            self._speaking.pop(speech.voice, None)
            nbest = as_nbest(speech, self._since)
            try:
                hypotheses_of(nbest)
            except InputError as error:
                _log.warning("An utterance from ROS4HRI is dropped: %s.", error)
            else:
                self._note(is_ours=False)
                yield nbest
        elif speech.incremental.strip():
            self._speaking[speech.voice] = self._now

    def _publish(self, nbest: NBest) -> Iterator[Event]:
        if nbest.id and nbest.id in self._published:
            return
        self._published.append(nbest.id)
        try:
            guesses = {str(text): p for text, p in hypotheses_of(nbest).items() if text}
        except InputError:
            return  # the tracker says why
        self._note(is_ours=True)
        text = max(guesses, key=guesses.__getitem__)
        yield OurSpeech(text, text, guesses[text], self._language)

    def _understood(self, belief: Belief) -> Iterator[Event]:
        """A node that starts late gets the last belief, and a restarted tracker sends it again."""
        before, self._revision = self._revision, (belief.epoch, belief.revision)
        if belief.cause.kind == "nbest":
            self._was_spoken = not belief.cause.nbest.id.startswith(TYPED)
        is_old = before == (0, 0) and belief.asked < (self._started or 0.0)
        if before != self._revision and not is_old:
            yield from filter(None, [intent_of(belief, self._was_spoken)])

    def _note(self, is_ours: bool) -> None:
        self._last_heard[is_ours] = self._now
        if self._now - self._last_heard[not is_ours] < _TWICE_SECONDS and not self._has_warned:
            self._has_warned = True
            _log.warning(
                "Our recogniser and one of ROS4HRI both heard something just now. "
                "If they hear the same person, use input:=none, or each sentence counts twice."
            )
