"""`learn` on wizarded quizzes. The player and the wizard are those of the benchmark: simulated."""

import runpy
import sys
from pathlib import Path

import pytest
import yaml
from wizarding import Study

from dialogue_events.errors import InputError
from dialogue_events.settings import Settings
from dialogue_manager.cli import main
from dialogue_manager.conversation import Conversation
from dialogue_manager.policies.online_learning import LearningPolicy
from hrl_controller.policy import LearntPolicy, policy_in
from hrl_controller.quiz.adaptation import guided
from hrl_controller.quiz.evidence import Vote

BENCHMARK = runpy.run_path(Path(__file__).parents[3] / "benchmarks" / "wizard_quiz.py")


@pytest.fixture(scope="module")
def recordings(tmp_path_factory):
    """In ten, "I don't know" may be heard too seldom to learn from."""
    return BENCHMARK["record"](tmp_path_factory.mktemp("seen"), range(20))


@pytest.fixture
def learn(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dialogue_manager.cli._learning.tune_process", lambda: None)

    def learn(*arguments, dialogues=20):
        words = ["learn", *arguments, "--dialogues", dialogues]
        monkeypatch.setattr(sys, "argv", ["nao-dialogue", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return learn


def after_giving_up(domain="quiz", parameters=""):
    """The subtask that "I don't know" leads to, in answer to the first question."""
    robot = Conversation(Settings(domain, parameters=parameters), remember=False)
    assert robot.say("ask me questions").question
    turn = robot.say("I don't know")
    return (robot.say("yes") if turn.acts[0].startswith("Confirm") else turn).stack[-1]


def test_twenty_short_dialogues_fit_the_player_and_delta_and_guide_the_values(
    learn, recordings, tmp_path
):
    status, out, err = learn("quiz", recordings, dialogues=100)
    assert (status, err) == (0, "")
    assert "Quiz dialogues: 20," in out
    assert "did not allow there: Switch" in out
    fitted = yaml.safe_load(Path("parameters.yaml").read_text())["trained"]["player"]
    true, written = BENCHMARK["PLAYER"], {"skill": -0.05, "stamina": 13.5, "shyness": 0.0375}
    for name, before in written.items():
        assert abs(fitted[name] - getattr(true, name)) < abs(before - getattr(true, name)) / 2

    assert after_giving_up() == "robot_asks"
    assert after_giving_up(parameters="parameters.yaml") == "user_asks"

    unseen = BENCHMARK["record"](tmp_path / "unseen", range(20, 26))
    (shipped, choices), (learnt, _) = (
        BENCHMARK["agreement"](unseen, each) for each in ("", "parameters.yaml")
    )
    assert shipped < 0.5 * choices
    assert learnt > 0.75 * choices


def test_one_file_holds_the_rules_and_the_quiz_of_the_companion(learn, recordings, tmp_path):
    study = Study(tmp_path, "companion")
    study.say("let's do some exercise")
    study.set(control="wizard")
    for _ in range(5):
        study.say({"look left": 0.7})
        study.choose("AskConfirm(HeadLeft)")
        study.say("yes")
        study.choose("ExecuteMove(HeadLeft)")
        study.wait(1)
    status, out, _ = learn("companion", recordings, *study.files())
    assert status == 0
    assert "theta_confirm" in out
    assert after_giving_up("companion", "parameters.yaml") == "user_asks"
    for parameters, act in (("", "ExecuteMove"), ("parameters.yaml", "AskConfirm")):
        robot = Conversation(Settings("companion", parameters=parameters), remember=False)
        robot.say("let's do some exercise")
        assert robot.hear({"look left": 0.7}).acts == [f"{act}(HeadLeft)"]

    # Learning on from that file in the console keeps its quiz
    settings = Settings("companion", parameters="parameters.yaml", data_dir=tmp_path)
    policy = LearningPolicy(settings)
    for event in (*study.say({"look left": 0.7}).events, *study.choose("Wait").events):
        list(policy.handle(event))
    (saved,) = (tmp_path / "learnt").glob("*.yaml")
    assert policy_in(saved) == policy_in(Path("parameters.yaml"))


def test_what_is_usable_is_used_and_the_rest_is_named(learn, recordings, tmp_path):
    whole = sorted(recordings.iterdir())[0].read_bytes()
    Path("cut.jsonl").write_bytes(whole[: len(whole) * 2 // 3].rstrip())
    Path("header.jsonl").write_bytes(whole.splitlines()[0])
    Path("empty.jsonl").touch()
    Path("notes.txt").write_text("the children liked it")
    teach = Study(tmp_path, control="wizard")
    teach.say("wave")
    teach.choose("ExecuteMove(Wave)")
    useless = ["header.jsonl", "empty.jsonl", "notes.txt", "missing.jsonl", *teach.files()]

    status, _, err = learn("quiz", *useless)
    assert status == 2
    assert not Path("parameters.yaml").exists()
    for words in (
        "header.jsonl: the recording has no turns",
        "empty.jsonl: the recording is empty",
        "notes.txt:1: this is not a recording",
        "missing.jsonl: No such file",
        "recorded with the domain 'teach'",
        "no recording holds a turn of the quiz",
    ):
        assert words in err

    written = []
    for _ in range(2):
        status, out, err = learn("quiz", "cut.jsonl", *useless)
        written.append(Path("parameters.yaml").read_text())
    assert (status, written[0]) == (0, written[1])
    assert "the last line is cut short" in err
    assert "Quiz dialogues: 1," in out


def test_a_few_choices_settle_a_close_call_but_not_a_clear_one():
    values = {"top": {"close": {"A": 1.0, "B": 0.7}, "clear": {"A": 5.0, "B": 0.0}}}
    votes = [Vote("top", state, ("A", "B"), ("B",)) for state in ("close", "clear", "new")]
    policy = LearntPolicy(guided(values, votes))
    best = {state: policy.rank("top", state, "AB")[0][0] for state in policy.values["top"]}
    assert best == {"close": "B", "clear": "A", "new": "B"}


def test_choices_also_guide_like_states_that_have_none_of_their_own():
    legal = ("A", "B")
    votes = [Vote("top", "Left(One)", legal, ("B",))] * 3 + [
        Vote("top", "Left(Two)", legal, ("A",))
    ]
    states = ("Left(One)", "Left(Two)", "Left(Three)", "Heard(Jump) Left(One)")
    policy = LearntPolicy(guided({}, votes, [("top", state, legal) for state in states]))
    assert [policy.rank("top", state, legal)[0][0] for state in states] == ["B", "A", "B", "A"]


def test_a_fault_in_a_parameter_file_s_policy_has_its_line(tmp_path):
    (path := tmp_path / "p.yaml").write_text("version: 1\npolicy:\n  root:\n    x: {Ask: high}\n")
    with pytest.raises(InputError, match=r"p\.yaml:4"):
        policy_in(path)
