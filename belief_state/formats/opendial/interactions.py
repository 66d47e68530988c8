"""The examples in OpenDial's recorded interactions."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from belief_state.formats.opendial.decisions import ACT, act_of
from belief_state.formats.opendial.document import Document, Element
from belief_state.formats.opendial.engine import OpenDialEngine, progress_of
from belief_state.formats.opendial.values import same, value_of
from belief_state.formats.opendial.variables import Continuous, read_variables
from belief_state.learning.examples import Example, Sighting, WizardChoice
from belief_state.learning.tracing import Tracer
from belief_state.model.state import BeliefState
from belief_state.model.values import Value
from dialogue_events.errors import InputError, hint
from dialogue_events.events import WAIT

_Turn = tuple[dict[str, dict[Value, float]], dict[str, Value]]
"""What was added to the state, and what the wizard then chose."""

_TAGS = ("userTurn", "systemTurn", "wizard", "import")


def read_interaction(tracer: Tracer, path: Path) -> tuple[list[Example], list[str]]:
    """A file's examples, and warnings. Raises `InputError` if it cannot be read."""
    if not isinstance(cast(object, tracer), OpenDialEngine):
        raise InputError(f"{path}: an OpenDial interaction needs its XML domain")
    document = Document(path)
    if document.root.tag != "interaction":
        tag = document.root.tag
        raise document.root.error(f"a recording starts with <interaction>, not <{tag}>")
    turns = _turns(document)
    if not turns:
        document.warn(document.root, "the recording has no turns")
    examples = list(_examples(cast(OpenDialEngine, tracer), turns, str(path)))
    examples += map(Sighting, tracer.foreseen)
    tracer.foreseen.clear()
    return examples, document.warnings


def _turns(document: Document) -> list[_Turn]:
    turns: list[_Turn] = []
    for element in document.inlined(document.root, "interaction"):
        if "Turn" in element.tag:
            found = read_variables(document, element).items()
            added = {n: v.table() if isinstance(v, Continuous) else v for n, v in found}
            if element.tag == "systemTurn" and added.get(ACT) and turns:
                acts = added.pop(ACT)
                act = max(acts, key=acts.__getitem__)
                if not same(turns[-1][1].setdefault(ACT, act), act):
                    added[ACT] = acts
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


def _examples(engine: OpenDialEngine, turns: list[_Turn], name: str) -> Iterator[Example]:
    """As in OpenDial, a decision on which the wizard is silent is not taken at all."""
    state = engine.start().state
    for added, chosen in [({}, {}), *turns]:
        state, chosen = engine.take(state, added).state if added else state, dict(chosen)
        while progress_of(state).models:
            variables = engine.options(state)[0].values.keys()
            decision = {}
            if variables & chosen.keys():
                decision = {each: chosen.pop(each, None) for each in variables}
                yield _choice(engine, state, decision, name)
            state = engine.resume(state, decision)[0].state
        if chosen:
            state = engine.resume(state, chosen)[0].state
            while progress_of(state).models:
                state = engine.resume(state, {})[0].state


def _choice(
    engine: OpenDialEngine, state: BeliefState, decision: dict[str, Value], name: str
) -> WizardChoice:
    act = act_of(decision)
    worth: dict[str, float] = {}
    for option in engine.options(state):
        worth.setdefault(own := act_of(option.values), option.utility)
        if all(same(value, decision[each]) for each, value in option.values.items()):
            act, worth[own] = own, option.utility
    acts = tuple(sorted(worth, key=lambda each: (each != WAIT, each)))
    return WizardChoice(act, acts, tuple(worth[each] for each in acts), state, name)
