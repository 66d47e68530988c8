import pytest

from dialogue_events.events import BehaviourStatus, Stop, SystemAct
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from hrl_controller.quiz.profiles import Player, Profiles

START = ("I am Peter", "ask me questions")
RIGHT = ("flute", "panama", "two legs", "false", "elephant", "4")
MY_TURN = ("I am Peter", "my turn")
MAGIC = ("What is a typical magic instrument?", ["Guitar", "Drums", "Violin", "Flute"])


def score(turn):
    return next(iter(turn.belief["score"]))


@pytest.mark.parametrize("scenario", ["quiz", "companion"])
def test_figure_3_plays_through_with_its_three_jumps(game, scenario):
    conversation, turn = game(scenario=scenario)
    assert "name" in turn.say
    robot, user = ["root", "robot_asks"], ["root", "robot_asks", "user_asks"]
    for said, stack, reply in [
        ("I am Peter", ["root"], "meet you, Peter"),
        ("Ask me questions", robot, "magic instrument? Your choices are: 1, Guitar. 2, Drums."),
        ("Number two", robot, "ot quite"),
        ("Maybe number three", robot, "The correct answer is number 4, Flute."),
        ("Now I want to ask you questions", user, "first question"),
        ("What does water become at the temperature of zero degrees?", user, "choices?"),
        ("Your choices are: One, condensation. Two, ice. Three, steam.", user, "guess"),
        ("That is incorrect.", user, "the right answer?"),
        ("The correct answer is number two.", user, "another question"),
        (
            "The next question is: through which breach did the Italian army entered into Rome in"
            " 1870? Your choices are: One, porta venezia. Two, porta pia. Three, porta pazienza."
            " Four, porta nuova. What is your choice?",
            user,
            "porta",
        ),
        ("Let's stop playing.", ["root"], "playing the quiz game?"),
        ("Yes", ["root"], "to hear that. It was"),
    ]:
        turn = conversation.say(said)
        assert (turn.stack, reply in turn.say) == (stack, True), (said, turn.say)
        assert bool(turn.question) == (stack == robot)
    assert turn.belief["finished"] == {"True": 1.0}


@pytest.mark.parametrize(
    ("answered", "answer", "ways"),
    [
        (0, 2, ["two", "to", "2", "B", "number two", "letter b", "the second one", "drum"]),
        (0, 4, ["for", "the last one", "I think it's the flute", "four, flute", "two no four"]),
        (1, 2, ["Panama", "the panema canal", "is it Panama canal?"]),
        (1, 1, ["channel five", "channel 5", "the first"]),
        (2, 3, ["two", "2 legs", "number three", "the last one"]),
        (2, 2, ["number two", "four"]),
        (3, 2, ["false", "no", "number two"]),
        (4, 2, ["elefant", "an elephant", "maybe the elephants"]),
        (5, 3, ["four", "it's 4", "C"]),
        (5, 4, ["twenty two", "number four"]),
    ],
)
def test_answers_are_understood_in_many_forms(game, answered, answer, ways):
    for said in ways:
        conversation, _ = game(*START, *RIGHT[:answered], settings="round_length: 6")
        assert conversation.say(said).understood.get(f"Answer({answer})", 0) >= 0.6, said


@pytest.mark.parametrize("scenario", ["quiz", "companion"])
def test_other_talk_never_costs_an_answer(game, scenario):
    conversation, _ = game(*START, scenario=scenario)
    for said in [
        "my brother has two drums at home",
        "what is for lunch today",
        "number nine",
        "not the violin",
        "I have to ask mum for one",
        "hello",
        "what's the score",
        "thank you",
    ]:
        turn = conversation.say(said)
        assert turn.say and turn.question == MAGIC and not turn.motions, said
        assert "tried" not in turn.belief
    assert score(conversation.say("flute")) == "Score(1, 0, 1)"


