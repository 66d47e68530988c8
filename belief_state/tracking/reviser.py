"""Makes each revision of the belief from the one before and from what has happened."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from belief_state.inference.engine import Engine, Update
from belief_state.lookup.program import ActionCall
from belief_state.model.calendar import dated
from belief_state.model.messages import Unwritten, hypotheses_of, unwritten, values_of
from belief_state.model.state import BeliefState
from belief_state.model.values import Term, Value, members, parse_value, show
from belief_state.model.variables import (
    BODY,
    FINISHED,
    OUTCOME,
    POSTURE,
    STACK,
    STARTED,
    STEPS_DONE,
    SYSTEM_UTTERANCE,
    UNSAID,
    USER_ACT,
    USER_UTTERANCE,
)
from belief_state.tracking.adjustments import adjusted, is_adjustment, standing
from belief_state.tracking.handover import CODES
from belief_state.tracking.inbox import UNHEARD, asked, is_user_turn, is_utterance, unheard
from belief_state.tracking.later_parts import LATER, LaterParts, waiting_in
from belief_state.tracking.persistence import Memory
from belief_state.understanding.pipeline import Hearing
from dialogue_events.deferred import deferred
from dialogue_events.events import (
    Assignment,
    Behaviour,
    BehaviourStatus,
    Belief,
    Cause,
    NBest,
    Observation,
    Outcome,
    SystemAct,
)

SPEAKER = "speaker"
"""The variable in which a domain that declares it is told who spoke."""

MAX_ANSWERS = 10
"""How often one answer may lead straight to another call, as those of OpenDial's modules can."""

_CARRIED = (POSTURE, BODY, *CODES)

_NO_BEHAVIOUR = Behaviour()

_Unread = tuple[BeliefState, dict[Value, float]]
"""The last utterance, and the state before any rule read it."""

_log = logging.getLogger(__name__)


