"""The trainer that a domain needs. A domain with no quiz never imports it."""

from pathlib import Path
from typing import TYPE_CHECKING

from belief_state.formats import load_domain
from dialogue_manager.training.trainer import RuleTrainer

if TYPE_CHECKING:
    from dialogue_manager.training.quiz_trainer import QuizTrainer


def trainer_for(
    scenario: str,
    output: Path,
    uniform: bool,
    seed: int,
    dialogues: int | None = None,
    language: str = "",
) -> "RuleTrainer | QuizTrainer":
    """`dialogues` are those to hold with the quiz's fitted player."""
    if not any(file.data.get("quiz") for file in load_domain(scenario).files):
        return RuleTrainer(scenario, output, uniform, seed, language)
    from dialogue_manager.training.quiz_trainer import DIALOGUES, QuizTrainer

    return QuizTrainer(scenario, output, uniform, seed, dialogues or DIALOGUES, language)
