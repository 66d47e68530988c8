"""How well likeness alone is calibrated, and the two numbers that would fit best.

    likeness_calibration.py [FILE]

FILE is as for clinc150.py; by default the model-written sentences/common.tsv.
"""

import itertools
import sys
from pathlib import Path

import numpy as np
from clinc150 import ACTS, read

from belief_state import load_domain, show
from belief_state.understanding.kernel_regression import probabilities


def main(file: str = str(Path(__file__).parent / "sentences/common.tsv")) -> None:
    domain = load_domain(Path(__file__).parents[1] / "config/common.yaml")
    effects = domain.models[0].rules[0].cases[-1].effects
    acts = [show(effect.assignments[0][1].evaluate({}, {})) for effect in effects]
    meant = {**ACTS, "maybe": "DontKnow"}
    lines, resemblance = read(Path(file)), domain.likeness.resemblance
    assert resemblance
    scores = np.array([resemblance.scores(domain.language.plain(text)) for _, text in lines])
    truth = np.array([acts.index(meant[i]) if i in meant else len(acts) for i, _ in lines])

    def loss(numbers: tuple[float, ...]) -> float:
        return float(-np.log(probabilities(scores, *numbers)[np.arange(len(truth)), truth]).mean())

    best = min(itertools.product(np.arange(3, 15, 0.5), np.arange(-0.3, 0.5, 0.05)), key=loss)
    print(f"log loss {loss(()):.3f}; {loss(best):.3f} with {best[0]:.1f} and {best[1]:.2f}")
    chances = probabilities(scores)
    top, right = chances.max(axis=1), chances.argmax(axis=1) == truth
    error = 0.0
    for low in np.arange(0, 1, 0.2):
        if (among := (top > low) & (top <= low + 0.2)).any():
            said, was = top[among].mean(), right[among].mean()
            error += abs(said - was) * among.mean()
            print(f"  {among.sum()} at about {said:.2f}: {was:.2f} right")
    print(f"expected calibration error {error:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
