"""Alternatives with their probabilities as a line of text: `yes (0.6) | chess (0.3)`."""

import json
import re
from collections.abc import Iterable

from belief_state.model import hypotheses_of
from dialogue_events.errors import InputError
from dialogue_events.events import Hypothesis, NBest

NUMBER = r"\d*[.,]?\d+(?:e-\d+)?"
_CHANCE = re.compile(rf"(.*\S)\s+\(\s*({NUMBER})\s*(%?)\s*\)", re.I)
_CURLY = re.compile(r"(^|[(\[{,|])\s*[\u201c\u201e](.*?)[\u201c\u201d](?=\s*(?:$|[)\]},|]))")
_ALTERNATIVE = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^|])+')


def read_guesses(text: str) -> tuple[Hypothesis, ...]:
    """The hypotheses of an N-best list. Raises `InputError` if they cannot be used."""
    guesses = tuple(Hypothesis(_unquoted(words), chance) for words, chance in weighed(text))
    hypotheses_of(NBest(guesses))
    return guesses


def write_guesses(guesses: Iterable[tuple[str, float]]) -> str:
    """What `read_guesses` reads as these words and probabilities."""
    return listed([(_quoted(words), chance) for words, chance in guesses])


def alternatives(text: str) -> list[str]:
    """The parts between the bars that are not in quotes, which may be curly ones."""
    return [part.strip() for part in _ALTERNATIVE.findall(_CURLY.sub(r'\1"\2"', text))]


def weighed(text: str) -> list[tuple[str, float]]:
    """`a (0.6) | b (30%)`. One that stands alone needs no probability."""
    parts = alternatives(text)
    found = [each for each in map(_CHANCE.fullmatch, parts) if each]
    if len(parts) == 1 and not found:
        return [(parts[0], 1.0)]
    if len(found) < len(parts):
        raise InputError("give each its probability, as in: yes (0.6) | chess (0.3)")
    pairs = [(each[1], number(each[2]) / (100 if each[3] else 1)) for each in found]
    if sum(probability for _, probability in pairs) > 1.001:
        raise InputError("the probabilities add up to more than 1; write 0.6 or 60%")
    return pairs


def listed(pairs: list[tuple[str, float]]) -> str:
    """What `weighed` reads as these."""
    if len(pairs) == 1 and pairs[0][1] == 1:
        return pairs[0][0]
    total = max(1, sum(probability for _, probability in pairs))  # as the tracker scales them
    return " | ".join(f"{text} ({probability / total:.6g})" for text, probability in pairs)


def number(text: str) -> float:
    """With a decimal point or a decimal comma."""
    return float(text.replace(",", "."))


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"\w[\w ',.?!-]*", text) else json.dumps(text)


def _unquoted(text: str) -> str:
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        return text
