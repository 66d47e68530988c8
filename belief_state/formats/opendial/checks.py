"""Finds the slips of the pen that OpenDial takes for a rule that never applies."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from belief_state.formats.opendial.conditions import Test
from belief_state.formats.opendial.rules import TemplateRule
from belief_state.formats.opendial.templates import ValueTemplate, is_balanced, template
from belief_state.formats.opendial.values import parts_of
from belief_state.rules.rule import PREDICTED, RuleModel

_ALIKE = 0.8


def slips(models: Iterable[RuleModel], declared: Collection[str], speech: str) -> Iterator[str]:
    """Warnings. Other nodes may write any variable, so a name must look like a known one.

    `speech` is the variable that holds what the user said.
    """
    rules = [(m, [r for r in m.rules if isinstance(r, TemplateRule)]) for m in models]
    written = [each.variable for _, own in rules for rule in own for each in rule.settings]
    known = {*declared, *(name.text.removesuffix(PREDICTED) for name in written)}
    known |= {name.text for name in written}
    patterns = [name for name in written if name.is_pattern]

    def misspelt(name: str, others: Iterable[str] = ()) -> str:
        if name in known or template(name).is_pattern:
            return ""
        if any(each.match(name) is not None for each in patterns):
            return ""
        meant = {_plain(each): each for each in sorted({*known, *others})}
        if len(name) == 1 and name.isupper() and _plain(name) not in meant:  # a slot, by custom
            return f"nothing here gives '{name}' a value"
        close = get_close_matches(_plain(name), meant, n=1, cutoff=_ALIKE)
        if not close or name[-1].isdigit():  # `item2` is no slip for `item1`
            return ""
        return f"nothing here gives '{name}' a value; did you mean '{meant[close[0]]}'?"

    for model, own in rules:
        yield from (f"{model.where}: {m}" for m in map(misspelt, sorted(model.triggers)) if m)
        for rule in own:
            bound = {slot for test in rule.tests for slot in test.slots}
            bound |= {test.variable.text for test in rule.tests if test.relation == "in"}
            for case, condition in zip(rule.cases, rule.conditions, strict=True):
                values = [test.value for test in condition.tests()]
                names = [test.variable.text for test in condition.tests()]
                for setting in rule.settings_of(case):
                    values.append(setting.value)
                    names += setting.slots
                found = [misspelt(name, bound) for name in names if name not in bound]
                found += map(_unbalanced, values)
                found += _capitals(list(condition.tests()), speech)
                yield from (f"{case.where}: {message}" for message in found if message)


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")


def _capitals(tests: list[Test], speech: str) -> Iterator[str]:
    """Plain words, unlike a pattern, are looked for in their own letter case."""
    listed = [test for test in tests if test.relation == "in"]
    for test in tests:
        if test.variable.text == speech and test.relation in ("contains", "!contains"):
            filled = (
                test.value.filled({each.variable.text: member})
                for each in listed
                for member in parts_of(each.value.value)
            )
            words = (each.value for each in (test.value, *filled) if not each.is_pattern)
            if word := next((w for w in words if isinstance(w, str) and w != w.lower()), ""):
                yield (
                    f"speech is in lower case, so it never contains '{word[:60]}';"
                    f" write '{word[:60].lower()}'"
                )


def _unbalanced(value: ValueTemplate) -> str:
    if value.is_pattern and not is_balanced(value.text):
        return f"a bracket in '{value.text[:60]}' has no partner, so it is read as text"
    return ""
