import pytest
from spoken import spoken

from dialogue_events.errors import InputError
from speech_io.models import ModelChoice
from speech_io.recogniser import ranked
from speech_io.whisper_calibration import WhisperScores
from speech_io.wording import plain

MANY = [
    f"{verb} your {side} {part}"
    for verb in ("lift", "lower", "raise", "move", "bend", "shake", "drop", "turn", "wave", "open")
    for side in ("left", "right")
    for part in ("arm", "hand", "elbow", "wrist", "shoulder")
]


def hear(whisper, text, expected=(), voice="en-us", words_a_minute=150):
    whisper.begin(expected)
    whisper.feed(spoken(text, voice=voice, words_a_minute=words_a_minute, gap=0.1))
    return {each.text: each.probability for each in whisper.finish()}


@pytest.mark.parametrize("expected", [(), MANY], ids=["open", "expected"])
def test_clear_speech_is_likely_but_never_certain(whisper, expected):
    heard = hear(whisper, "lift your left arm", expected)
    assert heard["lift your left arm"] > (0.8 if expected else 0.6) and sum(heard.values()) < 1


def test_the_nearest_of_a_hundred_phrases_are_scored(whisper):
    hear(whisper, "lift your left arm", MANY)
    scores = whisper.evidence().scores
    assert scores["lift your left arm"] > scores["lift your right arm"] + 2


def test_a_scored_phrase_agrees_with_the_search(whisper):
    hear(whisper, "what is your name")
    searched = whisper.evidence().scores["what is your name"]
    hear(whisper, "what is your name", ["What is your name?"])
    assert whisper.evidence().scores["what is your name"] == pytest.approx(searched, abs=0.3)


def test_expectation_settles_what_sounds_alike(whisper):
    assert hear(whisper, "for", ["1", "2", "3", "4"])["four"] > 0.55


@pytest.mark.parametrize("text", ["lift your left leg", "what a lovely day it is"])
def test_other_speech_is_not_forced_into_the_expectation(whisper, text):
    heard = hear(whisper, text, MANY)
    assert next(iter(heard)) == text and sum(heard.get(phrase, 0) for phrase in MANY) < 0.3


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("lift your", "lift your left arm"),
        ("turn your head to the", "turn your head to the left"),
        ("both arms", "lift both arms"),
        ("put your arm down", "put your left arm down"),
        ("three", "-3"),
    ],
)
def test_an_expectation_supplies_no_word(whisper, text, whole):
    heard = hear(whisper, text, [whole, "yes", "no"])
    assert heard and heard.get(plain(whole, "en"), 0) < 0.1


NUMBERS = ["0.5", "5", "1/5", "250", "1969", "number one", "number two"]


@pytest.mark.parametrize(
    "text", ["zero point", "two hundred", "two hundred and", "nineteen sixty", "no sitting down"]
)
def test_an_expectation_supplies_no_part_of_a_number(whisper, text):
    heard = hear(whisper, text, NUMBERS)
    assert heard and all(heard.get(wrong, 0) < 0.2 for wrong in ("0.5", "250", "1969", "two"))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("nought point five", "0.5"),
        ("two hundred and fifty", "250"),
        ("nineteen sixty nine", "1969"),
    ],
)
def test_a_whole_number_is_heard_as_it_is_expected(whisper, text, number):
    assert hear(whisper, text, NUMBERS, words_a_minute=130)[number] > 0.9


def test_another_number_is_not_taken_for_the_expected_one(whisper):
    assert hear(whisper, "nineteen sixty one", NUMBERS).get("1969", 0) < 0.1


def test_a_fragment_is_not_taken_for_another_phrase(whisper):
    heard = hear(whisper, "raise", ["raise both arms", "wave"], "en+f3")
    assert heard["raise"] > heard.get("wave", 0)


@pytest.mark.parametrize("expected", [["3", "-3", "7"], ["3", "5", "7"]], ids=["expected", "not"])
def test_a_sign_is_kept(whisper, expected):
    heard = hear(whisper, "minus three", expected)
    assert heard["minus three"] > 0.55 and heard.get("three", 0) < 0.1


def test_a_list_that_is_all_doubt_still_has_a_probability():
    (only,) = ranked({"wave": -30.0}, none=0.0)
    assert 0 < only.probability < 0.001


def test_odd_phrases_do_no_harm(whisper):
    odd = ["", "?!", "<|endoftext|>", "\0", "word " * 50, "日本語", "YES"]
    assert hear(whisper, "yes", odd)["yes"] > 0.8


def test_another_language():
    german = ModelChoice("whisper", language="de-DE").fetch().load()
    assert hear(german, "Guten Morgen", ["Guten Morgen", "Gute Nacht"], "de")["guten morgen"] > 0.55
    with pytest.raises(InputError, match="does not know the language 'elvish'"):
        ModelChoice("whisper", language="elvish").fetch().load()


@pytest.mark.parametrize(
    ("text", "expected", "written"),
    [
        ("zero three five one", (), "zero three five one"),
        ("six three seven nine", ("yes", "no"), "six three seven nine"),
        ("three hundred fifty one", (), "351"),
        ("three five one", ("351", "250"), "351"),
    ],
)
def test_digits_come_out_as_they_were_said(whisper, text, expected, written):
    assert next(iter(hear(whisper, text, expected))) == written


def test_the_start_of_a_request_is_not_taken_for_a_command(whisper):
    assert hear(whisper, "will you,", [*MANY[:40], "wave", "kneel"]).get("wave", 0) < 0.5


def test_a_long_sentence_with_rare_words_is_likely(whisper):
    heard = hear(whisper, "can I get a large dark roast cappuccino with a bit of brown sugar")
    assert sum(heard.values()) > 0.7


def test_a_clear_short_word_is_no_less_likely_for_being_expected():
    (alone,) = WhisperScores({"yes": -0.5}, {}, 0).hypotheses()
    (expected,) = WhisperScores(
        {"yes": -0.5}, {"yes": 6.8}, 63, ["yes"], {"yes": -0.5}
    ).hypotheses()
    assert expected.probability >= alone.probability > 0.8
