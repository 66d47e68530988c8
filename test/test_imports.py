"""Imports point one way, and only the edge knows ROS."""

import ast
import subprocess
import sys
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


def test_only_the_edge_imports_ros():
    users = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.py")
        if any(name in ROS or name.endswith("_msgs") for name in imported(path))
    }
    assert users == {"dialogue_events/link.py", "dialogue_manager/bringup/launching.py"}


def test_what_launch_files_import_needs_only_the_standard_library():
    code = (
        "import dialogue_events.link, dialogue_events.settings as s, dialogue_manager.bringup.graph"
    )
    command = [sys.executable, "-S", "-c", f"{code}; s.describe_arguments()"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0
