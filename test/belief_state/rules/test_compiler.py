"""Compiled expressions, at the edges of what Python itself would read."""

import pytest

from belief_state.inference import Values
from belief_state.rules import Syntax
from belief_state.rules.parser import MAX_LEVELS
from dialogue_events.errors import InputError


def value(text, **world):
    return Syntax().expression(text).evaluate(Values(world), {})


def test_a_domains_text_is_never_code():
    words = "') or print(w) or ('{c0}"
    assert value(f'[a == "{words}", "{words}"]', a=words) == (True, words)


@pytest.mark.parametrize("form", ["True not in [{}]", "a or not ({})", "len({{{}}}) == 1"])
def test_the_deepest_expression_that_can_be_read_has_a_value(form):
    text = "a"
    with pytest.raises(InputError):
        for _ in range(MAX_LEVELS + 1):
            Syntax().expression(form.format(text))
            text = form.format(text)
    assert value(text, a=False) in (True, False)


def test_conditions_have_truth_as_their_value():
    assert value("[a and b, a or b, not a, [], [a]]", a=2, b="") == (False, True, False, (), (2,))
