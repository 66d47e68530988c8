"""Builds the `quiz_controller` node's component."""

from belief_state.tracking.node import settled_domain
from dialogue_events.settings import Settings
from hrl_controller.quiz.controller import QuizController


def build(settings: Settings) -> QuizController:
    return QuizController(settled_domain(settings), settings)
