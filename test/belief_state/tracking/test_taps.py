"""A tap at the tracker: it cuts the robot's words short, and never answers another question."""

import pytest
from tracker_shell import TrackerShell

from dialogue_events.errors import InputError
from dialogue_events.events import (
    Assignment,
    Behaviour,
    BehaviourStatus,
    Overlap,
    Stop,
    SystemAct,
    Tap,
)

DOMAIN = """
import: alerts
variables: {question: None, choices: None, unheard: {lasts: turn}}
understanding:
  - {act: Stop, matches: stop}
  - {act: Answer(1), matches: one}
  - {act: Walk, matches: walk}
"""
GIVE_WAY = [Overlap("hold"), Overlap("yield")]


class Asker(TrackerShell):
    def act(self, act="Ask", **values):
        belief, sets = self.belief, tuple(Assignment(*each) for each in values.items())
        words = Behaviour(f"b{belief.revision}", text="Which?")
        return self.send(SystemAct(belief.epoch, belief.revision, act, sets, words))

    def finish(self, outcome="Stopped"):
        return self.send(BehaviourStatus(self.belief.performing.id, outcome))

    def tap(self, text="Mars", act="Answer(2)", seen=None):
        seen = seen or self.belief
        return self.send(Tap(seen.epoch, seen.revision, text, act, "Red", self.now + 1))


@pytest.fixture
def asker(tmp_path):
    asker = Asker(tmp_path, DOMAIN)
    asker.act(question='"First?"')
    return asker


def test_it_interrupts_the_reading_and_only_the_first_counts(asker):
    assert asker.tap("stop") == GIVE_WAY
    assert asker.tap("Venus", "Answer(1)") == []
    asker.finish()
    assert (asker.give_floor(), asker.belief.speaker) == (["Answer(2)"], "Red")
    assert asker.give_floor() == []


def test_the_same_words_answer_the_next_question_too(asker):
    for question in ('"Second?"', '"Third?"'):
        asker.tap("True")
        asker.finish()
        assert asker.give_floor() == ["Answer(2)"]
        assert not asker.belief.cause.act.assignments
        asker.act(question=question)


def test_one_that_crosses_the_end_of_the_reading_counts_but_none_from_before_an_act(asker):
    seen = asker.belief
    asker.finish("Done")
    asker.give_floor()
    assert asker.tap(seen=seen) == ["Answer(2)"]
    seen = asker.belief
    asker.act(question='"Second?"')
    assert asker.tap(seen=seen) == []


@pytest.mark.parametrize(
    ("act", "sets", "taken"),
    [("Answer(2)", {}, ["Answer(2)"]), ("Answer(2)", {"question": '"Next?"'}, []), ("Yes", {}, [])],
)
def test_one_that_waits_is_dropped_with_its_question(asker, act, sets, taken):
    asker.tap(act=act)
    asker.finish()
    asker.act(**sets)
    asker.finish("Done")
    assert asker.give_floor() == taken


def test_a_spoken_answer_that_came_first_voids_it(asker):
    asker.say("one")
    asker.tap()
    asker.finish()
    assert (asker.give_floor(), asker.give_floor()) == (["Answer(1)"], [])


@pytest.mark.parametrize(
    ("words", "act", "halts"),
    [
        ("one", "Answer(1)", False),
        ("walk", "None", False),
        ("stop", "Stop", True),
        ("my tummy hurts", "Distress(Pain)", True),
    ],
)
def test_typed_words_can_answer_stop_or_call_for_help(asker, words, act, halts):
    assert (Stop() in asker.tap(words, "")) == halts
    asker.finish()
    assert asker.give_floor() == [act]


@pytest.mark.parametrize("tap", [Tap(), Tap(1, 1, " "), Tap(1, 1, "Mars", "Answer(")])
def test_one_that_cannot_be_used_is_refused(asker, tap):
    with pytest.raises(InputError):
        asker.send(tap)
