"""Recognition with Whisper: a free search, and beside it the expected phrases scored directly."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from safetensors import SafetensorError
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer

from dialogue_events.errors import InputError
from dialogue_events.events import Hypothesis
from speech_io.audio import RATE, Samples, silence
from speech_io.recogniser import Recogniser, is_sure
from speech_io.whisper_calibration import WhisperScores
from speech_io.whisper_digits import as_spoken, digit_tokens, is_ambiguous
from speech_io.whisper_features import log_mel
from speech_io.whisper_phrases import Phrases, best_of
from speech_io.whisper_scorer import Scorer, Tokens
from speech_io.whisper_terms import Terms
from speech_io.wording import plain

_BEAM, _WORDED_BEAM = 4, 2
_LONG = 2.5  # seconds
_SPARE_LETTERS = 8  # text that is this much longer than every phrase is no mishearing of one
_SHORTEST_WINDOW = 8  # seconds; the encoder's time grows with the window, which is 30 s at most
_LONGEST_GLANCE, _GLANCE_MARGIN = 2.4, 1.5  # seconds; too short a window for a full search
_LETTERS_A_SECOND = 16  # more than people say, with the silence around an utterance
_SOUND_LABEL = re.compile(r"\[.*?(\]|$)|\(.*?(\)|$)|\*.*?\*|\u266a|^\s*- ")  # or a speaker's dash


class WhisperRecogniser(Recogniser):
    """Decodes each utterance whole, with the converted model in `folder`."""

    name = "whisper"

    def __init__(self, folder: Path, language: str = "en") -> None:
        super().__init__(str(folder), language)
        self._threads = ThreadpoolController()
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=1
            )
            loaded: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded  # from 1.0
            self._prompt = self._make_prompt()
            self._scorer = Scorer(folder / "decoder.safetensors", self._prompt)
            self._digits = digit_tokens(folder / "vocabulary.json")
        except (OSError, RuntimeError, ValueError, SafetensorError) as error:
            raise InputError(f"{folder}: the Whisper model is damaged; delete it") from error
        with self._threads.limit(limits=1):
            nothing = np.array(self._encode(silence(0)))[0]
            self._phrases = Phrases(self._scorer, self._tokenizer, language, nothing)
        self._terms_for = lru_cache(4)(partial(Terms, tokenizer=self._tokenizer, language=language))
        self._terms = self._terms_for(())
        self._heard: list[Samples] = []
        self._evidence: WhisperScores | None = None
        self._worded: str | None = None  # what is being decoded, as heard with no digits allowed

    def begin(self, phrases: Sequence[str]) -> None:
        self._heard, self._evidence = [], None
        self._terms = self._terms_for(tuple(self.vocabulary))
        with self._threads.limit(limits=1):
            # As a phrase, a rare term would win against any poorly heard words.
            self._phrases.expect([each for each in phrases if each not in self._terms])

    def feed(self, samples: Samples) -> None:
        self._heard.append(samples)
        self._evidence = None

    def anticipate(self) -> bool:
        return is_sure(self.finish(), self._phrases.texts)

    def so_far(self) -> str:
        return next((each.text for each in self.finish()), "") if self._evidence else ""

    def finish(self) -> tuple[Hypothesis, ...]:
        return self.evidence().hypotheses()

    def evidence(self) -> WhisperScores:
        """The scores for what has been fed, before calibration."""
        if self._evidence is None:
            self._evidence = self._decode(np.concatenate([silence(0), *self._heard]))
        return self._evidence

    def _make_prompt(self) -> Tokens:
        task = [self.language, "transcribe"] if self._model.is_multilingual else []
        names = ["startoftranscript", *task, "notimestamps"]
        prompt = tuple(self._tokenizer.token_to_id(f"<|{name}|>") for name in names)
        if None in prompt or (not task and self.language != "en"):
            raise InputError(f"this Whisper model does not know the language '{self.language}'")
        return prompt

    def _encode(self, samples: Samples, window: int = 0) -> Any:
        window = window or min(max(math.ceil(len(samples) / RATE + 2), _SHORTEST_WINDOW), 30)
        features = log_mel(samples, window, self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _decode(self, samples: Samples) -> WhisperScores:
        if not samples.any():
            return WhisperScores({}, {}, 0)
        with self._threads.limit(limits=1):
            samples, seconds = samples * (0.5 / np.abs(samples).max()), len(samples) / RATE
            quick = self._glance(samples, seconds)
            if quick and is_sure(quick.hypotheses(), self._phrases.texts):
                return quick
            return self._listen(samples, seconds)

    def _listen(self, samples: Samples, seconds: float) -> WhisperScores:
        encoded, self._worded = self._encode(samples), None
        if self._terms:
            return self._with_terms(encoded, seconds)
        found = self._merged(self._search(encoded, seconds), seconds)
        return self._phrases.weigh(np.array(encoded)[0], found)

    def _with_terms(self, encoded: Any, seconds: float) -> WhisperScores:
        """The first search only has to show roughly what a long utterance says."""
        beam = _BEAM if seconds < _LONG else 1
        if not (found := self._merged(self._search(encoded, seconds, beam=beam), seconds)):
            return WhisperScores({}, {}, 0)
        evidence, phrases = WhisperScores(found, {}, 0), self._phrases
        if min(map(len, found)) < max(map(len, phrases.texts), default=0) + _SPARE_LETTERS:
            evidence = phrases.weigh(np.array(encoded)[0], found)
            evidence = replace(evidence, rivals=evidence.rivals + len(self._terms))
        if is_sure(evidence.hypotheses(), phrases.texts.keys() & found):
            return evidence
        return replace(evidence, primed=self._primed(encoded, seconds, found))

    def _primed(self, encoded: Any, seconds: float, heard: dict[str, float]) -> dict[str, float]:
        """Scores with the terms in mind, for texts that sound like what was `heard` without."""
        terms, prompt = self._terms, self._terms.prompt(heard)
        written = self._search(encoded, seconds, prompt) if prompt else {}
        found = best_of(heard, self._merged(written, seconds))
        leader = max(found, key=lambda text: found[text] + terms.gain(text, heard))
        spelling = next((each for each in written if self._plain(each) == leader), f" {leader}")
        mended = terms.mended(spelling, self._scorer.after(prompt), np.array(encoded)[0])
        for text, better in mended.items():
            found.setdefault(self._plain(text), found[leader] + better)
        scores = {text: score + terms.gain(text, heard) for text, score in found.items()}
        return {text: score for text, score in scores.items() if math.isfinite(score)}

    def _search(
        self, encoded: Any, seconds: float, earlier: Tokens = (), beam: int = _BEAM
    ) -> dict[str, float]:
        """The beam's texts as Whisper writes them, best first, with digits as they were said."""
        written = self._generate(encoded, seconds, earlier, beam)
        if not any(map(is_ambiguous, written)):
            return written
        if self._worded is None:
            self._worded, *_ = self._generate(encoded, seconds, (), _WORDED_BEAM, self._digits)
        spoken: dict[str, float] = {}
        for text, score in written.items():
            _add(spoken, as_spoken(text, self._worded, self.language), score)
        return spoken

    def _generate(
        self, encoded: Any, seconds: float, earlier: Tokens, beam: int, banned: Sequence[int] = ()
    ) -> dict[str, float]:
        most, given = round(8 + 7 * seconds), len(earlier) + len(self._prompt)
        (result,) = self._model.generate(
            encoded,
            [[*earlier, *self._prompt]],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            max_length=min(most + max(most, given), 448),  # at most half of it is for the output
            return_scores=True,
            suppress_tokens=[-1, *banned],  # -1 stands for the model's own list
        )
        written: dict[str, float] = {}
        for tokens, score in zip(result.sequences_ids, result.scores, strict=True):
            _add(written, self._tokenizer.decode(tokens), score)
        return written

    def _merged(self, written: dict[str, float], seconds: float) -> dict[str, float]:
        """Spellings of the same words add up."""
        texts = list(map(self._plain, written))
        scores: dict[str, float] = {}
        for text, score in zip(texts, written.values(), strict=True):
            if text:
                _add(scores, _said_once(text, texts, seconds), score)
        return scores if texts[0] else {}

    def _glance(self, samples: Samples, seconds: float) -> WhisperScores | None:
        """A short window and a greedy search, which count only if an expected phrase is sure."""
        if not self._phrases.texts or seconds > _LONGEST_GLANCE:
            return None
        encoded = self._encode(samples, math.ceil(seconds + _GLANCE_MARGIN))
        most = round(1 + 3.5 * seconds)
        (result,) = self._model.generate(encoded, [self._prompt], beam_size=1, max_length=2 * most)
        text = self._plain(self._tokenizer.decode(result.sequences_ids[0]))
        starts = (text[:at] for at, letter in enumerate(f"{text} ") if letter == " ")
        guess = next(each for each in starts if (f"{each} " * most).startswith(text))  # said once
        return self._phrases.glance(np.array(encoded)[0], guess)

    def _plain(self, written: str) -> str:
        return plain(_SOUND_LABEL.sub("", written), self.language)


def _add(scores: dict[str, float], text: str, score: float) -> None:
    scores[text] = float(np.logaddexp(score, scores.get(text, -math.inf)))


def _said_once(text: str, texts: list[str], seconds: float) -> str:
    """Undo Whisper's habit, in a short window, of writing the whole utterance several times."""
    repeated = re.fullmatch(r"(.+?)(?: \1)+(?: (.+))?", text)
    if not repeated or not repeated[1].startswith(repeated[2] or ""):
        return text
    if repeated[1] in texts or len(text) > _LETTERS_A_SECOND * seconds:
        return repeated[1]
    return text
