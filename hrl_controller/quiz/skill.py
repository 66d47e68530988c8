"""A Bayesian model of one player's skill by topic, and the choice of the next question.

A player has a general ability, and in each topic a skill that is drawn around it. The chance of
knowing an answer is logistic in skill minus difficulty; a player who does not know it guesses.
The posterior is computed on a grid, so what is learnt in one topic carries over to the others.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain
from operator import mul
from random import Random

from hrl_controller.quiz.questions import Bank, Question

_GRID = [step / 2 for step in range(-8, 9)]
_HARDNESS = {1: -1.2, 2: 0.0, 3: 1.2}
_SLIP = 0.05  # a known answer is misspoken or misheard
_MEMORY = 0.98  # children learn, so each answer in a topic fades those before it
_TARGET = 0.7  # the chance of success that a fitting question gives
_TOLERANCE = 0.05
_TOPICS_WEIGHED = 8


def _normalised(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def _normal(mean: float, deviation: float) -> list[float]:
    return _normalised([math.exp(-(((each - mean) / deviation) ** 2) / 2) for each in _GRID])


def _dot(left: list[float], right: list[float]) -> float:
    return float(sum(map(mul, left, right)))


_ABILITY = _normal(0.0, 1.0)
_SKILL_GIVEN_ABILITY = [_normal(ability, 1.2) for ability in _GRID]
_BY_SKILL = [list(column) for column in zip(*_SKILL_GIVEN_ABILITY, strict=True)]


@cache
def _success(difficulty: int, choices: int) -> list[float]:
    guess = 1 / max(choices, 2) if choices else 0.0
    knows = [1 / (1 + math.exp(_HARDNESS[difficulty] - skill)) for skill in _GRID]
    return [each * (1 - _SLIP) + (1 - each) * guess for each in knows]


class Skill:
    """What the questions so far say about a player. It lives in memory and needs no store."""

    def __init__(self) -> None:
        self.seen: dict[str, None] = {}  # ids of the questions met, the longest ago first
        self.answered: Counter[str] = Counter()  # these three are by topic
        self.right: Counter[str] = Counter()
        self.posed: Counter[str] = Counter()
        self._likelihoods: dict[str, list[float]] = {}
        self._messages: dict[str, list[float]] = {}  # each topic's evidence about ability
        self._ability = _ABILITY
        self._posteriors: dict[str, list[float]] = {}  # until the next answer

    def observe(self, question: Question, correct: bool | None) -> None:
        """The robot asked `question`. `correct` is None while there is no answer."""
        self._meet(question)
        if correct is None:
            return
        topic = question.topic
        self.answered[topic] += 1
        self.right[topic] += correct
        before = self._likelihoods.get(topic, [1.0] * len(_GRID))
        chances = _success(question.difficulty, len(question.choices))
        likelihood = self._likelihoods[topic] = _normalised(
            [
                old**_MEMORY * (chance if correct else 1 - chance)
                for old, chance in zip(before, chances, strict=True)
            ]
        )
        message = [_dot(row, likelihood) for row in _SKILL_GIVEN_ABILITY]
        self._ability = _normalised(list(map(mul, self._ability_without(topic), message)))
        self._ability = [max(weight, 1e-100) for weight in self._ability]
        self._messages[topic] = message
        self._posteriors.clear()

    def observe_posed(self, question: Question) -> None:
        """The player asked the robot `question`: they know it, and they like its topic."""
        self._meet(question)
        self.posed[question.topic] += 1

    def estimate(self, topic: str) -> tuple[float, float]:
        """The mean and standard deviation of skill, in logits. A new player's mean is 0."""
        posterior = self._posterior(topic)
        mean = _dot(posterior, _GRID)
        return mean, math.sqrt(_dot(posterior, [(each - mean) ** 2 for each in _GRID]))

    def chance(self, question: Question) -> float:
        """The probability that the player answers `question` rightly."""
        chances = _success(question.difficulty, len(question.choices))
        return _dot(self._posterior(question.topic), chances)

    def pick(
        self, bank: Bank, rng: Random, exclude: Collection[str] = (), topic: str | None = None
    ) -> Question | None:
        """A new question of fitting difficulty, or else the one met longest ago.

        None when `exclude` (a set of ids) and `topic` leave nothing. Nothing is changed but `rng`.
        """
        candidates: list[Question] = []
        weighed = 0
        for each in self._topics(bank, rng) if topic is None else [topic]:
            pools = bank.pools.get(each, {}).values()
            fresh = [found for pool in pools if (found := self._fresh(pool, rng, exclude))]
            candidates += fresh
            weighed += bool(fresh)
            if weighed == _TOPICS_WEIGHED:
                break
        if candidates:
            return self.choose(candidates, rng)
        old = (bank.by_id.get(each) for each in self.seen if each not in exclude)
        return next((each for each in old if each and topic in (None, each.topic)), None)

    def choose(self, candidates: list[Question], rng: Random) -> Question:
        """One of them, the likelier the better its difficulty fits."""
        misfits = [abs(self.chance(each) - _TARGET) / _TOLERANCE for each in candidates]
        weights = [
            math.exp(-misfit) * (1 + min(self.posed[each.topic], 4) / 4)
            for each, misfit in zip(candidates, misfits, strict=True)
        ]
        return rng.choices(candidates, weights)[0]

    def _meet(self, question: Question) -> None:
        self.seen.pop(question.id, None)
        self.seen[question.id] = None

    def _ability_without(self, topic: str) -> list[float]:
        if topic not in self._messages:
            return self._ability
        return [a / b for a, b in zip(self._ability, self._messages[topic], strict=True)]

    def _posterior(self, topic: str) -> list[float]:
        key = topic if topic in self._likelihoods else ""  # all new topics are alike
        if key not in self._posteriors:
            ability = self._ability_without(topic)
            weights = [_dot(ability, column) for column in _BY_SKILL]
            if key:
                weights = list(map(mul, weights, self._likelihoods[topic]))
            self._posteriors[key] = _normalised(weights)
        return self._posteriors[key]

    @staticmethod
    def _topics(bank: Bank, rng: Random) -> Iterator[str]:
        start = rng.randrange(len(bank.topics) or 1)
        return chain(bank.topics[start:], bank.topics[:start])

    def _fresh(
        self, pool: list[Question], rng: Random, exclude: Collection[str]
    ) -> Question | None:
        start = rng.randrange(len(pool))
        for index in range(start - len(pool), start):
            if pool[index].id not in self.seen and pool[index].id not in exclude:
                return pool[index]
        return None
