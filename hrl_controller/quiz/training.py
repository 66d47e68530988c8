"""The quiz against the simulated player, an act at a time, and the learning of its policy."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from belief_state.inference import Values
from belief_state.model import FINISHED, SILENT, STACK, Domain, members, name_of
from hrl_controller.control import Control, Situation
from hrl_controller.hierarchy import Hierarchy, State
from hrl_controller.learning import Learner
from hrl_controller.loading import load_hierarchy
from hrl_controller.policy import VERSION, LearntPolicy
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.game import Quiz
from hrl_controller.quiz.player import SILENCE, Players, SimulatedPlayer, Temperament
from hrl_controller.quiz.questions import Bank
from hrl_controller.quiz.recognition import OTHER
from hrl_controller.quiz.settings import quiz_settings
from hrl_controller.stack import Stack
from hrl_controller.transitions import Counts, Transitions

DIALOGUES = 10_000
MAX_ACTS = 2000

_ERRORS = (0.0, 0.1, 0.2, 0.3)
_STRICT_SHARE = 0.15
_LEAST_UPDATES = 60
_POINTS = 20
_MOOD_WORTH = 8.0


class DeadEndError(RuntimeError):
    """The robot had nothing to say to the player, or the dialogue went on without end."""


def reward_of(events: Mapping[str, float], hierarchy: Hierarchy) -> float:
    """The hierarchy's reward for so many of each event."""
    return sum(hierarchy.rewards.get(name, 0.0) * number for name, number in events.items())


class Dialogue:
    """An `Environment`. It is over when the player walks off or the robot says goodbye."""

    def __init__(
        self,
        control: Control,
        values: Values,
        player: SimulatedPlayer,
        errors: float,
        counted: Transitions | None = None,
    ) -> None:
        self.player = player
        self._control = control
        self._world = Values({**values, **player.aids})
        self._errors = errors
        self._counted = counted
        self._paid = self._signal()
        self.situation: Situation | None = control.situation(self._world)

    @property
    def stack(self) -> Stack:
        """The subtasks under way, bottom first."""
        return tuple(map(str, members(self._world[STACK])))

    def observe(self) -> tuple[State, Sequence[str]] | None:
        """The state and its legal actions, or `None` once the dialogue is over."""
        return (self.situation.state, self.situation.legal) if self.situation else None

    def step(self, action: str) -> float:
        """Perform an action, let the player react, and give the reward."""
        assert self.situation
        chosen = self.situation.subtask.actions[action]
        act, self._world = self._control.perform(self.situation, chosen)
        self._world.update(silence=None, turn=self.player.events["Act"])
        self.player.notice(act, self._world)
        self.situation = None if self._world[FINISHED] else self._next()
        if self.player.events["Act"] > MAX_ACTS:
            raise DeadEndError(f"no end after {MAX_ACTS} acts")
        paid, self._paid = self._paid, self._signal()
        return self._paid - paid + chosen.reward

    @property
    def total(self) -> float:
        """The hierarchy's reward so far."""
        return reward_of(self.player.events, self._control.hierarchy)

    def held(self, subtask: str) -> State:
        """The state in which an interrupted subtask would go on."""
        resumed = self._control.hierarchy.subtasks[subtask]
        return self._control.suppose(resumed, self._world, "Nothing").state

    def play(self, choose: Callable[[str, State, Sequence[str]], str]) -> None:
        """Go on to the end, with a policy that learns nothing."""
        while seen := self.observe():
            self.step(choose(self.stack[-1], *seen))

    def steady_total(self) -> float:
        """`total` with the risk of walking off in place of the event, which is less noisy."""
        events = {**self.player.events, "WalkedOff": self.player.risk}
        return reward_of(events, self._control.hierarchy)

    def _signal(self) -> float:
        """Mood is added because it decides later rounds, which a subtask's return leaves out."""
        return self.steady_total() + _MOOD_WORTH * self.player.mood

    def _next(self) -> Situation | None:
        world, control = self._world, self._control
        if not world["waiting"] and (chained := control.situation(world)).legal:
            return chained
        act = self.player.speak(world)
        if self.player.gone:
            return None
        if act == SILENCE:
            world[SILENT] = True
            situation = control.situation(world, silence=True)
        else:
            heard = self.player.misheard(act, world, self._errors)
            situation = control.situation(world, {a: p for a, p in heard.items() if a != OTHER})
            if self._counted and act != OTHER and not world["doubt"] and act != "Yes":
                self._counted.observe(self.stack[-1], name_of(act), self.player.wanted)
        if not situation.legal:
            state = situation.subtask.describe(situation.state)
            raise DeadEndError(f"no action is legal in {situation.subtask.name}: {state}")
        return situation


