"""The simulated players' recognition errors, and how they take the robot's repairs."""

from collections import Counter
from random import Random
from statistics import fmean, pvariance

import pytest

from belief_state.inference import Values
from belief_state.model import Term, parse_value
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings
from dialogue_manager.training.quiz_simulation import Simulation
from hrl_controller.policy import LearntPolicy
from hrl_controller.quiz.banks import load_bank
from hrl_controller.quiz.player import SILENCE, SimulatedPlayer, load_players
from hrl_controller.quiz.recognition import Mishearing, load_recognition

PLAYERS, BANK = load_players(), load_bank()
STEADY = PLAYERS.trained["touchy"].model_copy(
    update={"skill": 20, "jumps": 0, "shyness": 0, "chatter": 0}
)
PLACE, QUESTION = next((n, q) for n, q in enumerate(BANK.questions) if len(q.choices) == 4)
RIGHT = QUESTION.answer + 1
WRONG, OTHER_WRONG, _ = (n for n in range(1, 5) if n != RIGHT)
ANSWER = Term("Answer", RIGHT)
ASKED = Values(
    stack=("root", "robot_asks"),
    item=Term("Item", PLACE),
    choices=QUESTION.choices,
    options=QUESTION.choices,
)


def answered(count=200, players=PLAYERS):
    """Players who have just given the right answer."""
    for seed in range(count):
        player = SimulatedPlayer(STEADY, players, BANK, Random(seed))
        if player.speak(ASKED) == ANSWER:
            yield player


def is_wrong(mishearing, words, errors):
    heard = mishearing.heard("Yes", words, ["No"], ["Skip", "DontKnow"], errors)
    assert 0 < sum(heard.values()) <= 1
    return max(heard, key=heard.get) != "Yes"


def test_the_measured_lists_are_filed_by_their_top():
    measured = load_recognition()
    for lists in measured.short, measured.long:
        assert all(each.said > max(each[1:]) for each in lists.right)
        assert all(each.said < max(each[1:]) for each in lists.wrong)


@pytest.mark.parametrize("errors", [0.15, 0.3])
def test_the_share_of_wrong_tops_is_as_asked_and_differs_between_children(errors):
    rng, said = Random(0), ["yes", "yeah", "yes please", "yes I would like that"] * 4
    children = (Mishearing(rng) for _ in range(400))
    rates = [fmean(is_wrong(child, words, errors) for words in said) for child in children]
    assert fmean(rates) == pytest.approx(errors, abs=0.02)
    assert pvariance(rates) > 2 * errors * (1 - errors) / len(said)


def test_the_same_words_are_misheard_again_more_often_than_other_words():
    def both_wrong(second):
        rng = Random(0)
        children = (Mishearing(rng) for _ in range(1500))
        return sum(is_wrong(each, "yes", 0.3) and is_wrong(each, second, 0.3) for each in children)

    assert both_wrong("yes") > 1.2 * both_wrong("yeah")


@pytest.mark.parametrize(
    "act", ["Request(Number)", "Request(Screen)", "Request(Cards)", "Request(Either(1, 2))"]
)
def test_no_repair_costs_less_patience_than_an_apology(act):
    asked, apologised = next(answered()), next(answered())
    asked.notice(parse_value(act), ASKED)
    apologised.notice(Term("Apology", "NotSure"), ASKED)
    assert asked.mood < apologised.mood


def test_most_object_to_a_wrong_echo_and_are_partly_appeased():
    world, replies = Values(ASKED, echoed=WRONG, tried=(WRONG,)), Counter()
    for player in answered():
        before = player.mood
        player.notice(Term("Echo", Term("Answer", WRONG)), world)
        player.notice(Term("Feedback", "Retry"), world)
        replies[reply := player.speak(world)] += 1
        if reply == Term("Correction", RIGHT):
            wronged = player.mood
            player.notice(Term("Apology", "Misjudged"), ASKED)
            assert wronged < player.mood < before
            assert player.events["Misheard"] == player.events["Mended"] == 1
    assert replies[Term("Correction", RIGHT)] > replies[Term("Correction", None)] > 0
    assert replies[ANSWER] > 0


def test_nobody_objects_to_a_true_echo():
    world = Values(ASKED, echoed=RIGHT, tried=(RIGHT,))
    for player in answered(50):
        player.notice(Term("Echo", ANSWER), world)
        player.notice(Term("Feedback", "Retry"), world)
        assert "Correction" not in str(player.speak(world)) and not player.events["Misheard"]


def test_offered_two_answers_that_are_not_theirs_a_few_give_in():
    world = Values(ASKED, either=(WRONG, OTHER_WRONG))
    replies = Counter(player.speak(world) for player in answered())
    yielded = replies[Term("Answer", WRONG)] + replies[Term("Answer", OTHER_WRONG)]
    assert 0 < yielded < min(replies["No"], replies[ANSWER])


@pytest.mark.parametrize("aid", ["Screen", "Cards"])
def test_an_answer_by_hand_is_not_misheard_but_takes_time(aid):
    replies = Counter()
    for player in answered():
        player.notice(Term("Request", aid), ASKED)
        reply = player.speak(ASKED)
        replies[reply if player.by_hand else "spoken"] += 1
        assert player.events["Reached"] == player.by_hand
        assert not player.by_hand or player.misheard(reply, ASKED, 0.9) == {reply: 1.0}
    assert replies[ANSWER] > replies["spoken"] > 0
    assert bool(replies[SILENCE]) == (aid == "Cards")


def test_asked_for_a_number_most_say_one():
    words = []
    for player in answered():
        player.notice(Term("Request", "Number"), ASKED)
        words.append(player.words(ANSWER, ASKED))
    assert 0.8 < fmean(f"number {RIGHT}" in each for each in words) < 1


def test_released_players_have_no_aids_and_object_in_the_shipped_words():
    old = load_players(config_dir().parent / "test" / "fixtures" / "f4f49f7" / "players.yaml")
    assert not any(player.aids for player in answered(50, old))
    assert next(answered(players=old)).words(Term("Correction", None), ASKED)


def test_taps_reach_the_robot_through_the_tracker(tmp_path):
    LearntPolicy().save(path := tmp_path / "policy.json")
    players = PLAYERS.model_copy(update={"screens": 1})
    simulation = Simulation(Settings("quiz", parameters=str(path)), players, "random")
    games = (simulation.dialogue(STEADY, 0.5, str(seed)) for seed in range(40))
    assert any(events["Reached"] and events["Played"] for events in games)
