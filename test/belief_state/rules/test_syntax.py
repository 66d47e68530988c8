import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from belief_state import Term
from belief_state.inference.case_splitting import Values
from belief_state.rules.syntax import Syntax
from dialogue_events.errors import InputError

WORLD = Values(
    n=3,
    act=Term("Move", "Left", 2),
    moves=("Up", "Down", "Up"),
    pairs=(Term("Pair", "a", 1), Term("Pair", "b", 2), "other"),
    colours=frozenset(["Red", "Blue"]),
)


def solutions(text):
    condition = Syntax().expression(text)
    condition.check(set())
    return [dict(each) for each in condition.solve(WORLD, {})]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * n - 4 / 2", 5),
        ("-n % 2", 1),
        ("moves[-2:] + [Left]", ("Down", "Up", "Left")),
        ("moves - Up", ("Down",)),
        ("colours + Green - {Red}", frozenset(["Blue", "Green"])),
        ("Left + Arm", "LeftArm"),
        ("Big if n > 2 else Small", "Big"),
        ("D if act == Move(D, _) else None", "Left"),
        ("len(moves) + len(missing)", 3),
        ('title("mary-ann") + title("McKay")', "Mary-AnnMcKay"),
        ('replace([LeftUp, RightUp], "Left", "Right", "Right", "Left")', ("RightUp", "LeftUp")),
        ("column(pairs[:2], 1)", (1, 2)),
        ('number("2") + max(1, n)', 5),
        ("android", None),
        ("index + notes + order", None),
    ],
)
def test_expressions(text, value):
    assert Syntax().expression(text).evaluate(WORLD, {}) == value


@pytest.mark.parametrize(
    "text", ["missing + 1", "1 / 0", "moves[9]", "moves * 1000000000", "exp(999)", '"%s" % 1']
)
def test_nonsense_is_none(text):
    assert Syntax().expression(text).evaluate(WORLD, {}) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("act == Move(D, N) and N < n", [{"D": "Left", "N": 2}]),
        ("Move(D, _) == act", [{"D": "Left"}]),
        ("act == Move(D, D)", []),
        ("act != Move(Right, _)", [{}]),
        ("Pair(K, V) in pairs and not V == 1", [{"K": "b", "V": 2}]),
        ("act in {Stay, Move(D, 2)}", [{"D": "Left"}]),
        ("C in colours", [{"C": "Blue"}, {"C": "Red"}]),
        ("Green not in colours and (n == 1 or n == 3)", [{}]),
        ("missing < 3", []),
        ("missing", []),
    ],
)
def test_conditions_bind_free_variables(text, found):
    assert solutions(text) == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("n = 3", "compare with =="),
        ("n ==", "ends too soon"),
        ("Move(Left", "bracket has no partner"),
        ("lenght(moves)", "did you mean 'len'"),
        ("len(moves, n)", "len\\(\\): too many"),
        ("X > 2", "free variable X has no value"),
        ("(act == Move(X, _) or n) and X", "free variable X has no value"),
        ('__import__("os")', "unknown function"),
        ("[" * 200 + "]" * 200, "nested deeper"),
    ],
)
def test_faults_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        solutions(text)


def test_a_template_varies_and_leaves_values_as_text():
    template = Syntax().template("(Hi|Hello), {name} (you)!")
    said = {template.fill(lambda _: "(a|b) {n}", random.Random(seed)) for seed in range(20)}
    assert said == {"Hi, (a|b) {n} (you)!", "Hello, (a|b) {n} (you)!"}


PIECES = [
    *"()[]{}<>|*:,+-%/_?\"' ",
    *["n", "X", "Up", "moves", "act", "1", "0.5", "==", " in ", " not ", " or ", " has ", "len"],
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_read_or_refused_clearly(text):
    def evaluate():
        expression = Syntax().expression(text)
        assert expression.check(set()) is not None
        hash(expression.evaluate(WORLD, {}))

    for read in evaluate, lambda: Syntax().pattern(text).outline, lambda: Syntax().template(text):
        try:
            read()
        except InputError as error:
            assert str(error)
