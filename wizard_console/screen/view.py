"""What a screen may show of the dialogue. Nothing else is ever sent to one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from belief_state.formats import ALERTED, COMFORT, Display, as_text
from belief_state.model import (
    MAX_CHARACTERS,
    SYSTEM_ACT,
    SYSTEM_UTTERANCE,
    Value,
    likeliest,
    members,
    name_of,
)
from belief_state.tracking import breaks_run, codes_of, pursuit_in
from belief_state.understanding import kind_of
from dialogue_events.events import ALERTS, Belief

MAX_CHOICES = 100
MAX_PLAYERS = 12

_NOTHING = Belief()


@dataclass(frozen=True)
class Card:
    """What is open to be answered."""

    text: str = ""
    choices: tuple[str, ...] = ()
    kind: str = ""  # choices, yes_or_no or typed; empty if it takes no answer
    picture: str = ""  # its file, whose name stays on this machine
    picture_text: str = ""


@dataclass(frozen=True)
class Moment:
    """The revisions from which a screen's data are made. Keeping them costs next to nothing."""

    belief: Belief = _NOTHING
    said: Belief = _NOTHING  # that of the robot's last words
    heard: Belief = _NOTHING  # and of the user's
    state: str = "running"  # of the wizard's run

    def after(self, belief: Belief) -> "Moment":
        """With the next revision. A call for help wipes both captions."""
        if breaks_run(belief, self.belief):
            return self
        cause = belief.cause
        is_wiped = belief.epoch != self.belief.epoch or _is_private(belief)
        said, heard = (_NOTHING, _NOTHING) if is_wiped else (self.said, self.heard)
        return replace(
            self,
            belief=belief,
            said=belief if cause.act.behaviour.text or not self.belief.epoch else said,
            heard=belief if cause.kind == "nbest" else heard,
        )


class ScreenView:
    """Reads a moment through the domain's `display`. `speak` puts a value into words."""

    def __init__(self, display: Display, speak: Callable[[Value], str]) -> None:
        self.display, self._speak = display, speak

    def card(self, moment: Moment) -> Card:
        """A client's question goes before the domain's, and a check before either."""
        belief = moment.belief
        if moment.state == "ended":
            return Card()
        card, is_check = self._question(belief)
        if is_check and (words := _said(moment.said)):
            card = replace(card, text=words, choices=(), kind="yes_or_no")
        is_comforting = belief.cause.act.chosen_by == ALERTS and belief.performing.id
        return replace(card, kind="") if moment.state == "paused" or is_comforting else card

    def players(self, moment: Moment) -> list[dict[str, Any]]:
        """Each one's id, name and points, and whether it is their turn."""
        if moment.state == "ended":
            return []
        belief, value = moment.belief, self.display.value
        listed = members(value("players", belief))[:MAX_PLAYERS]
        points, turn = [*map(_text, members(value("points", belief)))], value("turn", belief)
        if len(listed) == len(points) - 1 == 0 or [*map(_text, listed)] == [codes_of(belief)[0]]:
            listed = ("",)  # a lone player who has no name, or only a participant's code
        return [
            {
                "id": _text(player),
                "name": self._words(player),
                "points": points[place] if place < len(points) else "",
                "turn": len(listed) > 1 and turn == player,
            }
            for place, player in enumerate(listed)
        ]

    def captions(self, moment: Moment, card: Card, names: dict[str, str]) -> dict[str, str]:
        """The robot's words up to where it reads the card out, and what it heard of this card."""
        if moment.state == "ended":
            return {"said": "", "heard": "", "speaker": ""}
        said, heard = _said(moment.said), moment.heard.cause.nbest
        best = max(heard.hypotheses, key=lambda each: each.probability, default=None)
        question = self._question(moment.belief)[0].text
        is_old = question and question != self._question(moment.heard)[0].text
        words = "" if not best or is_old or _is_private(moment.heard) else _text(best.text)
        words = "" if self.display.hides(words) else words
        return {
            "said": said.partition(card.text)[0].strip() if card.text else said,
            "heard": words,
            "speaker": names.get(heard.speaker, "") if words else "",
        }

    def _words(self, value: Value) -> str:
        return _text(value if isinstance(value, str) else self._speak(value))

    def _question(self, belief: Belief) -> tuple[Card, bool]:
        """The open question, and whether the robot now awaits a yes or a no instead."""
        if (pursuit := pursuit_in(belief)) and pursuit.aside:
            goal, kind = pursuit.goal, "choices" if pursuit.goal.choices else "typed"
            is_check = self.display.value("yes_or_no", pursuit.aside)
            return Card(_text(goal.text), goal.choices, kind), bool(is_check)
        value = self.display.value
        text = _text(prompt) if isinstance(prompt := value("prompt", belief), str) else ""
        items = members(value("items", belief)) if text else ()
        choices = tuple(map(self._words, items[:MAX_CHOICES]))
        kind = "choices" if choices else "typed" if text and self.display.typed else ""
        picture = value("picture", belief)
        path, words = as_text(picture or ""), _text(value("picture_text", belief))
        card = Card(text, choices, kind, path, words if path else "")
        return card, bool(value("yes_or_no", belief))


def _text(value: Value) -> str:
    return "" if value is None else " ".join(as_text(value).split())[:MAX_CHARACTERS]


def _said(belief: Belief) -> str:
    """A node that has just started finds the robot's last words in the state."""
    if _is_private(belief) or name_of(likeliest(belief, SYSTEM_ACT)) == COMFORT:
        return ""
    return _text(belief.cause.act.behaviour.text or likeliest(belief, SYSTEM_UTTERANCE))


def _is_private(belief: Belief) -> bool:
    """Whether it may be a call for help, the reply to one, or talk while the dialogue waits."""
    cause = belief.cause
    acts = (*(i.act for i in cause.interpretations), *(v.value for v in cause.observation.values))
    is_call = cause.act.chosen_by == ALERTS or any(map(kind_of, acts))
    return is_call or bool(likeliest(belief, ALERTED))
