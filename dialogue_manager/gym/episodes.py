"""Simulated dialogues that pause wherever the robot has a choice."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TypeAlias

from belief_state.formats import load_domain
from belief_state.inference import Engine
from belief_state.model import FINISHED, REWARD, BeliefView, Domain
from belief_state.tracking import Memory, Tracker
from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Belief, Candidate, Decision, Event, SystemAct
from dialogue_events.queue import Queue
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import checked_motions
from dialogue_manager.core.manager import Manager
from dialogue_manager.gym.menus import (
    Encoding,
    Menu,
    by_action,
    hierarchy_encoding,
    hierarchy_menu,
    rule_encoding,
    rule_menu,
)
from dialogue_manager.policies.registry import RULES
from dialogue_manager.policies.rule_policy import RulePolicy
from dialogue_manager.training.reward_learning import MAX_TURNS, SimulatedUser
from hrl_controller.quiz.controller import QuizController
from hrl_controller.quiz.player import load_players
from hrl_controller.quiz.training import Arena
from nao_bridge.instant import InstantBridge

Episode: TypeAlias = Generator[Menu, str, None]
"""Gives each menu that has two options or more, and is sent the chosen one."""

_SILENT_SECONDS = 10


@dataclass
class Account:
    """What an episode has come to so far."""

    reward: float = 0.0
    is_cut_short: bool = False
    events: dict[str, int] = field(default_factory=dict)


class QuizEpisodes:
    """The quiz against its simulated players, an act at a time, as `train` plays it."""

    def __init__(
        self, domain: Domain, players: Path | None, errors: float | None, held_out: bool
    ) -> None:
        kinds = load_players(players)
        kinds = kinds.model_copy(update={"trained": kinds.held_out}) if held_out else kinds
        policy = QuizController(domain, Settings(), remember=False, memory=False).policy
        self._arena = Arena(domain, kinds, policy.transitions, policy.version)
        self._temperaments, self._errors = list(kinds.trained.values()), errors
        self.encoding = hierarchy_encoding(self._arena.hierarchy)

    def play(self, rng: Random, account: Account) -> Episode:
        """One dialogue."""
        if self._errors is None:
            dialogue = self._arena.sample(rng)
        else:
            dialogue = self._arena.dialogue(rng.choice(self._temperaments), self._errors, rng)
        own = 0.0  # the rewards that actions carry themselves
        while situation := dialogue.situation:
            name = (yield hierarchy_menu(situation)) if situation.legal[1:] else situation.legal[0]
            dialogue.step(name)
            own += situation.subtask.actions[name].reward
            account.reward = dialogue.total + own
        account.events = dict(dialogue.player.events)


class RuleEpisodes:
    """A domain's rules against a simulated user, through the real tracker and manager."""

    def __init__(self, domain: Domain, user: str) -> None:
        self._domain, self._user = domain, load_domain(user)
        SimulatedUser(self._user, Random(0))  # or a faulty one is reported only by `reset`
        if not any(REWARD in rule.outputs for rule in self._user.rules()):
            raise InputError(f"{user}: no rule sets '{REWARD}', so there is nothing to learn from")
        self._engine, self._rules = Engine(domain), RulePolicy(domain, Settings())
        self._motions = checked_motions(Settings(), domain)
        self.encoding = rule_encoding(domain)

    def play(self, rng: Random, account: Account) -> Episode:
        """One dialogue."""
        domain, user = self._domain, SimulatedUser(self._user, rng)
        policy = _PausingPolicy(self._rules, self.encoding)
        manager = Manager(domain, Settings(seed=rng.getrandbits(31)), [RULES])
        tracker = Tracker(self._engine, Memory(domain, None))
        queue = Queue([tracker, policy, manager, InstantBridge(self._motions)])
        events = queue.advance(0)
        for turn in range(MAX_TURNS):
            while policy.paused:
                belief, options = policy.paused
                policy.paused = None
                chosen = options[(yield rule_menu(belief, options))]
                events += queue.send(_decision(belief.event, chosen))
            acts = [each.act for each in events if isinstance(each, SystemAct)]
            account.reward += sum(user.react(act) or 0 for act in acts or ([WAIT] if turn else []))
            if user.values.get(FINISHED):
                return
            heard = user.speak()
            events = queue.send(heard) if heard else queue.advance(_SILENT_SECONDS)
        account.is_cut_short = True


class _PausingPolicy(Component):
    """Answers a revision by itself unless there is a choice."""

    listens = (Belief,)
    sends = (Decision,)

    def __init__(self, rules: RulePolicy, encoding: Encoding) -> None:
        self.paused: tuple[BeliefView, dict[str, Candidate]] | None = None
        self._rules, self._encoding = rules, encoding

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Belief):
            belief = BeliefView(event)
            proposed = None if event.performing.id else self._rules.propose(belief)
            options = by_action(proposed or [Candidate(WAIT)], self._encoding)
            self.paused = (belief, options) if len(options) > 1 else None
            if not self.paused:
                yield _decision(event, *options.values())


def _decision(belief: Belief, chosen: Candidate) -> Decision:
    return Decision(belief.epoch, belief.revision, RULES, True, (chosen,))
