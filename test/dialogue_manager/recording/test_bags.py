"""Bags with no ROS: export, the recorder's files, and `forget`."""

import resource
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from bag_reading import read, values
from commands import nao_dialogue
from mcap.reader import make_reader
from mcap.writer import Writer
from wizarding import Study

from dialogue_events import events
from dialogue_events.events import Belief, Hypothesis, NBest, Said, Tick, Typed, Utterance
from dialogue_events.recording import read_recording
from dialogue_events.settings import Settings
from dialogue_events.topics import TOPICS
from dialogue_manager.recording.bags.cdr import encode, type_name
from dialogue_manager.recording.bags.file import Captured, Channel
from dialogue_manager.recording.bags.node import BagRecorder

ROOT = Path(__file__).parents[3]
RELEASED = sorted((ROOT / "test" / "fixtures").rglob("*.jsonl"))
START = 1_700_000_000


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """A recording with sound, in which a name is heard in three ways."""
    study = Study(tmp_path_factory.mktemp("visit"), "companion", "audio")
    study.set(run=1, participant="P1")
    guesses = {"my name is Zoë": 0.7, "my name is Joey": 0.1, "mine aim so we": 0.1}
    heard = NBest(tuple(Hypothesis(*each) for each in guesses.items()), "1")
    study.send(heard, Utterance("1", 16000, b"\x01\x02\x03\x04"))
    study.say("wave to Tom")
    return next(study.settings.data_dir.glob("recordings/*P1.jsonl"))


def exported(folder, *words):
    done = nao_dialogue("export", *words, "-o", folder / "out.mcap")
    assert done.status == 0, done.err
    return read(folder / "out.mcap")


@pytest.mark.parametrize("path", [None, *RELEASED], ids=lambda path: path and path.stem)
def test_an_export_has_each_field_and_time_of_the_recording(tmp_path, visit, path):
    recording = read_recording(path or visit)
    bag = exported(tmp_path, path or visit, "--verbatim")
    acted = [turn for turn in recording.turns if turn.committed]
    assert acted
    assert [values(each.message) for each in bag["/system_act"]] == [
        values(turn.committed) for turn in acted
    ]
    times = [each.time for each in bag["/system_act"]]
    assert times == pytest.approx([turn.time for turn in acted], abs=2e-6, rel=0)
    beliefs = [values(each.message) for each in bag["/belief"]]
    heard = [values(each.message) for each in bag["/speech/nbest"]]
    proposed = [values(each.message.candidates) for each in bag["/decision"]]
    for turn in recording.turns:
        assert values(turn.belief) in beliefs
        assert not turn.heard.hypotheses or values(turn.heard) in heard
        assert not turn.candidates or values(turn.candidates) in proposed


def test_an_export_has_what_rosbag2_reads(tmp_path, visit):
    bag = exported(tmp_path, visit)
    for topic, durability in [("/belief", "TRANSIENT_LOCAL"), ("/system_act", "VOLATILE")]:
        (offered,) = bag[topic][0].connection.ext.offered_qos_profiles
        assert (offered.durability.name, offered.reliability.name) == (durability, "RELIABLE")
    with (tmp_path / "out.mcap").open("rb") as file:
        reader = make_reader(file, validate_crcs=True)
        summary = reader.get_summary()
        assert reader.get_header().profile == "ros2"
        assert summary.statistics.message_count == sum(map(len, bag.values()))
        assert all(chunk.message_index_length for chunk in summary.chunk_indexes)
        assert next(reader.iter_metadata()).metadata["participant"] == "P1"
    assert (tmp_path / "out.mcap").stat().st_mode & 0o777 == 0o600
    assert [path.name for path in tmp_path.iterdir()] == ["out.mcap"]


