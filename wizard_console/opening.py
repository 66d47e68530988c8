"""How a lesson begins: as a run that is paused until its variables are set."""

from collections.abc import Mapping
from typing import Final

from belief_state.model import Value, show
from belief_state.tracking import codes_of
from dialogue_events.events import Belief, Event, Observation, Outcome

CONDITION: Final = "lesson"
"""Of the run, which makes it one conversation and one recording, whoever says goodbye."""

_REPEAT_SECONDS = 1.0


class Opening:
    """Observes each value in turn, until the new conversation's belief shows it.

    `run` is the lesson's number in the controls, and `epoch` that of the conversation before it.
    """

    def __init__(self, run: int, epoch: int, values: Mapping[str, Value]) -> None:
        self.run = run
        self.is_stopped = False  # then the run stays paused
        self._before, self._has_begun = epoch, False
        self._unset = [Observation(name, (Outcome(show(v), 1.0),)) for name, v in values.items()]
        self._sent: float | None = None

    @property
    def is_done(self) -> bool:
        """Whether the dialogue may go ahead."""
        return self._has_begun and not self._unset

    def take(self, event: Event, now: float) -> Observation | None:
        """Follow an event, and give the observation to send now, if any."""
        if isinstance(event, Belief) and event.epoch != self._before:
            self._has_begun = self._has_begun or codes_of(event) == ("", CONDITION)
            if self._unset and event.cause.observation.variable == self._unset[0].variable:
                self._unset, self._sent = self._unset[1:], None
        is_due = self._sent is None or now - self._sent >= _REPEAT_SECONDS
        if not (self._has_begun and self._unset and is_due):
            return None
        self._sent = now
        return self._unset[0]
