"""What room noise and distant talk make `teach` do, and what it costs to listen to them.

    idle_room.py DATA [--minutes N] [--seed N]

DATA holds `children/` and `barista/`. Kitchen noise goes on throughout. Every ten seconds or so a
child reads a sentence or an adult orders coffee, across a simulated room. Levels are against a
user who speaks to the robot: the noise is 15 to 30 dB fainter, and the talk 12 to 24 dB.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

sys.path.append(str(Path(__file__).resolve().parents[1] / "test"))
import rooms

from dialogue_events.events import Alert, Audio, Expectation, NBest, RobotSpeaking
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation, Exchange
from dialogue_manager.core.meaning import DomainMeaning
from speech_io.audio import RATE, Samples, to_pcm
from speech_io.audio_file import read_audio
from speech_io.choosing import RecogniserChoice
from speech_io.hearing import LiveHearing
from speech_io.turn_end import TurnJudge

USER_LEVEL = 0.03


def read(path: Path) -> Samples:
    return np.concatenate(list(read_audio(path)))


def minutes(data: Path, random: np.random.Generator) -> Iterator[Samples]:
    kitchen = read(noise := data / "barista/kitchen-noise.ogg")
    talk = sorted({*data.glob("children/*.ogg"), *data.glob("barista/*.ogg")} - {noise})

    def fainter(sound: Samples, least: float, most: float) -> Samples:
        return sound * (USER_LEVEL / sound.std() * 10 ** (-random.uniform(least, most) / 20))

    while True:
        sound = fainter(
            np.resize(np.roll(kitchen, random.integers(len(kitchen))), 60 * RATE), 15, 30
        )
        for index in random.integers(len(talk), size=6):
            said = fftconvolve(read(talk[index]), rooms.response(random, ringing=0.6, reflected=2))
            start = random.integers(len(sound) - len(said))
            sound[start : start + len(said)] += fainter(said, 12, 24)
        yield sound


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    teach = Conversation(Settings(domain="teach"), remember=False)
    turns = TurnJudge("en", DomainMeaning(teach.domain))
    turns.prepare()
    hearing = LiveHearing(RecogniserChoice("whisper").load(print), turns, None, lambda: False)
    counts, busy = Counter(heard=0, answered=0, moved=0, alerted=0), 0.0

    def follow(turn: Exchange) -> None:
        turns.note(turn.final)
        for expectation in turn.all(Expectation):
            list(hearing.handle(expectation))
        for is_speaking in (True, False) if turn.say else ():
            list(hearing.handle(RobotSpeaking(is_speaking)))

    follow(teach.opening)
    sounds = minutes(options.data, np.random.default_rng(options.seed))
    for _, sound in zip(range(options.minutes), sounds, strict=False):
        for start in range(0, len(sound), rooms.BLOCK):
            started = time.process_time()
            events = list(hearing.handle(Audio(RATE, to_pcm(sound[start : start + rooms.BLOCK]))))
            busy += time.process_time() - started
            for heard in (each for each in events if isinstance(each, NBest)):
                follow(turn := teach.send(heard))
                alerted = bool(turn.all(Alert))
                counts.update(heard=1, answered=bool(turn.say), moved=bool(turn.motions))
                counts.update(alerted=alerted)
                if turn.say or turn.motions or alerted:
                    print(f"  {heard.hypotheses[0]}: {turn.acts}", flush=True)
    print(f"in {options.minutes} minutes:", ", ".join(f"{n} {what}" for what, n in counts.items()))
    print(f"hearing took {busy / 60 / options.minutes:.1%} of a core")


if __name__ == "__main__":
    main()
