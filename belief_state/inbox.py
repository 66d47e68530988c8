"""The inputs that wait for the tracker, in order.

An input cannot be a reply to an act that the robot began while it waited. Its cause lists those
acts among the assignments of its `act`, so that checkpoints and recordings keep them too.
"""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from belief_state.values import Value, parse_value
from dialogue_events.errors import InputError
from dialogue_events.events import Assignment, Cause, SystemAct

UNHEARD = "unheard"
"""The variable in which a domain that declares it is given those acts."""

MAX_HELD = 64
_REMEMBERED_IDS = 256


def is_user_turn(cause: Cause) -> bool:
    """Whether it is an utterance, or a user's act that someone observed."""
    return cause.kind == "nbest" or cause.observation.variable in ("u_u", "a_u")


def is_utterance(cause: Cause) -> bool:
    return cause.kind == "nbest" or cause.observation.variable == "u_u"


def unheard(cause: Cause) -> tuple[Value, ...]:
    """The acts that the user had not heard when they gave this input."""
    listed = () if cause.kind == "act" else cause.act.assignments
    return tuple(parse_value(each.value) for each in listed if each.variable == UNHEARD)


def _before(cause: Cause, act: str) -> Cause:
    listed = dict.fromkeys([*cause.act.assignments, Assignment(UNHEARD, act)])
    return replace(cause, act=SystemAct(assignments=tuple(listed)))


def _words(cause: Cause) -> list[str]:
    best = max(cause.nbest.hypotheses, key=lambda each: each.probability, default=None)
    return re.findall(r"\w+", best.text.casefold()) if best else []


class Inbox:
    """Takes an utterance with an id once. Of other observations, it keeps each variable's last."""

    def __init__(self) -> None:
        self.held: deque[Cause] = deque()
        self.taken: deque[str] = deque(maxlen=_REMEMBERED_IDS)
        self._last_words: list[str] = []

    def is_new(self, identifier: str) -> bool:
        """Note an utterance's id; false if it was noted before."""
        if identifier in self.taken:
            return False
        if identifier:
            self.taken.append(identifier)
        return True

    def add(self, cause: Cause, under_way: str = "") -> None:
        """Words that only repeat the last ones are no reply to the act that is `under_way`."""
        if words := _words(cause):
            if under_way and words == self._last_words:
                cause = _before(cause, under_way)
            self._last_words = words
        if not is_user_turn(cause):
            variable = cause.observation.variable
            self.held = deque(each for each in self.held if each.observation.variable != variable)
        if len(self.held) >= MAX_HELD:
            raise InputError(f"{MAX_HELD} inputs are already waiting, so this one is dropped")
        self.held.append(cause)

    def overtake(self, act: str) -> None:
        """The robot begins an act, later than all that waits."""
        self.held = deque(_before(each, act) for each in self.held)

    def drop_user_turns(self) -> None:
        self.held = deque(each for each in self.held if not is_user_turn(each))

    def restore(self, held: Iterable[Cause], taken: Iterable[str]) -> None:
        """Put what a checkpoint held before what has come since."""
        taken = list(taken)
        since = [each for each in self.held if each.nbest.id not in taken]
        self.held = deque([*held, *since])
        self.taken = deque(dict.fromkeys([*taken, *self.taken]), maxlen=_REMEMBERED_IDS)
