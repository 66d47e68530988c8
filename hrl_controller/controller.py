"""The component that proposes a hierarchy's acts."""

from collections.abc import Iterable, Mapping, Sequence

from belief_state.inference import Values
from belief_state.model import (
    FINISHED,
    OUTCOME,
    SILENT,
    USER_ACT,
    USER_UTTERANCE,
    BeliefView,
    Domain,
    Term,
    Value,
    members,
    parse_value,
    show,
)
from dialogue_events.component import Component
from dialogue_events.events import WAIT, Assignment, Belief, Candidate, Decision, Event, Reason
from hrl_controller.choosing import Chooser
from hrl_controller.control import Control, Situation
from hrl_controller.policy import LearntPolicy

NAME = "quiz_controller"
WORDS_CHANCE = "u_u^chance"
"""Where a game finds the probability of the likeliest words."""

_WAITING = (Candidate(WAIT),)


class Controller(Component):
    """Answers every revision with each legal act and its assignments, best first."""

    listens = (Belief,)
    sends = (Decision,)
    stateless = True

    def __init__(self, domain: Domain, control: Control, policy: LearntPolicy) -> None:
        self._domain, self._variables = domain, domain.variables
        self.policy = policy
        self.use(control)

    def use(self, control: Control) -> None:
        """Go by another control from now on, such as one whose game has other questions."""
        self.control = control.under(self.policy.version)
        self._chooser = Chooser(self._domain, self.control)

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Belief):
            ranked = self._proposed(event)
            yield Decision(event.epoch, event.revision, NAME, bool(ranked), ranked or _WAITING)

    def propose(self, belief: BeliefView) -> Sequence[Candidate] | None:
        """Each legal act. With none, it passes in a delegated subtask and otherwise waits."""
        return self._proposed(belief.event)

    def situation(self, belief: Belief) -> Situation:
        """The subtask, its state and its legal actions in a revision."""
        values, user_acts = values_of(belief), None
        for marginal in belief.marginals:
            if marginal.variable == USER_ACT and USER_ACT in belief.changed:
                user_acts = {parse_value(each.value): each.probability for each in marginal.values}
            elif marginal.variable == USER_UTTERANCE and values[USER_UTTERANCE]:
                values[WORDS_CHANCE] = marginal.values[0].probability
        if belief.cause.observation.variable == USER_ACT:  # a wizard's reading replaces the words
            values[USER_UTTERANCE] = None
        if user_acts is None and USER_UTTERANCE in belief.changed and belief.cause.kind != "act":
            user_acts = {}
        if user_acts is None and (values[FINISHED] or values[OUTCOME] == "Stopped"):
            values.update(waiting=True, carried=None)
        silence = SILENT in belief.changed and values[SILENT] and not values[FINISHED]
        values["turn"] = belief.turn
        return self.control.situation(values, user_acts, bool(silence))

    def complete(self, belief: BeliefView, wanted: Value) -> Candidate:
        """`choose`, as the optional part of a policy."""
        return self.choose(belief.event, wanted)

    def choose(self, belief: Belief, wanted: Value) -> Candidate:
        """An act that a wizard names, as it would be proposed. Raises `InputError` if it cannot be.

        After an act that only remarks, or that the hierarchy does not have, the robot listens.
        """
        actual = self.situation(belief)
        said = (
            v.value for each in belief.marginals if each.variable == USER_ACT for v in each.values
        )
        doubt = actual.world["doubt"]
        given = [*map(parse_value, said), *(doubt.arguments[:1] if isinstance(doubt, Term) else ())]
        act, world = self._chooser.outcome(
            actual, wanted, given, [*self.imaginable(actual, wanted)]
        )
        return Candidate(show(act), assignments=self._changes(actual.world, world))

    def imaginable(self, actual: Situation, wanted: Value) -> Iterable[Value]:
        """User acts with arguments that a wizard's act may stand for."""
        return ()

    def _proposed(self, belief: Belief) -> tuple[Candidate, ...] | None:
        subtask = self.control.hierarchy.subtasks.get(belief.subtask)
        candidates = () if belief.performing.id else self._candidates(self.situation(belief))
        return candidates or (None if subtask and subtask.delegated else _WAITING)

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


def values_of(belief: Belief) -> Values:
    """Each variable's likeliest value."""
    return Values({each.variable: parse_value(each.values[0].value) for each in belief.marginals})


def texts(value: Value) -> tuple[str, ...]:
    """A list's members as text."""
    return tuple(each if isinstance(each, str) else show(each) for each in members(value))
