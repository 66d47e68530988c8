"""From Whisper's scores to probabilities.

Whisper's score mixes the fit to the sound with its own idea of what people say, by which "goodbye"
is far likelier than "the Danube". For an expected phrase the dialogue knows better, so the phrase
gets back its surprise: what Whisper charges for it when there is only silence to hear. Other text
gets back the share that it has in common with such a phrase, or "lift your left leg" would always
lose to "lift your left arm". So does "none of these", since the near miss may itself be misheard.
A long text is allowed a lower score than a short one, and a phrase is doubted where other words
were heard clearly.

Each text, and "none of these", has a log weight that is linear in these features.
`benchmarks/speech_calibration.py --fit` finds the weights by maximum likelihood, on synthetic
adults and real children together.

That alone would finish a phrase that was broken off. So each text shares its weight with its own
fragments, and those of other phrases compete with it as if they were expected.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq
from rapidfuzz.fuzz import ratio

from dialogue_events.events import Hypothesis
from speech_io.fragments import is_fragment, shared
from speech_io.recogniser import ranked
from speech_io.wording import readings

WEIGHTS = {
    "score": 0.814,
    "expected": -4.233,
    "expected: surprise": 0.446,
    "expected: log surprise": 3.791,
    "expected: rivals": -0.963,
    "expected: part of a better text": -1.978,
    "expected: far behind clear words": -0.137,
    "expected: words in a number": -2.959,
    "expected: unlike what was heard": -2.682,
    "other: letters heard": 0.075,
    "near miss: surprise": 0.301,
    "near miss: rivals": 0.43,
    "none": -2.452,
    "none: best score": -0.467,
    "none: surprise": 0.298,
    "none: rivals": 0.233,
}
_GREATEST_SURPRISE, _MOST_LETTERS = 60.0, 80  # as far as the weights were fitted
_NEARLY_AS_GOOD = 3.5  # log probability below the best text; set by hand on a few spoken numbers


@dataclass(frozen=True)
class WhisperScores:
    """What is known of one utterance before it is turned into probabilities."""

    scores: dict[str, float]  # Whisper's log probability for each text
    surprises: dict[str, float]  # for those texts that were expected
    rivals: int  # how many phrases were expected
    heard: Sequence[str] = ()  # what the search found, best first, if anything was expected
    fits: dict[str, float] = field(default_factory=dict)  # `scores`, and those of fragments
    fragments: dict[str, float] = field(default_factory=dict)  # the surprises of some of these
    language: str = "en"
    primed: dict[str, float] = field(default_factory=dict)  # scores with the expected terms

    def features(self) -> NDArray[np.float64]:
        """A row for each text and a last one for "none of these", in the columns of `WEIGHTS`."""
        none = {
            "none": 1,
            "none: best score": min(max([self.scores[self._best], *self.primed.values()]), 0),
            "none: surprise": self._near_miss(self._best)[0],
            "none: rivals": self._log_rivals,
        }
        rows = [*map(self._features, self.scores), none]
        return np.array([[row.get(name, 0.0) for name in WEIGHTS] for row in rows])

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        """The calibrated N-best list."""
        if not self.scores:
            return ()
        *texts, none = self._log_weights()
        weights = dict(zip(self.scores, texts, strict=True))
        if self._best in self.surprises:  # to be expected never counts against what was heard
            none = min(none, weights[self._best] - self._odds_unexpected())
        for text, surprise in self.fragments.items():
            weight = _weight(self._as_expected(text, self.fits[text], surprise))
            if any(text == each or is_fragment(text, each, self.language) for each in self.heard):
                weights[text] = max(weight, weights.get(text, -math.inf))
            else:  # it casts doubt, but is not put in the speaker's mouth
                none = np.logaddexp(none, weight)
        weights = self.shared(weights)
        for text, score in self.primed.items():
            weights[text] = max(_weight(self._as_other(score)), weights.get(text, -math.inf))
        return ranked(weights, none)

    def shared(self, weights: dict[str, float]) -> dict[str, float]:
        """The log weights after each text has shared with its fragments."""
        if not self.heard:
            return weights
        clear = set(filter(self._fits_well, weights))
        return shared(weights, self.fits, self.heard, self.language, clear)

    @property
    def _best(self) -> str:
        return self.heard[0] if self.heard else max(self.scores, key=self.scores.__getitem__)

    @property
    def _log_rivals(self) -> float:
        return math.log(max(self.rivals, 1))

    def _log_weights(self) -> NDArray[np.float64]:
        return np.asarray(self.features() @ list(WEIGHTS.values()), np.float64)

    def _odds_unexpected(self) -> float:
        """The log odds of the best text against "none of these", had nothing been expected."""
        alone = WhisperScores({self._best: self.scores[self._best]}, {}, 0, language=self.language)
        text, none = alone._log_weights()
        return float(text - none)

    def _words(self, text: str) -> Sequence[Sequence[str]]:
        """A number is one word if it fits the sound well, and otherwise all that are said."""
        return [text.split()] if self._fits_well(text) else readings(text, self.language)

    def _features(self, text: str) -> dict[str, float]:
        score = self.scores[text]
        if text in self.surprises:
            better = (other for other, its in self.scores.items() if its > score)
            return self._as_expected(text, score, self.surprises[text]) | {
                "expected: part of a better text": any(self._share(text, b) == 1 for b in better),
            }
        surprise, share = self._near_miss(text)
        return self._as_other(score) | {
            "near miss: surprise": surprise,
            "near miss: rivals": share * self._log_rivals,
        }

    def _as_expected(self, text: str, score: float, surprise: float) -> dict[str, float]:
        surprise = min(max(surprise, 1), _GREATEST_SURPRISE)
        heard, words = self.scores[self._best], min(map(len, self._words(text)))
        clarity = math.exp(min(heard, 0))
        return {
            "score": score,
            "expected": 1,
            "expected: surprise": surprise,
            "expected: log surprise": math.log(surprise),
            "expected: rivals": self._log_rivals,
            "expected: words in a number": math.log(max(words / len(text.split()), 1)),
            "expected: unlike what was heard": 1 - ratio(text, self._best) / 100,
            "expected: far behind clear words": clarity * max(heard - score, 0),
        }

    def _as_other(self, score: float) -> dict[str, float]:
        letters = len(" ".join(readings(self._best, self.language)[0]))
        return {"score": score, "other: letters heard": min(letters, _MOST_LETTERS)}

    def _near_miss(self, text: str) -> tuple[float, float]:
        """The surprise and the share of words that the text has in common with a phrase."""
        shares = {phrase: self._share(phrase, text) for phrase in self.surprises}
        return max(((s * self._surprise(p), s) for p, s in shares.items()), default=(0, 0))

    def _surprise(self, phrase: str) -> float:
        return min(self.surprises[phrase], _GREATEST_SURPRISE)

    def _share(self, phrase: str, text: str) -> float:
        """The share of the phrase's words that are in the text, in order."""
        texts = [text.split()] if self._fits_well(phrase) else readings(text, self.language)
        return max(
            LCSseq.similarity(words, others) / (len(words) or 1)
            for words in self._words(phrase)
            for others in texts
        )

    def _fits_well(self, text: str) -> bool:
        return self.scores.get(text, -math.inf) > max(self.scores.values()) - _NEARLY_AS_GOOD


def _weight(features: dict[str, float]) -> float:
    return sum(WEIGHTS[name] * value for name, value in features.items())
