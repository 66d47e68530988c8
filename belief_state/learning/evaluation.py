"""The paper's experiment: the rule model against its baselines, on choices that it has not seen."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from belief_state.learning.baselines import linear, plain
from belief_state.learning.examples import WizardChoice, best_acts
from belief_state.learning.methods import learn
from belief_state.learning.tracing import Tracer
from belief_state.model.domain import Domain
from belief_state.model.values import name_of, parse_value
from dialogue_events.errors import InputError

MODELS = ("rules", "plain", "linear")
_DRAWS = 200


class Fold(NamedTuple):
    """Choices to learn from, and others to test on."""

    train: Sequence[WizardChoice]
    test: Sequence[WizardChoice]


def split(choices: Sequence[WizardChoice], seed: int) -> list[Fold]:
    """A random 75% of the turns to learn from, and the rest to test on."""
    if len(choices) < 4:
        raise InputError(f"a 75/25 split needs 4 wizard's choices, and there are {len(choices)}")
    shuffled, cut = random.Random(seed).sample(choices, len(choices)), len(choices) * 3 // 4
    return [Fold(shuffled[:cut], shuffled[cut:])]


def by_dialogue(choices: Sequence[WizardChoice], count: int, seed: int) -> list[Fold]:
    """Cross-validation in `count` folds, or with one dialogue left out if there are fewer."""
    rng, dialogues = random.Random(seed), list(dict.fromkeys(each.dialogue for each in choices))
    if len(dialogues) < 2:
        raise InputError("cross-validation needs a wizard's choices from two dialogues or more")
    rng.shuffle(dialogues)
    shuffled, folds = rng.sample(choices, len(choices)), []
    for index in range(min(count, len(dialogues))):
        held = set(dialogues[index::count])
        train = [each for each in shuffled if each.dialogue not in held]
        folds.append(Fold(train, [each for each in choices if each.dialogue in held]))
    return folds


def policy_inputs(domain: Domain) -> list[str]:
    """The variables that the utility rules read."""
    read = {n for rule in domain.rules() if rule.decides for n in rule.inputs | rule.surveyed}
    return sorted(read & domain.variables.keys())


@dataclass(frozen=True)
class ExperimentResult:
    """The wizard's acts on the test turns, and those of each model."""

    wanted: list[str]
    chosen: dict[str, list[str]]

    def right(self, model: str) -> list[bool]:
        """For each test turn, whether a model chose as the wizard did."""
        return [a == b for a, b in zip(self.wanted, self.chosen[model], strict=True)]

    def agreement(self, model: str) -> float:
        """The share of test turns on which a model chose as the wizard did."""
        return sum(self.right(model)) / len(self.wanted)

    def t_tests(self) -> Iterator[tuple[str, str, float, float]]:
        """For each pair of models, t over the test turns and its Bonferroni-corrected p."""
        pairs = list(combinations(self.chosen, 2))
        for first, second in pairs:
            gains = np.subtract(self.right(first), self.right(second), dtype=float)
            if len(gains) < 2 or not gains.any():
                yield first, second, 0.0, 1.0
                continue
            with np.errstate(divide="ignore"):
                t = float(gains.mean() / gains.std(ddof=1) * np.sqrt(len(gains)))
            yield first, second, t, min(1.0, len(pairs) * 2 * stdtr(len(gains) - 1, -abs(t)))

    def confusion(self) -> Counter[tuple[str, str]]:
        """How often the wizard's act, by name, met each act of the rule model.

        `other arguments` stands for the right name with the wrong arguments.
        """
        found: Counter[tuple[str, str]] = Counter()
        for wanted, chosen in zip(self.wanted, self.chosen["rules"], strict=True):
            row, column = name_of(parse_value(wanted)), name_of(parse_value(chosen))
            found[row, "other arguments" if row == column and wanted != chosen else column] += 1
        return found


@dataclass(frozen=True)
class Experiment:
    """Trains the rule model and both baselines on the same folds."""

    tracer: Tracer
    folds: Sequence[Fold]
    inputs: Collection[str]  # of the baselines
    method: str = "batch"
    seed: int = 0

    def run(self, size: int | None = None) -> ExperimentResult:
        """Learn from all of each fold's training turns, or from `size` of them."""
        chosen: dict[str, list[str]] = {model: [] for model in MODELS}
        for train, test in self.folds:
            posterior = learn(self.tracer, train[:size], self.method, self.seed)
            chosen["rules"] += best_acts(test, posterior.sample(_DRAWS, self.seed))
            chosen["plain"] += plain(train[:size], test, self.inputs)
            chosen["linear"] += linear(train[:size], test, self.inputs)
        return ExperimentResult([each.act for fold in self.folds for each in fold.test], chosen)

    def curve(self) -> dict[int, ExperimentResult]:
        """Outcomes for sizes that suit both a linear and a logarithmic axis."""
        most = min(len(fold.train) for fold in self.folds)
        small = (step * 10**power for power in range(7) for step in (1, 2, 5))
        sizes = {0, *(n for n in small if n < most / 4), *(most * n // 4 for n in range(1, 5))}
        return {size: self.run(size) for size in sorted(sizes)}
