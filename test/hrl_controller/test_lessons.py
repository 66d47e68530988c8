"""What a child teaches: who is told it, and what is left of it once the child is deleted."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from hrl_controller.quiz.profiles import FILE_NAME, Player, Profiles

RELEASED = Path(__file__).parents[1] / "fixtures" / "f4f49f7" / "quiz_profiles.sqlite"
HAMSTER = "what is Zebedee's hamster called"
TEACH = (HAMSTER, "there are no choices", "Fluffikins")


class Classroom:
    def __init__(self, folder, domain="quiz"):
        self.folder = folder
        self.nao = Conversation(Settings(domain, data_dir=folder))

    def visit(self, name, *said):
        """The robot's last words to a child who asks the questions."""
        self.nao.reset()
        turns = [
            self.nao.say(text) for text in (f"I am {name}" if name else "no", "my turn", *said)
        ]
        return turns[-1].say

    def review(self, approved):
        with closing(Profiles(self.folder)) as profiles:
            profiles.review([each.id for each in profiles.lessons()], approved)

    def delete(self, name):
        """Returns every byte that is left."""
        with closing(Profiles(self.folder)) as profiles:
            assert profiles.delete(Player(name))
        return b"".join(each.read_bytes() for each in self.folder.glob(f"{FILE_NAME}*")).lower()

    def players(self):
        with closing(Profiles(self.folder)) as profiles:
            return [each.label for each in profiles.players()]


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path)


@pytest.mark.parametrize("scenario", ["quiz", "companion"])
def test_the_bank_always_wins(study, tmp_path, scenario):
    room, trunk = (
        Classroom(tmp_path, study("approval: false", scenario)),
        "which animal has a trunk",
    )
    reply = room.visit("Ben", trunk, "no, the answer is a bogey")
    assert "An elephant" in reply and "bogey" not in reply
    assert "elephant" in room.nao.say(trunk).say
    room.visit("Ben", f"{trunk}? Is it a bogey or a snail?", "no", "a bogey")
    assert "elephant" in room.visit("Anna", trunk)
    assert "guess" in room.visit("Anna", f"{trunk}? Is it a bogey or a snail?")


def test_others_are_told_a_lesson_only_while_it_is_approved(room):
    room.visit("Zebedee", *TEACH)
    for said in "my name is Anna", "no", "yes":  # she is not joining him, but taking his place
        room.nao.say(said)
    assert "Fluffikins" not in room.nao.say(HAMSTER).say
    assert "Fluffikins" in room.visit("Zebedee", HAMSTER)
    assert "Fluffikins" not in room.visit("Anna", HAMSTER) + room.visit("", HAMSTER)
    room.review(approved=True)
    assert "Fluffikins" in room.visit("Anna", HAMSTER)
    room.visit("Ben", HAMSTER, "no, the answer is Stinky")
    assert "Fluffikins" in room.visit("Anna", HAMSTER)
    room.review(approved=False)
    assert "choices" in room.visit("Anna", HAMSTER) and "choices" in room.visit("Zebedee", HAMSTER)


def test_children_without_names_are_not_told_each_other_s_lessons(room):
    assert "Fluffikins" in room.visit("", *TEACH, HAMSTER)
    assert "Fluffikins" not in room.visit("", HAMSTER)


def test_a_study_can_do_without_approval(study, tmp_path):
    room = Classroom(tmp_path, study("approval: false"))
    room.visit("Zebedee", *TEACH)
    assert "Fluffikins" in room.visit("Anna", HAMSTER)


def test_a_deleted_child_s_question_goes_though_others_agreed_with_it(room):
    room.visit("", *TEACH, "my name is Zebedee")
    room.review(approved=True)
    assert "point for me" in room.visit("Anna", HAMSTER, "yes")
    assert "point for me" in room.visit("", f"{HAMSTER}? Is it Rex or Fluffikins?", "yes")
    left = room.delete("Zebedee")
    assert b"anna" in left and not [x for x in (b"zebedee", b"hamster", b"fluff") if x in left]
    assert "Fluffikins" not in room.visit("Anna", HAMSTER)


def test_a_name_that_is_taken_back_keeps_nothing_of_the_visit(room):
    room.visit("Ben")
    room.visit("Ben", *TEACH, "ask me questions", "skip", "that's not my name, it's Ken")
    room.visit("Len", "no, my name is Jen")
    assert room.players() == ["Ben", "Jen", "Ken"]
    with closing(Profiles(room.folder)) as profiles:
        ben = profiles.export(Player("Ben"))
        assert (ben["visits"], ben["questions"]) == (1, [])
        assert [each.player.name for each in profiles.lessons()] == ["Ken"]


def test_profiles_of_the_first_release_open_whole_and_count_as_approved(tmp_path):
    shutil.copy(RELEASED, tmp_path / FILE_NAME)
    room = Classroom(tmp_path)
    with closing(Profiles(tmp_path)) as profiles:
        stored = [profiles.export(each) for each in profiles.players()]
    assert [(each["name"], each["visits"], len(each["questions"])) for each in stored] == [
        ("Anna", 1, 2),
        ("Zebedee", 1, 3),
    ]
    assert "Fluffikins" in room.visit("Ben", HAMSTER)
    assert "Paris" in room.visit("Ben", "what is the capital of France")  # it was taught "Poo"
    assert b"zebedee" not in room.delete("Zebedee")  # though Anna had said yes to his question
    assert "turquoise" in room.visit("Ben", "what colour is my bike")
