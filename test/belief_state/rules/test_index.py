"""An index leaves out what cannot hold, and never what can."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from belief_state import Engine, load_domain
from belief_state.inference import Values
from belief_state.model import parse_value
from belief_state.rules import Rule, Syntax
from belief_state.rules.index import RuleIndex, pieces_in

CONDITIONS = [
    "a == Yes",
    "Yes == a and b",
    "a == None",
    "a != Yes",
    "a == 1",
    "a == Ask(X)",
    "a == Ask(1, X)",
    "a == Ask(Who(Me), 2) or b == No",
    "a in {Yes, No}",
    "Ask(X) in a",
    'a has "(red|blue) car"',
    'a matches "[please] stop" or not b',
]
VALUES = [
    "None", "True", "1.0", "0", "Yes", "No", "Ask(1)", "Ask(1, 2)", "Ask(Who(Me), 2)",
    "[Yes, Ask(3)]", "a blue car", "stop",
]  # fmt: skip


def test_it_keeps_every_condition_that_holds_and_drops_most_others():
    conditions = [Syntax().expression(text) for text in CONDITIONS]
    index = RuleIndex({number: [each.needs()] for number, each in enumerate(conditions)})
    for a in map(parse_value, VALUES):
        for b in map(parse_value, VALUES):
            world = Values({name: v for name, v in {"a": a, "b": b}.items() if v is not None})
            holding = {n for n, each in enumerate(conditions) if each.evaluate(world, {})}
            assert holding <= index.possible(world), (a, b)
    assert index.possible({"a": parse_value("Ask(2, 1)")}) == {2, 3, 5, 9, 11}


@given(st.text("ab(. "), st.frozensets(st.text("ab(. ", min_size=1, max_size=4), min_size=22))
def test_it_finds_just_the_pieces_that_are_in_a_text(text, pieces):
    assert set(pieces_in(text, pieces)) == {each for each in pieces if each in text}


def _yaml(count):
    rules = "".join(
        f"      r{n}: [{{if: mode == 1 and a_u == Ask({n}), utility: {{Tell({n}): 1}}}}]\n"
        for n in range(count)
    )
    models = f"models:\n  policy:\n    trigger: a_u\n    rules:\n{rules}"
    return f"version: 1\nparameters: {{mode: 1}}\nacts: {{Tell(N): Here.}}\n{models}"


def _xml(count):
    rules = "".join(
        f'<rule id="r{n}"><case><condition><if var="a_u" value="Ask({n})"/></condition>'
        f'<effect util="1"><set var="a_m" value="Tell({n})"/></effect></case></rule>'
        for n in range(count)
    )
    return f'<domain><model trigger="a_u">{rules}</model></domain>'


@pytest.mark.parametrize(("suffix", "write"), [("yaml", _yaml), ("xml", _xml)])
def test_a_turn_runs_only_the_rules_that_can_fire(tmp_path, monkeypatch, suffix, write):
    (path := tmp_path / f"many.{suffix}").write_text(write(40))
    engine = Engine(load_domain(path))
    run, fire = set(), Rule.fire
    monkeypatch.setattr(Rule, "fire", lambda rule, world: run.add(rule.name) or fire(rule, world))
    engine.domain.semantics.watcher = lambda state, rule, world: run.add(rule.name)
    heard = {parse_value("Ask(7)"): 0.6, parse_value("Ask(31)"): 0.3}
    candidates = engine.decide(*engine.observe(engine.start().state, "a_u", heard))
    assert [(each.act, round(each.utility, 6)) for each in candidates] == [
        ("Tell(7)", 0.6),
        ("Tell(31)", 0.3),
        ("Wait", 0.0),
    ]
    assert run == {"r7", "r31"}
