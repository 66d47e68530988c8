"""The space in which learning works: every prior is a standard normal, seen through a map."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import betaincinv, ndtr, ndtri

from belief_state.learning.autodiff import Array
from belief_state.learning.parameter_file import ParameterEstimate
from belief_state.learning.priors import Prior

DRAWS_KEPT = 32
"""The draws over which a utility is averaged where the means do not settle it."""

_DRAWS = 2000
_REACH = 7.0  # further out, a normal's quantile rounds to 0 or 1


class Space:
    """A parameter has one coordinate and one row, and a Dirichlet of n has n - 1 and n."""

    def __init__(self, priors: Mapping[str, Prior]) -> None:
        self.priors = priors
        self.rows: dict[str, range] = {}
        self.coordinates: dict[str, range] = {}
        self._name_of: list[str] = []
        self.size = 0
        for name, prior in priors.items():
            shares = len(prior.numbers) if prior.kind == "dirichlet" else 1
            self.rows[name] = range(len(self._name_of), len(self._name_of) + shares)
            self.coordinates[name] = range(self.size, self.size + max(shares - 1, 1))
            self._name_of += [name] * shares
            self.size += len(self.coordinates[name])

    def names(self, rows: Iterable[int]) -> list[str]:
        """The parameters that hold `rows`."""
        return list(dict.fromkeys(self._name_of[row] for row in sorted(rows)))

    def spanned(self, names: Iterable[str]) -> list[int]:
        """The coordinates of some parameters."""
        return [each for name in names for each in self.coordinates[name]]

    def sample(self, points: Array, names: Iterable[str] | None = None) -> Array:
        """The values at `points`, which has a column a draw and the coordinates of `names`."""
        sample, at = np.zeros((len(self._name_of), points.shape[1])), 0
        for name in self.priors if names is None else names:
            rows, count = self.rows[name], len(self.coordinates[name])
            sample[rows.start : rows.stop] = _values(self.priors[name], points[at : at + count])
            at += count
        return sample


def _values(prior: Prior, points: Array) -> Array:
    first, second, *_ = prior.numbers
    if prior.kind == "gaussian":
        return first + second * points
    quantiles: Array = ndtr(np.clip(points, -_REACH, _REACH))
    if prior.kind == "uniform":
        return first + (second - first) * quantiles
    shares, left = [], np.ones(points.shape[1])
    for index, quantile in enumerate(quantiles):  # each share is broken off what is left
        share = betaincinv(prior.numbers[index], sum(prior.numbers[index + 1 :]), quantile)
        shares.append(left * share)
        left = left * (1 - share)
    return np.array(shares if prior.kind == "beta" else [*shares, left])


@lru_cache(maxsize=64)
def normals(size: int, count: int, seed: int) -> Array:
    """Mirrored, stratified draws of a standard normal, with exactly its mean and covariance.

    If there are too few draws for that, only the variances are exact.
    """
    rng, half = np.random.default_rng(seed), count // 2
    strata = np.tile(ndtri((np.arange(half) + 0.5) / half), (size, 1))
    draws = rng.permuted(strata, axis=1)
    draws = np.hstack([draws, -draws])
    if not 0 < 2 * size <= half:
        return np.asarray(draws / draws.std(axis=1, keepdims=True))
    return np.linalg.solve(np.linalg.cholesky(draws @ draws.T / count), draws)


@dataclass(frozen=True)
class Posterior:
    """A Gaussian in the space. `touched` are the parameters that data has borne on."""

    space: Space
    mean: Array
    covariance: Array
    touched: frozenset[str] = frozenset()

    @classmethod
    def prior(cls, space: Space) -> "Posterior":
        """The belief in the parameters before any example."""
        return cls(space, np.zeros(space.size), np.eye(space.size))

    def sample(self, count: int, seed: int) -> Array:
        """Draws of all parameters' values."""
        spread = np.linalg.cholesky(self.covariance) @ normals(self.space.size, count, seed)
        return self.space.sample(self.mean[:, None] + spread)

    def draw(self, seed: int) -> Array:
        """A sample of one."""
        point = np.random.default_rng(seed).standard_normal(self.space.size)
        return self.space.sample((self.mean + np.linalg.cholesky(self.covariance) @ point)[:, None])

    def estimates(
        self, seed: int = 0, with_draws: Collection[str] = ()
    ) -> dict[str, ParameterEstimate]:
        """Means and intervals of the touched parameters."""
        sample, kept = self.sample(_DRAWS, seed), self.sample(DRAWS_KEPT, seed)
        columns = np.vstack([sample.mean(axis=1), np.quantile(sample, [0.025, 0.975], axis=1)])
        found = {}
        for name, rows in self.space.rows.items():
            if name in self.touched:
                mean, low, high = map(tuple, columns[:, rows].tolist())
                draws = kept[rows].T.tolist() if name in with_draws else []
                found[name] = ParameterEstimate(mean, low, high, tuple(map(tuple, draws)))
        return found
