"""The `wizard_console` node's component: events to the page, and clicks to events."""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Choice,
    Controls,
    Decision,
    Event,
    Floor,
    Health,
    JointState,
    NBest,
    Odometry,
    Said,
    Session,
    Stop,
    Tick,
    Typed,
    UserSpeaking,
)
from wizard_console import commands
from wizard_console.access import Access
from wizard_console.approvals import Approvals
from wizard_console.board import Board
from wizard_console.palette import compose
from wizard_console.server import Server

_MAY_BE_HIDDEN = ("turn", "belief")  # which only the session can tell

_STOPPED_BY = {"wizard_console", "nao_bridge"}
"""A new console's Stop may reach nobody until it has heard that these nodes are up."""

_log = logging.getLogger(__name__)


class Console(Component):
    """Shows the dialogue on a page, and turns the wizard's clicks into events.

    It owns the controls. After a restart it takes them up from the manager's session.

    `robot` gives the data that the page draws the robot from.
    """

    listens = (
        Tick, Health, Belief, Decision, Floor, Choice, Session, UserSpeaking, JointState, Odometry,
        NBest, Typed, Said,
    )  # fmt: skip
    sends = (Controls, Choice, Typed, Stop)
    tick_seconds = 0.5

    def __init__(
        self,
        access: Access,
        board: Board,
        robot: Callable[[], object],
        approvals: Approvals | None = None,
    ) -> None:
        self._address = access.address
        self._board = board
        self._server = Server(access, self, robot, approvals)
        self._lock = threading.RLock()
        self._controls: Controls | None = None
        self._presence: dict[str, Any] = {"attended": False, "held_open": False}
        self._send: Callable[[Event], None] = lambda _: None
        self._unmet = set(_STOPPED_BY)
        self._owes_stop = False

    def open(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._server.start()
        _log.warning("The console is at %s", self._address)

    def close(self) -> None:
        self._server.close()

    def handle(self, event: Event) -> Iterable[Event]:
        if not self._server.is_alive():
            raise RuntimeError("the web server has died")
        if isinstance(event, Session) and self._controls is None:
            with self._lock:
                self._controls = replace(event.controls, **self._presence)
                self._send(self._controls)
        if isinstance(event, Health) and event.level != "starting":
            self._meet(event.node)
        before = self._board.sections
        self._board.take(event)
        if self._board.sections is not before:
            self._server.refresh()
        return ()

    def sections(self) -> Mapping[str, str]:
        sections = self._board.sections
        if "session" in sections:
            return sections
        return {name: text for name, text in sections.items() if name not in _MAY_BE_HIDDEN}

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

    def _stop(self) -> None:
        with self._lock:
            self._owes_stop = bool(self._unmet)
            self._send(Stop())

    def _meet(self, node: str) -> None:
        with self._lock:
            self._unmet.discard(node)
            if self._owes_stop and not self._unmet:
                self._stop()

    def _set(self, **changes: Any) -> None:
        with self._lock:
            if (
                self._controls
                and (controls := replace(self._controls, **changes)) != self._controls
            ):
                self._controls = controls
                self._send(controls)
