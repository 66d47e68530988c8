"""Takes the loudspeaker's sound out of the microphone's.

WebRTC's canceller leaves no echo, but it is made for calls, and two steps before it fit it to this
use. It expects a delay that never changes, while the robot's speaker starts anew for each
utterance, so each stretch of played sound is lined up with its echo. And it mutes much of a voice
that is no louder than the echo, so most of the echo is subtracted beforehand.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

import numpy as np
import soxr
from pywebrtc_audio import EchoCanceller

from speech_io.audio import RATE, Samples, silence
from speech_io.echo_path import BLOCK, EchoPath
from speech_io.tape import Tape


def _samples(seconds: float) -> int:
    return round(seconds * RATE)


_LEAD = _samples(0.02)  # by which the canceller is given a sound before its echo
_LATEST, _RANGE = _samples(1.0), _samples(1.1)  # of an echo, after its sound was told of
_TAPS = 12  # on each side, of the filter that delays by a part of a sample
_DRIFT = 0.3  # the share of a small error in the delay that each search mends
_LEARNING = _samples(1.0)  # after which the learnt path helps to find the delay
_LEFT = 0.1  # of the predicted echo, for WebRTC to lock on to
_USUAL_DELAY = _samples(0.15)
_RINGING = _samples(0.6)  # of a room
_WINDOW, _EVERY = _samples(0.4), _samples(0.06)  # of the search for the delay
_PATIENCE = _samples(0.4)  # for an echo that is due, and for played sound that is late
_NO_ECHO = _samples(3.0)  # played with none found, as with a headset, after which none is due
_FFT = 1 << 15
_BAND = slice(200 * _FFT // RATE, 5000 * _FFT // RATE)
_PEAK, _AROUND = 8.0, _samples(0.06)  # the right delay fits so many times better than those around
_BUFFERED, _CUT_STEP = _samples(0.25), _samples(0.001)  # sound that may never have been played
_EARLIER = 3  # stretches whose echo may still be heard
_KEPT = 8.0  # seconds


@dataclass
class _Stretch:
    """Sound that was played without a break. Places are the microphone's."""

    told: int  # where its first block was told of
    delay: float
    resampler: soxr.ResampleStream
    sound: Tape = field(default_factory=lambda: Tape(_KEPT))
    likely: float | None = None  # the delay by the last search; two in a row must agree
    found: bool = False
    ended: bool = False
    cut: int | None = None  # where its sound really stopped, once that is known

    @property
    def start(self) -> int:
        return self.told + round(self.delay)

    @property
    def end(self) -> int:
        return self.start + self.sound.end

    def between(self, start: int, end: int) -> Samples:
        sound = self.sound.between(start - self.start - _TAPS, end - self.start + _TAPS)
        taps = np.arange(-_TAPS, _TAPS + 1) - (self.delay - round(self.delay))
        shift = np.sinc(taps) * np.cos(taps * np.pi / (2 * _TAPS + 2)) ** 2
        shifted = np.asarray(np.convolve(sound, shift, "valid"), np.float32)
        if self.cut is not None:
            shifted[max(self.cut - start, 0) :] = 0
        return shifted


