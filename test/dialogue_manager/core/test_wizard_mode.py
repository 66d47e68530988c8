"""The control modes, on the real tracker, policy and manager in one process."""

import pytest
from wizarding import Study

from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    Choice,
    Listening,
    Observation,
    Stop,
    SystemAct,
)
from dialogue_manager.core.wizard_mode import MAX_QUEUED, WizardMode

LIFT = "lift your left arm"
LIFTED = "ExecuteMove(LeftArmUp)"


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path, control="wizard")


def test_nothing_happens_until_the_wizard_chooses(study):
    assert study.say(LIFT).acts == study.wait(60).acts == []
    assert study.session.awaiting == "robot"
    turn = study.choose("AskConfirm(Wave)")
    assert [(act.act, act.chosen_by) for act in turn.all(SystemAct)] == [
        ("AskConfirm(Wave)", "wizard")
    ]
    assert "wave" in turn.say
    assert study.session.awaiting == ""


def test_the_wizard_may_act_while_the_user_has_the_floor(study):
    assert study.choose('WizardSay("Well, (hello)!")').say == "Well, (hello)!"
    assert study.choose("WizardMove([Wave, Bow])").motions == ["Wave", "Bow"]


def test_doing_nothing_gives_the_floor_back_and_is_a_turn(study):
    study.say(LIFT)
    assert study.choose("Wait").acts == []
    assert study.session.awaiting == ""
    last = study.recording().turns[-1]
    assert (last.act, last.chosen_by, last.committed) == ("Wait", "wizard", None)
    assert last.candidates[0].act == LIFTED


def test_a_click_outlives_an_unrelated_observation(study):
    study.say(LIFT)
    seen = study.belief
    study.observe("misses", {"1": 1.0})
    assert study.choose(LIFTED, seen=seen).motions == ["LeftArmUp"]
    last = study.recording().turns[-1]
    assert (last.heard.hypotheses[0].text, last.candidates[0].act) == (LIFT, LIFTED)


@pytest.mark.parametrize(("role", "act"), [("robot", LIFTED), ("user", "RequestMove(Bow)")])
def test_a_click_is_not_applied_to_a_later_utterance(study, role, act):
    study.say(LIFT)
    seen = study.belief
    study.say("sit down")
    assert study.choose(act, role, seen).all(Belief) == []
    assert study.session.refusal == f"{act} was not carried out: the user has spoken since."


@pytest.mark.parametrize(
    ("act", "why"),
    [("Dance", "no wording"), ("Greet(", "cannot read"), ("GreetByName(_)", "no value")],
)
def test_an_act_that_would_do_nothing_is_refused(study, act, why):
    study.say(LIFT)
    assert study.choose(act).acts == []
    assert why in study.session.refusal
    assert study.session.awaiting == "robot"


def test_a_blank_argument_comes_from_the_best_proposal(study):
    study.say(LIFT)
    assert study.choose("AskConfirm(_)").acts == ["AskConfirm(LeftArmUp)"]


def test_a_double_click_acts_once(study):
    assert study.choose("Greet").acts == ["Greet"]
    assert study.choose("Greet").acts == []
    study.wait(1)
    assert study.choose("Greet").acts == ["Greet"]


def test_the_same_act_for_the_next_utterance_is_no_double_click(study):
    for _ in range(2):
        study.say(LIFT)
        assert study.choose("AskRepeat").acts == ["AskRepeat"]


def test_clicks_wait_for_the_robot_and_stop_cancels_them(tmp_path):
    study = Study(tmp_path, control="wizard", instant=False)
    (first,) = study.choose("Greet").all(Behaviour)
    assert study.choose("AskNext").acts == study.choose("Goodbye").acts == []
    assert study.session.queued == ("AskNext", "Goodbye")
    turn = study.send(BehaviourStatus(first.id))
    assert turn.acts == ["AskNext"]
    seen = study.belief
    study.send(Stop())
    study.choose("OfferHelp", seen=seen)  # clicked before Stop, and overtaken by it
    assert study.send(BehaviourStatus(seen.performing.id, "Stopped")).acts == []
    assert (study.session.queued, study.session.refusals) == ((), 2)


def test_the_queue_has_a_limit():
    control = WizardMode()
    for number in range(MAX_QUEUED + 1):
        control.choose(Choice(act=f"Count({number})"))
    _, session = control.news("")
    assert (len(session.queued), session.refusals) == (MAX_QUEUED, 1)


def test_the_policy_answers_the_user_act_that_the_wizard_chose(study):
    study.set(role="user")
    assert study.say(LIFT).acts == []
    assert study.session.awaiting == "user"
    assert study.choose("RequestMove(Bow)", "user").motions == ["Bow"]
    last = study.recording().turns[-1]
    assert (last.user_act, last.chosen_by) == ("RequestMove(Bow)", "rule_policy")
    assert last.understood[0].value == "RequestMove(LeftArmUp)"
    assert last.heard.hypotheses[0].text == LIFT


