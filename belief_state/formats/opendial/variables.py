"""Reads `<variable>`: a table of values, or a continuous distribution."""

import math
from statistics import NormalDist
from typing import NamedTuple

from belief_state.formats.opendial.document import Document, Element
from belief_state.formats.opendial.effects import is_reserved
from belief_state.formats.opendial.values import is_graph, value_of
from belief_state.learning.priors import Prior
from belief_state.model.values import Value
from dialogue_events.errors import hint

_KINDS = {"gaussian": ("mean", "variance"), "uniform": ("min", "max"), "dirichlet": ("alpha",)}
_STEPS = 50


class Continuous(NamedTuple):
    """A `<distrib>`: a parameter to learn, unless a condition reads it."""

    mean: Value
    prior: Prior | None  # none if it cannot be learnt
    element: Element

    def table(self) -> dict[Value, float]:
        """Equally likely steps, for a condition to read."""
        if not self.prior or self.prior.kind == "dirichlet":
            return {self.mean: 1.0}
        first, second = self.prior.numbers
        shares = [(step + 0.5) / _STEPS for step in range(_STEPS)]
        if self.prior.kind == "uniform":
            return {first + (second - first) * share: 1 / _STEPS for share in shares}
        return {NormalDist(first, second).inv_cdf(share): 1 / _STEPS for share in shares}


Variables = dict[str, dict[Value, float] | Continuous]


def read_variables(document: Document, holder: Element) -> Variables:
    """The distribution of each `<variable>` that an element holds."""
    found: Variables = {}
    document.ignore_text(holder)
    for element in holder.only("variable"):
        document.expect(element, "id")
        if not (name := element.need("id")).strip():
            raise element.error("the variable's id is empty")
        if is_reserved(name):
            raise element.error(f"the name '{name}' is reserved; choose another")
        if name in found:
            document.warn(element, f"'{name}' is declared again, and this one counts")
        children = document.known(element, "value", "distrib")
        if distributions := [child for child in children if child.tag == "distrib"]:
            found[name] = _continuous(document, distributions[-1])
        else:
            found[name] = _table(document, element, children)
    return found


def _table(document: Document, variable: Element, values: list[Element]) -> dict[Value, float]:
    table: dict[Value, float] = {}
    for element in values:
        document.expect(element, "prob")
        if not element.text:
            raise element.error("the value is empty; write None for no value")
        if is_graph(element.text):
            document.warn(element, "graph values are not supported, so this is read as a set")
        written = element.attributes.get("prob", "1")
        if not isinstance(probability := value_of(written.strip()), float):
            document.warn(element, f"the probability '{written[:40]}' is no number; 1 is used")
            probability = 1.0
        if probability < 0:
            raise element.error("a probability cannot be negative")
        table[value_of(element.text)] = probability
    if sum(table.values()) > 1.01:
        raise variable.error(
            f"the probabilities add up to {sum(table.values()):g}, which is over 1"
        )
    return table


def _continuous(document: Document, element: Element) -> Continuous:
    if (kind := element.need("type").strip().lower()) not in _KINDS:
        raise element.error(f"unknown distribution '{kind[:40]}'{hint(kind, _KINDS)}")
    children = document.known(element, *_KINDS[kind])
    given = [[_numbers(child) for child in children if child.tag == tag] for tag in _KINDS[kind]]
    if not all(given):
        raise element.error(f"{kind} needs " + " and ".join(f"<{tag}>" for tag in _KINDS[kind]))
    if kind == "dirichlet":
        counts = tuple(number for each in given[0] for number in each)
        if min(counts) <= 0:
            raise element.error("every <alpha> must be above 0")
        shares = tuple(count / sum(counts) for count in counts)
        return Continuous(shares, Prior(kind, counts) if counts[1:] else None, element)
    first, second = given[0][-1], given[1][-1]
    if kind == "uniform":
        if first[1:] or second[1:] or first > second:
            raise element.error("<min> and <max> take one number each, the lower first")
        prior = Prior(kind, (first[0], second[0])) if first < second else None
        return Continuous((first[0] + second[0]) / 2, prior, element)
    if len(first) != len(second) or min(second) < 0:
        raise element.error("give one <variance> of 0 or more for each number in <mean>")
    if first[1:]:
        document.warn(element, "a Gaussian of several dimensions keeps its mean and is not learnt")
        return Continuous(first, None, element)
    prior = Prior(kind, (first[0], math.sqrt(second[0]))) if second[0] else None
    return Continuous(first[0], prior, element)


def _numbers(element: Element) -> tuple[float, ...]:
    value = value_of(element.text)
    numbers = value if isinstance(value, tuple) else (value,)
    found = tuple(each for each in numbers if isinstance(each, float) and abs(each) < 1e100)
    if len(found) != len(numbers):
        raise element.error(f"<{element.tag}> needs a number, not '{element.text[:40]}'")
    return found
