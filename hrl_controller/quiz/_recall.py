"""Finding the written question that a spoken one means.

Overall similarity will not do: Austria and Australia differ less than many mishearings. So every
word that carries meaning must have a partner that sounds the same, in the same order. Only small
words may come and go.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, Literal, TypeVar

from rapidfuzz.distance import OSA
from text_to_num import alpha2digit  # type: ignore[import-untyped, unused-ignore]

from belief_state.model import Term
from belief_state.rules import closest
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import Schema, YamlFile

_T = TypeVar("_T")
_Words = tuple[str, ...]

_MAX_HEARD = 1000  # characters
_MAX_POSTINGS = 3000  # a word in more questions than this does not narrow the search
_MAX_CANDIDATES = 40
_SAME_ABOVE, _PART_ABOVE = 0.8, 0.9


class _RecallFile(Schema):
    version: Literal["1"]
    language: str
    small: str
    heard_for_small: str
    numbers: str
    homophones: str
    openings: list[str]
    signs: dict[str, str]
    rewordings: dict[str, str]
    spellings: dict[str, str]
    vowels: str
    exact_endings: tuple[str, ...]


_RULES = YamlFile(config_dir() / "quiz" / "recall.yaml").validate(_RecallFile)
_SMALL, _NUMBERS = frozenset(_RULES.small.split()), frozenset(_RULES.numbers.split())
_HEARD_SMALL = _SMALL.union(_RULES.heard_for_small.split())
_HOMOPHONES = {
    word: group.split("/")[0] for group in _RULES.homophones.split() for word in group.split("/")
}
_OPENING = re.compile(rf"^(?:(?:{'|'.join(_RULES.openings)})\b\W*)+")
_SIGN = re.compile(r"[+*/%=&\xd7\xf7\u2212]|-(?= ?\d)(?<![a-z]-)|x(?= ?\d)(?:(?<=\dx)|(?<=\d x))")
_UNSPOKEN = re.compile(r"['\u2019\u0300-\u036f]|,(?<=\d,)(?=\d{3})")
_WORD = re.compile(r"\d+\.\d+|\w+|[<>^#\u221a]")
_SPELLINGS = [(re.compile(pattern), sound) for pattern, sound in _RULES.spellings.items()]
_SYLLABLES = re.compile(f"([^{_RULES.vowels}]*[{_RULES.vowels}]+)(.*?)([{_RULES.vowels}]*)")
_VOWELS = re.compile(f"[{_RULES.vowels}]+")


def words(text: str) -> _Words:
    """The words of `text` as they are said, with numbers in digits."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text)
    text = _SIGN.sub(lambda sign: f" {_RULES.signs[sign[0]]} ", _UNSPOKEN.sub("", text))
    text = _OPENING.sub("", text)
    for longer, shorter in _RULES.rewordings.items():
        text = text.replace(longer, shorter)
    found = _WORD.findall(text)
    if not _NUMBERS.isdisjoint(found):
        found = _WORD.findall(alpha2digit(text, _RULES.language, 0))
    return tuple(found)


def place_of(answer: str, choices: Sequence[str]) -> int | None:
    """Where an answer is among spoken choices. Either may leave out some of the other's words."""
    said, options = " ".join(words(answer)), tuple(" ".join(words(each)) for each in choices)
    if place := _closest(said, options, _SAME_ABOVE):
        return place
    close = [n for n, each in enumerate(options, 1) if _closest(each, (said,), _PART_ABOVE)]
    return close[0] if len(close) == 1 else None


def _closest(text: str, options: tuple[str, ...], least: float) -> int | None:
    match closest(text, options):
        case Term(arguments=(int(place), int(fit) | float(fit))) if fit >= least:
            return place
    return None


@lru_cache(maxsize=1 << 17)
def _sound(word: str) -> str:
    """A key shared by spellings that sound alike. Vowels count only at either end of a word."""
    word = _HOMOPHONES.get(word, word)
    if not word.isalpha():
        return word
    for pattern, sound in _SPELLINGS:
        word = pattern.sub(sound, word)
    parts = _SYLLABLES.fullmatch(word)
    return parts[1] + _VOWELS.sub("a", parts[2]) + parts[3] if parts else word


