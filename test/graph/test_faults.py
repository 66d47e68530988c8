"""Stop, and the replacing of nodes, while real processes are stalled and killed."""

import signal
from contextlib import contextmanager

import psutil
import pytest
from graph.harness import Graph

from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    Floor,
    Health,
    Observation,
    Odometry,
    Outcome,
    Said,
    Step,
    Stop,
    Typed,
)
from dialogue_events.recording import read_recording
from nao_bridge.notices import DROPPED, load_notices

BRIEF = """
import: teach
models:
  after_behaviour: {trigger: outcome, rules: {await_verdict: {set: {pending: False}}}}
acts: {Open: Hi., ConfirmStop: Stopped., ExecuteMove(X): {move: X}, Greet: Hi.}
"""


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Graph(tmp_path_factory.mktemp("faults")) as graph:
        (graph.folder / "teach.yaml").write_text(BRIEF)
        graph.run(graph.folder / "teach.yaml", "record:=true")
        graph.wait_ready()
        yield graph


def settle(graph):
    graph.send(Typed("hello"))
    heard = graph.wait(Belief, lambda belief: "hello" in repr(belief.cause.nbest)).cause.nbest.id
    graph.wait(Floor, lambda floor: (floor.holder, floor.heard) == ("user", heard))


def beats(graph, node, count):
    """Let time pass, by the heartbeats of a node that runs."""
    start = len(graph.events)
    graph.until(lambda: sum(each.node == node for each in graph.all(Health, start)) >= count)


@contextmanager
def stalled(graph, node):
    process = psutil.Process(graph.pids()[node])
    process.suspend()
    try:
        yield
    finally:
        if process.is_running():
            process.resume()


def place(graph):
    return round(graph.all(Odometry)[-1].x, 4)


@pytest.mark.parametrize("stop", [Stop(), Typed("stop")], ids=["button", "word"])
@pytest.mark.parametrize("node", ["dialogue_manager", "belief_tracker", "nao_bridge"])
def test_nothing_asked_for_before_a_stop_moves_the_robot_after_it(running, node, stop):
    before = place(running)
    with stalled(running, node):
        running.send(Typed("step forward"))
        beats(running, "asr", 2)
        running.send(stop)
        beats(running, "asr", 2)
    running.wait(Said, lambda said: said.text == "Stopped.")
    settle(running)
    assert place(running) == before


def test_a_frozen_tracker_halts_a_routine_and_is_replaced_and_input_is_not_lost(running):
    running.send(Typed("wave ten times"))
    routine = running.wait(Behaviour, lambda behaviour: behaviour.steps)
    running.wait(Health, lambda health: routine.id in repr(health.details))
    with stalled(running, "belief_tracker"):
        status = running.wait(BehaviourStatus, lambda each: each.id == routine.id)
        running.link.send(Observation("misses", (Outcome("7", 1.0),)))
        running.wait(Belief, lambda belief: belief.cause.observation.variable == "misses")
    assert (status.outcome, status.reason) == ("Stopped", DROPPED)
    assert "belief_tracker was killed or froze" in running.output
    settle(running)
    (path,) = (running.data_dir / "recordings").glob("*.jsonl")
    assert read_recording(path).notices[-1].text == load_notices("en")[DROPPED]


def test_lines_typed_while_the_manager_is_away_are_answered_and_recorded(running):
    running.kill("dialogue_manager", signal.SIGKILL)
    for line in "my tummy hurts", "stop", "hello":
        running.link.send(Typed(line))
    running.wait(Said, lambda said: said.text == "Hi.")
    settle(running)
    (path,) = (running.data_dir / "recordings").glob("*.jsonl")
    heard = [each.nbest.hypotheses[0].text for each in read_recording(path).heard]
    assert heard[-4:] == ["my tummy hurts", "stop", "hello", "hello"]


def test_a_behaviour_with_no_time_is_performed(running):
    running.send(Behaviour("mine", steps=(Step(("HeadLeft",)),)))
    assert running.wait(BehaviourStatus, lambda each: each.id == "mine").outcome == "Done"
