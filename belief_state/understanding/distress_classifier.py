"""Tells calls for help from other talk, by example sentences of both.

It is kernel ridge regression. The encoder gives two sentences' likeness in meaning, but hardly
tells "I am scared" from "are you scared". So it also counts which words and pairs of words they
share, and which of the domain's cues, such as a negation, only one of them has.
"""

import hashlib
import os
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from belief_state.understanding.encoder import Encoder, Matrix
from dialogue_events.paths import cache_dir

CALL_ABOVE, CLAUSE_ABOVE = 0.5, 0.7
"""A score is near 1 at the examples of calls, and near 0 at those of other talk."""

_WIDTH, _RIDGE, _WORDS_WEIGHT, _CUE_WEIGHT = 0.7, 0.15, 0.3, 0.06
_WORRY = 0.1  # what a worrying word adds to a score
_SLOTS = 2048  # into which words are hashed
_VERSION = 2  # of the stored fit, which is part of its file's name

Reader = Callable[[str], tuple[str, Sequence[bool]]]
"""Gives a text's plain form, and whether it has each cue. The first is a worrying word."""


class DistressClassifier:
    """Each example has its kind, which is empty for other talk.

    The fit is kept in the cache folder. `stamp` changes with whatever `read` depends on.
    """

    def __init__(
        self, encoder: Encoder, examples: Sequence[tuple[str, str]], read: Reader, stamp: object
    ) -> None:
        self._encoder, self._read = encoder, read
        self._kinds = sorted({kind for _, kind in examples if kind})
        self._words = _word_table(tuple(text for text, _ in examples))
        settings = (_VERSION, _WIDTH, _RIDGE, _WORDS_WEIGHT, _CUE_WEIGHT, _SLOTS)
        key = ascii((settings, encoder.stamp, stamp, examples))
        path = cache_dir() / "examples" / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npy"
        try:
            fit = np.load(path)
        except (OSError, ValueError, EOFError):
            fit = self._fit(examples)
            with suppress(OSError):  # without a cache it is fitted each time
                path.parent.mkdir(parents=True, exist_ok=True)
                np.save(partial := path.with_suffix(f".{os.getpid()}.npy"), fit)
                partial.replace(path)
        kinds, cues = len(self._kinds), len(read("")[1])
        parts = np.hsplit(fit, [kinds, kinds + cues])
        self._weights, self._cues, self._vectors = (each.copy() for each in parts)

    def kind(self, text: str, clauses: Iterable[str] = ()) -> str:
        """The kind of call that a text is, or one of its clauses; empty if there is none."""
        for each, least in (text, CALL_ABOVE), *((clause, CLAUSE_ABOVE) for clause in clauses):
            plain, cues = self._read(each)
            if (scores := self._scores(plain, cues)).sum() + _WORRY * cues[0] >= least:
                return self._kinds[int(scores.argmax())]
        return ""

    def _scores(self, plain: str, cues: Sequence[bool]) -> Matrix:
        """One for each kind. Their sum is the score for being a call at all."""
        # einsum, as a matrix product would wake a pool of threads for this little work
        meaning = np.einsum("ij,j->i", self._vectors, self._encoder.encode(plain))
        used = (words := _words(plain)).nonzero()[0]
        shared = np.einsum("i,ij->j", words[used], self._words.rows(used))
        kernel = _kernel(meaning, shared, (self._cues != np.array(cues)).sum(axis=1))
        return np.asarray(np.einsum("i,ij->j", kernel, self._weights))

    def _fit(self, examples: Sequence[tuple[str, str]]) -> Matrix:
        """A row for each example: its weight for each kind, its cues, and its vector."""
        read = [self._read(text) for text, _ in examples]
        vectors = np.array([self._encoder.encode(plain) for plain, _ in read])
        cues = np.array([each for _, each in read], np.float32)
        apart = cues @ (1 - cues.T)
        words = self._words.rows(np.arange(_SLOTS))
        kernel = _kernel(vectors @ vectors.T, words.T @ words, apart + apart.T)
        targets = np.array([[kind == each for each in self._kinds] for _, kind in examples], float)
        weights = np.linalg.solve(kernel + _RIDGE * np.eye(len(examples)), targets)
        return np.hstack([weights, cues, vectors]).astype(np.float32)


class _WordTable:
    """A column of `_words` for each text. Each holds only 0 and one other value, so bits do."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._values = np.zeros(len(texts), np.float32)
        used = np.zeros((_SLOTS, len(texts)), bool)
        for column, words in enumerate(map(_words, texts)):
            self._values[column], used[:, column] = words.max(), words
        self._bits = np.packbits(used, axis=1)

    def rows(self, slots: NDArray[np.intp]) -> Matrix:
        return np.unpackbits(self._bits[slots], axis=1, count=len(self._values)) * self._values


_word_table = lru_cache(maxsize=1)(_WordTable)


def _words(text: str) -> Matrix:
    words = re.findall(r"\w+", text.lower().replace("'", ""))
    vector = np.zeros(_SLOTS, np.float32)
    for each in (*words, *map(" ".join, pairwise(["", *words, ""]))):
        vector[zlib.crc32(each.encode()) % _SLOTS] = 1
    return np.asarray(vector / np.linalg.norm(vector))


def _kernel(meaning: Matrix, shared: Matrix, apart: Matrix) -> Matrix:
    distance = 1 - meaning + _WORDS_WEIGHT * (1 - shared) + _CUE_WEIGHT * apart
    return np.asarray(np.exp(-distance / _WIDTH))
