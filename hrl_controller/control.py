"""Flexible hierarchical control: from the belief to a subtask's state, and an action's effects.

Nothing is kept here. The knowledge-rich state is the dialogue's variables, which every subtask
shares, so a subtask that was on hold finds its state as it left it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Final

from belief_state.inference import Values
from belief_state.model import STACK, Term, Value, members, name_of
from hrl_controller.hierarchy import CONFIDENCE, Action, Hierarchy, State, Subtask
from hrl_controller.stack import Stack, enter, leave
from hrl_controller.transitions import Transitions

ACT_ABOVE: Final = CONFIDENCE["Fair"]
"""Below this probability a jump or a careful act can only be asked about."""

SO_FAR: Final = "heard_so_far"
"""The variable in which a game keeps the evidence of earlier turns, if it adds that up itself."""

_NOTICE_ABOVE = 0.15
_HARMLESS_ABOVE = 0.45
_NO_RIVAL = 0.95


class Game:
    """What a hierarchy needs beyond its file. This one adds nothing."""

    constants: Mapping[str, Value] = {}
    moves: Mapping[str, Callable[[Values], None]] = {}

    def settle(self, world: Values) -> None:
        """Bring derived variables up to date after an action."""

    def weigh(self, world: Values, user_acts: Mapping[Value, float]) -> Mapping[Value, float]:
        """The user's acts in the light of earlier turns. It may change its constants in `world`."""
        return user_acts

    def review(self, situation: "Situation", act: Value, world: Values) -> None:
        """Update what is estimated about the user, once the act is known."""


@dataclass(frozen=True, slots=True)
class Situation:
    """A point of decision. With no `legal` action, it is someone else's turn."""

    subtask: Subtask
    world: Values
    state: State
    legal: tuple[str, ...]
    confidence: float = 1.0

    @property
    def stack(self) -> Stack:
        """The subtasks under way, bottom first."""
        return tuple(map(str, members(self.world[STACK])))


