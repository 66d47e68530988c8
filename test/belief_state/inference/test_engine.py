import pytest
from domains import PAPER, engine_for
from pytest import approx

from belief_state import BeliefState, Term
from belief_state.inference.sparse import Inference
from belief_state.inference.variable_elimination import GroundInference

BOTH = pytest.mark.parametrize("inference", [Inference, GroundInference])
HEARD = {Term("RequestMov", "LiftBothArms"): 0.7, Term("RequestMov", "LiftLeftArm"): 0.2}


def utilities(engine, update):
    return {each.act: each.utility for each in engine.decide(*update)}


def with_rules(folder, rules, inference=Inference, variables="x: None, y: None, z: None"):
    text = f"variables: {{go: None, {variables}}}\nmodels:\n  m:\n    trigger: go\n    rules:\n"
    lines = [f"      r{n}: {rule}" for n, rule in enumerate(rules)]
    return engine_for(folder, text + "\n".join(lines), inference())


def run(engine, state):
    return engine.assign(state, {"go": True}).state


@BOTH
def test_the_papers_example(tmp_path, inference):
    engine = engine_for(tmp_path, PAPER, inference())
    ranked = utilities(engine, engine.observe(engine.start().state, "a_u", HEARD))
    assert list(ranked) == [
        "ExecuteMov(LiftBothArms)",
        "AskRepeat",
        "ExecuteMov(LiftLeftArm)",
        "Wait",
    ]
    assert list(ranked.values()) == approx([1.4, 1.17, 0.4, 0])


def test_the_first_case_that_holds_fires_and_says_why(tmp_path):
    engine = engine_for(tmp_path, PAPER)
    state = engine.commit(engine.start().state, "AskRepeat", {}).state
    best, repeat, *_ = engine.decide(*engine.observe(state, "a_u", HEARD))
    assert repeat.utility == approx(0.9 * 1.1)
    assert [(each.rule, each.case) for each in repeat.reasons] == [("r2", 2)]
    (reason,) = best.reasons
    assert [(each.variable, each.value) for each in reason.bindings] == [("X", "LiftBothArms")]
    assert (reason.probability, reason.contribution) == approx((0.7, 1.4))


def test_utilities_add_up_and_costs_propose_nothing(tmp_path):
    engine = engine_for(
        tmp_path,
        """
        models:
          policy:
            trigger: a_u
            rules:
              one: {if: a_u == Ask(X), utility: {Tell(X): 2}}
              two: {if: a_u == Ask(Time), utility: {Tell(Time): 1}}
              risk: {cost: {Tell(_): 0.5, Leave: 9}}
        acts: {Tell(X): "{X}", Leave: Bye}
        """,
    )
    update = engine.observe(
        BeliefState(), "a_u", {Term("Ask", "Time"): 0.5, Term("Ask", "Day"): 0.1}
    )
    assert utilities(engine, update) == approx({"Tell(Time)": 1.0, "Wait": 0, "Tell(Day)": -0.3})


@BOTH
def test_rules_that_write_one_variable_vote_and_void_keeps_the_old_value(tmp_path, inference):
    rules = ["{probability: 0.8, set: {x: Aa}}", "{probability: 0.5, set: {x: Bb}}"]
    state = run(with_rules(tmp_path, rules, inference), BeliefState({"x": "Old"}))
    assert state.marginal("x") == approx({"Aa": 0.6, "Bb": 0.3, "Old": 0.1})


@BOTH
def test_the_smallest_priority_wins(tmp_path, inference):
    rules = ["{probability: 0.8, set: {x: Aa}}", "{priority: 2, set: {x: Bb}}", "{set: {y: None}}"]
    state = run(with_rules(tmp_path, rules, inference), BeliefState({"y": 1}))
    assert state.marginal("x") == approx({"Aa": 0.8, "Bb": 0.2})
    assert "y" not in state


@BOTH
def test_rules_act_at_once(tmp_path, inference):
    engine = with_rules(tmp_path, ["{set: {x: y}}", "{set: {y: x}}"], inference)
    state = run(engine, BeliefState({"y": 5}).observe("x", {1: 0.3, 2: 0.7}))
    assert state.marginal("x") == {5: 1}
    assert state.marginal("y") == approx({2: 0.7, 1: 0.3})


