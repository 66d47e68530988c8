"""The `quiz` key of a domain, which a study file overrides a setting at a time."""

from typing import Any

from pydantic import Field

from belief_state.model import Domain
from dialogue_events.yaml_file import Schema

KEY = "quiz"


class QuizSettings(Schema):
    """What a study can set about the game."""

    questions: str = ""  # a bank, beside the file that names it
    order: list[int] = Field(default_factory=list)  # places in the bank, from 1
    round_length: int = Field(default=5, ge=1, le=1000)
    user_round_length: int = Field(default=3, ge=0, le=1000)
    rounds: int = Field(default=0, ge=0)  # 0 for as many as the player likes
    second_try: bool = True
    adaptation: bool = True
    jumps: bool = True
    gestures: bool = True
    vary_wording: bool = True
    memory: bool = True
    approval: bool = True  # of what a player teaches, before others are told it


def quiz_settings(domain: Domain) -> QuizSettings:
    """Raises `InputError` for a fault in any of the domain's files."""
    given: dict[str, Any] = {}
    for file in reversed(domain.files):
        if file.data.get(KEY):
            entry = file.validate(QuizSettings, KEY)
            given |= entry.model_dump(exclude_unset=True)
            if entry.questions:
                given["questions"] = str(file.path.parent / entry.questions)
    return QuizSettings.model_construct(**given)
