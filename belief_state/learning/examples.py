"""What is learnt from, and the likelihood of each kind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from belief_state.formats.yaml.schema import LearningEntry
from belief_state.learning.autodiff import Array, Program
from belief_state.model.state import BeliefState
from dialogue_events.events import WAIT

FLOOR = 0.001
"""Added to the probability of an observed value, so that one surprise rules nothing out."""


@dataclass(frozen=True)
class WizardChoice:
    """A wizard's act, and the acts that the rules propose, `Wait` first."""

    act: str
    acts: tuple[str, ...]
    utilities: tuple[float, ...]
    state: BeliefState
    dialogue: str = ""

    @staticmethod
    def among(
        worth: Mapping[str, float], act: str, state: BeliefState, dialogue: str
    ) -> "WizardChoice":
        """The choice of `act` where the rules gave these utilities."""
        acts = tuple(sorted(worth, key=lambda each: (each != WAIT, each)))
        return WizardChoice(act, acts, tuple(worth[each] for each in acts), state, dialogue)


@dataclass(frozen=True)
class Sighting:
    """The probability that the rules gave to a value which was then observed."""

    probability: float


@dataclass(frozen=True)
class Return:
    """The utility of an act, and the discounted reward that followed it."""

    utility: float
    reward: float


@dataclass(frozen=True)
class RewardedChoice:
    """The utilities of the acts that were open, the place of the one made, and its reward."""

    utilities: tuple[float, ...]
    chosen: int
    reward: float = 0.0


Example: TypeAlias = WizardChoice | Sighting | Return


class Likelihood:
    """The log-likelihood of examples. A choice of an act that no rule proposes adds nothing."""

    def __init__(self, examples: Sequence[Example], settings: LearningEntry) -> None:
        choices = [
            each
            for each in examples
            if isinstance(each, WizardChoice) and each.act in each.acts and len(each.acts) > 1
        ]
        returns = [each for each in examples if isinstance(each, Return)]
        sighted = [each.probability for each in examples if isinstance(each, Sighting)]
        utilities = [utility for each in choices for utility in each.utilities]
        self.program = Program([*utilities, *sighted, *(each.utility for each in returns)])
        self._settings = settings
        self._splits = [len(utilities), len(utilities) + len(sighted)]
        self._counts = np.array([len(each.acts) for each in choices], dtype=int)
        self._starts = np.cumsum(self._counts) - self._counts
        self._chosen = self._starts + np.array([c.acts.index(c.act) for c in choices], dtype=int)
        self._rewards = np.array([each.reward for each in returns])[:, None]

    def at(self, sample: Array) -> Array:
        """Its value for each draw."""
        return self._score(self.program.evaluate(sample), self._settings.lapse)[0]

    def with_slopes(self, point: Array, lapse: float) -> tuple[float, Array]:
        """Its value at one point, and its slope in each parameter."""
        results, back = self.program.pullback(point)
        value, slopes = self._score(results[:, None], lapse, with_slopes=True)
        return float(value[0]), back(np.vstack(slopes)[:, 0])

    def _score(
        self, results: Array, lapse: float, with_slopes: bool = False
    ) -> tuple[Array, list[Array]]:
        utilities, sighted, expected = np.split(results, self._splits)
        sighted = np.maximum(sighted, 0) + FLOOR
        errors = (self._rewards - expected) / self._settings.reward_noise
        value = np.log(sighted).sum(axis=0) - (errors**2).sum(axis=0) / 2
        if len(utilities):
            sharpness = self._settings.sharpness
            scaled = sharpness * utilities
            scaled -= self._spread(np.maximum.reduceat(scaled, self._starts))
            shares = np.exp(np.maximum(scaled, -600))
            shares /= self._spread(np.add.reduceat(shares, self._starts))
            meant = (1 - lapse) * shares[self._chosen]
            chances = meant + lapse / self._counts[:, None]
            value += np.log(chances).sum(axis=0)
            if with_slopes:
                shares[self._chosen] -= 1
                utilities = -sharpness * shares * self._spread(meant / chances)
        slopes = [utilities, 1 / sighted, errors / self._settings.reward_noise]
        return value, slopes if with_slopes else []

    def _spread(self, by_choice: Array) -> Array:
        return np.repeat(by_choice, self._counts, axis=0)


def best_acts(choices: Sequence[WizardChoice], sample: Array) -> list[str]:
    """What the rules would choose, with utilities averaged over a sample of the parameters."""
    found = []
    for start in range(0, len(choices), 500):  # to bound the memory
        some = choices[start : start + 500]
        program = Program([utility for each in some for utility in each.utilities])
        means, at = program.evaluate(sample).mean(axis=1).round(9), 0
        for each in some:
            found.append(each.acts[int(means[at : at + len(each.acts)].argmax())])
            at += len(each.acts)
    return found
