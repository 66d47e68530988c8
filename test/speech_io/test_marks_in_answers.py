"""Answers that differ only by a sign or another mark, typed and spoken."""

import csv

import pytest
from spoken import spoken

from dialogue_events.events import Expectation, NBest
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

# The choices, of which the first is right, and ways to give it.
ANSWERS = {
    ("-3", "3", "7"): ["-3", "\u22123", "minus three", "negative 3", "it is -3", "I think -3."],
    ("3", "-3", "7"): ["3", "three", "it's 3"],
    ("-3", "7", "3"): ["- 3", " \u2013  3", "it is - 3"],
    ("- 0.5", "0.5", "5"): ["-0.5", "minus nought point five"],
    ("5%", "5", "$5"): ["5%", "it's 5%", "five per cent"],
    ("$5", "5", "£5"): ["it is $5", "five dollars"],
    ("1/2", "12", "1.2"): ["1/2", "½", "a half", "one over two"],
    ("0.5", "5", "-0.5"): ["it is .5", "nought point five"],
    ("10²", "102", "10³"): ["10^2", "ten squared"],
    ("√9", "9", "-9"): ["the square root of nine"],
    ("-5°C", "5°C", "-15°C"): ["minus five degrees", "five degrees below zero"],
    ("7 - 2", "7 + 2", "72"): ["7-2", "seven take away two"],
    ("<", ">", "="): ["<", "less than"],
    ("5-7", "57", "7"): ["five to seven"],
    ("C++", "C", "C#"): ["it is C++", "c plus plus"],
}


def quiz(folder, choices):
    with (bank := folder / "bank.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [["Question", *"ABC", "Answer"], ["Which is it?", *choices, "A"]]
        csv.writer(file).writerows(rows)
    return Conversation(Settings("quiz", questions=str(bank)), remember=False)


def answer(whisper, nao, text):
    whisper.begin(nao.say("ask me questions").all(Expectation)[-1].phrases)
    whisper.feed(spoken(text, gap=0.1))
    return nao.send(NBest(whisper.finish()))


@pytest.mark.parametrize("choices", ANSWERS, ids=" ".join)
def test_typed(tmp_path, choices):
    nao = quiz(tmp_path, choices)
    for text in [*ANSWERS[choices], *choices[1:]]:
        nao.reset()
        shown = nao.say("ask me questions").question[1]
        meant = text if text in choices else choices[0]
        assert list(nao.say(text).understood) == [f"Answer({shown.index(meant) + 1})"], text


def test_a_signed_number_is_not_the_place_of_a_choice(tmp_path):
    nao = quiz(tmp_path, ("10", "20", "30"))
    for text in "-3", "- 3", "minus three", "3%", "$3", ".3", "³":
        nao.reset()
        nao.say("ask me questions")
        assert not any(act.startswith("Feedback") for act in nao.say(text).acts), text


@pytest.mark.parametrize(
    ("choices", "text"),
    [
        (("-3", "3", "7"), "minus three"),
        (("3", "-3", "7"), "three"),
        (("50%", "50", "15%"), "fifty percent"),
    ],
)
def test_spoken(whisper, tmp_path, choices, text):
    assert answer(whisper, quiz(tmp_path, choices), text).acts[0] == "Feedback(Right)"


def test_an_unclear_fraction_is_confirmed_at_worst(whisper, tmp_path):
    nao = quiz(tmp_path, ("3/4", "34", "1/4"))
    turn = answer(whisper, nao, "three quarters")  # the search hears "free quarters"
    if turn.acts[0].startswith("Confirm"):
        turn = nao.say("yes")
    assert turn.acts[0] == "Feedback(Right)"
