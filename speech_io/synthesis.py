"""Text to samples, with pyttsx3.

pyttsx3 has one engine a process, cannot be interrupted and mixes up queued work. So it is used
from one thread, only to write one file at a time, and never to play.
"""

import re
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from dialogue_events.errors import InputError
from speech_io.audio import Samples, silence
from speech_io.respelling import respelt

WORDS_A_MINUTE = 165
_LONGEST_PIECE = 300
_PATIENCE = 10.0
_AUDIBLE = 0.002
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMS][rst]\.)(?<!Mrs\.) (?![a-z=+])")
# eSpeak takes commands after control characters, macOS between [[ and ]], and Windows in tags.
_MARKUP = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff\[\]]|<(?=\S)")

_thread = ThreadPoolExecutor(1, "synthesis")


class SynthesisError(Exception):
    """No speech can be made on this machine. The text says why."""


@dataclass(frozen=True)
class Style:
    language: str = "en"
    rate: float = 1.0
    volume: float = 1.0


def sentences(text: str, pronunciations: Mapping[str, str], language: str = "en") -> list[str]:
    """The pieces to say in turn: respelt, free of markup, and each short enough to start soon."""
    return written_sentences(_MARKUP.sub(" ", respelt(text, pronunciations, language)))


def written_sentences(text: str) -> list[str]:
    """The same pieces, as they are written."""
    return [
        piece.strip()
        for sentence in _SENTENCE_END.split(" ".join(text.split()))
        for piece in re.findall(rf".{{1,{_LONGEST_PIECE}}}(?: |$)|.{{{_LONGEST_PIECE}}}", sentence)
    ]


def synthesise(sentence: str, style: Style, rate: int) -> "Future[Samples]":
    """Start making one of `sentences`, at `rate` samples a second, with no silence around it."""
    return _thread.submit(_synthesise, sentence, style, rate)


@cache
def _engine() -> Any:
    import pyttsx3

    try:
        engine = pyttsx3.init()
    except (ImportError, OSError, RuntimeError, ValueError) as error:
        raise SynthesisError("the speech synthesiser (espeak-ng) is not installed") from error
    # The engine lasts as long as the process, and its finaliser fails while Python shuts down.
    type(engine.proxy).__del__ = lambda _: None
    if driver := sys.modules.get("pyttsx3.drivers.espeak"):
        vars(driver)["print"] = lambda *_: None  # it announces every file on stdout
        driver.EspeakDriver.stop = lambda _: None  # runAndWait calls it and cancels its own work
    return engine


@cache
def _voice(language: str) -> str:
    """The id of the best voice for a code such as `de` or `en-US`."""
    wanted = language.lower().replace("_", "-")
    voices: dict[str, str] = {}
    for voice in _engine().getProperty("voices"):
        for code in voice.languages:
            voices.setdefault(str(code).lower().replace("_", "-"), voice.id)
    base = wanted.partition("-")[0]
    regional = (code for code in voices if code.startswith(f"{base}-"))
    for code in (wanted, base, "en-us" if base == "en" else f"{base}-{base}", *regional):
        if code in voices:
            return voices[code]
    raise InputError(f"no voice speaks the language '{language}'; use a code such as en, de or fr")


def _synthesise(sentence: str, style: Style, rate: int) -> Samples:
    engine, finished = _engine(), threading.Event()
    engine.setProperty("voice", _voice(style.language))
    engine.setProperty("rate", round(WORDS_A_MINUTE * style.rate))
    token = engine.connect("finished-utterance", lambda **_: finished.set())
    try:
        with tempfile.TemporaryDirectory(prefix="nao_dialogue") as folder:
            path = Path(folder, "sentence.wav")
            engine.save_to_file(sentence, str(path))
            engine.runAndWait()
            if not finished.wait(_PATIENCE):
                raise SynthesisError("the speech synthesiser does not answer")
            time.sleep(0.001)  # the driver resets itself after it reports
            samples, made_at = soundfile.read(path, dtype="float32", always_2d=True)
    except (OSError, soundfile.SoundFileError) as error:
        raise SynthesisError(f"the speech synthesiser wrote no sound ({error})") from error
    finally:
        engine.disconnect(token)
    audible = np.flatnonzero(np.abs(samples[:, 0]) > _AUDIBLE)
    if not audible.size:
        return silence(0)
    sound: Samples = soxr.resample(samples[audible[0] : audible[-1] + 1, 0], made_at, rate)
    return sound * np.float32(style.volume)
