"""A domain's `display`: the parts of its state that are shown to people."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from pydantic import Field

from belief_state.inference.case_splitting import Values
from belief_state.model.domain import Domain
from belief_state.model.messages import likeliest
from belief_state.model.templates import Template
from belief_state.model.values import Value, members, show
from belief_state.model.variables import USER_UTTERANCE
from belief_state.rules.expressions import Expression, Variable
from belief_state.rules.syntax import Syntax
from dialogue_events.errors import InputError, hint
from dialogue_events.events import Belief
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import Schema, YamlFile

KEY = "display"


class DisplayEntry(Schema):
    """What the console and a screen show of the dialogue's state."""

    prompt: str = ""
    items: str = ""
    correct: str = ""
    implied: str = ""
    picture: str = ""
    picture_text: str = ""
    yes_or_no: str = ""
    players: str = ""
    turn: str = ""
    points: str = ""
    no_caption: str = ""
    typed: list[str] = Field(default_factory=list)
    answers: dict[str, str] = Field(default_factory=dict)
    facts: dict[str, str] = Field(default_factory=dict)


@dataclass(frozen=True)
class Display:
    """Reads what is to be shown from a belief's likeliest values. An empty one shows nothing."""

    parts: Mapping[str, Expression] = field(default_factory=dict)  # the entries with one value
    answers: Mapping[str, Expression] = field(default_factory=dict)  # by the act that picks one
    facts: Mapping[str, Template] = field(default_factory=dict)  # by label
    typed: tuple[str, ...] = ()  # the names of the acts that words typed on a screen may make

    def value(self, part: str, belief: Belief) -> Value:
        """An entry with one value, such as the open `prompt` or its `items`."""
        return _evaluate(self.parts[part], belief) if part in self.parts else None

    def hides(self, words: str) -> bool:
        """Whether words that were heard, put in place of `u_u`, are to get no caption."""
        test = self.parts.get("no_caption")
        values = {**dict.fromkeys(test.names() if test else ()), USER_UTTERANCE: words}
        return bool(test and test.evaluate(Values(values), {}))

    def on_offer(self, act: str, belief: Belief) -> list[str]:
        """The words of each thing that a user's act can pick by its place now."""
        listed = _evaluate(self.answers[act], belief) if act in self.answers else None
        return [*map(as_text, members(listed))]

    def stated(self, belief: Belief) -> list[tuple[str, str]]:
        """The label and text of each fact that has a value in every slot."""
        return [
            (label, text.fill(lambda slot: as_text(_evaluate(slot, belief)), random.Random(0)))
            for label, text in self.facts.items()
            if all(_evaluate(slot, belief) is not None for slot in text.slots())
        ]


def read_display(domain: Domain) -> Display:
    """The domain's entries, over those of `config/display.yaml`. A fault raises `InputError`."""
    syntax = Syntax(domain.language, domain.phrases, domain.tables)
    parts: dict[str, Expression] = {}
    answers: dict[str, Expression] = {}
    facts: dict[str, Template] = {}
    typed: list[str] = []
    for file in (_defaults(), *(each for each in domain.files[::-1] if each.data.get(KEY))):
        entry = file.validate(DisplayEntry, KEY)
        known = None if file is _defaults() else domain.variables
        typed = entry.typed if "typed" in entry.model_fields_set else typed
        place: tuple[str, ...] = ()
        try:
            for name, text in entry.model_dump(exclude={"answers", "facts", "typed"}).items():
                place = (name,)
                if name in entry.model_fields_set:
                    parts[name] = syntax.expression(text)
                    _check([parts[name]], known)
            for name, text in entry.answers.items():
                place = ("answers", name)
                answers[name] = syntax.expression(text)
                _check([answers[name]], known)
            for name, text in entry.facts.items():
                place = ("facts", name)
                facts[name] = syntax.template(text)
                _check(facts[name].slots(), known)
        except InputError as error:
            raise file.error((KEY, *place), str(error)) from None
    return Display(parts, answers, facts, tuple(typed))


def as_text(value: Value) -> str:
    """Text as it is, and any other value in its written form."""
    return value if isinstance(value, str) else show(value)


@cache
def _defaults() -> YamlFile:
    return YamlFile(config_dir() / "display.yaml")


def _check(expressions: Iterable[Expression], known: Mapping[str, object] | None) -> None:
    for expression in expressions:
        expression.check(set())
        if known is not None and (unknown := expression.names() - known.keys()):
            raise InputError(f"unknown variable '{min(unknown)}'{hint(min(unknown), known)}")


def _evaluate(expression: Expression, belief: Belief) -> Value:
    if isinstance(expression, Variable):  # as most are, on every revision
        return likeliest(belief, expression.name)
    return expression.evaluate(Values({v: likeliest(belief, v) for v in expression.names()}), {})
