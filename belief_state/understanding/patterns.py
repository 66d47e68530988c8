"""Text patterns, matched a word at a time.

Each part maps the places that a match has reached to the places that it reaches next, and keeps
one reading for each. So time is polynomial in the number of words, whatever the pattern.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import NamedTuple, TypeAlias

from belief_state.model.values import Value, members, show
from belief_state.rules.conditions import Condition
from belief_state.rules.expressions import Bindings, Expression, Free, Variable, World
from belief_state.understanding.tokenizer import MAX_WORDS, Language, Words
from dialogue_events.errors import InputError

Places: TypeAlias = dict[int, Bindings]

_LONGEST_NUMERAL = 10  # words


class Outline(NamedTuple):
    """What rules a text out without matching. `None` stands for any word."""

    first: frozenset[str] | None  # a match that is not empty starts with one of these
    needs: frozenset[str] | None  # every match holds one of these
    optional: bool  # it can match no words at all


class Pattern(ABC):
    """A part of a text pattern, or a whole one."""

    parts: tuple["Pattern", ...] = ()

    @abstractmethod
    def advance(self, places: Places, words: Words, world: World) -> Places:
        """Where a match can be after this part."""

    @abstractmethod
    def opening(self) -> tuple[frozenset[str] | None, bool]:
        """The `first` and `optional` of its outline."""

    def needs(self, inside: Set["Phrase"]) -> frozenset[str] | None:
        """The `needs` of its outline. Phrases that it is `inside` are not entered again."""
        return None

    def binds(self) -> frozenset[str]:
        """The free variables that every match binds."""
        return frozenset()

    @cached_property
    def outline(self) -> Outline:
        """The quick test of whether a text could match at all."""
        first, optional = self.opening()
        return Outline(first, self.needs(frozenset()), optional)

    def walk(self) -> Iterator["Pattern"]:
        """This part and all that it is made of."""
        yield self
        for part in self.parts:
            yield from part.walk()


class Literal(Pattern):
    """Words that must come just so."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        self.keys = keys

    def advance(self, places: Places, words: Words, world: World) -> Places:
        keys, size = self.keys, len(self.keys)
        return {at + size: b for at, b in places.items() if words.keys[at : at + size] == keys}

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return frozenset(self.keys[:1]), not self.keys

    def needs(self, inside: Set["Phrase"]) -> frozenset[str] | None:
        return frozenset([max(self.keys, key=len)]) if self.keys else None


class Anything(Pattern):
    """`*`: any words, or none."""

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        for at in sorted(places, reverse=True):
            for end in range(at, len(words.keys) + 1):
                if end in reached:
                    break
                reached[end] = places[at]
        return reached

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return None, True


class Slot(Pattern):
    """`{X}` takes one word or more. With a value already, it stands for that value's words."""

    def __init__(self, source: Free | Variable, language: Language) -> None:
        self.source = source
        self._language = language

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        name = self.source.name
        for at in sorted(places, reverse=True):  # leave as much as can be to the earlier parts
            bindings = places[at]
            if isinstance(self.source, Free) and name not in bindings:
                for end in range(at + 1, len(words.keys) + 1):
                    if end not in reached:
                        reached[end] = {**bindings, name: words.between(at, end)}
                continue
            for value in members(self.source.evaluate(world, bindings)):
                keys = self._language.words(value if isinstance(value, str) else show(value)).keys
                if keys and words.keys[at : at + len(keys)] == keys:
                    reached.setdefault(at + len(keys), bindings)
        return reached

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return None, False

    def binds(self) -> frozenset[str]:
        return self.source.free


class Numeral(Pattern):
    """A whole number, in digits or in the language's words, which it binds to `N`."""

    def __init__(self, language: Language) -> None:
        self._number = language.number

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        for at, bindings in places.items():
            if self._number(words.keys[at : at + 1]) is not None:
                for end in range(at + 1, min(at + _LONGEST_NUMERAL, len(words.keys)) + 1):
                    if (number := self._number(words.keys[at:end])) is not None:
                        reached.setdefault(end, {**bindings, "N": number})
        return reached

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return None, False


class Series(Pattern):
    """Parts that must follow one another."""

    def __init__(self, parts: Iterable[Pattern]) -> None:
        self.parts = tuple(parts)

    def advance(self, places: Places, words: Words, world: World) -> Places:
        for part in self.parts:
            if not (places := part.advance(places, words, world)):
                break
        return places

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        firsts = []
        for part in self.parts:
            first, optional = part.opening()
            firsts.append(first)
            if not optional:
                return _union(firsts), False
        return _union(firsts), True

    def needs(self, inside: Set["Phrase"]) -> frozenset[str] | None:
        known = [needs for part in self.parts if (needs := part.needs(inside))]
        # Short words are the common ones, so they rule out least.
        return min(known, key=lambda needs: sum(3.0 ** -len(word) for word in needs), default=None)

    def binds(self) -> frozenset[str]:
        return frozenset().union(*(part.binds() for part in self.parts))


