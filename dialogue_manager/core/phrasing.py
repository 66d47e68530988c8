"""Where the sentences of a domain's users tend to end, by its own examples."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

_LONGEST_RUN = 3  # words
_LEAST_SEEN = 3
_NEARLY_ALWAYS = 0.9


class Phrasing:
    """Counts how often a run of words ends an example, and how often more follows it."""

    def __init__(self, examples: Iterable[str]) -> None:
        self._examples = set(examples)
        self._seen, self._ended = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
        for words in map(str.split, self._examples):
            self._ended.update(_last_runs(words))
            for count in range(len(words)):
                self._seen.update(_last_runs(words[: count + 1]))

    def goes_on(self, text: str) -> bool:
        """Whether more nearly always follows the longest run at its end that is well known."""
        known = (run for run in _last_runs(text.split()) if self._seen[run] >= _LEAST_SEEN)
        if text in self._examples or not (run := next(known, None)):
            return False
        return self._seen[run] - self._ended[run] >= _NEARLY_ALWAYS * self._seen[run]


def _last_runs(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Longest first. The start of the sentence counts as a word."""
    marked = ("", *words)
    return (marked[-length:] for length in range(min(_LONGEST_RUN, len(marked)), 0, -1))