def test_names_and_sound_are_exported_only_when_asked_for(tmp_path, visit):
    bag = exported(tmp_path, visit, "--name", "tom")
    everything = b"".join(each.data for messages in bag.values() for each in messages).lower()
    assert not any(word.encode() in everything for word in ("zoë", "joey", "so we", "to tom"))
    assert bag["/speech/nbest"][0].message.hypotheses[0].text == "my name is [name]"
    assert not bag["/speech/utterance"]
    (sound,) = exported(tmp_path, visit, "--verbatim", "--overwrite")["/speech/utterance"]
    assert values(sound.message) == ["1", 16000, [1, 2, 3, 4]]


def test_export_needs_no_ros(tmp_path):
    code = (
        "import sys; sys.modules.update(rclpy=None, nao_dialogue=None, std_msgs=None);"
        "from dialogue_manager.cli import main; main()"
    )
    words = ["export", RELEASED[0], "-o", tmp_path / "out.mcap", "--verbatim"]
    subprocess.run([sys.executable, "-c", code, *words], check=True, cwd=ROOT)
    assert read(tmp_path / "out.mcap")["/system_act"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-o", "a.mcap", "--by", "question"], "a bag has no rows"),
        (["-o", "a.csv", "--verbatim"], "is for an .mcap"),
        (["-o", "a.mcap", "--verbatim", "--name", "Tom"], "replaces no --name"),
        (["-o", "gone/a.mcap"], "gone/a.mcap: No such file"),
    ],
)
def test_a_bad_export_writes_nothing(tmp_path, monkeypatch, visit, words, message):
    monkeypatch.chdir(tmp_path)
    done = nao_dialogue("export", visit, *words)
    assert (done.status, message in done.err, list(tmp_path.iterdir())) == (2, True, [])


class Recorder:
    """The node's component, given what its subscriptions would give it."""

    def __init__(self, data_dir):
        self.node, self.now = BagRecorder(Settings(data_dir=data_dir, bag="audio")), START

    def take(self, *sent):
        for event in sent:
            self.now += 1
            kind, stamp = type(event), self.now * 10**9
            channel = Channel(f"/{TOPICS[kind].name}", type_name(kind), TOPICS[kind].latched)
            self.node.handle(Captured(channel, encode(event), stamp, stamp, kind))
            self.node.handle(Tick(self.now))
        return self

    def close(self):
        self.node.close()
        del self.node  # which gives up the data folder


def belief(number, **known):
    marginals = (events.Marginal(name, (events.Outcome(v, 1.0),)) for name, v in known.items())
    return Belief(START + 100 * number, 1, marginals=tuple(marginals))


def bags(data_dir):
    return sorted((data_dir / "bags").iterdir())


def said(path):
    return [each.message.data for each in read(path)["/robot/said"]]


def test_a_bag_is_whole_while_it_is_written_and_a_restart_goes_on_beside_it(tmp_path):
    Recorder(tmp_path).take(belief(1, participant="P1"), Said("one"), Said("two"))
    Recorder(tmp_path).take(belief(1, participant="P1"), Said("three")).close()
    second, first = bags(tmp_path)
    assert (first.name, said(first)) == ("2023-11-14_221500_P1.mcap", ["one", "two"])
    assert (second.name, said(second)) == ("2023-11-14_221500_P1.2.mcap", ["three"])
    assert [path.stat().st_mode & 0o777 for path in (first, first.parent)] == [0o600, 0o700]


@pytest.mark.parametrize(
    ("ending", "herald"),
    [
        ({}, events.Reset("Bob")),
        ({}, events.Controls(run=1, participant="Bob")),
        ({"finished": "True"}, Typed("I am Bob")),
    ],
)
def test_the_next_childs_first_message_is_in_their_own_bag(tmp_path, ending, herald):
    recorder = Recorder(tmp_path).take(events.Description("<robot/>"), events.Controls())
    recorder.take(belief(1, player="Ann", **ending), herald, events.Session(recording="Ann.jsonl"))
    recorder.take(belief(2, player="Bob")).close()
    ann, bob = (read(path) for path in bags(tmp_path))
    for bag, other in [(ann, b"Bob"), (bob, b"Ann")]:
        assert not any(other in each.data for messages in bag.values() for each in messages)
        assert [each.message.data for each in bag["/robot_description"]] == ["<robot/>"]
    assert bob[f"/{TOPICS[type(herald)].name}"][0].data == encode(herald)