class Alternatives(Pattern):
    """`(a|b)`. The earlier one wins where both match the same words."""

    def __init__(self, parts: Iterable[Pattern]) -> None:
        self.parts = tuple(parts)
        self._by_first: dict[str | None, list[tuple[int, Pattern]]] = {}

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        for at, bindings in places.items():
            for _, part in self.viable(words, at):
                for end, extended in part.advance({at: bindings}, words, world).items():
                    reached.setdefault(end, extended)
        return reached

    def viable(self, words: Words, at: int) -> list[tuple[int, Pattern]]:
        """The numbered alternatives that could match from a place."""
        key = words.keys[at] if at < len(words.keys) else None
        if key not in self._firsts:
            key = None
        if key not in self._by_first:
            self._by_first[key] = [
                (number, part)
                for number, part in enumerate(self.parts)
                if part.outline.optional or part.outline.first is None or key in part.outline.first
            ]
        return self._by_first[key]

    @cached_property
    def _firsts(self) -> frozenset[str]:
        return frozenset().union(*(part.outline.first or () for part in self.parts))

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        openings = [part.opening() for part in self.parts]
        return _union(first for first, _ in openings), any(optional for _, optional in openings)

    def needs(self, inside: Set["Phrase"]) -> frozenset[str] | None:
        return _union(part.needs(inside) for part in self.parts)

    def binds(self) -> frozenset[str]:
        return frozenset.intersection(*(part.binds() for part in self.parts))


class Phrase:
    """Named patterns, each with the value that it means. They may use phrases, also this one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.patterns = Alternatives(())
        self.meanings: list[Expression | None] = []  # None means the words themselves
        self._opening: tuple[frozenset[str] | None, bool] | None = None
        self._needs: list[frozenset[str] | None] = []
        self._entered = False

    def add(self, pattern: Pattern, meaning: Expression | None) -> None:
        """Give the phrase another wording, after those that it has."""
        self.patterns = Alternatives([*self.patterns.parts, pattern])
        self.meanings.append(meaning)

    def read(self, words: Words, at: int) -> dict[int, Value]:
        """For each place where the phrase can end, what it means."""
        if (found := words.phrases.get((self, at))) is None:
            found = words.phrases[self, at] = {}
            for number, pattern in self.patterns.viable(words, at):
                needs, meaning = pattern.outline.needs, self.meanings[number]
                if needs and needs.isdisjoint(words.present):
                    continue
                for end, bindings in pattern.advance({at: {}}, words, {}).items():
                    if end not in found:
                        found[end] = (
                            meaning.evaluate({}, bindings) if meaning else words.between(at, end)
                        )
        return found

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        """As for a pattern. Raises `InputError` if the phrase can start with itself."""
        if self._opening is None:
            if self._entered:
                raise InputError(
                    f"the phrase '{self.name}' can start with itself; put a word before it"
                )
            self._entered = True
            self._opening = self.patterns.opening()
        return self._opening

    def needs(self, inside: Set["Phrase"]) -> frozenset[str] | None:
        """As for a pattern, over all its wordings."""
        if self in inside:
            return None
        if not self._needs:
            self._needs.append(self.patterns.needs({*inside, self}))
        return self._needs[0]


class Reference(Pattern):
    """`<phrase>`, or `{X:phrase}` to bind what it means."""

    def __init__(self, phrase: Phrase, target: Free | None) -> None:
        self.phrase = phrase
        self.target = target

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        for at, bindings in places.items():
            for end, value in self.phrase.read(words, at).items():
                extended = self.target.match(value, world, bindings) if self.target else bindings
                if extended is not None:
                    reached.setdefault(end, extended)
        return reached

    def opening(self) -> tuple[frozenset[str] | None, bool]:
        return self.phrase.opening()

    def needs(self, inside: Set[Phrase]) -> frozenset[str] | None:
        return self.phrase.needs(inside)

    def binds(self) -> frozenset[str]:
        return self.target.free if self.target else frozenset()


class Matches(Condition):
    """`text matches "pattern"` if `whole`. Otherwise `text has "pattern"`, once for each find."""

    def __init__(self, text: Expression, pattern: Pattern, language: Language, whole: bool) -> None:
        slots = [part.source for part in pattern.walk() if isinstance(part, Slot)]
        targets = [p.target for p in pattern.walk() if isinstance(p, Reference) and p.target]
        super().__init__(text, *slots, *targets)
        self.pattern = pattern
        self.whole = whole
        self._language = language

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        text = self.parts[0].evaluate(world, bindings)
        if not isinstance(text, str):
            return ()
        words = self._language.words(text)
        first, needs, optional = self.pattern.outline
        size = len(words.keys)
        if (needs and needs.isdisjoint(words.present)) or size > MAX_WORDS:
            return ()
        if self.whole:
            if size and first and words.keys[0] not in first:
                return ()
            reached = self.pattern.advance({0: bindings}, words, world)
            return (reached[size],) if size in reached else ()
        found, at = [], 0
        while at < size:
            if (first is None or optional or words.keys[at] in first) and (
                reached := self.pattern.advance({at: bindings}, words, world)
            ):
                found.append(reached[max(reached)])
                at = max(at, max(reached) - 1)
            at += 1
        return found

    def check(self, bound: Set[str]) -> Set[str]:
        self.parts[0].check(bound)
        return {*bound, *self.pattern.binds()}


def _union(sets: Iterable[frozenset[str] | None]) -> frozenset[str] | None:
    union: frozenset[str] = frozenset()
    for each in sets:
        if each is None:
            return None
        union |= each
    return union
