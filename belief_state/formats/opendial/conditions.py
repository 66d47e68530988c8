"""OpenDial's conditions. Slots are bound in one pass, and the condition is tested in another."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from belief_state.formats.opendial.templates import ValueTemplate
from belief_state.formats.opendial.values import Members, length, order, parts_of, same, text_of
from belief_state.model.values import Value
from belief_state.rules.compiler import Coder
from belief_state.rules.conditions import MAX_BINDINGS
from belief_state.rules.expressions import Bindings, Expression
from belief_state.rules.index import LONGEST_PIECE, Need, either, one_of, pieces_in

_UNBOUND: list[Bindings] = [{}]
_plain = lru_cache(maxsize=1024)(ValueTemplate)


def _in_text(value: Value, pieces: frozenset[str]) -> Iterable[str]:
    return pieces_in(text_of(value).lower(), pieces)


def _need(variable: str, cues: Iterable[str]) -> Need:
    return one_of(variable, _in_text, (cue[:LONGEST_PIECE] for cue in cues))


def _word(value: Value) -> str:
    """In lower case; empty for what is not a word."""
    return value.lower() if isinstance(value, str) and value.isalpha() else ""


def _has(whole: Value, part: Value) -> bool:
    if isinstance(whole, str):
        return part is not None and bool(_plain(text_of(part)).find(whole))
    if isinstance(whole, float):
        return same(whole, part)
    return any(same(member, part) for member in parts_of(whole))


RELATIONS: dict[str, Callable[[Value, Value], bool]] = {
    "=": same,
    "!=": lambda value, actual: not same(actual, value),
    ">": lambda value, actual: order(actual, value) > 0,
    "<": lambda value, actual: order(actual, value) < 0,
    "contains": lambda value, actual: _has(actual, value),
    "!contains": lambda value, actual: not _has(actual, value),
    "in": lambda value, actual: _has(value, actual),
    "!in": lambda value, actual: not _has(value, actual),
    "length": lambda value, actual: length(actual) == length(value),
}
_WITH_PATTERN: dict[str, Callable[[ValueTemplate, Value], bool]] = {
    "=": lambda pattern, actual: pattern.match(text_of(actual)) is not None,
    "!=": lambda pattern, actual: pattern.match(text_of(actual)) is None,
    "contains": lambda pattern, actual: bool(pattern.find(text_of(actual))),
    "!contains": lambda pattern, actual: not pattern.find(text_of(actual)),
    "length": lambda pattern, actual: pattern.match(str(length(actual))) is not None,
}


@lru_cache(maxsize=4096)
def _check(relation: str, value: ValueTemplate) -> Callable[[Value], bool]:
    """Tells whether a variable's value stands in a relation to a template with no slots."""
    if value.is_pattern:
        return partial(_WITH_PATTERN.get(relation, lambda *_: False), value)
    check = partial(RELATIONS[relation], value.value)
    return lru_cache(maxsize=64)(check) if relation in ("in", "!in") else check


class TemplateCondition(Expression):
    """Its world, `known`, holds the rule's inputs that exist, and the slots that are bound so far.

    A test with a slot that has no value is false.
    """

    joint = " and "

    def __init__(self, *parts: "TemplateCondition") -> None:
        super().__init__(*parts)
        self.conditions = parts

    def __str__(self) -> str:
        return self.joint.join(f"({c})" if c.conditions else str(c) for c in self.conditions)

    @abstractmethod
    def groundings(self, known: Bindings) -> list[Bindings]:
        """The values of slots that are worth trying; none if it cannot hold."""

    def tests(self) -> Iterator["Test"]:
        """Every `<if>` in it."""
        return (each for each in self.walk() if isinstance(each, Test))


