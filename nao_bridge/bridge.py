"""The component that performs each behaviour once and reports how it ended."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from dialogue_events.component import Component
from dialogue_events.drafts import DraftReply
from dialogue_events.events import (
    FILLER,
    NOD,
    Attention,
    Audio,
    Backlog,
    Behaviour,
    BehaviourStatus,
    Decoding,
    Description,
    Detail,
    Drafted,
    Event,
    Floor,
    Gaze,
    Health,
    Image,
    JointState,
    Observation,
    Odometry,
    Outcome,
    Overlap,
    Played,
    Reset,
    Retraction,
    RobotSpeaking,
    Roster,
    Said,
    SpeechMarks,
    Stop,
    Tick,
    UserSpeaking,
    Watched,
)
from dialogue_events.variables import BODY, POSTURE, UNSAID
from nao_bridge.body import Body, Bounds
from nao_bridge.driver import RobotDriver
from nao_bridge.filler import Filler
from nao_bridge.head_start import HeadStart
from nao_bridge.interlock import Interlock
from nao_bridge.motions import STAND, Motions
from nao_bridge.notices import MISSED
from nao_bridge.performance import Performance
from nao_bridge.robot import READY, Picture, Robot
from nao_bridge.schedule import Schedule
from nao_bridge.telemetry import Telemetry

if TYPE_CHECKING:  # `chat` needs nothing of speech_io
    from speech_io.voice import Voice

_LONGEST_TICK = 0.5  # a longer one is this node's own delay, or a clock that was set
_RETELL_SECONDS = 2.0  # a node that has just started may have missed an observation
_REST_EYES, _LISTENING_EYES, _THINKING_EYES = "white", "listening", "thinking"
_NOD_GESTURE = "Attend"
_LONGEST_UNSAID = 900  # characters


class Bridge(Component):
    """Performs behaviours on a robot, one at a time and in the order they came."""

    listens: ClassVar[tuple[type[Event], ...]] = (
        Tick, SpeechMarks, Behaviour, Stop, Reset, Health, Roster, Gaze, Watched, Floor,
        UserSpeaking, Decoding, Backlog, Overlap, Attention, Retraction,
        Drafted,
    )  # fmt: skip
    sends = (
        BehaviourStatus, Said, RobotSpeaking, JointState, Odometry, Observation, Audio, Stop,
        Image, Description, Played,
    )  # fmt: skip
    tick_seconds = 0.04

    def __init__(
        self,
        motions: Motions,
        robot: Robot,
        started: float | None = None,
        *,
        voice: "Voice | None" = None,
        bounds: Bounds | None = None,
        rest_after: float = 0.0,
        urdf: str = "",
        barge_in: bool = False,
        notices: Mapping[str, str] | None = None,
        fillers: Sequence[str] = (),
    ) -> None:
        """`started` is the time from which behaviours count; by default, that of the first tick.

        `voice` speaks for a robot that has none of its own.
        A physical robot rests once it has been idle for `rest_after` seconds, unless that is 0.
        With `barge_in`, the start of an utterance ends a behaviour whose words are being said.
        `notices` are the words with which it tells that it has dropped or missed something, and
        `fillers` those for a wait.
        """
        self._motions = motions
        self._robot = robot
        self._driver = RobotDriver(robot, motions.postures, voice)
        self._barge_in = barge_in
        self._held: Performance | None = None  # the one that someone speaks over
        self._holder, self._decoding = "", False
        self._body = Body(motions, self._driver, bounds or Bounds())
        self._rest_after = rest_after if rest_after and robot.physical else math.inf
        self._urdf = urdf
        self._idle = 0.0
        self._interlock = Interlock()
        self._schedule = Schedule(self._interlock, notices or {}, started)
        self._stood_still = 0.0  # seconds in all, for which the simulated body does so too
        self._condition = READY
        self._untold = 0.0  # seconds since the posture and condition were last observed
        self._joined = False  # whether it has heard of a conversation
        self._current: Performance | None = None
        self._last_asked = 0.0  # of the last behaviour to begin
        self._filler = Filler(self._body, self._driver, fillers)
        self._head_start = HeadStart(self._body, self._driver)
        self._eyes = _REST_EYES
        self._warning = ""
        self._telemetry = Telemetry(self._driver)

    def open(self, send: Callable[[Event], None]) -> None:
        self._driver.open(send)
        self._driver.monitor(send)
        if self._urdf:
            send(Description(self._urdf))
        self._light(_REST_EYES)
        self._body.resume(self._robot.posture)
        if self._body.home not in (STAND, self._body.posture):
            self._current = Performance(self._body, self._driver)

    def close(self) -> None:
        self._driver.close()

    def handle(self, event: Event) -> Iterable[Event]:
        events: list[Event] = []
        match event:
            case Tick():
                events += self._tick(event)
                events += self._telemetry.image(self._now)
            case Health():
                self._schedule.follow_voice(event)
                for notice in self._interlock.note(event):
                    self._schedule.tell(notice)
            case Backlog():  # of a Stop from before this node could hear it
                self._interlock.stop(min(event.stopped, self._now))
            case Roster() if event.incarnations:  # what was observed earlier may have gone unheard
                self._interlock.enrol(event)
                self._untold = math.inf
            case Watched():
                self._telemetry.watched = event.active
            case Gaze():
                self.look_at(event.across, event.down)
            case SpeechMarks():
                self._schedule.mark(event)
            case Behaviour():
                events += self._schedule.accept(event, self._behaviour)
            case UserSpeaking(True) if self._barge_in:
                events += self._give_way()
            case Attention():
                events += self._show_attention(event.sign)
            case Drafted():
                events += self._start_early(DraftReply.read(event))
            case Overlap():
                events += self._overlap(event.response)
            case Floor():
                if not self._joined and 0 < event.epoch < (self._schedule.started or 0.0) - 1:
                    self._schedule.tell(MISSED)  # this node has replaced another
                if event.holder != "robot" and event.heard == self._head_start.heard:
                    events += self._head_start.cut()  # it is to get no answer after all
                self._holder, self._joined = event.holder, True
                self._attend()
            case Decoding():
                self._decoding = event.active
                self._attend()
            case Stop():
                events += self._stop(event.asked or self._now)
            case Retraction() if self._behaviour and self._behaviour.id == event.id:
                events += self._cut()
            case Retraction():
                events += self._schedule.retract(event.id)
            case Reset():
                events += self._halt()
                self._light(_REST_EYES)
                if self._interlock.allows_since(event.asked or self._now):
                    self._robot.recover()
                    self._current = Performance(self._body, self._driver)
                self._idle = 0.0
        events += self._progress()
        # The body's state goes first, so that whoever sees a status has seen where it ended.
        return [*self._telemetry.body(self._now), *events]

    def health(self) -> Health:
        health = self._robot.health()
        details = (
            Detail("posture", self._body.posture),
            Detail("eyes", self._eyes),
            Detail("behaviour", self._behaviour.id if self._behaviour else ""),
            *health.details,
        )
        if self._warning and health.level == "ok":
            health = Health(level="warning", message=self._warning)
        return replace(health, details=details)

    def picture(self) -> Picture | None:
        """A new picture from the robot's camera, if there is one yet."""
        return self._driver.picture()

    def look_at(self, across: float, down: float) -> bool:
        """Turn the head to a point of the picture, from 0, 0 at its top left to 1, 1.

        Returns False, and does nothing, unless the robot is awake and idle and its head is free.
        """
        idle = self._condition == READY and not self._current and self._idle < self._rest_after
        return idle and 0 <= across <= 1 and 0 <= down <= 1 and self._body.look_at(across, down)

    @property
    def _now(self) -> float:
        return self._schedule.now

    @property
    def _behaviour(self) -> Behaviour | None:
        return self._current.behaviour if self._current else None

    def _tick(self, tick: Tick) -> Iterator[Event]:
        now, away = tick.now, max(tick.now - self._now, 0.0) if tick.away else 0.0
        passed = min(max(now - self._now - away, 0.0), _LONGEST_TICK)
        self._schedule.advance(now)
        self._stood_still += 0.0 if self._robot.physical else away
        for reason in self._interlock.tick(tick, passed):
            if self._behaviour and self._behaviour.steps:
                yield from self._cut(reason=reason)
                self._schedule.tell(reason)
        self._driver.advance(now - self._stood_still)
        self._body.follow()
        if self._current and self._current.speech:
            self._current.speech.elapse(passed)
        if self._robot.touched():
            yield Stop()
            yield from self._stop(now)
        if self._robot.condition != self._condition:
            yield from self._follow_condition()
        self._untold += passed
        if not self._current and self._untold >= _RETELL_SECONDS:
            self._untold = 0.0
            yield from self._retell()
        before, self._idle = self._idle, 0.0 if self._current else self._idle + passed
        if before < self._rest_after <= self._idle:
            self._robot.rest(self._body.posture)
            self._body.resume(self._body.posture)

    def _retell(self) -> Iterator[Event]:
        if self._robot.physical:
            yield _observed(BODY, self._condition)
        if self._condition == READY:  # otherwise the posture is not known
            yield _observed(POSTURE, self._body.posture)

    def _follow_condition(self) -> Iterator[Event]:
        self._condition, self._untold = self._robot.condition, 0.0
        yield _observed(BODY, self._condition)
        if self._condition != READY:
            yield from self._halt(self._condition)
            return
        if self._robot.posture != self._body.posture:
            yield _observed(POSTURE, self._robot.posture)
        self._body.resume(self._robot.posture)
        self._idle = 0.0

    def _stop(self, given: float) -> Iterator[Event]:
        current = self._behaviour
        yield from self._cut()
        yield from self._schedule.stop(given, current)

    def _overlap(self, response: str) -> Iterator[Event]:
        """Words that go with commanded moves are said to the end, so that no move is lost.

        What went unsaid is dated so that the dialogue has it before the words that cut in.
        """
        speaker = self._current or self._head_start.performance
        held, self._held = self._held, speaker if response == "hold" else None
        yield from self._filler.follow(cut=response == "hold")
        if response == "yield" and held is self._head_start.performance:
            yield from self._head_start.cut()
        elif response == "yield" and held and held.behaviour and not held.behaviour.steps:
            yield from self._give_way(held.behaviour.issued)
        self._driver.hold(self._held is not None)

    def _give_way(self, asked: float = 0.0) -> Iterator[Event]:
        if self._current and (unsaid := self._current.unsaid) is not None:
            words = " ".join(unsaid.split())[:_LONGEST_UNSAID]
            yield replace(_observed(UNSAID, json.dumps(words, ensure_ascii=False)), asked=asked)
            yield from self._halt()

    def _is_idle(self) -> bool:
        return self._condition == READY and not (self._current or self._schedule.waiting)

    def _start_early(self, draft: DraftReply) -> Iterator[Event]:
        is_wanted = draft.behaviour and draft.behaviour.asked > self._interlock.stopped
        if is_wanted and self._is_idle() and self._idle < self._rest_after:
            yield from self._filler.follow(cut=True)
            yield from self._head_start.begin(draft)

    def _show_attention(self, sign: str) -> Iterator[Event]:
        """After a Stop there is none, until a behaviour has been asked for anew."""
        is_idle = self._is_idle() and not self._head_start.performance
        is_stopped = self._interlock.stopped and self._interlock.stopped >= self._last_asked
        if not is_idle or is_stopped or self._interlock.deaf:
            return
        if sign == NOD and self._idle < self._rest_after:
            self._body.gesture(_NOD_GESTURE, ())
        elif sign == FILLER:
            yield from self._filler.say(self._schedule.own)

    def _attend(self) -> None:
        """A behaviour under way keeps its own colour, and so does a robot that is in trouble."""
        busy = self._holder == "robot" or self._behaviour
        if self._condition == READY and not busy:
            thinking = self._decoding or self._holder == "wizard"
            self._light(_THINKING_EYES if thinking else _LISTENING_EYES)

    def _cut(self, outcome: str = "Stopped", reason: str = "") -> Iterator[Event]:
        """End what is under way."""
        yield from self._filler.follow(cut=True)
        yield from self._head_start.cut()
        self._driver.stop()
        self._body.halted()
        if current := self._current:
            yield from current.follow_speech(cut=True)
            current.reason = reason
            yield from self._end(current, outcome)

    def _halt(self, fault: str = "") -> Iterator[Event]:
        """End what is under way, and all that waits."""
        yield from self._cut("Failed" if fault else "Stopped", fault)
        yield from self._schedule.clear()

    def _progress(self) -> Iterator[Event]:
        yield from self._filler.follow(cut=bool(self._schedule.waiting))
        yield from self._head_start.follow()
        while self._current or self._schedule.waiting:
            if self._current is None:
                behaviour = self._schedule.waiting[0]
                if behaviour.steps and not self._interlock.allows(behaviour):
                    yield from self._head_start.cut()
                    yield self._schedule.drop(self._schedule.waiting.popleft())
                    continue
                if behaviour.steps and behaviour.asked and self._interlock.deaf:
                    return  # until a "stop" can be heard again, or the request lapses
                begun = self._head_start.hand_to(behaviour)
                yield from self._head_start.cut()
                self._current = self._begin(self._schedule.waiting.popleft(), begun)
                if self._current.speech:
                    yield RobotSpeaking(True)
            current = self._current
            if current.behaviour:
                current.go_on_speaking(may_move=self._interlock.allows(current.behaviour))
            yield from current.follow_speech()
            if current.keep_moving() or current.speech:
                return
            yield from self._end(current, "Failed" if current.reason else "Done")

    def _begin(self, behaviour: Behaviour, begun: Performance | None) -> Performance:
        self._warning, self._idle = "", 0.0
        self._last_asked = behaviour.asked or behaviour.issued
        if behaviour.gesture and behaviour.gesture not in self._motions.gestures:
            self._warning = f"skipped the unknown gesture '{behaviour.gesture[:80]}'"
        if behaviour.eyes and behaviour.eyes not in self._motions.eyes:
            self._warning = f"skipped the unknown eye colour '{behaviour.eyes[:80]}'"
        self._light(behaviour.eyes if behaviour.eyes in self._motions.eyes else _REST_EYES)
        if self._interlock.allows(behaviour) and not self._schedule.is_notice(behaviour):
            self._body.gesture(behaviour.gesture, behaviour.steps)
        marks = self._schedule.marks(behaviour)
        return begun or Performance(self._body, self._driver, behaviour, marks)

    def _end(self, current: Performance, outcome: str) -> Iterator[Event]:
        self._current = self._held = None
        self._driver.hold(False)
        posture = self._body.posture if self._body.posture != current.posture_before else ""
        if behaviour := current.behaviour:
            if posture:  # to replace an older observation that may wait at the tracker
                yield from self._retell()
            done = current.steps_done
            status = BehaviourStatus(behaviour.id, outcome, current.reason, done, posture)
            yield self._schedule.remember(behaviour, status)
        elif posture:
            yield _observed(POSTURE, posture)

    def _light(self, name: str) -> None:
        self._eyes = name
        self._driver.light_eyes(self._motions.eyes[name])


def _observed(variable: str, value: str) -> Observation:
    return Observation(variable, (Outcome(value, 1.0),))
