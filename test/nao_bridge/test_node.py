import subprocess
import sys

import pytest

from dialogue_events.errors import InputError
from dialogue_events.events import Detail
from dialogue_events.settings import Settings
from nao_bridge.node import build


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings(robot="http://127.0.0.1"), "or tcp://HOST:PORT"),
        (Settings(gui=True), "needs a screen"),
        (Settings(motions="missing.yaml"), "missing.yaml: No such file"),
    ],
)
def test_a_bad_argument_gets_a_message(settings, message):
    with pytest.raises(InputError, match=message):
        build(settings)


def test_a_users_move_runs_headless_and_within_the_speed_limit(drive, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("version: 1\nmoves: {Snap: {pose: {HeadYaw: 2}, seconds: 0.01}}")
    robot = drive(build(Settings(motions=str(path))))
    assert Detail("window", "none") in robot.bridge.health().details
    robot.do("Snap")
    assert robot.angles["HeadYaw"] == 2
    assert robot.now > 2 / 8.26


def test_it_prints_nothing_and_installs_no_meshes(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    code = (
        "from dialogue_events.settings import Settings; from nao_bridge.node import build\n"
        "bridge = build(Settings()); bridge.open(id); bridge.close()"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout == ""
    assert "pybullet" not in run.stderr
    assert not (tmp_path / ".qibullet").exists()


@pytest.mark.parametrize(
    ("settings", "steps_done", "reason"),
    [
        (Settings(), 10, ""),
        (Settings(walking=True), 6, "TooFar"),
        (Settings(walk_radius=0.3), 2, "TooFar"),
        (Settings(walking=False), 0, "NoWalking"),
        (Settings(seated=True), 0, "StaySeated"),
    ],
)
def test_the_simulator_keeps_to_the_bounds_it_is_given(drive, settings, steps_done, reason):
    robot = drive(build(settings))
    robot.tick = 0.4
    status = robot.do(*["StepForward"] * 10)
    assert (status.steps_done, status.reason) == (steps_done, reason)
    assert {each.z < 0.2 for each in robot.all(type(robot.torso))} == {settings.seated}