class Test(TemplateCondition):
    """`<if>`."""

    def __init__(self, variable: ValueTemplate, relation: str, value: ValueTemplate) -> None:
        super().__init__()
        self.variable, self.relation, self.value = variable, relation, value
        self.slots = (*variable.slots, *value.slots)
        self._check = _check(relation, value)

    def __str__(self) -> str:
        return f"{self.variable.text} {self.relation} {self.value.text}"

    def code(self, to: Coder) -> str:
        if self.slots:
            return f"{to.name(self._holds_filled)}(w)"
        return f"{to.name(self._check)}(w.get({to.name(self.variable.text)}))"

    def _holds_filled(self, known: Bindings) -> bool:
        if None in map(known.get, self.slots):
            return False
        actual = known.get(self.variable.filled(known).text)
        return _check(self.relation, self.value.filled(known))(actual)

    def needs(self) -> list[Need]:
        cues = self.value.cues() if self.relation in ("=", "contains") else ()
        return [_need(self.variable.text, cues)] if cues and not self.variable.slots else []

    def listed(self) -> tuple[str, ...]:
        """The words that it allows its variable to be, in lower case, if it is such a list."""
        if self.relation != "in" or self.slots or not isinstance(self.value.value, Members):
            return ()
        words = tuple(map(_word, self.value.value.order))
        return words if all(words) else ()

    def groundings(self, known: Bindings) -> list[Bindings]:
        variable, value = self.variable, self.value
        if variable.slots and (variable := variable.filled(known)).slots:
            named = (slots for name in known if (slots := variable.match(name)))
            usable = (slots for slots in named if not variable.filled(slots).slots)
            ways = ({**w, **s} for s in usable for w in self.groundings({**known, **s}))
            return pooled(ways) or _UNBOUND
        if value.slots and (value := value.filled(known)).slots:
            if not (found := self._matches(known.get(variable.text), value)):
                return _UNBOUND if self.relation == "!=" else []
            return pooled(
                {n: v for n, v in each.items() if v is not None and n not in known}
                for each in found
            )
        if self.relation == "in" and variable.text not in known:
            return [{variable.text: member} for member in parts_of(value.value)]
        return _UNBOUND if _check(self.relation, value)(known.get(variable.text)) else []

    def plausible(self, ways: list[Bindings], known: Bindings) -> list[Bindings]:
        """Without the bindings that put words into its pattern which the text does not have."""
        actual = known.get(self.variable.text)
        if self.relation == "contains" and isinstance(actual, str) and actual.isascii():
            text = actual.lower()
            for slot in self.value.needed_slots():
                ways = [way for way in ways if _word(way.get(slot)) in text]
        return ways

    def _matches(self, actual: Value, pattern: ValueTemplate) -> list[Bindings]:
        if self.relation == "contains" and isinstance(actual, str | float):
            return pattern.find(text_of(actual))
        if self.relation not in ("=", "!=", "contains"):
            return []
        wholes = parts_of(actual) if self.relation == "contains" else (actual,)
        return [found for each in wholes if (found := pattern.match(text_of(each))) is not None]


class All(TemplateCondition):
    """`<and>`, which passes bindings on from left to right."""

    def code(self, to: Coder) -> str:
        return f"({to.joined(' and ', self.parts) or True})"

    def groundings(self, known: Bindings) -> list[Bindings]:
        found = _UNBOUND
        for condition in self.conditions:
            if found is _UNBOUND:
                found = condition.groundings(known)
            else:
                if len(found) > 1 and isinstance(condition, Test):
                    found = condition.plausible(found, known)
                found = pooled(
                    {**more, **each}
                    for each in found
                    for more in condition.groundings({**known, **each})
                )
            if not found:
                break
        return found

    def needs(self) -> list[Need]:
        tests = [each for each in self.conditions if isinstance(each, Test)]
        listed = {test.variable.text: words for test in tests if (words := test.listed())}
        needs = [
            _need(test.variable.text, listed[slot])
            for test in tests
            if test.relation == "contains" and not test.variable.slots
            for slot in sorted(listed.keys() & test.value.needed_slots())
        ]
        return [*needs, *(need for each in self.conditions for need in each.needs())]


class Either(TemplateCondition):
    """`<or>`, which pools the bindings of its parts."""

    joint = " or "

    def code(self, to: Coder) -> str:
        return f"({to.joined(' or ', self.parts)})"

    def groundings(self, known: Bindings) -> list[Bindings]:
        return pooled(way for each in self.conditions for way in each.groundings(known))

    def needs(self) -> list[Need]:
        return either(each.needs() for each in self.conditions)


class Negation(TemplateCondition):
    """`<not>`, which still passes on the bindings of what it denies."""

    def __str__(self) -> str:
        return f"not ({self.conditions[0]})"

    def code(self, to: Coder) -> str:
        return f"(not {to.value(self.parts[0])})"

    def groundings(self, known: Bindings) -> list[Bindings]:
        return self.conditions[0].groundings(known) or _UNBOUND


def pooled(ways: Iterable[Bindings]) -> list[Bindings]:
    """Without those that an earlier one contains. The empty one stays only if it is alone."""
    kept: list[Bindings] = []
    seen = False
    for count, way in enumerate(ways):
        if count == MAX_BINDINGS:
            break
        seen = True
        if way and not (kept and any(way.items() <= each.items() for each in kept)):
            kept.append(way)
    return kept or (_UNBOUND if seen else [])
