"""What a speaker does with the things that they name: picks one, rules it out, asks about it.

The things are masked, the rest is cut into clauses, and each thing gets the stance of the first
frame that fits the words around it. All words come from the domain's `stance`.
"""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal, NamedTuple, TypeAlias

from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings
from belief_state.understanding.patterns import Pattern
from belief_state.understanding.tokenizer import Words

Framed: TypeAlias = Literal[
    "picked",
    "named",
    "considered",
    "unclear",
    "ruled_out",
    "quoted",
    "asked_about",
    "talked_of",
    "in_a_reason",
]
"""The stances that a frame can give."""

IT: Final = "<it>"
OTHER: Final = "<other>"
TOPIC: Final = "<topic>"
"""These stand for the thing, another thing, and a word of the question. No text has such keys."""

LEANING: Final = ("picked", "named", "considered")
"""The stances that choose a thing, firmest first."""

_ASIDE = ("quoted", "asked_about", "talked_of", "in_a_reason")
_PAUSE = re.compile(r"[,.;:!?\u2026\u2014]|\s[-\u2013]\s")
_STEM = 5  # letters that two forms of a word share

Keys: TypeAlias = tuple[str, ...]


class Mention(NamedTuple):
    """Words `start` to `end` name a thing, for which `act` stands."""

    start: int
    end: int
    act: Value
    bindings: Bindings
    is_sure: bool = True  # that the words mean this thing
    is_faint: bool = False  # an everyday word, which counts only where its stance is plain


@dataclass(frozen=True)
class Attitude:
    """The stance to one thing, or to several that are listed together."""

    mentions: tuple[Mention, ...]
    stance: str


class Cues(NamedTuple):
    """The patterns of a domain's `stance` that all kinds of frames share."""

    breaks: Pattern
    unfinished: Pattern
    joins: Pattern
    idioms: Pattern
    faint: Pattern
    after_faint: Pattern
    takes_back: Pattern
    adopts: Pattern
    doubts: Pattern
    harmless: Pattern
    links: Pattern
    qualifiers: Pattern
    no_answers: Pattern


