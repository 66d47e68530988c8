"""The `quiz` key of a domain, which a study file overrides a setting at a time."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from belief_state.model import Domain
from dialogue_events.yaml_file import Schema
from hrl_controller.loading import has_hierarchy

KEY = "quiz"

MAX_PLAYERS = 6

_FOR_ANY_DOMAIN = ("gestures", "vary_wording")


class QuizSettings(Schema):
    """What a study can set about the game."""

    questions: str = ""  # a bank, beside the file that names it
    order: list[int] = Field(default_factory=list)  # places in the bank, from 1
    players: list[str] = Field(default_factory=list, max_length=MAX_PLAYERS)  # or teams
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


def idle_settings(domain: Domain) -> Iterator[str]:
    """Warnings about a study's settings that stand where they change nothing."""
    has_game = has_hierarchy(domain)
    for file in domain.files:
        for name in file.data.get(KEY) or ():
            if not (has_game or name in _FOR_ANY_DOMAIN):
                yield f"{file.where((KEY, name))}: '{name}' needs a domain that imports the quiz"
        for key in ("parameters", "variables"):
            for name in file.data.get(key) or ():
                is_setting = name in QuizSettings.model_fields and name != "players"  # it is both
                if is_setting and any(f.data.get(KEY) for f in domain.files):
                    yield f"{file.where((key, name))}: the quiz reads '{name}' under '{KEY}'"
