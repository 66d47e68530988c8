"""The summary of a turn and the typed N-best list, on the real components in one process."""

import pytest
from domains import PAPER, conversation_for
from wizarding import Study

from dialogue_events.errors import InputError
from dialogue_events.events import (
    Behaviour,
    Hypothesis,
    NBest,
    TurnSummary,
    Typed,
    TypedGuesses,
)
from dialogue_manager.core.backlog import MAX_GUESSES

CAFE = """
    variables: {visitor: None, noise: None}
    understanding: [{act: Tea, has: tea}, {act: Hum, has: hum}]
    models:
      policy:
        trigger: [a_u, a_m, visitor, noise]
        rules:
          note:
            - if: a_u == Tea and a_m != Note and a_m != Serve
              utility: {Note: 1}
          serve:
            - if: a_m == Note
              utility: {Serve: 2}
          greet:
            - if: visitor and a_m != Greet
              utility: {Greet: 1}
    acts: {Note: "", Serve: Here you are., Greet: Hello.}
"""


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path)


def test_the_papers_example_is_told_with_its_numbers(tmp_path):
    turn = conversation_for(tmp_path, PAPER).observe("a_u", {"RequestMov(Left)": 0.8})
    (summary,) = turn.all(TurnSummary)
    assert (summary.trigger, summary.understood) == ("a_u", "RequestMov(Left) (0.8)")
    assert (summary.chosen, summary.chosen_by) == ("ExecuteMov(Left)", "rule_policy")
    assert summary.chosen_why == "+1.60 r1 if a_u == RequestMov(X)"
    assert (summary.runner_up, summary.said) == ("AskRepeat (+1.04)", "Sure!")
    numbers = summary.understood_confidence, summary.utility, summary.margin
    assert numbers == pytest.approx((0.8, 1.6, 0.56))


def test_one_summary_follows_the_behaviour_and_stays_put(study):
    turn = study.say({"lift your left palm": 0.2, "lift your left arm": 0.5})
    (summary,) = turn.all(TurnSummary)
    assert turn.events.index(summary) > turn.events.index(turn.all(Behaviour)[0])
    assert summary.heard == "lift your left arm (0.5) | lift your left palm (0.2)"
    assert summary.understood.startswith("RequestMove(LeftArmUp) (0.5)")
    assert summary.understood_why.startswith('patterns: "lift your left arm" is RequestMove')
    assert (summary.number, summary.trigger, summary.heard_confidence) == (2, "speech", 0.5)
    assert study.observe("misses", {"1": 1.0}).all(TurnSummary) == []
    assert [each.number for each in study.say("yes").all(TurnSummary)] == [3]


def test_an_utterance_with_several_acts_is_one_turn(study):
    first, last = study.say("what is your name and wave").all(TurnSummary)
    assert (first.number, first.chosen) == (last.number, "Respond(OwnName)")
    assert last.understood == "Remark(OwnName), then RequestMove(Wave)"
    assert last.chosen == "Respond(OwnName), then ExecuteMove(Wave)"


def test_nothing_is_summed_up_between_a_silent_act_and_the_behaviour_of_the_next(tmp_path):
    (summary,) = conversation_for(tmp_path, CAFE).say("tea").all(TurnSummary)
    assert (summary.chosen, summary.said) == ("Note, then Serve", "Here you are.")


def test_waiting_is_a_turn_in_answer_to_the_user_but_not_to_a_sensor(tmp_path):
    cafe = conversation_for(tmp_path, CAFE)
    (summary,) = cafe.say("hum").all(TurnSummary)
    assert (summary.understood, summary.chosen) == ("Hum", "Wait")
    assert cafe.observe("noise", {"True": 1.0}).all(TurnSummary) == []
    (summary,) = cafe.observe("visitor", {"Ada": 1.0}).all(TurnSummary)
    assert (summary.number, summary.trigger, summary.chosen) == (3, "visitor", "Greet")


def test_a_new_conversation_leaves_no_words_of_the_last(tmp_path):
    cafe = conversation_for(tmp_path, CAFE)
    cafe.say("tea")
    (summary,) = cafe.reset().all(TurnSummary)
    assert (summary.number, summary.trigger, summary.heard) == (1, "start", "")


def test_a_wizards_act_is_weighed_against_the_policys(study):
    study.set(control="wizard")
    assert study.say("wave").all(TurnSummary) == []
    study.observe("misses", {"1": 1.0})
    study.wait(4)
    (summary,) = study.choose("AskConfirm(Wave)").all(TurnSummary)
    assert (summary.heard, summary.chosen_by) == ("wave", "wizard")
    assert summary.runner_up.startswith("ExecuteMove(Wave)") and summary.margin < 0
    assert summary.latency == pytest.approx(4, abs=0.2)
    (unasked,) = study.choose('WizardSay("Well done")').all(TurnSummary)
    assert (unasked.trigger, unasked.heard, unasked.said) == ("wizard", "", "Well done")


def test_a_wizards_reading_takes_the_place_of_the_understanders(study):
    study.set(control="wizard", role="user")
    study.say("wave")
    (summary,) = study.choose("RequestMove(Bow)", "user").all(TurnSummary)
    assert (summary.heard, summary.understood) == ("wave", "RequestMove(Bow)")


@pytest.mark.parametrize(
    ("text", "guesses"),
    [
        ("wave (0.6) | walk (0.3)", {"wave": 0.6, "walk": 0.3}),
        (" wave (60 %)|walk (0,3)\n", {"wave": 0.6, "walk": 0.3}),
        ('"this | that" (.5)', {"this | that": 0.5}),
        ("wave", {"wave": 1.0}),
    ],
)
def test_a_typed_list_is_heard_as_written(study, text, guesses):
    (heard,) = study.send(TypedGuesses(text)).all(NBest)
    assert heard.hypotheses == tuple(Hypothesis(*each) for each in guesses.items())


def test_typed_text_is_never_read_as_a_list(study):
    (heard,) = study.send(Typed("wave (0.6) | walk (0.3)")).all(NBest)
    assert heard.hypotheses == (Hypothesis("wave (0.6) | walk (0.3)", 1.0),)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("wave | walk (0.3)", "give each its probability"),
        ("wave (60) | walk (30)", "the probabilities add up to more than 1"),
        ("wave (0)", "the N-best list has no words"),
        ("|", "the N-best list is empty"),
        ("w" * (MAX_GUESSES + 1), "the limit is 4,000"),
    ],
    ids=range(5),
)
def test_a_faulty_list_is_refused_with_its_cause(study, text, fault):
    with pytest.raises(InputError, match=f"speech/guesses: {fault}"):
        study.send(TypedGuesses(text))
