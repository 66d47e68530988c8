"""The action behind an act that a wizard chose and the controller did not propose.

The wizard stands in for what was heard and for the policy, but not for the facts. So the act comes
from an action of the current subtask whose `when` would hold had the user said something else.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from belief_state.formats import shapes
from belief_state.inference import Values
from belief_state.model import ANY, FINISHED, USER_ACT, Domain, Term, Value, covers, name_of
from belief_state.rules import Compound, Conditional, Constant, Expression
from dialogue_events.errors import InputError
from hrl_controller.control import Control, Situation
from hrl_controller.hierarchy import CONFIDENCE, Action, holds

Outcome = tuple[Value, Values]
"""An act with its blanks filled, and the variables after it."""

_FACTS = 2  # the first place of a state after `Heard` and `Confidence`


class Chooser:
    """Finds the action that a wizard's act stands for, and what it does."""

    def __init__(self, domain: Domain, control: Control) -> None:
        self._control = control
        cases = [case for rule in domain.rules() for case in rule.cases]
        assigned = (pair for case in cases for each in case.effects for pair in each.assignments)
        user_acts = (shape for name, act in assigned if name == USER_ACT for shape in shapes(act))
        self._with_arguments = {"Jump", *(name for name, count in user_acts if count)}
        self._ruled = [act for case in cases for act, _ in case.utilities]

    def outcome(
        self, actual: Situation, wanted: Value, given: list[Value], imagined: list[Value]
    ) -> Outcome:
        """What `wanted` does, or `InputError` with why it cannot be done now.

        `given` are user acts that there is some evidence for, and `imagined` ones a game adds.
        """
        here, subtasks = actual.subtask, self._control.hierarchy.subtasks.values()
        own = [each for each in here.actions.values() if _may_make(each.act, wanted)]
        if own and not actual.world[FINISHED]:
            first = given if has_blank(wanted) else [*imagined, *given]
            if likely := self._outcomes([actual, *self._supposed(actual, first)], own, wanted):
                return likely[0]
            possible = [*imagined, *self._conceivable(actual, wanted)]
            found = self._outcomes(list(self._supposed(actual, possible)), own, wanted)
            if len({act for act, _ in found}) > 1:
                raise InputError("it could mean several acts, so name one")
            if found:
                return found[0]
        is_ruled = any(_may_make(act, wanted) for act in self._ruled)
        if is_ruled and here.delegated:
            return wanted, actual.world
        makers = [(s, a) for s in subtasks for a in s.actions.values() if _may_make(a.act, wanted)]
        homes = [each.name for each in subtasks if is_ruled and each.delegated]
        homes += [subtask.name for subtask, action in makers if not _is_remark(action)]
        if not homes:
            return wanted, Values(actual.world, waiting=True)
        if actual.world[FINISHED]:
            raise InputError("the conversation is over")
        if not own:
            names = " or ".join(dict.fromkeys(homes))
            raise InputError(f"it belongs to {names}, and the dialogue is in {here.name}")
        raise InputError(_obstacle(actual, own))

    def _outcomes(
        self, situations: list[Situation], actions: list[Action], wanted: Value
    ) -> list[Outcome]:
        """Those of legal actions come first. `alone` is policy, so it rules nothing out."""
        tries = [(each, a) for each in situations for a in actions if holds(a.when, each.state)]
        tries.sort(key=lambda pair: pair[1].name not in pair[0].legal)
        made = (self._control.perform(situation, action) for situation, action in tries)
        return [(act, world) for act, world in made if covers(wanted, act)]

    def _conceivable(self, actual: Situation, wanted: Value) -> Iterator[Value]:
        """What the user could have done, without making up any words of theirs."""
        inner = wanted.arguments if isinstance(wanted, Term) else ()
        yield from (each for each in inner if isinstance(each, Term) and not has_blank(each))
        events = actual.subtask.grammar[0].values
        yield from (event for event in events if event not in self._with_arguments)
        yield from (Term("Jump", name, None) for name in self._control.hierarchy.subtasks)

    def _supposed(self, actual: Situation, user_acts: Iterable[Value]) -> Iterator[Situation]:
        """Each as if it were certain and, if it then has a use, as if it were in doubt."""
        here, hierarchy = actual.subtask, self._control.hierarchy
        world = Values(actual.world, by_wizard=True)
        for heard in user_acts:
            event = name_of(heard)
            if event not in here.grammar[0].values:
                continue
            if isinstance(heard, Term) and event == "Jump":
                event = (
                    "Jump" if hierarchy.allows(here.name, str(heard.arguments[0])) else "Refused"
                )
            meant = None if event in ("Nothing", "Silence", "Unclear") else heard
            yield (sure := self._control.suppose(here, world, event, meant))
            if sure.legal and (event == "Jump" or event in hierarchy.careful):
                for band in list(CONFIDENCE)[-2:]:
                    state = ("Doubt", band, *sure.state[_FACTS:])
                    yield replace(sure, state=state, legal=here.legal(state))


def has_blank(value: Value) -> bool:
    """Whether the wizard left some part of an act for the dialogue to fill."""
    return value is ANY or (isinstance(value, Term) and any(map(has_blank, value.arguments)))


def _may_make(expression: Expression, act: Value) -> bool:
    """Whether the parts that the expression spells out fit the act."""
    if act is ANY:
        return True
    if isinstance(expression, Conditional):
        return _may_make(expression.parts[0], act) or _may_make(expression.parts[2], act)
    if isinstance(expression, Compound):
        parts = expression.parts
        if not isinstance(act, Term) or (act.name, len(act.arguments)) != (
            expression.name,
            len(parts),
        ):
            return False
        return all(map(_may_make, parts, act.arguments))
    return covers(act, expression.value) if isinstance(expression, Constant) else True


def _is_remark(action: Action) -> bool:
    """Whether its words can stand anywhere: they ask nothing, and neither play nor pass control."""
    return not (action.listens or action.move or action.invokes or action.jumps or action.ends)


def _obstacle(actual: Situation, actions: list[Action]) -> str:
    """The fewest facts that are in the way."""
    clauses = (clause for action in actions for clause in action.when)
    unmet = (
        [(p, values) for p, values in clause if p >= _FACTS and actual.state[p] not in values]
        for clause in clauses
    )
    if facts := min(unmet, key=len, default=[]):
        return " and ".join(
            f"it needs {actual.subtask.grammar[place].name} to be {' or '.join(sorted(values))},"
            f" not {actual.state[place]}"
            for place, values in facts
        )
    return "nothing that the user has said leads to it; choose the user's act, or another value"
