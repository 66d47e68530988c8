"""The tutorial of docs/integrator/ros.md, two robots, and what RViz needs, on one ROS domain."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest
from graph.harness import Graph

from dialogue_events.events import (
    Description,
    Floor,
    JointState,
    OpenQuestion,
    Roster,
    Said,
    SystemAct,
    Typed,
)

MANUAL = (Path(__file__).parents[2] / "docs/integrator/ros.md").read_text()
FILES = dict(re.findall(r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```", MANUAL, re.DOTALL))
# Not `Observation`: the tablet would take the probe for the tracker.
HEARD = (Description, Floor, JointState, OpenQuestion, Roster, Said, SystemAct)


def start_tablet(graph):
    """Returns a function that types into the tutorial's node."""
    names = ("--ros-args", "-r", f"__ns:=/{graph.namespace}")
    tablet = graph.start(sys.executable, graph.folder / "tablet.py", *names)

    def tap(line):
        graph.mark()
        tablet.stdin.write(f"{line}\n".encode())
        tablet.stdin.flush()

    return tap


def test_two_robots_each_with_the_tutorials_tablet_do_not_cross(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "bank.csv").write_text("Question,A,B,Answer\nWhich flies?,A cow,An owl,B\n")
    with (
        Graph(tmp_path, namespace="kiosk", listens=HEARD) as kiosk,
        Graph(tmp_path, namespace="quiz", listens=HEARD, beside=kiosk) as quiz,
    ):
        tap_kiosk, tap_quiz = start_tablet(kiosk), start_tablet(quiz)
        kiosk.run(tmp_path / "kiosk.yaml")
        quiz.run("quiz", f"questions:={tmp_path / 'bank.csv'}")
        kiosk.wait_ready()

        tap_kiosk("Ada")
        kiosk.wait(Said, lambda said: said.text == "Hello, Ada. Where to?")
        kiosk.wait_output("Where to? [1] Library [2] Canteen")
        tap_kiosk("1")
        kiosk.wait(Said, lambda said: said.text == "That is in room 12.")
        assert kiosk.all(OpenQuestion)[-1] == OpenQuestion("")
        tap_kiosk("Bo")
        kiosk.wait(OpenQuestion, lambda question: question.lines)
        tap_kiosk("2")
        kiosk.wait(Said, lambda said: said.text == "Sorry, I cannot find that.")

        quiz.wait_ready()
        quiz.send(Typed("ask me questions"))
        quiz.wait_output("Which flies? [1] A cow [2] An owl")
        tap_quiz("2")
        assert quiz.wait(SystemAct, lambda it: "Feedback" in it.act).act == "Feedback(Right)"

        acts = [each.act for each in kiosk.all(SystemAct)]
        assert acts == ["Ask", "LookUp(Library)", "Direct", "Ask", "LookUp(Canteen)", "Apologise"]
        assert not set(acts) & {each.act for each in quiz.all(SystemAct)}
        assert "visitor" not in quiz.output  # its tracker would warn of that variable
        topics = [name for name, _ in kiosk.link.node.get_topic_names_and_types()]
        shared = {name for name in topics if not name.startswith(("/kiosk/", "/quiz/"))}
        assert shared <= {"/diagnostics", "/parameter_events", "/rosout"}

        urdf = ElementTree.fromstring(kiosk.wait(Description, since=0).urdf)
        joints = {each.get("name") for each in urdf.findall("joint")}
        assert set(kiosk.wait(JointState, since=0).names) <= joints


@pytest.mark.skipif(not find_spec("tf2_msgs"), reason="the ROS wheels have no tf2_msgs")
def test_the_bridge_publishes_the_transform_to_base_link(graph):
    from tf2_msgs.msg import TFMessage

    heard = []
    graph.link.node.create_subscription(TFMessage, "/tf", heard.append, 10)
    graph.node("nao_bridge")
    (stamped,) = graph.until(lambda: heard, "a transform")[0].transforms
    assert (stamped.header.frame_id, stamped.child_frame_id) == ("odom", "base_link")
    assert stamped.transform.translation.z == pytest.approx(0.32, abs=0.02)
