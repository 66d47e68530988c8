"""Publishes what the robot measures and sees, no more often than is useful."""

import math
from collections.abc import Iterator

from dialogue_events.events import Event, Image, JointState
from nao_bridge.driver import RobotDriver
from nao_bridge.robot import Measurement

_PICTURE_SECONDS = 0.075  # every second tick
_STILL_SECONDS = 0.5  # between joint states while nothing moves


class Telemetry:
    """Makes events of the robot's joints, torso and camera."""

    def __init__(self, driver: RobotDriver) -> None:
        self.watched = False
        """Whether anyone wants pictures."""

        self._driver = driver
        self._published: Measurement | None = None
        self._published_at = self._pictured_at = -math.inf

    def body(self, now: float) -> Iterator[Event]:
        """The joints and the torso, if they have moved or are due again."""
        reading = self._driver.read()
        has_moved = reading is not self._published and reading != self._published
        if has_moved or abs(now - self._published_at) >= _STILL_SECONDS:
            self._published, self._published_at = reading, now
            yield JointState(tuple(reading.angles), tuple(reading.angles.values()))
            yield reading.torso

    def image(self, now: float) -> Iterator[Event]:
        """The camera's picture, if one is wanted and due."""
        if self.watched and abs(now - self._pictured_at) >= _PICTURE_SECONDS:
            self._pictured_at = now
            if picture := self._driver.picture():
                yield Image(picture.width, picture.height, "bgr8", picture.pixels)
