"""Faults that show only in a domain as a whole."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from belief_state.model.domain import Domain
from belief_state.model.variables import PATIENCE, STARTED, SYSTEM_ACT, USER_ACT
from belief_state.planning.checks import planning_slips
from belief_state.rules.conditions import Equals
from belief_state.rules.expressions import (
    Compound,
    Conditional,
    Constant,
    Expression,
    Free,
    Variable,
)
from belief_state.understanding.calls import RECOVERED
from belief_state.understanding.cases import ENTRY_STAGES, UNSURE, Resembled
from dialogue_events.errors import InputError, hint
from dialogue_events.events import WAIT
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import YamlFile

_ALWAYS_GIVEN = ("Stop", "WizardSay", "WizardMove")
_NEARLY = 0.8  # how alike a misspelt key is to the right one


def shapes(expression: Expression) -> Iterator[tuple[str, int]]:
    """The name and number of arguments of each act that an expression spells out."""
    if isinstance(expression, Compound):
        yield expression.name, len(expression.parts)
    elif isinstance(expression, Constant) and isinstance(expression.value, str):
        yield expression.value, 0
    elif isinstance(expression, Conditional):
        yield from shapes(expression.parts[0])
        yield from shapes(expression.parts[2])
    elif isinstance(expression, Resembled):
        yield from shapes(expression.parts[0])
        if expression.parts[1:]:
            yield UNSURE, 1


def check_triggers(domain: Domain) -> None:
    """Refuse models that could set each other off without end."""
    writes = {m.name: {name for rule in m.rules for name in rule.outputs} for m in domain.models}
    before = {m.name: [n for n in writes if writes[n] & m.triggers] for m in domain.models}
    try:
        TopologicalSorter(before).prepare()
    except CycleError as error:
        loop = error.args[1]
        model = next(model for model in domain.models if model.name == loop[1])
        variable = min(writes[loop[0]] & model.triggers)
        raise InputError(
            f"{model.where}: trigger loop: {' -> '.join(loop)};"
            f" '{model.name}' is triggered by '{variable}', which the loop writes"
        ) from None


def needs_wordings(domain: Domain) -> bool:
    """Whether only `acts` can word an act, because the domain names no other generator."""
    named = next(filter(None, (file.data.get("generators") for file in domain.files)), None)
    return named in (None, "templates", ["templates"])


def check_wordings(domain: Domain) -> None:
    """Refuse an act that a rule proposes and that has nothing to say or do."""
    if not needs_wordings(domain):
        return
    worded = {shape for wording in domain.wordings for shape in shapes(wording.act)} | {(WAIT, 0)}
    for case in (case for rule in domain.rules() for case in rule.cases):
        for name, count in (
            shape for act, _ in (*case.utilities, *case.costs) for shape in shapes(act)
        ):
            if (name, count) not in worded:
                close = hint(name, {other for other, _ in worded} - {name, WAIT})
                mend = close if "did you mean" in close else "; add it under 'acts'"
                raise InputError(
                    f"{case.where}: the act '{_spell(name, count)}' has no wording{mend}"
                )


def suspicions(domain: Domain) -> Iterator[str]:
    """What is allowed, but is likely to be a slip."""
    yield from _acts_never_given(domain)
    yield from _constants_in_capitals(domain)
    yield from _unread_parameters(domain)
    yield from _constants_in_slots(domain)
    yield from _openings_never_reached(domain)
    yield from _overrides_of_nothing(domain)
    yield from _other_arguments(domain)
    yield from _endless_patience(domain)
    yield from planning_slips(domain)


def _constants_in_capitals(domain: Domain) -> Iterator[str]:
    for case in (case for rule in domain.rules() for case in rule.cases):
        parts = (part for expression in case.expressions() for part in expression.walk())
        uses = Counter(part.name for part in parts if isinstance(part, Free))
        for part in case.condition.walk():
            name = getattr(part.parts[1], "name", "") if isinstance(part, Equals) else ""
            if uses[name] == 1:
                yield f'{case.where}: {name} matches anything; write "{name}" for a constant'


def _unread_parameters(domain: Domain) -> Iterator[str]:
    words = _words(domain.files)
    for file in domain.files:
        for name in file.data.get("parameters") or ():
            if words[name] == 1:
                close = hint(name, domain.parameters.keys() - {name})
                yield f"{file.where(('parameters', name))}: nothing reads '{name}'{close}"


def _constants_in_slots(domain: Domain) -> Iterator[str]:
    for wording in domain.wordings:
        free = {part.name for part in wording.act.walk() if isinstance(part, Free)}
        for slot in (slot for template in wording.say for slot in template.slots()):
            word = slot.value if isinstance(slot, Constant) else None
            if isinstance(word, str) and word.isidentifier() and word not in domain.names:
                mend = hint(word, free)
                yield f"{wording.where}: {{{word}}} is no variable, so it is said as it is{mend}"


def _openings_never_reached(domain: Domain) -> Iterator[str]:
    written = {name for rule in domain.rules() for name in rule.outputs}
    for model in domain.models:
        if not model.triggers & {STARTED, SYSTEM_ACT, *written - {USER_ACT}}:
            for case in (case for rule in model.rules for case in rule.cases):
                if isinstance(case.condition, Variable) and case.condition.name == STARTED:
                    yield f"{case.where}: add 'started' to the triggers of '{model.name}'"


def _overrides_of_nothing(domain: Domain) -> Iterator[str]:
    """A key that is nearly one of an imported file's, with a word that stands nowhere else."""
    everywhere = _words(domain.files)
    for index, file in _own_files(domain):
        for part in ("acts", "names", "variables"):
            for key in file.data.get(part) or ():
                if any(len(w) > 2 and everywhere[w] == 1 for w in re.findall(r"\w+", key)):
                    below = [k for f in domain.files[index + 1 :] for k in f.data.get(part) or ()]
                    for close in get_close_matches(key, below, n=1, cutoff=_NEARLY):
                        where = file.where((part, key))
                        yield f"{where}: '{key}' replaces nothing; did you mean '{close}'?"


