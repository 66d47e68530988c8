"""What the quiz can do about noise. A policy that likes one action stands in for the learnt one."""

from pathlib import Path
from random import Random

import pytest

from belief_state.formats import load_domain
from belief_state.model import ANY, Term, parse_value
from dialogue_events.errors import InputError
from dialogue_events.events import Decision, Observation, Outcome
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from hrl_controller.control import Control
from hrl_controller.controller import Controller
from hrl_controller.loading import load_hierarchy
from hrl_controller.policy import LearntPolicy, load_policy, policy_in
from hrl_controller.quiz.controller import QuizController
from hrl_controller.quiz.player import load_players
from hrl_controller.quiz.profiles import Player, Profiles
from hrl_controller.quiz.training import Arena

RELEASED = Path(__file__).parents[1] / "fixtures" / "f4f49f7" / "policy.json"
START = ("I am Peter", "ask me questions")
DRUMS = {"drums": 0.7}
DRUMS_OR_FLUTE = {"drums": 0.4, "flute": 0.35}
MUMBLE = {"blah": 0.3}


@pytest.fixture
def liking(monkeypatch):
    def like(*actions):
        def rank(_, subtask, state, legal):
            return [(name, None) for name in sorted(legal, key=lambda name: name not in actions)]

        monkeypatch.setattr(LearntPolicy, "rank", rank)

    return like


def value(turn, variable):
    return next(iter(turn.belief.get(variable, [None])))


def offered(turn):
    """The acts among which the controller chose first."""
    decision = next(e for e in turn.all(Decision) if e.controller == "quiz_controller" and e.active)
    return {each.act for each in decision.candidates}


def observe(conversation, variable, text):
    return conversation.send(Observation(variable, (Outcome(text, 1.0),)))


@pytest.mark.parametrize(
    "objection",
    [
        *("I said flute", "no, flute", "no I said number four", "I didn't say drums, I said flute"),
        *("you misheard me, flute", "I was saying flute", "I told you flute", "wait, I said flute"),
    ],
)
def test_an_objection_puts_the_verdict_right(game, liking, objection):
    liking("Echo")
    conversation, _ = game(*START)
    turn = conversation.hear(DRUMS)
    assert turn.say.startswith("I heard number 2, Drums.") and "if I misheard" in turn.say
    turn = conversation.say(objection)
    assert turn.acts[:2] == ["Apology(Misjudged)", "Feedback(Right)"]
    assert value(turn, "result").endswith("Right, [4], True)")


@pytest.mark.parametrize(
    "objection",
    [
        *("no", "I didn't say that", "you misheard", "I said guitar", "no, not drums"),
        *("no, not number two", "that wasn't me", "I haven't answered yet"),
    ],
)
def test_an_objection_leaves_both_tries_but_only_once(game, liking, objection):
    liking("Echo", "Judge")
    conversation, _ = game(*START)
    conversation.hear({"drums": 0.5})
    acts = conversation.say(objection).acts
    acts += [] if "guitar" in objection else conversation.hear({"guitar": 0.7}).acts
    assert acts[0] == "Apology(Misjudged)" and "Feedback(Retry)" in acts
    assert conversation.say("I said violin").acts[0] == "Feedback(Wrong)"


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("I didn't say that, stop", "stop"),
        ("I didn't say drums stop", "stop"),
        ("I said flute, not drums, stop", "stop"),
        ("I didn't say that, goodbye", "goodbye"),
    ],
)
def test_an_objection_does_not_swallow_a_request_to_stop(game, liking, said, meant):
    liking("Echo")
    replies = []
    for text in said, meant:
        conversation, _ = game(*START)
        conversation.hear(DRUMS)
        replies.append(conversation.say(text).acts)
    assert replies[0][-1] == replies[1][-1]


def test_a_choice_that_is_a_word_for_stop_can_be_insisted_on(study, liking):
    liking("Echo")
    domain = Path(study("order: [1]"))
    domain.with_name("bank.csv").write_text("Question,A,B,C,Answer\nRed means?,Go,Turn,Stop,C\n")
    conversation = Conversation(Settings(domain=str(domain)), remember=False)
    conversation.say("ask me questions")
    conversation.hear({"turn": 0.7})
    turn = conversation.say("I didn't say turn, I said stop")
    assert turn.acts[:2] == ["Apology(Misjudged)", "Feedback(Right)"]


def test_insisting_on_the_same_answer_costs_nothing(game, liking):
    liking("Echo")
    conversation, _ = game(*START)
    conversation.hear(DRUMS)
    turn = conversation.say("I said drums")
    assert (turn.acts[0], value(turn, "tried")) == ("Respond(Protest)", "[2]")


def test_the_profile_has_only_the_answer_that_was_meant(study, liking, tmp_path):
    liking("Echo")
    conversation = Conversation(Settings(domain=study(), data_dir=tmp_path))
    for said in START:
        conversation.say(said)
    conversation.hear(DRUMS)
    conversation.say("I said flute")
    profiles = Profiles(tmp_path)
    skill = profiles.skill(Player("Peter"))
    assert skill.right.total() == skill.answered.total() == 1
    profiles.close()


