"""Delayed rewards, in a corridor whose true utilities can be worked out by hand."""

import random

import pytest
from domains import write_domain

from belief_state import load_domain
from belief_state.learning import (
    PolicyIteration,
    Posterior,
    RewardedChoice,
    Tracer,
    policy_iteration,
)
from belief_state.learning.example_finder import choice

CORRIDOR = """
    variables: {room: 0}
    learning: {discount: 0.9, reward_noise: 0.3}
    parameters: {first: &wide PRIOR, second: *wide, third: *wide, leave: *wide, unused: 1}
    models:
      policy:
        trigger: room
        rules:
          walk:
            - {if: room == 0, utility: {Walk: FORM(first)}}
            - {if: room == 1, utility: {Walk: FORM(second)}}
            - {if: room == 2, utility: {Walk: FORM(third)}}
            - utility: {Walk: unused}
          leave: [{utility: {Leave: FORM(leave)}}]
    acts: {Walk: Onward, Leave: Bye}
"""
BEST = [-1 + 0.9 * (-1 + 0.9 * 10), -1 + 0.9 * 10, 10]


class Corridor:
    """Each of two steps costs 1, the third earns 10, and leaving earns 2."""

    def __init__(self, folder, prior="{gaussian: [0, 10]}", form=""):
        text = CORRIDOR.replace("PRIOR", prior).replace("FORM", form)
        tracer = Tracer(load_domain(write_domain(folder, text)))
        updates = (tracer.assign(tracer.start().state, {"room": float(n)}) for n in range(3))
        self.rooms = [choice(tracer, update, "Wait") for update in updates]
        self.learner = PolicyIteration(Posterior.prior(tracer.space), tracer.domain.learning)

    def wander(self, dialogues, prize=10):
        """Choose by the toss of a coin, which earns far less than the best policy."""
        rng = random.Random(0)
        for _ in range(dialogues):
            steps = []
            for room, reward in zip(self.rooms, (-1, -1, prize), strict=True):
                act = rng.choice(["Walk", "Leave"])
                earned = reward if act == "Walk" else 2
                steps.append(RewardedChoice(room.utilities, room.acts.index(act), earned))
                if act == "Leave":
                    break
            self.learner.add(steps)
        self.learner.fit()
        return {name: each.mean[0] for name, each in self.learner.posterior.estimates().items()}


@pytest.mark.parametrize(
    ("prior", "form", "worth"),
    [
        ("{gaussian: [0, 10]}", "", float),
        ("{uniform: [-12, 12]}", "", float),
        ("{gaussian: [0, 2]}", "exp", lambda value: 2.718282**value),
    ],
)
def test_the_best_policys_utilities_are_learnt_from_a_poor_policys_turns(
    tmp_path, prior, form, worth
):
    learnt = Corridor(tmp_path, prior, form).wander(60)
    assert list(learnt) == ["first", "second", "third", "leave"]
    assert list(map(worth, learnt.values())) == pytest.approx([*BEST, 2], abs=0.1)


def test_only_the_latest_dialogues_count(tmp_path, monkeypatch):
    monkeypatch.setattr(policy_iteration, "KEPT", 30)
    corridor = Corridor(tmp_path)
    corridor.wander(30)
    learnt = corridor.wander(40, prize=-3)
    assert [learnt["second"], learnt["third"]] == pytest.approx([-1 + 0.9 * 2, -3], abs=0.1)


def test_a_dialogue_without_a_choice_teaches_nothing(tmp_path):
    learner = Corridor(tmp_path).learner
    learner.add([])
    learner.fit()
    assert learner.posterior.estimates() == {}
