"""Translates OpenDial's patterns into regular expressions."""

import math
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from dialogue_events.errors import InputError

MAX_GROUPS = 20
"""The most bracketed parts in one pattern."""

MAX_WAYS = 2_000_000
"""A text that a pattern's wildcards could divide in more ways than this does not match it."""

_SPECIAL = "*{}|?+$\\"
_STAND_INS = "".join(chr(0xF8F0 + index) for index in range(len(_SPECIAL)))
SHIELD = str.maketrans(_SPECIAL, _STAND_INS)
"""Hides the signs in what fills a slot, so that a user's words never become a pattern."""
UNSHIELD = str.maketrans(_STAND_INS, _SPECIAL)

_TOKEN = re.compile(r"^\* | \*(?= )| \*$|\{\}|\{[^{}]+\}|\\[dDwWsS]\+?|\\[^\w()]|\)\?| +|.", re.S)
_SLOT = "(.+)"


class _Piece(NamedTuple):
    regex: str
    literal: str = ""  # the one character that it matches
    stretches: bool = False
    slot: str = ""
    cues: tuple[str, ...] = ()  # of a choice


class TemplateRegex:
    """`slots` names its groups in order.

    Every match has the `needed_slots` and, in lower case, one of the `cues` if there are any.
    """

    def __init__(self, text: str) -> None:
        self.slots: list[str] = []
        self._gaps: list[str] = []  # what follows each wildcard
        tokens = _TOKEN.findall(re.sub(" +", " ", text))
        if tokens.count("(") > MAX_GROUPS:
            raise InputError(f"a pattern can have at most {MAX_GROUPS} opening brackets")
        options = self._options(tokens)
        self._source = "|".join(map(_regex, options))
        self._safe_length = int(MAX_WAYS ** (1 / (len(self._gaps) + 1)))
        self.needed_slots = [each.slot for each in options[0] if each.slot and len(options) == 1]
        self.cues = _cues(options)
        self._reading = cache(self._compile)  # most texts need only the first

    def readings(self, text: str) -> Iterable[re.Pattern[str]]:
        """The expression, and then with one more of its slots lazy each time."""
        if len(text) > self._safe_length and self._gaps:
            lower = text.lower()
            if math.prod(lower.count(gap) + 1 for gap in self._gaps) * len(text) > 10 * MAX_WAYS:
                return ()
        return map(self._reading, range(len(self.slots) + 1))

    def _compile(self, lazy: int) -> re.Pattern[str]:
        return re.compile(self._source.replace(_SLOT, "(.+?)", lazy), re.I)

    def _options(self, tokens: list[str]) -> list[list[_Piece]]:
        options: list[list[_Piece]] = [[]]
        at = 0
        while at < len(tokens):
            token, pieces = tokens[at], options[-1]
            at += 1
            if token == "|":
                options.append([])
            elif token == "(" and (end := _closing(tokens, at)) is not None:
                at = self._group(tokens, at, end, pieces)
            elif token == "+" and pieces and pieces[-1].literal:
                pieces[-1] = _Piece(pieces[-1].regex + "+", stretches=True)
            else:
                pieces.extend(self._pieces(token, is_last=at == len(tokens)))
        for pieces in options:
            for index, piece in enumerate(pieces):
                if piece.stretches:
                    after = "".join(each.literal or "\0" for each in pieces[index + 1 :])
                    if after or len(options) > 1 or tokens[-1:] == [")"]:
                        self._gaps.append(after.partition("\0")[0].lower())
                    pieces[index] = piece._replace(stretches=False)
        return options

    def _group(self, tokens: list[str], start: int, end: int, pieces: list[_Piece]) -> int:
        """Add what stands between two brackets, and return where to go on."""
        gaps = len(self._gaps)
        inner = self._options(tokens[start:end])
        if tokens[end] == ")" and len(inner) == 1:
            self._gaps += [")"] * (tokens[end - 1][-1] in "*}+")
            pieces += [_literal("("), *inner[0], _literal(")")]
            return end + 1
        if len(inner) == 1 and tokens[end - 1][-1] in "*}+":
            self._gaps.insert(gaps, "")
        choice = f"(?:{'|'.join(map(_regex, inner))})"
        if tokens[end] == ")":
            pieces.append(_Piece(choice, cues=_cues(inner)))
        elif tokens[end + 1 : end + 2] == [" "]:
            pieces.append(_Piece(f"(?:{choice} )?"))
            return end + 2
        elif end + 1 == len(tokens) and pieces and pieces[-1].literal == " ":
            pieces[-1] = _Piece(f"(?: {choice})?")
        else:
            pieces.append(_Piece(f"{choice}?"))
        return end + 1

    def _pieces(self, token: str, is_last: bool) -> list[_Piece]:
        if token == "* ":
            return [_Piece("(?:.+ |)", stretches=True)]
        if token in ("*", " *"):
            return [_Piece("(?: .+|)" if is_last and token == " *" else ".*", stretches=True)]
        if token == "{}":
            return []
        if token[0] == "{" and len(token) > 1:
            self.slots.append(token[1:-1])
            return [_Piece(_SLOT, stretches=True, slot=token[1:-1])]
        if token == "$" or (token[0] == "\\" and token[1:2].isalpha()):
            return [_Piece(token, stretches=token[-1] == "+")]
        return [_literal(each) for each in (token[1:] or token if token[0] == "\\" else token)]


def _closing(tokens: list[str], start: int) -> int | None:
    depth = 0
    for at in range(start, len(tokens)):
        depth += (tokens[at] == "(") - (tokens[at][0] == ")")
        if depth < 0:
            return at
    return None


def _literal(character: str) -> _Piece:
    character = character.translate(UNSHIELD)
    return _Piece(re.escape(character), character)


def _regex(pieces: list[_Piece]) -> str:
    return "".join(piece.regex for piece in pieces)


def _cues(options: list[list[_Piece]]) -> tuple[str, ...]:
    """For each option, its most telling stretch of plain text or choice of such."""
    found: list[str] = []
    for pieces in options:
        plain = "".join(p.literal if p.literal.isascii() and p.literal else "\0" for p in pieces)
        runs = [(run.lower(),) for run in plain.split("\0") if run.strip()]
        if not (needed := [*runs, *(piece.cues for piece in pieces if piece.cues)]):
            return ()
        found += max(needed, key=lambda cues: min(map(len, cues)))
    return tuple(found)
