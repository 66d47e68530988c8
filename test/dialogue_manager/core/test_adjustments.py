"""What an operator sets while the dialogue runs, in one process."""

from contextlib import closing
from pathlib import Path

import pytest

from belief_state.model import likeliest
from belief_state.tracking import Memory, Tracker, adjustment, make_engine
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Adjustment,
    Behaviour,
    ControlMode,
    Floor,
    Observation,
    Outcome,
    Reset,
    Roster,
    Session,
    Tick,
)
from dialogue_events.recording import read_recording
from dialogue_events.settings import parse_settings
from dialogue_manager.bringup.lineup import DomainOrder
from dialogue_manager.conversation import Conversation
from dialogue_manager.recording.replay import Replay

CAFE = Path(__file__).parents[2] / "belief_state/formats/opendial/cafe.xml"
DOMAIN = """
import: talk/voice
likeness: {encoder: none}
parameters: {keen: 2, sure: 0.5, shares: {dirichlet: [1, 1]}}
variables: {mood: None}
understanding: [{has: hello, act: Hello}, {has: louder, act: Louder}]
models:
  policy:
    trigger: [a_u, silence]
    rules:
      reply:
        - {if: a_u == Hello, utility: {Hi: keen, Hm: 1, Oh: "1.5 * shares[0]"}}
        - {if: a_u == Louder, utility: {Respond(Louder): 1}}
        - {if: silence, utility: {Hm: 1}}
  after:
    trigger: a_m
    rules:
      wait: [{set: {patience: 5}}]
      feel: [{effects: [{set: {mood: Glad}, probability: sure}]}]
acts: {Hi: "Hi, {keen}.", Hm: Hm., Oh: Oh.}
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "keen.yaml").write_text(DOMAIN)

    def opened(*words):
        given = [f"domain:={tmp_path / 'keen.yaml'}", f"data_dir:={tmp_path}", *words]
        return closing(Conversation(parse_settings(given)))

    return opened


def adjust(nao, name, value):
    return nao.send(Adjustment(adjustment(name, value)))


def test_a_parameter_reaches_rules_and_words_outlasts_the_conversation_and_replays(start, tmp_path):
    with start("record:=true", "domain_parameters.keen:=3") as nao:
        assert nao.say("hello").say == "Hi, 3."
        assert adjust(nao, "keen", 0.5).acts == []
        assert nao.say("hello").acts == ["Hm"]
        nao.reset()
        assert nao.say("hello").acts == ["Hm"]
        adjust(nao, "shares", (0.9, 0.1))
        assert nao.say("hello").acts == ["Oh"]
        assert "keen" not in adjust(nao, "keen", 2.0).belief
    settings, acts = parse_settings([f"domain:={tmp_path / 'keen.yaml'}"]), []
    for path in sorted(tmp_path.rglob("*.jsonl")):
        acts += [each.now for each in Replay(read_recording(path), settings).comparisons()]
    assert [each for each in acts if each != "Wait"] == ["Hi", "Hm", "Hm", "Oh"]


def test_the_users_wish_starts_from_the_operators_volume_and_ends_with_the_conversation(start):
    def volume():
        return nao.say("hello").all(Behaviour)[0].volume

    with start("volume:=0.5") as nao:
        assert volume() == 0.5
        nao.say("louder")
        assert volume() == 0.75
        nao.reset()
        assert volume() == 0.5
        adjust(nao, "settings.volume", 2.0)
        nao.say("louder")  # which the domain allows only up to 1.5
        assert volume() == 2


def test_one_that_waits_its_turn_outlasts_a_reset(start, tmp_path):
    engine = make_engine(parse_settings([f"domain:={tmp_path / 'keen.yaml'}"]))
    tracker = Tracker(engine, Memory(engine.domain, None))
    tracker.handle(Roster(("manager",)))
    assert tracker.handle(adjustment("keen", 7.0)) == []  # the opening has no answer yet
    (opened,) = tracker.handle(Reset())
    (belief,) = tracker.handle(Floor(opened.epoch, opened.revision))
    assert likeliest(belief, "keen") == 7


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("sure", ["1.5"], "from 0 to 1"),
        ("keen", ["Loud"], "use a number"),
        ("keen", ["1", "2"], "one value"),
        ("shares", ["[0.5, 0.6]"], "2 shares that add up to 1"),
        ("settings.rate", ["3"], "from 0.5 to 2"),
    ],
)
def test_the_tracker_checks_what_anyone_publishes(start, name, values, message):
    with start() as nao, pytest.raises(InputError, match=message):
        nao.send(Observation(name, tuple(Outcome(each, 1 / len(values)) for each in values)))


def test_the_countdown_and_the_control_mode_change_at_once(start):
    with start() as nao:
        nao.send(Adjustment(ControlMode("suggest")))
        assert nao.say("hello").all(Session)[-1].countdown == 3
        assert adjust(nao, "settings.countdown", 8.0).all(Session)[-1].countdown == 8
        assert nao.wait(7).acts == []
        assert nao.send(Adjustment(ControlMode("autonomous"))).acts == ["Hi"]


def test_patience_runs_on_simulated_time_alone(start):
    with start() as nao:
        nao.say("hello")
        assert nao.send(Tick(100, 100, simulated=4.9)).acts == []
        assert nao.send(Tick(100, 100, simulated=0.1)).acts == ["Hm"]


def test_an_opendial_domain_takes_them_too(start):
    with start(f"domain:={CAFE}") as nao:
        assert nao.say("a tea").acts != ["AskRepeat"]
        adjust(nao, "theta_ask", 50.0)
        adjust(nao, "theta_again", (0.5, 0.5))
        nao.reset()
        assert nao.say("a tea").acts == ["AskRepeat"]


def test_a_loaded_domain_does_not_get_the_parameters_of_the_first():
    words = ["volume:=2", "domain_parameters.keen:=1"]
    assert DomainOrder("quiz", ()).added_to(words) == ["volume:=2", "domain:=quiz", "parameters:="]
