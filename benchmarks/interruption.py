"""Whether people can interrupt the robot over its own loudspeaker, and nothing else does.

    interruption.py DATA [--room ROOM...] [--trial TRIAL...] [--count N] [--seed N]

DATA holds `echo/`, `digits/`, `children/` and `barista/`. The robot reads the quiz's questions in
its own voice, through a simulated loudspeaker and room, into the asr node's own hearing. All runs
on the clock of the samples, so the machine's speed does not matter, and decoding takes no time.
The trial `filler` is a number over the robot's filler, and `um` is the person's "um" before one.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.linalg import solve_toeplitz
from scipy.signal import correlate

sys.path.append(str(Path(__file__).resolve().parents[1] / "test"))
import rooms
from rooms import Outcome, Scene
from spoken import RATE, pause, speech

from dialogue_events.events import Audio, Played, RobotSpeaking
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings, parse_settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.meaning import DomainMeaning
from nao_bridge.notices import load_fillers
from speech_io.audio import Samples, to_pcm
from speech_io.audio_file import read_audio
from speech_io.choosing import RecogniserChoice
from speech_io.hearing import LiveHearing
from speech_io.interruption import HOLD
from speech_io.synthesis import Pyttsx3Voice
from speech_io.turn_end import TurnJudge
from speech_io.wording import plain

ALWAYS = ["yes", "no", "stop", "goodbye", "I don't know", "skip", "repeat the question"]
NUMBERS = ["one", "two", "three", "four"]
VOICES = ["en-gb+f3", "en-us+f4", "en-gb-x-rp+f2", "en-us+f5"]
FOLLOWING = [
    "[[,m:h'm:]]",
    "uh-huh",
    "[[h'm::]]",
    "oh",
    "okay",
    "yeah",
    "ha ha ha ha",
    "hee hee hee",
    "wow",
]
TRIALS = [
    "alone",
    "upset",
    "digit",
    "choice",
    "stop",
    "child",
    "backchannel",
    "noise",
    "filler",
    "um",
]


def read(path: Path) -> Samples:
    return np.concatenate(list(read_audio(path)))


def trimmed(sound: Samples) -> Samples:
    """From the first 10 ms that are within 20 dB of the loudest, until 0.2 s after the last."""
    levels = sound[: len(sound) // 160 * 160].reshape(-1, 160).std(axis=1)
    loud = np.flatnonzero(levels > 0.1 * levels.max())
    return sound[loud[0] * 160 : (loud[-1] + 20) * 160]


def recorded_room(data: Path) -> Samples:
    """The path from loudspeaker to microphone, fitted to the 4 s before the person speaks."""
    heard = read(data / "echo/both-talk-microphone.flac")[1800:65000].astype(float)
    played = read(data / "echo/both-talk-loudspeaker.flac")[: len(heard)].astype(float)
    own, cross = (correlate(each, played)[len(played) - 1 :][:2048] for each in (played, heard))
    own[0] *= 1.001
    return solve_toeplitz(own, cross)


class Script:
    """Makes each scene: what the robot says, and what happens over it."""

    def __init__(self, data: Path, seed: int, level: float) -> None:
        self.random, self.data, self.level = np.random.default_rng(seed), data, level
        with (config_dir() / "questions.csv").open(encoding="utf-8-sig") as file:
            self.questions = list(csv.DictReader(file))
        with (data / "children/index.tsv").open() as file:
            self.children = list(csv.DictReader(file, delimiter="\t"))
        self.digits = sorted((data / "digits").glob("*.wav"))
        self.kitchen = read(data / "barista/kitchen-noise.ogg")
        self.voice = Pyttsx3Voice()

    def pick(self, items):
        return items[self.random.integers(len(items))]

    def scene(self, trial: str) -> tuple[Scene, str]:
        """A scene, and the words that should be taken from it."""
        row = self.pick(self.questions)
        choices = [row[each] for each in "ABCD" if row[each]]
        listed = ", ".join(f"{n}, {choice}" for n, choice in enumerate(choices, 1))
        parts = [row["Question"], f"Your choices are: {listed}.", "What is your choice?"]
        if trial == "filler":
            parts = [self.pick(load_fillers("en"))]
        sounds = [self.voice.render(part, RATE).result() for part in parts]
        sound = np.concatenate([np.pad(each, (0, RATE // 4)) for each in sounds])[: -RATE // 4]
        phrases = [*ALWAYS, *choices, *NUMBERS, *(f"number {each}" for each in NUMBERS)]
        scene = Scene(" ".join(parts), sound, phrases)
        scene.at = self.random.uniform(
            *(0, 0.6) if trial == "filler" else (0.5, len(sound) / RATE - 1)
        )
        words, over = "", None
        if trial == "upset":
            scene.upset = self.pick(["lost block", "louder", "moved"])
        elif trial in ("digit", "filler", "um"):
            path = self.pick(self.digits)
            words, over = NUMBERS[int(path.name[0]) - 1], read(path)
            if trial == "um":
                um = speech("[[V:m]]", self.pick(VOICES))
                over = np.concatenate([um * (over.std() / um.std()), pause(0.6), over])
        elif trial == "child":
            child = self.pick(self.children)
            words, over = child["text"], read(self.data / "children" / child["file"])
            phrases.append(words)
        elif trial == "noise":
            start = self.random.integers(len(self.kitchen) - RATE)
            over = self.kitchen[start : start + RATE]
        elif trial != "alone":
            said = self.pick({"choice": choices, "stop": ["stop"], "backchannel": FOLLOWING}[trial])
            words, over = "" if trial == "backchannel" else said, speech(said, self.pick(VOICES))
        if over is not None:
            over = trimmed(over)
            scene.over = over / over.std() * rooms.ECHO_LEVEL * 10 ** (self.level / 20)
        return scene, plain(words, "en")


def quiz_turns() -> TurnJudge:
    """What the asr node knows of the quiz when it has just asked a question."""
    quiz = Conversation(Settings(domain="quiz"), remember=False)
    turns = TurnJudge("en", DomainMeaning(quiz.domain, has_model=False))
    turns.prepare()
    turns.note(quiz.say("ask me questions").final)
    return turns


def play_recording(data: Path, hearing: LiveHearing) -> None:
    """The real recording as it is. A person speaks over the loudspeaker from 4.18 s on."""
    heard = read(data / "echo/both-talk-microphone.flac")
    played = read(data / "echo/both-talk-loudspeaker.flac")
    list(hearing.handle(RobotSpeaking(True)))
    for start in range(0, len(played), rooms.BLOCK):
        block = slice(start, start + rooms.BLOCK)
        list(hearing.handle(Played(RATE, to_pcm(played[block]))))
        if HOLD in list(hearing.handle(Audio(RATE, to_pcm(heard[block])))):
            silent = block.stop / RATE + rooms.INPUT_DELAY + rooms.STOPPING - 4.18
            print(f"the recording itself: silent {1000 * silent:.0f} ms after the person begins")
            return
    print("the recording itself: the robot would not have paused")


def is_same(heard: str, words: str) -> bool:
    return heard.removeprefix("um ") in (words, f"number {words}")


def report(name: str, results: list[tuple[str, Outcome]], verbose: bool) -> None:
    counts = Counter()
    for words, outcome in results:
        heard = [each.hypotheses[0].text for each in outcome.heard]
        right = bool(words) and any(is_same(each, words) for each in heard)
        counts.update(turn=bool(heard), held=bool(outcome.silent), finished=outcome.finished)
        counts.update(right=right)
        if verbose and not (right if words else not heard):
            guesses = [(e.hypotheses[0].text, e.hypotheses[0].probability) for e in outcome.heard]
            print(f"  {words!r}: {guesses}, silent at {outcome.silent}")
    line = f"{name}: of {len(results)}, {counts['held']} paused it and {counts['turn']} gave a turn"
    if any(words for words, _ in results):
        pauses = [[time for time in each.silent if time > 0] for _, each in results]
        waits = np.array([times[0] for times in pauses if times] or [np.nan]) * 1000
        line += (
            f", {counts['right']} with the right words; silent after a median of"
            f" {np.median(waits):.0f} ms, {np.sum(waits <= 300)} within 300 ms"
        )
    else:
        line += f"; it spoke to the end in {counts['finished']}"
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--room", nargs="*", default=["simulated", "recorded"])
    parser.add_argument("--trial", nargs="*", default=TRIALS, choices=TRIALS)
    parser.add_argument("--count", type=int, default=25)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--level", type=float, default=0, help="of the person over the echo, in dB")
    parser.add_argument("--after", action="store_true", help="speak once the robot has finished")
    parser.add_argument("--barge-in", default="auto", help="with 'words', no echo is cancelled")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    barge_in = parse_settings([f"barge_in:={options.barge_in}"]).barge_in
    recogniser = RecogniserChoice("whisper", "").load(print)
    turns = quiz_turns()
    play_recording(options.data, LiveHearing(recogniser, turns, barge_in, lambda: False))
    for name in options.room:
        for trial in options.trial:
            script = Script(options.data, options.seed, options.level)
            random = np.random.default_rng([options.seed, 1])
            response = {
                "simulated": lambda random: rooms.response(random),
                "hall": lambda random: rooms.response(random, ringing=0.8, reflected=2),
                "recorded": lambda _: recorded_room(options.data),
            }[name](random)
            room = rooms.Room(recogniser, response, barge_in, random, barge_in != "words", turns)
            for _ in range(2):  # for the canceller to prove itself
                room.play(script.scene("alone")[0])
            results = []
            for scene, words in (script.scene(trial) for _ in range(options.count)):
                if options.after:
                    scene.sound, scene.at = scene.sound[-RATE:], 2.0
                results.append((words, room.play(scene)))
            report(f"{name} room, {trial}", results, options.verbose)


if __name__ == "__main__":
    main()