def _content(said: _Words) -> _Words:
    return tuple([word for word in said if word not in _SMALL])


def _joined(pair: _Words) -> str | None:
    """The sound of two words that may be one: "rain bow", or the year "19 66"."""
    word = "".join(pair)
    year = word.isdigit() and [len(each) for each in pair] == [2, 2]
    return _sound(word) if len(pair) == 2 and (word.isalpha() or year) else None


class Index(Generic[_T]):
    """Items under their written text, to be found by a spoken one."""

    def __init__(self) -> None:
        self._entries: list[tuple[_Words, str, _T]] = []
        self._exact: dict[_Words, list[int]] = defaultdict(list)
        self._postings: dict[str, set[int]] = defaultdict(set)

    def add(self, text: str, item: _T) -> None:
        """Keep an item under a text."""
        said, number = words(text), len(self._entries)
        self._entries.append((said, text, item))
        content = _content(said)
        self._exact[content].append(number)
        for word in content:
            self._postings[_sound(word)].add(number)

    def find(self, text: str, allowed: Callable[[_T], bool] = lambda _: True) -> list[_T]:
        """Of the `allowed` items, those that fit `text` best, oldest first."""
        heard = words(text) if len(text) <= _MAX_HEARD else ()
        content = _content(heard)
        if not content:
            return []
        if exact := [n for n in self._exact.get(content, ()) if allowed(self._entries[n][2])]:
            if len(exact) > _MAX_POSTINGS:
                return []
            same = [number for number in exact if self._entries[number][0] == heard]
            return [self._entries[number][2] for number in same or exact]
        for numbers in self._candidates(content):
            entries = [self._entries[n] for n in sorted(numbers) if allowed(self._entries[n][2])]
            if found := [item for said, text, item in entries if self._means(heard, said, text)]:
                return found
        return []

    def _candidates(self, content: _Words) -> Iterator[set[int]]:
        """Entries that hold all the known words, then all but one or two neighbours."""
        sounds = [each for each in dict.fromkeys(map(_sound, content)) if each in self._postings]
        postings = [self._postings[sound] for sound in sounds]
        tried: set[int] = set()
        gaps = [(start, width) for width in (1, 2) for start in range(min(len(postings), 12))]
        for start, width in [(0, 0), *gaps]:
            kept = sorted(postings[:start] + postings[start + width :], key=len)
            if kept and len(kept[0]) <= _MAX_POSTINGS:
                numbers = set.intersection(*kept) - tried
                if len(numbers) + len(tried) <= _MAX_CANDIDATES:
                    tried |= numbers
                    yield numbers

    def _means(self, heard: _Words, said: _Words, text: str) -> bool:
        """Whether the two run in step from start to end."""
        reached, todo = set(), [(0, 0)]
        while todo:
            h, s = place = todo.pop()
            if place == (len(heard), len(said)):
                return True
            if place in reached:
                continue
            reached.add(place)
            if h < len(heard) and heard[h] in _HEARD_SMALL:
                todo.append((h + 1, s))
            if s < len(said) and said[s] in _SMALL:
                todo.append((h, s + 1))
            if h < len(heard) and s < len(said):
                if _joined(heard[h : h + 2]) == _sound(said[s]):
                    todo.append((h + 2, s + 1))
                if _joined(said[s : s + 2]) == _sound(heard[h]):
                    todo.append((h + 1, s + 2))
                if _sound(heard[h]) == _sound(said[s]) or self._slip(heard[h], said[s], text):
                    todo.append((h + 1, s + 1))
        return False

    def _slip(self, heard: str, said: str, text: str) -> bool:
        """Whether a long word is off by a letter. Names, numbers and superlatives never are."""
        return (
            len(said) >= 6
            and heard[0] == said[0]
            and OSA.distance(heard, said) == 1
            and (heard + said).isalpha()
            and not said.endswith(_RULES.exact_endings)
            and said in text
            and _sound(heard) not in self._postings
        )
