"""Ranks the joint values of the variables that utility rules assign."""

import itertools
import random
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from belief_state.formats.opendial.rules import Amount, Instance
from belief_state.formats.opendial.values import folded, text_of
from belief_state.inference.sparse import DRAWS, sample
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, Row, TooLargeError
from belief_state.model.values import Value, parse_value, show
from belief_state.model.variables import SYSTEM_ACT
from belief_state.rules.ranking import reason
from belief_state.rules.rule import Bound
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Assignment, Candidate, Reason

CHOICE: Final = "_choice"
"""The assignment in which an act carries a decision that is not just a value of `a_m`."""

WORTHWHILE: Final = 0.001
_TIE = 0.0001
_FEW = 3  # so few decisions are not worth an index

Offers = Sequence[tuple[Instance, Mapping[str, Sequence[Value]]]]
"""Utility rules, each with the values that it proposes for each variable."""


class Option(NamedTuple):
    """A value for each decision variable, and the effects that give this its utility."""

    values: dict[str, Value]
    utility: float
    earned: list[tuple[Instance, Amount, float]]

    @property
    def is_idle(self) -> bool:
        """Whether it is the decision to do nothing."""
        return all(value is None for value in self.values.values())


def offer(rule: Instance, state: BeliefState) -> dict[str, list[Value]]:
    """The values that a rule proposes for each variable."""
    found: dict[str, list[Value]] = {}
    for row in rule.combinations(state):
        for name, value in rule.offer(row):
            found.setdefault(name, []).append(value)
    return found


def connected(offers: Offers, state: BeliefState) -> Offers:
    """A rule that proposes nothing counts only if its inputs tie it to one that does.

    Otherwise OpenDial's variable elimination loses its utility, as a factor with no variables.
    """
    if all(proposed for _, proposed in offers):
        return offers

    def ties(rule: Instance) -> set[object]:
        return {state.table_of.get(name, name) for name in rule.given}

    tied = {each for rule, proposed in offers if proposed for each in ties(rule)}
    return [(rule, proposed) for rule, proposed in offers if proposed or tied & ties(rule)]


def ranked(offers: Offers, state: BeliefState, salt: Sequence[str]) -> list[Option]:
    """Best first. Doing nothing wins unless something is worthwhile.

    A tie is broken by a lot that the values of the variables in `salt` seed.
    """
    ranges: dict[str, dict[Value, Value]] = {}
    for _, proposed in offers:
        for name, values in proposed.items():
            known = ranges.setdefault(name, {None: None})
            for value in values:
                known.setdefault(folded(value), value)
    rows = itertools.product(*(each.values() for each in ranges.values()))
    decisions = [dict(zip(ranges, row, strict=True)) for row in itertools.islice(rows, MAX_ROWS)]
    earned: list[list[tuple[Instance, Amount, float]]] = [[] for _ in decisions]
    having: dict[tuple[str, Value], list[int]] = {}
    for index, each in enumerate(decisions if len(decisions) > _FEW else ()):
        for name, value in each.items():
            having.setdefault((name, folded(value)), []).append(index)
    for rule, proposed in {rule.name: (rule, proposed) for rule, proposed in offers}.values():
        inputs = _inputs(rule, state).items()
        concerned: Iterable[int] = range(len(decisions))
        if having and rule.is_exact:
            own = ((name, folded(value)) for name, values in proposed.items() for value in values)
            concerned = {index for key in own for index in having.get(key, ())}
        for index in concerned:
            decision = tuple([(name, decisions[index][name]) for name in proposed])
            for given, p in inputs:
                for amount in rule.earnings(given, decision):
                    earned[index].append((rule, amount, p))
    options = [
        Option(values, sum([p * amount.utility for _, amount, p in each], 0.0), each)
        for values, each in zip(decisions, earned, strict=True)
    ]
    best = options[0]
    options.sort(key=lambda each: -each.utility)
    if (top := options[0].utility) >= WORTHWHILE:
        best, *tied = [each for each in options if top - each.utility < _TIE]
        if tied:
            seed = " ".join(text_of(state.best(name)) for name in salt)
            best = min(best, *tied, key=lambda each: _lot(f"{seed} {act_of(each.values)}"))
    return [best, *[each for each in options if each is not best]]


def _lot(text: str) -> float:
    return random.Random(zlib.crc32(text.encode(errors="replace"))).random()


def _inputs(rule: Instance, state: BeliefState) -> Mapping[Row, float]:
    if state.table_of.keys().isdisjoint(rule.given):
        return {tuple(map(state.certain.get, rule.given)): 1.0}
    try:
        return state.joint(rule.given).rows
    except TooLargeError:
        counts = Counter(tuple(map(world.get, rule.given)) for world in sample(state, {}))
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


@lru_cache(maxsize=1024)
def _readable(text: str) -> str:
    """In quotes if other nodes could not read it otherwise."""
    try:
        parse_value(text)
    except InputError:
        return show(text)
    return f'"{text}"' if text == WAIT else text


def announcement(act: str) -> Candidate:
    """The act that only says or reports what probability rules have written."""
    return Candidate(act_of({SYSTEM_ACT: act}), assignments=(Assignment(CHOICE, show(())),))


def candidates(options: Sequence[Option]) -> tuple[Candidate, ...]:
    """The best option of each name, with its reasons."""
    found: dict[str, Candidate] = {}
    for option in options:
        if (act := act_of(option.values)) not in found:
            carried = () if act == WAIT else _carried(tuple(option.values.items()))
            found[act] = Candidate(act, option.utility, _reasons(option), carried)
    return tuple(found.values())


@lru_cache(maxsize=1024)
def _carried(values: Bound) -> tuple[Assignment, ...]:
    return (Assignment(CHOICE, show(tuple((name, text_of(value)) for name, value in values))),)


def _reasons(option: Option) -> tuple[Reason, ...]:
    sums: dict[tuple[Instance, int, Bound], tuple[float, float]] = {}
    for rule, amount, p in option.earned:
        key = rule, amount.case, tuple(amount.bindings.items())
        chance, worth = sums.get(key, (0.0, 0.0))
        sums[key] = chance + p, worth + p * amount.utility
    return tuple(
        reason(rule, case, bindings, min(chance, 1.0), worth, text_of)
        for (rule, case, bindings), (chance, worth) in sums.items()
    )