def test_a_doubtful_answer_is_confirmed_before_it_counts(game):
    conversation, _ = game(*START)
    doubtful = {"number four": 0.45, "number one": 0.2}
    assert conversation.hear(doubtful).acts == ["Confirm(Answer(4))"]
    assert "tried" not in conversation.say("no").belief
    conversation, _ = game(*START)
    conversation.hear(doubtful)
    assert score(conversation.say("yes")) == "Score(1, 0, 1)"


def test_the_whole_belief_outweighs_the_top_hypothesis(game):
    conversation, _ = game(*START)
    turn = conversation.hear({"number one": 0.3, "flute": 0.25, "number four": 0.22, "for": 0.2})
    assert turn.acts[0] in ("Confirm(Answer(4))", "Feedback(Right)")


def test_a_doubtful_jump_is_confirmed(game):
    conversation, _ = game(*START)
    turn = conversation.hear({"my turn": 0.45})
    assert turn.acts[0].startswith("Confirm(Jump(user_asks") and turn.question == MAGIC
    assert conversation.say("yes").stack[-1] == "user_asks"


def test_a_question_on_hold_is_resumed_where_it_was(game):
    conversation, turn = game(*START, "guitar", "my turn")
    assert turn.question is None and "choice" not in turn.say
    assert "magic" not in conversation.say("say that again").say
    turn = conversation.say("ask me questions")
    assert turn.stack == ["root", "robot_asks"] and "question 1: What is a typical" in turn.say
    assert conversation.say("drums").acts[0] == "Feedback(Wrong)"


def test_the_end_of_a_round_returns_to_the_subtask_on_hold(game):
    _, turn = game(
        *START, "my turn", "which animal has a trunk", "yes", settings="user_round_length: 1"
    )
    assert (turn.question, score(turn)) == (MAGIC, "Score(0, 1, 0)")


def test_a_round_has_a_set_length_and_ends_with_the_score(game):
    _, turn = game(*START, *RIGHT[:5])
    assert "5 out of 5" in turn.say and turn.stack == ["root"] and turn.question is None


@pytest.mark.parametrize(
    ("said", "act"),
    [
        ("I don't know", "Provide(Solution)"),
        ("skip", "Provide(Solution)"),
        ("repeat the question", "Provide(Question)"),
        ("what are the choices", "Provide(Choices)"),
        ("what is my score", "Provide(Score)"),
        ("give me a hint", "Provide(Hint)"),
        ("goodbye", "Salutation(Closing)"),
    ],
)
def test_requests_during_a_question(game, said, act):
    assert game(*START, said)[1].acts[0] == act


def test_silence_brings_stronger_prompts_and_then_a_goodbye(game):
    conversation, _ = game(*START)
    turns = [conversation.wait(10) for _ in range(4)]
    assert [turn.acts[0] for turn in turns[:3]] == ["Prompt(1)", "Prompt(2)", "Prompt(3)"]
    assert "Guitar" in turns[1].say and turns[3].acts == ["Salutation(Closing)"]
    assert not conversation.wait(100).acts


def test_stop_keeps_the_question_and_the_score(game):
    conversation, asked = game(*START, "flute")
    turn = conversation.send(Stop(), BehaviourStatus())
    assert turn.acts == ["Acknowledge(Stop)"] and not conversation.wait(30).acts
    turn = conversation.say("go on")
    assert (turn.question, score(turn)) == (asked.question, "Score(1, 0, 1)")
    assert "Central America" in turn.say


@pytest.mark.parametrize("said", [["I don't know"] * 4, ["this is boring"]])
def test_the_robot_changes_the_subject_itself(game, said):
    conversation, _ = game(*START)
    assert any("Shift(user_asks)" in conversation.say(each).acts for each in said)


@pytest.mark.parametrize(
    "said",
    [
        ["Which one is my pet? One, a cat. Two, a newt. Three, a dog."],
        ["which one is my pet a a cat b a newt c a dog"],
        ["Which one is my pet? Is it a cat, a newt or a dog?"],
        ["which one is my pet", "a cat, a newt or a dog"],
        ["which one is my pet", "one a cat", "two a newt", "three a dog", "that's all"],
    ],
)
def test_the_robot_guesses_says_so_and_learns(game, said):
    conversation, turn = game(*MY_TURN, *said)
    assert "guess" in turn.say and len(next(iter(turn.belief["offered"])).split(",")) == 3
    conversation.say("no")
    conversation.say("the newt")
    turn = conversation.say("Which one is my pet? One, dog. Two, cat. Three, newt.")
    assert turn.acts[-1] == "Reply(Know(3, newt))"


