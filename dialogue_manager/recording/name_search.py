"""Looks for names and codes in files, whatever their letter case, accents, escapes or encoding."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

_ENCODINGS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be")  # as spreadsheets save a table
_BLOCK, _OVERLAP = 1 << 22, 1 << 12  # bytes

_ESCAPES = re.compile(r"(?:\\+u[0-9a-fA-F]{4})+")
_BREAK = re.compile(r"\\[nrt]")
_ACCENTS = re.compile("[\u0300-\u036f]")


class NameSearch:
    """Finds children's names in what is stored.

    A name counts as a word of its own, so `Ann` is in "Ann's" and not in "Hannah".
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {
            name: r"[\W_]{0,4}".join(words)
            for name in {_folded(each): each for each in names}.values()
            if (words := re.findall(r"[^\W_]+", _folded(name)) or [re.escape(_folded(name))])[0]
        }

    def in_text(self, text: str, as_words: bool = True) -> list[str]:
        """The names that occur in a text, as whole words unless `as_words` is false."""
        text = _folded(text)
        return [
            name
            for name, pattern in self._names.items()
            if any(not as_words or _is_word(each) for each in re.finditer(pattern, text))
        ]

    def in_file(self, path: Path, as_words: bool = True) -> list[str]:
        """Raises `OSError` if the file cannot be read."""
        found: set[str] = set()
        with path.open("rb") as file:
            block = b""
            while more := file.read(_BLOCK):
                block = block[-_OVERLAP:] + more
                is_plain = block.isascii() and b"\0" not in block
                for encoding in _ENCODINGS[: 1 if is_plain else None]:
                    found.update(self.in_text(block.decode(encoding, "replace"), as_words))
        return [name for name in self._names if name in found]


def is_text(path: Path) -> bool:
    """Whether a search can tell what a file holds, as it cannot for sound or an archive."""
    with path.open("rb") as file:
        start = file.read(_OVERLAP)
    return start[:2] in (b"\xff\xfe", b"\xfe\xff") or not (b"\0" in start or start[:4] == b"%PDF")


def _is_word(found: re.Match[str]) -> bool:
    """Only Latin letters and digits join a word, since some scripts are written without spaces."""
    before = found.string[max(found.start() - 1, 0) : found.start()]
    after = found.string[found.end() : found.end() + 2].removeprefix("s")[:1]
    return not any(each.isascii() and each.isalnum() for each in (before, after))


def _folded(text: str) -> str:
    text = _BREAK.sub(" ", _ESCAPES.sub(_unescaped, text))
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).casefold().strip()


def _unescaped(escapes: re.Match[str]) -> str:
    return bytes.fromhex(re.sub(r"\\+u", "", escapes[0])).decode("utf-16-be", "replace")
