from .adjustments import (
    COUNTDOWN,
    SETTING,
    VOICE,
    adjustment,
    given_adjustments,
    is_adjustment,
    parameter_limits,
    read_domain_parameter,
)
from .checkpoint import CHECKPOINTS, read_checkpoint
from .handover import breaks_run, codes_of, hand_over
from .inbox import MAX_HELD, as_heard, asked, identity, is_user_turn, is_utterance, unheard
from .later_parts import LATER
from .node import checkpoint_path, engine_for, make_engine, settled_domain
from .persistence import MEMORY_FILE, Memory, read_memory, scrub_memory
from .pursuit import BACK_TO_QUESTION, WITHDRAWN, Pursuit, pursuit_in
from .reviser import Reviser
from .tracker import Tracker

__all__ = [
    "BACK_TO_QUESTION",
    "CHECKPOINTS",
    "COUNTDOWN",
    "LATER",
    "MAX_HELD",
    "MEMORY_FILE",
    "SETTING",
    "VOICE",
    "WITHDRAWN",
    "Memory",
    "Pursuit",
    "Reviser",
    "Tracker",
    "adjustment",
    "as_heard",
    "asked",
    "breaks_run",
    "checkpoint_path",
    "codes_of",
    "engine_for",
    "given_adjustments",
    "hand_over",
    "identity",
    "is_adjustment",
    "is_user_turn",
    "is_utterance",
    "make_engine",
    "parameter_limits",
    "pursuit_in",
    "read_checkpoint",
    "read_domain_parameter",
    "read_memory",
    "scrub_memory",
    "settled_domain",
    "unheard",
]