class Canceller:
    """Give it what is played and what is heard, each as it comes.

    While nothing is played, what is heard passes untouched.
    """

    def __init__(self) -> None:
        self.heard = Tape(_KEPT)
        self.played = Tape(_KEPT)  # at the places of its echo
        self.cleaned = Tape(_KEPT)  # with a person's voice whole, and a trace of the echo
        self.suppressed = Tape(_KEPT)  # with no echo, and the weak parts of that voice lost
        self._path, self._webrtc = EchoPath(), EchoCanceller(RATE)
        self._stretches: list[_Stretch] = []
        self._delay: float = _USUAL_DELAY
        self._searched = self._learnt = self._sought = 0

    @property
    def is_active(self) -> bool:
        """Whether there may be echo in what is heard now."""
        return bool(self._stretches)

    def play(self, samples: Samples, rate: int = RATE) -> None:
        """Take sound that is on its way to the speaker. None at all means that it broke off."""
        stretch = next((each for each in self._stretches if not each.ended), None)
        if stretch is None and len(samples):
            stretch = _Stretch(self.heard.end, self._delay, soxr.ResampleStream(rate, RATE, 1))
            self._stretches = [*self._stretches[-_EARLIER:], stretch]
        if stretch:
            stretch.ended = not len(samples)
            stretch.sound.add(stretch.resampler.resample_chunk(samples, last=stretch.ended))

    def clean(self, samples: Samples) -> Samples:
        """Take the microphone's sound, and give as much of it as is ready, without the echo."""
        self.heard.add(samples)
        start, end = self.cleaned.end, self.heard.end
        self._stretches = [each for each in self._stretches if start < each.end + _RINGING]
        if self._stretches:
            last = self._stretches[-1]
            self._line_up(last)
            if last.ended and last.found and last.cut is None and end >= last.end:
                last.cut = self._cut(last)
            end = start + max(self._ready(last) - start, 0) // BLOCK * BLOCK
        cleaned = suppressed = heard = self.heard.between(start, end)
        played = np.zeros_like(heard)
        if self._stretches and len(heard):
            for stretch in self._stretches:
                played += stretch.between(start + _LEAD, end + _LEAD)
            self._learnt += len(heard) * self._stretches[-1].found
            self._sought += len(heard)
            echo = self._path.echo(heard, played)
            cleaned = heard - echo
            suppressed = self._webrtc.process(cleaned + _LEFT * echo, played)
        self.played.add(played)
        self.cleaned.add(cleaned)
        self.suppressed.add(suppressed)
        return cleaned

    def forget(self) -> None:
        """What is heard next does not follow from the last."""
        self._stretches = []

    def _ready(self, stretch: _Stretch) -> int:
        """How far sound can be cleaned. With a wrong delay the canceller would unlearn the room."""
        now = self.heard.end
        has_echo = self._learnt or self._sought < _NO_ECHO
        if has_echo and not stretch.found and now < stretch.start + _PATIENCE:
            return stretch.told
        if stretch.ended and stretch.found and stretch.cut is None:
            return self.cleaned.end
        return now if stretch.ended else min(max(stretch.end - _LEAD, now - _PATIENCE), now)

    def _cut(self, stretch: _Stretch) -> int:
        """A speaker that is silenced drops its buffer. Find the end that fits the echo best."""
        path, first, end = self._path.response(), stretch.end - _BUFFERED, stretch.end
        before = stretch.between(first - len(path), first)
        size = 2 * len(path) + _BUFFERED
        rung = np.fft.irfft(np.fft.rfft(before, size) * np.fft.rfft(path, size), size)
        left = self.heard.between(first - _LEAD, end) - rung[len(path) :][: _BUFFERED + _LEAD]
        errors = [float(left @ left)]
        for n, piece in enumerate(stretch.between(first, end).reshape(-1, _CUT_STEP)):
            rest = left[n * _CUT_STEP :]
            rest -= np.convolve(piece, path[: len(rest)])[: len(rest)]
            errors.append(float(left @ left))
        return first + int(np.argmin(errors)) * _CUT_STEP

    def _line_up(self, stretch: _Stretch) -> None:
        """The delay also jumps when the speaker runs dry or the microphone loses a block."""
        now = self.heard.end
        if now < self._searched + _EVERY or (stretch.ended and now > stretch.end):
            return
        self._searched, since = now, now - stretch.told
        # The stretch may have run dry many times, so once found it is sought around where it was.
        latest = _LATEST + (round(stretch.delay - self._delay) if stretch.found else 0)
        played = stretch.sound.between(since - _WINDOW - latest, since - latest + _RANGE)
        path = self._path.response() if self._learnt >= _LEARNING else None
        place = _place(self.heard.between(now - _WINDOW, now), played, path)
        before, stretch.likely = stretch.likely, None if place is None else latest - place
        if before is None or stretch.likely is None or abs(stretch.likely - before) > 1:
            return
        if not stretch.found:
            stretch.found, stretch.delay, self._delay = True, stretch.likely, stretch.likely
        elif path is not None and abs(stretch.likely - stretch.delay) < 1:  # two clocks drift apart
            stretch.delay += _DRIFT * (stretch.likely - stretch.delay)
        elif path is not None or abs(stretch.likely - stretch.delay) > _LEAD / 2:
            stretch.delay = stretch.likely


def without_echo(heard: Iterable[Samples], played: Iterable[Samples]) -> Iterator[Samples]:
    """A recording without the echo of what was played from its start, or from up to 1 s later."""
    canceller, coming, lead = Canceller(), (each for each in played if len(each)), -_PATIENCE
    blocks = (each[n : n + _EVERY] for each in heard for n in range(0, len(each), _EVERY))
    for block in chain(blocks, [silence((_LATEST + _PATIENCE) / RATE)]):
        lead -= len(block)
        while lead < 0:
            canceller.play(sound := next(coming, silence(0)))
            lead += len(sound) or -lead
        count, end = len(canceller.clean(block)), canceller.suppressed.end
        yield canceller.suppressed.between(end - count, end)


def _place(heard: Samples, played: Samples, path: Samples | None) -> float | None:
    """Where in `played` the echo in `heard` begins, by their correlation with both made white."""
    if not (heard.any() and played.any()):
        return None
    cross = np.fft.rfft(played, _FFT) * np.fft.rfft(heard * np.hanning(len(heard)), _FFT).conj()
    if path is not None:
        cross *= np.fft.rfft(np.roll(np.pad(path, (0, _FFT - len(path))), -_LEAD))
    white = np.zeros_like(cross)
    white[_BAND] = cross[_BAND] / (np.abs(cross[_BAND]) + 1e-20)
    fit = np.abs(np.fft.irfft(white))[: len(played) - len(heard) + 1]
    best = int(fit[1:-1].argmax()) + 1
    around = fit[max(best - _AROUND, 0) : best + _AROUND]
    if fit[best] <= _PEAK * np.sqrt(np.mean(around**2)):
        return None
    left, top, right = fit[best - 1 : best + 2]
    return best + float(np.clip((right - left) / (2 * (2 * top - left - right) + 1e-20), -1, 1))
