import json
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from belief_state.formats.loading import load_domain
from belief_state.model.values import Term, parse_value
from belief_state.rules.functions import FUNCTIONS, closest
from dialogue_events.errors import InputError
from dialogue_events.events import Belief, Decision
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.policies.registry import make_policy
from dialogue_manager.training.quiz_simulation import POLICIES, Simulation
from hrl_controller.policy import LearntPolicy, load_policy
from hrl_controller.quiz.controller import QuizController
from hrl_controller.quiz.player import load_players
from hrl_controller.quiz.profiles import Player, Profiles
from hrl_controller.quiz.training import Arena, Training
from hrl_controller.transitions import Transitions

UTTERANCES = [
    *("hello", "I am Anna", "yes", "no", "I don't know", "thanks", "stop", "goodbye", "help"),
    *("ask me questions", "my turn", "let's swap", "let's stop playing", "back to the quiz"),
    *("number one", "four", "the last one", "skip", "a hint", "let me think", "this is boring"),
    *("say that again", "what are the choices", "what's the score", "the answer is Rome"),
    *("which animal has a trunk", "who am I? one, Tom. two, Sam.", "one red", "two blue"),
    *("your choices are one red two blue", "that's all", "let's do some exercise", "wave"),
]
LONGEST_PATIENCE = 60

RIDDLE = """
variables: {riddle: None}
understanding:
  - {act: RequestRiddle, matches: tell me a riddle}
acts:
  Pose: What has keys but opens no door?
  Solve: A piano!
hierarchy:
  subtasks:
    robot_asks: {jumps: riddles}
    riddles:
      requested_by: RequestRiddle
      jumps: [root, robot_asks]
      state:
        Riddle: {is: riddle, values: [Due, Posed]}
      actions:
        Pose: {when: {Heard: Nothing}, act: Pose, set: {riddle: Posed}, listen: true}
        Solve: {when: {Heard: DontKnow, Riddle: Posed}, act: Solve, set: {riddle: None}, end: true}
"""


@pytest.fixture(scope="module")
def arena():
    return Arena(load_domain("quiz"), load_players())


@pytest.mark.parametrize("how", [("", "quiz"), ("jumps: false", "quiz"), ("", "companion")])
@settings(max_examples=35, derandomize=True, deadline=None, database=None)
@given(
    inputs=st.lists(
        st.none() | st.tuples(st.sampled_from(UTTERANCES), st.sampled_from([1, 1, 1, 0.75, 0.4])),
        min_size=8,
        max_size=20,
    )
)
def test_every_utterance_gets_a_reply_and_no_wait_outlasts_the_timer(game, how, inputs):
    conversation, turn = game(settings=how[0], scenario=how[1])
    for heard in inputs:
        over, patience = "finished" in turn.belief, float(next(iter(turn.belief["patience"])))
        turn = conversation.hear(dict([heard])) if heard else conversation.wait(patience)
        assert turn.say or (over and not heard), (heard, turn.belief)
        assert patience <= LONGEST_PATIENCE and len(turn.acts) < 10
        assert turn.stack[0] == "root" and len(set(turn.stack)) == len(turn.stack)
        assert not turn.question or turn.stack[-1] == "robot_asks"


def test_dialogues_with_random_acts_all_come_to_an_end(arena):
    rng = Random(0)
    for _ in range(300):
        dialogue = arena.sample(rng)
        dialogue.play(lambda subtask, state, legal: rng.choice(legal))
        assert len(dialogue.stack) <= 3 and dialogue.observe() is None


@pytest.mark.parametrize("policy", POLICIES)
def test_the_simulated_player_is_understood_through_the_tracker(policy):
    simulation = Simulation(Settings(domain="quiz"), load_players(), policy)
    means = simulation.batch(seed=0, dialogues=3, errors=0)
    assert means["Played"] > 2 and means["Misheard"] == 0


def test_a_seed_fixes_what_is_learnt_and_the_file_keeps_it(tmp_path):
    policies = []
    for _ in range(2):
        training = Training(Arena(load_domain("quiz"), load_players()), seed=3, dialogues=40)
        assert list(training.run())[-1] == 40
        policies.append(replace(training.policy(), values=training.learner.policy().values))
    assert policies[0] == policies[1] and policies[0].values
    policies[0].save(tmp_path / "policy.json")
    assert load_policy(tmp_path / "policy.json") == policies[0]


def test_the_shipped_policy_fits_the_shipped_hierarchy(arena):
    policy = load_policy(arena.hierarchy.policy)
    assert policy.values.keys() == arena.hierarchy.subtasks.keys()
    for name, table in policy.values.items():
        subtask = arena.hierarchy.under(policy.version).subtasks[name]
        for described, row in table.items():
            values = dict(re.findall(r"(\w+)\((\w+)\)", described))
            state = tuple(values.get(each.name, each.values[0]) for each in subtask.grammar)
            assert (subtask.describe(state), subtask.legal(state)) == (described, tuple(row))


def test_an_unseen_state_gets_the_hand_written_choice():
    policy = LearntPolicy({"root": {"seen": {"A": 1.0, "B": 2.0}}})
    assert policy.rank("root", "seen", ["A", "B"]) == [("B", 2.0), ("A", 1.0)]
    assert policy.rank("root", "unseen", ["A", "B"]) == [("A", None), ("B", None)]
    assert policy.rank("root", "seen", ["New", "B"])[0] == ("New", None)


