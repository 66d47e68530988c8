"""Expressions over state variables, parameters and free variables.

Evaluation is total: what makes no sense, such as `None + 1`, is `None`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import TypeAlias

from belief_state.model.values import ANY, Term, Value
from belief_state.rules.compiler import Coder
from belief_state.rules.index import Need, one_of
from dialogue_events.errors import InputError

World: TypeAlias = Mapping[str, Value]
"""A value for every variable and parameter. Indexing gives `None` for one that is not set."""

Bindings: TypeAlias = Mapping[str, Value]
"""The values of free variables."""

_NO_NAMES: frozenset[str] = frozenset()
_COMPILED = ("evaluate", "solve", "_steps")


class Expression:
    """Has a value, can be matched against one, and as a condition can bind free variables.

    Each kind has either an `evaluate` or a `code` of its own.
    """

    is_shape = False  # whether matching it may bind or skip something, and so is not just `==`
    is_test = True  # whether, as a condition, it binds nothing

    def __init__(self, *parts: "Expression") -> None:
        self.parts = parts
        self.free: frozenset[str] = _NO_NAMES.union(*(part.free for part in parts)) or _NO_NAMES
        self.size: int = 1 + sum(part.size for part in parts)

    def __copy__(self) -> "Expression":
        """Without its compiled functions, so that it can be given other parts."""
        twin = object.__new__(type(self))
        vars(twin).update((k, v) for k, v in vars(self).items() if k not in _COMPILED)
        return twin

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        """The value."""
        to = Coder()  # on first use, since most processes fire few of the rules
        self.evaluate = to.function(self.code(to))  # type: ignore[method-assign, assignment]
        return self.evaluate(world, bindings)

    def code(self, to: Coder) -> str:
        """Python for the value."""
        return to.call(self)

    def match(self, value: Value, world: World, bindings: Bindings) -> Bindings | None:
        """`bindings`, extended so that this equals `value`, if it can."""
        return bindings if self.evaluate(world, bindings) == value else None

    def solve(self, world: World, bindings: Bindings) -> Iterable[Bindings]:
        """Each extension of `bindings` under which this holds."""
        return (bindings,) if self.evaluate(world, bindings) else ()

    def needs(self) -> list[Need]:
        """As a condition, it holds only where all of these are met."""
        return []

    def check(self, bound: Set[str]) -> Set[str]:
        """Refuse free variables that have no value here; return those bound once this holds."""
        for part in self.parts:
            part.check(bound)
        return bound

    def check_match(self, bound: Set[str]) -> Set[str]:
        """Like `check`, for an expression that is matched against a value."""
        self.check(bound)
        return bound

    def walk(self) -> Iterator["Expression"]:
        """This expression and all that it is made of."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def names(self) -> set[str]:
        """The state variables and parameters that it reads."""
        return {part.name for part in self.walk() if isinstance(part, Variable)}


class Constant(Expression):
    """A value that is written out, such as `3` or `Greet`."""

    def __init__(self, value: Value) -> None:
        super().__init__()
        self.value = value

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return self.value

    def code(self, to: Coder) -> str:
        return to.name(self.value)


