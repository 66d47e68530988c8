"""Recordings as tables: a row a turn, or a row a quiz question, with people's names replaced."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from belief_state.formats import load_domain
from belief_state.inference import Engine
from belief_state.model import USER_ACT, Value, hypotheses_of, parse_value, show
from belief_state.tracking import pursuit_in
from dialogue_events.errors import InputError
from dialogue_events.events import NBest, Outcome
from dialogue_events.recording import Recording
from dialogue_manager.recording.child_facts import NAMING_VARIABLES, names_among
from dialogue_manager.recording.question_log import UNANSWERED, questions, response_seconds
from dialogue_manager.recording.timeline import (
    Spoken,
    Timeline,
    arguments,
    corrects,
    first_reading,
    text_of,
    utc,
)
from hrl_controller.quiz.profiles import MAX_NAME, Player

NAME = "[name]"

_COMMON = ("recording", "participant", "condition")
TURN_COLUMNS = (
    *_COMMON, "turn", "time", "seconds", "control", "suggestions_hidden", "heard",
    "heard_probability", "understood", "understood_probability", "wizard_user_act", "suggested",
    "act", "chosen_by", "override", "decision_seconds", "said", "moves", "speaker", "alert",
)  # fmt: skip
QUESTION_COLUMNS = (
    *_COMMON, "number", "time", "question", "right_answer", "answers", "outcome", "correct",
    "correct_at_first", "attempts", "response_seconds", "overrides", "players",
)  # fmt: skip

_NAMING_ACTS = ("Name", "Players", "Join", "JoinAs", "Newcomer", "Part", "Rename")

_Cells = dict[str, object]


class Names:
    """Replaces names as whole words, in any letter case, and `sentences` only as a whole."""

    def __init__(self, names: Iterable[str], sentences: Iterable[str] = ()) -> None:
        self.names = tuple(names)
        words = {word for name in self.names for word in (name.strip(), *name.split()) if word}
        words.update(filter(None, sentences))
        either = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)

    def hide(self, text: str) -> str:
        """The text with each known name replaced."""
        return self._pattern.sub(NAME, text)


def table(
    recordings: Mapping[Path, Recording],
    by_question: bool,
    more_names: Iterable[str] = (),
    warn: Callable[[str], None] = lambda _: None,
) -> list[tuple[object, ...]]:
    """Codes are told apart as profiles tell them, and spelt as in the earliest recording."""
    timelines = {path: Timeline(recording) for path, recording in recordings.items()}
    names = names_in(timelines, more_names, warn)
    codes: dict[object, str] = {}
    for path in sorted(recordings, key=lambda each: recordings[each].header.started):
        codes.setdefault(_person(path, recordings[path]), recordings[path].header.participant)
    columns, rows = QUESTION_COLUMNS if by_question else TURN_COLUMNS, []
    for path, recording in recordings.items():
        common = (path.stem, codes[_person(path, recording)], recording.header.condition)
        for cells in (_questions if by_question else _turns)(timelines[path], names[path]):
            rows.append((*common, *map(cells.get, columns[len(common) :])))
    return rows


def names_in(
    timelines: Mapping[Path, Timeline], more_names: Iterable[str], warn: Callable[[str], None]
) -> dict[Path, Names]:
    """A name that one recording of a participant holds is replaced in all of them."""
    people = {path: _person(path, timeline.recording) for path, timeline in timelines.items()}
    known: defaultdict[object, set[str]] = defaultdict(lambda: set(more_names))
    engines = cache(lambda source, language: Engine(load_domain(source, language)))
    for path in sorted(timelines, key=lambda each: timelines[each].recording.header.started):
        known[people[path]].update(_names(timelines[path]))
        try:
            known[people[path]].update(_unread_names(timelines[path], engines))
        except InputError as error:
            warn(f"{path}: a name may be left in words that the robot never read, since {error}")
    return {path: Names(known[people[path]]) for path in timelines}


def with_misheard(names: Names, timeline: Timeline) -> Names:
    """Also hides each guess at an introduction that has the name in a spelling that is unknown."""
    guesses: list[str] = []
    for spoken in timeline.utterances:
        turn = None if spoken.answer is None else timeline.recording.turns[spoken.answer]
        understood = (o for each in (spoken.revision, turn) if each for o in each.understood)
        if _introduced([spoken.user_act, *(each.value for each in understood)]):
            guesses += (t for h in spoken.nbest.hypotheses for t in (h.text, _tidied(h.text)))
    return Names(names.names, (each for each in guesses if names.hide(each) == each))


def _person(path: Path, recording: Recording) -> object:
    return Player(code=recording.header.participant[:MAX_NAME]).id or path


def _tidied(text: str) -> str:
    return " ".join(text.split())


def _names(timeline: Timeline) -> Iterator[str]:
    """Whatever may have been a name, misheard ones too."""
    for revision in timeline.recording.revisions:
        yield from _introduced(each.value for each in revision.understood)
    for turn in timeline.recording.turns:
        yield from _introduced([turn.user_act, *(each.value for each in turn.understood)])
        asked = pursuit_in(turn.belief)  # a client's question for a name is answered by `Reply`
        if asked and asked.goal.type == "name" and asked.status.value:
            yield asked.status.value
        given = [(m.variable, v.value) for m in turn.belief.marginals for v in m.values]
        given += (
            [(a.variable, a.value) for a in turn.committed.assignments] if turn.committed else []
        )
        values = (parse_value(value) for name, value in given if name in NAMING_VARIABLES)
        yield from (name for value in values for name in names_among(value))


def _unread_names(timeline: Timeline, engines: Callable[[str, str], Engine]) -> Iterator[str]:
    """Those in utterances that were cancelled, which the recording's domain now has to read."""
    recording = timeline.recording
    for spoken in timeline.utterances:
        if spoken.revision is None and spoken.answer is None:
            engine = engines(recording.header.domain_source, recording.header.language)
            state = engine.start().state
            if turn := min(recording.turns, key=lambda t: abs(t.time - spoken.time), default=None):
                state = engine.domain.notation.read(turn.belief)
            acts = engine.hear(state, hypotheses_of(spoken.nbest)).state.marginal(USER_ACT)
            yield from _introduced(map(show, acts))


