"""The utterance that is out with a slow understander, while it keeps its place in the inbox."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from belief_state.tracking.inbox import is_same
from belief_state.understanding.plugin_stage import StageCall
from dialogue_events.background import Job, WorkDone
from dialogue_events.events import Cause, Event, Interpretation

Revision = tuple[int, int] | None
"""The epoch and revision on which an utterance is read; `None` if that is ahead of its turn."""


@dataclass
class _Reading:
    cause: Cause
    revision: Revision
    fetched: tuple[Interpretation, ...]
    call: StageCall
    job: Job | None


class SlowStages:
    """Has one call out at a time. None is checkpointed: a restarted tracker just asks again."""

    def __init__(self) -> None:
        self.send: Callable[[Event], None] | None = None  # only in a node
        self.unread: list[Cause] = []  # waiting utterances that a slow stage may find urgent
        self._reading: _Reading | None = None

    @property
    def is_reading(self) -> bool:
        """Whether it keeps a call or its results."""
        return self._reading is not None

    @property
    def is_out(self) -> bool:
        """Whether a call has yet to end."""
        return bool(self._reading and self._reading.job)

    def fetched(self, cause: Cause, revision: Revision) -> tuple[Interpretation, ...]:
        """What slow stages have made of an utterance so far. It holds for one revision only."""
        reading = self._reading
        fits = reading and is_same(reading.cause, cause) and reading.revision == revision
        return reading.fetched if reading and fits else ()

    def ask(self, call: StageCall, cause: Cause, revision: Revision) -> None:
        """Start a call, whose end is for `note`."""
        job = call.start()
        self._reading = _Reading(cause, revision, self.fetched(cause, revision), call, job)
        if self.send:
            job.report(self.send)

    def wait(self) -> WorkDone | None:
        """The end of the call that is out, unless a node will bring that as an event."""
        job = self._reading.job if self._reading else None
        return job.wait() if job and not self.send else None

    def note(self, done: WorkDone) -> None:
        """Keep a call's results, if they are still wanted."""
        if (reading := self._reading) and reading.job is done.job:
            reading.fetched += tuple(reading.call.results(done))
            reading.job = None

    def keep_only(self, held: Iterable[Cause]) -> None:
        """Forget the utterances that no longer wait, such as those that a Stop has cancelled."""
        if self.unread:
            self.unread = [one for one in self.unread if any(is_same(one, each) for each in held)]
        if (reading := self._reading) and not any(is_same(reading.cause, each) for each in held):
            self._reading = None
            if reading.job:
                reading.job.cancel()
