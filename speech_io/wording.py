"""The one spelling in which hypotheses are compared and sent."""

import re
import unicodedata
from functools import cache, lru_cache, partial

from num2words import num2words

from dialogue_events.symbols import typed, written_out

_WHOLE_NUMBER = re.compile(r"(?<!\S)(?:0|[1-9]\d{0,8})(?!\S)")
_MEANINGFUL = re.compile(
    r"(?<=\w)'(?=\w)|(?<=\d)[.,:/*](?=\d)|(?<![\w.-])[-.](?=\.?\d)|(?<=\d )[-/*](?= \d)|[%\u2030]"
)
_NUMBER = re.compile(
    r"(?<![\d.,])(\d{1,9}(?:[.,]\d{3})*?)(?:([.,])(\d{1,9}))?(?![.,]?\d)([^\W\d]*)"
)
_WITH_DECIMAL_POINT = ("en", "he", "hi", "ja", "ko", "th", "zh")  # elsewhere 1.250 is 1250
_SMALL = 100


def plain(text: str, language: str, spell_up_to: int = _SMALL) -> str:
    """Lower case with no punctuation between words, and small numbers spelt out.

    Marks that carry meaning become words, or stay where the language has none for them.
    """

    def spell(match: re.Match[str]) -> str:
        small = int(match[0]) <= spell_up_to
        return _unpunctuated(_spelt(int(match[0]), language)) if small else match[0]

    if not text.strip(" ,.?!"):
        return ""
    text = written_out(typed(unicodedata.normalize("NFC", text)), language)
    return _WHOLE_NUMBER.sub(spell, _unpunctuated(text))


def with_digits(text: str, language: str) -> str:
    """`plain` text with its small numbers in digits."""
    numbers, pattern = _small_numbers(language)
    return pattern.sub(lambda match: numbers[match[0]], text)


@lru_cache(maxsize=8192)
def readings(text: str, language: str) -> tuple[tuple[str, ...], ...]:
    """The words that are said for `plain` text, in each way to read its numbers aloud."""
    ways = (_NUMBER.sub(partial(_read, language, way), text) for way in ("year", "places", "full"))
    return tuple(dict.fromkeys(tuple(_unpunctuated(each).split()) for each in ways))


def _read(language: str, way: str, number: re.Match[str]) -> str:
    digits, mark, decimals, suffix = number.groups("")
    if len(decimals) == 3 and (mark == ".") != (language in _WITH_DECIMAL_POINT):
        digits, decimals = digits + mark + decimals, ""
    whole = int(re.sub("[.,]", "", digits))
    spell = partial(num2words, lang=language)
    try:
        if suffix and number[0] == spell(whole, to="ordinal_num"):
            return f" {spell(whole, to='ordinal')} "
        if way == "places":  # "two hundred fifty", and 0.50 as 0.5
            places = (whole - whole % 1000, whole % 1000 - whole % 100, whole % 100)
            words = [spell(each) for each in places if each] or [spell(0)]
            decimals = decimals.rstrip("0")
        else:
            is_year = way == "year" and len(digits) == 4 and not decimals
            words = [spell(whole, to="year" if is_year else "cardinal")]
        if decimals:
            words += [*spell(1.5).split()[1:-1], *(spell(int(each)) for each in decimals)]
    except (NotImplementedError, OverflowError):
        return number[0]
    return f" {' '.join(words)} {suffix} "


def _unpunctuated(text: str) -> str:
    text = text.lower().replace("\u2019", "'")
    kept = (
        " " if unicodedata.category(mark)[0] in "PC" and not _MEANINGFUL.match(text, at) else mark
        for at, mark in enumerate(text)
    )
    return " ".join("".join(kept).split())


def _spelt(number: int, language: str) -> str:
    try:
        return str(num2words(number, lang=language))
    except NotImplementedError:
        return str(number)


@cache
def _small_numbers(language: str) -> tuple[dict[str, str], re.Pattern[str]]:
    numbers = {plain(str(number), language): str(number) for number in range(_SMALL + 1)}
    words = "|".join(sorted(numbers, key=len, reverse=True))
    return numbers, re.compile(rf"(?<!\S)(?:{words})(?!\S)")
