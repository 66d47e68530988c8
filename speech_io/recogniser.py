"""What every recogniser does."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from dialogue_events.events import Hypothesis
from speech_io.audio import Samples

_LONGEST_LIST = 10
_NEGLIGIBLE = 0.002
_SURE = 0.8
_CEILING = 0.99  # no list is certain


class Recogniser(ABC):
    """Decodes one utterance at a time: `begin`, any number of `feed`, then `finish`."""

    name: str

    @abstractmethod
    def begin(self, phrases: Sequence[str]) -> None:
        """Start an utterance in which `phrases` are likely, though anything may be said."""

    @abstractmethod
    def feed(self, samples: Samples) -> None:
        """Take more of the utterance."""

    @abstractmethod
    def anticipate(self) -> bool:
        """Use a pause to make `finish` quick. True if an expected phrase was surely said."""

    @abstractmethod
    def finish(self) -> tuple[Hypothesis, ...]:
        """What was said, likeliest first; nothing if it was not speech."""


def is_sure(hypotheses: Sequence[Hypothesis], expected: Collection[str]) -> bool:
    return any(each.text in expected and each.probability >= _SURE for each in hypotheses)


def ranked(log_weights: Mapping[str, float], none: float) -> tuple[Hypothesis, ...]:
    """Share out probability among texts and "none of these", given their log weights."""
    total = np.logaddexp.reduce([none, *log_weights.values()]) - np.log(_CEILING)
    best = sorted(log_weights, key=lambda text: -log_weights[text])[:_LONGEST_LIST]
    parts = (np.floor(np.exp(log_weights[text] - total) * 1e4) for text in best)
    shares = [max(float(part), 1) / 1e4 for part in parts]  # the tracker refuses a list of zeros
    hypotheses = [Hypothesis(*each) for each in zip(best, shares, strict=True)]
    return (*hypotheses[:1], *(each for each in hypotheses[1:] if each.probability >= _NEGLIGIBLE))
