"""Stands between the bridge and a robot: supplies what the robot lacks, and contains its faults."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Final

from dialogue_events.errors import InputError
from dialogue_events.events import Audio, Played
from dialogue_events.logs import Private
from dialogue_events.plugins import describe_fault, starting
from nao_bridge.joints import LIMITS, Angles
from nao_bridge.robot import Colour, Measurement, Motion, Picture, Robot, Task
from nao_bridge.sim.animation import Animation
from nao_bridge.stance import torso

if TYPE_CHECKING:  # `chat` needs nothing of speech_io
    from speech_io.voice import Voice

BROKEN: Final = "Broken"
"""The reason of a motion that raised an error."""

_AGES = 3600.0  # seconds, after which any motion has ended

_log = logging.getLogger(__name__)


def has_voice(robot: Robot) -> bool:
    """Whether a robot speaks by itself, and so needs no `Voice`."""
    return type(robot).say is not Robot.say


class RobotDriver:
    """The bridge's only way to move a robot or make it speak.

    A fault in `stop`, `advance` or `read` is let through, as such a robot is not safe to drive:
    the node closes it and starts again.
    """

    def __init__(
        self, robot: Robot, postures: Mapping[str, Angles], voice: "Voice | None" = None
    ) -> None:
        self.robot = robot
        self._postures, self._voice = postures, voice
        self._speaking = ThreadPoolExecutor(1, thread_name_prefix="voice") if voice else None
        self._cancel = threading.Event()
        self._tasks: list[Task] = []
        self._plan = Animation(postures)  # a body that does as it is told
        self._reckoned: Measurement | None = None
        self._leading: Task | None = None  # the robot's own task for the plan's last motion
        self._now: float | None = None
        self._guard = cache(_Guard)

    def open(self, hear: Callable[[Audio], None]) -> None:
        """Get the robot and its voice ready. Raises `InputError` if either cannot be used."""
        name = type(self.robot).__name__
        with starting("robot", name):
            self.robot.open(hear)
        try:
            with starting("robot", name):
                self._plan, self._reckoned = Animation(self._postures, self.robot.posture), None
                if missing := LIMITS.keys() - self.read().angles.keys():
                    raise InputError(f"the robot '{name}' reads no angle for {min(missing)}")
            if self._voice:
                with starting("voice", type(self._voice).__name__):
                    self._voice.open()
        except InputError:
            self.robot.close()
            raise

    def close(self) -> None:
        """Fall silent, and leave the robot safe."""
        self._cancel.set()
        self.robot.close()
        if self._voice and self._speaking:
            with self._guard("voice"):
                self._voice.close()
            self._speaking.shutdown()

    def advance(self, now: float) -> None:
        """Let time pass, for the robot and for the motions that are timed here."""
        self.robot.advance(now)
        if self._plan.moving and self._now is not None and now > self._now:
            self._plan.advance(now - self._now)
            self._reckoned = None
        self._now = now

    def say(
        self, text: str, rate: float = 0.0, volume: float = 0.0, words: Sequence[int] = ()
    ) -> Task:
        """Start speech. If that fails the words count as said, so that they are still shown."""
        if self._voice and self._speaking:
            task, levels = Task(), (rate, volume)
            self._speaking.submit(self._speak, self._voice, text, levels, task, self._cancel)
            return task
        with self._guard("speech"):
            if words:
                own = self.robot.say_marked(text, rate, volume, words)
            elif rate > 0 or volume > 0:
                own = self.robot.say_adjusted(text, rate, volume)
            else:
                own = self.robot.say(text)
            if isinstance(own, Task):
                return self._follow(own)
        return Task(started=True, done=True)

    def prepare(self, text: str, rate: float, volume: float) -> None:
        """Let the voice get ready for what it will say next, if it can."""

        def preparing(voice: "Voice", cancel: threading.Event) -> None:
            with self._guard("voice"), _adjusted(voice, rate, volume):
                if not cancel.is_set():
                    voice.prepare(text)

        if self._voice and self._speaking:
            self._speaking.submit(preparing, self._voice, self._cancel)

    def monitor(self, tell: Callable[[Played], None]) -> None:
        """Have `tell` called with the voice's sound, if the voice can do that."""
        if monitor := getattr(self._voice, "monitor", None):
            monitor(tell)

    def hold(self, held: bool) -> None:
        """Have the voice keep silent or go on, if it can."""
        if hold := getattr(self._voice, "hold", None):
            with self._guard("voice"):
                hold(held)

    def move(self, motion: Motion) -> Task:
        """Start a motion. If that fails, the body is stopped and the task has a fault."""
        with self._guard("motion"):
            own = self.robot.move(motion)
            if not isinstance(own, Task):
                self._leading = None
                return self._plan.start(motion)
            if not own.fault and self.robot.read() is None:
                self._plan.start(motion)
                self._leading = own
            return self._follow(own)
        self._stop_body()
        return Task(done=True, fault=BROKEN)

    def stop(self) -> None:
        """Halt speech and motion, and end every task even if the robot does not."""
        self._cancel.set()
        self._cancel = threading.Event()
        self._stop_body()

    def read(self) -> Measurement:
        """What the robot measures or, if it has no sensors, where its motions have taken it."""
        if measured := self.robot.read():
            return measured
        if self._leading and self._leading.done:  # it was quicker than the plan
            self._plan.advance(0.0 if self._leading.fault else _AGES)
            self._plan.stop()
            self._leading = self._reckoned = None
        if self._reckoned is None:
            angles, spot = self._plan.angles, self._plan.spot
            self._reckoned = Measurement(angles, spot, torso(angles, spot))
        return self._reckoned

    def light_eyes(self, colour: Colour) -> None:
        """Colour the eyes, if they work."""
        with self._guard("eyes"):
            self.robot.light_eyes(colour)

    def picture(self) -> Picture | None:
        """A new picture, if the camera works and has one."""
        with self._guard("camera"):
            return self.robot.picture()
        return None

    def _follow(self, task: Task) -> Task:
        self._tasks = [each for each in (*self._tasks, task) if not each.done]
        return task

    def _stop_body(self) -> None:
        self.robot.stop()
        self._plan.stop()
        self._leading = None
        while self._tasks:
            self._tasks.pop().done = True

    def _speak(
        self,
        voice: "Voice",
        text: str,
        levels: tuple[float, float],
        task: Task,
        cancel: threading.Event,
    ) -> None:
        def progress(unsaid: str) -> None:
            task.started, task.unsaid = True, unsaid

        if not cancel.is_set():
            with self._guard("voice"), _adjusted(voice, *levels):
                voice.say(text, cancel, progress)
            task.started = True
        task.done = True


class _Guard:
    """Within it, a fault of one part of the robot is logged and goes no further."""

    def __init__(self, part: str) -> None:
        self._part, self._told = part, ""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if not isinstance(error, Exception):
            return False
        if (fault := describe_fault(error)) != self._told:
            _log.warning("The robot's %s failed: %s", self._part, Private.fault(fault))
        self._told = fault
        return True


@contextmanager
def _adjusted(voice: "Voice", rate: float, volume: float) -> Iterator[None]:
    """A voice obeys by reading its `manner` as it speaks. A lab's own may have none."""
    usual = vars(voice).get("manner")
    if not (usual and hasattr(usual, "times") and (rate > 0 or volume > 0)):
        yield
        return
    voice.manner = usual.times(rate, volume)
    try:
        yield
    finally:
        voice.manner = usual
