"""The controllers that a domain needs. A domain with no hierarchy never imports the quiz."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING

from belief_state.inference.engine import Engine
from belief_state.model.domain import Domain
from belief_state.model.templates import Template
from belief_state.rules.expressions import Expression
from dialogue_events.component import Component
from dialogue_events.settings import Settings
from dialogue_manager.policies.rule_policy import NAME, RulePolicy

if TYPE_CHECKING:
    from wizard_console.approvals import Approvals


def controller_names(domain: Domain) -> list[str]:
    """The nodes that propose acts, in order of precedence."""
    return ["quiz_controller", NAME] if _uses(domain, "hierarchy") else [NAME]


def make_controllers(engine: Engine, settings: Settings, remember: bool) -> list[Component]:
    """Their components. Unless `remember` is true, they leave the data folder alone."""
    if not _uses(engine.domain, "hierarchy"):
        return [RulePolicy(engine)]
    from hrl_controller.quiz.controller import QuizController

    run = f"{os.urandom(8).hex()}-"  # without a clock, every process starts at the same epoch
    return [QuizController(engine.domain, settings, remember, run), RulePolicy(engine)]


def check_controllers(domain: Domain, settings: Settings) -> None:
    """Raise `InputError` for a fault in a file that a controller reads."""
    if _uses(domain, "hierarchy"):
        from hrl_controller.quiz.controller import QuizController

        QuizController(domain, settings, remember=False).close()


def approvals(domain: Domain, settings: Settings) -> "Approvals | None":
    """What the domain wants an adult to approve, for the console."""
    if not _uses(domain, "hierarchy"):
        return None
    from hrl_controller.quiz.approvals import TaughtQuestions
    from hrl_controller.quiz.settings import quiz_settings

    return TaughtQuestions(settings.data_dir) if quiz_settings(domain).memory else None


def hierarchy_acts(domain: Domain) -> list[Expression]:
    """The acts that the hierarchy's actions make, if there is one."""
    if not _uses(domain, "hierarchy"):
        return []
    from hrl_controller.loading import load_hierarchy

    subtasks = load_hierarchy(domain).subtasks.values()
    return [action.act for subtask in subtasks for action in subtask.actions.values()]


def presented(domain: Domain) -> Domain:
    """The domain with its wordings as a study's `gestures` and `vary_wording` make them."""
    if not _uses(domain, "quiz"):
        return domain
    from hrl_controller.quiz.settings import quiz_settings

    quiz, wordings = quiz_settings(domain), domain.wordings
    if not quiz.gestures:
        wordings = tuple(replace(each, gesture="") for each in wordings)
    if not quiz.vary_wording:
        wordings = tuple(replace(each, say=tuple(map(_first, each.say[:1]))) for each in wordings)
    return replace(domain, wordings=wordings)


def _uses(domain: Domain, key: str) -> bool:
    return any(file.data.get(key) for file in domain.files)


def _first(template: Template) -> Template:
    pieces = template.pieces
    return Template(tuple((_first(p[0]),) if isinstance(p, tuple) else p for p in pieces))
