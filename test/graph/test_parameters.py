"""The parameter services, `/rosout`, `/diagnostics` and `/clock`, through real rclpy clients."""

import asyncio
import queue
import re
from contextlib import suppress

import aiohttp
import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticArray
from graph.harness import Graph
from rcl_interfaces import srv
from rcl_interfaces.msg import Log, ParameterType
from rclpy.parameter import Parameter, parameter_value_to_python
from rclpy.qos import DurabilityPolicy, QoSProfile
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import JointState

from dialogue_events.events import (
    BehaviourStatus,
    Belief,
    Controls,
    Floor,
    Health,
    Observation,
    Outcome,
    Roster,
    Session,
    Stop,
    SystemAct,
    Typed,
)
from dialogue_events.recording import read_recording
from dialogue_manager.bringup.arguments import CommandLine

MANAGER = "dialogue_manager"
NODES = ("asr", "belief_tracker", "rule_policy", MANAGER, "nao_bridge", "wizard_console")
SERVICES = {
    srv.ListParameters: "list_parameters",
    srv.GetParameters: "get_parameters",
    srv.GetParameterTypes: "get_parameter_types",
    srv.DescribeParameters: "describe_parameters",
    srv.SetParameters: "set_parameters",
    srv.SetParametersAtomically: "set_parameters_atomically",
}
DOMAIN = """
likeness: {encoder: none}
variables: {speech_volume: None}
parameters: {keen: {uniform: [0, 4]}}
understanding:
  - {has: hello, act: Hello}
  - {has: louder, act: Louder}
  - {has: wait, act: Hold}
  - {has: name, act: Name}
  - {has: wave, act: Wave}
models:
  policy:
    trigger: [a_u, silence]
    rules:
      reply:
        - {if: silence, utility: {Prompt: 1}}
        - {if: a_u == Hello, utility: {Hi: keen, Hm: 1}}
        - {if: a_u == Louder, utility: {Loud: 1}}
        - {if: a_u == Hold, utility: {Held: 1}}
        - {if: a_u == Name, utility: {'Greet("Matilda")': 1}}
        - {if: a_u == Wave, utility: {Wave: 1}}
  after:
    trigger: a_m
    rules:
      note:
        - {if: a_m == Loud, set: {speech_volume: 1.75}}
        - {if: a_m == Held, set: {patience: 0.01}}
        - set: {patience: None}
acts:
  Hi: Hi.
  Hm: {}
  Loud: {}
  Held: {}
  Prompt: {}
  Wave: {move: "[LeftArmUp, LeftArmDown, LeftArmUp, LeftArmDown]"}
  Greet(X): {if: X == Nobody, say: Hello.}
"""
FILE = """
/**:
  ros__parameters: {{record: on, countdown: 9, use_sim_time: true, seed: 1, wheel_base: 0.3}}
/ada/nao_bridge:
  ros__parameters: {{domain: {domain}, walk_radius: 2}}
/bo/nao_bridge:
  ros__parameters: {{walk_radius: 3}}
"""


