"""The checks of `nao-dialogue doctor`."""

import math
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

import numpy as np

from belief_state import Engine, load_domain
from dialogue_events import plugins
from dialogue_events.errors import InputError
from dialogue_events.events import Audio, Typed
from dialogue_events.link import Link, stay_on_loopback
from dialogue_events.settings import Settings
from nao_bridge.naoqi import senses
from nao_bridge.naoqi.calls import CallError, finish
from nao_bridge.naoqi.connection import Connection, reach, robot_url
from nao_bridge.naoqi.events import POLL_SECONDS, Events
from nao_bridge.naoqi.speech import read_languages
from nao_bridge.naoqi.takeover import objection
from nao_bridge.node import NAOQI, check_robot, robot_name
from speech_io.audio import from_pcm
from speech_io.devices import NoDeviceError, find_device
from speech_io.microphone import Microphone
from speech_io.voice import Manner, Voice

OK: Final = "ok"
WARNING: Final = "warning"
FAILED: Final = "FAILED"
SKIPPED: Final = "skipped"

_LISTEN_SECONDS = 2.0
_ECHO_SECONDS = 5.0
_SILENT, _QUIET, _CLIPPED = -80.0, -40.0, -0.1  # peaks, in decibels of full scale


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's report, with a mend if something is wrong."""

    subject: str
    verdict: str
    text: str
    mend: str = ""


def examine(settings: Settings) -> Iterator[Finding]:
    """Each finding as it is made. One check's failure does not keep the rest from running."""
    try:
        load_domain(settings.domain, settings.language)  # and with it the plug-ins
    except InputError as error:
        yield Finding("domain", FAILED, str(error))
    else:
        plugins.require("recogniser", settings.asr)
        plugins.require("voice", settings.voice)
    checks: dict[str, Callable[[Settings], Iterator[Finding]]] = {
        "ROS": _ros,
        "speech model": _model,
        "microphone": _microphone,
        "speaker": _speaker,
        "robot": _robot,
    }
    if settings.llm:
        checks["language model"] = _language_model
    for subject, check in checks.items():
        try:
            yield from check(settings)
        except (CallError, InputError, ImportError) as error:
            if isinstance(cause := error.__cause__ or error, ImportError):
                mend = "scripts/run installs it; or see docs/start/install.md."
                yield Finding(subject, FAILED, f"the package '{cause.name}' is missing", mend)
            else:
                yield Finding(subject, FAILED, str(error))


def _ros(_: Settings) -> Iterator[Finding]:
    echoed = threading.Event()
    link = Link(
        "doctor",
        listens=[Typed],
        sends=[Typed],
        receive=lambda _: echoed.set(),
        namespace=f"doctor_{uuid.uuid4().hex[:8]}",  # so that no dialogue hears it
    )
    with closing(link):
        deadline = time.monotonic() + _ECHO_SECONDS
        while not echoed.wait(0.05) and time.monotonic() < deadline:
            link.send(Typed("test"))
    if echoed.is_set():
        extent = "on this host only" if stay_on_loopback() else "and other hosts can send them too"
        yield Finding("ROS", OK, f"messages travel, {extent}")
    else:
        mend = "Let UDP through on loopback, and check RMW_IMPLEMENTATION and any DDS profile."
        yield Finding("ROS", FAILED, "a test message did not arrive", mend)


def _model(settings: Settings) -> Iterator[Finding]:
    from speech_io.choosing import RecogniserChoice
    from speech_io.models import ModelChoice

    if settings.input == "none":
        yield Finding("speech model", SKIPPED, "input:=none needs none")
        return
    language = load_domain(settings.domain, settings.language).language.code
    recogniser = RecogniserChoice(settings.asr, settings.asr_model, language).load(print)
    text = f"{recogniser.name} loads" + (f" from {recogniser.model}" if recogniser.model else "")
    wanted = recogniser.name
    if settings.asr in ("auto", "vosk"):  # for which another may stand in
        wanted = ModelChoice(settings.asr, settings.asr_model, language).engine
    if recogniser.name == wanted:
        yield Finding("speech model", OK, text)
    else:
        mend = (
            f"{wanted.title()}'s model could not be fetched. "
            f"Give its folder as asr_model, or use asr:={recogniser.name}."
        )
        yield Finding("speech model", WARNING, text, mend)


def _microphone(settings: Settings) -> Iterator[Finding]:
    if settings.input not in ("auto", "mic"):
        yield Finding("microphone", SKIPPED, f"input:={settings.input} does not use this host's")
        return
    heard: list[Audio] = []
    try:
        device = find_device("microphone", settings.microphone)
        with closing(Microphone(device, heard.append)):
            time.sleep(_LISTEN_SECONDS)
    except NoDeviceError as error:
        mend = "Plug one in, or use input:=robot with a real NAO. Typing works without."
        yield Finding(
            "microphone", FAILED if settings.input == "mic" else WARNING, str(error), mend
        )
    else:
        yield _level("microphone", f"'{device.name}'", heard)


def _level(subject: str, source: str, heard: list[Audio]) -> Finding:
    samples = from_pcm(b"".join(audio.samples for audio in heard))
    peak = 20 * math.log10(max(float(np.abs(samples).max(initial=0)), 1e-5))
    text = f"{source} peaks at {peak:.0f} dB"
    if peak < _SILENT:
        mend = "Unmute it, or choose another input in the sound settings."
        return Finding(subject, FAILED, f"{source} gives only silence", mend)
    if peak < _QUIET:
        mend = "Speak while doctor runs. If this stays, come closer or raise the input volume."
        return Finding(subject, WARNING, f"{text}, too quiet for speech", mend)
    if peak > _CLIPPED:
        return Finding(subject, WARNING, f"{text}, and clips", "Lower the input volume.")
    return Finding(subject, OK, text)


