"""The paper's setting, simulated: a user teaches movements, and a wizard answers.

    simulated_wizard.py FOLDER [--turns 1020] [--seed 0]
    nao-dialogue evaluate teach FOLDER --uniform

The wizard is a procedure that shares nothing with the rules. Like the paper's, it sees only the
N-best list. It reads mostly the top line, by thresholds that waver, has habits that no rule has,
and sometimes presses the wrong button.
"""

import argparse
import random
from pathlib import Path

from belief_state import load_domain
from dialogue_events.events import WAIT, Belief, Hypothesis, NBest
from dialogue_events.recording import Header, RecordingWriter, Revision, Turn
from dialogue_manager.training.environment import TrainingDialogue

TURNS_A_DIALOGUE = 51  # the paper has 1,020 in 20

MOVES = {
    "LeftArmUp": ["lift your left arm", "raise the left arm"],
    "RightArmUp": ["lift your right arm", "raise the right arm"],
    "BothArmsUp": ["lift both arms", "put both arms up"],
    "LeftArmDown": ["lower your left arm", "left arm down"],
    "RightArmDown": ["lower your right arm", "right arm down"],
    "BothArmsDown": ["lower both arms", "put both arms down"],
    "LeftArmForward": ["move your left arm forward"],
    "RightArmForward": ["move your right arm forward"],
    "HeadLeft": ["look left", "turn your head left"],
    "HeadRight": ["look right", "turn your head right"],
    "HeadUp": ["look up"],
    "HeadDown": ["look down"],
    "StepForward": ["step forward", "go forward"],
    "StepBackward": ["step back", "go backward"],
    "TurnLeft": ["turn left"],
    "TurnRight": ["turn right"],
    "OpenHands": ["open your hands"],
    "CloseHands": ["close your hands"],
}
OTHERS = {
    "hello": ["hello", "hi there"],
    "yes": ["yes", "that's right", "very good"],
    "no": ["no", "that's wrong"],
    "again": ["do it again", "one more time"],
    "show": ["show me everything", "do the whole sequence"],
    "thanks": ["thank you"],
    "noise": ["and the", "it is a", "the left", "your arm is"],
}
MEANING = {text: key for key, texts in {**MOVES, **OTHERS}.items() for text in texts}


