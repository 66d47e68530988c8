"""A player's wishes for easier or harder questions or for a topic, and what they leave to ask."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from belief_state.inference import Values
from belief_state.model import Term, Value, name_of
from hrl_controller.control import count
from hrl_controller.controller import texts
from hrl_controller.quiz.questions import DIFFICULTIES, Bank, Question

_TOPICS_NAMED = 8
_MAX_TOPICS = 20
_DRAWN = 50
_STEM = 5  # letters that two words must share to be the same topic
_SMALL = 3  # so short a word counts only if it is the topic's whole name


def grant(wish: Value, world: Values, bank: Bank, met: Collection[str]) -> Value:
    """Note the wish if a question that is not among `met` fits it, and say how that went."""
    known = world["item"] or world["result"]
    place = known.arguments[known.name == "Result"] if isinstance(known, Term) else None
    last = None if place is None else bank.at(count(place))
    met = {*met, *([last.id] if last else [])}
    if not isinstance(wish, Term):
        now = last.difficulty if last else count(world["wished_level"]) or 2
        levels = (
            range(now - 1, 0, -1) if wish == "Easier" else range(now + 1, max(DIFFICULTIES) + 1)
        )
        for topics in world["wished_topics"], None:
            for level in levels:
                if any(_fitting(bank, topics, level, met, Random(0))):
                    world.update(wished_level=level, wished_topics=topics)
                    return "Granted"
        if not levels:  # so that the next ones stay as easy, or as hard
            world["wished_level"] = now
        return "Spent"
    said = " ".join(texts(wish.arguments[0]))
    named = _named(said, bank) if said else (last.topic,) if last else ()
    if not named:
        return Term("Lacking", bank.topics[:_TOPICS_NAMED]) if said else "Spent"
    topics = Term("Only" if wish.name == "Topic" else "Except", named)
    if not any(_fitting(bank, topics, 0, met, Random(0))):
        return "Spent"
    world["wished_topics"] = topics
    return "Granted"


def wished(world: Values, bank: Bank, met: Collection[str], rng: Random) -> list[Question]:
    """Some questions that fit the wishes. If none fits both, the topic goes before the level."""
    topics, level = world["wished_topics"], count(world["wished_level"])
    for wish in (topics, level), (topics, 0), (None, level):
        if any(wish) and (found := list(islice(_fitting(bank, *wish, met, rng), _DRAWN))):
            return found
    return []


def _fitting(
    bank: Bank, topics: Value, level: int, met: Collection[str], rng: Random
) -> Iterator[Question]:
    named = texts(topics.arguments[0]) if isinstance(topics, Term) else ()
    only = name_of(topics) == "Only"
    allowed = [topic for topic in bank.topics if (topic in named) == only]
    for topic in rng.sample(allowed, len(allowed)):
        for difficulty, pool in bank.pools[topic].items():
            if level in (0, difficulty):
                start = rng.randrange(len(pool))
                turned = (pool[index] for index in range(start - len(pool), start))
                yield from islice((each for each in turned if each.id not in met), _DRAWN // 3)


def _named(said: str, bank: Bank) -> tuple[str, ...]:
    """The bank's topics that share a word with what was said."""
    stems = _stems(said)
    return tuple(topic for topic in bank.topics if stems & _stems(topic))[:_MAX_TOPICS]


def _stems(text: str) -> set[str]:
    found = re.findall(r"\w+", text.casefold())
    kept = (word for word in found if len(word) > _SMALL or len(found) == 1)
    return {word.removesuffix("s")[:_STEM] for word in kept}
