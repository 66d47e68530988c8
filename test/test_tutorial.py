"""Runs the files, conversations and code that the docs show."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parent.parent / "docs"
PAGES = ("author/tutorial.md", "author/opendial.md", "reference/hierarchy.md")
TUTORIAL = "".join((DOCS / page).read_text() for page in PAGES)
FILES = re.findall(r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```", TUTORIAL, re.DOTALL)
CHATS = re.findall(r"```console\n\$ nao-dialogue (.*?)\n(.*?)```", TUTORIAL, re.DOTALL)


def test_every_example_is_found():
    assert len(FILES) == TUTORIAL.count("```yaml") + TUTORIAL.count("```xml") > 0
    assert len(CHATS) == TUTORIAL.count("```console") > 0


@pytest.mark.parametrize(("command", "transcript"), CHATS, ids=[each for each, _ in CHATS])
def test_a_conversation_goes_as_printed(tmp_path, command, transcript):
    for name, text in FILES:
        (tmp_path / name).write_text(text)
    lines = transcript.splitlines(keepends=True)
    done = subprocess.run(
        [sys.executable, "-m", "dialogue_manager", *command.split()],
        input="".join(line.removeprefix("you: ") for line in lines if line.startswith("you: ")),
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout == "".join(line for line in lines if not line.startswith("you: "))
    assert not done.stderr


@pytest.fixture
def run_example(tmp_path, monkeypatch):
    """Runs a page's Python beside the manual's files, and gives the names that it made."""
    for name, text in FILES:
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)

    def run_example(page):
        (code,) = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)
        exec(code, names := {})
        return names

    return run_example


@pytest.mark.parametrize(
    ("page", "printed"),
    [("reference/rules.md", "ExecuteMove(LeftArmUp)"), ("reference/hierarchy.md", "Pose Posed")],
)
def test_a_library_example_runs(run_example, capsys, page, printed):
    run_example(page)
    assert capsys.readouterr().out.endswith(f"{printed}\n")


def test_the_library_plays_the_moves_that_the_riddles_inherit(run_example):
    names = run_example("reference/hierarchy.md")
    situation = names["control"].situation(names["values"] | {"stack": ("root", "robot_asks")})
    ask = next(each for each in situation.subtask.actions.values() if each.move == "ask")
    assert names["control"].perform(situation, ask)[1]["question"]


def test_the_recording_example_reads_what_chat_recorded(run_example, tmp_path, capsys):
    command = [sys.executable, "-m", "dialogue_manager", "chat", "--record", "--data-dir", tmp_path]
    subprocess.run(command, input=b"wave\n", capture_output=True, check=True)
    named = re.search(r'read_recording\("(.*)"\)', (DOCS / "study/recordings.md").read_text())[1]
    next(tmp_path.rglob("*.jsonl")).rename(tmp_path / named)
    run_example("study/recordings.md")
    assert "ExecuteMove(Wave)" in capsys.readouterr().out
