"""The `wizard_console` node's component: events to the page, and clicks to events."""

import logging
import math
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from belief_state.model import Value
from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Acknowledgement,
    Belief,
    Choice,
    ControlMode,
    Controls,
    Decision,
    Event,
    Floor,
    Health,
    JointState,
    NBest,
    Observation,
    Odometry,
    OpenAlerts,
    PartialText,
    Said,
    Session,
    Stop,
    Tap,
    Tick,
    Typed,
    UserSpeaking,
)
from dialogue_events.logs import Secret
from wizard_console import commands
from wizard_console.access import Access
from wizard_console.approvals import Approvals
from wizard_console.board import Board
from wizard_console.lesson import LessonRoutes, Lessons
from wizard_console.opening import CONDITION, Opening
from wizard_console.palette import compose
from wizard_console.screen.screens import Screens
from wizard_console.server import HEADERS, Server

# What a new node sends may be lost while the others are still matching its topics. These are
# seconds from its first session.
_TURN_SHOWN_AFTER = 1.0
_STOP_TRUSTED_AFTER = 5.0

_log = logging.getLogger(__name__)


class Console(Component):
    """Shows the dialogue on a page, and turns the wizard's clicks into events.

    It owns the controls. After a restart it takes them up from the manager's session.

    `robot` gives the data that the page draws the robot from.
    """

    listens = (
        Tick, Health, Belief, Decision, Floor, Choice, Session, UserSpeaking, JointState, Odometry,
        NBest, Typed, Said, OpenAlerts, PartialText, ControlMode,
    )  # fmt: skip
    sends = (Controls, Choice, Typed, Stop, Acknowledgement, Tap, Observation)
    tick_seconds = 0.5

    def __init__(
        self,
        access: Access,
        board: Board,
        robot: Callable[[], object],
        approvals: Approvals | None = None,
        screens: Screens | None = None,
        lessons: Lessons | None = None,
    ) -> None:
        self._address, self._screens = access.address, screens
        self._board = board
        routes = LessonRoutes(lessons, self._begin, HEADERS).routes() if lessons else []
        self._server = Server(access, self, robot, approvals, routes)
        self._has_lessons, self._epoch = bool(lessons), 0
        self._opening: Opening | None = None
        self._lock = threading.RLock()
        self._controls: Controls | None = None
        self._presence: dict[str, Any] = {"attended": False, "held_open": False}
        self._send: Callable[[Event], None] = lambda _: None
        self._now, self._joined = 0.0, math.inf
        self._owed_stop: float | None = None  # when it was pressed, until the dialogue answers it
        self._repeated = 0.0

    def open(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._server.start()
        _log.info("The console is at %s", Secret(self._address, self._address.partition("?")[0]))
        if self._has_lessons:
            self._board.show("lesson", {"opening": False})
            page, mark, token = self._address.partition("?")
            page += "lesson.html"
            _log.info("The page for teachers is at %s", Secret(page + mark + token, page))
        if self._screens:
            self._screens.open(self._from_screen)

    def close(self) -> None:
        self._server.close()
        if self._screens:
            self._screens.close()

    def handle(self, event: Event) -> Iterable[Event]:
        if not self._server.is_alive():
            raise RuntimeError("the web server has died")
        if isinstance(event, Session) and self._controls is None:
            with self._lock:
                self._controls = replace(event.controls, **self._presence)
                self._send(self._controls)
            self._joined = self._now
        if isinstance(event, ControlMode) and event.control in ("autonomous", "suggest", "wizard"):
            self._set(control=event.control)
        if isinstance(event, Tick):
            self._now = event.now
        self._see_stop_through(event)
        before = self._board.sections
        self._board.take(event)
        if self._has_lessons:
            self._open_lesson(event)
        if self._screens:
            self._screens.take(event)
            if news := self._screens.news():
                self._board.show("joining", news)
        if self._board.sections is not before:
            self._server.refresh()
        return ()

    def sections(self) -> Mapping[str, str]:
        """Nothing to choose from, until a choice would arrive and it is known what to hide."""
        sections = self._board.sections
        if "session" in sections and self._now - self._joined >= _TURN_SHOWN_AFTER:
            return sections
        return {name: text for name, text in sections.items() if name not in ("turn", "belief")}

    def attend(self, attended: bool, held_open: bool) -> None:
        with self._lock:
            self._presence = {"attended": attended, "held_open": held_open}
            self._set(**self._presence)

    def obey(self, command: commands.Command) -> None:
        """Raises `InputError` for what cannot be done now."""
        controls = self._controls
        if command.halts:
            self._stop()
            return
        if controls is None:
            raise InputError("The dialogue manager has not started yet.")
        match command:
            case commands.Acknowledge():
                self._send(Acknowledgement(command.id))
            case commands.Start(participant=participant, condition=condition):
                codes = {"participant": participant, "condition": condition}
                self._set(state="running", run=controls.run + 1, **codes)
            case commands.Set() if not (command.state and controls.state == "ended"):
                self._set(**command.model_dump(exclude={"do", "at"}, exclude_none=True))
            case _ if controls.state == "ended":
                raise InputError("The run has ended. Start another first.")
            case commands.End():
                self._set(state="ended", run=controls.run + 1, participant="", condition="")
            case commands.Type(text=text):
                self._send(Typed(text))
            case commands.Choose(epoch=epoch, revision=revision, role=role):
                self._send(Choice(epoch, revision, role, compose(command.act, command.arguments)))

    def _begin(self, values: Mapping[str, Value]) -> None:
        with self._lock:
            if self._controls is None or not self._epoch:
                raise InputError("The robot is still starting. Try again in a moment.")
            run = self._controls.run + 1
            self._opening = Opening(run, self._epoch, values)
            self._set(state="paused", run=run, participant="", condition=CONDITION)

    def _open_lesson(self, event: Event) -> None:
        with self._lock:
            if isinstance(event, Belief):
                self._epoch = event.epoch
            if (opening := self._opening) and self._controls:
                if opening.run != self._controls.run:  # another run has taken its place
                    self._opening = None
                elif observation := opening.take(event, self._now):
                    self._send(observation)
                elif opening.is_done:
                    self._opening = None
                    self._set(state="paused" if opening.is_stopped else "running")
            self._board.show("lesson", {"opening": bool(self._opening)})

    def _from_screen(self, event: Event) -> None:
        if isinstance(event, Stop):
            self._stop()
        else:
            self._send(event)

    def _stop(self) -> None:
        with self._lock:
            if self._now - self._joined < _STOP_TRUSTED_AFTER:
                self._owed_stop = self._repeated = self._now
            if self._opening:
                self._opening.is_stopped = True
            self._send(Stop())

    def _see_stop_through(self, event: Event) -> None:
        with self._lock:
            if self._owed_stop is None:
                return
            if isinstance(event, Belief) and _answers_stop(event, self._owed_stop):
                self._owed_stop = None
            elif self._now - self._repeated >= self.tick_seconds:
                self._repeated = self._now
                self._send(Stop())
                if self._now - self._joined >= _STOP_TRUSTED_AFTER:
                    self._owed_stop = None

    def _set(self, **changes: Any) -> None:
        with self._lock:
            if (
                self._controls
                and (controls := replace(self._controls, **changes)) != self._controls
            ):
                self._controls = controls
                self._send(controls)


def _answers_stop(belief: Belief, pressed: float) -> bool:
    seen = belief.cause.observation
    return seen.asked >= pressed and [each.value for each in seen.values] == ["Stop"]
