"""The simulated player against the real tracker, in noisy text."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from belief_state.inference import Engine
from belief_state.model import FINISHED, STACK, USER_ACT, Value, parse_value, show
from belief_state.tracking import Memory, Tracker, settled_domain
from dialogue_events.events import Belief, Event, Hypothesis, NBest, Observation, Outcome, Reset
from dialogue_events.queue import Queue
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import checked_motions
from dialogue_manager.core.manager import Manager
from dialogue_manager.core.silence import SILENCE as TIMER_RAN_OUT
from dialogue_manager.policies.registry import HIERARCHY, make_policy, policy_names
from dialogue_manager.policies.runner import PolicyRunner
from hrl_controller.controller import values_of
from hrl_controller.policy import LearntPolicy
from hrl_controller.quiz.controller import QuizController
from hrl_controller.quiz.player import SILENCE, Players, SimulatedPlayer, Temperament
from hrl_controller.quiz.training import MAX_ACTS, DeadEndError, reward_of
from nao_bridge.instant import InstantBridge

POLICIES = ("learnt", "hand-written", "random", "strict")
"""The last is the learnt policy under strict control."""


class _RandomPolicy(LearntPolicy):
    def rank(
        self, subtask: str, state: str, legal: Sequence[str]
    ) -> list[tuple[str, float | None]]:
        rng: Random = self.trained["rng"]
        return [(name, None) for name in rng.sample(legal, len(legal))]


@dataclass(frozen=True)
class Estimate:
    """A mean over seeds, and half the width of its 95% interval."""

    mean: float
    margin: float

    @staticmethod
    def of(samples: Sequence[float]) -> "Estimate":
        """From one sample a seed, by Student's t."""
        from scipy.stats import t

        if len(samples) < 2:
            return Estimate(samples[0], float("nan"))
        error = statistics.stdev(samples) / len(samples) ** 0.5
        return Estimate(statistics.fmean(samples), float(t.ppf(0.975, len(samples) - 1)) * error)

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ± {self.margin:{spec.lstrip('+')}}"


class Simulation:
    """Plays simulated players against one way of choosing acts.

    One of `POLICIES`. Every dialogue is with someone new, and nothing is stored.
    """

    def __init__(self, settings: Settings, players: Players, policy: str) -> None:
        domain = settled_domain(settings)
        self._players = players
        self._rng = Random()
        self._controller = controller = QuizController(
            domain, settings, remember=False, memory=False, strict=policy == "strict"
        )
        if policy == "random":
            controller.policy = _RandomPolicy(trained={"rng": self._rng})
        elif policy == "hand-written":
            controller.policy = replace(controller.policy, values={})
        names = policy_names(domain)
        others = (make_policy(name, domain, settings, False) for name in names if name != HIERARCHY)
        self._queue = Queue(
            [
                Tracker(Engine(domain), Memory(domain, None)),
                PolicyRunner(HIERARCHY, controller),
                *others,
                Manager(domain, settings, names),
                InstantBridge(checked_motions(settings, domain)),
            ]
        )
        self._queue.advance(0)

    def batch(
        self, seed: int, dialogues: int, errors: float, held_out: bool = True
    ) -> dict[str, float]:
        """Means over dialogues with one set of temperaments. Each policy meets the same ones."""
        kinds = self._players.held_out if held_out else self._players.trained
        temperaments = list(kinds.values())
        events: Counter[str] = Counter()
        for number in range(dialogues):
            temperament = temperaments[(seed + number) % len(temperaments)]
            events += self.dialogue(temperament, errors, f"{seed} {number}")
        means = {name: events[name] / dialogues for name in ("Played", "Misheard", "WalkedOff")}
        return {
            "Reward": reward_of(events, self._controller.control.hierarchy) / dialogues,
            **means,
        }

    def dialogue(self, temperament: Temperament, errors: float, seed: str) -> Counter[str]:
        """What happened in one. Raises `DeadEndError` if the robot ever fails to reply."""
        self._rng.seed(f"policy {seed}")
        bank, depth = self._controller.game.bank, len(self._controller.control.hierarchy.subtasks)
        player = SimulatedPlayer(temperament, self._players, bank, Random(seed))
        event: Event = Reset()
        for _ in range(MAX_ACTS):
            beliefs = [each for each in self._queue.send(event) if isinstance(each, Belief)]
            acts = [belief for belief in beliefs if belief.cause.kind == "act"]
            if not any(belief.cause.act.behaviour.text for belief in acts):
                raise DeadEndError(f"seed {seed}: no reply to {event}")
            for belief in acts:
                player.notice(parse_value(belief.cause.act.act), world := values_of(belief))
                if not isinstance(stack := world[STACK], tuple) or len(stack) > depth:
                    raise DeadEndError(f"seed {seed}: the stack is {stack}")
            if world[FINISHED]:
                return player.events
            if isinstance(event, Reset):
                for name, value in player.aids.items():
                    self._queue.send(_observation(name, value))
            if (act := player.speak(world)) == SILENCE:
                event = TIMER_RAN_OUT
            elif player.by_hand:
                event = _observation(USER_ACT, act)
            else:
                heard = player.misheard(act, world, errors).items()
                event = _nbest((player.words(each, world), p) for each, p in heard)
        raise DeadEndError(f"seed {seed}: no end after {MAX_ACTS} turns")


def _observation(variable: str, value: Value) -> Observation:
    return Observation(variable, (Outcome(show(value), 1.0),))


def _nbest(hypotheses: Iterable[tuple[str, float]]) -> NBest:
    ranked = sorted(hypotheses, key=lambda each: -each[1])
    return NBest(tuple(Hypothesis(*each) for each in ranked))
