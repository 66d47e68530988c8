"""Runs the files, conversations and code that the manual shows, and follows the README's links.

MkDocs checks the links between pages.
"""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown.extensions.toc import slugify

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = (
    "start/first_conversation.md",
    "author/tutorial.md",
    "author/testing.md",
    "author/values.md",
    "author/forms.md",
    "author/python.md",
    "author/opendial.md",
    "author/subtasks.md",
    "author/planning.md",
    "integrator/plugins.md",
    "reference/stages.md",
)
TEXT = "".join((DOCS / page).read_text() for page in PAGES)
FILES = dict(re.findall(r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```", TEXT, re.DOTALL))
CHATS = dict(re.findall(r"```console\n\$ nao-dialogue (.*?)\n(.*?)```", TEXT, re.DOTALL))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with the manual's files in it."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path


def nao_dialogue(command, lines):
    done = subprocess.run(
        [sys.executable, "-m", "dialogue_manager", *command.split()],
        input="".join(lines),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def run_example(page):
    """Runs a page's Python, and gives the names that it made."""
    (code,) = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)
    exec(code, names := {})
    return names


def test_every_example_is_found():
    assert len(FILES) == len(re.findall("```(yaml|xml|python|toml|csv|dialogue)", TEXT)) > 0
    assert len(CHATS) == TEXT.count("```console") > 0


def test_each_plugin_is_under_forty_lines():
    lengths = [text.count("\n") for name, text in FILES.items() if name.endswith(".py")]
    assert len(lengths) >= 3 and max(lengths) < 40


@pytest.mark.parametrize("command", CHATS)
def test_a_conversation_goes_as_printed(folder, command):
    lines = CHATS[command].splitlines(keepends=True)
    typed = [line.removeprefix("you: ") for line in lines if line.startswith("you: ")]
    printed = [line for line in lines if not line.startswith("you: ")]
    assert nao_dialogue(command, typed) == "".join(printed)


def test_the_cart_drives_as_printed(folder, graph):
    (words,) = re.findall(r"nao-dialogue run (cart\.yaml .*)", TEXT)
    ((typed, printed),) = re.findall(r'Type "(.*)", and it prints `(cart: .*)`', TEXT)
    domain, *arguments = words.split()
    graph.run(folder / domain, *arguments)
    graph.wait_ready()
    graph.type(typed)
    graph.wait_output(printed)


@pytest.mark.parametrize(
    ("page", "printed"),
    [("reference/rules.md", "ExecuteMove(LeftArmUp)"), ("reference/hierarchy.md", "Pose Posed")],
)
def test_a_library_example_runs(folder, capsys, page, printed):
    run_example(page)
    assert capsys.readouterr().out.endswith(f"{printed}\n")


def test_the_library_plays_the_moves_that_the_riddles_inherit(folder):
    names = run_example("reference/hierarchy.md")
    situation = names["control"].situation(names["values"] | {"stack": ("root", "robot_asks")})
    ask = next(each for each in situation.subtask.actions.values() if each.move == "ask")
    assert names["control"].perform(situation, ask)[1]["question"]


def test_the_recording_example_reads_what_chat_recorded(folder, capsys):
    command = [sys.executable, "-m", "dialogue_manager", "chat", "--record"]
    subprocess.run(command, input=b"wave\n", capture_output=True, check=True)
    page = "reference/recording.md"
    named = re.search(r'read_recording\("(.*)"\)', (DOCS / page).read_text())[1]
    next(folder.rglob("*.jsonl")).rename(named)
    run_example(page)
    assert "ExecuteMove(Wave)" in capsys.readouterr().out


def test_the_readme_links_to_every_page_and_to_nothing_that_is_missing():
    links = re.findall(
        r'(?:\]\(|src=")(?!http)([^)"#]+)#?([^)"]*)', (ROOT / "README.md").read_text()
    )
    assert set(DOCS.rglob("*.md")) <= {ROOT / path for path, _ in links}
    for path, anchor in links:
        assert (ROOT / path).is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", (ROOT / path).read_text(), re.MULTILINE)
            assert anchor in [slugify(heading, "-") for heading in headings]


def test_each_path_that_the_manual_names_is_in_the_tree():
    tops = [marker.parent.name for marker in ROOT.glob("*/__init__.py")]
    tops += ["benchmarks", "config", "docs", "msg", "scripts", "test"]
    path = re.compile(rf"(?<![\w/.])(?:{'|'.join(tops)})/[\w/]*(?:\.\w+)?")
    pages = [ROOT / "README.md", *DOCS.rglob("*.md")]
    named = {each for page in pages for each in path.findall(page.read_text())}
    assert "belief_state/tracking/" in named
    assert [each for each in named if not (ROOT / each).exists()] == []
