"""Make synthetic speech, clean and in noise, for fitting and checking the recogniser.

    speech_corpus.py FOLDER --seed N --count N [--numbers N]
                     [--espeak VOICE...] [--piper VOICE.onnx...]

FOLDER gets WAV files and `index.jsonl`. The sentences are model-written. Piper voices need the
package `piper-tts`, which is GPL-3.0 and no dependency of this project.
"""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr

sys.path.append(str(Path(__file__).resolve().parents[1] / "test"))
from spoken import RATE, pause, speech

from speech_io.audio import Samples
from speech_io.fragments import runs
from speech_io.wording import plain, readings

Speaker = Callable[[str, float], Samples]

SIDES = ("left", "right")
MOVES = [
    *(f"{verb} your {side} arm" for verb in ("lift", "raise", "lower") for side in SIDES),
    *(f"put your {side} arm {way}" for side in SIDES for way in ("up", "down", "forward")),
    *(f"{verb} both arms" for verb in ("lift", "raise", "lower")),
    *(f"{verb} {side}" for verb in ("turn", "look", "step") for side in SIDES),
    *(f"turn your head to the {side}" for side in SIDES),
    *[
        "look up",
        "look down",
        "step forward",
        "step back",
        "go forward",
        "turn around",
        "stand up",
        "sit down",
    ],
    *[
        "crouch",
        "kneel",
        "open your hands",
        "close your hands",
        "wave",
        "take a bow",
        "do it again",
    ],
]
REPLIES = [
    "yes",
    "no",
    "stop",
    "hello",
    "goodbye",
    "say that again",
    "i don't know",
    "that's right",
    "okay",
]
CHOICES = [
    line.split("|")
    for line in (
        "paris|london|madrid|berlin",
        "mars|venus|saturn|the moon",
        "a whale|a shark|an elephant|a giraffe",
        "red|green|blue|yellow",
        "five|six|seven|nine",
        "eight|twelve|fifteen|fifty",
        "oxygen|nitrogen|helium|iron",
        "the nile|the amazon|the danube|the thames",
    )
]
OTHER = [
    "lift your left leg",
    "don't lift your left arm",
    "raise your right foot",
    "do not sit down",
    "turn off the light",
    "look at me",
    "open the door",
    "close your eyes",
    "stand still",
    "step on it",
    "please lift your right arm",
    "could you turn left",
    "now lower your left arm slowly",
    "put your hands on your head",
    "lift your left arm and turn right",
    "no the other one",
    "my name is anna",
    "what time is it",
    "is it lunch yet",
    "where did you put my bag",
    "thank you",
    "i think it is going to rain",
    "can we play a game",
    "let me think",
    "maybe",
    "wait",
    "sorry",
    "wow",
    "dance",
    "jump",
    "why",
    "nice",
    "cool",
    "what is the capital of spain",
    "how many legs does a spider have",
    "she said it was on the table",
    "we should go home soon",
    "that is so funny",
    "rome",
    "purple",
    "a tiger",
]
OPENINGS = [
    opening
    for line in (
        "will you|can you|could you|would you|i want|i think|it is|is it|what is|how about|um|well",
        "and then|now you|let's|my|the|why don't you|we could|i was|do you|when i|so|what if|where",
    )
    for opening in line.split("|")
]
LONG = [
    "my grandmother keeps three tortoises and a parrot in her conservatory",
    "could i have a toasted bagel with salmon and a large glass of lemonade",
    "i have an appointment with the physiotherapist on thursday afternoon",
    "yesterday we built a volcano out of cardboard and filled it with vinegar",
    "i would like a small margherita pizza with olives and a bit of extra basil",
    "the stegosaurus had plates on its back and spikes at the end of its tail",
    "please tell the caretaker that the radiator in the library is leaking again",
    "first lift both arms then turn around slowly and finish with a little bow",
    "get me a bowl of porridge with cinnamon and lots of maple syrup",
    "my cousin plays the trombone in an orchestra but he never practises",
    "we took the ferry to the island and saw puffins nesting on the cliffs",
    "can you book a return ticket to edinburgh for the day after tomorrow",
    "i think the answer is the one with the rings but i am not really sure",
    "give me a medium strawberry smoothie with yoghurt and no ice please",
    "our teacher said that caterpillars turn into butterflies inside a chrysalis",
    "i left my purple umbrella and my wellington boots in the cloakroom",
]
NOISES = [("clean", 60), ("clean", 35), ("hiss", 10), ("babble", 10), ("hiss", 3), ("babble", 15)]


