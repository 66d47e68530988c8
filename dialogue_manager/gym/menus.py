"""A point of decision as a learner sees it, the same in training and on the robot."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from belief_state.formats import Setting
from belief_state.model import SYSTEM_ACT, USER_ACT, BeliefView, Domain, show
from belief_state.rules import Compound, Conditional, Constant, Expression
from dialogue_events.events import WAIT, Candidate
from hrl_controller.control import Situation
from hrl_controller.hierarchy import Hierarchy

Features: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

UNNAMED: Final = "(other)"
"""The action for acts whose name no rule spells out."""

_CONFIDENCE = "confidence"


@dataclass(frozen=True)
class Menu:
    """The features that are not 0, and the legal actions with the hand-written choice first."""

    features: dict[str, float]
    options: Sequence[str]

    def option(self, action: str) -> str:
        """The option that an action stands for. One that is not legal stands for the first."""
        return action if action in self.options else self.options[0]


@dataclass(frozen=True)
class Encoding:
    """The name of each place in an observation, and of each action."""

    features: Sequence[str]
    actions: Sequence[str]

    def observation(self, menu: Menu) -> Features:
        """A number from 0 to 1 for each feature."""
        found = [menu.features.get(name, 0.0) for name in self.features]
        return np.array(found, np.float32).clip(0, 1)

    def mask(self, menu: Menu) -> Mask:
        """1 for each legal action."""
        return np.array([name in menu.options for name in self.actions], np.int8)

    def name(self, action: SupportsIndex) -> str:
        """An action's name. What is not the number of one raises `ValueError`."""
        with suppress(TypeError, IndexError):
            if (place := operator.index(action)) >= 0:
                return self.actions[place]
        last = len(self.actions) - 1
        raise ValueError(f"an action is one whole number from 0 to {last}, not {action!r:.60}")


def hierarchy_encoding(hierarchy: Hierarchy) -> Encoding:
    """Each subtask and each value of a predicate is a feature."""
    subtasks = hierarchy.subtasks.values()
    values = {f"{p.name}({value})" for each in subtasks for p in each.grammar for value in p.values}
    actions = {name for each in subtasks for name in each.actions}
    return Encoding((_CONFIDENCE, *hierarchy.subtasks, *sorted(values)), tuple(sorted(actions)))


def hierarchy_menu(situation: Situation) -> Menu:
    """The subtask, its state and its legal actions."""
    pairs = zip(situation.subtask.grammar, situation.state, strict=True)
    holding = [situation.subtask.name, *(f"{p.name}({value})" for p, value in pairs)]
    return Menu(dict.fromkeys(holding, 1.0) | {_CONFIDENCE: situation.confidence}, situation.legal)


def rule_encoding(domain: Domain) -> Encoding:
    """An action is an act's name. The rules' best act of that name supplies the arguments."""
    cases = [case for rule in domain.rules() for case in rule.cases]
    acts = sorted({WAIT, *_names(act for case in cases for act, _ in case.utilities)})
    written = (pair for case in cases for effect in case.effects for pair in effect.assignments)
    heard = sorted(set(_names(value for variable, value in written if variable == USER_ACT)))
    features = [
        *(f"{name} {rank}" for name in sorted(domain.variables) for rank in ("first", "second")),
        *(f"{USER_ACT}={name}" for name in heard),
        *(f"{SYSTEM_ACT}={name}" for name in acts),
    ]
    return Encoding(tuple(features), (*acts, UNNAMED))


def by_action(candidates: Iterable[Candidate], encoding: Encoding) -> dict[str, Candidate]:
    """The best candidate for each action of a rule domain, best first."""
    best: dict[str, Candidate] = {}
    for each in candidates:
        best.setdefault(name if (name := _name(each.act)) in encoding.actions else UNNAMED, each)
    return best


def rule_menu(belief: BeliefView, options: Iterable[str]) -> Menu:
    """How likely each variable's two likeliest values are, and each kind of act."""
    features: dict[str, float] = {}
    for marginal in belief.event.marginals:
        name = marginal.variable
        given = [each for each in marginal.values if each.value not in ("None", "False")]
        for rank, each in zip(("first", "second"), given, strict=False):
            features[f"{name} {rank}"] = each.probability
        for each in given if name in (USER_ACT, SYSTEM_ACT) else ():
            key = f"{name}={_name(each.value)}"
            features[key] = features.get(key, 0.0) + each.probability
    return Menu(features, tuple(options))


def _name(act: str) -> str:
    return act.strip('"').partition("(")[0]


def _names(acts: Iterable[Expression]) -> Iterator[str]:
    for each in acts:
        if isinstance(each, Compound):
            yield each.name
        elif isinstance(each, Conditional):
            yield from _names(each.parts[::2])
        elif isinstance(each, Constant) and each.value:
            yield _name(show(each.value))
        else:  # OpenDial's effects
            yield from (_name(part.value.text) for part in each.walk() if isinstance(part, Setting))
