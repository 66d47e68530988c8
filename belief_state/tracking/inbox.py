"""The inputs that wait for the tracker, in order.

An input cannot be a reply to an act that the robot began while it waited. Its cause lists those
acts among the assignments of its `act`, so that checkpoints and recordings keep them too.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from belief_state.model.values import Value, parse_value
from belief_state.model.variables import BODY, POSTURE, SILENT, USER_ACT, USER_UTTERANCE
from belief_state.understanding.calls import call_in
from dialogue_events.errors import InputError
from dialogue_events.events import Assignment, Cause, Hypothesis, NBest, SystemAct, Typed

UNHEARD = "unheard"
"""The variable in which a domain that declares it is given those acts."""

MAX_HELD = 64
REPEATED = (POSTURE, BODY)
"""The bridge keeps telling of these, so only a change is news."""

_REMEMBERED_IDS, _REMEMBERED_OBSERVATIONS = 256, 32
_REPEATED_LISTS, _RECENT_SECONDS = 16, 15.0
_OBSERVED = "observed "  # so many may come that they must not crowd the utterances' ids out


def is_user_turn(cause: Cause) -> bool:
    """Whether it is an utterance, or a user's act that someone observed."""
    return cause.kind == "nbest" or cause.observation.variable in (USER_UTTERANCE, USER_ACT)


def is_utterance(cause: Cause) -> bool:
    """Whether it brings words for the understanders to read."""
    return cause.kind == "nbest" or cause.observation.variable == USER_UTTERANCE


def asked(cause: Cause) -> float:
    """When an input was given, or 0 if that is not known."""
    return cause.nbest.asked or cause.observation.asked


def is_same(one: Cause, other: Cause) -> bool:
    """Whether both are the very same input, whatever has been noted on either since."""
    return one.nbest is other.nbest and one.observation is other.observation


def calls_for_help(cause: Cause) -> bool:
    """Whether it has been read, and is a call for help."""
    return call_in(cause.nbest, cause.interpretations) is not None


def as_heard(typed: Typed) -> NBest:
    """A typed utterance as a list. Its id is the same in every node, or empty if it is undated."""
    identifier = f"typed-{typed.asked:.6f}" if typed.asked else ""
    return NBest((Hypothesis(typed.text, 1.0),), identifier, typed.asked)


def identity(cause: Cause) -> str:
    """What tells an input from any other, however often it is sent; empty if nothing does."""
    seen = cause.observation
    if not seen.asked or seen.revision or seen.variable in (*REPEATED, SILENT):
        return cause.nbest.id
    return f"{'' if is_user_turn(cause) else _OBSERVED}{seen.variable[:60]} {seen.asked:.6f}"


def unheard(cause: Cause) -> tuple[Value, ...]:
    """The acts that the user had not heard when they gave this input."""
    listed = () if cause.kind == "act" else cause.act.assignments
    return tuple(parse_value(each.value) for each in listed if each.variable == UNHEARD)


def _before(cause: Cause, act: str) -> Cause:
    listed = dict.fromkeys([*cause.act.assignments, Assignment(UNHEARD, act)])
    return replace(cause, act=SystemAct(assignments=tuple(listed)))


def _words(heard: NBest) -> list[str]:
    best = max(heard.hypotheses, key=lambda each: each.probability, default=None)
    return re.findall(r"\w+", best.text.casefold()) if best else []


class Inbox:
    """Takes an input once. Of observations other than the user's, it keeps each variable's last."""

    def __init__(self) -> None:
        self.held: deque[Cause] = deque()
        self.heard: deque[NBest] = deque(maxlen=_REPEATED_LISTS)  # the last in this conversation
        self._turns: deque[str] = deque(maxlen=_REMEMBERED_IDS)
        self._observed: deque[str] = deque(maxlen=_REMEMBERED_OBSERVATIONS)
        self._last = NBest()

    @property
    def taken(self) -> tuple[str, ...]:
        """The identities of recent inputs, for the checkpoint to keep."""
        return (*self._turns, *self._observed)

    def recent(self, now: float) -> list[NBest]:
        """The utterances of the last seconds that are safe to send again."""
        return [each for each in self.heard if each.id and now - each.asked < _RECENT_SECONDS]

    def is_new(self, identifier: str) -> bool:
        """Note an input's `identity`; false if it was noted before."""
        taken = self._observed if identifier.startswith(_OBSERVED) else self._turns
        if identifier in taken:
            return False
        if identifier:
            taken.append(identifier)
        return True

    def add(self, cause: Cause, under_way: str = "") -> None:
        """Words that only repeat the last ones are no reply to the act that is `under_way`."""
        if cause.nbest.hypotheses:
            if under_way and _words(cause.nbest) == _words(self._last) != []:
                cause = _before(cause, under_way)
            self._last = cause.nbest
        if not is_user_turn(cause):
            variable = cause.observation.variable
            self.held = deque(each for each in self.held if each.observation.variable != variable)
        if len(self.held) >= MAX_HELD:
            raise InputError(f"{MAX_HELD} inputs are already waiting, so this one is dropped")
        later = [n for n, each in enumerate(self.held) if 0 < asked(cause) < asked(each)]
        self.held.insert(later[0] if later else len(self.held), cause)

    def remove(self, cause: Cause) -> Cause:
        """Take an input out, with what has been noted on it while it waited."""
        found = next((each for each in self.held if is_same(each, cause)), cause)
        self.held = deque(each for each in self.held if each is not found)
        return found

    def keep(self, wanted: Callable[[str], bool]) -> None:
        """Drop all but the observations of the variables that are `wanted`."""
        self.held = deque(each for each in self.held if wanted(each.observation.variable))

    def overtake(self, act: str) -> None:
        """The robot begins an act, later than all that waits."""
        if self.held:
            self.held = deque(_before(each, act) for each in self.held)

    def drop_user_turns(self, before: float) -> None:
        """Those that are undated go too, but never a call for help."""
        self.held = deque(
            each
            for each in self.held
            if not is_user_turn(each) or asked(each) >= before > 0 or calls_for_help(each)
        )

    def restore(self, held: Iterable[Cause], taken: Iterable[str]) -> None:
        """Put what a checkpoint held before what has come since."""
        taken = list(taken)
        since = [each for each in self.held if identity(each) not in taken]
        self.held = deque([*held, *since])
        taken += self.taken
        self._turns.clear()
        self._observed.clear()
        for identifier in taken:
            self.is_new(identifier)