def _speaker(settings: Settings) -> Iterator[Finding]:
    if robot_name(settings) == NAOQI:
        yield Finding("speaker", SKIPPED, "a real NAO speaks through its own")
        return
    from speech_io.playback import SynthesisedVoice, SynthesisError

    manner = Manner(model=settings.voice_model)
    voice = plugins.make("voice", settings.voice, Voice, manner, settings.speaker)
    if not isinstance(voice, SynthesisedVoice):
        yield Finding("speaker", SKIPPED, f"voice:={settings.voice} plays its own sound")
        return
    try:
        device = find_device("speaker", settings.speaker)
        sound = voice.render("The speaker works.", device.rate).result()
    except NoDeviceError as error:
        mend = "Plug one in. Without, the robot's words are only shown."
        yield Finding("speaker", WARNING, str(error), mend)
        return
    except SynthesisError as error:
        yield Finding("speaker", FAILED, str(error), "Install espeak-ng.")
        return
    except Exception as error:
        raise InputError(f"the voice failed: {plugins.describe_fault(error)}") from error
    import sounddevice

    try:
        sounddevice.play(sound, device.rate, device=device.index, blocking=True)
    except sounddevice.PortAudioError as error:
        mend = "Close whatever holds it, or choose another output in the sound settings."
        yield Finding("speaker", FAILED, f"'{device.name}' cannot play: {error}", mend)
    else:
        yield Finding("speaker", OK, f"'{device.name}' said 'The speaker works'")


def _language_model(settings: Settings) -> Iterator[Finding]:
    subject, url = "language model", urlsplit(settings.llm)
    engine = Engine(load_domain(settings.domain, settings.language))
    engine.understanding.use_language_model(settings).greet()
    text = f"{settings.llm} replies in time"
    if url.scheme == "http" and url.hostname not in ("localhost", "127.0.0.1", "::1"):
        mend = "Use https, or others on the network can read the child's words and any key."
        yield Finding(subject, WARNING, f"{text}, without encryption", mend)
    else:
        yield Finding(subject, OK, text)


def _robot(settings: Settings) -> Iterator[Finding]:
    name = robot_name(settings)
    if name in ("sim", NAOQI):
        yield from _simulator(settings) if name == "sim" else _nao(settings)
    else:
        check_robot(settings)
        yield Finding("robot", OK, f"'{name}' is registered, and its own check finds no fault")


def _simulator(_: Settings) -> Iterator[Finding]:
    from nao_bridge.sim.model import BulletNao

    BulletNao().close()
    yield Finding("robot", OK, "the simulator loads; add robot:=HOST to check a real NAO")


def _nao(settings: Settings) -> Iterator[Finding]:
    with closing(reach(robot_url(settings.robot))) as connection:
        vitals = finish(senses.read_vitals(connection))
        facts = "".join(f", {each.key} {each.value}" for each in vitals.details)
        text = f"NAOqi {connection.version} at {connection.url}{facts}"
        if why := finish(objection(connection, seated=settings.seated)):
            yield Finding("robot", FAILED, text, f"It {why}.")
        elif vitals.trouble:
            yield Finding("robot", WARNING, text, f"Take care: {vitals.trouble}.")
        else:
            yield Finding("robot", OK, text)
        yield _events(connection)
        yield _sound_path(connection, needed=settings.input in ("auto", "robot"))
        yield _language(connection, load_domain(settings.domain, settings.language).language.code)


def _events(connection: Connection) -> Finding:
    events = Events(connection, touch=lambda: None, fall=lambda: None)
    try:
        events.rehearse()
    except CallError as error:
        mend = "A touch would not stop the robot, and a fall would be missed. Restart the robot."
        return Finding("robot's events", FAILED, str(error), mend)
    how = f"are fetched every {1000 * POLL_SECONDS:.0f} ms" if events.polled else "are sent to us"
    return Finding("robot's events", OK, f"a test event arrived; touches and falls {how}")


def _language(connection: Connection, code: str) -> Finding:
    languages = finish(read_languages(connection))
    chosen, has = languages.choose(code), f"it has {', '.join(sorted(languages.installed))}"
    if lack := languages.lack(code):
        mend = "Install the dialogue's language on the robot, or use a dialogue in one that it has."
        return Finding("robot's language", WARNING if chosen else FAILED, f"{lack}; {has}", mend)
    return Finding("robot's language", OK, f"it will speak {chosen}; {has}")


def _sound_path(connection: Connection, *, needed: bool) -> Finding:
    heard: list[Audio] = []
    microphone, why = senses.NaoMicrophone(heard.append), "none arrives"
    try:
        finish(microphone.open(connection))
        time.sleep(_LISTEN_SECONDS)
    except CallError as error:
        why = str(error)
    finally:
        finish(microphone.close(connection))
    if heard:
        return _level("robot's sound", "its front microphone", heard)
    mend = (
        "The robot connects back to this host on a TCP port that changes. Let its address through "
        "the firewall, leave any NAT or container network, or use input:=mic."
    )
    return Finding("robot's sound", FAILED if needed else WARNING, why, mend)
