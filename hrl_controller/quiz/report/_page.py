"""The report as one page that needs no other file, no script and no network."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from hrl_controller.quiz.profiles import Player
from hrl_controller.quiz.questions import Question
from hrl_controller.quiz.report._html import Content, Markup, prose, tag
from hrl_controller.quiz.report._plots import bar, line
from hrl_controller.quiz.report._results import (
    MENDED,
    RIGHT,
    UNANSWERED,
    UNKNOWN,
    WRONG,
    Go,
    Meeting,
    Results,
    Tally,
    by_lesson,
    called,
    grouped,
    tally,
    wrong_answers,
)

_HARDEST = 10
_WRONG_ANSWERS = 3
_PUPILS_ACROSS = 6  # which fit on paper; more get further tables
_LESSONS_PLOTTED = 12
_MARKS = {
    RIGHT: ("right", "✓"),
    MENDED: ("mended", "2nd"),
    WRONG: ("wrong", "✗"),
    UNKNOWN: ("unknown", "?"),
    UNANSWERED: ("open", "\N{EN DASH}"),
}
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)


def page(results: Results) -> str:
    """The whole report, as HTML."""
    first, last = results.lessons[0], results.lessons[-1]
    title = f"Quiz report: lesson {last.number}" if first is last else "Quiz report: all lessons"
    when = " to ".join(dict.fromkeys(filter(None, [first.when, last.when])))
    style = Markup(Path(__file__).with_name("report.css").read_text("utf-8"))
    damage = "Some records in the profiles are damaged, and are left out."
    body = [
        tag("header", tag("h1", title), tag("p", when), _figures(results)),
        tag("p.warning", damage) if results.damaged else None,
        tag("section", tag("h2", "Pupils"), _pupils(results), id="pupils"),
        tag("section", tag("h2", "The hardest questions"), _hardest(results), id="hardest"),
        tag("section", tag("h2", "Pupils by questions"), _key(), _grids(results), id="grid"),
        tag("section", tag("h2", "Progress across lessons"), _progress(results), id="progress"),
    ]
    head = tag("head", _HEAD, tag("title", title), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', tag('main', body)), lang='en')}\n"


def _figures(results: Results) -> Markup:
    counts = tally(results.goes)
    figures = {
        "Lessons": len(results.lessons) if len(results.lessons) > 1 else None,
        "Pupils or teams": len(results.by_pupil()),
        "Questions": len(results.by_question()),
        "Answers": counts.answered,
        "Right first time": _percent(counts),
    }
    shown = ((name, value) for name, value in figures.items() if value is not None)
    return tag("dl", (tag("div", tag("dt", name), tag("dd", value)) for name, value in shown))


def _pupils(results: Results) -> Markup:
    others = MENDED, WRONG, UNKNOWN, UNANSWERED
    rows = (
        [
            tag("th", prose(called(pupil)), scope="row"),
            _share(tally(goes)),
            (tag("td.count", sum(go.outcome == each for go in goes)) for each in others),
        ]
        for pupil, goes in results.by_pupil().items()
    )
    counted = (tag("th.count", each.capitalize(), scope="col") for each in others)
    return _table([_heads("Name", "Right first time"), counted], rows)


def _hardest(results: Results) -> Content:
    missed = [goes for goes in results.hardest() if tally(goes).right < tally(goes).answered]
    if not missed:
        return tag("p", "No question was missed.")
    rows = (
        [
            _question(goes[0].question),
            _share(tally(goes)),
            tag("td", tag("ul", _mistakes(goes))),
        ]
        for goes in missed[:_HARDEST]
    )
    more = len(missed) - _HARDEST
    return [
        _table(_heads("Question", "Right first time", "Commonest wrong answers"), rows),
        tag("p.note", f"{more} more had a wrong answer; see below.") if more > 0 else None,
    ]


def _mistakes(goes: Sequence[Go]) -> Iterator[Markup]:
    for words, times in wrong_answers(goes)[:_WRONG_ANSWERS]:
        yield tag("li", prose(words), " ", tag("small", f"({times})"))
    unkept = sum(go.outcome in (WRONG, MENDED) and not go.given for go in goes)
    unknown = sum(go.outcome == UNKNOWN for go in goes)
    for words, times in (UNKNOWN, unknown), ("words not on record", unkept):
        if times:
            yield tag("li", tag("i", words), " ", tag("small", f"({times})"))


def _key() -> Markup:
    marks = (tag("li", _mark(outcome), " ", outcome) for outcome in _MARKS)
    return tag("ul.key", marks, tag("li", "empty: not asked"))


def _grids(results: Results) -> Iterator[Markup]:
    everyone = [*results.by_pupil()]
    questions = [(goes[0].question, grouped(goes, _pupil)) for goes in results.by_question()]
    for start in range(0, len(everyone), _PUPILS_ACROSS):
        pupils = everyone[start : start + _PUPILS_ACROSS]
        rows = (
            [_question(question), (_cell(met.get(pupil, ())) for pupil in pupils)]
            for question, met in questions
            if not met.keys().isdisjoint(pupils)
        )
        yield _table(_heads("Question", *(prose(called(each)) for each in pupils)), rows)


def _pupil(go: Go) -> Player:
    return go.pupil


def _cell(goes: Iterable[Go]) -> Markup:
    return tag("td", (tag("div", _mark(go.outcome), " ", prose(go.given)) for go in goes))


def _mark(outcome: str) -> Markup:
    kind, sign = _MARKS[outcome]
    return tag(f"b.mark.{kind}", sign, role="img", aria_label=outcome, title=outcome)


def _progress(results: Results) -> Content:
    together = by_lesson(results.history)
    if not together:
        return tag("p", "Nothing has been answered yet.")
    pupils = {pupil: scores for pupil, scores in results.progress().items() if scores}
    note = "The percentage that was right first time. The robot fits its questions to each pupil,"
    note += " so a level line can still mean progress."
    note += " A line appears with the second lesson." if len(together) == 1 else ""
    if len(together) > _LESSONS_PLOTTED:
        note += f" Each plot has the last {_LESSONS_PLOTTED} lessons that were played."
    plots = [_plot("Together", together)] if len(pupils) > 1 else []
    plots += [_plot(prose(called(pupil)), scores) for pupil, scores in pupils.items()]
    return [tag("p.note", note), tag("div.plots", plots)]


def _plot(name: Content, scores: Mapping[Meeting, Tally]) -> Markup:
    return tag("figure", tag("figcaption", name), line(scores, [*scores][-_LESSONS_PLOTTED:]))


def _question(question: Question) -> Markup:
    about = tag("small", "Answer: ", prose(question.answer_text), " · ", prose(question.topic))
    return tag("th.question", prose(question.text), about, scope="row")


def _share(counts: Tally) -> Markup:
    score = tag("span", f"{counts.right} of {counts.answered} ", tag("small", _percent(counts)))
    return tag("td.share", bar(*counts), score)


def _percent(counts: Tally) -> str | None:
    return None if counts.percent is None else f"{counts.percent}%"


def _heads(*titles: Content) -> list[Markup]:
    return [tag("th", each, scope="col") for each in titles]


def _table(heads: Content, rows: Iterable[Content]) -> Markup:
    body = tag("tbody", (tag("tr", row) for row in rows))
    return tag("div.table", tag("table", tag("thead", tag("tr", heads)), body))
