"""A lab's robots and voices, from a file that a domain names."""

import shutil
from pathlib import Path

import pytest

from belief_state import load_domain
from dialogue_events.errors import InputError
from dialogue_events.events import Health, Said, Stop
from dialogue_events.plugins import find, is_known
from dialogue_events.settings import parse_settings
from dialogue_manager.bringup.builders import bridge
from dialogue_manager.bringup.graph import plan
from speech_io.voice import Manner


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    shutil.copy(Path(__file__).with_name("cart.py"), folder)
    (folder / "lab.yaml").write_text("version: 1\nimport: [teach]\nplugins: [cart.py]\n")
    load_domain(folder / "lab.yaml")
    assert all(is_known("robot", name) for name in ("cart", "quick", "faulty"))  # so not hosts
    common = [f"domain:={folder / 'lab.yaml'}", f"data_dir:={folder}", "gui:=false"]
    return lambda *more: parse_settings([*common, *more])


@pytest.fixture
def start(settings, drive):
    return lambda *more: drive(bridge(settings("voice:=endless", *more)), now=1000.0)


def wait(robot, holds):
    """Real time passes for the voice's thread, and none for the body."""
    while not holds():
        robot.send(Health())


def test_a_robot_with_two_methods_moves_and_undoes(start, capsys):
    robot = start("robot:=Cart", "walking:=true")
    before = robot.state
    assert robot.do("StepForward").outcome == "Done"
    assert robot.torso.x > before["x"] + 0.1
    assert robot.do("Undo").outcome == "Done"
    assert robot.state == pytest.approx(before, abs=1e-3)
    assert capsys.readouterr().out.split() == ["walk", "walk"]


@pytest.mark.parametrize("name", ["cart", "quick"])
def test_it_walks_only_if_allowed_and_within_bounds(start, name):
    assert start(f"robot:={name}").do("StepForward").reason == "NoWalking"
    robot = start(f"robot:={name}", "walking:=true", "walk_radius:=0.3")
    status = robot.do(*["StepForward"] * 5)
    assert (status.steps_done, status.reason) == (2, "TooFar")


@pytest.mark.parametrize("name", ["cart", "sim"])
def test_stop_ends_its_motion_and_voice_and_voids_what_was_asked_before(start, capsys, name):
    robot = start(f"robot:={name}", "walking:=true")
    behaviour = robot.start("StepForward", "StepForward", text=f"Off goes {name}")
    wait(robot, lambda: robot.all(Said))
    robot.run(0.4)
    asked = robot.now - 0.1
    robot.send(Stop())
    assert robot.status(behaviour).outcome == "Stopped"
    wait(robot, lambda: ("en", f"Off goes {name}") in find("voice", "endless").cut)
    assert ("stop" in capsys.readouterr().out) == (name == "cart")
    stopped = robot.state
    assert robot.do("StepForward", asked=asked).outcome == "Stopped"
    robot.run(1)
    assert robot.state == stopped and "walk" not in capsys.readouterr().out


def test_it_halts_when_a_stop_could_not_be_heard(start, capsys):
    robot = start("robot:=cart", "walking:=true")
    robot.send(Health(node="asr"))
    status = robot.do(*["StepForward"] * 4)
    assert (status.outcome, status.reason) == ("Stopped", "Dropped")
    assert capsys.readouterr().out.split()[-1] == "stop"


def test_a_robot_that_speaks_uses_no_other_voice(start, capsys, caplog):
    assert start("robot:=quick").do(text="Hello").outcome == "Done"
    assert capsys.readouterr().out == "own Hello\n"
    assert "voice:=endless is not used" in caplog.text


def test_faults_give_their_lines_and_the_dialogue_goes_on(start, capsys, caplog):
    robot = start("robot:=faulty")
    status = robot.do("Sit", text="Hello")
    assert (status.outcome, status.reason) == ("Failed", "Broken")
    assert capsys.readouterr().out == "stop\n" and robot.all(Said) == [Said("Hello")]
    assert robot.do(text="Still here").outcome == "Done"
    lines = Path(__file__).with_name("cart.py").read_text().splitlines()
    for part in "speaker", "motor", "lamp":
        number = 1 + lines.index(f'        raise OSError("no {part}")')
        assert f"cart.py:{number}: OSError: no {part}" in caplog.text


def test_a_voice_that_only_makes_sound_is_trimmed_resampled_and_turned_down(settings):
    plan(settings("voice:=beep"))
    sound = find("voice", "beep")(Manner(volume=0.5)).render("Hello.", 16000).result()
    assert (len(sound), sound[800]) == (1600, pytest.approx(0.25, abs=0.01))


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("voice:=bep", r"no voice 'bep'; did you mean 'beep'\? There are: pyttsx3, "),
        ("asr:=kaldi", "no recogniser 'kaldi'; use one of: auto, vosk, whisper"),
        ("robot:=faulty", "the cart is switched off"),
    ],
)
def test_what_cannot_work_is_refused_before_any_node_starts(settings, word, message):
    with pytest.raises(InputError, match=message):
        plan(settings(word))
