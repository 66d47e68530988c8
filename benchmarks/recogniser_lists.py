"""What the quiz understands when real voices answer it: the simulated players' errors.

    recogniser_lists.py CHILDREN DIGITS NOISE [--kept FILE] [-o FILE]

CHILDREN is as for `children.py`, and only its fitting half is played. Each clip answers a question
whose four choices are its own text and three that differ from it in one word. DIGITS is as for
`spoken_digits.py`. NOISE is a long recording of a room, which is mixed in at several levels.
The result is `config/quiz/recognition.yaml`.
"""

import argparse
import csv
import math
import tempfile
import textwrap
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from barista import mixed, read
from children import clips, is_digits
from kept_scores import KeptWhisper

from dialogue_events.events import Expectation, NBest
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation, make_engine
from hrl_controller.quiz.recognition import SHORT
from speech_io.audio import to_pcm
from speech_io.wording import plain

QUIET = math.inf
KINDS = ("said", "another choice", "another act", "words that mean nothing")
ANIMALS = ("Zebra", "Lion", "Elephant", "Camel")
HEADING = """\
# What the quiz understood when real voices answered it through Whisper `base`.
# The simulated players' errors are drawn from this. benchmarks/recogniser_lists.py wrote it.
# The voices are from speechocean762 (Zhang et al.) and the Free Spoken Digit Dataset
# (CC BY-SA 4.0), and the noise from Picovoice's speech-to-intent benchmark (Apache-2.0).
version: 1

children: {children:.2f} # the correlation of errors between two utterances of one child
repeats: {repeats:.2f} # and, beyond the speaker's, between two takes of the same word

# A list is four probabilities in thousandths: of what was said, the likeliest other choice,
# the likeliest other act, and words that mean nothing to the quiz. The rest is "none of these".
"""


class Clip(NamedTuple):
    path: Path
    speaker: str
    is_child: bool
    text: str
    choices: Sequence[str]
    place: int


class Heard(NamedTuple):
    clip: Clip
    decibels: float
    shares: tuple[float, ...]  # for each of KINDS

    @property
    def top(self) -> int:
        return self.shares.index(max(self.shares))

    @property
    def is_wrong(self) -> bool:
        return self.top > 0

    @property
    def length(self) -> str:
        return "short" if len(self.clip.text.split()) <= SHORT else "long"

    def __str__(self) -> str:
        """Rounded so that the top stays on top."""
        parts = (int(1000 * each) + (at == self.top) for at, each in enumerate(self.shares))
        return f"[{','.join(map(str, parts))}]"


def near_choices(text: str, texts: Sequence[str]) -> list[str]:
    """The text, and three that differ from it in the same one word."""
    random, words = Random(text), text.split()
    pool = {word for each in texts if is_digits(each) == is_digits(text) for word in each.split()}
    at = random.randrange(len(words))
    others = random.sample(sorted(pool - {words[at]}), 3)
    choices = [text, *(" ".join([*words[:at], each, *words[at + 1 :]]) for each in others)]
    return random.sample(choices, 4)


def answers(children: Path, digits: Path) -> Iterator[Clip]:
    rows = clips(children, "tune")
    texts = [plain(row["text"], "en") for row in rows]
    for row, text in zip(rows, texts, strict=True):
        choices = near_choices(text, texts)
        place = choices.index(text) + 1
        yield Clip(children / row["file"], row["speaker"], True, text, choices, place)
    for path in sorted(digits.glob("[1-4]_*.wav")):
        digit, speaker, _ = path.name.split("_")
        yield Clip(path, speaker, False, digit, ANIMALS, int(digit))


