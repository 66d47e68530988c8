"""The component that watches the user and reports what it sees."""

import logging
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ClassVar

from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Detail,
    Event,
    Gaze,
    Health,
    Image,
    JointState,
    NBest,
    Observation,
    Outcome,
    Tick,
    UserSpeaking,
)
from dialogue_events.variables import FINISHED, USER_ACT
from vision_input.cameras import Camera, from_image
from vision_input.cards import CardReader
from vision_input.faces import Face, FaceFollower
from vision_input.gestures import Gestures
from vision_input.opencv import PERIOD, Grey
from vision_input.timing import SignTiming

ARRIVES_AFTER = 0.5
LEAVES_AFTER = 3.0
"""Seconds of pictures with neither a face nor a card."""

_PRESENT, _ABSENT = "Present", "Absent"
_FACE_CHANCE = 0.9
_RETELL_SECONDS = 2.0
_BLIND_SECONDS = 3.0
_LONGEST_TICK = 0.5  # a longer one is this node's own delay, or a clock that was set
_OFF_CENTRE = 0.15
_GAZE_SECONDS = 1.5
_TURNED = 0.005  # radians of a joint that carries the camera
_SETTLE_SECONDS = 0.3
_CARRIERS = ("Head", "Hip", "Knee", "Ankle")

_log = logging.getLogger(__name__)


class Watcher(Component):
    """Looks through a camera of its own, once a conversation has opened."""

    listens: ClassVar[tuple[type[Event], ...]] = (Tick, Belief, UserSpeaking, NBest)
    sends: ClassVar[tuple[type[Event], ...]] = (Observation,)
    tick_seconds = PERIOD / 2

    def __init__(self, camera: Camera | None = None) -> None:
        self._camera = camera
        self._faces, self._cards, self._gestures = FaceFollower(), CardReader(), Gestures()
        self._timing = SignTiming()
        self._tick: float | None = None
        self._now = 0.0  # counted from the conversation's opening
        self._looked_at = self._told_at = self._moved_at = -math.inf
        self._face = ""
        self._differs_since: float | None = None
        self._was_in_view = False
        self._believed: dict[str, str] | None = None
        self._trouble = ""

    def open(self, send: Callable[[Event], None]) -> None:
        if self._camera:
            self._camera.open()

    def close(self) -> None:
        if self._camera:
            self._camera.close()

    def handle(self, event: Event) -> Iterable[Event]:
        match event:
            case Belief():
                if event.cause.kind == "start":
                    self._told_at = -math.inf
                self._believed = {m.variable: m.values[0].value for m in event.marginals}
                self._timing.robot_has_floor = bool(event.performing.id)
            case UserSpeaking():
                self._timing.user_speaking(event.active, self._now)
            case NBest():
                self._timing.words(self._now)
            case Tick() if self._believed is not None:
                yield from self._pass(event.now)

    def health(self) -> Health:
        details = (Detail("face", self._face or "unknown"),)
        return Health(
            level="warning" if self._trouble else "ok", message=self._trouble, details=details
        )

    def _pass(self, tick: float) -> Iterator[Event]:
        passed = 0.0 if self._tick is None else tick - self._tick
        self._tick, self._now = tick, self._now + min(max(passed, 0.0), _LONGEST_TICK)
        camera = self._camera
        if camera and self._is_due() and (picture := camera.picture(self._now)) is not None:
            yield from self._look(picture)
        yield from _observed("sign", self._timing.overdue(self._now))
        blind = self._now - max(self._looked_at, 0.0) > _BLIND_SECONDS
        if blind and not (self._trouble or (camera and camera.finished)):
            self._complain("no pictures come from the camera")

    def _is_due(self) -> bool:
        return self._now - self._looked_at >= 0.75 * PERIOD

    def _complain(self, trouble: str) -> None:
        if trouble != self._trouble:
            _log.warning("%s; the conversation goes on without it", trouble)
        self._trouble = trouble

    def _look(self, picture: Grey) -> Iterator[Event]:
        now = self._now
        if now - self._looked_at > _LONGEST_TICK:
            self._gestures.clear()
        if now - self._looked_at > _BLIND_SECONDS:
            self._differs_since = None
        self._looked_at, self._trouble = now, ""
        face = self._faces.look(picture, now)
        self._cards.look(picture, now)
        yield from self._presence(bool(face) or now - self._cards.found_at < ARRIVES_AFTER)
        signs = {}
        if face and now - self._moved_at > _SETTLE_SECONDS:
            signs = self._gestures.follow(face.move, now)
        else:
            self._gestures.clear()
        if self._timing.is_users_turn(now):
            signs = self._cards.take() or signs
        yield from _observed("sign", self._timing.place(signs, now))
        if face and self._face == _PRESENT:
            yield from self._attend(face)

    def _presence(self, in_view: bool) -> Iterator[Event]:
        now, believed = self._now, self._believed or {}
        face = _PRESENT if in_view else _ABSENT
        if face == self._face or self._differs_since is None or in_view != self._was_in_view:
            self._differs_since = now
        self._was_in_view = in_view
        if now - self._differs_since >= (ARRIVES_AFTER if in_view else LEAVES_AFTER):
            if in_view and self._face and believed.get(FINISHED) == "True":
                yield from _observed(USER_ACT, {"Greet": _FACE_CHANCE})  # opens a new conversation
            self._face, self._told_at = face, -math.inf
        # Told until it is believed, since a tracker may be away, or begin a new conversation.
        untold = self._face and believed.get("face") != self._face
        if untold and now - self._told_at >= _RETELL_SECONDS:
            self._told_at = now
            other = _ABSENT if self._face == _PRESENT else _PRESENT
            yield from _observed("face", {self._face: _FACE_CHANCE, other: 1 - _FACE_CHANCE})

    def _attend(self, face: Face) -> Iterable[Event]:
        """A camera that is not the robot's cannot tell it where to look."""
        return ()


class RobotWatcher(Watcher):
    """Looks through the robot's camera, turns its head to the face, and allows for its moving."""

    listens = (*Watcher.listens, Image, JointState)
    sends = (Observation, Gaze)
    tick_seconds = 0.2

    def __init__(self) -> None:
        super().__init__()
        self._gazed_at = -math.inf
        self._angles: dict[str, float] = {}

    def handle(self, event: Event) -> Iterable[Event]:
        match event:
            case Image() if self._believed is not None and self._is_due():
                try:
                    picture = from_image(event)
                except InputError as error:
                    self._complain(f"camera/image_raw: {error}")
                else:
                    yield from self._look(picture)
            case JointState():
                pairs = zip(event.names, event.positions, strict=False)
                angles = {name: a for name, a in pairs if any(c in name for c in _CARRIERS)}
                if any(abs(a - self._angles.get(n, math.inf)) > _TURNED for n, a in angles.items()):
                    self._angles, self._moved_at = angles, self._now
            case _:
                yield from super().handle(event)

    def _attend(self, face: Face) -> Iterable[Event]:
        aside = max(abs(face.across - 0.5), abs(face.down - 0.5)) > _OFF_CENTRE
        steady = self._now - self._moved_at > _SETTLE_SECONDS
        if aside and steady and self._now - self._gazed_at >= _GAZE_SECONDS:
            self._gazed_at = self._now
            yield Gaze(face.across, face.down)


def _observed(variable: str, values: Mapping[str, float]) -> Iterator[Observation]:
    if values:
        yield Observation(variable, tuple(Outcome(v, round(p, 3)) for v, p in values.items()))
