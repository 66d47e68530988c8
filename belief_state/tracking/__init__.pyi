from .checkpoint import CHECKPOINTS, read_checkpoint
from .handover import breaks_run, codes_of, hand_over
from .inbox import MAX_HELD, as_heard, asked, identity, is_user_turn, is_utterance, unheard
from .node import engine_for, make_engine, settled_domain
from .persistence import MEMORY_FILE, Memory, read_memory, scrub_memory
from .pursuit import BACK_TO_QUESTION, WITHDRAWN, Pursuit, pursuit_in
from .reviser import Reviser
from .tracker import Tracker

__all__ = [
    "BACK_TO_QUESTION",
    "CHECKPOINTS",
    "MAX_HELD",
    "MEMORY_FILE",
    "WITHDRAWN",
    "Memory",
    "Pursuit",
    "Reviser",
    "Tracker",
    "as_heard",
    "asked",
    "breaks_run",
    "codes_of",
    "engine_for",
    "hand_over",
    "identity",
    "is_user_turn",
    "is_utterance",
    "make_engine",
    "pursuit_in",
    "read_checkpoint",
    "read_memory",
    "scrub_memory",
    "settled_domain",
    "unheard",
]
