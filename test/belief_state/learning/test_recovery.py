"""Known parameters are found again from data that they generated."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
from domains import write_domain

from belief_state import BeliefState, Engine, Term, Update, load_domain
from belief_state.formats.yaml.schema import LearningEntry
from belief_state.learning.example_finder import choice, sightings
from belief_state.learning.examples import Return, Sighting, best_acts
from belief_state.learning.methods import learn
from belief_state.learning.online import OnlineLearner
from belief_state.learning.parameter_file import ParameterEstimate, with_estimates
from belief_state.learning.parameter_space import Posterior
from belief_state.learning.tracing import Tracer

DOMAIN = """
    variables: {mood: None}
    parameters:
      execute: {gaussian: [0, 5]}
      risk: {uniform: [0, 6]}
      repeat: {uniform: [-3, 3]}
      again: 0
      unused: 1.5
      moods: {dirichlet: [1, 1, 1]}
      restates: 0.5
    models:
      policy:
        trigger: a_u
        rules:
          execute: [{if: a_u == Move(X), utility: {Do(X): execute}}]
          risk: [{cost: {Do(_): risk}}]
          clarify:
            - {if: a_u != None and a_m != AskRepeat, utility: {AskRepeat: repeat}}
            - {if: a_u != None, utility: {AskRepeat: again}}
          never: [{if: a_u == Sing, utility: {AskRepeat: unused}}]
      after:
        trigger: a_m
        rules:
          feel:
            - effects:
                - {probability: "moods[0]", set: {mood: Keen}}
                - {probability: "moods[1]", set: {mood: Calm}}
                - {probability: "moods[2]", set: {mood: Bored}}
          guess: [{probability: restates, predict: {a_u: Yes}}]
    acts: {Do(X): Okay, AskRepeat: Pardon}
    learning: {sharpness: 1}