def _other_arguments(domain: Domain) -> Iterator[str]:
    """An author's wording of a shipped act, with a number of arguments that it never has."""
    own = [file for _, file in _own_files(domain)]
    words, paths = _words(own), {str(file.path) for file in own}
    written = [w for w in domain.wordings if w.where.rpartition(":")[0] in paths]
    shipped = {shape for w in domain.wordings if w not in written for shape in shapes(w.act)}
    for wording in written:
        for name, count in set(shapes(wording.act)) - shipped:
            if words[name] == 1 and (known := [_spell(*s) for s in shipped if s[0] == name]):
                yield f"{wording.where}: the act is {min(known)}, and never {_spell(name, count)}"


def _endless_patience(domain: Domain) -> Iterator[str]:
    effects = (effect for rule in domain.rules() for case in rule.cases for effect in case.effects)
    waits = [value for effect in effects for name, value in effect.assignments if name == PATIENCE]
    for name in sorted({name for value in waits for name in value.names()}):
        if isinstance(seconds := domain.parameters.get(name), int | float) and seconds <= 0:
            file = next(f for f in domain.files if name in (f.data.get("parameters") or ()))
            where = file.where(("parameters", name))
            yield f"{where}: with '{name}' at {seconds:g} the robot waits for ever"


def _acts_never_given(domain: Domain) -> Iterator[str]:
    """Another node might still give them."""
    cases = [case for rule in domain.rules() for case in rule.cases]
    assigned = (pair for case in cases for effect in case.effects for pair in effect.assignments)
    given = {
        USER_ACT: {
            shape for name, value in assigned if name == USER_ACT for shape in shapes(value)
        },
        SYSTEM_ACT: {shape for wording in domain.wordings for shape in shapes(wording.act)},
    }
    if "distress" in domain.understanders:
        given[USER_ACT] |= {("Distress", 1), (RECOVERED, 0)}
    if not set(domain.understanders) <= {*ENTRY_STAGES, "parts", "distress"}:
        del given[USER_ACT]  # a plug-in may give any act
    for case in cases:
        for part in case.condition.walk():
            if isinstance(part, Equals) and isinstance(variable := part.parts[0], Variable):
                known = given.get(variable.name)
                for name, count in shapes(part.parts[1]):
                    if known and (name, count) not in known and name not in _ALWAYS_GIVEN:
                        close = hint(name, {other for other, _ in known} - {name})
                        if variable.name == USER_ACT and name in ("Yes", "No") and not count:
                            close = "; 'import: common' brings it"
                        yield f"{case.where}: {variable.name} is never {_spell(name, count)}{close}"


def _own_files(domain: Domain) -> list[tuple[int, YamlFile]]:
    """With their places, those that were not shipped."""
    files = enumerate(domain.files)
    return [(at, f) for at, f in files if not f.path.resolve().is_relative_to(config_dir())]


def _words(files: Iterable[YamlFile]) -> Counter[str]:
    return Counter(re.findall(r"\w+", repr([file.data for file in files])))


def _spell(name: str, count: int) -> str:
    return f"{name}({', '.join('_' * count)})" if count else name
