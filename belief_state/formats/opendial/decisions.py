"""Ranks the joint values of the variables that utility rules assign."""

import itertools
import random
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter, mul
from typing import Final, NamedTuple

from belief_state.formats.opendial.instances import Amount, Instance, RuleOffer
from belief_state.formats.opendial.values import folded, text_of
from belief_state.inference.sparse import DRAWS, sample
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, TooLargeError
from belief_state.model.values import Value, parse_value, show
from belief_state.model.variables import SYSTEM_ACT
from belief_state.rules.ranking import reason
from belief_state.rules.rule import Bound
from dialogue_events.deferred import deferred
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Assignment, Candidate, Reason

CHOICE: Final = "_choice"
"""The assignment in which an act carries a decision that is not just a value of `a_m`."""

WORTHWHILE: Final = 0.001
_TIE = 0.0001
_CERTAIN: Final[Mapping[Row, float]] = {(): 1.0}

Offers = Sequence[RuleOffer]


class _Decision:
    """A value for each decision variable, and what that earns for each row of the rules' inputs."""

    def __init__(self, values: dict[str, Value]) -> None:
        self.values = values
        self.act, self.carried = _named(*values.items())
        self.amounts: list[tuple[Instance, Amount]] = []
        self.utilities: list[float] = []  # of each amount
        self.rows: list[int] = []  # likewise, counted through all rules


class Option(NamedTuple):
    """A value for each decision variable, and its expected utility."""

    values: dict[str, Value]
    utility: float
    decision: _Decision
    chances: list[float]  # of the rows

    @property
    def is_idle(self) -> bool:
        """Whether it is the decision to do nothing."""
        return self.decision.act == WAIT


def ranked(offers: Offers, state: BeliefState, salt: Sequence[str]) -> list[Option]:
    """Best first. Doing nothing wins unless something is worthwhile.

    A tie is broken by a lot that the values of the variables in `salt` seed.
    """
    chances: list[float] = []
    inputs = []
    for each in _connected(offers, state):
        rows = _inputs(each.varying, state) if each.varying else _CERTAIN
        inputs.append((each, tuple(rows)))
        chances += rows.values()
    chance = chances.__getitem__
    options = [
        Option(d.values, sum(map(mul, map(chance, d.rows), d.utilities), 0.0), d, chances)
        for d in _decisions(*inputs)
    ]
    best = options[0]
    options.sort(key=attrgetter("utility"), reverse=True)
    if (top := options[0].utility) >= WORTHWHILE:
        best = options[0]
        if len(options) > 1 and top - options[1].utility < _TIE:
            tied = [each for each in options if top - each.utility < _TIE]
            seed = " ".join(text_of(state.best(name)) for name in salt)
            best = min(tied, key=lambda each: _lot(f"{seed} {each.decision.act}"))
    return options if best is options[0] else [best, *[o for o in options if o is not best]]


def _connected(offers: Offers, state: BeliefState) -> Offers:
    """A rule that proposes nothing counts only if its inputs tie it to one that does.

    Otherwise OpenDial's variable elimination loses its utility, as a factor with no variables.
    """
    if offers[-1:] and offers[-1].proposed:  # the others come last
        return offers

    def ties(offer: RuleOffer) -> set[object]:
        return {state.table_of.get(name, name) for name in offer.rule.given}

    tied = {each for offer in offers if offer.proposed for each in ties(offer)}
    return [offer for offer in offers if offer.proposed or tied & ties(offer)]


