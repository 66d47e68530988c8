"""Faint talk that is not meant for the robot."""

import numpy as np
import pytest
from spoken import RATE, pause, speech

from dialogue_events.events import Audio, Controls, NBest, RobotSpeaking, Session
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.meaning import DomainMeaning
from speech_io.audio import to_pcm
from speech_io.hearing import LiveHearing
from speech_io.turn_end import TurnJudge

TALK, FAINT, USUAL = "the bus was late", 0.006, 0.03


@pytest.fixture(scope="module")
def turns():
    teach = Conversation(Settings("teach"), remember=False)
    (judge := TurnJudge("en", DomainMeaning(teach.domain))).note(teach.opening.final)
    return judge


@pytest.fixture
def hearing(whisper, turns):
    """One that has heard nothing of the robot for a while."""
    made = LiveHearing(whisper, turns, False, lambda: False)
    assert not list(made.handle(Audio(RATE, to_pcm(pause(16)))))
    return made


def is_heard(hearing, text, level):
    sound = np.concatenate([speech(text) * (level / speech(text).std()), pause(2)])
    return NBest in [type(each) for each in hearing.handle(Audio(RATE, to_pcm(sound)))]


def test_faint_talk_is_dropped_but_no_call_for_help_and_no_quiet_user(hearing):
    assert not is_heard(hearing, TALK, FAINT)
    assert is_heard(hearing, "my leg hurts", FAINT)
    assert is_heard(hearing, "sit down", FAINT)
    assert is_heard(hearing, TALK, FAINT)  # that is how loud this user is


@pytest.mark.parametrize(
    ("level", "news"),
    [(USUAL, ()), (FAINT, [RobotSpeaking(False)]), (FAINT, [Session(Controls("wizard"))])],
)
def test_it_is_heard_if_it_is_loud_a_reply_or_for_a_wizard(hearing, level, news):
    for event in news:
        list(hearing.handle(event))
    assert is_heard(hearing, TALK, level)
