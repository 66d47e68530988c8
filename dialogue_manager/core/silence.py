"""The timer that tells the dialogue when the user has said nothing for too long."""

from belief_state.model import SILENT, Value
from belief_state.rules import number
from dialogue_events.events import Observation, Outcome

SILENCE = Observation(SILENT, (Outcome("True", 1.0),))

MAX_SPEECH = 60.0
"""Seconds after which a recogniser that says the user is speaking is no longer believed."""


class SilenceTimer:
    """Tells when the user has been silent for too long.

    Counts only while the user has the floor and is not speaking.
    """

    def __init__(self) -> None:
        self._waited = 0.0
        self._speaking = 0.0  # seconds for which it may still be believed

    @property
    def hears_speech(self) -> bool:
        """Whether the user is speaking."""
        return self._speaking > 0

    def restart(self) -> None:
        """Count from zero again."""
        self._waited = 0.0

    def user_speaking(self, active: bool) -> None:
        """Hold the count while the recogniser hears speech."""
        self._speaking = MAX_SPEECH if active else 0.0

    def runs_out(self, seconds: float, patience: Value) -> bool:
        """Let time pass; true if that uses up the patience, which restarts the timer."""
        if self._speaking > 0:
            self._speaking -= seconds
            return False
        self._waited += seconds
        if 0 < number(patience) <= self._waited + 1e-6:
            self.restart()
            return True
        return False
