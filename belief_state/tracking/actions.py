"""Runs the actions of a domain's Python, each once, and keeps their answers for the tracker."""

import logging
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property, partial

from belief_state.lookup.conversion import BadResultError
from belief_state.lookup.program import ActionCall
from belief_state.model.messages import MAX_CHARACTERS
from belief_state.model.values import Term, Value, show
from dialogue_events.background import BusyError, Job, LateError, WorkDone, Worker
from dialogue_events.events import Cause, Event, Observation, Outcome
from dialogue_events.logs import Private

CLOSING_SECONDS = 1.5
"""How long the end of a run waits for an action."""

_REASONS: dict[type, str] = {BusyError: "Busy", LateError: "Timeout", BadResultError: "BadResult"}
_NO_DEADLINE = 1e6  # of the queue, in which each call has its own

_log = logging.getLogger(__name__)


@dataclass
class _Pending:
    call: ActionCall
    asked: (
        float  # when the request was given, so that a Stop keeps the answer from moving the robot
    )
    job: Job | None = None
    answer: Value = None
    is_awaited: bool = True
    is_wanted: bool = True

    def cause(self) -> Cause:
        written = show(Term("Failed", "Restarted") if self.answer is None else self.answer)
        seen = Observation(self.call.variable, (Outcome(written, 1.0),), asked=self.asked)
        return Cause("observation", observation=seen)


class ActionRunner:
    """Makes the calls of `variables`, one after the other and off the tracker's thread."""

    def __init__(self, variables: Collection[str]) -> None:
        self.send: Callable[[Event], None] | None = None  # only in a node
        self.trouble = ""  # why the last one failed
        self._variables = variables
        self._pending: deque[_Pending] = deque()

    @property
    def is_pending(self) -> bool:
        """Whether any call's answer has yet to be taken."""
        return bool(self._pending)

    @property
    def is_awaited(self) -> bool:
        """Whether inputs have to wait for an answer."""
        return any(each.is_awaited for each in self._pending)

    def add(self, call: ActionCall, asked: float) -> None:
        """Note a call. It begins at `start`, once a checkpoint says that it has."""
        if call.variable in self._variables:
            self._pending.append(_Pending(call, asked))

    def start(self) -> None:
        """Begin the calls that were added."""
        for each in self._pending:
            if not each.job:
                work = partial(
                    each.call.function.attempt, each.call.work, each.call.function.seconds
                )
                each.job = self._queue.start(work, _NO_DEADLINE)
                if self.send:
                    each.job.report(self.send)

    def wait(self) -> WorkDone | None:
        """The end of the next call, unless a node will bring that as an event."""
        job = next((each.job for each in self._pending if each.answer is None), None)
        return job.wait() if job and not self.send else None

    def note(self, done: WorkDone) -> None:
        """Keep a call's answer."""
        for each in self._pending:
            if each.job is done.job:
                each.answer = self._answer(each.call, done.result)

    def take(self) -> Cause | None:
        """The next answer, if it has come."""
        while self._pending and self._pending[0].answer is not None:
            if (first := self._pending.popleft()).is_wanted:
                return first.cause()
        return None

    def release(self) -> None:
        """After a Stop nothing waits for the answers, although they still come."""
        for each in self._pending:
            each.is_awaited = False

    def abandon(self) -> None:
        """A new conversation has no use for them."""
        for each in self._pending:
            each.is_awaited = each.is_wanted = False

    def unanswered(self) -> tuple[Cause, ...]:
        """What a restarted tracker is to observe, since it never calls an action again."""
        return tuple(each.cause() for each in self._pending if each.is_wanted)

    def close(self) -> None:
        """Let those under way finish, if they do so soon."""
        if any(each.job and each.answer is None for each in self._pending):
            self._queue.start(lambda: None, CLOSING_SECONDS).wait()

    def _answer(self, call: ActionCall, done: WorkDone) -> Value:
        if len(show(done.result)) > MAX_CHARACTERS:
            message = f"its answer has more than {MAX_CHARACTERS:,} characters"
            done = replace(done, error=BadResultError(message))
        if not done.error:
            self.trouble = ""
            return "Done" if done.result is None else done.result
        answer = Term("Failed", _REASONS.get(type(done.error), type(done.error).__name__))
        self.trouble = f"{call.function.fault(done.error)}; {call.variable} is {answer}"
        _log.warning("%s", Private.fault(self.trouble))
        return answer

    @cached_property
    def _queue(self) -> Worker:
        return Worker("actions")
