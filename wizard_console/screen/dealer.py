"""The card that lies before all screens, and which answers to it count."""

import secrets
from collections.abc import Mapping
from typing import Any

from dialogue_events.events import Tap
from wizard_console.screen.commands import ScreenAnswer
from wizard_console.screen.view import Card, Moment, ScreenView


class Dealer:
    """Each card takes one answer. It has a new id after that, and whenever it changes."""

    def __init__(self, view: ScreenView, words: Mapping[str, str]) -> None:
        self.card = Card()
        self.picture_id = ""  # random, as a file's name may give the answer away
        self._view, self._words = view, words
        self._picks = next(iter(view.display.answers), "Answer")
        self._moment = Moment()
        self._players: list[dict[str, Any]] = []
        self._lying: tuple[object, ...] = ()
        self._id = ""

    def lay(self, moment: Moment) -> dict[str, Any]:
        """Follow the dialogue, and give the data for every screen."""
        card, players = self._view.card(moment), self._view.players(moment)
        if card.picture != self.card.picture:
            self.picture_id = secrets.token_hex(8) if card.picture else ""
        lying = (moment.belief.epoch, card, [each["id"] for each in players if each["turn"]])
        if lying != self._lying:
            self._lying, self._id = lying, secrets.token_hex(8)
        self.card, self._moment, self._players = card, moment, players
        return {
            "card": self._id,
            "kind": card.kind,
            "text": card.text,
            "choices": self._buttons(),
            "picture": self.picture_id,
            "picture_text": card.picture_text,
            "players": players,
            "paused": moment.state == "paused",
            **self._view.captions(moment, card, {each["id"]: each["name"] for each in players}),
        }

    def take(self, answer: ScreenAnswer) -> Tap | None:
        """The tap, unless it is late, out of turn, or no answer to this card."""
        turns = {each["id"]: each["turn"] for each in self._players}
        may_answer = turns.get(answer.player, False) or (
            answer.player in turns and not any(turns.values())
        )
        if answer.card != self._id or not self.card.kind or (answer.player and not may_answer):
            return None
        given, buttons = answer.answer, self._buttons()
        if isinstance(given, str) and self.card.kind == "typed":
            words, act = given, ""
        elif isinstance(given, int) and given <= len(buttons):
            is_polar = self.card.kind == "yes_or_no"
            act = ("Yes", "No")[given - 1] if is_polar else f"{self._picks}({given})"
            words = buttons[given - 1] or str(given)
        else:
            return None
        self._id, belief = secrets.token_hex(8), self._moment.belief
        return Tap(belief.epoch, belief.revision, words, act, answer.player)

    def _buttons(self) -> tuple[str, ...]:
        is_polar = self.card.kind == "yes_or_no"
        return (self._words["Agree"], self._words["Disagree"]) if is_polar else self.card.choices
