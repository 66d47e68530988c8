"""Reads an OpenDial domain file and its imports."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from belief_state.formats.opendial.checks import slips
from belief_state.formats.opendial.document import Document, Element
from belief_state.formats.opendial.effects import is_reserved
from belief_state.formats.opendial.notation import OpenDialNotation
from belief_state.formats.opendial.planning import read_planning
from belief_state.formats.opendial.python import MODULES, StandIns
from belief_state.formats.opendial.rule_reader import RuleReader
from belief_state.formats.opendial.rules import TemplateRule
from belief_state.formats.opendial.semantics import OpenDialSemantics
from belief_state.formats.opendial.templates import ValueTemplate, template
from belief_state.formats.opendial.values import moves_in
from belief_state.formats.opendial.variables import Continuous, Variables, read_variables
from belief_state.learning.priors import Prior
from belief_state.model.domain import Declaration, Domain
from belief_state.model.values import Value
from belief_state.model.variables import (
    REWARD,
    SILENT,
    SYSTEM_ACT,
    SYSTEM_UTTERANCE,
    USER_ACT,
    USER_UTTERANCE,
)
from belief_state.rules.rule import RuleModel
from dialogue_events.errors import hint

_PARTS = ("initialstate", "parameters", "model", "settings", "function", "import")
_SETTINGS = (
    "horizon", "discount", "samples", "timeout", "discretisation", "gui", "user", "system",
    "speech_user", "speech_system", "floor", "recording", "monitor", "modules", "module", "connect",
    "python", "move", "budget",
)  # fmt: skip
_TRIGGER = re.compile(r"[\w*^\-\[\]{}]+(?:\([\w*,\s^\-\[\]{}]+\))?[\w*^\-\[\]{}]*")
_ALWAYS_KNOWN = (USER_UTTERANCE, USER_ACT, SYSTEM_ACT, SYSTEM_UTTERANCE, SILENT, REWARD)


class _Names(dict[str, Declaration]):
    """The variables that a domain names. It also has all that fit a name with slots."""

    def __init__(self, names: Iterable[ValueTemplate]) -> None:
        names = list(names)
        super().__init__({name.text: Declaration() for name in names if not name.is_pattern})
        self._patterns = [name for name in names if name.is_pattern]

    def __contains__(self, name: object) -> bool:
        fits = (each.match(str(name)) is not None for each in self._patterns)
        return super().__contains__(name) or (not is_reserved(str(name)) and any(fits))


def read_domain(path: Path) -> Domain:
    """A fault raises `InputError`. What is ignored or cannot be carried over is in `warnings`."""
    document = Document(path)
    if document.root.tag != "domain":
        raise document.root.error(f"a domain starts with <domain>, not <{document.root.tag}>")
    parts = Element("domain", {}, "", document.inlined(document.root, "domain")).only(*_PARTS)
    stated = _settings(document, [each for each in parts if each.tag == "settings"])
    last = {each.tag.lower(): each for each in stated}
    settings, planning = {key: each.text for key, each in last.items()}, read_planning(last)
    python = StandIns(document, last.get("python"))
    listed = (each for each in stated if each.tag.lower() in ("modules", "module"))
    modules = tuple(dict.fromkeys(found for each in listed for found in python.modules(each)))
    actions = (MODULES,) if modules else ()
    functions = {e.need("name"): python.function(e) for e in parts if e.tag == "function"}
    declared = _last(document, parts, "initialstate") | _last(document, parts, "parameters")
    means = {n: v.mean if isinstance(v, Continuous) else None for n, v in declared.items()}
    reader = RuleReader(document, means, functions)
    elements = [each for each in parts if each.tag == "model"]
    models = [_model(document, each, index, reader) for index, each in enumerate(elements)]
    rules = [rule for model in models for rule in model.rules if isinstance(rule, TemplateRule)]
    _check_ids(document, elements)
    given = [settings[key] for key in ("user", "system", "floor") if key in settings]
    speech, always = settings.get("user", USER_UTTERANCE), (*_ALWAYS_KNOWN, *actions)
    document.warnings += slips(models, [*declared, *given, *always], speech)

    read = [name for rule in rules for name in rule.read]
    mentioned = [*read, *(template(each) for model in models for each in sorted(model.triggers))]
    written = [setting.variable for rule in rules for setting in rule.settings]
    known = _Names([*mentioned, *written, *map(ValueTemplate, [*declared, *always])])
    for rule, element, name in reader.amounts:
        if name not in known:
            mend = hint(name, declared)
            document.warn(element, f"{rule.name} reads the unknown parameter '{name}' as 0{mend}")
            known[name] = Declaration()

    initial: dict[str, dict[Value, float]] = {}
    parameters: dict[str, Value] = {}
    priors: dict[str, Prior] = {}
    tested = {name.text for name in read}
    for name, variable in declared.items():
        if not isinstance(variable, Continuous):
            initial[name] = variable
        elif name in tested:
            initial[name] = variable.table()
        else:
            parameters[name], priors[name] = variable.mean, variable.prior or Prior("fixed")
            del known[name]
    semantics = OpenDialSemantics(
        notation=OpenDialNotation(with_parents=planning.horizon > 1),
        initial=initial,
        blocking=frozenset(i for i, each in enumerate(elements) if _blocks(each)),
        mentioned=frozenset(name.text for name in mentioned),
        input=speech,
        output=settings.get("system", SYSTEM_UTTERANCE),
        floor=settings.get("floor", "floor"),
        move=settings.get("move", ""),
        named_moves=tuple(_moves(rules, settings.get("move", ""))),
        modules=modules,
    )
    return Domain(
        name=path.stem,
        variables=known,
        parameters=parameters,
        priors=priors,
        models=tuple(models),
        unpredicted=0.02,
        prune=0.0,  # each round is pruned in OpenDial's way
        fingerprint=document.fingerprint,
        warnings=tuple(dict.fromkeys(document.warnings)),
        semantics=semantics,
        actions=actions,
        python=python.paths,
        xml=tuple(document.paths),
        planning=planning,
    )


def _settings(document: Document, blocks: list[Element]) -> list[Element]:
    stated = [each for block in blocks for each in block.children]
    for element in stated:
        if not element.text and (element.children or element.attributes):
            mend = "write each one directly under <settings>, as in <horizon>2</horizon>"
            document.warn(element, f"the setting <{element.tag}> is ignored; {mend}")
    found = [each for each in stated if each.text]
    for element in found:
        key, text = element.tag.lower(), element.text
        if key == "connect":
            document.warn(element, f"there is no connection to another OpenDial: {text}")
        elif key == "seconds":
            document.warn(element, "the setting <seconds> is ignored; the time limit is <timeout>")
        elif key not in _SETTINGS:
            document.warn(element, f"the setting <{element.tag}> is ignored{hint(key, _SETTINGS)}")
    return found


def _last(document: Document, parts: list[Element], tag: str) -> Variables:
    blocks = [each for each in parts if each.tag == tag]
    for block in blocks[:-1]:
        document.warn(block, f"this <{tag}> is replaced by the one at {blocks[-1].where}")
    return read_variables(document, blocks[-1]) if blocks else {}


def _moves(rules: list[TemplateRule], variable: str) -> Iterator[tuple[str, str]]:
    for case in (case for rule in rules for case in rule.cases):
        for setting in TemplateRule.settings_of(case):
            if setting.variable.text == variable:
                yield from ((case.where, move) for move in moves_in(setting.value.value))


def _model(document: Document, element: Element, index: int, reader: RuleReader) -> RuleModel:
    triggers = frozenset(_TRIGGER.findall(element.need("trigger")))
    document.expect(element, "trigger", "id", "blocking")
    if not triggers:
        document.warn(element, "the model has no trigger, so it never runs")
    if element.attributes.get("blocking", "true").lower() not in ("true", "false"):
        document.warn(element, "'blocking' is neither true nor false, and is read as false")
    rules = tuple(rule for child in element.only("rule") if (rule := reader.rule(child)))
    return RuleModel(
        element.attributes.get("id", f"model{index + 1}"), triggers, rules, element.where
    )


def _blocks(model: Element) -> bool:
    return model.attributes.get("blocking", "").lower() == "true"


def _check_ids(document: Document, models: list[Element]) -> None:
    first: dict[str, Element] = {}
    for rule in (rule for model in models for rule in model.children if "id" in rule.attributes):
        if (other := first.setdefault(rule.attributes["id"], rule)) is not rule:
            document.warn(
                rule, f"the rule at {other.where} has this id too, and is lost when both apply"
            )