class Client:
    """What `ros2 param` does, and what rqt hears."""

    def __init__(self, graph):
        self.graph, self.node = graph, graph.link.node
        self.logs, self.statuses, self._clients = [], [], {}
        kept = QoSProfile(depth=1000, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self.node.create_subscription(Log, "/rosout", self.logs.append, kept)
        self.clock = self.node.create_publisher(Clock, "/clock", 1)

    def call(self, node, kind, **fields):
        """It asks again, as DDS drops a reply until the server has discovered the client."""
        if (name := f"{node}/{SERVICES[kind]}") not in self._clients:
            self._clients[name] = self.node.create_client(kind, name)
        client, replies = self._clients[name], queue.SimpleQueue()

        def reply():
            client.call_async(kind.Request(**fields)).add_done_callback(replies.put)
            with suppress(queue.Empty):
                return replies.get(timeout=5)

        self.graph.until(client.service_is_ready, name)
        return self.graph.until(reply, f"a reply from {name}").result()

    def dump(self, node):
        names = self.call(node, srv.ListParameters).result.names
        values = self.call(node, srv.GetParameters, names=names).values
        return dict(zip(names, map(parameter_value_to_python, values), strict=True))

    def get(self, name):
        return parameter_value_to_python(
            self.call(MANAGER, srv.GetParameters, names=[name]).values[0]
        )

    def set(self, name, value, node=MANAGER):
        return self.call(node, srv.SetParameters, parameters=messages({name: value})).results[0]

    def act(self, text):
        self.graph.send(Typed(text))
        act = self.graph.wait(SystemAct)
        self.graph.wait(Floor, lambda it: it.holder == "user" and it.revision > act.revision)
        return act

    def adjust(self, name, value):
        self.graph.mark()
        assert self.set(name, value).successful
        self.graph.wait(
            Belief, lambda it: it.cause.observation.variable.endswith(name.split(".")[-1])
        )


async def click(graph, control):
    """Choose a control mode as the console's page does."""
    address = re.search(r"console is at (\S+)", graph.output)[1]
    async with aiohttp.ClientSession(address) as session, session.ws_connect("/socket") as page:
        await page.send_json({"do": "set", "control": control})
        await asyncio.to_thread(graph.wait, Controls, lambda it: it.control == control)


def messages(values):
    return [Parameter(name, value=value).to_parameter_msg() for name, value in values.items()]


@pytest.fixture(scope="module")
def ros(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parameters")
    (folder / "keen.yaml").write_text(DOMAIN)
    (folder / "lab.yaml").write_text(FILE.format(domain=folder / "keen.yaml"))
    listens = (BehaviourStatus, Belief, Controls, Floor, Health, Roster, Session, SystemAct)
    with Graph(folder, namespace="ada", listens=listens) as graph:
        client = Client(graph)
        graph.run(
            *("console_port:=8710", "seed:=5", "--ros-args", "--params-file", folder / "lab.yaml"),
            *("-p", "rate:=2", "-p", "seed:=2", "-r", "joint_states:=/joints"),
        )
        graph.wait_ready()
        yield client


@pytest.mark.parametrize("node", NODES)
def test_every_node_declares_its_settings_and_its_dump_loads_again(ros, node, tmp_path):
    values = ros.dump(node)
    names = list(values)
    described = ros.call(node, srv.DescribeParameters, names=names).descriptors
    types = ros.call(node, srv.GetParameterTypes, names=names).types
    assert [each.type for each in described] == list(types)
    assert all(each.description for each in described)
    assert values["use_sim_time"] is True
    assert values["domain"].endswith("keen.yaml")
    assert ("walk_radius" in values) == (node == "nao_bridge")

    loaded = ros.call(node, srv.SetParameters, parameters=messages(values)).results
    assert [each.reason for each in loaded if not each.successful] == []
    (tmp_path / "dump.yaml").write_text(yaml.dump({f"/ada/{node}": {"ros__parameters": values}}))
    words = ["namespace:=ada", f"params_file:={tmp_path / 'dump.yaml'}"]
    assert CommandLine.read(words).resolved().settings().data_dir == ros.graph.data_dir


def test_typed_arguments_win_over_the_file_and_types_are_the_declared_ones(ros):
    values = ros.dump(MANAGER)
    assert (values["seed"], values["rate"], values["countdown"]) == (5, 2.0, 9.0)
    assert ros.dump("nao_bridge")["walk_radius"] == 2.0
    names = ["volume", "domain_parameters.keen", "seed", "control"]
    volume, keen, seed, control = ros.call(MANAGER, srv.DescribeParameters, names=names).descriptors
    ranges = [(r.from_value, r.to_value) for it in (volume, keen) for r in it.floating_point_range]
    assert ranges == [(0.2, 2.0), (0.0, 4.0)]
    assert (seed.type, seed.read_only, volume.read_only) == (
        ParameterType.PARAMETER_INTEGER,
        True,
        False,
    )
    assert control.additional_constraints == "one of: autonomous, suggest, wizard"


@pytest.mark.parametrize(
    ("node", "name", "value", "reason"),
    [
        (MANAGER, "volume", 2.5, "from 0.2 to 2"),
        (MANAGER, "volume", float("nan"), "from 0.2 to 2"),
        (MANAGER, "volume", None, "cannot be deleted"),
        (MANAGER, "control", "wizzard", "did you mean 'wizard'?"),
        (MANAGER, "domain_parameters.keen", 5, "from 0 to 4"),
        (MANAGER, "volme", 1.0, "did you mean 'volume'?"),
        (MANAGER, "use_sim_time", False, "read-only"),
        ("nao_bridge", "seated", True, "read-only; start again with seated:="),
        ("nao_bridge", "volume", 1.0, "on the node dialogue_manager"),
    ],
)
def test_a_refusal_has_its_reason(ros, node, name, value, reason):
    result = ros.set(name, value, node)
    assert not result.successful
    assert reason in result.reason


def test_an_atomic_set_is_all_or_nothing(ros):
    def attempt(**values):
        return ros.call(MANAGER, srv.SetParametersAtomically, parameters=messages(values)).result

    assert not attempt(countdown=4.0, rate=9.0).successful
    assert ros.get("countdown") == 9.0
    assert attempt(countdown=4, rate=1.9).successful
    assert (ros.get("countdown"), ros.get("rate")) == (4.0, 1.9)


def test_what_is_set_takes_effect_and_the_users_wish_reads_back(ros):
    ros.adjust("volume", 0.5)
    act = ros.act("hello")
    assert (act.act, act.behaviour.volume) == ("Hi", 0.5)
    ros.adjust("domain_parameters.keen", 0.5)
    assert ros.act("hello").act == "Hm"
    ros.act("louder")
    ros.graph.until(lambda: ros.get("volume") == 1.75)


def test_the_console_and_the_parameter_share_the_control_mode_across_a_restart(ros):
    graph = ros.graph
    ros.adjust("countdown", 7)
    assert ros.set("control", "suggest").successful
    graph.wait(Controls, lambda it: it.control == "suggest")
    graph.kill(MANAGER)
    graph.wait_met()
    graph.until(lambda: (ros.get("control"), ros.get("countdown")) == ("suggest", 7.0))
    graph.send(Typed("hello"))
    assert graph.wait(Session, lambda it: it.awaiting).countdown == 7.0
    asyncio.run(click(graph, "autonomous"))
    graph.wait(SystemAct)
    graph.until(lambda: ros.get("control") == "autonomous")
    recording = read_recording(next(graph.data_dir.glob("recordings/*.jsonl")))
    assert "settings.countdown" in [each.cause.observation.variable for each in recording.revisions]


def test_timers_and_stamps_follow_the_clock_and_stop_needs_none(ros):
    graph, stamps = ros.graph, []
    graph.send(Typed("wave"))
    graph.wait(Belief, lambda it: it.performing.steps)
    graph.send(Stop())
    assert graph.wait(BehaviourStatus).outcome == "Stopped"

    ros.act("wait")
    for _ in range(2):  # half a second of wall time, which is fifty times the patience
        graph.mark()
        graph.wait(Health, lambda it: it.node == MANAGER)
    assert graph.all(SystemAct)[-1].act == "Held"
    ros.node.create_subscription(
        JointState, "/joints", lambda it: stamps.append(it.header.stamp.sec), 1
    )
    now = Clock()

    def advance():
        now.clock.sec += 1
        ros.clock.publish(now)
        return graph.all(SystemAct)[-1].act == "Prompt" and any(stamps)

    graph.until(advance, "the silence")
    assert max(stamps) <= now.clock.sec


def test_logs_reach_rosout_once_and_without_the_users_words(ros):
    graph = ros.graph

    def logged(text, node=""):
        return graph.until(
            lambda: [it for it in ros.logs if text in it.msg and node in it.name], text
        )

    ros.act("name")
    graph.send(Observation("a_u", (Outcome("Name(Matilda", 1.0),)))
    (warning,) = logged("no wording fits Greet([hidden])", MANAGER)
    assert (warning.level, warning.name) == (30, "ada.dialogue_manager")
    logged("cannot read the value [hidden]")
    assert [each.level for each in logged("Starting asr")] == [20]  # before its node was there
    assert not any("Matilda" in each.msg for each in ros.logs)
    assert graph.output.count("dialogue_manager: no wording fits Greet(Matilda)") == 1


def test_diagnostics_carry_each_stages_latency(ros):
    found = {}

    def note(message):
        found.update((each.key, each.value) for each in message.status[0].values)

    ros.node.create_subscription(DiagnosticArray, "/diagnostics", note, 10)
    ros.adjust("domain_parameters.keen", 3)
    ros.act("hello")
    stages = ("understanding", "policy", "generation", "update", "voice")
    keys = {f"{stage} latency, median (ms)" for stage in stages}
    ros.graph.until(lambda: keys <= found.keys(), f"{keys} among {found}")
    assert all(0 < float(found[key]) < 60_000 for key in keys)
