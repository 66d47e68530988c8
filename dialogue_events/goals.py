"""What a client asks of the robot through an action, and how far that has come."""

import json
import math
from dataclasses import dataclass
from typing import Final, TypeVar

from dialogue_events.errors import InputError
from dialogue_events.events import Assignment, Event
from dialogue_events.records import from_record, to_record

CLIENT: Final = "client"
"""In whose name the acts of a goal are chosen."""

GOAL: Final = "_goal"
"""Under this name the belief carries the latest goal. No domain can declare it."""

MAX_TEXT: Final = 2000
MAX_STEPS: Final = 50
MAX_CHOICES: Final = 100
MAX_NAME: Final = 100  # characters of a step, a choice, a type or a form
MAX_TIMEOUT: Final = 3600.0
USUAL_TIMEOUT: Final = 30.0

DONE: Final = "Done"
CANCELLED: Final = "Cancelled"
STOPPED: Final = "Stopped"
INTERRUPTED: Final = "Interrupted"
REFUSED: Final = "Refused"
FAILED: Final = "Failed"

WHY_CANCELLED: Final = "the goal was cancelled"
WHY_STOPPED: Final = "the robot was told to stop, or someone called for help"

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Goal(Event):
    """A `say`, a `perform` or an `ask`. It travels in a `GoalRequest`."""

    id: str = ""
    kind: str = ""
    text: str = ""  # or the question
    motions: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    type: str = ""
    form: str = ""
    timeout: float = 0.0
    asked: float = 0.0
    epoch: int = 0  # the only conversation in which it may begin; 0 until its turn has come
    withdrawn: str = ""  # Cancelled or Stopped


@dataclass(frozen=True, slots=True)
class GoalStatus(Event):
    """How far a goal has come. It travels in a `GoalReport`, and has ended if it has an outcome."""

    id: str = ""
    state: str = "waiting"  # waiting, performing, listening or confirming
    outcome: str = ""
    message: str = ""
    value: str = ""
    probability: float = 0.0
    slots: tuple[Assignment, ...] = ()
    steps_done: int = 0
    epoch: int = 0  # once its turn has come


def as_json(record: object) -> str:
    """A goal, its status or its progress, as a message or the belief carries it."""
    return json.dumps(to_record(record), ensure_ascii=False)


def from_json(kind: type[_T], text: str) -> _T:
    """The inverse of `as_json`. Raises `InputError` for anything else."""
    try:
        return from_record(kind, json.loads(text))
    except (ValueError, RecursionError):
        raise InputError("a goal or its report that cannot be read is ignored") from None


def check_goal(goal: Goal) -> None:
    """Raise `InputError` if it is empty, too large or at odds with itself, whatever the domain."""
    for what, size, limit in (
        ("characters of text", len(goal.text), MAX_TEXT),
        ("motions", len(goal.motions), MAX_STEPS),
        ("choices", len(goal.choices), MAX_CHOICES),
    ):
        if size > limit:
            raise InputError(f"a goal has at most {limit:,} {what}, and this one has {size:,}")
    for name in (*goal.motions, *goal.choices, goal.type, goal.form):
        if len(name) > MAX_NAME:
            raise InputError(f"'{name[:30]}...' has more than {MAX_NAME} characters")
    if not (math.isfinite(goal.timeout) and 0 <= goal.timeout <= MAX_TIMEOUT):
        raise InputError(f"the timeout is from 0 to {MAX_TIMEOUT:g} seconds, not {goal.timeout}")
    if goal.kind == "ask":
        _check_question(goal)
    elif goal.kind == "perform":
        if not goal.motions:
            raise InputError("name at least one motion")
    elif not goal.text.strip():
        raise InputError("there is no text to say")


def _check_question(goal: Goal) -> None:
    if goal.form and (goal.text.strip() or goal.choices or goal.type):
        raise InputError("a form has its own questions, so give no question, choices or type")
    if not (goal.form or goal.text.strip()):
        raise InputError("give a question, or the name of a form")
    if goal.choices and goal.type:
        raise InputError("give choices or a type, not both")
    seen: set[str] = set()
    for choice in goal.choices:
        if not any(map(str.isalnum, choice)):
            raise InputError(f"nobody could say the choice '{choice}'")
        if (words := " ".join(choice.casefold().split())) in seen:
            raise InputError(f"the choice '{choice}' is given twice")
        seen.add(words)
