"""A belief as policies and generators read it."""

from collections.abc import Mapping

from belief_state.model.messages import state_of
from belief_state.model.state import BeliefState
from belief_state.model.values import Value
from dialogue_events.events import Belief


class BeliefView:
    """What the dialogue believes now. A variable that is not set is `None`."""

    def __init__(self, event: Belief, assigned: Mapping[str, Value] | None = None) -> None:
        self.event = event
        """The belief as it travels on its topic."""

        self.assigned = assigned or {}
        """For a generator, what the act sets. `best`, `marginal` and `state` include it."""

        self.changed = event.changed
        """The variables that the last input or act wrote."""

        self.subtask = event.subtask
        """The subtask under way. With no hierarchy, it is the domain's name."""

        self.speaker = event.speaker
        """Who gave the last utterance; empty if that is not known."""

        self._state: BeliefState | None = None

    @property
    def state(self) -> BeliefState:
        """The joint distribution of all variables."""
        if self._state is None:
            self._state = state_of(self.event).assign(self.assigned)
        return self._state

    def best(self, variable: str) -> Value:
        """A variable's likeliest value."""
        return self.state.best(variable)

    def marginal(self, variable: str) -> dict[Value, float]:
        """A variable's values and their probabilities, likeliest first."""
        return self.state.marginal(variable)
