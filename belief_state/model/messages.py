"""Beliefs and evidence as they travel in events."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from belief_state.model.state import BeliefState
from belief_state.model.table import Table
from belief_state.model.values import Value, parse_value, show
from dialogue_events.deferred import source_of
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Factor,
    Interpretation,
    Marginal,
    NBest,
    Observation,
    Outcome,
    Row,
)

MAX_ALTERNATIVES = 200
"""The most hypotheses in an N-best list, or values in an observation."""

MAX_CHARACTERS = 2000
"""The longest hypothesis or observed value."""

MAX_SPEAKER = 200

_Writer = Callable[[Value], str]

_last_heard: tuple[object, dict[Value, float]] = None, {}


class Notation:
    """How a domain's beliefs are written in events, and read back."""

    text: _Writer = staticmethod(show)

    def write(self, state: BeliefState) -> tuple[tuple[Marginal, ...], tuple[Factor, ...]]:
        """A state as the fields of a `Belief`."""
        return marginals_of(state, self.text), factors_of(state, self.text)

    def read(self, belief: Belief) -> BeliefState:
        """The state that `write` described."""
        return state_of(belief)


class Unwritten:
    """The state behind a deferred `Belief`. Revisions that share it have it written once."""

    __slots__ = ("_fields", "notation", "state")

    def __init__(self, state: BeliefState, notation: Notation) -> None:
        self.state, self.notation = state, notation
        self._fields: dict[str, object] = {}

    def __call__(self) -> dict[str, object]:
        if not self._fields:
            marginals, factors = self.notation.write(self.state)
            self._fields = {"marginals": marginals, "factors": factors}
        return self._fields


unwritten: Callable[[Belief], Unwritten | None] = source_of
"""What is behind a belief that the tracker of this process made."""


def marginals_of(state: BeliefState, write: _Writer = show) -> tuple[Marginal, ...]:
    """Each variable's values, likeliest first."""
    certain, table_of = state.certain, state.table_of
    return tuple(
        [
            _uncertain(n, table_of[n], write) if n in table_of else _certain(n, certain[n], write)
            for n in state.variables()
        ]
    )


@lru_cache(maxsize=4096, typed=True)
def _certain(name: str, value: Value, write: _Writer) -> Marginal:
    return Marginal(name, (Outcome(write(value), 1.0),))


@lru_cache(maxsize=64)
def _uncertain(name: str, table: Table, write: _Writer) -> Marginal:
    values = sorted(table.marginal(name).items(), key=lambda item: -item[1])
    return Marginal(name, tuple([Outcome(write(value), p) for value, p in values]))


def factors_of(state: BeliefState, write: _Writer = show) -> tuple[Factor, ...]:
    """The joint tables of the variables that are correlated."""
    return tuple([_factor(table, write) for table in state.tables() if len(table.variables) > 1])


@lru_cache(maxsize=16)
def _factor(table: Table, write: _Writer) -> Factor:
    rows = [Row((*map(write, row),), p) for row, p in table.rows.items()]
    return Factor(table.variables, tuple(rows))


@lru_cache(maxsize=1024)
def _read(written: str) -> Value:
    """A value, or the text itself if it is in another notation."""
    try:
        return parse_value(written)
    except InputError:
        return written


def state_of(belief: Belief, read: Callable[[str], Value] = _read) -> BeliefState:
    """The state that a `Belief` event describes."""
    tables = [
        Table(f.variables, {tuple(map(read, r.values)): r.probability for r in f.rows})
        for f in belief.factors
    ]
    joined = {name for factor in belief.factors for name in factor.variables}
    certain = {}
    for marginal in belief.marginals:
        if len(marginal.values) == 1:
            certain[marginal.variable] = read(marginal.values[0].value)
        elif marginal.variable not in joined:
            rows = {(read(each.value),): each.probability for each in marginal.values}
            tables.append(Table([marginal.variable], dict(rows.items())))
    return BeliefState(certain, tables)


def likeliest(belief: Belief, variable: str) -> Value:
    """One variable's likeliest value, without reading the rest."""
    if source := unwritten(belief):
        state = source.state
        is_set = variable in state.certain or variable in state.table_of
        return _read(source.notation.text(state.best(variable))) if is_set else None
    for marginal in belief.marginals:
        if marginal.variable == variable:
            return _read(marginal.values[0].value)
    return None


def hypotheses_of(nbest: NBest) -> dict[Value, float]:
    """An N-best list as a distribution. Raises `InputError` if it cannot be used."""
    global _last_heard  # several components read each list
    if (last := _last_heard)[0] is not nbest.hypotheses:
        last = _last_heard = nbest.hypotheses, _hypotheses(nbest)
    if len(nbest.speaker) > MAX_SPEAKER:
        raise InputError(f"a speaker's id has at most {MAX_SPEAKER} characters")
    return last[1].copy()


def _hypotheses(nbest: NBest) -> dict[Value, float]:
    pairs = [(each.text, each.probability) for each in nbest.hypotheses]
    _check(pairs, "the N-best list")
    found = summed([(" ".join(text.split()) or None, p) for text, p in pairs])
    if not any(map(found.__getitem__, filter(None, found))):
        raise InputError("the N-best list has no words with a probability above 0")
    return found


def values_of(observation: Observation) -> dict[Value, float]:
    """An observation as a distribution. Raises `InputError` if it cannot be used."""
    pairs = [(each.value, each.probability) for each in observation.values]
    _check(pairs, f"the observation of '{observation.variable}'")
    return summed((parse_value(written), p) for written, p in pairs)


def describe_interpretation(found: Interpretation) -> str:
    """Which understander took which words for what, and why, on one printable line."""
    if found.act:
        line = f'{found.understander}: "{found.text}" is {found.act} {found.probability:.2f}'
        line += f" ({found.reason})" if found.reason else ""
    else:
        line = found.reason or f'{found.understander}: passes on "{found.text}"'
    return "".join(each if each.isprintable() else " " for each in line)


def _check(pairs: list[tuple[str, float]], what: str) -> None:
    if not pairs:
        raise InputError(f"{what} is empty")
    if len(pairs) > MAX_ALTERNATIVES:
        raise InputError(f"{what} has {len(pairs):,} entries; the limit is {MAX_ALTERNATIVES}")
    for text, probability in pairs:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"{what} has a text longer than {MAX_CHARACTERS:,} characters")
        if not 0 <= probability <= 1 + 1e-6:
            raise InputError(f"{what} has the probability {probability}; it must be from 0 to 1")


def summed(pairs: Iterable[tuple[Value, float]]) -> dict[Value, float]:
    """A distribution in which equal values are one."""
    found: dict[Value, float] = {}
    for value, probability in pairs:
        found[value] = found.get(value, 0.0) + probability
    return found
