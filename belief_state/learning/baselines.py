"""The paper's two baselines, which join the input variables to the act with no rules between."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from belief_state.learning.autodiff import Array
from belief_state.learning.examples import WizardChoice
from belief_state.model.table import Row, TooLargeError
from belief_state.model.values import Value
from dialogue_events.events import WAIT

SMOOTHING = 0.1
"""The weight, in examples, that the plain model gives to the acts' overall frequencies."""

SPREAD = 3.0
"""The standard deviation of the prior on each of the linear model's weights."""


def plain(
    train: Sequence[WizardChoice], test: Sequence[WizardChoice], inputs: Collection[str]
) -> list[str]:
    """A multinomial over acts for each joint value of the inputs."""
    overall = Counter(each.act for each in train) or Counter([WAIT])
    counts: defaultdict[Row, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for each in train:
        for row, p in _rows(each, inputs).items():
            counts[row][each.act] += p
    chosen = []
    for each in test:
        chances: defaultdict[str, float] = defaultdict(float)
        unexplained = 0.0
        for row, p in _rows(each, inputs).items():
            weight = p / (sum(counts[row].values()) + SMOOTHING)
            unexplained += weight * SMOOTHING / overall.total()
            for act, count in counts[row].items():
                chances[act] += weight * count
        chosen.append(max((chances[a] + unexplained * n, a) for a, n in overall.items())[1])
    return chosen


def linear(
    train: Sequence[WizardChoice], test: Sequence[WizardChoice], inputs: Collection[str]
) -> list[str]:
    """Each act's utility is a weighted sum of the probabilities of the inputs' values."""
    if not train:
        return [WAIT] * len(test)
    acts = {act: index for index, act in enumerate(dict.fromkeys(each.act for each in train))}
    features = _features([*train, *test], inputs)
    features = features[:, np.flatnonzero(features[: len(train)].sum(axis=0))]
    known, chosen = features[: len(train)], (np.arange(len(train)), [acts[e.act] for e in train])

    def cost(flat: Array) -> tuple[float, Array]:
        logs = log_softmax(known @ flat.reshape(-1, len(acts)), axis=1)
        errors = np.exp(logs)
        errors[chosen] -= 1
        slope = (known.T @ errors).ravel() + flat / SPREAD**2
        return flat @ flat / (2 * SPREAD**2) - logs[chosen].sum(), slope

    start = np.zeros(features.shape[1] * len(acts))
    found = minimize(cost, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5, "maxcor": 5})
    best = (features[len(train) :] @ found.x.reshape(-1, len(acts))).argmax(axis=1)
    return [list(acts)[index] for index in best]


def _rows(choice: WizardChoice, inputs: Collection[str]) -> dict[Row, float]:
    try:
        return choice.state.joint(inputs).rows
    except TooLargeError:
        return {tuple(map(choice.state.likeliest().get, inputs)): 1.0}


def _features(choices: Sequence[WizardChoice], inputs: Collection[str]) -> csr_array:
    columns: dict[tuple[str, Value], int] = {("", None): 0}
    cells = [(1.0, row, 0) for row in range(len(choices))]
    for row, each in enumerate(choices):
        for name in inputs:
            for value, p in each.state.marginal(name).items():
                cells.append((float(p), row, columns.setdefault((name, value), len(columns))))
    values, rows, places = zip(*cells, strict=True)
    return csr_array((values, (rows, places)))
