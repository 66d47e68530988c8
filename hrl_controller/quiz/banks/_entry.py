"""What all readers share."""

import logging
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from hrl_controller.quiz.questions import MAX_EXPLANATION, Question, UnplayableError, tidy

Entry = tuple[int, Question | str]
"""A line, and the question that starts there or the reason why it cannot be played."""

_LOG = logging.getLogger(__name__)
_LEVELS = {"": 2, "1": 1, "2": 2, "3": 3, "easy": 1, "medium": 2, "hard": 3}
_LEVELS |= {"low": 1, "normal": 2, "moderate": 2, "high": 3, "difficult": 3}
_LAST = re.compile(r"(?i)(all|none|both|neither) of (the above|these|them)")
_FIXED = ((), ("True", "False"), ("Yes", "No"))
_POSITIONAL = re.compile(r"(?i:both )?[A-F1-6] (and|&|or) [A-F1-6]$")


class FormatError(Exception):
    """A fault that stops the whole file from being read."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def attempt(line: int, build: Callable[..., Question], *arguments: Any) -> Entry:
    """The question that `build` makes, or why it cannot be played."""
    try:
        return line, build(*arguments)
    except UnplayableError as error:
        return line, str(error)


def quoted(text: str) -> str:
    """A user's text, short and safe enough for a message."""
    return repr(text if len(text) <= 40 else f"{text[:37]}...")


@lru_cache(maxsize=1000)  # which also says each warning once
def difficulty(text: str) -> int:
    """The level that `text` names."""
    name = unicodedata.normalize("NFKC", text).strip(" .\t\n").lower().removesuffix(".0")
    if name not in _LEVELS:
        _LOG.warning("difficulty %s counts as medium; use easy, medium or hard", quoted(text))
    return _LEVELS.get(name, 2)


def shuffled(question: Question) -> Question:
    """`question` with its choices in an order that depends only on its content."""
    if not question.choices:
        return question
    choices = sorted(question.choices)
    if [each.lower() for each in choices] in (["false", "true"], ["no", "yes"]):
        choices.reverse()
    elif any(map(_POSITIONAL.match, choices)):
        return question
    else:
        rest, choices, digits = choices, [], int(question.id[1:], 16)
        while rest:
            digits, place = divmod(digits, len(rest))
            choices.append(rest.pop(place))
        choices.sort(key=lambda choice: bool(_LAST.match(choice)))
    answer = choices.index(question.answer_text)
    return replace(question, choices=tuple(choices), answer=answer)


def explained(question: Question, source: str, read: Callable[[str], str]) -> Question:
    """`question` with the explanation that `read` finds. One that cannot be said is left out."""
    try:
        text = tidy(read(source)) if source.strip() else ""
    except UnplayableError:
        return question
    is_usable = 0 < len(text) <= MAX_EXPLANATION and "\ufffd" not in text
    return replace(question, explanation=text) if is_usable else question


def spread(entries: list[Entry]) -> list[Entry]:
    """`entries`, shuffled if their author always wrote the right answer first."""
    places = [
        found.answer
        for _, found in entries
        if isinstance(found, Question) and found.choices not in _FIXED
    ]
    if len(places) < 4 or any(places):
        return entries
    return [(line, each if isinstance(each, str) else shuffled(each)) for line, each in entries]
