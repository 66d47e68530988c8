"""Puts inputs in order, and lets a Stop or a call for help overtake them.

Each input becomes one revision. The next input waits until that revision is answered, by an act or
by passing the floor, until the robot has finished what the act told it to do, and until its action
has answered. An utterance also waits for slow understanders, whose results come back as an event.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property

from belief_state.formats.yaml.display import Display, read_display
from belief_state.inference.engine import Engine, Update
from belief_state.lookup.program import ActionCall
from belief_state.model.messages import hypotheses_of, values_of
from belief_state.model.values import Value, parse_value
from belief_state.model.variables import SILENT, USER_ACT
from belief_state.tracking.actions import ActionRunner
from belief_state.tracking.adjustments import adjusted, is_adjustment
from belief_state.tracking.goal_reviser import GoalReviser
from belief_state.tracking.inbox import (
    REPEATED,
    Inbox,
    asked,
    calls_for_help,
    identity,
    is_user_turn,
)
from belief_state.tracking.persistence import Memory
from belief_state.tracking.slow_stages import SlowStages
from belief_state.tracking.stops import STOP_ABOVE, Stops, as_turn
from belief_state.tracking.taps import is_timely, outdates
from belief_state.understanding.pipeline import Hearing, WouldWaitError
from belief_state.understanding.taps import as_utterance, is_tap
from dialogue_events.errors import InputError, hint
from dialogue_events.events import (
    Belief,
    Cause,
    Event,
    Interpretation,
    NBest,
    Observation,
    Overlap,
    Tap,
)


class Sequencer(GoalReviser):
    """Says when an input may be taken. `Tracker` adds events, time and restarts."""

    def __init__(
        self, engine: Engine, memory: Memory, live: bool, actions: Collection[str] | None
    ) -> None:
        super().__init__(engine, memory, live)
        self._inbox = Inbox()
        self._roster: tuple[str, ...] | None = None  # until a manager is known, nothing is answered
        self._stops = Stops()
        self._slow = SlowStages()
        self._fetched: tuple[Interpretation, ...] | None = None  # if slow stages may be awaited
        self._actions = ActionRunner(actions or ())
        self._has_actions &= actions is not None or not live

    def resume(self, belief: Belief) -> Belief:
        self._stops.last_turn = belief.asked
        return super().resume(belief)

    def _work_off(self) -> Iterator[Event]:
        """Take the inputs whose turn it is, and show the rest to slow stages meanwhile."""
        while True:
            self._slow.keep_only(self._inbox.held)
            if self._slow.is_out:
                return
            if self._inbox.held and self._is_free():
                if self._is_news(cause := self._inbox.held.popleft()):
                    yield from self._take_in_turn(cause)
            elif self._is_idle() and (answer := self._actions.take()):
                yield self._take(answer)
            elif self._slow.unread:
                yield from self._read_ahead(self._slow.unread[0])
            else:
                return

    def _take_in_turn(self, cause: Cause) -> Iterator[Belief]:
        """If a slow stage has yet to answer, nothing changes and the input stays the next."""
        before = self._belief, self._state, self._unread, self._since
        revision = self._belief.epoch, self._belief.revision
        self._fetched = None if cause.interpretations else self._slow.fetched(cause, revision)
        try:
            yield self._take(cause)
            return
        except WouldWaitError as waiting:
            call = waiting.call
        finally:
            fetched, self._fetched = self._fetched, None
        self._belief, self._state, self._unread, self._since = before
        if urgent := self._if_urgent(cause, Hearing(cause.nbest, fetched=fetched, hurried=True)):
            yield self._take(urgent)
        else:
            self._inbox.held.appendleft(cause)
            self._slow.ask(call, cause, revision)

    def _read_ahead(self, cause: Cause) -> Iterator[Event]:
        hearing = Hearing(cause.nbest, fetched=self._slow.fetched(cause, None))
        try:
            urgent = self._if_urgent(cause, hearing)
        except WouldWaitError as waiting:
            self._slow.ask(waiting.call, cause, None)
            return
        del self._slow.unread[0]
        if urgent:
            waited = self._inbox.remove(cause)
            yield from self._interrupt(replace(waited, interpretations=urgent.interpretations))

    def _hearing(self, cause: Cause) -> Hearing:
        if not self._live:
            return super()._hearing(cause)
        if self._fetched is None:
            return Hearing(cause.nbest, fetched=cause.interpretations, hurried=True)
        return Hearing(cause.nbest, fetched=self._fetched)

    def _is_free(self) -> bool:
        return self._is_idle() and not self._actions.is_awaited

    def _is_idle(self) -> bool:
        answered = bool(self._holder) or self._roster is None
        return bool(self._belief.epoch) and answered and not self._belief.performing.id

    def _cancel(self, given: float) -> Iterator[Event]:
        """Void what the user had asked for before a Stop, and let the dialogue answer it."""
        self._stops.cancelled = max(self._stops.cancelled, given)
        self._inbox.drop_user_turns(before=given)
        if not self._belief.epoch or 0 < given <= self._stops.last_turn:
            return
        self._actions.release()
        cause, performing = as_turn(given or (self._undated and self._now)), self._belief.performing
        if performing.id:
            if all(asked(each) != given for each in self._inbox.held) or not given:
                self._inbox.add(cause)
            if performing.issued >= given:  # too late for that Stop to end it
                yield self._stops.halt(self._now)
        elif not self._engine.domain.has_ended(self._state):
            yield self._take(cause)  # at once, so that an act on its way comes too late

    def _receive(self, nbest: NBest) -> Iterator[Event]:
        if not self._inbox.is_new(nbest.id):
            return
        hypotheses_of(nbest)
        if self._undated and not nbest.asked:
            nbest = replace(nbest, asked=self._undated)
        cause = Cause("nbest", nbest=nbest)
        self._inbox.heard.append(cause.nbest)
        yield from self._admit(cause)

    def _receive_tap(self, tap: Tap) -> Iterator[Event]:
        """The first for a question counts, and the robot gives way to it as to speech."""
        cause = as_utterance(replace(tap, asked=tap.asked or self._undated))
        if not tap.epoch:
            raise InputError("a tap is JSON with an epoch, a revision and a text; this is ignored")
        hypotheses_of(cause.nbest)
        parse_value(tap.act or "None")
        if not is_timely(tap, self._belief) or self._waiting_tap():
            return
        yield from self._admit(cause)
        if self._waiting_tap() and self._belief.performing.text:
            yield from (Overlap("hold"), Overlap("yield"))

    def _waiting_tap(self) -> Cause | None:
        return next((each for each in self._inbox.held if is_tap(each.nbest)), None)

    def _revised(self, before: Belief) -> None:
        """Drop a tap that waits, if its question has gone since that revision."""
        tap = self._waiting_tap() if self._belief is not before else None
        if tap and outdates(tap, before, self._belief, self._display):
            self._inbox.remove(tap)

    @cached_property
    def _display(self) -> Display:
        return read_display(self._engine.domain)

    def _admit(self, cause: Cause) -> Iterator[Event]:
        hearing, is_void = self._hearing(cause), self._stops.voids(cause)
        waits = self._inbox.held or not self._is_free()
        urgent = self._if_urgent(cause, hearing) if waits or is_void else None
        if urgent and (calls_for_help(urgent) or not is_void):
            yield from self._interrupt(urgent)
        elif not is_void:
            self._hold(cause)
            self._slow.unread += [cause] if hearing.skipped else []

    def _hold(self, cause: Cause) -> None:
        may_repeat = self._belief.performing.id and not is_tap(cause.nbest)
        self._inbox.add(cause, self._belief.cause.act.act if may_repeat else "")

    def _interrupt(self, cause: Cause) -> Iterator[Event]:
        """Halt the robot for an urgent utterance, which voids those before it."""
        self._stops.cancelled = max(self._stops.cancelled, asked(cause))
        self._inbox.drop_user_turns(before=asked(cause))
        self._actions.release()
        yield self._stops.halt(self._now)
        if self._belief.epoch and not self._belief.performing.id:
            yield self._take(cause)
        else:
            self._hold(cause)

    def _if_urgent(self, cause: Cause, hearing: Hearing) -> Cause | None:
        """An utterance with its interpretations, if it is a Stop or a call for help."""
        engine, heard = self._engine, cause.nbest
        state = self._state if self._belief.epoch else engine.start().state
        state = self._with_speaker(engine.next_turn(state), heard)
        words = hypotheses_of(heard) if cause.kind == "nbest" else values_of(cause.observation)
        acts = engine.understand(state, words, hearing).state.marginal(USER_ACT)
        read = replace(cause, interpretations=hearing.interpretations())
        return read if acts.get("Stop", 0.0) >= STOP_ABOVE or calls_for_help(read) else None

    def _notice(self, observation: Observation) -> Iterator[Belief]:
        variables = self._engine.domain.variables
        if is_adjustment(self._engine.domain, observation.variable):
            adjusted(self._engine.domain, observation)
        elif observation.variable not in variables:
            if observation.variable in REPEATED:
                return
            raise InputError(
                f"cannot observe '{observation.variable[:60]}', which the domain does not declare"
                f"{hint(observation.variable[:60], variables)}"
            )
        values_of(observation)
        is_answer = not self._live and observation.variable in self._engine.domain.actions
        if not (is_answer or self._inbox.is_new(identity(Cause(observation=observation)))):
            return
        observation = replace(observation, asked=observation.asked or self._undated)
        cause = Cause("observation", observation=observation)
        if is_user_turn(cause) and self._stops.voids(cause):
            return
        if observation.revision:
            if observation.revision == self._belief.revision and not self._belief.performing.id:
                yield self._take(cause)
        elif observation.variable != SILENT or (self._is_free() and not self._inbox.held):
            self._inbox.add(cause)  # otherwise the silence is already broken

    def _is_news(self, cause: Cause) -> bool:
        seen = cause.observation
        return seen.variable not in REPEATED or values_of(seen) != self._state.marginal(
            seen.variable
        )

    def _begin(self, values: dict[str, Value]) -> Update:
        self._inbox.heard.clear()
        self._actions.abandon()
        return super()._begin(values)

    def _call(self, call: ActionCall, given: float) -> None:
        self._actions.add(call, given)

    def _asked(self, cause: Cause, old: Belief, undecided: bool) -> float:
        if is_user_turn(cause):
            self._stops.last_turn = asked(cause)
            if self._stops.overtook(cause):
                return self._now
        return super()._asked(cause, old, undecided)