def play(whisper: KeptWhisper, given: Iterable[Clip], room: Path, work: Path) -> Iterator[Heard]:
    """A clip in which no speech is found has no list, and is left out."""
    bank, noisy, noise = work / "bank.csv", work / "noisy.raw", read(room)
    engine = make_engine(Settings("quiz"))
    for clip in given:
        with bank.open("w", encoding="utf-8", newline="") as file:
            rows = [["Question", *"ABCD", "Answer"], ["Which is it?", *clip.choices, "A"]]
            csv.writer(file).writerows(rows)
        nao = Conversation(Settings("quiz", questions=str(bank)), False, engine=engine)
        for decibels in (QUIET, 6, 0) if clip.is_child else (QUIET, 6):
            if decibels != QUIET:
                noisy.write_bytes(to_pcm(mixed(read(clip.path), noise, decibels, clip.path.name)))
            nao.reset()
            expected = nao.say("ask me questions").all(Expectation)[-1].phrases
            trial = whisper.hear(clip.path if decibels == QUIET else noisy, clip.text, expected)
            if trial.lists:
                acts = nao.send(NBest(trial.lists[0])).understood
                spare = sum(each.probability for each in trial.lists[0]) - sum(acts.values())
                said = acts.pop(f"Answer({clip.place})", 0.0)
                choice = max((p for act, p in acts.items() if act.startswith("Answer")), default=0)
                other = max((p for a, p in acts.items() if not a.startswith("Answer")), default=0)
                yield Heard(clip, decibels, (said, choice, other, max(spare, 0)))


def errors(lists: Iterable[Heard]) -> float:
    return fmean(each.is_wrong for each in lists)


def correlation(
    lists: Sequence[Heard], alike: Callable[[Clip], Hashable], given: Callable[[Clip], Hashable]
) -> float:
    """How much of the disagreement in pairs from one room and `given` goes if they are `alike`."""
    pairs = [
        (alike(one.clip) == alike(other.clip), one.is_wrong != other.is_wrong)
        for one, other in combinations(lists, 2)
        if (one.decibels, given(one.clip)) == (other.decibels, given(other.clip))
    ]
    within, between = (fmean(d for same, d in pairs if same == kind) for kind in (True, False))
    return 1 - within / between


def written(lists: Sequence[Heard]) -> str:
    young = [each for each in lists if each.clip.is_child]
    adult = [each for each in lists if not each.clip.is_child]
    text = HEADING.format(
        children=correlation(young, lambda clip: clip.speaker, lambda _: None),
        repeats=correlation(adult, lambda clip: clip.text, lambda clip: clip.speaker),
    )
    for length in "short", "long":
        text += f"{length}:\n"
        for name, is_wrong in ("right", False), ("wrong", True):
            chosen = [e for e in lists if (e.length, e.is_wrong) == (length, is_wrong)]
            rows = ", ".join(map(str, sorted(chosen, key=lambda each: each.shares, reverse=True)))
            body = textwrap.indent(textwrap.fill(rows, 96), "    ")
            text += f"  {name}: [\n{body}]\n"
    return text


def report(lists: Sequence[Heard]) -> None:
    groups: dict[tuple[str, ...], list[Heard]] = {}
    for each in lists:
        who = "children" if each.clip.is_child else "adults"
        for part in f"{each.decibels} dB", each.length, *["digits"] * is_digits(each.clip.text):
            groups.setdefault((who, part), []).append(each)
    for names, group in sorted(groups.items()):
        print(f"{', '.join(names)}: {errors(group):.1%} of {len(group)} wrong")
    print("On top:", dict(Counter(KINDS[each.top] for each in lists)))
    for is_wrong in False, True:
        chosen = [each.shares for each in lists if each.is_wrong == is_wrong]
        parts = {
            "said": [each[0] for each in chosen],
            "best wrong act": [max(each[1:3]) for each in chosen],
            "no act": [1 - sum(each[:3]) for each in chosen],
        }
        print(f"Heard {'wrongly' if is_wrong else 'rightly'}, 10th, 50th and 90th percentiles:")
        for name, values in parts.items():
            print(f"  {name}:", *(f"{each:.2f}" for each in quantiles(values, n=10)[::4]))
    sure = sum(max(each.shares[1:3]) >= 0.6 for each in lists)
    print(f"A wrong act had 0.6 or more in {sure} of {len(lists)} lists")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "children", "digits", "noise":
        parser.add_argument(name, type=Path)
    parser.add_argument("--kept", type=Path, help="keep Whisper's scores in this file")
    parser.add_argument("-o", type=Path, default=config_dir() / "quiz" / "recognition.yaml")
    options = parser.parse_args()
    whisper, given = KeptWhisper(options.kept), answers(options.children, options.digits)
    with tempfile.TemporaryDirectory() as folder:
        lists = list(play(whisper, given, options.noise, Path(folder)))
    report(lists)
    options.o.write_text(written(lists), encoding="utf-8")


if __name__ == "__main__":
    main()
