"""How far a client's goal has come. The belief carries that, so no restart loses or repeats it."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from belief_state.formats.question import QUESTION, REPLY
from belief_state.formats.yaml.forms.declared import name_in_acts
from belief_state.model.messages import unwritten
from belief_state.model.state import BeliefState
from belief_state.model.values import Term, Value, members, name_of, parse_value, show
from belief_state.model.variables import USER_ACT
from dialogue_events.events import Assignment, BehaviourStatus, Belief, Outcome, SystemAct
from dialogue_events.goals import (
    CANCELLED,
    DONE,
    FAILED,
    GOAL,
    INTERRUPTED,
    WHY_CANCELLED,
    Goal,
    GoalStatus,
    from_json,
)

WITHDRAWN: Final = "Withdrawn"
"""Why a form is abandoned when its client no longer wants it."""

BACK_TO_QUESTION: Final = "BackToQuestion"
"""The act that puts the scenario's own question again."""

_HEARD = "_heard"
_CHECKS = ("Confirm", "AskConfirm")
_ABANDONED = {
    "Cancelled": ("Declined", "the user would not answer"),
    "Misses": ("NotUnderstood", "the answer was not understood, after several tries"),
    "Silence": ("Timeout", "nobody answered in time"),
    WITHDRAWN: (CANCELLED, WHY_CANCELLED),
}


@dataclass(frozen=True)
class Pursuit:
    """The latest goal of a conversation. It stays after it has ended."""

    goal: Goal = Goal()  # noqa: RUF009
    status: GoalStatus = GoalStatus()  # noqa: RUF009
    behaviour: str = ""  # the id of the one whose end is the goal's
    chances: tuple[Outcome, ...] = ()  # of each slot's value, by the slot's name
    aside: Belief | None = None  # the dialogue of a question, while that is open
    lent: tuple[str, ...] = ()  # those of its variables that stand among the scenario's
    withheld: tuple[str, ...] = ()  # what has changed in the scenario meanwhile
    question: str = ""  # the scenario's own, while it awaits an answer
    is_owed: bool = False  # whether another was put in between, so that it is to be put again

    @property
    def is_open(self) -> bool:
        """Whether it has yet to end."""
        return not self.status.outcome

    @property
    def form(self) -> str:
        """What it runs, as acts name that; empty unless it asks."""
        return (self.goal.form or QUESTION) if self.goal.kind == "ask" else ""

    def ended(self, outcome: str, message: str = "") -> "Pursuit":
        """With an outcome, and without all that is no longer needed."""
        status = replace(self.status, outcome=outcome, message=message)
        if outcome != DONE:
            status = replace(status, value="", probability=0.0, slots=())
        return Pursuit(Goal(self.goal.id), status, question=self.question, is_owed=self.is_owed)

    def after_act(self, act: SystemAct, before: BeliefState) -> "Pursuit":
        """Follow an act of the dialogue that holds its form, given the state that led to it."""
        made, now = parse_value(act.act), self._with(state="performing")
        if not self.form:
            return now if self.behaviour else replace(now, behaviour=act.behaviour.id)
        match name_of(made), *(made.arguments if isinstance(made, Term) else ()):
            case ("Accept" | "Echo", values):
                chances = {each.value: each for each in self.chances}
                for value in members(values):
                    chances[name_of(value)] = Outcome(name_of(value), _chance(before, value))
                return replace(now, chances=tuple(chances.values()))
            case ("Done", self.form):
                now = replace(now._with_values(before), behaviour=act.behaviour.id)
                return now if now.behaviour else now.ended(DONE)
            case ("Abandon", self.form, why):
                return self.ended(*_ABANDONED.get(show(why), _ABANDONED["Cancelled"]))
            case ("Open", other) if other != self.form:
                return self.ended(INTERRUPTED, f"the user turned to the form {show(other)}")
        return now

    def after_status(self, status: BehaviourStatus) -> "Pursuit":
        """Follow the end of a behaviour. An answer may cut a question short."""
        is_last = status.id == self.behaviour
        if is_last and (self.form or status.outcome == DONE):
            return self._with(steps_done=status.steps_done).ended(DONE)
        if not (is_last or (self.aside and status.reason)):
            return self
        now = self._with(steps_done=status.steps_done)
        if status.reason:
            return now.ended(FAILED, f"the robot could not go through with it ({status.reason})")
        return now.ended(INTERRUPTED, "it was cut short, as when someone speaks over the robot")

    def at_rest(self, state: BeliefState) -> "Pursuit":
        """With what its form waits for while the robot is quiet, and the best guess so far."""
        if not (question := state.best("form_question")):  # it has yet to be put
            return self
        now = self._with(state="confirming" if name_of(question) in _CHECKS else "listening")
        match state.best("form_guess"):
            case (Term() as value, float() | int() as chance):
                return now._with(value=self._written(value), probability=float(chance))
        return now

    def _with(self, **changes: object) -> "Pursuit":
        return replace(self, status=replace(self.status, **changes))  # type: ignore[arg-type]

    def _with_values(self, state: BeliefState) -> "Pursuit":
        """A yes to the summary counts as hearing all the values once more."""
        values = [each for each in members(state.best("form_values")) if isinstance(each, Term)]
        chances = {each.value: each.probability for each in self.chances}
        doubt = 1 - math.prod(chances.get(each.name, 1.0) for each in values)
        if name_of(state.best("form_question")) == "AskConfirm":
            doubt *= 1 - state.marginal(USER_ACT).get("Yes", 0.0)
        now = self._with(probability=1 - doubt, value=show(tuple(values)))
        if not self.goal.form:
            return now._with(value=self._written(values[0]))
        keys = {name_in_acts(name): name for name in state.variables()}
        held = ((keys.get(each.name, ""), state.best(keys.get(each.name, ""))) for each in values)
        slots = (Assignment(key, _plain(value)) for key, value in held if value is not None)
        return now._with(slots=tuple(slots))

    def _written(self, value: Term) -> str:
        if value.name != REPLY or self.goal.form:
            return show(value)
        given = value.arguments[0]
        numbered = (c for c in self.goal.choices if c.isdecimal() and parse_value(c) == given)
        return next(numbered, _plain(given))


def pursuit_in(belief: Belief) -> Pursuit | None:
    """The latest goal of its conversation, if there has been one."""
    last = belief.marginals[-1] if not unwritten(belief) and belief.marginals else None
    return read_pursuit(last.values[0].value) if last and last.variable == GOAL else None


@lru_cache(maxsize=2)
def read_pursuit(written: str) -> Pursuit:
    """From the value of `GOAL`. Raises `InputError` for anything else."""
    return from_json(Pursuit, str(parse_value(written)))


def _plain(value: Value) -> str:
    return value if isinstance(value, str) else show(value)


def _chance(state: BeliefState, value: Value) -> float:
    """That of a slot's value, by the evidence. A wizard's own value has none, and is certain."""
    heard = (name for name in state.variables() if name.endswith(_HEARD))
    return max((state.marginal(name).get(value, 0.0) for name in heard), default=0.0) or 1.0
