"""Whether a pause ends the user's turn, judged by the words that came before it."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Final, Protocol

import yaml
from rapidfuzz.fuzz import ratio

from dialogue_events.events import Belief, Hypothesis, NBest
from dialogue_events.languages import base_of, outside_words
from dialogue_events.paths import config_dir
from dialogue_events.settings import REPLY_AFTER
from speech_io.recogniser import is_sure
from speech_io.wording import plain, readings

_Words = tuple[str, ...]

_RIVAL = 0.3  # of the best guess's probability, from which another one can hold the turn open
_FAR_FETCHED = 0.25  # for an expected "stop", below which the tracker would not halt either
_DOUBTFUL, _TELLING_WORDS = 0.5, 3
_WELL_HEARD, _CONFIDENT = 0.8, 0.65  # of the best guess, and of the likeliest act by all guesses
_ALIKE = 80  # per cent, for words that may be the misheard start of a phrase


class Ending(Enum):
    """What the words so far amount to."""

    EXPECTED = auto()  # surely a whole expected phrase
    EXPECTED_URGENT = auto()  # one that is also the next
    URGENT = auto()  # Stop, or a call for help
    WHOLE = auto()  # an act, by one of the domain's patterns
    MENTIONED = auto()  # an act that was found among other words, or takes any
    UNCERTAIN = auto()  # perhaps an act, or nothing here can tell
    NO_ACT = auto()  # or too poorly heard to act on
    UNFINISHED = auto()


CLEAR: Final = (Ending.EXPECTED, Ending.EXPECTED_URGENT, Ending.URGENT, Ending.WHOLE)
URGENT_ENDINGS: Final = (Ending.EXPECTED_URGENT, Ending.URGENT)
USUAL_PAUSE: Final = 0.48
LONG_PAUSE: Final = 1.7
_PAUSES = {
    Ending.EXPECTED: 0.0,
    Ending.EXPECTED_URGENT: 0.0,
    Ending.URGENT: USUAL_PAUSE,
    Ending.WHOLE: USUAL_PAUSE,
    Ending.MENTIONED: USUAL_PAUSE,
    Ending.UNCERTAIN: 0.8,
    Ending.NO_ACT: LONG_PAUSE,
    Ending.UNFINISHED: LONG_PAUSE,
}
_TO_GO_ON = 0.55  # seconds in which a speaker may always go on, too few to react to a reply
_LONGEST_PAUSE = 5.0
_EDGES = 0.15  # the weak end and start of words, which pass for a part of the pause


class Meaning(Protocol):
    """The dialogue's view of a text."""

    def prepare(self) -> None:
        """Load what the first utterance would otherwise wait for."""

    def note(self, belief: Belief) -> None:
        """Take the latest revision. This may be called on another thread, and does not block."""

    def ending(self, text: str) -> Ending:
        """What the text would be to the dialogue now. Never an expected phrase."""

    def belief_after(self, heard: NBest) -> Belief | None:
        """The revision that the tracker would make of an utterance, if that can be told here."""

    def means_nothing(self, heard: NBest) -> bool:
        """Whether it is surely neither an act nor, by any guess, urgent."""


