"""After a child is deleted, no stored byte is theirs, or the command names its place."""

import json
import shutil
import sqlite3
import unicodedata
import zipfile
from contextlib import closing

import pytest
from typer.testing import CliRunner
from wizarding import Study

from belief_state.tracking import checkpoint
from dialogue_events.errors import InputError
from dialogue_events.events import Hypothesis, NBest, Utterance
from dialogue_events.settings import Settings
from dialogue_manager.cli import export, forget, profiles
from dialogue_manager.conversation import Conversation
from dialogue_manager.recording.name_search import NameSearch

VISITS = [
    ("", "Zoë", ["wave", "call that the secret jig"]),
    ("P1", "Björn", ["bow", "call that björn's bow"]),
    ("P2", "Anna", []),
    ("P3", "Anna", []),
    ("", "Hannah", ["my friend is Anna"]),
    ("P10", "Tobias", []),
]


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    """A data folder after a day's visits. Each child's sound is their name."""
    study = Study(tmp_path_factory.mktemp("day"), "companion", "audio")
    for run, (code, name, lines) in enumerate(VISITS, 1):
        study.set(run=run, participant=code)
        heard = NBest((Hypothesis(f"my name is {name}", 1.0),), str(run))
        study.send(heard, Utterance(str(run), 16000, name.encode() * 2))
        for line in lines:
            study.say(line)
        save(study.settings.data_dir / "checkpoints" / f"robot{run}.json", study.belief)
    return study.settings.data_dir


@pytest.fixture
def data(day, tmp_path):
    return shutil.copytree(day, tmp_path / "data")


@pytest.fixture
def run(data, capsys):
    def forgotten(who, **options):
        try:
            forget.command(who, data_dir=str(data), **options)
        except InputError as error:
            print("error:", error)
        return "".join(capsys.readouterr())

    return forgotten


def save(path, belief):
    checkpoint.CheckpointFile(path).write(checkpoint.Checkpoint(1, "", (), belief, (), ()))


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def holding(folder, *words):
    """The files whose name or bytes hold a word, in any of its spellings."""
    cased = {each for word in words for each in (word, word.lower(), word.upper())}
    forms = {unicodedata.normalize(form, each) for each in cased for form in ("NFC", "NFD")}
    spellings = {text.encode() for each in forms for text in (each, json.dumps(each)[1:-1])}
    return {p for p, held in files(folder).items() if any(s in held + bytes(p) for s in spellings)}


def unnamed(paths, output):
    left = output.partition("still hold")[2]
    return [p for p in paths if f"{p.parent if p.suffix == '.wav' else p}:" not in left]


@pytest.mark.parametrize("who", ["Zoë", "ZOË", "zoe\u0308", "name:Zoë"])
def test_a_child_without_a_code_is_erased_by_name(data, run, who):
    assert len(holding(data, "Zoë")) >= 4
    others = holding(data, "Tobias")
    output = run(who)
    assert holding(data, "Zoë") == set() and "error" not in output
    assert {p for p in others if p.parent != data} <= holding(data, "Tobias")
    assert "Routine(secret jig, [Wave]) in 'routines'" in output


def test_what_mentions_a_child_with_a_code_is_named(data, run):
    export.command(output=data / "all.csv", data_dir=str(data))
    (data / "notes.txt").write_text("BJÖRN was ill", encoding="utf-16")
    output = run("p1")
    left = holding(data, "Björn")
    assert {data / "memory.sqlite", *data.glob("recordings/*_P2.jsonl")} <= left
    assert unnamed([*left, data / "all.csv", data / "notes.txt"], output) == []
    assert not list(data.rglob("*_P1.*")) and len(list(data.rglob("*_P10.*"))) == 2


def test_namesakes_and_friends_keep_their_data(data, run):
    before = files(data)
    output = run("Anna")
    assert "Deleted" not in output and "nothing is stored" not in output
    assert "forget code:P2" in output and "forget code:P3" in output
    output = run("P2")
    gone = {path for path in before.keys() - files(data).keys() if path.parent != data}
    assert len(gone) == 3 and all("P2" in str(p) or p.name == "robot3.json" for p in gone)
    assert "in the profile of P3" in output and "profile of Hannah" not in output
    assert "'Anna', filed under Hannah" in output


