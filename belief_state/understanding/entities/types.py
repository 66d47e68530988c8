"""The types of value that a pattern can ask for by name, as in `{D:date}`."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from belief_state.model.values import Value
from belief_state.rules.expressions import Constant, Free
from belief_state.rules.functions import proper, title
from belief_state.understanding.entities.dates import resolve
from belief_state.understanding.entities.grammar import grammar
from belief_state.understanding.entities.marks import finer
from belief_state.understanding.entities.vocabulary import vocabulary
from belief_state.understanding.outlines import First, Needs
from belief_state.understanding.patterns import Matches, Phrase, Reference
from belief_state.understanding.tokenizer import MAX_WORDS, Language, Words

_READ = ("decimal", "ordinal", "year", "quantity", "duration", "time", "digits", "letters")
_LONGEST_NAME = 4  # words
_ALSO_A_WORD = 0.7  # the likeness of a name such as "mark"


class Entity(NamedTuple):
    """Words `start` to `end` give a value."""

    start: int
    end: int
    value: Value
    likeness: float = 1.0


class TypedPhrase(Phrase):
    """A phrase whose values come from code."""

    is_dated = False

    def __init__(self, name: str, language: Language) -> None:
        super().__init__(name)
        self._language = language

    def entities(self, words: Words, at: int) -> Iterable[Entity]:
        """Those that start at a word, best first where they end at the same one."""
        raise NotImplementedError

    def read(self, words: Words, at: int) -> dict[int, Value]:
        if (found := words.phrases.get((self, at))) is None:
            found = words.phrases[self, at] = {}
            for _, end, value, likeness in self.entities(words, at) if words.keys[at:] else ():
                if end not in found:
                    found[end] = value
                    if likeness < 1:
                        words.likeness[self, at, end] = likeness
        return found

    def opening(self) -> tuple[First, bool]:
        return frozenset([self]), False

    def needs(self, inside: Set[Phrase]) -> Needs:
        return ()

    def joined(self, words: Words) -> Iterable[int]:
        """The places inside its values."""
        return ()

    def mistaken(self) -> Collection[str]:
        """Words that only sound like its values."""
        return ()


class _Read(TypedPhrase):
    """One of the grammar's phrases, where it takes in whole words."""

    def __init__(self, name: str, language: Language, kind: str = "") -> None:
        super().__init__(name, language)
        self._kind = kind or name

    def entities(self, words: Words, at: int) -> Iterable[Entity]:
        return self._whole(words, at)

    def joined(self, words: Words) -> Iterator[int]:
        end = 0
        for at, found in self._all(words).items():
            if at >= end:
                end = max(each.end for each in found)
                yield from range(at + 1, end)

    def _whole(self, words: Words, at: int) -> Sequence[Entity]:
        return self._all(words).get(at, ())

    def _all(self, words: Words) -> dict[int, list[Entity]]:
        """The text's values of this kind, by the word at which they start."""
        if (found := words.notes.get(key := (_Read, self._kind))) is None:
            found = words.notes[key] = {}
            for each in self._find(words):
                found.setdefault(each.start, []).append(each)
        return found

    def _find(self, words: Words) -> Iterator[Entity]:
        reader = grammar(self._language.base)
        if not reader.may_hold(self._kind, words.text):
            return
        fine = finer(words, reader.marks)
        if len(fine.keys) > 2 * MAX_WORDS:
            return
        for start in reader.starts(self._kind, fine):
            begin = fine.spans[start][0]
            at = bisect_left(words.spans, (begin,))
            if at and words.spans[at - 1][1] > begin:
                continue  # inside a word
            if start and fine.spans[start] == fine.spans[start - 1]:
                continue
            for end, value in reader.read(self._kind, fine, start).items():
                stop = fine.spans[end - 1][1]
                after = bisect_left(words.spans, (stop,))
                is_whole = fine.spans[end : end + 1] != [fine.spans[end - 1]]
                if is_whole and after > at and words.spans[after - 1][1] <= stop:
                    yield Entity(at, after, value)