@pytest.mark.parametrize(
    ("before", "settings", "heard"),
    [
        (("guitar",), "", DRUMS),  # the last try
        ((), "second_try: false", DRUMS),
        (("flute", "panama", "two legs"), "", {"true": 0.7}),
        (("can Mia play too",), "", DRUMS),
        ((), "", {"drums": 0.4}),
        ((), "", {"drums": 0.5, "flute": 0.3}),
        ((), "", {"can I have one": 1.0}),  # the doubt is not about the words
    ],
)
def test_no_verdict_is_given_in_passing_that_could_cost_the_point(game, before, settings, heard):
    conversation, _ = game(*START, *before, settings=settings)
    acts = offered(conversation.hear(heard))
    assert any(act.startswith("Confirm(Answer") for act in acts)
    assert not any(act.startswith("Echo") for act in acts)


@pytest.mark.parametrize(
    ("reply", "act"),
    [
        ("flute", "Feedback(Right)"),
        ("the last one", "Feedback(Right)"),
        ("the first one", "Feedback(Retry)"),
        ("the second one", "Apology(NotUnderstood)"),  # number 2, or the second of these?
        ("neither", "Apology(Misheard)"),
        ("no", "Apology(Misheard)"),
    ],
)
def test_the_two_likeliest_are_offered_in_their_order(game, liking, reply, act):
    liking("OfferTwo")
    conversation, _ = game(*START)
    turn = conversation.hear({"flute": 0.4, "drums": 0.35})
    assert turn.say == "Did you say number 2, Drums, or number 4, Flute?"
    assert conversation.say(reply).acts[0] == act


def test_the_rest_of_an_utterance_does_not_talk_over_the_two_likeliest(game, liking):
    liking("OfferTwo")
    conversation, _ = game(*START)
    turn = conversation.hear({"flute and what's the score": 0.4, "drums": 0.35})
    assert turn.acts == ["Request(Either(2, 4))"] and "later_parts" in turn.belief


def test_a_no_to_the_two_likeliest_does_not_give_up_the_second_try(game, liking):
    liking("OfferTwo")
    conversation, _ = game(*START, "guitar")
    conversation.hear(DRUMS_OR_FLUTE)
    assert conversation.say("no").acts[0] == "Apology(Misheard)"
    assert value(conversation.say("flute"), "score") == "Score(1, 0, 1)"


@pytest.mark.parametrize(
    ("observed", "act"),
    [
        (None, "Request(Number)"),
        (("screens", "1"), "Request(Screen)"),
        (("cards", "True"), "Request(Cards)"),
    ],
)
def test_the_robot_points_only_to_what_is_there(game, liking, observed, act):
    liking("Point", "AskNumber")
    conversation, _ = game(*START)
    if observed:
        observe(conversation, *observed)
    acts = [conversation.hear(MUMBLE).acts[0] for _ in range(4)]
    assert acts == ["Apology(NotUnderstood)", act, *["Apology(NotUnderstood)"] * 2]


def test_a_card_that_was_seen_shows_that_there_are_cards(game):
    conversation, turn = game(*START)
    assert "cards" not in turn.belief
    assert value(observe(conversation, "sign", "Card(4)"), "cards") == "True"


def test_evidence_adds_up_across_repeats(game, liking):
    liking("AskAgain", "Judge")
    conversation, _ = game(*START)
    lists = {"flute": 0.3, "drums": 0.25}, {"flute": 0.45, "guitar": 0.3}
    assert conversation.hear(lists[0]).acts == ["Apology(NotSure)"]
    assert conversation.hear(lists[1]).acts[0] == "Feedback(Right)"
    assert "Feedback(Right)" not in offered(game(*START)[0].hear(lists[1]))


def test_an_answer_that_was_denied_is_not_asked_about_again(game, liking):
    liking("Confirm")
    conversation, _ = game(*START)
    assert conversation.hear(DRUMS_OR_FLUTE).acts == ["Confirm(Answer(2))"]
    conversation.say("no")
    assert "Answer(2)" not in conversation.hear(DRUMS_OR_FLUTE).acts[0]


def test_earlier_evidence_supplies_no_answer_and_ends_with_the_try(game, liking):
    liking("Confirm")
    conversation, _ = game(*START)
    conversation.hear({"flute": 0.55})
    assert "tried" not in conversation.hear(MUMBLE).belief
    turn = conversation.say("guitar")
    assert (value(turn, "tried"), value(turn, "heard_so_far")) == ("[1]", None)


def test_the_estimates_follow_the_player(game):
    _, well = game(*START, "flute", "panama", "two legs")
    conversation, _ = game(*START, "skip")
    badly = [conversation.hear(MUMBLE) for _ in range(3)][-1]
    for estimate in "mishearing", "strain":
        assert float(value(well, estimate) or 0) < 0.1 < float(value(badly, estimate))


