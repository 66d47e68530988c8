"""What is made of ROS4HRI's speech and of the user's acts. No message package is needed."""

import json
import math
from dataclasses import replace

import pytest
from wizarding import Study

from dialogue_events.events import (
    Belief,
    Cause,
    Detail,
    Health,
    Hypothesis,
    Listening,
    Marginal,
    NBest,
    Observation,
    Outcome,
    PartialText,
    Tick,
    UserSpeaking,
)
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import asr
from dialogue_manager.ros4hri import is_installed
from dialogue_manager.ros4hri.intents import intent_of
from dialogue_manager.ros4hri.node import OurSpeech, Ros4hri, TheirSpeech
from dialogue_manager.ros4hri.voices import MAX_VOICES, followed
from speech_io.node import Asr

HEARD = NBest((Hypothesis("wait", 0.2), Hypothesis("wave", 0.7)), "1")
BOTH = (Hypothesis("my name is Anna and can you wave", 1.0),)


@pytest.fixture
def handle():
    node = Ros4hri(Asr(Settings(input="none")))

    def handle(*events):
        return [answer for event in events for answer in node.handle(event)]

    handle(Tick(100.0, 100.0))
    return handle


def understood(act, probability=1.0, cause=None, **more):
    values = (Outcome("None", 1 - probability), Outcome(act, probability))
    marginals = (Marginal("a_u", values),)
    return Belief(1, 2, cause=cause or Cause("nbest", HEARD), marginals=marginals, **more)


@pytest.mark.parametrize(
    ("confidence", "probability"), [(0.4, 0.4), (0.0, 1.0), (-1.0, 1.0), (math.nan, 1.0), (87, 1.0)]
)
def test_final_text_is_an_utterance_with_its_speaker(handle, confidence, probability):
    (nbest,) = handle(TheirSpeech("voice_1", "wa", " wave ", confidence))
    assert nbest.hypotheses == (Hypothesis("wave", probability),)
    assert (nbest.speaker, nbest.asked) == ("voice_1", 100.0)
    assert handle(nbest) == []  # it is not published as ours


def test_the_same_words_twice_are_two_utterances_of_nobody_in_particular(handle):
    first, second = handle(*[TheirSpeech("anonymous_speaker", final="yes")] * 2)
    assert (first.id != second.id, first.speaker) == (True, "")


def test_incremental_text_is_no_turn_and_holds_the_floor_for_a_while(handle):
    assert handle(TheirSpeech("a", "lift"), TheirSpeech("a", "lift your")) == [UserSpeaking(True)]
    assert handle(TheirSpeech("a", final="lift your arm"))[1:] == [UserSpeaking(False)]
    assert handle(TheirSpeech("a", "er"), Tick(102.0)) == [UserSpeaking(True)]
    assert handle(Tick(104.0)) == [UserSpeaking(False)]


def test_nothing_is_taken_that_is_muted_empty_or_too_long(handle, caplog):
    assert handle(TheirSpeech("a", " ", " "), TheirSpeech("a", final="secret " * 300)) == []
    assert "longer than 2,000" in caplog.text
    assert "secret" not in caplog.text
    assert handle(Listening("muted"), TheirSpeech("a", "wave", "wave")) == []
    assert len(handle(Listening("auto"), TheirSpeech("a", "wave", "wave"))) == 1


def test_what_our_recogniser_hears_is_published_once(handle, monkeypatch):
    listening = Health(details=(Detail("recogniser", "whisper"),))
    assert handle(Tick(101.0), replace(HEARD, id="typed-1"), NBest(id="empty")) == []
    monkeypatch.setattr(Asr, "health", lambda _: listening)
    assert handle(Tick(102.0), Tick(103.0)) == [OurSpeech()]
    assert handle(PartialText("wa"), PartialText(""), HEARD, HEARD) == [
        OurSpeech("wa"),
        OurSpeech("wave", "wave", 0.7),
    ]


def test_two_recognisers_at_once_get_one_warning(handle, caplog):
    handle(HEARD, Tick(110.0), TheirSpeech("a", final="wave"))
    assert not caplog.text
    handle(replace(HEARD, id="2"), TheirSpeech("a", final="wave"))
    assert caplog.text.count("input:=none") == 1


def test_voices_are_limited_and_never_ours():
    assert followed(["a", "nao_dialogue", "nao_dialogue_bo", "a", "b"]) == (["a", "b"], "")
    voices, why_not = followed(["23bd5", "a/b", "", "x" * 65, "é", "fine"])
    assert (voices, "voice_1" in why_not) == (["fine"], True)
    voices, why_not = followed([f"v{n}" for n in range(1000)])
    assert (len(voices), voices[-1], "32" in why_not) == (MAX_VOICES, "v999", True)


@pytest.mark.parametrize(
    ("act", "standard", "roles", "arguments"),
    [
        ("Greet", "GREET", {"recipient": "voice_1"}, []),
        ("RequestMove(Wave)", "PERFORM_MOTION", {"object": "Wave"}, ["Wave"]),
        ("RequestMove([Bow, Sit])", "PERFORM_MOTION", {"object": "[Bow, Sit]"}, [["Bow", "Sit"]]),
        ("RequestMove", "", {}, []),
        ("RequestPlay", "START_ACTIVITY", {"object": "quiz"}, []),
        ("Stop", "STOP_ACTIVITY", {}, []),
        ("Answer(2)", "", {}, [2]),
        (r'Name("Zoë \"Z\", $user")', "", {}, ['Zoë "Z", $user']),
    ],
)
def test_an_act_is_a_standard_intent_where_one_fits(act, standard, roles, arguments):
    intent = intent_of(understood(act, 0.4, speaker="voice_1"))
    assert (intent.standard, intent.act) == (standard, act.partition("(")[0])
    assert json.loads(intent.data) == {**roles, "other_data": {"act": act, "arguments": arguments}}
    assert (intent.source, intent.modality, intent.confidence) == (
        "voice_1",
        "MODALITY_SPEECH",
        0.4,
    )


@pytest.mark.parametrize(
    ("cause", "changed", "modality"),
    [
        (Cause("nbest", NBest(id="typed-1")), (), "MODALITY_OTHER"),
        (Cause("observation", observation=Observation("a_u")), (), "MODALITY_OTHER"),
        (Cause("observation", observation=Observation("sign")), ("a_u",), "MODALITY_MOTION"),
        (Cause("observation", observation=Observation("sign")), (), None),
        (Cause("act"), (), None),
    ],
)
def test_the_modality_follows_the_cause(handle, cause, changed, modality):
    intents = handle(understood("Yes", cause=cause, changed=changed, asked=101.0))
    assert [(each.modality, each.source) for each in intents] == [
        (modality, "__unknown_agent__")
    ] * bool(modality)


def test_a_restart_of_either_node_repeats_no_intent(handle):
    old = understood("Yes", asked=99.0)
    assert handle(old, old) == []
    assert len(handle(*[replace(old, revision=3)] * 2)) == 1


def test_each_part_of_an_utterance_is_one_intent(tmp_path):
    study = Study(tmp_path, "companion")
    events = study.send(NBest(BOTH, "1", speaker="v")).events
    beliefs = [each for each in events if isinstance(each, Belief)]
    intents = filter(None, map(intent_of, beliefs))
    assert [(each.act, each.source) for each in intents] == [("Name", "v"), ("RequestMove", "v")]


def test_it_joins_the_recogniser_only_where_the_messages_are(tmp_path, caplog):
    node = asr(Settings(domain="teach", data_dir=tmp_path, input="none"))
    assert (isinstance(node, Ros4hri), caplog.text) == (is_installed(), "")