def test_with_both_roles_the_wizard_is_asked_twice(study):
    study.set(role="both")
    study.say(LIFT)
    assert study.choose("Greet", "user").acts == []
    assert study.session.awaiting == "robot"
    assert study.choose("Greet").acts == ["Greet"]


def test_a_corrected_user_act_leaves_no_trace_of_the_misheard_one(tmp_path):
    domain = tmp_path / "names.yaml"
    domain.write_text(
        "version: 1\nimport: common\nvariables: {guest: None, lamp: None}\n"
        "models: {note: {trigger: a_u, rules: {name: [{if: a_u == Name(X), set: {guest: X}}]}}}\n"
    )
    study = Study(tmp_path, str(domain), control="wizard", role="user")
    assert study.say("call me Leila").belief["guest"] == {"Leila": 1.0}
    study.observe("lamp", {"On": 1.0})
    belief = study.choose("Goodbye", "user").belief
    assert "guest" not in belief
    assert belief["lamp"] == {"On": 1.0}


def test_an_observation_for_an_earlier_revision_is_dropped(study):
    study.say(LIFT)
    values = study.observe("misses", {"1": 1.0}).final.cause.observation.values
    late = Observation("misses", values, study.belief.revision - 1)
    assert study.send(late).all(Belief) == []


def test_a_suggestion_goes_ahead_after_its_countdown(study):
    study.set(control="suggest")
    study.say(LIFT)
    assert study.session.countdown == 3
    assert study.wait(2).acts == study.observe("misses", {"1": 1.0}).acts == []
    assert study.session.countdown == 1
    seen = study.belief
    assert [(a.act, a.chosen_by) for a in study.wait(1).all(SystemAct)] == [(LIFTED, "rule_policy")]
    assert study.choose("AskRepeat", seen=seen).acts == []
    assert "had already gone ahead" in study.session.refusal


def test_a_suggestion_can_be_overruled(study):
    study.set(control="suggest")
    study.say(LIFT)
    study.wait(2)
    assert study.choose("AskRepeat").acts == ["AskRepeat"]
    assert study.wait(10).acts == []


def test_switching_to_autonomous_answers_the_open_turn(study):
    study.say(LIFT)
    assert study.set(control="autonomous").acts == [LIFTED]


@pytest.mark.parametrize(
    "freeze",
    [
        lambda study, frozen: study.set(attended=not frozen),
        lambda study, frozen: study.set(state="paused" if frozen else "running"),
        lambda study, frozen: setattr(study, "console_is_up", not frozen),
    ],
    ids=["browser gone", "paused", "console dead"],
)
def test_both_timers_freeze(study, freeze):
    study.set(control="suggest")
    study.say(LIFT)
    freeze(study, True)
    assert study.wait(30).acts == []
    assert study.session.frozen
    freeze(study, False)
    assert study.wait(3).acts == [LIFTED]
    freeze(study, True)
    assert study.wait(30).all(Belief) == []
    freeze(study, False)
    assert study.wait(7).acts == ["AskCorrect"]


def test_timers_freeze_while_the_robot_is_lost(study):
    study.set(control="suggest")
    assert study.observe("body", {"Ready": 1}).all(Belief) == []
    study.observe("body", {"Lost": 1})
    study.say(LIFT)
    assert study.wait(30).acts == []
    assert study.set(run=1).belief["body"] == {"Lost": 1.0}
    study.observe("body", {"Ready": 1})
    assert not study.session.frozen


def test_an_autonomous_dialogue_needs_no_console(tmp_path):
    study = Study(tmp_path, attended=False)
    study.console_is_up = False
    assert study.say(LIFT).acts == [LIFTED]
    assert study.wait(5).acts == ["AskCorrect"]


def test_a_run_starts_and_ends_under_its_codes(tmp_path):
    study = Study(tmp_path)
    turn = study.set(run=1, participant="7", condition="fast")
    assert (turn.acts, turn.belief["participant"]) == (["Open"], {'"7"': 1.0})
    header = study.recording().header
    assert (header.participant, header.condition) == ("7", "fast")
    turn = study.set(run=2, state="ended", participant="", condition="")
    assert "participant" not in turn.belief
    assert turn.acts == study.say(LIFT).acts == study.choose("Greet").acts == []
    assert study.session.recording == ""
    assert study.set(run=3, state="running", participant="P2").acts == ["Open"]
    assert len(study.files()) == 2


def test_the_microphone_follows_the_controls(study):
    assert study.set(muted=True).all(Listening) == [Listening("muted")]
    assert study.set(held_open=True).all(Listening) == [Listening("open")]
    study.console_is_up = False
    assert study.wait(2).all(Listening) == [Listening("muted")]
    assert study.set(muted=False, held_open=False).all(Listening) == [Listening("auto")]
    assert study.set(state="paused").all(Listening) == [Listening("muted")]