class Reviser:
    """The state, and what each input does to it. `Sequencer` adds when an input may be taken.

    Unless it is `live`, a plug-in understander's results are those that a cause has recorded.
    """

    def __init__(self, engine: Engine, memory: Memory, live: bool = False) -> None:
        self.unrecorded: set[str] = set()  # the understanders whose results a cause lacked
        self.origin = 0.0  # the time since 1970 at which its clock shows 0, for `today`
        self._engine = engine
        self._memory = memory
        self._live = live
        self._remembers = bool(engine.domain.lasting("forever"))
        self._brief = engine.domain.lasting("turn")
        self._later = LaterParts(engine.domain)
        self._state = BeliefState()
        self._belief = Belief()  # epoch 0 until the first conversation opens
        self._holder = ""  # of the floor; empty while the revision has no answer
        self._now = self._undated = 0.0
        self._unread: _Unread | None = None
        self._since: dict[str, Observation] = {}  # what was observed after that utterance
        self._has_actions = bool(engine.domain.actions)
        self._awaited: list[str] = []  # the actions that have yet to answer
        self._withheld: tuple[str, ...] = ()  # what has changed meanwhile
        self._answers = 0  # of actions, with nothing else between them

    def resume(self, belief: Belief) -> Belief:
        """Go on from a revision that was stored."""
        self._state, self._belief = self._engine.domain.notation.read(belief), belief
        return belief

    def start(self, values: dict[str, Value]) -> Belief:
        """Open a new conversation with these values."""
        return self._revise(self._begin(values), Cause("start"))

    def adjust(self, values: dict[str, Value]) -> None:
        """Give the first conversation, and all after it, these adjustments."""
        self._state = self._state.assign(values)

    def retake(self, cause: Cause) -> Belief:
        """Take a recorded input, with the acts that overtook it and what plug-ins made of it."""
        return self._conclude(cause.status) if cause.kind == "status" else self._take(cause)

    def _take(self, cause: Cause) -> Belief:
        (state, changed), keep = Update(self._state, ()), [USER_UTTERANCE]
        observation = cause.observation
        if is_adjustment(self._engine.domain, observation.variable):
            written = adjusted(self._engine.domain, observation)
            self._unread = self._unread and (self._unread[0].assign(written), self._unread[1])
            return self._revise(Update(state.assign(written), ()), cause)
        if observation.revision and observation.variable == USER_ACT:
            state = self._without_understanding()
            keep += [SPEAKER] if self._belief.speaker else []
        is_turn = is_user_turn(cause)
        if is_turn and FINISHED in state and any(map(state.best, CODES)):
            state = state.without([FINISHED])  # a run is one conversation, goodbye or not
        if is_turn and self._engine.domain.has_ended(state):
            state, changed = self._begin(self._carried())
            keep = [STARTED]
        elif cause.kind == "nbest":
            keep = []
        if is_turn:
            state = self._engine.next_turn(state, keep)
        if UNHEARD in self._brief:
            state = state.assign({UNHEARD: unheard(cause) or None})
        if cause.kind == "nbest":
            variable, values = USER_UTTERANCE, hypotheses_of(cause.nbest)
        else:
            variable, values = observation.variable, values_of(observation)
        if is_utterance(cause):
            update, cause = self._understand(state, values, cause)
        else:
            if not is_turn:
                self._since[variable] = observation
            update = self._engine.observe(state, variable, values)
            if is_turn:
                update = update._replace(state=self._later.after_reply(update.state))
        return self._revise(Update(update.state, (*changed, *update.changed)), cause)

    def _understand(
        self, state: BeliefState, hypotheses: dict[Value, float], cause: Cause
    ) -> tuple[Update, Cause]:
        state = self._with_speaker(state, cause.nbest)
        self._unread, self._since = (state, hypotheses), {}
        hearing = self._hearing(cause)
        update = self._engine.understand(state, hypotheses, hearing)
        self.unrecorded.update(hearing.unrecorded)
        found = hearing.interpretations()
        state = self._later.after_reply(update.state)
        state = self._later.after_words(state, hypotheses, found, unheard(cause))
        if found != cause.interpretations:
            cause = replace(cause, interpretations=found)
        return Update(state, update.changed), cause

    def _hearing(self, cause: Cause) -> Hearing:
        return Hearing(cause.nbest, None if self._live else cause.interpretations)

    def _with_speaker(self, state: BeliefState, heard: NBest) -> BeliefState:
        if today := dated(self._engine.domain, heard.asked and self.origin + heard.asked):
            state = state.assign(today)
        is_wanted = heard.speaker and SPEAKER in self._brief
        return state.assign({SPEAKER: heard.speaker}) if is_wanted else state

    def _without_understanding(self) -> BeliefState:
        """The state as if no rule had read the utterance that still awaits its answer."""
        if not self._unread or self._holder == "user" or USER_UTTERANCE not in self._belief.changed:
            return self._state
        state = self._unread[0].observe(USER_UTTERANCE, self._unread[1])
        for variable, observation in self._since.items():
            state = self._engine.observe(state, variable, values_of(observation)).state
        return state

    def _commit(self, act: SystemAct) -> Belief:
        values = {each.variable: parse_value(each.value) for each in act.assignments}
        if act.behaviour.text:
            values[SYSTEM_UTTERANCE] = act.behaviour.text
            if UNSAID in self._state:
                values[UNSAID] = None
        state, changed = self._engine.commit(self._state, made := parse_value(act.act), values)
        update = Update(self._later.after_act(state, made), changed)
        return self._revise(update, Cause("act", act=act))

    def _conclude(self, status: BehaviourStatus) -> Belief:
        failed = status.reason and status.outcome != "Stopped"
        values: dict[str, Value] = {
            OUTCOME: Term(status.outcome, status.reason) if failed else status.outcome,
            STEPS_DONE: status.steps_done,
        }
        if status.posture:
            values[POSTURE] = status.posture
        update, cause = self._engine.assign(self._state, values), Cause("status", status=status)
        is_done = status.outcome == "Done" and USER_ACT not in update.changed
        if status.outcome == "Stopped":
            update = update._replace(state=self._later.dropped(update.state))
        elif is_done and not self._awaited and self._later.is_due(update.state):
            update, cause = self._hear_later_part(update, cause)
        return self._revise(update, cause)

    def _hear_later_part(self, update: Update, cause: Cause) -> tuple[Update, Cause]:
        """In the revision that ends an act, so that no policy puts a question in between.

        No plug-in is asked: each has had the whole utterance.
        """
        missed = waiting_in(update.state).unheard
        state, hypotheses = self._later.take(self._engine.next_turn(update.state))
        if UNHEARD in self._brief:
            state = state.assign({UNHEARD: missed})
        heard = NBest(speaker=self._belief.speaker)
        state, hearing = self._with_speaker(state, heard), Hearing(heard, recorded=())
        self._unread, self._since = (state, hypotheses), {}
        state, changed = self._engine.understand(state, hypotheses, hearing)
        found = hearing.interpretations()
        state = self._later.after_words(state, hypotheses, found, missed)
        return Update(state, (*update.changed, *changed)), replace(cause, interpretations=found)

    def _part_left(self) -> Cause | None:
        """A later part as a turn of its own, for when no act has ended since the one before."""
        if LATER not in self._state:
            return None
        parts, missed, is_checked = waiting_in(self._state)
        if not (parts and self._live) or is_checked or self._awaited:
            return None
        values = tuple(Outcome(show(text), chance) for text, chance in parts[0])
        return Cause(
            "observation",
            observation=Observation(USER_UTTERANCE, values, asked=self._belief.asked),
            act=SystemAct(assignments=tuple(Assignment(UNHEARD, show(act)) for act in missed)),
        )

    def _carried(self, names: Iterable[str] = _CARRIED) -> dict[str, Value]:
        """What the next conversation takes over."""
        return {name: self._state.best(name) for name in names if name in self._state}

    def _begin(self, values: dict[str, Value]) -> Update:
        """Move to a new epoch, whose first revision is still to come."""
        today = dated(self._engine.domain, self.origin + self._now)
        kept = standing(self._engine.domain, {**self._state.certain, **values})
        values = {**self._memory.recall(), **today, **kept, **values}
        self._belief = Belief(epoch=max(self._belief.epoch + 1, int(self._now)))
        self._state, self._awaited, self._withheld = BeliefState(values), [], ()
        return self._engine.start(values)

    def _revise(self, update: Update, cause: Cause) -> Belief:
        state, old = update.state, self._belief
        if self._remembers:
            self._memory.keep(self._state.likeliest(), state.likeliest())
        held = self._holder == "wizard" or (cause.observation.revision and not self._holder)
        undecided = cause.kind == "status" or (cause.kind != "act" and held)
        confidence = old.confidence
        if is_user_turn(cause) or cause.interpretations:
            confidence = state.confidence(USER_ACT)
        changed = (*(old.changed if undecided else ()), *update.changed)
        given = self._asked(cause, old, bool(undecided))
        if self._has_actions:
            changed = self._await_actions(update, cause, changed, given)
        stack = members(state.best(STACK)) if STACK in state else ()
        if not (source := unwritten(old)) or source.state is not state:
            source = Unwritten(state, self._engine.domain.notation)
        self._state, self._holder = state, ""
        self._belief = deferred(
            Belief,
            source,
            epoch=old.epoch,
            revision=old.revision + 1,
            turn=old.turn + (cause.kind == "act"),
            cause=cause,
            changed=tuple(dict.fromkeys(changed)),
            subtask=show(stack[-1]) if stack else "",
            confidence=confidence,
            performing=cause.act.behaviour if cause.act.behaviour.id else _NO_BEHAVIOUR,
            asked=given,
            speaker=cause.nbest.speaker if is_utterance(cause) else old.speaker,
        )
        return self._belief

    def _await_actions(
        self, update: Update, cause: Cause, changed: tuple[str, ...], given: float
    ) -> tuple[str, ...]:
        """Policies are told of no change until the answers are in, or the user cuts in."""
        is_answer = cause.observation.variable in self._awaited
        self._answers = self._answers + 1 if is_answer else 0
        if is_answer:
            self._awaited.remove(cause.observation.variable)
        elif is_user_turn(cause):
            self._awaited, self._withheld = [], ()
        call = self._engine.domain.semantics.action(self._state, update, cause)
        if call and self._answers >= MAX_ANSWERS:
            _log.warning("the answers of %s keep calling for more, and are stopped", call.variable)
        elif call:
            self._awaited.append(call.variable)
            self._call(call, given)
        changed = (*self._withheld, *changed)
        self._withheld = changed if self._awaited else ()
        return () if self._awaited else changed

    def _call(self, call: ActionCall, given: float) -> None:
        """Only a live tracker makes it. In a replay, the answer is among the recorded inputs."""

    def _asked(self, cause: Cause, old: Belief, undecided: bool) -> float:
        """When the request was given from which a new revision follows."""
        if not is_user_turn(cause) and (cause.kind == "act" or undecided):
            return cause.act.behaviour.asked or old.asked
        return asked(cause) or self._undated
