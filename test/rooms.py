"""A simulated room, in which the asr node's hearing gets the robot's voice from a loudspeaker."""

from dataclasses import dataclass, field

import numpy as np
from scipy.signal import fftconvolve

from dialogue_events.events import (
    Audio,
    Expectation,
    NBest,
    Overlap,
    Played,
    RobotSpeaking,
    Said,
    UserSpeaking,
)
from speech_io.audio import RATE, to_pcm
from speech_io.hearing import LiveHearing
from speech_io.listener import Tentative
from speech_io.turn_end import TurnJudge

ECHO_LEVEL, NOISE_LEVEL = 0.03, 0.001
BLOCK = 512
INPUT_DELAY = 0.04
"""From a sound in the room to its block's being complete, beyond the block's own length."""
STOPPING = 0.03
"""From `Overlap` to a silent loudspeaker."""
DRAFTING = 0.03
"""From a `Tentative` list to the reply's first block for the loudspeaker."""


def response(random, ringing=0.4, reflected=0.5):
    """The direct sound, and reflections of so much amplitude that fade by 60 dB in `ringing` s."""
    times = np.arange(round(ringing * RATE)) / RATE
    tail = random.normal(size=len(times)) * 10 ** (-3 * times / ringing) * (times > 0.002)
    return (times == 0) + reflected * tail / np.linalg.norm(tail)


def echo(played, room, delay):
    """Through a loudspeaker that distorts a little, and later by any fraction of a sample."""
    whole, fraction = divmod(delay * RATE, 1)
    late = np.sinc(np.arange(-16, 17) - fraction) * np.hanning(33)
    sound = fftconvolve(np.tanh(played), np.convolve(room, late))
    return np.concatenate([np.zeros(int(whole) - 16), sound]).astype(np.float32)


@dataclass
class Scene:
    """An utterance of the robot. From `at` seconds in, there is a sound `over` it or an `upset`."""

    text: str
    sound: np.ndarray
    phrases: list[str] = field(default_factory=list)
    at: float = 0.0
    over: np.ndarray | None = None
    upset: str = ""  # lost block, louder or moved
    is_draft: bool = False  # the robot begins only once the sound has been heard as `Tentative`


@dataclass
class Outcome:
    heard: list[NBest] = field(default_factory=list)
    silent: list[float] = field(default_factory=list)  # when it paused, in seconds after `at`
    finished: bool = False
    began: float | None = None  # when a draft could first be heard, in seconds after `at`
    ended: float = field(default=0.0, compare=False)  # when the last list was given, likewise


class Room:
    """Plays scenes one after the other, each start of the loudspeaker with a delay of its own."""

    def __init__(self, recogniser, response, barge_in, random, tells_sound=True, turns=None):
        self.hearing = LiveHearing(recogniser, turns or TurnJudge(), barge_in, behind=lambda: False)
        self._response, self._random, self._tells_sound = response, random, tells_sound
        self._gain = 0.0

    def play(self, scene):
        outcome, sound, at = Outcome(), scene.sound, round(scene.at * RATE)
        self._gain = self._gain or ECHO_LEVEL / echo(sound, self._response, 0.01).std()
        length = 3 * len(sound) + 40 * RATE
        others = self._random.normal(0, NOISE_LEVEL, length).astype(np.float32)
        busy_until = 0
        if scene.over is not None:
            others[at : at + len(scene.over)] += scene.over
            busy_until = at + len(scene.over)
        ringing = np.zeros(length, np.float32)  # what the microphone will get of the loudspeaker
        now = place = 0
        state, stretch, listening = "waiting" if scene.is_draft else "resume", None, False
        due = None  # for a draft to begin

        def tell(*events):
            nonlocal state, listening, due
            for answer in (each for event in events for each in self.hearing.handle(event)):
                if isinstance(answer, NBest):
                    outcome.heard.append(answer)
                    outcome.ended = (now + BLOCK - at) / RATE + INPUT_DELAY
                elif isinstance(answer, Tentative) and state == "waiting":
                    due = now + BLOCK + DRAFTING * RATE
                elif isinstance(answer, UserSpeaking):
                    listening = answer.active
                elif isinstance(answer, Overlap) and state != "over":
                    state = answer.response

        def played(samples):
            if self._tells_sound:
                tell(Played(RATE, to_pcm(samples)))

        def add(start, first, last, delay, sign=1):
            made = sign * self._gain * echo(sound[first:last], self._response, delay)
            ringing[start : start + len(made)] += made

        tell(Expectation(tuple(scene.phrases)))
        if not scene.is_draft:
            tell(RobotSpeaking(True), Said(scene.text))
        while state not in ("over", "waiting") or listening or now < busy_until + RATE:
            if state == "waiting" and due is not None and now >= due:
                state = "resume"
                tell(RobotSpeaking(True))
            if state == "resume" and stretch is None:
                stretch = now, place, INPUT_DELAY + self._random.uniform(0.06, 0.16)
                add(now, place, len(sound), stretch[2])
                if scene.is_draft and outcome.began is None:
                    outcome.began = (now - at) / RATE + stretch[2]
            if stretch and scene.upset and now <= at < now + BLOCK:
                add(now, place, len(sound), stretch[2], sign=-1)
                stretch = now, place, self._upset(scene.upset, stretch[2])
                add(now, place, len(sound), stretch[2])
            if stretch and state != "resume":  # what has not left the loudspeaker never will
                start, first, delay = stretch
                cut = max(place + round((INPUT_DELAY + STOPPING - delay) * RATE), first)
                if cut < len(sound):
                    add(start + cut - first, cut, len(sound), delay, sign=-1)
                outcome.silent.append(round((now - at) / RATE + INPUT_DELAY + STOPPING, 3))
                played(sound[:0])
                stretch, place = None, max(place - RATE // 2, 0)
            elif stretch:
                if place < len(sound):
                    played(sound[place : place + BLOCK])
                place += BLOCK
                outcome.finished = place >= len(sound) + stretch[2] * RATE
            if state == "yield" or (outcome.finished and state != "over"):
                played(sound[:0])
                state, stretch, busy_until = "over", None, max(busy_until, now)
                tell(RobotSpeaking(False))
            tell(Audio(RATE, to_pcm(ringing[now : now + BLOCK] + others[now : now + BLOCK])))
            now += BLOCK
        return outcome

    def _upset(self, kind, delay):
        """Change the way from loudspeaker to microphone, and give the new delay."""
        if kind == "louder":  # or softer again
            self._louder = not getattr(self, "_louder", False)
            self._gain *= 2 if self._louder else 0.5
        elif kind == "moved":
            self._response = response(self._random) * np.linalg.norm(self._response) / 1.12
        return delay - BLOCK / RATE if kind == "lost block" else delay
