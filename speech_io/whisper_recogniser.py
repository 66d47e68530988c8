"""Recognition with Whisper: a free search, and beside it the expected phrases scored directly."""

import math
import re
from collections.abc import Sequence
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
from speech_io.whisper_features import log_mel
from speech_io.whisper_phrases import Phrases
from speech_io.whisper_scorer import Scorer, Tokens
from speech_io.wording import plain

_BEAM = 4
_SHORTEST_WINDOW = 8  # seconds; the encoder's time grows with the window, which is 30 s at most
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
            scorer = Scorer(folder / "decoder.safetensors", self._prompt)
        except (OSError, RuntimeError, ValueError, SafetensorError) as error:
            raise InputError(f"{folder}: the Whisper model is damaged; delete it") from error
        with self._threads.limit(limits=1):
            nothing = np.array(self._encode(silence(0)))[0]
            self._phrases = Phrases(scorer, self._tokenizer, language, nothing)
        self._heard: list[Samples] = []
        self._evidence: WhisperScores | None = None

    def begin(self, phrases: Sequence[str]) -> None:
        self._heard, self._evidence = [], None
        with self._threads.limit(limits=1):
            self._phrases.expect(phrases)

    def feed(self, samples: Samples) -> None:
        self._heard.append(samples)
        self._evidence = None

    def anticipate(self) -> bool:
        return is_sure(self.finish(), self._phrases.texts)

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

    def _encode(self, samples: Samples) -> Any:
        window = min(max(math.ceil(len(samples) / RATE + 2), _SHORTEST_WINDOW), 30)
        features = log_mel(samples, window, self._model.n_mels)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _decode(self, samples: Samples) -> WhisperScores:
        if not samples.any():
            return WhisperScores({}, {}, 0)
        with self._threads.limit(limits=1):
            encoded = self._encode(samples * (0.5 / np.abs(samples).max()))
            found = self._search(encoded, len(samples) / RATE)
            return self._phrases.weigh(np.array(encoded)[0], found)

    def _search(self, encoded: Any, seconds: float) -> dict[str, float]:
        """The beam's texts. Spellings of the same words add up."""
        (result,) = self._model.generate(
            encoded,
            [list(self._prompt)],
            beam_size=_BEAM,
            num_hypotheses=_BEAM,
            length_penalty=0,
            max_length=min(2 * round(8 + 7 * seconds), 448),  # half of it is for the output
            return_scores=True,
        )
        texts = [
            plain(_SOUND_LABEL.sub("", self._tokenizer.decode(tokens)), self.language)
            for tokens in result.sequences_ids
        ]
        scores: dict[str, float] = {}
        for text, score in zip(texts, result.scores, strict=True):
            if text:
                once = _said_once(text, texts, seconds)
                scores[once] = float(np.logaddexp(score, scores.get(once, -math.inf)))
        return scores if texts[0] else {}


def _said_once(text: str, texts: list[str], seconds: float) -> str:
    """Undo Whisper's habit, in a short window, of writing the whole utterance several times."""
    repeated = re.fullmatch(r"(.+?)(?: \1)+(?: (.+))?", text)
    if not repeated or not repeated[1].startswith(repeated[2] or ""):
        return text
    if repeated[1] in texts or len(text) > _LETTERS_A_SECOND * seconds:
        return repeated[1]
    return text
