"""Finds the rules or cases that can hold, without trying the others.

A condition lists what it needs of the variables, such as one of some values or words. The index
files it under its rarest need, and a look-up goes from each variable's values to what is filed.
"""

import re
from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from belief_state.model.table import Table
from belief_state.model.values import Term, Value

LONGEST_PIECE = 40
"""The most characters in a piece of text that is looked for."""

_FEW = 24  # so few pieces are quicker to look for one by one

Finder: TypeAlias = Callable[[Value, frozenset[Any]], Iterable[Any]]
"""Gives those of some keys that a value has. It may give others too."""


class Clue(NamedTuple):
    """A variable shows it if `finder` finds the `key` in its value."""

    variable: str
    finder: Finder
    key: Hashable


Need: TypeAlias = frozenset[Clue]
"""A condition fails, and binds nothing, where none of these clues shows."""


def one_of(variable: str, finder: Finder, keys: Iterable[Hashable]) -> Need:
    """The need for one of `keys` in a variable."""
    return frozenset(Clue(variable, finder, key) for key in keys)


def either(options: Iterable[Sequence[Need]]) -> list[Need]:
    """What is needed for any of some conditions to hold, given what each of them needs."""
    firsts = [needs[0] if needs else None for needs in options]
    return [] if None in firsts else [frozenset().union(*filter(None, firsts))]


def itself(value: Value, _: object) -> Iterable[Value]:
    """The finder of whole values. A term also has each start of its arguments."""
    if not isinstance(value, Term):
        return (value,)
    return [Term(value.name, *value.arguments[:end]) for end in range(len(value.arguments) + 1)]


def pieces_in(text: str, pieces: frozenset[str]) -> Iterable[str]:
    """Those that stand anywhere in a text, however many there are to look for."""
    if len(pieces) <= _FEW:
        return filter(text.__contains__, pieces)
    search, starts = _searcher(pieces)
    return [piece for longest in search(text) for piece in starts[longest]]


class RuleIndex:
    """Numbered entries. One can hold if any of its conditions has all that it needs."""

    def __init__(
        self, entries: Mapping[int, Iterable[Sequence[Need]]], unseen: Container[str] = ()
    ) -> None:
        """Needs of the names in `unseen` are not looked up, and count as met."""
        listed = [(number, needs) for number, entry in entries.items() for needs in entry]
        blind = _blind({clue for _, needs in listed for need in needs for clue in need}, unseen)
        conditions = [(number, [*filter(blind.isdisjoint, needs)]) for number, needs in listed]
        shared = Counter(clue for _, needs in conditions for need in needs for clue in need)
        self._always = frozenset(number for number, needs in conditions if not needs)
        filed: dict[str, dict[Finder, dict[Hashable, set[int]]]] = {}
        for number, needs in conditions:
            if number not in self._always:
                rarest = min(needs, key=lambda need: sum(map(shared.__getitem__, need)))
                for variable, finder, key in rarest:
                    by_key = filed.setdefault(variable, {}).setdefault(finder, {})
                    by_key.setdefault(key, set()).add(number)
        self._look_up = {
            variable: lru_cache(256)(partial(_shown, [(f, frozenset(k), k) for f, k in by.items()]))
            for variable, by in filed.items()
        }

    def possible(
        self, certain: Mapping[str, Value], table_of: Mapping[str, Table] | None = None
    ) -> frozenset[int]:
        """The entries that may hold for some of these values. A missing variable is `None`."""
        found, look_up = self._always, self._look_up
        for name in look_up.keys() & certain.keys():
            found |= look_up[name](certain[name])
        if table_of:
            for name in look_up.keys() & table_of.keys():
                found = found.union(*map(look_up[name], table_of[name].marginal(name)))
        return found


def _blind(used: set[Clue], unseen: Container[str]) -> set[Clue]:
    """The clues that may show though no value is looked up, as for a variable that is not set."""
    finders = {clue.finder for clue in used}
    keys = {f: frozenset(clue.key for clue in used if clue.finder == f) for f in finders}
    of_none = {(finder, key) for finder in finders for key in finder(None, keys[finder])}
    return {clue for clue in used if clue.variable in unseen or clue[1:] in of_none}


def _shown(
    filed: list[tuple[Finder, frozenset[Any], dict[Hashable, set[int]]]], value: Value
) -> frozenset[int]:
    found: set[int] = set()
    for finder, keys, numbers in filed:
        for key in finder(value, keys):
            if key in numbers:
                found |= numbers[key]
    return frozenset(found)


@lru_cache(maxsize=4096)
def _searcher(pieces: frozenset[str]) -> tuple[Callable[[str], list[str]], dict[str, list[str]]]:
    """What finds the longest piece at each place; and for each piece, those that start it."""
    starts = {p: [p[:end] for end in range(len(p), 0, -1) if p[:end] in pieces] for p in pieces}
    return re.compile(f"(?=({_tree(sorted(pieces))}))").findall, starts


def _tree(pieces: list[str]) -> str:
    """An expression for sorted texts, in which those that start alike share that start."""
    branches = [
        re.escape(first) + _tree([each[1:] for each in alike])
        for first, alike in groupby(filter(None, pieces), itemgetter(0))
    ]
    if not branches or (len(branches) == 1 and pieces[0]):
        return "".join(branches)
    return f"(?:{'|'.join(branches)}){'' if pieces[0] else '?'}"
