"""Learning from delayed rewards: utilities are fitted again and again to all turns so far.

An act's target is its reward and the worth of the *best* act of the next turn, so a turn from a
time when the robot chose badly still teaches what the act is worth now.
"""

from collections import deque
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from belief_state.formats.yaml.schema import LearningEntry
from belief_state.learning.autodiff import Array, Program
from belief_state.learning.examples import RewardedChoice
from belief_state.learning.parameter_space import Posterior

KEPT = 5000
"""Only so many of the latest dialogues are fitted."""

TRACE = 0.25
"""Lambda: the share of a later turn's surprise that goes back to the turn before it."""

_GROWTH = 0.05  # of the dialogues, between two fits
_SWEEPS = 3
_STRIDE = 1.0  # the most that a fit moves a parameter, in standard deviations of its prior
_NUDGE = 1e-5


class PolicyIteration:
    """Fitted Q(lambda), as a Bayesian regression, so that draws of the posterior can explore."""

    def __init__(self, prior: Posterior, settings: LearningEntry) -> None:
        self.prior = prior
        """What is known from elsewhere. It may be replaced as that grows."""
        self.posterior = prior
        self._settings = settings
        self._dialogues: deque[_Dialogue] = deque(maxlen=KEPT)
        self._new = 0

    def add(self, steps: Sequence[RewardedChoice]) -> None:
        """Take in a dialogue that has ended, and fit if enough are new."""
        if not steps:
            return
        self._dialogues.append(_Dialogue(steps))
        self._new += 1
        if self._new >= _GROWTH * len(self._dialogues):
            self.fit()

    def fit(self) -> None:
        """Bring the posterior up to date."""
        self._new = 0
        if not self._dialogues:
            self.posterior = self.prior
            return
        space, start = self.prior.space, self.posterior.mean
        turns = _Turns(self._dialogues, _Tangent(self.posterior))
        slopes = turns.slopes[turns.chosen]
        gram = (slopes.T @ slopes).toarray()
        precision, mean = np.linalg.inv(self.prior.covariance), start
        for _ in range(_SWEEPS):
            errors = turns.errors(mean, self._settings.discount)
            noise = max(self._settings.reward_noise**2, float(np.mean(errors**2)))
            covariance = np.linalg.inv(precision + gram / noise)
            pull = slopes.T @ errors / noise + precision @ (self.prior.mean - mean)
            moved = mean + covariance @ pull - start
            mean = start + moved / max(np.abs(moved).max() / _STRIDE, 1.0)
        borne = gram.diagonal() > 0
        touched = (name for name, each in space.coordinates.items() if borne[each].any())
        covariance = (covariance + covariance.T) / 2
        self.posterior = Posterior(space, mean, covariance, self.prior.touched.union(touched))


class _Tangent:
    """Samples that show how utilities change near a posterior's mean, and whether they bend."""

    def __init__(self, posterior: Posterior) -> None:
        self._mean, size = posterior.mean, posterior.space.size
        far = np.random.default_rng(0).uniform(3, 6, (size, 1))
        self._far = np.hstack([far, -far])
        steps = np.hstack([np.zeros((size, 1)), _NUDGE * np.eye(size), self._far])
        self._sample = posterior.space.sample(self._mean[:, None] + steps)

    def of(self, program: Program) -> tuple[Array, Array, bool]:
        """Its results as offsets and slopes, and whether these hold everywhere."""
        here, near, far = np.split(program.evaluate(self._sample), [1, -2], axis=1)
        slopes = (near - here) / _NUDGE
        straight = np.allclose(here + slopes @ self._far, far, atol=1e-4)
        return here[:, 0] - slopes @ self._mean, slopes, straight


class _Dialogue:
    """The utilities of all acts that were open in each turn, as lines in the parameters."""

    def __init__(self, steps: Sequence[RewardedChoice]) -> None:
        self.counts = [len(each.utilities) for each in steps]
        self.chosen = [each.chosen for each in steps]
        self.rewards = [each.reward for each in steps]
        self._program: Program | None = Program([u for each in steps for u in each.utilities])

    def lines(self, tangent: _Tangent) -> tuple[Array, sparse.csr_matrix]:
        if self._program:
            offsets, slopes, straight = tangent.of(self._program)
            self._lines = offsets, sparse.csr_matrix(slopes)
            if straight:
                self._program = None
        return self._lines


class _Turns:
    """All dialogues end to end. Each act that was open has a row of `slopes`."""

    def __init__(self, dialogues: Sequence[_Dialogue], tangent: _Tangent) -> None:
        offsets, slopes = zip(*(each.lines(tangent) for each in dialogues), strict=True)
        self._offsets, self.slopes = np.concatenate(offsets), sparse.vstack(slopes, "csr")
        counts = np.array([count for each in dialogues for count in each.counts])
        self._starts = np.cumsum(counts) - counts
        self.chosen = self._starts + [place for each in dialogues for place in each.chosen]
        self._rewards = np.array([reward for each in dialogues for reward in each.rewards])
        left = np.array([n for each in dialogues for n in reversed(range(len(each.counts)))])
        self._backwards = [np.flatnonzero(left == n) for n in range(1, left.max() + 1)]

    def errors(self, point: Array, discount: float) -> Array:
        """By how much each act that was made did better than its utility at `point`."""
        utilities = self._offsets + self.slopes @ point
        best = np.maximum.reduceat(utilities, self._starts)
        errors: Array = self._rewards - utilities[self.chosen]
        for turns in self._backwards:
            errors[turns] += discount * (best[turns + 1] + TRACE * errors[turns + 1])
        return errors
