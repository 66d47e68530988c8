"""The interface to a robot's body. No call waits: what takes time returns a task to poll."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Final

from dialogue_events.events import Audio, Health, Odometry
from nao_bridge.joints import Angles

READY: Final = "Ready"
FALLEN: Final = "Fallen"
LOST: Final = "Lost"

FIELD_OF_VIEW: Final = (math.radians(60.9), math.radians(47.6))
"""Of the top camera of a V4, a V5 and the simulator: across, and from top to bottom."""

Colour = tuple[int, int, int]
"""Red, green and blue, from 0 to 255."""

Track = tuple[tuple[float, float], ...]
"""One joint's keys: seconds from the start, and the angle by then."""


@dataclass(frozen=True)
class Spot:
    """A place and heading on the floor, or the way from one to another: x ahead, y to the left."""

    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0

    def after(self, way: "Spot") -> "Spot":
        """Where `way` leads from here."""
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        return Spot(
            self.x + cos * way.x - sin * way.y,
            self.y + sin * way.x + cos * way.y,
            math.remainder(self.yaw + way.yaw, math.tau),
        )

    def way_to(self, goal: "Spot") -> "Spot":
        """The inverse of `after`."""
        return Spot(yaw=-self.yaw).after(Spot(goal.x - self.x, goal.y - self.y, goal.yaw))


@dataclass(frozen=True)
class Motion:
    """Movement that starts together. It has a `posture` for the legs or a `walk`, never both."""

    tracks: Mapping[str, Track] = field(default_factory=dict)
    posture: str = ""
    walk: Spot | None = None


@dataclass(frozen=True)
class Reading:
    """What the body measures."""

    angles: Angles
    spot: Spot
    torso: Odometry


@dataclass(frozen=True)
class Picture:
    """What the top camera sees: rows from the top, each pixel a byte of blue, green and red."""

    width: int
    height: int
    pixels: bytes = field(repr=False)


@dataclass
class Task:
    """Speech or motion under way. The robot sets these from any thread, and never clears them."""

    started: bool = False
    done: bool = False
    fault: str = ""  # the name of the reason, if it ended unfinished
    unsaid: str | None = None  # the words still to come, if the robot can tell


@dataclass(frozen=True)
class Manner:
    """How the robot speaks. `rate` is a multiple of its usual speed; `volume` is from 0 to 1."""

    language: str = "en"
    rate: float = 1.0
    volume: float = 1.0
    pronunciations: Mapping[str, str] = field(default_factory=dict)


class Robot(ABC):
    """A body that is at rest whenever it becomes ready. All calls come from one thread."""

    physical: ClassVar[bool] = False
    """Whether it can fall, be lost or tire."""

    tolerance: ClassVar[float] = 1e-3
    """How far a joint may read from the angle that it was sent to."""

    posture = "Stand"
    """The posture in which it last became ready."""

    field_of_view: tuple[float, float] = FIELD_OF_VIEW
    """Of its own top camera."""

    @property
    def condition(self) -> str:
        """`READY`, `FALLEN` or `LOST`."""
        return READY

    def open(self, hear: Callable[[Audio], None]) -> None:  # noqa: B027
        """Get ready to move and speak. Any thread may give `hear` the microphone's sound."""

    def close(self) -> None:  # noqa: B027
        """Leave the robot safe and release it."""

    def advance(self, now: float) -> None:  # noqa: B027
        """Take note of the time, in seconds."""

    @abstractmethod
    def say(self, text: str) -> Task:
        """Speak plain text, after any that is being spoken."""

    @abstractmethod
    def move(self, motion: Motion) -> Task:
        """Start a motion, which takes its joints over from any earlier one."""

    @abstractmethod
    def light_eyes(self, colour: Colour) -> None:
        """Give the eyes a colour."""

    @abstractmethod
    def stop(self) -> None:
        """Halt speech and motion, which ends every task."""

    @abstractmethod
    def read(self) -> Reading:
        """The latest measurements."""

    def rest(self, posture: str) -> None:  # noqa: B027
        """Spare the motors until the next motion, which starts from `posture`."""

    def recover(self) -> None:  # noqa: B027
        """Become ready again after a fall, if someone has set the body upright."""

    def touched(self) -> bool:
        """Whether a touch has asked for a stop since the last call."""
        return False

    def picture(self) -> Picture | None:
        """A new picture from the camera, if there is one yet. Ask at the rate they are wanted."""
        return None

    def health(self) -> Health:
        """Level, message and details for diagnostics."""
        return Health()
