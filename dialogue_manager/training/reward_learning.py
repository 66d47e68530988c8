"""Learning with no wizard: the robot talks to a simulated user, who rewards it."""

import random

from belief_state.inference import Engine
from belief_state.learning import (
    ExampleFinder,
    OnlineLearner,
    PolicyIteration,
    Posterior,
    Tracer,
    best_acts,
)
from belief_state.model import (
    FINISHED,
    REWARD,
    SILENT,
    SYSTEM_ACT,
    BeliefState,
    Domain,
    Value,
    parse_value,
    show,
)
from belief_state.rules import number
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Belief, Hypothesis, NBest, Observation, Outcome
from dialogue_manager.training.environment import TrainingDialogue

MAX_TURNS = 50
"""A simulated dialogue ends after so many turns, if the user has not ended it."""

_SAYS = "says"


class SimulatedUser:
    """A domain that is told `a_m`, or `silence` if the robot waits, and is always in one world."""

    def __init__(self, domain: Domain, rng: random.Random) -> None:
        if _SAYS not in domain.variables:
            raise InputError(f"{domain.name}: a simulated user needs the variable 'says'")
        self._engine, self._rng = Engine(domain), rng
        self.values = self._drawn(self._engine.start().state)

    def react(self, act: str) -> float | None:
        """Take in an act; returns the reward, if the rules set one."""
        seen: dict[str, Value] = {SILENT: True} if act == WAIT else {SYSTEM_ACT: parse_value(act)}
        state = self._engine.next_turn(BeliefState(self.values))
        self.values = self._drawn(self._engine.assign(state, seen).state)
        return number(self.values[REWARD]) if REWARD in self.values else None

    def speak(self) -> NBest | None:
        """What the robot hears, once."""
        says = self.values.pop(_SAYS, None)
        hypotheses = []
        for pair in says if isinstance(says, tuple) else [(says, 1.0)] if says else []:
            match pair:
                case (str(text), int(p) | float(p)):
                    hypotheses.append(Hypothesis(text, p))
                case _:
                    raise InputError(
                        f"{self._engine.domain.name}: 'says' is {show(says)[:60]};"
                        ' make it a text, or a list like [["yes", 0.6], ["no", 0.2]]'
                    )
        return NBest(tuple(hypotheses)) if hypotheses else None

    def _drawn(self, state: BeliefState) -> dict[str, Value]:
        return BeliefState(next(state.draws(1, self._rng))).certain


class RewardLearner:
    """Learns rule parameters from the rewards of simulated dialogues.

    Each act is the best under one draw of the posterior, so doubt makes the robot explore.
    With a discount, a utility stands for the rest of the dialogue, which changes as the robot
    improves, so rewards go to `PolicyIteration`. A planner looks ahead by itself.
    """

    def __init__(self, domain: Domain, tracer: Tracer, start: Posterior, seed: int) -> None:
        self._online = OnlineLearner(start, domain.learning, seed)
        delayed = domain.learning.discount and domain.planning.horizon == 1
        self._iteration = PolicyIteration(start, domain.learning) if delayed else None
        self._domain, self._tracer, self._seed = domain, tracer, seed
        self._rng = random.Random(seed)
        self._replay = ExampleFinder(tracer)

    def converse(self, user_domain: Domain) -> float:
        """Hold one dialogue and learn from it; returns its total reward."""
        self._replay = ExampleFinder(self._tracer)
        user, total = SimulatedUser(user_domain, self._rng), 0.0
        robot = TrainingDialogue(self._domain, self._choose, self._seed)
        acts = robot.wait()
        for turn in range(MAX_TURNS):
            given = [user.react(act) for act in acts or ([WAIT] if turn else [])]
            if rewards := [each for each in given if each is not None]:
                total += sum(rewards)
                robot.send(Observation(REWARD, (Outcome(show(sum(rewards)), 1.0),)))
            if user.values.get(FINISHED):
                break
            heard = user.speak()
            acts = robot.send(heard) if heard else robot.wait(10)
        self._conclude()
        return total

    def result(self) -> Posterior:
        """What all dialogues so far have taught."""
        if self._iteration:
            self._iteration.fit()
        return (self._iteration or self._online).posterior

    def _choose(self, belief: Belief) -> str:
        if belief.revision == 1:
            self._conclude()
        for example in self._replay.revise(belief.revision, belief.cause, belief):
            self._online.update(example)
        if belief.performing.id:
            return WAIT
        draw = (self._iteration or self._online).posterior.draw(self._rng.getrandbits(32))
        (act,) = best_acts([self._replay.options(belief)], draw)
        return self._replay.choose(belief, act).act

    def _conclude(self) -> None:
        if self._iteration:
            self._iteration.prior = self._online.posterior
            self._iteration.add(self._replay.steps())
        else:
            for example in self._replay.returns():
                self._online.update(example)
