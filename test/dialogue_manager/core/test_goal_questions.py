"""The question of an `ask` goal: what answers it, and how it leaves the scenario alone."""

import pytest
from goal_client import COLOURS, MINIMAL, Client, quiz, written

from belief_state import load_domain
from belief_state.model import likeliest
from dialogue_events.events import (
    Behaviour,
    Expectation,
    GoalReport,
    GoalRequest,
    Hypothesis,
    NBest,
    OpenQuestion,
    Tick,
    UserSpeaking,
)
from dialogue_events.goals import Goal, as_json
from dialogue_manager.core.meaning import DomainMeaning
from dialogue_manager.recording.replay import Replay
from dialogue_manager.serving.goal_queue import Cancellation
from dialogue_manager.testing.saving import History
from speech_io.turn_end import Ending


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    return Client(tmp_path_factory.mktemp("idle"))


@pytest.mark.parametrize(
    ("fields", "words", "value"),
    [
        ({}, "yes please", "Yes"),
        ({"type": "yes_no"}, "nope", "No"),
        ({"type": "number"}, "twenty one", "21"),
        ({"type": "number"}, "I am seven years old", "7"),
        ({"type": "date"}, "the third of May 2015", "Date(2015, 5, 3)"),
        ({"type": "drink"}, "a cuppa", "tea"),
        ({"choices": ("007", "12")}, "twelve", "12"),
        ({"choices": ("Rock & roll", "None of them")}, "none of them", "None of them"),
        ({"choices": ("yes", "no", "maybe")}, "no", "no"),
        ({"choices": ("back", "next")}, "next", "next"),
    ],
)
def test_a_question_returns_a_value_of_its_kind(tmp_path, fields, words, value):
    domain = written(tmp_path, MINIMAL + "lists: {drink: {tea: [cuppa], juice: }}")
    client = Client(tmp_path, domain)
    client.give("ask", "How many years old are you?", **fields)
    assert client.say(words).say == ""
    assert (client.status().outcome, client.status().value) == ("Done", value)
    assert client.say("hello").say == "You said hello."


@pytest.mark.parametrize(
    ("question", "choices", "words", "check", "value"),
    [
        ("Red, dark blue or green?", COLOURS, "the second one", "", "dark blue"),
        ("Red, dark blue or green?", COLOURS, "number three please", "", "green"),
        ("Red, dark blue or green?", COLOURS, "I'll have the last one", "", "green"),
        ("Green, red or dark blue?", COLOURS, "the first", "Did you say red?", "red"),
        ("Which colour?", COLOURS, "two", "Did you say dark blue?", "dark blue"),
        ("2, 3 or 1?", ("2", "3", "1"), "number two", "", "2"),
        ("2, 3 or 1?", ("2", "3", "1"), "the second one", "", "3"),
        ("Second or first?", ("second", "first"), "the first", "", "first"),
    ],
)  # fmt: skip
def test_a_choice_is_picked_by_its_place(idle, question, choices, words, check, value):
    idle.give("ask", question, choices=choices)
    assert "Sorry" in idle.say("the fifth").say
    assert idle.say(words).say == check
    if check:
        idle.say("yes")
    assert (idle.status().outcome, idle.status().value) == ("Done", value)


def test_it_listens_only_once_the_question_has_been_put(tmp_path):
    client = Client(tmp_path)
    events = client.give("ask", "Which colour?", choices=COLOURS).events
    asking = next(n for n, each in enumerate(events) if isinstance(each, Behaviour))
    assert not any("listening" in e.record for e in events[:asking] if isinstance(e, GoalReport))
    assert client.status().state == "listening"


