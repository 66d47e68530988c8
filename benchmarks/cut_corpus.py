"""Make spoken commands, whole and with words cut out of the sound, for `cut_commands.py`.

    cut_corpus.py FOLDER --seed N --count N [--espeak VOICE...] [--piper VOICE.onnx...]

Each of COUNT commands is kept whole and cut twice, where the synthesiser says that words begin.
A cut loses the end, the start or one word in the middle, and always a word that decides the move.
Half of the commands are clean, and half have pink noise or six talkers 10 dB below the speaker.
The sentences are model-written. Piper voices need `piper-tts[alignment]`; see speech_corpus.py.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import soundfile
import soxr
from speech_corpus import OTHER, noise

from speech_io.audio import RATE, Samples, silence

Timed = tuple[Samples, dict[int, int]]
"""A sound, and the sample at which each word starts. Words that run together have no entry."""

# The words in capitals decide the move.
SIDED = {
    "{}ArmUp": ["LIFT your {} ARM", "RAISE your {} ARM", "put your {} HAND UP"],
    "{}ArmDown": ["LOWER your {} ARM", "put your {} ARM DOWN"],
    "{}ArmForward": ["move your {} ARM FORWARD"],
    "{}ArmSide": ["move your {} ARM to the SIDE"],
    "Head{}": ["LOOK {}", "turn your HEAD to the {}"],
    "Step{}": ["STEP {}", "take a STEP to the {}"],
    "Turn{}": ["TURN {}", "TURN to the {}", "could you TURN to the {}"],
}
COMMANDS = [
    *(
        (move.format(side), text.format(side.upper()))
        for move, texts in SIDED.items()
        for text in texts
        for side in ("Left", "Right")
    ),
    ("BothArmsUp", "RAISE both ARMS"),
    ("BothArmsDown", "LOWER both ARMS"),
    ("HeadUp", "LOOK UP"),
    ("HeadDown", "LOOK DOWN"),
    ("StepForward", "step FORWARD"),
    ("StepForward", "go FORWARD"),
    ("StepBackward", "step BACK"),
    ("TurnAround", "TURN AROUND"),
    ("Stand", "STAND up"),
    ("Sit", "SIT down"),
    ("Crouch", "KNEEL down"),
    ("OpenHands", "OPEN your HANDS"),
    ("CloseHands", "CLOSE your HANDS"),
    ("Bow", "take a BOW"),
]
NOISES = [("clean", 60), ("hiss", 10), ("clean", 35), ("babble", 10)]


def espeak_speaker(voice: str) -> Callable[[str, float], Timed]:
    from pyttsx3.drivers import _espeak

    rate = _espeak.Initialize(_espeak.AUDIO_OUTPUT_SYNCHRONOUS)

    def speak(text: str, speed: float) -> Timed:
        samples: list[int] = []
        starts: dict[int, int] = {}

        def take(sound: Any, count: int, events: Any) -> int:
            samples.extend(sound[:count] if sound else [])
            for event in events:
                if event.type == _espeak.EVENT_LIST_TERMINATED:
                    break
                if event.type == _espeak.EVENT_WORD:
                    word = text[: event.text_position].count(" ")
                    starts.setdefault(word, event.audio_position * RATE // 1000)
            return 0

        _espeak.SetSynthCallback(take)
        if _espeak.SetVoiceByName(voice.encode()):
            raise SystemExit(f"eSpeak has no voice {voice}")
        _espeak.SetParameter(_espeak.RATE, round(155 * speed))
        _espeak.Synth(text)
        return soxr.resample(np.array(samples, np.float32) / 32768, rate, RATE), starts

    return speak


def piper_speaker(path: str) -> Callable[[str, float], Timed]:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(path, include_alignments=True)
    rate = voice.config.sample_rate

    def groups(words: list[str]) -> int:
        return int(voice.phonemize(" ".join(words))[0].count(" ")) + 1

    def speak(text: str, speed: float) -> Timed:
        config, words = SynthesisConfig(length_scale=1 / speed), text.split()
        (chunk,) = voice.synthesize(f"{text.capitalize()}.", config, include_alignments=True)
        gaps, at = [], 0
        for each in chunk.phoneme_alignments:
            if each.phoneme == " ":
                gaps.append(int(at + each.num_samples // 2) * RATE // rate)
            at += each.num_samples
        starts = {
            n: gaps[groups(words[:n]) - 1]
            for n in range(1, len(words))
            if groups(words[:n]) + groups(words[n:]) == len(gaps) + 1
        }
        return soxr.resample(chunk.audio_float_array, rate, RATE), starts

    return speak


def cuts(words: list[str], timed: Timed) -> Iterator[tuple[str, list[str], Samples]]:
    """Every way to lose a deciding word: where, the words that are left, and their sound."""
    sound, size = timed[0], len(words)
    starts = timed[1] | {0: 0, size: len(sound)}
    for n in range(1, size):
        for where, first, last in ("end", n, size), ("start", 0, n), ("middle", n, n + 1):
            if where == "middle" and last == size:
                continue
            if {first, last} <= starts.keys() and any(map(str.isupper, words[first:last])):
                kept = np.concatenate([sound[: starts[first]], sound[starts[last] :]])
                yield where, words[:first] + words[last:], kept


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=120)
    parser.add_argument("--espeak", nargs="*", default=["en-us", "en+f3"])
    parser.add_argument("--piper", nargs="*", default=[])
    options = parser.parse_args()
    random = Random(options.seed)
    speakers = {voice: espeak_speaker(voice) for voice in options.espeak}
    speakers |= {Path(path).stem: piper_speaker(path) for path in options.piper}
    talk = [say(text, 1)[0] for say in speakers.values() for text in random.sample(OTHER[16:], 5)]
    chatter = np.concatenate([each / each.std() for each in random.sample(talk, len(talk))])

    options.folder.mkdir(parents=True, exist_ok=True)
    rows: list[str] = []
    for number in range(options.count):
        (move, command), voice = random.choice(COMMANDS), list(speakers)[number % len(speakers)]
        kind, decibels = NOISES[number // len(speakers) % len(NOISES)]
        timed = speakers[voice](command.lower(), random.uniform(0.85, 1.15))
        level = timed[0][np.abs(timed[0]) > 0.002].std()
        possible = list(cuts(command.split(), timed))
        chosen = random.sample(possible, min(2, len(possible)))
        for where, words, said in [("", command.split(), timed[0]), *chosen]:
            samples = np.concatenate([silence(3), said / level, silence(1)])
            samples += noise(kind, len(samples), chatter, random) * 10 ** (-decibels / 20)
            soundfile.write(options.folder / (file := f"{len(rows)}.wav"), 0.05 * samples, RATE)
            row = {"file": file, "text": " ".join(words).lower(), "cut": where, "move": move}
            rows.append(json.dumps(row | {"voice": voice, "noise": kind}))
    (options.folder / "index.jsonl").write_text("\n".join(rows))


if __name__ == "__main__":
    main()
