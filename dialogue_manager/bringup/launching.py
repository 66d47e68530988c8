"""The graph as a launch description. The files in `launch/` are one call of `describe` each."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_packages_with_prefixes
from launch import LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    EmitEvent,
    GroupAction,
    LogInfo,
    OpaqueFunction,
    RegisterEventHandler,
    Shutdown,
)
from launch.event_handlers import OnProcessIO
from launch.events import matches_action
from launch.events.process import ShutdownProcess
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import ExecutableInPackage

from dialogue_events.errors import InputError
from dialogue_events.link import stay_on_loopback
from dialogue_events.settings import describe_arguments, refuse_password, unknown_argument
from dialogue_manager.bringup.graph import PARENT_VARIABLE, SECONDS_TO_REST, SERVER, Restarts
from dialogue_manager.bringup.lineup import DomainOrder, Lineup

_STATE_PUBLISHER = "robot_state_publisher"
_ROS2_ADDS = ("launch-prefix", "launch-prefix-filter")  # to the arguments, for its own options


def describe(launch_file: str) -> Any:
    """Start the scenario that `launch_file` is named after; `domain.launch.py` is told which."""
    file_name = Path(launch_file).name
    scenario = file_name.partition(".")[0]
    declared = describe_arguments()
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=meaning)
        for name, (default, meaning) in declared.items()
        if name != "domain"
    ]
    if scenario == "domain":
        declarations.insert(0, DeclareLaunchArgument("domain", description=declared["domain"][1]))

    def start(context: Any) -> list[Any]:
        # When another launch file includes this one, the command line is that file's business.
        if any(Path(word).name == file_name for word in sys.argv):
            _refuse_unknown(context.argv, scenario)
        values = {name: context.launch_configurations.get(name, "") for name in declared}
        if scenario != "domain":
            values["domain"] = scenario
        arguments = [f"{name}:={value}" for name, value in values.items() if value]
        for argument in arguments:  # before any is put on a child's command line
            refuse_password(argument)
        stay_on_loopback()
        namespace = values["namespace"].strip("/ ") or None
        names = _plan(context, arguments)
        scope = dict(context.launch_configurations)
        nodes = _Nodes(Lineup(names, arguments), namespace, scope).first()
        if "nao_bridge" in names and _STATE_PUBLISHER in get_packages_with_prefixes():
            nodes.append(_state_publisher(context, namespace))
        return nodes

    return LaunchDescription([*declarations, OpaqueFunction(function=start)])


def _refuse_unknown(words: list[str], scenario: str) -> None:
    for word in words:
        refuse_password(word)
        name = word.partition(":=")[0]
        if name not in (*describe_arguments(), *_ROS2_ADDS):
            raise InputError(unknown_argument(name))
        if name == "domain" and scenario != "domain":
            raise InputError(f"this file starts {scenario}; for domain:=, use domain.launch.py")


def _plan(context: Any, arguments: list[str]) -> list[str]:
    """Ask the nodes' own Python, which has the packages that reading a domain needs."""
    program = ExecutableInPackage(executable="node", package="nao_dialogue").perform(context)
    done = subprocess.run([program, "--plan", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise InputError(done.stderr.strip())
    sys.stderr.write(done.stderr)
    return done.stdout.split()


def _state_publisher(context: Any, namespace: str | None) -> Any:
    """Gives RViz each link's place. The dialogue does not depend on it."""
    program = ExecutableInPackage(executable="nao-dialogue", package="nao_dialogue")
    done = subprocess.run([program.perform(context), "urdf"], capture_output=True, text=True)
    if done.returncode:
        return LogInfo(msg=f"{_STATE_PUBLISHER} is not started: {done.stderr.strip()}")
    return Node(
        package=_STATE_PUBLISHER,
        executable=_STATE_PUBLISHER,
        namespace=namespace,
        parameters=[{"robot_description": ParameterValue(done.stdout, value_type=str)}],
        remappings=[("/tf", "tf"), ("/tf_static", "tf_static")],  # each robot has its own tree
    )


class _Nodes:
    """Starts a run's nodes, one that has crashed again, and all anew for a loaded domain."""

    def __init__(self, lineup: Lineup, namespace: str | None, scope: dict[str, Any]) -> None:
        """`scope` has an including file's namespace and remappings, which are gone by a restart."""
        self._lineup, self._namespace, self._scope = lineup, namespace, scope
        self._given = lineup.arguments
        self._restarts = Restarts()
        self._running: dict[str, Any] = {}  # all but the server
        self._is_switching = False

    def first(self) -> list[Any]:
        """What starts them all."""
        has_manager = "dialogue_manager" in self._lineup.nodes
        return self._started([*self._lineup.nodes, *([SERVER] if has_manager else [])])

    def _started(self, names: list[str]) -> list[Any]:
        actions = []
        for name in names:
            node = self._node(name, self._given if name == SERVER else self._lineup.arguments)
            if name == SERVER:
                orders = OnProcessIO(target_action=node, on_stdout=self._on_order)
                actions.append(RegisterEventHandler(orders))
            else:
                self._running[name] = node
            actions.append(node)
        return actions

    def _again(self, names: list[str]) -> Any:
        def restore(context: Any) -> None:
            context.launch_configurations.update(self._scope)

        return GroupAction([OpaqueFunction(function=restore), *self._started(names)])

    def _on_order(self, output: Any) -> list[Any]:
        for order in filter(None, map(DomainOrder.read, output.text.decode().splitlines())):
            self._lineup.load(order)
            return self._switch()
        return []

    def _switch(self) -> list[Any]:
        """The new nodes start when the last of the old has gone."""
        self._is_switching = bool(self._running)
        ends = (ShutdownProcess(process_matcher=matches_action(n)) for n in self._running.values())
        return [EmitEvent(event=end) for end in ends] or [self._again(self._lineup.nodes)]

    def _on_exit(self, name: str, event: Any, context: Any) -> list[Any]:
        if context.is_shutdown:
            return []
        if self._running.pop(name, None) and self._is_switching:
            return [] if self._running else self._switch()
        status, message = self._restarts.after(name, event.returncode)
        if status is None:
            return [LogInfo(msg=message), self._again([name])]
        if name != SERVER and self._lineup.falls_back(status):
            return self._switch()
        if status:
            raise InputError(message or f"{name} refused its input; its message is above")
        return [Shutdown(reason=f"{name} has finished")]

    def _node(self, name: str, arguments: list[str]) -> Any:
        # Behind a prefix such as a debugger, the node has another parent.
        parent = {} if self._scope.get("launch-prefix") else {PARENT_VARIABLE: str(os.getpid())}
        return Node(
            package="nao_dialogue",
            executable="node",
            exec_name=name,
            name=name,
            namespace=self._namespace,
            arguments=[name, *arguments],
            additional_env=parent,
            output="screen",
            sigterm_timeout=str(SECONDS_TO_REST),
            on_exit=partial(self._on_exit, name),
        )
