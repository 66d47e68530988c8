import pytest
from spoken import spoken

from dialogue_events.events import Decoding, Expectation, NBest, PartialText, UserSpeaking
from speech_io.listener import Listener
from speech_io.models import ModelChoice

LEFT, RIGHT, NO, NICE_WEATHER = "왼쪽", "오른쪽", "아니요", "오늘 날씨가 좋습니다"


@pytest.fixture(scope="module")
def vosk(korean_model):
    return ModelChoice("vosk", str(korean_model), "ko").fetch().load()


def hear(vosk, text, *expected):
    listener = Listener(vosk)
    listener.expectation = Expectation(expected)
    (nbest,) = (each for each in listener.feed(spoken(text, voice="ko")) if isinstance(each, NBest))
    return {each.text: each.probability for each in nbest.hypotheses}


def test_a_list_has_alternatives_and_room_for_none(vosk):
    heard = list(hear(vosk, RIGHT).values())
    assert len(heard) > 1 and heard == sorted(heard, reverse=True) and 0.3 < sum(heard) < 0.95


def test_a_clear_expected_phrase_is_likely(vosk):
    assert hear(vosk, RIGHT, LEFT, RIGHT, NO, "wordthatitlacks", '"]')[RIGHT] > 0.8


def test_expectation_lifts_an_unclear_phrase_and_not_its_rivals(vosk):
    heard = hear(vosk, LEFT, LEFT, RIGHT, NO)
    assert heard[LEFT] > hear(vosk, LEFT).get(LEFT, 0) + 0.15 and RIGHT not in heard


def test_other_speech_is_not_forced_into_them(vosk):
    assert hear(vosk, NICE_WEATHER, LEFT, RIGHT, NO).keys().isdisjoint([LEFT, RIGHT, NO])


@pytest.mark.parametrize(
    ("text", "expected"),
    [(RIGHT, f"{RIGHT} 어"), (RIGHT, f"어 {RIGHT}"), (f"저 {RIGHT}", f"저 어 {RIGHT}")],
    ids=["end", "start", "middle"],
)
def test_the_grammar_supplies_no_word(vosk, text, expected):
    heard = hear(vosk, text, expected)
    assert heard[text] > 0.55 and expected not in heard


def test_a_pause_that_was_not_the_last_loses_nothing(vosk):
    vosk.begin([RIGHT, LEFT, f"{RIGHT} {LEFT}"])
    vosk.feed(spoken(RIGHT, voice="ko", gap=0.2))
    assert vosk.anticipate()
    vosk.feed(spoken(LEFT, voice="ko", gap=0.2))
    assert vosk.finish()[0].text == f"{RIGHT} {LEFT}"


def test_it_waits_for_the_rest_of_a_phrase_and_no_longer_once_it_is_whole(vosk):
    listener = Listener(vosk)
    listener.expectation = Expectation((f"{RIGHT} {NO}", LEFT))
    assert list(listener.feed(spoken(RIGHT, voice="ko", gap=0.9))) == [UserSpeaking(True)]
    nbest, _ = listener.feed(spoken(NO, voice="ko", gap=0.7))
    assert nbest.hypotheses[0].text == f"{RIGHT} {NO}"


def test_words_are_shown_while_they_are_spoken(vosk):
    events = list(Listener(vosk, live=True).feed(spoken(NICE_WEATHER, voice="ko", gap=0)))
    texts = [each.text for each in events if isinstance(each, PartialText)]
    assert len(texts) > 1 and all(texts) and Decoding(True) not in events
