"""The asr node's two ways of hearing: live sound, and a file that waits for its turn."""

import logging
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import soxr

from dialogue_events.events import (
    Audio,
    Event,
    Expectation,
    Finished,
    Floor,
    Listening,
    NBest,
    Played,
    RobotSpeaking,
    Said,
    Session,
    UserSpeaking,
)
from dialogue_events.settings import BargeIn
from speech_io.activity import BACKGROUND_SECONDS
from speech_io.audio import RATE, from_pcm, silence
from speech_io.bystanders import Bystanders
from speech_io.echo import without_echo
from speech_io.inbox import Dropout, HearingQueue
from speech_io.interruption import Interruptions
from speech_io.listener import Listener
from speech_io.recogniser import Recogniser
from speech_io.spotting import Spotter
from speech_io.turn_end import TurnJudge

_log = logging.getLogger(__name__)

_MARGIN = 0.25  # seconds of silence around a file, which may be trimmed close to its words


class LiveHearing:
    """Listens to `Audio`. What it hears of that while the robot speaks depends on `barge_in`.

    `behind` says whether more sound is already waiting.
    """

    def __init__(
        self,
        recogniser: Recogniser,
        turns: TurnJudge,
        barge_in: BargeIn,
        behind: Callable[[], bool],
        keep_sound: bool = False,
    ) -> None:
        self._listener = Listener(recogniser, behind, keep_sound, live=True, turns=turns)
        spotter = Spotter(recogniser, turns, keep_sound) if barge_in == "words" else None
        self._interruptions = Interruptions(self._listener, turns, barge_in, spotter)
        self._bystanders = Bystanders(self._listener, turns)
        self._rate, self._resampler = RATE, soxr.ResampleStream(RATE, RATE, 1)

    def handle(self, event: Event) -> Iterator[Event]:
        """Take sound, or news of the robot or the dialogue."""
        if isinstance(event, RobotSpeaking | Session):
            self._bystanders.note(event)
        if isinstance(event, Expectation):
            self._listener.expectation = event
        elif isinstance(event, Dropout):
            yield from self._interruptions.flush()
        elif isinstance(event, Played | Said | RobotSpeaking | Listening):
            yield from self._interruptions.note(event)
        elif isinstance(event, Audio):
            if event.rate != self._rate:
                self._rate = event.rate
                self._resampler = soxr.ResampleStream(event.rate, RATE, 1, quality="MQ")
            sound = self._resampler.resample_chunk(from_pcm(event.samples))
            yield from self._bystanders.without(self._interruptions.feed(sound), len(sound) / RATE)


def hear_all(listener: Listener, path: Path, played: Path | None = None) -> Iterator[Event]:
    """Listen to a file as fast as it can be decoded, without the echo of what was `played`."""
    from speech_io.audio_file import read_audio  # FFmpeg, for which a live run has no use

    blocks, opening = read_audio(path), silence(_MARGIN)
    if played:
        blocks = without_echo(blocks, read_audio(played))
    while len(opening) < BACKGROUND_SECONDS * RATE and (block := next(blocks, None)) is not None:
        opening = np.concatenate([opening, block])
    listener.survey(opening)
    for block in chain([opening], blocks, [silence(_MARGIN)]):
        yield from listener.feed(block)
    yield from listener.flush()


def hear_patiently(
    recogniser: Recogniser, inbox: HearingQueue, path: Path, keep_sound: bool, turns: TurnJudge
) -> Iterator[Event]:
    """Play each utterance when the last is dealt with and the floor is the user's; then finish."""
    listener = Listener(recogniser, keep_sound=keep_sound, turns=turns)
    floor, speaking, muted, last = Floor(holder=""), False, False, None

    def is_turn() -> bool:
        return not (speaking or muted) and floor.holder == "user" and last in (None, floor.heard)

    def wait_for_turn() -> bool:
        nonlocal floor, speaking, muted
        events = iter(inbox)
        while len(inbox) or not is_turn():
            event = next(events, None)
            if event is None:
                break
            if isinstance(event, Expectation):
                listener.expectation = event
            elif isinstance(event, RobotSpeaking):
                speaking = event.active
            elif isinstance(event, Listening):
                muted = event.mode == "muted"
            elif isinstance(event, Floor):
                floor = event
        return not inbox.closed

    for event in hear_all(listener, path):
        if event == UserSpeaking(True) and not wait_for_turn():
            return
        if isinstance(event, NBest):
            last = event.id
        yield event
    if last is None:
        _log.warning("%s: no speech was found.", path)
    if wait_for_turn():
        yield Finished()
