"""When the robot shows that it is listening or thinking. These signs are no acts."""

import math
from collections.abc import Callable, Iterator

from belief_state.model import USER_ACT, likeliest
from belief_state.tracking import is_user_turn
from dialogue_events.events import (
    FILLER,
    NOD,
    Attention,
    Belief,
    Decoding,
    Event,
    Stop,
    Thinking,
    UserSpeaking,
)

NOD_AFTER = 4.0
"""Seconds of speech before each nod."""

NOD_IN_A_PAUSE_AFTER = 2.5

REPLY_WITHIN = 10.0
"""Talk that begins longer than this after the robot's turn may not be meant for it."""

FILLER_AFTER = 1.2
"""Seconds of quiet while a slow stage is at work."""


class AttentionTimer:
    """After a Stop it gives no sign until the user has said something else."""

    def __init__(self) -> None:
        self._is_stopped = self._is_performing = False
        self._is_speaking = self._is_decoding = self._has_paused = False
        self._since_robot = math.inf
        self._talked: float | None = None  # since the last nod, in a turn that may have one
        self._thought: float | None = None  # while a filler may yet be wanted

    def note(self, event: Event) -> None:
        """Follow the user, the robot and the slow stages."""
        match event:
            case Belief():
                self._is_performing = bool(event.performing.id)
                if self._is_performing:
                    self._since_robot = 0.0
                if is_user_turn(event.cause):
                    self._is_stopped = likeliest(event, USER_ACT) == "Stop"
                elif event.cause.kind == "start":
                    self._is_stopped = False
            case UserSpeaking(active) if active != self._is_speaking:
                self._is_speaking, self._is_decoding = active, False
                self._talked = 0.0 if active and self._since_robot <= REPLY_WITHIN else None
            case Decoding(active):
                self._is_decoding, self._has_paused = active, True
            case Thinking(active):
                self._thought = 0.0 if active else None
            case Stop():
                self._is_stopped = True

    def signs(self, passed: float, is_wanted: Callable[[], bool]) -> Iterator[Attention]:
        """Let time pass, and give the sign that is due, if any."""
        self._since_robot += 0.0 if self._is_performing else passed
        is_idle = self._talked is None and self._thought is None
        if is_idle or self._is_performing or self._is_stopped or not is_wanted():
            return
        if self._talked is not None and not self._is_decoding:
            self._talked += passed
            due, self._has_paused = NOD_IN_A_PAUSE_AFTER if self._has_paused else NOD_AFTER, False
            if self._talked >= due:
                self._talked = 0.0
                yield Attention(NOD)
        if self._thought is not None:
            self._thought = 0.0 if self._is_speaking else self._thought + passed
            if self._thought >= FILLER_AFTER:
                self._thought = None
                yield Attention(FILLER)
