"""The bridge of `chat`, whose speech and motion finish at once."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from dialogue_events.events import Event, Observation, Step
from dialogue_events.variables import POSTURE
from nao_bridge.body import Body, Bounds, RefusedError
from nao_bridge.bridge import Bridge
from nao_bridge.driver import RobotDriver
from nao_bridge.joints import LEGS, LIMITS
from nao_bridge.motions import STAND, UNDO, Motions
from nao_bridge.robot import Measurement, Motion, Robot, Spot, Task
from nao_bridge.stance import torso

_CERTAIN = 1 - 1e-6


class InstantBridge(Bridge):
    """Needs no `open`. Its time starts at 0, and it takes on a posture observed with certainty."""

    listens = (*Bridge.listens, Observation)

    def __init__(self, motions: Motions) -> None:
        super().__init__(motions, _InstantRobot(motions), started=0.0)

    def handle(self, event: Event) -> Iterable[Event]:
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
    body = Body(motions, RobotDriver(_InstantRobot(motions), motions.postures), Bounds())
    body.resume(posture if posture in motions.postures else STAND)
    try:
        for step in takewhile(lambda step: UNDO not in step.moves, steps):
            list(body.step(step))
    except RefusedError as refusal:
        return str(refusal)
    return ""


class _InstantRobot(Robot):
    physical = False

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
