"""Places a sign in the conversation: by itself, during the user's words, or just after them."""

import math

_LATE_SECONDS = 1.5  # a sign so soon after the words still belongs to them
_WORDS_SECONDS = 0.4  # a recogniser's result may come just after it reports the end of speech
_NOISE_SECONDS = 4.0  # a sign waits no longer for speech to end

Signs = dict[str, float]


class SignTiming:
    """Keeps a "yes" with a nod from answering two questions."""

    def __init__(self) -> None:
        self.robot_has_floor = True
        self._speaking = False
        self._words_at = -math.inf
        self._waiting: Signs = {}
        self._due = math.inf

    def user_speaking(self, active: bool, now: float) -> None:
        """Note that speech began or ended; a sign then waits only briefly for its words."""
        self._speaking = active
        if not active:
            self._due = min(self._due, now + _WORDS_SECONDS)

    def words(self, now: float) -> None:
        """Note that an utterance arrived, to which any waiting sign belonged."""
        self._words_at, self._waiting = now, {}

    def is_users_turn(self, now: float) -> bool:
        """Whether a sign would be taken as a new answer."""
        return not self.robot_has_floor and now - self._words_at >= _LATE_SECONDS

    def place(self, signs: Signs, now: float) -> Signs:
        """What to observe for a sign. One made while the robot talks is only a listener's."""
        if now - self._words_at < _LATE_SECONDS:
            return {f"After({sign})": p for sign, p in signs.items()}
        if self.robot_has_floor or not signs:
            return {}
        if self._speaking:
            self._waiting, self._due = signs, now + _NOISE_SECONDS
            return {f"During({sign})": p for sign, p in signs.items()}
        return signs

    def overdue(self, now: float) -> Signs:
        """A sign that has waited for words which never came."""
        if not self.robot_has_floor and now < self._due:
            return {}
        signs, self._waiting = self._waiting, {}
        return {} if self.robot_has_floor else signs
