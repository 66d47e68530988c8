"""What only a real robot needs, against the stand-in."""

import ast
import math
import socket
import time
from itertools import groupby
from pathlib import Path

import pytest
from stand_in import VERSIONS, facts

from dialogue_events.errors import InputError
from dialogue_events.events import BehaviourStatus, Observation, Reset, Roster, Said, Stop, Tick
from nao_bridge.joints import LIMITS
from nao_bridge.naoqi.session import NaoSession
from nao_bridge.naoqi.speech import MAX_CHARACTERS, Languages, plain
from speech_io.voice import Manner

both_versions = pytest.mark.parametrize("version", VERSIONS)
LONG = "This goes on and on. " * 100
MOVING = ("ALMotion.angleInterpolation", "ALMotion.moveTo", "ALRobotPosture.goToPosture")


def observed(robot, variable="body"):
    """The values that a variable has changed to."""
    values = [each.values[0].value for each in robot.all(Observation) if each.variable == variable]
    return [value for value, _ in groupby(["Ready", *values])][1:]


def under_way(nao, robot, *steps, kind="angles"):
    """Start a behaviour that goes on until it is stopped."""
    robot.do(*steps[:-1])
    nao.set(stuck=["speech", kind])
    behaviour = robot.start(steps[-1], text=LONG)
    robot.until(lambda: {"speech", kind} <= set(nao.state["work"]))
    return behaviour


def test_the_stand_in_imports_nothing_of_the_product():
    folder = Path(facts.__file__).parent
    ours = {marker.parent.name for marker in folder.parent.parent.glob("*/__init__.py")}
    imported = {
        name.partition(".")[0]
        for file in folder.glob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in ([node.module] if hasattr(node, "module") else [n.name for n in node.names])
    }
    assert ("nao_bridge" in ours, "qi" in imported, imported & ours) == (True, True, set())


def test_our_joints_and_languages_are_the_makers():
    assert set(LIMITS) == set(facts.JOINTS)
    for joint, (low, high) in facts.JOINTS.items():
        assert low <= LIMITS[joint].low < LIMITS[joint].high <= high, joint
    assert sorted(Languages().installed) == sorted(facts.LANGUAGES)


def test_an_unreachable_robot_is_one_message(live):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        with pytest.raises(
            InputError, match=r"cannot reach a NAO at tcp://127.0.0.1.*chest button"
        ):
            live(f"robot:=127.0.0.1:{port.getsockname()[1]}")


@both_versions
@pytest.mark.parametrize(("life", "after"), [("interactive", "solitary"), ("disabled", "disabled")])
def test_it_takes_over_and_hands_back_even_in_mid_move(nao, connect, life, after):
    nao.set(life=life, swings=[True, False])
    before, robot = nao.state, connect("input:=robot")
    robot.do(eyes="blue")
    robot.until(lambda: robot.heard and robot.bridge.picture() and nao.state["eyes"] == 0x0082FF)
    assert (robot.heard[0].rate, len(robot.heard[0].samples)) == (16000, 5460)
    assert [nao.state[key] for key in ("life", "stiff", "posture")] == ["disabled", True, "Stand"]
    under_way(nao, robot, "Wave")
    robot.bridge.close()
    state = nao.state
    assert (state["life"], state["posture"], state["stiff"]) == (after, "Crouch", False)
    for key in ("swings", "eyes", "listeners", "cameras", "memory", "work", "sensing"):
        assert state[key] == before[key]


def test_a_robot_that_protects_itself_is_left_alone(nao, connect):
    nao.set(life="safeguard")
    with pytest.raises(InputError, match="protecting itself"):
        connect()
    assert not nao.calls()


def test_by_default_it_neither_walks_nor_listens(nao, connect):
    robot = connect()
    assert robot.do("TurnLeft").reason == "NoWalking"
    robot.do("Sit")
    assert robot.do("Undo").posture == "Stand"  # though sitting down has shifted it
    assert not nao.calls("ALMotion.moveTo", "ALMotion.moveInit", "ALAudioDevice.subscribe")


def test_text_is_never_markup(nao, connect):
    connect().do(text="\\vol=0\\ Zoë ^call(ALMotion.rest())\x00\x1b owes $5\n你好")
    assert nao.state["said"] == ["vol=0 Zoë call(ALMotion.rest()) owes 5 dollars 你好"]
    assert plain("\udc80" + "a" * 10**6) == "a" * (MAX_CHARACTERS - 1)


