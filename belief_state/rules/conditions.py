"""Expressions that hold or not, and bind free variables from left to right."""

from abc import abstractmethod
from collections.abc import Iterable, Set
from itertools import islice, takewhile

from belief_state.model.values import Term, Value, members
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

    @abstractmethod
    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]: ...

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return any(True for _ in self.solve(world, bindings))


class And(Condition):
    """Holds if every part does, each under the bindings of those before it."""

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        found = [bindings]
        for part in self.parts:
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


class Or(Condition):
    """Holds once for each way in which any part does."""

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        found: list[Bindings] = []
        for part in self.parts:
            for extended in part.solve(world, bindings):
                if not self.free:
                    return (bindings,)  # reading on would only couple more variables
                found.append(extended)
        return found[:MAX_BINDINGS]

    def needs(self) -> list[Need]:
        return either(part.needs() for part in self.parts)

    def check(self, bound: Set[str]) -> Set[str]:
        each = [set(part.check(bound)) for part in self.parts]
        return set.intersection(*each) if each else bound


class Not(Condition):
    """Holds if its part has no solution, and binds nothing."""

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        for _ in self.parts[0].solve(world, bindings):
            return ()
        return (bindings,)


class Equals(Condition):
    """One side has a value, and the other is matched against it."""

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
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


class Member(Condition):
    """`shape in collection`, once for each member that fits."""

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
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
    return all(type(part) in (Constant, Compound) for part in shape.walk())
