"""Every stretch of an utterance that may be the value of a slot, and how well it suits that."""

from collections.abc import Iterable, Iterator, Set
from enum import IntEnum
from typing import NamedTuple

from belief_state.model.values import Value
from belief_state.rules.functions import title
from belief_state.rules.rule import LIKENESS, number
from belief_state.understanding.entities.types import Entity, TypedPhrase
from belief_state.understanding.patterns import Matches, Reference
from belief_state.understanding.slots.form import (
    NOTHING,
    NUMERIC,
    VAGUE,
    YES_NO,
    FormPhrases,
    FormSlot,
    FormState,
)
from belief_state.understanding.slots.repairs import Repairer
from belief_state.understanding.tokenizer import Words

GUESSED = 0.6
"""The likeness of a name that is made of ordinary words."""

_LONGEST_GUESS = 3  # words
_IMPLIED = 0.8  # the likeness of a yes or no that is not said as such
_CUE_WORTH = 0.5  # words


class Fit(IntEnum):
    """Why a value may be meant for a slot. The higher reason wins."""

    FILLED = 0  # it is of the right type
    OPEN = 1  # and the slot has no value yet
    ASKED = 2
    MENDED = 3  # the utterance is a correction, and the slot has just come up
    AFTER_LABEL = 4  # "adults two"
    BEFORE_LABEL = 5  # "two adults"
    CUED = 6  # "the date is tomorrow", or the author's pattern


class Find(NamedTuple):
    """Words `start` to `end` may give a slot a value."""

    start: int
    end: int
    slot: FormSlot
    value: Value
    likeness: float
    fit: Fit
    cue: range = range(0)  # the words of the pattern around it
    is_guess: bool = False  # whether it counts only if nothing else is said

    @property
    def is_cued(self) -> bool:
        """Whether the words themselves say which slot is meant."""
        return self.fit >= Fit.AFTER_LABEL

    @property
    def weight(self) -> float:
        """Of two finds that overlap, the heavier is taken."""
        return (self.end - self.start) * self.likeness + _CUE_WORTH * self.is_cued


