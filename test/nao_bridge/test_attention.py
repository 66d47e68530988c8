"""The nod and the filler, which give way to everything else."""

import pytest

from dialogue_events.events import Attention, BehaviourStatus, Overlap, RobotSpeaking, Said, Stop
from nao_bridge.notices import load_fillers

NOD, FILLER = Attention("nod"), Attention("filler")


def dip(robot):
    """How far the head goes down for a nod."""
    before = robot.angles["HeadPitch"]
    robot.send(NOD)
    robot.run(0.32)
    lowest = robot.angles["HeadPitch"]
    robot.run(1.5)
    assert robot.angles["HeadPitch"] == pytest.approx(before)
    return lowest - before


def test_it_nods_unless_it_was_stopped_or_its_head_is_held(sim):
    assert dip(sim) > 0.1 and not sim.all(BehaviourStatus)
    sim.send(Stop())
    sim.do(eyes="white", asked=sim.now)  # the answer to the Stop
    assert dip(sim) == 0
    sim.do("LeftArmUp")
    assert dip(sim) > 0.1
    sim.do("HeadLeft")
    assert dip(sim) == 0


def test_a_nod_does_not_delay_a_move(sim):
    took = []
    for signs in ([], [NOD]):
        began = sim.now
        for sign in signs:
            sim.send(sign)
        sim.do("Nod")
        took.append(sim.now - began)
    assert took[1] <= took[0] + sim.tick


def test_fillers_take_turns_and_are_announced_as_speech(nao, connect):
    robot = connect()
    for count in (1, 2):
        robot.send(FILLER)
        robot.until(lambda count=count: robot.events.count(RobotSpeaking(False)) == count)
    words = load_fillers("en-GB")[:2]
    assert nao.state["said"] == words
    told = [e for text in words for e in (RobotSpeaking(True), Said(text), RobotSpeaking(False))]
    assert robot.all(RobotSpeaking, Said, BehaviourStatus) == told


def test_the_reply_and_a_stop_cut_a_filler_short(nao, connect):
    robot = connect()
    nao.set(spoken=0.5)  # no speech ends by itself
    robot.send(FILLER)
    robot.until(lambda: nao.state["said"])
    reply = robot.start(text="Mars.")
    robot.send(FILLER)
    robot.until(lambda: nao.state["said"][1:] == ["Mars."])
    nao.set(spoken=None)
    assert robot.finish(reply).outcome == "Done"
    nao.set(spoken=0.5)
    robot.send(FILLER)
    robot.until(lambda: len(nao.state["said"]) == 3)
    assert RobotSpeaking(False) in robot.send(Stop())
    robot.until(lambda: "speech" not in nao.state["work"])
    assert RobotSpeaking(True) not in robot.send(FILLER)


def test_a_language_without_fillers_has_none():
    assert load_fillers("ko") == []


def test_a_filler_gives_way_to_any_voice(nao, connect):
    robot = connect()
    nao.set(spoken=0.5)
    robot.send(FILLER)
    robot.until(lambda: nao.state["said"])
    assert RobotSpeaking(False) in robot.send(Overlap("hold"))
    robot.until(lambda: "speech" not in nao.state["work"])