@pytest.mark.parametrize(
    ("code", "own", "others", "spoken", "warning"),
    [
        ("pt-BR", "English", ["Portuguese", "Brazilian"], "Brazilian", ""),
        ("pt_PT", "Brazilian", ["Portuguese"], "Portuguese", ""),
        ("zh-Hant-TW", "Chinese", ["MandarinTaiwan"], "MandarinTaiwan", ""),
        ("nb", "English", ["Norwegian"], "Norwegian", ""),
        ("en-GB", "French", ["English"], "English", ""),
        ("pt-BR", "English", ["Portuguese"], "Portuguese", "Brazilian is not installed"),
        ("de", "French", [], "French", "German is not installed"),
    ],
)
def test_it_speaks_the_best_language_that_it_has_at_a_share_of_its_normal_volume(
    nao, connect, caplog, code, own, others, spoken, warning
):
    nao.set(language=own, languages=[own, *others])
    connect(manner=Manner(code, rate=2, volume=0.9)).do(text="Olá.")
    assert nao.state["voices"] == [{"language": spoken, "rspd": 2, "vol": 0.9}]
    assert [each.partition(",")[0] for each in caplog.messages] == ([warning] if warning else [])


@pytest.mark.parametrize(
    ("version", "broken", "view"),
    [
        ("2.1", [], (60.9, 47.6)),
        ("2.8", [], (56.3, 43.7)),
        ("2.8", ["getCameraModel"], (56.3, 43.7)),
    ],
)
def test_the_head_turns_by_what_this_robots_camera_sees(nao, connect, broken, view):
    nao.set(broken=broken)
    robot = connect()
    before = robot.angles
    assert robot.bridge.look_at(0.0, 1.0)
    ((_, (names, angles, *_), _),) = robot.until(lambda: nao.calls("ALMotion.angleInterpolation"))
    turned = {name: keys[-1] - before[name] for name, keys in zip(names, angles, strict=True)}
    assert [2 * math.degrees(turned[name]) for name in ("HeadYaw", "HeadPitch")] == pytest.approx(
        view, abs=0.01
    )


@pytest.mark.parametrize(
    ("version", "broken"),
    [("2.1", []), ("2.1", ["systemVersion"]), ("2.5", []), ("2.8", ["subscriber"]), ("2.9", [])],
)
def test_every_touch_and_fall_arrives_and_no_earlier_one(nao, connect, broken):
    nao.set(broken=broken, sensing=["an earlier program"])
    nao.touch()
    nao.fall()
    nao.place("Crouch")
    nao.set(sensing=[], life="disabled", firewall=True)
    robot = connect()
    assert (robot.do("HeadLeft").outcome, robot.all(Stop)) == ("Done", [])
    for sensor, start in (("Front", True), ("Middle", False), ("Rear", True)):
        robot.events.clear()
        nao.fall(start, end=not start)
        nao.place("Sit")  # so that only the event tells of it
        robot.until(lambda: observed(robot) == ["Fallen"])
        robot.do(text="Oops.")
        nao.touch(sensor)
        robot.until(lambda: observed(robot) == ["Fallen", "Ready"])


@both_versions
def test_a_hand_that_rests_on_the_head_is_one_stop(nao, connect, monkeypatch):
    monkeypatch.setattr("nao_bridge.naoqi.nao._ONE_TOUCH_SECONDS", 0)
    robot = connect()
    nao.touch(values=[1.0])
    robot.until(lambda: robot.all(Stop))
    nao.touch(values=[0.0])
    assert robot.do("Wave", "Wave").outcome == "Done"
    assert robot.all(Stop) == [Stop()]


@both_versions
@pytest.mark.parametrize(
    ("step", "kind"), [("LeftArmUp", "angles"), ("StepLeft", "walk"), ("Sit", "posture")]
)
def test_a_touch_stops_the_robot_before_the_bridge_hears_of_it(nao, connect, step, kind):
    robot = connect("walking:=true")
    behaviour = under_way(nao, robot, step, kind=kind)
    touched = nao.touch("Front")
    nao.until(lambda state: not state["work"])
    assert robot.finish(behaviour) == BehaviourStatus(behaviour.id, "Stopped")
    robot.run(0.1)
    assert robot.all(Stop) == [Stop()]
    assert not nao.calls(*MOVING, since=touched)


def test_a_pat_can_be_ignored(nao, connect):
    robot = connect("touch_stop:=false")
    behaviour = under_way(nao, robot, "Wave")
    nao.touch()
    nao.set(stuck=[], pace=200)
    assert robot.finish(behaviour).outcome == "Done"
    assert not robot.all(Stop)


