"""Whether a tap on a screen still answers the question that it was meant for."""

from belief_state.formats.yaml.display import Display
from belief_state.tracking.inbox import is_user_turn
from belief_state.tracking.pursuit import pursuit_in
from belief_state.understanding.taps import pressed
from dialogue_events.events import Belief, Cause, Tap


def is_timely(tap: Tap, belief: Belief) -> bool:
    """Nothing may have happened since, but that the robot has finished speaking."""
    missed = belief.revision - tap.revision
    is_level = missed == 0 or (missed == 1 and belief.cause.kind == "status")
    return bool(belief.epoch) and tap.epoch == belief.epoch and is_level


def outdates(waiting: Cause, before: Belief, now: Belief, display: Display) -> bool:
    """Whether a tap that waits its turn is void after this revision."""
    if now.epoch != before.epoch or is_user_turn(now.cause):
        return True
    is_polar = any(each.act in ("Yes", "No") for each in pressed(waiting.interpretations))
    if now.cause.kind == "act" and (is_polar or _is_asking(before) or _is_asking(now)):
        return True
    return any(display.value(p, before) != display.value(p, now) for p in ("prompt", "items"))


def _is_asking(belief: Belief) -> bool:
    return bool((pursuit := pursuit_in(belief)) and pursuit.aside)
