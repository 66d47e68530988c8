"""Inference by variable elimination in pgmpy: the reference that the sparse engine is held to."""

import logging
import math
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from belief_state.inference.bayesian_network import MAX_CELLS, Network, Node
from belief_state.inference.sparse import Inference
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, Table, TooLargeError
from belief_state.rules.expressions import World
from belief_state.rules.rule import Rule, Score

with warnings.catch_warnings():
    warnings.simplefilter("ignore", FutureWarning)
    from pgmpy.inference import VariableElimination

_MAX_QUERIED = 30

_log = logging.getLogger(__name__)


class GroundInference(Inference):
    """Leaves a network that is too large for dense tables to the sparse engine, with a warning."""

    is_sparse = False

    def apply(
        self, state: BeliefState, rules: Sequence[Rule], parameters: World
    ) -> tuple[BeliefState, list[str]]:
        try:
            network = Network(state, rules, parameters)
            if not network.outputs:
                return state, []
            joint = _Solver(network).joint([*network.roots.values(), *network.outputs.values()])
        except TooLargeError:
            self._give_way()
            return super().apply(state, rules, parameters)
        old = [name for table in network.roots for name in table.variables]
        rows: dict[Row, float] = {}
        for states, probability in joint.items():
            roots = zip(network.roots.values(), states, strict=False)
            values = [v for node, each in roots for v in (each if node.kind == "joint" else [each])]
            rows[(*values, *states[len(network.roots) :])] = probability
        kept = [name for name in old if name not in network.outputs]
        primed = [name + "'" for name in network.outputs]
        table = Table([*old, *primed], rows).project([*kept, *primed])
        return state.replace([Table([*kept, *network.outputs], table.rows)]), list(network.outputs)

    def scores(
        self, state: BeliefState, rules: Sequence[Rule], parameters: World
    ) -> list[list[tuple[tuple[Score, ...], float]]]:
        try:
            network = Network(state, rules, parameters)
        except TooLargeError:
            self._give_way()
            return super().scores(state, rules, parameters)
        if not network.effects:
            return [[] for _ in rules]
        solver = _Solver(network)
        return [
            [(scores, p) for (scores,), p in solver.joint([network.effects[rule]]).items()]
            if rule in network.effects
            else []
            for rule in rules
        ]

    def _give_way(self) -> None:
        if "pgmpy" not in self._warned:
            self._warned.add("pgmpy")
            _log.warning("a network is too large for pgmpy, so the sparse engine solves it")


class _Solver:
    def __init__(self, network: Network) -> None:
        self._names = network.identifiers()
        self._elimination = VariableElimination(network.model())

    def joint(self, nodes: list[Node]) -> dict[tuple[Any, ...], float]:
        """The states of `nodes` that have probability."""
        if math.prod(len(node.states) for node in nodes) > MAX_CELLS or len(nodes) > _MAX_QUERIED:
            raise TooLargeError
        names = [self._names[node] for node in nodes]
        factor = self._elimination.query(names, show_progress=False)
        values = np.transpose(factor.values, [factor.variables.index(name) for name in names])
        if np.count_nonzero(values) > MAX_ROWS:
            raise TooLargeError
        return {
            tuple(n.states[i] for n, i in zip(nodes, at, strict=True)): float(values[tuple(at)])
            for at in np.argwhere(values > 0)
        }
