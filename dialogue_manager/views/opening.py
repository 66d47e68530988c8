"""Starts rqt or RViz with the shipped view, in a namespace."""

import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dialogue_events.errors import InputError
from dialogue_events.link import stay_on_loopback
from dialogue_events.paths import config_dir

_ROOT = re.compile(r"(?<=')/")  # of each topic and filter that the perspective names


def perspective(namespace: str) -> str:
    """The shipped one, for a namespace. rqt's plug-ins take only whole names."""
    shipped = (config_dir() / "views" / "pipeline.perspective").read_text()
    return _ROOT.sub(_absolute(namespace).rstrip("/") + "/", shipped)


def open_rqt(namespace: str) -> int:
    """Returns rqt's exit status once it is closed."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "pipeline.perspective")
        file.write_text(perspective(namespace))
        # rqt's list of plug-ins may be older than this package.
        options = ["--force-discover", "--perspective-file", str(file)]
        return _run("rqt", "rqt-common-plugins", options, [f"__ns:={_absolute(namespace)}"])


def open_rviz(namespace: str) -> int:
    """Returns RViz's exit status once it is closed."""
    options = ["-d", str(config_dir() / "views" / "robot.rviz")]
    remappings = [f"__ns:={_absolute(namespace)}", "/tf:=tf", "/tf_static:=tf_static"]
    return _run("rviz2", "rviz2", options, remappings)


def _absolute(namespace: str) -> str:
    return f"/{namespace.strip('/')}"


def _run(program: str, package: str, options: list[str], remappings: list[str]) -> int:
    if not (path := shutil.which(program)):
        raise InputError(
            f"{program} was not found. It comes with a system ROS, not with the ROS wheels: "
            f"install ros-$ROS_DISTRO-{package} and source the workspace "
            "(see docs/integrator/rqt.md)"
        )
    stay_on_loopback()
    rules = [word for each in remappings for word in ("-r", each)]
    with suppress(KeyboardInterrupt):
        return subprocess.run([path, *options, "--ros-args", *rules]).returncode
    return 0
