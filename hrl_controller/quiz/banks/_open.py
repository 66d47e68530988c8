"""The answers of a table's row that has no choices."""

import re
from collections.abc import Iterable
from dataclasses import replace

from belief_state.understanding import unit_named
from hrl_controller.quiz.banks._entry import quoted
from hrl_controller.quiz.banks._numbers import numerical, with_unit
from hrl_controller.quiz.questions import MAX_SAID, Accepted, UnplayableError, tidy

_BETWEEN = re.compile(r"[|;\n]|(?<!\d) / | / (?!\d)|(?<=\d) or (?=-?\d)")
_CODE = re.compile(r"0\d+|\d+(?:\.\d\d?){2,}|\d+/\d+/\d+")  # 007, and dates
_OR = re.compile(r"(?i),? or (?!(?:more|less|fewer|so|not)\b)")
_OPTIONAL = re.compile(r"\s*\(([^()]+)\)\s*")


def open_answers(
    question: str,
    cells: Iterable[str],
    kind: str = "",
    tolerance: str = "",
    unit: str = "",
    marks: str = "",
) -> list[Accepted]:
    """Numbers if all the answers are, and otherwise words. `kind` can insist on either."""
    written = [tidy(each) for cell in cells for each in _BETWEEN.split(cell) if each.strip()]
    numbers = []
    for each in written if kind != "short" else ():
        number = None if _CODE.fullmatch(each) else numerical(each, tolerance, marks, bool(kind))
        if number and (kind or _is_amount(number, question)):
            if unit and not number.unit:
                number = replace(number, text=with_unit(number.text, unit), unit=unit)
            numbers.append(number)
        elif kind:
            raise UnplayableError(f"the answer {quoted(each)} is not a number")
    if numbers and len(numbers) == len(written):
        return numbers
    ways = (way for each in written for one in _alternatives(each) for way in _ways(one))
    return [Accepted(text) for text in dict.fromkeys(ways)]


def _is_amount(number: Accepted, question: str) -> bool:
    """As 5 km and 8 legs are, and 4 July is not."""
    unit = number.unit.casefold()
    if not unit or number.bounds[0] < number.bounds[1] or not unit.isalpha():
        return True
    return unit in re.findall(r"\w\w\w+", question.casefold()) or bool(unit_named(unit, "en"))


def _alternatives(answer: str) -> list[str]:
    """Each of "red, blue or yellow". Two may be one phrase, as "trick or treat", so that stays."""
    *first, last = _OR.split(answer)
    if not first or "(" in answer:
        return [answer]
    parts = [*(each for part in first for each in part.split(", ")), last]
    return [answer, *parts] if len(parts) == 2 and len(answer.split()) <= MAX_SAID else parts


def _ways(answer: str) -> list[str]:
    """(Albert) Einstein can be said with or without the word in brackets."""
    if ") " not in answer and " (" not in answer:
        return [answer]
    return [tidy(_OPTIONAL.sub(r" \1 ", answer)), tidy(_OPTIONAL.sub(" ", answer)) or answer]