def test_a_question_is_asked_in_the_language_of_the_domain(tmp_path):
    client = Client(tmp_path, written(tmp_path, MINIMAL + "language: de"))
    client.give("ask", "Wie viele?", type="number")
    assert client.say({"dreizehn": 0.6}).say == "Habe ich 13 richtig verstanden?"
    client.say("ja")
    assert client.status().value == "13"
    client.give("ask", "Tee oder Saft?", choices=("Tee", "Saft"))
    client.say("den zweiten bitte")
    assert client.status().value == "Saft"
    client = Client(tmp_path, written(tmp_path, MINIMAL + "language: nl"))
    client.give("ask", "Thee of sap?", choices=("thee", "sap"))
    client.say("de tweede")
    assert client.status().value == "sap"


def test_a_doubtful_answer_is_confirmed_and_a_no_brings_up_the_runner_up(tmp_path):
    client = Client(tmp_path)
    primed = client.give("ask", "Which colour?", choices=COLOURS).all(Expectation)[-1]
    assert set(COLOURS) <= set(primed.phrases)
    assert client.say({"red": 0.55, "green": 0.4}).say == "Did you say red?"
    status = client.status()
    assert (status.state, status.value) == ("confirming", "red")
    assert status.probability == pytest.approx(0.55)
    assert client.say("no").say.endswith("Did you say green?")
    client.say({"yes": 0.9})
    assert (client.status().outcome, client.status().value) == ("Done", "green")
    assert 0.9 < client.status().probability < 1


def test_the_answer_leaves_the_quiz_alone_whose_question_comes_back(tmp_path):
    client = quiz(tmp_path, record="true")
    before = {name: likeliest(client.belief, name) for name in ("question", "score", "tried")}
    shown = client.give("ask", "Pick one.", choices=("1", "2")).all(OpenQuestion)
    assert shown == [OpenQuestion("Pick one.\n1\n2")]
    answered = client.say("two")
    assert (client.status().value, answered.say) == ("2", "")
    assert answered.all(OpenQuestion)[-1].lines.startswith(before["question"])
    assert client.give("say", "Thank you.").say == "Thank you."
    again = client.wait(2).say
    assert before["question"] in again
    assert all(str(each) in again for each in likeliest(client.belief, "choices"))
    assert {name: likeliest(client.belief, name) for name in before} == before
    assert any(act.startswith("Feedback") for act in client.say("two").acts)

    replay = Replay(client.recording(), client.settings, strict=True)
    assert [each for each in replay.comparisons() if each.differs] == []
    assert (replay.details.found, replay.warnings) == ([], [])
    acts = [turn.act for turn in client.recording().turns if turn.chosen_by == "client"]
    assert {"Accept([Reply(2)])", "WizardSay(Thank you.)", "BackToQuestion"} <= set(acts)
    given = (turn.given for turn in History.recorded(client.recording(), client.settings).turns)
    assert [each.hypotheses[0].text for each in given if each].count("two") == 1


def test_the_scenarios_question_does_not_come_between_two_goals(tmp_path):
    client = quiz(tmp_path)
    client.give("ask", "Ready?")
    client.say("yes")
    client.send(UserSpeaking(False), Tick(client._queue.now + 1.4))
    client._queue.now += 1.6
    goal = Goal("next", "say", "Good.", asked=client._queue.now)
    assert client.send(GoalRequest(as_json(goal)), Tick(client._queue.now)).say == ""


def test_a_command_in_place_of_an_answer_moves_nothing(tmp_path):
    client = Client(tmp_path)
    client.give("ask", "Which colour?", choices=COLOURS)
    assert client.say("pardon?").say == "Which colour?"
    for _ in range(4):
        assert not client.status().outcome
        assert client.say("lift your left arm").motions == []
    assert client.status().outcome == "NotUnderstood"
    assert client.say("lift your left arm").motions == ["LeftArmUp"]


