"""The robot's microphone, camera, battery and heat."""

import math
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from dialogue_events.events import Audio, Detail
from nao_bridge.joints import LIMITS
from nao_bridge.naoqi.calls import Script, attempt
from nao_bridge.naoqi.connection import Connection, import_qi
from nao_bridge.robot import FIELD_OF_VIEW, Picture

LOW_BATTERY: Final = 20

_CLIENT = "nao_dialogue"
_RATE, _FRONT, _INTERLEAVED = 16000, 3, 0
_TOP_CAMERA, _QVGA, _BGR, _FRAMES_A_SECOND = 0, 1, 13, 15
_V6_CAMERA = 3  # the model OV5640
_V6_VIEW = (math.radians(56.3), math.radians(43.7))
_MOTORS = [joint for joint in LIMITS if joint != "RHipYawPitch"]  # one motor drives both hips


class NaoMicrophone:
    """The front microphone. The robot connects back to this host to deliver its sound."""

    def __init__(self, deliver: Callable[[Audio], None]) -> None:
        self.name = f"{_CLIENT}_{uuid.uuid4().hex[:8]}"
        self._deliver = deliver
        self._heard_at = time.monotonic()

    @property
    def silent_seconds(self) -> float:
        """How long it is since any sound arrived."""
        return time.monotonic() - self._heard_at

    def open(self, connection: Connection) -> Script[None]:
        """Offer the robot a service to which it sends its sound."""
        qi, microphone = import_qi(), self

        def process(_: object, _channels: int, _count: int, _time: Any, samples: bytearray) -> None:
            microphone._heard_at = time.monotonic()
            microphone._deliver(Audio(_RATE, bytes(samples)))

        process.__name__ = "processRemote"
        typed = qi.bind(qi.Void, [qi.Int32, qi.Int32, qi.Dynamic, qi.Buffer])(process)
        yield from connection.offer(self.name, type("Ear", (), {"processRemote": typed})())
        yield connection.call(
            "ALAudioDevice.setClientPreferences", self.name, _RATE, _FRONT, _INTERLEAVED
        )
        yield connection.call("ALAudioDevice.subscribe", self.name)
        self._heard_at = time.monotonic()

    def close(self, connection: Connection) -> Script[None]:
        """Ask the robot to stop sending."""
        yield from attempt(connection.call("ALAudioDevice.unsubscribe", self.name, seconds=1))


class NaoCamera:
    """The top camera, which is subscribed to only once a picture is wanted."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._handle = ""
        self._used = False

    def field_of_view(self) -> Script[tuple[float, float]]:
        """The angles that it sees across and down, which depend on the robot's model."""
        connection = self._connection
        model = yield from attempt(connection.call("ALVideoDevice.getCameraModel", _TOP_CAMERA))
        is_v6 = connection.release >= (2, 8) if model is None else model == _V6_CAMERA
        return _V6_VIEW if is_v6 else FIELD_OF_VIEW

    def take(self) -> Script[Picture | None]:
        """One picture, or none if the robot has none to give."""
        call = self._connection.call
        if not self._handle:
            # A name serves six times, and a node that was killed has left its use behind.
            self._used = True
            yield from self.close()
            self._handle = yield call(
                "ALVideoDevice.subscribeCamera", _CLIENT, _TOP_CAMERA, _QVGA, _BGR, _FRAMES_A_SECOND
            )
        handle, self._handle = self._handle, ""  # after an error, subscribe anew
        image = (yield call("ALVideoDevice.getImageRemote", handle)) if handle else None
        self._handle = handle
        return Picture(image[0], image[1], bytes(image[6])) if image else None

    def close(self) -> Script[None]:
        """Give up every handle of ours, also one whose picture is still on its way."""
        if not self._used:
            return
        call = self._connection.call
        for handle in (yield from attempt(call("ALVideoDevice.getSubscribers", seconds=1))) or ():
            if handle.startswith(_CLIENT):
                yield from attempt(call("ALVideoDevice.unsubscribe", handle, seconds=1))


@dataclass(frozen=True)
class Vitals:
    """`heat` is NAOqi's status: from 1 it weakens the motor, at 2 by 30%, and at 3 cuts it."""

    battery: int | None = None
    joint: str = ""
    degrees: float = 0.0
    heat: int = 0

    @property
    def details(self) -> tuple[Detail, ...]:
        """Battery and heat, as lines for diagnostics."""
        return (
            Detail("battery", "unknown" if self.battery is None else f"{self.battery}%"),
            Detail("heat", f"{self.degrees:.0f} °C at {self.joint}" if self.joint else "unknown"),
        )

    @property
    def trouble(self) -> str:
        """What someone should see to, or nothing."""
        if self.heat:
            return f"{self.joint} is hot ({self.degrees:.0f} °C); let the robot rest"
        if self.battery is not None and self.battery <= LOW_BATTERY:
            return f"the battery is at {self.battery}%; plug the robot in"
        return ""


def read_vitals(connection: Connection) -> Script[Vitals]:
    """Ask the robot for its charge and its hottest joint."""
    keys = [
        f"Device/SubDeviceList/{joint}/Temperature/Sensor/{kind}"
        for kind in ("Status", "Value")
        for joint in _MOTORS
    ]
    charge = connection.call("ALBattery.getBatteryCharge")
    values = (yield from attempt(connection.call("ALMemory.getListData", keys))) or []
    motors = zip(values, values[len(_MOTORS) :], _MOTORS, strict=False)
    heat, degrees, joint = max((each for each in motors if None not in each), default=(0, 0, ""))
    return Vitals((yield from attempt(charge)), joint, degrees, int(heat))