class _Number(_Read):
    """A whole number. Part of another number, such as 5 in "five point six", is none."""

    def entities(self, words: Words, at: int) -> Iterator[Entity]:
        if (single := self._language.number(words.keys[at : at + 1])) is not None:
            yield Entity(at, at + 1, single)  # also $3 and 3%
            for end in range(at + 2, min(at + 10, len(words.keys)) + 1):
                if (number := self._language.number(words.keys[at:end])) is not None:
                    yield Entity(at, end, number)
        yield from (each for each in self._whole(words, at) if isinstance(each.value, int))

    def mistaken(self) -> Collection[str]:
        return vocabulary(self._language.base).mistaken


class _Date(_Read):
    is_dated = True

    def entities(self, words: Words, at: int) -> Iterator[Entity]:
        for start, end, form, _ in self._whole(words, at):
            value, likeness = resolve(form, words.today, self._language.code)
            if value is not None:
                yield Entity(start, end, value, likeness)


class _Name(TypedPhrase):
    """Words that are no ordinary ones, or that have a capital in mid-sentence."""

    def entities(self, words: Words, at: int) -> Iterator[Entity]:
        likeness = 0.0
        for end in range(at + 1, min(at + _LONGEST_NAME, len(words.keys)) + 1):
            if not (alike := self._likeness(words, end - 1)):
                return
            likeness = max(likeness, alike)
            yield Entity(at, end, title(words.between(at, end)), likeness)
            if "," in words.text[words.spans[end - 1][1] :][:1]:
                return

    @cached_property
    def _ordinary(self) -> frozenset[str]:
        return vocabulary(self._language.base).function_words

    def _likeness(self, words: Words, at: int) -> float:
        key, written = words.keys[at], words.between(at, at + 1)
        if not key.isalpha() or self._language.number((key,)) is not None:
            return 0.0
        before = words.text[: words.spans[at][0]].strip()
        has_capital = written[0].isupper() and before[-1:] not in ".!?" and not written.isupper()
        if key in self._ordinary:
            return _ALSO_A_WORD if has_capital and "'" not in written else 0.0
        try:
            kind = proper(written, self._language.base)
        except ValueError:  # a language without a dictionary
            kind = 0.5
        return 1.0 if kind == 1 or has_capital else _ALSO_A_WORD if kind else 0.0


class _Text(TypedPhrase):
    def entities(self, words: Words, at: int) -> Iterator[Entity]:
        ends = range(at + 1, len(words.keys) + 1)
        return (Entity(at, end, words.between(at, end)) for end in ends)


def add_types(phrases: dict[str, Phrase], language: Language) -> None:
    """Add the built-in types to a domain's phrases. One of its own with the same name stays."""
    kinds = {**dict.fromkeys(_READ, _Read), "date": _Date, "name": _Name, "text": _Text}
    for name, kind in kinds.items():
        phrases.setdefault(name, kind(name, language))
    phrases.setdefault("number", Phrase("number"))


def link_types(phrases: dict[str, Phrase], language: Language) -> None:
    """Once the phrases have their patterns: complete `number`, and note the types each uses."""
    phrases["number"].add(Reference(_Number("number", language, "decimal"), Free("N")), Free("N"))
    uses = {
        phrase: {part.phrase for part in phrase.patterns.walk() if isinstance(part, Reference)}
        for phrase in phrases.values()
    }
    for phrase in uses:
        reached, new = set[Phrase](), {phrase}
        while new:
            reached |= new
            new = {used for each in new for used in uses.get(each, ())} - reached
        phrase.types = frozenset(each for each in reached if isinstance(each, TypedPhrase))


def find_all(phrase: Phrase, text: str, language: Language, today: Value = None) -> list[Entity]:
    """Every value of a type, list or other phrase in a text, as `has` finds them."""
    matcher = Matches(Constant(text), Reference(phrase, None), language, whole=False)
    words = matcher.prepare(language.words(text), today)
    found, at = [], 0
    while at < len(words.keys) <= MAX_WORDS:
        read = {} if at in words.joined else phrase.read(words, at)
        if end := max(read.keys() - words.joined, default=0):
            found.append(Entity(at, end, read[end], words.likeness.get((phrase, at, end), 1.0)))
        at = max(end, at + 1)
    return found
