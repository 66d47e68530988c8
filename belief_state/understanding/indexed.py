"""A rule about the utterance that tries only the cases which its words can fit."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from belief_state.model.variables import USER_UTTERANCE
from belief_state.rules.conditions import And, Or
from belief_state.rules.expressions import Bindings, Expression, Variable, World
from belief_state.rules.rule import Case, Rule
from belief_state.understanding.outlines import (
    Outline,
    Shortlist,
    first_of_any,
    needs_of_all,
    needs_of_any,
)
from belief_state.understanding.patterns import Matches
from belief_state.understanding.tokenizer import Language


class IndexedRule(Rule):
    """Fires as any rule does. `language` is that of its patterns."""

    def __init__(self, name: str, cases: Iterable[Case], language: Language) -> None:
        super().__init__(name, tuple(cases))
        self._language = language

    def prepare(self) -> None:
        """Work out the outlines now, which the first utterance would otherwise wait for."""
        _ = self._shortlist

    def fire(self, world: World) -> tuple[int, Iterable[Bindings]]:
        text = world[USER_UTTERANCE]
        words = self._language.words(text if isinstance(text, str) else "")
        for index in self._shortlist.viable(words, 0):
            if found := self.cases[index].condition.solve(world, {}):
                return index, found
        return len(self.cases), ()

    @cached_property
    def _shortlist(self) -> Shortlist[int]:
        outlines: list[Any] = [_outline(case.condition) for case in self.cases]
        return _numbered(*outlines)


@lru_cache(maxsize=32)
def _numbered(*outlines: Outline) -> Shortlist[int]:
    """Each turn makes its rules anew, mostly of the same cases."""
    return Shortlist(enumerate(outlines))


@lru_cache(maxsize=4096)
def _outline(condition: Expression) -> Outline:
    """What the whole utterance must be like for a condition to hold."""
    if isinstance(condition, Matches):
        text, outline = condition.parts[0], condition.pattern.outline
        if isinstance(text, Variable) and text.name == USER_UTTERANCE:
            # What a reader finds depends on the pattern and on the day, so it is not asked here.
            is_anchored = condition.whole and not (outline.optional or outline.readers)
            return Outline(outline.first if is_anchored else None, outline.needs)
    elif isinstance(condition, And):
        parts = [_outline(part) for part in condition.parts]
        first = next((each.first for each in parts if each.first is not None), None)
        return Outline(first, needs_of_all(each.needs for each in parts))
    elif isinstance(condition, Or):
        parts = [_outline(part) for part in condition.parts]
        first = first_of_any(each.first for each in parts)
        return Outline(first, needs_of_any(each.needs for each in parts))
    return Outline()
