"""Translates the quoted words inside conditions and other expressions, and nothing around them."""

import re
from collections.abc import Collection
from typing import Any, Final

from belief_state.formats.yaml.translation.overlay import NONE, Overlay, Piece
from dialogue_events.yaml_file import Place

NEVER: Final = "\ua7ff"
"""A word that nobody says, so that a pattern of it fits nothing."""

_QUOTED = re.compile(
    r"""(?P<test>\b(?:has|matches)\s+)(?P<pattern>"[^"]*"|'[^']*')"""
    r"""|(?P<list>\[\s*"[^"]*"(?:\s*,\s*"[^"]*")*\s*\])|(?P<text>"[^"]*")"""
)
_PLACEHOLDER = re.compile(r"<\w+>|\{[^{}]*\}")
_BEFORE_SUBTASK = re.compile(r"(?:\bJump\(|\bstack\[-?\d+\] *[!=]=) *$")  # perhaps another file's
_LETTER = re.compile(r"[^\W\d_]")
_NO_EXPRESSIONS = frozenset(
    {"phrases", "stance", "names", "words", "lists", "facts", "say", "ask", "matches", "has"}
    | {"mentions", "examples", "other", "kinds", "questions", "llm"}
)


def has_words(value: Any, quoted: bool = False) -> bool:
    """Whether there is more to it than slots and phrases. `quoted` counts text inside a slot."""
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        return any(has_words(each, quoted) for each in members)
    text = value or ""
    return bool(_LETTER.search(text if quoted and '"' in text else _PLACEHOLDER.sub("", text)))


class Texts:
    """A language gives each under `texts`, with the original words as its key.

    `source` and `target` are the two codes, and `names` are texts that are no words: subtasks.
    """

    def __init__(self, source: str, target: str, names: Collection[str]) -> None:
        self._source, self._target, self._names = source, target, names

    def translate(self, file: Overlay) -> None:
        """In all of a file's expressions."""
        file.data = self._walk(file, file.data, ())

    def _walk(self, file: Overlay, value: Any, place: Place) -> Any:
        if isinstance(value, list):
            return [self._walk(file, each, (*place, at)) for at, each in enumerate(value)]
        if isinstance(value, dict):
            return {
                key: each if key in _NO_EXPRESSIONS else self._walk(file, each, (*place, key))
                for key, each in value.items()
            }
        if not value or (place[0] == "acts" and place[-1] not in ("if", "move", "call")):
            return value
        return _QUOTED.sub(lambda found: self._replace(file, found, place), value)

    def _replace(self, file: Overlay, found: re.Match[str], place: Place) -> str:
        if found["text"] == f'"{self._source}"' and found.string.startswith(")", found.end()):
            return f'"{self._target}"'  # as in closest(u_u, options, "en")
        if _BEFORE_SUBTASK.search(found.string, 0, found.start()):
            return found[0]
        texts = [found["pattern"][1:-1]] if found["test"] else re.findall('"([^"]*)"', found[0])
        is_needed = has_words(texts) if found["test"] else any(map(self._is_words, texts))
        key = ("texts", " ".join(", ".join(texts).split()))
        if not (piece := file.need(key, place) if is_needed else file.find(*key)):
            return found[0]
        words = _listed(piece)
        if words == [NONE]:  # a pattern keeps its slots, which the rest of the rule reads
            words = [f"{NEVER} ({texts[0]})" if found["test"] else NEVER]
        if found["list"]:
            return "[" + ", ".join(f'"{each}"' for each in words) + "]"
        return f'{found["test"] or ""}"{"|".join(words)}"'

    def _is_words(self, text: str) -> bool:
        """A part of a constant, such as "Arm", starts with a capital and has no space."""
        is_worded = text[:1].islower() or (text[:1].isalpha() and " " in text)
        return is_worded and text not in self._names


def _listed(piece: Piece) -> list[str]:
    words = piece.words if isinstance(piece.words, list) else [piece.words]
    if not (words and all(isinstance(each, str) and '"' not in each for each in words)):
        raise piece.file.error(piece.place, 'expected words, or a list of them, with no " inside')
    return words
