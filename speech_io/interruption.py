"""Listening while the robot speaks, and telling an interruption from all that is none."""

from collections.abc import Iterable, Iterator, Sequence

from dialogue_events.events import (
    Decoding,
    Event,
    Hypothesis,
    Listening,
    NBest,
    Overlap,
    PartialText,
    Played,
    RobotSpeaking,
    Said,
    UserSpeaking,
    Utterance,
)
from dialogue_events.settings import BargeIn
from speech_io.audio import RATE, RATES, Samples, from_pcm
from speech_io.backchannels import is_backchannel
from speech_io.echo import Canceller
from speech_io.echo_watch import EchoWatch
from speech_io.listener import Listener, Tentative, phrases_and_terms
from speech_io.own_voice import OwnWords, resemblance
from speech_io.spotting import Spotter
from speech_io.turn_end import URGENT_ENDINGS, Ending, TurnJudge
from speech_io.wording import plain

HOLD, RESUME, YIELD = Overlap("hold"), Overlap("resume"), Overlap("yield")

_DEAF_AFTER = round(0.2 * RATE)  # the robot has spoken
_LEAD_IN = round(0.45 * RATE)  # before a voice was noticed
_PATIENCE = round(0.4 * RATE)  # for that voice to make an utterance
_NOTICING = round(0.1 * RATE)  # from the start of a voice
_LONGEST = 7 * RATE  # of talk that the robot waits for
_SLACK = round(0.25 * RATE)  # between a sound and its echo, if the delay has just jumped
_ECHO, _ECHO_IF_OWN_WORDS = 0.35, 0.28  # resemblance
_POSSIBLE, _CONCEIVABLE = 0.3, 0.05  # probability of a guess
_LIKELY = 0.6  # of all guesses, for a word or two, since a hum or a clatter is often written so
_HUMMED_LETTERS = 5  # the most in a phrase for which a hum is taken
_MOST_FALSE_STARTS = 3  # in one utterance of the robot's, after which the room is too lively


