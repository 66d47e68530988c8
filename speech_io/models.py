"""Finding, fetching and loading the shipped recognisers' models."""

import hashlib
import logging
import os
import re
from dataclasses import dataclass
from pathlib import Path

from dialogue_events.errors import InputError, hint
from dialogue_events.languages import base_of
from dialogue_events.paths import cache_dir
from speech_io.download import DownloadError, building, unpack
from speech_io.recogniser import Recogniser

_log = logging.getLogger(__name__)

_VOSK_SITE = "https://alphacephei.com/vosk/models"
_VOSK_MODELS = {
    "de": "vosk-model-small-de-0.15",
    "en": "vosk-model-small-en-us-0.15",
    "es": "vosk-model-small-es-0.42",
    "fr": "vosk-model-small-fr-0.22",
    "it": "vosk-model-small-it-0.22",
    "ko": "vosk-model-small-ko-0.22",
    "nl": "vosk-model-small-nl-0.22",
}
_WHISPER_SIZES = [
    size + variety for size in ("tiny", "base", "small", "medium") for variety in ("", ".en")
]
_CHECKPOINT = ("config.json", "generation_config.json", "model.safetensors", "tokenizer.json")
_CONVERSION = 1  # the version of the converted form, which is part of its folder's name


@dataclass(frozen=True)
class SpeechModel:
    """A model that is on this machine."""

    engine: str
    folder: Path
    language: str

    def load(self) -> Recogniser:
        """A recogniser that hears with it."""
        if self.engine == "vosk":
            from speech_io.vosk_recogniser import VoskRecogniser

            return VoskRecogniser(self.folder, self.language)
        from speech_io.whisper_recogniser import WhisperRecogniser

        return WhisperRecogniser(self.folder, self.language)


@dataclass(frozen=True)
class ModelChoice:
    """A model of `vosk` or `whisper`, and a language. Making one checks them, offline.

    `auto` is the one whose model is named, or else Whisper for English and Vosk for the rest.
    """

    asr: str = "auto"
    name: str = ""
    language: str = "en"

    def __post_init__(self) -> None:
        if folder := self._folder:
            (_check_vosk if self.engine == "vosk" else _check_whisper)(folder)
        elif self.name and not self._is_a_name:
            names = _VOSK_MODELS.values() if self.engine == "vosk" else _WHISPER_SIZES
            raise InputError(
                f"the model '{self.name}' is neither a folder nor the name of a "
                f"{self.engine.title()} model{hint(self.name, names)}"
            )

    def fetch(self) -> SpeechModel:
        """Download and convert whatever is missing. Whisper stands in for a default Vosk model."""
        language = base_of(self.language)
        if self.engine == "vosk":
            try:
                folder = self._folder or _fetch_vosk(self.name or _VOSK_MODELS.get(language))
                return SpeechModel("vosk", folder, language)
            except (DownloadError, OSError) as error:
                if self.name:
                    raise InputError(f"cannot fetch the model '{self.name}': {error}") from error
                _log.warning("Vosk's model could not be fetched (%s), so Whisper is used.", error)
        try:
            folder = _fetch_whisper(self._folder or self.name or "base")
        except InputError as error:  # a machine that has been offline since Vosk was the default
            folder = cache_dir() / _VOSK_MODELS["en"]
            if (self._asked, self.name, language) != ("auto", "", "en") or not folder.is_dir():
                raise
            _log.warning("Whisper's model is missing (%s), so Vosk is used.", error)
            return SpeechModel("vosk", folder, language)
        return SpeechModel("whisper", folder, language)

    @property
    def _asked(self) -> str:
        return self.asr.strip().lower()

    @property
    def engine(self) -> str:
        """The one that is wanted. The other may stand in for it."""
        if self._asked != "auto":
            return self._asked
        if folder := self._folder:
            is_whisper = any((folder / name).exists() for name in _CHECKPOINT)
            return "whisper" if is_whisper and not _is_vosk(folder) else "vosk"
        if self.name:
            return "vosk" if "vosk" in self.name.lower() else "whisper"
        return "vosk" if base_of(self.language) in _VOSK_MODELS.keys() - {"en"} else "whisper"

    @property
    def _folder(self) -> Path | None:
        path = Path(os.path.expanduser(self.name))  # noqa: PTH111
        return path if self.name and os.path.isdir(path) else None  # noqa: PTH112

    @property
    def _is_a_name(self) -> bool:
        if self.engine == "vosk":
            return bool(re.fullmatch(r"vosk-model-[\w.-]+(?<!\.zip)", self.name))
        return self.name.lower() in _WHISPER_SIZES or bool(
            re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", self.name)
        )


