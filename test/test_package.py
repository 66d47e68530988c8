"""What pip installs where there is no ROS."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent


def files(folder):
    return {
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_an_installed_copy_has_every_file_and_finds_its_config(tmp_path):
    source, target = tmp_path / "source", tmp_path / "target"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "install", "log")
    shutil.copytree(ROOT, source, ignore=unwanted)
    options = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--quiet"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, "--target", target, source],
        env={**os.environ, "NAO_DIALOGUE_MESSAGES": "0"},
        check=True,
    )
    for marker in source.glob("*/__init__.py"):
        assert files(target / marker.parent.name) == files(marker.parent)
    code = "from dialogue_events.paths import config_dir; print(config_dir())"
    found = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=target, text=True)
    assert Path(found.strip()) == target / "share" / "nao_dialogue" / "config"
    assert files(Path(found.strip())) == files(source / "config")


def test_the_lock_names_no_host_and_no_deep_learning_framework():
    lock = (ROOT / "requirements.lock").read_text()
    assert "pgmpy==" in lock
    assert not re.findall(r"://|^(?:torch|nvidia|lark-parser)", lock, re.MULTILINE)


def test_both_descriptions_give_one_version():
    version = re.search(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text(), re.MULTILINE)
    assert f"<version>{version[1]}</version>" in (ROOT / "package.xml").read_text()


def test_a_domain_loads_whatever_a_ros_wheel_has_done_to_lark(tmp_path):
    (tmp_path / "lark.py").write_text("raise TypeError('overwritten by lark-parser')")
    code = "from belief_state import load_domain; print(load_domain('teach').name)"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment) == b"teach\n"


def test_package_xml_names_only_keys_that_rosdep_has():
    """Look a new key up in github.com/ros/rosdistro, for every release that the manual names."""
    released = {
        "action_msgs", "ament_cmake", "ament_cmake_python", "ament_index_python", "diagnostic_msgs",
        "geometry_msgs", "launch", "launch_ros", "nav_msgs", "rclpy", "ros2launch",
        "rosidl_default_generators", "rosidl_default_runtime", "sensor_msgs", "std_msgs",
        "rcl_interfaces", "std_srvs", "tf2_msgs",
    }  # fmt: skip
    system = {"libespeak-ng1", "portaudio19-dev", "python3-numpy", "python3-venv"}
    package = ElementTree.parse(ROOT / "package.xml").getroot()
    assert {each.text for each in package if each.tag.endswith("depend")} <= released | system


@pytest.mark.parametrize(
    ("system", "fitting"), [("1.21.5", "1.26.4"), ("1.26.4", "1.26.4"), ("2.3.5", "2.3.5")]
)
def test_a_system_ros_gets_a_numpy_that_suits_it_and_the_project(tmp_path, system, fitting):
    distribution(tmp_path, "numpy", system)
    command = [sys.executable, "-S", ROOT / "scripts" / "numpy_for_ros.py"]
    printed = subprocess.check_output(command, env={"PYTHONPATH": str(tmp_path)}, text=True)
    floor = re.search(r'"(numpy>=.*)"', (ROOT / "pyproject.toml").read_text())[1]
    allowed = Requirement(printed.strip()).specifier & Requirement(floor).specifier
    assert list(allowed.filter(["1.21.5", "1.26.4", "2.3.5", "3.0"])) == [fitting]


def test_pytest_leaves_the_plugins_of_a_sourced_ros_alone(tmp_path):
    (tmp_path / "outdated.py").write_text("def pytest_pycollect_makemodule(long_gone): pass")
    (distribution(tmp_path, "launch_testing", "1.0") / "entry_points.txt").write_text(
        "[pytest11]\nlaunch_testing = outdated\nlaunch_ros = outdated\nlaunch_pytest = outdated"
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--collect-only", "test/test_imports.py"],
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def distribution(folder, name, version):
    (record := folder / f"{name}-{version}.dist-info").mkdir()
    (record / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    return record
