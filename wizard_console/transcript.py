"""The conversation's lines, in the order that they were said.

Most lines are told of twice, on topics that keep no order among themselves: typed text comes again
as an N-best list, a list as a revision's cause, and an act's words on `robot/said`. A line is shown
at the first telling.
"""

from collections import deque
from typing import Any, NamedTuple

from belief_state.model import MAX_CHARACTERS, SYSTEM_UTTERANCE, hypotheses_of, likeliest
from belief_state.tracking import is_user_turn, is_utterance
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Cause, NBest

MAX_LINES = 1000

_REMEMBERED = 256
_TYPED = "typed-"  # how the id of a typed utterance begins
_OVERTAKEN_BY = 2.0  # seconds by which an echo may come before what it echoes

Line = dict[str, Any]


class _Telling(NamedTuple):
    route: str
    is_echo: bool
    line: Line


class Transcript:
    """The conversation as lines for the page, each once however many topics tell of it."""

    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=MAX_LINES)
        self.now = 0.0
        self._count = 0
        self._heard: deque[tuple[str, Line]] = deque(maxlen=_REMEMBERED)  # by utterance id
        self._told_once: deque[_Telling] = deque(maxlen=_REMEMBERED)

    def clear(self) -> None:
        """Forget the lines, for a new participant."""
        self.lines.clear()
        self._told_once.clear()

    def typed(self, text: str) -> None:
        """Add what the user typed."""
        if text.strip():
            self._tell("typed", False, "user", text, probability=1.0)

    def said(self, text: str) -> None:
        """The robot starts to speak, for an act or by itself."""
        self._tell("said", True, "robot", text)

    def heard(self, nbest: NBest, *, is_echo: bool = False) -> Line | None:
        """Add an utterance's likeliest words, unless its line is there already."""
        try:
            hypotheses_of(nbest)
        except InputError:
            return None  # the tracker reports it
        best = max(nbest.hypotheses, key=lambda each: each.probability)
        if not nbest.id:
            return self._tell("heard", is_echo, "user", best.text, probability=best.probability)
        if line := dict(self._heard).get(nbest.id):
            return line
        if nbest.id.startswith(_TYPED):
            line = self._tell("typed", True, "user", best.text, probability=1.0)
        else:
            line = self._add("user", best.text, probability=best.probability)
        self._heard.append((nbest.id, line))
        return line

    def begin(self, belief: Belief, title: str) -> None:
        """Mark a new conversation, above the utterance that opened it."""
        cause = belief.cause
        opener = self.heard(cause.nbest, is_echo=True) if cause.kind == "nbest" else None
        if self.lines and self.lines[-1]["who"] == "start":
            self.lines.pop()
        self._add("start", title)
        if opener and opener in self.lines:
            self.lines.insert(self.lines.index(opener), self.lines.pop())
        elif cause.kind != "act" and isinstance(said := likeliest(belief, SYSTEM_UTTERANCE), str):
            self._add("robot", said)  # before this node came
        if not opener:
            self.follow(cause)

    def follow(self, cause: Cause) -> None:
        """Add what a revision tells of."""
        if cause.kind == "nbest":
            self.heard(cause.nbest, is_echo=True)
        elif is_user_turn(cause):
            value = cause.observation.values[0].value
            text, name = (value, "") if is_utterance(cause) else ("", value)
            self._add("user", text, act=name, by="wizard" if cause.observation.revision else "")
        elif cause.kind == "act":
            act, moves = cause.act, [m for step in cause.act.behaviour.steps for m in step.moves]
            words = act.behaviour.text
            self._tell("said", False, "robot", words, act=act.act, by=act.chosen_by, moves=moves)
        elif cause.kind == "status" and cause.status.outcome != "Done":
            self._add("note", ": ".join(filter(None, [cause.status.outcome, cause.status.reason])))

    def _tell(self, route: str, is_echo: bool, who: str, text: str, **more: object) -> Line:
        """Add a line, or complete the one that the other end of its route has told of."""
        text = text.strip()[:MAX_CHARACTERS]
        for other in self._told_once:
            is_partner = (other.route, other.is_echo) == (route, not is_echo)
            is_timely = is_echo or self.now - other.line["time"] < _OVERTAKEN_BY
            if is_partner and is_timely and other.line["text"] == text:
                self._told_once.remove(other)
                other.line.update(more)
                return other.line
        line = self._add(who, text, **more)
        if text:
            self._told_once.append(_Telling(route, is_echo, line))
        return line

    def _add(self, who: str, text: str, **more: object) -> Line:
        self._count += 1
        self.lines.append({"id": self._count, "time": self.now, "who": who, "text": text, **more})
        return self.lines[-1]
