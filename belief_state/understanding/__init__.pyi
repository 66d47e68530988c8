from .calls import DISTRESS, RECOVERED, call_in, kind_of
from .parts import BY_LIKENESS
from .pipeline import Hearing

__all__ = ["BY_LIKENESS", "DISTRESS", "RECOVERED", "Hearing", "call_in", "kind_of"]
