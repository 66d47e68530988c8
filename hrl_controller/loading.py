"""Reads the `hierarchy` of a domain. An importing file overrides single entries."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from pydantic import Field

from belief_state.formats import Many, Written, needs_wordings, shapes
from belief_state.model import STACK, Domain
from belief_state.rules import Expression, Syntax
from dialogue_events.errors import InputError, hint
from dialogue_events.events import WAIT
from dialogue_events.yaml_file import Place, Schema, YamlFile
from hrl_controller.control import Game
from hrl_controller.hierarchy import (
    CONFIDENCE,
    EVENTS,
    Action,
    Constraint,
    Hierarchy,
    Predicate,
    Subtask,
)
from hrl_controller.policy import VERSION

KEY = "hierarchy"
KEPT = ("waiting", "entered", "doubt", "carried", "silences", "unclear")
"""The variables in which the controller keeps its own part of the state."""

_GIVEN = ("heard", "certainty", "strict", "by_wizard")

_Clauses = Many[dict[str, Many[str]]]


class _PredicateEntry(Schema):
    expression: str = Field(alias="is")
    values: list[str] = Field(min_length=2)


class _ActionEntry(Schema):
    act: str
    when: _Clauses
    prefer: _Clauses = Field(default_factory=list)
    alone: _Clauses = Field(default_factory=list)
    set: dict[str, Written] = Field(default_factory=dict)
    move: str = ""
    invoke: str = ""
    jump: str = ""
    end: bool = False
    listen: bool = False
    reward: float = 0.0


class _PartEntry(Schema):
    state: dict[str, _PredicateEntry] = Field(default_factory=dict)
    actions: dict[str, _ActionEntry] = Field(default_factory=dict)
    hears: Many[str] = Field(default_factory=list)


class _SubtaskEntry(_PartEntry):
    children: Many[str] = Field(default_factory=list)
    jumps: Many[str] = Field(default_factory=list)
    requested_by: Many[str] = Field(default_factory=list)
    delegated: bool = False
    inherits: Many[str] = Field(default_factory=list)  # of `shared`, if it is delegated


class HierarchyEntry(Schema):
    """The subtasks, and how the dialogue may move between them."""

    strict: bool = False
    discount: float = Field(0.99, gt=0, le=1)
    policy: str = ""
    policy_version: int = Field(1, ge=1, le=VERSION)  # an earlier policy plays without this file
    careful: Many[str] = Field(default_factory=list)
    rewards: dict[str, float] = Field(default_factory=dict)
    shared: _PartEntry = Field(default_factory=_PartEntry)
    subtasks: dict[str, _SubtaskEntry] = Field(default_factory=dict)


class _Found(NamedTuple):
    file: YamlFile
    place: Place
    entry: Any

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self.file.error((*self.place, *place), str(error)) from None


def has_hierarchy(domain: Domain) -> bool:
    """Whether any of the domain's files describes subtasks."""
    return any(file.data.get(KEY) for file in domain.files)


def load_hierarchy(
    domain: Domain, constants: Collection[str] = (), moves: Collection[str] = ()
) -> Hierarchy:
    """`constants` and `moves` are the names that a game adds. A fault raises `InputError`.

    Without them, a domain that builds on the quiz has the quiz for its game.
    """
    if not has_hierarchy(domain):
        raise InputError(f"{domain.files[0].path}: has no 'hierarchy'; try the scenario quiz")
    if constants or moves or not any(file.data.get("quiz") for file in domain.files):
        return _Reader(domain, constants, moves).hierarchy()
    game = _quiz(domain)
    return replace(_Reader(domain, game.constants, game.moves).hierarchy(), game=game)


def _quiz(domain: Domain) -> Game:
    from hrl_controller.quiz.banks import load_bank
    from hrl_controller.quiz.game import Quiz
    from hrl_controller.quiz.settings import quiz_settings

    settings = quiz_settings(domain)
    return Quiz(settings, load_bank(settings.questions or None), None)


