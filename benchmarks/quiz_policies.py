"""The quiz's policies against the held-out temperaments, in noisy text through the real tracker.

With --acts they play an act at a time, as in training, which is fast enough for narrow intervals.
That also scores `version 1`, the learnt policy that has no ways to cope with noise.

Usage: python benchmarks/quiz_policies.py [--acts] [--seeds N] [--dialogues N] [--errors RATE...]
    [--policies NAME...] [--parameters FILE] [--trained] [--voice-only]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from belief_state.formats import load_domain
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings
from dialogue_manager.training.quiz_simulation import POLICIES, Estimate, Simulation
from hrl_controller.hierarchy import State
from hrl_controller.policy import load_policy, policy_in
from hrl_controller.quiz.player import Players, load_players
from hrl_controller.quiz.training import Arena, reward_of

ERRORS = (0.0, 0.15, 0.3)
VERSION_1 = Path(__file__).parents[1] / "test" / "fixtures" / "f4f49f7" / "policy.json"


class ActByAct:
    """Like a `Simulation`, with no words and no tracker."""

    def __init__(self, settings: Settings, players: Players, name: str) -> None:
        given = policy_in(Path(settings.parameters)) if settings.parameters else None
        policy = given or load_policy(config_dir() / "quiz" / "policy.json")
        policy = load_policy(VERSION_1) if name == "version 1" else policy
        self._name, self._rng = name, Random(0)
        self._policy = replace(policy, values={}) if name == "hand-written" else policy
        self._arena = Arena(load_domain("quiz"), players, policy.transitions, policy.version)

    def batch(self, seed: int, dialogues: int, errors: float, held_out: bool) -> dict[str, float]:
        players, events = self._arena.players, Counter[str]()
        temperaments = list((players.held_out if held_out else players.trained).values())
        for number in range(dialogues):
            temperament = temperaments[(seed + number) % len(temperaments)]
            rng, strict = Random(f"{seed} {number}"), self._name == "strict"
            dialogue = self._arena.dialogue(temperament, errors, rng, strict)
            dialogue.play(self._choose)
            events += dialogue.player.events
        means = {name: events[name] / dialogues for name in ("Played", "Misheard", "WalkedOff")}
        return {"Reward": reward_of(events, self._arena.hierarchy) / dialogues, **means}

    def _choose(self, subtask: str, state: State, legal: Sequence[str]) -> str:
        if self._name == "random" or len(legal) == 1:
            return self._rng.choice(legal)
        described = self._arena.hierarchy.subtasks[subtask].describe(state)
        return self._policy.rank(subtask, described, legal)[0][0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--acts", action="store_true")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--dialogues", type=int, default=30, help="for each seed")
    parser.add_argument("--errors", type=float, nargs="+", default=ERRORS)
    parser.add_argument("--policies", nargs="+", choices=(*POLICIES, "version 1"))
    parser.add_argument("--parameters", default="", help="a policy in place of the shipped one")
    parser.add_argument("--trained", action="store_true", help="the training temperaments")
    parser.add_argument("--voice-only", action="store_true", help="no screen and no cards")
    options = parser.parse_args()
    names = options.policies or (*POLICIES, *["version 1"] * options.acts)
    if "version 1" in names and not options.acts:
        parser.error(f"through the tracker, score it with --parameters {VERSION_1}")
    settings, players = Settings(domain="quiz", parameters=options.parameters), load_players()
    if options.voice_only:
        players = players.model_copy(update={"screens": 0, "cards": 0})
    kind = ActByAct if options.acts else Simulation
    simulations = {name: kind(settings, players, name) for name in names}
    titles = f"Reward | {names[0].capitalize()} minus this | Questions | Misheard | Walked off"
    print(f"| Errors | Policy | {titles} |")
    print("|---" * 7 + "|")
    for errors in options.errors:
        first: list[float] = []
        for name, simulation in simulations.items():
            runs = [
                simulation.batch(seed, options.dialogues, errors, not options.trained)
                for seed in range(options.seeds)
            ]
            rewards = [run["Reward"] for run in runs]
            gaps = [best - own for best, own in zip(first, rewards, strict=False)]
            first = first or rewards
            cells = [f"{Estimate.of([run[key] for run in runs]):.2f}" for key in runs[0]]
            cells.insert(1, f"{Estimate.of(gaps):+.2f}" if gaps else "")
            print(f"| {errors:.0%} | {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
