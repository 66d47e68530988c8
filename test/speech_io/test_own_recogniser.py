"""A lab's recogniser, from a file that a domain names."""

import json

import pytest
from spoken import spoken, write_spoken

from dialogue_events.events import Audio, Expectation, Hypothesis, NBest
from dialogue_events.settings import parse_settings
from dialogue_manager.bringup.builders import asr
from dialogue_manager.cli.run import _prepare
from speech_io.audio import to_pcm

PLUGIN = """\
from pathlib import Path
import numpy as np
from dialogue_events.events import Hypothesis
from dialogue_events.plugins import register
from speech_io.recogniser import Recogniser

class Stopwatch(Recogniser):
    @classmethod
    def prepare(cls, model, language):
        Path(model).write_text(language)

    def recognise(self, sound, phrases):
        if len(sound) > 24000:
            return {"raise": lambda: 1 / 0, "text": lambda: "long"}[self.model]()
        self.speaker = "ann"
        return [Hypothesis(" ".join([self.language, *phrases]), np.float32(0.5))]

register("recogniser", "stopwatch", Stopwatch)
"""
LONG = "this is rather a long thing to say"


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "lab.py").write_text(PLUGIN)
    (domain := tmp_path / "lab.yaml").write_text("version: 1\nimport: [teach]\nplugins: [lab.py]")
    common = [f"domain:={domain}", f"data_dir:={tmp_path}", "asr:=Stopwatch", "input:=robot"]
    return lambda model: parse_settings([*common, f"asr_model:={model}"])


@pytest.mark.parametrize(
    ("model", "fault"), [("raise", "lab.py:14: ZeroDivisionError"), ("text", "list of Hypothesis")]
)
def test_it_hears_in_the_node_and_a_fault_costs_one_utterance(
    settings, start, caplog, model, fault
):
    node = start(asr(settings(model)))
    node.wait_until_started()
    node.tell(Expectation(("yes",)), Audio(16000, to_pcm(spoken(LONG, "yes"))))
    heard = node.next(NBest)
    assert (heard.hypotheses, heard.speaker) == ((Hypothesis("en yes", 0.5),), "ann")
    assert fault in caplog.text


def test_transcribe(settings, without_devices, tmp_path):
    file = write_spoken(tmp_path / "a.wav", "yes", LONG)
    done = without_devices(
        "-m", "dialogue_manager", "transcribe", file, "--json", "--plugin", tmp_path / "lab.py",
        "--asr", "stopwatch", "--asr-model", "raise", "--language", "de",
    )  # fmt: skip
    nbest = [{"text": "de", "probability": 0.5}]
    assert json.loads(done.stdout) == {"nbest": nbest, "file": str(file), "speaker": "ann"}
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "lab.py:14: ZeroDivisionError" in line


def test_prepare(settings, tmp_path):
    _prepare(settings(tmp_path / "model"))
    assert (tmp_path / "model").read_text() == "en"
