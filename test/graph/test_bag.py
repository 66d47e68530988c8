"""Bags of real nodes."""

import json
import sys
from dataclasses import is_dataclass
from itertools import count
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import pytest
from bag_reading import read, values
from commands import nao_dialogue
from graph.harness import Graph
from mcap.reader import make_reader
from rclpy.serialization import deserialize_message, serialize_message

from dialogue_events import events
from dialogue_events.events import Belief, Health, Reset, Said, Typed
from dialogue_events.messages import message_type, to_message
from dialogue_events.topics import TOPICS
from dialogue_manager.recording.bags.cdr import decode, encode, type_name, typestore

MEDIA = {events.Audio, events.Played, events.Utterance, events.Image}


def sample(hint, numbers):
    """No two of its fields are equal, so none can be taken for another."""
    if get_origin(hint) is tuple:
        return tuple(sample(get_args(hint)[0], numbers) for _ in range(2))
    if is_dataclass(hint):
        return hint(**{name: sample(each, numbers) for name, each in get_type_hints(hint).items()})
    n = next(numbers)
    return {bool: bool(n % 2), bytes: bytes([n, 255]), float: n / 7, int: n, str: f"é{n}"}[hint]


def is_plain(kind):
    """A tap's fields travel as JSON in one, and only `to_message` writes it."""
    return type_name(kind).startswith(("nao_dialogue/", "std_msgs/")) and kind is not events.Tap


@pytest.mark.parametrize("kind", [*filter(is_plain, TOPICS)], ids=lambda kind: kind.__name__)
def test_we_encode_and_decode_as_ros_does(kind):
    event = sample(kind, count(1))
    message = to_message(event)
    assert deserialize_message(encode(event), message_type(kind)) == message
    assert decode(kind, serialize_message(message)) == event


def test_type_hashes_are_those_of_ros():
    described = list(Path(sys.prefix, "share", "nao_dialogue", "msg").glob("*.json"))
    if not described:
        pytest.skip("the messages are built elsewhere")
    for path in described:
        own = json.loads(path.read_text())["type_hashes"][0]
        assert typestore().hash_rihs01(own["type_name"]) == own["hash_string"]


def messages_in(graph):
    """What has reached the disk. A file may be renamed or added to while it is read."""
    found = {}
    try:
        for path in sorted(graph.data_dir.glob("bags/*"), key=lambda each: each.stat().st_mtime):
            for topic, messages in read(path).items():
                found.setdefault(topic, []).extend(messages)
    except Exception:
        return {}
    return found


def test_every_message_is_read_back_with_every_field_after_a_kill(tmp_path):
    with Graph(tmp_path, namespace="ada", listens=[Health]) as graph:
        graph.node("bag_recorder", "bag:=all")
        graph.wait(Health, lambda health: health.level == "ok")
        sent = {kind: sample(kind, count(1)) for kind in (Reset, Belief, *TOPICS)}
        for event in sent.values():
            graph.send(event)
        names = {f"/ada/{topic.name}" for topic in TOPICS.values()}
        graph.until(lambda: names <= messages_in(graph).keys(), "every topic in a bag")
        graph.kill("bag_recorder")
        bag = messages_in(graph)
    for kind, event in sent.items():
        found = bag[f"/ada/{TOPICS[kind].name}"]
        if kind is Health:
            found = [each for each in found if each.message.node != "bag_recorder"]
        (only,) = found
        expected = to_message(event)
        if hasattr(expected, "header"):
            expected.header.stamp = deserialize_message(only.data, type(expected)).header.stamp
            assert only.time - 30 < expected.header.stamp.sec <= only.time
        assert values(only.message) == values(expected), kind
        (offered,) = only.connection.ext.offered_qos_profiles
        assert (offered.durability.name == "TRANSIENT_LOCAL") == TOPICS[kind].latched


def test_a_run_leaves_a_bag_for_each_child_with_no_sound_or_picture(graph):
    graph.run("quiz", "bag:=true", "record:=audio")
    graph.wait_ready()
    graph.send(Reset("P1"))
    graph.wait(Said)
    graph.send(Typed("my name is Anna"))
    graph.wait(Said, lambda said: "Anna" in said.text)
    graph.send(Reset("P2"))
    graph.until(lambda: any(graph.data_dir.glob("bags/*P2.mcap")), "the next bag")
    for kind in MEDIA:
        subscribers = graph.link.node.get_subscriptions_info_by_topic(f"/{TOPICS[kind].name}")
        assert "bag_recorder" not in [each.node_name for each in subscribers]
    assert graph.interrupt() == 0
    opening = min(graph.data_dir.glob("bags/*"), key=lambda each: each.stat().st_mtime)
    assert read(opening)["/system_act"][0].message.revision == 1
    (anna,), (last,) = (graph.data_dir.glob(f"bags/*{code}.mcap") for code in ("P1", "P2"))
    assert [each.message.data for each in read(anna)["/speech/text"]] == ["my name is Anna"]
    assert read(anna)["/joint_states"]
    with last.open("rb") as file:
        assert make_reader(file).get_summary().chunk_indexes
    assert f"Deleted {anna}" in nao_dialogue("forget", "P1", "--data-dir", graph.data_dir).out
    assert (anna.exists(), last.exists()) == (False, True)
