"""The evidence about a player's answer, added up over the times that they say it.

`heard_so_far` holds a weight for each choice, by which the next list's probability for it is
multiplied. So it strengthens or weakens what is heard again, and never supplies an answer.
"""

from collections.abc import Mapping
from typing import Final

from belief_state.inference import Values
from belief_state.model import Term, Value, members, name_of
from hrl_controller.control import SO_FAR, Situation, arguments, count
from hrl_controller.controller import WORDS_CHANCE

OF_A_TURN: Final[dict[str, Value]] = {
    "clarity": None,  # the probability of the likeliest act, as it was heard
    "choices_heard": None,  # and that of each choice
    "heard_well": None,  # the words are certain, so any doubt is about their meaning
    "runner_up": None,  # the second likeliest choice, with the earlier evidence
    "answer_margin": 1,  # by how much the likeliest leads it
}
"""What expressions can read about the utterance, and its values when there is none."""

_CHANGES_MIND = 0.1  # keeps one list from ruling out the choices that it lacks
_DENIED = 0.2  # not 0, since the no may have been misheard too
_HEAVIEST = 20.0
_RIVAL_FROM = 0.08
_CERTAIN = 0.9

_OBJECTION = Term("Correction", None)


def weighed(world: Values, user_acts: Mapping[Value, float]) -> Mapping[Value, float]:
    """Answers, and the chance that nothing was understood, are reweighed. Other acts are not."""
    acts: dict[Value, float] = {act: p for act, p in user_acts.items() if act is not None}
    world["clarity"] = max(acts.values(), default=0.0)
    world["heard_well"] = any(each >= _CERTAIN for each in _numbers(world[WORDS_CHANCE]))
    answers = [Term("Answer", place) for place, _ in enumerate(members(world["choices"]), 1)]
    if not answers:
        return user_acts
    if "No" in acts and _may_object(world):
        acts[_OBJECTION] = acts.get(_OBJECTION, 0.0) + acts.pop("No")
    heard = [acts.get(each, 0.0) for each in answers]
    claimed = (acts.get(Term("Correction", *each.arguments), 0.0) for each in answers)
    world["choices_heard"] = tuple(map(sum, zip(heard, claimed, strict=True)))
    unknown = max(1 - sum(acts.values()), 0.0)
    products = [chance * weight for chance, weight in zip(heard, _weights(world), strict=True)]
    scale = (sum(heard) + unknown) / (sum(products) + unknown or 1)
    acts.update((act, each * scale) for act, each in zip(answers, products, strict=True) if each)
    ranked = sorted(answers, key=lambda each: -acts.get(each, 0.0))
    if ranked[1:] and (second := acts.get(ranked[1], 0.0)) >= _RIVAL_FROM:
        world.update(runner_up=ranked[1].arguments[0], answer_margin=acts[ranked[0]] - second)
    return acts


def remember(situation: Situation, act: Value, world: Values) -> None:
    """Keep the evidence for as long as the same try at the same question is open."""
    before = situation.world
    if not world["item"]:
        world["echoed"] = None
    if not _offers_two(act):
        world["either"] = None
    if not world["choices"] or world["item"] != before["item"] or name_of(act) == "Feedback":
        world[SO_FAR] = None
    elif heard := _numbers(before["choices_heard"]):
        floor = max(1 - sum(heard), 0.0) / len(heard) + _CHANGES_MIND
        denied = _denied(situation)
        pairs = enumerate(zip(heard, _weights(before), strict=True), 1)
        weights = [
            _DENIED if place in denied else min(weight * (1 + chance / floor), _HEAVIEST)
            for place, (chance, weight) in pairs
        ]
        world[SO_FAR] = tuple(round(each, 1) for each in weights) if set(weights) != {1} else None


def _may_object(world: Values) -> bool:
    """Whether a bare no is about what the robot has said that it heard."""
    is_echoed = world["tried"] == (world["echoed"],)
    return bool(world["either"] or is_echoed) and not (world["doubt"] or world["paused"])


def _offers_two(act: Value) -> bool:
    return act == "Wait" or any(name_of(each) == "Either" for each in arguments(act))


def _denied(situation: Situation) -> tuple[Value, ...]:
    """The places that the player has just said were not their answer."""
    event, world = situation.state[0], situation.world
    if event == "Denied":
        asked = next(iter(arguments(world["doubt"])), None)  # a wizard may suppose it without one
        return arguments(asked) if name_of(asked) == "Answer" else ()
    if event == "Correction":
        return members(world["either"]) or (count(world["echoed"]),)
    return ()


def _weights(world: Values) -> list[float]:
    kept, choices = _numbers(world[SO_FAR]), len(members(world["choices"]))
    return kept if len(kept) == choices else [1.0] * choices


def _numbers(value: Value) -> list[float]:
    return [each for each in members(value) if isinstance(each, int | float)]
