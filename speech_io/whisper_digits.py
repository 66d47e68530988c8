"""Digits that were said one by one.

Whisper writes "351" for "three five one" as for "three hundred and fifty one", and often for "zero
three five one" too. Its "4-2-1" and "0.93" may be no sum and no fraction. A search that may write
no digits shows which it was.
"""

import json
import re
from pathlib import Path

from rapidfuzz.fuzz import ratio

from speech_io.wording import plain, readings

_GROUP = re.compile(r"(?<![\w:/])[0-9](?:(?:[ .,-]|, )?[0-9])+(?![\w/%]|[.,:-][0-9])")


def digit_tokens(vocabulary: Path) -> list[int]:
    """The tokens of text that have a digit in them."""
    tokens = json.loads(vocabulary.read_bytes())
    texts = tokens[: tokens.index("<|endoftext|>")]
    return [number for number, text in enumerate(texts) if re.search("[0-9]", text)]


def is_ambiguous(written: str) -> bool:
    """Whether it has digits that may have been said one by one. Those of "12 ounces" were not."""
    has_words = any(map(str.isalpha, written))
    return any(
        not (has_words and re.fullmatch("[1-9][0-9]", group)) for group in _GROUP.findall(written)
    )


def as_spoken(written: str, worded: str, language: str) -> str:
    """`written` with a word for each digit, where that is more like what was heard in words."""
    worded, zero = plain(worded, language), plain("0", language)

    def likeness(text: str) -> float:
        return max(
            ratio(" ".join(way), worded) for way in readings(plain(text, language), language)
        )

    for group in reversed(list(_GROUP.finditer(written))):
        before, after = written[: group.start()], written[group.end() :]
        words = one_by_one(group[0], language)
        while f" {zero} {words} " in f" {worded} ":
            words = f"{zero} {words}"
        if likeness(spelt := f"{before}{words}{after}") > likeness(written):
            written = spelt
    return written


def one_by_one(number: str, language: str) -> str:
    """A word for each digit."""
    return " ".join(plain(digit, language) for digit in re.findall("[0-9]", number))
