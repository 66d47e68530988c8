"""Grounds OpenDial's rules on the variables that exist, making each instance once."""

from collections.abc import Iterable
from functools import lru_cache

from belief_state.formats.opendial.rules import Instance, TemplateRule
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS
from belief_state.rules.expressions import World
from belief_state.rules.rule import Bound


class Instances:
    """The instances of a domain's rules, kept so that what each remembers is used again."""

    def __init__(self, parameters: World) -> None:
        self._parameters = parameters
        self._made = lru_cache(10 * MAX_ROWS)(self._make)
        self._plain = lru_cache(MAX_ROWS)(self._all)

    def of(self, rules: tuple[TemplateRule, ...], state: BeliefState) -> list[Instance]:
        """One for each rule, or for each way to fill the slots in its variables' names."""
        if (read := _read_by(rules)) is not None:
            return self._plain(rules, read.intersection([*state.certain, *state.table_of]))
        found = []
        for rule in rules:
            for slots in rule.fillers(state) if rule.quantified else [()]:
                named = (name.filled(dict(slots)).text for name in rule.quantified)
                given = (name for name in dict.fromkeys([*rule.names, *named]) if name in state)
                found.append(self._made(rule, tuple(given), slots))
        return found

    def _all(self, rules: Iterable[TemplateRule], present: frozenset[str]) -> list[Instance]:
        return [self._made(r, tuple(filter(present.__contains__, r.names)), ()) for r in rules]

    def _make(self, rule: TemplateRule, given: tuple[str, ...], slots: Bound) -> Instance:
        return Instance(rule, given, dict(slots), self._parameters)


@lru_cache(MAX_ROWS)
def _read_by(rules: tuple[TemplateRule, ...]) -> frozenset[str] | None:
    """The variables that `rules` read; nothing if a slot in a name leaves that open."""
    if any(rule.quantified for rule in rules):
        return None
    return frozenset(name for rule in rules for name in rule.names)