@BOTH
def test_correlations_outlast_their_cause(tmp_path, inference):
    engine = with_rules(tmp_path, ["{set: {y: x}}", "{set: {z: x + 1}}"], inference)
    state = run(engine, BeliefState().observe("x", {1: 0.3, 2: 0.7})).without(["x"])
    assert state.joint(["y", "z"]).rows == approx({(1, 2): 0.3, (2, 3): 0.7})


def test_variables_that_a_rule_does_not_tell_apart_stay_independent(tmp_path):
    engine = with_rules(tmp_path, ["{if: x > 0 or y > 1, probability: 0.5, set: {z: 1}}"])
    state = run(engine, BeliefState().observe("x", {1: 0.5, 2: 0.5}).observe("y", {1: 0.5, 2: 0.5}))
    assert sorted(table.variables for table in state.tables()) == [("x",), ("y",), ("z",)]


def test_a_prediction_is_the_prior_for_one_observation(tmp_path):
    engine = with_rules(tmp_path, ["{probability: 0.36, predict: {x: Left}}"])
    state = engine.observe(run(engine, BeliefState()), "x", {"Left": 0.4, "Right": 0.3}).state
    weights = {"Left": 0.4 * (0.36 + 0.64 * 0.2), "Right": 0.3 * 0.128, None: 0.3 * 0.128}
    assert state.marginal("x") == approx({v: w / sum(weights.values()) for v, w in weights.items()})
    assert engine.observe(state, "x", {"Left": 0.4}).state.marginal("x")["Left"] == approx(0.4)


def test_evidence_flows_back_to_what_the_prediction_came_from(tmp_path):
    engine = with_rules(tmp_path, ["{predict: {x: y}}"])
    state = run(engine, BeliefState().observe("y", {"Aa": 0.5, "Bb": 0.5}))
    state = engine.observe(state, "x", {"Aa": 0.9, "Bb": 0.1}).state
    assert state.marginal("y") == approx({"Aa": 0.9, "Bb": 0.1})


def test_a_prediction_cannot_rule_out_everything(tmp_path):
    engine = with_rules(tmp_path, ["{predict: {x: Left}}"])
    state = engine.observe(run(engine, BeliefState()), "x", {"Right": 1}).state
    assert state.marginal("x") == {"Right": 1}


def test_unlikely_values_are_pruned(tmp_path):
    engine = with_rules(tmp_path, ["{set: {y: x}}"])
    state = run(engine, BeliefState().observe("x", {1: 0.9995, 2: 0.0005}))
    assert (state.marginal("x"), state.marginal("y")) == ({1: 1}, {1: 1})


def coins(count):
    state = BeliefState()
    for n in range(count):
        state = state.observe(f"c{n}", {0: 0.5, 1: 0.5})
    return state, "x: None, " + ", ".join(f"c{n}: 0, d{n}: 0" for n in range(count))


def test_past_the_limit_correlations_go_first_and_marginals_stay_exact(tmp_path, caplog):
    state, variables = coins(16)
    rules = [f"{{set: {{d{n}: c{n} + c{n + 1}}}}}" for n in range(15)]
    state = run(with_rules(tmp_path, rules, variables=variables), state)
    assert state.marginal("d7") == approx({1: 0.5, 0: 0.25, 2: 0.25})
    assert "correlations with other variables are dropped" in caplog.text


def test_a_rule_over_a_trillion_worlds_is_sampled_repeatably_with_one_warning(tmp_path, caplog):
    state, variables = coins(40)
    total = " + ".join(f"c{n}" for n in range(40))
    engine = with_rules(tmp_path, [f"{{set: {{x: {total}}}}}"], variables=variables)
    first, second = run(engine, state).marginal("x"), run(engine, state).marginal("x")
    assert first == second
    assert sum(value * p for value, p in first.items()) == approx(20, abs=0.4)
    assert caplog.text.count("estimated from 1,000 draws") == 1


def test_many_rules_on_one_variable_are_sampled(tmp_path, caplog):
    rules = [f"{{probability: 0.5, set: {{x: {n}}}}}" for n in range(25)]
    found = run(with_rules(tmp_path, rules), BeliefState()).marginal("x")
    assert list(found.values()) == approx([1 / 25] * 25, abs=0.01)
    assert "estimated from" in caplog.text