@dataclass(frozen=True)
class _Factory:
    """Stands in for a recogniser's class, whose library is imported only to load a model."""

    engine: str

    def __call__(self, model: str, language: str) -> Recogniser:
        return ModelChoice(self.engine, model, language).fetch().load()

    def check(self, model: str, language: str) -> None:
        ModelChoice(self.engine, model, language)

    def prepare(self, model: str, language: str) -> None:
        ModelChoice(self.engine, model, language).fetch()


AUTO, VOSK, WHISPER = map(_Factory, ("auto", "vosk", "whisper"))


def _is_vosk(folder: Path) -> bool:
    return (folder / "am/final.mdl").is_file() or (folder / "final.mdl").is_file()


def _check_vosk(folder: Path) -> None:
    if not _is_vosk(folder):
        inner = next((found.parents[1] for found in folder.glob("*/am/final.mdl")), None)
        mend = f"; did you mean '{inner}'?" if inner else ""
        if (folder / "tokenizer.json").exists():
            mend = "; it looks like a model for the recogniser 'whisper'"
        raise InputError(f"{folder}: this is not a Vosk model, as am/final.mdl is missing{mend}")


def _check_whisper(folder: Path) -> None:
    if missing := [name for name in _CHECKPOINT if not (folder / name).is_file()]:
        mend = "; it is a model for the recogniser 'vosk'" if _is_vosk(folder) else ""
        raise InputError(
            f"{folder}: this is not a Whisper checkpoint, as {missing[0]} is missing{mend}"
        )


def _fetch_vosk(name: str | None) -> Path:
    if name is None:
        raise DownloadError("none is known for this language")
    target = cache_dir() / name
    if not target.is_dir():
        _log.info("Fetching the speech model %s.", name)
        site = os.environ.get("NAO_DIALOGUE_VOSK_URL", _VOSK_SITE).rstrip("/")
        with building(target) as folder:
            unpack(f"{site}/{name}.zip", folder)
            if not _is_vosk(folder):
                raise DownloadError("the archive holds no model")
    return target


def _fetch_whisper(source: Path | str) -> Path:
    if isinstance(source, Path):
        stamp = f"{source.resolve()} {(source / 'model.safetensors').stat().st_mtime_ns}"
        label = f"local--{hashlib.sha256(os.fsencode(stamp)).hexdigest()[:16]}"
    else:
        source = source if "/" in source else f"openai/whisper-{source.lower()}"
        label = source.replace("/", "--")
    target = cache_dir() / f"{label}.v{_CONVERSION}"
    if not target.is_dir():
        from safetensors import SafetensorError

        from speech_io.whisper_conversion import convert

        _log.info("Preparing the speech model %s.", source)
        checkpoint = source if isinstance(source, Path) else _from_hub(source)
        try:
            with building(target) as folder:
                convert(checkpoint, folder)
        except (KeyError, TypeError, ValueError, SafetensorError) as error:
            raise InputError(f"{source}: this is not a whole Whisper checkpoint") from error
        except OSError as error:
            raise InputError(f"cannot store the model in {target}: {error.strerror}") from error
    return target


def _from_hub(repository: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(repository, name) for name in _CHECKPOINT]
    except Exception as error:  # the hub lets its HTTP library's errors through
        raise InputError(
            f"cannot fetch the model '{repository}' from the Hugging Face hub; "
            "check its name and the network, or give a model's folder"
        ) from error
    return Path(paths[0]).parent
