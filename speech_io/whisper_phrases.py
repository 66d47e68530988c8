"""The expected phrases: how Whisper would write them, and which are worth scoring."""

import math
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extract

from speech_io.fragments import gapped, is_fragment, runs
from speech_io.whisper_calibration import WhisperScores
from speech_io.whisper_digits import one_by_one
from speech_io.whisper_scorer import Matrix, Memory, Scorer, Tokens, prefixes
from speech_io.wording import plain, readings, with_digits

_SCORED_TOKENS = 40  # for one utterance, while the user waits
_PREPARED_TOKENS = 120  # for surprises, while the user speaks
_GLANCED_TOKENS = 14
_MOST_FOLLOWED = 6  # phrases of which it is checked that no other sentence follows
_GUESSED, _WORST_GLANCE = -0.3, -4.5  # log probabilities
_LEAST_ALIKE = 55  # per cent
_LONGEST_PHRASE = 24  # tokens
_LIKENESS_WORTH = 0.2  # of log probability, for each per cent of likeness in spelling
_MOST_FRAGMENTED = 60  # phrases
_MOST_REMEMBERED = 10000
_DIGIT_STRING = re.compile(r"(?<!\S)\d(?: \d){2,}(?!\S)")


class _Spelling(NamedTuple):
    text: str
    tokens: Tokens
    firsts: list[int]  # the first token with and without a capital


