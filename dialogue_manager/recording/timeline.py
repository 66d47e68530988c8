"""What a recording shows of when the user spoke, what was suggested, and when the run was held."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timezone

from belief_state.model import Term, Value, name_of, parse_value, show
from belief_state.tracking import is_user_turn, is_utterance
from dialogue_events.events import WAIT, Hypothesis, NBest, Outcome
from dialogue_events.recording import Recording, Revision, Turn
from dialogue_manager.core.wizard_mode import WIZARD
from wizard_console.palette import MOVE, SAY


@dataclass(frozen=True)
class Spoken:
    """An utterance, and what became of it."""

    time: float
    nbest: NBest
    revision: Revision | None = None  # None if the rules never read it
    user_act: str = ""  # the wizard's reading
    answer: int | None = None  # the place of the turn that answered it


class Timeline:
    """A recording's utterances, turns and pauses, related in time."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.utterances = _utterances(recording)
        self.suggested = list(_suggested(recording.turns))

    def unanswered(self) -> Iterator[tuple[int, Spoken]]:
        """Each with the number of turns before it, such that all utterances keep their order."""
        turns = self.recording.turns
        limits, limit = [], len(turns)
        for spoken in reversed(self.utterances):
            limits.append(limit := limit if spoken.answer is None else spoken.answer)
        least = 0
        for spoken, most in zip(self.utterances, reversed(limits), strict=True):
            if spoken.answer is not None:
                least = spoken.answer + 1
                continue
            if spoken.revision:
                read = spoken.revision.revision
                most = min(most, bisect_right(turns, read, key=lambda turn: turn.belief.revision))
            least = max(least, min(self.turns_until(spoken.time), most))
            yield least, spoken

    def turns_until(self, time: float) -> int:
        """How many turns had been made by a time."""
        return bisect_right(self.recording.turns, time, key=lambda turn: turn.time)

    def is_override(self, place: int) -> bool:
        """Whether the wizard chose another act, the robot's or the user's, than came first."""
        turn = self.recording.turns[place]
        corrected = bool(turn.heard.hypotheses) and corrects(turn.user_act, turn.understood)
        return corrected or (turn.chosen_by == WIZARD and turn.act != self.suggested[place])

    def seconds(self, start: float, end: float) -> float:
        """Between two times, without those for which the run was paused."""
        running, since, paused = 0.0, start, False
        for pause in self.recording.pauses:
            until = min(max(pause.time, since), end)
            running += 0.0 if paused else until - since
            since, paused = until, pause.paused
        return round(max(running + (0.0 if paused else end - since), 0.0), 3)


def first_reading(understood: tuple[Outcome, ...]) -> Outcome | None:
    """The likeliest user act other than `None`."""
    return next((each for each in understood if each.value != "None"), None)


def corrects(user_act: str, understood: tuple[Outcome, ...]) -> bool:
    """Whether the wizard's act for the user differs from what was understood."""
    reading = first_reading(understood)
    return user_act not in ("", reading.value if reading else "None")


def arguments(value: Value, name: str) -> tuple[Value, ...]:
    """The arguments of a term with that name, and none of any other value."""
    return value.arguments if isinstance(value, Term) and value.name == name else ()


def text_of(value: Value) -> str:
    """Text as it is, and any other value in its written form."""
    return value if isinstance(value, str) else show(value)


def utc(seconds: float) -> str:
    """A time as ISO 8601 text, to the millisecond."""
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="milliseconds")


def _suggested(turns: tuple[Turn, ...]) -> Iterator[str]:
    """A suggestion can still be taken after the wizard has put in words or a move of their own."""
    standing = WAIT
    for turn in turns:
        best = turn.candidates[0].act if turn.candidates else WAIT
        if best != WAIT or turn.heard.hypotheses or turn.user_act:
            standing = best
        yield standing if turn.act == standing else best
        if name_of(parse_value(turn.act)) not in (SAY, MOVE, WAIT):
            standing = WAIT


def _utterances(recording: Recording) -> list[Spoken]:
    """In the order they were said. Without a `heard` line, one dates from when it was read."""
    heard = recording.heard
    unread: defaultdict[object, list[int]] = defaultdict(list)
    for place, each in enumerate(heard):
        unread[each.nbest.id or each.nbest.hypotheses].append(place)
    placed, place = [], 0
    for spoken in _read(recording):
        if same := unread[spoken.nbest.id or spoken.nbest.hypotheses]:
            same.remove(place := min(same, key=lambda n: abs(heard[n].time - spoken.time)))
            placed.append((place, replace(spoken, time=heard[place].time)))
        else:
            placed.append((place, spoken))
    placed += ((n, Spoken(heard[n].time, heard[n].nbest)) for same in unread.values() for n in same)
    return [spoken for _, spoken in sorted(placed, key=lambda pair: (pair[1].time, pair[0]))]


def _read(recording: Recording) -> list[Spoken]:
    """The utterances that the rules read. The next turn answers one that none overtook."""
    read: list[Spoken] = []
    is_open = False
    entries: list[tuple[int, int, Revision | Turn]] = [
        *((each.revision, -1, each) for each in recording.revisions),
        *((each.belief.revision, place, each) for place, each in enumerate(recording.turns)),
    ]
    for _, place, entry in sorted(entries, key=lambda each: each[:2]):
        if isinstance(entry, Turn):
            if is_open:
                read[-1] = replace(read[-1], answer=place)
            elif entry.heard.hypotheses:  # recorded without its revisions
                read.append(Spoken(entry.asked, entry.heard, answer=place))
            is_open = False
        elif is_utterance(entry.cause):
            values = entry.cause.observation.values
            observed = NBest(tuple(Hypothesis(_words(v.value), v.probability) for v in values))
            read.append(Spoken(entry.time, observed if values else entry.cause.nbest, entry))
            is_open = True
        elif is_user_turn(entry.cause):
            is_open = is_open and bool(entry.cause.observation.revision)
            if is_open:
                read[-1] = replace(read[-1], user_act=entry.cause.observation.values[0].value)
    return read


def _words(written: str) -> str:
    return text_of(parse_value(written))
