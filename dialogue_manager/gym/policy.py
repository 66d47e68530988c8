"""Runs on the robot what was learnt in the Gymnasium environment."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import SupportsIndex

from belief_state.model import BeliefView, Domain, Value
from dialogue_events.errors import InputError
from dialogue_events.events import Candidate, Health, Reason
from dialogue_events.settings import Settings
from dialogue_manager.gym.menus import (
    Encoding,
    Features,
    Mask,
    Menu,
    by_action,
    hierarchy_encoding,
    hierarchy_menu,
    rule_encoding,
    rule_menu,
)
from dialogue_manager.policies.rule_policy import RulePolicy
from hrl_controller.loading import has_hierarchy
from hrl_controller.quiz.controller import QuizController


class GymPolicy(ABC):
    """A policy in which your `choose` picks among the acts that the domain allows.

    It takes the place of `quiz_controller` in the quiz, and of `rule_policy` elsewhere.
    """

    features: Sequence[str] = ()
    """The environment's `features` as they were in training. By default, the domain's today."""

    actions: Sequence[str] = ()
    """Likewise its `actions`."""

    _quiz: QuizController | None = None
    _own: QuizController | RulePolicy | None = None

    def __init__(
        self, domain: Domain, settings: Settings, remember: bool = True, run: str = ""
    ) -> None:
        if has_hierarchy(domain):
            self._own = self._quiz = QuizController(domain, settings, remember, run)
            self._today = hierarchy_encoding(self._quiz.control.hierarchy)
        else:
            self._own, self._today = RulePolicy(domain, settings), rule_encoding(domain)
        self._encoding = Encoding(
            _checked("feature", self.features, self._today.features),
            _checked("action", self.actions, self._today.actions),
        )

    @abstractmethod
    def choose(self, observation: Features, mask: Mask) -> SupportsIndex:
        """The action to take, where the environment would have asked for one."""

    def propose(self, belief: BeliefView) -> Sequence[Candidate] | None:
        """The domain's candidates, with the chosen one first."""
        if not self._own:
            raise InputError(
                f"{type(self).__name__}.__init__() must take domain, settings, remember and run,"
                " and pass them to super().__init__()"
            )
        proposed = self._own.propose(belief)
        if not proposed or len(proposed) < 2:
            return proposed
        menu, options = self._menu(belief, proposed)
        if len(options) < 2 or not (mask := self._encoding.mask(menu)).any():
            return proposed
        name = self._chosen(menu, mask)
        chosen = options[menu.option(name)]
        note = "" if name in options else ", which is not legal here, so the domain chose"
        reasons = (Reason(f"{type(self).__name__} chose {name}{note}"), *chosen.reasons)
        return [replace(chosen, reasons=reasons), *(e for e in proposed if e is not chosen)]

    def notice(self, belief: BeliefView) -> None:
        """The quiz keeps its profiles as usual."""
        if self._quiz:
            self._quiz.notice(belief)

    def complete(self, belief: BeliefView, act: Value) -> Candidate | None:
        """The quiz's assignments for a wizard's act."""
        return self._quiz.complete(belief, act) if self._quiz else None

    def health(self) -> Health:
        """The quiz's warnings."""
        return self._quiz.health() if self._quiz else Health()

    def close(self) -> None:
        """Close the quiz's profiles."""
        if self._quiz:
            self._quiz.close()

    def _chosen(self, menu: Menu, mask: Mask) -> str:
        action = self.choose(self._encoding.observation(menu), mask)
        try:
            return self._encoding.name(action)
        except ValueError as error:
            raise InputError(f"{type(self).__name__}.choose() gave no action: {error}") from None

    def _menu(
        self, belief: BeliefView, proposed: Sequence[Candidate]
    ) -> tuple[Menu, dict[str, Candidate]]:
        if not self._quiz:
            options = by_action(proposed, self._today)
            return rule_menu(belief, options), options
        situation = self._quiz.situation(belief.event)
        subtask = situation.subtask
        state = subtask.describe(situation.state)
        names = (name for name, _ in self._quiz.policy.rank(subtask.name, state, situation.legal))
        return hierarchy_menu(situation), dict(zip(names, proposed, strict=True))


def _checked(kind: str, trained: Sequence[str], today: Sequence[str]) -> Sequence[str]:
    if lost := [str(name) for name in trained if name not in today]:
        raise InputError(f"the learner's {kind} '{lost[0]}' is not in this domain; train it again")
    return tuple(map(str, trained)) or today