def test_a_muted_microphone_is_not_kept(tmp_path):
    sounds = [events.Audio(16000, bytes([n, n])) for n in range(3)]
    muted, open_again = events.Listening("muted"), events.Listening("auto")
    Recorder(tmp_path).take(sounds[0], muted, sounds[1], open_again, sounds[2]).close()
    assert [each.message.samples[0] for each in read(*bags(tmp_path))["/audio"]] == [0, 2]


@contextmanager
def room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_full_disk_leaves_the_bag_whole_and_loses_nothing_once_there_is_room(tmp_path, caplog):
    caplog.set_level("ERROR")  # the limit holds for the test's own output too
    recorder = Recorder(tmp_path).take(belief(1), Said("one"))
    (path,) = bags(tmp_path)
    with room_for(path.stat().st_size + 20):
        recorder.take(Said("two"), Said("three"))
    assert said(path) == ["one"]
    assert "cannot write a bag" in recorder.node.health().message
    recorder.take(Said("four"))
    assert recorder.node.health().level == "ok"
    recorder.close()
    assert said(path) == ["one", "two", "three", "four"]


@pytest.fixture
def day(tmp_path):
    """P1 is Björn. Zoë has no code, gave her name after a restart, and spoke of Björn."""
    recorder = Recorder(tmp_path).take(belief(1, participant="P1", player="Björn"))
    recorder.take(belief(2, participant="P10", player="Hannah"), belief(3), Said("Hello")).close()
    Recorder(tmp_path).take(belief(3, player="Zoë"), Typed("BJORN is my friend")).close()
    return tmp_path


def forget(day, *words):
    done = nao_dialogue("forget", *words, "--data-dir", day)
    return done._replace(out=done.out.replace(f"{day}/bags/2023-11-14_", ""))


def test_forget_deletes_a_childs_bags_and_names_those_that_mention_them(day):
    assert "Would delete 221500_P1.mcap" in forget(day, "p1", "--dry-run").out
    done = forget(day, "p1")
    assert (done.status, done.err) == (0, "")
    assert done.out.splitlines() == [
        "Deleted 221500_P1.mcap",
        "These still hold something of theirs, or of a namesake's:",
        "  221820.2.mcap: 'Björn', filed under Zoë (`forget 'name:Zoë'`)",
    ]
    assert forget(day, "Hannah").status == 2  # a name never deletes a child who has a code
    assert forget(day, "zoë").out.splitlines() == ["Deleted 221820.2.mcap", "Deleted 221820.mcap"]
    assert [path.name for path in bags(day)] == ["2023-11-14_221640_P10.mcap"]


def test_a_bag_that_is_forgotten_while_it_is_written_stays_gone(tmp_path):
    recorder = Recorder(tmp_path).take(belief(1, participant="P1"))
    assert "a run that is using this folder" in forget(tmp_path, "P1").out
    recorder.take(Said("one"), replace(belief(1, participant="P1"), revision=2), Said("two"))
    assert bags(tmp_path) == []
    recorder.take(belief(2, participant="P2"), Said("three")).close()
    assert said(*bags(tmp_path)) == ["three"]


def test_forget_copes_with_cut_bags_and_with_those_of_other_programs(day):
    own, other, *_ = bags(day)
    shutil.copy(own, day / "copy.mcap")
    for path in own, other:
        path.write_bytes(path.read_bytes()[:60])
    with (day / "bags" / "lab.mcap").open("wb") as file:
        writer = Writer(file)
        writer.start()
        writer.add_message(writer.register_channel("notes", "json", 0), 0, b'"p1 ' * 99, 0)
        writer.finish()
    done = forget(day, "P1")
    assert "Deleted 221500_P1.mcap" in done.out
    assert "copy.mcap: 'P1'" in done.out
    assert "lab.mcap: 'P1'" in done.out
    assert f"{other} cannot be searched" in done.err
