"""How often a pause cuts an utterance in two, on the clock of the sound's own samples.

    pauses.py unfinished [--part tune|check] [--espeak VOICE...] [--piper NAME...]
    pauses.py corrections [--deaf] [--espeak VOICE...] [--piper NAME...]

`unfinished` plays sentences/pauses.tsv to `companion`, with a pause of 0.8 to 1.5 s in each.
`corrections` plays "A … no, B" for a quiz question's choices, with pauses of several lengths,
in a simulated room where the robot begins its verdict on A. With --deaf it cannot be interrupted.
"""

import argparse
import csv
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np

sys.path.append(str(Path(__file__).resolve().parents[1] / "test"))
import rooms
from spoken import pause, speech

from dialogue_events.events import Expectation, NBest
from dialogue_events.settings import REPLY_AFTER, Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.meaning import DomainMeaning
from speech_io.audio import RATE, Samples
from speech_io.listener import Listener
from speech_io.models import ModelChoice
from speech_io.recogniser import Recogniser
from speech_io.turn_end import TurnJudge
from speech_io.voice import Manner
from speech_io.wording import plain

Speaker = Callable[[str], Samples]
GAPS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.8)
VERDICT = "Not this time. The correct answer is number three."
HISS = 0.001


def unfinished(part: str) -> list[tuple[str, str]]:
    """Each opening and utterance."""
    lines = (Path(__file__).parent / "sentences" / "pauses.tsv").read_text("utf-8").splitlines()
    return [(row[1], row[2]) for row in csv.reader(lines, delimiter="\t") if row[0] == part]


def speakers(espeak: Sequence[str], piper: Sequence[str]) -> list[Speaker]:
    made: list[Speaker] = [lambda text, voice=voice: speech(text, voice) for voice in espeak]
    for name in piper:
        from speech_io.piper_voice import PiperVoice

        voice = PiperVoice(Manner(model=name))
        made.append(lambda text, voice=voice: trimmed(voice.render(text, RATE).result()))
    return made


def trimmed(sound: Samples) -> Samples:
    """Without the breath around it, which would add to a pause."""
    audible = np.flatnonzero(np.abs(sound) > 0.02 * np.abs(sound).max())
    return sound[audible[0] : audible[-1] + 1]


def halting(speak: Speaker, utterance: str, choices: Sequence[str], seconds: float) -> Samples:
    first, second = utterance.format("", *choices).split(" … ")
    return np.concatenate([speak(f"{first},"), pause(seconds), speak(f"{second}.")])


class Situation:
    """A dialogue that has been opened, and a listener that knows it."""

    def __init__(self, recogniser: Recogniser, reply_after: float, allowed: float) -> None:
        self.nao = Conversation(Settings("companion"), remember=False)
        self.choices: list[str] = []
        self._recogniser, self._expectation, self._allowed = recogniser, Expectation(), allowed
        self._turns = TurnJudge("en", DomainMeaning(self.nao.domain), reply_after)

    def open(self, opening: str) -> None:
        events = self.nao.reset().all(Expectation)
        turn = self.nao.say(opening)
        self._expectation = [self._expectation, *events, *turn.all(Expectation)][-1]
        self.choices = turn.question[1] if turn.question else []
        self._turns.note(turn.final)

    def room(self, barge_in: bool | None) -> rooms.Room:
        """One in which the canceller has proved itself."""
        random = np.random.default_rng(0)
        room = rooms.Room(
            self._recogniser, rooms.response(random), barge_in, random, True, self._turns
        )
        for _ in range(2):
            room.play(rooms.Scene(VERDICT, speech(VERDICT)))
        return room

    def answered(self, sound: Samples) -> rooms.Scene:
        """A scene in which the robot drafts a verdict on the sound."""
        sound = sound * (rooms.ECHO_LEVEL / sound[sound != 0].std())
        phrases = list(self._expectation.phrases)
        return rooms.Scene(VERDICT, speech(VERDICT), phrases, 0.5, sound, is_draft=True)

    def hear(self, sound: Samples) -> list[NBest]:
        listener = Listener(self._recogniser, turns=self._turns)
        phrases, allowed = self._expectation.phrases, self._expectation.pause
        listener.expectation = Expectation(phrases, max(allowed, self._allowed))
        sound = np.concatenate([pause(0.5), sound, pause(0.2)])
        sound += HISS * np.random.default_rng(0).standard_normal(len(sound), np.float32)
        return [e for e in (*listener.feed(sound), *listener.flush()) if isinstance(e, NBest)]


def texts(heard: Sequence[NBest]) -> list[str]:
    return [each.hypotheses[0].text for each in heard]


def play_unfinished(here: Situation, voices: Sequence[Speaker], part: str) -> Iterator[str]:
    random = Random(0)
    for opening, utterance in unfinished(part):
        for speak in voices:
            here.open(opening)
            seconds = random.uniform(0.8, 1.5)
            heard = here.hear(halting(speak, utterance, here.choices, seconds))
            if len(heard) != 1:
                print(f"  {utterance} ({seconds:.2f} s): {texts(heard)}", flush=True)
            first = plain(utterance.format("", *here.choices).partition(" … ")[0], "en")
            cut = "cut, " + ("heard right" if first in texts(heard[:1]) else "first half misheard")
            yield "whole" if len(heard) == 1 else cut if heard else "not heard"


def play_corrections(here: Situation, voices: Sequence[Speaker], deaf: bool) -> Iterator[str]:
    room, audible = here.room(False if deaf else None), []
    for utterance in ("{1} … no, {2}", "{2} … I mean {1}", "{1} … sorry, {2}"):
        for speak in voices:
            for seconds in GAPS:
                here.open("ask me questions")
                outcome = room.play(here.answered(halting(speak, utterance, here.choices, seconds)))
                first, *others = outcome.heard
                turn = here.nao.hear({each.text: each.probability for each in first.hypotheses})
                is_first = turn.understood.get(f"Answer({utterance[1]})", 0) > 0.5
                is_second = any(
                    a.startswith("Answer") and p > 0.5 for a, p in turn.understood.items()
                )
                fate = "the first" if is_first else "the second" if is_second else "neither"
                if outcome.began is not None and outcome.silent and not is_first:
                    audible.append(max(outcome.silent[0] - outcome.began, 0))
                if seconds < GAPS[-1] and fate != "the second":
                    print(f"  {utterance} ({seconds} s): {texts(outcome.heard)}", flush=True)
                yield f"{seconds} s: {'cut, ' if others else ''}taken for {fate}"
    if audible:
        print(f"{len(audible)} verdicts were broken off, after at most {max(audible):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["unfinished", "corrections"])
    parser.add_argument("--part", choices=["tune", "check"], default="check")
    parser.add_argument("--espeak", nargs="*", default=["en-us"])
    parser.add_argument("--piper", nargs="*", default=[])
    parser.add_argument("--deaf", action="store_true")
    parser.add_argument("--reply-after", type=float, default=REPLY_AFTER)
    parser.add_argument("--pause", type=float, default=0.0, help="as under a domain's expect")
    options = parser.parse_args()
    recogniser = ModelChoice("whisper").fetch().load()
    here = Situation(recogniser, options.reply_after, options.pause)
    voices = speakers(options.espeak, options.piper)
    if options.what == "unfinished":
        fates = play_unfinished(here, voices, options.part)
    else:
        fates = play_corrections(here, voices, options.deaf)
    for fate, count in sorted(Counter(fates).items()):
        print(f"{fate}: {count}")


if __name__ == "__main__":
    main()