def test_a_name_without_its_accent_deletes_nothing_and_points_the_way(data, run):
    output = run("zoe")
    assert "Deleted" not in output and "forget 'name:Zoë'" in output
    assert unnamed([p for p in holding(data, "Zoë") if "-wal" not in p.name], output) == []


def test_a_dry_run_deletes_nothing_and_foretells_the_rest(data, run):
    before = holding(data, "Björn")
    foretold = run("P1", dry_run=True)
    assert {path for path in before if "-wal" not in path.name} <= holding(data, "Björn")
    assert foretold.replace("Would delete", "Deleted").replace("would ", "") == run("P1")


def test_deleting_a_profile_names_the_recordings_and_the_checkpoint(data):
    done = CliRunner().invoke(profiles.command, ["delete", "tobias", "--data-dir", str(data)])
    left = holding(data, "Tobias")
    assert (done.exit_code, len(left), unnamed(left, done.output)) == (0, 3, [])
    assert "`forget code:P10` deletes it" in done.output


def test_a_forgotten_routine_does_not_linger_in_free_pages(data, run):
    with closing(sqlite3.connect(data / "memory.sqlite", isolation_level=None)) as database:
        database.execute("PRAGMA secure_delete = OFF")
        database.execute("INSERT INTO variables VALUES ('a', 'b', ?)", ["Xaver " * 3000])
        database.execute("DELETE FROM variables WHERE domain = 'a'")
    assert holding(data, "Xaver") == {data / "memory.sqlite"}
    assert "nothing is stored" in run("Xaver")
    assert holding(data, "Xaver") == set()


def test_teach_holds_a_name_in_its_recording_its_checkpoint_and_a_cut_draft(data, run):
    conversation = Conversation(Settings("teach", data_dir=data, record="true"))
    save(data / "checkpoints" / "_.json", conversation.say("my name is Łucja").final)
    (data / "checkpoints" / "_.new").write_bytes((data / "checkpoints/_.json").read_bytes()[:-9])
    output = run("łucja")
    assert "a run that is using this folder" in output
    assert unnamed(holding(data, "Łucja"), output) == []
    conversation.say("my name is Łucja")
    del conversation
    assert "still hold" not in run("łucja")
    assert holding(data, "Łucja") == set()


def test_a_recording_of_two_children_is_named_and_kept(data, run):
    conversation = Conversation(Settings("teach", data_dir=data, record="true"))
    for name in "Xaver", "Yusuf":
        conversation.say(f"my name is {name}")
    assert "filed under Xaver and Yusuf" in run("Xaver")
    assert len(holding(data, "Yusuf")) == 1


def test_what_cannot_be_searched_is_named_and_the_rest_still_goes(data, run):
    for store in [*data.glob("*.sqlite-*")]:
        store.unlink()
    for store in "profiles.sqlite", "memory.sqlite":
        (data / store).write_text("once Tobias was in here" * 9)
    with zipfile.ZipFile(data / "copy.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet", "Tobias " * 50)
    (data / "banks" / "b1").mkdir(parents=True)
    for name in "cat.png", "dog.png":
        (data / "banks" / "b1" / name).write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    next(data.glob("recordings/*_P10.jsonl")).unlink()
    output = run("P10")
    assert output.count(str(data / "banks")) == 1
    assert holding(data, "Tobias") == {data / "profiles.sqlite", data / "memory.sqlite"}
    assert unnamed(holding(data, "Tobias"), output) == []
    assert "copy.xlsx cannot be searched" in output and "error: not everything" in output


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Ann", "Hannah and Anna", False),
        ("Ann", r'"hello\nANN"', True),
        ("P1", "2026_P1.jsonl", True),
        ("P1", "P10", False),
        ("Zoë", r"\\\"Zo\\u00EB\\\"", True),
        ("Anna Lena", "anna-lenas dance", True),
        ("Weiß", "WEISS", True),
        ("𠮷田", json.dumps("私は𠮷田です"), True),
        ("Олег", "ОЛЕГ", True),
    ],
)
def test_a_name_is_found_however_it_is_written(name, text, found):
    assert NameSearch([name]).in_text(text) == [name] * found
