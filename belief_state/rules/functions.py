"""The operators and functions that a domain's expressions can call.

Each may raise on arguments that make no sense; the call is then `None`.
"""

import math
import operator
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from belief_state.model.values import Term, Value, members, show
from belief_state.understanding.entities.terms import add, comparable, convert
from dialogue_events.languages import base_of

MAX_LENGTH = 10_000
"""The longest list or text that an expression can build."""

ROW = "Row"
"""The name of a term whose arguments are pairs of a column's name and its cell."""

_MAX_NUMBER = 1e18


def _bounded(value: Any) -> Any:
    if isinstance(value, int | float) and not abs(value) < _MAX_NUMBER:
        raise OverflowError
    if isinstance(value, str | tuple | frozenset) and len(value) > MAX_LENGTH:
        raise OverflowError
    return value


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, Term):
        return add(left, right)
    if isinstance(left, frozenset):
        return _bounded(left | frozenset(members(right)))
    return _bounded(left + right)


def _subtract(left: Any, right: Any) -> Any:
    if isinstance(left, Term):
        return add(left, right, -1)
    if isinstance(left, tuple | frozenset):
        unwanted = set(members(right))
        return type(left)(member for member in left if member not in unwanted)
    return _bounded(left - right)


def _multiply(left: Any, right: Any) -> Any:
    for repeated, times in (left, right), (right, left):
        if isinstance(repeated, str | tuple) and len(repeated) * times > MAX_LENGTH:
            raise OverflowError
    return _bounded(left * right)


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str):  # % would format it
        raise TypeError
    return left % right


def _ordering(test: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: test(
        *comparable(left, right) if type(left) is Term else (left, right)
    )


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """`Date of birth` is `date_of_birth`."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", heading).lower()))


def _cell(rows: Any, heading: str) -> Value:
    """Of one row, or of several that agree on it."""
    (cell,) = {dict(cast(Any, row).arguments)[column_name(heading)] for row in members(rows)}
    return cast(Value, cell)


def _index(value: Any, place: Any) -> Any:
    if isinstance(place, str):
        return _cell(value, place)
    return (value.arguments if isinstance(value, Term) else value)[place]


def _slice(value: Any, start: Any, stop: Any) -> Any:
    return value[start:stop]


def _text(value: Value) -> str:
    return value if isinstance(value, str) else show(value)


def title(text: str) -> str:
    """Names in one case get capitals; `McKay` stays as it is."""
    return text.title() if text.islower() or text.isupper() else text


def _replace(value: Value, *pairs: Any) -> Value:
    """Texts are replaced within texts and the names of terms, and lists within a list."""
    if isinstance(value, tuple) and pairs and isinstance(pairs[0], tuple):
        return _replace_members(value, *pairs)
    if isinstance(value, tuple):
        return tuple(_replace(member, *pairs) for member in value)
    if isinstance(value, Term):
        return Term(str(_replace(value.name, *pairs)), *value.arguments)
    if not isinstance(value, str):
        return value
    new = dict(zip(pairs[::2], pairs[1::2], strict=True))
    replaced = re.sub("|".join(map(re.escape, new)), lambda old: new[old[0]], value)
    return str(_bounded(replaced))


def _replace_members(value: tuple[Value, ...], old: Any, new: Any) -> Value:
    result: list[Value] = []
    at = 0
    while at < len(value):
        found = bool(old) and value[at : at + len(old)] == old
        result += members(new) if found else [value[at]]
        at += len(old) if found else 1
        if len(result) > MAX_LENGTH:
            raise OverflowError
    return tuple(result)


def _name(value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple(map(_name, value))
    return value.name if isinstance(value, Term) else value


def _arguments(value: Value) -> tuple[Value, ...]:
    return value.arguments if isinstance(value, Term) else ()


def _term(value: Value, added: Value) -> Value:
    """With more arguments. One that is a term takes the place of an earlier one of its name."""
    if isinstance(value, tuple):
        return tuple(_term(member, added) for member in value)
    if not isinstance(name := _name(value), str):
        raise TypeError
    given = enumerate((*_arguments(value), *members(added)))
    arguments = {each.name if isinstance(each, Term) else place: each for place, each in given}
    return Term(name, *arguments.values()) if arguments else name


def _number(value: Any) -> Value:
    number = float(_bounded(float(value)))
    return int(number) if number.is_integer() else number


def _column(rows: Any, position: int | str) -> Value:
    return tuple(_index(row, position) for row in rows)


def _split(text: str, *words: str) -> Value:
    """The parts between commas, semicolons, full stops and any of `words`."""
    between = "".join(rf"|\b{re.escape(w)}\b" if w.strip() else r"|\s" for w in words)
    parts = re.split(rf"[,;.](?!\d){between}", text, flags=re.IGNORECASE)
    return tuple(part.strip() for part in parts if part.strip())


def _numbered(items: Value) -> str:
    """`1, ice. 2, steam.`"""
    listed = enumerate(map(_text, members(items)), start=1)
    return " ".join(
        f"{n}, {text}{'' if text.endswith(tuple('.!?')) else '.'}" for n, text in listed
    )


def closest(text: str, options: Value, language: str = "") -> Value:
    """`Match(place, likeness)` for the one option that the text is like, counted from 1.

    The likeness is 1 for the same words, 0.95 for some of them, and down to 0.7 for another
    spelling. Numbers and their marks must be the same; with a `language` such as "en" they may be
    in words.
    """
    from belief_state.understanding.entities.closest import closest_match  # it reads rules itself

    return closest_match(text, options, base_of(language))


@lru_cache(maxsize=256)
def proper(text: str, language: str) -> Value:
    """1 for a name or an unknown word, 0 for an ordinary word, and 0.5 for what can be either.

    Letter case does not count. Words after the first can only bring it down to 0.5.
    """
    from simplemma.strategies import LOW_MEMORY_DICTIONARY_FACTORY

    from belief_state.understanding.entities.vocabulary import vocabulary

    lemmas = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
    capital_nouns = vocabulary(language).capital_nouns

    def worth(word: str) -> float:
        if not lemmas.get(word, "").islower():
            return 0.5 if capital_nouns and word.title() in lemmas else 1
        return 0.5 if word.title() in lemmas else 0

    words = re.findall(r"\w+(?:'\w+)*", text.lower().replace("\u2019", "'"))
    first, *others = map(worth, words)
    return min(first, max(min(others, default=1), 0.5))


OPERATORS: dict[str, Callable[..., Value]] = {
    "+": _add,
    "-": _subtract,
    "*": _multiply,
    "/": lambda left, right: _bounded(left / right),
    "%": _remainder,
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "negate": operator.neg,
    "index": _index,
    "slice": _slice,
}

FUNCTIONS: dict[str, Callable[..., Value]] = {
    "abs": lambda number: abs(number),
    "arguments": _arguments,
    "closest": closest,
    "column": _column,
    "convert": convert,
    "exp": lambda number: _bounded(math.exp(number)),
    "len": lambda value: len(value if isinstance(value, str) else members(value)),
    "list": members,
    "log": lambda number: math.log(number),
    "lower": lambda text: text.lower(),
    "max": lambda first, *others: max(first, *others),
    "min": lambda first, *others: min(first, *others),
    "name": _name,
    "number": _number,
    "numbered": _numbered,
    "proper": proper,
    "replace": _replace,
    "round": lambda number: round(number),
    "split": _split,
    "term": _term,
    "text": _text,
    "title": title,
}
