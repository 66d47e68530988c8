"""A reply that is worked out, and begun aloud, while the user may still go on.

A draft passes from `asr` through the policies and the manager to the bridge, and each adds its
part. It changes no state. The utterance is judged later, once, in the usual way.
"""

import json
from dataclasses import dataclass

from dialogue_events.errors import InputError
from dialogue_events.events import Behaviour, Belief, Decision, Drafted, SpeechMarks
from dialogue_events.records import from_record, to_record


@dataclass(frozen=True)
class DraftReply:
    """What a `Drafted` carries."""

    heard: str = ""  # the id of the utterance
    belief: Belief | None = None  # as it will be, if no more is said
    decision: Decision | None = None  # of one policy, on that belief
    behaviour: Behaviour | None = None
    marks: SpeechMarks | None = None

    def written(self) -> Drafted:
        """As the event that travels."""
        return Drafted(json.dumps(to_record(self)))

    @staticmethod
    def read(event: Drafted) -> "DraftReply":
        """The inverse of `written`. Raises `InputError` for anything else."""
        try:
            return from_record(DraftReply, json.loads(event.record))
        except (ValueError, RecursionError):
            raise InputError("a draft that cannot be read is ignored") from None