def test_a_badly_heard_player_s_turn_to_ask_is_cut_short(game, liking):
    liking("CutShort")
    asking = (*START, "my turn", "which animal has a trunk")
    assert game(*asking, "yes")[1].stack[-1] == "user_asks"
    conversation, _ = game(*asking)
    for _ in range(3):
        conversation.hear(MUMBLE)
    assert conversation.say("yes").acts[-1] == "Resume(1)"


def test_questions_are_picked_a_level_easier_or_harder():
    hierarchy = load_hierarchy(domain := load_domain("quiz"))
    control, actions = Control(hierarchy), hierarchy.subtasks["robot_asks"].actions
    values = {name: each.initial for name, each in domain.variables.items()}
    levels = dict.fromkeys(["AskEasier", "Ask", "AskHard"], 0)
    for serial in range(20):
        situation = control.situation(values | {"stack": ("root", "robot_asks"), "serial": serial})
        for name in levels:
            place = control.perform(situation, actions[name])[1]["item"].arguments[0]
            levels[name] += hierarchy.game.bank.at(place).difficulty
    assert levels["AskEasier"] < levels["Ask"] < levels["AskHard"]


@pytest.mark.parametrize(
    ("heard", "wanted", "act"),
    [
        (MUMBLE, Term("Request", "Number"), "Request(Number)"),
        ({"drums": 1.0}, Term("Echo", ANY), "Echo(Answer(2))"),
        (
            {"drums": 0.85, "flute": 0.1},
            Term("Request", Term("Either", ANY, ANY)),
            "Request(Either(2, 4))",
        ),
    ],
)
def test_a_wizard_may_choose_them_where_the_policy_may_not(game, heard, wanted, act):
    conversation, _ = game(*START)
    belief = next(each for each in conversation.hear(heard).events if hasattr(each, "marginals"))
    controller = QuizController(conversation.domain, Settings(), remember=False)
    assert controller.choose(belief, wanted).act == act
    with pytest.raises(InputError, match="Repair to be Pointing"):
        controller.choose(belief, parse_value("Request(Screen)"))


@pytest.mark.parametrize(
    ("language", "start", "corrections", "stop", "aside"),
    [
        (
            "de",
            "stell mir Fragen",
            ["nein, ich habe Nummer vier gesagt", "nicht Drums, sondern Flute"],
            "ich habe nicht Drums gesagt, stopp",
            "ich habe nicht aufgepasst",
        ),
        (
            "nl",
            "stel me vragen",
            ["nee, ik zei nummer vier"],
            "ik zei niet drums, stop",
            "ik lette niet op",
        ),
    ],
)
def test_an_objection_in_another_language(study, liking, language, start, corrections, stop, aside):
    liking("Echo")
    domain = study(more="likeness: {encoder: none}")
    conversation = Conversation(Settings(domain=domain, language=language), remember=False)

    def reply(text):
        conversation.reset()
        conversation.say(start)
        conversation.hear(DRUMS)
        return conversation.say(text)

    for text in corrections:
        assert reply(text).acts[:2] == ["Apology(Misjudged)", "Feedback(Right)"]
    assert value(reply(stop), "paused")
    assert value(reply(aside), "tried") == "[2]"


def test_a_policy_of_version_1_meets_only_its_own_states_and_actions(study):
    policy, domain = load_policy(RELEASED), load_domain("quiz")
    control = Controller(domain, Control(load_hierarchy(domain)), policy).control
    arena, rng, met = Arena(domain, load_players(), policy_version=1), Random(0), set()

    def choose(name, state, legal):
        subtask = control.hierarchy.subtasks[name]
        if row := policy.values[name].get(described := subtask.describe(state)):
            met.add(described)
            assert tuple(row) == legal
        return rng.choice(legal)

    for _ in range(30):
        arena.sample(rng).play(choose)
    assert len(met) > 15

    conversation = Conversation(Settings(domain=study(), parameters=str(RELEASED)), remember=False)
    for said in START:
        conversation.say(said)
    turn = conversation.hear({"drums": 0.65})
    assert offered(turn) == {"Confirm(Answer(2))", "Feedback(Retry)"}
    assert turn.acts == ["Confirm(Answer(2))"] and "heard_so_far" not in turn.belief


@pytest.mark.parametrize("version", [1, 2])
def test_both_kinds_of_file_keep_the_version(tmp_path, version):
    policy = LearntPolicy({"root": {"x": {"A": 1.0}}}, version=version)
    policy.save(tmp_path / "p.json")
    (tmp_path / "p.yaml").write_text("version: 1\n" + policy.as_yaml())
    assert policy_in(tmp_path / "p.json") == policy_in(tmp_path / "p.yaml") == policy


def test_a_parameter_file_without_the_key_is_of_version_1_and_a_later_one_is_refused(tmp_path):
    (path := tmp_path / "p.yaml").write_text("version: 1\npolicy: {}\n")
    assert policy_in(path).version == 1
    path.write_text("version: 1\npolicy_version: 3\npolicy: {}\n")
    with pytest.raises(InputError, match=r"p\.yaml:2: .*up to version 2, not 3"):
        policy_in(path)
