import math

import pytest

from belief_state.formats.opendial.arithmetic import read_arithmetic
from belief_state.formats.opendial.templates import template
from belief_state.formats.opendial.values import (
    gathered,
    printed_value,
    same,
    set_of,
    text_of,
    value_of,
)


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("2.0", "2"),
        ("-1.23456e1", "-12.3456"),
        ("0.333333", "0.3333"),
        ("TRUE", "true"),
        ("none", "None"),
        ("[1, 2.5]", "[1,2.5]"),
        ("[b,a(c,d), B]", "[b, a(c,d)]"),
        ("[]", "[]"),
        ("Move(Left, 2)", "Move(Left, 2)"),
    ],
)
def test_values_print_as_in_opendial(written, printed):
    assert text_of(value_of(written)) == printed


def test_equality_ignores_case_order_and_rounding():
    assert same(value_of("[Oslo,b]"), value_of("[B,oslo]"))
    assert same(0.1 + 0.2, 0.3)
    assert not same(value_of("true"), value_of("1"))


def test_a_printed_set_is_read_back_whole():
    value = set_of(["tea,two", "Say(a, b)", 3.0])
    assert printed_value(text_of(value)).order == value.order


def test_added_values_come_in_the_order_of_a_java_hash_table():
    assert text_of(gathered(["c", "p", "a"])) == "[p, a, c]"


@pytest.mark.parametrize(
    ("pattern", "text", "slots"),
    [
        ("take the {X}", "Take the red box", {"X": "red box"}),
        ("{A} and {B}", "a and b and c", {"A": "a and b", "B": "c"}),
        ("f({A},{B})", "f(a,g(b,c))", {"A": "a", "B": "g(b,c)"}),
        ("{N} cups", "2 cups", {"N": 2.0}),
        ("* left", "left", {}),
        ("go * left", "go left", {}),
        ("go * left", "go a bit left", {}),
        ("go *", "go", {}),
        ("go *", "gone", None),
        ("(please)? go", "go", {}),
        ("go (now|then)?", "go then", {}),
        ("go (now|then)?", "go", {}),
        ("a (b (c|d)|e)", "a b d", {}),
        ("yes|no thanks", "no thanks", {}),
        ("Move(*)", "Move(Left)", {}),
        ("Move(*)", "MoveLeft", None),
        ("is it {X}?", "is it [a]?", {"X": value_of("[a]")}),
        (r"(room|hall) \d+", "room 12", {}),
        ("(to {City})? now", "now", {}),
        ("Plain", " plain ", {}),
    ],
)
def test_full_matches(pattern, text, slots):
    assert template(pattern).match(text) == slots


def test_partial_matches_stand_between_delimiters():
    assert template("(cat|dog)").find("a Cat, a dog") == [{}]
    assert not template("(cat|dog)").find("concatenate")
    assert template("cat").find("the cat.")
    assert not template("cat").find("the Cat")


@pytest.mark.parametrize(
    ("pattern", "filled"),
    [
        ("{n}+1", "3"),
        ("{n} + 1", "2 + 1"),
        ("{n}*{n}/8", "0.5"),
        ("sqrt({n}+7)", "sqrt(2+7)"),
        ("{s}+c", "[a, b, c]"),
        ("{s}-a", "[b]"),
        ("{n}/0", "2/0"),
        ("{missing}+1", "{missing}+1"),
    ],
)
def test_filling_computes(pattern, filled):
    assert template(pattern).filled({"n": 2.0, "s": value_of("[a,b]")}).text == filled


def test_what_fills_a_slot_never_becomes_a_pattern():
    filled = template("Say({X})").filled({"X": "a|b * {Y} (c)?"})
    assert filled.value == "Say(a|b * {Y} (c)?)"
    assert template("(oh)? {X}").filled({"X": "*"}).match("oh dear") is None


def test_a_text_with_too_many_readings_matches_nothing():
    assert template("z * a * b * a * b * z").match("z " + "a b " * 490) is None
    assert template("* a * b *").match("x " * 900 + "a and b") == {}


@pytest.mark.parametrize(
    ("text", "result"),
    [("-2^2", -4), ("2^3^2", 512), ("7%4-1-1", 1), ("2{x}", 6), ("exp(-1/x)", math.exp(-1 / 3))],
)
def test_arithmetic(text, result):
    assert read_arithmetic(text).evaluate({"x": 3.0}, {}) == pytest.approx(result)
