"""From Start run to End run, whatever is said and whichever node restarts."""

from dataclasses import replace

import pytest
from wizarding import Study

from dialogue_events.events import Belief, Controls, Health, Listening, Session
from dialogue_events.settings import Settings
from dialogue_manager.bringup import builders
from dialogue_manager.recording.replay import Replay
from hrl_controller.quiz.profiles import Player, Profiles

LIFT = "lift your left arm"


def visits(study):
    return Profiles(study.settings.data_dir).export(Player(code="P1"))["visits"]


def end_and_start_again(study):
    study.set(run=2, state="ended", participant="")
    return study.set(run=3, state="running", participant="P1")


@pytest.mark.parametrize(
    ("domain", "word", "answer"),
    [("teach", LIFT, "ExecuteMove"), ("quiz", "ask me questions", "Ask")],
)
def test_a_word_after_goodbye_stays_in_the_run(tmp_path, domain, word, answer):
    study = Study(tmp_path, domain, run=1, participant="P1")
    epoch = study.belief.epoch
    assert study.say("goodbye").belief["finished"]
    turn = study.say(word)
    assert any(act.startswith(f"{answer}(") for act in turn.acts)
    assert (study.belief.epoch, len(study.files())) == (epoch, 1)
    assert len(study.recording().heard) == 2
    assert not any(each.differs for each in Replay(study.recording(), study.settings).comparisons())
    assert domain != "quiz" or visits(study) == 1


def test_outside_a_run_a_word_after_goodbye_opens_a_conversation(tmp_path):
    study = Study(tmp_path)
    epoch = study.say("goodbye").final.epoch
    assert study.say("hello").final.epoch > epoch


@pytest.mark.parametrize("control", ["autonomous", "wizard"])
def test_a_run_outlives_its_checkpoint(tmp_path, control):
    study = Study(tmp_path, "quiz", run=1, participant="P1", condition="A")
    study.say("ask me questions")
    study.set(control=control)
    for _ in range(2):
        before = study.belief
        assert study.lose_checkpoint().acts == []
        assert study.belief == before
        study.say("repeat")
    study.set(control="autonomous")
    assert study.belief.epoch == before.epoch
    assert study.recording().turns[-1].act == "Provide(Question)"
    assert (len(study.files()), visits(study)) == (1, 1)


def test_a_run_that_was_started_while_no_manager_was_there_begins(tmp_path):
    study = Study(tmp_path)
    study.controls = replace(study.controls, run=1, participant="P1")
    study.restart_manager()
    assert study.recording().header.participant == "P1"
    epoch = study.belief.epoch
    study.restart_manager()
    assert study.belief.epoch == epoch


@pytest.mark.parametrize("first_words", ["my name is Ada", "ask me questions"])
def test_a_child_who_returns_by_code_is_welcomed_back(tmp_path, first_words):
    study = Study(tmp_path, "quiz")
    first = study.set(run=1, participant="P1").say + study.say(first_words).say
    assert "Welcome back" not in first
    again = end_and_start_again(study).say
    assert again.count("Welcome back") == 1
    assert ("Ada" in again) == ("Ada" in first_words)
    assert visits(study) == 2


def test_a_turn_is_answered_once_but_a_further_act_may_follow(tmp_path):
    study = Study(tmp_path, control="wizard")
    study.say(LIFT)
    seen = study.belief
    assert study.choose("AskRepeat", seen=seen).acts == ["AskRepeat"]
    study.wait(2)
    assert study.choose("ExecuteMove(LeftArmUp)", seen=seen).all(Belief) == []
    assert "already been answered" in study.session.refusal
    assert study.choose("Greet").acts == ["Greet"]


def started(folder, stack, control="wizard", controls=None):
    """What a new manager tells the others, before and after it has met the nodes of a stack."""
    settings = Settings(domain="teach", data_dir=folder, control=control)
    manager = builders.manager(settings)
    nodes = builders.node_names(builders.settled_domain(settings), settings)
    events = [Health("asr", level="starting"), *(Health(node, stack + node) for node in nodes)]
    sent = [each for e in [*events, *filter(None, [controls])] for each in manager.handle(e)]
    sessions = [each.controls for each in sent if isinstance(each, Session)]
    return sessions, [each.mode for each in sent if isinstance(each, Listening)]


SET = Controls("suggest", "both", suggestions_hidden=True, muted=True, run=1, participant="P1")


def test_a_manager_never_unhides_or_unmutes_even_with_the_console_gone(tmp_path):
    started(tmp_path, "first", controls=SET)
    assert started(tmp_path, "first") == ([SET], ["muted"])


def test_the_next_study_stays_hidden_and_muted_and_says_so(tmp_path, caplog):
    started(tmp_path, "first", controls=SET)
    kept = Controls("wizard", suggestions_hidden=True, muted=True)
    assert started(tmp_path, "second") == ([kept], ["muted"])
    assert "suggestions are hidden and the microphone is muted" in caplog.text
    sessions, modes = started(tmp_path, "third", "autonomous")
    assert (sessions, modes[-1]) == ([Controls()], "auto")


def test_damaged_controls_are_passed_over(tmp_path):
    started(tmp_path, "first", controls=SET)
    (tmp_path / "checkpoints" / "_.controls").write_bytes(b'{"version": \xff')
    assert started(tmp_path, "first") == ([Controls("wizard")], ["auto"])
