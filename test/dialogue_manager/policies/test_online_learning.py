"""Learning while the wizard works, with the real tracker and manager in one process."""

import itertools
import json
from dataclasses import replace
from pathlib import Path

import pytest
from domains import write_domain

from belief_state.learning.dataset import read_dataset
from belief_state.learning.methods import learn
from belief_state.learning.tracing import Tracer
from belief_state.tracking.node import make_engine, settled_domain
from belief_state.tracking.persistence import Memory
from belief_state.tracking.tracker import Tracker
from dialogue_events.errors import InputError
from dialogue_events.events import (
    WAIT,
    Belief,
    Choice,
    Controls,
    Floor,
    Hypothesis,
    NBest,
    SystemAct,
)
from dialogue_events.queue import Queue
from dialogue_events.settings import Settings
from dialogue_manager.bringup import builders
from dialogue_manager.conversation import Conversation
from dialogue_manager.recording.recorder import Recorder
from nao_bridge.instant import InstantBridge
from wizard_console.board import Board
from wizard_console.choices import Choices

LEFT, CONFIRM, MOVE = "look left", "AskConfirm(HeadLeft)", "ExecuteMove(HeadLeft)"


class Run:
    def __init__(self, folder, domain="teach", learning="true", **more):
        self.settings = settings = Settings(domain, data_dir=folder, learning=learning, **more)
        engine = make_engine(settings)
        self.policy = builders.policy(settings, "rule_policy")
        self.board = Board(["rule_policy"], [])
        recorder = Recorder(settings, engine.domain)
        self._queue = Queue(
            [
                Tracker(engine, Memory(engine.domain, None)),
                self.policy,
                builders.make_manager(settings, engine.domain, recorder),
                InstantBridge(builders.checked_motions(settings, engine.domain)),
            ]
        )
        self._take(self._queue.advance(0))
        self.send(Controls("wizard"))

    def send(self, event):
        self._take(self._queue.advance(1))
        return self._take(self._queue.send(event))

    def hear(self, text, sure):
        return self.send(NBest((Hypothesis(text, sure),)))

    def choose(self, act, role="robot"):
        return self.send(Choice(self.belief.epoch, self.belief.revision, role, act))

    def confirm(self, times):
        for _ in range(times):
            for text, sure, act in ((LEFT, 0.7, CONFIRM), ("yes", 1.0, MOVE)):
                self.hear(text, sure)
                self.choose(act)

    def alone(self, text, sure):
        self.send(Controls("autonomous"))
        return [each.act for each in self.hear(text, sure) if isinstance(each, SystemAct)]

    @property
    def details(self):
        return {each.key: each.value for each in self.policy.health().details}

    @property
    def agreed(self):
        return json.loads(self.board.sections["agreement"])

    def _take(self, events):
        for event in events:
            self.board.take(event)
            self.belief = event if isinstance(event, Belief) else getattr(self, "belief", None)
        return events


def answer(parameters):
    settings = Settings("teach", parameters=str(parameters))
    return Conversation(settings, remember=False).hear({LEFT: 0.7}).acts


def test_the_habit_is_learnt_saved_and_survives_a_restart(tmp_path):
    assert answer("") == [MOVE]
    run = Run(tmp_path)
    assert run.details["parameters"] == ""
    run.confirm(5)
    assert (run.agreed["robot"][0], run.agreed["robot"][-4:]) == (False, [True] * 4)
    assert run.details["turns learnt"] == "10"
    assert run.details["agreement"] == f"{sum(run.agreed['robot'])} of 10"
    saved = run.details["parameters"]
    assert answer(saved) == [CONFIRM]
    for again in (Run(tmp_path), Run(tmp_path, parameters=saved), run):
        assert again.details == run.details
        assert again.alone(LEFT, 0.7) == [CONFIRM]


