import pytest

from speech_io.fragments import is_fragment
from speech_io.wording import plain, with_digits


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        (" Go forward 10 meters.", "en", "go forward ten meters"),
        ("No, don\u2019t!", "en", "no don't"),
        ("21, 3.5, 1,000 or 1969?", "en", "twenty one 3.5 1,000 or 1969"),
        ("Zoe\u0308 und 2 Äpfel", "de", "zoë und zwei äpfel"),
        ("नमस्ते 2", "xx", "नमस्ते 2"),
        ("-3, \u22124 or +5", "en", "minus three minus four or plus five"),
        ("50% of $2 at 20°C", "en", "fifty percent of two dollars at twenty degrees celsius"),
        ("1/2 + 10² - .5", "en", "one half plus ten squared minus 0.5"),
        ("- Twenty-one, 5-7 days", "en", "twenty one five to seven days"),
        ("-3 oder 5%", "de", "minus drei oder fünf prozent"),
        ("-3, 5% ou 10²", "fr", "-3 5% ou 10^2"),
        (".", "en", ""),
    ],
)
def test_plain(text, language, expected):
    assert plain(text, language) == expected


@pytest.mark.parametrize(
    ("part", "whole", "language", "expected"),
    [
        ("zero point", "0.5", "en", True),
        ("3.1", "3.14", "en", True),
        ("1,000", "1,250", "en", True),
        ("1960", "1969", "en", True),
        ("twenty", "25cm", "en", True),
        ("200", "250", "de", True),
        ("null komma", "0,5", "de", True),
        ("two hundred fifty", "250", "en", False),
        ("0.5", "0.50", "en", False),
        ("one", "1st", "en", False),
        ("200", "250", "xx", False),
    ],
)
def test_a_number_has_the_parts_that_are_said(part, whole, language, expected):
    assert is_fragment(part, whole, language) == expected


def test_with_digits():
    assert with_digits("someone said twenty one not two", "en") == "someone said 21 not 2"
