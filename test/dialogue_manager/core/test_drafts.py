"""A reply that is worked out while the user may still go on."""

import pytest

from dialogue_events.drafts import DraftReply
from dialogue_events.events import Behaviour, Controls, Drafted, Hypothesis, NBest, Tick
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.meaning import DomainMeaning


@pytest.fixture(scope="module")
def nao():
    return Conversation(Settings("companion"), remember=False)


def draft(nao, belief, text):
    heard = NBest((Hypothesis(text, 0.9),), f"heard {text}")
    (meaning := DomainMeaning(nao.domain)).note(belief)
    return heard, DraftReply(heard.id, meaning.belief_after(heard)).written()


def drafted(turn):
    return [b for each in turn.all(Drafted) if (b := DraftReply.read(each).behaviour)]


def test_a_draft_changes_nothing_and_has_the_words_that_are_then_committed(nao):
    nao.reset()
    asked = nao.say("ask me questions")
    drafts = [draft(nao, asked.final, choice) for choice in asked.question[1][:2]]
    turns = [nao.send(each) for _, each in drafts]
    assert {type(each) for turn in turns for each in turn.events} <= {Drafted, Tick}
    (first,), (second,) = map(drafted, turns)
    committed = nao.send(drafts[1][0]).all(Behaviour)[0]
    assert committed.text == second.text and committed.id == second.id == first.id


def test_there_is_none_for_an_old_revision_a_call_for_help_or_a_wizard(nao):
    nao.reset()
    old = nao.say("let's do some exercise").final
    now = nao.say("look left").final
    assert drafted(nao.send(draft(nao, now, "look right")[1]))
    assert not drafted(nao.send(draft(nao, old, "look right")[1]))
    assert not drafted(nao.send(draft(nao, now, "my leg hurts")[1]))
    assert not drafted(nao.send(Controls(control="wizard"), draft(nao, now, "look right")[1]))
