"""What the profiles hold: players, their lessons and their answers, and how much of each."""

import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Final, NamedTuple

from dialogue_events.errors import InputError
from hrl_controller.quiz.questions import MAX_CHOICE, Question, tidy

MAX_NAME = 100

WAITING: Final = "waiting"
APPROVED: Final = "approved"
REJECTED: Final = "rejected"


@dataclass(frozen=True)
class Player:
    """Someone known by participant code or, without one, by name. With neither, anonymous."""

    name: str = ""
    code: str = ""

    def __post_init__(self) -> None:
        if max(len(self.name), len(self.code)) > MAX_NAME:
            raise InputError(f"a name or participant code is longer than {MAX_NAME} characters")

    @property
    def id(self) -> str:
        """The same for any letter case, and empty for an anonymous player."""
        if code := _folded(self.code):
            return f"code:{code}"
        return f"name:{name}" if (name := _folded(self.name)) else ""

    @property
    def label(self) -> str:
        """What to call the player in a list."""
        return self.code or self.name or "anonymous"


class Lesson(NamedTuple):
    """A question that a player taught, and whether it is `WAITING`, `APPROVED` or `REJECTED`."""

    number: int  # of its event
    player: Player
    question: Question
    approval: str

    @property
    def id(self) -> str:
        """It follows from the words, so it never comes to mean another lesson."""
        return self.question.id[1:9]


class Questioning(NamedTuple):
    """The robot has asked a player a question or, if `correct` is not None, has had an answer."""

    key: str
    player: Player
    question: Question
    correct: bool | None  # at the first try
    given: str | None  # the words of a wrong answer: empty if there was none, None if unknown
    mended: bool  # a second try was right
    time: int | None  # seconds since 1970; version 1 kept none


def kept_of(question: Question) -> dict[str, Any]:
    """Of an open question's answers only the one that is told, and no picture."""
    kept = {k: v for k, v in asdict(question).items() if k not in ("accepted", "picture")}
    told = {"answer": 0, "accepted": [{"text": question.answer_text}]}
    return kept if question.choices else kept | told


def first_words(question: Question, tried: Sequence[object]) -> str | None:
    """Those of the first try, as `Questioning.given` has them."""
    first = tried[0] if tried else ""
    if not question.choices or isinstance(first, str):
        return None if first is None else tidy(str(first))[:MAX_CHOICE]
    return next((text for place, text in enumerate(question.choices, 1) if place == first), None)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", tidy(text)).casefold()