def piper_speaker(path: str) -> Speaker:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(path)

    def speak(text: str, speed: float) -> Samples:
        chunks = voice.synthesize(f"{text.capitalize()}.", SynthesisConfig(length_scale=1 / speed))
        samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
        audible = np.flatnonzero(np.abs(samples) > 0.02)
        return soxr.resample(samples[audible[0] : audible[-1]], voice.config.sample_rate, RATE)

    return speak


def espeak_speaker(voice: str) -> Speaker:
    return lambda text, speed: speech(text, voice, round(155 * speed))


def near_miss(move: str, random: Random) -> str:
    """Something that sounds much like a move and must not be taken for it."""
    if move.endswith(("arm", "arms")):
        return move.replace("arm", random.choice(["leg", "hand", "knee", "elbow", "ear"]))
    forms = ["don't {}", "do not {}", "{} later", "{} and wave", "never {}", "i can {}"]
    return random.choice(forms).format(move)


def turn(random: Random) -> tuple[str, list[str]]:
    """What is said and what was expected. About half of the expectations are not met."""
    if random.random() < 0.2:
        return random.choice(random.choice([MOVES + REPLIES + OTHER, LONG])), []
    likely = random.choices([MOVES, REPLIES[:2], random.choice(CHOICES)], [5, 1, 4])[0]
    said = random.choice(random.choices([likely, REPLIES, OTHER, OPENINGS], [14, 2, 3, 3])[0])
    if said in MOVES and random.random() < 0.45:
        broken_off = random.choice(runs(said) or [said])
        said = random.choices([near_miss(said, random), broken_off], [2, 1])[0]
    return said, list(dict.fromkeys(likely + REPLIES))


def number_turn(random: Random) -> tuple[str, list[str]]:
    """One of four expected numbers, a number near one of them, or other words."""
    low, high = random.choice([(13, 100), (101, 1000), (1901, 2000)])
    *likely, near = random.sample(range(low, high), 5)
    near = likely[0] - likely[0] % 10 + near % 10
    said = random.choices([likely[0], near, random.choice(OTHER + OPENINGS)], [4, 3, 3])[0]
    return plain(str(said), "en"), [plain(str(each), "en") for each in likely] + REPLIES


def noise(kind: str, length: int, chatter: Samples, random: Random) -> Samples:
    """Pink noise or six talkers at once, at unit power."""
    if kind == "babble":
        made = sum(
            np.resize(np.roll(chatter, random.randrange(len(chatter))), length) for _ in range(6)
        )
    else:
        spectrum = np.fft.rfft(np.random.default_rng(random.getrandbits(32)).normal(size=length))
        made = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(length, 1 / RATE) + 100), length)
    return made / np.std(made)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--numbers", type=int, default=0, help="further turns that expect numbers")
    parser.add_argument("--espeak", nargs="*", default=["en-us", "en-gb+f3"])
    parser.add_argument("--piper", nargs="*", default=[])
    options = parser.parse_args()
    random = Random(options.seed)
    speakers = {voice: espeak_speaker(voice) for voice in options.espeak}
    speakers |= {Path(path).stem: piper_speaker(path) for path in options.piper}
    talk = [speak(text, 1) for speak in speakers.values() for text in random.sample(OTHER[16:], 10)]
    chatter = np.concatenate([each / each.std() for each in random.sample(talk, len(talk))])

    options.folder.mkdir(parents=True, exist_ok=True)
    with (options.folder / "index.jsonl").open("w") as index:
        for number in range(options.count + options.numbers):
            text, expected = (turn if number < options.count else number_turn)(random)
            voice, words = random.choice(list(speakers)), " ".join(readings(text, "en")[0])
            kind, decibels = random.choice(NOISES)
            said = speakers[voice](words, random.uniform(0.85, 1.15))
            samples = np.concatenate([pause(3), said / said.std(), pause(2)])
            samples += noise(kind, len(samples), chatter, random) * 10 ** (-decibels / 20)
            soundfile.write(options.folder / f"{number}.wav", 0.05 * samples, RATE)
            row = {"text": text, "expected": expected, "voice": voice, "noise": kind}
            print(json.dumps({"file": f"{number}.wav", "decibels": decibels} | row), file=index)


if __name__ == "__main__":
    main()
