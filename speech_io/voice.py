"""The simulated robot's voice."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from dialogue_events.errors import InputError
from speech_io.audio import RATE, Samples, silence, to_pcm
from speech_io.devices import NoDeviceError, find_device
from speech_io.synthesis import (
    WORDS_A_MINUTE,
    Style,
    SynthesisError,
    sentences,
    synthesise,
    written_sentences,
)

_log = logging.getLogger(__name__)

_SENTENCE_GAP = 0.25
_BLOCK = 0.02
_BUFFER = 0.06


class Voice:
    """Says text through a speaker, or takes about as long where there is none.

    `rate` is a multiple of the normal speed and `volume` runs from 0 to 1. `pronunciations`
    respells whole words, as in `{"NAO": "now"}`. `speaker` is a part of a device's name.
    """

    def __init__(
        self,
        *,
        language: str = "en",
        rate: float = 1.0,
        volume: float = 1.0,
        pronunciations: Mapping[str, str] | None = None,
        speaker: str = "",
    ) -> None:
        if not 0.5 <= rate <= 2:
            raise InputError(f"the rate of speech must be from 0.5 to 2, not {rate}")
        if not 0 <= volume <= 1:
            raise InputError(f"the volume must be from 0 to 1, not {volume}")
        self._style = Style(language, rate, volume)
        self._pronunciations = dict(pronunciations or {})
        self._speaker = speaker
        self._stream: Any = None
        self._rate = RATE
        self._busy = threading.Lock()
        self._closing = threading.Event()

    def open(self) -> None:
        """Take the speaker and warm up the synthesiser, or log why the robot will be silent."""
        self._closing.clear()
        sentences("-1", {}, self._style.language)  # reads the rules for marks
        try:
            device = find_device("speaker", self._speaker)
            synthesise("Ready.", self._style, device.rate).result()
        except (NoDeviceError, SynthesisError) as error:
            self._fall_silent(error)
            return
        import sounddevice

        self._rate = device.rate
        try:
            self._stream = sounddevice.RawOutputStream(
                device.rate, device=device.index, channels=1, dtype="int16", latency=_BUFFER
            )
        except sounddevice.PortAudioError as error:
            self._fall_silent(error)

    def say(
        self,
        text: str,
        on_start: Callable[[], None],
        cancel: threading.Event,
        on_progress: Callable[[str], None] = lambda _: None,
    ) -> bool:
        """Block until `text` is said, and call `on_start` at its first sound.

        Returns False if `cancel` cut it short. Empty text returns at once, without `on_start`.
        `on_progress` is given the words still to come, which is an estimate within a sentence.
        """
        pieces = written_sentences(text)
        with self._busy:
            if cancel.is_set() or not pieces:
                return not cancel.is_set()
            manner = self._pronunciations, self._style.language
            spoken = [" ".join(sentences(piece, *manner)) or "." for piece in pieces]
            try:
                for index, sound in enumerate(self._sounds(spoken)):
                    if not index:
                        on_start()
                    # Sentences and gaps take turns.
                    words = [] if index % 2 else pieces[index // 2].split()
                    for share in self._play(sound):
                        if cancel.is_set() or self._closing.is_set():
                            return False
                        unsaid = words[int(share * len(words)) :] + pieces[index // 2 + 1 :]
                        on_progress(" ".join(unsaid))
                return True
            finally:
                self._halt(at_once=cancel.is_set() or self._closing.is_set())

    def close(self) -> None:
        """Cut any speech short and release the speaker."""
        self._closing.set()
        with self._busy:
            self._release()

    def _sounds(self, pieces: list[str]) -> Iterator[Samples]:
        """Each piece's sound and the gaps between. The next is made while one plays."""
        coming = None
        for index, piece in enumerate(pieces):
            if index:
                yield silence(_SENTENCE_GAP, self._rate)
            try:
                if self._stream is not None:
                    sound = (coming or synthesise(piece, self._style, self._rate)).result()
                    if index + 1 < len(pieces):
                        coming = synthesise(pieces[index + 1], self._style, self._rate)
                    yield sound
                    continue
            except SynthesisError as error:
                self._fall_silent(error)
            words = len(piece) / 5.5
            yield silence(words * 60 / (WORDS_A_MINUTE * self._style.rate), self._rate)

    def _play(self, sound: Samples) -> Iterator[float]:
        """Before each block, the share that has been played."""
        size = round(_BLOCK * self._rate)
        for start in range(0, len(sound), size):
            yield start / len(sound)
            block = sound[start : start + size]
            if not self._write(block):
                self._closing.wait(len(block) / self._rate)

    def _write(self, block: Samples) -> bool:
        if self._stream is None:
            return False
        import sounddevice

        try:
            if self._stream.stopped:
                self._stream.start()
            self._stream.write(to_pcm(block))
        except sounddevice.PortAudioError as error:
            self._fall_silent(error)
        return self._stream is not None

    def _halt(self, at_once: bool) -> None:
        """Stop the stream; unless `at_once`, silence first pushes the last words out of it."""
        if self._stream is not None and not at_once:
            self._write(silence(self._stream.latency + _BLOCK, self._rate))
        if self._stream is not None:
            self._stream.abort()

    def _fall_silent(self, why: Exception) -> None:
        _log.warning("The robot's voice is off: %s. Its words are still shown.", why)
        self._release()

    def _release(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None
