"""HSMQ-learning (Dietterich, 2000), modified for subtasks that can be interrupted.

Each subtask has its own values, and all levels learn at once. An action that invokes a child is
worth the rewards that the child gathers. An interruption teaches nothing: what it cuts short is
forgotten, and no reward passes from the subtask that was jumped to to the one on hold.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from hrl_controller.hierarchy import Hierarchy, State
from hrl_controller.policy import LearntPolicy, Table
from hrl_controller.stack import Stack

_PACE = 3.0  # the nth update of a value has the step _PACE / (_PACE + n - 1)
_HEAD_START = 300  # the updates that a value counts as if learning starts from it


class Environment(Protocol):
    """One dialogue."""

    @property
    def stack(self) -> Stack:
        """The subtasks under way, bottom first."""

    def observe(self) -> tuple[State, Sequence[str]] | None:
        """The top subtask's state and legal actions, or None when the dialogue is over."""

    def step(self, action: str) -> float:
        """Take an action, let the user react, and return the reward."""

    def held(self, subtask: str) -> State:
        """The state in which a subtask that has just been left would resume."""


@dataclass(slots=True)
class _Step:
    """An action whose return is still being gathered."""

    state: State
    action: str
    about_jump: bool
    gathered: float = 0.0
    discount: float = 1.0


@dataclass(slots=True)
class _Frame:
    subtask: str
    invoked: bool = False
    steps: list[_Step] = field(default_factory=list)


class Learner:
    """Learns each subtask's action values from dialogues, by HSMQ-learning.

    It goes on from the values in `start`, if there are any.
    """

    def __init__(
        self,
        hierarchy: Hierarchy,
        rng: Random,
        exploration: float = 0.3,
        start: Table | None = None,
    ) -> None:
        self.exploration = exploration
        self.values: defaultdict[tuple[str, State], dict[str, float]] = defaultdict(dict)
        self.updates: defaultdict[tuple[str, State, str], int] = defaultdict(int)
        self.visited: dict[tuple[str, State], Sequence[str]] = {}  # with the legal actions
        self._hierarchy = hierarchy
        self._rng = rng
        self._start = start or {}

    def episode(self, environment: Environment, total: Callable[[], float] | None = None) -> None:
        """Learn from one dialogue.

        Given `total`, the dialogue's reward so far, the root's choices are worth all that follows
        them. Its state need then not show what they cost in later rounds.
        """
        overall: list[tuple[State, str, float]] = []
        frames = [_Frame(name) for name in environment.stack]
        while seen := environment.observe():
            (state, legal), frame = seen, frames[-1]
            actions = self._hierarchy.subtasks[frame.subtask].actions
            if self._start and (frame.subtask, state) not in self.visited:
                self._take_over(frame.subtask, state, legal)
            self.visited[frame.subtask, state] = legal
            if len(legal) > 1:  # a state with no choice passes rewards on as they are
                self._close(frame, self.value(frame.subtask, state))
            action = actions[self._choose(frame.subtask, state, legal)]
            about_jump = action.jumps is not None or state[0] in ("Jump", "Doubt")
            if not total or frame is not frames[0]:
                frame.steps.append(_Step(state, action.name, about_jump))
            elif len(legal) > 1:
                overall.append((state, action.name, total()))
            known = self.values[frame.subtask, state]
            regret = max(known.values()) - known[action.name] if action.name in known else 0.0
            self._credit(frames, environment.step(action.name), regret)
            stack = tuple(each.subtask for each in frames)
            if action.invokes and action.invokes not in stack:
                frames.append(_Frame(action.invokes, invoked=True))
            elif action.ends and len(frames) > 1:
                self._close(frames.pop(), 0.0)
            if environment.stack != tuple(each.subtask for each in frames):
                self._interrupt(frames, environment)
        for frame in _chain(frames):
            self._close(frame, 0.0)
        if total:
            for state, name, before in overall:
                self._update(frames[0].subtask, state, name, total() - before)

    def value(self, subtask: str, state: State) -> float:
        """The value of a state's best action so far."""
        return max(self.values[subtask, state].values(), default=0.0)

    def policy(self, least_updates: int = 1) -> LearntPolicy:
        """The values of the states with a choice in which every action was tried often enough."""
        table = {name: dict(states) for name, states in self._start.items()}
        for (name, state), legal in self.visited.items():
            if len(legal) > 1 and all(self.updates[name, state, a] >= least_updates for a in legal):
                row = {action: round(self.values[name, state][action], 2) for action in legal}
                table.setdefault(name, {})[self._hierarchy.subtasks[name].describe(state)] = row
        return LearntPolicy(table, version=self._hierarchy.policy_version)

    def _take_over(self, subtask: str, state: State, legal: Sequence[str]) -> None:
        described = self._hierarchy.subtasks[subtask].describe(state)
        for action, value in self._start.get(subtask, {}).get(described, {}).items():
            if action in legal:
                self.values[subtask, state][action] = value
                self.updates[subtask, state, action] = _HEAD_START

    def _choose(self, subtask: str, state: State, legal: Sequence[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        if self._rng.random() < self.exploration:
            return self._rng.choice(legal)
        known = self.values[subtask, state]
        return max(legal, key=lambda action: known.get(action, float("inf")))

    def _credit(self, frames: list[_Frame], reward: float, regret: float) -> None:
        """What a child loses by exploring is not held against those that invoked it."""
        for frame in _chain(frames):
            earned = reward if frame is frames[-1] else reward + regret
            for step in frame.steps:
                step.gathered += step.discount * earned
                step.discount *= self._hierarchy.discount

    def _interrupt(self, frames: list[_Frame], environment: Environment) -> None:
        """Only the decision on the jump itself is valued: as if the subtask resumed at once."""
        left, stack = frames[-1], environment.stack
        left.steps = [step for step in left.steps if step.about_jump]
        if left.steps:
            self._close(left, self.value(left.subtask, environment.held(left.subtask)))
        if len(stack) < len(frames):
            del frames[len(stack) :]
            frames[-1].steps.clear()
        else:
            frames.append(_Frame(stack[-1]))

    def _close(self, frame: _Frame, onward: float) -> None:
        for step in frame.steps:
            target = step.gathered + step.discount * onward
            self._update(frame.subtask, step.state, step.action, target)
        frame.steps.clear()

    def _update(self, subtask: str, state: State, action: str, target: float) -> None:
        self.updates[subtask, state, action] += 1
        row, count = self.values[subtask, state], self.updates[subtask, state, action]
        old = row.get(action, 0.0)
        row[action] = old + (target - old) * _PACE / (_PACE + count - 1)


def _chain(frames: list[_Frame]) -> list[_Frame]:
    """The top frame and those that it works for."""
    start = max(place for place, frame in enumerate(frames) if not frame.invoked)
    return frames[start:]
