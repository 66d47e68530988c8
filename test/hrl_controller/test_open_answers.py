"""Playing questions that have no choices, and those with a picture."""

from random import Random

import pytest
from PIL import Image

from belief_state.inference import Values
from belief_state.model import likeliest, parse_value
from dialogue_events.events import Expectation
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from hrl_controller.quiz.controller import QuizController
from hrl_controller.quiz.player import SimulatedPlayer, load_players
from hrl_controller.quiz.training import Dialogue

BANK = """Question,Answer,Picture
What is this?,A cat,cat.png
What is the capital of Australia?,Canberra,
What is six plus seven?,13,
Which ocean is the largest?,Pacific Ocean | the South Sea,
How long is the race?,2.5 km ± 0.1,
What does adiós mean?,goodbye,
Who thought of relativity?,Albert Einstein,
Which country has Vienna as its capital?,Austria,
"""
RIGHT, RETRY = "Feedback(Right)", "Feedback(Retry)"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open")
    (folder / "bank.csv").write_text(BANK)
    Image.new("RGB", (4, 4)).save(folder / "cat.png")
    quiz = "questions: bank.csv, memory: false, adaptation: false, round_length: 9"
    (folder / "quiz.yaml").write_text(f"version: 1\nimport: quiz\nquiz: {{{quiz}}}")
    return folder


@pytest.fixture(scope="module")
def conversation(folder):
    return Conversation(Settings(domain=str(folder / "quiz.yaml")), False)


@pytest.fixture
def at(conversation):
    """The conversation once a question is open, counted from 1 without the picture's."""

    def start(number):
        conversation.reset()
        for said in ["ask me questions", *["skip"] * (number - 1)]:
            conversation.say(said)
        return conversation

    return start


@pytest.mark.parametrize(
    ("number", "said", "act"),
    [
        (1, "um, I think it's Canberra", RIGHT),
        (1, "canbera", RIGHT),
        (1, "Sydney, no, Canberra", RIGHT),
        (1, "I'm not sure, maybe Canberra", RIGHT),
        (1, "Canberra, no, Sydney", RETRY),
        (1, "I think it's a kangaroo", RETRY),
        (1, "banana", "Confirm(Answer(banana))"),
        (1, "New Canberra", "Confirm(Answer(New Canberra))"),
        (1, "not Canberra", "Respond(NotThat)"),
        (1, "Sydney or Canberra", "Respond(TwoAnswers)"),
        (1, "my dad says Canberra", "Respond(Hearsay)"),
        (1, "I went to Sydney last year", "Respond(News)"),
        (1, "what are the choices?", "Provide(Choices)"),
        (1, "I don't know", "Provide(Solution)"),
        (1, "stop", "Acknowledge(Stop)"),
        (1, "my tummy hurts", "Comfort(Pain)"),
        (2, "um, about thirteen", RIGHT),
        (2, "twelve, no, thirteen", RIGHT),
        (2, "minus thirteen", RETRY),
        (2, "thirty", 'Confirm(Answer("30"))'),
        (2, "six plus seven is thirteen", RIGHT),
        (2, "give me one second", "Acknowledge(Thinking)"),
        (2, "to", 'Confirm(Answer("2"))'),
        (3, "the Pacific", RIGHT),
        (3, "south see", RIGHT),
        (4, "two and a half", RIGHT),
        (4, "two point six kilometres", RIGHT),
        (4, "2450 metres", RIGHT),
        (4, "two and a half miles", RETRY),
        (5, "goodbye", RIGHT),
        (6, "Einstein", "Respond(HalfAnswer)"),
        (7, "Australia", "Confirm(Answer(Australia))"),
    ],
)
def test_what_is_said_comes_to(at, number, said, act):
    assert at(number).say(said).acts[0] == act


def test_the_key_reaches_neither_the_recogniser_nor_the_question(conversation):
    conversation.reset()
    turn = conversation.say("ask me questions")
    assert turn.question == ("What is the capital of Australia?", [])
    assert turn.say.endswith("What is the capital of Australia? What is your answer?")
    assert [name for name, values in turn.belief.items() if "Canberra" in str(values)] == ["item"]
    assert "skip" in (expected := str(turn.all(Expectation)).lower())
    assert "canberra" not in expected


def test_hints_and_a_second_try(at):
    assert "letter C." in at(1).say("give me a hint").say
    conversation = at(2)
    assert "between 10 and 20" in conversation.say("hint").say
    conversation.say("eleven")
    assert "more than 11" in conversation.say("hint").say
    turn = conversation.say("twelve")
    assert "The correct answer is 13." in turn.say
    assert likeliest(turn.final, "result").arguments[3:] == ("Wrong", ("11", "12"), False)


def test_the_guesses_of_a_list_add_up(at):
    heard = {"canberra": 0.45, "it's canbera": 0.4, "camera": 0.1}
    assert at(1).hear(heard).acts[0] == RIGHT


