"""Text to samples, with pyttsx3.

pyttsx3 has one engine a process, cannot be interrupted and mixes up queued work. So it is used
from one thread, only to write one file at a time, and never to play.
"""

import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path
from typing import Any

import soundfile

from dialogue_events.errors import InputError
from speech_io.audio import Samples
from speech_io.playback import WORDS_A_MINUTE, SynthesisedVoice, SynthesisError

_PATIENCE = 10.0


class Pyttsx3Voice(SynthesisedVoice):
    """The system's own synthesiser, which on Linux is eSpeak."""

    def synthesise(self, sentence: str) -> tuple[Samples, int]:
        engine, finished = _engine(), threading.Event()
        engine.setProperty("voice", _voice(self.manner.language))
        engine.setProperty("rate", round(WORDS_A_MINUTE * self.manner.rate))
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
        return samples[:, 0], made_at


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