class Phrases:
    """`nothing` is the encoder's output for silence."""

    def __init__(self, scorer: Scorer, tokenizer: Any, language: str, nothing: Matrix) -> None:
        self._scorer, self._tokenizer, self._language = scorer, tokenizer, language
        self._nothing = scorer.remember(nothing)
        self._opening_of_nothing = scorer.next_tokens(self._nothing, [])[()]
        ends = map(tokenizer.token_to_id, ("<|endoftext|>", *".!?", "..."))
        self._endings = [end for end in ends if end is not None]
        self._point = tokenizer.token_to_id(".")
        digits = (f"{number:0{width}}" for width in (1, 2, 3) for number in range(10**width))
        self._digits = [each for each in map(tokenizer.token_to_id, digits) if each is not None]
        self._surprises: dict[str, float] = {}
        self._spell = lru_cache(_MOST_REMEMBERED)(self._spellings)
        self.texts: dict[str, list[_Spelling]] = {}

    def expect(self, phrases: Sequence[str]) -> None:
        """Take the next utterance's likely phrases, and do what can be done before it ends."""
        written = {plain(phrase, self._language): phrase for phrase in phrases}
        spelt = {text: self._spell(text, phrase) for text, phrase in written.items() if text}
        self.texts = {text: spellings for text, spellings in spelt.items() if spellings}
        if len(self._surprises) > _MOST_REMEMBERED:
            self._surprises.clear()
        new = [text for text in self.texts if text not in self._surprises]
        self._surprise(self._affordable(new, _PREPARED_TOKENS))

    def weigh(self, encoded: Matrix, found: dict[str, float]) -> WhisperScores:
        """Add to what the search `found` as many phrases and fragments as there is time for."""
        if not found or not self.texts:
            return WhisperScores(found, {}, len(self.texts))
        found, language = self._as_expected(found), self._language
        memory = self._scorer.remember(encoded)
        opening = self._scorer.next_tokens(memory, [])[()] - self._opening_of_nothing
        likely = self._by_promise(self.texts, opening, found)
        chosen = self._affordable(likely, _SCORED_TOKENS)
        free = self._unfinished(chosen)
        words = len(max(found, key=found.__getitem__).split())
        shorter = [text for text in chosen if len(text.split()) < words]  # "Mars. No, Venus."
        fits = best_of(found, self._scores(memory, [*chosen, *free], shorter[:_MOST_FOLLOWED]))
        scores = {text: fits[text] for text in [*found, *chosen]}
        surprises = self._surprise([text for text in scores if text in self.texts])
        heard = sorted(found, key=lambda text: -found[text])
        evidence = WhisperScores(scores, surprises, len(self.texts), heard, fits, language=language)
        if (leader := evidence.hypotheses()[0].text) == heard[0]:
            return evidence
        # The expectation has overruled the search, so the fragments of all phrases get their say.
        parts = dict.fromkeys(run for text in likely[:_MOST_FRAGMENTED] for run in runs(text))
        others = (
            run for run in parts if run not in self.texts and not is_fragment(run, leader, language)
        )
        rivals = self._affordable(self._by_promise(others, opening, found), _SCORED_TOKENS)
        said = " ".join(readings(leader, language)[0])
        own = self._affordable([*runs(said), *gapped(said)], _SCORED_TOKENS)
        fits = best_of(fits, self._scores(memory, [*rivals, *own]))
        return replace(evidence, fits=fits, fragments=self._surprise(rivals))

    def glance(self, encoded: Matrix, guess: str) -> WhisperScores | None:
        """Score the few phrases that are spelt most like a `guess`. `None` if none fits well.

        A guess that is no phrase is taken to fit almost perfectly, so it is a hard rival to beat.
        """
        (guess,) = found = self._as_expected({guess: _GUESSED})
        alike = extract(guess, list(self.texts), scorer=ratio, score_cutoff=_LEAST_ALIKE)
        if not (chosen := self._affordable((text for text, *_ in alike), _GLANCED_TOKENS)):
            return None
        memory = self._scorer.remember(encoded)
        fits = self._scores(memory, [*chosen, *self._unfinished(chosen)], last=chosen)
        best = max(fits, key=fits.__getitem__)
        if best not in chosen or fits[best] < _WORST_GLANCE:
            return None
        scores = found | {text: fits[text] for text in chosen}
        surprises, rivals = self._surprise(chosen), len(self.texts)
        return WhisperScores(scores, surprises, rivals, [guess], fits | scores, {}, self._language)

    def _unfinished(self, texts: list[str]) -> list[str]:
        """The starts of the texts that cost nothing more to score."""
        tree = self._tree(texts)
        starts = (run for text in texts for run in runs(text) if text.startswith(run))
        return [run for run in starts if self._tree([run]) <= tree]

    def _as_expected(self, found: dict[str, float]) -> dict[str, float]:
        """With "zero point five" counted as "0.5", if that is how it is expected."""
        expected = {said: text for text in self.texts for said in readings(text, self._language)}
        for number in filter(str.isdecimal, self.texts):
            expected.setdefault(tuple(one_by_one(number, self._language).split()), number)
        merged: dict[str, float] = {}
        for text, score in found.items():
            same = (expected[said] for said in readings(text, self._language) if said in expected)
            name = text if text in self.texts else next(same, text)
            merged[name] = float(np.logaddexp(score, merged.get(name, -math.inf)))
        return merged

    def _by_promise(
        self, texts: Iterable[str], opening: Matrix, found: Collection[str]
    ) -> list[str]:
        found = [*found, *(one_by_one(each, self._language) for each in found if each.isdecimal())]

        def promise(text: str) -> float:
            sound = max(float(opening[each.firsts].max()) for each in self._spelt(text))
            return sound + _LIKENESS_WORTH * max(ratio(text, other) for other in found)

        return sorted(filter(self._spelt, texts), key=promise, reverse=True)

    def _surprise(self, texts: list[str]) -> dict[str, float]:
        """Minus the log probability when nothing is said."""
        if new := [text for text in texts if text not in self._surprises]:
            self._surprises |= {t: -score for t, score in self._scores(self._nothing, new).items()}
        return {text: self._surprises[text] for text in texts}

    def _affordable(self, texts: Iterable[str], tokens: int) -> list[str]:
        chosen, tree = [], prefixes([])
        for text in texts:
            if len(grown := tree | self._tree([text])) <= tokens:
                chosen.append(text)
                tree = grown
        return chosen

    def _tree(self, texts: Iterable[str]) -> set[Tokens]:
        return prefixes(each.tokens for text in texts for each in self._spelt(text))

    def _scores(
        self, memory: Memory, texts: list[str], last: Collection[str] = ()
    ) -> dict[str, float]:
        """A text in `last` must end the utterance, where for others the sentence will do."""
        spellings = [each for text in dict.fromkeys(texts) for each in self._spelt(text)]
        pointed = [
            (*each.tokens, self._point)
            for each in spellings
            if each.text in last or self._ends_in_digit(each.tokens)
        ]
        after = self._scorer.next_tokens(memory, [*(each.tokens for each in spellings), *pointed])
        scores: dict[str, float] = {}
        for text, tokens, firsts in spellings:
            score = np.logaddexp.reduce(after[()][firsts])
            score += sum(after[tokens[:at]][tokens[at]] for at in range(1, len(tokens)))
            ends = after[tokens][self._endings]
            stopped = (*tokens, self._point)
            if text in last:  # in a short window, Whisper often starts again in place of ending
                ends[1:] += np.logaddexp.reduce(after[stopped][[self._endings[0], *firsts]])
            elif stopped in pointed:  # the point in "2.5" ends nothing
                goes_on = float(np.exp(after[stopped][self._digits]).sum())
                ends[self._endings.index(self._point)] += math.log(max(1 - goes_on, 1e-6))
            score += np.logaddexp.reduce(ends)
            scores[text] = float(np.logaddexp(score, scores.get(text, -math.inf)))
        return scores

    def _ends_in_digit(self, tokens: Tokens) -> bool:
        return bool(self._tokenizer.decode([tokens[-1]])[-1:].isdecimal())

    def _spelt(self, text: str) -> list[_Spelling]:
        return self.texts.get(text) or self._spell(text, text)

    def _spellings(self, text: str, phrase: str) -> list[_Spelling]:
        """As the phrase is written, in words and in digits: "-3", "minus three" and "minus 3"."""
        written = " ".join(phrase.split()).rstrip(".!?")
        digits = with_digits(text, self._language)
        if written.isupper() or not written.isprintable() or written.lower() == digits:
            written = text
        forms = [written] if digits == text else [written, digits]
        if len(written.split()) != len(text.split()):
            forms.append(text)
        forms.append(_DIGIT_STRING.sub(lambda string: string[0].replace(" ", ""), forms[-1]))
        forms = [self._cased(form) if form.islower() else form for form in forms]
        spellings = []
        for form in filter(None, dict.fromkeys(forms)):
            capital, small = self._tokens(form[0].upper() + form[1:]), self._tokens(form)
            if small[1:] == capital[1:]:
                spellings.append(_Spelling(text, capital, sorted({capital[0], small[0]})))
            else:
                spellings += [_Spelling(text, each, [each[0]]) for each in (capital, small)]
        return [each for each in spellings if len(each.tokens) <= _LONGEST_PHRASE]

    def _cased(self, text: str) -> str:
        """With a capital for "I", "Japan" and other words that Whisper knows best with one."""

        def rarity(word: str) -> tuple[int, int]:
            tokens = self._tokens(word)  # numbered from the commonest
            return len(tokens), tokens[0] * (1 if word.islower() else 2)

        first, *others = text.split(" ")
        return " ".join([first, *(min(word, word.capitalize(), key=rarity) for word in others)])

    def _tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)


def best_of(old: dict[str, float], new: dict[str, float]) -> dict[str, float]:
    """The texts of both, each with its better score."""
    return old | {text: max(score, old.get(text, -math.inf)) for text, score in new.items()}