class Control:
    """Steps through a hierarchy: which actions are legal, and what each one does."""

    def __init__(
        self,
        hierarchy: Hierarchy,
        transitions: Transitions | None = None,
        game: Game | None = None,
        parameters: Mapping[str, Value] | None = None,
    ) -> None:
        self.hierarchy = hierarchy
        self.transitions = transitions or Transitions(hierarchy)
        self._game = game or hierarchy.game or Game()
        self._parameters = parameters or {}
        self._constants = {
            **self._game.constants,
            "strict": hierarchy.strict,
            "policy_version": hierarchy.policy_version,
        }

    def under(self, policy_version: int) -> "Control":
        """With only the states and actions that a policy of that version knows."""
        hierarchy = self.hierarchy.under(policy_version)
        return Control(hierarchy, self.transitions, self._game, self._parameters)

    def situation(
        self,
        values: Mapping[str, Value],
        user_acts: Mapping[Value, float] | None = None,
        silence: bool = False,
    ) -> Situation:
        """`user_acts` is the belief about what the user has just done, if they have spoken."""
        world = Values({**self._parameters, **values, **self._constants})
        top = str(next(reversed(members(world[STACK])), ""))
        if top not in self.hierarchy.subtasks:
            world[STACK] = (top := self.hierarchy.root,)
        subtask = self.hierarchy.subtasks[top]
        if user_acts is None and name_of(carried := world["carried"]) in subtask.user_acts:
            found = self.suppose(subtask, world, name_of(carried), carried)
            if found.legal:
                return found
        if user_acts is not None:
            return self._interpret(subtask, world, self._game.weigh(world, user_acts))
        found = self.suppose(subtask, world, "Silence" if silence else "Nothing")
        return replace(found, legal=()) if world["waiting"] and not silence else found

    def suppose(
        self, subtask: Subtask, world: Values, event: str, heard: Value = None, certainty: float = 1
    ) -> Situation:
        """The situation if that were what happened. Only predicates read the `certainty`."""
        world = Values(world)
        world["heard"] = heard
        known = Values({"certainty": certainty, **world})
        state = (event, "Sure", *[predicate.value(known) for predicate in subtask.grammar[2:]])
        return Situation(subtask, world, state, subtask.legal(state))

    def perform(self, situation: Situation, action: Action) -> tuple[Value, Values]:
        """The system act, and the variables after it."""
        before, event = situation.world, situation.state[0]
        world = Values(before)
        world.update(waiting=action.listens or None, entered=None, doubt=None, carried=None)
        if event == "Silence":
            world["silences"] = count(before["silences"]) + 1
        elif event != "Nothing":
            world["silences"] = None
            world["unclear"] = count(before["unclear"]) + 1 if event == "Unclear" else None
        for variable, expression in action.assignments:
            world[variable] = expression.evaluate(before, {})
        if world["doubt"]:
            world["doubt"] = Term("Doubt", world["doubt"], round(situation.confidence, 2))
        if action.move:
            self._game.moves[action.move](world)
        if action.invokes or action.jumps or action.ends:
            target = action.jumps.evaluate(before, {}) if action.jumps else action.invokes
            stack = situation.stack
            known = target in self.hierarchy.subtasks
            world[STACK] = enter(stack, str(target)) if known else leave(stack)
            world["entered"] = True
        self._game.settle(world)
        act = action.act.evaluate(world, {})
        self._game.review(situation, act, world)
        return act, world

    def _interpret(
        self, subtask: Subtask, world: Values, user_acts: Mapping[Value, float]
    ) -> Situation:
        """The likeliest reading that has a use here."""
        for heard, probability in self._readings(subtask, world, user_acts):
            event = name_of(heard)
            if isinstance(heard, Term) and event == "Jump":
                allowed = self.hierarchy.allows(subtask.name, str(heard.arguments[0]))
                event = "Jump" if allowed else "Refused"
            careful = event == "Jump" or event in self.hierarchy.careful
            known = event in subtask.grammar[0].values
            if known and probability >= (_NOTICE_ABOVE if careful else _HARMLESS_ABOVE):
                found = self.suppose(subtask, world, event, heard, probability)
                if found.legal:
                    return _doubted(found, probability) if careful else found
            if subtask.delegated:
                break
        return self.suppose(subtask, world, "Unclear")

    def _readings(
        self, subtask: Subtask, world: Values, user_acts: Mapping[Value, float]
    ) -> list[tuple[Value, float]]:
        """User acts and jumps, likeliest first. A jump's chance is the sum of belief times δ."""
        doubt = world["doubt"]
        asked, earlier = doubt.arguments if isinstance(doubt, Term) else (None, 0)
        groups: dict[Value, dict[Value, float]] = {}
        for act, probability in user_acts.items():
            if asked and act in ("Yes", "No"):
                key: Value = asked if act == "Yes" else "Denied"
                meant = key
                if isinstance(key, Term) and key.name == "Jump":
                    key, meant = Term("Jump", key.arguments[0]), key.arguments[-1]
                _add(groups, key, meant, probability)
            elif act is not None:
                name = name_of(act)
                for target, chance in self.transitions.after(subtask.name, name).items():
                    key = act if name in self.hierarchy.careful else name
                    key = key if target == subtask.name else Term("Jump", target)
                    _add(groups, key, act, probability * chance)
        readings = []
        for key, acts in groups.items():
            heard, total = max(acts, key=acts.__getitem__), sum(acts.values())
            if isinstance(key, Term) and key.name == "Jump":
                risky = name_of(heard) in self.hierarchy.careful
                plain = not risky or acts[heard] >= min(ACT_ABOVE, _NO_RIVAL * total)
                there = self.hierarchy.subtasks[str(key.arguments[0])]
                plain = plain and name_of(heard) in there.requested_by  # else δ alone led there
                heard = Term("Jump", *key.arguments, heard if plain else None)
            if heard == asked and isinstance(earlier, int | float) and not world[SO_FAR]:  # twice
                total /= total + (1 - total) * (1 - earlier) or 1
            readings.append((heard, total))
        return sorted(readings, key=lambda reading: -reading[1])


def count(value: Value) -> int:
    """A counter's value. One that is not set is 0."""
    return value if isinstance(value, int) else 0


def arguments(value: Value) -> tuple[Value, ...]:
    """A term's arguments, and none of any other value."""
    return value.arguments if isinstance(value, Term) else ()


def _add(groups: dict[Value, dict[Value, float]], key: Value, act: Value, weight: float) -> None:
    acts = groups.setdefault(key, {})
    acts[act] = acts.get(act, 0.0) + weight


def _doubted(sure: Situation, probability: float) -> Situation:
    band = next(name for name, least in CONFIDENCE.items() if probability >= least - 1e-9)
    event = sure.state[0] if probability >= ACT_ABOVE - 1e-9 else "Doubt"
    state = (event, band, *sure.state[2:])
    return Situation(sure.subtask, sure.world, state, sure.subtask.legal(state), probability)
