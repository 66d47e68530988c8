import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dialogue_events.errors import InputError
from hrl_controller.quiz.profiles import FILE_NAME, Player, Profiles
from hrl_controller.quiz.questions import Accepted, make_open, make_question

MARS = make_question("Which planet is red?", ["Mars", "Venus"], 0, "space")
ANNA = Player("Anna")


@pytest.fixture
def profiles(tmp_path):
    with closing(Profiles(tmp_path)) as profiles:
        yield profiles


@pytest.mark.parametrize(
    ("name", "again"),
    [
        ("Anna", " ANNA"),
        ("Zoë", "ZOE\u0308"),
        ("Даша", "даша"),
        ("美咲", "美咲"),
        ("O'B;--", "o'b;--"),
    ],
)
def test_a_returning_player_is_recognised(profiles, tmp_path, name, again):
    assert not profiles.meet("monday", Player(name))
    with closing(Profiles(tmp_path)) as later:
        assert later.meet("tuesday", Player(again))
        assert later.players() == [Player(name)]


def test_the_code_wins_over_the_name(profiles):
    profiles.meet("1", Player(code="P01"))
    assert profiles.meet("2", Player("Anna", "p01"))
    assert profiles.meet("3", Player("Hannah", "P01"))
    assert not profiles.meet("4", Player("Anna", "P02"))
    assert not profiles.meet("5", ANNA)
    assert profiles.find(Player(code="p01")) == Player("Anna", "P01")


def test_a_repeated_write_changes_nothing(profiles, tmp_path):
    def play(store):
        assert not store.meet("k", ANNA)
        store.skill(ANNA)
        store.record("k", ANNA, MARS, None)
        store.record("k", ANNA, MARS, True)
        store.record_posed("k", ANNA, MARS)
        store.teach("k", ANNA, "Who is my cat?", ["Tom"], 0)
        return store.export(ANNA)

    once = play(profiles)
    assert (once["visits"], once["topics"]["space"]["right"], len(once["questions"])) == (1, 1, 4)
    with closing(Profiles(tmp_path)) as restarted, closing(Profiles()) as in_memory:
        assert play(profiles) == play(restarted) == play(in_memory) == once


def test_anonymous_players_share_no_profile(profiles):
    profiles.meet("1", Player())
    profiles.record("1", Player(), MARS, True)
    assert not profiles.meet("2", Player())
    assert not profiles.skill(Player()).seen


def test_the_latest_teaching_is_recalled(profiles):
    assert profiles.recall("what is the capital of austria") is None
    profiles.teach("1", ANNA, "what is the capital of austria", ["graz", "vienna"], 0)
    profiles.teach("2", Player(), "what's the capital of austria", ["vienna"], 0)
    assert profiles.recall("what is the capitol of austria").answer_text == "vienna"
    assert profiles.recall("what is the capital of australia") is None


def test_deleting_removes_the_bytes_even_under_a_running_robot(profiles, tmp_path):
    leaver = Player("Zebedee", "SECRET7")
    for n in range(15):
        profiles.teach(f"visit-{n}", leaver, f"who is my hamster {n}", ["Fluffikins"], 0)
        profiles.record(str(n), ANNA, MARS, True)
    assert profiles.recall("who is my hamster 3")
    with closing(Profiles(tmp_path)) as other:
        assert other.delete(Player(code="secret7"))
        assert not other.delete(leaver)
    stored = b"".join(each.read_bytes() for each in tmp_path.iterdir()).lower()
    assert not [x for x in (b"zebedee", b"secret7", b"hamster", b"fluff", b"visit-") if x in stored]
    assert profiles.recall("who is my hamster 3") is None
    assert profiles.skill(ANNA).right["space"] == 15


WRITER = """
import os, sys
from pathlib import Path
from hrl_controller.quiz.profiles import Player, Profiles

profiles = Profiles(Path(sys.argv[1]))
profiles.teach("kept", Player("Anna"), "who is my cat", ["Tom"], 0)
profiles._db.run("PRAGMA cache_size = 1")  # so that the long key spills into the file
profiles._db._db.set_trace_callback(lambda sql: sql == "COMMIT" and os.kill(os.getpid(), 9))
profiles.teach("x" * 500_000, Player("Ben"), "who is my dog", ["Rex"], 0)
"""


def test_a_kill_in_the_middle_of_a_write_loses_only_that_write(tmp_path):
    writer = subprocess.run([sys.executable, "-c", WRITER, tmp_path], cwd=Path(__file__).parents[3])
    assert writer.returncode == -9
    assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size > 400_000
    with closing(Profiles(tmp_path)) as profiles:
        assert profiles.players() == [ANNA]
        assert profiles.recall("who is my cat").answer_text == "Tom"
        assert profiles.recall("who is my dog") is None
        assert not profiles.meet("after", Player("Ben"))


def test_a_store_of_version_2_keeps_its_answers_and_takes_wrong_words(tmp_path):
    with closing(Profiles(tmp_path)) as profiles:
        profiles.record("old", ANNA, MARS, False, [2])
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        for column in ("given", "mended", "time"):
            db.execute(f"ALTER TABLE events DROP {column}")
        db.execute("PRAGMA user_version = 2")
    with closing(Profiles(tmp_path)) as profiles:
        profiles.record("new", ANNA, MARS, False, [2])
        assert [(each.key, each.given) for each in profiles.events()] == [
            ("old", None),
            ("new", "Venus"),
        ]


def test_a_newer_or_damaged_store_is_refused_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 4")
    with pytest.raises(InputError, match="version 4"):
        Profiles(tmp_path)
    path.write_text("not a database " * 20)
    with pytest.raises(InputError, match="move it away"):
        Profiles(tmp_path)
    assert path.read_text() == "not a database " * 20


@pytest.mark.parametrize(
    ("question", "tried", "given"),
    [
        (MARS, [2, 1], "Venus"),
        (MARS, [], ""),
        (MARS, [None], None),
        (make_open("Who wrote Matilda?", [Accepted("Dahl")]), ["J K  Rowling"], "J K Rowling"),
    ],
)
def test_a_wrong_answer_is_kept_in_words(profiles, question, tried, given):
    profiles.record("7-3", ANNA, question, False, tried, mended=True)
    [event] = profiles.events()
    assert (event.question, event.given, event.mended) == (question, given, True)
    assert profiles.export(ANNA)["answers"][0]["given"] == given
