"""The real graph with the stand-in for a NAO."""

import socket
import time

import psutil
import pytest
from spoken import spoken
from stand_in import PASSWORD, StandIn

from belief_state.model.messages import likeliest
from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    Floor,
    Health,
    NBest,
    Observation,
    Step,
    Stop,
    Typed,
)
from dialogue_events.settings import PASSWORD_VARIABLE


def arm_is_up(_, nao):
    return nao.state["angles"]["LShoulderPitch"] < -1


def a_question_is_open(graph, _):
    return any(likeliest(belief, "question") for belief in graph.all(Belief)[-1:])


SCENARIOS = [
    ("teach", "2.1", ["lift your left arm"], arm_is_up),
    ("quiz", "2.8", ["my name is Peter", "yes please"], a_question_is_open),
    ("companion", "2.8", ["my name is Peter", "lift your left arm"], arm_is_up),
]


def speak(graph, nao, text):
    """Say `text` into the robot's microphone, and wait until the answer is over."""
    graph.mark()
    nao.play(spoken(text, gap=0.5))
    heard = graph.wait(NBest, lambda nbest: nbest.hypotheses)
    graph.wait(Floor, lambda floor: (floor.holder, floor.heard) == ("user", heard.id))


def body_is(graph, value):
    graph.wait(Observation, lambda each: (each.variable, each.values[0].value) == ("body", value))


@pytest.mark.parametrize(
    ("scenario", "version", "lines", "achieved"), SCENARIOS, ids=[each[0] for each in SCENARIOS]
)
def test_a_scenario_is_heard_through_the_robot_and_ctrl_c_hands_it_back(
    graph, scenario, version, lines, achieved
):
    with StandIn(version, pace=6) as nao:
        graph.run(scenario, f"robot:={nao.url}", "input:=robot")
        graph.wait_ready()
        for line in lines:
            speak(graph, nao, line)
        graph.until(lambda: achieved(graph, nao), achieved.__name__)
        assert nao.state["said"][0] == next(each.text for each in graph.all(Behaviour))
        health = graph.wait(Health, lambda health: health.node == "nao_bridge")
        assert {"battery", "heat"} <= {detail.key for detail in health.details}
        nao.set(pace=0.7)  # resting takes three seconds, as it might on a real one
        assert graph.interrupt(20) == 0
        state = nao.state
        assert (state["posture"], state["stiff"], state["life"]) == ("Crouch", False, "solitary")
        assert not state["listeners"]
        assert "Traceback" not in graph.output


def test_a_touch_a_fall_a_lost_robot_and_a_killed_bridge_are_survived(graph):
    with StandIn(pace=10) as nao:
        graph.run("teach", f"robot:={nao.url}")
        graph.wait_ready()
        nao.set(stuck=["angles"])
        graph.send(Typed("wave"))
        wave = graph.wait(Behaviour, lambda behaviour: behaviour.steps)
        nao.until(lambda state: wave.text in state["said"][1:])
        nao.touch()
        graph.wait(Stop)
        assert graph.wait(BehaviourStatus, lambda each: each.id == wave.id).outcome == "Stopped"
        nao.set(stuck=[])

        graph.mark()
        nao.fall()
        body_is(graph, "Fallen")
        nao.until(lambda state: any("fallen" in text for text in state["said"]))
        nao.place("Crouch")
        graph.mark()
        nao.touch()
        body_is(graph, "Ready")

        graph.mark()
        nao.kill()
        body_is(graph, "Lost")
        graph.mark()
        nao.start()
        body_is(graph, "Ready")

        graph.kill("nao_bridge")
        body_is(graph, "Ready")
        graph.send(Typed("lift your left arm"))
        graph.until(lambda: arm_is_up(graph, nao), "the arm")
        assert graph.interrupt(20) == 0
        assert nao.state["life"] == "solitary"  # as the first bridge found it
        assert "Traceback" not in graph.output


def test_a_password_opens_a_newer_robot_and_is_shown_and_kept_nowhere(graph, tmp_path):
    mark = PASSWORD.split()[-1]  # plain letters, which no format escapes
    with StandIn("2.9", pace=10) as nao:
        graph.environment[PASSWORD_VARIABLE] = PASSWORD
        run = graph.run("teach", f"robot:={nao.url}", "record:=true")
        graph.wait_ready()
        graph.send(Typed("lift your left arm"))
        graph.until(lambda: arm_is_up(graph, nao), "the arm")
        parent = psutil.Process(run.pid)
        commands = str([each.cmdline() for each in (parent, *parent.children(recursive=True))])
        assert "nao_bridge" in commands
        assert graph.interrupt(20) == 0
    assert list(tmp_path.rglob("*.jsonl"))
    assert mark not in commands + graph.output
    assert not [f for f in tmp_path.rglob("*") if f.is_file() and mark.encode() in f.read_bytes()]


def test_the_robot_stops_when_the_dialogue_side_dies(graph):
    with StandIn(pace=10) as nao:
        graph.node("nao_bridge", f"robot:={nao.url}")
        graph.node("dialogue_manager")
        graph.wait(Health, lambda health: (health.node, health.level) == ("nao_bridge", "ok"))
        graph.mark()
        graph.wait(Health, lambda health: health.node == "dialogue_manager")
        graph.send(Behaviour("long", time.time(), steps=(Step(("Wave",)),) * 500))
        nao.until(lambda state: "angles" in state["work"])
        graph.kill("dialogue_manager")
        assert graph.wait(BehaviourStatus).outcome == "Stopped"
        nao.until(lambda state: not state["work"])
        graph.interrupt(20)


def test_a_robot_that_does_not_answer_is_one_message(graph):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert graph.run("teach", f"robot:=127.0.0.1:{silent.getsockname()[1]}").wait(60) == 2
    assert graph.output.count("cannot reach a NAO") == 1
    assert "Traceback" not in graph.output
