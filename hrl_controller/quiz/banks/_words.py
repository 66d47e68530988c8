"""The words with which a table is laid out in another language than English."""

from collections.abc import Mapping, Sequence
from functools import cache

from dialogue_events.languages import FOLDER, outside_words
from dialogue_events.paths import config_dir
from hrl_controller.quiz.questions import tidy


class SheetWords:
    """`english` has a language's words under each English one, as `sheet` in `language.yaml`."""

    def __init__(self, english: Mapping[str, Sequence[str]]) -> None:
        rest = dict(english)
        self._pairs: dict[str, tuple[str, str]] = {}
        for yes, no in ("true", "false"), ("yes", "no"):
            for pair in zip(rest.pop(yes, ()), rest.pop(no, ()), strict=False):
                self._pairs = {own.casefold(): pair for own in pair} | self._pairs
        self._english = {own.casefold(): word for word, owns in rest.items() for own in owns}

    def in_english(self, text: str) -> str:
        """A heading, a difficulty or a type, word by word. Unchanged if no word is known."""
        words = tidy(text).casefold().split() if self._english else []
        known = [self._english.get(word.strip(":*?."), word) for word in words]
        return text if known == words else " ".join(known)

    def two_ways(self, answer: str) -> list[str]:
        """The choices that an answer such as "wahr" implies, if any."""
        return [each.capitalize() for each in self._pairs.get(answer.casefold(), ())]


ENGLISH = SheetWords({})


@cache
def other_languages() -> list[SheetWords]:
    """Of all that are shipped, so that a file reads the same whatever the robot speaks."""
    codes = sorted(each.name for each in (config_dir() / FOLDER).iterdir())
    return [SheetWords(words) for code in codes if (words := outside_words(code, "sheet"))]
