"""A goal from start to end: its turn, refusal, cancellation, restarts and records."""

import csv
from dataclasses import replace

import pytest
from commands import nao_dialogue
from goal_client import COLOURS, MINIMAL, Client, quiz, written

from dialogue_events.events import (
    Alert,
    Behaviour,
    GoalReport,
    GoalRequest,
    Reset,
    Retraction,
    Stop,
    Tick,
    UserSpeaking,
)
from dialogue_events.goals import GoalStatus
from dialogue_manager.recording.bags.contents import read_bag
from dialogue_manager.recording.erasure import traces_of
from dialogue_manager.serving.goal_queue import MAX_GOALS, Cancellation


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    return Client(tmp_path_factory.mktemp("idle"))


@pytest.mark.parametrize("domain", ["teach", "quiz", "companion", "reception", "minimal"])
def test_each_goal_works_in_every_scenario(tmp_path, domain):
    client = Client(tmp_path, written(tmp_path, MINIMAL) if domain == "minimal" else domain)
    text = 'Use {braces}, (a|b), \\pau=500\\ and "quotes"!'
    assert client.give("say", text).say == text
    assert client.status().outcome == "Done"
    moved = client.give("perform", motions=("[LeftArmUp, RightArmUp]", "TurnLeft(Degrees(45))"))
    assert moved.motions == ["LeftArmUp", "RightArmUp", "TurnLeft(Degrees(45))"]
    assert (client.status().outcome, client.status().steps_done) == ("Done", 2)
    assert client.give("ask", "Which {colour}?", choices=COLOURS).say == "Which {colour}?"
    assert client.status().state == "listening"
    assert client.say("dark blue please").say == ""
    status = client.status()
    assert (status.outcome, status.value, status.probability) == ("Done", "dark blue", 1.0)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("say", {"text": " "}, "no text"),
        ("say", {"text": "a" * 2001}, "at most 2,000 characters"),
        ("perform", {}, "at least one motion"),
        ("perform", {"motions": ("LeftArmUpp",)}, "did you mean 'LeftArmUp'"),
        ("perform", {"motions": ("LeftArmUp", "Turn(")}, "cannot read"),
        ("perform", {"motions": ("TurnLeft(Degrees(99999))",)}, "limits"),
        ("perform", {"motions": ("",)}, "cannot read"),
        ("perform", {"motions": ("[]",)}, "no move"),
        ("perform", {"motions": ("Sit", "TurnLeft")}, "cannot make that move now"),
        ("perform", {"motions": ("Wave",) * 51}, "at most 50 motions"),
        ("ask", {}, "give a question"),
        ("ask", {"text": "?", "choices": ("a", "A ")}, "given twice"),
        ("ask", {"text": "?", "choices": ("a", "!")}, "nobody could say"),
        ("ask", {"text": "?", "choices": ("a",), "type": "number"}, "not both"),
        ("ask", {"text": "?", "type": "numbre"}, "did you mean 'number'"),
        ("ask", {"text": "?", "timeout": float("nan")}, "timeout"),
        ("ask", {"form": "order"}, "no form 'order'"),
    ],
)
def test_a_bad_goal_is_refused_with_the_reason(idle, kind, fields, message):
    assert idle.give(kind, **fields).acts == []
    assert idle.status().outcome == "Refused"
    assert message in idle.status().message


def test_goals_wait_their_turn_in_order_and_the_queue_has_an_end(tmp_path):
    client = Client(tmp_path)
    client.send(UserSpeaking(True))
    for number in range(MAX_GOALS + 1):
        assert client.give("say", f"{number}.").say == ""
    assert (client.status().outcome, client.status().message[:8]) == ("Refused", "16 goals")
    assert client.send(UserSpeaking(False)).say == " ".join(f"{n}." for n in range(MAX_GOALS))


def test_a_goal_waits_for_the_wizard_and_for_the_end_of_a_pause(tmp_path):
    client = Client(tmp_path, control="wizard")
    client.say("hello")
    assert client.give("ask", "Ready?").say == ""
    assert client.choose("Wait").say == "Ready?"
    assert client.say({"yes": 0.6}).say == "Did you say yes?"  # which no wizard had to choose
    client.choose("Yes", role="user")
    assert client.status().value == "Yes"
    client.set(state="paused")
    assert client.give("say", "Hello.").say == ""
    assert client.set(state="running").say == "Hello."


