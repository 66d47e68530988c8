"""The screens' part of the console's node: events to the screens, and news of who has joined."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from belief_state.formats import read_display
from belief_state.model import Domain, Value, likeliest
from dialogue_events.events import Belief, Event, Observation, Outcome, Session, Tick
from dialogue_events.logs import Secret
from wizard_console.access import Access
from wizard_console.screen.commands import MAX_TYPED
from wizard_console.screen.dealer import Dealer
from wizard_console.screen.joining import invitation
from wizard_console.screen.server import ScreenServer
from wizard_console.screen.view import ScreenView
from wizard_console.screen.words import load_words

SCREENS = "screens"
"""The variable in which a domain that declares it is told how many screens are open."""

_RETELL_SECONDS = 5.0

_log = logging.getLogger(__name__)


class Screens:
    """Shows a domain, as its policies present it, to whoever has the screens' address."""

    def __init__(self, access: Access, domain: Domain, speak: Callable[[Value], str]) -> None:
        """`speak` gives the robot's words for a value, such as the player `Team(2)`."""
        self.invitation = invitation(access)
        self._code = self.invitation.code()
        words = load_words(domain.language.code)
        about = {
            "words": words,
            "language": domain.language.code.replace("_", "-"),
            "longest": MAX_TYPED,
            "code": self._code,
        }
        folder = domain.files[0].path.parent if domain.files else Path()
        display = read_display(domain)
        view = ScreenView(display if domain.understanders else replace(display, typed=()), speak)
        self._server = ScreenServer(access, Dealer(view, words), about, folder)
        self._is_counted = SCREENS in domain.variables
        self._standing = (-1, "")
        self._told, self._told_at = (0, 0), -math.inf
        self._send: Callable[[Event], None] = lambda _: None

    def open(self, send: Callable[[Event], None]) -> None:
        """Begin to serve."""
        self._send = send
        self._server.start(send)
        address = self.invitation.address
        _log.info("A player's screen is at %s", Secret(address, address.rsplit("/", 2)[0]))

    def close(self) -> None:
        """Stop serving."""
        self._server.close()

    def take(self, event: Event) -> None:
        """Follow the dialogue."""
        moment = self._server.moment
        match event:
            case Belief():
                self._server.show(moment.after(event))
            case Session() if event.controls.state != moment.state:
                self._server.show(replace(moment, state=event.controls.state))
            case Tick():
                if not self._server.thread.is_alive():
                    raise RuntimeError("the screens' web server has died")
                if self._is_counted and moment.belief.epoch:
                    self._tell(moment.belief, event.now)

    def news(self) -> dict[str, object] | None:
        """What the console shows of them, if that has changed."""
        before, self._standing = self._standing, (self._server.count, self._server.trouble)
        if before == self._standing:
            return None
        return {
            "address": self.invitation.address,
            "code": self._code,
            "open": self._standing[0],
            "trouble": self._standing[1],
        }

    def _tell(self, belief: Belief, now: float) -> None:
        """An observation waits while the robot speaks, and may be lost in a restart."""
        count = self._server.count
        is_recent = abs(now - self._told_at) < _RETELL_SECONDS
        if self._told == (belief.epoch, count) and is_recent:
            return
        if count != (likeliest(belief, SCREENS) or 0) or (count != self._told[1] and is_recent):
            self._told, self._told_at = (belief.epoch, count), now
            self._send(Observation(SCREENS, (Outcome(str(count), 1.0),)))
