"""The actions and services of a running graph, called by real rclpy clients."""

import re
import sys
import threading
from pathlib import Path

import pytest
from graph.harness import TIMEOUT, Graph

from belief_state.tracking import adjustment
from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    DomainInUse,
    Floor,
    Hypothesis,
    NBest,
    RobotSpeaking,
    Roster,
    Said,
    Stop,
    SystemAct,
    Typed,
)
from dialogue_events.messages import ros_type

MANUAL = Path(__file__).parents[2] / "docs" / "integrator" / "actions.md"
SUCCEEDED, CANCELED, ABORTED = 4, 5, 6
LONG = "One, two, three, four, five, six, seven, eight, nine, ten. " * 10
ECHO = """
voice: {rate: 2}
variables: {turns: 0}
models:
  counting: {trigger: u_u, rules: {count: [{set: {turns: turns + 1}}]}}
  policy: {trigger: u_u, rules: {echo: [{utility: {Echo(u_u): 1}}]}}
acts:
  Echo(X): "{X}."
"""
PARROT = """
from dialogue_events.events import Candidate
from dialogue_events.plugins import register

class Squawker:
    def propose(self, belief):
        return [Candidate("Echo(Squawk)")] if "u_u" in belief.changed else None

register("policy", "squawker", Squawker)
"""


class Clients:
    """A node of a user's, beside the graph."""

    def __init__(self, graph):
        from rclpy.action import ActionClient
        from rclpy.context import Context
        from rclpy.executors import SingleThreadedExecutor
        from rclpy.node import Node

        self.graph, self._context = graph, Context()
        self._context.init([], domain_id=graph.domain_id)
        self._node = node = Node("client", context=self._context)
        self._actions = {
            name: ActionClient(node, ros_type(f"nao_dialogue/action/{name.title()}"), name)
            for name in ("say", "perform", "ask")
        }
        self._services = {
            "get_belief": node.create_client(ros_type("nao_dialogue/srv/GetBelief"), "get_belief"),
            "load_domain": node.create_client(
                ros_type("nao_dialogue/srv/LoadDomain"), "load_domain"
            ),
            "reset_conversation": node.create_client(
                ros_type("std_srvs/srv/Trigger"), "reset_conversation"
            ),
        }
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(node)
        self._running = True
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def send(self, name, **fields):
        """The goal's handle, with the `feedback` that has come so far."""
        client, feedback = self._actions[name], []
        assert client.wait_for_server(TIMEOUT)
        goal = ros_type(f"nao_dialogue/action/{name.title()}").Goal(**fields)
        self.graph.mark()
        handle = self.awaited(client.send_goal_async(goal, lambda m: feedback.append(m.feedback)))
        handle.feedback, handle.ending = feedback, handle.get_result_async()
        return handle

    def reaches(self, handle, state):
        self.graph.until(lambda: handle.feedback and handle.feedback[-1].state == state, state)
        return handle.feedback[-1]

    def end(self, handle):
        ended = self.awaited(handle.ending)
        return ended.status, ended.result

    def outcome(self, handle):
        status, result = self.end(handle)
        return status, result.outcome

    def call(self, name, **fields):
        client = self._services[name]
        assert client.wait_for_service(TIMEOUT)
        return self.awaited(client.call_async(client.srv_type.Request(**fields)))

    def awaited(self, future):
        self.graph.until(future.done, "a reply", 2 * TIMEOUT)
        return future.result()

    def close(self):
        self._running = False
        self._thread.join()
        self._executor.shutdown()
        self._node.destroy_node()
        self._context.try_shutdown()

    def _spin(self):
        while self._running:
            self._executor.spin_once(timeout_sec=0.1)


@pytest.fixture(scope="module")
def clients(tmp_path_factory):
    folder = tmp_path_factory.mktemp("actions")
    (own := folder / "domains").mkdir()
    (own / "echo.yaml").write_text(ECHO)
    heard = (Behaviour, BehaviourStatus, Belief, DomainInUse, Floor, RobotSpeaking, Roster, Said)
    with Graph(folder, listens=(*heard, SystemAct)) as graph:
        graph.run(str(own / "echo.yaml"))
        clients = Clients(graph)
        try:
            graph.wait_ready()
            yield clients
        finally:
            clients.close()


def turns(clients):
    return clients.call("get_belief", variables=["turns"]).marginals[0].values[0].value


def test_say_succeeds_when_the_robot_has_finished_and_a_bad_goal_is_told_why(clients):
    graph, goal = clients.graph, clients.send("say", text="Hello {there}.")
    assert clients.outcome(goal) == (SUCCEEDED, "Done")
    assert graph.wait(Said).text == "Hello {there}."
    assert graph.wait(BehaviourStatus).outcome == "Done"
    assert "performing" in [each.state for each in goal.feedback]
    status, result = clients.end(clients.send("perform", motions=["Wav"]))
    assert (status, result.outcome) == (ABORTED, "Refused")
    assert "did you mean 'Wave'" in result.message


def test_cancelling_halts_the_robot_and_the_next_goal_goes_ahead(clients):
    graph, speech = clients.graph, clients.send("say", text=LONG)
    graph.wait(RobotSpeaking, lambda each: each.active)
    dropped = clients.send("perform", motions=["Sit"])
    move = clients.send("perform", motions=["LeftArmUp"])
    clients.reaches(move, "waiting")
    for goal in (dropped, speech):
        goal.cancel_goal_async()
        assert clients.outcome(goal) == (CANCELED, "Cancelled")
    assert graph.wait(BehaviourStatus).outcome == "Stopped"
    status, result = clients.end(move)
    assert (status, result.steps_done) == (SUCCEEDED, 1)
    assert graph.wait(Behaviour, lambda each: each.steps).steps[0].moves == ("LeftArmUp",)