class Variable(Expression):
    """A state variable or a parameter."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return world[self.name]

    def code(self, to: Coder) -> str:
        return f"w[{to.name(self.name)}]"

    def needs(self) -> list[Need]:
        return [one_of(self.name, _truth, [True])]


def _truth(value: Value, _: object) -> tuple[bool]:
    return (bool(value),)


class Free(Expression):
    """A variable in capitals, which a condition binds."""

    is_shape = True

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.free = frozenset([name])

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return bindings[self.name]

    def code(self, to: Coder) -> str:
        return f"b[{to.name(self.name)}]"

    def match(self, value: Value, world: World, bindings: Bindings) -> Bindings | None:
        if self.name in bindings:
            return bindings if bindings[self.name] == value else None
        return {**bindings, self.name: value}

    def check(self, bound: Set[str]) -> Set[str]:
        if self.name not in bound:
            raise InputError(
                f"the free variable {self.name} has no value here; bind it in the condition,"
                f' or write "{self.name}" if it is a constant'
            )
        return bound

    def check_match(self, bound: Set[str]) -> Set[str]:
        return {*bound, self.name}


class Wildcard(Expression):
    """`_`, which matches anything and binds nothing."""

    is_shape = True

    def __init__(self) -> None:
        super().__init__()
        self.free = frozenset("_")

    def evaluate(self, world: World, bindings: Bindings) -> Value:
        return ANY

    def match(self, value: Value, world: World, bindings: Bindings) -> Bindings | None:
        return bindings

    def check(self, bound: Set[str]) -> Set[str]:
        if "_" not in bound:
            raise InputError("_ matches any value but has none, so it cannot stand here")
        return bound

    def check_match(self, bound: Set[str]) -> Set[str]:
        return bound


class Sequence(Expression):
    """`[a, b]`."""

    def __init__(self, *parts: Expression) -> None:
        super().__init__(*parts)
        self.is_shape = any(part.is_shape for part in parts)

    def code(self, to: Coder) -> str:
        return f"({to.joined(', ', self.parts)},)" if self.parts else "()"

    def match(self, value: Value, world: World, bindings: Bindings) -> Bindings | None:
        if not isinstance(value, tuple) or len(value) != len(self.parts):
            return None
        for part, member in zip(self.parts, value, strict=True):
            if (extended := part.match(member, world, bindings)) is None:
                return None
            bindings = extended
        return bindings

    def check_match(self, bound: Set[str]) -> Set[str]:
        for part in self.parts:
            bound = part.check_match(bound)
        return bound


class Compound(Sequence):
    """`Name(a, b)`."""

    def __init__(self, name: str, *parts: Expression) -> None:
        super().__init__(*parts)
        self.name = name

    @property
    def is_fixed(self) -> bool:
        """Whether it is written out in full."""
        return all(type(part) in (Constant, Compound) for part in self.walk())

    def code(self, to: Coder) -> str:
        if self.is_fixed:
            return to.name(Term(self.name, *(part.evaluate({}, {}) for part in self.parts)))
        return f"{to.name(Term)}({to.name(self.name)}, {to.joined(', ', self.parts)})"

    def match(self, value: Value, world: World, bindings: Bindings) -> Bindings | None:
        if isinstance(value, Term) and value.name == self.name:
            return super().match(value.arguments, world, bindings)
        return None


class SetOf(Expression):
    """`{a, b}`."""

    def code(self, to: Coder) -> str:
        return f"frozenset([{to.joined(', ', self.parts)}])"


class FunctionCall(Expression):
    """A function or an operator."""

    def __init__(self, function: Callable[..., Value], *parts: Expression) -> None:
        super().__init__(*parts)
        self.function = function

    def code(self, to: Coder) -> str:
        return f"{to.name(_called)}({to.name(self.function)}, {to.joined(', ', self.parts)})"


class Conditional(Expression):
    """`a if condition else b`, with its parts in that order."""

    def code(self, to: Coder) -> str:
        if not self.parts[1].is_test:
            return f"{to.name(self._chosen)}(w, b)"
        return "({} if {} else {})".format(*map(to.value, self.parts))

    def _chosen(self, world: World, bindings: Bindings) -> Value:
        then, condition, otherwise = self.parts
        for extended in condition.solve(world, bindings):
            return then.evaluate(world, extended)
        return otherwise.evaluate(world, bindings)

    def check(self, bound: Set[str]) -> Set[str]:
        then, condition, otherwise = self.parts
        then.check(condition.check(bound))
        otherwise.check(bound)
        return bound


def _called(function: Callable[..., Value], *arguments: Value) -> Value:
    try:
        return function(*arguments)
    except (TypeError, ValueError, ArithmeticError, LookupError, AttributeError):
        return None
