"""Text patterns, matched a word at a time.

Each part maps the places that a match has reached to the places that it reaches next, and keeps
one reading for each. So time is polynomial in the number of words, whatever the pattern.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Set
from functools import cached_property
from typing import Protocol, TypeAlias

from belief_state.model.values import Value, members, show
from belief_state.rules.conditions import Condition
from belief_state.rules.expressions import Bindings, Expression, Free, Variable, World
from belief_state.rules.index import Need, one_of
from belief_state.rules.rule import LIKENESS, number
from belief_state.understanding.outlines import (
    First,
    Needs,
    Outline,
    Shortlist,
    first_of_any,
    needs_of_all,
    needs_of_any,
)
from belief_state.understanding.tokenizer import MAX_WORDS, Language, Words
from dialogue_events.errors import InputError

Places: TypeAlias = dict[int, Bindings]

TODAY = "today"
"""The variable from which dates count."""


class Pattern(ABC):
    """A part of a text pattern, or a whole one."""

    parts: tuple["Pattern", ...] = ()

    @abstractmethod
    def advance(self, places: Places, words: Words, world: World) -> Places:
        """Where a match can be after this part."""

    @abstractmethod
    def opening(self) -> tuple[First, bool]:
        """The `first` and `optional` of its outline."""

    def needs(self, inside: Set["Phrase"]) -> Needs:
        """The `needs` of its outline. Phrases that it is `inside` are not entered again."""
        return ()

    def binds(self) -> frozenset[str]:
        """The free variables that every match binds."""
        return frozenset()

    @cached_property
    def outline(self) -> Outline:
        """The quick test of whether a text could match at all."""
        first, optional = self.opening()
        readers = tuple(each for each in first or () if not isinstance(each, str))
        return Outline(first, self.needs(frozenset()), optional, readers)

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

    def opening(self) -> tuple[First, bool]:
        return frozenset(self.keys[:1]), not self.keys

    def needs(self, inside: Set["Phrase"]) -> Needs:
        return needs_of_all((frozenset([key]),) for key in self.keys)

    @cached_property
    def outline(self) -> Outline:
        """Its first word only, as matching the others is quicker than looking for them."""
        first = frozenset(self.keys[:1])
        return Outline(first, (first,) if first else (), not first)


class Anything(Pattern):
    """`*`: any words, or none."""

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        for at in sorted(places.keys() - words.joined, reverse=True):
            for end in range(at, len(words.keys) + 1):
                if end in reached:
                    break
                reached[end] = places[at]
        for at in words.joined:
            reached.pop(at, None)
        return reached

    def opening(self) -> tuple[First, bool]:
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
                for end in range(at + 1, len(words.keys) + 1) if at not in words.joined else ():
                    if end not in reached and end not in words.joined:
                        reached[end] = {**bindings, name: words.between(at, end)}
                continue
            for value in members(self.source.evaluate(world, bindings)):
                keys = self._language.words(value if isinstance(value, str) else show(value)).keys
                if keys and words.keys[at : at + len(keys)] == keys:
                    reached.setdefault(at + len(keys), bindings)
        return reached

    def opening(self) -> tuple[First, bool]:
        return None, False

    def binds(self) -> frozenset[str]:
        return self.source.free


class Series(Pattern):
    """Parts that must follow one another."""

    def __init__(self, parts: Iterable[Pattern]) -> None:
        self.parts = tuple(parts)

    def advance(self, places: Places, words: Words, world: World) -> Places:
        for part in self.parts:
            if not (places := part.advance(places, words, world)):
                break
        return places

    def opening(self) -> tuple[First, bool]:
        firsts = []
        for part in self.parts:
            first, optional = part.opening()
            firsts.append(first)
            if not optional:
                return first_of_any(firsts), False
        return first_of_any(firsts), True

    def needs(self, inside: Set["Phrase"]) -> Needs:
        return needs_of_all(part.needs(inside) for part in self.parts)

    def binds(self) -> frozenset[str]:
        return frozenset().union(*(part.binds() for part in self.parts))


class Alternatives(Pattern):
    """`(a|b)`. The earlier one wins where both match the same words."""

    def __init__(self, parts: Iterable[Pattern]) -> None:
        self.parts = tuple(parts)

    def advance(self, places: Places, words: Words, world: World) -> Places:
        reached: Places = {}
        for at, bindings in places.items():
            for _, part in self.shortlist.viable(words, at):
                for end, extended in part.advance({at: bindings}, words, world).items():
                    reached.setdefault(end, extended)
        return reached

    @cached_property
    def shortlist(self) -> Shortlist[tuple[int, Pattern]]:
        """The alternatives, each with its number."""
        return Shortlist(((number, part), part.outline) for number, part in enumerate(self.parts))

    def opening(self) -> tuple[First, bool]:
        openings = [part.opening() for part in self.parts]
        return first_of_any(first for first, _ in openings), any(
            optional for _, optional in openings
        )

    def needs(self, inside: Set["Phrase"]) -> Needs:
        return needs_of_any(part.needs(inside) for part in self.parts)

    def binds(self) -> frozenset[str]:
        return frozenset.intersection(*(part.binds() for part in self.parts))


class Phrase:
    """Named patterns, each with the value that it means. They may use phrases, also this one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.patterns = Alternatives(())
        self.meanings: list[Expression | None] = []  # None means the words themselves
        self.items: tuple[Value, ...] = ()  # if it is a list
        self.terms: tuple[str, ...] = ()  # a list's items and synonyms, as they are written
        self.types: frozenset[ValueType] = frozenset()  # that it uses, however indirectly
        self._opening: tuple[First, bool] | None = None
        self._needs: Needs | None = None
        self._entered = False

    def add(self, pattern: Pattern, meaning: Expression | None) -> None:
        """Give the phrase another wording, after those that it has."""
        self.patterns = Alternatives([*self.patterns.parts, pattern])
        self.meanings.append(meaning)

    def read(self, words: Words, at: int) -> dict[int, Value]:
        """For each place where the phrase can end, what it means."""
        if (found := words.phrases.get((self, at))) is None:
            found = words.phrases[self, at] = {}
            for place, pattern in self.patterns.shortlist.viable(words, at):
                meaning = self.meanings[place]
                for end, bindings in pattern.advance({at: {}}, words, {}).items():
                    if end not in found:
                        found[end] = (
                            meaning.evaluate({}, bindings) if meaning else words.between(at, end)
                        )
                        if LIKENESS in bindings:
                            words.likeness[self, at, end] = number(bindings[LIKENESS])
        return found

    def opening(self) -> tuple[First, bool]:
        """As for a pattern. Raises `InputError` if the phrase can start with itself."""
        if self._opening is None:
            if self._entered:
                raise InputError(
                    f"the phrase '{self.name}' can start with itself; put a word before it"
                )
            self._entered = True
            self._opening = self.patterns.opening()
        return self._opening

    def needs(self, inside: Set["Phrase"]) -> Needs:
        """As for a pattern, over all its wordings."""
        if self in inside:
            return ()
        if self._needs is None:
            self._needs = self.patterns.needs({*inside, self})
        return self._needs