class Arena:
    """Makes dialogues for one domain. Its bank is the shipped one, as a single topic."""

    def __init__(
        self,
        domain: Domain,
        players: Players,
        transitions: Counts | None = None,
        policy_version: int = VERSION,
    ) -> None:
        settings = quiz_settings(domain).model_copy(update={"order": []})
        self.players = players
        self._bank = Bank(replace(each, topic="general") for each in load_bank().questions)
        self._initial = {name: variable.initial for name, variable in domain.variables.items()}
        game = Quiz(settings, self._bank, None)
        self.hierarchy = load_hierarchy(domain, game.constants, game.moves).under(policy_version)
        self.transitions = Transitions(self.hierarchy, transitions)
        self._controls = {
            strict: Control(
                replace(
                    self.hierarchy, strict=strict or self.hierarchy.strict or not settings.jumps
                ),
                self.transitions,
                game,
                domain.parameters,
            )
            for strict in (False, True)
        }
        self.control = self._controls[False]

    def dialogue(
        self,
        temperament: Temperament,
        errors: float,
        rng: Random,
        strict: bool = False,
        counting: bool = False,
    ) -> Dialogue:
        """If `counting`, the player's turns go into δ."""
        player = SimulatedPlayer(temperament, self.players, self._bank, rng)
        counted = self.transitions if counting else None
        return Dialogue(self._controls[strict], Values(self._initial), player, errors, counted)

    def sample(self, rng: Random, counting: bool = False) -> Dialogue:
        """With a training temperament, an error rate and a kind of control drawn at random."""
        temperament = rng.choice(list(self.players.trained.values()))
        errors, strict = rng.choice(_ERRORS), rng.random() < _STRICT_SHARE
        return self.dialogue(temperament, errors, Random(rng.random()), strict, counting)


@dataclass(frozen=True)
class Point:
    """Of a learning curve: means over the dialogues since the last, exploration included."""

    dialogues: int
    reward: float
    played: float
    walked_off: float


class Training:
    """Learns the quiz's policy against simulated players.

    Iterate over `run`, then take `policy`. The seed fixes the result.

    With a policy to `start` from, it goes on from its values and leaves the arena's δ as it is.
    """

    def __init__(
        self,
        arena: Arena,
        seed: int = 0,
        dialogues: int = DIALOGUES,
        start: LearntPolicy | None = None,
    ) -> None:
        self.curve: list[Point] = []
        self.learner = Learner(
            arena.hierarchy, Random(f"exploration {seed}"), start=start.values if start else None
        )
        self._is_fresh = start is None
        self._arena = arena
        self._seed = seed
        self._dialogues = dialogues

    def run(self) -> Iterator[int]:
        """Yields the number of dialogues done."""
        rng, every = Random(f"players {self._seed}"), max(self._dialogues // _POINTS, 1)
        events: Counter[str] = Counter()
        reward = 0.0
        for done in range(1, self._dialogues + 1):
            if self._is_fresh:
                self.learner.exploration = max(1 - 2 * done / self._dialogues, 0.3)
            dialogue = self._arena.sample(rng, counting=self._is_fresh)
            self.learner.episode(dialogue, dialogue.steady_total)
            events += dialogue.player.events
            reward += dialogue.total
            if done % every == 0:
                means = (each / every for each in (reward, events["Played"], events["WalkedOff"]))
                self.curve.append(Point(done, *means))
                events, reward = Counter(), 0.0
            yield done

    def policy(self) -> LearntPolicy:
        """What has been learnt so far, with how it was trained."""
        visited = self.learner.visited.values()
        trained = {
            "seed": self._seed,
            "dialogues": self._dialogues,
            "states_visited": len(visited),
            "states_with_a_choice": sum(len(legal) > 1 for legal in visited),
        }
        values = self.learner.policy(_LEAST_UPDATES).values
        version = self._arena.hierarchy.policy_version
        return LearntPolicy(values, self._arena.transitions.counts, trained, version)
