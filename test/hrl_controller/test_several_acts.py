"""An utterance may hold several acts, names and every kind of yes. Wordings are model-written."""

import pytest
from domains import conversation_for
from wizarding import Study

from dialogue_events.errors import InputError
from dialogue_events.events import BehaviourStatus
from dialogue_manager.recording.replay import Replay

START = ("I am Peter", "ask me questions")
CAFE = """
    import: common
    understanding:
      - {act: Order(D), matches: "[a] {D:drink}"}
      - {act: Bill, matches: can i pay}
      - {act: Mutter, matches: let me see}
    phrases:
      drink: {Tea: tea, Juice: juice}
    likeness: {encoder: none}
    models:
      policy:
        trigger: a_u
        rules:
          reply:
            - {if: a_u == Order(D), utility: {Serve(D): 1}}
            - {if: a_u == Bill, utility: {Charge: 1}}
    acts:
      Serve(D): Here you are.
      Charge: Two coins.
"""


@pytest.fixture
def play(game):
    return lambda *said: game(*said, scenario="companion")


def test_an_author_s_domain_hears_up_to_three_parts_in_order(tmp_path):
    cafe = conversation_for(tmp_path, CAFE)
    for said, acts in {
        "a tea and a juice, then can I pay": ["Serve(Tea)", "Serve(Juice)", "Charge"],
        "juice can I pay": ["Serve(Juice)", "Charge"],
        "let me see, a tea": ["Serve(Tea)"],  # the first part gets no act
        "tea and juice and tea and juice": [],
        "tea and cake": [],
        "tea and stop": [],
    }.items():
        turn = cafe.say(said)
        assert turn.acts == acts and "later_parts" not in turn.belief, said


def test_a_misspelt_variable_is_an_error_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"dialogue.yaml:2: .*'bdy'.*'body'"):
        conversation_for(tmp_path, "import: common\nparts: {wait_for: bdy}")


@pytest.mark.parametrize(
    ("before", "said", "starts"),
    [
        ((), "I'm Priya ask me a question", ["Acknowledge(Name", "Switch", "Ask"]),
        (["no"], "yeah and my name is Kofi", ["Switch", "Acknowledge(Name", "Ask"]),
        (START, "the flute, and who's winning", ["Feedback(Right", "Provide(Score", "Ask"]),
        (START, "no idea, can you repeat the question", ["Provide(Question"]),
        (START, "talk slower and say it again", ["Respond(Slower", "Provide(Question"]),
        (START, "bow and what's the score", ["Switch", "ExecuteMove", "Provide(Score"]),
    ],
)
def test_no_question_comes_between_the_parts(play, before, said, starts):
    acts = [act for act in play(*before, said)[1].acts if not act.startswith("Express")]
    assert len(acts) == len(starts) and all(map(str.startswith, acts, starts)), acts


def test_talk_that_goes_on_after_a_name_moves_nothing(play):
    turn = play("my name is Kofi and my dog can sit and wave")[1]
    assert turn.belief["player"] == {"Kofi": 1} and not turn.motions


@pytest.mark.parametrize(("reply", "is_told"), [("yes", True), ("no", False), ("stop", False)])
def test_a_later_part_waits_for_a_yes_to_the_first(play, reply, is_told):
    conversation, _ = play(*START)
    doubtful = {"flute and what's the score": 0.5, "drums": 0.1}
    assert conversation.hear(doubtful).acts == ["Confirm(Answer(4))"]
    turn = conversation.say(reply)
    assert ("Provide(Score)" in turn.acts) == is_told and "later_parts" not in turn.belief


def test_a_later_part_that_was_barely_heard_does_not_hold_up_the_next_question(play):
    conversation, _ = play(*START)
    conversation.hear({"flute and what's the score": 0.4})
    assert conversation.say("yes").acts[-1] == "Ask(2)"


def test_a_later_part_is_as_doubtful_as_the_words_were(play):
    conversation, _ = play(*START)
    turn = conversation.hear({"what's the score and wave": 0.5})
    assert not turn.motions


def test_stop_drops_later_parts_and_a_replay_agrees(tmp_path):
    study = Study(tmp_path, record="true", instant=False)
    for said, outcome in ("I'm Robin, can you wave", "Done"), ("my name is Ada and bow", "Stopped"):
        study.say(said)
        while study.belief.performing.id:
            study.send(BehaviourStatus(study.belief.performing.id, outcome))
    compared = list(Replay(study.recording(), study.settings).comparisons())
    acts = [each.now for each in compared]
    assert acts[-3:] == ["GreetByName(Robin)", "ExecuteMove(Wave)", "GreetByName(Ada)"]
    assert not [each.now for each in compared if each.differs]


@pytest.mark.parametrize(
    ("said", "act"),
    [
        ("I'm stuck give me a clue", "Provide(Hint)"),
        ("first tell me the score", "Provide(Score)"),
        ("hold on what were the options", "Provide(Choices)"),
        ("I'm no good at music can we skip it", "Confirm(Skip)"),
    ],
)
def test_a_request_is_found_inside_talk(play, said, act):
    assert play(*START, said)[1].acts[0] == act


def test_a_name_is_found_inside_talk(play):
    for said, name in {
        "I'm seven and my name is Yusuf": "Yusuf",
        "my friend is called Maya and I'm Zoe": "Zoe",
        "my name is Alexander but everyone calls me Alex": "Alex",
        "I'm Tom no wait Tim": "Tim",
        "Kai, K A I": "Kai",
        "Isla is my name": "Isla",
    }.items():
        assert play(said)[1].belief["player"] == {name: 1}, said
    for said in [
        *("I'm colourblind", "Minecraft", "my dog is called Rex", "my name is really long"),
        *("my cat's name is Luna", "it's Ella's turn", "how's it going", "Arsenal or Chelsea"),
    ]:
        turn = play(said)[1]
        assert "player" not in turn.belief and "Confirm(Name" not in turn.acts[0], said


def test_the_invitation_takes_every_kind_of_yes_and_no(play):
    for said in "Uh-huh.", "mm hmm", "if you like", "go ahead", "ooh yeah I'm great at games":
        assert play(START[0], said)[1].question, said
    for said in "nuh-uh", "not today thank you":
        assert "Salutation(Closing)" in play(START[0], said)[1].acts, said
    assert play(START[0], "nope I want my snack")[1].acts == ["Confirm(No)"]


def test_going_along_with_a_check_does_not_end_the_game(play):
    turn = play(START[0], "I must be off", "I don't mind")[1]
    assert "Salutation(Closing)" not in turn.acts