def test_it_learns_what_the_command_learns_from_the_recording(tmp_path):
    run = Run(tmp_path)
    run.confirm(2)
    run.hear("hmm", 0.9)
    run.choose(WAIT)
    run.hear("look right", 0.5)
    run.choose("RequestMove(HeadLeft)", "user")
    run.choose(MOVE)
    tracer = Tracer(settled_domain(run.settings))
    lessons = read_dataset(tracer, [tmp_path / "recordings"])
    assert run.details["turns learnt"] == str(len(lessons.choices)) == "6"
    live = settled_domain(replace(run.settings, parameters=run.details["parameters"])).parameters
    for name, estimate in learn(tracer, lessons.examples, "online").estimates().items():
        assert live[name] == pytest.approx(estimate.mean[0], abs=0.002), name


def test_doing_nothing_is_learnt_but_not_what_the_robot_chose(tmp_path):
    run = Run(tmp_path)
    run.choose(WAIT)  # nothing was asked
    assert run.alone("hmm", 0.9) != []
    assert run.details["turns learnt"] == "0"
    run.send(Controls("wizard"))
    for _ in range(6):
        run.hear("hmm", 0.9)
        run.choose(WAIT)
    assert run.details["turns learnt"] == "6"
    assert run.alone("hmm", 0.9) == []


def test_agreement_is_shown_with_learning_off_and_for_both_roles(tmp_path):
    run = Run(tmp_path, learning="false")
    run.confirm(2)
    for act in ("RequestMove(HeadLeft)", "RequestMove(HeadRight)"):
        run.hear(LEFT, 0.9)
        run.choose(act, "user")
    assert run.agreed == {"robot": [False, True, False, True], "user": [True, False]}
    assert not (tmp_path / "learnt").exists()


def test_doing_nothing_counts_once_in_any_order_of_topics():
    belief = Belief(5, 2)
    events = [belief, Choice(5, 2, "robot", WAIT), Floor(5, 2, "wizard"), Floor(5, 2, "user")]
    for order in itertools.permutations(events):
        if order.index(events[2]) < order.index(events[3]):  # these share a topic
            found = list(filter(None, map(Choices().take, [Belief(5, 1), *order, *order])))
            assert found == [(belief, "robot", WAIT)]


def test_other_starting_values_are_kept_and_get_a_file_of_their_own(tmp_path):
    domain = write_domain(
        tmp_path,
        """
        parameters: {greet: {gaussian: [-1, 0.1]}, part: -1}
        models:
          policy:
            trigger: u_u
            rules:
              greet: [{if: u_u == "hi", utility: {Greet: greet}}]
              part: [{if: u_u == "bye", utility: {Part: part}}]
        acts: {Greet: Hello, Part: Bye}
        """,
    )
    (given := tmp_path / "given.yaml").write_text("parameters: {greet: 2, part: 3}")
    found = []
    for parameters in ("", str(given)):
        run = Run(tmp_path, str(domain), parameters=parameters)
        run.hear("hi", 1.0)
        run.choose("Greet")
        found.append(replace(run.settings, parameters=run.details["parameters"]))
    plain, moved = (settled_domain(each).parameters for each in found)
    assert plain == pytest.approx({"greet": -1, "part": -1}, abs=0.2)
    assert moved == pytest.approx({"greet": 2, "part": 3}, abs=0.2)


def test_rules_with_no_parameters_say_so(tmp_path):
    policy = builders.policy(Settings("quiz", data_dir=tmp_path, learning=True), "rule_policy")
    assert "no parameters to learn" in policy.health().message
    assert [each.revision for each in policy.handle(Belief(1, 1))] == [1]


def test_a_folder_that_cannot_be_written_stops_no_learning(tmp_path):
    (tmp_path / "learnt").write_text("in the way")
    run = Run(tmp_path)
    run.confirm(5)
    assert "cannot write" in run.policy.health().message
    assert run.alone(LEFT, 0.7) == [CONFIRM]


@pytest.mark.parametrize(
    ("content", "message"), [("{", "cannot be read"), ('{"version": 2}', "a later release")]
)
def test_a_posterior_that_cannot_be_read_is_not_overwritten(tmp_path, content, message):
    run = Run(tmp_path)
    run.confirm(1)
    Path(run.details["parameters"]).with_suffix(".posterior").write_text(content)
    with pytest.raises(InputError, match=message):
        Run(tmp_path)
