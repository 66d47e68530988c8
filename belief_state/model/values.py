"""The values that variables take, and their written form.

A constant such as `Greet` and a text such as `lift your arm` are both strings.
"""

import json
import math
import re
from functools import lru_cache
from typing import TypeAlias

from dialogue_events.errors import InputError

MAX_DEPTH = 32


class Term:
    """A name with arguments, such as `RequestMove(LeftArmUp)`."""

    __slots__ = ("_hash", "_written", "arguments", "name")

    def __init__(self, name: str, *arguments: "Value") -> None:
        self.name = name
        self.arguments = arguments
        self._hash = hash((name, arguments))
        self._written = ""

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Term)
            and self.name == other.name
            and self.arguments == other.arguments
        )

    def __reduce__(self) -> tuple[type["Term"], tuple["Value", ...]]:
        return Term, (self.name, *self.arguments)  # another process hashes text differently

    def __repr__(self) -> str:
        if not self._written:  # a long list is written anew for each member that it gains
            arguments = ", ".join(map(show, self.arguments))
            self._written = f"{self.name}({arguments})" if arguments else self.name
        return self._written


Value: TypeAlias = "bool | int | float | str | Term | tuple[Value, ...] | frozenset[Value] | None"

ANY = Term("_")
"""Stands for every value in a cost for many acts, such as `ExecuteMove(_)`."""

_KEYWORDS: dict[str, Value] = {"None": None, "True": True, "False": False}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?(e[-+]?[0-9]+)?")
_BARE = r'[^\s"(),\[\]{}]+(?: [^\s"(),\[\]{}]+)*'
_IS_BARE = re.compile(_BARE).fullmatch
_TOKEN = re.compile(rf'"(?:[^"\\]|\\.)*"|{_BARE}|\S')
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def name_of(value: Value) -> str:
    """An act without its arguments."""
    return value.name if isinstance(value, Term) else show(value)


def covers(general: Value, value: Value) -> bool:
    """Whether `value` equals `general` wherever that is not `ANY`."""
    if general is ANY:
        return True
    if isinstance(general, Term) and isinstance(value, Term):
        return general.name == value.name and covers(general.arguments, value.arguments)
    if isinstance(general, tuple) and isinstance(value, tuple):
        return len(general) == len(value) and all(map(covers, general, value))
    return general == value


def members(value: Value) -> tuple[Value, ...]:
    """A list's or set's members in a fixed order. Any other value is its own one member."""
    if isinstance(value, frozenset):
        return tuple(sorted(value, key=show))
    if isinstance(value, tuple):
        return value
    return () if value is None else (value,)


def show(value: Value) -> str:
    """The written form. Text is quoted only where it could be read as something else."""
    if isinstance(value, str):
        return _show_text(value)
    if isinstance(value, tuple):
        return f"[{', '.join(map(show, value))}]"
    if isinstance(value, frozenset):
        return f"{{{', '.join(sorted(map(show, value)))}}}"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return repr(value)


@lru_cache(maxsize=4096)
def _show_text(text: str) -> str:
    if _IS_BARE(text) and text not in _KEYWORDS and not _NUMBER.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=False)


@lru_cache(maxsize=1024)
def parse_value(written: str) -> Value:
    """The inverse of `show`."""
    tokens = _TOKEN.findall(written)[::-1]
    try:
        value = _read(tokens, 0)
        if not tokens:
            return value
    except (IndexError, ValueError):
        pass
    raise InputError(
        f"cannot read the value {written[:60]!r}; write it like Sit, 3, Answer(2) or [a, b],"
        " with double quotes around text that holds commas or brackets",
        private=repr(written[:60]),
    )


def _read(tokens: list[str], depth: int) -> Value:
    token = tokens.pop()
    if token == "[":
        return _read_members(tokens, "]", depth)
    if token == "{":
        return frozenset(_read_members(tokens, "}", depth))
    if token[0] == '"':
        return str(json.loads(token))
    if token in ",()]}":
        raise ValueError(token)
    if tokens and tokens[-1] == "(":
        arguments = _read_members(tokens, _CLOSERS[tokens.pop()], depth)
        return Term(token, *arguments) if arguments else token
    if token[0] <= "9" and (number := _NUMBER.fullmatch(token)):
        if not math.isfinite(float(token)):
            raise ValueError(token)
        return float(token) if number[1] or number[2] else int(token)
    return _KEYWORDS.get(token, token)


def _read_members(tokens: list[str], closer: str, depth: int) -> tuple[Value, ...]:
    if depth >= MAX_DEPTH:
        raise ValueError(depth)
    found: list[Value] = []
    while tokens[-1] != closer:
        if found and tokens.pop() != ",":
            raise ValueError(closer)
        found.append(_read(tokens, depth + 1))
    tokens.pop()
    return tuple(found)