class User:
    """Wants one move after another, and repairs what goes wrong."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._goal = self._said = "hello"

    def answer(self, acts: list[str]) -> str:
        act, rng = (acts or [WAIT])[-1], self._rng
        if act.startswith("AskConfirm"):
            right = act == f"AskConfirm({self._goal})"
            self._said = self._goal if rng.random() < 0.2 else "yes" if right else "no"
        elif act == f"ExecuteMove({self._goal})" and rng.random() < 0.5:
            self._goal = self._said = "yes"
        elif act.startswith("ExecuteMove") and self._goal in MOVES and self._goal not in act:
            self._said = "no"
        elif act in ("UndoMove", "AskWhat") and self._goal in MOVES:
            self._said = self._goal
        elif act not in ("AskRepeat", "NotUnderstood", "OfferHelp", "Open") and (
            act != WAIT or self._said not in MOVES
        ):
            other = rng.choice(["again", "show", "thanks"])
            self._goal = self._said = other if rng.random() < 0.12 else rng.choice(list(MOVES))
        return rng.choice({**MOVES, **OTHERS}[self._said])


def recognise(text: str, rng: random.Random) -> NBest:
    """Up to three hypotheses, whose probabilities say how often each is right."""
    clarity = rng.betavariate(4, 1.8)
    second = (1 - clarity) * rng.uniform(0.2, 0.7)
    shares = [clarity, second, (1 - clarity - second) * rng.uniform(0, 0.5)]
    words = set(text.split())
    alike = sorted(
        (other for other in MEANING if MEANING[other] != MEANING[text]),
        key=lambda other: -len(words & set(other.split())) - 2 * rng.random(),
    )
    texts = [alike[0], rng.choice(OTHERS["noise"]), alike[1]]
    texts.insert(rng.choices(range(4), [*shares, 1 - sum(shares)])[0], text)
    found = sorted(dict(zip(texts, shares, strict=False)).items(), key=lambda each: -each[1])
    return NBest(tuple(Hypothesis(words, round(p, 3)) for words, p in found))


class Wizard:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._boldness = rng.gauss(0, 0.05)  # the mood of the day
        self._last, self._move, self._offer, self._doubts = "", "", "", 0

    def choose(self, heard: NBest) -> str:
        rng = self._rng
        act = self._intended(heard)
        if rng.random() < 0.04:
            act = rng.choice([WAIT, "AskRepeat", "Register", "AskNext"])
        name, _, move = act.removesuffix(")").partition("(")
        self._doubts = self._doubts + 1 if name in ("AskRepeat", "AskConfirm") else 0
        self._offer = move if name == "AskConfirm" else self._offer * (name in ("AskRepeat", WAIT))
        self._move = move if name == "ExecuteMove" else self._move
        self._last = self._last if name in ("AskRepeat", WAIT) else name
        return act

    def _intended(self, heard: NBest) -> str:
        rng, top = self._rng, heard.hypotheses[0]
        meant = MEANING[top.text]
        sure = top.probability + self._boldness + 0.08 * self._doubts + rng.gauss(0, 0.08)
        if meant == "noise" or sure < 0.35:
            return "AskRepeat" if rng.random() < 0.8 else WAIT
        if meant in MOVES:
            needed = 0.7 if meant.startswith(("Step", "Turn")) else 0.55  # wary of walking
            bold = sure > needed or meant == self._offer
            return f"{'ExecuteMove' if bold else 'AskConfirm'}({meant})"
        moved = self._last == "ExecuteMove"
        if meant == "yes":
            return f"ExecuteMove({self._offer})" if self._offer else "Register" if moved else WAIT
        if meant == "no":
            return "UndoMove" if moved else rng.choice(["AskWhat", "AskWhat", "AskRepeat"])
        if meant in ("again", "show") and (sure < 0.55 or not self._move):
            return "AskRepeat"
        return {
            "again": f"ExecuteMove({self._move})",
            "show": "Demonstrate",
            "hello": "Greet",
            "thanks": rng.choice(["Reassure", WAIT]),
        }[meant]


def record(folder: Path, turns: int, seed: int = 0) -> None:
    """Write recordings of `teach` that hold so many of the wizard's choices."""
    folder.mkdir(parents=True, exist_ok=True)
    domain, rng = load_domain("teach"), random.Random(seed)
    header = Header(domain=domain.name, domain_source="teach", fingerprint=domain.fingerprint)
    for start in range(0, turns, TURNS_A_DIALOGUE):
        path = folder / f"simulated_{start // TURNS_A_DIALOGUE + 1:04}.jsonl"
        path.unlink(missing_ok=True)
        writer, wizard, user = RecordingWriter(path, header), Wizard(rng), User(rng)

        def choose(belief: Belief, out: RecordingWriter = writer, wizard: Wizard = wizard) -> str:
            out.write(Revision(revision=belief.revision, cause=belief.cause, belief=belief))
            if belief.cause.kind != "nbest":
                return WAIT
            act = wizard.choose(belief.cause.nbest)
            out.write(Turn(belief=belief, act=act, chosen_by="wizard", heard=belief.cause.nbest))
            return act

        robot = TrainingDialogue(domain, choose, seed)
        acts = [*robot.wait(), "Open"]
        for _ in range(min(TURNS_A_DIALOGUE, turns - start)):
            acts = robot.send(recognise(user.answer(acts), rng))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="where the recordings go")
    parser.add_argument("--turns", type=int, default=1020)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    record(given.folder, given.turns, given.seed)
    print(f"Wrote {given.turns} simulated turns to {given.folder}.")
