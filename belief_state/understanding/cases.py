"""A domain's `understanding` entries as the cases of one rule, each marked with its understander.

`patterns` tries the text as it stands, then its other readings, and `mentions` looks inside it.
What they leave goes to the example sentences, with `fallbacks` between a strong likeness and a
weak one.
"""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePath
from typing import Any, Final

from belief_state.model.values import Term, Value
from belief_state.model.variables import USER_ACT, USER_UTTERANCE
from belief_state.rules.conditions import Condition
from belief_state.rules.expressions import Bindings, Expression, Free, Variable, World
from belief_state.rules.rule import CHANCES, LIKENESS, Case, Effect, Rule, number
from belief_state.understanding.indexed import IndexedRule
from belief_state.understanding.intent_classifier import Likeness
from belief_state.understanding.mentions import stances_in
from belief_state.understanding.self_repair import Rereader

UNSURE = "Unsure"
"""`Unsure(act)` stands for an act that was only resembled, where that is not enough."""

DEFAULT_ORDER: Final = ("patterns", "close_examples", "fallbacks", "examples")
ENTRY_STAGES: Final = ("patterns", "mentions", *DEFAULT_ORDER[1:])
"""All that read entries. `mentions` joins the order where an entry needs it."""

_STRONG = 0.5
_QUOTED = 60  # characters of a pattern, in a reason
_MOST_COMPARED, _LEAST_COMPARED = 3, 0.05  # of an N-best list's hypotheses
_TEXT, _LIST = Variable(USER_UTTERANCE), Variable(USER_UTTERANCE + CHANCES)


@dataclass(frozen=True)
class Exemplified:
    """An act that has examples."""

    act: Expression
    condition: Expression
    probability: Expression
    fallback: bool = False  # it is never close, so the fallbacks come before it


def understanding_rule(
    entries: Sequence[Case],
    rereader: Rereader | None,
    likeness: Likeness,
    acts: Sequence[Exemplified],
    unsure: Sequence[tuple[Expression, Expression]],
    where: str,
    order: Sequence[str],
) -> Rule:
    """The cases of all shipped understanders, for a domain that will run those in `order`.

    `unsure` pairs the shape of an act with the condition under which likeness is not enough.
    """
    patterns, mentions, fallbacks = (
        [case for case in entries if case.understander == name]
        for name in ("patterns", "mentions", "fallbacks")
    )
    corrected, reread, strong, weak = [], [], [], []
    if rereader and patterns:
        effect = Effect(Free("CHANCE"), ((USER_ACT, Free("ACT")),))
        rule = IndexedRule("patterns", patterns, rereader.language)
        corrected = [Case(_Corrected(rereader, rule), (effect,), text="corrected", where=where)]
        reread = [Case(_Reread(rereader, rule), (effect,), text="another reading", where=where)]
    if acts:
        effects = tuple(
            Effect(_Chance(likeness, place, each), ((USER_ACT, Resembled(each.act, unsure)),))
            for place, each in enumerate(acts)
        )
        firm = tuple(effect for effect, act in zip(effects, acts, strict=True) if not act.fallback)
        strong, weak = (
            [
                Case(
                    _Resembles(least, *(each.probability for each in given)),
                    given,
                    text="like an example",
                    where=where,
                )
            ]
            for least, given in ((_STRONG, firm), (0.0, effects))
        )
    if tuple(order) == DEFAULT_ORDER and not fallbacks:
        strong = []  # nothing comes between the two
    groups = (*corrected, *patterns, *reread), mentions, strong, fallbacks, weak
    cases = (
        replace(case, understander=name)
        for name, group in zip(ENTRY_STAGES, groups, strict=True)
        for case in group
    )
    return Rule("understanding", tuple(cases))


def reason(case: Case, bindings: Bindings) -> str:
    """Why a case gave its act: the entry that fitted, and the reading that it fitted."""
    if isinstance(case.condition, _Resembles):
        return case.text
    if "WHY" in bindings and "WHY" not in case.condition.free:  # not a slot of that name
        return str(bindings["WHY"])
    entry, stances = quoted(case.text, case.where), stances_in(bindings)
    return f"{entry}: {stances}" if stances else entry


