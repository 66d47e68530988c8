"""How text is cut into the words that patterns see."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from belief_state.model.values import Value
from belief_state.understanding.entities.terms import spoken
from dialogue_events.languages import base_of
from dialogue_events.symbols import typed

MAX_WORDS = 120
"""A longer text matches no pattern."""

_SEPARATORS = r"\s!-/:-@\[-`{-~¡¿«»\u2010-\u205e\u3001\u3002\uff01\uff0c\uff1f"
_WORD = re.compile(
    r"(?:^\s*[-\u2010-\u2013\u2212]\s+(?=[$]?\.?\d))?"  # An opening "- 3",
    r"(?:(?<![^\s(\[=:,])[-\u2010-\u2013]?[$]?\.?(?=\d))?"  # -3, $3 and .3 are not 3,
    rf"[^{_SEPARATORS}]+(?:(?:['\u2019]|(?<=\d)[.,](?=\d))[^{_SEPARATORS}]+)*"
    r"(?:(?<=\d)[%$]|(?<=\b[^\W\d])[+#]+(?!\w))?"  # nor is 3%, and C++ is not C
)
_MOST_DIGITS = 15
_APOSTROPHES = str.maketrans("", "", "'\u2019")


class Words:
    """A text as keys to compare, each with its place in the text."""

    __slots__ = (
        "joined",
        "keys",
        "likeness",
        "notes",
        "phrases",
        "present",
        "spans",
        "text",
        "today",
    )

    def __init__(self, text: str, keys: list[str], spans: list[tuple[int, int]]) -> None:
        self.text = text
        self.keys = tuple(keys)
        self.spans = spans
        self.present = frozenset(keys)
        self.phrases: dict[tuple[object, int], dict[int, Value]] = {}  # what was found where
        self.likeness: dict[tuple[object, int, int], float] = {}  # of a find that is not sure
        self.notes: dict[object, Any] = {}  # whatever else was worked out from the text
        self.joined: frozenset[int] = frozenset()  # places inside a value, as in "two | point five"
        self.today: Value = None  # from which dates count

    def between(self, start: int, end: int) -> str:
        """Words `start` to `end` as they were written."""
        return self.text[self.spans[start][0] : self.spans[end - 1][1]] if end > start else ""


class Language:
    """Letter case and punctuation never count, but a number keeps its sign. A domain adds the rest.

    `ignore` lists words to skip, `same` gives each word the others that count as it, and
    `conjunction` joins the last two members of a spoken list. `code` is such as `de` or `en-GB`.
    """

    def __init__(
        self,
        ignore: Iterable[str] = (),
        same: Mapping[str, Iterable[str]] | None = None,
        conjunction: str = "",
        code: str = "en",
    ) -> None:
        self.code = code
        self.base = base_of(code)
        self.conjunction = conjunction
        self._ignored = frozenset(map(_key, ignore))
        self._same = {
            _key(other): _key(word) for word, others in (same or {}).items() for other in others
        }
        self.encoder: Callable[[], Callable[[str], Any] | None] = lambda: None  # of sentences
        self.dictionaries: set[str] = set()  # the languages in which rules look words up
        self.words = lru_cache(maxsize=256)(self._words)

    def present(self, text: Value, _: object) -> frozenset[str]:
        """The finder of a text's words, for an index."""
        return self.words(text).present if isinstance(text, str) else frozenset()

    def plain(self, text: str) -> str:
        """In lower case, with no punctuation and none of the words to skip."""
        words = self.words(text)
        joined = " ".join(text[start:end] for start, end in words.spans)
        return joined.lower().replace("\u2019", "'")

    def number(self, keys: tuple[str, ...]) -> int | None:
        """The whole number that these words are, in digits or spelt out."""
        return _number(" ".join(keys), self.base)

    def spoken(self, value: Value) -> str | None:
        """A quantity, a date or a time in words. None for any other value."""
        return spoken(value, self.code)

    def _words(self, text: str) -> Words:
        found: list[tuple[str, tuple[int, int]]] = []
        for word in _WORD.finditer(text):
            key, span = _key(word[0]), word.span()
            if found and (pair := f"{found[-1][0]} {key}") in self._same:  # such as "uh huh"
                key, span = pair, (found.pop()[1][0], word.end())
            found.append((key, span))
        keys = [self._same.get(key, key) for key, _ in found if key not in self._ignored]
        spans = [span for key, span in found if key not in self._ignored]
        return Words(text, keys, spans)


@lru_cache(maxsize=8192)
def _number(text: str, language: str) -> int | None:
    from text_to_num import text2num  # type: ignore[import-untyped, unused-ignore]

    if digits := re.fullmatch(r"(-?)[$]?(\d+)[%$]?", text):
        return int(digits[1] + digits[2]) if len(digits[2]) <= _MOST_DIGITS else None
    try:
        return int(text2num(text, language)) if len(text) > 1 else None  # "o" is no zero
    except ValueError:  # also for a language whose numbers are not known
        return None


@lru_cache(maxsize=8192)
def _key(word: str) -> str:
    return unicodedata.normalize("NFKC", typed(word)).casefold().translate(_APOSTROPHES)
