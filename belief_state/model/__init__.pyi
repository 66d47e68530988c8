from .domain import Domain, Wording
from .messages import (
    MAX_CHARACTERS,
    describe_interpretation,
    hypotheses_of,
    likeliest,
    state_of,
    values_of,
)
from .state import BeliefState
from .table import TooLargeError
from .templates import Template
from .values import ANY, Term, Value, covers, members, name_of, parse_value, show
from .variables import (
    BODY,
    FINISHED,
    OUTCOME,
    PATIENCE,
    POSTURE,
    REWARD,
    SILENT,
    STACK,
    STARTED,
    SYSTEM_ACT,
    SYSTEM_UTTERANCE,
    USER_ACT,
    USER_UTTERANCE,
)
from .view import BeliefView

__all__ = [
    "ANY",
    "BODY",
    "FINISHED",
    "MAX_CHARACTERS",
    "OUTCOME",
    "PATIENCE",
    "POSTURE",
    "REWARD",
    "SILENT",
    "STACK",
    "STARTED",
    "SYSTEM_ACT",
    "SYSTEM_UTTERANCE",
    "USER_ACT",
    "USER_UTTERANCE",
    "BeliefState",
    "BeliefView",
    "Domain",
    "Template",
    "Term",
    "TooLargeError",
    "Value",
    "Wording",
    "covers",
    "describe_interpretation",
    "hypotheses_of",
    "likeliest",
    "members",
    "name_of",
    "parse_value",
    "show",
    "state_of",
    "values_of",
]
