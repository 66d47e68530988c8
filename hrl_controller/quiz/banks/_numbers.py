"""Numerical answers as teachers write them: 3,14 ± 0,01, 1..5, 1 1/2, 12 000 km."""

import re
import unicodedata
from fractions import Fraction

from hrl_controller.quiz.banks._entry import quoted
from hrl_controller.quiz.questions import MAX_CHOICE, Accepted, UnplayableError, tidy

_LARGEST = 10**15
_SPACE = " '\u2019"  # between thousands
_FIGURE = rf"(?:\d{{1,3}}(?:[{_SPACE}]\d{{3}})+(?![\d/])|\d+|(?=[.,]\d))(?:[.,]\d+)*"
_NUMBER = rf"[-+]? ?(?:(?:\d+ )?\d+ ?/ ?\d+|{_FIGURE}(?:[eE][-+]?\d\d?)?)"
_UNIT = r"(?:[%°$£€¥]|[^\W\d_])(?:[^\W\d]|[°/ ²³])*?"
_AMOUNT = rf"([$£€¥]?) ?({_NUMBER}) ?({_UNIT})??"
_ANSWER = re.compile(
    rf"(?:between |from )?{_AMOUNT}(?: ?(±|\+/?-|\.\.\.?|…|-| to | and ) ?{_AMOUNT})?", re.I
)
_TOLERANCE = re.compile(rf"(?:±|\+/?-)? ?{_AMOUNT}")
_WHOLE = re.compile("-?[1-9][0-9]{0,14}")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
_VULGAR = re.compile("[\xbc-\xbe\u2150-\u215e]")
_SIGNS = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2044": "/"})
_SIGNS |= {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}  # at full width


def numerical(
    written: str, tolerance: str = "", marks: str | None = "", dashes: bool = False
) -> Accepted | None:
    """The numbers that count, or None if `written` is something else.

    `marks` is the file's likely decimal mark, or None if it has no thousands separators. Only with
    `dashes` is 1-5 a range, since 1939-1945 is usually none.
    """
    if written.isalpha():
        return None
    if not tolerance and _WHOLE.fullmatch(written):  # the usual case, in a tenth of the time
        return Accepted(written, bounds=(float(written), float(written)))
    if len(written) > MAX_CHOICE or not (found := _ANSWER.fullmatch(_evened(written))):
        return None
    sign, first, unit, link, _, second, last_unit = found.groups("")
    is_margin = link[:1] in ("±", "+")
    if link == "-" and not dashes:
        return None
    if link == " and " and not found[0].lower().startswith("between"):
        return None
    low = high = _value(first, marks)
    text = first.strip() if "/" in first else _shown(low)
    margin, margin_unit = (second, last_unit) if is_margin else _tolerance(tolerance)
    if unit and last_unit not in ("", unit) and margin_unit != "%":
        raise UnplayableError(f"the answer {quoted(written)} has two units; use one")
    unit = sign or unit or ("" if is_margin and last_unit == "%" else last_unit)
    if link and not is_margin:
        low, high = sorted((low, _value(second, marks)))
        text = f"{_shown(low)}\u2013{_shown(high)}" if low < high else text
    if margin:
        is_share = margin_unit == "%" and unit != "%"
        size = abs(_value(margin, marks) * (high / 100 if is_share else 1))
        low, high = low - size, high + size
    return Accepted(with_unit(text, unit), bounds=(float(low), float(high)), unit=unit)


def with_unit(number: str, unit: str) -> str:
    """$5, 5% or 5 km."""
    if unit in ("$", "£", "€", "¥"):
        return unit + number
    return f"{number}{' ' * unit[:1].isalpha()}{unit}"


def _evened(text: str) -> str:
    if not text.isascii():
        text = _VULGAR.sub(lambda each: " " + unicodedata.normalize("NFKC", each[0]), text)
    return tidy(text).translate(_SIGNS).removesuffix(".")


def _tolerance(written: str) -> tuple[str, str]:
    if not written.strip(" -"):
        return "", ""
    if len(written) > MAX_CHOICE or not (found := _TOLERANCE.fullmatch(_evened(written))):
        raise UnplayableError(f"the tolerance {quoted(written)} is not a number")
    return found[2], found[3] or ""


def _value(written: str, marks: str | None) -> Fraction:
    sign, text = -1 if written[0] == "-" else 1, written.lstrip("+- ")
    try:
        if "/" in text:
            value = sum(map(Fraction, re.sub(" ?/ ?", "/", text).split()), Fraction())
        else:
            value = Fraction(_ungrouped(re.sub(f"[{_SPACE}]", "", text), marks))
    except (ValueError, ZeroDivisionError):
        raise UnplayableError(f"{quoted(written)} is not a number") from None
    if value >= _LARGEST:
        raise UnplayableError(f"{quoted(written)} has more than 15 digits")
    return sign * value


def _ungrouped(text: str, marks: str | None) -> str:
    """With a point for decimals, and nothing between thousands."""
    grouped = _GROUPED.match(text) if marks is not None else None
    if not grouped or text[grouped.end() :][:1].isdecimal():
        return text.replace(",", ".")
    mark, whole = grouped[1], grouped[0].replace(grouped[1], "")
    if rest := text[grouped.end() :]:
        return (whole + rest if rest[0] in ".," and rest[0] != mark else text).replace(",", ".")
    is_round = text.endswith("00")  # nobody writes 1.5 as 1.500
    if text.count(mark) > 1 or (is_round and mark != marks) or (mark, marks) == (",", "."):
        return whole
    if mark == "." and marks != "," and not is_round:
        return text
    raise UnplayableError(
        f"the mark in {quoted(text)} could be for thousands or for decimals;"
        f" write {whole} or {text}0"
    )


def _shown(value: Fraction) -> str:
    return f"{float(value):.15f}".rstrip("0") if 0 < abs(value) < 1e-4 else f"{float(value):.15g}"
