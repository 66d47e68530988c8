"""When a pause ends the user's turn."""

import numpy as np
import pytest
from spoken import RATE, pause, speech

from dialogue_events.events import (
    Decoding,
    Expectation,
    Hypothesis,
    NBest,
    PartialText,
    UserSpeaking,
)
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.meaning import DomainMeaning
from speech_io.activity import FRAME
from speech_io.listener import Listener, Tentative
from speech_io.open_utterance import is_noise
from speech_io.recogniser import Recogniser
from speech_io.turn_end import Ending, TurnJudge

PHRASES = ("Mars", "Venus", "2", "250", "stop", "lift your left arm", "sit down", "a")
LIVE = {"live": True, "behind": lambda: False}


@pytest.fixture(scope="module")
def nao():
    return Conversation(Settings("companion"), remember=False)


def judge_after(nao, text, **options):
    """A judge for the turn after `text` opened the conversation, and what is then expected."""
    nao.reset()
    turn, turns = nao.say(text), TurnJudge("en", DomainMeaning(nao.domain, **options))
    turns.note(turn.final)
    turns.expect((expected := turn.all(Expectation)[-1]).phrases)
    return turns, expected, turn


def said(*parts, voice="en-us"):
    """Texts, with pauses of so many seconds between them."""
    sounds = (speech(each, voice) if isinstance(each, str) else pause(each) for each in parts)
    return np.concatenate([pause(0.4), *sounds])


def heard(listener, sound, kind=NBest):
    """Each utterance's words, and how long after the end of `sound` it was given."""
    padded, found = np.concatenate([sound, pause(2)]), []
    for at in range(0, len(padded), FRAME):
        lists = (e for e in listener.feed(padded[at : at + FRAME]) if isinstance(e, kind))
        texts = (getattr(each, "nbest", each).hypotheses[0].text for each in lists)
        found += [(text, (at + FRAME - len(sound)) / RATE) for text in texts]
    return found


def expecting(recogniser, *phrases, **options):
    listener = Listener(recogniser, **options)
    listener.expectation = Expectation(phrases or PHRASES)
    return listener


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Mars.", Ending.EXPECTED),
        ("two hundred and fifty", Ending.EXPECTED),
        ("a", Ending.EXPECTED),
        ("two", Ending.UNCERTAIN),
        ("two hundred", Ending.UNFINISHED),
        ("lift your left", Ending.UNFINISHED),
        ("lift you left", Ending.UNFINISHED),
        ("please sit", Ending.UNFINISHED),
        ("please sit down", Ending.UNCERTAIN),
        ("oh it's a", Ending.UNFINISHED),
        ("i think it's", Ending.UNFINISHED),
        ("mars um", Ending.UNFINISHED),
        ("mars no", Ending.UNFINISHED),
        ("uh huh", Ending.UNCERTAIN),
        ("the sand", Ending.UNCERTAIN),
    ],
)
def test_phrases_and_last_words_need_no_dialogue(text, ending):
    (turns := TurnJudge("en-GB")).expect(PHRASES)
    assert turns.judge([Hypothesis(text, 0.9)]) == ending


def test_last_words_are_those_of_the_language():
    endings = [TurnJudge(each).judge([Hypothesis("links und", 0.9)]) for each in ("de", "en", "ko")]
    assert endings == [Ending.UNFINISHED, Ending.UNCERTAIN, Ending.UNCERTAIN]


def test_a_doubtful_phrase_is_not_answered_early():
    (turns := TurnJudge()).expect(PHRASES)
    assert turns.judge([Hypothesis("mars", 0.5)]) == Ending.WHOLE
    assert turns.judge([Hypothesis("mars", 0.1), Hypothesis("bum", 0.1)]) == Ending.NO_ACT
    assert turns.judge([Hypothesis("sit down", 0.5), Hypothesis("sit", 0.4)]) == Ending.UNFINISHED


def test_the_dialogue_says_what_makes_an_act(nao):
    turns, *_ = judge_after(nao, "let's do some exercise")
    endings = {
        "could you raise the left hand": Ending.WHOLE,
        "yes it is": Ending.WHOLE,
        "could you put your left hand": Ending.UNFINISHED,
        "i think it is": Ending.UNFINISHED,
        "turn left and": Ending.UNFINISHED,
        "she left it on a table": Ending.NO_ACT,
        "my leg hurts and": Ending.URGENT,
    }
    assert {text: turns.judge([Hypothesis(text, 0.9)]) for text in endings} == endings
    assert turns.judge([Hypothesis("stop", 0.3)]) == Ending.URGENT
    assert turns.judge([Hypothesis("stop", 0.03)]) == Ending.NO_ACT


def test_an_act_is_waited_out_where_the_examples_nearly_always_go_on(nao):
    turns, *_ = judge_after(nao, "let's do some exercise")
    endings = [
        turns.judge([Hypothesis(text, 0.9)]) for text in ("can we play", "can we play a game")
    ]
    assert endings == [Ending.UNFINISHED, Ending.WHOLE]


def test_guesses_that_mean_the_same_are_no_reason_to_wait(nao):
    turns, *_ = judge_after(nao, "let's do some exercise")
    left = Hypothesis("look left", 0.45)
    assert turns.judge([left, Hypothesis("look to the left", 0.4)]) == Ending.WHOLE
    assert turns.judge([left, Hypothesis("look up", 0.4)]) == Ending.NO_ACT


