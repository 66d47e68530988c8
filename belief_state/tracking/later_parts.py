"""The later parts of an utterance with several acts, which wait until the first is answered.

They are kept in the belief, so a checkpoint and a replay have them too.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from belief_state.model.domain import Domain
from belief_state.model.messages import summed
from belief_state.model.state import BeliefState
from belief_state.model.values import Value
from belief_state.model.variables import USER_ACT
from belief_state.understanding.parts import is_among, left_over, read_parts
from dialogue_events.events import Interpretation

LATER: Final = "later_parts"
"""The variable that holds them. It is there only while any wait."""


class Waiting(NamedTuple):
    """What `LATER` holds."""

    parts: tuple[Any, ...] = ()  # each an N-best list, as pairs of words and probability
    unheard: tuple[Value, ...] = ()  # the robot's acts since they were spoken
    is_checked: bool = False  # the robot has asked about an earlier part, and has no yes yet


def waiting_in(state: BeliefState) -> Waiting:
    """The parts that wait, if any."""
    held: Any = state.best(LATER)
    return Waiting(*held) if held else Waiting()


def _with(state: BeliefState, waiting: Waiting) -> BeliefState:
    if waiting.parts:
        return state.assign({LATER: tuple(waiting)})
    return state.without([LATER]) if LATER in state else state


class LaterParts:
    """Says what each step of the dialogue does to the parts that wait."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._entry = read_parts(domain)

    def after_reply(self, state: BeliefState) -> BeliefState:
        """A new turn of the user's takes their place, unless it is the yes that they waited for."""
        if LATER not in state:
            return state
        waiting = waiting_in(state)
        goes_on = waiting.is_checked and state.best(USER_ACT) == "Yes"
        return _with(state, waiting._replace(is_checked=False) if goes_on else Waiting())

    def after_words(
        self,
        state: BeliefState,
        heard: dict[Value, float],
        found: Iterable[Interpretation],
        unheard: tuple[Value, ...],
    ) -> BeliefState:
        """Keep what was left of the words, as uncertain as they were, if most readings left any."""
        if not (left := {each.text: rest for each in found if (rest := left_over(each))}):
            return state
        rests = summed((rest, heard[text]) for text, rest in left.items())
        if sum(rests.values()) < sum(p for text, p in heard.items() if text) / 2:
            return state
        waiting = waiting_in(state)
        parts = (*waiting.parts, tuple(rests.items()))
        return _with(state, Waiting(parts, waiting.unheard or unheard))

    def after_act(self, state: BeliefState, act: Value) -> BeliefState:
        """They end with the conversation, and when the robot leaves its check unanswered."""
        if LATER not in state or not (waiting := waiting_in(state)).parts:
            return state
        checks = is_among(act, self._entry.checks)
        if self._domain.has_ended(state) or (waiting.is_checked and not checks):
            return self.dropped(state)
        return _with(state, Waiting(waiting.parts, (*waiting.unheard, act), checks))

    def dropped(self, state: BeliefState) -> BeliefState:
        """With none waiting."""
        return _with(state, Waiting())

    def is_due(self, state: BeliefState) -> bool:
        """Whether one waits, and the robot has dealt with all that came before it."""
        if LATER not in state or not (waiting := waiting_in(state)).parts:
            return False
        return not (waiting.is_checked or any(map(state.best, self._entry.wait_for)))

    def take(self, state: BeliefState) -> tuple[BeliefState, dict[Value, float]]:
        """The belief without the next part, and that part."""
        waiting = waiting_in(state)
        return _with(state, waiting._replace(parts=waiting.parts[1:])), dict(waiting.parts[0])
