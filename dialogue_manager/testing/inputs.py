"""What the user does in a test, read from a line and written as one."""

import re
from dataclasses import dataclass
from typing import Final, TypeAlias

from belief_state.model import hypotheses_of, values_of
from dialogue_events.errors import InputError
from dialogue_events.events import Hypothesis, NBest, Observation, Outcome, Reset
from dialogue_manager.conversation import MAX_SILENCE, Conversation, Exchange
from dialogue_manager.guesses import NUMBER, listed, number, read_guesses, weighed, write_guesses
from dialogue_manager.testing.expectations import assignment

KINDS: Final = ("you", "heard", "silence", "observe", "reset")

_FOR_CHAT = re.compile(r'/[A-Za-z]+|\{\s*["\u201c].*')


@dataclass(frozen=True)
class Silence:
    """The user says nothing for so long, or until the robot acts."""

    seconds: float


Input: TypeAlias = NBest | Observation | Reset | Silence


def give(conversation: Conversation, *given: Input) -> Exchange:
    """What follows from a silence, or from other inputs."""
    for each in given:
        if isinstance(each, Silence):
            return conversation.wait(each.seconds)
    return conversation.send(*(each for each in given if not isinstance(each, Silence)))


def read_input(kind: str, text: str, speaker: str = "") -> Input:
    """What follows the colon. Raises `InputError` if it cannot be used."""
    if kind == "reset":
        if text.lower() not in ("", "yes", "true"):
            raise InputError("nothing follows 'reset:'")
        return Reset()
    if kind == "silence":
        found = re.fullmatch(rf"({NUMBER})\s*(?:s|secs?|seconds?)?", text, re.I)
        if not found or number(found[1]) > MAX_SILENCE:
            raise InputError(f"a silence is a number of seconds up to {MAX_SILENCE:g}")
        return Silence(number(found[1]))
    if kind == "observe":
        variable, text = assignment(text)
        observation = Observation(variable, tuple(Outcome(*each) for each in weighed(text)))
        values_of(observation)
        return observation
    if not text:
        raise InputError("write what the user says; for nothing, write 'silence: 10'")
    if _FOR_CHAT.fullmatch(text):
        raise InputError("this line is for chat; a test has 'heard:', 'silence:' and 'observe:'")
    guesses = (Hypothesis(text, 1.0),) if kind == "you" else read_guesses(text)
    heard = NBest(guesses, speaker=speaker)
    hypotheses_of(heard)
    return heard


def write_input(given: Input) -> str:
    """The line that `read_input` reads as this, but for who spoke."""
    if isinstance(given, Reset):
        return "reset:"
    if isinstance(given, Silence):
        return f"silence: {given.seconds:g}"
    if isinstance(given, Observation):
        values = [(each.value, each.probability) for each in given.values]
        return f"observe: {given.variable} = {listed(values)}"
    guesses = [(" ".join(each.text.split()), each.probability) for each in given.hypotheses]
    if len(guesses) == 1 and guesses[0][1] == 1 and not _FOR_CHAT.fullmatch(guesses[0][0]):
        return f"you: {guesses[0][0]}"
    return f"heard: {write_guesses(guesses)}"
