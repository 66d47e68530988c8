"""OpenDial's templates: plain text, or patterns whose slots are filled or matched."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from belief_state.formats.opendial.arithmetic import BUILT_IN, read_arithmetic
from belief_state.formats.opendial.patterns import SHIELD, UNSHIELD, TemplateRegex
from belief_state.formats.opendial.values import (
    folded,
    joined,
    parts_of,
    same,
    set_of,
    text_of,
    value_of,
)
from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings
from belief_state.rules.functions import MAX_LENGTH
from dialogue_events.errors import InputError

MAX_MATCHES = 100

_DELIMITERS = ",.!?:;()[] \t\n"
_IS_PATTERN = re.compile(r"[*|]|\{[^}]|.\)\?", re.S).search
_SLOT = re.compile(r"\{([^{}]+)\}")
_HAS_CHOICE = re.compile(r"[|\\+]|\)\?|\{\}").search
_WORD = re.compile("[a-z]{2,}")
_BRACKETS = re.compile(r"[()\[\]{}]")


class ValueTemplate:
    """Plain text."""

    slots: tuple[str, ...] = ()
    is_pattern = False

    def __init__(self, text: str) -> None:
        self.text = text if text.isascii() else text.translate(UNSHIELD)
        self.value = None if self.is_pattern else value_of(self.text)

    def cues(self) -> Sequence[str]:
        """If there are any, every text in which it is found has one of them, in lower case."""
        is_text = self.text and self.text == self.value and self.text.isascii()
        return (self.text.lower(),) if is_text else ()

    def needed_slots(self) -> Sequence[str]:
        """The slots whose words are in every text that it matches."""
        return ()

    def filled(self, bindings: Bindings) -> "ValueTemplate":
        """With each slot replaced that has a value."""
        return self

    def match(self, text: str) -> Bindings | None:
        """The values of the slots, if the whole text fits."""
        return {} if text.strip().lower() == self.text.lower() else None

    def find(self, text: str) -> list[Bindings]:
        """The values of the slots in each part that fits and stands between delimiters."""
        own, start = self.text, text.find(self.text)
        while own and start >= 0:
            if (len(own) == 1 and own in _DELIMITERS) or _is_apart(text, start, start + len(own)):
                return [{}]
            start = text.find(own, start + len(own))
        return []


class _Matcher(ValueTemplate):
    is_pattern = True

    def __init__(self, text: str) -> None:
        self._written = text.strip()
        super().__init__(self._written)
        self._parts = _SLOT.split(self._written)
        self.slots = tuple(dict.fromkeys(self._parts[1::2]))
        self._words = [] if _HAS_CHOICE(text) else _WORD.findall(_SLOT.sub(" ", text).lower())
        self._computes = _is_arithmetic(text)
        self._fill = lru_cache(maxsize=256)(self._with)
        self._matched = lru_cache(maxsize=256)(self._match)

    @cached_property
    def _pattern(self) -> TemplateRegex | None:
        try:
            return TemplateRegex(self._written)
        except InputError:  # the reader refuses these, so a slot's value brought the brackets
            return None

    def _may_fit(self, text: str) -> bool:
        return all(map(text.lower().__contains__, self._words))

    def cues(self) -> Sequence[str]:
        cues = [cue.strip() for cue in self._pattern.cues] if self._pattern else []
        # Once it is filled, it may be a number or a set, which are not compared as text.
        is_text = not (self._computes or "[" in self.text or "  " in self.text)
        return cues if not self.slots or (is_text and all(map(_WORD.search, cues))) else ()

    def needed_slots(self) -> Sequence[str]:
        return self._pattern.needed_slots if self._pattern and not self._computes else ()

    def filled(self, bindings: Bindings) -> ValueTemplate:
        return self._fill(*map(bindings.get, self.slots))

    def _with(self, *values: Value) -> ValueTemplate:
        given = {n: text_of(v) for n, v in zip(self.slots, values, strict=True) if v is not None}
        parts = self._parts.copy()
        parts[1::2] = [
            given[name][:MAX_LENGTH].translate(SHIELD) if name in given else f"{{{name}}}"
            for name in parts[1::2]
        ]
        text = "".join(parts)
        if self._computes and len(given) == len(self.slots):
            text = _computed(text)
        return template(text)

    def match(self, text: str) -> Bindings | None:
        return self._matched(text)

    def _match(self, text: str) -> Bindings | None:
        bound = None
        if self._may_fit(text) and (pattern := self._pattern):
            for reading in pattern.readings(text):
                if not (found := reading.fullmatch(text.strip())):
                    return None
                bound = _bindings(pattern, found.groups())
                if all(map(is_balanced, found.groups(""))):
                    break
        return bound

    def find(self, text: str) -> list[Bindings]:
        if (self._words and not self._may_fit(text)) or not (pattern := self._pattern):
            return []
        if not pattern.slots:
            for reading in pattern.readings(text):
                for found in reading.finditer(text := text.strip()):
                    if _is_apart(text, *found.span()):
                        return [{}]
            return []
        parts: list[tuple[str, ...]] = []
        for reading in pattern.readings(text):
            parts = list(_captures(reading, text.strip()))[:MAX_MATCHES]
            if all(is_balanced(each) for groups in parts for each in groups):
                break
        return [_bindings(pattern, groups) for groups in parts]


@lru_cache(maxsize=8192)
def template(text: str) -> ValueTemplate:
    """A pattern if the text has a slot, a wildcard or a choice; otherwise plain text."""
    return _Matcher(text) if _IS_PATTERN(text) else ValueTemplate(text)


def overlap(predicted: Value, observed: Value) -> float:
    """How well a value fits a prediction, which may be a pattern or a set, from 0 to 1."""
    if same(predicted, observed):
        return 1.0
    if isinstance(predicted, str) and isinstance(observed, str):
        return float(template(predicted).match(observed) is not None)
    expected, found = parts_of(predicted), set(map(folded, parts_of(observed)))
    return len(found.intersection(map(folded, expected))) / max(len(expected), 1)


def _captures(reading: re.Pattern[str], text: str) -> Iterator[tuple[str, ...]]:
    for found in reading.finditer(text):
        if _is_apart(text, *found.span()):
            yield tuple(map(str.strip, found.groups("")))


def _bindings(pattern: TemplateRegex, groups: tuple[str | None, ...]) -> Bindings:
    pairs = reversed(list(zip(pattern.slots, groups, strict=True)))
    return {name: value_of(text) for name, text in pairs if text}


def _is_apart(text: str, start: int, end: int) -> bool:
    return (not start or text[start - 1] in _DELIMITERS) and text[end : end + 1] in _DELIMITERS


def is_balanced(text: str) -> bool:
    """Whether every bracket has its partner."""
    if not _BRACKETS.search(text):
        return True
    depths = {"(": 0, "[": 0, "{": 0}
    for bracket in _BRACKETS.findall(text):
        opener = {")": "(", "]": "[", "}": "{"}.get(bracket, bracket)
        depths[opener] += 1 if bracket == opener else -1
        if depths[opener] < 0:
            return False
    return not any(depths.values())


def _is_arithmetic(text: str) -> bool:
    """OpenDial's test: a delimiter may only follow the name of a function."""
    has_operator, letters = False, ""
    for character in text:
        if character in "+-/" or (character == "*" and len(text) > 2):
            has_operator = True
        elif character in "?|[_'":
            return False
        elif character.isalpha():
            letters += character
        elif character in _DELIMITERS:
            if letters not in BUILT_IN:
                return False
            has_operator, letters = True, ""
    return has_operator


def _computed(text: str) -> str:
    """The result of arithmetic, or of adding to and taking from a set or a text."""
    try:
        expression = read_arithmetic(text)
        if not expression.names():
            result = expression.evaluate({}, {})
            return text_of(result) if isinstance(result, float) and math.isfinite(result) else text
    except InputError:
        pass
    if _is_arithmetic(text):
        return text
    total: Value = None
    for term in text.split("+"):
        added, *taken = map(value_of, term.split("-"))
        total = joined(total, added)
        for unwanted in map(folded, taken):
            total = set_of(each for each in parts_of(total) if folded(each) != unwanted)
    return text_of(total)
