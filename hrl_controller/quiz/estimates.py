"""How badly the player is being heard, and how much the game is wearing on them.

Both are from 0 to 1, and rest only on what the robot can observe. The weights are assumptions.
"""

from typing import Final

from belief_state.inference import Values
from belief_state.model import Value, members, name_of
from hrl_controller.control import Situation, arguments, count

LIMITS: Final[dict[str, Value]] = {"poor_hearing": 0.3, "low_spirits": 0.3}
"""From where `mishearing` and `strain` count as bad, by the names that expressions read."""

_ASSUMED = 1  # utterances that count as well heard before the first
_REMEMBERED = 20  # utterances, after which the earlier ones fade
_OBJECTIONS = ("Denied", "Correction")

_PER_REPAIR = 0.025
_PER_OBJECTION = 0.02
_PER_LOSS_IN_A_ROW = 0.05
_PER_ACT = 0.004
_PER_QUESTION_IN_A_ROW = 0.007
_PER_SUCCESS = -0.05

_REPAIRS = ("Number", "Screen", "Cards", "Either")


def update(situation: Situation, act: Value, world: Values) -> None:
    """Bring `mishearing`, `repairs` and `strain` up to date after an act."""
    if act == "Wait":
        return
    before, has_objected = situation.world, situation.state[0] in _OBJECTIONS
    is_repair = _is_repair(act)
    if before["clarity"] is not None:
        trouble = 1.0 if has_objected else 1 - _number(before["clarity"])
        old = _number(before["mishearing"])
        world["listened"] = listened = min(count(before["listened"]) + 1, _REMEMBERED)
        world["mishearing"] = round(old + (trouble - old) / (listened + _ASSUMED), 3) or None
        world["repairs"] = count(before["repairs"]) + 1 if is_repair else None
    strain = _PER_ACT + _PER_REPAIR * is_repair + _PER_OBJECTION * has_objected
    was_asked = world["result"] != before["result"]
    if was_asked or count(world["answered"]) > count(before["answered"]):
        here, (activity, length) = situation.subtask.name, members(before["stretch"]) or ("", 0)
        length = count(length) if activity == here else 0
        world["stretch"] = (here, length + 1)
        losses = count(world["losses"]) if was_asked else 0
        strain += _PER_QUESTION_IN_A_ROW * length + (_PER_LOSS_IN_A_ROW * losses or _PER_SUCCESS)
    world["strain"] = round(min(max(_number(before["strain"]) + strain, 0.0), 1.0), 3) or None


def _is_repair(act: Value) -> bool:
    kind = name_of(act)
    return kind in ("Confirm", "Apology") or (
        kind == "Request" and any(name_of(each) in _REPAIRS for each in arguments(act))
    )


def _number(value: Value) -> float:
    return value if isinstance(value, int | float) else 0.0
