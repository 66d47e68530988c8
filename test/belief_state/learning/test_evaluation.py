import random

import pytest
from scipy.stats import ttest_rel

from belief_state import BeliefState
from belief_state.learning.baselines import linear, plain
from belief_state.learning.evaluation import ExperimentResult, by_dialogue, split
from belief_state.learning.examples import WizardChoice


def made(act, dialogue="", **values):
    return WizardChoice(act, ("Wait",), (0.0,), BeliefState(values), dialogue)


def test_no_turn_or_dialogue_is_on_both_sides():
    choices = [made(f"Act({n})", f"dialogue {n % 7}") for n in range(100)]
    ((train, test),) = split(choices, 0)
    assert (len(train), len(test), len({each.act for each in [*train, *test]})) == (75, 25, 100)
    folds = by_dialogue(choices, 3, 0)
    assert sorted(e.act for fold in folds for e in fold.test) == sorted(e.act for e in choices)
    for train, test in folds:
        assert len(train) + len(test) == 100
        assert {each.dialogue for each in train}.isdisjoint(each.dialogue for each in test)
    assert len(by_dialogue(choices, 99, 0)) == 7


def test_only_the_plain_model_learns_an_interaction_and_only_the_linear_one_generalises():
    either = [made("Go" if a != b else "Stay", a=a, b=b) for a in "xy" for b in "xy"] * 5
    assert plain(either, either, "ab") == [each.act for each in either]
    assert linear(either, either, "ab") != [each.act for each in either]
    train = [made("Go", a="x", b=1), *(made("Stay", a="y", b=n) for n in (1, 2))] * 5
    unseen = [made("Go", a="x", b=3)]
    assert (plain(train, unseen, "ab"), linear(train, unseen, "ab")) == (["Stay"], ["Go"])


def test_t_tests_are_paired_and_corrected():
    rng, skill = random.Random(0), {"rules": 0.8, "plain": 0.6, "linear": 0.65}
    chosen = {
        m: ["Go" if rng.random() < p else "Wait" for _ in range(99)] for m, p in skill.items()
    }
    outcome = ExperimentResult(["Go"] * 99, chosen)
    tests = list(outcome.t_tests())
    assert len(tests) == 3
    for first, second, t, p in tests:
        known = ttest_rel(*([*map(float, outcome.right(model))] for model in (first, second)))
        assert (t, p) == pytest.approx((known.statistic, min(1, 3 * known.pvalue)))


def test_the_confusion_table_tells_wrong_arguments_apart():
    outcome = ExperimentResult(["Do(A)", "Do(A)", "Do(A)"], {"rules": ["Do(A)", "Do(B)", "Wait"]})
    assert outcome.confusion() == {("Do", "Do"): 1, ("Do", "other arguments"): 1, ("Do", "Wait"): 1}
