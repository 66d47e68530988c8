import os
import signal
import subprocess
import sys

import pytest

from dialogue_events.events import Health, Hypothesis, NBest, Said, Typed
from dialogue_manager.bringup.lineup import DomainOrder
from dialogue_manager.bringup.supervisor import Supervisor


def run(graph, *builders):
    return graph.start(sys.executable, "-m", "graph.parrot", *builders)


def ready(graph, node="parrot", other_than=()):
    return graph.wait(
        Health,
        lambda it: (it.node, it.level) == (node, "ok") and it.incarnation not in other_than,
    ).incarnation


def conversation(text):
    return [line for line in text.splitlines() if line.startswith(("You: ", "NAO: "))]


def test_lines_typed_early_are_answered_in_turn_and_speech_is_shown(graph):
    run(graph, "Parrot", "Bystander")
    graph.type("one\r\n\ntwo")
    graph.wait_output("NAO: two!")
    graph.send(NBest((Hypothesis("free", 0.2), Hypothesis("three", 0.7))))
    graph.wait_output("You: three  (heard, 70% sure)")
    assert sorted(conversation(graph.output)[:4]) == [
        "NAO: one!",
        "NAO: two!",
        "You: one",
        "You: two",
    ]
    assert [typed.text for typed in graph.all(Typed)] == ["one", "two"]
    assert graph.interrupt() == 0
    assert "parrot closed" in graph.output
    assert "Traceback" not in graph.output


def test_a_node_that_dies_comes_back_as_a_new_incarnation(graph):
    run(graph, "Parrot")
    seen = [ready(graph)]
    for end in (
        lambda: graph.kill("parrot"),
        lambda: graph.kill("parrot", signal.SIGTERM),
        lambda: graph.send(Typed("crash")),
    ):
        end()
        seen.append(ready(graph, other_than=seen))
    graph.send(Typed("back"))
    assert graph.wait(Said).text == "back!"
    assert graph.output.count("starting it again") == 3


def test_a_node_that_is_stuck_says_where_and_is_replaced(graph):
    run(graph, "Parrot")
    first = ready(graph)
    graph.send(Typed("hang"))
    ready(graph, other_than=[first])
    assert "stuck for 5 s" in graph.output and "in handle" in graph.output


def test_finished_ends_the_whole_run(graph):
    run(graph, "Parrot", "Bystander")
    ready(graph), ready(graph, "bystander")
    assert set(graph.pids()) == {"parrot", "bystander"}
    graph.send(Typed("finish"))
    assert graph.process.wait(30) == 0
    assert not graph.processes()


@pytest.mark.parametrize(
    ("builder", "status", "message"), [("refuse", 2, "no such cracker"), ("crash", 1, "giving up")]
)
def test_a_node_that_cannot_start_ends_the_run(graph, builder, status, message):
    assert run(graph, "Bystander", builder).wait(60) == status
    assert graph.output.count(message) == 1


def test_ctrl_c_ends_even_a_node_that_hangs(graph):
    run(graph, "Parrot")
    ready(graph)
    graph.send(Typed("hang"))
    graph.wait(Said)
    assert graph.interrupt() == 0
    assert "Traceback" not in graph.output


def test_nodes_do_not_outlive_the_supervisor(graph):
    run(graph, "Parrot")
    ready(graph)
    assert len(graph.processes()) == 2
    graph.process.kill()
    graph.until(lambda: not graph.processes())
    assert "parrot closed" in graph.output


def test_talk_ends_when_its_last_line_is_answered(graph):
    graph.node("parrot=graph.parrot:Parrot", "namespace:=nao_2")
    talk = graph.command("talk", "namespace:=/nao_2", stdout=subprocess.PIPE)
    out, _ = talk.communicate("\ufeffone\ncafé \x1b[2J".encode(), timeout=60)
    assert talk.returncode == 0
    assert sorted(conversation(out.decode())) == [
        "NAO: café  [2J!",
        "NAO: one!",
        "You: café  [2J",
        "You: one",
    ]


def test_a_loaded_domain_whose_node_cannot_start_gives_way_to_the_one_before(graph, monkeypatch):
    monkeypatch.setattr(os, "environ", graph.environment)
    supervisor = Supervisor(["parrot=graph.parrot:Parrot"], graph.arguments())
    supervisor.start(on_end=lambda: None)
    try:
        first = ready(graph)
        supervisor.load(DomainOrder("quiz", ("fussy=graph.parrot:refuse",)))
        ready(graph, other_than=[first])
    finally:
        supervisor.stop()
    assert supervisor.wait() == 0
