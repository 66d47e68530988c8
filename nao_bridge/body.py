"""What the body has been told to do, and the motions that take it there."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from dialogue_events.events import Step
from nao_bridge.amounts import RefusedError, move_name
from nao_bridge.driver import RobotDriver
from nao_bridge.joints import LEGS, PARTS, UPPER_BODY, Angles
from nao_bridge.motions import SIT, STAND, UNDO, Frame, Motions, Move, is_far, way_of
from nao_bridge.robot import Motion, Spot, Task, Track
from nao_bridge.scaling import checked, scaled
from nao_bridge.tracks import make_tracks

MAX_UNDO = 100

_SETTLE_SECONDS = 0.8
_RESTORE_SECONDS = 1.2
_GAZE_SECONDS = 0.6
_GAZE_LIMITS = {"HeadYaw": (-1.0, 1.0), "HeadPitch": (-0.45, 0.3)}  # clear of the shoulders
_NOT_STANDING = {SIT: "Seated", "Crouch": "Crouching"}


@dataclass(frozen=True)
class Bounds:
    """What the room allows. `radius` is in metres from where the robot started."""

    walking: bool = True
    radius: float = math.inf
    seated: bool = False


@dataclass(frozen=True)
class _State:
    posture: str = STAND
    held: Angles = field(default_factory=dict)
    spot: Spot = field(default_factory=Spot)
    walks: int = 0
    heading: float = 0.0


class Body:
    """Plans motions, and remembers the posture, the joints that commands hold and the way back.

    Its generators plan from the robot's latest reading, so take each motion only when the one
    before has ended.
    """

    def __init__(self, motions: Motions, driver: RobotDriver, bounds: Bounds) -> None:
        self.posture = STAND
        self.home = SIT if bounds.seated else STAND
        self.heading = 0.0  # radians turned in all, not wrapped
        self._bounds = bounds
        self._walks = 0  # begun and not undone; odometry also drifts without any
        self._gaze: dict[str, float] = {}
        self._motions = motions
        self._driver, self._robot = driver, driver.robot
        self._held: dict[str, float] = {}
        self._history: deque[_State] = deque(maxlen=MAX_UNDO)
        self._remembered = False
        self._commanded: set[str] = set()  # joints that the moves under way name
        self._gesture = (Motion(), Task(done=True))  # the last one, which may still run
        self._astray: set[str] = set()  # joints to bring back from the middle of a gesture
        self._under_way: Motion | None = None
        self._unsteady = False  # the legs were stopped on their way

    @property
    def angles(self) -> dict[str, float]:
        """Where the moves so far have put each joint, without gestures."""
        return {**self._motions.postures[self.posture], **self._held}

    def follow(self) -> float:
        """Bring `heading` up to date. Call it more than twice a circle, to count whole turns."""
        self.heading += math.remainder(self._driver.read().spot.yaw - self.heading, math.tau)
        return self.heading

    def begin(self) -> None:
        """Start a behaviour, whose steps are undone as one."""
        self._remembered = False

    def step(self, step: Step) -> Iterator[Motion]:
        """The motions of one step. Raises `RefusedError` if it cannot be made."""
        whole = [part for move in step.moves for part in checked(self._motions, move)[0]]
        if UNDO in step.moves:
            yield from self._undo()
        if not whole:
            return
        posture = next((part.posture for part in reversed(whole) if part.posture), self.posture)
        rest = self._motions.postures[posture]
        now = {**rest, **self._gaze, **self._held}
        parts = scaled(self._motions, step.moves, rest, now)
        self._check(parts, posture)
        if not self._remembered:
            place = self._driver.read().spot, self._walks, self.follow()
            self._history.append(_State(self.posture, dict(self._held), *place))
            self._remembered = True
        if posture == self.posture and any(part.posture for part in parts):
            parts.insert(0, Move(_RESTORE_SECONDS, rest=UPPER_BODY, speed=_pace(parts)))
        yield from self._make(parts, posture)

    def rest(self) -> Iterator[Motion]:
        """Forget what there is to undo, and stand or sit at rest."""
        self._history.clear()
        return self._restore(_State(self.home, walks=self._walks))

    def resume(self, posture: str) -> None:
        """Start afresh with a body that has come to rest in `posture` by itself."""
        self._history.clear()
        self.posture, self._held, self._gaze, self._astray = posture, {}, {}, set()
        self._under_way, self._unsteady = None, False

    def look_at(self, across: float, down: float) -> bool:
        """Turn the head to a point of the camera's picture, unless it is held or in a gesture."""
        if self._unsteady or not self._gesture[1].done or PARTS["Head"] & set(self._held):
            return False
        angles = self._driver.read().angles
        offsets, views = (1 - 2 * across, 2 * down - 1), self._robot.field_of_view
        for joint, offset, view in zip(_GAZE_LIMITS, offsets, views, strict=True):
            low, high = _GAZE_LIMITS[joint]
            angle = angles[joint] + math.atan(offset * math.tan(view / 2))
            self._gaze[joint] = min(max(angle, low), high)
        motion = Motion(make_tracks([Frame(_GAZE_SECONDS, self._gaze)], angles))
        self._gesture = (motion, self._driver.move(motion))
        return True

    def gesture(self, name: str, steps: Iterable[Step]) -> None:
        """Start a gesture without the limbs that are held or that `steps` need, if any are left.

        It also brings back what an earlier gesture has out of place, unless `steps` will.
        """
        if self._unsteady and self._robot.physical:  # its arms may be holding it up
            return
        earlier, task = self._gesture
        if not task.done:
            self._astray |= set(earlier.tracks)
        if not (self._astray or name in self._motions.gestures):
            return
        names = {move_name(move) for step in steps for move in step.moves}
        parts = [part for name in names for part in self._motions.moves.get(name, ())]
        if UNDO in names or any(part.posture or part.needs_legs for part in parts):
            return
        busy = set(self._held).union(*(part.joints for part in parts))
        for part, joints in PARTS.items():
            if busy & joints:
                busy |= joints | PARTS[part.replace("Arm", "Hand")]
        frames = [
            Frame(frame.seconds, {j: angle for j, angle in frame.angles.items() if j not in busy})
            for frame in self._motions.gestures.get(name, ())
        ]
        pose, angles = self._pose(), self._driver.read().angles
        back = Frame(_SETTLE_SECONDS, {j: pose[j] for frame in frames for j in frame.angles})
        tracks = make_tracks([*frames, back], angles)
        self._astray -= set(tracks)
        if not parts:
            settle = Frame(_SETTLE_SECONDS, {joint: pose[joint] for joint in self._astray})
            tracks |= make_tracks([settle], angles)
            self._astray = set()
        if tracks:
            self._gesture = (Motion(tracks), self._driver.move(Motion(tracks)))

    def halted(self) -> None:
        """Take the body as a stop left it: joints on their way are held where they are."""
        motion, self._under_way = self._under_way, None
        angles, postures = self._driver.read().angles, self._motions.postures
        if motion is None:
            if not self._unsteady:
                self._astray = self._differing(UPPER_BODY, angles, self._pose())
            return
        if motion.posture:
            self.posture = min(
                (self.posture, motion.posture),
                key=lambda name: sum(abs(angles[j] - postures[name][j]) for j in LEGS),
            )
        self._unsteady = bool(self._differing(LEGS, angles, postures[self.posture]))
        if self._robot.physical and (motion.posture or motion.walk):  # it stops after this reading
            self._unsteady = True
        moved = self._differing(self._commanded - LEGS, angles, self._pose())
        self._held |= {joint: angles[joint] for joint in moved}
        self._astray = self._differing(UPPER_BODY - set(motion.tracks), angles, self._pose())

    def adopt(self, posture: str) -> Motion:
        """Take `posture` as the present one; return the motion that matches the body to it."""
        self.posture = posture
        pose = self._pose()
        return Motion({joint: ((0.0, pose[joint]),) for joint in UPPER_BODY}, posture)

    def _pose(self) -> dict[str, float]:
        return {**self._motions.postures[self.posture], **self._gaze, **self._held}

    def _differing(self, joints: Iterable[str], one: Angles, other: Angles) -> set[str]:
        return {joint for joint in joints if abs(one[joint] - other[joint]) > self._robot.tolerance}

    def _check(self, parts: Sequence[Move], posture: str) -> None:
        needs_legs, way = any(part.needs_legs for part in parts), way_of(parts)
        if self._bounds.seated and (posture != SIT or needs_legs):
            raise RefusedError("StaySeated")
        if is_far(way) and not self._bounds.walking:
            raise RefusedError("NoWalking")
        if STAND not in (posture, self.posture) and needs_legs:
            raise RefusedError(_NOT_STANDING[self.posture])
        if _pace(parts) != 1 and not self._robot.paced:
            raise RefusedError("OneSpeed")
        here = self._driver.read().spot
        now, then = (math.hypot(spot.x, spot.y) for spot in (here, here.after(way)))
        if then > max(now, self._bounds.radius) + 1e-6:  # it may always turn, or come back
            raise RefusedError("TooFar")

    def _undo(self) -> Iterator[Motion]:
        if not self._history:
            raise RefusedError("NothingToUndo")
        yield from self._restore(self._history[-1])
        # Only now, so that an undo that was stopped can be asked for again.
        self._walks = self._history.pop().walks
        self._remembered = False

    def _restore(self, state: _State) -> Iterator[Motion]:
        reading = self._driver.read()
        pose = {**self._motions.postures[state.posture], **state.held}
        astray = self._differing(UPPER_BODY, reading.angles, pose) | set(self._held)
        way = Spot()
        if state.walks != self._walks:
            way = replace(reading.spot.way_to(state.spot), yaw=state.heading - self.follow())
        parts = [Move(_RESTORE_SECONDS, state.held, frozenset(astray - set(state.held)), walk=way)]
        return self._make(parts, state.posture)

    def _make(self, parts: Sequence[Move], posture: str) -> Iterator[Motion]:
        speed = _pace(parts)
        if not any(part.needs_legs for part in parts):
            yield from self._phase(parts, posture, speed)
            return
        if self.posture != STAND or self._unsteady:
            yield from self._phase((), STAND, speed)
        yield from self._phase(parts, STAND, speed)
        if posture != STAND:
            yield from self._phase((), posture, speed)

    def _phase(self, parts: Sequence[Move], posture: str, speed: float) -> Iterator[Motion]:
        """One motion that makes `parts` while the legs take or keep `posture`."""
        held, way = dict(self._held), way_of(parts)
        for part in parts:
            held = {j: angle for j, angle in held.items() if j not in part.rest} | dict(part.pose)
        goal = {**self._motions.postures[posture], **held}
        start = self._driver.read().angles
        shifts = posture != self.posture or self._unsteady

        tracks: dict[str, Track] = {}
        astray = UPPER_BODY if shifts else self._astray | set(self._gaze)
        self._astray, self._gaze = set(), {}
        self._walks += is_far(way)
        settle = Move(_RESTORE_SECONDS if shifts else _SETTLE_SECONDS, rest=frozenset(astray))
        settle = replace(settle, speed=speed)
        for part in (settle, *parts):
            tracks |= make_tracks(self._route(part, goal), start)

        self._commanded = set().union(*(part.joints for part in parts))
        walk, heading = way if is_far(way) else None, self.follow()
        self._under_way = Motion(tracks, posture if shifts else "", walk, speed)
        yield self._under_way
        self.heading = heading + way.yaw
        self._under_way, self._unsteady = None, False
        self.posture, self._held = posture, held

    def _route(self, part: Move, goal: Angles) -> list[Frame]:
        """The frames that make `part` and end at `goal`."""
        joints = part.joints
        end = {joint: goal[joint] for joint in joints}
        moving = {j for j in joints if part.frames or self._held.get(j) != goal[j]}
        out, into = (
            {j: angle for j, angle in self._motions.via(pose).items() if j in moving}
            for pose in (self._held, goal)
        )
        frames = [
            *([Frame(_SETTLE_SECONDS, out)] if out else []),
            *part.frames,
            *([Frame(_SETTLE_SECONDS, into)] if into else []),
            Frame(_SETTLE_SECONDS if part.frames else part.seconds, end),
        ]
        return [Frame(frame.seconds / part.speed, frame.angles) for frame in frames]


def _pace(parts: Iterable[Move]) -> float:
    """The speed of the legs: the lowest that a walk or posture asks for."""
    asked = (part.speed for part in parts if part.posture or is_far(part.walk))
    return min((speed for speed in asked if speed != 1), default=1.0)
