"""The teach scenario on the real graph of separate processes."""

import math

import numpy as np
import pytest
import soundfile
from kinematics import link_positions
from spoken import GO_FORWARD, RATE, spoken

from belief_state.model.messages import likeliest
from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    Floor,
    Hypothesis,
    JointState,
    NBest,
    Odometry,
    Said,
    Stop,
    SystemAct,
    Typed,
)
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

PATIENT_TEACH = """
import: teach
models:
  after_behaviour:
    trigger: outcome
    rules:
      await_verdict: {if: 'a_m in {ExecuteMove(_), ReplaceMove(_)}', set: {pending: True}}
acts: {Open: Hi., UndoMove: {say: Oh., move: Undo}, AskConfirm(X): Sure?}
"""
"""Teach with no silence timer, so that a slow machine changes nothing, and with few words."""


@pytest.fixture
def domain(tmp_path):
    (tmp_path / "teach.yaml").write_text(PATIENT_TEACH)
    return str(tmp_path / "teach.yaml")


def hear(graph, identifier, hypotheses):
    graph.send(NBest(tuple(Hypothesis(*each) for each in hypotheses.items()), identifier))
    graph.wait(Floor, lambda floor: (floor.holder, floor.heard) == ("user", identifier))


def committed(graph):
    causes = {(each.epoch, each.revision): each.cause for each in graph.all(Belief)}
    return [cause.act for cause in causes.values() if cause.kind == "act"]


def test_speech_moves_the_simulated_body_and_the_run_ends_with_the_file(graph, tmp_path):
    recording = np.fromfile(GO_FORWARD, "<i2") / 32768
    samples = np.concatenate([spoken("lift your left arm"), recording, spoken("step forward")])
    soundfile.write(tmp_path / "lesson.wav", samples, RATE)
    assert graph.run("teach", f"input:={tmp_path / 'lesson.wav'}").wait(180) == 0, graph.output
    links = link_positions(graph.all(JointState)[-1])
    head = links["HeadTouchMiddle_frame"][2]
    assert links["l_gripper"][2] > head > links["r_gripper"][2], graph.output
    first, *_, last = graph.all(Odometry)
    assert "too far" in graph.output, "the real recording asks for ten metres"
    assert 0.05 < last.x - first.x < 0.5, graph.output
    assert abs(last.y - first.y) < 0.01
    assert "Traceback" not in graph.output


@pytest.mark.parametrize("inference", ["sparse", "pgmpy"])
def test_the_graph_and_chat_give_the_same_acts_and_words(graph, domain, inference):
    script = [
        {"lift your left arm": 0.5, "lift your right arm": 0.2},
        {"yes": 0.8},
        {"no the right one": 0.9},
        {"no": 1.0},
    ]
    graph.run(domain, "seed:=5", f"inference:={inference}")
    graph.wait_ready()
    for number, hypotheses in enumerate(script):
        hear(graph, str(number), hypotheses)
    chat = Conversation(Settings(domain, seed=5), remember=False)
    turns = [chat.opening, *map(chat.hear, script)]
    expected = [(act.act, act.behaviour.text) for turn in turns for act in turn.all(SystemAct)]
    assert [(act.act, act.behaviour.text) for act in committed(graph)] == expected
    assert len(expected) == 5


def test_killing_the_tracker_loses_nothing_and_repeats_no_motion(graph, domain):
    graph.run(domain)
    graph.wait_ready()
    graph.send(Typed("step forward"))
    graph.wait(Said)
    graph.kill("belief_tracker")  # while the robot moves, which it then must not go on doing
    graph.send(Typed("hello"))  # while the tracker is away
    graph.wait(Belief, lambda b: (likeliest(b, "a_m"), b.cause.kind) == ("Greet", "status"))
    halted = graph.all(Odometry)[-1].x
    assert halted < 0.14
    hear(graph, "doubtful", {"step forward": 0.4})
    graph.kill("belief_tracker")  # while it holds a prediction
    graph.wait_met()
    hear(graph, "again", {"step forward": 0.4})
    assert [act.act for act in committed(graph)] == [
        "Open",
        "ExecuteMove(StepForward)",
        "Greet",
        "AskConfirm(StepForward)",
        "ExecuteMove(StepForward)",
    ]
    graph.until(lambda: graph.all(Odometry)[-1].x == pytest.approx(halted + 0.15, abs=0.01))
    assert len(graph.all(Said)) == 6  # with the notice of the dropped step


def test_bad_lists_are_reported_and_stop_works_by_topic_and_by_word(graph, domain):
    graph.run(domain)
    graph.wait_ready()
    for hypotheses, report in [
        ((), "is empty"),
        ((Hypothesis("wave", math.nan),), "probability nan"),
        ((Hypothesis("wave", 0.0001),) * 5000, "5,000 entries"),
    ]:
        graph.send(NBest(hypotheses))
        graph.wait_output(report)
    for stop in Stop(), Typed("stop"):
        graph.send(Typed("take ten steps forward"))
        walk = graph.wait(Behaviour, lambda behaviour: behaviour.steps)
        graph.wait(Said)
        graph.send(stop)
        status = graph.wait(BehaviourStatus, lambda each, walk=walk: each.id == walk.id)
        assert status.outcome == "Stopped"
        graph.wait(Said, lambda said: "stopped" in said.text)
    assert graph.interrupt() == 0
    assert "Traceback" not in graph.output
