"""The quiz's policies through the real tracker, on noisy text from held-out temperaments.

Usage: python benchmarks/quiz_policies.py [--seeds N] [--dialogues N] [--parameters FILE]
"""

import argparse

from dialogue_events.settings import Settings
from dialogue_manager.training.quiz_simulation import POLICIES, Estimate, Simulation
from hrl_controller.quiz.player import load_players

ERRORS = (0.0, 0.15, 0.3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--dialogues", type=int, default=30, help="for each seed")
    parser.add_argument("--errors", type=float, nargs="+", default=ERRORS)
    parser.add_argument("--parameters", default="", help="a policy in place of the shipped one")
    options = parser.parse_args()
    settings = Settings(domain="quiz", parameters=options.parameters)
    simulations = {name: Simulation(settings, load_players(), name) for name in POLICIES}
    print("| Errors | Policy | Reward | Learnt minus this | Questions | Misheard | Walked off |")
    print("|---" * 7 + "|")
    for errors in options.errors:
        learnt: list[float] = []
        for name, simulation in simulations.items():
            runs = [simulation.batch(s, options.dialogues, errors) for s in range(options.seeds)]
            rewards = [run["Reward"] for run in runs]
            gaps = [best - own for best, own in zip(learnt, rewards, strict=False)]
            learnt = learnt or rewards
            cells = [f"{Estimate.of([run[key] for run in runs]):.2f}" for key in runs[0]]
            cells.insert(1, f"{Estimate.of(gaps):+.2f}" if gaps else "")
            print(f"| {errors:.0%} | {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