def test_stop_aborts_the_running_and_the_waiting_goals(clients):
    running = clients.send("perform", motions=["LeftArmDown", "LeftArmUp"] * 10)
    clients.reaches(running, "performing")
    waiting = clients.send("ask", question="Ready?")
    clients.reaches(waiting, "waiting")
    clients.graph.send(Stop())
    assert [clients.outcome(each) for each in (running, waiting)] == [(ABORTED, "Stopped")] * 2
    assert clients.end(running)[1].steps_done < 20


def test_a_question_outlives_the_manager_and_the_tracker_and_can_be_cancelled(clients):
    graph, before = clients.graph, turns(clients)
    goal = clients.send("ask", question="Which?", choices=["red", "green"], timeout=300.0)
    clients.reaches(goal, "listening")
    graph.kill("dialogue_manager")
    graph.send(NBest((Hypothesis("green", 0.6),), "doubtful"))
    guess = clients.reaches(goal, "confirming")
    assert (guess.value, guess.probability) == ("green", pytest.approx(0.6))
    graph.kill("belief_tracker")
    graph.send(NBest((Hypothesis("yes", 0.9),), "sure"))
    status, result = clients.end(goal)
    assert (status, result.value, result.probability) == (SUCCEEDED, "green", pytest.approx(0.96))
    assert turns(clients) == before
    assert [each.text for each in graph.all(Said)].count("Which?") == 1

    goal = clients.send("ask", question="Sure?")
    clients.reaches(goal, "listening")
    goal.cancel_goal_async()
    assert clients.outcome(goal) == (CANCELED, "Cancelled")


def test_a_move_fails_with_its_bridge_and_is_not_made_again(clients):
    graph, place = clients.graph, clients.graph.mark()
    goal = clients.send("perform", motions=["LeftArmDown", "LeftArmUp"] * 10)
    behaviour = graph.wait(Behaviour, lambda each: each.steps)
    graph.kill("nao_bridge")
    assert clients.outcome(goal) == (ABORTED, "Failed")
    assert graph.wait(BehaviourStatus, lambda each: each.id == behaviour.id).steps_done == 0
    assert len({act.revision for act in graph.all(SystemAct, place) if act.behaviour.steps}) == 1
    graph.wait_met()


def test_the_belief_is_read_and_the_conversation_reset(clients):
    clients.graph.send(Typed("hi"))
    clients.graph.wait(Said, lambda each: each.text == "hi.")
    before = clients.call("get_belief")
    assert {each.variable: each.values[0].value for each in before.marginals}["turns"] != "0"
    misspelt = clients.call("get_belief", variables=["turn"])
    assert not misspelt.success
    assert "did you mean 'turns'" in misspelt.message
    assert clients.call("reset_conversation").success
    after = clients.call("get_belief", variables=["turns", "a_u"])
    assert [each.values[0].value for each in after.marginals] == ["0", "None"]
    assert after.epoch > before.epoch


def test_the_behaviour_tree_of_the_manual_runs(clients):
    graph, script = clients.graph, clients.graph.folder / "greeter.py"
    script.write_text(re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
    graph.mark()
    tree = graph.start(sys.executable, script)
    graph.wait(Said, lambda each: each.text == "Which arm shall I lift?")
    graph.send(Typed("the right one"))
    assert graph.wait(Behaviour, lambda each: each.steps).steps[0].moves == ("RightArmUp",)
    graph.wait(Said, lambda each: each.text == "That is my right arm.")
    assert tree.wait(TIMEOUT) == 0, graph.output


def test_a_bad_domain_is_refused_and_a_good_one_is_used_by_every_node(clients):
    graph, own = clients.graph, clients.graph.folder / "domains"
    (own / "bad.yaml").write_text("import: echo.yaml\nact: {}\n")
    (own / "squawker.py").write_text(PARROT)
    policies = "plugins: squawker.py\npolicies: [squawker, rule_policy]"
    (own / "good.yaml").write_text(f"import: echo.yaml\n{policies}\n")
    (graph.folder / "outside.yaml").write_text(ECHO)
    (own / "link.yaml").symlink_to(graph.folder / "outside.yaml")
    before = graph.pids()
    for name, why in {
        "bad.yaml": "bad.yaml:2: unknown key 'act'",
        "missing.yaml": "no such domain file",
        "../outside.yaml": "in or under",
        "link.yaml": "in or under",
        "squawker.py": "no YAML or XML file",
        "": "name a shipped scenario",
    }.items():
        refusal = clients.call("load_domain", domain=name)
        assert not refusal.success
        assert why in refusal.message
    assert graph.pids() == before

    def settings():
        held = clients.call("get_belief").marginals
        return {each.variable: each.values[0].value for each in held}

    graph.send(adjustment("settings.volume", 0.5))
    graph.until(lambda: settings().get("settings.volume"), "the volume")
    goal = clients.send("ask", question="Ready?", timeout=300.0)
    loaded = clients.call("load_domain", domain="good.yaml")
    assert loaded.success, loaded.message
    assert clients.outcome(goal) == (ABORTED, "Interrupted")
    assert graph.pids().keys() == {*before, "squawker"}
    assert set(graph.pids().values()).isdisjoint(before.values())
    assert graph.until(lambda: settings().get("settings.volume"), "the volume") == "0.5"
    graph.kill("dialogue_manager")
    assert graph.wait(DomainInUse).name == str(own / "good.yaml")
    graph.wait_met()
    graph.send(Typed("hello"))
    graph.wait(Said, lambda each: each.text == "Squawk.")
