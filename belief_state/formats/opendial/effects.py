"""OpenDial's assignments, and how those to one variable combine."""

from collections.abc import Sequence, Set
from functools import lru_cache
from typing import Final

from belief_state.formats.opendial.conditions import All, Either, TemplateCondition, Test
from belief_state.formats.opendial.templates import ValueTemplate, template
from belief_state.formats.opendial.values import Members, folded, gathered, length, set_of
from belief_state.model.values import Value
from belief_state.rules.expressions import Bindings, Expression, World
from belief_state.rules.rule import Write, shares

NEW: Final = "^new"
"""Until its round ends, the new value of `y` is the variable `y^new`."""

PROGRESS: Final = "_progress"
"""Stands for `BeliefState.progress` in a `Belief` event, and among what has changed."""

PARENTS: Final = "_parents"
"""Stands for `BeliefState.parents` in a `Belief` event, where a policy needs them to plan."""

DRAWN: Final = "_drawn"
"""The variable that counts rounds, to seed `{random}` slots."""


def is_reserved(name: str) -> bool:
    """Whether a domain may not give a variable this name."""
    return name in (PROGRESS, DRAWN, PARENTS) or name.endswith((NEW, "'"))


class Setting(Expression):
    """`<set>`. Its `manner` is `set`, `add` (not exclusive) or `exclude` (negated)."""

    def __init__(self, variable: ValueTemplate, value: ValueTemplate, manner: str = "set") -> None:
        super().__init__()
        self.variable, self.value, self.manner = variable, value, manner
        self.slots = (*variable.slots, *value.slots)

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return self.value.filled(bindings).value

    def is_exact(self, bound: Set[str]) -> bool:
        """Whether it names one value once the slots in `bound` are filled."""
        is_open = any(sign in self.value.text for sign in ("*", "|", ")?"))
        return self.manner != "exclude" and not is_open and bound >= set(self.slots)

    def ground(self, known: Bindings) -> "Ground | None":
        """Nothing if a slot has no value, or spells a name that is not the domain's."""
        variable, value = self.variable.filled(known), self.value.filled(known)
        if variable.slots or value.slots or is_reserved(variable.text):
            return None
        return variable.text, value, self.manner


Ground = tuple[str, ValueTemplate, str]
"""A variable, its value or a pattern of values, and the manner."""


class JointSetting(Expression):
    """The assignments of an effect that has a utility."""

    def __init__(self, *settings: Setting) -> None:
        super().__init__(*settings)
        self.settings = settings
        self.variables = {each.variable.text + NEW for each in settings}
        self.condition = as_condition(tuple((s.variable.text, s.value, s.manner) for s in settings))

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return tuple(each.evaluate(world, bindings) for each in self.settings)


@lru_cache(maxsize=4096)
def as_condition(settings: tuple[Ground, ...]) -> TemplateCondition:
    """What a decision has to satisfy to earn an effect's utility."""
    tests = [
        Test(template(name + NEW), "!=" if manner == "exclude" else "=", value)
        for name, value, manner in settings
    ]
    if len(tests) == 1:
        return tests[0]
    return Either(*tests) if len({name for name, _, _ in settings}) == 1 else All(*tests)


def write(setting: Ground, priority: int) -> Write:
    """An assignment as the inference takes it, to be counted in OpenDial's way."""
    name, value, manner = setting
    return Write(name + NEW, value.value, priority, manner, tally)


def tally(writes: Sequence[Write]) -> dict[Value, float]:
    """The distribution of a variable, given all that is written to it."""
    top = min(each.priority for each in writes)
    excluded = {folded(each.value) for each in writes if each.manner == "exclude"}
    spelt: dict[Value, Value] = {}
    votes: dict[Value, int] = {}
    for each in writes:
        value = each.value
        if each.priority == top and value is not None and folded(value) not in excluded:
            if excluded and isinstance(value, Members):
                value = set_of(member for member in value.order if folded(member) not in excluded)
            value = spelt.setdefault(folded(value), value)
            votes[value] = votes.get(value, 0) + 1
    if any(each.manner == "add" for each in writes) and not any(
        each.manner == "set" and length(each.value) for each in writes
    ):
        return {gathered(votes): 1.0}
    return shares(votes)