class _Reader:
    def __init__(
        self,
        domain: Domain,
        constants: Collection[str],
        moves: Collection[str],
        policy_version: int = VERSION,
    ) -> None:
        self._domain = domain
        self._moves = moves
        self._for_version = partial(_Reader, domain, constants, moves)
        self._names = {*domain.variables, *domain.parameters, *constants, *_GIVEN}
        self._worded = {shape for wording in domain.wordings for shape in shapes(wording.act)}
        self._syntax = Syntax(domain.language, domain.phrases, domain.tables)
        self._parsed: dict[str, Expression] = {}
        files = [
            _Found(file, (KEY,), file.validate(HierarchyEntry, KEY))
            for file in domain.files
            if file.data.get(KEY)
        ]
        self._files = [each for each in files if each.entry.policy_version <= policy_version]
        self._subtasks: dict[str, list[_Found]] = {}
        for file, _, entry in self._files:
            for name, part in entry.subtasks.items():
                found = _Found(file, (KEY, "subtasks", name), part)
                self._subtasks.setdefault(name, []).append(found)

    def hierarchy(self) -> Hierarchy:
        stack = self._domain.variables[STACK].initial
        with self._files[-1].at():
            if not (isinstance(stack, tuple) and len(stack) == 1 and stack[0] in self._subtasks):
                raise InputError("name the root subtask under 'variables': stack: '[\"root\"]'")
            if missing := [name for name in KEPT if name not in self._domain.variables]:
                raise InputError(f"declare under 'variables': {', '.join(missing)}")
        policy = _setting(self._files, "policy")
        return Hierarchy(
            root=str(stack[0]),
            subtasks=self.subtasks(),
            careful=frozenset(_joined(self._files, "careful")),
            rewards={k: v for each in self._files[::-1] for k, v in each.entry.rewards.items()},
            discount=_setting(self._files, "discount").entry.discount,
            strict=_setting(self._files, "strict").entry.strict,
            policy=policy.file.path.parent / policy.entry.policy if policy.entry.policy else None,
            policy_version=max(each.entry.policy_version for each in self._files),
            subtasks_for=cache(lambda version: self._for_version(version).subtasks()),
        )

    def subtasks(self) -> dict[str, Subtask]:
        return {name: self._subtask(name) for name in self._subtasks}

    def _subtask(self, name: str) -> Subtask:
        own = self._subtasks[name]
        delegated = _setting(own, "delegated").entry.delegated
        shared = [_Found(file, (KEY, "shared"), entry.shared) for file, _, entry in self._files]
        parts = own if delegated else [*shared, *own]
        for part in own:
            for key in ("children", "jumps"):
                with part.at(key):
                    for other in getattr(part.entry, key):
                        _require("subtask", other, self._subtasks)
        user_acts = _joined(parts, "hears")
        state, entries = _entries(shared, "state"), _entries(shared, "actions")
        for part in own:
            with part.at("inherits"):
                for key in part.entry.inherits:
                    _require("shared predicate or action", key, [*state, *entries])
        if delegated:
            kept = _joined(own, "inherits")
            state = {key: found for key, found in state.items() if key in kept}
            entries = {key: found for key, found in entries.items() if key in kept}
        state = _entries(own, "state") | state if delegated else _entries(parts, "state")
        entries |= _entries(own, "actions")  # its own action replaces a shared one of that name
        grammar = (
            Predicate("Heard", (*EVENTS, *user_acts)),
            Predicate("Confidence", tuple(CONFIDENCE)),
            *(self._predicate(key, found) for key, found in state.items()),
        )
        actions = {key: self._action(key, found, grammar) for key, found in entries.items()}
        invoked = (action.invokes for action in actions.values() if action.invokes)
        return Subtask(
            name,
            grammar,
            actions,
            frozenset(user_acts),
            frozenset([*_joined(own, "children"), *invoked]),
            tuple(other for other in _joined(own, "jumps") if other != name),
            frozenset(_joined(own, "requested_by")),
            delegated,
        )

    def _predicate(self, name: str, found: _Found) -> Predicate:
        with found.at("is"):
            if name in ("Heard", "Confidence"):
                raise InputError(f"'{name}' is built in; give the predicate another name")
            expression = self._expression(found.entry.expression)
        return Predicate(name, tuple(found.entry.values), expression)

    def _action(self, name: str, found: _Found, grammar: tuple[Predicate, ...]) -> Action:
        entry: _ActionEntry = found.entry
        with found.at("act"):
            act = self._expression(entry.act)
            for shape in shapes(act) if needs_wordings(self._domain) else ():
                if shape not in self._worded and shape[0] != WAIT:
                    raise InputError(f"the act '{shape[0]}' has no wording; add it under 'acts'")
        assignments = []
        for variable, text in entry.set.items():
            with found.at("set", variable):
                _require("variable", variable, self._domain.variables)
                assignments.append((variable, self._expression(text)))
        with found.at():
            if entry.move:
                _require("move", entry.move, self._moves)
            if entry.invoke:
                _require("subtask", entry.invoke, self._subtasks)
            if bool(entry.invoke) + bool(entry.jump) + entry.end > 1:
                raise InputError("give only one of 'invoke', 'jump' and 'end'")
            jumps = self._expression(entry.jump) if entry.jump else None
        when, prefer, alone = (_constraint(found, k, grammar) for k in ("when", "prefer", "alone"))
        return Action(
            name, act, when, prefer or ((),), alone, tuple(assignments),
            entry.move, entry.invoke, jumps, entry.end, entry.listen, entry.reward,
        )  # fmt: skip

    def _expression(self, text: str) -> Expression:
        if text not in self._parsed:
            expression = self._syntax.expression(text)
            expression.check(set())
            for name in sorted(expression.names()):
                _require("variable", name, self._names)
            self._parsed[text] = expression
        return self._parsed[text]


def _constraint(found: _Found, key: str, grammar: tuple[Predicate, ...]) -> Constraint:
    places = {predicate.name: place for place, predicate in enumerate(grammar)}
    clauses = getattr(found.entry, key)
    with found.at(key):
        for clause in clauses:
            for name, values in clause.items():
                _require("predicate", name, places)
                for value in values:
                    _require(f"value of {name}", value, grammar[places[name]].values)
    return tuple(
        tuple((places[name], frozenset(values)) for name, values in clause.items())
        for clause in clauses
    )


def _require(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise InputError(f"unknown {kind} '{name}'{hint(name, known)}")


def _setting(parts: list[_Found], key: str) -> _Found:
    return next((part for part in parts if key in part.entry.model_fields_set), parts[0])


def _joined(parts: Iterable[_Found], key: str) -> list[str]:
    return list(dict.fromkeys(name for part in parts for name in getattr(part.entry, key)))


def _entries(parts: Iterable[_Found], key: str) -> dict[str, _Found]:
    entries: dict[str, _Found] = {}
    for file, place, part in parts:
        for name, entry in getattr(part, key).items():
            entries.setdefault(name, _Found(file, (*place, key, name), entry))
    return entries
