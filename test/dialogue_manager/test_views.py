"""What rqt and RViz are given. Neither can be installed beside the ROS wheels."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
import yaml

from belief_state.tracking import Tracker
from dialogue_events.events import TurnSummary
from dialogue_events.messages import message_type, to_message
from dialogue_events.topics import TOPICS
from dialogue_manager.cli._terminal import Terminal
from dialogue_manager.core.manager import Manager
from dialogue_manager.guesses import read_guesses
from dialogue_manager.policies.runner import PolicyRunner
from dialogue_manager.views.opening import perspective
from dialogue_manager.views.pipeline import CARRIERS, forward
from dialogue_manager.views.turn_table import as_html
from nao_bridge.bridge import Bridge
from speech_io.node import Asr

ROOT = Path(__file__).parents[2]
KINDS = {topic.name: kind for kind, topic in TOPICS.items()}


def setting(plugin, key, namespace=""):
    plugins = json.loads(perspective(namespace))["groups"]["pluginmanager"]
    if plugin:
        plugins = plugins["groups"][f"plugin__{plugin}__1"]["groups"]["plugin"]
    return ast.literal_eval(plugins["keys"][key]["repr"])


@pytest.mark.parametrize(("namespace", "root"), [("", "/"), ("/lab/ada", "/lab/ada/")])
def test_the_perspective_names_topics_and_fields_of_its_namespace(namespace, root):
    fields = message_type(TurnSummary).get_fields_and_field_types()
    numbers = {f"{root}turn/{name}" for name, kind in fields.items() if kind == "double"}
    assert set() < set(setting("rqt_plot__Plot", "topics", namespace)) <= numbers
    publishers = ast.literal_eval(setting("rqt_publisher__Publisher", "publishers", namespace))
    names = [each["topic_name"] for each in publishers]
    assert names == [f"{root}speech/text", f"{root}speech/guesses"]
    for name, each in zip(names, publishers, strict=True):
        standard = TOPICS[KINDS[name.removeprefix(root)]].standard
        assert each["type_name"] == standard.replace("/", "/msg/") and not each["enabled"]
        assert read_guesses(ast.literal_eval(each["expressions"][f"{name}/data"]))
    assert setting("nao_dialogue__Pipeline", "filter_line_edit_text", namespace) == f"{root}.*"


def test_the_manual_lists_every_number_that_can_be_plotted():
    fields = message_type(TurnSummary).get_fields_and_field_types()
    listed = re.findall(r"\| `/turn/(\w+)`", (ROOT / "docs/integrator/rqt.md").read_text())
    assert listed == [name for name, kind in fields.items() if kind == "double"]


def test_rqt_is_told_where_the_perspectives_own_plugins_are():
    export = ElementTree.parse(ROOT / "package.xml").find("export/rqt_gui").get("plugin")
    classes = ElementTree.parse(export.replace("${prefix}", str(ROOT))).findall("class")
    own = {name for name in setting("", "running-plugins") if name.startswith("nao_dialogue/")}
    assert own == {f"nao_dialogue/{each.get('name')}" for each in classes}
    for *module, name in (each.get("type").split(".") for each in classes):
        assert f"class {name}(" in ROOT.joinpath(*module).with_suffix(".py").read_text()


def test_what_the_plugins_import_of_ours_needs_only_the_standard_library():
    code = "import dialogue_manager.views.pipeline, dialogue_manager.views.turn_table"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT).returncode == 0


def test_the_edges_that_are_drawn_read_as_the_pipeline():
    nodes = {
        "terminal": Terminal, "asr": Asr, "tracker": Tracker, "policy": PolicyRunner,
        "manager": Manager, "bridge": Bridge,
    }  # fmt: skip
    edges = [
        SimpleNamespace(start=f"/ada/{start}", end=f"/ada/{end}", label=f"/ada/{topic.name}")
        for kind, topic in TOPICS.items()
        for start in nodes
        for end in nodes
        if kind in nodes[start].sends and kind in nodes[end].listens
    ]
    assert {f"{e.start} {e.label} {e.end}".replace("/ada/", "") for e in forward(edges)} == {
        "terminal speech/text tracker",
        "asr speech/nbest tracker",
        "tracker belief policy",
        "policy decision manager",
        "manager behaviour bridge",
    }
    assert set(CARRIERS) <= set(KINDS)


def test_the_panel_shows_a_users_words_as_text():
    page = as_html(to_message(TurnSummary(heard='<img src="a.png"> & co', chosen="Wait")))
    assert "<td>&lt;img src=&quot;a.png&quot;&gt; &amp; co</td>" in page


def test_rviz_is_given_topics_of_the_types_that_its_displays_take():
    config = yaml.safe_load((ROOT / "config/views/robot.rviz").read_text())
    shown = {
        display["Class"].partition("/")[2]: TOPICS[KINDS[display[key]["Value"]]].standard
        for display in config["Visualization Manager"]["Displays"]
        for key in display
        if key.endswith("Topic")
    }
    assert shown == {
        "RobotModel": "std_msgs/String",
        "Odometry": "nav_msgs/Odometry",
        "Image": "sensor_msgs/Image",
    }


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("rqt", "rqt was not found. It comes with a system ROS"),
        ("rviz namespace:=ada", "rviz2 was not found"),
        ("rqt teach", "the only argument is namespace:=NAME"),
        ("rviz namespace:=it's", "namespace:="),
    ],
)
def test_a_viewer_that_cannot_open_says_why(tmp_path, words, told):
    command = [sys.executable, "-m", "dialogue_manager", *words.split()]
    environment = {"PATH": str(tmp_path)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 2 and done.stderr.startswith(f"nao-dialogue: {told}")
