"""What was said before a question was put never answers it."""

import pytest

from belief_state.model.messages import likeliest
from belief_state.tracking.node import make_engine
from belief_state.tracking.persistence import Memory
from belief_state.tracking.tracker import Tracker
from dialogue_events.events import (
    BehaviourStatus,
    Belief,
    Hypothesis,
    NBest,
    Observation,
    Outcome,
    Reset,
    SystemAct,
    Tick,
)
from dialogue_events.queue import Queue
from dialogue_events.recording import read_recording
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import make_manager
from dialogue_manager.policies.registry import make_policies
from dialogue_manager.recording.recorder import Recorder
from dialogue_manager.recording.replay import Replay

START = ("I am Peter", "ask me questions")


def heard(text, probability=1.0):
    return NBest((Hypothesis(text, probability),))


class Table:
    """The dialogue's components, with the test saying when each behaviour has ended."""

    def __init__(self, settings):
        engine = make_engine(settings)
        tracker = Tracker(engine, Memory(engine.domain, None))
        controllers = make_policies(engine.domain, settings, False)
        recorder = Recorder(settings, engine.domain, "test", 0)
        manager = make_manager(settings, engine.domain, recorder)
        self._queue = Queue([tracker, *controllers, manager])
        self.acts, self.belief = [], Belief()
        self.send(Tick(0))
        self.finish()

    def send(self, *events):
        for event in self._queue.send(*(heard(e) if isinstance(e, str) else e for e in events)):
            self.belief = event if isinstance(event, Belief) else self.belief
            self.acts += [event.act] if isinstance(event, SystemAct) else []

    def finish(self, until="no act"):
        while self.belief.performing.id and until not in self.acts:
            self.send(BehaviourStatus(self.belief.performing.id))

    def play(self, *turns):
        """A turn is an input, or a list of inputs that come faster than the robot replies."""
        for turn in turns:
            self.acts = []
            self.send(*(turn if isinstance(turn, list) else [turn]))
            self.finish()
        return self.acts


@pytest.fixture(scope="module", params=["quiz", "companion"])
def shared(request, study, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    return Table(Settings(study("memory: false", request.param), data_dir=folder))


@pytest.fixture
def table(shared):
    shared.play(Reset())
    return shared


@pytest.mark.parametrize(
    ("before", "first", "second"),
    [
        (START, "number four", "number four"),
        (START, "flute", "I said number four"),
        (START, "flute", "flute"),
        (START, "guitar", "guitar"),
        (START, "skip", "skip"),
        (START, "I don't know", "no idea"),
        (START, "flute", heard("number one", 0.4)),
        (START, "flute", Observation("sign", (Outcome("Card(4)", 1.0),))),
        (START, heard("goodbye", 0.4), "yes"),
        ((*START, "flute", "panama"), "two legs", "yes"),
        (("I am Peter", "my turn"), "which animal has a trunk", "yes"),
        ((), "I am Peter", "no"),
    ],
)
def test_a_reply_that_waited_changes_nothing(table, before, first, second):
    alone, belief = table.play(*before, first), table.belief
    assert table.play(Reset(), *before, [first, second]) == alone
    for name in "score", "tried", "item", "doubt", "step":
        assert likeliest(table.belief, name) == likeliest(belief, name)


def test_the_question_can_then_be_answered(table):
    assert table.play(*START, ["number four"] * 3, "panama")[0] == "Feedback(Right)"


@pytest.mark.parametrize(
    ("first", "second", "act"),
    [
        ("flute", "stop", "Acknowledge(Stop)"),
        ("flute", "what's the score", "Provide(Score)"),
        ("flute", "goodbye", "Salutation(Closing)"),
        ("flute", "my turn", "Request(Question)"),
        ("what's the score", "flute", "Feedback(Right)"),
    ],
)
def test_requests_and_answers_to_a_question_that_was_heard_still_count(table, first, second, act):
    assert act in table.play(*START, [first, second])


@pytest.mark.parametrize(("said", "judged"), [("panama", True), ("Number four!", False)])
def test_while_a_question_is_read_only_new_words_answer_it(table, said, judged):
    table.play(*START)
    table.send("number four")
    table.finish(until="Ask(2)")
    assert any(act.startswith("Feedback") for act in table.play(said)) == judged


def test_a_replay_also_knows_what_had_waited(study, tmp_path):
    settings = Settings(study("memory: false"), data_dir=tmp_path, record="true")
    Table(settings).play(*START, ["number four", "number four"], "panama")
    (path,) = tmp_path.rglob("*.jsonl")
    compared = list(Replay(read_recording(path), settings).comparisons())
    assert compared and not [each.now for each in compared if each.differs]
