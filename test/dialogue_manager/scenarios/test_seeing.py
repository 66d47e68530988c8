"""Faces and signs in the shipped scenarios, and a body that falls, through the whole dialogue."""

from functools import cache
from pathlib import Path

import pytest

from dialogue_events.events import Stop
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation

HERE, GONE = {"Present": 0.9, "Absent": 0.1}, {"Absent": 0.9, "Present": 0.1}
BANK = "Question,A,B,C,Answer\nWhich flies?,Cow,Owl,Dog,B\nWhales are fish.,,,,false\n"


@pytest.fixture(scope="module")
def meet(tmp_path_factory):
    """A fresh conversation with a face in view, which has heard some utterances."""
    folder = tmp_path_factory.mktemp("seeing")
    (folder / "bank.csv").write_text(BANK)

    @cache
    def load(scenario):
        quiz = "quiz: {questions: bank.csv, order: [1, 2], memory: false}"
        (folder / "study.yaml").write_text(f"version: 1\nimport: {scenario}\n{quiz}\n")
        domain = scenario if scenario == "teach" else str(folder / "study.yaml")
        return Conversation(Settings(domain=domain), remember=False)

    def start(scenario, *said, face=HERE):
        nao = load(scenario)
        nao.observe("body", {"Ready": 1})
        nao.reset()
        assert not nao.observe("face", face).acts
        for text in said:
            nao.say(text)
        return nao

    return start


@pytest.fixture
def offered(meet):
    nao = meet("teach")
    assert nao.hear({"lift your left arm": 0.45}).acts == ["AskConfirm(LeftArmUp)"]
    return nao


@pytest.mark.parametrize(
    ("sign", "acts"),
    [
        ({"Nod": 0.9}, ["ExecuteMove(LeftArmUp)"]),
        ({"Card(Yes)": 0.97}, ["ExecuteMove(LeftArmUp)"]),
        ({"Shake": 0.9}, ["AskWhat"]),
        ({"Nod": 0.6}, []),
        ({"Card(Yes)": 0.48, "Card(No)": 0.48}, []),
        ({"Card(2)": 0.97}, []),
        ({"During(Nod)": 0.9}, []),
        ({"After(Nod)": 0.9}, []),
    ],
)
def test_only_a_clear_sign_answers_by_itself(offered, sign, acts):
    assert offered.observe("sign", sign).acts == acts


def test_a_doubtful_yes_alone_is_asked_about(offered):
    assert offered.hear({"yes": 0.25}).acts == ["AskRepeat"]


@pytest.mark.parametrize("sign", [{"Nod": 0.6}, {"During(Nod)": 0.6}, {"During(Nod)": 0.9}])
def test_a_doubtful_yes_after_a_nod_needs_no_confirming(offered, sign):
    offered.observe("sign", sign)
    assert offered.hear({"yes": 0.25}).acts == ["ExecuteMove(LeftArmUp)"]


@pytest.mark.parametrize("sign", ["Nod", "After(Nod)"])
def test_a_doubtful_yes_is_settled_by_a_nod_that_follows(offered, sign):
    offered.hear({"yes": 0.25})
    assert offered.observe("sign", {sign: 0.6}).motions == ["LeftArmUp"]


def test_clear_words_overrule_a_sign_and_a_shake_backs_no_yes(offered):
    offered.observe("sign", {"During(Shake)": 0.6})
    assert not offered.hear({"yes": 0.25}).motions
    offered.observe("sign", {"During(Nod)": 0.9})
    assert offered.say("lift your right arm").motions == ["RightArmUp"]


@pytest.mark.parametrize("scenario", ["teach", "companion"])
@pytest.mark.parametrize("sign", ["Nod", "Shake", "Card(Yes)", "Card(No)", "Card(1)"])
def test_a_sign_moves_nothing_while_nothing_is_asked(meet, scenario, sign):
    nao = meet(scenario, "lift your left arm")
    assert not nao.observe("sign", {sign: 0.97}).acts
    assert not nao.hear({"the weather": 0.5}).motions


@pytest.mark.parametrize("scenario", ["teach", "companion"])
def test_a_shake_answers_whether_a_move_was_right(meet, scenario):
    nao = meet(scenario, "lift your left arm")
    assert nao.wait(4).acts == ["AskCorrect"]
    assert nao.observe("sign", {"Shake": 0.9}).motions == ["Undo"]


@pytest.mark.parametrize("scenario", ["quiz", "companion"])
def test_the_quiz_is_played_without_a_word(meet, scenario):
    nao = meet(scenario, "I am Peter")
    assert nao.observe("sign", {"Nod": 0.9}).acts[-1] == "Ask(1)"
    for sign in "Card(4)", "Nod", "Card(No)":
        assert not nao.observe("sign", {sign: 0.97}).acts
    assert nao.observe("sign", {"Card(2)": 0.97}).acts[0] == "Feedback(Right)"
    assert nao.observe("sign", {"Shake": 0.9}).acts[0] == "Feedback(Right)"