def test_the_robot_answers_from_its_bank_only_if_the_answer_is_offered(game):
    question = "Which animal has a trunk? One, a tapir. Two, "
    assert game(*MY_TURN, question + "elephant.")[1].acts[-1] == "Reply(Know(2, elephant))"
    assert "guess" in game(*MY_TURN, question + "a dog.")[1].say


@pytest.mark.parametrize("said", ["Peter", "I'm peter", "hi, my name is Peter", "hello I am Peter"])
def test_names(game, said):
    assert game(said)[1].belief["player"] == {"Peter": 1.0}


def test_a_returning_player_is_known_and_meets_new_questions(tmp_path):
    met = []
    for visit in range(2):
        conversation = Conversation(Settings(domain="quiz", data_dir=tmp_path))
        assert ("Welcome back" in conversation.say("I am Peter").say) == bool(visit)
        met.append(conversation.say("ask me questions").question[0])
        met.append(conversation.say("I don't know").question[0])
        conversation.say("my turn")
        assert ("Newt" in conversation.say("what is my pet called").say) == bool(visit)
        if not visit:
            for said in "there are no choices", "Newt":
                conversation.say(said)
    profiles = Profiles(tmp_path)
    assert len(set(met)) == 4 and profiles.export(Player("Peter"))["visits"] == 2
    profiles.close()


def test_an_anonymous_player_meets_no_question_twice():
    conversation, met = Conversation(Settings(domain="quiz"), remember=False), {}
    while len(met) < 40:
        turn = conversation.say("ask me questions")
        if turn.question:
            met[next(iter(turn.belief["serial"]))] = turn.question[0]
            conversation.say("skip")
    assert len(set(met.values())) == 40


def test_a_study_gives_every_child_the_same_robot(study, tmp_path):
    path = study(
        "order: [5, 1], round_length: 2, rounds: 1, adaptation: false, jumps: false,"
        " gestures: false, vary_wording: false, memory: false",
        more="acts: {Feedback(Right): Splendid.}",
    )
    transcripts = []
    for seed in 1, 2:
        conversation = Conversation(Settings(domain=path, seed=seed, data_dir=tmp_path))
        turns = [conversation.say(said) for said in ("Peter", "yes", "my turn", "two", "four")]
        transcripts.append([turn.say for turn in turns])
        assert not any(act.behaviour.gesture for turn in turns for act in turn.all(SystemAct))
    assert transcripts[0] == transcripts[1]
    assert turns[2].stack == ["root", "robot_asks"] and "trunk" in turns[2].question[0]
    assert turns[3].say.startswith("Splendid.") and turns[3].question == MAGIC
    assert turns[4].acts[-1] == "Request(Feedback)" and turns[4].say.count("2 out of 2") == 1
    assert not (tmp_path / "profiles.sqlite").exists()


@pytest.mark.parametrize(
    "said", [["Let's do some exercise", "lift your left arm"], ["lift your left arm"]]
)
def test_exercise_in_the_middle_of_a_question(game, said):
    conversation, turn = game(*START, *said, scenario="companion")
    assert (turn.motions, turn.question) == (["LeftArmUp"], None)
    assert turn.stack == ["root", "robot_asks", "teach"]
    turn = conversation.say("back to the quiz")
    assert turn.question == MAGIC and MAGIC[0] in turn.say and not turn.motions


def test_doubt_about_the_move_never_moves_the_robot(game):
    conversation, _ = game(*START, scenario="companion")
    assert not conversation.hear({"lift your left arm": 0.5, "lift your right arm": 0.48}).motions
    conversation, _ = game(*START, scenario="companion")
    assert not conversation.hear({"lift your left arm": 0.45}).motions
    assert conversation.say("yes").motions == ["LeftArmUp"]
