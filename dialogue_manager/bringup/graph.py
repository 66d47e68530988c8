"""The nodes of a run and how each is started, for `nao-dialogue run` and the launch files alike.

Launch files import this with ROS's own Python, so other packages are imported only when needed.
"""

import re
import signal
import time
from collections import defaultdict
from typing import Final

from dialogue_events.errors import InputError, hint
from dialogue_events.plugins import is_known, require
from dialogue_events.settings import Settings

SERVER: Final = "dialogue_server"
"""Serves the actions beside the manager. No plan names it, as it outlives a change of domain."""

NODES: Final = {
    "asr": "dialogue_manager.bringup.builders:asr",
    "bag_recorder": "dialogue_manager.recording.bags.node:BagRecorder",
    "belief_tracker": "belief_state.tracking.node:build",
    "dialogue_manager": "dialogue_manager.bringup.builders:manager",
    SERVER: "dialogue_manager.serving.server:build",
    "nao_bridge": "dialogue_manager.bringup.builders:bridge",
    "vision": "vision_input.node:build",
    "wizard_console": "dialogue_manager.bringup.builders:wizard_console",
}
"""Each node's builder, a function from `Settings` to a `Component`. Each policy adds a node."""

ADAPTERS: Final[dict[str, tuple[str, ...]]] = {
    "dialogue_manager": ("dialogue_manager.serving.services:ConversationAdapter",),
    SERVER: ("dialogue_manager.serving.actions:ActionAdapter",),
    "bag_recorder": ("dialogue_manager.recording.bags.capture:Capture",),
    "asr": ("dialogue_manager.ros4hri:topics",),
}
"""The builders of a node's services and actions: functions from `Settings` to any `Adapter`."""

PARENT_VARIABLE: Final = "NAO_DIALOGUE_PARENT"
"""Names the process that a node must not outlive."""

BAD_INPUT: Final = 2

FROZEN_SECONDS: Final = 3
"""How long a node may stand still before it is ended and started again."""

SECONDS_TO_REST: Final = 15.0
"""How long the bridge may take to end. A real robot first crouches; the simulator ends at once."""

_MAX_CRASHES = 5
_CRASH_SECONDS = 60.0


def plan(settings: Settings) -> list[str]:
    """Check what can be checked before any node starts, and name the nodes for this host."""
    from dialogue_manager.bringup.builders import preflight

    wanted = [name for name in re.split(r"[\s,;\[\]'\"]+", settings.nodes.lower()) if name]
    needed = preflight(settings)  # which loads the domain's plug-ins
    for name in wanted or [settings.nodes]:
        if name not in (*NODES, "all") and not is_known("policy", name):
            mend = hint(name, [*NODES, *needed])
            raise InputError(f"nodes:={settings.nodes}: no node is '{name}'{mend}")
    require("recogniser", settings.asr)
    require("voice", settings.voice)
    if settings.robot != "sim" and {"all", "nao_bridge"} & set(wanted):
        from nao_bridge.node import check_robot

        check_robot(settings)
    if "all" in wanted:
        return needed
    for name in wanted:
        if name not in needed:
            raise InputError(
                f"nodes:={settings.nodes}: with these arguments there is no work for {name}; "
                f"use some of: {', '.join(needed)}"
            )
    return list(dict.fromkeys(wanted))


class Restarts:
    """Decides what follows when a node's process ends."""

    def __init__(self) -> None:
        self._crashes: defaultdict[str, list[float]] = defaultdict(list)

    def after(self, node: str, status: int) -> tuple[int | None, str]:
        """The status that ends the run, or `None` to start the node again; and what to say."""
        if status in (0, BAD_INPUT):
            return status, ""
        if -status in (signal.SIGKILL, signal.SIGTERM):  # someone's doing, not a crash loop
            frozen = f" or froze for {FROZEN_SECONDS} s" if -status == signal.SIGKILL else ""
            return None, f"{node} was killed{frozen}; starting it again"
        now = time.monotonic()
        recent = [then for then in self._crashes[node] if now - then < _CRASH_SECONDS] + [now]
        self._crashes[node] = recent
        how = f"signal {-status}" if status < 0 else f"status {status}"
        if len(recent) > _MAX_CRASHES:
            return 1, f"{node} ended with {how}, {len(recent)} times in a minute; giving up"
        return None, f"{node} ended with {how}; starting it again"
