"""Whether the words so far make an act, for the `asr` node to know when a turn is over."""

import logging
import re
from collections import defaultdict
from functools import cached_property, lru_cache

from belief_state.formats import question_domain
from belief_state.inference import Engine
from belief_state.model import USER_UTTERANCE, BeliefState, Domain, state_of
from belief_state.tracking import Memory, Reviser, pursuit_in
from belief_state.understanding import BY_LIKENESS, DISTRESS, Hearing
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Cause, Interpretation, NBest
from dialogue_events.logs import Private
from dialogue_manager.core.phrasing import Phrasing
from speech_io.turn_end import Ending
from speech_io.wording import plain

UNFINISHED = "Unfinished"
"""The act by which a domain says that more is to come."""

_SURE, _POSSIBLE = 0.8, 0.5
_REPLIES = ("Yes", "No")
_KINDS = {"patterns": Ending.WHOLE, "parts": Ending.WHOLE, "mentions": Ending.MENTIONED}

_log = logging.getLogger(__name__)


class DomainMeaning:
    """Tries the domain's own entries on a text, in the latest belief. Nothing comes of it.

    Plug-ins and a language model are never asked, so it cannot tell about what is left to them.
    """

    def __init__(self, domain: Domain, has_model: bool = False) -> None:
        self._engine, self._has_model = Engine(domain), has_model
        self._belief = Belief()
        self._judged = lru_cache(32)(self._judge)

    def prepare(self) -> None:
        """Load the sentence encoder, if the domain has examples."""
        self._engine.understanding.prepare(plugins=False)
        _ = self._phrasing

    def note(self, belief: Belief) -> None:
        """Take the latest revision."""
        self._belief = belief

    def ending(self, text: str) -> Ending:
        """What the text would be to the dialogue now."""
        try:
            return self._judged(text, self._belief.epoch, self._belief.revision)
        except InputError as error:  # the tracker reports it, when the text gets there
            _log.debug("%s", Private(error))
            return Ending.UNCERTAIN

    def belief_after(self, heard: NBest) -> Belief | None:
        """The revision that the tracker would make of an utterance, if that can be told here."""
        engine, belief = self._engine, self._belief
        if not (belief.epoch and engine.domain.understanders) or belief.performing.id:
            return None
        if (pursuit := pursuit_in(belief)) and pursuit.is_open:
            return None
        (trial := Reviser(engine, Memory(engine.domain, None))).resume(belief)
        try:
            after = trial.retake(Cause("nbest", nbest=heard))
        except InputError as error:
            _log.debug("%s", Private(error))
            return None
        return None if trial.unrecorded else after

    def means_nothing(self, heard: NBest) -> bool:
        """Whether no act is likely, and no guess at all is a Stop or a call for help."""
        if self._has_model or not (after := self.belief_after(heard)):
            return False
        acts = {each.act.partition("(")[0] for each in after.cause.interpretations}
        return after.confidence < _POSSIBLE and acts.isdisjoint(("Stop", DISTRESS))

    @cached_property
    def _phrasing(self) -> Phrasing:
        domain = self._engine.domain
        return Phrasing(plain(each, domain.language.base) for each in domain.likeness.texts)

    def _judge(self, text: str, *_revision: int) -> Ending:
        engine, domain, belief = self._engine, self._engine.domain, self._belief
        if not domain.understanders:
            return Ending.UNCERTAIN
        state = domain.notation.read(belief) if belief.epoch else None
        if state is None or domain.has_ended(state):
            state = engine.start().state
        ending, pursuit = self._read(engine, state, text), pursuit_in(belief)
        if ending != Ending.URGENT and pursuit and pursuit.aside:  # a client's question is open
            goal = pursuit.goal
            aside = Engine(question_domain(domain, goal.text, goal.choices, goal.type))
            return self._read(aside, state_of(pursuit.aside), text)
        return ending

    def _read(self, engine: Engine, state: BeliefState, text: str) -> Ending:
        state = engine.next_turn(state).observe(USER_UTTERANCE, {text: 1.0})
        engine.understanding.read(state, hearing := Hearing(recorded=()))
        ending = _ending(found := [each for each in hearing.interpretations() if each.act])
        first, *rest = text.split() or [""]
        is_reply = ending == Ending.WHOLE and found[0].act in _REPLIES
        if is_reply and len(rest) > 1 and self.ending(first) != Ending.WHOLE:
            return Ending.MENTIONED  # "I think it is" may go on, unlike "yes it is"
        is_complete = is_reply or (ending in _KINDS.values() and "(" in found[0].act)
        may_go_on = ending not in (Ending.URGENT, Ending.NO_ACT) and not is_complete
        if may_go_on and self._phrasing.goes_on(text):
            return Ending.UNFINISHED
        is_open = self._has_model or hearing.unrecorded
        return Ending.UNCERTAIN if ending == Ending.NO_ACT and is_open else ending


def _ending(found: list[Interpretation]) -> Ending:
    acts = defaultdict[str, float](float)
    for each in found:
        acts[each.act.partition("(")[0]] += each.probability
    acts.pop("None", None)
    if acts["Stop"] + acts[DISTRESS] >= _POSSIBLE:
        return Ending.URGENT
    if acts[UNFINISHED] >= _POSSIBLE:
        return Ending.UNFINISHED
    total = sum(acts.values())
    if by_likeness := bool(found) and found[0].understander in BY_LIKENESS:
        total -= sum(
            acts[each] for each in _REPLIES
        )  # which the start of almost any sentence is like
    if total >= _SURE:
        ending = _KINDS.get(found[0].understander, Ending.UNCERTAIN)
        return Ending.MENTIONED if ending == Ending.WHOLE and _ends_in_slot(found[0]) else ending
    return Ending.UNCERTAIN if total >= _POSSIBLE and not by_likeness else Ending.NO_ACT


def _ends_in_slot(found: Interpretation) -> bool:
    """Whether the last word is just passed on, as in `Question(what colour is)`."""
    return not set(found.text.split()[-1:]).isdisjoint(re.findall(r"[\w']+", found.act))
