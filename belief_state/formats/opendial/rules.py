"""OpenDial's rules, and their instances on a state."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final, cast

from belief_state.formats.opendial.conditions import TemplateCondition, Test
from belief_state.formats.opendial.effects import (
    DRAWN,
    Setting,
    is_reserved,
)
from belief_state.formats.opendial.templates import ValueTemplate, template
from belief_state.model.state import BeliefState
from belief_state.model.values import Value
from belief_state.rules.conditions import MAX_BINDINGS
from belief_state.rules.index import Need, RuleIndex
from belief_state.rules.rule import Bound, Case, Rule

SMALLEST: Final = 0.01
"""Less likely values and fixed effects are dropped."""


@dataclass(frozen=True, eq=False)
class TemplateRule(Rule):
    """A `<rule>`, made of `TemplateCondition`s, `Setting`s and `JointSetting`s."""

    @cached_property
    def conditions(self) -> list[TemplateCondition]:
        """One for each case."""
        return [cast(TemplateCondition, case.condition) for case in self.cases]

    @cached_property
    def needs(self) -> list[list[Need]]:
        """A slot can stand in for a variable that is not set, so nothing is needed of those."""
        slots = {slot for test in self.tests for slot in test.slots}
        slots |= {test.variable.text for test in self.tests if test.relation == "in"}
        return [
            [need for need in each.needs() if slots.isdisjoint(clue.variable for clue in need)]
            for each in self.conditions
        ]

    @cached_property
    def index(self) -> RuleIndex:
        """Of its cases. In a utility rule, even one that fails may give the others a binding."""
        return RuleIndex({n: [[] if self.decides else needs] for n, needs in enumerate(self.needs)})

    @cached_property
    def tests(self) -> list[Test]:
        """Every `<if>` in it."""
        return [test for condition in self.conditions for test in condition.tests()]

    @cached_property
    def settings(self) -> list[Setting]:
        """Every `<set>` in it."""
        return [setting for case in self.cases for setting in self.settings_of(case)]

    @staticmethod
    def settings_of(case: Case) -> list[Setting]:
        """Every `<set>` in one case."""
        parts = (part for each in case.expressions() for part in each.walk())
        return [part for part in parts if isinstance(part, Setting)]

    @cached_property
    def read(self) -> list[ValueTemplate]:
        """The names of the variables that its conditions and values may read."""
        slots = [slot for test in self.tests for slot in test.slots]
        slots += [slot for setting in self.settings for slot in setting.value.slots]
        return list(dict.fromkeys([*(t.variable for t in self.tests), *map(template, slots)]))

    @cached_property
    def quantified(self) -> list[ValueTemplate]:
        """The names that it reads which have slots, such as `colour({o})`."""
        return [name for name in self.read if name.slots]

    @cached_property
    def binding(self) -> list[bool]:
        """For each case, whether its condition can bind a slot."""
        return [any(t.slots or t.relation == "in" for t in c.tests()) for c in self.conditions]

    @cached_property
    def effect_names(self) -> list[list[str]]:
        """For each case, the slots and variables that its effects read."""
        found = []
        for case in self.cases:
            settings = (cast(Setting, s) for effect in case.effects for _, s in effect.assignments)
            amounts = (name for effect in case.effects for name in effect.probability.names())
            found.append([*(slot for each in settings for slot in each.slots), *amounts])
        return found

    @cached_property
    def randoms(self) -> list[str]:
        """The slots that get a random number."""
        return [slot for each in self.settings for slot in each.slots if slot.startswith("random")]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The variables that it reads, save those with slots in their names."""
        plain = [name.text for name in self.read if not name.slots]
        return tuple(dict.fromkeys([*plain, *sorted(self.inputs), *[DRAWN][: len(self.randoms)]]))

    def fillers(self, state: BeliefState) -> Iterator[Bound]:
        """Each way to fill the slots in its variables' names from those that exist."""
        ranges: dict[str, dict[Value, None]] = {}
        for name in state.variables():
            for pattern in () if is_reserved(name) else self.quantified:
                for slot, value in (pattern.match(name) or {}).items():
                    ranges.setdefault(slot, {})[value] = None
        for values in itertools.islice(itertools.product(*ranges.values()), MAX_BINDINGS):
            yield tuple(zip(ranges, values, strict=True))
