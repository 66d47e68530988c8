"""Runs any policy as a component, so that it need know nothing of topics or revisions."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from belief_state.model import BeliefView, parse_value
from dialogue_events.component import Component
from dialogue_events.deferred import source_of
from dialogue_events.drafts import DraftReply
from dialogue_events.errors import InputError
from dialogue_events.events import (
    WAIT,
    Assignment,
    Belief,
    Candidate,
    Decision,
    Drafted,
    Event,
    Health,
    PolicyReply,
    PolicyRequest,
    Reason,
)
from dialogue_manager.core.completion import Completion, opened
from dialogue_manager.core.stages import Guard, conformed
from dialogue_manager.policies.protocol import Policy

_WAITING = (Candidate(WAIT),)
_NUMBERS = (float, int)


class PolicyRunner(Component):
    """Answers every revision in the policy's `name`, and only with waiting while the robot acts."""

    listens = (Belief, PolicyRequest, Drafted)
    sends = (Decision, PolicyReply, Drafted)

    def __init__(self, name: str, policy: Policy) -> None:
        self.policy = policy
        self._name = name
        self._guard = Guard("policy", name)
        self._belief = BeliefView(Belief())

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Belief):
            self._belief = BeliefView(event)
            self._guard.call(getattr(self.policy, "notice", None), bool, self._belief)
            yield self._decide(self._belief)
        elif isinstance(event, Drafted) and getattr(self.policy, "stateless", False):
            if (draft := DraftReply.read(event)).belief and not draft.decision:
                yield replace(draft, decision=self._decide(BeliefView(draft.belief))).written()
        elif isinstance(event, PolicyRequest) and hasattr(self.policy, "complete"):
            asked, belief = replace(Completion.read(event), policy=self._name), self._belief.event
            if (asked.epoch, asked.revision) == (belief.epoch, belief.revision):
                yield PolicyReply(self._complete(self.policy.complete, asked).written())

    def health(self) -> Health:
        own = self._guard.call(getattr(self.policy, "health", None), _health) or Health()
        trouble = self._guard.trouble
        return replace(own, level="warning", message=trouble) if trouble else own

    def close(self) -> None:
        self._guard.call(getattr(self.policy, "close", None), bool)

    def _decide(self, belief: BeliefView) -> Decision:
        event, propose = belief.event, self.policy.propose
        ranked = _WAITING if event.performing.id else self._guard.call(propose, _ranked, belief)
        return Decision(event.epoch, event.revision, self._name, bool(ranked), ranked or _WAITING)

    def _complete(self, complete: Callable[..., object], asked: Completion) -> Completion:
        try:
            act = opened(parse_value(asked.act))
            return replace(asked, candidate=self._guard.insist(complete, _sound, self._belief, act))
        except InputError as error:
            return replace(asked, refusal=str(error) or f"{self._name} refuses it")


def _health(given: object) -> Health:
    return conformed(Health, given)


def _ranked(given: object) -> tuple[Candidate, ...]:
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise TypeError(f"expected a list of Candidate or None, not {given!r:.60}")
    return tuple(map(_sound, given))


def _sound(given: object) -> Candidate:
    """A candidate that the tracker, a message and a recording can all take."""
    if type(given) is Candidate and source_of(given) and math.isfinite(given.utility):
        parse_value(given.act)
        return given  # as the engine ranked it, with reasons that nobody has asked for yet
    candidate = given if type(given) is Candidate and _is_plain(given) else None
    candidate = candidate or conformed(Candidate, given)
    if not math.isfinite(candidate.utility + sum([r.contribution for r in candidate.reasons])):
        raise ValueError(f"the utility of {candidate.act:.60} is not finite")
    parse_value(candidate.act)
    for each in candidate.assignments:
        parse_value(each.value)
    return candidate


def _is_plain(candidate: Candidate) -> bool:
    """Whether it can do without `conformed`, which would slow every turn."""
    reasons, assignments = candidate.reasons, candidate.assignments
    if type(reasons) is not tuple or type(assignments) is not tuple:
        return False
    for each in reasons:
        if not (
            type(each) is Reason
            and type(each.rule) is type(each.condition) is str
            and type(each.case) is int
            and type(each.bindings) is tuple
            and type(each.probability) in _NUMBERS
            and type(each.contribution) in _NUMBERS
        ):
            return False
        assignments += each.bindings
    for pair in assignments:
        if not (type(pair) is Assignment and type(pair.variable) is type(pair.value) is str):
            return False
    return type(candidate.act) is str and type(candidate.utility) in _NUMBERS
