"""The robot says when it could not store a routine, and stores it once it can."""

import sqlite3
from contextlib import closing

import pytest

from belief_state.tracking.node import build
from dialogue_events.events import Floor, Roster, SystemAct, Tick
from dialogue_events.recording import read_recording
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.recording.replay import Replay


@pytest.fixture
def lock(tmp_path):
    with closing(sqlite3.connect(tmp_path / "memory.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


def known(folder):
    return Conversation(Settings("teach", data_dir=folder)).say("what routines do you know").say


@pytest.mark.parametrize("scenario", ["teach", "companion"])
def test_it_owns_up_once_and_stores_the_routine_later(tmp_path, lock, scenario):
    settings = Settings(scenario, data_dir=tmp_path, record="true")
    nao = Conversation(settings)
    nao.say("wave")
    saved = nao.say("call that the salute")
    assert saved.acts == ["SaveRoutine(salute)", "Cannot(Store)"]
    assert "could not store" in saved.say
    assert nao.say("do the salute").acts == ["PerformRoutine(salute)"]
    lock.rollback()
    nao.wait(1)
    assert known(tmp_path) == "I know salute."
    lock.execute("BEGIN IMMEDIATE")
    assert "may come back" in nao.say("forget the salute").say
    lock.rollback()
    nao.close()
    assert "salute" not in known(tmp_path)
    recording = read_recording(next(tmp_path.rglob("*.jsonl")))
    assert not any(each.differs for each in Replay(recording, settings).comparisons())


@pytest.mark.parametrize("roster", ["the same run", "another run"])
def test_a_killed_trackers_routine_is_stored_by_the_next(tmp_path, lock, roster):
    settings = Settings("teach", data_dir=tmp_path)
    killed = build(settings)
    (belief,) = killed.handle(Roster(("the same run",)))
    (belief,) = killed.handle(SystemAct(belief.epoch, belief.revision, "SaveRoutine(salute)"))
    killed.handle(Floor(belief.epoch, belief.revision))
    assert killed.health().level == "warning" and "locked" in killed.health().message
    restarted = build(settings)
    restarted.handle(Roster((roster,)))
    lock.rollback()
    restarted.handle(Tick(5.0))
    assert (restarted.health().level, known(tmp_path)) == ("ok", "I know salute.")
    assert b'unsaved": [{' not in (tmp_path / "checkpoints" / "_.json").read_bytes()
