"""Algorithm 1 of Lison (2012): rules and a belief, ground into a Bayesian network."""

import itertools
import math
import re
import warnings
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from belief_state.inference.case_splitting import Values
from belief_state.inference.sparse import draw_all
from belief_state.model.state import BeliefState
from belief_state.model.table import Table, TooLargeError
from belief_state.model.values import Value, show
from belief_state.rules.expressions import World
from belief_state.rules.rule import Rule, elect

MAX_CELLS = 1_000_000
_MAX_PARENTS = 24


@dataclass(frozen=True)
class Node:
    """A random variable of the ground network, with its conditional probability table."""

    name: str
    kind: str  # joint, input, condition, effect or output
    parents: tuple["Node", ...]
    states: tuple[Any, ...]
    labels: tuple[str, ...]
    table: NDArray[np.float64]  # a row for each state, a column for each state of the parents

    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other


class Network:
    """Has a condition and an effect node for each rule that can fire, and a node for each output.

    Correlated inputs are children of one joint node. Inputs that are certain get a node only if
    the network is `complete`. Raises `TooLargeError` if a node would have over `MAX_CELLS` cells.
    """

    def __init__(
        self, state: BeliefState, rules: Iterable[Rule], parameters: World, complete: bool = False
    ) -> None:
        self.nodes: list[Node] = []
        self.roots: dict[Table, Node] = {}
        self.effects: dict[Rule, Node] = {}
        self.outputs: dict[str, Node] = {}
        self._state = state
        self._parameters = parameters
        self._complete = complete
        self._inputs: dict[str, Node] = {}
        for rule in rules:
            self._add_rule(rule)
        writers: dict[str, list[Node]] = {}
        for rule, effect in self.effects.items():
            written = () if rule.decides else (w.variable for ws in effect.states for w in ws)
            for variable in dict.fromkeys(written):
                writers.setdefault(variable, []).append(effect)
        for variable, effects in writers.items():
            self._add_output(variable, effects)

    def model(self) -> Any:
        """The network as a pgmpy `DiscreteBayesianNetwork`, with names that its formats allow."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", FutureWarning)
            from pgmpy.factors.discrete import TabularCPD
            from pgmpy.models import DiscreteBayesianNetwork

        names = self.identifiers()
        model = DiscreteBayesianNetwork([(names[p], names[n]) for n in names for p in n.parents])
        model.add_nodes_from(names.values())
        for node, name in names.items():
            parents = [names[parent] for parent in node.parents]
            sizes = [len(parent.states) for parent in node.parents]
            labels = {names[each]: _identifiers(each.labels) for each in (node, *node.parents)}
            cpd = TabularCPD(name, len(node.states), node.table, parents, sizes, labels)
            model.add_cpds(cpd)
        return model

    def identifiers(self) -> dict[Node, str]:
        """Each node's name in `model`."""
        prefix = {"condition": "phi_", "effect": "psi_", "output": "new_"}
        names = _identifiers([prefix.get(node.kind, "") + node.name for node in self.nodes])
        return dict(zip(self.nodes, names, strict=True))

    def _add_rule(self, rule: Rule) -> None:
        state = self._state
        read = sorted(rule.inputs - self._parameters.keys())
        read = [name for name in read if self._complete or name in state.table_of]
        fired = {}
        for row in state.joint(read).rows:
            world = Values(
                {**self._parameters, **state.certain, **dict(zip(read, row, strict=True))}
            )
            result = rule.scores(world) if rule.decides else rule.lotteries(world)
            fired[row] = rule.fire(world)[0], result
        if not any(result for _, result in fired.values()):
            return
        impossible = next(iter(fired.values()))  # stands in where the inputs have no probability
        condition = self._add(
            rule.name,
            "condition",
            [self._input(name) for name in read],
            lambda *row: {fired.get(row, impossible): 1.0},
            lambda each: f"case {each[0] + 1}" if each[0] < len(rule.cases) else "none",
        )
        self.effects[rule] = self._add(
            rule.name,
            "effect",
            [condition],
            lambda each: {each[1]: 1.0} if rule.decides else draw_all(each[1]),
            _describe_scores if rule.decides else _describe_writes,
        )

    def _add_output(self, variable: str, effects: list[Node]) -> None:
        has_node = self._complete or variable in self._state.table_of

        def distribution(*row: Any) -> Mapping[Value, float]:
            votes = [w for writes in row[: len(effects)] for w in writes if w.variable == variable]
            old = row[-1] if has_node else self._state.certain.get(variable)
            return elect(votes) if votes else {old: 1.0}

        parents = [*effects, self._input(variable)] if has_node else effects
        self.outputs[variable] = self._add(variable, "output", parents, distribution, show)

    def _input(self, variable: str) -> Node:
        if variable in self._inputs:
            return self._inputs[variable]
        table = self._state.table_of.get(variable)
        if table is None or len(table.variables) == 1:
            node = self._add(variable, "input", [], lambda: self._state.marginal(variable), show)
            if table:
                self.roots[table] = node
        else:
            if table not in self.roots:
                name = " & ".join(table.variables)
                self.roots[table] = self._add(name, "joint", [], lambda: table.rows, show)
            column = table.variables.index(variable)
            node = self._add(variable, "input", [self.roots[table]], lambda r: {r[column]: 1}, show)
        self._inputs[variable] = node
        return node

    def _add(
        self,
        name: str,
        kind: str,
        parents: Sequence[Node],
        distribution: Callable[..., Mapping[Any, float]],
        label: Callable[[Any], str],
    ) -> Node:
        size = math.prod(len(parent.states) for parent in parents)
        if size > MAX_CELLS // 10 or len(parents) > _MAX_PARENTS:
            raise TooLargeError
        columns = [distribution(*row) for row in itertools.product(*(p.states for p in parents))]
        states: tuple[Hashable, ...] = tuple(dict.fromkeys(itertools.chain(*columns)))
        if size * len(states) > MAX_CELLS:
            raise TooLargeError
        table = np.array([[column.get(each, 0.0) for column in columns] for each in states], float)
        self.nodes.append(
            Node(name, kind, tuple(parents), states, tuple(map(label, states)), table)
        )
        return self.nodes[-1]


def _describe_writes(writes: Any) -> str:
    return ", ".join(f"{write.variable} = {show(write.value)}" for write in writes) or "void"


def _describe_scores(scores: Any) -> str:
    return ", ".join(f"Q({show(score.act)}) = {score.utility:g}" for score in scores) or "void"


def _identifiers(labels: Iterable[str]) -> list[str]:
    taken: dict[str, None] = {}
    for label in labels:
        name = re.sub(r"\W+", "_", label.replace("= -", "minus "), flags=re.ASCII).strip("_")[:80]
        options = itertools.chain([name or "empty"], (f"{name}_{n}" for n in itertools.count(2)))
        taken[next(option for option in options if option not in taken)] = None
    return list(taken)
