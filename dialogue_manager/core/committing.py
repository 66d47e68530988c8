"""Turns a proposed or chosen act into the one that is committed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from belief_state.model.values import ANY, Term, Value, covers, parse_value, show
from dialogue_events.errors import InputError
from dialogue_events.events import Behaviour, Belief, Candidate, SystemAct
from dialogue_manager.core.generation import Generator, steps_of
from dialogue_manager.core.motion_checks import Repertoire
from dialogue_manager.core.wizard_mode import WIZARD
from wizard_console.palette import ANSWER, BLANK, MOVE, SAY, answers

Assigner = Callable[[Belief, Value], Candidate]
"""Gives an act which no controller proposed with its assignments, or raises `InputError`."""


class Committer:
    """A chosen act does what it would do if it were proposed, or is refused with the reason."""

    def __init__(
        self,
        generator: Generator,
        assigner: Assigner | None = None,
        repertoire: Repertoire | None = None,
    ) -> None:
        self._generator = generator
        self._assigner = assigner
        self._repertoire = repertoire

    def proposed(
        self, belief: Belief, candidate: Candidate, chosen_by: str, now: float
    ) -> SystemAct:
        behaviour = _free(parse_value(candidate.act)) or self._generator.respond(belief, candidate)
        if behaviour != Behaviour():
            behaviour = replace(behaviour, id=f"{belief.epoch}-{belief.revision}", issued=now)
        return SystemAct(
            belief.epoch,
            belief.revision,
            candidate.act,
            candidate.assignments,
            behaviour,
            chosen_by,
        )

    def chosen(
        self, belief: Belief, act: str, candidates: Sequence[Candidate], now: float
    ) -> SystemAct:
        """The wizard's act for the robot. Raises `InputError` if it would not be right now."""
        wanted = _opened(parse_value(act))
        for candidate in candidates:
            if covers(wanted, parse_value(candidate.act)):
                return self.proposed(belief, candidate, WIZARD, now)
        candidate = self._assigner(belief, wanted) if self._assigner else Candidate(show(wanted))
        made = _filled(parse_value(candidate.act))
        if _free(made) is None:
            self._generator.check(belief, candidate)
        committed = self.proposed(belief, candidate, WIZARD, now)
        if not (committed.behaviour.id or committed.assignments):
            raise InputError("it would do nothing")
        if self._repertoire:
            self._repertoire.check_act(belief, made, committed.behaviour.steps)
        return committed

    def understood(self, belief: Belief, act: str) -> str:
        """The wizard's act for the user. Raises `InputError` if it names what is not there."""
        wanted = _opened(parse_value(act))
        heard = (
            v.value for each in belief.marginals if each.variable == "a_u" for v in each.values
        )
        for each in heard:
            if covers(wanted, parse_value(each)):
                return each
        offered = answers(belief)
        is_answer = isinstance(wanted, Term) and wanted.name == ANSWER
        if is_answer and offered and wanted not in [Term(ANSWER, place) for place in offered]:
            raise InputError(f"the choices are 1 to {len(offered)}")
        if self._repertoire:
            self._repertoire.check_names(_filled(wanted))
        return show(_filled(wanted))


def _free(act: Value) -> Behaviour | None:
    """The wizard's own words or moves."""
    if isinstance(act, Term) and act.name == SAY:
        words = (each if isinstance(each, str) else show(each) for each in act.arguments)
        return Behaviour(text=" ".join(words))
    if isinstance(act, Term) and act.name == MOVE:
        return Behaviour(steps=steps_of(act.arguments[0]))
    return None


def _opened(act: Value) -> Value:
    """With its blanks matching anything."""
    if isinstance(act, tuple):
        return tuple(map(_opened, act))
    if not isinstance(act, Term) or act.name == SAY:
        return ANY if act == BLANK else act
    return Term(act.name, *map(_opened, act.arguments))


def _filled(act: Value) -> Value:
    """The act itself, if it has no blank."""
    if _opened(parse_value(show(act))) != parse_value(show(act)):
        raise InputError("the dialogue has no value for it now, so type one")
    return act
