"""The manager's part in a draft: the words that it would commit, for the robot to begin."""

from collections.abc import Callable, Iterator, Sequence

from dialogue_events.drafts import DraftReply
from dialogue_events.events import WAIT, Belief, Decision, Drafted, SpeechMarks, SystemAct
from dialogue_manager.core.committing import Committer, first_active
from dialogue_manager.core.escalation import Escalation


class Drafter:
    """Words a draft once all the `policies` have decided on it. It commits nothing."""

    def __init__(
        self,
        policies: Sequence[str],
        committer: Committer,
        escalation: Escalation,
        marks: Callable[[Belief, SystemAct], SpeechMarks | None],
    ) -> None:
        self._policies, self._committer = policies, committer
        self._escalation, self._marks = escalation, marks
        self._heard = ""
        self._decisions: dict[str, Decision] = {}

    def take(self, event: Drafted, current: Belief, now: float) -> Iterator[Drafted]:
        """One counts only if it follows from the `current` revision."""
        draft = DraftReply.read(event)
        if not (draft.decision and (belief := draft.belief)):
            return
        if (belief.epoch, belief.revision - 1) != (current.epoch, current.revision):
            return
        if draft.heard != self._heard:
            self._heard, self._decisions = draft.heard, {}
        self._decisions[draft.decision.controller] = draft.decision
        if not self._decisions.keys() >= {*self._policies} or self._escalation.decision(belief):
            return
        decisions = (self._decisions[name] for name in self._policies)
        decision = first_active(decisions)
        if decision.candidates and (best := decision.candidates[0]).act != WAIT:
            act = self._committer.proposed(belief, best, decision.controller, now, belief.asked)
            if act.behaviour.text.strip():
                marks = self._marks(belief, act)
                yield DraftReply(draft.heard, behaviour=act.behaviour, marks=marks).written()
