"""A language's folder, laid over shipped scenarios and a user's own domain."""

import shutil
from contextlib import closing

import pytest

from belief_state.formats import language_gaps, load_domain
from dialogue_events.errors import InputError
from dialogue_events.events import Alert
from dialogue_events.languages import use_folders
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings, parse_settings
from dialogue_events.symbols import written_out
from dialogue_manager.cli import replay
from dialogue_manager.conversation import Conversation
from nao_bridge.notices import load_fillers

CAFE = """
import: common
likeness: {encoder: none}
understanding:
  - {act: Order, if: 'not u_u has "cold|iced"', has: tea}
models:
  policy:
    trigger: u_u
    rules:
      serve: {if: a_u == Order, utility: {Serve: 1}}
acts:
  Serve: {say: Here is your tea., gesture: Point}
"""
GERMAN_CAFE = """
understanding: {Order: tee}
texts: {cold|iced: kalt|kalten}
acts: {Serve: Hier ist dein Tee.}
"""
TALKS = {
    "de": [
        ("Ich heiße Lena", "Acknowledge(Name)"),
        ("Stell mir Fragen", "Ask(1)"),
        ("also Venus schon mal nicht", "Respond(RuledOut(1))"),
        ("mein Bauch tut weh", "Comfort(Pain)"),
        ("es geht wieder", "Comfort(Over)"),
        ("nicht Venus, sondern Mars", "Feedback(Right)"),
        ("lass uns turnen", "Request(Move)"),
        ("dreh dich 45 Grad nach rechts", "ExecuteMove(TurnRight(Degrees(45)))"),
        ("winke zweimal", "ExecuteMove([Wave, Wave])"),
        ("stopp", "ConfirmStop"),
    ],
    "nl": [
        ("Ik heet Sanne", "Acknowledge(Name)"),
        ("Stel me vragen", "Ask(1)"),
        ("het is niet Venus", "Respond(RuledOut(1))"),
        ("mijn buik doet pijn", "Comfort(Pain)"),
        ("het gaat weer", "Comfort(Over)"),
        ("ik denk nummer twee", "Feedback(Right)"),
        ("laten we bewegen", "Request(Move)"),
        ("draai 45 graden naar rechts", "ExecuteMove(TurnRight(Degrees(45)))"),
        ("zwaai twee keer", "ExecuteMove([Wave, Wave])"),
        ("stop", "ConfirmStop"),
    ],
}
STOPS = {
    "de": ["Stopp!", "stop", "halt", "hör auf", "aufhören", "warte", "lass das", "nicht bewegen"],
    "nl": ["Stop!", "ho", "hou op", "wacht", "sta stil", "niet doen", "blijf staan"],
}


@pytest.fixture(autouse=True)
def _only_shipped_folders():
    yield
    use_folders("de", [])


def cafe(folder, words=GERMAN_CAFE):
    (folder / "languages" / "de").mkdir(parents=True)
    (folder / "languages" / "de" / "domain.yaml").write_text(words, "utf-8")
    (folder / "domain.yaml").write_text(CAFE)
    return str(folder / "domain.yaml")


@pytest.mark.parametrize("code", TALKS)
@pytest.mark.parametrize("scenario", ["companion", "quiz"])
def test_a_shipped_language_lacks_nothing(scenario, code):
    assert language_gaps(scenario, code) == []


@pytest.mark.parametrize("code", TALKS)
def test_the_companion_plays_helps_and_moves_in_it(code, tmp_path):
    (domain := tmp_path / "quick.yaml").write_text("import: companion\nlikeness: {encoder: none}")
    (bank := tmp_path / "bank.txt").write_text("Rot?\nA. Venus\nB. Mars\nC. Jupiter\nANSWER: B\n")
    settings = Settings(str(domain), language=code, questions=str(bank))
    with closing(Conversation(settings, False)) as conversation:
        for said, act in TALKS[code]:
            turn = conversation.say(said)
            assert act in turn.acts, (said, turn.understood)
            assert turn.all(Alert) or act != "Comfort(Pain)"
        for said in STOPS[code]:
            assert conversation.say(said).understood == {"Stop": 1}, said


def test_a_users_folder_translates_words_and_keeps_the_logic(tmp_path):
    with closing(Conversation(Settings(cafe(tmp_path), language="de-AT"), False)) as conversation:
        assert conversation.domain.language.code == "de-AT"
        assert conversation.say("einen Tee bitte").say == "Hier ist dein Tee."
        assert not conversation.say("einen kalten Tee").acts


def test_a_recording_keeps_its_language(tmp_path, capsys):
    settings = Settings(cafe(tmp_path), language="de", record=True, data_dir=tmp_path / "data")
    with closing(Conversation(settings)) as conversation:
        conversation.say("Tee")
    with pytest.raises(Exception) as ended:
        replay.command([tmp_path / "data" / "recordings"], strict=True)
    assert ended.value.exit_code == 0
    assert "the same" in capsys.readouterr().out


def test_what_is_missing_and_what_is_left_over_are_listed(tmp_path):
    gaps = language_gaps(cafe(tmp_path, "acts: {Pour: Bitte.}\nphrases: {alt: x}"), "de")
    assert [gap.partition(": ")[2] for gap in gaps] == [
        "de/domain.yaml lacks acts > Serve",
        "de/domain.yaml lacks understanding > Order",
        "de/domain.yaml lacks texts > cold|iced",
        "domain.yaml has no acts > Pour",
        "nothing uses the phrase 'alt'",
    ]


@pytest.mark.parametrize("name", ["common.yaml", "alerts.yaml", "alerts/cues.yaml"])
def test_a_language_that_might_not_hear_stop_or_a_call_is_refused(name, tmp_path):
    shutil.copytree(config_dir() / "languages" / "de", folder := tmp_path / "lb")
    (folder / name).unlink()
    with pytest.raises(InputError, match=f"lb/{name} lacks .* would go unheard"):
        load_domain("quiz", str(folder))


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("version: 2", "de/domain.yaml:1: this release reads languages of version 1, not 2"),
        ("\nacts: {Serve: '{tee}'}", "de/domain.yaml:2: unknown variable or parameter 'tee'"),
        ("understanding: {Order: {if: x}}", "de/domain.yaml:1: unknown key 'if'"),
    ],
)
def test_a_fault_is_reported_in_the_languages_file(words, fault, tmp_path):
    with pytest.raises(InputError, match=fault):
        load_domain(cafe(tmp_path, words), "de")


def test_codes_are_read_as_people_write_them():
    codes = [parse_settings([f"language:={each}"]).language for each in ("DE", "de-de", "de_AT")]
    assert codes == ["de", "de-DE", "de-AT"]
    for unknown in "fr", "Deutsch":
        with pytest.raises(InputError, match="there are de, en, nl"):
            load_domain("teach", unknown)


def test_words_outside_the_domain_come_from_the_folder():
    assert load_fillers("nl-BE")[0] == "Even denken."
    assert written_out("3 + 4 = 7", "nl") == "3 plus 4 is 7"
