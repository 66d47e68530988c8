"""Adds up the utilities that rules give, and keeps the reasons."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from belief_state.model.values import ANY, Term, Value, covers, show
from belief_state.rules.rule import Bound, Rule, Score
from dialogue_events.deferred import deferred
from dialogue_events.events import WAIT, Assignment, Candidate, Reason

_Part = tuple[Rule, Score, float]
"""What a rule gives, and how likely it is to."""


def rank(
    rules: Sequence[Rule], scores: Sequence[Sequence[tuple[tuple[Score, ...], float]]]
) -> tuple[Candidate, ...]:
    """Acts by expected utility, best first. Waiting is worth 0 unless a rule says otherwise.

    A cost goes to each proposed act that it covers.
    Of equal acts, waiting wins, and then the one that was proposed first.
    """
    parts: dict[Value, list[_Part]] = {WAIT: []}
    costs: list[_Part] = []
    general: list[int] = []
    exact: dict[Value, list[int]] = {}
    for rule, outcomes in zip(rules, scores, strict=True):
        chances: dict[Score, float] = {}
        for given, probability in outcomes:
            for score in given:
                chances[score] = chances.get(score, 0.0) + probability
        for score, chance in chances.items():
            act, part = score.act, (rule, score, chance)
            if score.proposes:
                parts.setdefault(WAIT if act is None else act, []).append(part)
            else:
                (general if _is_general(act) else exact.setdefault(act, [])).append(len(costs))
                costs.append(part)
    candidates = []
    for act, own in parts.items():
        if costs and act != WAIT:
            covering = [index for index in general if covers(costs[index][1].act, act)]
            own += map(costs.__getitem__, sorted([*exact.get(act, ()), *covering]))
        utility = sum([chance * score.utility for _, score, chance in own])
        why = partial(_explained, own)
        candidates.append(deferred(Candidate, why, act=show(act), utility=utility, assignments=()))
    return tuple(sorted(candidates, key=lambda candidate: -round(candidate.utility, 9)))


def _explained(parts: list[_Part]) -> dict[str, object]:
    reasons = (reason(rule, s.case, s.bindings, p, p * s.utility) for rule, s, p in parts)
    return {"reasons": tuple(reasons)}


def reason(
    rule: Rule,
    case: int,
    bindings: Bound,
    p: float,
    worth: float,
    write: Callable[[Value], str] = show,
) -> Reason:
    """What a case that holds with probability `p` adds to an act's utility, as `/why` tells it."""
    named = tuple([Assignment(name, write(value)) for name, value in bindings])
    return Reason(rule.name, case + 1, rule.cases[case].text, named, p, worth)


@lru_cache(maxsize=1024)
def _is_general(shape: Value) -> bool:
    parts = shape.arguments if isinstance(shape, Term) else shape
    return shape is ANY or (isinstance(parts, tuple) and any(map(_is_general, parts)))
