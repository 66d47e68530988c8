"""The paper's Algorithm 2: the posterior is updated one example at a time, by sampling."""

from collections import deque

import numpy as np

from belief_state.formats.yaml.schema import LearningEntry
from belief_state.learning.autodiff import Array
from belief_state.learning.examples import Example, Likelihood, WizardChoice, best_acts
from belief_state.learning.parameter_space import DRAWS_KEPT, Posterior, normals

DRAWS = 512
WINDOW = 50
"""The choices over which the running agreement is taken."""

_DRAW_SETS = 8
_MAX_STAGES = 12
_LEAST_EFFECTIVE = 0.3


class OnlineLearner:
    """Weighs fresh draws by each example, and keeps their mean and covariance.

    No draw is kept, so they cannot dwindle to a few, and every example costs the same.
    """

    def __init__(self, start: Posterior, settings: LearningEntry, seed: int = 0) -> None:
        self.posterior = start
        self.agreed: deque[bool] = deque(maxlen=WINDOW)
        """For the latest choices given to `follow`, whether the rules would have made them."""
        self._settings = settings
        self._seed = seed
        self._updates = 0

    def follow(self, example: Example) -> None:
        """`update`, after noting whether the rules already agreed with a wizard's choice."""
        if isinstance(example, WizardChoice):
            sample = self.posterior.sample(DRAWS_KEPT, self._seed)
            self.agreed.append(best_acts([example], sample) == [example.act])
        self.update(example)

    def update(self, example: Example) -> None:
        """Narrow the posterior by one example, without scoring it first."""
        likelihood, space = Likelihood([example], self._settings), self.posterior.space
        names = space.names(likelihood.program.rows)
        if not names:
            return
        free, left = space.spanned(names), 1.0
        mean, covariance = self.posterior.mean, self.posterior.covariance
        count = max(DRAWS, 16 * len(free))
        for _ in range(_MAX_STAGES):  # an example that says too much at once is taken in parts
            self._updates += 1
            draws = normals(len(free), count, self._seed * _DRAW_SETS + self._updates % _DRAW_SETS)
            root = np.linalg.cholesky(covariance[np.ix_(free, free)])
            logs = likelihood.at(space.sample(mean[free, None] + root @ draws, names))
            weights, part = _tempered(logs, left)
            shift = draws @ weights
            narrowing = np.eye(len(free)) - (draws * weights) @ draws.T + np.outer(shift, shift)
            reach = np.linalg.solve(root, covariance[free]).T  # carries it to all parameters
            mean, covariance = mean + reach @ shift, covariance - reach @ narrowing @ reach.T
            if (left := left - part) <= 0:
                break
        touched = self.posterior.touched.union(names)
        self.posterior = Posterior(space, mean, (covariance + covariance.T) / 2, touched)


def _tempered(logs: Array, part: float) -> tuple[Array, float]:
    """Weights for as large a part of a likelihood as leaves enough of the draws in play."""
    logs = np.nan_to_num(logs - np.nanmax(logs), nan=-1e9, neginf=-1e9)
    while True:
        weights = np.exp(part * logs)
        weights /= weights.sum()
        if 1 / (weights @ weights) >= _LEAST_EFFECTIVE * len(logs):
            return weights, part
        part /= 2
