from pathlib import Path

import pytest

from dialogue_events.errors import InputError
from dialogue_events.settings import Settings, describe_arguments, parse_settings


def test_the_described_defaults_are_the_defaults():
    words = [f"{name}:={default}" for name, (default, _) in describe_arguments().items()]
    assert parse_settings(words) == Settings()


def test_values_are_read_as_people_type_them(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "my talk.wav").touch()
    words = ["gui:=Off", "asr:=Whisper", "seed:=1", "seed:=7", "namespace:=/lab/nao/"]
    assert parse_settings([*words, "data_dir:=~/new", "input:=~/my talk.wav"]) == Settings(
        gui=False,
        asr="whisper",
        seed=7,
        namespace="lab/nao",
        data_dir=tmp_path / "new",
        input=str(tmp_path / "my talk.wav"),
    )


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("inptu:=mic", "did you mean 'input'?"),
        ("zzz:=1", "use: domain, robot"),
        ("gui=false", "did you mean 'gui:=false'?"),
        ("gui:=ture", "did you mean 'true'?"),
        ("seated:=auto", "use one of: false, true"),
        ("input:=mics", "did you mean 'mic'?"),
        ("input:=tlak.wav", "did you mean 'talk.wav'?"),
        ("questions:=.", "this is a folder"),
        ("parameters:=gone.yaml", "no such file"),
        ("motions:=" + "x" * 5000, "motions:="),
        ("data_dir:=talk.wav/data", "talk.wav is a file"),
        ("namespace:=my-nao", "letters, digits"),
        ("seed:=1.5", "whole number"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_argument_gets_a_mend(word, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("talk.wav").touch()
    with pytest.raises(InputError) as raised:
        parse_settings([word])
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("seated", "Yes", True),
        ("touch_stop", "off", False),
        ("learning", "false", False),
        ("barge_in", "ON", True),
        ("walking", "auto", None),
        ("record", "no", False),
        ("record", "Audio", "audio"),
    ],
)
def test_a_switch_has_a_real_type_however_it_is_given(name, text, value):
    for settings in parse_settings([f"{name}:={text}"]), Settings(**{name: text}):
        assert repr(getattr(settings, name)) == repr(value)


def test_defaults_read_as_they_are_typed():
    shown = [describe_arguments()[name][0] for name in ("gui", "touch_stop", "seed", "walk_radius")]
    assert shown == ["auto", "true", "0", "1.0"]


def test_the_manual_lists_every_argument():
    manual = (Path(__file__).parents[2] / "docs/reference/topics.md").read_text()
    assert [name for name in describe_arguments() if f"| `{name}` |" not in manual] == []
