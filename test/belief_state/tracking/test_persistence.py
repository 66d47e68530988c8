import sqlite3
from contextlib import closing, contextmanager

import pytest

from belief_state import Term, load_domain
from belief_state.tracking.persistence import Memory
from dialogue_events.errors import InputError

TEACH = load_domain("teach")


def test_robots_that_share_a_folder_keep_each_others_routines(tmp_path):
    first, second = Memory(TEACH, tmp_path), Memory(TEACH, tmp_path)
    first.keep({"routines": ()}, {"routines": ("a", "b")})
    for _ in range(2):
        second.keep({"routines": ()}, {"routines": ("c",)})
    first.keep({"routines": ("a", "b")}, {"routines": ("b",)})
    assert set(Memory(TEACH, tmp_path).recall()["routines"]) == {"b", "c"}


def test_a_folder_that_cannot_be_written_is_reported_and_the_run_remembers(tmp_path, caplog):
    (tmp_path / "file").touch()
    memory = Memory(TEACH, tmp_path / "file" / "data")
    memory.keep({"routines": ()}, {"routines": ("a",)})
    assert memory.recall() == {"routines": ("a",)}
    assert "'routines' will not outlast this run" in caplog.text


def test_a_damaged_file_is_refused_and_left_alone(tmp_path):
    (tmp_path / "memory.sqlite").write_text("not a database")
    with pytest.raises(InputError, match=r"memory\.sqlite: file is not a database"):
        Memory(TEACH, tmp_path)
    assert (tmp_path / "memory.sqlite").read_text() == "not a database"


def test_a_later_format_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "memory.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="later release"):
        Memory(TEACH, tmp_path)


def routine(name, *steps):
    return Term("Routine", name, steps)


def stored(folder):
    return Memory(TEACH, folder).recall()["routines"]


def change(memory, before, after):
    memory.keep({"routines": tuple(before)}, {"routines": tuple(after)})


@contextmanager
def locked(folder, how="EXCLUSIVE"):
    with closing(sqlite3.connect(folder / "memory.sqlite")) as other:
        other.execute(f"BEGIN {how}")
        other.execute("SELECT * FROM variables").fetchall()
        yield


WAVE, BOW, OTHER_WAVE = routine("hi", "Wave"), routine("end", "Bow"), routine("hi", "LeftWave")


def test_a_routine_that_two_robots_save_is_stored_once(tmp_path):
    first, second = Memory(TEACH, tmp_path), Memory(TEACH, tmp_path)
    change(first, [], [WAVE])
    change(second, [], [OTHER_WAVE])
    assert stored(tmp_path) == (OTHER_WAVE,)
    change(first, [WAVE], [WAVE, BOW])
    assert stored(tmp_path) == (OTHER_WAVE, BOW)
    change(first, [WAVE, BOW], [BOW])
    assert stored(tmp_path) == (BOW,)


def test_what_one_robot_forgot_another_does_not_bring_back(tmp_path):
    first, second = Memory(TEACH, tmp_path), Memory(TEACH, tmp_path)
    change(first, [], [WAVE])
    change(first, [WAVE], [])
    change(second, [WAVE], [WAVE, BOW])
    assert stored(tmp_path) == (BOW,)


def test_a_list_with_no_key_keeps_its_order_and_repeats(tmp_path):
    (tmp_path / "log.yaml").write_text(
        "version: 1\nimport: common\nvariables: {log: {initial: [], lasts: forever}}"
    )
    domain, log = load_domain(str(tmp_path / "log.yaml")), (WAVE, OTHER_WAVE, WAVE)
    Memory(domain, tmp_path).keep({"log": ()}, {"log": log})
    assert Memory(domain, tmp_path).recall() == {"log": log}


@pytest.mark.parametrize("how", ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"])
def test_changes_wait_for_a_lock_and_turns_do_not(tmp_path, how, monkeypatch):
    change(Memory(TEACH, tmp_path), [], [WAVE])
    waits, connect = [], sqlite3.connect
    with locked(tmp_path, how):
        monkeypatch.setattr(
            sqlite3, "connect", lambda *a, **k: waits.append(a[1]) or connect(*a, **k)
        )
        memory = Memory(TEACH, tmp_path)
        assert memory.recall() == {"routines": (WAVE,)}
        change(memory, [WAVE], [WAVE, BOW])
        change(memory, [WAVE, BOW], [BOW])
        assert (memory.failures(), memory.failures()) == (("routines",), ())
        assert memory.recall() == {"routines": (BOW,)}
        assert "locked" in memory.trouble and max(waits) < 0.05
    assert memory.retry() and not memory.trouble
    assert stored(tmp_path) == (BOW,)


@pytest.mark.parametrize("cell", ["NULL", "'[Routine(hi'", "x'ff00'", "'hi'", "''", "7"])
def test_a_bad_cell_is_named_and_never_written_over(tmp_path, cell):
    running = Memory(TEACH, tmp_path)
    change(running, [], [WAVE])
    path = tmp_path / "memory.sqlite"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"UPDATE variables SET value = {cell}")
    damaged = path.read_bytes()
    with pytest.raises(InputError, match=r"memory\.sqlite: the value of 'routines'.*move it away"):
        Memory(TEACH, tmp_path)
    change(running, [WAVE], [WAVE, BOW])
    assert running.recall() == {"routines": (WAVE, BOW)}
    assert path.read_bytes() == damaged
    path.rename(tmp_path / "damaged.sqlite")
    assert running.retry() and stored(tmp_path) == (WAVE, BOW)


@pytest.mark.parametrize("start", [100, 4096, 8192, 8192 + 4000])
def test_a_damaged_page_is_named_and_never_written_over(tmp_path, start):
    running, path = Memory(TEACH, tmp_path), tmp_path / "memory.sqlite"
    change(running, [], [WAVE])
    damaged = bytearray(path.read_bytes())
    damaged[start : start + 96] = b"\xff" * 96
    path.write_bytes(damaged)
    with pytest.raises(InputError, match=r"memory\.sqlite: .*move it away"):
        Memory(TEACH, tmp_path)
    change(running, [WAVE], [WAVE, BOW])
    assert running.failures() and path.read_bytes() == damaged


def test_a_file_that_another_program_made_becomes_private_before_it_is_written(tmp_path):
    memory, path = Memory(TEACH, tmp_path), tmp_path / "memory.sqlite"
    path.touch()
    path.chmod(0o644)
    change(memory, [], [WAVE])
    assert (path.stat().st_mode & 0o077, stored(tmp_path)) == (0, (WAVE,))
