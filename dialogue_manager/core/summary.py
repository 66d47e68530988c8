"""Sums up each turn in one flat message, for people who watch the graph.

A turn runs from an input until the user has the floor again. The summariser only keeps
references, and the text is written when the summary is read.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from belief_state.model import USER_ACT, USER_UTTERANCE, describe_interpretation, likeliest
from belief_state.planning import is_horizon, is_plan
from belief_state.tracking import LATER, asked, is_user_turn
from dialogue_events.deferred import deferred
from dialogue_events.events import WAIT, Belief, Candidate, Reason, SystemAct, TurnSummary
from dialogue_manager.guesses import listed, write_guesses

MOST_LISTED = 3
"""How many hypotheses, user acts and rules a summary names."""

_THEN = ", then "

_Ranked = list[tuple[str, float]]


class _Answer(NamedTuple):
    act: SystemAct
    weighed: Sequence[Candidate]
    time: float


@dataclass
class _Turn:
    opening: Belief
    began: float
    readings: list[Belief]  # one for each part of the user's utterance
    answers: list[_Answer] = field(default_factory=list)
    number: int = 0  # until it is answered


class Summariser:
    """Follows the beliefs. Waiting is a turn only in answer to the user or to a new start."""

    def __init__(self, actions: Collection[str] = ()) -> None:
        """The variables named in `actions` carry answers that belong to the turn under way."""
        self._actions = actions
        self._last = Belief()
        self._turn = _Turn(self._last, 0.0, [])
        self._count = 0
        self._is_open = self.has_news = False

    def believe(self, belief: Belief, weighed: Sequence[Candidate], now: float) -> None:
        """Note a revision. `weighed` are the proposals for the one before it."""
        last, self._last, cause = self._last, belief, belief.cause
        if belief.epoch != last.epoch:
            self._count, self._is_open = 0, False
        seen = cause.observation
        if cause.kind == "act":
            if not self._is_open:  # a wizard or a client acts unasked
                self._open(belief, now)
            self._answer(cause.act, weighed, now)
        elif cause.kind == "status" or seen.variable in self._actions:
            if cause.interpretations:
                self._read_on(belief)
        elif seen.variable == USER_UTTERANCE and likeliest(last, LATER):
            self._read_on(belief)
        elif seen.variable == USER_ACT and seen.revision and self._is_unanswered():
            self._turn.readings = [belief]  # in place of what was understood
        elif is_user_turn(cause) or not self._is_open:
            self._open(belief, now)

    def wait(self, chosen_by: str, weighed: Sequence[Candidate], now: float) -> None:
        """Note that the user has been given the floor."""
        turn = self._turn
        if self._is_unanswered() and (turn.readings or turn.opening.cause.kind == "start"):
            self._answer(SystemAct(act=WAIT, chosen_by=chosen_by), weighed, now)
        self._is_open = False

    def news(self) -> TurnSummary:
        """The summary of the turn, when it `has_news`: an answer that is not yet told."""
        turn, self.has_news = self._turn, False
        so_far = _Turn(turn.opening, turn.began, [*turn.readings], [*turn.answers], turn.number)
        return deferred(TurnSummary, partial(_summary, so_far))

    def _is_unanswered(self) -> bool:
        return self._is_open and not self._turn.answers

    def _open(self, belief: Belief, now: float) -> None:
        readings = [belief] if is_user_turn(belief.cause) else []
        self._turn, self._is_open = _Turn(belief, asked(belief.cause) or now, readings), True
        self.has_news = False

    def _read_on(self, belief: Belief) -> None:
        self._is_open = True
        if _understood(belief):
            self._turn.readings.append(belief)

    def _answer(self, act: SystemAct, weighed: Sequence[Candidate], now: float) -> None:
        turn = self._turn
        if not turn.number:
            self._count = turn.number = self._count + 1
        turn.answers = [each for each in turn.answers if each.act.act != WAIT]
        turn.answers.append(_Answer(act, weighed, now))
        self.has_news = True


def _summary(turn: _Turn) -> dict[str, object]:
    opening, (first, weighed, answered) = turn.opening, turn.answers[0]
    cause, acts = opening.cause, [each.act for each in turn.answers]
    heard = _ranked((" ".join(h.text.split()), h.probability) for h in cause.nbest.hypotheses)
    readings = [*map(_understood, turn.readings)]
    understood = readings[0] if readings else []
    chosen = next((each for each in weighed if each.act == first.act), None)
    rival = next((each for each in weighed if each.act != first.act), None)
    triggers = {
        "nbest": "speech",
        "act": first.chosen_by,
        "observation": cause.observation.variable,
    }
    return dict(  # noqa: C408, since these are the fields of a `TurnSummary`
        number=turn.number,
        trigger=triggers.get(cause.kind, cause.kind),
        heard=write_guesses(_rounded(heard)),
        understood=_THEN.join(listed(_rounded(each)) or "nothing" for each in readings),
        understood_why=_reading(turn.readings[0], understood) if readings else "",
        chosen=_THEN.join(each.act for each in acts),
        chosen_by=first.chosen_by,
        chosen_why=_reasons(chosen.reasons) if chosen else "",
        runner_up=f"{rival.act} ({rival.utility:+.2f})" if rival else "",
        said=" ".join(each.behaviour.text for each in acts if each.behaviour.text),
        heard_confidence=heard[0][1] if heard else 0.0,
        understood_confidence=understood[0][1] if understood else 0.0,
        utility=chosen.utility if chosen else 0.0,
        margin=chosen.utility - rival.utility if chosen and rival else 0.0,
        latency=max(answered - turn.began, 0.0),
        epoch=opening.epoch,
        revision=opening.revision,
    )


def _understood(belief: Belief) -> _Ranked:
    values = next((each.values for each in belief.marginals if each.variable == USER_ACT), ())
    return _ranked((each.value, each.probability) for each in values if each.value != "None")


def _ranked(pairs: Iterable[tuple[str, float]]) -> _Ranked:
    return sorted((each for each in pairs if each[0]), key=lambda each: -each[1])[:MOST_LISTED]


def _rounded(pairs: _Ranked) -> _Ranked:
    return [(text, round(probability, 2)) for text, probability in pairs]


def _reading(belief: Belief, understood: _Ranked) -> str:
    """How the likeliest act was found, or else why an understander failed."""
    wanted = understood[0][0] if understood else ""
    found = [each for each in belief.cause.interpretations if each.act == wanted]
    telling = next((each for each in found if each.act or each.reason), None)
    return describe_interpretation(telling) if telling else ""


def _reasons(reasons: Sequence[Reason]) -> str:
    weightiest = sorted(reasons, key=lambda each: -abs(each.contribution))
    told = [*map(_reason, weightiest[:MOST_LISTED])]
    if rest := weightiest[MOST_LISTED:]:
        told.append(f"{sum(each.contribution for each in rest):+.2f} from {len(rest)} more")
    return "; ".join(told)


def _reason(reason: Reason) -> str:
    if is_plan(reason) or is_horizon(reason):
        return f"{reason.contribution:+.2f} {reason.condition.splitlines()[0]}"
    condition = "" if reason.condition in ("", "always") else f" if {reason.condition}"
    return f"{reason.contribution:+.2f} {reason.rule}{condition}"
