"""What a voice is given for the marks in a teacher's question."""

import threading

import pytest

from nao_bridge.naoqi.speech import to_say
from speech_io.playback import sentences
from speech_io.respelling import respelt
from speech_io.synthesis import Pyttsx3Voice
from speech_io.voice import Manner

SAID = {
    "What is 7 - 2?": "What is 7 minus 2?",
    "What is 2-7?": "What is 2 minus 7?",
    "7 \u2013 2 or 7\u22122": "7 minus 2 or 7 minus 2",
    "What is 2000 - 1500?": "What is 2000 minus 1500?",
    "10-3-2 = ____": "10 minus 3 minus 2 equals blank",
    "1, 3. 2, -3. 3, 7-2.": "1, 3. 2, minus 3. 3, 7 minus 2.",
    "3x-2": "3x minus 2",
    "5 cm - 2 cm": "5 cm minus 2 cm",
    "2 + ? = 5": "2 plus what equals 5",
    "Is 3<4?": "Is 3 less than 4?",
    "1, <. 2, >. 3, =. 4, -.": "1, less than. 2, greater than. 3, equals. 4, minus.",
    "1, ? 2, !": "1, question mark. 2, exclamation mark.",
    "x ≤ 2π": "x less than or equal to 2 pi",
    "3 \xd7 4 ÷ 2 * 5 x 6 / 3": "3 times 4 divided by 2 times 5 times 6 divided by 3",
    "10² + 2^3 - 10⁻⁴": "10 squared plus 2 cubed minus 10 to the power of minus 4",
    "12 cm²": "12 square centimetres",
    "H₂O, Na⁺ and Cl⁻": "H2O, Na plus and Cl minus",
    "What is 10-10-10?": "What is 10 minus 10 minus 10?",
    "√9": "the square root of 9",
    "1/2, 3/4, 2½ or 7/9": "1 half, 3 quarters, 2 and a half or 7 over 9",
    "The cat ____ on the mat.": "The cat blank on the mat.",
    "$1, £3.50 or 50%": "1 dollar, 3 pounds 50 or 50 percent",
    "-5°C": "minus 5 degrees Celsius",
    "1914-1918, 1939 - 1945 or 1914\u201318": "1914 to 1918, 1939 to 1945 or 1914 to 18",
    "ages 5 - 7, for 2-3 days": "ages 5 to 7, for 2 to 3 days",
    "28 July 1914 - 11 November 1918": "28 July 1914 to 11 November 1918",
    "9:00 - 10:30": "9:00 to 10:30",
    "Which is _not_ red?": "Which is not red?",
    "A __mammal__ is *not* a **_big_ fish**.": "A mammal is not a big fish.",
    "2 *3* 4 or 2*3*4": "2 times 3 times 4 or 2 times 3 times 4",
    "Add the missing letters: _oo_": "Add the missing letters: blank oo blank",
    "__ and __": "blank and blank",
    "What is £5-£2?": "What is 5 pounds minus 2 pounds?",
    "What is $2-$5?": "What is 2 dollars minus 5 dollars?",
    "$5-$2, for $2-$5": "5 dollars minus 2 dollars, for 2 dollars to 5 dollars",
    "5cm-2cm, 1 kg - 200 g or 50p-20p": "5cm minus 2cm, 1 kg minus 200 g or 50p minus 20p",
    "It is 2cm-5cm long.": "It is 2cm to 5cm long.",
    "What is 2cm-5cm?": "What is 2cm minus 5cm?",
    "ten - two": "ten minus two",
    "What is twenty-one - 4?": "What is twenty-one minus 4?",
    "What is ten-two?": "What is ten minus two?",
    "2, 4, ?, 8": "2, 4, blank, 8",
    "?, B, ?, ?, E": "blank, B, blank, blank, E",
    "Go on: 2, 4, 6, ?": "Go on: 2, 4, 6, blank?",
    "1, ! 2, ?": "1, exclamation mark. 2, question mark.",
    "1, a. 2, ?": "1, a. 2, question mark.",
    "3 - ? = 1": "3 minus what equals 1",
    "10 : 2": "10 divided by 2",
    "Simplify the ratio 10 : 2.": "Simplify the ratio 10 to 2.",
    "What is 5!?": "What is 5 factorial?",
    "Work out 4! - 3!": "Work out 4 factorial minus 3 factorial",
    "World War II (1939 - 45)": "World War II (1939 to 45)",
    "Alfred (849 - 899)": "Alfred (849 to 899)",
    "What is 1939 - 45?": "What is 1939 minus 45?",
    "Find 1250 - 75.": "Find 1250 minus 75.",
    "- 3": "minus 3",
    "1, - 3. 2, 3.": "1, minus 3. 2, 3.",
}


@pytest.mark.parametrize("text", SAID)
def test_marks_are_written_out(text):
    assert respelt(text, {}, "en-GB") == SAID[text]


@pytest.mark.parametrize(
    "text",
    [
        "A well-known x-ray of a 5-year-old's T-shirt",
        "COVID-19 and the B-52",
        "2020-01-05, 25-12-2020, 12/25/2020 or 555-1234",
        "Was it 2020-01-05?",
        "It ran 1/2/2020 - 3/4/2021.",
        "Paris - the capital - and/or Apollo 11 - 1969",
        "It is 5 - a prime. Well done!",
        "You scored 5! What is twenty-one?",
        "Question one - two cats sat down.",
    ],
)
def test_hyphens_dates_and_pauses_stay(text):
    assert respelt(text, {}, "en") == text


def test_other_languages_get_their_own_words_or_none():
    assert respelt("7 - 2 < 10² ____", {}, "de") == "7 minus 2 kleiner als 10 hoch 2 Lücke"
    assert respelt("7 - 2 < 10² ____", {}, "fr") == "7 - 2 < 10² ____"


def test_a_domain_s_pronunciation_comes_first():
    assert respelt("24/7 or 24/8", {"24/7": "all day"}, "en") == "all day or 24 over 8"


def test_the_voice_is_heard_to_say_them(whisper):
    (sentence,) = sentences("What is 7 - 2?", {})
    whisper.begin([])
    whisper.feed(Pyttsx3Voice().render(sentence, 16000).result())
    assert whisper.finish()[0].text == "what is seven minus two"


def test_a_real_robot_is_given_the_words():
    assert to_say("Is 2^3 < 10²?", Manner())[0] == "Is 2 cubed less than 10 squared?"
    assert to_say("3 < 4", Manner("fr"))[0] == "3 < 4"


def test_what_is_left_unsaid_is_the_written_text():
    cancel, unsaid = threading.Event(), []
    Pyttsx3Voice().say("Is 3<4? Or 10²?", cancel, lambda t: (unsaid.append(t), cancel.set()))
    assert unsaid == ["Is 3<4? Or 10²?"]
