"""The component that owns the dialogue's state and puts events in order.

Each input becomes one revision. The next input waits until that revision is answered, by an act or
by passing the floor, and until the robot has finished what the act told it to do.
"""

import logging
from collections.abc import Iterable, Iterator

from belief_state.checkpoint import VERSION, Checkpoint, CheckpointFile
from belief_state.engine import Engine, Update
from belief_state.inbox import UNHEARD, Inbox, is_user_turn, is_utterance, unheard
from belief_state.memory import Memory
from belief_state.messages import hypotheses_of, values_of
from belief_state.state import BeliefState
from belief_state.values import Term, Value, members, parse_value, show
from dialogue_events.component import Component
from dialogue_events.errors import InputError, hint
from dialogue_events.events import (
    Backlog,
    Behaviour,
    BehaviourStatus,
    Belief,
    Cause,
    Event,
    Floor,
    Health,
    NBest,
    Observation,
    Outcome,
    Reset,
    Roster,
    Stop,
    SystemAct,
    Tick,
)

ALONE_AFTER = 3.0
"""Seconds after which a tracker that has input, and has heard of no manager, works by itself."""

STOP_ABOVE = 0.25
"""The probability of `Stop` at which an utterance halts a robot that is performing."""

_CARRIED = ("posture", "body", "participant", "condition")
_REPEATED = ("posture", "body")  # the bridge keeps telling of these, so only a change is news
_STOPPED = Cause("observation", observation=Observation("a_u", (Outcome("Stop", 1.0),)))

_log = logging.getLogger(__name__)


