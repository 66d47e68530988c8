"""From a stream of sound to utterances and their N-best lists."""

import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dialogue_events.events import (
    Decoding,
    Event,
    Expectation,
    Hypothesis,
    NBest,
    PartialText,
    UserSpeaking,
    Utterance,
)
from speech_io.activity import FRAME, Activity, frames
from speech_io.audio import RATE, Samples, silence, to_pcm
from speech_io.open_utterance import OpenUtterance
from speech_io.recogniser import Recogniser
from speech_io.turn_end import LONG_PAUSE, USUAL_PAUSE, Ending, TurnJudge

_LEAD_IN = frames(0.35)  # kept from before the first frame of speech
_ONSET = frames(0.1)  # speech that makes an utterance
_TAIL = frames(0.1)  # kept after the last frame of speech; decoding starts when it is over
_SHORT = 3.0  # seconds; longer speech is not concluded on the chance that it is an expected phrase
_BETWEEN_TEXTS = frames(0.2)
_LONGEST_UTTERANCE = frames(28)
_MOST_PHRASES, _LONGEST_PHRASE = 1000, 300
_EXPECTED = (Ending.EXPECTED, Ending.EXPECTED_URGENT)


@dataclass(frozen=True)
class Tentative(Event):
    """What the utterance under way will be unless the speaker goes on. It travels on no topic."""

    nbest: NBest


class _Heard(NamedTuple):
    """An utterance as far as a pause."""

    blocks: int
    hypotheses: tuple[Hypothesis, ...]
    speaker: str
    ending: Ending


