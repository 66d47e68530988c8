"""What users stored with an earlier release opens whole today: see fixtures/README.md."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest
import yaml

from belief_state import load_domain
from belief_state.learning.parameter_file import load_parameters
from dialogue_events.recording import read_recording
from dialogue_events.records import to_record
from dialogue_events.settings import Settings
from dialogue_manager.cli import export, replay
from dialogue_manager.conversation import Conversation
from hrl_controller.policy import load_policy
from hrl_controller.quiz.player import load_players
from nao_bridge.motions import load_motions

RELEASED = Path(__file__).parent / "fixtures" / "f4f49f7"
RECORDINGS = [
    f"{scenario}_{control}"
    for scenario in ("teach", "quiz", "companion")
    for control in ("autonomous", "wizarded")
]


@pytest.fixture
def files(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "released")


def talk(files, domain, **settings):
    return Conversation(Settings(domain=str(domain), data_dir=files / "data", **settings))


def test_a_domain_with_a_hierarchy(files):
    conversation = talk(files, files / "riddles.yaml")
    conversation.say("my name is Ada")
    question = conversation.say("yes").question
    assert "What has keys" in conversation.say("tell me a riddle").say
    resumed = conversation.say("I don't know")
    assert "A piano!" in resumed.say and resumed.question == question


def test_a_domain_in_german(files):
    assert talk(files, files / "turnen.yaml").say("heb den linken arm").motions == ["LeftArmUp"]


def test_a_study_file_with_its_questions(files):
    conversation = talk(files, files / "study.yaml")
    conversation.say("my name is Ada")
    assert conversation.say("yes").question[0] == "What is a baby dog called?"
    answered = conversation.say("puppy")
    assert answered.say.startswith("That is right.")
    assert answered.question[0] == "Which animal has a long trunk?"


def test_motions(files):
    motions = load_motions(files / "motions.yaml")
    assert {"LeftFlex", "RightFlex", "Flex", "Wave"} <= set(motions.moves)
    assert "Glance" in motions.gestures and "pink" in motions.eyes


def test_simulated_players(files):
    written = yaml.safe_load((files / "players.yaml").read_bytes())
    players = load_players(files / "players.yaml").model_dump()
    for kind in "trained", "held_out":
        for name, numbers in written[kind].items():
            assert numbers.items() <= players[kind][name].items()
    assert len(players["says"]) == len(written["says"])


def test_learnt_parameters(files):
    written = yaml.safe_load((files / "parameters.yaml").read_bytes())["parameters"]
    loaded = load_parameters(load_domain("teach"), files / "parameters.yaml").parameters
    assert {name: loaded[name] for name in written} == {n: e["mean"] for n, e in written.items()}


def test_the_quiz_policy(files):
    load_policy(files / "policy.json").save(files / "again.json")
    written, again = (json.loads((files / n).read_bytes()) for n in ("policy.json", "again.json"))
    assert written.items() <= again.items()
    conversation = talk(files, "quiz", parameters=str(files / "policy.json"))
    conversation.say("my name is Ada")
    assert conversation.say("yes").question


def test_routines_are_performed_and_added_to(files):
    (files / "data").mkdir()
    (files / "memory.sqlite").rename(files / "data" / "memory.sqlite")
    first = talk(files, "teach")
    for line in "bow", "call that the finale":
        first.say(line)
    later = talk(files, "teach")
    assert later.say("do the salute").motions == ["LeftArmUp", "HeadUp", "OpenHands"]
    known = later.say("what routines do you know").say
    assert known == "I know salute, café dance, 3, 2, 1 and finale."


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recording_is_read_exported_and_replayed(files, name, capsys):
    path = files / "recordings" / f"{name}.jsonl"
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    recording = read_recording(path)
    assert (recording.warnings, recording.header.version) == ((), 1)
    for kind, read in ("turn", recording.turns), ("revision", recording.revisions):
        written = [line[kind] for line in lines if kind in line]
        assert [{"act": "Wait", "chosen_by": "", **to_record(each)} for each in read] == [
            {"act": "Wait", "chosen_by": "", **each} for each in written
        ]
    acts = [turn.act for turn in recording.turns]

    export.command([path])
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert [row["act"] for row in rows if row["act"]] == [a.replace("Zoë", "[name]") for a in acts]
    export.command([path], by="question")
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert len(list(rows)) == sum(act.startswith("Ask(") for act in acts)

    replay.command([path], as_json=True)
    printed = capsys.readouterr()
    replayed = [json.loads(line) for line in printed.out.splitlines()]
    assert ([each["recorded"] for each in replayed if each["turn"]], printed.err) == (acts, "")
