"""What an operator changes while the dialogue runs: the voice, the countdown, a rule's numbers.

An adjustment is an observation, and its value stands in the belief. So it has its place among the
revisions, is recorded and replayed, and outlasts a restart. A rule that reads a parameter finds the
belief's value before the domain's. Unlike a variable, it also outlasts the conversation.
"""

import math
import re
from collections.abc import Mapping
from typing import Final

from belief_state.learning.parameter_usage import priors_of
from belief_state.model.domain import Domain
from belief_state.model.messages import values_of
from belief_state.model.values import Value, show
from dialogue_events.errors import InputError, hint
from dialogue_events.events import Observation, Outcome
from dialogue_events.readers import NumberReader
from dialogue_events.settings import DOMAIN_PARAMETER, Settings, read_argument

SETTING: Final = "settings."
"""Begins the name under which the belief holds an argument. No variable has a dot in its name."""

COUNTDOWN: Final = f"{SETTING}countdown"
VOICE: Final = {f"{SETTING}volume": "speech_volume", f"{SETTING}rate": "speech_rate"}
"""Each with the variable that starts from it, and that the user's wishes change."""

_LARGEST = 1e9


def is_adjustment(domain: Domain, name: str) -> bool:
    """Whether observing that name is one."""
    return name == COUNTDOWN or name in VOICE or name in domain.parameters


def adjustment(name: str, value: Value) -> Observation:
    """The event that makes one."""
    return Observation(name, (Outcome(show(value), 1.0),))


def adjusted(domain: Domain, observation: Observation) -> dict[str, Value]:
    """What it writes. Raises `InputError` if its value will not do."""
    name, (value, *others) = observation.variable, values_of(observation)
    if others:
        raise InputError(f"'{name}' takes one value, not several")
    if name in domain.parameters:
        value = read_domain_parameter(domain, name, show(value))
        return {name: None if value == domain.parameters[name] else value}
    return standing(domain, {name: read_argument(name.removeprefix(SETTING), show(value))})


def standing(domain: Domain, values: Mapping[str, Value]) -> dict[str, Value]:
    """The adjustments among some values, as a conversation starts with them."""
    found = {name: value for name, value in values.items() if is_adjustment(domain, name)}
    return found | {VOICE[name]: found[name] for name in VOICE.keys() & found.keys()}


def given_adjustments(domain: Domain, settings: Settings) -> dict[str, Value]:
    """Those that a run starts with. Raises `InputError` for one that the domain does not take."""
    voice = {name: getattr(settings, name.removeprefix(SETTING)) for name in VOICE}
    found: dict[str, Value] = {name: value for name, value in voice.items() if value != 1}
    for name, text in settings.domain_parameters:
        if (value := read_domain_parameter(domain, name, text)) != domain.parameters[name]:
            found[name] = value
    return found


def parameter_limits(domain: Domain) -> dict[str, tuple[float, float]]:
    """The range of each parameter that is a probability, or whose prior states one."""
    priors = {**priors_of(domain), **domain.priors}
    return {
        name: (prior.numbers[0], prior.numbers[1]) if prior.kind == "uniform" else (0.0, 1.0)
        for name, prior in priors.items()
        if prior.kind in ("uniform", "beta")
    }


def read_domain_parameter(domain: Domain, name: str, text: str) -> Value:
    """A parameter's value as it was typed: a number, or a list of shares."""
    try:
        if name not in domain.parameters:
            raise InputError(f"{domain.name} has no such parameter{hint(name, domain.parameters)}")
        if isinstance(usual := domain.parameters[name], tuple):
            return _shares(text, len(usual))
        number = NumberReader("", _LARGEST, -_LARGEST)(text)
        if number == usual:  # even a learnt value that lies outside the limits
            return usual
        low, high = parameter_limits(domain).get(name, (-_LARGEST, _LARGEST))
        return NumberReader("", high, low)(text)
    except InputError as error:
        raise InputError(f"{DOMAIN_PARAMETER}{name}:={text[:60]}: {error}") from None


def _shares(text: str, count: int) -> Value:
    parts = re.split(r"[\s,;]+", text.strip("[] "))
    if len(parts) == count:
        shares = tuple(map(NumberReader("", 1), parts))
        if math.isclose(sum(shares), 1, abs_tol=1e-3):
            return shares
    raise InputError(f"use a list of {count} shares that add up to 1")
