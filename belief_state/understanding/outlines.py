"""What rules a text out without matching it: the words that a pattern starts with, and needs."""

from collections.abc import Iterable, Set
from functools import lru_cache
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from belief_state.model.values import Value
from belief_state.understanding.tokenizer import Words

_T = TypeVar("_T")


class Reader(Protocol):
    """A phrase such as `number`, whose words cannot be listed."""

    def read(self, words: Words, at: int) -> dict[int, Value]:
        """For each place where the phrase can end, what it means."""


First: TypeAlias = frozenset[str | Reader] | None
"""A match that is not empty starts with one of these. `None` stands for any word."""

Needs: TypeAlias = tuple[frozenset[str], ...]
"""Every match holds a word from each of these sets. The one that rules out most comes first."""

_Start: TypeAlias = tuple[str | Reader, ...]  # the word at a place, and what reads from there

_MOST_NEEDS = 3


class Outline(NamedTuple):
    """The default rules nothing out."""

    first: First = None
    needs: Needs = ()
    optional: bool = False  # it can match no words at all
    readers: tuple[Reader, ...] = ()  # those among `first`

    def may_start(self, words: Words, at: int) -> bool:
        """Whether a match that is not empty could start at a word."""
        if self.first is None or words.keys[at] in self.first:
            return True
        return any(each.read(words, at) for each in self.readers) if self.readers else False

    def rules_out(self, present: Set[str]) -> bool:
        """Whether there can be no match in a text of these words."""
        return any(map(present.isdisjoint, self.needs))


class Shortlist(Generic[_T]):
    """Picks, from things that each have an outline, the few that are worth trying on a text.

    A set of things is a number, with a bit for each. So is a set of needs: the first need of every
    thing, then the second of every thing, and so on.
    """

    def __init__(self, outlined: Iterable[tuple[_T, Outline]]) -> None:
        self._outlined = list(outlined)
        self._firsts = first_of_any(each.first or frozenset() for _, each in self._outlined) or ()
        self._readers = {reader for _, each in self._outlined for reader in each.readers}
        self._by_start: dict[_Start, tuple[list[_T], int]] = {}
        self._met_by: dict[str, int] = {}
        self._needs = self._needy = 0
        for number, (_, outline) in enumerate(self._outlined):
            for rank, words in enumerate(outline.needs):
                if words != outline.first:
                    self._needs |= (need := 1 << (rank * len(self._outlined) + number))
                    self._needy |= 1 << number
                    for word in words:
                        self._met_by[word] = self._met_by.get(word, 0) | need

    def viable(self, words: Words, at: int) -> list[_T]:
        """Those that could match from a place, in their order."""
        keys = words.keys[at:]
        start: _Start = keys[:1] if keys and keys[0] in self._firsts else ()
        for reader in self._readers:
            if reader.read(words, at):
                start += (reader,)
        things, chosen = self._by_start.get(start) or self._starting(start)
        if not chosen & self._needy:
            return things
        met = 0
        for key in keys:
            met |= self._met_by.get(key, 0)
        unmet = self._needs & ~met
        while unmet:
            chosen &= ~unmet
            unmet >>= len(self._outlined)
        return self._things(chosen)

    def _starting(self, start: _Start) -> tuple[list[_T], int]:
        """Those that can start so, as a list and as a set."""
        chosen = sum(
            1 << number
            for number, (_, (first, _, optional, _)) in enumerate(self._outlined)
            if optional or first is None or not first.isdisjoint(start)
        )
        found = self._by_start[start] = self._things(chosen), chosen
        return found

    def _things(self, chosen: int) -> list[_T]:
        things = []
        while chosen:
            lowest = chosen & -chosen
            things.append(self._outlined[lowest.bit_length() - 1][0])
            chosen ^= lowest
        return things


def needs_of_all(parts: Iterable[Needs]) -> Needs:
    """What it takes for all the parts to match."""
    found = dict.fromkeys(each for needs in parts for each in needs)
    return tuple(sorted(found, key=_commonness)[:_MOST_NEEDS])


def needs_of_any(parts: Iterable[Needs]) -> Needs:
    """What it takes for any of the parts to match."""
    if not all(listed := list(parts)):
        return ()
    ranks = range(max(map(len, listed), default=1))
    pooled = ([needs[min(rank, len(needs) - 1)] for needs in listed] for rank in ranks)
    return tuple(dict.fromkeys(frozenset[str]().union(*sets) for sets in pooled))


def first_of_any(firsts: Iterable[First]) -> First:
    """What any of the parts can start with."""
    union: set[str | Reader] = set()
    for each in firsts:
        if each is None:
            return None
        union |= each
    return frozenset(union)


@lru_cache(maxsize=256)
def _commonness(words: frozenset[str]) -> float:
    """Short words are the common ones, so they rule out least."""
    return sum(3.0 ** -len(word) for word in words)
