"""Learnt parameters: their file, and the domain that uses them."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any, Final, NamedTuple

from pydantic import Field

from belief_state.formats.yaml.schema import Many
from belief_state.learning.parameter_usage import (
    amounts,
    cases,
    is_linear,
    with_amounts,
    with_cases,
)
from belief_state.model.domain import Domain
from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings, Expression, World
from belief_state.rules.rule import number
from dialogue_events.errors import InputError, hint
from dialogue_events.yaml_file import Schema, YamlFile

VERSION: Final = 1
HEADING: Final = "# Learnt parameters: posterior means, each with its central 95% interval."

_log = logging.getLogger(__name__)


class ParameterEstimate(NamedTuple):
    """One parameter's posterior. Each field has one number for each share of a Dirichlet."""

    mean: tuple[float, ...]
    low: tuple[float, ...] = ()  # with `high`, the central 95% interval
    high: tuple[float, ...] = ()
    draws: tuple[tuple[float, ...], ...] = ()  # the nth draws of all parameters belong together


Estimates = Mapping[str, ParameterEstimate]


class _Entry(Schema):
    mean: Many[float]
    low: Many[float] = Field(default_factory=list)
    high: Many[float] = Field(default_factory=list)
    draws: list[Many[float]] = Field(default_factory=list, max_length=1000)


class _ParameterFile(Schema):
    parameters: dict[str, _Entry]


def load_parameters(domain: Domain, path: Path) -> Domain:
    """The domain with a file's parameters. Keys other than `parameters` are for other readers."""
    if path.suffix == ".json" and any("hierarchy" in file.data for file in domain.files):
        return domain  # a quiz policy
    file = YamlFile(path)
    if not isinstance(file.data, dict) or not file.data.keys() & {"parameters", "policy"}:
        raise file.error((), "this is not a parameter file; `nao-dialogue learn` writes one")
    if (version := file.data.get("version", str(VERSION))) != str(VERSION):
        raise file.error(
            ("version",), f"this release reads parameters of version {VERSION}, not {version}"
        )
    entries = file.data.get("parameters") or {}
    if isinstance(entries, dict):
        entries = {k: v if isinstance(v, dict) else {"mean": v} for k, v in entries.items()}
    file.data = {"parameters": entries}
    estimates, faults = {}, []
    for name, entry in file.validate(_ParameterFile).parameters.items():
        where = file.where(("parameters", name))
        if name not in domain.parameters:
            faults.append(f"{where}: {domain.name} has no '{name}'{hint(name, domain.parameters)}")
            continue
        size = len(value) if isinstance(value := domain.parameters[name], tuple) else 1
        if any(len(each) != size for each in (entry.mean, *entry.draws)):
            faults.append(f"{where}: in {domain.name}, '{name}' holds {size} number(s)")
        else:
            estimates[name] = ParameterEstimate(
                tuple(entry.mean), draws=tuple(map(tuple, entry.draws))
            )
    if faults and not estimates:
        raise InputError(f"{faults[0]} (nothing in the file fits this domain)")
    for fault in faults:
        _log.warning("%s (left out)", fault)
    try:
        return with_estimates(domain, estimates)
    except InputError as error:
        raise file.error(("parameters",), str(error)) from None


def with_estimates(domain: Domain, estimates: Estimates) -> Domain:
    """The domain with posterior means, and with utilities that average over the posterior."""
    drawn = {name: each.draws for name, each in estimates.items() if each.draws}
    if len({len(draws) for draws in drawn.values()}) > 1:
        raise InputError("every parameter that has draws needs the same number of them")
    draws = [
        dict(zip(drawn, map(_value, row), strict=True)) for row in zip(*drawn.values(), strict=True)
    ]

    def averaged(amount: Expression) -> Expression:
        amount = amount.parts[0] if isinstance(amount, _Averaged) else amount
        return amount if is_linear(amount, drawn.keys()) else _Averaged(amount, draws)

    means = {name: _value(each.mean) for name, each in estimates.items()}
    domain = replace(domain, parameters={**domain.parameters, **means})
    return with_cases(domain, lambda case: with_amounts(case, averaged))


def curved(domain: Domain) -> set[str]:
    """The parameters whose mean is not enough to find an expected utility."""
    names = domain.parameters.keys()
    found = (each for case in cases(domain) for each in amounts(case) if not is_linear(each, names))
    return {name for each in found for name in each.names() & names}


def parameter_text(estimates: Estimates, about: Mapping[str, Any]) -> str:
    """A parameter file. `about` holds plain values that say where it came from."""
    lines = [
        HEADING,
        f"version: {VERSION}",
        *(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in about.items()),
        "parameters:",
    ]
    for name, each in estimates.items():
        fields = f"mean: {_written(each.mean)}, low: {_written(each.low)}"
        fields += f", high: {_written(each.high)}"
        if each.draws:
            fields += f",\n    draws: [{', '.join(map(_written, each.draws))}]"
        lines.append(f"  {name}: {{{fields}}}")
    return "\n".join(lines) + "\n"


def _value(numbers: tuple[float, ...]) -> Value:
    return numbers if len(numbers) > 1 else numbers[0]


def _written(numbers: Sequence[float]) -> str:
    text = ", ".join(f"{each:.4g}" for each in numbers)
    return text if len(numbers) == 1 else f"[{text}]"


class _Averaged(Expression):
    """An amount's mean over draws of the parameters."""

    def __init__(self, amount: Expression, draws: Sequence[World]) -> None:
        super().__init__(amount)
        self._draws = [{n: draw[n] for n in amount.names() & draw.keys()} for draw in draws]

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        worlds = (_Overlay(draw, world) for draw in self._draws)
        return fmean(number(self.parts[0].evaluate(each, bindings)) for each in worlds)


class _Overlay(dict[str, Value]):
    def __init__(self, values: World, beneath: World) -> None:
        super().__init__(values)
        self._beneath = beneath

    def __missing__(self, name: str) -> Value:
        return self._beneath[name]
