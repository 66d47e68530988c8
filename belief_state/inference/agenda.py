"""Which of a domain's rules a change sets off, leaving out those that cannot hold."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from belief_state.model.state import BeliefState
from belief_state.rules.index import Need, RuleIndex
from belief_state.rules.rule import CHANCES, Rule

if TYPE_CHECKING:
    from belief_state.model.domain import Domain

_MANY = 4096


class Agenda:
    """The rules that are `wanted`, with an index of them for each variable that triggers any."""

    def __init__(
        self,
        domain: "Domain",
        wanted: Callable[[Rule], bool] = lambda _: True,
        triggers_for: Callable[[str], Iterable[str]] = lambda name: [name],
    ) -> None:
        """`triggers_for` gives the triggers that stand for a variable."""
        self._domain, self._triggers_for = domain, triggers_for
        self._triggered: dict[str, list[int]] = {}
        self._rules: list[tuple[int, Rule]] = []
        self.triggers: set[str] = set()  # of the rules that are wanted
        for place, model in enumerate(domain.models):
            for trigger in model.triggers:
                self._triggered.setdefault(trigger, []).append(place)
            if own := [(place, rule) for rule in model.rules if wanted(rule)]:
                self._rules += own
                self.triggers |= model.triggers
        self._index = lru_cache(_MANY)(self._indexed)
        self._indexes = lru_cache(_MANY)(self._indexes_of)
        self.models = lru_cache(_MANY)(self._models)

    def prepare(self) -> None:
        """Make the indexes now, so that no turn waits for them."""
        self._indexes_of(tuple(self.triggers))

    def possible(self, changed: Iterable[str], state: BeliefState) -> list[Rule]:
        """In the domain's order, those that `changed` triggers and that may hold in some world."""
        return [rule for _, rule in self.placed(changed, state)]

    def placed(self, changed: Iterable[str], state: BeliefState) -> list[tuple[int, Rule]]:
        """The same, each with the place of its model."""
        found: set[int] = set()
        for index in self._indexes(tuple(changed)):
            found |= index.possible(state.certain, state.table_of)
        return [*map(self._rules.__getitem__, sorted(found))]

    def among(self, models: tuple[int, ...], state: BeliefState) -> list[tuple[int, Rule]]:
        """Likewise for the models at some places."""
        found = self._index(models).possible(state.certain, state.table_of)
        return [*map(self._rules.__getitem__, sorted(found))]

    def _models(self, changed: tuple[str, ...]) -> tuple[int, ...]:
        """The places of the models that some variables trigger."""
        triggers = (trigger for name in changed for trigger in self._triggers_for(name))
        places = {place for each in triggers for place in self._triggered.get(each, ())}
        return tuple(sorted(places))

    def _indexes_of(self, changed: tuple[str, ...]) -> list[RuleIndex]:
        return [*map(self._index, {self.models((name,)) for name in changed} - {()})]

    def _indexed(self, models: tuple[int, ...]) -> RuleIndex:
        """A lone rule is simply tried. So is that of the understanders, who add cases to it."""
        among, understanding = set(models), self._domain.understanding
        rules = {n: rule for n, (place, rule) in enumerate(self._rules) if place in among}
        entries: dict[int, list[list[Need]]] = {
            number: [[]] if rule is understanding or len(rules) == 1 else rule.needs
            for number, rule in rules.items()
        }
        chances = {name + CHANCES for rule in rules.values() for name in rule.surveyed}
        return RuleIndex(entries, {*self._domain.parameters, *chances})
