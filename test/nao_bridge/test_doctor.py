import socket
import subprocess
import sys

import numpy as np
import pulse
import pytest

from dialogue_events.settings import parse_settings
from dialogue_manager.bringup.doctor import examine
from speech_io import models


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr("dialogue_manager.bringup.doctor._LISTEN_SECONDS", 0.8)


def findings(*arguments):
    return {each.subject: each for each in examine(parse_settings(["input:=none", *arguments]))}


@pytest.mark.parametrize(("peak", "verdict"), [(0.3, "ok"), (0.002, "warning"), (1, "warning")])
def test_it_measures_the_robots_sound_and_changes_nothing(nao, peak, verdict):
    nao.play(np.full(16000 * 20, peak))
    found = findings(f"robot:={nao.url}")
    assert found["robot"].verdict == "ok"
    assert "NAOqi 2.8.7.4" in found["robot"].text
    assert "battery 87%" in found["robot"].text
    assert found["robot's sound"].verdict == verdict
    assert {call[0].split(".")[0] for call in nao.calls()} == {"ALAudioDevice", "ALMemory"}
    assert not nao.state["listeners"]
    assert not nao.state["memory"]


def of_the_robot(nao, monkeypatch, *arguments):
    monkeypatch.setattr("dialogue_manager.bringup.doctor._LISTEN_SECONDS", 0)
    monkeypatch.setattr("dialogue_manager.bringup.doctor._ros", lambda _: iter(()))  # tested below
    return findings(f"robot:={nao.url}", *arguments)


@pytest.mark.parametrize(
    ("version", "broken", "verdict", "text"),
    [
        ("2.1", [], "ok", "fetched every 20 ms"),
        ("2.9", [], "ok", "sent to us"),
        ("2.1", ["getTimestamp"], "FAILED", "did not arrive"),
    ],
)
def test_it_tries_the_way_that_a_touch_comes(nao, monkeypatch, broken, verdict, text):
    if broken:
        monkeypatch.setattr("nao_bridge.naoqi.events.ANSWER_SECONDS", 0.2)
    nao.set(broken=broken)
    found = of_the_robot(nao, monkeypatch)["robot's events"]
    assert (found.verdict, text in found.text) == (verdict, True)
    assert (nao.state["memory"], nao.state["sensing"]) == ([], [])


@pytest.mark.parametrize(
    ("code", "verdict", "text"),
    [
        ("en", "ok", "will speak English"),
        ("pt-BR", "warning", "Brazilian is not installed"),
        ("de", "FAILED", "German is not installed"),
        ("cy", "FAILED", "no language for 'cy'"),
    ],
)
def test_it_checks_the_dialogues_language(nao, monkeypatch, tmp_path, code, verdict, text):
    nao.set(languages=["English", "Portuguese"])
    domain = tmp_path / "domain.yaml"
    domain.write_text(f"version: 1\nimport: common\nlanguage: {code}\n")
    found = of_the_robot(nao, monkeypatch, f"domain:={domain}")["robot's language"]
    assert (found.verdict, text in found.text) == (verdict, True)
    assert "it has English, Portuguese" in found.text


def test_it_fails_a_robot_that_a_run_would_refuse(nao, monkeypatch):
    found = of_the_robot(nao, monkeypatch, "seated:=true")["robot"]
    assert (found.verdict, "seat it by hand" in found.mend) == ("FAILED", True)


def test_it_finds_a_low_battery_and_a_blocked_way_back(nao):
    nao.set(firewall=True, battery=5)
    found = findings(f"robot:={nao.url}", "input:=robot", "asr:=whisper")
    assert found["speech model"].verdict == "ok"
    assert "plug the robot in" in found["robot"].mend
    assert found["robot's sound"].verdict == "FAILED"
    assert "firewall" in found["robot's sound"].mend


def test_it_warns_where_whisper_stands_in_for_the_vosk_of_another_language(monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NAO_DIALOGUE_VOSK_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setitem(models._VOSK_MODELS, "de", "vosk-model-that-is-in-no-cache")
        found = findings("domain:=quiz", "language:=de", "input:=robot")["speech model"]
    assert (found.verdict, found.text.split()[0]) == ("warning", "whisper")
    assert "Vosk's model could not be fetched" in found.mend


def test_the_simulator_passes():
    found = findings()
    assert (found["ROS"].verdict, found["robot"].verdict) == ("ok", "ok")


def test_the_command_ends_with_1_if_a_check_fails():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        words = ["doctor", "input:=none", f"robot:=127.0.0.1:{closed.getsockname()[1]}"]
        run = subprocess.run(
            [sys.executable, "-m", "dialogue_manager", *words], capture_output=True, text=True
        )
    assert (run.returncode, run.stderr) == (1, "")
    assert "FAILED  robot: cannot reach a NAO" in run.stdout


def test_it_plays_through_the_speaker_and_finds_a_muted_microphone():
    code = (
        "from dialogue_manager.bringup import doctor as c; c._LISTEN_SECONDS = 0.3\n"
        "for check in c._microphone, c._speaker: print(*check(c.Settings()))"
    )
    with pulse.room() as room:
        room.record("room")
        played = room.record("robot")
        doctor = room.start([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True)
        microphone, speaker = doctor.communicate()[0].splitlines()
        assert "only silence" in microphone
        assert "verdict='ok'" in speaker
        assert pulse.audible(played)
