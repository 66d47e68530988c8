"""The understanders' cases, tried once on a belief, for both the update and its explanation."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from belief_state.inference.case_splitting import Branching, Fork, Partition
from belief_state.inference.sparse import draw_all
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.table import TooLargeError
from belief_state.model.values import Value, show
from belief_state.model.variables import USER_UTTERANCE
from belief_state.rules.expressions import Expression, World
from belief_state.rules.rule import CHANCES, Case, Lottery, Rule, elect
from belief_state.understanding.cases import reason
from belief_state.understanding.indexed import IndexedRule
from dialogue_events.events import Interpretation


class _Firing(NamedTuple):
    """What the first case that holds does in one world."""

    lotteries: tuple[Lottery, ...]
    utterance: Value
    understander: str = ""  # empty if no case holds
    why: str = ""


class AppliedRule(IndexedRule):
    """A rule that knows its result in each world of one belief, and so matches no text twice.

    If the belief has too many worlds for that, it is an ordinary rule and explains nothing.
    """

    def __init__(self, cases: tuple[Case, ...], state: BeliefState, domain: Domain) -> None:
        super().__init__("understanding", cases, domain.language)
        self._entries = domain.understanding or Rule("", ())
        chances = {name + CHANCES: state.chances(name) for name in self._entries.surveyed}
        self._heard = state.marginal(USER_UTTERANCE)
        self._firings: Partition[_Firing] | None
        try:
            self._firings = Branching(state, {**domain.parameters, **chances}).partition(self._try)
        except TooLargeError:
            self._firings = None

    @cached_property
    def inputs(self) -> frozenset[str]:
        return frozenset().union(*(_names(*case.expressions()) for case in self.cases))

    def lotteries(self, world: World) -> tuple[Lottery, ...]:
        node = self._firings.tree if self._firings else None
        while isinstance(node, Fork):
            node = node.branches.get(world[node.variable])
        return node.result.lotteries if node else super().lotteries(world)

    def left(self) -> dict[str, float]:
        """The hypotheses that no case takes, at least in some world, with their probabilities."""
        free = {each.utterance for each, _ in self._results() if not each.understander}
        return {
            text: float(probability)
            for text, probability in self._heard.items()
            if isinstance(text, str) and (text in free or not self._firings)
        }

    def interpretations(self) -> list[Interpretation]:
        """Each hypothesis's acts, averaged over whatever else is uncertain."""
        found: defaultdict[tuple[Value, Value, str, str], float] = defaultdict(float)
        for (lotteries, utterance, understander, why), p in self._results():
            for act, q in _acts(lotteries):
                found[utterance, act, why, understander] += q * p / self._heard[utterance]
        return [
            Interpretation(_text(utterance), show(act), round(p, 9), why, understander)
            for (utterance, act, why, understander), p in found.items()
        ]

    def _results(self) -> list[tuple[_Firing, float]]:
        return self._firings.results if self._firings else []

    def _try(self, world: World) -> _Firing:
        index, solved = self.fire(world)
        if not (found := list(solved)):
            return _Firing((), world[USER_UTTERANCE])
        case = self.cases[index]
        drawn = dict.fromkeys(case.lottery(world, each) for each in found)
        lotteries = tuple(each for each in drawn if any(writes for writes, _ in each))
        return _Firing(lotteries, world[USER_UTTERANCE], case.understander, reason(case, found[0]))


@lru_cache(maxsize=2048)
def _names(*expressions: Expression) -> frozenset[str]:
    """What a case may read. Most cases are the same from turn to turn."""
    return frozenset(name for each in expressions for name in each.names())


def _acts(lotteries: tuple[Lottery, ...]) -> Iterator[tuple[Value, float]]:
    try:
        drawn = draw_all(lotteries)
    except TooLargeError:
        return
    for writes, p in drawn.items():
        if writes:
            yield from ((act, p * share) for act, share in elect(writes).items())


def _text(utterance: Value) -> str:
    return utterance if isinstance(utterance, str) else "" if utterance is None else show(utterance)