class ValueType(Protocol):
    """What a pattern has to know of a type of value that it uses, such as `date`."""

    is_dated: bool  # it reads `today`

    def joined(self, words: Words) -> Iterable[int]:
        """The places inside its values. No `*`, slot or find of `has` starts or ends at one."""

    def mistaken(self) -> Collection[str]:
        """Words that only sound like its values, so they need a pattern's other words."""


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
                    if words.likeness and (alike := words.likeness.get((self.phrase, at, end))):
                        extended = {**extended, LIKENESS: alike * number(extended.get(LIKENESS, 1))}
                    reached.setdefault(end, extended)
        return reached

    def opening(self) -> tuple[First, bool]:
        return self.phrase.opening()

    def needs(self, inside: Set[Phrase]) -> Needs:
        return self.phrase.needs(inside)

    def binds(self) -> frozenset[str]:
        return self.target.free if self.target else frozenset()


class Matches(Condition):
    """`text matches "pattern"` if `whole`. Otherwise `text has "pattern"`, once for each find."""

    def __init__(self, text: Expression, pattern: Pattern, language: Language, whole: bool) -> None:
        slots = [part.source for part in pattern.walk() if isinstance(part, Slot)]
        references = [part for part in pattern.walk() if isinstance(part, Reference)]
        targets = [each.target for each in references if each.target]
        self._types = frozenset[ValueType]().union(*(each.phrase.types for each in references))
        self._today = [Variable(TODAY)] if any(each.is_dated for each in self._types) else []
        super().__init__(text, *slots, *targets, *self._today)
        leaves = [part for part in pattern.walk() if not (part.parts or isinstance(part, Anything))]
        self._is_bare = leaves == references[:1] and any(
            each.phrase.name == "number" for each in references
        )
        self.pattern = pattern
        self.whole = whole
        self._language = language

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        text = self.parts[0].evaluate(world, bindings)
        if not isinstance(text, str):
            return ()
        words = self._language.words(text)
        outline, size = self.pattern.outline, len(words.keys)
        if outline.rules_out(words.present) or size > MAX_WORDS:
            return ()
        if self._types:
            words = self.prepare(words, self._today[0].evaluate(world, {}) if self._today else None)
        if self.whole:
            if size and not outline.may_start(words, 0):
                return ()
            reached = self.pattern.advance({0: bindings}, words, world)
            return (reached[size],) if size in reached else ()
        found, at = [], 0
        while at < size:
            if at not in words.joined and (outline.optional or outline.may_start(words, at)):
                reached = self.pattern.advance({at: bindings}, words, world)
                if reached and (ends := reached.keys() - words.joined):
                    found.append(reached[max(ends)])
                    at = max(at, max(ends) - 1)
            at += 1
        return found

    def needs(self) -> list[Need]:
        if not isinstance(text := self.parts[0], Variable):
            return []
        return [one_of(text.name, self._language.present, n) for n in self.pattern.outline.needs]

    def prepare(self, words: Words, today: Value) -> Words:
        """The words with what this pattern's types make of them."""
        if (key := (self._types, self._is_bare, today)) not in words.notes:
            keys = list(words.keys)
            if self._is_bare and len(keys) > 1:
                mistaken = {word for each in self._types for word in each.mistaken()}
                keys = ["" if word in mistaken else word for word in keys]
            joined = frozenset(at for each in self._types for at in each.joined(words))
            prepared = None  # for the words themselves, which would be left to the collector
            if joined or today or tuple(keys) != words.keys:
                prepared = Words(words.text, keys, words.spans)
                prepared.joined, prepared.today, prepared.notes = joined, today, words.notes
            words.notes[key] = prepared
        found: Words = words.notes[key] or words
        return found

    def check(self, bound: Set[str]) -> Set[str]:
        self.parts[0].check(bound)
        return {*bound, *self.pattern.binds()}
