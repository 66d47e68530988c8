"""The belief state: what is certain, and independent tables for what is not."""

import random
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Final, NamedTuple

from belief_state.model.table import Table, product
from belief_state.model.values import Value, members

Parents = Mapping[str, tuple[str, ...]]
"""For each uncertain variable, those that it was worked out from."""


class Progress(NamedTuple):
    """How far an update has got, under a semantics that pauses in it for a decision."""

    noted: tuple[str, ...] = ()  # the new variables of all rounds so far
    unsaid: tuple[str, ...] = ()  # what the rules have given the robot to say
    act: str = ""  # what those words belong to, once there is an act
    models: tuple[int, ...] = ()  # those whose utility rules await a decision
    written: tuple[str, ...] = ()  # in the round that awaits it
    moves: tuple[str, ...] = ()  # what the rules have given the robot to do


IDLE: Final = Progress()

_new = object.__new__


class BeliefState:
    """A joint distribution over all variables. One that is not mentioned is `None`.

    It never changes: each method returns another. Only OpenDial's semantics set its `progress`
    and `parents`, which are no variables: no rule reads them.
    """

    __slots__ = ("certain", "parents", "progress", "table_of")

    def __init__(
        self, certain: Mapping[str, Value] | None = None, tables: Iterable[Table] = ()
    ) -> None:
        self.certain: dict[str, Value] = (
            {name: value for name, value in certain.items() if value is not None} if certain else {}
        )
        self.table_of = {name: t for t in tables for name in t.variables} if tables else {}
        self.progress = IDLE
        self.parents: Parents = {}

    def __repr__(self) -> str:
        return f"BeliefState({ {name: self.marginal(name) for name in self.variables()} })"

    def __contains__(self, variable: str) -> bool:
        return variable in self.certain or variable in self.table_of

    def variables(self) -> list[str]:
        """Those that may be something other than `None`."""
        return sorted([*self.certain, *self.table_of])

    def tables(self, variables: Iterable[str] | None = None) -> list[Table]:
        """The tables that hold any of `variables`, or all of them."""
        table_of = self.table_of
        if variables is None:
            return list(dict.fromkeys(table_of.values()))
        return list({table_of[name]: None for name in variables if name in table_of})

    def marginal(self, variable: str) -> dict[Value, float]:
        """A variable's values and their probabilities, likeliest first."""
        if variable not in self.table_of:
            return {self.certain.get(variable): 1.0}
        found = self.table_of[variable].marginal(variable)
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def chances(self, variable: str) -> tuple[tuple[Value, float], ...]:
        """Each value that a variable may be, or hold as a member, and its probability."""
        found: dict[Value, float] = {}
        for value, p in self.marginal(variable).items():
            for member in dict.fromkeys((None,) if value is None else members(value)):
                found[member] = found.get(member, 0.0) + p
        return tuple(sorted(found.items(), key=lambda item: -item[1]))

    def joint(self, variables: Iterable[str]) -> Table:
        """The joint distribution of `variables`."""
        wanted = list(dict.fromkeys(variables))
        if wanted and (table := self.table_of.get(wanted[0])) and set(wanted) <= {*table.variables}:
            return table.project(wanted)
        parts = [t.project(v for v in t.variables if v in wanted) for t in self.tables(wanted)]
        sure = [name for name in wanted if name not in self.table_of]
        parts.append(Table(sure, {tuple(map(self.certain.get, sure)): 1.0}))
        return product(parts).project(wanted)

    def best(self, variable: str) -> Value:
        """A variable's likeliest value."""
        if variable not in self.table_of:
            return self.certain.get(variable)
        found = self.table_of[variable].marginal(variable)
        return max(found, key=found.__getitem__)

    def confidence(self, variable: str) -> float:
        """The probability of a variable's likeliest value that is not empty."""
        if variable not in self.table_of:
            return float(bool(self.certain.get(variable)))
        found = self.table_of[variable].marginal(variable)
        return max(map(found.__getitem__, filter(None, found)), default=0.0)

    def likeliest(self) -> dict[str, Value]:
        """The likeliest values of all variables together."""
        values = dict(self.certain)
        for table in self.tables():
            row = max(table.rows, key=table.rows.__getitem__)
            values.update(zip(table.variables, row, strict=True))
        return values

    def draws(self, count: int, rng: random.Random) -> Iterator[dict[str, Value]]:
        """Random values of all variables together."""
        tables = [
            (t.variables, list(t.rows), [*accumulate(t.rows.values())]) for t in self.tables()
        ]
        for _ in range(count):
            values = dict(self.certain)
            for variables, rows, weights in tables:
                values.update(
                    zip(variables, rng.choices(rows, cum_weights=weights)[0], strict=True)
                )
            yield values

    def observe(self, variable: str, values: Mapping[Value, float]) -> "BeliefState":
        """With a new distribution for `variable`. Missing probability goes to `None`."""
        rows: dict[tuple[Value, ...], float] = {(value,): p for value, p in values.items() if p > 0}
        if (missing := 1 - sum(rows.values())) > 1e-9:
            rows[None,] = rows.get((None,), 0.0) + missing
        state = self.without([variable])
        state.include(Table([variable], rows).normalised())
        return state

    def assign(self, values: Mapping[str, Value]) -> "BeliefState":
        """With certain values for some variables."""
        state = self.without(values)
        for name, value in values.items():
            if value is not None:
                state.certain[name] = value
        return state

    def at(self, progress: Progress, parents: Parents | None = None) -> "BeliefState":
        """The same distribution at another point of an update."""
        state = _new(BeliefState)
        state.certain, state.table_of = self.certain, self.table_of
        state.progress, state.parents = progress, self.parents if parents is None else parents
        return state

    def copy(self) -> "BeliefState":
        """One to build another state from."""
        state = _new(BeliefState)
        state.certain, state.table_of = self.certain.copy(), self.table_of.copy()
        state.progress, state.parents = self.progress, self.parents
        return state

    def without(self, variables: Iterable[str]) -> "BeliefState":
        """With `variables` summed out, so that they read as `None`."""
        state = self.copy()
        touched: dict[Table, None] = {}
        for name in variables:
            if name in state.table_of:
                touched[state.table_of.pop(name)] = None
            else:
                state.certain.pop(name, None)
        for table in touched:
            if rest := [name for name in table.variables if name in state.table_of]:
                state.include(table.project(rest))
        return state

    def replace(self, tables: Iterable[Table]) -> "BeliefState":
        """With `tables` in place of all that was believed about their variables."""
        tables = list(tables)
        state = self.without([name for table in tables for name in table.variables])
        for table in tables:
            state.include(table)
        return state

    def pruned(self, threshold: float) -> "BeliefState":
        """Without the values that are less likely than `threshold`."""
        if threshold <= 0:
            return self
        smaller = [new for old in self.tables() if (new := old.pruned(threshold)) is not old]
        return self.replace(smaller) if smaller else self

    def include(self, table: Table) -> None:
        """Add a table to a state that is still being built."""
        for part in table.split() if len(table.variables) > 1 < len(table.rows) else (table,):
            if len(part.rows) > 1:
                self.table_of.update(dict.fromkeys(part.variables, part))
                continue
            for name, value in zip(part.variables, next(iter(part.rows)), strict=True):
                self.table_of.pop(name, None)
                if value is not None:
                    self.certain[name] = value
