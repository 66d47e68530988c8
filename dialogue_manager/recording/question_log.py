"""The quiz's questions in a recording: how each was answered and judged. Unknown stays unknown."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from belief_state.model import PATIENCE, Value, likeliest, members, parse_value
from belief_state.tracking import is_user_turn, is_utterance, unheard
from dialogue_events.events import Assignment
from dialogue_events.recording import Revision, Turn
from dialogue_manager.core.wizard_mode import WIZARD
from dialogue_manager.recording.timeline import Spoken, Timeline, arguments, first_reading, text_of

UNANSWERED = "Unanswered"

_LONGEST_ANSWER = 15.0  # seconds for which speech may hold the silence timer


@dataclass
class Asked:
    """One question in a recording, and what became of it.

    From the act that sets the quiz's `item` to the one that sets its `result`.
    """

    text: Value
    choices: tuple[Value, ...]
    key: Value  # a place, or the words of an open answer
    turns: list[int]  # their places
    answers: list[Value] = field(default_factory=list)  # places or words; None if unknown
    players: list[int] = field(default_factory=list)  # of several, who had a go, in order
    outcome: str = UNANSWERED
    ended: float = math.inf  # the revision on which it was closed or left


def questions(turns: Iterable[Turn]) -> list[Asked]:
    """Each question that the robot put in these turns, with its answers and outcome."""
    asked: list[Asked] = []
    numbers: dict[Value, int] = {}  # of the players, by their first go
    for place, turn in enumerate(turns):
        values = _values(turn.committed.assignments if turn.committed else ())
        item = arguments(values.get("item"), "Item")
        if asked and (current := asked[-1]).ended == math.inf:
            current.turns += [] if item else [place]
            _judge(current, turn, values)
            for name in arguments(values.get("attempt"), "Attempt")[2:3]:
                current.players.append(numbers.setdefault(name, len(numbers) + 1))
            result = arguments(values.get("result"), "Result")
            if len(result) >= 5:
                current.outcome = text_of(result[3])
            if result or item:
                current.ended = turn.belief.revision
        if len(item) >= 4:
            key = next(iter(arguments(item[3], "Key")), item[3])
            asked.append(Asked(item[1], members(item[2]), key, [place]))
    return asked


def response_seconds(timeline: Timeline, question: Asked) -> float | None:
    """From the end of the question to the player's next words, unless a Stop came between.

    Words from during the question do not count, so an answer that was given then has no time.
    """
    recording = timeline.recording
    put = recording.turns[question.turns[0]]
    during = [r for r in recording.revisions if put.belief.revision < r.revision <= question.ended]
    end = next((each for each in during if each.cause.kind == "status"), None)
    if not end or end.cause.status.outcome != "Done":
        return None
    spoken = {each.revision.revision: each for each in timeline.utterances if each.revision}
    turns = (recording.turns[place] for place in question.turns)
    judged = (t.belief.revision for t in turns if arguments(parse_value(t.act), "Feedback"))
    corrected = {number for number, each in spoken.items() if each.user_act}  # by the next one
    last = next(judged, math.inf)
    replies = (
        each
        for each in during
        if is_user_turn(each.cause)
        and not _is_early(each, put)
        and not (each.cause.observation.revision and each.revision - 1 in corrected)
        and each.revision <= last
        and spoken.get(each.revision, each).time >= end.time
    )
    reply = next(replies, None)
    if not reply or _is_stop(reply, spoken.get(reply.revision)):
        return None
    waited = [each for each in during if end.revision <= each.revision <= reply.revision]
    if not (recording.heard or recording.pauses) and _stood_still(timeline, question, waited):
        return None
    return timeline.seconds(end.time, spoken.get(reply.revision, reply).time)


def _judge(question: Asked, turn: Turn, values: dict[str, Value]) -> None:
    """Note the attempt that a turn judged, if any.

    The first release made up an answer to fit a judgement that it had not proposed, or did not
    count that judgement at all. So there the answer is the one that it had understood, or none.
    """
    tried = _new_tries(turn, values)
    verdict = arguments(parse_value(turn.act), "Feedback")
    if turn.chosen_by != WIZARD or any(each.act == turn.act for each in turn.candidates):
        question.answers += tried
    elif tried or (verdict and likeliest(turn.belief, "question")):
        is_right = verdict == ("Right",)
        proposals = (_new_tries(turn, _values(each.assignments)) for each in turn.candidates)
        fitting = (p for each in proposals for p in each if (p == question.key) == is_right)
        question.answers.append(next(fitting, None))
        question.outcome = "Wrong" if verdict == ("Wrong",) else UNANSWERED


def _new_tries(turn: Turn, values: dict[str, Value]) -> tuple[Value, ...]:
    closed = arguments(values.get("result"), "Result")[4:5]
    after = members(closed[0] if closed else values.get("tried"))
    return after[len(members(likeliest(turn.belief, "tried"))) :]


def _values(assignments: Iterable[Assignment]) -> dict[str, Value]:
    return {each.variable: parse_value(each.value) for each in assignments}


def _is_early(revision: Revision, put: Turn) -> bool:
    """Whether it was said before the robot began the question."""
    return parse_value(put.act) in unheard(revision.cause)


def _is_stop(revision: Revision, spoken: Spoken | None) -> bool:
    if spoken and spoken.user_act:
        return spoken.user_act == "Stop"
    seen = revision.cause.observation.values
    reading = first_reading(revision.understood if is_utterance(revision.cause) else seen)
    return reading is not None and reading.value == "Stop"


def _stood_still(timeline: Timeline, question: Asked, waited: list[Revision]) -> bool:
    """Whether the silence timer should have run out and did not, the only trace of an old pause."""
    beliefs = (timeline.recording.turns[place].belief for place in question.turns[:2])
    patience = [likeliest(belief, PATIENCE) for belief in beliefs][-1]
    if not isinstance(patience, int | float):
        return False
    gaps = (b.time - a.time for a, b in pairwise(waited) if not b.held)
    return any(gap > patience + _LONGEST_ANSWER for gap in gaps)
