"""The user's acts as ROS4HRI's intents."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Final

import yaml

from belief_state.formats import as_text
from belief_state.model import USER_ACT, Term, Value, name_of, parse_value
from belief_state.tracking import is_user_turn
from dialogue_events.events import Belief, Event
from dialogue_events.paths import config_dir

TYPED: Final = "typed-"
"""How the id of a typed utterance starts."""

_UNKNOWN_AGENT = "__unknown_agent__"
_SEEN = ("sign", "face")  # the variables that the camera observes


@dataclass(frozen=True, slots=True)
class UserIntent(Event):
    """The fields of an `Intent`. `standard` and `modality` are the names of its constants."""

    standard: str  # empty if none fits
    act: str  # without its arguments
    data: str
    source: str
    modality: str
    confidence: float


def intent_of(belief: Belief, was_spoken: bool = True) -> UserIntent | None:
    """The likeliest act that a revision has from the user, if it has any.

    `was_spoken` is false if the last utterance was typed.
    """
    if not (modality := _modality(belief, was_spoken)):
        return None
    acts = next((each.values for each in belief.marginals if each.variable == USER_ACT), ())
    if not (best := next((each for each in acts if each.value != "None"), None)):
        return None
    act, source = parse_value(best.value), _source(belief)
    arguments = act.arguments if isinstance(act, Term) else ()
    roles = dict(_standard_intents().get(name_of(act), {}))
    if "$argument" in roles.values() and not arguments:
        roles = {}
    standard = roles.pop("intent", "")
    filling = {"$user": source, "$argument": as_text(arguments[0]) if arguments else ""}
    data = {
        **{role: filling.get(value, value) for role, value in roles.items()},
        "other_data": {"act": best.value, "arguments": _plain(arguments)},
    }
    text = json.dumps(data, ensure_ascii=False)
    return UserIntent(standard, name_of(act), text, source, modality, best.probability)


def _modality(belief: Belief, was_spoken: bool) -> str:
    cause = belief.cause
    if cause.observation.variable in _SEEN:
        return "MODALITY_MOTION" if USER_ACT in belief.changed else ""
    if _is_words(belief):
        return "MODALITY_SPEECH" if was_spoken else "MODALITY_OTHER"
    return "MODALITY_OTHER" if is_user_turn(cause) else ""


def _is_words(belief: Belief) -> bool:
    """A later part of an utterance is read in the revision that ends the answer to the last."""
    return belief.cause.kind == "nbest" or bool(belief.cause.interpretations)


def _source(belief: Belief) -> str:
    return (belief.speaker if _is_words(belief) else "") or _UNKNOWN_AGENT


def _plain(value: Value) -> object:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value if value is None or isinstance(value, bool | int | float) else as_text(value)


@cache
def _standard_intents() -> dict[str, dict[str, str]]:
    known: dict[str, dict[str, str]] = yaml.safe_load((config_dir() / "intents.yaml").read_bytes())
    return known
