"""The robot for as long as one connection lasts."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from dialogue_events.errors import InputError
from dialogue_events.events import Audio
from nao_bridge.joints import LIMITS
from nao_bridge.motions import SIT, STAND
from nao_bridge.naoqi.calls import CallError, Lane, Script, attempt, finish
from nao_bridge.naoqi.connection import Connection
from nao_bridge.naoqi.events import Events
from nao_bridge.naoqi.motors import Motors, SeatedMotors
from nao_bridge.naoqi.senses import NaoCamera, NaoMicrophone
from nao_bridge.naoqi.speech import Languages, read_languages
from nao_bridge.naoqi.takeover import Found, hand_back, note_found, objection, take_over
from nao_bridge.robot import Measurement, Spot
from nao_bridge.stance import torso

_log = logging.getLogger(__name__)

_ON_FEET = ("Standing", "Crouching")
_PROPPED = ("Belly", "Back", "Left", "Right")  # also passed through on the way to sitting
_PARTING_SECONDS = 7.0


def is_down(family: str) -> bool:
    """Whether a robot that keeps still in one of NAOqi's posture families has fallen."""
    return family.startswith("Lying") or family in _PROPPED


@dataclass(frozen=True)
class Listeners:
    """What other threads call."""

    touch: Callable[[], None]
    fall: Callable[[], None]
    audio: Callable[[Audio], None] | None


class NaoSession:
    """The lanes of calls and the subscriptions that end with one connection."""

    def __init__(self, connection: Connection, listeners: Listeners, *, seated: bool) -> None:
        self.connection = connection
        self.motors = (SeatedMotors if seated else Motors)(connection)
        self.voice, self.eyes, self.sight = Lane(), Lane(), Lane()
        self.pulse, self.checkup = Lane(), Lane()
        self.camera = NaoCamera(connection)
        self.microphone = NaoMicrophone(listeners.audio) if listeners.audio else None
        self.origin = Spot()
        self.languages = Languages()
        self._events: Events | None = None
        self._listeners = listeners
        self._seated = seated
        self._found: Found | None = None

    def open(self, spot: Spot) -> Script[None]:
        """Take the robot over. If it has been restarted, it is taken to be at `spot` still."""
        connection = self.connection
        yield from self.measure()  # a robot without NAO's joints is left as it is
        if why := (yield from objection(connection, seated=self._seated)):
            raise InputError(f"the NAO at {connection.url} {why}")
        self._events = Events(connection, self._listeners.touch, self._listeners.fall)
        yield from self._events.open()
        listener = self.microphone.name if self.microphone else ""
        self._found = yield from note_found(connection, listener, spot)
        yield from take_over(connection)
        self.origin = Spot(*self._found.origin)
        self.languages = yield from read_languages(connection)
        if self.microphone:
            try:
                yield from self.microphone.open(connection)
            except CallError as error:
                _log.warning("The robot's microphone is off: %s. Typing works.", error)

    def poll(self) -> None:
        """Take every lane as far as it can go without waiting."""
        for lane in (self.pulse, self.checkup, self.motors.lane, self.voice, self.eyes, self.sight):
            lane.poll()

    def brake(self) -> None:
        """Stop speech and motion. Any thread may ask."""
        self.motors.lane.brake()
        self.voice.brake()

    def clear(self) -> None:
        """Brake, and drop all motion and speech that waits."""
        self.brake()
        self.motors.lane.clear()
        self.voice.clear()

    def measure(self) -> Script[Measurement]:
        """The joints' angles, and the robot's place relative to where it started."""
        position = self.connection.call("ALMotion.getRobotPosition", True)
        sensed = yield self.connection.call("ALMotion.getAngles", list(LIMITS), True)
        angles = dict(zip(LIMITS, sensed, strict=True))
        spot = self.origin.way_to(Spot(*(yield position)))
        return Measurement(angles, spot, torso(angles, spot))

    def posture_for(self, family: str) -> str:
        """The posture to wake into from one of NAOqi's families; none if it is not upright."""
        if self._seated:  # on a seat of another height, NAOqi may take it for anything
            return "" if is_down(family) or family == "Standing" else SIT
        return SIT if family == "Sitting" else STAND if family in _ON_FEET else ""

    def close(self, *, fallen: bool) -> None:
        """Stop, rest and hand the robot back, blocking."""
        self.clear()
        try:
            if self._found:
                finish(self.measure())  # a frozen robot is not waited for call by call
                self._part(self._found, fallen)
        except CallError as error:
            _log.warning("The robot could not be put to rest: %s.", error)
        finally:
            self.connection.close()

    def _part(self, found: Found, fallen: bool) -> None:
        deadline = time.monotonic() + _PARTING_SECONDS
        while (self.motors.lane.busy or self.voice.busy) and time.monotonic() < deadline:
            time.sleep(0.005)
            self.motors.lane.poll()
            self.voice.poll()
        finish(self.camera.close())
        if self._events:
            finish(self._events.close())
        if self.microphone:
            finish(self.microphone.close(self.connection))
        try:
            if fallen:
                _log.warning("The robot has fallen, so Autonomous Life stays off.")
                finish(attempt(self.connection.call("ALMotion.setStiffnesses", "Body", 0.0)))
            else:
                finish(self.motors.rest(max(deadline - time.monotonic(), 0) + 3))
        finally:  # Autonomous Life would have it get up, wherever it lies or sits
            finish(hand_back(self.connection, found, revive=not (fallen or self._seated)))
