"""A quiz policy made to fit recordings: their players, their δ and their wizard."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Final, TypeAlias

from hrl_controller.policy import LearntPolicy, Table
from hrl_controller.quiz.evidence import Attempt, Evidence, Rate, Vote
from hrl_controller.quiz.line_up import ROBOT_ASKS, USER_ASKS
from hrl_controller.quiz.player import GIVING_UP, Players, chance_of_knowing
from hrl_controller.transitions import Counts

FITTED: Final = ("skill", "stamina", "jumps", "shyness", "chatter", "asking")
"""The traits that show in a recording. The others act only through the hidden mood."""

ChoicePoint: TypeAlias = tuple[str, str, tuple[str, ...]]
"""A subtask, a described state and its legal actions."""

_TURNS_ASSUMED = 30  # the written players count as so many turns,
_GAMES_ASSUMED = 2  # and as so many games
_COUNTS_KEPT = 2
_GUIDANCE = 1.0


def average(players: Players) -> dict[str, float]:
    """Of the temperaments that are trained on."""
    temperaments = players.trained.values()
    return {name: fmean(getattr(each, name) for each in temperaments) for name in FITTED}


def fitted_players(players: Players, evidence: Evidence) -> Players:
    """The temperaments, moved together until their average is that of the recorded players."""
    old, lengths = average(players), evidence.lengths
    to_ask = _pooled(evidence.leaving[ROBOT_ASKS], 2 * old["jumps"] * old["asking"])
    to_answer = _pooled(evidence.leaving[USER_ASKS], 2 * old["jumps"] * (1 - old["asking"]))
    new = {
        "skill": _skill(evidence.attempts, old["skill"]),
        "stamina": fmean([*lengths, *[old["stamina"]] * _GAMES_ASSUMED]),
        "jumps": (to_ask + to_answer) / 2,
        "shyness": _pooled(evidence.silences, old["shyness"]),
        "chatter": _pooled(evidence.chatter, old["chatter"]),
        "asking": to_ask / (to_ask + to_answer or 1),
    }

    def moved(name: str, value: float) -> float:
        if name == "skill":
            return value + new[name] - old[name]
        scaled = value * new[name] / old[name] if old[name] else new[name]
        return scaled if name == "stamina" else min(scaled, 0.9)

    trained = {
        key: each.model_copy(update={name: moved(name, getattr(each, name)) for name in FITTED})
        for key, each in players.trained.items()
    }
    return players.model_copy(update={"trained": trained})


def fitted_transitions(simulated: Counts, recorded: Counts) -> Counts:
    """Where there are recorded turns, all the simulated ones count only as a few."""
    counts = {subtask: dict(acts) for subtask, acts in simulated.items()}
    for subtask, acts in recorded.items():
        for act, seen in acts.items():
            row = Counter(counts.setdefault(subtask, {}).get(act, {}))
            scale = min(_COUNTS_KEPT / (row.total() or 1), 1)
            kept = Counter({name: round(number * scale) for name, number in row.items()})
            counts[subtask][act] = dict(kept + Counter(seen))
    return counts


def guided(values: Table, votes: Iterable[Vote], others: Iterable[ChoicePoint] = ()) -> Table:
    """Each value less the log of the odds by which the wizard preferred another action.

    In a state with no values, the hand-written choice has half a vote to begin with. Of `others`,
    a state with no votes goes by those in all states with the same `Heard` and `Confidence`.
    """
    own: defaultdict[ChoicePoint, Counter[tuple[str, str]]] = defaultdict(Counter)
    alike: defaultdict[tuple[str, ...], Counter[tuple[str, str]]] = defaultdict(Counter)
    for vote in votes:
        wins = [(chosen, other) for chosen in vote.chosen for other in vote.legal]
        own[choice := (vote.subtask, vote.state, vote.legal)].update(wins)
        alike[_kind(choice)].update(wins)
    table = {subtask: dict(states) for subtask, states in values.items()}
    for choice in dict.fromkeys([*own, *others]):
        (subtask, state, legal), tally = choice, own.get(choice) or alike[_kind(choice)]
        odds = {b: max((tally[a, b] + 1) / (tally[b, a] + 1) for a in legal) for b in legal}
        if max(odds.values()) == 1:
            continue
        row = table.setdefault(subtask, {}).get(state, {})
        if not row.keys() >= set(legal):
            row = dict.fromkeys(legal, -_GUIDANCE * math.log(1.5)) | {legal[0]: 0.0}
        table[subtask][state] = {
            name: round(row[name] - _GUIDANCE * math.log(odds[name]), 2) for name in legal
        }
    return table


def _kind(choice: ChoicePoint) -> tuple[str, ...]:
    subtask, state, _ = choice
    return subtask, *(each for each in state.split() if each.startswith(("Heard(", "Confidence(")))


def agreement(policy: LearntPolicy, votes: Sequence[Vote]) -> float:
    """The share of the wizard's choices that a policy makes too."""
    return fmean(policy.rank(v.subtask, v.state, v.legal)[0][0] in v.chosen for v in votes)


def _pooled(rate: Rate, assumed: float) -> float:
    return (rate.hits + _TURNS_ASSUMED * assumed) / (rate.chances + _TURNS_ASSUMED)


def _skill(attempts: Iterable[Attempt], assumed: float) -> float:
    """The likeliest under the simulated player's way of answering, from a unit Gaussian prior."""
    counted = Counter(attempts)

    def log_posterior(skill: float) -> float:
        total = -((skill - assumed) ** 2) / 2
        for each, times in counted.items():
            knows = chance_of_knowing(skill, each.difficulty)
            right = knows + ((1 - knows) * (1 - GIVING_UP) / each.choices if each.choices else 0)
            total += times * math.log(right if each.right else 1 - right)
        return total

    return max((assumed + step / 50 for step in range(-250, 251)), key=log_posterior)
