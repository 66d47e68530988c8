"""Recognition errors for simulated players, drawn from a real recogniser's lists."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Final, Literal, NamedTuple

from pydantic import Field

from belief_state.model import Value
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import Schema, YamlFile

OTHER: Final = "Other"
"""Talk that is not for the robot, or that the recogniser made nothing of."""

SHORT: Final = 4
"""The most words in a short utterance."""


class _Shares(NamedTuple):
    """One real list in thousandths, by what its entries meant. The rest is "none of these"."""

    said: int
    alike: int  # another act of the same kind, such as another choice
    stray: int  # an act of another kind
    other: int  # words that mean nothing


class _Lists(Schema):
    right: list[_Shares] = Field(min_length=1)
    wrong: list[_Shares] = Field(min_length=1)


class Recognition(Schema):
    """The file that `benchmarks/recogniser_lists.py` writes."""

    version: Literal["1"]
    children: float = Field(gt=0, lt=1)
    repeats: float = Field(ge=0, le=1)
    short: _Lists
    long: _Lists


@cache
def load_recognition() -> Recognition:
    """The shipped file."""
    return YamlFile(config_dir() / "quiz" / "recognition.yaml").validate(Recognition)


class Mishearing:
    """How one child is heard. Some are misheard far more often than others."""

    def __init__(self, rng: Random) -> None:
        self._measured = load_recognition()
        self._rng = rng
        self._child = rng.random()
        self._words, self._luck = "", 0.0

    def error_rate(self, errors: float) -> float:
        """This child's share of errors, where that of all children is `errors`."""
        if not 0 < errors < 1:
            return errors
        weight = 1 / self._measured.children - 1
        return Random(self._child).betavariate(weight * errors, weight * (1 - errors))

    def heard(
        self, act: Value, words: str, alike: Sequence[Value], strays: Sequence[Value], errors: float
    ) -> dict[Value, float]:
        """A real list, with `act` and rivals from `alike` and `strays` in place of its entries.

        Words that are said again may be heard just as they were before.
        """
        measured, is_short = self._measured, len(words.split()) <= SHORT
        is_same, fresh = self._rng.random() < measured.repeats, self._rng.random()
        if not (is_same and words == self._words):
            self._words, self._luck = words, fresh
        luck, lists = Random(self._luck), measured.short if is_short else measured.long
        is_wrong = luck.random() < self.error_rate(errors)
        shares = luck.choice(lists.wrong if is_wrong else lists.right)
        stray, spare = luck.sample([each for each in strays if each != act], 2)
        rival = luck.choice([each for each in alike if each != act] or [spare])
        found: dict[Value, float] = {}
        for each, share in zip((act, rival, stray, OTHER), shares, strict=True):
            if share:
                found[each] = found.get(each, 0.0) + share / 1000
        return found
