"""Moodle's Aiken format: a question, lettered choices and an ANSWER line."""

import re
from collections.abc import Iterator

from hrl_controller.quiz.banks._entry import Entry, attempt, quoted
from hrl_controller.quiz.banks._markup import plain
from hrl_controller.quiz.questions import Question, UnplayableError, make_question

SIGNATURE = re.compile(r"(?im)^[ \t]*(?:correct )?answer[ \t]*:")

_CHOICE = re.compile(r"\(?([A-Za-z])(?:\)|\.(?![A-Za-z]\.))\s*(.*)")
_NUMBER = re.compile(r"^\d+[.)]\s+")


def read(text: str) -> Iterator[Entry]:
    """Each question with its first line, or why it cannot be played."""
    stem: list[str] = []
    choices: list[tuple[str, str]] = []
    start, after_gap = 0, False
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if not line:
            after_gap = True
            continue
        if key := SIGNATURE.match(line):
            yield attempt(start or number, _question, stem, choices, line[key.end() :].strip())
            stem, choices, start = [], [], 0
        elif stem and (choice := _CHOICE.match(line)) and (choices or choice[1] in "Aa"):
            choices.append((choice[1].upper(), choice[2]))
        else:
            if choices:
                yield start, "no ANSWER line follows the choices"
            elif stem and after_gap:
                yield start, "no choices follow this text"
            if choices or after_gap or not stem:
                stem, choices, start = [], [], number
            stem.append(line)
        after_gap = False
    if stem:
        yield start, "no ANSWER line follows"


def _question(stem: list[str], choices: list[tuple[str, str]], key: str) -> Question:
    letters = [letter for letter, _ in choices]
    if len(set(letters)) < len(letters):
        raise UnplayableError("two choices have the same letter")
    letter = key.strip("().").upper()
    if letter not in letters:
        raise UnplayableError(f"the answer {quoted(key)} is not the letter of one choice")
    text = plain(_NUMBER.sub("", " ".join(stem)))
    return make_question(text, [plain(choice) for _, choice in choices], letters.index(letter))
