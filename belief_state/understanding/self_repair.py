"""What a text says once its self-corrections are carried out and its courtesies left off."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from belief_state.understanding.patterns import Phrase
from belief_state.understanding.tokenizer import MAX_WORDS, Language, Words

_MOST_READINGS = 6


class Reading(NamedTuple):
    """Another way to take a text."""

    text: str
    abandoned: str = ""  # words that it drops, which count as a false start if they make sense


class Rereader:
    """`corrections` announce one. Words in one list of `rivals`, and numbers, replace each other.

    `before` and `after` are the phrases of politeness around a request.
    """

    def __init__(
        self,
        language: Language,
        corrections: Iterable[str] = (),
        rivals: Iterable[Iterable[str]] = (),
        before: Phrase | None = None,
        after: Phrase | None = None,
    ) -> None:
        self.language = language
        markers = {keys for each in corrections if (keys := language.words(each).keys)}
        self._markers = sorted(markers, key=len, reverse=True)
        self._openers = {marker[0] for marker in markers}
        self._kinds: dict[str, object] = {
            key: number
            for number, words in enumerate(rivals)
            for word in words
            for key in language.words(word).keys
        }
        self._before, self._after = before, after
        self.readings = lru_cache(maxsize=256)(self._readings)

    def false_start(self, text: str) -> str:
        """What comes before the first correction, if there is one."""
        words = self.language.words(text)
        at, _ = self._first_correction(words)
        return words.between(0, at) if at else ""

    def _readings(self, text: str) -> tuple[Reading, ...]:
        """Other ways to take the text, likeliest first."""
        if len(self.language.words(text).keys) > MAX_WORDS:
            return ()
        found = [Reading(text)]
        for reading in found:  # grows, as a correction may be corrected
            if len(found) > _MOST_READINGS:
                break
            words = self.language.words(reading.text)
            for text, abandoned in (*self._corrected(words), *self._bare(words)):
                if (new := Reading(text, abandoned or reading.abandoned)) not in found:
                    found.append(new)
        return tuple(found[1:])

    def _corrected(self, words: Words) -> Iterator[Reading]:
        """Carry out the first correction."""
        at, resumes = self._first_correction(words)
        if not at:
            return
        old = [self._kind(key) for key in words.keys[:at]]
        new = [self._kind(key) for key in words.keys[resumes:]]
        mend = words.between(resumes, len(words.keys))
        for start in reversed([n for n, kind in enumerate(old) if kind == new[0]][-2:]):
            end = start + len(new) if old[start : start + len(new)] == new else at
            parts = words.between(0, start), mend, words.between(end, at)
            yield Reading(" ".join(filter(None, parts)))
        yield Reading(mend, abandoned=words.between(0, at))

    def _first_correction(self, words: Words) -> tuple[int, int]:
        """Where its markers start and end, or zeros."""
        size = len(words.keys)
        for at in range(1, size if self._openers & words.present else 0):
            if at < (resumes := self._past_markers(words, at)) < size:
                return at, resumes
        return 0, 0

    def _past_markers(self, words: Words, at: int) -> int:
        while marker := next((m for m in self._markers if words.keys[at : at + len(m)] == m), None):
            at += len(marker)
        return at

    def _kind(self, key: str) -> object:
        return self._kinds.get(key, key) if self.language.number((key,)) is None else int

    def _bare(self, words: Words) -> Iterator[Reading]:
        size = len(words.keys)
        start = max(self._before.read(words, 0), default=0) if self._before else 0
        after = self._after
        ends = (at for at in range(start + 1, size) if after and size in after.read(words, at))
        end = next(ends, size)
        if 0 < end - start < size:
            yield Reading(words.between(start, end))
