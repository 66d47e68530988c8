"""The game goes on, and says why, when the profiles are locked or damaged."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from belief_state.tracking.node import make_engine
from belief_state.tracking.persistence import Memory
from belief_state.tracking.tracker import Tracker
from dialogue_events.events import SystemAct, Typed
from dialogue_events.queue import Queue
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import checked_motions, make_manager
from dialogue_manager.policies.registry import make_policies
from hrl_controller.quiz.profiles import FILE_NAME, Player, Profiles
from hrl_controller.quiz.questions import make_question
from nao_bridge.instant import InstantBridge

ANNA = Player("Anna")
PAGE = 4096
TALK = ("I am Anna", "ask me questions", "skip", "my turn", "who is my cat")


@pytest.fixture(scope="module")
def engine():
    return make_engine(Settings("quiz"))


@pytest.fixture
def path(tmp_path):
    with closing(Profiles(tmp_path)) as profiles:
        profiles.meet("1", ANNA)
        profiles.record("1", ANNA, make_question("Red?", ["Mars", "Venus"], 0), True)
        profiles.teach("1", ANNA, "who is my cat", ["Tom"], 0)
    return tmp_path / FILE_NAME


def start(engine, folder):
    """The quiz's controller, and a function that gives the robot's reply."""
    settings = Settings("quiz", data_dir=folder)
    controllers = make_policies(engine.domain, settings, remember=True)
    manager = make_manager(settings, engine.domain, None)
    bridge = InstantBridge(checked_motions(settings, engine.domain))
    queue = Queue([Tracker(engine, Memory(engine.domain, None)), *controllers, manager, bridge])
    queue.advance(0)

    def say(text):
        acts = (each for each in queue.send(Typed(text)) if isinstance(each, SystemAct))
        return " ".join(each.behaviour.text for each in acts).strip()

    return controllers[0].policy, say


def test_any_damaged_page_is_reported_and_the_robot_plays_on(engine, path):
    whole = path.read_bytes()
    for start_of_page in range(PAGE, len(whole), PAGE):
        folder = path.parent / str(start_of_page)
        folder.mkdir()
        damaged = whole[:start_of_page] + b"\xff" * PAGE + whole[start_of_page + PAGE :]
        (folder / FILE_NAME).write_bytes(damaged)
        controller, say = start(engine, folder)
        assert all(map(say, TALK))
        assert controller.health().level == "warning" and FILE_NAME in controller.health().message
        controller.close()


@pytest.mark.parametrize(
    "cell",
    ["'{'", "'[1]'", "NULL", "x'ff00'", "7", "json_set(question, '$.answer', 9)",
     "json_set(question, '$.difficulty', 'hard')"],
)  # fmt: skip
def test_a_bad_cell_is_reported_and_left_out(engine, path, cell):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"UPDATE events SET question = {cell} WHERE kind = 'answered'")
        db.execute("INSERT INTO players VALUES ('name:x', x'ff', printf('%.500c', 'y'))")
    controller, say = start(engine, path.parent)
    assert "Tom" in [*map(say, TALK)][-1] and "event 2" in controller.health().message
    controller.close()
    with closing(Profiles(path.parent)) as profiles:
        assert len([profiles.export(each) for each in profiles.players()]) == 2


def test_a_lock_is_not_waited_for_and_loses_nothing(engine, path):
    controller, say = start(engine, path.parent)
    assert controller._profiles._db.rows("PRAGMA busy_timeout") == [(10,)]
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert all(map(say, TALK[:3])) and "locked" in controller.health().message
    say("what's the score")
    assert controller.health().level == "ok"
    with closing(Profiles(path.parent)) as profiles:
        stored = profiles.export(ANNA)
    assert (stored["visits"], len(stored["questions"])) == (2, 5)


def test_the_file_alone_is_whole_after_closing_though_another_program_has_it_open(tmp_path):
    (copy := tmp_path / "copy").mkdir()
    with closing(Profiles(tmp_path)) as manager:
        manager.players()
        with closing(Profiles(tmp_path)) as controller:
            controller.meet("1", ANNA)
        shutil.copy(tmp_path / FILE_NAME, copy)
    with closing(Profiles(copy)) as profiles:
        assert profiles.players() == [ANNA]
