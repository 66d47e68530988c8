"""Quiz questions, and the bank that holds them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from dialogue_events.errors import InputError
from hrl_controller.quiz._recall import Index, words

MAX_CHOICES = 6
MAX_ACCEPTED = 50
MAX_TEXT = 500
MAX_CHOICE = 200
MAX_SAID = 8  # words of an open answer
MAX_TOPIC = 100
MAX_EXPLANATION = 500
DIFFICULTIES = {1: "easy", 2: "medium", 3: "hard"}

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)


class UnplayableError(InputError):
    """Why a question cannot be played."""


@dataclass(frozen=True, slots=True)
class Accepted:
    """An answer that an open question foresees: words, words with gaps, or a range of numbers."""

    text: str  # as it is shown and said
    right: bool = True
    pieces: tuple[str, ...] = ()  # between wildcards, if it has any
    bounds: tuple[float, ...] = ()  # the lowest and highest number that count
    unit: str = ""  # as it was written

    @property
    def described(self) -> str:
        """For a teacher: all that counts as this answer."""
        if not self.bounds:
            return f"words: {'…'.join(self.pieces) or self.text}"
        low, high = (f"{each:.12g}" for each in self.bounds)
        return f"number: {low}{f' to {high}' * (low != high)} {self.unit}".strip()


@dataclass(frozen=True, slots=True)
class Question:
    """Has one right choice, or is open and has none. `make_question` and `make_open` build it."""

    id: str  # from the text, choices and right answer; their order and case do not count
    text: str
    choices: tuple[str, ...]
    answer: int  # an index into `choices` or `accepted`, from 0
    topic: str
    difficulty: int  # a key of DIFFICULTIES
    explanation: str = ""  # of the right answer
    accepted: tuple[Accepted, ...] = ()  # if it is open; the first that fits an answer counts
    picture: str = ""  # a file

    @property
    def answer_text(self) -> str:
        """The words of the right choice, or the answer that the robot tells."""
        return self.accepted[self.answer].text if self.accepted else self.choices[self.answer]

    @property
    def kind(self) -> str:
        """One of choice, short and number."""
        return "choice" if self.choices else "number" if self.accepted[0].bounds else "short"


@dataclass(frozen=True)
class Skipped:
    """A question in a file that cannot be played."""

    line: int
    reason: str


def tidy(text: str) -> str:
    """`text` on one line, with single spaces and no control characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def make_question(
    text: str,
    choices: Iterable[str],
    answer: int,
    topic: str = "",
    difficulty: int = 2,
    *,
    min_choices: int = 2,
) -> Question:
    """A tidied question, or `UnplayableError`."""
    text, topic, options = tidy(text), tidy(topic).lower(), tuple(map(tidy, choices))
    folded = [option.casefold() for option in options]
    _check(text, topic, difficulty)
    if not min_choices <= len(options) <= MAX_CHOICES:
        raise UnplayableError(f"needs {min_choices} to {MAX_CHOICES} choices, has {len(options)}")
    if max(map(len, options)) > MAX_CHOICE:
        raise UnplayableError(f"a choice is longer than {MAX_CHOICE} characters")
    if "" in options:
        raise UnplayableError("a choice is empty")
    if len(set(folded)) < len(folded):
        raise UnplayableError("two choices are the same when spoken")
    if not 0 <= answer < len(options):
        raise UnplayableError("the right answer is not one of the choices")
    name = identifier(text.casefold(), folded[answer], *sorted(folded))
    return Question(name, text, options, answer, topic or "general", difficulty)


def make_open(
    text: str, accepted: Sequence[Accepted], topic: str = "", difficulty: int = 2
) -> Question:
    """A tidied question without choices, or `UnplayableError`."""
    text, topic = tidy(text), tidy(topic).lower()
    _check(text, topic, difficulty)
    if len(accepted) > MAX_ACCEPTED:
        raise UnplayableError(f"has more than {MAX_ACCEPTED} answers")
    if not (right := [each for each in accepted if each.right]):
        raise UnplayableError("no answer is marked fully right")
    if any(len(each.text) > MAX_CHOICE for each in accepted):
        raise UnplayableError(f"an answer is longer than {MAX_CHOICE} characters")
    if not all(each.text for each in right):
        raise UnplayableError("a right answer is empty, or is only a wildcard")
    if min(len(each.text.split()) for each in right) > MAX_SAID:
        raise UnplayableError(
            f"the answer has more than {MAX_SAID} words; shorten it, or give choices"
        )
    told = accepted.index(next((each for each in right if not each.pieces), right[0]))
    name = identifier(text.casefold(), "", *sorted(each.text.casefold() for each in right))
    return Question(name, text, (), told, topic or "general", difficulty, "", tuple(accepted))


def identifier(*content: str) -> str:
    """A question's id."""
    return "q" + blake2b("\n".join(content).encode(), digest_size=8).hexdigest()


def _check(text: str, topic: str, difficulty: int) -> None:
    if not text:
        raise UnplayableError("the question has no text")
    if len(text) > MAX_TEXT:
        raise UnplayableError(f"the question is longer than {MAX_TEXT} characters")
    if len(topic) > MAX_TOPIC:
        raise UnplayableError(f"the topic is longer than {MAX_TOPIC} characters")
    if difficulty not in DIFFICULTIES:
        raise UnplayableError("the difficulty is not 1, 2 or 3")


class Bank:
    """Questions in their file's order, indexed for picking and for recall."""

    def __init__(self, questions: Iterable[Question], skipped: Iterable[Skipped] = ()) -> None:
        self.by_id = {question.id: question for question in questions}
        self.questions = tuple(self.by_id.values())
        self.skipped = list(skipped)
        self.pools: dict[str, dict[int, list[Question]]] = {}  # by topic, then difficulty
        self._index: Index[Question] = Index()
        for question in self.questions:
            levels = self.pools.setdefault(question.topic, {})
            levels.setdefault(question.difficulty, []).append(question)
            if not question.picture:  # "What is this?" means nothing without it
                self._index.add(question.text, question)
        self.topics = tuple(self.pools)
        self.pictured = frozenset(each.id for each in self.questions if each.picture)

    def __len__(self) -> int:
        return len(self.questions)

    def at(self, place: int) -> Question:
        """The question at a place that the dialogue holds. One past the end wraps round."""
        return self.questions[place % len(self.questions)]

    def holds(self, text: str) -> bool:
        """Whether the spoken `text` is any question of the bank."""
        return bool(self._index.find(text))

    def recall(self, text: str, choices: Sequence[str] = ()) -> Question | None:
        """The question that the spoken `text` means, or None if there is none or it is unclear.

        Questions that are worded alike, such as "Which of these is a bird?", are told apart by
        which one's right answer is among the `choices` that the player offered.
        """
        found = self._index.find(text)
        if len(found) > 1 and choices:
            offered = {words(choice) for choice in choices}
            found = [each for each in found if words(each.answer_text) in offered] or found
        return found[0] if len({each.answer_text.casefold() for each in found}) == 1 else None
