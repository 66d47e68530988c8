"""Imports point one way, and only the edge knows ROS."""

import ast
import subprocess
import sys
from collections import Counter
from importlib import import_module
from inspect import ismodule
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = {marker.parent.name for marker in ROOT.glob("*/__init__.py")}
MAY_IMPORT = {
    "belief_state": set(),
    "dialogue_events": set(),
    "dialogue_manager": PACKAGES,
    "hrl_controller": {"belief_state"},
    "nao_bridge": {"speech_io"},
    "speech_io": set(),
    "vision_input": set(),
    "wizard_console": {"belief_state"},
}
ROS = {"launch", "launch_ros", "nao_dialogue", "rclpy"}


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


@pytest.mark.parametrize("package", sorted(PACKAGES))
def test_imports_point_one_way(package):
    forbidden = PACKAGES - MAY_IMPORT[package] - {package, "dialogue_events"}
    for path in (ROOT / package).rglob("*.py"):
        assert not forbidden.intersection(imported(path)), path


@pytest.mark.parametrize("package", sorted(PACKAGES - {"belief_state"}))
def test_other_packages_take_only_what_a_folder_of_belief_state_offers(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                assert not any(each.name.startswith("belief_state") for each in node.names), path
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("belief_state"):
                folder = import_module(node.module)
                assert node.module.count(".") <= 1, path
                assert all(each.name in folder.__all__ for each in node.names), path
                assert not any(ismodule(getattr(folder, each.name)) for each in node.names), path


def test_one_name_means_one_class():
    names = Counter(
        node.name
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_only_the_edge_imports_ros():
    users = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.py")
        if any(name in ROS or name.endswith("_msgs") for name in imported(path))
    }
    assert users == {
        "dialogue_events/link.py",
        "dialogue_events/parameters.py",
        "dialogue_events/rosout.py",
        "dialogue_events/serving.py",
        "dialogue_manager/bringup/launching.py",
        "dialogue_manager/views/last_turn.py",
    }


def test_what_launch_files_import_needs_only_the_standard_library():
    code = (
        "import dialogue_events.link, dialogue_events.settings as s, dialogue_manager.bringup.graph"
    )
    command = [sys.executable, "-S", "-c", f"{code}; s.describe_arguments()"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0
