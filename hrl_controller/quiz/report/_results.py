"""The profiles' events as lessons, and each pupil's go at each question."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from dialogue_events.errors import InputError
from hrl_controller.quiz.profiles import Player, Questioning, stored_profiles
from hrl_controller.quiz.questions import Question

LAST: Final = "last"
ALL: Final = "all"

RIGHT: Final = "right"
MENDED: Final = "right at the second try"
WRONG: Final = "wrong"
UNKNOWN: Final = "did not know"
UNANSWERED: Final = "not answered"

_NAMES_LISTED = 6
_EARLIEST = 10**9  # a smaller epoch is a count, and no time
_K = TypeVar("_K")


@dataclass(eq=False)
class Meeting:
    """A lesson: one conversation in which a named player was asked something. They count from 1."""

    number: int
    began: datetime | None
    pupils: dict[str, None] = field(default_factory=dict)  # their names, in order

    @property
    def when(self) -> str:
        """Its date and time, or nothing if the profiles lack them."""
        return f"{self.began.day} {self.began:%b %Y, %H:%M}" if self.began else ""

    @property
    def described(self) -> str:
        """For a list to choose from."""
        names = [*self.pupils][:_NAMES_LISTED] + ["…"] * (len(self.pupils) > _NAMES_LISTED)
        return " · ".join(filter(None, [f"Lesson {self.number}", self.when, ", ".join(names)]))


class Go(NamedTuple):
    """A question that was put to a pupil, and how that went."""

    lesson: Meeting
    pupil: Player
    question: Question
    outcome: str
    given: str  # the words of a wrong first answer, if they are known


class Tally(NamedTuple):
    """Of some goes, those that were right at the first try, and those that were answered."""

    right: int
    answered: int

    @property
    def percent(self) -> int | None:
        """None if nothing was answered."""
        return (200 * self.right + self.answered) // (2 * self.answered) if self.answered else None


@dataclass(frozen=True)
class Results:
    """The `goes` of some `lessons`. `history` has all that their pupils had had by then."""

    lessons: list[Meeting]
    goes: list[Go]
    history: list[Go]
    damaged: bool = False  # some events could not be read

    @classmethod
    def read(cls, data_dir: Path) -> "Results":
        """All that the profiles in a data folder hold now."""
        lessons: dict[str, Meeting] = {}
        goes: list[Go] = []
        waiting: dict[tuple[str, str, str], int] = {}  # the places of goes that have no answer
        with closing(stored_profiles(data_dir)) as profiles:
            for event in profiles.events():
                visit = event.key.rpartition("-")[0] or event.key
                if visit not in lessons:
                    lessons[visit] = Meeting(len(lessons) + 1, _began(visit, event))
                lessons[visit].pupils[called(event.player)] = None
                go = Go(
                    lessons[visit], event.player, event.question, _outcome(event), event.given or ""
                )
                key = visit, event.player.id, event.question.id
                place = waiting.pop(key, len(goes))
                goes[place : place + 1] = [go]
                if go.outcome == UNANSWERED:
                    waiting[key] = place
            return cls([*lessons.values()], goes, goes, bool(profiles.damage))

    def of(self, which: str) -> "Results":
        """Those of the `LAST` lesson, of `ALL`, or of the one with that number."""
        if not self.lessons:
            raise InputError("there is no lesson yet: no player with a name was asked a question")
        numbered = {str(each.number): each for each in self.lessons} | {LAST: self.lessons[-1]}
        if (which := which.strip().lower()) == ALL:
            return self
        if not (lesson := numbered.get(which)):
            raise InputError(
                f"there is no lesson {which!r:.40}; give {LAST}, {ALL}"
                f" or a number from 1 to {len(self.lessons)}"
            )
        goes = [go for go in self.goes if go.lesson is lesson]
        pupils = {go.pupil for go in goes}
        history = [g for g in self.goes if g.pupil in pupils and g.lesson.number <= lesson.number]
        return Results([lesson], goes, history, self.damaged)

    def by_pupil(self) -> dict[Player, list[Go]]:
        """In the order of their names."""
        found = grouped(self.goes, lambda go: go.pupil)
        return dict(sorted(found.items(), key=lambda each: called(each[0]).casefold()))

    def by_question(self) -> list[list[Go]]:
        """In the order in which they were first asked."""
        return [*grouped(self.goes, lambda go: go.question.id).values()]

    def hardest(self) -> list[list[Go]]:
        """The answered questions. Nine misses in ten rank above one in one, by Laplace's rule."""
        tallied = [(tally(goes), goes) for goes in self.by_question()]
        tallied.sort(key=lambda each: (each[0].right + 1) / (each[0].answered + 2))
        return [goes for counts, goes in tallied if counts.answered]

    def progress(self) -> dict[Player, dict[Meeting, Tally]]:
        """For each pupil, the lessons in which they answered."""
        history = grouped(self.history, lambda go: go.pupil)
        return {pupil: by_lesson(history[pupil]) for pupil in self.by_pupil()}


def called(pupil: Player) -> str:
    """The name, the code, or both."""
    return f"{pupil.name} ({pupil.code})" if pupil.name and pupil.code else pupil.label


def grouped(goes: Iterable[Go], key: Callable[[Go], _K]) -> dict[_K, list[Go]]:
    """The goes with each key, in order."""
    groups: dict[_K, list[Go]] = {}
    for go in goes:
        groups.setdefault(key(go), []).append(go)
    return groups


def tally(goes: Iterable[Go]) -> Tally:
    """A question that was skipped or left open does not count."""
    outcomes = Counter(go.outcome for go in goes)
    return Tally(outcomes[RIGHT], outcomes.total() - outcomes[UNANSWERED])


def by_lesson(goes: Iterable[Go]) -> dict[Meeting, Tally]:
    """Oldest first, without those in which nothing was answered."""
    groups = sorted(grouped(goes, lambda go: go.lesson).items(), key=lambda each: each[0].number)
    return {lesson: counts for lesson, its in groups if (counts := tally(its)).answered}


def wrong_answers(goes: Iterable[Go]) -> list[tuple[str, int]]:
    """Each with how often it was given, in any letter case. The commonest come first."""
    groups = grouped((go for go in goes if go.given), lambda go: go.given.casefold()).values()
    return sorted(((same[0].given, len(same)) for same in groups), key=lambda each: -each[1])


def _outcome(event: Questioning) -> str:
    if event.correct is None:
        return UNANSWERED
    if event.correct:
        return RIGHT
    return MENDED if event.mended else UNKNOWN if event.given == "" else WRONG


def _began(visit: str, first: Questioning) -> datetime | None:
    """Version 1 kept no time, but in a run a conversation's epoch is the time of its start."""
    with suppress(ValueError, OverflowError, OSError):
        if (seconds := first.time or int(visit.rpartition("-")[2])) >= _EARLIEST:
            return datetime.fromtimestamp(seconds)
    return None
