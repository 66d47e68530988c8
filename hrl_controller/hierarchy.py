"""Subtasks as Cuayáhuitl and Kruijff-Korbayová (2012) define them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeAlias

from belief_state.rules import Expression, World

if TYPE_CHECKING:
    from hrl_controller.control import Game

State: TypeAlias = tuple[str, ...]
"""A value for each predicate of a subtask's grammar, `Heard` and `Confidence` first."""

Constraint: TypeAlias = tuple[tuple[tuple[int, frozenset[str]], ...], ...]
"""Holds if, in any one of its clauses, each place of the state has one of the given values."""

EVENTS: Final = ("Nothing", "Silence", "Unclear", "Doubt", "Denied", "Jump", "Refused")
"""What `Heard` can be, besides the name of a user act."""

CONFIDENCE: Final = {"Sure": 0.8, "Good": 0.7, "Fair": 0.6, "Poor": 0.35, "Low": 0.0}
"""The least probability of each value of `Confidence`."""


def holds(constraint: Constraint, state: State) -> bool:
    """Whether the state meets every test of any one clause."""
    return any(all(state[place] in values for place, values in clause) for clause in constraint)


@dataclass(frozen=True)
class Predicate:
    """One branch of the state's tree. What is not among its values counts as the first."""

    name: str
    values: tuple[str, ...]
    expression: Expression | None = None  # the controller works out the built-in ones

    def value(self, world: World) -> str:
        """Its value in a world, or its first if the expression gives none of them."""
        found = self.expression.evaluate(world, {}) if self.expression else None
        return found if isinstance(found, str) and found in self.values else self.values[0]


@dataclass(frozen=True)
class Action:
    """One thing that a subtask can do: its act, when it is legal, and its effects."""

    name: str
    act: Expression  # evaluated after the effects
    when: Constraint
    prefer: Constraint  # where the hand-written policy takes it
    alone: Constraint = ()  # where it rules out every other action
    assignments: tuple[tuple[str, Expression], ...] = ()
    move: str = ""  # of the game
    invokes: str = ""
    jumps: Expression | None = None
    ends: bool = False
    listens: bool = False
    reward: float = 0.0


@dataclass(frozen=True)
class Subtask:
    """One part of a dialogue, with its own states and actions.

    The paper's tuple, but for T, which is the player, and δ, which is in `Transitions`.
    """

    name: str
    grammar: tuple[Predicate, ...]
    actions: Mapping[str, Action]  # in the order in which the hand-written policy tries them
    user_acts: frozenset[str] = frozenset()
    children: frozenset[str] = frozenset()
    jumps: tuple[str, ...] = ()
    requested_by: frozenset[str] = frozenset()
    delegated: bool = False  # another controller acts wherever no action here is legal
    _legal: dict[State, tuple[str, ...]] = field(default_factory=dict, repr=False, compare=False)

    def legal(self, state: State) -> tuple[str, ...]:
        """The actions that the state allows, the hand-written policy's choice first."""
        if state not in self._legal:
            allowed = [each for each in self.actions.values() if holds(each.when, state)]
            allowed = [each for each in allowed if holds(each.alone, state)][:1] or allowed
            allowed.sort(key=lambda each: not holds(each.prefer, state))
            self._legal[state] = tuple(each.name for each in allowed)
        return self._legal[state]

    def describe(self, state: State) -> str:
        """The state as a conjunction, leaving out each predicate that has its first value."""
        pairs = zip(self.grammar, state, strict=True)
        return " ".join(f"{p.name}({value})" for p, value in pairs if value != p.values[0])


@dataclass(frozen=True)
class Hierarchy:
    """A domain's subtasks, with the settings for controlling and training them."""

    root: str
    subtasks: Mapping[str, Subtask]
    careful: frozenset[str] = frozenset()  # the user acts that are confirmed when in doubt
    rewards: Mapping[str, float] = field(default_factory=dict)
    discount: float = 0.99
    strict: bool = False
    policy: Path | None = None
    game: "Game | None" = field(default=None, compare=False)  # for a `Control` that is given none
    policy_version: int = 1  # of the policies whose states and actions these are
    subtasks_for: Callable[[int], Mapping[str, Subtask]] | None = field(default=None, compare=False)

    def under(self, policy_version: int) -> "Hierarchy":
        """Without the states and actions that are newer than a policy of that version."""
        if policy_version >= self.policy_version or not self.subtasks_for:
            return self
        subtasks = self.subtasks_for(policy_version)
        return replace(self, subtasks=subtasks, policy_version=policy_version)

    def allows(self, subtask: str, target: str) -> bool:
        """Whether control may pass. Under strict control it only goes down to a child."""
        here = self.subtasks[subtask]
        return target in here.children or (not self.strict and target in here.jumps)
