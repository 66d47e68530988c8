"""The component that proposes a hierarchy's acts."""

from collections.abc import Iterable, Iterator, Mapping

from belief_state.branching import Values
from belief_state.checks import shapes
from belief_state.domain import Domain
from belief_state.values import Term, Value, members, name_of, parse_value, show
from dialogue_events.component import Component
from dialogue_events.events import WAIT, Assignment, Belief, Candidate, Decision, Event, Reason
from hrl_controller.control import Control, Situation
from hrl_controller.hierarchy import Action
from hrl_controller.policy import Policy

NAME = "quiz_controller"

_WAITING = (Candidate(WAIT),)


class Controller(Component):
    """Answers every revision with each legal act and its assignments, best first."""

    listens = (Belief,)
    sends = (Decision,)

    def __init__(self, domain: Domain, control: Control, policy: Policy) -> None:
        self.control = control
        self._variables = domain.variables
        self.policy = policy

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Belief):
            subtask = self.control.hierarchy.subtasks.get(event.subtask)
            candidates = () if event.performing.id else self._candidates(self.situation(event))
            active = bool(candidates) or not (subtask and subtask.delegated)
            yield Decision(event.epoch, event.revision, NAME, active, candidates or _WAITING)

    def situation(self, belief: Belief) -> Situation:
        """The subtask, its state and its legal actions in a revision."""
        values, user_acts = values_of(belief), None
        for marginal in belief.marginals:
            if marginal.variable == "a_u" and "a_u" in belief.changed:
                user_acts = {parse_value(each.value): each.probability for each in marginal.values}
        if belief.cause.observation.variable == "a_u":  # a wizard's reading replaces the words
            values["u_u"] = None
        if user_acts is None and "u_u" in belief.changed and belief.cause.kind != "act":
            user_acts = {}
        if user_acts is None and (values["finished"] or values["outcome"] == "Stopped"):
            values.update(waiting=True, carried=None)
        silence = "silence" in belief.changed and values["silence"] and not values["finished"]
        values["turn"] = belief.turn
        return self.control.situation(values, user_acts, bool(silence))

    def assignments(self, belief: Belief, act: str) -> tuple[Assignment, ...]:
        """What goes with any act that a wizard names, legal or not.

        It is what the act would do had the user said something that calls for it. After an act
        that the hierarchy does not have, the robot listens.
        """
        wanted, actual = parse_value(act), self.situation(belief)
        supposed = [actual, *self._supposed(actual, wanted)]
        actions = actual.subtask.actions
        alike = [name for name in actions if _may_make(actions[name], wanted)]
        tries = [(each, name) for each in supposed for name in each.legal if name in alike]
        tries += [(each, name) for name in alike for each in supposed]
        for situation, name in tries:
            made, world = self.control.perform(situation, actions[name])
            if made == wanted:
                return self._changes(actual.world, world)
        return (Assignment("waiting", "True"),)

    def imaginable(self) -> Iterable[Value]:
        """User acts with arguments that `assignments` should consider."""
        return ()

    def _supposed(self, actual: Situation, wanted: Value) -> Iterator[Situation]:
        subtask, world = actual.subtask, actual.world
        inner = wanted.arguments if isinstance(wanted, Term) else ()
        jumps = (Term("Jump", name, None) for name in self.control.hierarchy.subtasks)
        for heard in (*subtask.grammar[0].values, *inner, *jumps, *self.imaginable()):
            if name_of(heard) in subtask.grammar[0].values:
                yield self.control.suppose(subtask, world, name_of(heard), heard)

    def _candidates(self, situation: Situation) -> tuple[Candidate, ...]:
        subtask = situation.subtask
        state = subtask.describe(situation.state)
        candidates = []
        for name, value in self.policy.rank(subtask.name, state, situation.legal):
            act, world = self.control.perform(situation, subtask.actions[name])
            source = "only legal act" if len(situation.legal) == 1 else "hand-written order"
            reason = Reason(
                f"{subtask.name}.{name} ({source if value is None else 'learnt value'})",
                condition=state,
                probability=situation.confidence,
                contribution=value or 0.0,
            )
            changes = self._changes(situation.world, world)
            candidates.append(Candidate(show(act), value or 0.0, (reason,), changes))
        return tuple(candidates)

    def _changes(self, before: Mapping[str, Value], after: Values) -> tuple[Assignment, ...]:
        changed = (name for name in self._variables if after[name] != before[name])
        return tuple(Assignment(name, show(after[name])) for name in changed)


def _may_make(action: Action, act: Value) -> bool:
    return any(name == name_of(act) for name, _ in shapes(action.act))


def values_of(belief: Belief) -> Values:
    """Each variable's likeliest value."""
    return Values({each.variable: parse_value(each.values[0].value) for each in belief.marginals})


def texts(value: Value) -> tuple[str, ...]:
    """A list's members as text."""
    return tuple(each if isinstance(each, str) else show(each) for each in members(value))
