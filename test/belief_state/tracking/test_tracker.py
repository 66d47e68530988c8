"""The order of events, with the test in the manager's place."""

import math

import pytest

from belief_state.model.messages import likeliest
from belief_state.tracking.node import build
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Assignment,
    Backlog,
    Behaviour,
    BehaviourStatus,
    Belief,
    Floor,
    Hypothesis,
    NBest,
    Observation,
    Outcome,
    Roster,
    Stop,
    SystemAct,
    Tick,
    Typed,
)
from dialogue_events.settings import Settings


def said(text, identifier=""):
    return NBest((Hypothesis(text, 1.0),), identifier)


class Driver:
    def __init__(self, folder):
        self.folder = folder
        self.restart()
        self.send(Roster(("manager", "bridge")))
        self.pass_floor()

    def restart(self):
        self.tracker = build(Settings("teach", data_dir=self.folder))

    def send(self, event):
        events = list(self.tracker.handle(event))
        for each in events:
            if isinstance(each, Belief):
                self.belief = each
        return events

    def pass_floor(self):
        return self.send(Floor(self.belief.epoch, self.belief.revision))

    def act(self, act, *assignments):
        return SystemAct(self.belief.epoch, self.belief.revision, act, assignments, Behaviour("b"))


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


def test_input_waits_until_the_revision_is_answered_and_the_robot_is_done(driver):
    driver.send(said("wave"))
    assert not driver.send(said("bow"))
    driver.send(driver.act("ExecuteMove(Wave)"))
    assert not driver.pass_floor()
    (ended,) = driver.send(BehaviourStatus("b", steps_done=1))
    assert likeliest(ended, "sequence") == ("Wave",)
    (heard,) = driver.pass_floor()
    assert likeliest(heard, "u_u") == "bow"


def test_an_act_is_applied_once_with_its_assignments(driver):
    act = driver.act("AskRepeat", Assignment("topic", "Wave"))
    driver.send(act)
    driver.send(BehaviourStatus("b"))
    assert not driver.send(act)
    assert [likeliest(driver.belief, name) for name in ("misses", "topic")] == [1, "Wave"]


def test_an_act_that_stop_overtook_is_rejected(driver):
    driver.send(said("step forward"))
    late = driver.act("ExecuteMove(StepForward)")
    driver.send(Stop())
    assert likeliest(driver.belief, "a_u") == "Stop"
    assert not driver.send(late)


def test_a_spoken_stop_halts_the_robot_and_drops_what_waited(driver):
    driver.send(driver.act("ExecuteMove(Wave)"))
    driver.send(said("step forward"))
    assert driver.send(NBest((Hypothesis("stop", 0.4),))) == [Stop()]
    assert not driver.send(Stop())  # its own, heard back
    driver.send(BehaviourStatus("b", "Stopped"))
    driver.pass_floor()
    assert driver.belief.cause.nbest.hypotheses[0].text == "stop"
    assert not driver.pass_floor()


def test_a_stop_that_would_have_to_wait_overtakes_the_act_on_its_way(driver):
    driver.send(said("step forward"))
    late = driver.act("ExecuteMove(StepForward)")
    halt, heard = driver.send(said("stop"))
    assert (halt, likeliest(heard, "a_u")) == (Stop(), "Stop")
    assert not driver.send(late)


def test_a_stop_cancels_what_was_said_before_it_and_no_more_in_whatever_order_they_come(driver):
    driver.send(Tick(20, 20))
    driver.send(Stop(12))
    driver.send(Typed("step forward", 11))
    driver.send(Typed("wave", 13))
    assert not driver.send(Backlog(stopped=12))
    (heard,) = driver.pass_floor()
    assert (likeliest(heard, "u_u"), heard.asked) == ("wave", 13)
    assert not driver.pass_floor()


