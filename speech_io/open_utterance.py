"""An utterance that may not be over yet."""

from collections.abc import Sequence

import numpy as np

from dialogue_events.events import Hypothesis
from speech_io.audio import RATE, Samples
from speech_io.recogniser import Recogniser

_SHORTEST_WORD = 0.5 * RATE  # with the quiet around it
_MOST_PIECED = 3  # guesses at each piece
_BELIEVED = 0.5  # probability of a lone word that was heard only on a second try


class OpenUtterance:
    """Lets any recogniser be asked at a pause. If more is said, it begins again from the start."""

    def __init__(
        self, recogniser: Recogniser, phrases: Sequence[str], terms: Sequence[str]
    ) -> None:
        self.phrases = phrases
        self.blocks: list[Samples] = []
        self.speaker = ""
        self.is_pieced = False  # whether the list is made of two, for want of one for the whole
        self._recogniser = recogniser
        self._hypotheses: tuple[Hypothesis, ...] | None = None
        self._before: tuple[Hypothesis, ...] = ()  # at the last pause
        self._blocks_before, self._is_primed = 0, False
        recogniser.vocabulary = terms
        recogniser.begin(phrases)

    @property
    def seconds(self) -> float:
        """The length of the sound."""
        return sum(map(len, self.blocks)) / RATE

    def prime(self) -> None:
        """Take the phrases as terms from now on, as when one of them is being corrected."""
        if not self._is_primed:
            self._is_primed = True
            self._recogniser.vocabulary = [*self._recogniser.vocabulary, *self.phrases]
            self._recogniser.begin(self.phrases)
            self._recogniser.feed(np.concatenate(self.blocks))

    def add(self, samples: Samples) -> None:
        """Take more sound."""
        self.blocks.append(samples)
        if self._hypotheses is not None:
            self._recogniser.begin(self.phrases)
            samples, self._hypotheses = np.concatenate(self.blocks), None
        self._recogniser.feed(samples)

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        """The N-best list, if the utterance ends here."""
        if self._hypotheses is None:
            self._hypotheses = tuple(self._recogniser.finish())
            self.speaker = self._recogniser.speaker
            if pieced := self._pieced(self._hypotheses):
                self._hypotheses = pieced
            self.is_pieced = bool(pieced)
            self._before, self._blocks_before = self._hypotheses, len(self.blocks)
        return self._hypotheses

    def text(self) -> str:
        """The words so far, or nothing if they would take time to find."""
        if self._hypotheses is None:
            return self._recogniser.so_far()
        return self._hypotheses[0].text if self._hypotheses else ""

    def _pieced(self, whole: Sequence[Hypothesis]) -> tuple[Hypothesis, ...]:
        """A recogniser may stop at a pause and miss all after it. That is then decoded alone."""
        before, more = self._before[:_MOST_PIECED], self.blocks[self._blocks_before :]
        is_missed = whole and before and f"{before[0].text} ".startswith(f"{whole[0].text} ")
        if not is_missed or sum(map(len, more)) < _SHORTEST_WORD:
            return ()
        self._recogniser.begin(self.phrases)
        self._recogniser.feed(np.concatenate(more))
        rests = self._recogniser.finish()[:_MOST_PIECED]
        if not rests or is_noise(rests[0], self.phrases):
            return ()
        pieced = [
            Hypothesis(f"{first.text} {rest.text}", first.probability * rest.probability)
            for rest in rests
            for first in before
        ]
        return tuple(sorted(pieced, key=lambda each: -each.probability))


def is_noise(rest: Hypothesis, phrases: Sequence[str]) -> bool:
    """Decoded alone, a clatter comes out as one doubtful word, such as "oh"."""
    is_expected = rest.text in map(str.lower, phrases)
    return " " not in rest.text and rest.probability < _BELIEVED and not is_expected
