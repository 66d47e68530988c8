"""Expressions that hold or not, and bind free variables from left to right."""

from abc import abstractmethod
from collections.abc import Iterable, Set
from functools import cached_property
from itertools import groupby, islice, takewhile

from belief_state.model.values import Term, Value, members
from belief_state.rules.compiler import Coder
from belief_state.rules.expressions import (
    Bindings,
    Compound,
    Constant,
    Expression,
    Variable,
    World,
)
from belief_state.rules.index import Need, either, itself, one_of

MAX_BINDINGS = 1000
"""A condition that holds in more ways than this uses the first so many."""


class Condition(Expression):
    """An expression whose value is whether it has a solution."""

    is_test = False

    @abstractmethod
    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]: ...

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        for _ in self.solve(world, bindings):
            return True
        return False


class _Logic(Condition):
    """Where it `is_test`, it is compiled whole. Otherwise it searches for bindings."""

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        to = Coder()
        code = f"(b,) if {self._test(to)} else ()" if self.is_test else self._matching(to)
        self.solve = to.function(code) if code else self._search  # type: ignore[method-assign, assignment]
        return self.solve(world, bindings)

    def code(self, to: Coder) -> str:
        return f"({self._test(to)})" if self.is_test else to.call(self)

    def _matching(self, to: Coder) -> str:
        """Code that does what `_search` does, if there is any."""
        return ""

    @abstractmethod
    def _test(self, to: Coder) -> str: ...

    @abstractmethod
    def _search(self, world: World, bindings: Bindings) -> Iterable[Bindings]: ...


class And(_Logic):
    """Holds if every part does, each under the bindings of those before it."""

    def __init__(self, *parts: Expression) -> None:
        super().__init__(*parts)
        self.is_test = all(part.is_test for part in parts)

    def _test(self, to: Coder) -> str:
        return f"bool({to.joined(' and ', self.parts) or True})"

    @cached_property
    def _steps(self) -> list[Expression]:
        """Its parts, with each run of tests as one."""
        runs = groupby(self.parts, lambda part: part.is_test)
        return [step for are_tests, run in runs for step in ([And(*run)] if are_tests else run)]

    def _search(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        found = [bindings]
        for part in self._steps:
            if len(found) == 1:  # as nearly always, and much quicker
                ways = part.solve(world, found[0])
            else:
                ways = (extended for each in found for extended in part.solve(world, each))
            if not (ways and (found := list(islice(ways, MAX_BINDINGS)))):
                return []
        return found

    def needs(self) -> list[Need]:
        return [need for part in self.parts for need in part.needs()]

    def check(self, bound: Set[str]) -> Set[str]:
        for part in self.parts:
            bound = part.check(bound)
        return bound


class Or(_Logic):
    """Holds once for each way in which any part does."""

    def __init__(self, *parts: Expression) -> None:
        super().__init__(*parts)
        self.is_test = not self.free or all(part.is_test for part in parts)

    def _test(self, to: Coder) -> str:
        return f"bool({to.joined(' or ', self.parts) or False})"

    def _search(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        return [way for part in self.parts for way in part.solve(world, bindings)][:MAX_BINDINGS]

    def needs(self) -> list[Need]:
        return either(part.needs() for part in self.parts)

    def check(self, bound: Set[str]) -> Set[str]:
        each = [set(part.check(bound)) for part in self.parts]
        return set.intersection(*each) if each else bound


class Not(Expression):
    """Holds if its part has no solution, and binds nothing."""

    def code(self, to: Coder) -> str:
        return f"(not {to.value(self.parts[0])})"


class Equals(_Logic):
    """One side has a value, and the other is matched against it."""

    def __init__(self, left: Expression, right: Expression) -> None:
        super().__init__(left, right)
        self.is_test = not (left.is_shape or right.is_shape)

    def _test(self, to: Coder) -> str:
        return to.joined(" == ", self.parts)

    def _matching(self, to: Coder) -> str:
        known, shape = sorted(self.parts, key=lambda part: part.is_shape)
        if known.is_shape:  # so the bindings tell which side has a value
            return ""
        return f"() if (m := {to.name(shape.match)}({to.value(known)}, w, b)) is None else (m,)"

    def _search(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        known, shape = self.parts
        if known.free and not known.free <= bindings.keys():
            known, shape = shape, known
        extended = shape.match(known.evaluate(world, bindings), world, bindings)
        return () if extended is None else (extended,)

    def needs(self) -> list[Need]:
        match self.parts:
            case (Variable(name=name), shape) | (shape, Variable(name=name)):
                return [one_of(name, itself, [key]) for key in _keys(shape)]
        return []

    def check(self, bound: Set[str]) -> Set[str]:
        known, shape = self.parts if self.parts[0].free <= bound else self.parts[::-1]
        known.check(bound)
        return shape.check_match(bound)


class Member(_Logic):
    """`shape in collection`, once for each member that fits."""

    def __init__(self, shape: Expression, collection: Expression) -> None:
        super().__init__(shape, collection)
        self.is_test = not shape.is_shape

    def _test(self, to: Coder) -> str:
        shape, collection = self.parts
        return f"{to.value(shape)} in {to.name(members)}({to.value(collection)})"

    def _search(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        shape, collection = self.parts
        found = members(collection.evaluate(world, bindings))
        ways = (shape.match(member, world, bindings) for member in found)
        return list(islice((way for way in ways if way is not None), MAX_BINDINGS))

    def needs(self) -> list[Need]:
        match self.parts:
            case shape, Variable(name=name):
                return [one_of(name, _in_members, [key]) for key in _keys(shape)]
        return []

    def check(self, bound: Set[str]) -> Set[str]:
        shape, collection = self.parts
        collection.check(bound)
        return shape.check_match(bound)


def _in_members(value: Value, keys: object) -> list[Value]:
    return [key for member in members(value) for key in itself(member, keys)]


def _keys(shape: Expression) -> list[Value]:
    """What `itself` finds in any value that fits."""
    if type(shape) is Constant:
        return [shape.value]
    if not isinstance(shape, Compound):
        return []
    fixed = takewhile(_is_fixed, shape.parts)
    return [Term(shape.name, *(part.evaluate({}, {}) for part in fixed))]


def _is_fixed(shape: Expression) -> bool:
    return type(shape) is Constant or (isinstance(shape, Compound) and shape.is_fixed)
