"""`nao-dialogue run` with the real nodes: its arguments."""

import pytest
from graph.harness import Graph

from dialogue_events.events import Behaviour, Health, Step


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["taech"], "did you mean 'teach'?"),
        (["teach", "other"], "name one scenario"),
        (["gui=false"], "did you mean 'gui:=false'?"),
        (["nodes:=asr,nao_brige"], "did you mean 'nao_bridge'?"),
    ],
)
def test_a_bad_argument_is_one_message_and_starts_nothing(graph, words, message):
    assert graph.run(*words).wait(30) == 2
    assert message in graph.output
    assert graph.output.count("\n") == 1
    assert not graph.all(Health)


def test_two_runs_share_the_nodes_of_one_dialogue_in_a_namespace(tmp_path):
    with Graph(tmp_path, namespace="nao_1") as graph:
        graph.run("teach", "nodes:=asr,nao_bridge")
        graph.type("/why")
        graph.type("lift your left arm")
        graph.wait(Health, lambda health: health.node == "nao_bridge")
        assert set(graph.pids()) == {"asr", "nao_bridge"}
        graph.run("teach", "nodes:=belief_tracker, rule_policy, dialogue_manager")
        moved = graph.wait(Behaviour, lambda behaviour: behaviour.steps)
        assert moved.steps == (Step(("LeftArmUp",)),)
        graph.wait_output(f"NAO: {moved.text}")
        graph.wait_output("NAO: [LeftArmUp]")
        assert "only in `nao-dialogue chat`" in graph.output and "You: /why" not in graph.output
        topics = {name for name, _ in graph.link.node.get_topic_names_and_types()}
        outside = {name for name in topics if not name.startswith("/nao_1/")}
        assert outside <= {"/diagnostics", "/parameter_events", "/rosout"}
        assert graph.interrupt() == 0
        assert "Traceback" not in graph.output
