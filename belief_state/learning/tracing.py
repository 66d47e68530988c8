"""An engine whose utilities and probabilities come out as formulas of the parameters."""

import copy
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, reduce
from typing import Any

import numpy as np

from belief_state.inference.engine import Engine, Update
from belief_state.learning.autodiff import Formula, formula, parameter
from belief_state.learning.parameter_file import with_estimates
from belief_state.learning.parameter_space import Space
from belief_state.learning.parameter_usage import priors_of, with_amounts, with_cases
from belief_state.model.domain import Domain
from belief_state.model.values import Value
from belief_state.planning.planner import Planner
from belief_state.rules.expressions import Bindings, Expression, FunctionCall, World
from belief_state.rules.functions import FUNCTIONS
from belief_state.rules.rule import Case, Lottery, Writes, number

_LEAST_VOID = 1e-7  # so that a prediction which rules out all that was heard is not 0 / 0

_POSSIBLE = 0.01
"""While tracing, no effect that a parameter could make likely looks less likely than this."""


class Tracer(Engine):
    """`foreseen` collects the likelihood that predictions gave to new values."""

    learns = True

    def __init__(self, domain: Domain) -> None:
        domain = with_estimates(domain, {})  # without an earlier posterior's draws
        self.space = Space(priors_of(domain))
        self.foreseen: list[float] = []
        # Near the priors' middle but with no two values equal, which the engine would merge.
        point = np.random.default_rng(0).uniform(0.01, 0.05, (self.space.size, 1))
        sample = self.space.sample(point)[:, 0]
        values: dict[str, Value] = {}
        for name, rows in self.space.rows.items():
            shares = tuple(parameter(float(sample[row]), row) for row in rows)
            values[name] = shares if len(shares) > 1 else shares[0]
        traced = with_cases(domain, _traced_case)
        super().__init__(replace(traced, parameters={**domain.parameters, **values}))

    def decides_in(self, subtask: str) -> bool:
        """Whether utility rules choose the acts in a subtask, rather than a hierarchy's policy."""
        files = [file.data for file in self.domain.files]
        own = {self.domain.name, *(data.get("name") for data in files)}
        return subtask in own or not any("hierarchy" in data for data in files)

    def utilities(self, update: Update) -> dict[str, float]:
        """What the policy takes each act to be worth, over the domain's horizon."""
        if self.domain.planning.horizon > 1:
            return self._planner.utilities(update)
        return {each.act: each.utility for each in self.decide(*update)}

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self, _larger)

    def _foreseen(self, variable: str, likelihood: float) -> None:
        if isinstance(likelihood, Formula):
            self.foreseen.append(likelihood)


class _TracedCase(Case):
    def lottery(self, world: World, bindings: Bindings) -> Lottery:
        """As in `Case`, but with the clipping and scaling left to each value of the parameters."""
        amounts = [number(each.probability.evaluate(world, bindings)) for each in self.effects]
        if not any(isinstance(amount, Formula) for amount in amounts):
            return super().lottery(world, bindings)
        amounts = [_larger(amount, 0.0) for amount in amounts]
        scale = _larger(sum(amounts) * (1 + _LEAST_VOID), 1.0)
        chances: dict[Writes, float] = {}
        for effect, amount in zip(self.effects, amounts, strict=True):
            if isinstance(amount, Formula) or amount > 0:
                writes = effect.writes(world, bindings)
                chances[writes] = chances.get(writes, 0.0) + amount / scale
        void = 1 - sum(chances.values())
        chances[()] = chances.get((), 0.0) + void
        return tuple((writes, _possible(chance)) for writes, chance in chances.items())


def _possible(chance: float) -> float:
    return chance if chance >= _POSSIBLE else formula(chance + _POSSIBLE, "max", chance)


def _traced_case(case: Case) -> Case:
    effects = tuple(replace(each, probability=_traced(each.probability)) for each in case.effects)
    return _TracedCase(**{**vars(with_amounts(case, _traced)), "effects": effects})


def _traced(expression: Expression) -> Expression:
    """The expression with functions that keep formulas."""
    twin = copy.copy(expression)
    twin.parts = tuple(map(_traced, expression.parts))
    if isinstance(twin, FunctionCall) and twin.function in _TWINS:
        twin.function = _either(twin.function, _TWINS[twin.function])
    return twin


def _either(plain: Callable[..., Value], traced: Callable[..., Value]) -> Callable[..., Value]:
    return lambda *given: (traced if Formula in map(type, given) else plain)(*given)


def _larger(left: Any, right: Any) -> Any:
    if Formula in (type(left), type(right)):
        return formula(max(left, right), "max", left, right)
    return max(left, right)


_TWINS: dict[Callable[..., Value], Any] = {
    FUNCTIONS["abs"]: lambda x: _larger(x, -x),
    FUNCTIONS["exp"]: lambda x: formula(math.exp(min(x, 30.0)), "exp", x),
    FUNCTIONS["log"]: lambda x: formula(math.log(max(x, 1e-12)), "log", x),
    FUNCTIONS["max"]: lambda *given: reduce(_larger, given),
    FUNCTIONS["min"]: lambda *given: -reduce(_larger, [-each for each in given]),
}
