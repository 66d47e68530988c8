"""OpenTriviaQA's text: `#Q` the question, `^` the right answer, then lettered choices."""

import re
from collections.abc import Iterator

from hrl_controller.quiz.banks._entry import Entry, attempt, quoted
from hrl_controller.quiz.banks._markup import plain
from hrl_controller.quiz.questions import Question, UnplayableError, make_question, tidy

SIGNATURE = re.compile(r"(?im)^[ \t]*#Q\b")

_KEY = re.compile(r"\n[ \t]*\^")
_CHOICE = re.compile(r"[A-Za-z](?:[.)]?\s+(.*))?")


def read(text: str) -> Iterator[Entry]:
    """The question after each `#Q`, or why it cannot be played."""
    title, *blocks = SIGNATURE.split(text)
    line = title.count("\n") + 1
    for block in blocks:
        yield attempt(line, _question, block)
        line += block.count("\n")


def _question(block: str) -> Question:
    if not block.isascii():  # the published files mix encodings from one question to the next
        from ftfy import fix_encoding

        block = fix_encoding(block)
    text, *rest = _KEY.split(block)
    if len(rest) != 1:
        raise UnplayableError("needs exactly one '^' line with the right answer")
    key, *lines = rest[0].split("\n")
    choices = []
    for line in filter(None, map(str.strip, lines)):
        if not (choice := _CHOICE.fullmatch(line)):
            raise UnplayableError(f"{quoted(line)} is not a lettered choice")
        choices.append(tidy(plain(choice[1] or "")))
    key, folded = tidy(plain(key)), [choice.casefold() for choice in choices]
    if key.casefold() not in folded:
        raise UnplayableError(f"the answer {quoted(key)} is not one of the choices")
    return make_question(plain(text), choices, folded.index(key.casefold()))