def test_parameters_loads_another_policy(study, tmp_path):
    for best, first in ("Explain", "Provide(Rules(5))"), ("OfferToAsk", "Request(PlayGame)"):
        row = {"Explain": 0, "OfferToAsk": 0, best: 1}
        LearntPolicy({"root": {"Rules(Untold) Offer(RobotAsks)": row}}).save(tmp_path / "p.json")
        given = Settings(domain=study(), parameters=str(tmp_path / "p.json"))
        assert Conversation(given, remember=False).say("Anna").acts[1] == first


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "not a policy"),
        ("[1]", "not a policy"),
        ('{"version": 3}', "policies up to version 2, not 3"),
        (json.dumps({"version": 1, "trained": {}, "transitions": {}, "policy": {"a": 1}}), "a:"),
    ],
)
def test_a_bad_policy_file_is_named(tmp_path, content, message):
    (tmp_path / "p.json").write_text(content)
    with pytest.raises(InputError, match=f"p.json.*{message}"):
        load_policy(tmp_path / "p.json")


def test_delta_starts_from_the_declared_requests_and_follows_the_counts(arena):
    delta = Transitions(arena.hierarchy)
    assert delta.after("root", "RequestSwap") == {"robot_asks": 0.5, "user_asks": 0.5}
    assert delta.after("robot_asks", "Answer") == {"robot_asks": 1.0}
    for _ in range(6):
        delta.observe("root", "RequestSwap", "user_asks")
    assert delta.after("root", "RequestSwap") == {"robot_asks": 1 / 8, "user_asks": 7 / 8}


def test_a_new_controller_decides_alike_and_stores_nothing_twice(study, tmp_path):
    given = Settings(domain=study(), data_dir=tmp_path)
    conversation = Conversation(given, remember=False)
    turns = [conversation.say(said) for said in ("Anna", "yes", "one", "four", "my turn")]
    for _ in range(2):
        controller = make_policy("quiz_controller", conversation.domain, given)
        for turn in turns:
            again = [each for belief in turn.all(Belief) for each in controller.handle(belief)]
            before = [each for each in turn.all(Decision) if each.controller == "quiz_controller"]
            assert turn is turns[0] or again == before
        controller.close()
    profiles = Profiles(tmp_path)
    stored = profiles.export(Player("Anna"))["questions"]
    assert [each["event"] for each in stored] == ["asked", "answered", "asked"]
    profiles.close()


@pytest.mark.parametrize(
    ("act", "variable", "value"),
    [
        ("Feedback(Right)", "score", "Score(1, 0, 1)"),
        ("Provide(Solution)", "score", "Score(0, 0, 1)"),
        ("Switch(user_asks, None)", "stack", "[root, robot_asks, user_asks]"),
        ("Confirm(Answer(3))", "doubt", "Doubt(Answer(3), 1)"),
        ("Feedback(Wrong)", "score", "Score(0, 0, 1)"),
    ],
)
def test_any_act_that_a_wizard_names_has_its_assignments(game, act, variable, value):
    conversation, turn = game("Anna", "yes")
    controller = QuizController(conversation.domain, Settings(), remember=False)
    chosen = controller.choose(turn.final, parse_value(act))
    assigned = {each.variable: each.value for each in chosen.assignments}
    assert assigned[variable] == value


def test_a_subtask_is_added_with_no_python(game):
    conversation, turn = game("Anna", "yes", "tell me a riddle", more=RIDDLE)
    assert turn.stack == ["root", "robot_asks", "riddles"] and turn.acts[-1] == "Pose"
    turn = conversation.say("no idea")
    assert turn.acts == ["Solve", "Resume(1)"] and turn.question


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Riddle: Posed}, act", "Riddle: Posd}, act", "21: .*did you mean 'Posed'"),
        ("jumps: riddles", "jumps: ridles", "13: .*did you mean 'riddles'"),
        ("is: riddle,", "is: ridle,", "18: unknown variable 'ridle'"),
        ("act: Solve", "act: Tell", "21: the act 'Tell' has no wording"),
        ("listen: true", "lissen: true", "20: unknown key 'lissen'"),
    ],
)
def test_a_fault_in_a_hierarchy_has_its_line(study, old, new, message):
    domain = load_domain(study(more=RIDDLE.replace(old, new)))
    with pytest.raises(InputError, match=f"study.yaml:{message}"):
        QuizController(domain, Settings(), remember=False)


@pytest.mark.parametrize(
    ("setting", "message"), [("order: [7]", "1 to 6, and no 7"), ("jump: false", "mean 'jumps'")]
)
def test_a_fault_in_a_study_has_its_line(study, setting, message):
    with pytest.raises(InputError, match=f"study.yaml:3: .*{message}"):
        Conversation(Settings(domain=study(setting)), remember=False)


def test_closest_takes_one_clear_match_and_exact_numbers():
    assert closest("suez", ("Panama canal", "Suez canal")) == Term("Match", 2, 1.0)
    assert closest("canal", ("Panama canal", "Suez canal")) is None
    assert closest("sixty four", ("46", "64"), "en") == Term("Match", 2, 1.0)
    assert closest("1871", ("1870", "1914"), "en") is None
    assert FUNCTIONS["split"]("1.5, two or more", "or") == ("1.5", "two", "more")
