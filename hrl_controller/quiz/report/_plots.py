"""The report's plots, as SVG. Each has its figures in words too."""

from collections.abc import Mapping, Sequence

from hrl_controller.quiz.report._html import Markup, tag
from hrl_controller.quiz.report._results import Meeting, Tally

_WIDTH, _HEIGHT = 300, 150
_LEFT, _TOP, _BOTTOM = 42, 20, 118


def bar(part: int, whole: int) -> Markup:
    """A share, as the filled length of an outline."""
    filled = tag("rect.part", width=f"{100 * part / (whole or 1):.1f}%", height="100%")
    return tag("svg.bar", filled, aria_hidden="true")


def line(scores: Mapping[Meeting, Tally], lessons: Sequence[Meeting]) -> Markup:
    """The percentage that was right, at those of `lessons` that have one."""
    step = (_WIDTH - _LEFT) / len(lessons)
    across = {lesson: round(_LEFT + step * (n + 0.5), 1) for n, lesson in enumerate(lessons)}
    shown = {lesson: scores[lesson] for lesson in lessons if lesson in scores}
    points = [(across[lesson], _height(score.percent or 0)) for lesson, score in shown.items()]
    grid = (
        [
            tag("line.grid", x1=_LEFT, x2=_WIDTH, y1=_height(level), y2=_height(level)),
            tag("text.level", f"{level}%", x=_LEFT - 5, y=_height(level) + 4),
        ]
        for level in (0, 50, 100)
    )
    dots = (
        [tag("circle", cx=x, cy=y, r=3.5), tag("text.value", score.percent, x=x, y=y - 8)]
        for (x, y), score in zip(points, shown.values(), strict=True)
    )
    said = (f"lesson {each.number}: {s.right} of {s.answered}" for each, s in shown.items())
    return tag(
        "svg.line",
        tag("title", "Right first time in ", "; ".join(said)),
        grid,
        tag("polyline", points=" ".join(f"{x},{y}" for x, y in points)),
        dots,
        (tag("text", lesson.number, x=x, y=_BOTTOM + 15) for lesson, x in across.items()),
        tag("text", "lesson", x=(_LEFT + _WIDTH) / 2, y=_HEIGHT - 3),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
    )


def _height(percent: int) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * percent / 100, 1)
