"""Ordinary talk is no name, costs no question and ends no game. The wordings are model-written."""

import pytest

from dialogue_events.events import Observation, Outcome
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

START = ("I am Peter", "ask me questions")
PROTESTS = [
    "that's not fair",
    "no you're wrong",
    "oh no",
    "no way",
    "you cheated",
    "that can't be right",
    "I don't agree",
    "I'm not sure but I'll guess…",
    "I don't know if I should say it",
    "I'm not sure yet",
    "I don't know what that word means",
    "I can't remember where my bag is",
    "I'm back",
    "I have come back",
    "I'm finished",
    "my friend said bye to me",
    "it's too hard",
    "that's not my name",
]


@pytest.fixture(params=["quiz", "companion"])
def play(request, game):
    return lambda *said: game(*said, scenario=request.param)


@pytest.mark.parametrize(
    "before", [(), START[:1], START, (*START, "guitar"), (*START, "flute", "panama", "two legs")]
)
def test_protest_and_doubt_cost_nothing(play, before):
    for said in PROTESTS:
        conversation, earlier = play(*before)
        turn = conversation.say(said)
        assert turn.say and not {"Acknowledge(End)", "Salutation(Closing)"} & {*turn.acts}, said
        for name in "item", "tried", "score":
            assert turn.belief.get(name) == earlier.belief.get(name), said


@pytest.mark.parametrize(
    ("before", "said", "act"),
    [
        (START[:1], "I must be off", "Salutation(Closing)"),
        (START[:1], "I'd rather not", "Salutation(Closing)"),
        (START, "I'm not sure", "Provide(Solution)"),
        ((*START, "guitar"), "no no no", "Provide(Solution)"),
    ],
)
def test_vague_words_count_once_they_are_confirmed(play, before, said, act):
    conversation, turn = play(*before, said)
    assert turn.acts[0].startswith("Confirm(") and act in conversation.say("yes").acts
    assert act not in play(*before, said, "no")[1].acts


@pytest.mark.parametrize(
    ("before", "said", "act"),
    [
        (START[:1], "no thanks", "Salutation(Closing)"),
        (START, "okay bye bye", "Salutation(Closing)"),
        (START, "sorry, I really don't know", "Provide(Solution)"),
        ((*START, "guitar"), "no", "Provide(Solution)"),
        (START, "I'm not sure but I'll guess the flute", "Feedback(Right)"),
        (START, "no idea, maybe number four", "Feedback(Right)"),
    ],
)
def test_plain_words_count_at_once(play, before, said, act):
    assert act in play(*before, said)[1].acts


def test_a_choice_s_own_words_come_before_its_place(tmp_path):
    bank = tmp_path / "bank.csv"
    bank.write_text("Question,A,B,C,Answer\nWhich planet is Earth?,Third,First,Second,A\n")
    conversation = Conversation(Settings("quiz", questions=str(bank)), remember=False)
    conversation.say("ask me questions")
    assert conversation.say("the third").acts[0] == "Feedback(Right)"


def test_a_faint_no_does_not_end_the_game(play):
    assert play(*START[:1])[0].hear({"no": 0.5}).acts == ["Confirm(No)"]


def test_a_wizard_s_reading_is_not_questioned(play):
    goodbye = Observation("a_u", (Outcome("Goodbye", 1.0),))
    assert play(*START)[0].send(goodbye).acts == ["Salutation(Closing)"]


def test_exercise_is_not_ended_by_vague_words(game):
    _, turn = game(*START, "wave", "I must be off", scenario="companion")
    assert turn.acts == ["Confirm(Goodbye)"]


def test_ordinary_words_are_neither_taken_nor_offered_as_names(play):
    for said in [
        *("I am confused", "I'm listening", "nothing", "toilet", "Toilet.", "I'm starving"),
        *("it's raining", "this is silly", "pizza", "I'm only little", "I'm English", "mummy"),
        *("my name is a secret", "call me later", "my name is not Ben", "I'm gonna win"),
        *("I'm waiting, hurry", "I am worn-out"),
    ]:
        turn = play(said)[1]
        assert "player" not in turn.belief and "Confirm(Name" not in turn.acts[0], said


def test_rare_foreign_and_word_like_names_are_taken(play):
    for said, name in {
        "I'm Dawn": "Dawn",
        "i'm hope": "Hope",
        "Zoë": "Zoë",
        "oluwaseun": "Oluwaseun",
        "it's siobhán": "Siobhán",
        "Jean-Luc": "Jean-Luc",
        "Sam here": "Sam",
        "hi I'm Lily and I'm eight and a half": "Lily",
        "everyone calls me Theo": "Theo",
    }.items():
        assert [*play(said)[1].belief["player"]] in ([name], [f'"{name}"']), said


@pytest.mark.parametrize("said", [["I'm Maple"], ["my name is maple"], ["maple", "maple"]])
def test_a_word_that_may_be_a_name_is_asked_about(play, said):
    conversation, turn = play(*said)
    assert turn.acts == ["Confirm(Name(Maple))"] and "player" not in turn.belief
    assert conversation.say("yes").belief["player"] == {"Maple": 1}


def test_a_name_is_taken_back_or_put_right(play):
    for said in "That's not my name", "you got my name wrong", "I'm not Ben", "don't call me Ben":
        turn = play("I am Ben", said)[1]
        assert "player" not in turn.belief and turn.acts[-1] == "Request(Name)", said
    for said in "no, I'm Ken", "that isn't my name, it's Ken", "my name is Ken, not Ben":
        assert play("I am Ben", said)[1].belief["player"] == {"Ken": 1}, said
