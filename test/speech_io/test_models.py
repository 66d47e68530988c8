import shutil
import zipfile

import pytest

from dialogue_events.errors import InputError
from speech_io import download
from speech_io.models import ModelChoice

ENGLISH = "vosk-model-small-en-us-0.15"


def publish(site, members):
    with zipfile.ZipFile(site / f"{ENGLISH}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_a_real_model_is_fetched_once_and_loads(site, korean_model):
    archive = site / "vosk-model-small-ko-0.22.zip"
    with zipfile.ZipFile(archive, "w") as zipped:
        for path in korean_model.rglob("*"):
            zipped.write(path, path.relative_to(korean_model.parent))
    model = ModelChoice(language="ko-KR").fetch()
    archive.unlink()
    assert model.load().name == "vosk"
    assert ModelChoice(language="ko").fetch() == model
    shutil.rmtree(model.folder)


def test_the_default_is_whisper_in_english(whisper_model):
    assert ModelChoice().fetch() == ModelChoice(name="Base").fetch() == whisper_model


def test_a_folder_given_alone_chooses_its_recogniser(korean_model):
    assert ModelChoice(name=str(korean_model)).fetch().engine == "vosk"


def test_vosk_stays_in_use_where_whisper_cannot_be_had(site, tmp_path, monkeypatch, caplog):
    def offline(*_):
        raise OSError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(InputError, match="cannot fetch the model 'openai/whisper-base'"):
        ModelChoice().fetch()
    (tmp_path / "cache" / ENGLISH).mkdir(parents=True)
    assert ModelChoice().fetch().engine == "vosk" and "so Vosk is used" in caplog.text
    with pytest.raises(InputError, match="cannot fetch"):
        ModelChoice("whisper").fetch()


@pytest.mark.parametrize("choice", [{"asr": "vosk"}, {"name": ENGLISH}], ids=["asr", "asr_model"])
def test_either_argument_chooses_vosk_in_english(site, choice):
    publish(site, {f"{ENGLISH}/am/final.mdl": "model"})
    model = ModelChoice(**choice).fetch()
    assert (model.engine, model.folder.name) == ("vosk", ENGLISH)
    with pytest.raises(InputError, match="Vosk cannot load this model"):
        model.load()


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (None, "404"),
        (b"<html>Sign in to the network</html>", "not a sound zip"),
        ({"m/README": "nothing"}, "holds no model"),
        ({"m/am/final.mdl": "", "m/../../escaped": ""}, "leads out"),
        ({"m/am/final.mdl": "0" * 20000}, "too large"),
        (b"0" * 20000, "too large"),
    ],
    ids=["absent", "page", "empty", "escape", "unpacks large", "large"],
)
def test_a_failed_download_says_so_in_one_line_and_whisper_is_used(
    whisper_model, site, tmp_path, caplog, monkeypatch, served, cause
):
    monkeypatch.setattr(download, "LARGEST_ARCHIVE", 10000)
    monkeypatch.setattr(download, "LARGEST_UNPACKED", 10000)
    cached = tmp_path / "cache" / whisper_model.folder.name
    cached.parent.mkdir()
    cached.symlink_to(whisper_model.folder)
    if isinstance(served, dict):
        publish(site, served)
    elif served:
        (site / f"{ENGLISH}.zip").write_bytes(served)

    assert ModelChoice("vosk").fetch().engine == "whisper"
    (line,) = caplog.messages
    assert cause in line and "Whisper is used" in line
    assert list(cached.parent.iterdir()) == [cached]


def test_a_model_that_was_named_is_never_replaced(site):
    with pytest.raises(InputError, match=r"cannot fetch the model 'vosk-model-mine': .*404"):
        ModelChoice("vosk", "vosk-model-mine").fetch()


@pytest.mark.parametrize(
    ("asr", "name", "message"),
    [
        ("whisper", "bsae", "did you mean 'base'"),
        ("auto", "bsae", "did you mean 'base'"),
        ("auto", "vosk-small-en-us-0.15", f"did you mean '{ENGLISH}'"),
        ("vosk", "/no/such/folder", "neither a folder nor the name"),
        ("whisper", "/no/such/folder", "neither a folder nor the name"),
        ("vosk", ".", "not a Vosk model"),
        ("whisper", ".", "not a Whisper checkpoint"),
    ],
)
def test_a_bad_choice(asr, name, message):
    with pytest.raises(InputError, match=message):
        ModelChoice(asr, name)


def test_a_model_of_the_other_recogniser(korean_model):
    with pytest.raises(InputError, match="a model for the recogniser 'vosk'"):
        ModelChoice("Whisper", str(korean_model))


def test_a_damaged_checkpoint(site, tmp_path):
    for name in ("config.json", "generation_config.json", "model.safetensors", "tokenizer.json"):
        (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match="not a whole Whisper checkpoint"):
        ModelChoice("whisper", str(tmp_path)).fetch()
    assert not list((tmp_path / "cache").iterdir())
