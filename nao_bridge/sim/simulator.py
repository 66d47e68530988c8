"""The simulated NAO behind the `Robot` interface."""

import logging
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dialogue_events.events import Audio, Detail, Health
from nao_bridge.joints import Angles
from nao_bridge.motions import STAND
from nao_bridge.robot import Colour, Motion, Picture, Reading, Robot, Task
from nao_bridge.sim.animation import Animation
from nao_bridge.sim.model import Model
from nao_bridge.sim.window import Window
from nao_bridge.stance import torso
from speech_io.voice import Voice

_log = logging.getLogger(__name__)


class Simulator(Robot):
    """Moves as time is given to it, and speaks through this computer's speaker."""

    def __init__(
        self,
        postures: Mapping[str, Angles],
        voice: Voice,
        window: Window | None,
        posture: str = STAND,
    ) -> None:
        self.posture = posture
        self._animation = Animation(postures, posture)
        self._voice = voice
        self._window = window
        self._model: Model | None = None
        self._speaker = ThreadPoolExecutor(1, thread_name_prefix="voice")
        self._cancel = threading.Event()
        self._eyes: Colour = (0, 0, 0)
        self._shown: tuple[Reading, Colour] | None = None
        self._seen: tuple[Reading | None, Picture] | None = None
        self._has_card = False
        self._now: float | None = None
        self._reading = self._measure()

    def open(self, hear: Callable[[Audio], None]) -> None:
        if self._window:
            self._window.open()
        self._model = Model()
        self._voice.open()
        self._reading = self._measure()

    def close(self) -> None:
        self.stop()
        self._voice.close()
        self._speaker.shutdown()
        if self._window:
            self._window.close()
        if self._model:
            self._model.close()
            self._model = None

    def advance(self, now: float) -> None:
        if self._animation.moving and self._now is not None and now > self._now:
            self._animation.advance(now - self._now)
            self._reading = self._measure()
        self._now = now
        if self._window and self._window.check() and self._model:
            state = (self._reading, self._eyes)
            if state != self._shown and self._window.show(self._model.links(), self._eyes):
                self._shown = state

    def say(self, text: str) -> Task:
        task = Task()
        self._speaker.submit(self._speak, text, task, self._cancel)
        return task

    def move(self, motion: Motion) -> Task:
        return self._animation.start(motion)

    def light_eyes(self, colour: Colour) -> None:
        self._eyes = colour

    def stop(self) -> None:
        self._cancel.set()
        self._cancel = threading.Event()
        self._animation.stop()

    def read(self) -> Reading:
        return self._reading

    def picture(self) -> Picture | None:
        if not self._model:
            return None
        view = self._reading if self._has_card else None  # an empty world looks alike everywhere
        if not self._seen or self._seen[0] != view:
            self._seen = (view, self._model.picture())
        return self._seen[1]

    def hold_up(self, image: Path | None, width: float = 0.2, distance: float = 0.5) -> None:
        """Put a square PNG or JPEG where the camera now points, in place of any earlier one."""
        if self._model:
            self._model.hold_up(image, width, distance)
            self._seen, self._has_card = None, image is not None

    def health(self) -> Health:
        window = "open" if self._window and self._window.check() else "none"
        return Health(details=(Detail("robot", "sim"), Detail("window", window)))

    def _measure(self) -> Reading:
        angles, spot = self._animation.angles, self._animation.spot
        odometry = torso(angles, spot)
        if self._model:
            self._model.pose(angles, odometry)
            angles = self._model.angles()
        return Reading(angles, spot, odometry)

    def _speak(self, text: str, task: Task, cancel: threading.Event) -> None:
        def on_start() -> None:
            task.started = True

        def on_progress(unsaid: str) -> None:
            task.unsaid = unsaid

        try:
            self._voice.say(text, on_start, cancel, on_progress)
        except Exception as error:  # a broken voice must not end the conversation
            _log.warning("The robot's voice failed: %s", error)
            on_start()
        finally:
            task.done = True
