"""A file of simulated players, as a researcher edits it."""

from random import Random

import pytest

from belief_state.inference import Values
from belief_state.model import Term
from dialogue_events.errors import InputError
from dialogue_events.paths import config_dir
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.player import SimulatedPlayer, chance_of_knowing, load_players

SHIPPED = config_dir() / "quiz" / "players.yaml"
HEAD = SHIPPED.read_text().partition("\nsays:")[0] + "\nnames: [Anna]\n"
LINE = HEAD.count("\n") + 2


def edited(folder, says):
    (path := folder / "players.yaml").write_text(HEAD + (says and f"says:\n  {says}"))
    return load_players(path)


def words(players, act):
    player = SimulatedPlayer(players.trained["keen"], players, load_bank(), Random(0))
    return player.words(act, Values(options=()))


def test_a_copy_of_the_shipped_file_is_taken_in_silence(caplog):
    assert load_players(SHIPPED) == load_players() and not caplog.text


@pytest.mark.parametrize(
    ("says", "mend"),
    [
        ('Answer: ["{word}"]', "takes only {0} and {words}"),
        ('Answer: ["number {1}"]', "takes only {0} and {words}"),
        ('Name: ["I am {0"]', "takes only {0} in"),
        ('Yes: ["yes {0}"]', "takes nothing"),
    ],
)
def test_a_wording_that_cannot_be_filled_in_is_refused_with_its_line(tmp_path, says, mend):
    with pytest.raises(InputError, match=f"players.yaml:{LINE}: ") as refusal:
        edited(tmp_path, says)
    assert mend in str(refusal.value)


def test_a_misspelt_act_is_warned_of(tmp_path, caplog):
    edited(tmp_path, "Anwser: [that one]")
    assert f":{LINE}: no player has the act 'Anwser'; did you mean 'Answer'?" in caplog.text


def test_what_has_no_wording_is_still_said(tmp_path):
    assert words(edited(tmp_path, ""), "Bored") == "this is boring"
    assert words(edited(tmp_path, 'Answer: ["number {0}"]'), Term("Answer", "Paris")) == "Paris"


def test_any_skill_has_a_chance():
    assert [chance_of_knowing(skill, 2) for skill in (-1e4, 0, 1e4)] == pytest.approx([0, 0.5, 1])
