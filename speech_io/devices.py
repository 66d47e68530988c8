"""Microphones and speakers, found by name."""

from dataclasses import dataclass
from typing import Literal

from dialogue_events.errors import InputError, hint


class NoDeviceError(Exception):
    """The machine has no device of the kind wanted. The text says why."""


@dataclass(frozen=True)
class Device:
    """A microphone or speaker, as PortAudio lists it."""

    index: int
    name: str
    rate: int
    channels: int = 1


def find_device(kind: Literal["microphone", "speaker"], name: str = "") -> Device:
    """The device whose name is or contains `name`, in any letter case; else the default one."""
    try:
        import sounddevice
    except OSError:
        raise NoDeviceError("the PortAudio library (libportaudio2) is not installed") from None
    except Exception as error:  # sounddevice's own class is out of reach when its import fails
        raise NoDeviceError(f"the sound system does not start ({error})") from None
    direction = "input" if kind == "microphone" else "output"
    devices = [
        Device(each["index"], each["name"], round(each["default_samplerate"]), channels)
        for each in sounddevice.query_devices()
        if (channels := each[f"max_{direction}_channels"])
    ]
    if wanted := name.strip().lower():
        return _named(kind, wanted, devices)
    if not devices:
        raise NoDeviceError(f"no {kind} was found")
    default = sounddevice.default.device[direction]
    return next((device for device in devices if device.index == default), devices[0])


def _named(kind: str, wanted: str, devices: list[Device]) -> Device:
    exact = [device for device in devices if device.name.lower() == wanted]
    matches = exact[:1] or [device for device in devices if wanted in device.name.lower()]
    if not matches:
        raise InputError(f"no {kind} is called '{wanted}'{hint(wanted, (d.name for d in devices))}")
    if len(matches) > 1:
        names = "; ".join(device.name for device in matches)
        raise InputError(f"'{wanted}' fits more than one {kind}: {names}")
    return matches[0]
