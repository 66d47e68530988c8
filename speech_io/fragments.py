"""Parts of expected phrases, which is what a person says who breaks off or is cut off.

Words are those that are said, so "200" and "zero point" are parts of "250" and "0.5".
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from speech_io.wording import readings

# Log odds against a fragment that no search found. In noise, shorter text always seems to fit.
_RARITY = 3.0
# The same where its whole was not heard best either, and more for each letter after the first by
# which it is further than its whole from the length of what was heard. A child's sentence may fit
# so poorly that its first word alone fits better.
_RARITY_IN_DOUBT, _LETTER_COST = 2.0, 1.5


def is_fragment(part: str, whole: str, language: str = "en") -> bool:
    """Whether `part` is `whole` with words missing, wherever they were."""
    parts, wholes = readings(part, language), readings(whole, language)
    return set(parts).isdisjoint(wholes) and any(_within(p, w) for p in parts for w in wholes)


def _within(part: Sequence[str], whole: Sequence[str]) -> bool:
    words = iter(whole)
    return all(word in words for word in part)


def runs(phrase: str) -> list[str]:
    """The phrase without its start, its end or both."""
    words = phrase.split()
    spans = ((first, last) for last in range(len(words), 0, -1) for first in range(last))
    return [" ".join(words[first:last]) for first, last in spans][1:]


def gapped(phrase: str) -> list[str]:
    """The phrase without one of its inner words."""
    words = phrase.split()
    return [" ".join(words[:at] + words[at + 1 :]) for at in range(1, len(words) - 1)]


def shared(
    log_weights: Mapping[str, float],
    fits: Mapping[str, float],
    heard: Sequence[str],
    language: str,
    clear: Collection[str],
) -> dict[str, float]:
    """Pass on weight from texts that have words more, or fewer, than were said.

    `heard` is what a search found with no expectation, best first. A text that only adds words to
    the best gives it everything. Others share with their own fragments, and with the best if they
    only leave words out of it, by how each of those `fits` the sound. In a `clear` text, a
    number is only doubted for its last word.
    """

    def is_rival(part: str, text: str) -> bool:
        return is_fragment(part, text, language) and (
            text not in clear
            or _within(part.split(), text.split())
            or readings(text, language)[0][:-1] in readings(part, language)
        )

    def rarity(part: str, text: str) -> float:
        if part == text or part in heard:
            return 0.0
        if text == best:
            return _RARITY
        further = abs(len(part) - len(best)) - abs(len(text) - len(best))
        return _RARITY_IN_DOUBT + _LETTER_COST * max(further - 1, 0)

    best = heard[0]
    result: dict[str, float] = {}
    for text, weight in log_weights.items():
        shares = {
            other: fit - rarity(other, text)
            for other, fit in fits.items()
            if other == text or is_rival(other, text)
        }
        if is_fragment(best, text, language):
            shares = {best: 0.0}
        elif is_fragment(text, best, language):
            shares[best] = fits[best]
        total = np.logaddexp.reduce(list(shares.values()))
        for each, share in shares.items():
            result[each] = float(np.logaddexp(weight + share - total, result.get(each, -np.inf)))
    return result
