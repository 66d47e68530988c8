import re

import pytest
from domains import engine_for
from hypothesis import given, settings
from hypothesis import strategies as st

from belief_state import show
from belief_state.inference.case_splitting import Values
from belief_state.rules.rule import Case, Rule
from belief_state.rules.syntax import Syntax
from belief_state.understanding.indexed import IndexedRule
from belief_state.understanding.tokenizer import Language


def found(text, relation, pattern, language=None, **values):
    condition = Syntax(language).expression(f'u_u {relation} "{pattern}"')
    return [dict(each) for each in condition.solve(Values(u_u=text, **values), {})]


@pytest.mark.parametrize(
    ("text", "pattern", "bindings"),
    [
        ("Lift, your ARM!", "lift [your] (arm|hand)", [{}]),
        ("lift hand", "lift [your] (arm|hand)", [{}]),
        ("lift your arms", "lift [your] (arm|hand)", []),
        ("I don\u2019t know", "i dont know", [{}]),
        ("go right on home", "go * home", [{}]),
        ("go home", "go * home", [{}]),
        ("call me Zoë O'Neil-Smith.", "call me {X}", [{"X": "Zoë O'Neil-Smith"}]),
        ("call me प्रिया", "call me {X}", [{"X": "प्रिया"}]),
        ("call me", "call me {X}", []),
        ("call it the wave", "call it [the] {X}", [{"X": "wave"}]),
        ("from Oslo to New York", "from {A} to {B}", [{"A": "Oslo", "B": "New York"}]),
        ("it costs 3.50", "it costs {X}", [{"X": "3.50"}]),
    ],
)
def test_matching_a_whole_text(text, pattern, bindings):
    assert found(text, "matches", pattern) == bindings


def test_has_finds_whole_words_only():
    assert found("well yes indeed", "has", "yes") == [{}]
    assert found("my eyes", "has", "yes") == []


def test_a_variable_in_a_pattern_is_words_and_never_a_pattern():
    assert found("the panama canal", "has", "{choices}", choices=("Suez", "Panama Canal")) == [{}]
    assert found("anything", "matches", "{name}", name="*") == []


def test_fillers_are_skipped_and_spellings_merged():
    language = Language(ignore=["um"], same={"okay": ["OK"]})
    assert found("um ok um go", "matches", "okay go", language) == [{}]


def test_a_pattern_built_to_backtrack_still_answers():
    assert found("a " * 100, "has", "* {A} * {B} * [a] [a] [a] * a a {C} * {D}")


def test_phrases_nest_and_give_meanings(tmp_path):
    engine = engine_for(
        tmp_path,
        """
        phrases:
          side: {Left: left, Right: right}
          turns:
            "[S]": "{S:side}"
            "[S] + R": "{S:side} then {R:turns}"
        understanding:
          - {act: Turn(T), matches: "turn {T:turns}"}
          - {act: Pick(S), has: "{S:side}"}
        """,
    )

    def acts(text):
        state = engine.hear(engine.start().state, {text: 1}).state
        return {show(act): p for act, p in state.marginal("a_u").items()}

    assert acts("turn left then right then left") == {"Turn([Left, Right, Left])": 1}
    assert acts("left or right") == {"Pick(Left)": 0.5, "Pick(Right)": 0.5}


word = st.sampled_from("abc")
pairs = st.recursive(
    st.one_of(word.map(lambda w: (w, f"{w} ")), st.just(("*", "(?:. )*"))),
    lambda inner: st.one_of(
        st.tuples(inner, inner).map(lambda p: (f"{p[0][0]} {p[1][0]}", p[0][1] + p[1][1])),
        st.tuples(inner, inner).map(
            lambda p: (f"({p[0][0]}|{p[1][0]})", f"(?:{p[0][1]}|{p[1][1]})")
        ),
        inner.map(lambda p: (f"[{p[0]}]", f"(?:{p[1]})?")),
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(pairs, st.lists(word, min_size=1, max_size=5))
def test_patterns_agree_with_regular_expressions(pair, words):
    pattern, expression = pair
    text = "".join(f"{each} " for each in words)
    assert bool(found(text, "matches", pattern)) == bool(re.fullmatch(expression, text))
    assert bool(found(text, "has", pattern)) == bool(re.search(expression, text))


tests = st.builds(
    'u_u {} "{}"'.format, st.sampled_from(["matches", "has"]), pairs.map(lambda p: p[0])
)
conditions = st.one_of(
    tests, st.builds("{} {} {}".format, tests, st.sampled_from(["and", "or", "and not"]), tests)
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(conditions, max_size=5), st.lists(st.lists(word, max_size=4), max_size=6))
def test_an_indexed_rule_fires_the_case_that_trying_all_would(written, texts):
    syntax = Syntax()
    cases = tuple(Case(syntax.expression(each)) for each in written)
    indexed, plain = IndexedRule("", cases, syntax.language), Rule("", cases)
    for text in None, *map(" ".join, texts):
        assert indexed.fire(Values(u_u=text))[0] == plain.fire(Values(u_u=text))[0]
