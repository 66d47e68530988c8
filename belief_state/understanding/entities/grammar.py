"""The phrases of `config/values/`, compiled, on top of the number words that text2num knows."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import Any

from belief_state.model.values import Value
from belief_state.rules.expressions import Constant
from belief_state.rules.syntax import Syntax
from belief_state.understanding.entities.marks import PAUSE, Marks
from belief_state.understanding.entities.terms import tidy
from belief_state.understanding.entities.vocabulary import vocabulary
from belief_state.understanding.outlines import First, Needs
from belief_state.understanding.patterns import Literal, Phrase
from belief_state.understanding.tokenizer import Words

_LONGEST_NUMERAL = 20  # words
_MOST_DIGITS = 15
_PLAIN = re.compile("[A-Za-z ]*")


class _Rules(Phrase):
    """A meaning of None is no match, so a meaning can hold a condition."""

    def read(self, words: Words, at: int) -> dict[int, Value]:
        if (found := words.phrases.get((self, at))) is None:
            found = words.phrases[self, at] = {}
            for number, pattern in (
                self.patterns.shortlist.viable(words, at) if at < len(words.keys) else ()
            ):
                meaning = self.meanings[number]
                for end, bindings in pattern.advance({at: {}}, words, {}).items():
                    if end not in found:
                        value: Any = meaning.evaluate({}, bindings) if meaning else True
                        if value is not None:
                            is_whole = isinstance(value, float) and value.is_integer()
                            found[end] = int(value) if is_whole else value
        return found


class Computed(Phrase):
    """A phrase that a function reads: for each place where it can end, what it means."""

    def __init__(self, name: str, reader: Callable[[Words, int], dict[int, Value]]) -> None:
        super().__init__(name)
        self._reader = reader

    def read(self, words: Words, at: int) -> dict[int, Value]:
        if (found := words.phrases.get((self, at))) is None:
            found = words.phrases[self, at] = self._reader(words, at) if words.keys[at:] else {}
        return found

    def opening(self) -> tuple[First, bool]:
        return frozenset([self]), False

    def needs(self, inside: Any) -> Needs:
        return ()


class Grammar:
    """Reads the values of one language, in text as `marks` cuts it."""

    def __init__(self, language: str) -> None:
        self.marks = Marks(code=language)
        self._known = known = vocabulary(language)
        single: dict[str, Callable[[str], Value]] = {
            "figure": self._figure,
            "figures": lambda key: key if key.isdecimal() else None,
            "dotted": _dotted,
            "initial": lambda key: key.upper() if len(key) == 1 and key.isalpha() else None,
            "word": lambda key: key if key.isalpha() else None,
        }
        self.phrases: dict[str, Phrase] = {
            **{name: _Rules(name) for name in ["unit", *dict(known.phrases)]},
            **{name: Computed(name, partial(_one_word, read)) for name, read in single.items()},
            "spelt": Computed("spelt", self._spelt),
            "nth": Computed("nth", partial(self._nth, plural=False)),
            "nths": Computed("nths", partial(self._nth, plural=True)),
        }
        syntax = Syntax(self.marks, self.phrases)
        for unit, text in known.units:
            self.phrases["unit"].add(syntax.pattern(text), Constant(unit))
        for name, entry in known.phrases:
            for written, texts in entry.items() if isinstance(entry, dict) else [("", entry)]:
                meaning = None if written == "" else syntax.expression(str(written))
                for text in texts if isinstance(texts, list) else [texts]:
                    self.phrases[name].add(syntax.pattern(text), meaning)
        parts = (part for phrase in self.phrases.values() for part in phrase.patterns.walk())
        self._openers = {part.keys[0] for part in parts if isinstance(part, Literal)}
        self._may_open = lru_cache(maxsize=4096)(self._opens)

    def may_hold(self, kind: str, text: str) -> bool:
        """A quick test, which most texts fail, of whether a value of this kind could be in one."""
        if not _PLAIN.fullmatch(text):
            return True
        return any(self._may_open(kind, word) for word in text.lower().split())

    def _opens(self, kind: str, word: str) -> bool:
        is_number = word in self._known.one or self.is_numeral(word)
        return is_number or bool(self.starts(kind, self.marks.words(word)))

    def starts(self, kind: str, words: Words) -> list[int]:
        """The places at which a value of this kind could start."""
        if kind not in self.phrases:
            return []
        opens = self.phrases[kind].patterns.outline.may_start
        return [
            at for at in range(len(words.keys)) if self.may_start(words, at) and opens(words, at)
        ]

    def read(self, kind: str, words: Words, at: int) -> dict[int, Value]:
        """For each place where a value of this kind can end, what it is."""
        if kind not in self.phrases or not self.may_start(words, at):
            return {}
        follows_number = at and self.is_numeral(words.keys[at - 1])
        if words.keys[at] in self._known.signs and follows_number and kind != "as_sign":
            return {}  # five minus three
        return self.phrases[kind].read(words, at)

    def may_start(self, words: Words, at: int) -> bool:
        """A quick test, which most words fail, of whether any value could start at one."""
        key = words.keys[at]
        if key in self._openers or len(key) == 1:
            return True
        return self.is_numeral(words.between(at, at + 1).lower())

    def is_numeral(self, key: str) -> bool:
        """Whether a word is a number or an ordinal, or part of one."""
        if key[-1].isdecimal() or _in_digits(key, self.marks.base) != key:
            return True
        return self.marks.number((key,)) is not None

    def _figure(self, key: str) -> Value:
        if not key[-1].isdecimal() or len(re.sub(r"\D", "", key)) > _MOST_DIGITS:
            return None
        mark = self._known.decimal_mark or ("," if re.search(r",(?!\d{3}\b)", key) else ".")
        group = "." if mark == "," else ","
        if re.fullmatch(rf"[1-9]\d?\d?([{group}]\d{{3}})+([{mark}]\d+)?", key):
            key = key.replace(group, "")
        elif mark == "." and "," in key:
            return None
        key = key.replace(",", ".")
        return int(key) if key.isdecimal() else tidy(float(key)) if key.count(".") == 1 else None

    def _spelt(self, words: Words, at: int) -> dict[int, Value]:
        found: dict[int, Value] = {}
        if words.keys[at] in self._known.one and words.keys[at + 1 :]:
            is_scale = (self._cardinal(words.keys[at + 1]) or 0) >= 100
            return self._spelt(words, at + 1) if is_scale else {}
        for end, text in self._runs(words, at):
            if (number := self._cardinal(text)) is not None:
                found[end] = number
        return found

    def _cardinal(self, text: str) -> int | None:
        plural = self._known.plural
        if text[-1].isdecimal() or (plural and text.endswith(plural)):  # hundreds
            return None
        digits = _in_digits(text, self.marks.base)
        if digits != text and not re.fullmatch(r"0|[1-9]\d*", digits):  # zero five
            return None
        return self.marks.number((text,))

    def _nth(self, words: Words, at: int, plural: bool) -> dict[int, Value]:
        found: dict[int, Value] = {}
        for end, text in self._runs(words, at):
            ordinal = re.fullmatch(r"(\d+)[^\d\s]{1,4}", _in_digits(text, self.marks.base))
            is_plural = self._known.plural and text.endswith(self._known.plural)
            if ordinal and (plural or not is_plural):
                found[end] = int(ordinal[1])
        return found

    def _runs(self, words: Words, at: int) -> Iterator[tuple[int, str]]:
        """Stretches of number words, with at most one other in a row, such as "and"."""
        run: list[str] = []
        is_open = False
        for end, key in enumerate(words.keys[at : at + _LONGEST_NUMERAL], at + 1):
            if key == PAUSE and run and (self._cardinal(run[-1]) or 0) >= 1000:
                continue
            written = words.between(end - 1, end).lower()  # text2num needs the accents
            if not key.isalpha():
                return
            run.append(written)
            if self.is_numeral(written):
                is_open = True
                yield end, " ".join(run)
            elif not is_open:
                return
            else:
                is_open = False


@cache
def grammar(language: str) -> Grammar:
    """For a code without a region, such as `en`."""
    return Grammar(language)


@lru_cache(maxsize=8192)
def _in_digits(text: str, language: str) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped, unused-ignore]

    try:
        return str(alpha2digit(text, language, 0))
    except ValueError:  # a language whose numbers are not known
        return text


def _one_word(read: Callable[[str], Value], words: Words, at: int) -> dict[int, Value]:
    return {} if (value := read(words.keys[at])) is None else {at + 1: value}


def _dotted(key: str) -> Value:
    is_dotted = re.fullmatch(r"\d\d?\.\d\d|\d\d?\.\d\d?\.\d{4}", key)
    return tuple(map(int, key.split("."))) if is_dotted else None