class StanceReader:
    """`frames` are tried in order. A word that is `known` to them never counts as the topic."""

    def __init__(
        self, cues: Cues, frames: Sequence[tuple[Framed, Pattern]], known: Set[str]
    ) -> None:
        self.cues = cues
        self._frames = frames
        self._known = known
        self._framed = lru_cache(maxsize=256)(self._first_frame)

    def topic(self, question: Words) -> frozenset[str]:
        """The words by which an answer may echo a question."""
        return frozenset(_stem(key) for key in question.keys if key not in self._known)

    def is_cue(self, key: str) -> bool:
        """Whether the frames spell the word out."""
        return key in self._known

    def is_topic(self, key: str, topic: Set[str]) -> bool:
        """Whether the word echoes the question."""
        return key not in self._known and _stem(key) in topic

    def read(self, words: Words, mentions: Sequence[Mention], topic: Set[str]) -> list[Attitude]:
        """The stance to each of `mentions`, which are in order and do not overlap."""
        found = self._attitudes(words, mentions, topic)
        vague = [
            mention
            for each in found
            if each.stance in ("unclear", "talked_of", "in_a_reason")
            for mention in each.mentions
            if mention.is_faint
        ]
        if vague:
            return self.read(words, [each for each in mentions if each not in vague], topic)
        return found

    def _attitudes(
        self, words: Words, mentions: Sequence[Mention], topic: Set[str]
    ) -> list[Attitude]:
        groups = self._groups(words, mentions)
        waiting = iter(groups)
        found: list[Attitude] = []
        shaken: set[str] = set()  # stances that the rest of the talk makes unclear
        for clause in self._clauses(words, groups, topic) if groups else ():
            if found and fits(self.cues.takes_back, clause):
                found = _changed(found, {*LEANING, "unclear"}, "taken_back")
            elif found and fits(self.cues.adopts, clause):
                found[-1:] = _changed(found[-1:], {"quoted", "talked_of"}, "unclear")
            elif IT not in clause and not fits(self.cues.harmless, clause):
                shaken.update(LEANING if fits(self.cues.doubts, clause) else ["named"])
            for stance in self._stances(clause):
                if stance == "named" and any(each.stance in _ASIDE for each in found):
                    stance = "unclear"  # it may go on with that: "I have a cat, a dog"
                found.append(Attitude(next(waiting), stance))
        return _changed(found, shaken, "unclear")

    def _stances(self, clause: Keys) -> Iterator[str]:
        """Once a clause reports, asks or merely tells, nothing later in it is a sure pick."""
        aside = ""
        for stance in map(self._framed, _windows(clause)):
            if aside and stance in (*LEANING, "unclear"):
                yield aside if stance == "unclear" else "unclear"
            else:
                yield stance
            aside = stance if stance in _ASIDE else aside

    def _first_frame(self, window: Keys) -> Framed:
        words = _bare(window)
        return next((stance for stance, frame in self._frames if _whole(frame, words)), "unclear")

    def _groups(self, words: Words, mentions: Sequence[Mention]) -> list[tuple[Mention, ...]]:
        """Things in a list, as in "tea, milk or juice", share one stance."""
        groups: list[tuple[Mention, ...]] = []
        for mention in reversed(mentions):
            if not (groups and self._is_listed(words, mention, groups[0])):
                groups.insert(0, (mention,))
            elif groups[0][1:] and all(e.act == groups[0][0].act != mention.act for e in groups[0]):
                groups[:1] = (mention, groups[0][0]), groups[0][1:]  # "tea or milk, milk"
            else:
                groups[0] = (mention, *groups[0])
        return groups

    def _is_listed(self, words: Words, mention: Mention, group: tuple[Mention, ...]) -> bool:
        if between := words.keys[mention.end : group[0].start]:
            return fits(self.cues.joins, between)
        return mention.act == group[0].act or any(each.act != group[0].act for each in group)

    def _clauses(
        self, words: Words, groups: Sequence[tuple[Mention, ...]], topic: Set[str]
    ) -> Iterator[Keys]:
        spans = {group[0].start: group[-1].end for group in groups}
        keys: list[str] = []
        pauses, at = set(), 0
        while at < len(words.keys):
            if pauses_before(words, at):
                pauses.add(len(keys))
            key = words.keys[at]
            keys.append(IT if at in spans else TOPIC if self.is_topic(key, topic) else key)
            at = spans.get(at, at + 1)
        masked = _bare(tuple(keys))
        if pauses:
            pauses -= {end for _, end in finds(self.cues.unfinished, masked)}
        breaks = list(finds(self.cues.breaks, masked))
        cuts = {start for start, _ in breaks} | pauses
        cuts -= {at for start, end in breaks for at in range(start + 1, end)}
        for start, end in pairwise(sorted({0, *cuts, len(keys)})):
            yield masked.keys[start:end]


def pauses_before(words: Words, at: int) -> bool:
    """Whether punctuation parts a word from the one before it."""
    return at > 0 and bool(_PAUSE.search(words.text, words.spans[at - 1][1], words.spans[at][0]))


def finds(pattern: Pattern, words: Words) -> Iterator[tuple[int, int]]:
    """The start and end of each longest match, from left to right."""
    at = 0
    while at < len(words.keys):
        end = max(pattern.advance({at: {}}, words, {}), default=at)
        if end > at:
            yield at, end
        at = max(end, at + 1)


def fits(pattern: Pattern, keys: Keys) -> bool:
    """Whether a pattern matches just these words."""
    return _whole(pattern, _bare(keys))


def _whole(pattern: Pattern, words: Words) -> bool:
    if pattern.outline.rules_out(words.present):
        return False
    return len(words.keys) in pattern.advance({0: {}}, words, {})


def _bare(keys: Keys) -> Words:
    return Words("", list(keys), [(0, 0)] * len(keys))


def _windows(clause: Keys) -> Iterator[Keys]:
    """For each thing, the words as far as the things on either side of it."""
    places = [at for at, key in enumerate(clause) if key == IT]
    for number, at in enumerate(places):
        start = places[number - 1] if number else 0
        end = places[number + 1] + 1 if number + 1 < len(places) else len(clause)
        yield tuple(OTHER if n != at and n in places else clause[n] for n in range(start, end))


def _changed(found: Sequence[Attitude], old: Set[str], new: str) -> list[Attitude]:
    return [replace(each, stance=new) if each.stance in old else each for each in found]


def _stem(key: str) -> str:
    """Enough of a word to survive most endings."""
    return key[:_STEM]
