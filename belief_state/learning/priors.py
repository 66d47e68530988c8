"""What is believed about a parameter before any data."""

from typing import NamedTuple

from belief_state.formats.yaml.schema import ParameterEntry
from belief_state.model.values import Value
from dialogue_events.errors import InputError

STRENGTH = 10.0
"""A probability that is written as a plain number counts as this many observations."""


class Prior(NamedTuple):
    """`beta` is the first share of a Dirichlet of two."""

    kind: str  # fixed, uniform, gaussian, dirichlet or beta
    numbers: tuple[float, ...] = ()


def read_parameter(entry: ParameterEntry) -> tuple[Value, Prior | None]:
    """The value that a parameter has until it is learnt, and its prior if one is stated."""
    given = sorted(entry.model_dump(exclude_none=True))
    if len(given) != 1:
        raise InputError(
            "give a parameter a number, or one of: uniform, gaussian, dirichlet, fixed"
        )
    if entry.uniform:
        if not entry.uniform[0] < entry.uniform[1]:
            raise InputError("uniform takes [lowest, highest], and the lowest comes first")
        return sum(entry.uniform) / 2, Prior("uniform", entry.uniform)
    if entry.gaussian:
        if entry.gaussian[1] <= 0:
            raise InputError("gaussian takes [mean, standard deviation], which must be above 0")
        return entry.gaussian[0], Prior("gaussian", entry.gaussian)
    if counts := entry.dirichlet:
        if min(counts) <= 0:
            raise InputError("dirichlet takes one count for each share, all above 0")
        return tuple(count / sum(counts) for count in counts), Prior("dirichlet", tuple(counts))
    return (entry.value, None) if entry.fixed is None else (entry.fixed, Prior("fixed"))


def implied(value: float, is_probability: bool) -> Prior:
    """The prior of a parameter that is written as a plain number."""
    if is_probability and 0 <= value <= 1:
        share = min(max(value, 0.02), 0.98)
        return Prior("beta", (STRENGTH * share, STRENGTH * (1 - share)))
    return Prior("gaussian", (value, max(abs(value), 1.0) / 2))
