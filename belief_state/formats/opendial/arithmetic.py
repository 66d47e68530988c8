"""Reads the arithmetic in `prob`, `util` and values into the engine's own expressions."""

import math
import re
from collections.abc import Callable

from belief_state.model.values import Value
from belief_state.rules.expressions import Constant, Expression, FunctionCall, Variable
from belief_state.rules.functions import FUNCTIONS, OPERATORS
from dialogue_events.errors import InputError, hint

MAX_TOKENS = 200

_PLAIN = "acos asin atan cos cosh log10 log2 sin sinh sqrt tan tanh"
BUILT_IN: dict[str, Callable[..., Value]] = {
    **{name: getattr(math, name) for name in _PLAIN.split()},
    **{name: FUNCTIONS[name] for name in ("abs", "exp", "log")},
    "cbrt": lambda x: math.copysign(abs(x) ** (1 / 3), x),
    "ceil": lambda x: float(math.ceil(x)),
    "floor": lambda x: float(math.floor(x)),
}

_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?:\{(?P<slot>[^{}]+)\}|(?P<name>[^\W\d][\w.]*))(?:\[(?P<index>[0-9]{1,6})\])?"
    r"|\S"
)
_BINARY: dict[str, tuple[int, Callable[..., Value]]] = {
    "+": (1, OPERATORS["+"]),
    "-": (1, OPERATORS["-"]),
    "*": (2, OPERATORS["*"]),
    "/": (2, OPERATORS["/"]),
    "%": (2, math.fmod),
    "^": (4, math.pow),
}
_UNARY = 3


def element(name: str, index: int) -> Expression:
    """Reads one number of an array, as `theta[0]` does."""
    return FunctionCall(OPERATORS["index"], Variable(name), Constant(index))


def read_arithmetic(text: str, named: Callable[[str], Expression] = Variable) -> Expression:
    """`named` gives the meaning of a name. Raises `InputError` for what is not arithmetic."""
    tokens = list(_TOKEN.finditer(text))[::-1]
    if len(tokens) > MAX_TOKENS:
        raise InputError(f"the expression has more than {MAX_TOKENS} parts")

    def fault() -> InputError:
        return InputError(f"cannot read '{text[:60]}' as a number, a parameter or arithmetic")

    def bracketed() -> Expression:
        inner = above(0)
        if not tokens or tokens.pop()[0] != ")":
            raise fault()
        return inner

    def operand() -> Expression:
        if not tokens:
            raise fault()
        token = tokens.pop()
        if token["number"]:
            return Constant(float(token[0]))
        if token["name"] and tokens and tokens[-1][0] == "(":
            if token[0] not in BUILT_IN:
                raise InputError(f"unknown function '{token[0][:60]}'{hint(token[0], BUILT_IN)}")
            tokens.pop()
            return FunctionCall(BUILT_IN[token[0]], bracketed())
        if name := token["slot"] or token["name"]:
            return element(name, int(token["index"])) if token["index"] else named(name)
        if token[0] == "(":
            return bracketed()
        if token[0] not in "+-":
            raise fault()
        return (
            above(_UNARY) if token[0] == "+" else FunctionCall(OPERATORS["negate"], above(_UNARY))
        )

    def above(level: int) -> Expression:
        left = operand()
        while tokens and (sign := tokens[-1][0]) != ")":
            rank, function = _BINARY.get(sign, _BINARY["*"])  # as in `2x`
            if rank <= level:
                break
            if sign in _BINARY:
                tokens.pop()
            left = FunctionCall(function, left, above(rank - (sign == "^")))
        return left

    expression = above(0)
    if tokens:
        raise fault()
    return expression
