"""The best fixed thresholds for the quiz's hand-written policy, which is the learnt one's rival.

It starts from the choices of a policy that knows nothing of noise, and tries each setting of one
threshold at a time, twice over. All settings meet the same players: the training temperaments, at
15% and 30% errors, an act at a time. The result belongs in the `prefer` of config/quiz/noise.yaml.

Usage: python benchmarks/quiz_thresholds.py [--dialogues N] [--passes N]
"""

import argparse
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from statistics import fmean

from belief_state.formats import load_domain
from hrl_controller.hierarchy import Hierarchy, State
from hrl_controller.policy import load_policy
from hrl_controller.quiz.player import load_players
from hrl_controller.quiz.training import Arena

ERRORS = (0.15, 0.3)

Clauses = list[dict[str, str]]
"""Where an action is taken: in any clause, each predicate has one of the listed values."""

Choices = dict[tuple[str, State, Sequence[str]], str]


def confirming(about: str) -> dict[str, Clauses]:
    sure = {"About": about, "Checked": "No"}
    return {
        "0.8": [{**sure, "Confidence": "Fair Good"}],
        "0.7": [{**sure, "Confidence": "Fair"}],
        "0.6": [],
    }


REPAIRING: dict[str, Clauses] = {
    "never": [],
    "from the second miss, if heard badly": [{"Repairs": "Some", "Hearing": "Poor"}],
    "from the second miss": [{"Repairs": "Some"}],
    "if heard badly": [{"Hearing": "Poor"}],
    "from the second miss, or if heard badly": [{}],
}

THRESHOLDS: dict[str, tuple[str, dict[str, Clauses]]] = {
    "cut the player's turn short": ("CutShort", {
        "never": [],
        "if heard badly": [{"Going": "Misheard"}],
        "if heard badly or weary": [{}],
    }),
    "ask an easier question": ("AskEasier", {
        "after a loss": [],
        "also in low spirits": [{"Spirits": "Low"}],
        "also of the weak": [{"Spirits": "Low"}, {"Skill": "Weak"}],
        "of all but the strong": [{}],
    }),
    "accept an answer from": ("Confirm", confirming("Answer")),
    "accept a jump from": ("Confirm", confirming("Jump")),
    "accept another act from": ("Confirm", confirming("Other")),
    "ask a harder question": ("AskHard", {"never": [], "of the strong": [{"Skill": "Strong"}]}),
    "swap roles": ("Shift", {"after 3 losses": [{"Mood": "Failing Bored"}], "after 4 losses": []}),
    "swap roles in low spirits": ("Shift", {"never": [], "after any loss": [{"Mood": "Lost"}]}),
    "confirm in passing": ("Echo", {
        "never": [],
        "below 0.6": [{"Confidence": "Poor"}],
        "below 0.7": [{"Confidence": "Poor Fair"}],
        "below 0.8": [{}],
    }),
    "offer the two likeliest": ("OfferTwo", {
        "never": [],
        "below 0.6, with a margin below 0.2": [{"Heard": "Doubt", "Margin": "Narrow"}],
        "below 0.6, with any margin": [{"Heard": "Doubt"}],
    }),
    "confirm an answer from": ("Confirm", {
        "0.35": [],
        "0.15": [{"Confidence": "Low", "About": "Answer"}],
    }),
    "confirm another act from": ("Confirm", {
        "0.35": [],
        "0.15": [{"Confidence": "Low", "About": "Jump Other"}],
    }),
    "point to the screen or cards": ("Point", REPAIRING),
    "ask for a number": ("AskNumber", REPAIRING),
}  # fmt: skip
"""Each decides where one action is taken. The search starts from the first settings."""

ORDER = (
    "Echo",
    "OfferTwo",
    "Point",
    "AskNumber",
    "Confirm",
    "CutShort",
    "Shift",
    "AskEasier",
    "AskHard",
)


def choose(
    hierarchy: Hierarchy, settings: Mapping[str, str], name: str, state: State, legal: Sequence[str]
) -> str:
    """The first action whose threshold is met, or else the hand-written choice among the rest."""
    grammar = hierarchy.subtasks[name].grammar
    facts = {predicate.name: value for predicate, value in zip(grammar, state, strict=True)}
    met = {
        action
        for key, (action, options) in THRESHOLDS.items()
        for clause in options[settings[key]]
        if all(facts.get(fact) in values.split() for fact, values in clause.items())
    }
    rest = [each for each in legal if each not in ORDER]
    return [*(each for each in ORDER if each in met and each in legal), *rest, "Confirm"][0]


class Search:
    """Scores settings. A dialogue is played again only if they would change a choice in it."""

    def __init__(self, dialogues: int) -> None:
        domain, players = load_domain("quiz"), load_players()
        shipped = Arena(domain, players).hierarchy.policy
        self._arena = Arena(domain, players, load_policy(shipped).transitions if shipped else None)
        self._played: list[list[tuple[Choices, float]]] = [[] for _ in range(dialogues)]

    def score(self, settings: Mapping[str, str]) -> float:
        """The mean reward, with the risk of walking off in place of the event."""
        return fmean(self._reward(settings, number) for number in range(len(self._played)))

    def differences(self, settings: Mapping[str, str]) -> list[str]:
        """The states that were met in which the shipped hand-written policy chooses otherwise."""
        hierarchy = self._arena.hierarchy
        met = {key for runs in self._played for choices, _ in runs for key in choices}
        return sorted(
            f"{name}: {hierarchy.subtasks[name].describe(state)}: {legal[0]}, not {best}"
            for name, state, legal in met
            if (best := choose(hierarchy, settings, name, state, legal)) != legal[0]
        )

    def _reward(self, settings: Mapping[str, str], number: int) -> float:
        policy = partial(choose, self._arena.hierarchy, settings)
        for choices, reward in reversed(self._played[number]):
            if all(policy(*key) == action for key, action in choices.items()):
                return reward
        made: Choices = {}
        temperaments = list(self._arena.players.trained.values())
        turn, kind = divmod(number, len(temperaments))
        errors, rng = ERRORS[turn % len(ERRORS)], Random(f"thresholds {number}")
        dialogue = self._arena.dialogue(temperaments[kind], errors, rng)
        dialogue.play(lambda *key: made.setdefault(key, policy(*key)) if key[2][1:] else key[2][0])
        self._played[number].append((made, dialogue.steady_total()))
        return dialogue.steady_total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dialogues", type=int, default=1000, help="for each setting")
    parser.add_argument("--passes", type=int, default=2)
    arguments = parser.parse_args()
    search = Search(arguments.dialogues)
    best = {key: next(iter(options)) for key, (_, options) in THRESHOLDS.items()}
    for number in range(1, arguments.passes + 1):
        print(f"Pass {number}")
        for key, (_, options) in THRESHOLDS.items():
            scores = {setting: search.score(best | {key: setting}) for setting in options}
            best[key] = max(scores, key=scores.__getitem__)
            tried = "; ".join(f"{setting}: {score:.2f}" for setting, score in scores.items())
            print(f"  {key}: {best[key]} ({tried})", flush=True)
    differences = search.differences(best)
    print(f"The shipped hand-written policy differs from these in {len(differences)} states.")
    print(*differences[:10], sep="\n")


if __name__ == "__main__":
    main()
