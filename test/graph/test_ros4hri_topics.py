"""A run among ROS4HRI's real messages. These tests are skipped where those are not installed."""

import json

import pytest
import yaml
from graph.harness import Graph
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import Bool

from dialogue_events.events import Belief, Hypothesis, NBest, SystemAct, Typed
from dialogue_events.paths import config_dir

hri = pytest.importorskip("hri_msgs.msg")
Intent = pytest.importorskip("hri_actions_msgs.msg").Intent

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
TRACKED = "/humans/voices/tracked"


@pytest.fixture(scope="module")
def ada(tmp_path_factory):
    """A robot in a namespace that is joined to the room's voices."""
    with Graph(tmp_path_factory.mktemp("ada"), namespace="ada") as graph:
        names = ("humans/voices/tracked", "intents", "robot_speaking")
        graph.run("teach", "--ros-args", *(w for name in names for w in ("-r", f"{name}:=/{name}")))
        graph.intents = collect(graph, Intent, "/intents")
        graph.tracked = graph.link.node.create_publisher(hri.IdsList, TRACKED, 1)
        graph.wait_ready()
        yield graph


def collect(graph, kind, topic, qos=10):
    messages = []
    graph.link.node.create_subscription(kind, topic, messages.append, qos)
    return messages


def voice(graph, name, *others):
    publisher = graph.link.node.create_publisher(
        hri.LiveSpeech, f"/humans/voices/{name}/speech", 10
    )
    graph.tracked.publish(hri.IdsList(ids=[name, *others]))
    graph.until(publisher.get_subscription_count, f"a listener to {name}")
    graph.mark()
    return publisher


def test_each_standard_intent_that_we_name_exists():
    known = yaml.safe_load((config_dir() / "intents.yaml").read_text())
    assert all(getattr(Intent, each["intent"]).startswith("__intent_") for each in known.values())


def test_a_tracked_voice_moves_the_robot_and_makes_an_intent(ada):
    speech = voice(ada, "voice_1", "9 bad id")
    speech.publish(hri.LiveSpeech(incremental="turn left"))
    speech.publish(hri.LiveSpeech(incremental="nod", final="nod your head"))
    belief = ada.wait(Belief, lambda each: each.cause.kind == "nbest")
    assert belief.cause.nbest.hypotheses == (Hypothesis("nod your head", 1.0),)
    assert belief.speaker == "voice_1"
    assert ada.wait(SystemAct).act == "ExecuteMove(Nod)"
    (intent,) = ada.until(lambda: ada.intents)
    assert (intent.intent, json.loads(intent.data)["object"]) == (Intent.PERFORM_MOTION, "Nod")
    assert (intent.source, intent.modality) == ("voice_1", Intent.MODALITY_SPEECH)
    assert intent.confidence == pytest.approx(1.0, abs=0.1)
    ada.tracked.publish(hri.IdsList())
    ada.until(lambda: not speech.get_subscription_count(), "the voice to be dropped")


def test_their_recogniser_learns_when_the_robot_speaks(ada):
    speaking = collect(ada, Bool, "/robot_speaking")
    ada.send(Typed("hello"))
    ada.until(lambda: any(each.data for each in speaking), "the robot's speech")


def test_typed_words_make_an_intent_of_an_unknown_agent(ada):
    ada.send(Typed("thank you"))
    ada.until(lambda: ada.intents and ada.intents[-1].intent == "Thank")
    intent = ada.intents[-1]
    assert (intent.source, intent.modality) == (Intent.UNKNOWN_AGENT, Intent.MODALITY_OTHER)


def test_our_voice_joins_the_list_and_no_robots_voice_is_taken_back(ada):
    lists = collect(ada, hri.IdsList, TRACKED, LATCHED)
    ours = collect(ada, hri.LiveSpeech, "/humans/voices/nao_dialogue_ada/speech")
    ada.send(NBest((Hypothesis("hello", 0.9),), "first"))
    ada.until(lambda: lists, "our voice in the list")
    voice(ada, "voice_2", "nao_dialogue_bo")
    ada.until(lambda: lists[-1].ids == ["voice_2", "nao_dialogue_bo", "nao_dialogue_ada"])
    ada.send(NBest((Hypothesis("thanks", 0.8),), "second"))
    ada.until(lambda: ours and ours[-1].final == "thanks")
    assert (ours[-1].confidence, ours[-1].language[:2]) == (0.8, "en")
    topics = ada.link.node.get_subscriber_names_and_types_by_node("asr", "/ada")
    assert not [name for name, _ in topics if "nao_dialogue" in name]