def test_a_question_can_be_declined_tapped_or_left_unanswered(tmp_path):
    client = Client(tmp_path)
    client.give("ask", "Which colour?", choices=COLOURS)
    assert "red, dark blue and green" in client.say("I don't know").say
    client.say("I don't know")
    assert client.status().outcome == "Declined"
    client.give("ask", "Which colour?", choices=COLOURS)
    client.observe("a_u", {"Answer(3)": 1.0})
    assert client.status().value == "green"
    client.give("ask", "Which colour?", choices=COLOURS, timeout=5.0)
    client.wait(4.5)
    client.set(state="paused")
    client.wait(10)
    client.set(state="running")
    assert not client.status().outcome
    assert client.wait(1).say == ""
    assert (client.status().outcome, client.status().value) == ("Timeout", "")


def test_what_is_observed_during_a_question_is_answered_after_it(tmp_path):
    rules = "models: {p: {trigger: bell, rules: {r: [{if: bell, utility: {Ring: 1}}]}}}"
    domain = f"variables: {{bell: {{lasts: turn}}}}\n{rules}\nacts: {{Ring: Ding.}}"
    client = Client(tmp_path, written(tmp_path, domain))
    client.give("ask", "Ready?")
    assert client.observe("bell", {"True": 1.0}).say == ""
    assert client.say("yes").say == "Ding."


def test_a_form_of_the_domain_returns_its_slots(tmp_path):
    form = """
forms:
  take_order:
    start: a_u == Order
    slots:
      drink: {type: [tea, hot chocolate], ask: "What?"}
      cups: {type: number, ask: "How many?"}
    done: Coming up!
"""
    client = Client(tmp_path, written(tmp_path, form))
    assert client.give("ask", form="take_order").say == "What?"
    client.say({"hot chocolate": 0.95})
    client.say({"two": 0.92})
    assert client.status().state == "confirming"
    assert client.say({"yes": 0.9}).say == "Coming up!"
    status = client.status()
    assert {s.variable: s.value for s in status.slots} == {"drink": "hot chocolate", "cups": "2"}
    assert status.probability == pytest.approx(1 - (1 - 0.95 * 0.92) * 0.1, abs=0.01)
    client.give("ask", form="take_order")
    assert client.send(Cancellation(client.goal.id)).say == ""
    assert (client.status().outcome, likeliest(client.belief, "form")) == ("Cancelled", None)
    client.give("ask", form="take_order")
    client.say("cancel")
    assert client.status().outcome == "Declined"


def test_an_answer_may_cut_the_question_short(tmp_path):
    client = Client(tmp_path, instant=False)
    client.give("ask", "Red, dark blue or green?", choices=COLOURS)
    client.observe("unsaid", {'"or green?"': 1.0})
    assert client.finish("Stopped").say == ""
    client.say("red")
    assert (client.status().value, likeliest(client.belief, "unsaid")) == ("red", None)


def test_an_opendial_domain_is_left_as_it_was_by_a_question(tmp_path):
    case = '<condition><if var="u_u" value="red"/></condition>'
    case += '<effect util="1"><set var="u_m" value="Heard."/></effect>'
    xml = f'<domain><model trigger="u_u"><rule><case>{case}</case></rule></model></domain>'
    (path := tmp_path / "own.xml").write_text(xml)
    client = Client(tmp_path, str(path))
    assert client.give("say", "Hello.").say == "Hello."
    client.give("ask", "Which colour?", choices=COLOURS)
    assert (client.say("red").say, client.status().value) == ("", "red")
    assert client.say("red").say == "Heard."


def test_the_recogniser_listens_for_the_answer_and_not_for_the_scenario(tmp_path):
    client = Client(tmp_path)
    assert client.give("ask", "Ready?").all(Expectation)[-1].phrases == ("yes", "no")
    client.say("yes")
    client.give("ask", "Which colour?", choices=COLOURS)
    meaning = DomainMeaning(load_domain("teach"))
    meaning.note(client.belief)
    endings = [meaning.ending(words) for words in ("green", "lift your left arm", "stop")]
    assert endings[0] in (Ending.WHOLE, Ending.MENTIONED)
    assert endings[1:] == [Ending.NO_ACT, Ending.URGENT]
    assert meaning.belief_after(NBest((Hypothesis("wave", 1.0),))) is None
