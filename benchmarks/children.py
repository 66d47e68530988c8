"""How well real children are heard, as `nao-dialogue transcribe` would hear them.

    children.py FOLDER [--part tune|check] [--kept FILE] [--asr-model NAME] [--every N] [--verbose]

FOLDER/index.tsv lists clips with their `file`, `speaker` and `text`. Every second speaker is in
each part. A clip is heard with 100 sentences expected, its own among them; with 100 others; with
its own changed in one word; and with none. Intervals are of 95%, by resampling speakers.
"""

import argparse
import csv
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from kept_scores import KeptWhisper, Trial, calibration_error, word_errors
from scipy.stats import binomtest

from speech_io.wording import plain

CONDITIONS = ("expected", "not expected", "a word changed", "nothing expected")
EXPECTED, TAKEN = 100, 0.5
DIGITS = {plain(str(digit), "en") for digit in range(10)}
Row = dict[str, str]


def clips(folder: Path, part: str) -> list[Row]:
    lines = (folder / "index.tsv").read_text("utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    chosen = sorted({row["speaker"] for row in rows})[part == "check" :: 2]
    return [row for row in rows if row["speaker"] in chosen]


def is_digits(text: str) -> bool:
    return set(text.split()) <= DIGITS


def changed(text: str, others: Sequence[str]) -> str:
    """With one word from another sentence of its kind."""
    random, words = Random(text), text.split()
    pool = {word for each in others if is_digits(each) == is_digits(text) for word in each.split()}
    at = random.randrange(len(words))
    words[at] = random.choice(sorted(pool - {words[at]}))
    return " ".join(words)


def play(
    whisper: KeptWhisper, folder: Path, part: str, conditions: Sequence[str], every: int = 1
) -> Iterator[tuple[str, str, Trial]]:
    """Each condition, speaker and trial."""
    rows = clips(folder, part)
    texts = [plain(row["text"], "en") for row in rows]
    for at in range(0, len(rows), every):
        text, path = texts[at], folder / rows[at]["file"]
        others = [each for each in dict.fromkeys(texts[at:] + texts[:at]) if each != text]
        lasts = [text, others[-1], changed(text, others)]
        lists = [*(sorted([*others[: EXPECTED - 1], last]) for last in lasts), []]
        for condition, expected in zip(CONDITIONS, lists, strict=True):
            if condition in conditions:
                yield condition, rows[at]["speaker"], whisper.hear(path, text, expected)


def taken(trial: Trial) -> set[str]:
    return {each.text for heard in trial.lists for each in heard if each.probability >= TAKEN}


def is_heard(trial: Trial) -> bool:
    return len(trial.lists) == 1 and trial.text in taken(trial)


def is_mistaken(trial: Trial) -> bool:
    return not (taken(trial) - {trial.text}).isdisjoint(trial.expected)


def words(trial: Trial) -> str:
    return " ".join(heard[0].text for heard in trial.lists)


def interval(speakers: list[list[Trial]], figure: Callable[[list[Trial]], float]) -> np.ndarray:
    random = Random(0)
    samples = (random.choices(speakers, k=len(speakers)) for _ in range(500))
    figures = [figure([trial for each in sample for trial in each]) for sample in samples]
    return np.percentile(figures, [2.5, 97.5])


def report(condition: str, speakers: list[list[Trial]]) -> None:
    trials = [trial for each in speakers for trial in each]

    def count(name: str, test: Callable[[Trial], bool]) -> None:
        """Resampling says too little about rare events, so the binomial interval may widen it."""
        found = sum(map(test, trials))
        low, high = interval(speakers, lambda some: sum(map(test, some)) / len(some))
        exact = binomtest(found, len(trials)).proportion_ci()
        low, high = min(low, exact.low), max(high, exact.high)
        print(f"  {name}: {found} ({found / len(trials):.1%}, {low:.1%} to {high:.1%})")

    print(f"{condition}: {len(trials)} utterances of {len(speakers)} children")
    count("heard at 0.5 or more", is_heard)
    count("mistaken for an expected sentence", is_mistaken)
    count("cut in two", lambda trial: len(trial.lists) > 1)
    low, high = interval(speakers, calibration_error)
    print(f"  calibration error: {calibration_error(trials):.3f} ({low:.3f} to {high:.3f})")
    errors = sum(word_errors(words(trial), trial.text) for trial in trials)
    print(f"  word errors: {errors / sum(len(trial.text.split()) for trial in trials):.1%}")
    strings = [trial for trial in trials if is_digits(trial.text)]
    right = sum(words(trial) == trial.text for trial in strings)
    numbers = sum(any(map(str.isdigit, words(trial))) for trial in strings)
    print(f"  of {len(strings)} digit strings, {right} right and {numbers} written as a number")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=["tune", "check"], default="check")
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=CONDITIONS)
    parser.add_argument("--kept", type=Path, help="keep Whisper's scores in this file")
    parser.add_argument("--asr-model", default="")
    parser.add_argument("--every", type=int, default=1, help="play only every Nth clip")
    parser.add_argument("--verbose", action="store_true", help="show what was heard amiss")
    options = parser.parse_args()
    whisper = KeptWhisper(options.kept, options.asr_model)
    groups: dict[str, dict[str, list[Trial]]] = {}
    played = play(whisper, options.folder, options.part, options.conditions, options.every)
    started = time.process_time()
    for condition, speaker, trial in played:
        groups.setdefault(condition, {}).setdefault(speaker, []).append(trial)
        is_missed = trial.text in trial.expected and not is_heard(trial)
        if options.verbose and (is_missed or is_mistaken(trial)):
            lists = [[(h.text, h.probability) for h in each[:2]] for each in trial.lists]
            print(condition, trial.text, lists, sep=" | ", flush=True)
    count = sum(len(trials) for speakers in groups.values() for trials in speakers.values())
    print(f"{(time.process_time() - started) / count:.2f} s of processor time a trial")
    for condition, speakers in groups.items():
        report(condition, list(speakers.values()))


if __name__ == "__main__":
    main()
