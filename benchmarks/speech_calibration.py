"""Check, or fit, the probabilities of Whisper's N-best lists on a folder of `speech_corpus.py`.

    speech_calibration.py FOLDER [--fit] [--children FOLDER] [--plot FILE.png]

`--children` adds the clips of `children.py`: its `tune` part to a fit, or else its `check` part.
A fit is cross-validated by speaker, on the scores alone. Whisper's scores are kept in
FOLDER/scores.jsonl; delete that file to decode afresh.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import children
import numpy as np
from kept_scores import KeptWhisper, Trial, calibration_error, is_right, reliability
from scipy.optimize import minimize
from scipy.special import softmax

from speech_io.whisper_calibration import WEIGHTS, WhisperScores

Played = tuple[str, str, Trial]  # with its condition and speaker
FOLDS = 4
UNREACHABLE = 0.05


def worth(condition: str, trial: Trial) -> float:
    """To act on what was not said costs more than to ask again.

    Children's clips count once, since each is played with two expectations that it does not meet.
    """
    is_unmet = trial.expected and trial.text not in trial.expected
    return 3.0 if is_unmet and condition not in children.CONDITIONS else 1.0


def targets(trial: Trial, step: WhisperScores) -> list[float]:
    """How much of each text's weight, and that of "none of these", ends up on what was said."""
    shares = [step.shared({text: 0.0}) for text in step.scores]
    right = {text for each in shares for text in each if is_right(text, trial)}
    right = right & {trial.text} or right
    parts = [sum(np.exp(each[text]) for text in right & each.keys()) for each in shares]
    return [*parts, float(max(parts) < UNREACHABLE)]


def fitted(played: Sequence[Played]) -> dict[str, float]:
    cases = [
        (step.features(), targets(trial, step), worth(condition, trial))
        for condition, _, trial in played
        for step in trial.steps
    ]
    shape = len(cases), max(len(rows) for rows, _, _ in cases)
    features, right = np.zeros((*shape, len(WEIGHTS))), np.zeros(shape)
    absent, worths = np.full(shape, -np.inf), np.array([each for _, _, each in cases])
    for at, (rows, parts, _) in enumerate(cases):
        features[at, : len(rows)], right[at, : len(rows)], absent[at, : len(rows)] = rows, parts, 0

    def loss(weights: np.ndarray) -> float:
        chances = (softmax(features @ weights + absent, axis=1) * right).sum(axis=1)
        return float(0.05 * weights @ weights - worths @ np.log(chances + 1e-4))

    weights = minimize(loss, np.array(list(WEIGHTS.values()))).x
    return dict(zip(WEIGHTS, weights.round(3).tolist(), strict=True))


def fit(played: Sequence[Played]) -> None:
    speakers = sorted({speaker for _, speaker, _ in played})
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for left_out in (speakers[fold::FOLDS] for fold in range(FOLDS)):
        WEIGHTS.update(fitted([each for each in played if each[1] not in left_out]))
        for condition, _, trial in (each for each in played if each[1] in left_out):
            lists = [step.hypotheses() for step in trial.steps[-1:]] or trial.lists
            heard = trial._replace(lists=lists)
            counts[condition].update(
                files=1, heard=children.is_heard(heard), mistaken=children.is_mistaken(heard)
            )
    for condition, count in counts.items():
        print(f"cross-validated, {condition}:", *(f"{n} {what}" for what, n in count.items()))
    WEIGHTS.update(fitted(played))
    print(json.dumps(WEIGHTS, indent=4))


def report(name: str, trials: list[Trial]) -> None:
    tops = [(trial, heard[0]) for trial in trials for heard in trial.lists]
    stated = np.array([top.probability for _, top in tops])
    right = np.array([top.text == trial.text for trial, top in tops])
    met = np.array([trial.text in trial.expected for trial, _ in tops])
    unmet = ~met & np.array([bool(trial.expected) for trial, _ in tops])
    forced = np.array([top.text in trial.expected for trial, top in tops]) & (stated >= 0.55)
    print(f"{name}: {len(trials)} files, {sum(len(t.lists) == 1 for t in trials)} as one utterance")
    print(f"  calibration error of the top hypothesis {calibration_error(trials):.3f}")
    print(f"  top right: expected {right[met].mean():.0%}, other {right[~met].mean():.0%}")
    print(f"  median probability when expected and right {np.median(stated[met & right]):.2f}")
    print(f"  other speech given 0.55 as an expected phrase {sum(forced & unmet)}/{sum(unmet)}")


def draw(groups: dict[str, list[Trial]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.6, 4.4), layout="constrained")
    axes = figure.add_subplot(xlabel="Probability of the top hypothesis", ylabel="Share right")
    axes.plot([0, 1], [0, 1], color="0.7", linestyle="--", label="perfect")
    for name, trials in groups.items():
        stated, right, counts = reliability(trials).T
        axes.plot(stated, right, label=f"{name} ({counts.sum():.0f} trials)")
        axes.scatter(stated, right, s=2 * counts, alpha=0.6)
    axes.set_title("Whisper base")
    axes.legend()
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true", help="print weights fitted to these clips")
    parser.add_argument("--children", type=Path)
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    whisper, played = KeptWhisper(options.folder / "scores.jsonl"), list[Played]()
    for row in map(json.loads, (options.folder / "index.jsonl").read_text().splitlines()):
        trial = whisper.hear(options.folder / row["file"], row["text"], row["expected"])
        played.append(("clean" if row["noise"] == "clean" else "noisy", row["voice"], trial))
    if options.children:
        part = "tune" if options.fit else "check"
        played += children.play(whisper, options.children, part, children.CONDITIONS)
    if options.fit:
        fit(played)
        return
    groups = defaultdict(list)
    for condition, _, trial in played:
        name = "children" if condition in children.CONDITIONS else f"synthetic, {condition}"
        groups[name].append(trial)
    for name, trials in sorted(groups.items()):
        report(name, trials)
    if options.plot:
        draw(dict(sorted(groups.items())), options.plot)


if __name__ == "__main__":
    main()
