"""How a simulated player gets an answer across to a robot that has not heard it well.

The chances are assumptions.
"""

from random import Random
from typing import Final

from belief_state.inference import Values
from belief_state.model import Term, Value, members, name_of
from hrl_controller.control import arguments, count

NUMBER: Final = "Number"
SCREEN: Final = "Screen"
CARDS: Final = "Cards"
MANNERS: Final = (NUMBER, SCREEN, CARDS)

_COMPLYING = 0.8  # they answer in the manner that the robot asks for
_KEEPING = 0.5  # and still do at the next question
_SLIPPING = 0.05  # their choice turns into the wrong number or card
_INSISTING = 0.9  # asked again, they give the same answer
_OBJECTING = 0.7  # they protest at an answer that the robot repeated wrongly
_YIELDING = 0.15  # offered two answers that are not theirs, they take one


def answer_in(act: Value) -> Value:
    """The answer that a correction carries. Any other act is itself."""
    given = arguments(act)
    return Term("Answer", *given) if name_of(act) == "Correction" and given[0] else act


class Answering:
    """The answer that a player is trying to give, until it is judged, and how they give it."""

    def __init__(self, rng: Random) -> None:
        self.manner: Value = None
        self.is_wronged = False  # the robot has repeated, and judged, an answer that is not theirs
        self._answer: Value = None
        self._rng = rng

    def notice(self, kind: str, detail: Value, world: Values) -> None:
        """Follow a system act."""
        is_hinted = (kind, detail) == ("Apology", "NotUnderstood") and count(world["unclear"]) > 1
        if kind == "Request" and detail in MANNERS:
            self.manner = detail if self._rng.random() < _COMPLYING else self.manner
        elif is_hinted and world["choices"] and not self.manner:  # "Just say a number"
            self.manner = NUMBER if self._rng.random() < _COMPLYING else None
        elif kind == "Echo":
            self.is_wronged = self._answer not in (None, detail)
        elif (kind, detail) == ("Apology", "Misjudged"):
            self.is_wronged = False
        elif kind == "Feedback" and not (detail == "Retry" and self.is_wronged):
            self._answer, self.is_wronged = None, False
        elif kind in ("Ask", "Resume"):
            self._answer, self.is_wronged = None, False
            self.manner = self.manner if self._rng.random() < _KEEPING else None

    def again(self, world: Values) -> Value:
        """What they say about the answer that they have given, if they keep to it."""
        chance, offered = self._rng.random, members(world["either"])
        place = next(iter(arguments(self._answer)), None)
        if self.is_wronged and world["echoed"]:
            if chance() < _OBJECTING:
                return Term("Correction", place if chance() < 0.7 else None)
            self._answer, self.is_wronged = None, False
        if offered and place not in offered:
            if chance() < _YIELDING:
                self._answer = Term("Answer", self._rng.choice(offered))
                return self._answer
            if not self._answer or chance() < 0.5:
                return "No"
        return self.give(self._answer, world) if chance() < _INSISTING else None

    def give(self, act: Value, world: Values) -> Value:
        """What comes of their wish to make this act."""
        places = range(1, len(members(world["choices"])) + 1)
        if act and places and self.manner in (NUMBER, CARDS) and self._rng.random() < _SLIPPING:
            act = Term("Answer", self._rng.choice([n for n in places if Term("Answer", n) != act]))
        self._answer, self.is_wronged = act, False
        return act
