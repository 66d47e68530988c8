"""The argument `input`, and what can be checked about it before any node starts."""

import os
from pathlib import Path

from dialogue_events.errors import InputError, hint
from dialogue_events.settings import Settings
from speech_io.choosing import RecogniserChoice
from speech_io.devices import Device, NoDeviceError, find_device

_NAMES = ("auto", "mic", "robot", "none")


def check_input(settings: Settings) -> None:
    """Raise `InputError` for a bad `input`, `asr` or `asr_model`, with no device or download."""
    RecogniserChoice(settings.asr, settings.asr_model)
    _name_or_file(settings.input)


def find_source(settings: Settings, microphone: str = "") -> Device | Path | str:
    """A microphone, an audio file, `robot` or `none`. Raises `NoDeviceError` for want of one."""
    source = _name_or_file(settings.input)
    if source not in ("auto", "mic"):
        return source
    try:
        return find_device("microphone", microphone)
    except NoDeviceError:
        if source == "auto" and settings.robot != "sim":
            return "robot"
        raise


def _name_or_file(value: str) -> Path | str:
    if (name := value.strip().lower()) in _NAMES:
        return name
    path = Path(os.path.expanduser(value))  # noqa: PTH111
    if not value or not (path.suffix or os.path.exists(path)):  # noqa: PTH110
        mend = ("microphone".startswith(name) and name and "mic") or name
        raise InputError(f"the input '{value}' is not an audio file{hint(mend, _NAMES)}")
    from speech_io.audio_file import check_audio

    check_audio(path)
    return path
