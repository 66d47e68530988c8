"""The taught questions that wait for an adult, in the form that the console shows."""

from contextlib import closing
from pathlib import Path

from hrl_controller.quiz.profiles import WAITING, stored_profiles


class TaughtQuestions:
    """Lets the console list, approve and reject what players have taught.

    Each call opens the store anew, so any thread may make it.
    """

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir

    def waiting(self) -> dict[str, list[str]]:
        """The question, answer and teacher of each lesson that awaits a decision, by its id."""
        with closing(stored_profiles(self._data_dir)) as profiles:
            return {
                each.id: [each.question.text, each.question.answer_text, each.player.label]
                for each in profiles.lessons()
                if each.approval == WAITING
            }

    def decide(self, identifier: str, approved: bool) -> None:
        """Approve or reject a lesson."""
        with closing(stored_profiles(self._data_dir)) as profiles:
            profiles.review([identifier], approved)
