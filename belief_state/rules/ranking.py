"""Adds up the utilities that rules give, and keeps the reasons."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from belief_state.model.values import ANY, Term, Value, covers, show
from belief_state.rules.rule import Bound, Rule, Score
from dialogue_events.events import WAIT, Assignment, Candidate, Reason


def rank(
    rules: Sequence[Rule], scores: Sequence[Sequence[tuple[tuple[Score, ...], float]]]
) -> tuple[Candidate, ...]:
    """Acts by expected utility, best first. Waiting is worth 0 unless a rule says otherwise.

    A cost goes to each proposed act that it covers.
    Of equal acts, waiting wins, and then the one that was proposed first.
    """
    reasons: dict[Value, list[Reason]] = {WAIT: []}
    costs: list[tuple[Value, Reason]] = []
    for rule, outcomes in zip(rules, scores, strict=True):
        chances: defaultdict[Score, float] = defaultdict(float)
        for given, probability in outcomes:
            for score in given:
                chances[score] += probability
        for score, chance in chances.items():
            why = reason(rule, score.case, score.bindings, chance, chance * score.utility)
            if score.proposes:
                reasons.setdefault(WAIT if score.act is None else score.act, []).append(why)
            else:
                costs.append((score.act, why))
    candidates = []
    general = [index for index, (shape, _) in enumerate(costs) if _is_general(shape)]
    exact: dict[Value, list[int]] = {}
    for index, (shape, _) in enumerate(costs):
        exact.setdefault(shape, []).append(index)
    for act, own in reasons.items():
        if act != WAIT:
            covering = {*exact.get(act, ()), *(i for i in general if covers(costs[i][0], act))}
            own += [costs[index][1] for index in sorted(covering)]
        candidates.append(Candidate(show(act), sum(r.contribution for r in own), tuple(own)))
    return tuple(sorted(candidates, key=lambda candidate: -round(candidate.utility, 9)))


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


def _is_general(shape: Value) -> bool:
    parts = shape.arguments if isinstance(shape, Term) else shape
    return shape is ANY or (isinstance(parts, tuple) and any(map(_is_general, parts)))
