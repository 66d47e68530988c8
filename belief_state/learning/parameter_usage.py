"""How a domain's rules use its parameters."""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace

from belief_state.learning.priors import Prior, implied
from belief_state.model.domain import Domain
from belief_state.rules.expressions import Conditional, Expression, FunctionCall, Variable
from belief_state.rules.functions import FUNCTIONS, OPERATORS
from belief_state.rules.rule import Case

SMOOTH = {
    *(OPERATORS[name] for name in ("+", "-", "*", "/", "negate", "index")),
    *(FUNCTIONS[name] for name in ("abs", "exp", "log", "max", "min")),
}
"""The functions through which a parameter can be learnt."""


def cases(domain: Domain) -> Iterator[Case]:
    """Those of all the domain's rules."""
    return (case for rule in domain.rules() for case in rule.cases)


def amounts(case: Case) -> list[Expression]:
    """Its utilities and costs."""
    return [amount for _, amount in (*case.utilities, *case.costs)]


def unlearnable(domain: Domain) -> set[str]:
    """The parameters that rules read other than as an amount, such as in a condition."""
    found: set[str] = set()
    for case in cases(domain):
        numbers = [*amounts(case), *(effect.probability for effect in case.effects)]
        for expression in case.expressions():
            is_number = any(expression is each for each in numbers)
            found |= _tested(expression) if is_number else expression.names()
    return found & domain.parameters.keys()


def priors_of(domain: Domain) -> dict[str, Prior]:
    """The prior of each parameter that can be learnt."""
    chances = (effect.probability for case in cases(domain) for effect in case.effects)
    shares = {name for each in chances if not _squashes(each) for name in each.names()}
    fixed, found = unlearnable(domain), {}
    for name, value in domain.parameters.items():
        prior = domain.priors.get(name)
        if not prior and isinstance(value, float):
            prior = implied(value, name in shares)
        if prior and prior.kind != "fixed" and name not in fixed:
            found[name] = prior
    return found


def with_uniform_priors(domain: Domain) -> Domain:
    """The domain with what its author knew of the utilities forgotten, but for their scale."""
    read = {name for case in cases(domain) for each in amounts(case) for name in each.names()}
    known = {
        n: prior for n, prior in priors_of(domain).items() if prior.kind == "gaussian" and n in read
    }
    reach = max([1.0, *(abs(mean) for _, (mean, _) in known.values())])
    flat = dict.fromkeys(known, Prior("uniform", (-reach, reach)))
    return replace(domain, priors={**domain.priors, **flat})


def is_linear(expression: Expression, parameters: Set[str]) -> bool:
    """Whether its mean is its value at the means of `parameters`."""
    varying = [part for part in expression.parts if part.names() & parameters]
    if isinstance(expression, FunctionCall) and varying:
        function = expression.function
        if function in (OPERATORS["/"], OPERATORS["index"]):
            straight = varying == [expression.parts[0]]
        elif function is OPERATORS["*"]:
            straight = len(varying) == 1
        else:
            straight = function in (OPERATORS["+"], OPERATORS["-"], OPERATORS["negate"])
        if not straight:
            return False
    return all(is_linear(part, parameters) for part in varying)


def with_cases(domain: Domain, change: Callable[[Case], Case]) -> Domain:
    """The domain with `change` made to every case."""
    models = tuple(
        replace(
            model, rules=tuple(replace(r, cases=tuple(map(change, r.cases))) for r in model.rules)
        )
        for model in domain.models
    )
    return replace(domain, models=models)


def with_amounts(case: Case, change: Callable[[Expression], Expression]) -> Case:
    """The case with `change` made to each utility and cost."""
    return replace(
        case,
        utilities=tuple((act, change(amount)) for act, amount in case.utilities),
        costs=tuple((act, change(amount)) for act, amount in case.costs),
    )


def _tested(expression: Expression) -> set[str]:
    if isinstance(expression, Variable):
        return set()
    if isinstance(expression, Conditional):
        then, condition, otherwise = expression.parts
        return _tested(then) | condition.names() | _tested(otherwise)
    if isinstance(expression, FunctionCall) and expression.function in SMOOTH:
        return {name for part in expression.parts for name in _tested(part)}
    return expression.names()


def _squashes(expression: Expression) -> bool:
    exp = FUNCTIONS["exp"]
    return any(
        isinstance(part, FunctionCall) and part.function is exp for part in expression.walk()
    )
