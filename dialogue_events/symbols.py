"""Signs, fractions, powers and other marks in words, by the rules in `config/symbols.yaml`.

Voices, recognisers and the judging of answers share them, so "-3" is "minus 3" to all three.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from dialogue_events.languages import base_of, outside_words
from dialogue_events.paths import config_dir

_RAISED = re.compile("[\u2070\xb9\xb2\xb3\u2074-\u207b\u207f\u2071\u02e3]+")
_LOWERED = re.compile("[\u2080-\u209c]+")
_FRACTION = re.compile("[\xbc-\xbe\u2150-\u215e]")
_SIGN = re.compile(r"\u2212(?<![\w)].)(?=\S)|(?<![^\s(\[=])[\u2010-\u2013](?=\.?\d)")
_LOOSE_SIGN = re.compile(r"^\s*[-\u2010-\u2013\u2212]\s+(?=[$\xa3\u20ac]?\.?\d)")
_MARKED = re.compile(r"[^A-Za-z ',.?!]|^[,.?!]$|(?<!\w)\?|\bn!")  # other text is said as it is
_CLOSING = re.compile(r"[,.?!)](?!\d)")
_HELD = "\ua7ff"  # a rare letter, which holds the place of text that no rule may change
_ALIKE = str.maketrans("\u2010\u2011\u2044\u2215", "--//")


class _Rule(NamedTuple):
    find: re.Pattern[str]
    say: str
    within: re.Pattern[str] | None
    rising: bool

    def apply(self, text: str) -> str:
        if self.within:
            return self.within.sub(lambda part: self.find.sub(self._words, part[0]), text)
        return self.find.sub(self._words, text)

    def _words(self, found: re.Match[str]) -> str:
        if self.rising:
            first, second = (float(each.replace(",", "") or 0) for each in found.groups("")[:2])
            if first >= second:
                return found[0]
        words, text = found.expand(self.say), found.string
        if _CLOSING.match(text, found.end()):
            words = words.rstrip()
        return words.lstrip() if text.endswith("(", 0, found.start()) else words


def typed(text: str) -> str:
    """`text` with powers, fractions and signs as a keyboard has them: 10^2, 1/2, -3, H2O."""
    text = _LOOSE_SIGN.sub("-", text)
    if text.isascii():
        return text
    text = _RAISED.sub(lambda found: f"^{_ordinary(found)}", text)
    text = _FRACTION.sub(lambda found: " " * _follows_digit(found) + _ordinary(found), text)
    return _SIGN.sub("-", _LOWERED.sub(_ordinary, text)).translate(_ALIKE)


@lru_cache(maxsize=4096)
def written_out(text: str, language: str) -> str:
    """`text` with its marks in words. It stays as it is in a language that has no rules."""
    if not _MARKED.search(text) or not (rules := _rules(language)):
        return text
    keep, text = re.compile(f"{_HELD}|{_expanded('<keep>')}"), " ".join(typed(text).split())
    kept, text = keep.finditer(text), keep.sub(_HELD, text)
    for rule in rules:
        text = rule.apply(text)
    return " ".join(re.sub(_HELD, lambda _: next(kept)[0], text).split())


def _ordinary(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0]).replace("\u2212", "-")


def _follows_digit(found: re.Match[str]) -> bool:
    return found.string[found.start() - 1 : found.start()].isdecimal()


@cache
def _file() -> Any:
    import yaml

    return yaml.safe_load((config_dir() / "symbols.yaml").read_bytes())


def _expanded(pattern: str) -> str:
    parts = _file()["parts"]
    return re.sub(r"<([a-z_]{2,})>", lambda name: f"(?:{_expanded(parts[name[1]])})", pattern)


@lru_cache(maxsize=64)
def _rules(language: str) -> list[_Rule]:
    entry = _file()["languages"].get(base_of(language), {})
    groups = outside_words(language, "symbols") or entry.get("say", ())
    return [
        _Rule(
            re.compile(_expanded(find)),
            say,
            re.compile(_expanded(group["within"])) if "within" in group else None,
            str(group.get("rising")).lower() == "true",
        )
        for group in (groups and [*_file()["emphasis"], *groups])
        for find, say in group["rules"].items()
    ]
