"""The bridge of `chat`, whose speech and motion finish at once."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from dialogue_events.events import Event, Observation, Reset, SpeechMarks, Step
from dialogue_events.variables import POSTURE
from nao_bridge.amounts import RefusedError
from nao_bridge.body import Body, Bounds
from nao_bridge.bridge import Bridge
from nao_bridge.driver import RobotDriver
from nao_bridge.joints import LEGS, LIMITS, Angles
from nao_bridge.motions import STAND, UNDO, Motions
from nao_bridge.robot import Measurement, Motion, Robot, Spot, Task
from nao_bridge.stance import torso

_CERTAIN = 1 - 1e-6
_BY_POSE = (
    "AtLimit",
    "TooFast",
)  # these depend on where the limbs are, which `obstacle` is not told


@dataclass(frozen=True)
class BodyState:
    """Where the robot is, and how it holds itself."""

    x: float = 0.0
    """Metres ahead of its start."""

    y: float = 0.0
    """Metres to the left of its start."""

    heading: float = 0.0
    """Degrees turned in all, to the left. It is not wrapped, so two circles are 720."""

    joints: Angles = field(default_factory=dict)
    """Every joint in radians, without gestures."""


class InstantBridge(Bridge):
    """Needs no `open`. Its time starts at 0, and it takes on a posture observed with certainty."""

    listens = (*(kind for kind in Bridge.listens if kind is not SpeechMarks), Observation)

    def __init__(self, motions: Motions) -> None:
        super().__init__(motions, _InstantRobot(motions), started=0.0)
        self._origin, self._turned = Spot(), 0.0  # at the conversation's start
        self._described: tuple[object, BodyState] = None, BodyState()

    @property
    def body(self) -> BodyState:
        """Where this conversation's moves have left the robot."""
        given = (
            self._origin,
            self._driver.read().spot,
            self._body.angles,
            self._body.follow() - self._turned,
        )
        if given != self._described[0]:
            origin, here, angles, turned = given
            spot, heading = origin.way_to(here), _rounded(math.degrees(turned), 1)
            joints = {joint: _rounded(angles[joint], 4) for joint in LIMITS}
            self._described = (
                given,
                BodyState(_rounded(spot.x, 3), _rounded(spot.y, 3), heading, joints),
            )
        return self._described[1]

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Reset):
            self._origin, self._turned = self._driver.read().spot, self._body.follow()
        if isinstance(event, Observation) and event.variable == POSTURE:
            for outcome in event.values:
                if outcome.probability >= _CERTAIN and outcome.value in self._motions.postures:
                    self._driver.move(self._body.adopt(outcome.value))
        return super().handle(event)

    def _retell(self) -> Iterator[Event]:
        """On a queue nothing is missed."""
        return iter(())


def obstacle(motions: Motions, posture: str, steps: Iterable[Step]) -> str:
    """Why a body in that posture could not make the steps, if so, as far as the first undo."""
    driver = RobotDriver(_InstantRobot(motions), motions.postures)
    body = Body(motions, driver, Bounds())
    body.resume(posture if posture in motions.postures else STAND)
    try:
        for step in takewhile(lambda step: UNDO not in step.moves, steps):
            for motion in body.step(step):
                driver.move(motion)
    except RefusedError as refusal:
        return "" if str(refusal) in _BY_POSE else str(refusal)
    return ""


def _rounded(number: float, digits: int) -> float:
    return round(number, digits) + 0.0  # never -0.0


class _InstantRobot(Robot):
    physical = False
    paced = True

    def __init__(self, motions: Motions) -> None:
        self._postures = motions.postures
        angles = {joint: motions.postures[STAND][joint] for joint in LIMITS}
        self._reading = Measurement(angles, Spot(), torso(angles, Spot()))

    def say(self, text: str) -> Task:
        return Task(started=True, done=True)

    def move(self, motion: Motion) -> Task:
        angles = dict(self._reading.angles)
        if motion.posture:
            angles |= {joint: self._postures[motion.posture][joint] for joint in LEGS}
        angles |= {joint: track[-1][1] for joint, track in motion.tracks.items()}
        spot = self._reading.spot.after(motion.walk or Spot())
        if (angles, spot) != (self._reading.angles, self._reading.spot):
            self._reading = Measurement(angles, spot, torso(angles, spot))
        return Task(started=True, done=True)

    def stop(self) -> None:
        """Nothing is ever under way."""

    def read(self) -> Measurement:
        return self._reading