class TurnJudge:
    """Says how long a pause may last. With no `meaning` it goes by phrases and last words alone."""

    def __init__(
        self, language: str = "en", meaning: Meaning | None = None, reply_after: float = REPLY_AFTER
    ) -> None:
        self.language = base_of(language)
        self._meaning, self._reply_after = meaning, reply_after
        self._said = lru_cache(4096)(self._readings)
        self._expected: set[_Words] = set()
        self._openings: dict[int, set[str]] = {}  # of expected phrases, by their number of words

    def prepare(self) -> None:
        """Load what the first utterance would otherwise wait for."""
        _last_words(self.language)
        if self._meaning:
            self._meaning.prepare()

    def note(self, belief: Belief) -> None:
        """Take the latest revision, on any thread."""
        if self._meaning:
            self._meaning.note(belief)

    def expect(self, phrases: Sequence[str]) -> None:
        """Take the phrases that may be all of the next utterance."""
        self._expected = {words for phrase in phrases for words in self._said(phrase) if words}
        self._openings = {}
        for words in self._expected:
            for length in range(1, len(words)):
                self._openings.setdefault(length, set()).add(" ".join(words[:length]))

    def pause(self, ending: Ending, allowed: float = 0.0) -> float:
        """The seconds of quiet before a reply, where the dialogue has `allowed` so many."""
        is_pressing = ending in (Ending.EXPECTED, *URGENT_ENDINGS)
        allowed = min(allowed, _LONGEST_PAUSE) + _EDGES if allowed > 0 and not is_pressing else 0.0
        return max(_PAUSES[ending], self._reply_after, allowed)

    def final_pause(self, ending: Ending, allowed: float = 0.0) -> float:
        """The seconds of quiet that end the turn. A reply before then is only a draft."""
        return max(self.pause(ending, allowed), 0.0 if ending in URGENT_ENDINGS else _TO_GO_ON)

    def belief_after(self, heard: NBest) -> Belief | None:
        """The revision that the tracker would make of an utterance, if that can be told here."""
        return self._meaning.belief_after(heard) if self._meaning else None

    def means_nothing(self, heard: NBest) -> bool:
        """Whether it is surely neither an act nor, by any guess, urgent."""
        return bool(self._meaning and self._meaning.means_nothing(heard))

    def is_expected(self, text: str) -> bool:
        """Whether it is one of the phrases, however that is written."""
        return not self._expected.isdisjoint(self._said(text))

    def judge(self, hypotheses: Sequence[Hypothesis], sure: bool = False) -> Ending:
        """`sure` is the recogniser's own word that an expected phrase was said."""
        if not hypotheses:
            return Ending.WHOLE  # a noise, which there is no need to wait out
        best = hypotheses[0]
        if sure or is_sure([best], [best.text] if self.is_expected(best.text) else []):
            if self._ending(best.text) == Ending.URGENT:
                return Ending.EXPECTED_URGENT
            goes_on = self._opens(best.text)  # "two", or "two hundred"?
            return Ending.UNCERTAIN if goes_on else Ending.EXPECTED
        ending, text = self._ending(best.text), plain(best.text, self.language)
        is_far_fetched = best.probability < _FAR_FETCHED and self.is_expected(text)
        if ending == Ending.URGENT and not is_far_fetched:
            return ending
        rivals = (each.text for each in hypotheses if each.probability >= _RIVAL * best.probability)
        if any(self._is_left_open(each) and not self.is_expected(each) for each in rivals):
            return Ending.UNFINISHED
        if self.is_expected(text):
            ending = Ending.UNCERTAIN if self._opens(text) else Ending.WHOLE
        elif self._trails_off(text, ending):
            return Ending.UNFINISHED
        if ending in (Ending.NO_ACT, Ending.UNFINISHED) or not self._expected:
            return ending
        return Ending.NO_ACT if self._is_doubtful(hypotheses, ending) else ending

    def starts_afresh(self, before: str, after: str, endings: tuple[Ending, Ending]) -> bool:
        """Whether what turned `before` into `after`, past a pause, is an utterance of its own.

        It is if it says "stop", or if it alone makes sense, as when a person tries again.
        """
        after = plain(after, self.language)
        phrase = next(filter(self.is_expected, _last_runs(after)), "")
        if endings != (Ending.NO_ACT, Ending.NO_ACT):
            is_lost = phrase and endings[1] != Ending.URGENT
            return bool(is_lost) and self._ending(phrase) == Ending.URGENT
        added = " ".join(after.split()[len(plain(before, self.language).split()) :])
        return bool(phrase or (added and self._ending(added) in (Ending.WHOLE, Ending.URGENT)))

    def _is_doubtful(self, hypotheses: Sequence[Hypothesis], ending: Ending) -> bool:
        """Guesses that mean the same add up, if the dialogue can tell."""
        best = hypotheses[0]
        if best.probability >= (_CONFIDENT if self.is_expected(best.text) else _WELL_HEARD):
            return False
        if after := self.belief_after(NBest(tuple(hypotheses))):
            return after.confidence < _CONFIDENT
        # An "um" is easily misheard as a short act, but hardly as a long one.
        is_telling = ending == Ending.WHOLE and len(best.text.split()) >= _TELLING_WORDS
        return best.probability < _DOUBTFUL and not is_telling

    def _is_left_open(self, text: str) -> bool:
        never = _last_words(self.language)["never"]
        return self._opens(text) or bool(never.search(plain(text, self.language)))

    def _trails_off(self, text: str, ending: Ending) -> bool:
        lasts = _last_runs(text)  # "please repeat" may go on as "repeat the question" does
        if any(map(self._opens, lasts)) and not any(map(self.is_expected, lasts)):
            return True
        seldom = _last_words(self.language)["seldom"]
        return ending != Ending.WHOLE and bool(seldom.search(text) or self._nearly_opens(text))

    def _ending(self, text: str) -> Ending:
        return self._meaning.ending(text) if self._meaning else Ending.UNCERTAIN

    def _readings(self, text: str) -> tuple[_Words, ...]:
        return readings(plain(text, self.language), self.language)

    def _opens(self, text: str) -> bool:
        return any(" ".join(w) in self._openings.get(len(w), ()) for w in self._said(text))

    def _nearly_opens(self, text: str) -> bool:
        openings = self._openings.get(len(text.split()), ())
        return any(ratio(text, each) >= _ALIKE for each in openings)


def _last_runs(text: str) -> list[str]:
    """The text without its first word, its first two, and so on."""
    words = text.split()
    return [" ".join(words[start:]) for start in range(1, len(words))]


@cache
def _last_words(language: str) -> dict[str, re.Pattern[str]]:
    languages = yaml.safe_load((config_dir() / "endings.yaml").read_bytes())["languages"]
    own = outside_words(language, "endings") or languages.get(language, {})
    kinds = {"never": ["(?!)"], "seldom": ["(?!)"], **own}
    return {kind: re.compile(rf"(?<!\S)(?:{'|'.join(each)})$") for kind, each in kinds.items()}
