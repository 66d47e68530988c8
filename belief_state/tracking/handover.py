"""A run outlives the tracker's checkpoint, because the manager has its last belief."""

import json
from typing import Final

from belief_state.model.messages import likeliest
from belief_state.model.values import show
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Cause, Handover, Observation
from dialogue_events.records import from_record, to_record

AFRESH: Final = Cause("start", observation=Observation("checkpoint"))
"""Why a tracker opens a conversation when it has found no checkpoint of this run."""

CODES: Final = ("participant", "condition")


def codes_of(belief: Belief) -> tuple[str, str]:
    """The participant and the condition. Outside a run, both are empty."""
    values = (likeliest(belief, name) for name in CODES)
    first, second = ("" if v is None else v if isinstance(v, str) else show(v) for v in values)
    return first, second


def breaks_run(belief: Belief, before: Belief) -> bool:
    """Whether a tracker that knows nothing of a run has opened a conversation in its place."""
    return belief.cause.kind == "start" and belief.cause == AFRESH and any(codes_of(before))


def hand_over(belief: Belief) -> Handover:
    """The event with which the manager gives a tracker this belief."""
    return Handover(json.dumps(to_record(belief)))


def handed_over(handover: Handover) -> Belief:
    """The belief in such an event. Raises `InputError` if it holds none."""
    try:
        return from_record(Belief, json.loads(handover.belief))
    except (ValueError, RecursionError):
        raise InputError("a handover that holds no belief is ignored") from None
