"""What the reader of utterances knows of a form, and of how far it has got."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from belief_state.model.values import Value
from belief_state.understanding.patterns import Matches, Pattern, Phrase
from belief_state.understanding.slots.fragments import Fragments
from belief_state.understanding.tokenizer import Words

YES_NO: Final = "yes_no"
"""The type of a slot that holds `Yes` or `No`."""

NOTHING: Final = "Nothing"
"""What "no milk" gives an optional slot, until that is accepted and the slot is `None`."""

NUMERIC: Final = frozenset({"number", "decimal", "ordinal", "year", "digits"})
VAGUE: Final = NUMERIC | {"letters", "name", "text", YES_NO}
"""The types whose values do not show what they are for, so that a question or a cue has to."""


@dataclass(frozen=True, eq=False)
class FormSlot:
    """One thing that a form asks for."""

    name: str  # as in acts, such as `Size`
    kind: str  # the name of its type
    values: Matches | None  # finds those of the type, and binds `X`
    cues: Matches | None  # the author's patterns, which bind `X` too
    label: Pattern  # what it is called
    is_optional: bool
    is_name: bool = False  # whether "I'm ..." introduces it
    unit: str = ""  # in which its number counts
    fragments: Fragments | None = None  # if it is a list
    is_exact: bool = False  # whether a part of an item, or a like sound, is too little


class FormState(NamedTuple):
    """How far a form has got."""

    asked: Value = None  # the slot of the open question
    confirming: tuple[Value, ...] = ()  # the slots whose values await a yes
    closed: tuple[Value, ...] = ()
    earlier: tuple[tuple[str, Value], ...] = ()  # slots and the values that came up, latest last
    today: Value = None

    def value_of(self, slot: FormSlot) -> Value:
        """The last that came up."""
        return dict(self.earlier).get(slot.name)


class FormPhrases:
    """Where the phrases named `form_...` stand in one utterance."""

    def __init__(self, phrases: Mapping[str, Phrase], words: Words) -> None:
        self._phrases, self._words = phrases, words
        self._spans: dict[str, list[tuple[int, int]]] = {}

    def spans(self, name: str) -> list[tuple[int, int]]:
        """Every stretch of words that is the phrase."""
        if name not in self._spans:
            self._spans[name] = list(self._find(name))
        return self._spans[name]

    def opening(self, name: str) -> int:
        """How many words the phrase takes at the start."""
        phrase = self._phrases.get(f"form_{name}")
        return max(phrase.read(self._words, 0), default=0) if phrase else 0

    def is_all(self, name: str) -> bool:
        """Whether the utterance is just the phrase."""
        return self.opening(name) == len(self._words.keys)

    def before(self, name: str, at: int) -> int | None:
        """Where the phrase starts, if it ends at this place."""
        return next((start for start, end in self.spans(name) if end == at), None)

    def between(self, name: str, start: int, end: int) -> bool:
        """Whether the phrase is within these words."""
        return any(start <= first and last <= end for first, last in self.spans(name))

    def _find(self, name: str) -> Iterator[tuple[int, int]]:
        if phrase := self._phrases.get(f"form_{name}"):
            for at in range(len(self._words.keys)):
                if phrase.patterns.outline.may_start(self._words, at):
                    yield from ((at, end) for end in phrase.read(self._words, at) if end > at)
