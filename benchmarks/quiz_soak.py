"""Many simulated dialogues, which must all end with no exception, dead end or overgrown stack.

Half use the learnt policy and half act at random, with all temperaments and up to 50% errors.
They run an act at a time, or with --tracker in text through the tracker, which is slower.

Usage: python benchmarks/quiz_soak.py [SCENARIO] [--dialogues N] [--tracker]
"""

import argparse
from random import Random

from belief_state.formats.loading import load_domain
from dialogue_events.settings import Settings
from dialogue_manager.training.quiz_simulation import POLICIES, Simulation
from hrl_controller.policy import LearntPolicy, load_policy
from hrl_controller.quiz.player import load_players
from hrl_controller.quiz.training import Arena


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="quiz")
    parser.add_argument("--dialogues", type=int, default=10_000)
    parser.add_argument("--tracker", action="store_true")
    options = parser.parse_args()
    players, rng, acts = load_players(), Random(0), 0
    temperaments = [*players.trained.values(), *players.held_out.values()]
    if options.tracker:
        simulations = [Simulation(Settings(domain=options.scenario), players, p) for p in POLICIES]
        for number in range(options.dialogues):
            chosen, errors = rng.choice(temperaments), rng.uniform(0, 0.5)
            acts += rng.choice(simulations).dialogue(chosen, errors, str(number))["Act"]
        print(f"{options.dialogues:,} dialogues of {acts:,} acts in all came to an end")
        return
    arena, deepest = Arena(load_domain(options.scenario), players), 0
    hierarchy = arena.hierarchy
    policy = load_policy(hierarchy.policy) if hierarchy.policy else LearntPolicy()
    for number in range(options.dialogues):
        errors, strict = rng.uniform(0, 0.5), rng.random() < 0.2
        dialogue = arena.dialogue(rng.choice(temperaments), errors, Random(number), strict)
        while seen := dialogue.observe():
            (state, legal), stack = seen, dialogue.stack
            assert len(set(stack)) == len(stack), stack
            deepest, acts = max(deepest, len(stack)), acts + 1
            best = policy.rank(stack[-1], hierarchy.subtasks[stack[-1]].describe(state), legal)
            dialogue.step(best[0][0] if number % 2 else rng.choice(legal))
    print(
        f"{options.dialogues:,} dialogues of {acts:,} acts came to an end; deepest stack {deepest}"
    )


if __name__ == "__main__":
    main()
