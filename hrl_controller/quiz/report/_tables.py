"""The report as tables for a spreadsheet."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from dialogue_events.errors import InputError, hint
from dialogue_events.spreadsheet import csv_text
from hrl_controller.quiz.report._results import (
    UNKNOWN,
    Meeting,
    Results,
    called,
    grouped,
    tally,
    wrong_answers,
)

_Rows = Iterator[Sequence[object]]
"""The header first."""

_SCORE = ("right first time", "answered", "percent")


def _answers(results: Results) -> _Rows:
    yield "lesson", "date", "pupil", "topic", "question", "right answer", "outcome", "wrong answer"
    for go in results.goes:
        asked = go.question.topic, go.question.text, go.question.answer_text
        yield *_lesson(go.lesson), called(go.pupil), *asked, go.outcome, go.given


def _pupils(results: Results) -> _Rows:
    questions = [goes[0].question for goes in results.by_question()]
    yield "pupil", *_SCORE, *(each.text for each in questions)
    for pupil, goes in results.by_pupil().items():
        met, counts = grouped(goes, lambda go: go.question.id), tally(goes)
        cells = (", ".join(go.outcome for go in met.get(each.id, ())) for each in questions)
        yield called(pupil), *counts, counts.percent, *cells


def _questions(results: Results) -> _Rows:
    yield "question", "topic", "right answer", *_SCORE, UNKNOWN, "wrong answers"
    for goes in results.hardest():
        question, counts = goes[0].question, tally(goes)
        wrong = ", ".join(f"{words} ({times})" for words, times in wrong_answers(goes))
        unknown = sum(go.outcome == UNKNOWN for go in goes)
        asked = question.text, question.topic, question.answer_text
        yield *asked, *counts, counts.percent, unknown, wrong


def _progress(results: Results) -> _Rows:
    yield "pupil", "lesson", "date", *_SCORE
    for pupil, lessons in results.progress().items():
        for lesson, counts in lessons.items():
            yield called(pupil), *_lesson(lesson), *counts, counts.percent


def _lesson(lesson: Meeting) -> tuple[int, str]:
    return lesson.number, f"{lesson.began:%Y-%m-%d %H:%M}" if lesson.began else ""


TABLES: Final[dict[str, tuple[str, Callable[[Results], _Rows]]]] = {
    "answers": ("Every answer", _answers),
    "pupils": ("Pupils by questions", _pupils),
    "questions": ("Hardest questions", _questions),
    "progress": ("Progress", _progress),
}


def table(results: Results, name: str) -> tuple[list[str], _Rows]:
    """The header and the rows of one of `TABLES`."""
    if name not in TABLES:
        raise InputError(f"there is no table {name!r:.40}{hint(name, TABLES)}")
    rows = TABLES[name][1](results)
    return [*map(str, next(rows))], rows


def csv(results: Results, name: str) -> str:
    """One of `TABLES`, in which no text can run as a formula."""
    return csv_text(*table(results, name))
