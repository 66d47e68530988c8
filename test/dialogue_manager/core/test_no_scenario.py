"""The manager's core and the console know nothing of the quiz. It declares what they show."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from belief_state import load_domain
from belief_state.model.domain import BUILT_IN
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import make_board
from dialogue_manager.conversation import Conversation

ROOT = Path(__file__).parents[3]
FOLDERS = ["dialogue_manager/core", "dialogue_manager/policies", "wizard_console"]
MODULES = [path for folder in FOLDERS for path in (ROOT / folder).glob("*.py")]
HOMONYMS = {"paused", "stage", "lesson"}  # a state of the run, the robot's panel, a teacher's run


@pytest.fixture(scope="module")
def variables():
    declared = load_domain("quiz").variables.items()
    return {name for name, each in declared if each.owner == "quiz"} - {*BUILT_IN, *HOMONYMS}


def test_no_module_names_a_variable_of_the_quiz(variables):
    assert {"question", "choices", "item", "score", "options"} <= variables
    for path in [*MODULES, ROOT / "dialogue_manager/conversation.py"]:
        nodes = ast.walk(ast.parse(path.read_bytes()))
        assert not variables & {each.value for each in nodes if isinstance(each, ast.Constant)}, (
            path
        )


def test_the_page_reads_no_variable_of_the_quiz(variables):
    for path in (ROOT / "wizard_console/page").glob("*.js"):
        text = path.read_text()
        read = re.findall(r"(?<!\.)\.\w+|\"\w+\"|\{[\w\s,:=\[\]]+\}(?=\)| =)", text)
        assert not variables & {*re.findall(r"\w+", " ".join(read).lower())}, path


def test_nothing_of_the_quiz_is_imported():
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in MODULES]
    code = f"import sys, {', '.join(names)}; assert 'hrl_controller' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
    for path in MODULES:
        assert "hrl_controller.quiz" not in path.read_text(), path


def test_the_quiz_declares_its_score_and_its_key():
    talk = Conversation(settings := Settings("quiz"), remember=False)
    turn = [talk.say(text) for text in ("my name is Ada", "yes")][-1]
    board = make_board(settings, talk.domain)
    board.take(turn.final)
    shown = json.loads(board.sections["belief"])
    assert shown["facts"] == [["Score", "Player 0 of 0 · Robot 0"]]
    assert (shown["prompt"], shown["items"]) == turn.question
    assert "Feedback(Right)" in talk.say(f"number {shown['correct']}").acts
