"""Turns a proposed or chosen act into the one that is committed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from belief_state.formats import Display
from belief_state.model import (
    USER_ACT,
    BeliefView,
    Term,
    Value,
    covers,
    likeliest,
    parse_value,
    show,
)
from dialogue_events.errors import InputError
from dialogue_events.events import ALERTS, Behaviour, Belief, Candidate, Decision, Detail, SystemAct
from dialogue_events.variables import SPEECH_RATE, SPEECH_VOLUME
from dialogue_manager.core.completion import opened
from dialogue_manager.core.generation import Generators
from dialogue_manager.core.motion_checks import Repertoire
from dialogue_manager.core.templates import TemplateGenerator, steps_of
from dialogue_manager.core.wizard_mode import WIZARD
from wizard_console.palette import MOVE, SAY

_NOTHING = Behaviour()


def first_active(decisions: Iterable[Decision]) -> Decision:
    """The one that counts, of the policies' decisions in the domain's order."""
    for each in decisions:
        if each.active:
            return each
    return Decision()


class Committer:
    """Gives an act its behaviour and its place among the revisions.

    A chosen act does what it would do if it were proposed, or is refused with the reason.
    """

    def __init__(
        self,
        generators: Generators,
        display: Display,
        repertoire: Repertoire | None = None,
        templates: TemplateGenerator | None = None,
    ) -> None:
        """`templates` word the answer to a call for help, which is left to no other generator."""
        self._templates = templates
        self._generators = generators
        self._display = display
        self._repertoire = repertoire

    def proposed(
        self, belief: Belief, candidate: Candidate, chosen_by: str, now: float, asked: float = 0.0
    ) -> SystemAct:
        """A candidate with its behaviour, in answer to a revision. `asked` dates its request."""
        act, fixed = parse_value(candidate.act), self._templates if chosen_by == ALERTS else None
        behaviour = fixed.generate(act, BeliefView(belief)) if fixed else _free(act)
        behaviour = behaviour or self._generators.respond(belief, candidate)
        return self.worded(belief, candidate, behaviour, chosen_by, now, asked)

    def worded(
        self,
        belief: Belief,
        candidate: Candidate,
        behaviour: Behaviour,
        chosen_by: str,
        now: float,
        asked: float = 0.0,
    ) -> SystemAct:
        """Likewise with a behaviour that is given."""
        if behaviour != _NOTHING:
            behaviour = replace(
                behaviour,
                id=f"{belief.epoch}-{belief.revision}",
                issued=now,
                asked=asked,
                rate=behaviour.rate or _level(SPEECH_RATE, belief, candidate),
                volume=behaviour.volume or _level(SPEECH_VOLUME, belief, candidate),
            )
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
    ) -> SystemAct | None:
        """The wizard's act for the robot, if it is one of the candidates."""
        wanted = opened(parse_value(act))
        found = next((each for each in candidates if covers(wanted, parse_value(each.act))), None)
        return self.proposed(belief, found, WIZARD, now) if found else None

    def unproposed(
        self, belief: Belief, candidate: Candidate, now: float, may_be_silent: bool = False
    ) -> SystemAct:
        """Any other act of the wizard's. Raises `InputError` if it would not be right now."""
        made = _filled(parse_value(candidate.act))
        if _free(made) is None:
            self._generators.check(belief, candidate)
        committed = self.proposed(belief, candidate, WIZARD, now)
        calls = self._repertoire and self._repertoire.has_action(made)
        if not (committed.behaviour.id or committed.assignments or calls or may_be_silent):
            raise InputError("it would do nothing")
        if self._repertoire:
            self._repertoire.check_act(belief, made, committed.behaviour.steps)
        return committed

    def understood(self, belief: Belief, act: str) -> str:
        """The wizard's act for the user. Raises `InputError` if it names what is not there."""
        wanted = opened(parse_value(act))
        heard = (
            v.value for each in belief.marginals if each.variable == USER_ACT for v in each.values
        )
        for each in heard:
            if covers(wanted, parse_value(each)):
                return each
        if isinstance(wanted, Term) and (offered := self._display.on_offer(wanted.name, belief)):
            places = range(1, len(offered) + 1)
            if wanted not in [Term(wanted.name, place) for place in places]:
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


def voice_in(belief: Belief) -> tuple[Detail, ...]:
    """The rate and the volume that the dialogue has set; 0 for the domain's own."""
    names = (SPEECH_RATE, SPEECH_VOLUME)
    return tuple(Detail(name, f"{_factor(likeliest(belief, name)):g}") for name in names)


def _factor(value: Value) -> float:
    return float(value) if isinstance(value, (int, float)) and value > 0 else 0.0


def _level(name: str, belief: Belief, candidate: Candidate) -> float:
    """The rate or the volume as the act leaves it."""
    for each in reversed(candidate.assignments):
        if each.variable == name:
            return _factor(parse_value(each.value))
    return _factor(likeliest(belief, name))


def _filled(act: Value) -> Value:
    """The act itself, if it has no blank."""
    if opened(parse_value(show(act))) != parse_value(show(act)):
        raise InputError("the dialogue has no value for it now, so type one")
    return act
