"""The futures that have been worked out, and the best plan among them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from belief_state.planning.outlook import Prospect


@dataclass
class ActNode:
    """An act, and the decisions that it may lead to, as far as those are known."""

    prospect: Prospect
    branches: "tuple[DecisionNode, ...]" = ()


class DecisionNode(NamedTuple):
    """A reply, how likely it is, and the acts that are then on offer."""

    reply: Mapping[str, str]
    probability: float
    acts: list[ActNode]


class Plan(NamedTuple):
    """An act, what it is worth with all that follows, and the best plan after each reply."""

    act: str
    utility: float
    steps: "tuple[PlanStep, ...]"


class PlanStep(NamedTuple):
    """`gain` is what it adds to the act before it: probability times discount times utility."""

    reply: Mapping[str, str]
    probability: float
    plan: Plan
    gain: float


def plan_for(
    node: ActNode, horizon: int, discount: float, larger: Callable[[float, float], float]
) -> Plan:
    """Expectimax: the mean over the replies of the best act's utility."""
    steps = []
    for reply, p, acts in node.branches if horizon > 1 else ():
        plans = [plan_for(each, horizon - 1, discount, larger) for each in acts]
        best = max(plans, key=lambda each: round(each.utility, 9))
        worth = reduce(larger, [each.utility for each in plans])
        steps.append(PlanStep(reply, p, best, discount * p * worth))
    now = node.prospect.candidate
    return Plan(now.act, sum([each.gain for each in steps], now.utility), tuple(steps))