def test_the_quiz_fuses_a_nod_with_a_doubtful_yes_and_a_card_with_noise(meet):
    nao = meet("quiz", "I am Peter")
    assert "Ask(1)" not in nao.hear({"yes": 0.3}).acts
    assert nao.observe("sign", {"After(Nod)": 0.6}).acts[-1] == "Ask(1)"
    nao.observe("sign", {"During(Card(2))": 0.97})
    assert nao.hear({"banana boat": 0.3}).acts[0] == "Feedback(Right)"
    assert nao.hear({"banana boat": 0.3}).acts[0] == "Apology(NotUnderstood)"


def test_a_nod_after_a_clear_yes_does_not_answer_the_next_question(meet):
    nao = meet("quiz", "ask me questions", "owl")
    assert not nao.observe("sign", {"After(Nod)": 0.9}).acts
    assert nao.hear({"banana boat": 0.3}).acts[0] == "Apology(NotUnderstood)"


@pytest.mark.parametrize(("scenario", "act"), [("teach", "Greet"), ("quiz", "Salutation(Again)")])
def test_the_robot_waits_for_a_face_and_greets_it(meet, scenario, act):
    nao = meet(scenario, face=GONE)
    assert not nao.wait(100).acts
    assert nao.observe("face", HERE).acts[0] == act
    assert not nao.observe("face", HERE).acts


@pytest.mark.parametrize("scenario", ["quiz", "companion"])
def test_a_face_that_leaves_stops_the_timers_and_gets_its_question_again(meet, scenario):
    nao = meet(scenario, "ask me questions")
    assert not nao.observe("face", GONE).acts
    assert not nao.wait(100).acts
    assert "Which flies?" in nao.observe("face", HERE).say
    assert nao.wait(11).acts[0] == "Prompt(1)"


def test_an_offer_is_repeated_for_a_face_that_returns(offered):
    offered.observe("face", GONE)
    assert offered.observe("face", HERE).say.endswith("lift my left arm?")
    assert offered.observe("sign", {"Nod": 0.9}).motions == ["LeftArmUp"]


def test_a_returning_face_does_not_end_a_stop(meet):
    nao = meet("quiz", "ask me questions")
    nao.send(Stop())
    nao.observe("face", GONE)
    assert not nao.observe("face", HERE).acts


def test_a_doubtful_absence_changes_nothing(meet):
    nao = meet("quiz", "ask me questions")
    nao.observe("face", {"Absent": 0.55, "Present": 0.45})
    assert nao.wait(11).acts[0] == "Prompt(1)"


@pytest.mark.parametrize("body", ["Fallen", "Lost"])
@pytest.mark.parametrize(
    ("scenario", "said", "words"),
    [
        ("quiz", [], "your name?"),
        ("quiz", ["ask me questions", "owl"], "Whales are fish"),
        ("quiz", ["ask me questions", "owl", "stop"], "Whales are fish"),
        ("companion", ["ask me questions", "owl"], "Whales are fish"),
        ("companion", ["I want to ask you questions", "what is a yak"], "what is a yak"),
        ("companion", ["lift your left arm"], "I'm back"),
    ],
)
def test_a_fall_is_reported_once_and_the_question_is_then_repeated(
    meet, scenario, said, words, body
):
    nao = meet(scenario, *said)
    down = nao.observe("body", {body: 1})
    assert down.acts == [f"Cannot({body})"]
    assert not nao.observe("body", {body: 1}).acts + nao.wait(100).acts
    back = nao.observe("body", {"Ready": 1})
    assert words.lower() in back.say.lower()
    assert (back.belief["score"], back.stack) == (down.belief["score"], down.stack)


def test_the_quiz_does_not_go_on_while_the_robot_is_down(meet):
    nao = meet("quiz", "ask me questions")
    nao.observe("body", {"Fallen": 1})
    assert nao.say("owl").acts == ["Cannot(Fallen)"]
    nao.observe("body", {"Ready": 1})
    assert nao.say("owl").acts[0] == "Feedback(Right)"


def test_the_manuals_domain_takes_a_nod_and_repeats_its_question(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/author/vision.md").read_text()
    (tmp_path / "tea.yaml").write_text(manual.partition("```yaml\n")[2].partition("```")[0])
    nao = Conversation(Settings(domain=str(tmp_path / "tea.yaml")), remember=False)
    acts = [nao.observe("face", face).acts for face in (HERE, GONE, HERE)]
    assert acts == [[], [], ["OfferTea"]]
    nao.observe("sign", {"Nod": 0.6})
    assert nao.hear({"yes": 0.4}).understood == pytest.approx({"Yes": 0.76})
    assert not nao.observe("sign", {"Nod": 0.9}).acts
