"""Several players: whole games, fair turns, and what is stored of whom."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from commands import nao_dialogue

from belief_state.model import members, parse_value
from dialogue_events.errors import InputError
from dialogue_events.events import Reset
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from hrl_controller.quiz.profiles import Player, Profiles

FOLDER = Path(__file__).parent / "teams"
RIGHT, WRONG = "number one", "number two"


def value(turn, variable):
    return parse_value(next(iter(turn.belief.get(variable, ["None"]))))


def test_the_dialogues():
    done = nao_dialogue("test", FOLDER)
    assert done.status == 0, done.out + done.err


@pytest.mark.parametrize("seed", range(4))
def test_all_who_finish_a_round_have_had_as_many_first_chances(game, seed):
    rng, names = Random(seed), ["Anna", "Ben", "Mia", "Tom"]
    conversation, turn = game("we are Anna, Ben and Mia", "yes", settings="round_length: 7")
    firsts, first = Counter(), {}
    for _ in range(100):
        if "Provide(RoundScore)" in turn.acts:
            break
        playing, serial = members(value(turn, "players")), value(turn, "serial")
        if first.get(serial) not in playing and not value(turn, "missed_by"):
            first[serial] = value(turn, "whose_turn")
            firsts[first[serial]] += 1
        name = rng.choice(names)
        if rng.random() > 0.25 or (name in playing and len(playing) == 2):
            turn = conversation.say(rng.choice([RIGHT, WRONG, "I don't know"]))
        else:
            turn = conversation.say(
                f"{name} has to go" if name in playing else f"{name} wants to play"
            )
    assert "Provide(RoundScore)" in turn.acts and value(turn, "serial") >= 7
    assert len({firsts[name] for name in members(value(turn, "players"))}) == 1, firsts


def test_a_setting_names_the_players_and_a_round_ends_with_a_winner_or_a_tie(game):
    settings = "players: [Owls, Foxes], round_length: 1"
    conversation, turn = game(settings=settings)
    assert "Owls and Foxes" in turn.say and "Request(Name)" not in turn.acts
    *_, turn = map(conversation.say, ["yes", "the flute", "Panama canal"])
    assert "a tie between Owls and Foxes" in turn.say
    conversation.observe("length", {"3": 1})
    said = ["ask us questions", "two legs", "true", "an elephant", "skip"]
    *_, turn = map(conversation.say, said)
    assert value(turn, "asked") == 4  # and a wrong "true" was not passed on
    assert "4 for Owls and 1 for Foxes. The winner is Owls" in conversation.say("number three").say


def test_a_setting_of_seven_players_is_refused_with_its_line(study):
    with pytest.raises(InputError, match=r"study.yaml:3: .*6"):
        Conversation(Settings(domain=study("players: [A, B, C, D, E, F, G]")), False)


@pytest.mark.parametrize("memory", ["true", "false"])
def test_each_gets_questions_for_their_own_skill(tmp_path, memory):
    rows = [
        f"Is this {level} item {n}?,One,Other,A,{level}"
        for level in ("easy", "hard")
        for n in range(40)
    ]
    (tmp_path / "bank.csv").write_text("\n".join(["Question,A,B,Answer,Difficulty", *rows]))
    quiz = f"{{questions: bank.csv, round_length: 30, players: [Anna, Ben], memory: {memory}}}"
    (tmp_path / "study.yaml").write_text(f"import: quiz\nquiz: {quiz}")
    conversation = Conversation(Settings(domain=str(tmp_path / "study.yaml")), False)
    turn, hard = conversation.say("yes"), Counter()
    while turn.question:
        hard[name := value(turn, "whose_turn")] += "hard" in turn.question[0]
        turn = conversation.say(RIGHT if name == "Anna" else WRONG)
    assert hard["Anna"] > 2 * hard["Ben"], hard


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    """The data folder after a game that Anna began under a code, and a game with no code."""
    data = tmp_path_factory.mktemp("lesson")
    settings = Settings(
        "quiz", questions=str(FOLDER / "questions.csv"), data_dir=data, record="true"
    )
    with closing(Conversation(settings)) as nao:
        for said in [
            "we are Zoë and Kofi",
            "yes",
            WRONG,
            RIGHT,
            "can Priya play too",
            "Priya has to go",
        ]:
            nao.say(said)
        nao.send(Reset("P07"))
        for said in [
            "I'm Anna",
            "yes",
            "can Tim play too",
            WRONG,
            RIGHT,
            RIGHT,
            "it's Tom not Tim",
            RIGHT,
            RIGHT,
        ]:
            nao.say(said)
    return data


def test_profiles_are_kept_apart_and_a_code_stays_with_its_child(lesson):
    with closing(Profiles(lesson)) as profiles:
        marks = {
            each.label: [
                q["correct"] for q in profiles.export(each)["questions"] if q["event"] == "answered"
            ]
            for each in profiles.players()
        }
        assert profiles.find(Player(code="P07")).name == "Anna"
    assert marks == {
        "Zoë": [False],
        "Kofi": [True],
        "Priya": [],
        "P07": [False, True],
        "Tom": [True],
    }


def test_a_recording_of_several_replays_and_exports_without_their_names(lesson):
    recordings = sorted(lesson.glob("recordings/*.jsonl"))
    assert all(nao_dialogue("replay", each, "--strict").status == 0 for each in recordings)
    exported = nao_dialogue("export", *recordings).out
    assert "[name]" in exported
    rows = nao_dialogue("export", recordings[0], "--by", "question").out.splitlines()
    assert rows[0].endswith(",players") and rows[1].endswith(",1 | 2")
    assert not [n for n in ("Zoë", "Kofi", "Priya", "Anna", "Tim", "Tom") if n in exported]


@pytest.mark.parametrize("name", ["Zoë", "Priya"])
def test_forget_names_a_shared_recording_and_leaves_it_to_the_teacher(lesson, name):
    out = nao_dialogue("forget", name, "--dry-run", "--data-dir", lesson).out
    deleted, kept = out.split("still hold")
    assert "profile" in deleted and ".jsonl" not in deleted
    assert "filed under Kofi and Priya and Zoë" in kept
