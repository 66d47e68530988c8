import zipfile

import pytest

from speech_io.prepare import main


@pytest.mark.parametrize(
    ("arguments", "fetched"),
    [
        (["teach", "input:=robot", "gui:=false", "--verbose", "anything:=a:=b"], True),
        (["input:=robot", "nodes:=asr,nao_bridge"], True),
        (["input:=robot", "nodes:=nao_bridge"], False),
        (["input:=none"], False),
    ],
)
def test_only_what_the_run_will_use_is_fetched(site, tmp_path, arguments, fetched):
    with zipfile.ZipFile(site / "vosk-model-small-en-us-0.15.zip", "w") as archive:
        archive.writestr("model/am/final.mdl", "model")
    assert main([*arguments, "asr:=vosk"]) == 0
    assert bool(list(tmp_path.glob("cache/*/am/final.mdl"))) == fetched


def test_a_bad_argument(site, capsys):
    assert main(["asr:=wisper"]) == 2
    assert "did you mean 'whisper'" in capsys.readouterr().err
