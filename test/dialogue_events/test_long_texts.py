"""A recording holds a long value once, and gives back what was written."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from dialogue_events.events import Belief, Marginal, Outcome
from dialogue_events.recording import Header, RecordingWriter, Turn, read_recording

RELEASED = Path(__file__).parent.parent / "fixtures" / "f4f49f7" / "recordings"


def turn(number, value):
    marginals = (Marginal("a_m", (Outcome("x" * 200, 1.0),)),) * 8
    marginals += (Marginal("routines", (Outcome(value, 1.0),)),)
    return Turn(belief=Belief(1, number, marginals=marginals), act="Greet")


def lesson(length, seed=0):
    """Each turn adds a routine. Some also forget one, or teach it anew."""
    rng, routines, turns = Random(seed), [], []
    for number in range(1, length + 1):
        if routines and rng.random() < 0.3:
            old = routines.pop(rng.randrange(len(routines)))
            routines += [old] * rng.randrange(2)
        name = rng.choice(["Zoë", "𠮷田", '"3, 2"', "Annabel"])
        routines.append(f"Routine({name} {number}, [{', '.join(['Wave'] * rng.randint(1, 9))}])")
        turns.append(turn(number, f"[{', '.join(routines)}]"))
    return tuple(turns)


def written(path, turns, version=2):
    writer = RecordingWriter(path, Header(version=version, participant="P1"))
    for each in turns:
        writer.write(each)
    return path


def test_ten_times_the_turns_make_about_ten_times_the_file(tmp_path):
    short, long = (written(tmp_path / str(n), lesson(n)) for n in (40, 400))
    assert long.stat().st_size < 11 * short.stat().st_size
    assert read_recording(long).turns == lesson(400)


@pytest.mark.parametrize("seed", range(5))
def test_any_change_is_read_back_and_no_word_is_cut(tmp_path, seed):
    rng, turns = Random(seed), []
    text = "".join(rng.choices(["ab", "é", " ", ", ", "7", "\n", "-"], k=600))
    for number in range(1, 60):
        start = rng.randrange(len(text))
        new = rng.choice(["", "Zoë", text[: rng.randrange(90)], "q" * 40])
        text = text[:start] + new + text[start + rng.randrange(20) :]
        turns.append(turn(number, text))
    path = written(tmp_path / "a.jsonl", turns)
    assert read_recording(path).turns == tuple(turns)
    lines = map(json.loads, path.read_bytes().splitlines())
    parts = [p for each in lines if "text" in each for p in each["text"]["parts"]]
    stored = set(re.findall(r"\w+", " ".join(p for p in parts if isinstance(p, str))))
    assert stored >= set(re.findall(r"\w+", text))


def test_one_damaged_line_costs_no_other(tmp_path):
    turns = lesson(16)
    lines = written(tmp_path / "a.jsonl", turns).read_bytes().splitlines(keepends=True)
    assert sum(line.startswith(b'{"text"') for line in lines) > 8
    for at, line in enumerate(lines[1:], 1):
        (tmp_path / "b.jsonl").write_bytes(b"".join([*lines[:at], b"{\0\n", *lines[at + 1 :]]))
        recording = read_recording(tmp_path / "b.jsonl")
        assert set(recording.turns) <= set(turns) and len(recording.warnings) == 1
        assert len(recording.turns) == len(turns) - line.startswith(b'{"turn"')


def test_a_lost_text_is_reported_and_later_turns_are_whole_again(tmp_path):
    turns, path = lesson(60), tmp_path / "a.jsonl"
    path.write_bytes(written(path, turns).read_bytes().replace(b'"parts":["[R', b'"parts":["[r', 2))
    recording = read_recording(path)
    assert recording.warnings and set(recording.turns) < set(turns)
    assert recording.turns[-30:] == turns[-30:]


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_is_continued_in_its_own_version(tmp_path, version):
    turns = lesson(30)
    path = written(written(tmp_path / "a.jsonl", turns[:20], version), turns[15:])
    recording = read_recording(path)
    assert (recording.header.version, recording.turns, recording.warnings) == (version, turns, ())
    assert (b'"text_id"' in path.read_bytes()) == (version == 2)


def test_a_file_of_the_release_is_added_to(tmp_path):
    path, old = tmp_path / "a.jsonl", RELEASED / "teach_wizarded.jsonl"
    path.write_bytes(old.read_bytes())
    more = turn(99, "[Wave], " * 200)
    assert read_recording(written(path, [more])).turns == (*read_recording(old).turns, more)
    assert path.read_bytes().startswith(old.read_bytes()) and b"text_id" not in path.read_bytes()


def test_a_file_that_is_deleted_meanwhile_begins_again_with_its_header(tmp_path):
    turns = lesson(30)
    writer = RecordingWriter(tmp_path / "a.jsonl", Header(participant="P1"))
    writer.write(turns[-2])
    writer.path.unlink()
    writer.write(turns[-1])
    recording = read_recording(writer.path)
    assert (recording.header.participant, recording.turns) == ("P1", turns[-1:])