class Interruptions:
    """Stands before a `Listener`, and decides what it hears while the robot speaks.

    That is everything with `barge_in` true, and nothing with false. Otherwise a voice that is left
    once the echo is cancelled makes the robot hold its words, and the listener hears that voice
    out. Where the echo cannot be cancelled, there is only what a `spotter` finds.

    A `Tentative` list is passed on only if the user could be heard over the reply to it. A voice
    that comes in time then goes on with the same utterance.
    """

    def __init__(
        self,
        listener: Listener,
        turns: TurnJudge,
        barge_in: BargeIn,
        spotter: Spotter | None = None,
    ) -> None:
        self._listener, self._turns, self._spotter = listener, turns, spotter
        self._barge_in = barge_in
        self._canceller, self._own = Canceller(), OwnWords(turns.language)
        self._watch = EchoWatch(self._canceller)
        self._mode, self._speaking, self._deaf = "auto", False, False
        self._audible_until = 0  # places are those of the canceller's tapes
        self._overlap: int | None = None  # where the voice over the robot's was noticed
        self._under_way = self._held = self._taken = False
        self._sound: list[Utterance] = []
        self._text = self._paused_after = ""  # the words so far, and those before this pause
        self._false_starts = 0
        self._tentative: NBest | None = None  # of the utterance under way
        self._gap: range | None = None  # where that may go on, while the listener is not fed

    def note(self, event: Played | Said | RobotSpeaking | Listening) -> Iterator[Event]:
        """Follow what the robot does, and how the microphone is set."""
        if isinstance(event, Said):
            self._own.add(event.text)
        elif isinstance(event, Played):
            cancels = not isinstance(self._barge_in, bool) and self._mode != "muted"
            if cancels and event.rate in RATES:
                self._canceller.play(from_pcm(event.samples), event.rate)
        elif isinstance(event, Listening):
            self._mode = event.mode
            if event.mode == "muted":
                self._canceller.forget()
        elif event.active:
            self._speaking, self._false_starts = True, 0
            talks = self._under_way and self._is_watching() and not self._is_between_halves()
            if self._overlap is not None or talks:
                yield from self._hold()
        elif self._speaking:
            self._speaking = False
            self._audible_until = self._canceller.heard.end + _DEAF_AFTER
        yield from self._attend()

    def feed(self, samples: Samples) -> Iterator[Event]:
        """Take the microphone's sound."""
        if self._mode == "muted":
            return
        sound, now = self._canceller.clean(samples), self._canceller.cleaned.end
        noticed = self._canceller.is_active and self._watch.hears_voice(len(sound))
        if self._gap and (self._watch.noticed if noticed else now) > self._gap.stop:
            yield from self._judged(self._listener.flush())
        if not self._deaf:
            yield from self._judged(self._listener.feed(sound))
            if self._overlap is not None:
                yield from self._end_early(now - self._overlap)
            elif self._tentative and self._speaking and not self._is_between_halves():
                yield from self._hold()
        elif noticed:
            start, self._gap = self._gap.start if self._gap else now - _LEAD_IN, None
            yield from self._hold()
            lead_in = self._canceller.cleaned.between(start, now)
            yield from self._judged(self._listener.feed(lead_in))
        elif not self._speaking and now > self._audible_until:
            yield from self._judged(self._listener.feed(sound[self._audible_until - now :]))
        elif not self._watch.is_trusted:
            yield from self._spot(sound)
        yield from self._attend()

    def flush(self) -> Iterator[Event]:
        """The sound breaks off here: end any utterance."""
        self._audible_until = 0
        self._canceller.forget()
        yield from self._judged(self._listener.flush())
        yield from self._settle()
        yield from self._attend()

    def _attend(self) -> Iterator[Event]:
        """Stop or start listening."""
        audible = self._speaking or self._canceller.cleaned.end < self._audible_until
        listens = self._overlap is not None or self._barge_in is True or self._mode == "open"
        was_deaf, self._deaf = self._deaf, self._mode == "muted" or (audible and not listens)
        if self._deaf and not was_deaf and self._mode != "muted" and self._is_between_halves():
            now, left = self._canceller.cleaned.end, self._listener.time_left or 0.0
            self._gap = range(now, now + round(left * RATE) + _NOTICING)
        elif self._deaf and (not was_deaf or (self._gap and self._mode == "muted")):
            if self._spotter:
                self._spotter.forget()
            yield from self._judged(self._listener.flush())
            yield from self._settle()
        elif not self._deaf:
            self._gap = None

    def _is_between_halves(self) -> bool:
        """Whether a reply has been drafted, and its utterance has neither ended nor gone on."""
        return self._tentative is not None and self._listener.time_left is not None

    def _spot(self, sound: Samples) -> Iterator[Event]:
        if self._spotter and (found := self._spotter.feed(sound, self._phrases, self._own)):
            heard = next(each for each in found if isinstance(each, NBest))
            if not self._is_backchannel(heard.hypotheses[0].text):
                yield from (UserSpeaking(True), Decoding(True), HOLD, *found, YIELD)
                yield from (UserSpeaking(False), Decoding(False))

    @property
    def _phrases(self) -> list[str]:
        return phrases_and_terms(self._listener.expectation)[0]

    def _is_watching(self) -> bool:
        return self._watch.is_trusted and self._mode == "auto"

    def _hold(self) -> Iterator[Event]:
        if self._overlap is None:
            self._overlap = self._canceller.cleaned.end
        if self._speaking:
            self._held = True
            yield HOLD

    def _end_early(self, lasted: int) -> Iterator[Event]:
        """The robot does not wait for what comes after "mm-hm", nor for the end of a lecture."""
        if not self._under_way:
            yield from self._settle() if lasted > _PATIENCE else ()
        elif self._speaking and lasted > _LONGEST:
            self._watch.distrust()
            yield from self._judged(self._listener.flush())
        elif (
            self._speaking
            and (added := self._added(self._paused_after))
            and self._is_backchannel(added)
        ):
            yield from self._judged(self._listener.flush())

    def _settle(self) -> Iterator[Event]:
        """The voice over the robot's has ended."""
        if self._held:
            self._false_starts += not self._taken
            if self._false_starts == _MOST_FALSE_STARTS:
                self._watch.distrust()
            yield YIELD if self._taken else RESUME
        self._overlap, self._held, self._taken, self._sound = None, False, False, []
        self._text = self._paused_after = ""

    def _judged(self, events: Iterable[Event]) -> Iterator[Event]:
        for event in events:
            if isinstance(event, UserSpeaking):
                if self._tentative:  # it went on, and then no words were found at all
                    yield self._tentative
                self._under_way, self._tentative, self._gap = event.active, None, None
                if not event.active:
                    yield from self._settle()
                elif self._speaking and self._overlap is None and self._is_watching():
                    yield from self._hold()  # the listener has parted one utterance in two
                yield event
            elif isinstance(event, Tentative):
                hears_on = self._barge_in is True or self._is_watching()
                if hears_on and self._overlap is None and not self._speaking:
                    self._tentative = event.nbest
                    yield event
            elif isinstance(event, NBest) and self._tentative:
                yield from (*self._sound, self._joined(self._tentative, event))
                self._tentative = None
            elif self._overlap is None:
                yield event
            elif isinstance(event, Decoding):
                self._paused_after = "" if event.active else self._text
                yield event
            elif isinstance(event, PartialText):
                self._text, self._paused_after = event.text, ""
            elif isinstance(event, Utterance):
                self._sound = [event]
            elif isinstance(event, NBest) and self._is_turn(event.hypotheses, self._overlap):
                self._taken = True
                yield from (*self._sound, event)

    def _joined(self, first: NBest, whole: NBest) -> NBest:
        """The first half stands if all that came over the reply was a hum, or its own echo."""
        if self._overlap is None:
            return whole
        text = whole.hypotheses[0].text
        self._taken = not (
            self._is_backchannel(self._added(text)) or self._is_echo(text, self._overlap)
        )
        return whole if self._taken else first

    def _added(self, text: str) -> str:
        first = self._tentative.hypotheses[0].text if self._tentative else ""
        return f"{text} ".removeprefix(f"{first} ").strip()

    def _is_echo(self, text: str, noticed: int) -> bool:
        limit = _ECHO_IF_OWN_WORDS if self._own.include(text) else _ECHO
        if is_echo := self._resemblance(noticed) >= limit:
            self._watch.distrust()
        return is_echo

    def _is_turn(self, hypotheses: Sequence[Hypothesis], noticed: int) -> bool:
        best = hypotheses[0]
        if self._is_echo(best.text, noticed):
            return False
        ending = self._turns.judge(hypotheses)
        if ending in URGENT_ENDINGS or not self._speaking:  # "okay" at its end may be the answer
            return best.probability >= _POSSIBLE
        if self._is_long_phrase(best.text):  # if it is doubtful, the dialogue asks back
            return best.probability >= _CONCEIVABLE
        possible = [each.text for each in hypotheses if each.probability >= _POSSIBLE]
        if not possible or any(map(self._is_backchannel, possible)):
            return False
        is_idle = ending in (Ending.NO_ACT, Ending.UNFINISHED)
        if is_idle and not any(map(self._turns.is_expected, possible)):
            return False
        is_short = len(best.text.split()) <= 2
        return not is_short or sum(each.probability for each in hypotheses) >= _LIKELY

    def _is_long_phrase(self, text: str) -> bool:
        return len(text) > _HUMMED_LETTERS and self._turns.is_expected(text)

    def _is_backchannel(self, text: str) -> bool:
        language = self._turns.language
        return is_backchannel(plain(text, language), language) and not self._turns.is_expected(text)

    def _resemblance(self, noticed: int) -> float:
        cleaned, played = self._canceller.cleaned, self._canceller.played
        start = max(noticed - _LEAD_IN, cleaned.end - _LONGEST)
        around = played.between(start - _SLACK, cleaned.end + _SLACK)
        return resemblance(cleaned.between(start, cleaned.end), around)
