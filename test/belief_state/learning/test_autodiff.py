import numpy as np
import pytest
from domains import write_domain

from belief_state import Engine, load_domain
from belief_state.learning.autodiff import Program
from belief_state.learning.parameter_file import ParameterEstimate, with_estimates
from belief_state.learning.parameter_usage import priors_of, unlearnable
from belief_state.learning.tracing import Tracer

TANGLED = """
    variables: {mood: Calm, tone: None}
    parameters:
      heard: 0.6
      shares: {dirichlet: [2, 2, 1]}
      first: {uniform: [0, 1]}
      second: {uniform: [0, 1]}
      a: 1.0
      b: 1.0
    understanding:
      - {act: Yes, has: yes, probability: heard}
      - {act: No, has: no}
    models:
      feel:
        trigger: a_u
        rules:
          mood:
            - if: a_u == Yes
              effects:
                - {probability: "shares[0]", set: {mood: Keen}}
                - {probability: "shares[1]", set: {mood: Bored}}
          rival:
            - effects:
                - {probability: first, set: {mood: Keen}}
                - {probability: second, set: {mood: Sad}}
      guess:
        trigger: a_m
        rules:
          again: [{probability: 1 / (1 + exp(-a)), predict: {a_u: a_u}}]
      policy:
        trigger: mood
        rules:
          cheer:
            - if: mood == Keen
              utility: {Cheer: 'max(a, b) * b - abs(a) + log(1 + first)'}
            - utility: {Ask: 'min(a, 2 * b) / (2 + second)'}
          sure: [{if: "[Yes, P] in a_u.chances", cost: {Ask: P * a}}]
    acts: {Cheer: Hooray, Ask: Why}
    inference: {prune: 0}
"""


def utilities(engine):
    state = engine.hear(engine.start().state, {"yes": 0.5, "no": 0.3}).state
    state = engine.commit(state, "Ask", {}).state
    found = {c.act: c.utility for c in engine.decide(*engine.hear(state, {"yes": 0.6, "no": 0.4}))}
    return [found["Cheer"], found["Ask"]]


def test_formulas_give_what_the_engine_gives_for_any_parameters(tmp_path):
    domain = load_domain(write_domain(tmp_path, TANGLED))
    tracer = Tracer(domain)
    sample = tracer.space.sample(np.random.default_rng(1).normal(size=(tracer.space.size, 20)))
    results = Program(utilities(tracer)).evaluate(sample)
    for draw, expected in zip(sample.T, results.T, strict=True):
        values = {
            n: ParameterEstimate(tuple(draw[rows].tolist()))
            for n, rows in tracer.space.rows.items()
        }
        assert utilities(Engine(with_estimates(domain, values))) == pytest.approx(expected)


def test_slopes_are_those_of_the_values(tmp_path):
    tracer = Tracer(load_domain(write_domain(tmp_path, TANGLED)))
    program, seeds = Program(utilities(tracer)), np.array([1.0, -2.0])
    for point in tracer.space.sample(np.random.default_rng(2).normal(size=(7, 5))).T:
        values, back = program.pullback(point)
        nudged = program.evaluate(point[:, None] + 1e-7 * np.eye(len(point)))
        assert back(seeds) == pytest.approx(seeds @ (nudged - values[:, None]) / 1e-7, abs=1e-4)


def test_a_plain_number_implies_a_prior_and_a_threshold_stays_fixed(tmp_path):
    text = """
        parameters: {chance: 0.8, worth: 4, small: 0.1, limit: 2, kept: {fixed: 1}}
        understanding: [{act: Yes, has: yes, probability: chance}]
        models:
          policy:
            trigger: a_u
            rules: {go: [{if: patience > limit, utility: {Go: worth + small + limit + kept}}]}
        acts: {Go: Off we go}
    """
    domain = load_domain(write_domain(tmp_path, text))
    assert priors_of(domain) == {
        "chance": ("beta", pytest.approx((8, 2))),
        "worth": ("gaussian", (4, 2)),
        "small": ("gaussian", (0.1, 0.5)),
    }
    assert unlearnable(domain) == {"limit"}