@lru_cache(maxsize=1024)
def quoted(text: str, where: str) -> str:
    """An entry as a reason names it."""
    text = " ".join(text.split())
    short = text if len(text) <= _QUOTED else f"{text[:_QUOTED]}..."
    return f"{'/'.join(PurePath(where).parts[-2:])}: {short}"


def worth_more(chances: Any) -> list[str]:
    """The hypotheses that are likely enough to be worth more time than the patterns took."""
    likely = [each for each, chance in chances or () if each and chance >= _LEAST_COMPARED]
    return likely[:_MOST_COMPARED]


def _if_worth_more(world: World) -> str:
    text = world[USER_UTTERANCE]
    return text if isinstance(text, str) and text in worth_more(world[_LIST.name]) else ""


class _Likely(Expression):
    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return _if_worth_more(world)


LIKELY: Final = _Likely(_TEXT, _LIST)
"""The hypothesis, or no text if it is too unlikely to search."""


class _Reread(Condition):
    """Binds `ACT`, `CHANCE` and `WHY` for the first other reading that a pattern fits."""

    def __init__(self, rereader: Rereader, patterns: Rule) -> None:
        super().__init__(_TEXT, _LIST)
        self._rereader, self._patterns = rereader, patterns

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        for reading in self._rereader.readings(_if_worth_more(world)):
            found = self._read(world, reading.text)
            if found and (not reading.abandoned or self._read(world, reading.abandoned)):
                return found
        return ()

    def _read(self, world: Any, text: str) -> list[Bindings]:
        supposed: ChainMap[str, Value] = ChainMap({USER_UTTERANCE: text}, world)
        index, found = self._patterns.fire(supposed)
        return [
            {
                "ACT": act.evaluate(supposed, each),
                "CHANCE": number(effect.probability.evaluate(supposed, each))
                * number(each.get(LIKENESS, 1)),
                "WHY": f'as "{text}", {reason(self._patterns.cases[index], each)}',
            }
            for each in found
            for effect in self._patterns.cases[index].effects
            for _, act in effect.assignments
        ]


class _Corrected(_Reread):
    """Holds where a pattern would take the false start of "apple, I mean orange" at its word.

    Only the arguments of an act are corrected, so "coffee, no sugar" still orders coffee.
    """

    def solve(self, world: Any, bindings: Bindings) -> Iterable[Bindings]:
        text = _if_worth_more(world)
        if not (text and (start := self._rereader.false_start(text))):
            return ()
        spoken = {each["ACT"] for each in self._read(world, text)}
        if not (spoken and spoken & {each["ACT"] for each in self._read(world, start)}):
            return ()
        names = {act.name for act in spoken if isinstance(act, Term)}
        for reading in self._rereader.readings(text):
            if not self._rereader.false_start(reading.text):
                found = self._read(world, reading.text)
                if found and all(getattr(each["ACT"], "name", None) in names for each in found):
                    return found
        return ()


class _Resembles(Condition):
    def __init__(self, least: float, *chances: Expression) -> None:
        super().__init__(_LIST, *chances)
        self._least = least

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        chances = self.parts[1:] if _if_worth_more(world) else ()
        best = max((number(chance.evaluate(world, {})) for chance in chances), default=0.0)
        return (bindings,) if best > self._least else ()


class _Chance(Expression):
    def __init__(self, likeness: Likeness, place: int, entry: Exemplified) -> None:
        super().__init__(_TEXT, entry.condition, entry.probability)
        self._likeness, self._place = likeness, place

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        _, condition, probability = self.parts
        chance = self._likeness.of(world[USER_UTTERANCE]).get(self._place, 0.0)
        if not (chance and condition.evaluate(world, {})):
            return 0.0
        return chance * number(probability.evaluate(world, {}))


class Resembled(Expression):
    """The act of an example, or `Unsure(act)`. Its parts are the act, then any conditions."""

    def __init__(self, act: Expression, unsure: Sequence[tuple[Expression, Expression]]) -> None:
        super().__init__(act, *(condition for _, condition in unsure))
        self._unsure = unsure

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        act = self.parts[0].evaluate(world, {})
        for shape, condition in self._unsure:
            if (bound := shape.match(act, world, {})) is not None and condition.solve(world, bound):
                return Term(UNSURE, act)
        return act
