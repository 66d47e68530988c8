"""Finds a voice that is louder than the robot's, where the echo cannot be cancelled."""

import uuid
from collections import deque
from collections.abc import Sequence

import numpy as np

from dialogue_events.events import Event, NBest, Utterance
from speech_io.activity import FRAME, frames
from speech_io.audio import RATE, Samples, to_pcm
from speech_io.own_voice import OwnWords
from speech_io.recogniser import Recogniser
from speech_io.tape import Tape
from speech_io.turn_end import CLEAR, TurnJudge

_LEAST, _RECENT = frames(3.0), frames(30.0)  # of the robot's speech, by which its level is known
_USUAL_PEAK = 95  # per cent of its frames are no louder
_ABOVE = 1.7  # times that level
_SHORTEST, _LONGEST, _PAUSE = frames(0.1), frames(4.0), frames(0.3)
_MARGIN = frames(0.2)  # for the weak ends of words
_LIKELY, _RIVAL = 0.6, 0.1  # probability


class Spotter:
    """The microphone hears no pause while the robot speaks, so loudness marks an utterance out.

    That could be the robot raising its voice, so words that are among its own do not count.
    """

    def __init__(self, recogniser: Recogniser, turns: TurnJudge, keep_sound: bool = False) -> None:
        self._recogniser, self._turns, self._keep_sound = recogniser, turns, keep_sound
        self._tape, self._judged = Tape(6.0), 0
        self._levels = deque[float](maxlen=_RECENT)
        self._loud: list[int] = []  # the numbers of frames

    def forget(self) -> None:
        """The next sound does not follow from the last."""
        self._loud = []

    def feed(self, samples: Samples, phrases: Sequence[str], own: OwnWords) -> list[Event]:
        """Take more sound. If it ends an utterance that is not the robot's, give its list."""
        self._tape.add(samples)
        while (now := self._judged + 1) * FRAME <= self._tape.end:
            self._judged, level = now, float(self._between(now - 1, now).std())
            is_known = len(self._levels) >= _LEAST
            if is_known and level > _ABOVE * np.percentile(self._levels, _USUAL_PEAK):
                self._loud.append(now)
            elif not self._loud:
                self._levels.append(level)
            if self._loud and (now - self._loud[-1] >= _PAUSE or now - self._loud[0] >= _LONGEST):
                loud, self._loud = self._loud, []
                sound = self._between(loud[0] - 1 - _MARGIN, loud[-1] + _MARGIN)
                if len(loud) >= _SHORTEST and (found := self._decode(sound, phrases, own)):
                    return found
                self._levels.extend(float(self._between(each - 1, each).std()) for each in loud)
        return []

    def _between(self, start: int, end: int) -> Samples:
        return self._tape.between(start * FRAME, end * FRAME)

    def _decode(self, sound: Samples, phrases: Sequence[str], own: OwnWords) -> list[Event]:
        self._recogniser.vocabulary = ()
        self._recogniser.begin(phrases)
        self._recogniser.feed(sound)
        heard = tuple(self._recogniser.finish())
        if not heard or heard[0].probability < _LIKELY:
            return []
        if any(own.include(each.text) for each in heard if each.probability >= _RIVAL):
            return []
        self._turns.expect(phrases)
        if self._turns.judge(heard) not in CLEAR:
            return []
        nbest = NBest(heard, uuid.uuid4().hex, speaker=self._recogniser.speaker)
        return [Utterance(nbest.id, RATE, to_pcm(sound)), nbest] if self._keep_sound else [nbest]
