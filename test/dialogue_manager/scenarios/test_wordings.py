"""What people say, and how they name their files, beyond the usual."""

import pytest
from domains import PAPER, write_domain

from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation


@pytest.fixture(scope="module")
def companion():
    return Conversation(Settings("companion"), remember=False)


@pytest.fixture
def nao(companion):
    companion.reset()
    return companion


@pytest.mark.parametrize("name", ["1.yaml", "pets (1).yaml", "None.yaml"])
def test_a_domain_speaks_whatever_its_file_is_called(tmp_path, name):
    nao = Conversation(Settings(str(write_domain(tmp_path, PAPER, name))), remember=False)
    assert nao.observe("a_u", {"RequestMov(Up)": 1}).acts == ["ExecuteMov(Up)"]


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("hello my name is Mia and I am seven years old", ["Name(Mia)"]),
        ("no, my name is Pam", ["Name(Pam)"]),
        ("stop waving", ["Stop"]),
    ],
)
def test_understanding(nao, text, understood):
    assert list(nao.say(text).understood) == understood


@pytest.mark.parametrize("text", ["I'm scared", "I am hungry", "hello I'm seven"])
def test_a_feeling_or_an_age_is_no_name(nao, text):
    assert "player" not in nao.say(text).belief


def test_choices_can_come_one_at_a_time(nao):
    for text in "my turn", "What is my dog called?", "Rex", "or Max":
        turn = nao.say(text)
    assert turn.belief["offered"] == {"[Rex, Max]": 1}
    assert nao.say("that's all").acts[0].startswith("Reply")
    assert "finished" not in nao.say("that's all").belief


def test_a_faint_answer_that_is_repeated_is_taken_up(nao):
    nao.say("ask me questions")
    acts = [act for _ in range(3) for act in nao.hear({"number two": 0.3}).acts]
    assert any(act.startswith("Feedback") for act in acts)


def test_an_offer_lapses(nao):
    nao.say("let's do some exercise")
    assert nao.hear({"wave": 0.45}).acts == ["AskConfirm(Wave)"]
    nao.wait(40)
    assert not nao.say("yes").motions
