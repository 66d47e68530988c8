"""Lookahead in XML domains. The utilities written here are those of Java OpenDial's planner."""

from dataclasses import replace
from pathlib import Path

import pytest
from commands import nao_dialogue

from belief_state import load_domain
from dialogue_events.errors import InputError
from dialogue_events.events import Belief
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.policies.registry import make_policy

LIFT = Path(__file__).with_name("lift.xml").read_text()
DOUBTFUL = {"level 2": 0.5, "level 3": 0.3}
WORDED = LIFT.replace('<effect><set var="u_m"', '<effect util="1"><set var="u_m"')
ASIDE = """<model trigger="goal"><rule><case>
    <effect><set var="{}" value="Hm."/></effect></case></rule></model>"""


def write(folder, settings, text=LIFT, more=""):
    path = folder / "lift.xml"
    path.write_text(text.replace("<domain>", f"<domain>\n<settings>{settings}</settings>{more}"))
    return path


def talk(path):
    return Conversation(Settings(str(path)), remember=False)


@pytest.mark.parametrize(
    ("text", "horizon", "act", "utility"),
    [
        (LIFT, 1, None, 0),
        (LIFT, 2, "AskRepeat", 0.6776),
        (LIFT, 3, "AskRepeat", 0.6776),
        (WORDED, 3, "AskRepeat", 2.04416),
    ],
    ids=["1", "2", "3", "worded by utilities"],
)
def test_asking_pays_only_with_a_horizon(tmp_path, text, horizon, act, utility):
    settings = f"<horizon>{horizon}</horizon><discount>0.9</discount>"
    conversation = talk(write(tmp_path, settings, text))
    turn = conversation.hear(DOUBTFUL)
    assert (turn.acts, turn.say) == (([act], "Which level?") if act else ([], ""))
    assert turn.candidates[0].utility == pytest.approx(utility, abs=1e-6)
    assert conversation.say("level 3").say == "Going to level 3."


def test_a_policy_in_another_process_makes_the_same_plan(tmp_path):
    """The reply tells of `goal` only through `a_u`, a correlation that pruning could drop."""
    text = LIFT.replace('"a_u^p" value="Request({goal})"', '"echo^p" value="{a_u}"')
    path = write(tmp_path, "<horizon>2</horizon>", text.replace('"goal">', '"goal,echo">'))
    turn = talk(path).hear(DOUBTFUL)
    policy = make_policy("rule_policy", load_domain(path), Settings())
    [decision] = policy.handle(replace(turn.all(Belief)[0]))
    here, there = ({c.act: c.utility for c in each.candidates} for each in (turn, decision))
    assert turn.acts == ["AskRepeat"] and there == pytest.approx(here)
    assert "_parents" not in turn.belief


@pytest.mark.parametrize("variable", ["u_m", "mood"])
def test_what_else_the_rules_wrote_is_not_lost_when_doing_nothing_wins(tmp_path, variable):
    near, far = (
        talk(write(tmp_path, f"<horizon>{n}</horizon>", more=ASIDE.format(variable))).hear(
            {"level 2": 0.05}
        )
        for n in (1, 2)
    )
    assert (far.say, far.belief) == (near.say, near.belief)
    assert far.belief[variable] == {"Hm.": 1} and "a_m" not in far.belief


@pytest.mark.parametrize("horizon", [1, 2])
@pytest.mark.parametrize(("test", "toll"), [('<if var="goal" value="2"/>', 0.9), ("", 0)])
def test_an_empty_effect_counts_if_it_shares_an_input(tmp_path, horizon, test, toll):
    case = f'<case><condition>{test}</condition><effect util="-1"/></case>'
    more = f'<model trigger="goal"><rule>{case}</rule></model>'
    turn = talk(write(tmp_path, f"<horizon>{horizon}</horizon>", more=more)).say("level 2")
    found = {each.act: each.utility for each in turn.candidates}
    assert (found["Go(2)"], found["Wait"]) == pytest.approx((1.5 - toll, -toll))


def test_the_settings_are_opendials(tmp_path):
    settings = "<Horizon> 3 </Horizon><discount>.5</discount><timeout>400</timeout>"
    domain = load_domain(write(tmp_path, settings + "<budget>50</budget>"))
    assert tuple(domain.planning.model_dump().values()) == (3, 0.5, 50, 0.8)
    assert not domain.warnings
    assert load_domain(write(tmp_path, "<timeout>never</timeout>")).planning.horizon == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("<horizon>21</horizon>", "<horizon> is a whole number from 1 to 20, not '21'"),
        ("<horizon>two</horizon>", "not 'two'"),
        ("<horizon>nan</horizon>", "not 'nan'"),
        ("<horizon>2</horizon><discount>0,9</discount>", "<discount> is a number from 0 to 1"),
        ("<horizon>2</horizon><timeout>0</timeout>", "milliseconds above 0, up to 30000"),
    ],
)
def test_a_bad_setting_is_refused_with_its_line(tmp_path, settings, message):
    with pytest.raises(InputError, match=f"lift.xml:2: .*{message}"):
        load_domain(write(tmp_path, settings))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('<horizon value="2"/>', "as in <horizon>2</horizon>"),
        ("<planning><horizon>2</horizon></planning>", "directly under <settings>"),
        ("<horizon>2</horizon><seconds>1</seconds>", "the time limit is <timeout>"),
    ],
)
def test_a_setting_in_another_form_is_warned_of(tmp_path, settings, message):
    [warning] = load_domain(write(tmp_path, settings)).warnings
    assert "lift.xml:2: " in warning and message in warning


def test_why_has_no_empty_condition_and_no_step_in_which_nothing_happens(tmp_path):
    (path := tmp_path / "hello.xml").write_text(
        """<domain><settings><horizon>2</horizon></settings>
        <model trigger="u_u"><rule id="greet"><case>
        <effect util="1"><set var="a_m" value="Greet"/></effect></case></rule></model>
        <model trigger="a_m"><rule><case>
        <effect><set var="u_m" value="Hello."/></effect></case></rule></model></domain>"""
    )
    why = nao_dialogue("chat", path, lines=["hi", "/why"]).out
    assert "greet, case 1 (always)" in why and "horizon 2" in why and "then Wait" not in why
