"""Asks the policies what goes with an act that a wizard chose and none of them proposed."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from belief_state.model import ANY, Term, Value, parse_value, show
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Candidate, PolicyReply, PolicyRequest
from dialogue_events.records import from_record, to_record
from wizard_console.palette import BLANK, SAY

ASK_AGAIN_AFTER = 1.0
GIVE_UP_AFTER = 10.0
"""Seconds without a policy's reply after which the wizard's act is refused."""


@dataclass(frozen=True)
class Completion:
    """The act that is asked about on a revision. In a reply, the last three say what it does."""

    epoch: int = 0
    revision: int = 0
    act: str = ""
    policy: str = ""
    candidate: Candidate | None = None
    refusal: str = ""

    def written(self) -> str:
        """As the JSON that a request or a reply carries."""
        return json.dumps(to_record(self))

    @staticmethod
    def read(event: PolicyRequest | PolicyReply) -> "Completion":
        """The inverse of `written`. Raises `InputError` for anything else."""
        try:
            return from_record(Completion, json.loads(event.record))
        except (ValueError, RecursionError):
            raise InputError("a policy's request or reply that cannot be read is ignored") from None


class Completer:
    """Holds the manager's one open request. Of the `policies` that answer, the first counts."""

    def __init__(self, policies: Sequence[str] = ()) -> None:
        self.is_waiting = False
        self._policies = policies
        self._request = Completion()
        self._replies: dict[str, Completion] = {}
        self._since = self._due = 0.0

    def candidate(self, belief: Belief, act: str, now: float) -> Candidate | None:
        """The act with its assignments, or `None` until that is known. May raise `InputError`."""
        if (request := Completion(belief.epoch, belief.revision, act)) != self._request:
            self._request, self._replies, self._since, self._due = request, {}, now, now
        for policy in self._policies:
            reply = self._replies.get(policy)
            if not reply and now - self._since < GIVE_UP_AFTER:
                self.is_waiting = True
                return None
            if not reply or reply.refusal:
                self._request = Completion()  # another click asks anew
                raise InputError(reply.refusal if reply else f"{policy} does not answer")
            if reply.candidate:
                return reply.candidate
        return Candidate(show(opened(parse_value(act))))

    def requests(self, now: float) -> Iterator[PolicyRequest]:
        """The open request, if it is new or overdue."""
        if self.is_waiting and now >= self._due:
            self._due = now + ASK_AGAIN_AFTER
            yield PolicyRequest(self._request.written())

    def note(self, event: PolicyReply) -> None:
        """Keep a reply if it is to the open request."""
        reply = Completion.read(event)
        if Completion(reply.epoch, reply.revision, reply.act) == self._request:
            self._replies[reply.policy] = reply


def opened(act: Value) -> Value:
    """A wizard's act with its blanks matching anything."""
    if isinstance(act, tuple):
        return tuple(map(opened, act))
    if not isinstance(act, Term) or act.name == SAY:
        return ANY if act == BLANK else act
    return Term(act.name, *map(opened, act.arguments))