def test_a_late_halt_does_not_cancel_what_was_asked_for_after_the_word_stop(driver):
    driver.send(Tick(20, 20))
    driver.send(Typed("step forward", 11))
    driver.send(Typed("stop", 12))
    driver.send(Typed("wave", 13))
    driver.send(Tick(21, 21))
    (heard,) = driver.pass_floor()
    assert (likeliest(heard, "u_u"), heard.asked) == ("wave", 21)


def test_a_restart_learns_of_the_stop_and_observations_that_it_missed(driver):
    driver.send(Typed("step forward", 11))
    driver.send(Typed("bow", 12))
    driver.restart()
    seen = Observation("misses", (Outcome("2", 1.0),), asked=14)
    driver.send(Backlog(observations=(seen,), stopped=13))
    driver.send(Roster(("manager",)))
    assert (likeliest(driver.belief, "a_u"), driver.belief.asked) == ("Stop", 13)
    (observed,) = driver.pass_floor()
    assert likeliest(observed, "misses") == 2
    driver.restart()
    driver.send(Backlog(observations=(seen,)))
    driver.send(Roster(("manager",)))
    assert not driver.pass_floor()


def test_silence_that_an_utterance_broke_is_dropped(driver):
    driver.send(said("wave"))
    driver.send(Observation("silence", (Outcome("True", 1.0),)))
    assert not driver.pass_floor()


def test_a_restart_keeps_the_belief_and_what_waited_and_takes_nothing_twice(driver):
    first = NBest((Hypothesis("wave", 0.4), Hypothesis("bow", 0.3)), "1")
    (before,) = driver.send(first)
    driver.send(said("sit", "2"))
    driver.restart()
    driver.send(Backlog((first, said("sit", "2"), said("stand", "3"))))
    assert driver.send(Roster(("manager", "another bridge"))) == [before]
    heard = [belief.cause.nbest.id for _ in range(3) for belief in driver.pass_floor()]
    assert heard == ["2", "3"]


def test_another_run_opens_another_conversation(driver):
    (before,) = driver.send(said("wave"))
    driver.restart()
    (opened,) = driver.send(Roster(("others",)))
    assert (opened.epoch, opened.revision, opened.cause.kind) == (before.epoch + 1, 1, "start")


def test_a_damaged_checkpoint_opens_another_conversation(driver, caplog):
    (checkpoint,) = (driver.folder / "checkpoints").iterdir()
    checkpoint.write_text('{"version": 1, "bel')
    driver.restart()
    assert driver.send(Roster(("manager",)))[0].cause.kind == "start"
    assert "cannot be read" in caplog.text


def test_with_no_manager_it_tracks_by_itself(driver):
    driver.restart()
    driver.send(Tick(100))
    assert not driver.send(said("wave"))
    driver.send(Tick(104))
    assert likeliest(driver.belief, "u_u") == "wave"
    assert driver.send(said("bow"))


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (NBest(), "is empty"),
        (NBest((Hypothesis("wave", 1e-5),) * 100_000), "100,000 entries"),
        (said("wave " * 1000), "longer than 2,000"),
        (said("  "), "no words"),
        (NBest((Hypothesis("wave", math.nan),)), "probability nan"),
        (NBest((Hypothesis("wave", -3.2),)), "probability -3.2"),
        (Observation("postur", (Outcome("Sit", 1),)), "did you mean 'posture'"),
        (Observation("posture", (Outcome("Sit(", 1),)), "cannot read the value"),
    ],
)
def test_bad_input_is_reported_and_changes_nothing(driver, event, message):
    with pytest.raises(InputError, match=message):
        driver.send(event)
    assert driver.send(said("wave"))[0].revision == 2


def test_a_checkpoint_that_cannot_be_written_is_reported_and_tracking_goes_on(driver):
    (checkpoint,) = (driver.folder / "checkpoints").iterdir()
    checkpoint.with_suffix(".new").symlink_to("/dev/full")
    assert driver.send(said("wave"))
    assert "No space left" in driver.tracker.health().message
