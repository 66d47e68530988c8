"""Probabilistic rules over a belief state, after Lison (2012)."""

from belief_state.formats.loading import load_domain
from belief_state.inference.engine import Engine, Update
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.values import Term, Value, parse_value, show
from belief_state.understanding.understanders import Understander

__all__ = [
    "BeliefState",
    "Domain",
    "Engine",
    "Term",
    "Understander",
    "Update",
    "Value",
    "load_domain",
    "parse_value",
    "show",
]
