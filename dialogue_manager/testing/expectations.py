"""What a line of a test expects of a turn, and whether the turn bears it out."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from belief_state.model import Term, Value, likeliest, members, parse_value, show
from dialogue_events.errors import InputError
from dialogue_events.events import Alert
from dialogue_manager.conversation import Exchange
from dialogue_manager.guesses import alternatives

WORDS, SLOT = "nao", "slot"
KINDS: Final = ("understood", "acts", WORDS, "moves", "alert", SLOT)
NOTHING: Final = "(nothing)"

_ONE, _MANY = "_", ("*", "...", "\u2026")
_NONE = (NOTHING, "nothing", "none", "(none)")
_QUOTES = dict.fromkeys(map(ord, "'\"`\u00b4\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"))
_WORD = re.compile(r"(?<!\w)-(?=\d)|\d+(?:[.,:]\d+)*|[^\W\d_]+|[*+=<>%$\u00a3\u20ac\u00b0]")


@dataclass(frozen=True)
class Assertion:
    """One line. It holds if any of its `alternatives` fits, or if it is `negated` and none does."""

    kind: str
    alternatives: tuple[Value, ...]
    negated: bool = False
    variable: str = ""  # of a slot
    line: int = 0
    text: str = ""  # as it was written

    def holds(self, turn: Exchange) -> bool:
        """Whether the turn went as this says."""
        found = observed(self.kind, turn, self.variable)
        return any(self._fits(each, found) for each in self.alternatives) != self.negated

    def _fits(self, wanted: Value, found: Value) -> bool:
        if self.kind == WORDS:
            return _says(str(wanted), str(found))
        if self.kind != SLOT and self.negated and wanted:
            return any(_same(one, each) for one in members(wanted) for each in members(found))
        return _same(wanted, found)


def read_expectation(kind: str, text: str, negated: bool = False, line: int = 0) -> Assertion:
    """What follows the colon. Raises `InputError` if it cannot be read."""
    written, variable = f"{'not ' * negated}{kind}: {text}", ""
    if kind == SLOT:
        variable, text = assignment(text)
    parts = text.split("|") if kind == WORDS else alternatives(text)
    wanted = tuple(_read(kind, part.strip()) for part in parts or [""])
    return Assertion(kind, wanted, negated, variable, line, written)


def assignment(text: str) -> tuple[str, str]:
    """The two sides of `name = value`."""
    name, _, value = (part.strip() for part in text.partition("="))
    if not (name and value) or value.startswith("="):
        raise InputError("write a variable, = and its value, as in: served = 2")
    return name, value


def observed(kind: str, turn: Exchange, variable: str = "") -> Value:
    """The side of a turn that one kind of line is about."""
    if kind == WORDS:
        return turn.say
    if kind == SLOT:
        return likeliest(turn.final, variable)
    implied = turn.display.value("implied", turn.final) if turn.acts else None
    written = {
        "understood": sorted(turn.understood, key=lambda act: -turn.understood[act])[:1],
        "acts": [*turn.acts, *map(show, members(implied))],
        "moves": turn.motions,
        "alert": [*{alert.id: alert.kind for alert in turn.all(Alert)}.values()],
    }
    return tuple(map(_value, written[kind]))


def describe(kind: str, turn: Exchange, variable: str = "") -> str:
    """The line of that kind which the turn bears out."""
    found = observed(kind, turn, variable)
    if kind == SLOT:
        return f"{kind}: {variable} = {show(found)}"
    if kind == WORDS:
        return f"{kind}: {' '.join(re.sub(r'[][*|]', ' ', str(found)).split()) or NOTHING}"
    return f"{kind}: {', '.join(map(show, members(found))) or NOTHING}"


def _read(kind: str, text: str) -> Value:
    if kind == WORDS:
        if text.lower() != NOTHING and not _words(text):
            raise InputError(f"write some of the robot's words, * for any, or {NOTHING}")
        return "" if text.lower() == NOTHING else text
    if not text:
        raise InputError(f"write what to expect, or {NOTHING}")
    if kind == SLOT:
        return None if text.lower() == NOTHING else parse_value(text)
    if text.lower() in _NONE or (kind == "alert" and text.lower() == "no"):
        return ()
    if text in _MANY or (kind == "alert" and text.lower() == "yes"):
        return _ONE, _MANY[0]
    return parse_value(f"[{text}]")


def _value(written: str) -> Value:
    try:
        return parse_value(written)
    except InputError:  # an OpenDial domain has a notation of its own
        return written


def _same(wanted: Value, found: Value) -> bool:
    if wanted == _ONE or wanted in _MANY:
        return found is not None
    if isinstance(wanted, Term) and isinstance(found, Term):
        return _same(wanted.name, found.name) and _in_order(wanted.arguments, found.arguments)
    if isinstance(wanted, tuple) and isinstance(found, tuple):
        return _in_order(wanted, found)
    if isinstance(wanted, frozenset) and isinstance(found, frozenset):
        return _in_order(sorted(wanted, key=_plain), sorted(found, key=_plain))
    return _plain(wanted) == _plain(found)


def _in_order(wanted: Sequence[Value], found: Sequence[Value]) -> bool:
    reached = {0}  # how many of `found` may be used up so far
    for each in wanted:
        if each in _MANY:
            reached = set(range(min(reached, default=len(found) + 1), len(found) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(found) and _same(each, found[at])}
    return len(found) in reached


def _plain(value: Value) -> str:
    text = value if isinstance(value, str) else show(value)
    return " ".join(unicodedata.normalize("NFKC", text.translate(_QUOTES)).casefold().split())


def _words(text: str) -> list[str]:
    return _WORD.findall(_plain(text.replace("\u2212", "-")))


def _says(wanted: str, said: str) -> bool:
    """Whether the words come in what was said, with anything where a star is."""
    if not (wanted and said):
        return wanted == said
    rest = f" {' '.join(word for word in _words(said) if word != '*')} "
    pieces = wanted.split("*")
    for place, piece in enumerate(pieces):
        before = "" if place and piece[:1].isalnum() else " "
        after = "" if place < len(pieces) - 1 and piece[-1:].isalnum() else " "
        if words := " ".join(_words(piece)):
            _, found, rest = rest.partition(before + words + after)
            if not found:
                return False
            rest = after + rest
    return True
