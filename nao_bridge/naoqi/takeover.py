"""Taking the robot over, and handing it back as it was found."""

import json
from dataclasses import asdict, astuple, dataclass, replace

from nao_bridge.joints import UPPER_BODY
from nao_bridge.naoqi.calls import Script, attempt
from nao_bridge.naoqi.connection import Connection
from nao_bridge.naoqi.motors import ON_CHAIR, SITTING
from nao_bridge.robot import Spot

_KEY = "nao_dialogue/found/1"  # the number is the version of what is stored
_LIFE_SECONDS = 20.0


@dataclass(frozen=True)
class Found:
    """How the robot was found. It is kept in the robot's memory, for a node that is restarted."""

    life: str
    swings: list[bool]
    origin: list[float]
    listener: str = ""


def objection(connection: Connection, *, seated: bool) -> Script[str]:
    """Why the robot cannot safely be taken over as it is; empty if it can."""
    life = yield from attempt(connection.call("ALAutonomousLife.getState"))
    family = yield connection.call("ALRobotPosture.getPostureFamily")
    if life == "safeguard":
        return (
            "is protecting itself from heat or a hardware fault; "
            "press its chest button to hear which"
        )
    if not seated:
        return "sits on a chair; use seated:=true" if family == ON_CHAIR else ""
    keeps_still = family in SITTING or family.startswith("Lying")  # any other crouches
    if not keeps_still and life not in (None, "disabled"):
        return (
            f"does not know that it sits (its posture is '{family}'), and may move its legs when "
            "Autonomous Life ends. Put it on the floor, press its chest button twice to end Life, "
            "and seat it by hand"
        )
    if family == "Standing":
        return "is on its feet, and seated:=true never moves its legs; seat it by hand"
    return ""


def note_found(connection: Connection, listener: str, spot: Spot) -> Script[Found]:
    """How the robot was first found. Unless it is ours already, it is taken to be at `spot`."""
    call = connection.call
    life = (yield from attempt(call("ALAutonomousLife.getState"))) or ""
    stored = yield from attempt(call("ALMemory.getData", _KEY))
    if stored:
        found = Found(**json.loads(stored))
        if found.listener:
            yield from attempt(call("ALAudioDevice.unsubscribe", found.listener))
    else:
        swings = []
        for arm in ("LArm", "RArm"):
            swings.append((yield call("ALMotion.getMoveArmsEnabled", arm)))
        here = Spot(*(yield call("ALMotion.getRobotPosition", True)))
        found = Found(life, swings, list(astuple(here.after(spot.way_to(Spot())))))
    found = replace(found, listener=listener)
    yield call("ALMemory.insertData", _KEY, json.dumps(asdict(found)))
    return found


def take_over(connection: Connection) -> Script[None]:
    """End whatever the robot is doing, Autonomous Life included."""
    call = connection.call
    life = yield from attempt(call("ALAutonomousLife.getState"))
    if life not in (None, "disabled"):
        yield call("ALAutonomousLife.setState", "disabled", seconds=_LIFE_SECONDS)
    yield call("ALTextToSpeech.stopAll")
    yield call("ALRobotPosture.stopMove")
    yield call("ALMotion.stopMove", seconds=5)
    yield call("ALMotion.killTasksUsingResources", sorted(UPPER_BODY))
    yield call("ALMotion.setMoveArmsEnabled", False, False)  # a raised arm stays up in a walk


def hand_back(connection: Connection, found: Found, *, revive: bool) -> Script[None]:
    """Undo `take_over`. Without `revive`, Autonomous Life stays off."""
    calls = [
        connection.call("ALMotion.setMoveArmsEnabled", *found.swings),
        connection.call("ALLeds.reset", "FaceLeds"),
        connection.call("ALMemory.removeData", _KEY),
    ]
    if revive and found.life in ("solitary", "interactive"):  # only an activity enters the latter
        calls.append(connection.call("ALAutonomousLife.setState", "solitary"))
    for call in calls:
        yield from attempt(call)