@pytest.mark.parametrize("chance", [0.4, 0.65, 0.75])
@pytest.mark.parametrize(("reply", "act"), [("yes", RETRY), ("no", "Apology(Misheard)")])
def test_a_doubtful_answer_costs_nothing_until_it_is_confirmed(at, chance, reply, act):
    conversation = at(2)
    assert conversation.hear({"twelve": chance, "thirteen": 0.1}).acts == ['Confirm(Answer("12"))']
    assert conversation.say(reply).acts[0] == act


def test_a_sure_wrong_answer_is_confirmed_if_the_right_one_is_on_the_list(at):
    assert at(2).hear({"14": 0.85, "13": 0.1}).acts == ['Confirm(Answer("14"))']
    assert at(2).hear({"14": 0.85, "15": 0.1}).acts[0] == RETRY


def test_a_miss_passes_to_the_next_player_whose_name_is_no_sure_answer(conversation):
    conversation.reset()
    conversation.observe("players", {'["Ada", "Ben"]': 1.0})
    conversation.say("yes")
    assert conversation.say("Ben").acts[0] == "Confirm(Answer(Ben))"
    assert likeliest(conversation.say("no, Sydney").final, "whose_turn") == "Ben"
    assert likeliest(conversation.say("Canberra").final, "points") == (0, 1)


def test_silence_repeats_the_question_without_choices(at):
    conversation = at(2)
    conversation.wait(30)
    assert "What is six plus seven? Just" in conversation.wait(30).say


def test_the_robot_answers_its_own_open_question(conversation):
    conversation.reset()
    conversation.say("my turn")
    assert "Canberra. Am I right?" in conversation.say("what is the capital of Australia").say
    assert conversation.say("yes").acts[0] == "Acknowledge(Verdict(Right))"


def test_a_picture_waits_for_a_screen(conversation, folder):
    conversation.reset()
    assert conversation.observe("screens", {"1": 1.0}).acts == []
    turn = conversation.say("ask me questions")
    assert likeliest(turn.final, "picture") == str(folder / "cat.png")
    turn = conversation.say("it's a cat")
    assert (turn.acts[0], likeliest(turn.final, "picture")) == (RIGHT, None)


def test_a_screen_leaves_time_to_type(conversation):
    conversation.reset()
    conversation.observe("screens", {"1": 1.0})
    conversation.say("ask me questions")
    assert conversation.wait(15).acts == []
    assert conversation.wait(6).acts == ["Prompt(1)", "Request(Answer)"]


def test_with_only_pictures_and_no_screen_the_robot_says_so(folder):
    (folder / "pictures.csv").write_text(BANK.partition("What is the")[0])
    settings = Settings(domain="quiz", questions=str(folder / "pictures.csv"))
    turn = Conversation(settings, False).say("ask me questions")
    assert "Apology(NoScreen)" in turn.acts
    assert likeliest(turn.final, "question") is None


@pytest.fixture(scope="module")
def controller(conversation):
    return QuizController(conversation.domain, Settings(), False)


@pytest.mark.parametrize(
    ("verdict", "tried", "is_right"), [("Right", "Canberra", True), ("Wrong", "banana", False)]
)
def test_a_wizard_gives_the_verdict(at, controller, verdict, tried, is_right):
    turn = at(1).say("banana")
    chosen = controller.choose(turn.final, parse_value(f"Feedback({verdict})"))
    result = next(parse_value(e.value) for e in chosen.assignments if e.variable == "result")
    assert result.arguments[3:] == (verdict, (tried,), is_right)


def test_simulated_players_finish_games_on_such_a_bank(conversation, controller):
    players, played = load_players(), 0
    initial = {name: each.initial for name, each in conversation.domain.variables.items()}
    for seed, temperament in enumerate(players.trained.values()):
        player = SimulatedPlayer(temperament, players, controller.game.bank, Random(seed))
        Dialogue(controller.control, Values(initial), player, 0.2).play(lambda *seen: seen[2][0])
        played += player.events["Played"]
    assert played > 3 * len(players.trained)


def test_own_words_in_another_language(tmp_path):
    (path := tmp_path / "raten.yaml").write_text(
        "import: german\nstance: {frames: {answer: [{named: '[ich glaube] <it>'}]}}\n"
        "understanding: [{act: 'Guess(X, FIT)', own_words: '[\"Köln\", Between(2.4, 2.6)]'}]",
        encoding="utf-8",
    )
    conversation = Conversation(Settings(domain=str(path)), False)
    for said, act in {
        "ich glaube köln": "Guess(Köln, Foreseen)",
        "zwei komma fünf": "Guess(zwei komma fünf, Foreseen)",
        "Toilette": "Guess(Toilette, Doubtful)",
    }.items():
        assert conversation.say(said).understood == {act: 1.0}