@lru_cache(maxsize=128)
def _decisions(*inputs: tuple[RuleOffer, tuple[Row, ...]]) -> list[_Decision]:
    """All that a ranking needs but the rows' probabilities, which alone differ in most turns."""
    ranges: dict[str, dict[Value, Value]] = {}
    for offer, _ in inputs:
        for name, values in offer.proposed.items():
            known = ranges.setdefault(name, {None: None})
            for value in values:
                known.setdefault(folded(value), value)
    joint = itertools.islice(itertools.product(*(r.values() for r in ranges.values())), MAX_ROWS)
    decisions = [_Decision(dict(zip(ranges, each, strict=True))) for each in joint]
    having: dict[tuple[str, Value], list[_Decision]] = {}
    for decision in decisions:
        for name, value in decision.values.items():
            having.setdefault((name, folded(value)), []).append(decision)
    firsts = itertools.accumulate((len(rows) for _, rows in inputs), initial=0)
    by_id = {each[0].rule.name: (*each, at) for each, at in zip(inputs, firsts, strict=False)}
    for offer, rows, first in by_id.values():
        concerned: Iterable[_Decision] = decisions
        if offer.rule.is_exact:
            own = ((name, folded(v)) for name, values in offer.proposed.items() for v in values)
            concerned = {each: None for key in own for each in having.get(key, ())}
        _credit(concerned, offer, rows, first)
    return decisions


def _credit(
    decisions: Iterable[_Decision], offer: RuleOffer, rows: Sequence[Row], first: int
) -> None:
    rule = offer.rule
    known = ({**offer.fixed, **dict(zip(offer.varying, row, strict=True))} for row in rows)
    given = [tuple(map(each.__getitem__, rule.given)) for each in known]
    for decision in decisions:
        own = tuple([(name, decision.values[name]) for name in offer.proposed])
        for number, row in enumerate(given, first):
            for amount in rule.earnings(row, own):
                decision.amounts.append((rule, amount))
                decision.utilities.append(amount.utility)
                decision.rows.append(number)


def _lot(text: str) -> float:
    return random.Random(zlib.crc32(text.encode(errors="replace"))).random()


def _inputs(names: tuple[str, ...], state: BeliefState) -> Mapping[Row, float]:
    try:
        return state.joint(names).rows
    except TooLargeError:
        counts = Counter(tuple(map(world.get, names)) for world in sample(state, {}))
        return {row: count / DRAWS for row, count in counts.items()}


def act_of(values: Mapping[str, Value]) -> str:
    """A decision's name: its `a_m`, its only value, or its assignments."""
    made = {name: text_of(value) for name, value in values.items() if value is not None}
    if not made:
        return WAIT
    if SYSTEM_ACT in made or len(made) == 1:
        text = made[SYSTEM_ACT] if SYSTEM_ACT in made else next(iter(made.values()))
    else:
        text = " ^ ".join(f"{name}={value}" for name, value in made.items())
    return _readable(text)


def _readable(text: str) -> str:
    """In quotes if other nodes could not read it otherwise."""
    try:
        parse_value(text)
    except InputError:
        return show(text)
    return f'"{text}"' if text == WAIT else text


@lru_cache(maxsize=4096)
def _named(*values: tuple[str, Value]) -> tuple[str, tuple[Assignment, ...]]:
    """A decision as an act, and the assignment in which that carries it."""
    if (act := act_of(dict(values))) == WAIT:
        return act, ()
    return act, (Assignment(CHOICE, show(tuple((name, text_of(v)) for name, v in values))),)


def announcement(act: str) -> Candidate:
    """The act that only says or reports what probability rules have written."""
    return Candidate(act_of({SYSTEM_ACT: act}), assignments=(Assignment(CHOICE, show(())),))


def candidates(options: Sequence[Option]) -> tuple[Candidate, ...]:
    """The best option of each name, with its reasons."""
    found: dict[str, Candidate] = {}
    for option in options:
        if (act := option.decision.act) not in found:
            why, made = partial(_explained, option), option.decision.carried
            found[act] = deferred(Candidate, why, act=act, utility=option.utility, assignments=made)
    return tuple(found.values())


def _explained(option: Option) -> dict[str, tuple[Reason, ...]]:
    sums: dict[tuple[Instance, int, Bound], tuple[float, float]] = {}
    for (rule, amount), row in zip(option.decision.amounts, option.decision.rows, strict=True):
        key, p = (rule, amount.case, tuple(amount.bindings.items())), option.chances[row]
        chance, worth = sums.get(key, (0.0, 0.0))
        sums[key] = chance + p, worth + p * amount.utility
    reasons = (
        reason(rule, case, bindings, min(chance, 1.0), worth, text_of)
        for (rule, case, bindings), (chance, worth) in sums.items()
    )
    return {"reasons": tuple(reasons)}
