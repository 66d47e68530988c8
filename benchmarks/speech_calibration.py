"""Check, or fit, the probabilities of Whisper's N-best lists on a folder of `speech_corpus.py`.

    speech_calibration.py FOLDER [--fit] [--plot FILE.png]

Whisper's scores are kept in FOLDER/scores.jsonl; delete that file to decode afresh.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from dialogue_events.events import Expectation, NBest
from speech_io.hearing import hear_all
from speech_io.listener import Listener
from speech_io.models import ModelChoice
from speech_io.whisper_calibration import WEIGHTS, WhisperScores
from speech_io.whisper_recogniser import WhisperRecogniser

Trial = tuple[dict[str, str], list[WhisperScores]]


def decode(folder: Path) -> list[Trial]:
    """Each file's row of the index, and the evidence for each utterance found in it."""
    rows = [json.loads(line) for line in (folder / "index.jsonl").read_text().splitlines()]
    if not (kept := folder / "scores.jsonl").exists():
        whisper, lines = WhisperRecogniser(ModelChoice("whisper").fetch().folder), []
        for row in rows:
            listener = Listener(whisper)
            listener.expectation = Expectation(tuple(row["expected"]))
            events = hear_all(listener, folder / row["file"])
            lines.append([asdict(whisper.evidence()) for e in events if isinstance(e, NBest)])
        kept.write_text("\n".join(map(json.dumps, lines)))
    return [
        (row, [WhisperScores(**each) for each in json.loads(line)])
        for row, line in zip(rows, kept.read_text().splitlines(), strict=True)
    ]


def fit(trials: list[Trial]) -> None:
    cases = [
        (each.features(), [*each.scores, row["text"]].index(row["text"]))
        for row, utterances in trials
        for each in utterances
    ]

    def loss(weights: np.ndarray) -> float:
        misfit = sum(logsumexp(rows @ weights) - rows[truth] @ weights for rows, truth in cases)
        return float(misfit + 0.05 * weights @ weights)

    weights = minimize(loss, np.array(list(WEIGHTS.values()))).x
    WEIGHTS.update(zip(WEIGHTS, weights.round(2).tolist(), strict=True))
    print(json.dumps(WEIGHTS, indent=4))


def report(trials: list[Trial], plot: Path | None) -> None:
    groups = defaultdict(list)
    for row, utterances in trials:
        groups["clean" if row["noise"] == "clean" else "noisy"].append((row, utterances))
    curves = {}
    for name, group in sorted(groups.items()):
        tops = [(row, each, each.hypotheses()[0]) for row, heard in group for each in heard]
        stated = np.array([top.probability for _, _, top in tops])
        right = np.array([top.text == row["text"] for row, _, top in tops])
        bins = np.minimum(stated * 5, 4).astype(int)
        curve = np.array(
            [[stated[bins == b].mean(), right[bins == b].mean(), sum(bins == b)] for b in set(bins)]
        )
        error = np.average(abs(curve[:, 0] - curve[:, 1]), weights=curve[:, 2])
        met = np.array([row["text"] in row["expected"] for row, _, _ in tops])
        unmet = ~met & np.array([bool(row["expected"]) for row, _, _ in tops])
        forced = np.array([top.text in row["expected"] for row, _, top in tops]) & (stated >= 0.55)
        print(f"{name}: {len(group)} files, {sum(len(h) == 1 for _, h in group)} as one utterance")
        print(f"  calibration error of the top hypothesis {error:.3f}")
        print(f"  top right: expected {right[met].mean():.0%}, other {right[~met].mean():.0%}")
        print(f"  median probability when expected and right {np.median(stated[met & right]):.2f}")
        print(f"  other speech given 0.55 as an expected phrase {sum(forced & unmet)}/{sum(unmet)}")
        curves[name] = curve
    if plot:
        draw(curves, plot)


def draw(curves: dict[str, np.ndarray], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.6, 4.4), layout="constrained")
    axes = figure.add_subplot(xlabel="Probability of the top hypothesis", ylabel="Share right")
    axes.plot([0, 1], [0, 1], color="0.7", linestyle="--", label="perfect")
    for name, curve in curves.items():
        axes.plot(curve[:, 0], curve[:, 1], label=f"{name} ({curve[:, 2].sum():.0f} utterances)")
        axes.scatter(curve[:, 0], curve[:, 1], s=3 * curve[:, 2], alpha=0.6)
    axes.set_title("Whisper base, synthetic voices")
    axes.legend()
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true", help="print weights fitted to this folder")
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    trials = decode(options.folder)
    if options.fit:
        fit(trials)
    report(trials, options.plot)


if __name__ == "__main__":
    main()
