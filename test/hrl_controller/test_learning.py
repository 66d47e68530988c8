"""HSMQ-learning on three levels of corridors, against dynamic programming."""

from functools import cache
from random import Random

import pytest

from belief_state.rules.expressions import Constant
from hrl_controller.hierarchy import Action, Hierarchy, Subtask
from hrl_controller.learning import Learner
from hrl_controller.stack import enter, leave

DISCOUNT = 0.9
LENGTH = 2
# Each action moves a step along its subtask with this chance, for this reward.
STEPS = {"walk": (1.0, -1.0), "hop": (0.6, -0.3)}
CHILD = {"top": "middle", "middle": "bottom"}
BONUS = {"top": 0.0, "middle": 1.0, "bottom": 3.0, "aside": 50.0}


def action(name, **kind):
    return Action(name, Constant(name), ((),), ((),), **kind)


def subtask(name):
    actions = [*map(action, STEPS), action("end", ends=True)]
    actions += [action("call", invokes=CHILD[name])] if name in CHILD else []
    return Subtask(name, (), {each.name: each for each in actions})


HIERARCHY = Hierarchy("top", {name: subtask(name) for name in BONUS}, discount=DISCOUNT)


def legal(name, place):
    return ["end"] if place == LENGTH else [*STEPS, *(["call"] if name in CHILD else [])]


class Corridors:
    """`jump` sees the stack after each step along a subtask, and may name one to jump to."""

    def __init__(self, rng, jump=lambda stack: None):
        self.stack, self.places, self.rng, self.jump = ("top",), {"top": 0}, rng, jump

    def observe(self):
        if self.places:
            name = self.stack[-1]
            return (str(self.places[name]),), legal(name, self.places[name])
        return None

    def step(self, chosen):
        name = self.stack[-1]
        if chosen == "end":
            del self.places[name]
            self.stack = leave(self.stack)
            return BONUS[name]
        if chosen == "call":
            self.places[name] += 1
            self.go(CHILD[name])
            return 0.0
        chance, reward = STEPS[chosen]
        self.places[name] += self.rng.random() < chance
        if target := self.jump(self.stack):
            self.go(target)
        return reward

    def go(self, name):
        self.stack = enter(self.stack, name)
        self.places = {each: self.places.get(each, 0) for each in self.stack}


@cache
def solved(name, place):
    """Each action's exact value, with the discount that is left when the subtask ends."""
    if place == LENGTH:
        return {"end": (BONUS[name], DISCOUNT)}
    onward, left = max(solved(name, place + 1).values())
    best = (0.0, 0.0)
    for _ in range(200):
        found = {
            step: (
                reward + DISCOUNT * (chance * onward + (1 - chance) * best[0]),
                DISCOUNT * (chance * left + (1 - chance) * best[1]),
            )
            for step, (chance, reward) in STEPS.items()
        }
        if name in CHILD:
            gained, spent = max(solved(CHILD[name], 0).values())
            found["call"] = DISCOUNT * (gained + spent * onward), DISCOUNT * spent * left
        best = max(found.values())
    return found


def assert_exact(learner, names):
    for name in names:
        for place in range(LENGTH):
            exact = {chosen: value for chosen, (value, _) in solved(name, place).items()}
            assert learner.values[name, (str(place),)] == pytest.approx(exact, abs=0.1)


def learn(episodes, jump=lambda stack: None):
    learner, rng = Learner(HIERARCHY, Random(0)), Random(1)
    for done in range(episodes):
        learner.exploration = 0.5 if done < episodes / 4 else 0.15
        learner.episode(Corridors(rng, jump))
    return learner


def test_all_levels_reach_the_values_of_dynamic_programming():
    assert_exact(learn(6000), ["top", "middle", "bottom"])


def test_what_is_earned_in_an_interruption_changes_no_value():
    rng = Random(2)
    learner = learn(6000, lambda s: "aside" if "aside" not in s and rng.random() < 0.1 else None)
    assert_exact(learner, ["top", "middle", "bottom"])
    assert learner.value("aside", ("0",)) > 30


def test_an_invocation_that_is_cut_short_teaches_nothing():
    learner = Learner(HIERARCHY, Random(0), exploration=1.0)
    for seed in range(50):
        learner.episode(Corridors(Random(seed), lambda stack: "top" if stack[1:] else None))
    assert {(name, chosen) for name, _, chosen in learner.updates} == {
        ("top", "walk"),
        ("top", "hop"),
        ("top", "end"),
    }


def test_given_the_total_the_root_is_valued_by_all_that_follows():
    class Counted(Corridors):
        total = 0.0

        def step(self, chosen):
            self.total += (reward := super().step(chosen))
            return reward

    learner = Learner(HIERARCHY, Random(0), exploration=1.0)
    for seed in range(100):
        dialogue = Counted(Random(seed), lambda stack: "aside" if stack[-1] == "top" else None)
        learner.episode(dialogue, lambda dialogue=dialogue: dialogue.total)
    assert learner.values["top", ("1",)]["walk"] == pytest.approx(BONUS["aside"], abs=4)


def test_the_stack_holds_a_subtask_once_and_resumes_the_one_beneath():
    stack = enter(enter(enter(("root",), "a"), "b"), "c")
    assert stack == ("root", "a", "b", "c")
    assert enter(stack, "a") == ("root", "a")
    assert leave(stack) == ("root", "a", "b")
    assert leave(("root",)) == ("root",)
