import copy
import subprocess
import sys
import threading
from difflib import SequenceMatcher

import pytest

from dialogue_events import plugins
from dialogue_events.errors import InputError
from dialogue_events.settings import parse_settings
from nao_bridge.node import build
from speech_io.piper_voice import DEFAULT_MODEL, PiperVoice, find_model
from speech_io.voice import Manner, Voice

TEXT = "Which planet is red?"


@pytest.fixture(scope="module")
def piper():
    return plugins.make("voice", "piper", Voice, Manner(), "")


def sound(piper, **style):
    voice = copy.copy(piper)
    voice.manner = Manner(**style)
    return voice.render(TEXT, 16000).result()


def test_it_is_intelligible_and_prints_nothing(piper, whisper, capfd):
    words = "would you like to play a game with me"
    whisper.begin([])
    whisper.feed(piper.render(f"{words}?", 16000).result())
    heard = whisper.finish()[0].text
    assert SequenceMatcher(None, heard, words).ratio() > 0.8  # its sound differs each time
    assert capfd.readouterr() == ("", "")


def test_it_obeys_rate_and_volume(piper):
    usual = sound(piper)
    for rate in (0.5, 2):
        assert len(sound(piper, rate=rate)) == pytest.approx(len(usual) / rate, rel=0.2)
    assert sound(piper, volume=0.5) == pytest.approx(usual / 2)


def test_a_sentence_without_sounds_is_silent(piper):
    assert not len(piper.render("", 16000).result())


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Listen: is it red, or not? Say, yes or no.", ["Listen:", "is it red, or not?"]),
        ("Yes, well done! Say, yes or no.", ["Yes, well done!"]),
        ("Is 2, 4, 6 a row of three? Say, yes or no.", ["Is 2, 4, 6 a row of three?"]),
    ],
)
def test_it_starts_with_one_clause(piper, text, pieces):
    assert piper._pieces(text) == [*pieces, "Say, yes or no."]


def test_what_was_prepared_is_not_made_again(piper):
    piper.prepare("It is 7 - 2. Well done.")
    made = piper._made.cache_info().misses
    piper.render("It is 7 minus 2.", 16000).result()
    assert piper._made.cache_info().misses == made


def test_text_is_never_read_as_phonemes(piper):
    voice, asked, cancel = copy.copy(piper), [], threading.Event()
    voice._sounds = lambda pieces: asked.extend(pieces) or ()
    voice.say("I am [[bad]].", cancel, print)
    assert "bad" in asked[0] and "[" not in asked[0]


@pytest.mark.parametrize(
    ("manner", "message"),
    [
        (Manner("de"), "for 'de', name one"),
        (Manner(model="en_us-john-medium"), "did you mean 'en_US-john-medium'"),
        (Manner(model="../../x"), "neither a Piper voice nor"),
        (Manner(model="gone.onnx"), "gone.onnx: there is no such file"),
    ],
)
def test_a_voice_that_cannot_be_had(manner, message):
    with pytest.raises(InputError, match=message):
        PiperVoice(manner)


def test_a_voice_from_files_names_each_fault(tmp_path, caplog):
    real, model, settings = find_model(DEFAULT_MODEL), tmp_path / "a.onnx", tmp_path / "a.onnx.json"
    arguments = parse_settings(["voice:=piper", f"voice_model:={model}", "gui:=false"])
    model.write_text("cut short")
    for text, message in [
        (None, "a.onnx.json: there is no such file"),
        ("[]", "a.onnx.json: these are not the settings"),
        (real.with_suffix(".onnx.json").read_text(), "a.onnx: this is not a whole ONNX model"),
    ]:
        if text:
            settings.write_text(text)
        with pytest.raises(InputError, match=message):
            build(arguments)
    model.unlink()
    model.symlink_to(real)
    build(arguments, Manner("de"))
    assert "a speaks 'en', and the dialogue is in 'de'" in caplog.text


def test_a_model_for_the_default_voice_is_not_ignored_in_silence(caplog):
    build(parse_settings(["gui:=false"]))
    assert "voice_model" not in caplog.text
    build(parse_settings(["voice_model:=en_US-john-medium", "gui:=false"]))
    assert "pyttsx3 has no models, so voice_model:= needs voice:=piper" in caplog.text


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    with pytest.raises(InputError, match="scripts/setup --piper"):
        PiperVoice()


def test_the_default_voice_does_not_import_piper():
    code = (
        "import sys; from nao_bridge.node import build, Settings;"
        "build(Settings(gui=False)); sys.exit('piper' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