class Finder:
    """Looks through one utterance. `plain` words are never a part of a guessed name."""

    def __init__(
        self,
        words: Words,
        cues: FormPhrases,
        progress: FormState,
        repairer: Repairer,
        plain: Set[str],
    ) -> None:
        self._words, self._cues, self._progress = words, cues, progress
        self._repairer, self._plain = repairer, plain
        self.is_mend = bool(cues.opening("no") or cues.spans("mend") or cues.spans("not"))

    def labels(self, slot: FormSlot) -> list[tuple[int, int]]:
        """Where the slot is called by its name."""
        outline, words = slot.label.outline, self._words
        starts = (at for at in range(len(words.keys)) if outline.may_start(words, at))
        return [(at, end) for at in starts for end in slot.label.advance({at: {}}, words, {})]

    def finds(self, slot: FormSlot) -> Iterator[Find]:
        """They may overlap each other."""
        labels, usual = self.labels(slot), self._usual_fit(slot)
        if slot.kind == YES_NO:
            yield from self._answer(slot, labels)
        elif slot.is_optional:
            for start, end in labels:
                if (first := self._cues.before("without", start)) is not None:
                    yield Find(first, end, slot, NOTHING, 1.0, Fit.CUED)
        whole, parts = self._entities(slot, usual, labels)
        vague = {*parts, *(whole if slot.kind in VAGUE else [])}
        measured = [e._replace(value=n) for e, n in self._measured(slot) if n is not None]
        for each in (*whole, *parts, *measured):
            fit, cue = self._fit(slot, each, labels) or (usual, range(0))
            if each not in vague or fit >= Fit.ASKED or self._may_replace(slot, each):
                is_guess = slot.kind == "name" and each.likeness <= GUESSED and fit < Fit.CUED
                yield Find(*each[:2], slot, each.value, each.likeness, fit, cue, is_guess)
        if slot.fragments and not whole and (usual >= Fit.ASKED or labels):
            for each in slot.fragments.find(self._words):
                yield Find(*each[:2], slot, each.value, each.likeness, usual, is_guess=True)
        if slot.cues:
            yield from self._cued(slot, slot.cues, whole)

    def _usual_fit(self, slot: FormSlot) -> Fit:
        progress = self._progress
        is_latest = bool(progress.earlier) and progress.earlier[-1][0] == slot.name
        if self.is_mend and (is_latest or slot.name in progress.confirming):
            is_asked_anew = progress.asked and not self._cues.spans("mend")
            return Fit.ASKED if is_asked_anew else Fit.MENDED
        if slot.name == progress.asked or slot.name in progress.confirming:
            return Fit.ASKED
        return Fit.FILLED if slot.name in progress.closed else Fit.OPEN

    def _may_replace(self, slot: FormSlot, found: Entity) -> bool:
        """Whether a bare number or name may correct an earlier one."""
        if self._progress.value_of(slot) is None or found.likeness < 1:
            return False
        return self.is_mend or not (self._progress.asked or slot.kind in ("name", "letters"))

    def _entities(
        self, slot: FormSlot, usual: Fit, labels: list[tuple[int, int]]
    ) -> tuple[list[Entity], list[Entity]]:
        """Whole values, and those that were completed from the last one."""
        words, progress = self._words, self._progress
        if not slot.values:
            return [], []
        if slot.kind == "text":
            return list(self._texts(slot, labels)), []
        old = progress.value_of(slot)
        if slot.kind in NUMERIC and not (
            usual >= Fit.ASKED or labels or slot.cues or old is not None
        ):
            return [], []  # nothing could show that a number is meant for it
        whole = list(_values(slot.values, words, progress.today))
        if old is not None:
            whole = [self._repairer.completed(e, words, old, progress.today) for e in whole]
        whole += self._loosely_said(slot, whole, usual >= Fit.ASKED, labels)
        taken = [quantity[:2] for quantity, _ in self._measured(slot)]
        taken += self._cues.spans("before_name") if slot.is_name else []
        whole = [each for each in whole if not any(a <= each.start < b for a, b in taken)]
        return whole, _beside(self._repairer.parts(slot.kind, words, old), whole)

    def _loosely_said(
        self, slot: FormSlot, known: list[Entity], is_asked: bool, labels: list[tuple[int, int]]
    ) -> list[Entity]:
        """Values that their type does not take by itself, but that make sense in a form."""
        words, progress, repairer = self._words, self._progress, self._repairer
        match slot.kind:
            case "name" if is_asked or labels:
                return self._guessed_names(known)
            case "number" if not slot.is_optional:
                return list(self._counts(slot, labels))
            case "decimal":
                return repairer.without_point(words, known)
            case "date" if is_asked or known or any(map(str.isdecimal, words.keys)):
                found = repairer.with_short_year(words, progress.today)
                if is_asked and not known:
                    others = [value for name, value in progress.earlier if name != slot.name]
                    found += _beside(repairer.later(words, progress.today, others), found)
                if progress.value_of(slot) is None and (is_asked or known):
                    dates = [*(value for _, value in progress.earlier), *(e.value for e in known)]
                    found += _beside(repairer.days(words, [progress.today, *dates]), known + found)
                return found
        return []

    def _measured(self, slot: FormSlot) -> list[tuple[Entity, Value]]:
        """Each quantity, with its amount in the slot's unit if it can have one."""
        return self._repairer.amounts(self._words, slot.unit) if slot.unit else []

    def _texts(self, slot: FormSlot, labels: list[tuple[int, int]]) -> Iterator[Entity]:
        words, size = self._words, len(self._words.keys)
        ends = {end for _, end in labels}
        starts = [end for start, end in self._cues.spans("link") if start in ends and end < size]
        if starts and slot.name != self._progress.asked:
            yield Entity(starts[0], size, words.between(starts[0], size))
        elif slot.name == self._progress.asked and not (
            slot.is_optional and self._cues.is_all("nothing")
        ):
            yield Entity(0, size, words.between(0, size))

    def _guessed_names(self, known: list[Entity]) -> list[Entity]:
        """Ordinary words may be a name too, as "rose" and "grace hopper" are."""
        keys, spans = self._words.keys, {each[:2] for each in known}
        return [
            Entity(start, end, title(self._words.between(start, end)), GUESSED)
            for start in range(len(keys))
            for end in range(start + 1, min(start + _LONGEST_GUESS, len(keys)) + 1)
            if (start, end) not in spans
            and all(key.isalpha() and key not in self._plain for key in keys[start:end])
        ]

    def _answer(self, slot: FormSlot, labels: list[tuple[int, int]]) -> Iterator[Find]:
        """To the question, or else by naming the slot, with or without a denial."""
        for value in ("Yes", "No") if slot.name == self._progress.asked else ():
            if end := self._cues.opening(value.lower()):
                yield Find(0, end, slot, value, 1.0, Fit.ASKED)
                return
        for start, end in labels:
            denials = (self._cues.before(cue, start) for cue in ("without", "not"))
            if (first := next((at for at in denials if at is not None), None)) is not None:
                yield Find(first, end, slot, "No", 1.0, Fit.CUED)
            elif self._cues.between("not", 0, start):
                yield Find(start, end, slot, "No", _IMPLIED, Fit.OPEN)
            else:
                yield Find(start, end, slot, "Yes", _IMPLIED, Fit.OPEN)

    def _counts(self, slot: FormSlot, labels: list[tuple[int, int]]) -> Iterator[Entity]:
        """Numbers that are not said as numbers, as in "no children" and "just me"."""
        starts = {start for start, _ in labels}
        yield from (e for e in self._repairer.counts("form_few", self._words) if e.end in starts)
        if slot.name == self._progress.asked:
            yield from self._repairer.counts("form_count", self._words)

    def _fit(
        self, slot: FormSlot, found: Entity, labels: list[tuple[int, int]]
    ) -> tuple[Fit, range] | None:
        ends = {end for _, end in labels}
        if any(start in ends and end == found.start for start, end in self._cues.spans("link")):
            return Fit.CUED, range(0)
        start = self._cues.before("before_name", found.start) if slot.is_name else None
        if start is not None and (found.likeness > GUESSED or labels):
            return Fit.CUED, range(start, found.start)
        if slot.kind != "name" and any(start == found.end for start, _ in labels):
            return Fit.BEFORE_LABEL, range(0)
        return (Fit.AFTER_LABEL, range(0)) if found.start in ends else None

    def _cued(self, slot: FormSlot, cue: Matches, known: list[Entity]) -> Iterator[Find]:
        if cue.pattern.outline.rules_out(self._words.present):
            return
        words = cue.prepare(self._words, self._progress.today)
        for at in sorted(set(range(len(words.keys))) - words.joined):
            reached = cue.pattern.advance({at: {}}, words, {})
            if end := max(reached.keys() - words.joined, default=0):
                value, likeness = reached[end]["X"], number(reached[end].get(LIKENESS, 1))
                inside = [e for e in known if at <= e.start and e.end <= end]
                span = next((e[:2] for e in reversed(inside) if e.value == value), None)
                rivals = [e for e in inside if e[:2] == span] or [Entity(at, end, value, likeness)]
                for each in rivals:
                    yield Find(*each[:2], slot, each.value, each.likeness, Fit.CUED, range(at, end))


def overlap(one: Entity | Find, other: Entity | Find) -> bool:
    """Whether they share a word."""
    return one.start < other.end and other.start < one.end


def _beside(found: Iterable[Entity], others: list[Entity]) -> list[Entity]:
    return [each for each in found if not any(overlap(each, other) for other in others)]


def _values(matcher: Matches, words: Words, today: Value) -> Iterator[Entity]:
    """Those of a type or a phrase. A list also gives the rivals of an item."""
    assert isinstance(matcher.pattern, Reference)
    phrase, words = matcher.pattern.phrase, matcher.prepare(words, today)
    for at in range(len(words.keys)):
        found: Iterable[Entity]
        if at in words.joined:
            continue
        if isinstance(phrase, TypedPhrase) and phrase.items:
            found = phrase.entities(words, at)
        else:
            found = (
                Entity(at, end, value, words.likeness.get((phrase, at, end), 1.0))
                for end, value in phrase.read(words, at).items()
            )
        yield from (e for e in found if at < e.end not in words.joined and e.value is not None)
