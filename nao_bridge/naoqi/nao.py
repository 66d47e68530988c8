"""A real NAO behind the `Robot` interface."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from dialogue_events.errors import InputError
from dialogue_events.events import Audio, Detail, Health
from dialogue_events.logs import Private
from dialogue_events.settings import Settings
from nao_bridge.joints import LIMITS
from nao_bridge.motions import SIT, STAND
from nao_bridge.naoqi.bookmarks import Bookmarks
from nao_bridge.naoqi.calls import CallError, Lane, Script, attempt, finish
from nao_bridge.naoqi.connection import Connection, import_qi, reach, robot_url
from nao_bridge.naoqi.senses import Vitals, read_vitals
from nao_bridge.naoqi.session import Listeners, NaoSession, is_down
from nao_bridge.naoqi.speech import Loudspeaker, longest_seconds, plain, to_say
from nao_bridge.robot import (
    FALLEN,
    LOST,
    READY,
    Colour,
    Measurement,
    Motion,
    Picture,
    Robot,
    RobotSetup,
    Spot,
    Task,
)
from nao_bridge.stance import torso
from speech_io.source import find_source
from speech_io.voice import Manner

_log = logging.getLogger(__name__)

_PULSE_SECONDS = 0.25  # between readings of a still robot, which are its heartbeat
_MOVING_PULSE_SECONDS = 0.02
_CHECKUP_SECONDS = 1.0
_RETRY_SECONDS = 1.0
_ONE_TOUCH_SECONDS = 0.3  # a hand meets three sensors
_DEAF_SECONDS = 3.0
_FADE_SECONDS = 0.1
_TOO_HOT = 2


class Nao(Robot):
    """Its scripts go on in `advance`. Only a touch and a fall act from other threads."""

    tolerance = 0.08
    paced = True

    def __init__(self, setup: RobotSetup) -> None:
        """Its address is the argument `robot`."""
        import_qi()
        settings, self._manner = setup.settings, setup.manner
        self._url = robot_url(settings.robot)
        self._seated, self._touch_stop = settings.seated, settings.touch_stop
        self._listen = (
            settings.input in ("auto", "robot")
            and find_source(settings, settings.microphone) == "robot"
        )
        self._listeners = Listeners(self._on_touch, self._on_fall, None)
        self._session: NaoSession | None = None
        self._next: NaoSession | None = None  # while reconnecting
        self._reconnecting = Lane()
        self._loudspeaker = Loudspeaker()
        self._bookmarks = Bookmarks()
        self._tasks: list[Task] = []
        angles = dict.fromkeys(LIMITS, 0.0)
        self._reading = Measurement(angles, Spot(), torso(angles, Spot()))
        self._vitals = Vitals()
        self._picture: Picture | None = None
        self._colour: Colour | None = None
        self._last = dict.fromkeys(("pulse", "checkup", "retry", "no picture"), -math.inf)
        self._touched_at = -math.inf
        self._touched = self._falling = self._fallen = self._may_rise = self._too_hot = False
        self._starting = True
        self._fault = ""

    @classmethod
    def check(cls, settings: Settings) -> None:
        reach(robot_url(settings.robot)).close()

    @property
    def condition(self) -> str:
        return LOST if self._session is None else FALLEN if self._fallen else READY

    def open(self, hear: Callable[[Audio], None]) -> None:
        self._listeners = Listeners(self._on_touch, self._on_fall, hear if self._listen else None)
        session = NaoSession(reach(self._url), self._listeners, seated=self._seated)
        try:
            finish(self._join(session))
        except (CallError, InputError) as error:
            session.close(fallen=False)
            if isinstance(error, InputError):
                raise
            raise InputError(f"cannot drive the robot at {self._url} as a NAO: {error}") from None

    def close(self) -> None:
        self._reconnecting.clear()
        session, self._session, self._next = self._session or self._next, None, None
        if session:
            session.clear()
            finish(self._boost(session, 1.0))
            session.close(fallen=self._fallen or self._falling)
        self._end_tasks()

    def advance(self, now: float) -> None:
        session = self._session
        if session is None:
            if not self._reconnecting.busy and self._is_due("retry", _RETRY_SECONDS):
                self._reconnecting.add(self._reconnect())
            self._reconnecting.poll()
            return
        if self._falling:
            self._fall(session)
        if self._touched:  # nothing goes on until the bridge has heard of it
            return
        pause = _MOVING_PULSE_SECONDS if session.motors.lane.busy else _PULSE_SECONDS
        if not session.pulse.busy and self._is_due("pulse", pause):
            session.pulse.add(self._measure(session))
        if not session.checkup.busy and self._is_due("checkup", _CHECKUP_SECONDS):
            session.checkup.add(self._check(session))
        self._bookmarks.poll(session.connection)
        self._poll()
        if self._falling:  # just now, and what its brake has ended must not pass for done
            self._fall(session)
        self._starting &= session.motors.lane.busy

    def say(self, text: str) -> Task:
        return self.say_adjusted(text, 0.0, 0.0)

    def say_adjusted(self, text: str, rate: float, volume: float) -> Task:
        return self.say_marked(text, rate, volume, ())

    def say_marked(self, text: str, rate: float, volume: float, words: Sequence[int]) -> Task:
        if self._session is None:  # no failure, or a dialogue would go on apologising for it
            return Task(started=True, done=True)
        task = self._new_task()
        manner = self._manner.times(rate, volume)
        self._session.voice.add(self._speak(self._session, text, manner, words, task))
        self._poll()
        return task

    def move(self, motion: Motion) -> Task:
        if self._session is None or self._fallen or self._too_hot:
            fault = "TooHot" if self.condition == READY else self.condition
            return Task(done=True, fault=fault)
        task = self._new_task()
        self._drive(self._session, self._session.motors.move(motion), task)
        self._poll()
        return task

    def light_eyes(self, colour: Colour) -> None:
        changed, self._colour = colour != self._colour, colour
        if changed and self._session and not self._session.eyes.busy:
            self._session.eyes.add(self._light(self._session))

    def stop(self) -> None:
        if self._session:
            self._session.clear()
            if self._loudspeaker.raised:
                self._session.voice.add(self._boost(self._session, 1.0))
        self._end_tasks()

    def rest(self, posture: str) -> None:
        if self._session and not self._fallen:
            self._session.motors.posture = posture
            self._drive(self._session, self._session.motors.rest(), Task())

    def recover(self) -> None:
        self._may_rise, self._last["checkup"] = self._fallen, -math.inf

    def touched(self) -> bool:
        if not self._touched:
            return False
        self._touched = False
        return True

    def read(self) -> Measurement:
        return self._reading

    def picture(self) -> Picture | None:
        session = self._session
        waited = time.monotonic() - self._last["no picture"]
        if session and not session.sight.busy and waited >= _RETRY_SECONDS:
            session.sight.add(self._look(session))
        picture, self._picture = self._picture, None
        return picture

    def health(self) -> Health:
        session = self._session
        details = (
            Detail("robot", self._url),
            Detail("naoqi", session.connection.version if session else ""),
            Detail("body", self.condition),
            Detail("motors", "on" if session and session.motors.awake else "off"),
            *self._vitals.details,
        )
        level, message = self._state(session)
        return Health(level=level, message=message, details=details)

    def _state(self, session: NaoSession | None) -> tuple[str, str]:
        if session is None:
            return "error", f"the robot at {self._url} is lost; reconnecting"
        if self._fallen:
            return "error", "the robot has fallen; set it upright and touch its head"
        if self._starting:
            return "starting", "waking the robot"
        if self._too_hot:
            return "error", self._vitals.trouble
        if session.microphone and session.microphone.silent_seconds > _DEAF_SECONDS:
            return "warning", "no sound comes from the robot; run nao-dialogue doctor"
        trouble = self._vitals.trouble or self._fault
        return "warning" if trouble else "ok", trouble

    def _on_touch(self) -> None:
        now = time.monotonic()
        if self._fallen:
            self._touched_at = now  # one hand sets off several sensors, and the rest are no Stop
            self.recover()
        elif self._touch_stop and now - self._touched_at > _ONE_TOUCH_SECONDS:
            self._touched_at, self._touched = now, True
            if session := self._session:
                session.brake()

    def _on_fall(self) -> None:
        self._falling = True
        if not self._fallen and (session := self._session):
            session.brake()

    def _fall(self, session: NaoSession) -> None:
        self._falling = self._may_rise = session.motors.awake = False
        if not self._fallen:
            self._fallen = True
            how = "sitting" if self._seated else "crouching or sitting"
            _log.warning("The robot has fallen. Set it %s, and touch its head.", how)
            self.stop()

    def _poll(self) -> None:
        """An error that no script deals with means that the robot no longer answers."""
        if session := self._session:
            try:
                session.poll()
            except CallError as error:
                _log.warning("The robot at %s is lost (%s). Reconnecting.", self._url, error)
                self._end_tasks(LOST)
                self._session = None
                session.clear()
                session.connection.close()

    def _join(self, session: NaoSession) -> Script[None]:
        yield from session.open(self._reading.spot)
        yield from self._measure(session)
        self._note((yield from read_vitals(session.connection)))
        self.field_of_view = yield from session.camera.field_of_view()
        if lack := session.languages.lack(self._manner.language):
            _log.warning("%s.", lack)
        family = yield from session.motors.family()
        self._session, self._next, self._touched = session, None, False
        if is_down(family):
            self._fall(session)
        elif not self._fallen:
            self._rise(session, session.posture_for(family) or (SIT if self._seated else STAND))
        session.eyes.add(self._light(session))

    def _reconnect(self) -> Script[None]:
        session = self._next = NaoSession(
            Connection(self._url), self._listeners, seated=self._seated
        )
        try:
            yield from session.connection.open()
            yield from self._join(session)
        except (CallError, InputError) as error:
            if isinstance(error, InputError):
                self._report(error)
            self._next = None
            session.connection.close()
        else:
            _log.info("The robot is back.")

    def _rise(self, session: NaoSession, posture: str) -> None:
        self._fallen = False
        self.posture = session.motors.posture = posture
        if not self._too_hot:
            self._drive(session, session.motors.wake(), Task())

    def _measure(self, session: NaoSession) -> Script[None]:
        self._reading = yield from session.measure()

    def _check(self, session: NaoSession) -> Script[None]:
        motors = session.motors
        may_rise, self._may_rise = self._may_rise, False
        was_hot, still = self._too_hot, not motors.lane.busy
        awake = yield from motors.is_stiff()
        family = yield from motors.family()
        if still and not motors.lane.busy:
            motors.awake &= awake  # the chest button can rest it
            # The fall manager does not watch a seated robot.
            if family.startswith("Lying") and not self._fallen:
                self._fall(session)
        if may_rise and self._fallen and (posture := session.posture_for(family)):
            self._rise(session, posture)
        self._note((yield from read_vitals(session.connection)))
        # With Autonomous Life off, nothing else would rest a hot robot.
        if self._too_hot and (not was_hot or (awake and still)):
            motors.lane.clear()
            self._end_tasks("TooHot")
            self.rest(motors.posture)

    def _note(self, vitals: Vitals) -> None:
        if vitals.trouble and (not self._vitals.trouble or vitals.heat > self._vitals.heat):
            _log.warning("Take care: %s.", vitals.trouble)
        self._vitals = vitals
        self._too_hot = vitals.heat >= (1 if self._too_hot else _TOO_HOT)

    def _drive(self, session: NaoSession, script: Script[None], task: Task) -> None:
        def driving() -> Script[None]:
            task.started, fault = True, None
            try:
                yield from script
            except CallError as error:
                fault = error
                session.motors.lane.brake()
            yield from self._measure(session)
            if fault and not (self._touched or self._falling):
                task.fault = "Blocked"
                self._report(fault)
            elif not fault:
                self._fault = ""
            task.done = True

        session.motors.lane.add(driving())

    def _speak(
        self, session: NaoSession, text: str, manner: Manner, marked: Sequence[int], task: Task
    ) -> Script[None]:
        task.started = True
        bookmarks = self._bookmarks.place(text, marked, task)
        yield from self._boost(session, manner.boost)
        try:
            if plain(text) and not (self._touched or self._falling):
                words = to_say(text, manner, session.languages, bookmarks)
                seconds, stop = longest_seconds(words[0]), ("ALTextToSpeech.stopAll",)
                call = session.connection.call(
                    "ALTextToSpeech.say", *words, seconds=seconds, stop=stop
                )
                yield session.voice.track(call)
        except CallError as error:
            yield from self._measure(session)
            self._report(error)
        yield from self._boost(session, 1.0)
        task.done = True

    def _boost(self, session: NaoSession, times: float) -> Script[None]:
        return self._loudspeaker.boost(session.connection, session.voice, times)

    def _light(self, session: NaoSession) -> Script[None]:
        shown = None
        while (colour := self._colour) and colour != shown:
            shown, packed = colour, int.from_bytes(bytes(colour), "big")
            fade = session.connection.call("ALLeds.fadeRGB", "FaceLeds", packed, _FADE_SECONDS)
            yield from attempt(fade)

    def _look(self, session: NaoSession) -> Script[None]:
        with suppress(CallError):
            self._picture = yield from session.camera.take()
            if self._picture:
                return
        self._last["no picture"] = time.monotonic()

    def _report(self, error: Exception) -> None:
        if str(error) != self._fault:
            _log.warning("The robot reports trouble: %s.", Private(error))
        self._fault = str(error)

    def _new_task(self) -> Task:
        self._tasks = [*(task for task in self._tasks if not task.done), Task()]
        return self._tasks[-1]

    def _end_tasks(self, fault: str = "") -> None:
        for task in self._tasks:
            if not task.done:
                task.fault, task.done = fault, True

    def _is_due(self, chore: str, seconds: float) -> bool:
        now = time.monotonic()
        if now - self._last[chore] < seconds:
            return False
        self._last[chore] = now
        return True
