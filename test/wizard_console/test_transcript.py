"""Each line once, at once and in order, however the topics overtake each other."""

import json
from itertools import permutations

import pytest

from belief_state.tracking.handover import AFRESH
from dialogue_events.events import (
    Behaviour,
    Belief,
    Cause,
    Hypothesis,
    Marginal,
    NBest,
    Outcome,
    Said,
    SystemAct,
    Tick,
    Typed,
)
from wizard_console.board import Board

ACT = Cause("act", act=SystemAct(act="Greet", behaviour=Behaviour("1", text="Hello.")))
START = Cause()


def belief(revision, cause=START, epoch=1, participant=""):
    code = Marginal("participant", (Outcome(participant or "None", 1.0),))
    return Belief(epoch, revision, cause=cause, marginals=(code,))


def heard(text, identifier=""):
    return NBest((Hypothesis(text, 1.0),), identifier)


def lines(*events, participant=""):
    board = Board([], [])
    for event in (belief(1, participant=participant), *events):
        board.take(event)
    return [(each["who"], each["text"]) for each in json.loads(board.sections["conversation"])][1:]


@pytest.mark.parametrize("identifier", ["typed-1", "asr-1", ""])
def test_an_utterance_is_shown_at_its_first_telling_and_only_then(identifier):
    nbest = heard("yes", identifier)
    tellings = [nbest, belief(2, Cause("nbest", nbest))] + [Typed("yes")] * ("typed" in identifier)
    for order in permutations(tellings):
        assert lines(order[0]) == lines(*order) == [("user", "yes")]


def test_words_that_are_said_again_are_shown_again():
    events = (heard("yes"), heard("yes"), heard("yes", "a"), Typed("yes"), Typed("yes"))
    assert lines(*events) == [("user", "yes")] * 5


def test_the_robots_words_are_shown_once_and_its_own_notices_too():
    for order in permutations([belief(2, ACT), Said("Hello.")]):
        assert lines(*order) == [("robot", "Hello.")]
    assert len(lines(Said("Hello."), Said("Hello."), Tick(9), belief(2, ACT))) == 3


def test_an_unusable_list_is_left_out():
    assert lines(NBest(), NBest((Hypothesis("yes", float("nan")),)), Typed(" ")) == []


def test_a_conversation_is_marked_above_the_words_that_opened_it():
    hello = heard("hello", "a")
    opened = belief(1, Cause("nbest", hello), epoch=2)
    shown = lines(Said("Bye."), hello, opened)
    assert shown == [("robot", "Bye."), ("start", ""), ("user", "hello")]


def test_lines_go_with_their_participant_but_not_with_a_lost_checkpoint():
    assert lines(Typed("I am Ada"), belief(1, epoch=2), participant="P1") == []
    assert lines(Typed("I am Ada"), belief(1, AFRESH, 2), participant="P1") == [
        ("user", "I am Ada")
    ]