class Tracker(Component):
    listens = (
        Tick, Roster, Reset, Stop, NBest, Backlog, Observation, SystemAct, Floor, BehaviourStatus,
    )  # fmt: skip
    sends = (Belief, Stop)
    tick_seconds = 0.5

    def __init__(
        self, engine: Engine, memory: Memory, checkpoints: CheckpointFile | None = None
    ) -> None:
        self._engine = engine
        self._memory = memory
        self._remembers = bool(engine.domain.lasting("forever"))
        self._checkpoints = checkpoints
        self._inbox = Inbox()
        self._state = BeliefState()
        self._belief = Belief()  # epoch 0 until the first conversation opens
        self._holder = ""  # of the floor; empty while the revision has no answer
        self._roster: tuple[str, ...] | None = None
        self._now = 0.0
        self._first_tick: float | None = None
        self._own_stops = 0
        self._unread: BeliefState | None = None  # with the last utterance, before any rule read it
        self._since: dict[str, Observation] = {}  # what was observed after that utterance

    def handle(self, event: Event) -> Iterable[Event]:
        waiting = len(self._inbox.held)
        events = list(self._react(event))
        while self._inbox.held and self._is_free():
            if self._is_news(cause := self._inbox.held.popleft()):
                events.append(self._take(cause))
        if events or len(self._inbox.held) != waiting or isinstance(event, Roster):
            self._save()
        return events

    def health(self) -> Health:
        trouble = self._checkpoints.trouble if self._checkpoints else ""
        return Health(level="warning" if trouble else "ok", message=trouble)

    def resume(self, belief: Belief) -> Belief:
        """Go on from a revision that was stored."""
        self._state, self._belief = self._engine.domain.notation.read(belief), belief
        return belief

    def start(self, values: dict[str, Value]) -> Belief:
        """Open a new conversation with these values."""
        return self._revise(self._begin(values), Cause("start"))

    def retake(self, cause: Cause) -> Belief:
        """Take a recorded input that had waited, with the acts that overtook it."""
        return self._take(cause)

    def _react(self, event: Event) -> Iterator[Event]:
        match event:
            case Tick():
                yield from self._tick(event.now)
            case Roster():
                yield from self._meet(event.incarnations)
            case Reset():
                values = {"participant": event.participant, "condition": event.condition}
                self._inbox.held.clear()
                yield self.start(
                    {**self._carried(["body"]), **{k: v or None for k, v in values.items()}}
                )
            case Stop():
                yield from self._stop()
            case NBest():
                yield from self._receive(event)
            case Backlog():
                for utterance in event.utterances:
                    try:
                        yield from self._receive(utterance)
                    except InputError as error:
                        _log.warning("%s", error)
            case Observation():
                yield from self._notice(event)
            case Floor() if self._is_current(event):
                self._holder = event.holder
            case SystemAct() if self._is_current(event) and not self._belief.performing.id:
                yield self._commit(event)
            case BehaviourStatus() if event.id and event.id == self._belief.performing.id:
                yield self._conclude(event)

    def _is_current(self, answer: Floor | SystemAct) -> bool:
        belief = self._belief
        return bool(belief.epoch) and (answer.epoch, answer.revision) == (
            belief.epoch,
            belief.revision,
        )

    def _is_free(self) -> bool:
        answered = bool(self._holder) or self._roster is None
        return bool(self._belief.epoch) and answered and not self._belief.performing.id

    def _tick(self, now: float) -> Iterator[Event]:
        self._now = now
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
            return
        saved = self._checkpoints.read() if self._checkpoints else None
        same_run = saved and not set(saved.roster).isdisjoint(roster)
        if saved and same_run and saved.fingerprint == self._engine.domain.fingerprint:
            self._inbox.restore(saved.held, saved.taken)
            yield self.resume(saved.belief)
        else:
            self._belief = Belief(saved.belief.epoch if saved else 0)
            yield self.start({})

    def _stop(self) -> Iterator[Event]:
        if self._own_stops:
            self._own_stops -= 1
            return
        self._inbox.drop_user_turns()
        if self._belief.performing.id:
            self._inbox.add(_STOPPED)
            yield self._halt()  # the behaviour may have been issued just after the first Stop
        elif self._belief.epoch and not self._engine.domain.has_ended(self._state):
            yield self._take(_STOPPED)  # at once, so that an act on its way comes too late

    def _halt(self) -> Stop:
        self._own_stops += 1
        return Stop()

    def _receive(self, nbest: NBest) -> Iterator[Event]:
        if not self._inbox.is_new(nbest.id):
            return
        hypotheses = hypotheses_of(nbest)
        if self._belief.performing.id:
            acts = self._engine.hear(self._state, hypotheses).state.marginal("a_u")
            if acts.get("Stop", 0.0) >= STOP_ABOVE:
                self._inbox.drop_user_turns()
                yield self._halt()
        under_way = self._belief.cause.act.act if self._belief.performing.id else ""
        self._inbox.add(Cause("nbest", nbest=nbest), under_way)

    def _notice(self, observation: Observation) -> Iterator[Belief]:
        variables = self._engine.domain.variables
        if observation.variable not in variables:
            if observation.variable in _REPEATED:
                return
            raise InputError(
                f"cannot observe '{observation.variable[:60]}', which the domain does not declare"
                f"{hint(observation.variable[:60], variables)}"
            )
        values_of(observation)
        cause = Cause("observation", observation=observation)
        if observation.revision:
            if observation.revision == self._belief.revision and not self._belief.performing.id:
                yield self._take(cause)
        elif observation.variable != "silence" or self._is_free():  # else it is already broken
            self._inbox.add(cause)

    def _is_news(self, cause: Cause) -> bool:
        seen = cause.observation
        return seen.variable not in _REPEATED or values_of(seen) != self._state.marginal(
            seen.variable
        )

    def _take(self, cause: Cause) -> Belief:
        (state, changed), keep = Update(self._state, ()), ["u_u"]
        observation = cause.observation
        if observation.revision and observation.variable == "a_u":
            state = self._without_understanding()
        if is_user_turn(cause) and self._engine.domain.has_ended(state):
            state, changed = self._begin(self._carried())
            keep = ["started"]
        elif cause.kind == "nbest":
            keep = []
        if is_user_turn(cause):
            state = self._engine.next_turn(state, keep)
        if UNHEARD in self._engine.domain.lasting("turn"):
            state = state.assign({UNHEARD: unheard(cause) or None})
        if cause.kind == "nbest":
            variable, values = "u_u", hypotheses_of(cause.nbest)
        else:
            variable, values = observation.variable, values_of(observation)
        if is_utterance(cause):
            self._unread, self._since = state.observe(variable, values), {}
        elif not is_user_turn(cause):
            self._since[variable] = observation
        update = self._engine.observe(state, variable, values)
        return self._revise(Update(update.state, (*changed, *update.changed)), cause)

    def _without_understanding(self) -> BeliefState:
        """The state as if no rule had read the utterance that still awaits its answer."""
        if not self._unread or self._holder == "user" or "u_u" not in self._belief.changed:
            return self._state
        state = self._unread
        for variable, observation in self._since.items():
            state = self._engine.observe(state, variable, values_of(observation)).state
        return state

    def _commit(self, act: SystemAct) -> Belief:
        values = {each.variable: parse_value(each.value) for each in act.assignments}
        if act.behaviour.text:
            values["u_m"] = act.behaviour.text
            if "unsaid" in self._state:
                values["unsaid"] = None
        update = self._engine.commit(self._state, parse_value(act.act), values)
        self._inbox.overtake(act.act)
        return self._revise(update, Cause("act", act=act))

    def _conclude(self, status: BehaviourStatus) -> Belief:
        values: dict[str, Value] = {
            "outcome": Term(status.outcome, status.reason) if status.reason else status.outcome,
            "steps_done": status.steps_done,
        }
        if status.posture:
            values["posture"] = status.posture
        return self._revise(
            self._engine.assign(self._state, values), Cause("status", status=status)
        )

    def _carried(self, names: Iterable[str] = _CARRIED) -> dict[str, Value]:
        """What the next conversation takes over."""
        return {name: self._state.best(name) for name in names if name in self._state}

    def _begin(self, values: dict[str, Value]) -> Update:
        """Move to a new epoch, whose first revision is still to come."""
        values = {**self._memory.recall(), **values}
        self._belief = Belief(epoch=max(self._belief.epoch + 1, int(self._now)))
        self._state = BeliefState(values)
        return self._engine.start(values)

    def _revise(self, update: Update, cause: Cause) -> Belief:
        state, old = update.state, self._belief
        if self._remembers:
            self._memory.keep(self._state.likeliest(), state.likeliest())
        held = self._holder == "wizard" or (cause.observation.revision and not self._holder)
        undecided = cause.kind == "status" or (cause.kind != "act" and held)
        confidence = old.confidence
        if is_user_turn(cause):
            confidence = max((p for a, p in state.marginal("a_u").items() if a), default=0.0)
        stack = members(state.best("stack"))
        marginals, factors = self._engine.domain.notation.write(state)
        self._state, self._holder = state, ""
        self._belief = Belief(
            epoch=old.epoch,
            revision=old.revision + 1,
            turn=old.turn + (cause.kind == "act"),
            cause=cause,
            changed=tuple(dict.fromkeys([*(old.changed if undecided else ()), *update.changed])),
            subtask=show(stack[-1]) if stack else "",
            confidence=confidence,
            marginals=marginals,
            factors=factors,
            performing=cause.act.behaviour if cause.act.behaviour.id else Behaviour(),
        )
        return self._belief

    def _save(self) -> None:
        if self._checkpoints and self._belief.epoch:
            fingerprint, roster = self._engine.domain.fingerprint, self._roster or ()
            held, taken = tuple(self._inbox.held), tuple(self._inbox.taken)
            self._checkpoints.write(
                Checkpoint(VERSION, fingerprint, roster, self._belief, held, taken)
            )