"""
TRUE = {"execute": 6.0, "risk": 2.5, "repeat": 1.2, "again": -0.8}
METHODS = pytest.mark.parametrize("method", ["batch", "online"])


@pytest.fixture(scope="module")
def domain(tmp_path_factory):
    return load_domain(write_domain(tmp_path_factory.mktemp("domain"), DOMAIN))


@pytest.fixture(scope="module")
def tracer(domain):
    return Tracer(domain)


@pytest.fixture(scope="module")
def choices(domain, tracer):
    wizard = Engine(
        with_estimates(domain, {name: ParameterEstimate((v,)) for name, v in TRUE.items()})
    )
    rng, found = random.Random(0), []
    for _ in range(3000):
        p = rng.random()
        heard = {Term("Move", "Left"): p, Term("Move", "Right"): (1 - p) * rng.random()}
        state = BeliefState({"a_m": rng.choice(["AskRepeat", None])}).observe("a_u", heard)
        options = wizard.decide(state, ["a_u"])
        weights = None if rng.random() < 0.05 else [math.exp(each.utility) for each in options]
        found.append(choice(tracer, Update(state, ("a_u",)), rng.choices(options, weights)[0].act))
    return found


def covers(estimate, *truth):
    return all(a < x < b for a, x, b in zip(estimate.low, truth, estimate.high, strict=True))


def width(estimate):
    return estimate.high[0] - estimate.low[0]


@METHODS
def test_about_95_in_100_intervals_cover_the_true_utilities(tracer, choices, method):
    fits = [learn(tracer, choices[part::15], method).estimates() for part in range(15)]
    assert all(set(each) == set(TRUE) for each in fits)
    assert sum(covers(each[name], TRUE[name]) for each in fits for name in TRUE) >= 53  # of 60


def test_the_online_posterior_narrows_as_the_batch_one_does_and_no_further(tracer, choices):
    early = learn(tracer, choices[:300], "online").estimates()
    online, batch = (learn(tracer, choices, each).estimates() for each in ("online", "batch"))
    for name, truth in TRUE.items():
        assert covers(online[name], truth)
        assert covers(batch[name], truth)
        assert width(online[name]) == pytest.approx(width(batch[name]), rel=0.2)
        assert width(online[name]) < width(early[name]) / 2


def test_the_seed_fixes_the_result(tracer, choices):
    first, same, other = (learn(tracer, choices[:30], "online", s).estimates() for s in (1, 1, 2))
    assert first == same != other


@METHODS
def test_effect_probabilities_match_the_exact_dirichlet_posterior(tracer, method):
    state = tracer.commit(BeliefState(), "AskRepeat", {}).state
    moods = random.Random(0).sample(["Keen"] * 120 + ["Calm"] * 60 + ["Bored"] * 20, 200)
    examples = [each for mood in moods for each in sightings(state, "mood", {mood: 1.0})]
    found = learn(tracer, examples, method).estimates()["moods"]
    exact = np.random.default_rng(0).dirichlet([121, 61, 21], 20000)
    assert found.mean == pytest.approx(exact.mean(axis=0), abs=0.01)
    assert found.low == pytest.approx(np.quantile(exact, 0.025, axis=0), abs=0.015)
    assert found.high == pytest.approx(np.quantile(exact, 0.975, axis=0), abs=0.015)


@METHODS
def test_a_prediction_is_learnt_from_what_was_heard_next(tracer, method):
    state, rng = tracer.commit(BeliefState(), "AskRepeat", {}).state, random.Random(0)
    tracer.foreseen.clear()
    for _ in range(500):  # what is not predicted is one of five acts, as `unpredicted` says
        act = "Yes" if rng.random() < 0.7 else rng.choice(["Yes", "No", "Stop", "Greet", "Thank"])
        tracer.observe(state, "a_u", {act: 1.0})
    found = learn(tracer, [*map(Sighting, tracer.foreseen)], method).estimates()["restates"]
    assert covers(found, 0.7)
    assert width(found) < 0.12


@METHODS
def test_utilities_are_learnt_from_rewards(tracer, method):
    rng, examples = random.Random(0), []
    for _ in range(300):
        state = BeliefState().observe("a_u", {Term("Move", "Left"): (p := rng.random())})
        made = choice(tracer, Update(state, ("a_u",)), "Do(Left)")
        examples.append(
            Return(made.utilities[made.acts.index(made.act)], rng.gauss(6 * p - 2.5, 1))
        )
    found = learn(tracer, examples, method).estimates()
    assert covers(found["execute"], 6)
    assert covers(found["risk"], 2.5)


def test_an_example_far_from_the_prior_leaves_a_usable_posterior(tracer):
    state = BeliefState({"a_u": Term("Move", "Left")})
    made = choice(tracer, Update(state, ("a_u",)), "Do(Left)")
    utility = made.utilities[made.acts.index(made.act)]
    found = learn(tracer, [Return(utility, 1e6), Return(utility, 3)], "online").estimates()
    assert all(np.isfinite(each.mean).all() for each in found.values())
    assert width(found["execute"]) > 0


def test_running_agreement_is_scored_before_each_update(domain, tracer):
    learner = OnlineLearner(Posterior.prior(tracer.space), domain.learning)
    habit = choice(tracer, Update(BeliefState({"a_u": Term("Move", "Left")}), ("a_u",)), "Do(Left)")
    for _ in range(5):
        learner.follow(habit)
    assert list(learner.agreed) == [False, True, True, True, True]


def test_a_habit_far_from_the_prior_is_not_written_off_as_slips(domain):
    sharp = Tracer(replace(domain, learning=LearningEntry(sharpness=5)))
    state = BeliefState({"a_u": "Sing"})  # the prior gives Wait a chance of 1 in 2,000
    examples = [choice(sharp, Update(state, ("a_u",)), "Wait")] * 20
    assert best_acts(examples[:1], learn(sharp, examples, "batch").sample(200, 0)) == ["Wait"]
