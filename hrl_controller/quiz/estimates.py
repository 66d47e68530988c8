"""How badly the player is being heard, and how much the game is wearing on them.

Both are from 0 to 1, and rest only on what the robot can observe. The weights are assumptions.
"""

from belief_state.inference import Values
from belief_state.model import Value, name_of
from hrl_controller.control import Situation, arguments, count

_LATEST = 0.15  # the share of `mishearing` that is due to the last utterance
_OBJECTIONS = ("Denied", "Correction")

_PER_REPAIR = 0.03
_PER_OBJECTION = 0.05
_PER_LOSS_IN_A_ROW = 0.05
_PER_ACT = 0.005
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
        world["mishearing"] = round(old + _LATEST * (trouble - old), 2) or None
        world["repairs"] = count(before["repairs"]) + 1 if is_repair else None
    strain = _PER_ACT + _PER_REPAIR * is_repair + _PER_OBJECTION * has_objected
    if world["result"] != before["result"]:
        strain += _PER_LOSS_IN_A_ROW * count(world["losses"]) or _PER_SUCCESS
    elif count(world["answered"]) > count(before["answered"]):
        strain += _PER_SUCCESS
    world["strain"] = round(min(max(_number(before["strain"]) + strain, 0.0), 1.0), 3) or None


def _is_repair(act: Value) -> bool:
    kind = name_of(act)
    return kind in ("Confirm", "Apology") or (
        kind == "Request" and any(name_of(each) in _REPAIRS for each in arguments(act))
    )


def _number(value: Value) -> float:
    return value if isinstance(value, int | float) else 0.0