def test_it_does_so_in_the_latest_belief(nao):
    turns, _, turn = judge_after(nao, "ask me questions")
    answer = [Hypothesis(f"it's {turn.question[1][0]}", 0.9)]
    assert turns.judge(answer) == Ending.WHOLE
    turns.note(nao.say("let's do some exercise").final)
    assert turns.judge(answer) != Ending.WHOLE


def test_a_pattern_that_takes_any_words_does_not_make_them_whole(nao):
    turns, *_ = judge_after(nao, "I want to ask you questions")
    assert turns.judge([Hypothesis("what colour is", 0.9)]) == Ending.UNFINISHED


def test_what_is_left_to_a_language_model_is_not_waited_out(nao):
    turns, *_ = judge_after(nao, "let's do some exercise", has_model=True)
    assert turns.judge([Hypothesis("she left it on a table", 0.9)]) == Ending.UNCERTAIN


def test_longer_pauses_can_be_asked_for():
    turns = TurnJudge(reply_after=0.6)
    assert [turns.pause(each) for each in (Ending.EXPECTED, Ending.WHOLE)] == [0.6, 0.6]
    assert [turns.pause(each, 3) for each in (Ending.URGENT, Ending.WHOLE)] == [0.6, 3.15]


def test_only_what_is_urgent_ends_before_the_speaker_could_go_on(nao):
    turns, *_ = judge_after(nao, "let's do some exercise")
    stop, other = (turns.judge([Hypothesis(text, 0.9)]) for text in ("stop", "look left"))
    assert [turns.pause(each) for each in (stop, other)] == [0.25, 0.25]
    assert [turns.final_pause(each) for each in (stop, other)] == [0.25, 0.55]


def test_a_correction_after_a_short_pause_is_one_utterance(whisper):
    ((text, _),) = heard(expecting(whisper), said("Mars", 0.5, "no, Venus"))
    assert text.endswith("venus") and text != "venus"


def test_a_correction_is_heard_with_the_choices_in_mind(whisper):
    listener = expecting(whisper, "A valley", "A desert", "An island")
    ((text, _),) = heard(listener, said("A desert,", 0.4, "sorry, a valley."))
    assert text == "a desert sorry a valley"


def test_a_phrase_does_not_hide_poorly_heard_words_after_a_pause(whisper):
    sound = said("Jupiter", 0.5, "no, Saturn", voice="en-us+f4")
    sound += np.random.default_rng(0).normal(0, 0.003, len(sound))
    ((text, _),) = heard(expecting(whisper, "Jupiter", "Saturn", "yes", "stop"), sound)
    assert len(text.split()) > 1


def test_a_labs_recogniser_is_answered_early_and_waited_for(whisper):
    class Simple(Recogniser):
        def recognise(self, sound, phrases):
            whisper.begin(phrases)
            whisper.feed(sound)
            return whisper.finish()

    ((text, after),) = heard(
        expecting(Simple(), **LIVE), said("lift your", 1.5, "left arm"), Tentative
    )
    assert text == "lift your left arm" and after < 0.35


def test_only_one_doubtful_and_unexpected_word_after_a_pause_is_left_out():
    assert is_noise(Hypothesis("oh", 0.1), PHRASES)
    for text, probability in [("venus", 0.1), ("no venus", 0.1), ("please", 0.9)]:
        assert not is_noise(Hypothesis(text, probability), PHRASES)


def test_stop_is_not_lost_in_an_unfinished_utterance(whisper, nao):
    turns, expected, _ = judge_after(nao, "let's do some exercise")
    listener = expecting(whisper, *expected.phrases[:8], turns=turns)
    (_, _), (text, after) = heard(listener, said("my mother went to the", 0.9, "stop"))
    assert text == "stop" and after < 0.6


def test_a_second_try_stands_alone_but_the_rest_of_a_sentence_does_not(nao):
    turns, *_ = judge_after(nao, "let's do some exercise")
    nothing, unfinished = (Ending.NO_ACT,) * 2, (Ending.UNFINISHED, Ending.NO_ACT)
    assert turns.starts_afresh("city town", "city town sit down", nothing)
    assert turns.starts_afresh("city town", "city town raise the left hand", nothing)
    assert not turns.starts_afresh("city town", "city town is far", nothing)
    assert not turns.starts_afresh("cats never want to", "cats never want to sit down", unfinished)


def test_the_words_so_far_are_shown_while_it_waits(whisper):
    listener = expecting(whisper, live=True)
    assert list(listener.feed(said("lift your left", 1))) == [
        UserSpeaking(True), Decoding(True), PartialText("lift your left"), Decoding(False),
    ]  # fmt: skip
    assert list(listener.feed(pause(1)))[1:] == [UserSpeaking(False), PartialText("")]


def test_whisper_needs_no_beam_search_for_a_clear_expected_phrase(whisper, monkeypatch):
    monkeypatch.delattr(type(whisper), "_search")
    ((text, after),) = heard(expecting(whisper, **LIVE), said("sit down"), Tentative)
    assert text == "sit down" and after < 0.35
