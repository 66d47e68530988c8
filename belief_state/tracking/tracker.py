"""The component that owns the dialogue's state, and goes on with it after a restart."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from belief_state.inference.engine import Engine
from belief_state.model.values import show
from belief_state.model.variables import BODY
from belief_state.tracking.adjustments import is_adjustment
from belief_state.tracking.checkpoint import VERSION, Checkpoint, CheckpointFile
from belief_state.tracking.handover import AFRESH, CODES, codes_of, handed_over
from belief_state.tracking.inbox import (
    as_heard,
)
from belief_state.tracking.persistence import UNSAVED, Memory
from belief_state.tracking.sequencer import Sequencer
from dialogue_events.background import WorkDone
from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Backlog,
    BehaviourStatus,
    Belief,
    Cause,
    Event,
    Floor,
    Handover,
    Health,
    NBest,
    Observation,
    Outcome,
    Overlap,
    Reset,
    Roster,
    Stop,
    SystemAct,
    Tap,
    Thinking,
    Tick,
    Typed,
)
from dialogue_events.logs import Private

ALONE_AFTER = 3.0
"""Seconds after which a tracker that has input, and has heard of no manager, works by itself."""

_log = logging.getLogger(__name__)


class Tracker(Sequencer, Component):
    """Reacts to each event, and writes a checkpoint of what follows."""

    listens = (
        Tick, Roster, Reset, Stop, NBest, Backlog, Observation, SystemAct, Floor, BehaviourStatus,
        Typed, Handover, Tap,
    )  # fmt: skip
    sends = (Belief, Stop, NBest, Thinking, Overlap)
    tick_seconds = 0.5

    def __init__(
        self,
        engine: Engine,
        memory: Memory,
        checkpoints: CheckpointFile | None = None,
        live: bool = True,
        actions: Collection[str] | None = None,
    ) -> None:
        """It runs the `actions` that are named, and expects to observe the answers of the others.

        With `None`, as for simulated users, it goes on as if the domain had none.
        """
        super().__init__(engine, memory, live, actions)
        engine.domain.semantics.prepare()
        self._checkpoints = checkpoints
        self._first_tick: float | None = None
        self._last_retry = 0.0  # of storing what lasts forever
        self._afresh = 0  # the epoch that it opened for want of a checkpoint
        self._is_thinking = False

    def open(self, send: Callable[[Event], None]) -> None:
        self._slow.send = self._actions.send = send

    def handle(self, event: Event) -> Iterable[Event]:
        waiting, before = len(self._inbox.held), self._belief
        events = list(self._react(event))
        if self._memory.trouble and self._is_free():
            events += self._own_up()
        if self._inbox.held or self._slow.is_reading or self._actions.is_pending:
            events += self._work_off()
            while done := self._slow.wait() or (self._is_idle() and self._actions.wait()):
                events += [*self._react(done), *self._work_off()]
            self._revised(before)
        has_changed = events or len(self._inbox.held) != waiting
        if self._checkpoints and (has_changed or isinstance(event, (Roster, WorkDone))):
            self._save()
        self._actions.start()
        if self._slow.send and self._is_thinking != (self._slow.is_out or self._actions.is_awaited):
            self._is_thinking = not self._is_thinking
            events.append(Thinking(self._is_thinking))
        return events

    def health(self) -> Health:
        trouble = self._memory.trouble or (self._checkpoints.trouble if self._checkpoints else "")
        trouble = trouble or self._engine.understanding.trouble or self._actions.trouble
        return Health(level="warning" if trouble else "ok", message=trouble)

    def close(self) -> None:
        self._actions.close()
        if self._memory.trouble:
            self._memory.close()
            self._save()

    def _react(self, event: Event) -> Iterator[Event]:
        match event:  # the commonest first
            case Floor():
                if self._is_current(event):
                    yield from self._pass_floor(event.holder)
            case NBest():
                yield from self._receive(event)
            case SystemAct():
                if self._is_current(event) and not self._belief.performing.id:
                    revised = self._commit(event)
                    self._inbox.overtake(event.act)
                    yield revised
            case BehaviourStatus():
                if event.id and event.id == self._belief.performing.id:
                    yield self._conclude(event)
            case Tick():
                yield from self._tick(event)
            case WorkDone():
                self._slow.note(event)
                self._actions.note(event)
            case Roster():
                yield from self._meet(event.incarnations)
            case Reset():
                values = {"participant": event.participant, "condition": event.condition}
                self._inbox.keep(lambda name: is_adjustment(self._engine.domain, name))
                given = {name: value or None for name, value in values.items()}
                opened = self.start({**self._carried([BODY]), **given})
                self._belief = replace(opened, asked=event.asked or self._undated)
                yield self._belief
            case Handover() if self._afresh and self._afresh == self._belief.epoch:
                yield from self._go_on(handed_over(event))
            case Stop() if self._stops.is_news(event):
                yield from self._cancel(event.asked)
            case Typed() if event.asked and event.text.strip():  # the manager may be away
                yield from self._receive(as_heard(event))
            case Tap():
                yield from self._receive_tap(event)
            case Backlog():
                stops = [Stop(event.stopped)] if event.stopped else []
                for each in (*stops, *event.utterances, *event.observations):
                    try:
                        yield from self._react(each)
                    except InputError as error:
                        _log.warning("%s", Private.refusal(error))
            case Observation():
                yield from self._notice(event)

    def _pass_floor(self, holder: str) -> list[Belief]:
        self._holder = holder
        part = self._part_left() if holder == "user" else None
        return [self._take(part)] if part and not self._stops.voids(part) else []

    def _is_current(self, answer: Floor | SystemAct) -> bool:
        belief = self._belief
        return 0 != answer.epoch == belief.epoch and answer.revision == belief.revision

    def _tick(self, tick: Tick) -> Iterator[Event]:
        if tick.now < self._now:  # the clock was set back
            self._stops.forget()
        self._now, self._undated, now = tick.now, tick.since, tick.now
        if self._memory.trouble and abs(now - self._last_retry) >= self.tick_seconds:
            self._last_retry = now
            if self._memory.retry():
                self._save()
        if self._first_tick is None:
            self._first_tick = now
        alone = self._roster is None and now - self._first_tick >= ALONE_AFTER
        if alone and self._inbox.held and not self._belief.epoch:
            yield self.start({})

    def _meet(self, roster: tuple[str, ...]) -> Iterator[Event]:
        """Go on if any node of the conversation is still there; otherwise this is another run."""
        known = self._roster or ()
        self._roster = roster or known
        if not roster:
            return
        if self._belief.epoch:
            if known and set(known).isdisjoint(roster):
                yield self.start(self._carried())
            elif known != roster and not self._engine.domain.has_ended(self._state):
                yield from self._inbox.recent(self._now)  # a new manager has yet to record them
            return
        saved = self._checkpoints.read() if self._checkpoints else None
        self._memory.take_over(saved.unsaved if saved else ())
        same_run = saved and not set(saved.roster).isdisjoint(roster)
        if saved and same_run and saved.fingerprint == self._engine.domain.fingerprint:
            self._inbox.restore(saved.held, saved.taken)
            yield from self._go_on(saved.belief)
            return
        self._belief = Belief(saved.belief.epoch if saved else 0)
        if saved and same_run:
            codes = zip(CODES, codes_of(saved.belief), strict=True)
            yield self.start({name: code for name, code in codes if code})
        elif self._checkpoints:
            yield self._revise(self._begin({}), AFRESH)
            self._afresh = self._belief.epoch
        else:
            yield self.start({})

    def _go_on(self, belief: Belief) -> Iterator[Event]:
        self._afresh, self._holder = 0, ""
        yield self.resume(belief)
        if self._stops.cancelled:
            yield from self._cancel(self._stops.cancelled)

    def _own_up(self) -> Iterator[Belief]:
        """Tell the dialogue what could not be stored. As an observation, it is also replayed."""
        if (names := self._memory.failures()) and UNSAVED in self._engine.domain.lasting("turn"):
            observation = Observation(UNSAVED, (Outcome(show(names), 1.0),))
            yield self._take(Cause("observation", observation=observation))

    def _save(self) -> None:
        if self._checkpoints and self._belief.epoch:
            fingerprint, roster = self._engine.domain.fingerprint, self._roster or ()
            held, taken = (*self._actions.unanswered(), *self._inbox.held), self._inbox.taken
            unsaved = self._memory.waiting()
            self._checkpoints.write(
                Checkpoint(VERSION, fingerprint, roster, self._belief, held, taken, unsaved)
            )
