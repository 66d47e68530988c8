from .calls import DISTRESS, RECOVERED, call_in, kind_of
from .entities.answers import amounts, unit_named, which_answer, with_decimal_mark
from .parts import BY_LIKENESS
from .pipeline import Hearing

__all__ = [
    "BY_LIKENESS",
    "DISTRESS",
    "RECOVERED",
    "Hearing",
    "amounts",
    "call_in",
    "kind_of",
    "unit_named",
    "which_answer",
    "with_decimal_mark",
]
