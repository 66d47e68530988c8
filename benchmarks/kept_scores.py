"""Whisper with its raw scores kept on disk, so that other weights can be tried without decoding."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from dialogue_events.events import Expectation, Hypothesis, NBest
from speech_io.audio import Samples
from speech_io.hearing import hear_all
from speech_io.listener import Listener
from speech_io.models import ModelChoice
from speech_io.whisper_calibration import WhisperScores
from speech_io.whisper_recogniser import WhisperRecogniser

Step = Callable[[Samples, float], WhisperScores | None]


class Trial(NamedTuple):
    """One file, as it was heard."""

    text: str
    expected: Sequence[str]
    lists: list[tuple[Hypothesis, ...]]  # one for each utterance that was found
    steps: list[WhisperScores]  # of the short cut and the full search, if it was one utterance


class KeptWhisper(WhisperRecogniser):
    """Delete the file `kept` after a change to the decoding. With none, nothing is kept."""

    def __init__(self, kept: Path | None, model: str = "") -> None:
        super().__init__(ModelChoice("whisper", model).fetch().folder)
        lines = kept.read_text().splitlines() if kept and kept.exists() else []
        self._file, self._kept = kept, dict(map(json.loads, lines))
        self._steps: list[WhisperScores] = []

    def hear(self, path: Path, text: str, expected: Sequence[str]) -> Trial:
        """Listen to a file in which `text` is said, as `nao-dialogue transcribe` does."""
        listener = Listener(self)
        listener.expectation = Expectation(tuple(expected))
        lists = [e.hypotheses for e in hear_all(listener, path) if isinstance(e, NBest)]
        return Trial(text, expected, lists, self._steps if len(lists) == 1 else [])

    def _decode(self, samples: Samples) -> WhisperScores:
        self._steps = []
        return super()._decode(samples)

    def _glance(self, samples: Samples, seconds: float) -> WhisperScores | None:
        return self._recall(super()._glance, samples, seconds)

    def _listen(self, samples: Samples, seconds: float) -> WhisperScores:
        return self._recall(super()._listen, samples, seconds) or WhisperScores({}, {}, 0)

    def _recall(self, step: Step, samples: Samples, seconds: float) -> WhisperScores | None:
        asked = [step.__name__, Path(self.model).name, *self._phrases.texts, *self.vocabulary]
        key = hashlib.sha256(samples.tobytes() + json.dumps(asked).encode()).hexdigest()
        if key not in self._kept:
            scores = step(samples, seconds)
            self._kept[key] = scores and asdict(scores)
            if self._file:
                with self._file.open("a") as file:
                    print(json.dumps([key, self._kept[key]]), file=file)
        scores = self._kept[key] and WhisperScores(**self._kept[key])
        self._steps += [scores] if scores and scores.scores else []
        return scores


def word_errors(heard: str, said: str) -> int:
    return Levenshtein.distance(heard.split(), said.split())


def is_right(heard: str, trial: Trial) -> bool:
    """Free speech may have one word in five amiss, which seldom changes what it means."""
    is_free = heard not in trial.expected and trial.text not in trial.expected
    return word_errors(heard, trial.text) <= is_free * len(trial.text.split()) // 5


def reliability(trials: Sequence[Trial]) -> np.ndarray:
    """For five bins of the top hypothesis's probability: its mean, the share right, the count."""
    tops = [(trial.lists[0], trial) for trial in trials if len(trial.lists) == 1]
    stated = np.array([top.probability for (top, *_), _ in tops])
    right = np.array([top.text == trial.text for (top, *_), trial in tops])
    bins = np.minimum(stated * 5, 4).astype(int)
    return np.array(
        [[stated[bins == b].mean(), right[bins == b].mean(), sum(bins == b)] for b in set(bins)]
    )


def calibration_error(trials: Sequence[Trial]) -> float:
    stated, right, counts = reliability(trials).T
    return float(np.average(abs(stated - right), weights=counts))
