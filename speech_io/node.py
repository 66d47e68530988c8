"""The `asr` node: sound in, N-best lists out."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from dialogue_events.component import Component
from dialogue_events.drafts import DraftReply
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Audio,
    Belief,
    Decoding,
    Detail,
    Drafted,
    Event,
    Expectation,
    Finished,
    Floor,
    Health,
    Listening,
    NBest,
    Overlap,
    PartialText,
    Played,
    RobotSpeaking,
    Said,
    Session,
    Tick,
    UserSpeaking,
    Utterance,
)
from dialogue_events.settings import BargeIn, Settings
from speech_io.audio import RATES
from speech_io.choosing import RecogniserChoice
from speech_io.devices import Device, NoDeviceError
from speech_io.inbox import Dropout, HearingQueue
from speech_io.microphone import Microphone
from speech_io.source import check_input, find_source
from speech_io.turn_end import Meaning, TurnJudge

__all__ = ["Asr", "build", "check_input"]

_log = logging.getLogger(__name__)

_DROPOUT = 2.0  # seconds without sound that end an utterance
_LONGEST_SPEECH = 120.0  # after this, the end of the robot's speech is taken to have been missed
_LONGEST_BACKLOG = 2000  # blocks of sound, about a minute
_CLOSING = 1.5


def build(settings: Settings) -> Component:
    """The node with no domain behind it, which hears English."""
    return Asr(settings)


class Asr(Component):
    """Hears on a thread of its own, so that `handle` never waits for the recogniser.

    `microphone` is a part of a device's name. `barge_in` is the argument of that name.
    """

    listens = (
        Tick, RobotSpeaking, Expectation, Floor, Audio, Listening, Belief, Played, Said, Session,
    )  # fmt: skip
    sends = (NBest, UserSpeaking, Decoding, PartialText, Utterance, Overlap, Finished, Drafted)
    tick_seconds = 0.1

    def __init__(
        self,
        settings: Settings,
        *,
        language: str = "en",
        microphone: str = "",
        barge_in: BargeIn = False,
        meaning: Meaning | None = None,
    ) -> None:
        self._turns = TurnJudge(language, meaning, settings.reply_after)
        self._choice = RecogniserChoice(settings.asr, settings.asr_model, language)
        self._barge_in = barge_in
        self._keep_sound = settings.record == "audio" or settings.bag in ("audio", "all")
        self._health = Health(level="starting", message="loading the speech model")
        self._source: Device | Path | str = "none"
        try:
            self._source = find_source(settings, microphone)
        except NoDeviceError as error:
            self._go_without(error)
        else:
            if self._source == "none":
                self._health = Health(message="speech input is off")
        # A model that the user named may be wrong, and that is best said before the node is up.
        named = settings.asr_model and self._source != "none"
        self._recogniser = self._choice.load(self._report) if named else None
        self._inbox = HearingQueue()
        self._thread: threading.Thread | None = None
        self._sending = threading.Lock()
        self._listening = False
        self._now = self._since = 0.0
        self._last_sound: float | None = None
        self._speaking_since: float | None = None
        self._fault = ""

    def open(self, send: Callable[[Event], None]) -> None:
        if self._source != "none":
            self._thread = threading.Thread(target=self._run, args=(send,), name="asr", daemon=True)
            self._thread.start()

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Tick):
            self._since = event.since
            self._tick(event.now)
        elif isinstance(event, Belief):
            self._turns.note(event)
        elif isinstance(event, Audio):
            if self._source == "robot":
                self._take(event)
        elif isinstance(event, Played):
            is_live = self._listening and not isinstance(self._source, Path)
            if is_live and len(self._inbox) <= _LONGEST_BACKLOG:
                self._inbox.put(event)
        elif self._thread is None or self._thread.is_alive():
            if isinstance(event, RobotSpeaking):
                self._speaking_since = self._now if event.active else None
            if self._source != "none":
                self._inbox.put(event)
        return ()

    def close(self) -> None:
        with self._sending:
            self._inbox.close()
        if self._thread is not None:
            self._thread.join(_CLOSING)

    def health(self) -> Health:
        if self._fault and self._health.level == "ok":
            return Health(level="warning", message=self._fault, details=self._health.details)
        return self._health

    def _tick(self, now: float) -> None:
        self._now = now
        if self._last_sound is not None and now - self._last_sound > _DROPOUT:
            self._last_sound = None
            self._inbox.put(Dropout())
            if isinstance(self._source, Device):
                self._report("the microphone has stopped sending sound, and is opened again")
        if self._speaking_since is not None and now - self._speaking_since > _LONGEST_SPEECH:
            self.handle(RobotSpeaking(False))

    def _take(self, audio: Audio) -> None:
        if audio.rate not in RATES:
            self._report(f"audio at {audio.rate} Hz is ignored; send 4 to 384 kHz")
        elif len(self._inbox) > _LONGEST_BACKLOG:
            self._report("sound is dropped, as the recogniser cannot keep up; try a smaller model")
        elif self._listening:
            self._last_sound, self._fault = self._now, ""
            self._inbox.put(audio)

    def _report(self, fault: str) -> None:
        if fault != self._fault:
            _log.warning("Speech input: %s.", fault)
        self._fault = fault

    def _go_without(self, why: Exception) -> None:
        _log.warning("Speech input is off: %s. Typing works.", why)
        self._health = Health(message=f"speech input is off: {why}")

    def _run(self, send: Callable[[Event], None]) -> None:
        try:
            for event in self._dated(self._hear()):
                with self._sending:
                    if not self._inbox.closed:
                        send(event)
        except NoDeviceError as error:
            self._go_without(error)
        except Exception as error:
            _log.error("Speech input failed: %s", error, exc_info=not isinstance(error, InputError))
            self._health = Health(level="error", message=str(error))
            with self._sending:
                if not self._inbox.closed:
                    send(UserSpeaking(False))
                    if isinstance(self._source, Path):
                        send(Finished())
        finally:
            self._listening, self._last_sound = False, None

    def _dated(self, events: Iterator[Event]) -> Iterator[Event]:
        """A live utterance counts from its last word, so a Stop during decoding cancels it."""
        from speech_io.listener import Tentative

        ended = 0.0
        for event in events:
            if event == Decoding(True):
                ended = self._since
            if not isinstance(event, Tentative):
                yield replace(event, asked=ended) if isinstance(event, NBest) else event
            elif belief := self._turns.belief_after(replace(event.nbest, asked=ended)):
                yield DraftReply(event.nbest.id, belief).written()

    def _hear(self) -> Iterator[Event]:
        from speech_io.hearing import LiveHearing, hear_patiently

        recogniser = self._recogniser or self._choice.load(self._report)
        source, inbox, turns = self._source, self._inbox, self._turns
        turns.prepare()
        microphone = Microphone(source, self._take) if isinstance(source, Device) else None
        self._listening = True
        name = source if isinstance(source, str) else source.name
        details = (Detail("recogniser", recogniser.name), Detail("input", name))
        self._health = Health(message="listening", details=details)
        try:
            if isinstance(source, Path):
                yield from hear_patiently(recogniser, inbox, source, self._keep_sound, turns)
            else:
                hearing = LiveHearing(
                    recogniser, turns, self._barge_in, lambda: len(inbox) > 0, self._keep_sound
                )
                for event in inbox:
                    yield from hearing.handle(event)
        finally:
            if microphone is not None:
                microphone.close()
