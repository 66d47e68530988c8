"""The posterior of all examples at once: its mode, and the Gaussian that fits there."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy.optimize import minimize

from belief_state.formats.yaml.schema import LearningEntry
from belief_state.learning.autodiff import Array
from belief_state.learning.examples import Example, Likelihood, WizardChoice
from belief_state.learning.online import OnlineLearner
from belief_state.learning.parameter_space import Posterior, Space

_SCOUTED = 100
_STEP = 1e-4
_LEAST_PRECISION = 0.5  # where the likelihood curves the wrong way; the prior's is 1

_Cost = Callable[[Array], tuple[float, Array]]


def fit(
    space: Space, examples: Sequence[Example], settings: LearningEntry, seed: int = 0
) -> Posterior:
    """Laplace's approximation."""
    likelihood = Likelihood(examples, settings)
    names = space.names(likelihood.program.rows)
    free, posterior = space.spanned(names), Posterior.prior(space)
    if not free:
        return posterior
    nudges = _STEP * np.eye(len(free))
    around = np.hstack([np.zeros((len(free), 1)), nudges, -nudges])

    def cost(point: Array, lapse: float) -> tuple[float, Array]:
        sample = space.sample(point[:, None] + around, names)
        up, down = np.split(sample[:, 1:], 2, axis=1)
        value, slopes = likelihood.with_slopes(sample[:, 0], lapse)
        return float(point @ point / 2 - value), point - slopes @ (up - down) / (2 * _STEP)

    # Draws see past the flat places where a slope is no guide, so a few examples go online first.
    scout = OnlineLearner(Posterior.prior(space), settings, seed)
    for example in examples[:: len(examples) // _SCOUTED + 1]:
        scout.update(example)
    mode = scout.posterior.mean[free]
    scale: Array = np.linalg.cholesky(scout.posterior.covariance[np.ix_(free, free)])
    if any(isinstance(each, WizardChoice) for each in examples):
        # With lapses allowed from the start, a whole habit may be written off as slips.
        mode, scale = _descend(partial(cost, lapse=0.0), mode, scale)
    mode, scale = _descend(partial(cost, lapse=settings.lapse), mode, scale)
    posterior.mean[free] = mode
    posterior.covariance[np.ix_(free, free)] = scale @ scale.T
    return Posterior(space, posterior.mean, posterior.covariance, frozenset(names))


def _descend(cost: _Cost, point: Array, scale: Array) -> tuple[Array, Array]:
    """A minimum, and the scale at which the cost looks round there, which speeds each stage."""
    for steps in 15, 30, 300:

        def scaled(step: Array, start: Array = point, scale: Array = scale) -> tuple[float, Array]:
            value, slope = cost(start + scale @ step)
            return value, slope @ scale

        options = {"maxiter": steps, "gtol": 1e-3, "maxcor": 30}
        found = minimize(scaled, np.zeros(len(point)), jac=True, method="L-BFGS-B", options=options)
        point = point + scale @ found.x
        nudged = [cost(point + nudge)[1] for nudge in _STEP * np.eye(len(point))]
        bends = (np.array(nudged) - cost(point)[1]) / _STEP
        precisions, axes = np.linalg.eigh((bends + bends.T) / 2)
        scale = axes / np.sqrt(np.maximum(np.abs(precisions), _LEAST_PRECISION))
        if found.success:
            break
    return point, scale
