"""Ten short wizarded quizzes change the quiz's policy. Player and wizard are both simulated.

Usage: python benchmarks/wizard_quiz.py FOLDER [--seed N]

It records ten dialogues in FOLDER, runs `nao-dialogue learn quiz` on them, and compares the shipped
and the new policy with the same wizard in dialogues that were not learnt from.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from belief_state.model.values import parse_value
from dialogue_events.events import (
    WAIT,
    Belief,
    Candidate,
    Choice,
    Controls,
    Decision,
    Event,
    Hypothesis,
    NBest,
    Reset,
    Session,
)
from dialogue_events.recording import read_recording
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.silence import SILENCE as TIMER_RAN_OUT
from dialogue_manager.recording.replay import Replay
from hrl_controller.controller import values_of
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.player import SILENCE, SimulatedPlayer, Temperament, load_players

PLAYER = Temperament(
    skill=-1.5, stamina=6, temper=0.3, fragility=0.3, boredom=0.3,
    jumps=0.02, shyness=0.15, chatter=0.02, asking=0.5,
)  # fmt: skip
ERRORS = 0.15
MAX_TURNS = 25
LIKED = ("Provide(Hint)", "Express(Encouragement)", "Express(Pride)")
LAPSES = 0.1


def wizard(belief: Belief, candidates: tuple[Candidate, ...], rng: Random) -> str:
    """Warm and trusting: hints, cheers, seldom confirms, and swaps roles after "I don't know"."""
    acts = sorted(each.act for each in candidates)
    said = values_of(belief)["a_u"] if "a_u" in belief.changed else None
    if belief.subtask == "robot_asks" and said == "DontKnow":
        return 'Switch("user_asks", None)'
    if rng.random() < LAPSES:
        return rng.choice(acts)
    liked = [act for act in LIKED if act in acts]
    return (liked or [act for act in acts if not act.startswith("Confirm")] or acts)[0]


class Study:
    """The real tracker, controller, manager and recorder, with the wizard choosing every act."""

    def __init__(self, data_dir: Path, domain: str = "quiz") -> None:
        self.folder = data_dir / "recordings"
        self._robot = Conversation(Settings(domain=domain, data_dir=data_dir))
        self._robot.send(Controls("wizard"))
        self._players, self._bank = load_players(), load_bank()
        self._session = Session()

    def dialogue(self, seed: str) -> None:
        rng = Random(f"wizard {seed}")
        player = SimulatedPlayer(PLAYER, self._players, self._bank, Random(seed))
        event: Event = Reset(f"P{seed}")
        for _ in range(MAX_TURNS):
            for belief in self._answered(event, rng):
                world = values_of(belief)
                if belief.cause.kind == "act":
                    player.notice(parse_value(belief.cause.act.act), world)
            if world["finished"]:
                return
            if (act := player.speak(world)) == SILENCE:
                event = TIMER_RAN_OUT
            else:
                heard = sorted(player.misheard(act, world, ERRORS).items(), key=lambda e: -e[1])
                event = NBest(tuple(Hypothesis(player.words(a, world), p) for a, p in heard))

    def _answered(self, event: Event, rng: Random) -> Iterator[Belief]:
        while True:
            turn = self._robot.send(event)
            yield from turn.all(Belief)
            self._session = (self._session, *turn.all(Session))[-1]
            if not self._session.awaiting:
                return
            belief, decisions = turn.final, turn.all(Decision)
            now = (each for each in decisions if each.revision == belief.revision and each.active)
            act = wizard(belief, next(now).candidates, rng)
            event = Choice(belief.epoch, belief.revision, "robot", act)
            self._robot.wait(0.6)  # or the same act twice would be a double click


def record(data_dir: Path, seeds: range, domain: str = "quiz") -> Path:
    """Returns the folder of recordings."""
    study = Study(data_dir, domain)
    for seed in seeds:
        study.dialogue(str(seed))
    return study.folder


def agreement(folder: Path, parameters: str = "") -> tuple[int, int]:
    """Of the wizard's choices among different acts, how many a policy makes; and their number."""
    same = []
    for path in sorted(folder.glob("*.jsonl")):
        replay = Replay(read_recording(path), Settings(domain="quiz", parameters=parameters))
        for each in replay.comparisons():
            if len({each.turn.act, *(c.act for c in each.turn.candidates)} - {WAIT}) > 1:
                same.append(not each.differs)
    return sum(same), len(same)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder for the recordings and the result")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.folder.exists():
        parser.error(f"{options.folder} is already there")
    first, learnt = 100 * options.seed, options.folder / "parameters.yaml"
    seen = record(options.folder / "seen", range(first, first + 10))
    unseen = record(options.folder / "unseen", range(first + 10, first + 30))
    print(f"The player was: {PLAYER}", flush=True)
    command = ["learn", "quiz", str(seen), "-o", str(learnt)]
    subprocess.run([sys.executable, "-m", "dialogue_manager", *command], check=True)
    for name, parameters in (("shipped", ""), ("learnt", str(learnt))):
        same, choices = agreement(unseen, parameters)
        print(f"In 20 other dialogues, the {name} policy makes {same} of {choices} choices.")


if __name__ == "__main__":
    main()
