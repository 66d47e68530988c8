"""In the shipped scenarios, neither likeness nor other talk moves the robot or costs an answer."""

import pytest

from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation


@pytest.fixture(scope="module")
def shared():
    return Conversation(Settings("companion"), remember=False)


@pytest.fixture
def nao(shared):
    shared.reset()
    return shared


@pytest.fixture
def pupil(nao):
    nao.say("let's do some exercise")
    return nao


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("get yourself seated", "Sit"),
        ("the children should turn around over there", "TurnAround"),
        ("come you turn to the left", "TurnLeft"),
    ],
)
def test_a_move_that_is_resembled_or_overheard_is_only_offered(pupil, text, move):
    for _ in range(3):
        assert pupil.say(text).acts == [f"AskConfirm({move})"]
    assert pupil.say("yes").motions == [move]


def test_an_offer_is_taken_up_only_by_a_plain_yes(pupil):
    pupil.hear({"lift your left arm": 0.5})
    for _ in range(2):
        assert pupil.say("that would be really lovely").acts == ["AskYesOrNo"]
    assert pupil.say("yes").motions == ["LeftArmUp"]


def test_a_move_is_undone_only_by_a_plain_no(pupil):
    pupil.say("lift your left arm")
    assert pupil.say("that's not what I wanted at all").acts == ["AskYesOrNo"]
    assert pupil.say("no").motions == ["Undo"]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("lift your left, no, right arm", "RightArmUp"),
        ("put your left arm up, no, right arm", "RightArmUp"),
        ("lift your write arm", "RightArmUp"),
        ("step forward, I mean back", "StepBackward"),
    ],
)
def test_a_slip_is_mended_before_the_robot_moves(pupil, text, move):
    assert pupil.say(text).motions == [move]


@pytest.mark.parametrize(
    "text", ["beats me", "I must be off", "can you see", "hold", "where is my coat", "we had two"]
)
def test_the_question_stays_open(nao, text):
    asked = nao.say("ask me questions")
    after = nao.say(text)
    assert after.question == asked.question and after.belief.get("tried") in (None, {"None": 1})


def test_an_answer_can_be_corrected(nao):
    first, second, *_ = nao.say("ask me questions").question[1]
    assert nao.say(f"{first}, no, {second}").understood == {"Answer(2)": 1}


@pytest.mark.parametrize("name", ["Yasmin", "Noel", "Hal", "Tata", "Byron", "Ayo", "Zoë", "李明"])
def test_a_bare_name_is_not_taken_for_a_common_act(nao, name):
    assert nao.say(name).understood == {f"Name({name})": 1}
