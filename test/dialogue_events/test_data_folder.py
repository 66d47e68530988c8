"""Children's data is its owner's alone."""

import os

import pytest

from belief_state.tracking.node import build
from dialogue_events.data_folder import is_occupied, shut_others_out
from dialogue_events.events import Roster
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

LEFT_BY_THE_RELEASE = [
    "checkpoints/_.json",
    "checkpoints/robot2.new",
    "learnt/teach-3fa2c1.posterior",
    "memory.sqlite",
    "profiles.sqlite-wal",
    "recordings/2026-03-02_091500_P07.audio/1.wav",
]


@pytest.fixture(autouse=True)
def _open_to_all():
    before = os.umask(0)
    yield
    os.umask(before)


def open_to_others(folder):
    return [each for each in (folder, *folder.rglob("*")) if each.stat().st_mode & 0o077]


def test_all_that_a_run_creates_is_private(tmp_path):
    settings = Settings("teach", data_dir=tmp_path / "study" / "data", record="true")
    conversation = Conversation(settings)
    for line in "wave", "call that hello":
        conversation.say(line)
    build(settings).handle(Roster(("a",)))
    made = {each.name for each in settings.data_dir.iterdir()}
    assert made == {"checkpoints", "memory.sqlite", "recordings"}
    assert open_to_others(tmp_path / "study") == []


@pytest.mark.parametrize("start", [build, Conversation])
def test_a_run_closes_what_an_earlier_release_left_open(tmp_path, start):
    data = tmp_path / "data"
    for name in LEFT_BY_THE_RELEASE:
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).touch()
    start(Settings("teach", data_dir=data))
    assert open_to_others(data) == []


def test_the_users_own_files_and_folder_keep_their_rights(tmp_path):
    data = tmp_path / "data"
    (data / "recordings").mkdir(parents=True)
    (notes := data / "notes.txt").touch()
    (data / "recordings" / "link").symlink_to(notes)
    shut_others_out(data)
    assert set(open_to_others(data)) == {data, notes, data / "recordings" / "link"}


def test_a_folder_is_occupied_for_as_long_as_a_tracker_lives(tmp_path):
    trackers = [build(Settings("teach", data_dir=tmp_path)) for _ in range(2)]
    while trackers:
        assert is_occupied(tmp_path)
        trackers.pop()
    assert not is_occupied(tmp_path)
