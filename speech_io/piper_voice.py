"""A neural voice, with Piper. That is under the GPL, so only `voice:=piper` imports it."""

import json
import logging
import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

import numpy as np

from dialogue_events.errors import InputError, hint
from dialogue_events.languages import base_of
from speech_io.audio import RATE, Samples, silence
from speech_io.playback import SynthesisedVoice, sentences, written_sentences
from speech_io.voice import Manner

DEFAULT_MODEL: Final = "en_US-ljspeech-medium"

_REPOSITORY = "rhasspy/piper-voices"
_TRIED = (DEFAULT_MODEL, "en_US-john-medium", "en_GB-cori-high")
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_CLAUSE_END = re.compile(r"(?<=[^\W\d][,:;]) (?=(?:\S+ ){3})")
_REMEMBERED = 64  # sentences
# Each sound lasts a whole number of frames, so this share of a sentence does not stretch.
_RIGID = 0.24

_log = logging.getLogger(__name__)


class PiperVoice(SynthesisedVoice):
    """Speaks with `manner.model`: a voice's name on the Hugging Face hub, or an `.onnx` file."""

    def __init__(self, manner: Manner | None = None, speaker: str = "") -> None:
        super().__init__(manner, speaker)
        if find_spec("piper") is None:
            raise InputError(
                "voice:=piper needs Piper, which is under the GPL and so is not installed unasked; "
                'run scripts/setup --piper, or pip install ".[piper]"'
            )
        language = base_of(self.manner.language)
        if not self.manner.model and language != "en":
            raise InputError(
                f"Piper's default voice speaks English; for '{self.manner.language}', name one "
                f"from {_REPOSITORY} on the Hugging Face hub with voice_model:=NAME"
            )
        model = find_model(self.manner.model or DEFAULT_MODEL)
        self._piper = _load(model)
        if (spoken := base_of(self._piper.config.espeak_voice)) != language:
            _log.warning(
                "%s speaks '%s', and the dialogue is in '%s'.", model.stem, spoken, language
            )
        self._made = lru_cache(_REMEMBERED)(self._make)

    def synthesise(self, sentence: str) -> tuple[Samples, int]:
        return self._made(sentence, self.manner.rate), self._piper.config.sample_rate

    def prepare(self, text: str) -> None:
        """Make the first piece, which `say` then finds among those that are kept."""
        if pieces := self._pieces(text):
            said = sentences(pieces[0], self.manner.pronunciations, self.manner.language)
            self.render(" ".join(said), RATE).result()

    def _pieces(self, text: str) -> list[str]:
        """A piece is heard only once all of it is made, so the first is just a clause."""
        pieces = written_sentences(text)
        return [*_CLAUSE_END.split(pieces[0], 1), *pieces[1:]] if pieces else []

    def _make(self, sentence: str, rate: float) -> Samples:
        from piper import SynthesisConfig

        stretch = self._piper.config.length_scale * (1 / rate - _RIGID) / (1 - _RIGID)
        chunks = self._piper.synthesize(sentence, SynthesisConfig(length_scale=stretch))
        return np.concatenate([silence(0), *(chunk.audio_float_array for chunk in chunks)])


def find_model(name: str) -> Path:
    """A voice's `.onnx` file, with its `.onnx.json` beside it. One of the hub is fetched once."""
    if (file := Path(name.removesuffix(".json"))).suffix == ".onnx":
        for each in (file, Path(f"{file}.json")):
            if not each.is_file():
                raise InputError(f"{each}: there is no such file, and a Piper voice needs it")
        return file
    if not (parts := _NAME.fullmatch(name)):
        mend = hint(name, _TRIED)
        raise InputError(f"the voice '{name}' is neither a Piper voice nor an .onnx file{mend}")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    locale, language, person, quality = parts.groups()
    model = f"{language}/{locale}/{person}/{quality}/{name}.onnx"
    files = (f"{model}.json", model)
    kept = [try_to_load_from_cache(_REPOSITORY, each) for each in files]
    if all(isinstance(each, str) for each in kept):
        return Path(str(kept[-1]))
    _log.info("Fetching the voice %s.", name)
    try:
        return [Path(hf_hub_download(_REPOSITORY, each)) for each in files][-1]
    except Exception as error:  # the hub lets its HTTP library's errors through
        raise InputError(
            f"cannot fetch the voice '{name}' from the Hugging Face hub; "
            "check its name and the network, or give a voice's .onnx file"
        ) from error


def _load(model: Path) -> Any:
    import onnxruntime
    import piper

    options = onnxruntime.SessionOptions()
    # Idle threads would otherwise spin, and take the cores that the recogniser needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Optimising more than doubles the time to load, and saves a twentieth of a sentence's.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{model}.json: these are not the settings of a Piper voice") from error
    try:
        session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors have no other base
        raise InputError(f"{model}: this is not a whole ONNX model") from error
    return piper.PiperVoice(session=session, config=config)