def _introduced(acts: Iterable[str]) -> list[str]:
    terms = [parse_value(act) for act in acts if act]
    terms += [inner for term in terms for inner in arguments(term, "RetractName")]
    given = (each for term in terms for kind in _NAMING_ACTS for each in arguments(term, kind))
    return [name for each in given for name in names_among(each)]


def _turns(timeline: Timeline, names: Names) -> Iterator[_Cells]:
    """A row for each choice, each utterance that got no answer, and each notice."""
    recording = timeline.recording
    answered = {each.answer: each for each in timeline.utterances}
    rows: list[tuple[float, float, _Cells]] = [
        (place + 0.5, turn.time, _choice(timeline, place, answered.get(place), names))
        for place, turn in enumerate(recording.turns)
    ]
    rows += ((n, each.time, _utterance(each, names)) for n, each in timeline.unanswered())
    rows += ((timeline.turns_until(n.time), n.time, {"said": n.text}) for n in recording.notices)
    times = [*(turn.asked for turn in recording.turns[:1]), *(time for _, time, _ in rows)]
    start = min(times, default=0.0)
    for _, time, cells in sorted(rows, key=lambda row: row[:2]):
        yield {**cells, "time": utc(time), "seconds": round(time - start, 3)}


def _choice(timeline: Timeline, place: int, spoken: Spoken | None, names: Names) -> _Cells:
    turn = timeline.recording.turns[place]
    behaviour = turn.committed.behaviour if turn.committed else None
    return {
        "alert": _alert(timeline, turn.belief.revision),
        **_words(spoken.nbest if spoken else turn.heard, turn.understood, turn.user_act, names),
        "turn": place + 1,
        "control": turn.control,
        "suggestions_hidden": int(turn.suggestions_hidden),
        "suggested": names.hide(timeline.suggested[place]),
        "act": names.hide(turn.act),
        "chosen_by": turn.chosen_by,
        "override": int(timeline.is_override(place)),
        "decision_seconds": timeline.seconds(turn.asked, turn.time),
        "said": behaviour and names.hide(behaviour.text),
        "moves": behaviour
        and " ".join(move.replace(" ", "") for step in behaviour.steps for move in step.moves),
    }


def _alert(timeline: Timeline, revision: int) -> str:
    """The kind of the call for help that made a revision, if one did."""
    alerts = timeline.recording.alerts
    return next((each.kind for each in alerts if each.id.endswith(f"-{revision}")), "")


def _utterance(spoken: Spoken, names: Names) -> _Cells:
    understood = spoken.revision.understood if spoken.revision else ()
    override = int(corrects(spoken.user_act, understood)) if spoken.user_act else None
    return {**_words(spoken.nbest, understood, spoken.user_act, names), "override": override}


def _words(nbest: NBest, understood: tuple[Outcome, ...], user_act: str, names: Names) -> _Cells:
    heard = max(nbest.hypotheses, key=lambda each: each.probability, default=None)
    words = _tidied(heard.text) if heard else ""
    introduced = _introduced([user_act, *(each.value for each in understood)])
    if heard and introduced and names.hide(words) == words:
        words = NAME  # it is in there, in a spelling that nothing understood
    reading = first_reading(understood)
    return {
        "heard": names.hide(words),
        "heard_probability": heard and round(heard.probability, 4),
        "understood": reading and names.hide(reading.value),
        "understood_probability": reading and round(reading.probability, 4),
        "wizard_user_act": names.hide(user_act),
        "speaker": names.hide(nbest.speaker),
    }


def _questions(timeline: Timeline, names: Names) -> Iterator[_Cells]:
    for number, asked in enumerate(questions(timeline.recording.turns), 1):
        words: dict[Value, str] = {None: "", **dict(enumerate(map(text_of, asked.choices), 1))}
        answers = [words.get(each, names.hide(text_of(each))) for each in asked.answers]
        is_right = asked.outcome == "Right"
        is_first = len(answers) == 1 and len(asked.players) <= 1
        answered = asked.outcome != UNANSWERED or bool(answers)
        yield {
            "number": number,
            "time": utc(timeline.recording.turns[asked.turns[0]].time),
            "question": text_of(asked.text),
            "right_answer": words.get(asked.key, "") if asked.choices else text_of(asked.key),
            "answers": " | ".join(answers) if any(answers) else "",
            "outcome": asked.outcome,
            "correct": int(is_right) if answered else None,
            "correct_at_first": int(is_right and is_first) if answered else None,
            "players": " | ".join(map(str, asked.players)),
            "attempts": len(answers),
            "response_seconds": response_seconds(timeline, asked),
            "overrides": sum(map(timeline.is_override, asked.turns)),
        }
