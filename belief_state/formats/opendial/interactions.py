"""The examples in OpenDial's recorded interactions."""

from collections.abc import Iterator
from pathlib import Path

from belief_state.formats.opendial.decisions import Option, act_of
from belief_state.formats.opendial.document import Document, Element
from belief_state.formats.opendial.semantics import OpenDialSemantics
from belief_state.formats.opendial.values import same, value_of
from belief_state.formats.opendial.variables import Continuous, read_variables
from belief_state.inference.engine import Update
from belief_state.learning.examples import Example, Sighting, WizardChoice
from belief_state.learning.tracing import Tracer
from belief_state.model.state import BeliefState
from belief_state.model.values import Value
from belief_state.model.variables import SYSTEM_ACT
from dialogue_events.errors import InputError, hint

_Turn = tuple[dict[str, dict[Value, float]], dict[str, Value]]
"""What was added to the state, and what the wizard then chose."""

_TAGS = ("userTurn", "systemTurn", "wizard", "import")


def read_interaction(tracer: Tracer, path: Path) -> tuple[list[Example], list[str]]:
    """A file's examples, and warnings. Raises `InputError` if it cannot be read."""
    if not isinstance(semantics := tracer.domain.semantics, OpenDialSemantics):
        raise InputError(f"{path}: an OpenDial interaction needs its XML domain")
    document = Document(path)
    if document.root.tag != "interaction":
        tag = document.root.tag
        raise document.root.error(f"a recording starts with <interaction>, not <{tag}>")
    turns = _turns(document)
    if not turns:
        document.warn(document.root, "the recording has no turns")
    examples = list(_examples(semantics, tracer, turns, str(path)))
    examples += map(Sighting, tracer.foreseen)
    tracer.foreseen.clear()
    return examples, document.warnings


def _turns(document: Document) -> list[_Turn]:
    turns: list[_Turn] = []
    for element in document.inlined(document.root, "interaction"):
        if "Turn" in element.tag:
            found = read_variables(document, element).items()
            added = {n: v.table() if isinstance(v, Continuous) else v for n, v in found}
            if element.tag == "systemTurn" and added.get(SYSTEM_ACT) and turns:
                acts = added.pop(SYSTEM_ACT)
                act = max(acts, key=acts.__getitem__)
                if not same(turns[-1][1].setdefault(SYSTEM_ACT, act), act):
                    added[SYSTEM_ACT] = acts
            turns.append((added, {}))
        elif element.tag != "wizard":
            document.warn(element, f"<{element.tag}> is ignored{hint(element.tag, _TAGS)}")
        elif turns:
            turns[-1][1].update(_assignments(element))
        else:
            raise element.error("<wizard> needs a turn before it")
    return turns


def _assignments(element: Element) -> Iterator[tuple[str, Value]]:
    for part in filter(None, map(str.strip, element.text.split("^"))):
        name, equals, value = part.partition("=")
        if not equals:
            name, value = part.removeprefix("!"), str(part[0] != "!")
        yield name.strip().rstrip("'"), value_of(value.strip())


def _examples(
    semantics: OpenDialSemantics, tracer: Tracer, turns: list[_Turn], name: str
) -> Iterator[Example]:
    """As in OpenDial, a decision on which the wizard is silent is not taken at all."""
    state = tracer.start().state
    for added, chosen in [({}, {}), *turns]:
        state, chosen = semantics.take(tracer, state, added).state if added else state, dict(chosen)
        while state.progress.models:
            options, decision = semantics.options(state), {}
            if options[0].values.keys() & chosen.keys():
                decision = {each: chosen.pop(each, None) for each in options[0].values}
                yield _choice(tracer, options, state, decision, name)
            state = semantics.resume(tracer, state, decision)[0].state
        while chosen or state.progress.models:
            state, chosen = semantics.resume(tracer, state, chosen)[0].state, {}


def _choice(
    tracer: Tracer, options: list[Option], state: BeliefState, decision: dict[str, Value], name: str
) -> WizardChoice:
    act = act_of(decision)
    worth: dict[str, float] = {}
    for option in options:
        worth.setdefault(own := act_of(option.values), option.utility)
        if all(same(value, decision[each]) for each, value in option.values.items()):
            act, worth[own] = own, option.utility
    if tracer.domain.planning.horizon > 1:
        worth = tracer.utilities(Update(state, ()))
    return WizardChoice.among(worth, act, state, name)