@pytest.mark.parametrize("how", ["button", "word", "help"])
def test_stop_and_a_call_for_help_end_the_open_question_and_all_that_waits(tmp_path, how):
    client = quiz(tmp_path)
    client.give("ask", "Which colour?", choices=COLOURS)
    first = client.goal
    client.give("perform", motions=("Wave",))
    words = {"word": "stop", "help": "my tummy really hurts"}
    after = client.stop() if how == "button" else client.say(words[how])
    assert [client.status(goal).outcome for goal in (first, client.goal)] == ["Stopped"] * 2
    assert (after.motions, bool(after.all(Alert))) == ([], how == "help")
    assert "BackToQuestion" not in client.wait(3).acts
    client.give("say", "Hello.")
    assert client.status().outcome == ("Refused" if how == "help" else "Done")


def test_a_cancelled_goal_halts_the_robot_and_leaves_the_next_alone(tmp_path):
    client = Client(tmp_path, instant=False)
    behaviour = client.give("perform", motions=("Wave", "Sit")).all(Behaviour)[0]
    first = client.goal
    client.give("say", "Next.")
    cancelled = client.send(Cancellation(first.id))
    assert (cancelled.all(Retraction), cancelled.all(Stop)) == ([Retraction(behaviour.id)], [])
    assert client.finish("Stopped", steps_done=1).say == "Next."
    assert (client.status(first).outcome, client.status(first).steps_done) == ("Cancelled", 1)
    client.finish("Stopped")
    assert client.status().outcome == "Interrupted"


def test_a_new_manager_or_tracker_goes_on_with_a_question(tmp_path):
    client = Client(tmp_path, participant="P1", run=1)
    client.give("ask", "Which colour?", choices=COLOURS)
    assert client.restart_manager().say == ""
    assert client.say({"red": 0.6}).say == "Did you say red?"
    assert client.lose_checkpoint().say == ""
    client.say("yes")
    client.wait(1)
    assert (client.status().outcome, client.status().value) == ("Done", "red")


def test_a_conversation_that_knows_nothing_of_a_goal_does_not_begin_it_again(tmp_path):
    client = Client(tmp_path, instant=False)
    request = client.give("perform", motions=("Wave",)).all(GoalRequest)[-1]
    client.send(Reset())
    client.finish()
    assert client.status().outcome == "Interrupted"
    client.restart_manager()
    again = client.send(request)
    assert (again.acts, "Interrupted" in again.all(GoalReport)[0].record) == ([], True)


def test_neither_side_waits_for_ever_for_the_other(tmp_path):
    client = Client(tmp_path)
    client.give("ask", "Ready?", timeout=600.0)
    client._others.remove(client.server)
    client.restart_manager()
    assert client.wait(6).acts[0] == "Abandon(Question, Withdrawn)"
    ticks = (Tick(client._queue.now + second) for second in range(62))
    events = [event for tick in ticks for event in client.server.handle(tick)]
    ended = [each for each in events if isinstance(each, GoalStatus) and each.outcome]
    assert [replace(each, message="") for each in ended] == [GoalStatus("g1", outcome="Failed")]


@pytest.mark.parametrize("suffix", ["csv", "mcap"])
def test_a_name_that_a_client_asked_for_is_replaced_in_an_export(tmp_path, suffix):
    client = Client(tmp_path, record="true")
    client.give("ask", "Who?", type="name")
    client.say("Ada")
    output = tmp_path / f"out.{suffix}"
    assert nao_dialogue("export", client.files()[-1], "-o", output).status == 0
    text = output.read_text() if suffix == "csv" else read_bag(output).text
    assert ("Reply([name])" in text, "Ada" in text) == (True, False)


def test_a_goal_is_exported_and_forgotten_with_its_recording(tmp_path):
    client = Client(tmp_path, participant="P1", run=1)
    client.give("ask", "Which colour?", choices=COLOURS)
    client.say("green")
    folder = ("--data-dir", client.settings.data_dir)
    rows = csv.DictReader(nao_dialogue("export", *folder).out.splitlines())
    answer = next(row for row in rows if row["heard"] == "green")
    assert (answer["act"], answer["chosen_by"]) == ("Accept([Reply(green)])", "client")
    assert [*traces_of(client.settings.data_dir, "P1").erase()]
    assert client.files() == []
