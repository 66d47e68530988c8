"""A dialogue as data: variables, parameters, models, and what each act says and does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final

from belief_state.formats.yaml.schema import LearningEntry, PlanningEntry, VoiceEntry
from belief_state.inference.semantics import Semantics
from belief_state.learning.priors import Prior
from belief_state.model.messages import Notation
from belief_state.model.state import BeliefState
from belief_state.model.templates import Template
from belief_state.model.values import Value
from belief_state.model.variables import (
    BODY,
    FINISHED,
    OUTCOME,
    PATIENCE,
    POSTURE,
    REWARD,
    SILENT,
    STACK,
    STARTED,
    STEPS_DONE,
    SYSTEM_ACT,
    SYSTEM_UTTERANCE,
    UNSAID,
    USER_ACT,
    USER_UTTERANCE,
)
from belief_state.rules.conditions import Equals
from belief_state.rules.expressions import Constant, Expression, Variable
from belief_state.rules.index import RuleIndex
from belief_state.rules.rule import Rule, RuleModel
from belief_state.understanding.intent_classifier import Likeness
from belief_state.understanding.patterns import Phrase
from belief_state.understanding.tokenizer import Language
from dialogue_events.events import Behaviour, Belief
from dialogue_events.yaml_file import YamlFile

if TYPE_CHECKING:
    from belief_state.lookup.tables import LookupTable

ALWAYS: Final = Constant(True)


@dataclass(frozen=True)
class Declaration:
    """A state variable."""

    initial: Value = None
    lasts: str = "conversation"  # turn, conversation or forever
    owner: str = ""  # the name of the domain that declares it, under which it is stored
    independent: bool = False  # whether its correlations are dropped when rules write it
    key: int | None = None  # the argument that tells a stored list's members apart


BUILT_IN: Final[Mapping[str, Declaration]] = {
    USER_UTTERANCE: Declaration(lasts="turn"),
    USER_ACT: Declaration(lasts="turn"),
    SYSTEM_ACT: Declaration(),
    SYSTEM_UTTERANCE: Declaration(),
    UNSAID: Declaration(),
    STARTED: Declaration(lasts="turn"),
    FINISHED: Declaration(),
    SILENT: Declaration(lasts="turn"),
    PATIENCE: Declaration(),
    OUTCOME: Declaration(lasts="turn"),
    STEPS_DONE: Declaration(lasts="turn"),
    REWARD: Declaration(lasts="turn"),
    POSTURE: Declaration("Stand"),
    BODY: Declaration("Ready"),
    "participant": Declaration(),
    "condition": Declaration(),
    STACK: Declaration(),
}


@dataclass(frozen=True)
class Wording:
    """What the robot says and does for the acts that fit `act`, where `condition` holds."""

    act: Expression
    condition: Expression = ALWAYS
    say: tuple[Template, ...] = ()
    move: Expression | None = None
    gesture: str = ""
    eyes: str = ""
    where: str = ""
    needs: str = ""  # the condition as it was written
    call: Expression | None = None  # an action of the domain's Python

    def expressions(self) -> Iterator[Expression]:
        """All that it evaluates, for checks of what it reads."""
        yield from (self.act, self.condition)
        yield from (slot for template in self.say for slot in template.slots())
        yield from filter(None, (self.move, self.call))


@dataclass(frozen=True)
class Hint:
    """Phrases for the recogniser to expect, once for each way in which `condition` holds."""

    condition: Expression
    phrases: tuple[Template, ...]
    pause: float = 0.0  # seconds of quiet to allow inside an utterance
    where: str = ""

    def expressions(self) -> Iterator[Expression]:
        """All that it evaluates, for checks of what it reads."""
        yield self.condition
        yield from (slot for template in self.phrases for slot in template.slots())


@dataclass(frozen=True)
class Domain:
    """All that `load_domain` reads from a file and its imports."""

    name: str = "dialogue"  # also the subtask in which its utility rules decide
    variables: Mapping[str, Declaration] = field(default_factory=lambda: dict(BUILT_IN))
    parameters: Mapping[str, Value] = field(default_factory=dict)
    models: tuple[RuleModel, ...] = ()
    wordings: tuple[Wording, ...] = ()
    hints: tuple[Hint, ...] = ()
    names: Mapping[Value, str] = field(default_factory=dict)  # how values are spoken
    phrases: Mapping[str, Phrase] = field(default_factory=dict)
    language: Language = field(default_factory=Language)
    likeness: Likeness = field(default_factory=Likeness)
    voice: VoiceEntry = field(default_factory=VoiceEntry)
    unpredicted: float = 0.2
    prune: float = 0.001
    priors: Mapping[str, Prior] = field(default_factory=dict)  # those that the files state
    learning: LearningEntry = field(default_factory=LearningEntry)
    files: tuple[YamlFile, ...] = ()  # in order of precedence
    fingerprint: str = ""  # changes with the content of any of the files
    warnings: tuple[str, ...] = ()  # about what the files hold, each with its line
    semantics: Semantics = field(default_factory=Semantics, compare=False)  # what its rules mean
    understanders: tuple[str, ...] = ()  # their names, in the order that they run
    tables: Mapping[str, "LookupTable"] = field(default_factory=dict)
    actions: tuple[str, ...] = ()  # the variables in which its Python answers
    python: tuple[Path, ...] = ()  # the files of it, with the neighbours that they import
    xml: tuple[Path, ...] = ()  # the files of an OpenDial domain
    planning: PlanningEntry = field(default_factory=PlanningEntry)

    def __post_init__(self) -> None:
        # Its own copy, so that a changed domain inherits nothing worked out for the original.
        object.__setattr__(self, "semantics", replace(self.semantics))
        self.semantics.domain = self

    @property
    def notation(self) -> Notation:
        """How its beliefs are written in events."""
        return self.semantics.notation

    @property
    def understanding(self) -> Rule | None:
        """The `understanding` entries as one rule, if the domain has understanders."""
        return self.models[0].rules[0] if self.understanders else None

    def rules(self) -> Iterator[Rule]:
        """Those of every model, in order."""
        return (rule for model in self.models for rule in model.rules)

    def wordings_for(self, act: Value) -> list[Wording]:
        """In order, those whose `act` may fit."""
        return [self.wordings[n] for n in sorted(self._wording_index.possible({SYSTEM_ACT: act}))]

    @cached_property
    def _wording_index(self) -> RuleIndex:
        fits = (Equals(Variable(SYSTEM_ACT), each.act) for each in self.wordings)
        return RuleIndex({number: [each.needs()] for number, each in enumerate(fits)})

    def lasting(self, how_long: str) -> list[str]:
        """The variables that last for a `turn`, a `conversation` or `forever`."""
        return [name for name, variable in self.variables.items() if variable.lasts == how_long]

    def has_ended(self, state: BeliefState) -> bool:
        """Whether the next utterance starts a new conversation."""
        return self.semantics.has_ended(state)

    def own_behaviour(
        self, belief: Belief, act: Value, values: Mapping[str, Value]
    ) -> Behaviour | None:
        """What an act says and does, in a domain whose rules write `u_m` in place of `wordings`."""
        return self.semantics.own_behaviour(belief, act, values)
