"""Keeps a long value, such as the list of routines, from filling every line of a recording.

A long text has a line of its own, and other lines refer to it. Where it resembles an earlier one,
that line holds only what is new. docs/reference/recording.md describes the format.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

LONG: Final = 300  # characters

_KEY: Final = "text_id"
_RECENT: Final = 32  # texts that a writer remembers
_PROBE: Final = 24  # the fewest characters that are worth copying
_MAX_MISSES: Final = 200
_RENEWED_AFTER: Final = 40
"""A text is written whole again once the file has grown by so many times its length.

That limits how far damage can reach, and adds a fixed share to the file.
"""

_WORD = re.compile(r"\w+\W*|\W+")

_Part = str | tuple[int, int]


@dataclass(frozen=True)
class Text:
    """The parts are new text, and the start and end of stretches of the `base`."""

    id: str
    parts: tuple[_Part, ...]
    base: str = ""


class Packer:
    """Writes each long text as its difference from a recent one."""

    def __init__(self) -> None:
        # For each text: its id, and the file's size when the last whole one behind it was written.
        self._recent: dict[str, tuple[str, int]] = {}

    def pack(self, record: Any, size: int, needed: list[Text]) -> Any:
        """A record for a file of `size` bytes. Texts that must precede it are added to `needed`."""
        if isinstance(record, dict):
            return {key: self.pack(each, size, needed) for key, each in record.items()}
        if isinstance(record, list):
            return [self.pack(each, size, needed) for each in record]
        if isinstance(record, str) and len(record) >= LONG:
            return {_KEY: self._refer(record, size, needed)}
        return record

    def _refer(self, text: str, size: int, needed: list[Text]) -> str:
        oldest = size - _RENEWED_AFTER * len(text)
        known = self._recent.pop(text, None)
        if not known or known[1] < oldest:
            bases = [each for each, (_, whole) in self._recent.items() if whole >= oldest]
            name = _id(text)
            if base := next((each for each in reversed(bases) if _resembles(text, each)), ""):
                needed.append(Text(name, tuple(_parts(text, base)), self._recent[base][0]))
                known = name, self._recent[base][1]
            else:
                needed.append(Text(name, (text,)))
                known = name, size
        self._recent[text] = known
        if len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]
        return known[0]


class Unpacker:
    """Raises `ValueError` for what is damaged, or rests on a line that was."""

    def __init__(self, limit: int) -> None:
        self._texts = {"": ""}
        self._room = limit  # characters

    def add(self, text: Text) -> None:
        """Learn a text that later lines refer to."""
        if text.id in self._texts:
            return
        base = self._find(text.base)
        size = sum(len(p) if isinstance(p, str) else abs(p[1] - p[0]) for p in text.parts)
        if size > self._room or any(min(p) < 0 for p in text.parts if isinstance(p, tuple)):
            raise ValueError("too long")
        whole = "".join(p if isinstance(p, str) else base[p[0] : p[1]] for p in text.parts)
        if _id(whole) != text.id:
            raise ValueError("not the text that was written")
        self._texts[text.id] = whole
        self._room -= size

    def resolve(self, record: dict[str, Any]) -> Any:
        """An `object_hook` for `json.loads`."""
        return self._find(record[_KEY]) if _KEY in record else record

    def _find(self, name: object) -> str:
        if not isinstance(name, str) or name not in self._texts:
            raise ValueError("no such text")
        return self._texts[name]


def _id(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def _resembles(text: str, other: str) -> bool:
    """Whether most of eight samples of `text` are in `other`."""
    step = (len(text) - _PROBE) // 7
    return sum(text[at * step : at * step + _PROBE] in other for at in range(8)) > 4


def _parts(text: str, base: str) -> Iterator[_Part]:
    """No word is cut in two, so a search of the file finds every word that it holds."""
    done = at = follows = misses = 0
    while at <= len(text) - _PROBE and misses < _MAX_MISSES:
        probe = text[at : at + _PROBE]
        if (start := base.find(probe, follows)) < 0:
            start = base.find(probe)
        size = _shared(text, at, base, start) if start >= 0 else 0
        while size and (_is_in_word(text, at + size) or _is_in_word(base, start + size)):
            size -= 1
        if size and not _is_in_word(base, start):
            yield from filter(None, [text[done:at], (start, follows := start + size)])
            done = at = at + size
        else:
            word = _WORD.match(text, at)
            at, misses = word.end() if word else len(text), misses + 1
    yield from filter(None, [text[done:]])


def _shared(text: str, at: int, base: str, start: int) -> int:
    """For how many characters the two agree from these places on."""
    low, high = 0, min(len(text) - at, len(base) - start)
    while low < high:
        size = (low + high + 1) // 2
        if base.startswith(text[at : at + size], start):
            low = size
        else:
            high = size - 1
    return low


def _is_in_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1 : at + 1].isalnum()