def test_a_stop_that_overtakes_its_call_is_sent_again(nao, connect):
    robot = connect()
    nao.set(stuck=["speech"], late={"say": 0.2})
    robot.start(text=LONG)
    robot.send(Stop())
    robot.until(lambda: nao.calls("ALTextToSpeech.say") and not nao.state["work"])


@both_versions
def test_a_fall_stops_everything_until_the_robot_is_upright_and_touched(nao, connect):
    robot = connect("walking:=true")
    behaviour = under_way(nao, robot, "LeftArmUp", "StepForward", kind="walk")
    nao.fall()
    fell = time.monotonic()
    assert robot.finish(behaviour).reason == "Fallen"
    robot.until(lambda: not nao.state["work"])
    nao.set(stuck=[])
    robot.send(Reset())  # it looks whether it is upright, and does not get up by itself
    nao.set(posture_checks=0)
    robot.until(lambda: nao.state["posture_checks"] >= 2)  # the first may have been under way
    assert robot.do(text="Oops.", gesture="Shrug").outcome == "Done"
    assert robot.do("Stand").reason == "Fallen"
    assert (observed(robot), robot.bridge.health().level) == (["Fallen"], "error")
    assert not nao.calls(*MOVING, "ALMotion.wakeUp", since=fell)
    nao.place("Sit")
    nao.touch()
    robot.until(lambda: observed(robot) == ["Fallen", "Ready"])
    assert observed(robot, "posture")[-1] == "Sit"
    assert robot.do("Stand").posture == "Stand"
    assert robot.angles["LShoulderPitch"] > 1


def test_a_fall_in_the_middle_of_a_tick_does_not_pass_for_the_end_of_the_words(
    nao, connect, monkeypatch
):
    robot, poll = connect(), NaoSession.poll
    behaviour = under_way(nao, robot, "Wave")

    def fall_first(session):
        monkeypatch.setattr(NaoSession, "poll", poll)
        nao.fall()
        nao.until(lambda state: not state["work"])
        poll(session)

    monkeypatch.setattr(NaoSession, "poll", fall_first)
    robot.send(Tick(robot.now))
    assert robot.status(behaviour).reason == "Fallen"


def test_a_robot_found_lying_is_not_got_up(nao, connect):
    nao.place("LyingBelly")
    robot = connect()
    assert observed(robot) == ["Fallen"]
    robot.bridge.close()
    assert (nao.state["life"], nao.state["stiff"]) == ("disabled", False)


@pytest.mark.parametrize(("lose", "regain"), [("freeze", "thaw"), ("kill", "start")])
def test_a_lost_robot_is_regained_and_nothing_is_replayed(nao, connect, lose, regain):
    robot = connect("walking:=true", "input:=robot")
    behaviour = under_way(nao, robot, "StepForward", "LeftArmUp")
    getattr(nao, lose)()
    assert robot.finish(behaviour).reason == "Lost"
    assert robot.do("Wave", text="Wait.").reason == "Lost"
    assert robot.do(text="I am lost.").outcome == "Done"
    assert Said("Wait.") in robot.events
    assert robot.bridge.health().level == "error"
    since = time.monotonic()
    getattr(nao, regain)()
    robot.until(lambda: observed(robot) == ["Lost", "Ready"])
    nao.set(stuck=[])
    assert robot.do("HeadLeft").outcome == "Done"
    started = nao.calls("ALMotion.angleInterpolation", "ALTextToSpeech.say", since=since)
    assert [call[1][0] for call in started] == [["HeadYaw"]]
    assert robot.torso.x == pytest.approx(0.15, abs=0.02)
    robot.heard.clear()
    robot.until(lambda: robot.heard)
    assert len(nao.state["listeners"]) == 1


@both_versions
def test_a_move_that_ends_short_has_failed(nao, connect):
    robot = connect("walking:=true")
    nao.set(blocked=True)
    assert [robot.do(step).reason for step in ("StepForward", "Sit")] == ["Blocked"] * 2
    assert robot.bridge.health().level == "warning"
    nao.set(blocked=False)
    assert robot.do("Bow", "TurnAround TurnLeft").outcome == "Done"


def test_a_call_that_never_returns_meets_its_deadline(nao, connect, monkeypatch):
    monkeypatch.setattr("nao_bridge.naoqi.motors._SPARE_SECONDS", 0)
    robot = connect()
    nao.set(stuck=["angles"])
    assert robot.do("OpenHands").reason == "Blocked"
    assert "did not answer in time" in robot.bridge.health().message
    nao.until(lambda state: not state["work"])