class Listener:
    """Finds utterances. At a pause it has the words decoded, and `turns` says how long to wait.

    Decoding at once is a gamble on the pause being the last. It is skipped while `behind` says that
    more sound is already waiting. With `keep_sound`, an `Utterance` comes before each N-best list.
    A `live` one also tells when it is `Decoding`, and gives `PartialText`. Once in an utterance,
    it gives an expected phrase as `Tentative`, when a reply is due but the turn has not ended.
    """

    def __init__(
        self,
        recogniser: Recogniser,
        behind: Callable[[], bool] = lambda: True,
        keep_sound: bool = False,
        live: bool = False,
        turns: TurnJudge | None = None,
    ) -> None:
        self.expectation = Expectation()
        self.level = 0.0  # of the last utterance: the root mean square of its louder half
        self._recogniser = recogniser
        self._behind = behind
        self._keep_sound = keep_sound
        self._turns = turns or TurnJudge(getattr(recogniser, "language", "en"))
        self._live, self._decoding, self._text = live, False, ""
        self._activity = Activity()
        self._unjudged = silence(0)
        self._held: deque[Samples] = deque(maxlen=_LEAD_IN + _ONSET)  # not yet fed
        self._length = self._spoken = self._quiet = 0
        self._open: OpenUtterance | None = None  # of the utterance under way
        self._sure: bool | None = None  # what the recogniser anticipated in this pause
        self._heard: _Heard | None = None  # before this pause
        self._earlier: _Heard | None = None  # before the last long pause that the speaker ended
        self._id, self._was_tentative = "", False
        self._missed = 0  # frames of this pause that came in while it was decoded

    @property
    def time_left(self) -> float | None:
        """Seconds of quiet that would end the utterance, in a pause whose words are decoded."""
        if not self._heard:
            return None
        pause = self._turns.final_pause(self._heard.ending, self.expectation.pause)
        return max(frames(pause) - self._quiet, 0) * FRAME / RATE

    def feed(self, samples: Samples) -> Iterator[Event]:
        """Take more sound. An utterance is `UserSpeaking`, an `NBest` if any, `UserSpeaking`."""
        self._unjudged = np.concatenate([self._unjudged, samples])
        while len(self._unjudged) >= FRAME:
            frame, self._unjudged = self._unjudged[:FRAME], self._unjudged[FRAME:]
            speech = self._activity.is_speech(frame, self._open is not None)
            self._held.append(frame)
            if self._open is None:
                self._spoken = self._spoken + 1 if speech else max(self._spoken - 1, 0)
                if self._spoken >= _ONSET:
                    yield from self._begin()
            if self._open:
                yield from self._go_on(self._open, speech)

    def survey(self, samples: Samples) -> None:
        """Learn the background from the start of a recording, before it is fed."""
        self._activity.survey(samples)

    def flush(self) -> Iterator[Event]:
        """The sound breaks off here: end any utterance."""
        yield from self._end()
        self._unjudged, self._spoken = silence(0), 0
        self._held.clear()
        self._activity.forget()

    def _begin(self, blocks: Sequence[Samples] = ()) -> Iterator[Event]:
        yield UserSpeaking(True)
        phrases, terms = phrases_and_terms(self.expectation)
        self._open = OpenUtterance(self._recogniser, phrases, terms)
        self._turns.expect(phrases)
        self._length, self._sure, self._heard, self._earlier = 0, None, None, None
        self._id, self._was_tentative = uuid.uuid4().hex, False
        for block in blocks:
            self._open.add(block)

    def _go_on(self, utterance: OpenUtterance, speech: bool) -> Iterator[Event]:
        if speech and self._heard and (self._was_tentative or self._quiet >= frames(USUAL_PAUSE)):
            self._earlier = self._heard
        was_decoded = self._heard or self._sure is not None
        if speech and was_decoded and self._turns.is_expected(utterance.text()):
            utterance.prime()
        self._length += 1
        self._quiet = 0 if speech else self._quiet + 1
        if self._quiet <= _TAIL:
            utterance.add(np.concatenate(self._held))
            self._held.clear()
            self._sure, self._heard, self._missed = None, None, 0
        if not self._heard:
            yield from self._tell(decoding=self._quiet >= _TAIL)
            if self._quiet >= _TAIL:
                yield from self._use_pause(utterance)
            elif self._live and not self._length % _BETWEEN_TEXTS:
                yield from self._show(utterance.text() or self._text)
        if self._has_waited(self._turns.final_pause) or self._length >= _LONGEST_UTTERANCE:
            yield from self._end()
        elif self._heard and self._heard.ending == Ending.EXPECTED and not self._was_tentative:
            self._was_tentative = self._has_waited(self._turns.pause)
            if self._was_tentative and self._live:
                yield Tentative(self._listed(self._heard))

    def _use_pause(self, utterance: OpenUtterance) -> Iterator[Event]:
        started, pause = time.monotonic(), self._turns.pause
        if self._sure is None and not (self._behind() or len(self._unjudged) >= FRAME):
            self._sure = self._recogniser.anticipate()
        could_be_expected = self._sure or (utterance.phrases and utterance.seconds < _SHORT)
        if self._quiet >= frames(pause(Ending.EXPECTED if could_be_expected else Ending.WHOLE)):
            yield from self._judge(utterance)
        self._missed = max(self._missed, self._quiet + frames(time.monotonic() - started))
        if self._live and utterance is self._open:
            yield from self._show(utterance.text() or self._text)
        if self._heard and pause(self._heard.ending, self.expectation.pause) > pause(Ending.WHOLE):
            yield from self._tell(decoding=False)

    def _judge(self, utterance: OpenUtterance) -> Iterator[Event]:
        """Decode the utterance, and part it at the last long pause if that did end a turn."""
        hypotheses, earlier = utterance.hypotheses(), self._earlier
        ending = self._turns.judge(hypotheses, bool(self._sure) and not utterance.is_pieced)
        self._heard = _Heard(len(utterance.blocks), hypotheses, utterance.speaker, ending)
        if earlier and earlier.hypotheses and hypotheses and ending not in _EXPECTED:
            texts = earlier.hypotheses[0].text, hypotheses[0].text
            if self._turns.starts_afresh(*texts, (earlier.ending, ending)):
                yield from self._give(utterance, earlier)
                yield from self._begin(utterance.blocks[earlier.blocks :])

    def _has_waited(self, pause: Callable[[Ending, float], float]) -> bool:
        """Sound that came in during decoding is heard out first: the speaker may have gone on."""
        if not self._heard:
            return False
        if self._live and self._quiet < min(self._missed, frames(LONG_PAUSE)) and self._behind():
            return False
        return self._quiet >= frames(pause(self._heard.ending, self.expectation.pause))

    def _end(self) -> Iterator[Event]:
        while self._open and not self._heard:
            yield from self._tell(decoding=True)
            yield from self._judge(self._open)
        if self._open and self._heard:
            yield from self._give(self._open, self._heard)
            yield from self._tell(decoding=False)

    def _give(self, utterance: OpenUtterance, heard: _Heard) -> Iterator[Event]:
        self._open, self._heard, self._spoken = None, None, 0
        if heard.hypotheses:
            nbest, self.level = self._listed(heard), _level(utterance.blocks[: heard.blocks])
            if self._keep_sound:
                yield Utterance(
                    nbest.id, RATE, to_pcm(np.concatenate(utterance.blocks[: heard.blocks]))
                )
            yield nbest
        yield UserSpeaking(False)
        yield from self._show("")

    def _listed(self, heard: _Heard) -> NBest:
        return NBest(heard.hypotheses, self._id, speaker=heard.speaker)

    def _tell(self, decoding: bool) -> Iterator[Event]:
        if self._live and decoding != self._decoding:
            self._decoding = decoding
            yield Decoding(decoding)

    def _show(self, text: str) -> Iterator[Event]:
        if text != self._text:
            self._text = text
            yield PartialText(text)


def _level(blocks: Sequence[Samples]) -> float:
    powers = np.sort(np.concatenate(blocks).reshape(-1, FRAME).var(axis=1))
    return float(np.sqrt(powers[len(powers) // 2 :].mean()))


def phrases_and_terms(expectation: Expectation) -> tuple[list[str], list[str]]:
    """A term, which may come among other words, is written `... dark roast ...`."""
    phrases, terms = list[str](), list[str]()
    for each in expectation.phrases:
        is_term = each.startswith("...") and each.endswith("...")
        kind, text = (terms, each[3:-3].strip()) if is_term else (phrases, each)
        if len(kind) < _MOST_PHRASES and len(text) <= _LONGEST_PHRASE:
            kind.append(text)
    return phrases, terms