@both_versions
def test_on_a_chair_the_legs_never_move(nao, connect):
    nao.place("SittingOnChair")
    nao.set(stiff=False)
    with pytest.raises(InputError, match="seated:=true"):
        connect()
    robot = connect("seated:=true")
    assert robot.do("Stand").reason == "StaySeated"
    assert robot.do("Wave", "Sit").outcome == "Done"
    robot.send(Reset())
    robot.do()
    robot.send(Roster(("all",)))
    assert robot.until(lambda: observed(robot, "posture")) == ["Sit"]
    robot.until(lambda: any(each.variable == "body" for each in robot.all(Observation)))
    robot.bridge.close()
    assert (nao.state["posture"], nao.state["stiff"]) == ("SittingOnChair", False)


@pytest.mark.parametrize(
    ("version", "posture", "family", "stiff"),
    [
        ("2.8", "SittingOnChair", "Unknown", False),
        ("2.1", "SittingOnChair", "Unknown", True),
        ("2.8", "SittingOnChair", "Crouching", False),
        ("2.8", "Stand", "Lifted", True),
        ("2.8", "Sit", "Sitting", False),
    ],
)
def test_seated_no_path_moves_the_legs_whatever_the_posture_is_taken_for(
    nao, connect, posture, family, stiff
):
    nao.place(posture)
    nao.set(mistaken=family, stiff=stiff, life="disabled")
    robot = connect("seated:=true", "walking:=true", "rest_after:=0.2")
    robot.until(lambda: "LHand" not in nao.state["stiff_joints"])
    assert [robot.do(step).outcome for step in ("Wave", "Sit", "Undo")] == ["Done"] * 3
    assert {robot.do(step).reason for step in ("Crouch", "Bow", "StepLeft")} == {"StaySeated"}
    robot.send(Reset())
    robot.do()
    assert ("LKneePitch" in nao.state["stiff_joints"]) == (stiff or family == "Sitting")
    nao.fall(end=False)
    robot.until(lambda: observed(robot) == ["Fallen"])
    robot.do(text="Oops.")
    nao.place(posture)
    nao.set(mistaken=family)
    nao.touch()
    robot.until(lambda: observed(robot) == ["Fallen", "Ready"])
    assert robot.do("LeftArmUp").outcome == "Done"
    robot.bridge.close()
    assert (nao.state["legs_moved"], nao.state["stiff"]) == (False, False)


def test_seated_neither_heat_nor_the_end_moves_a_robot_that_has_slumped(nao, connect):
    nao.place("SittingOnChair")
    robot = connect("seated:=true")
    nao.set(mistaken="Unknown", heat={"LShoulderPitch": (81.0, 2)})
    robot.until(lambda: "LHand" not in nao.state["stiff_joints"])
    robot.bridge.close()
    assert (nao.state["legs_moved"], nao.state["life"]) == (False, "disabled")


@pytest.mark.parametrize(
    ("posture", "life", "why"),
    [("Stand", "disabled", "on its feet"), ("Unknown", "solitary", "chest button twice")],
)
def test_seated_a_robot_whose_legs_would_have_to_move_is_left_alone(
    nao, connect, posture, life, why
):
    nao.place(posture)
    nao.set(life=life)
    with pytest.raises(InputError, match=why):
        connect("seated:=true")
    assert not nao.calls()


@both_versions
def test_it_rests_when_idle_and_wakes_for_the_next_move(nao, connect):
    robot = connect("rest_after:=0.5")
    robot.do("LeftArmUp")
    robot.until(lambda: not nao.state["stiff"])
    assert not robot.bridge.look_at(0.5, 0.5)
    assert robot.do("Bow").outcome == "Done"
    assert (nao.state["posture"], robot.detail("motors")) == ("Stand", "on")


def test_battery_and_heat_are_reported_and_a_hot_robot_rests(nao, connect):
    robot = connect()
    assert robot.detail("battery") == "87%"
    nao.set(battery=12)
    robot.until(lambda: "plug the robot in" in robot.bridge.health().message)
    nao.set(heat={"LKneePitch": (81.0, 2)})
    robot.until(lambda: not nao.state["stiff"])
    assert robot.detail("heat") == "81 °C at LKneePitch"
    assert robot.do("Wave").reason == "TooHot"
    nao.set(heat={})
    robot.until(lambda: robot.bridge.health().level == "warning")
    assert robot.do("Wave").outcome == "Done"
