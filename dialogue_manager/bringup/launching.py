"""The graph as a launch description. The files in `launch/` are one call of `describe` each."""

import json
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
from launch_ros.utilities import prefix_namespace

from dialogue_events.errors import InputError
from dialogue_events.link import stay_on_loopback
from dialogue_events.settings import (
    Settings,
    describe_arguments,
    is_argument,
    parse_settings,
    refuse_password,
    unknown_argument,
)
from dialogue_manager.bringup.graph import PARENT_VARIABLE, SECONDS_TO_REST, SERVER, Restarts
from dialogue_manager.bringup.lineup import DomainOrder, Lineup

_STATE_PUBLISHER = "robot_state_publisher"
_INHERITED = "global_params"  # where SetParameter and SetParametersFromFile leave theirs
_ROS2_ADDS = ("launch-prefix", "launch-prefix-filter")  # to the arguments, for its own options


def describe(launch_file: str) -> Any:
    """Start the scenario that `launch_file` is named after; `domain.launch.py` is told which."""
    file_name = Path(launch_file).name
    scenario = file_name.partition(".")[0]
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=meaning)
        for name, (default, meaning) in describe_arguments().items()
        if name != "domain"
    ]
    if scenario == "domain":
        meaning = f"{describe_arguments()['domain'][1]}, unless params_file names one"
        declarations.insert(
            0, DeclareLaunchArgument("domain", default_value="", description=meaning)
        )
    given: dict[str, str] = {}

    def note_given(context: Any) -> None:
        """Only before they are declared can a typed argument be told from a default."""
        given.clear()
        given.update(each for each in context.launch_configurations.items() if is_argument(each[0]))

    def start(context: Any) -> list[Any]:
        # When another launch file includes this one, the command line is that file's business.
        if any(Path(word).name == file_name for word in sys.argv):
            _refuse_unknown(context.argv, scenario)
        for each in declarations:  # or a second inclusion would take the defaults for typed
            if each.name not in given:
                del context.launch_configurations[each.name]
        values = given if scenario == "domain" else {**given, "domain": scenario}
        arguments = [f"{name}:={value}" for name, value in values.items() if value]
        for argument in arguments:  # before any is put on a child's command line
            refuse_password(argument)
        stay_on_loopback()
        namespace = values.get("namespace", "").strip("/ ") or None
        arguments = _with_files(context, arguments, namespace)
        if not any(each.startswith("domain:=") for each in arguments):
            raise InputError("domain.launch.py needs domain:=FILE, or a params_file that has it")
        names = _ask_node(context, "--plan", *arguments).split()
        scope = dict(context.launch_configurations)
        nodes = _Nodes(Lineup(names, arguments), namespace, scope).first()
        if "nao_bridge" in names and _STATE_PUBLISHER in get_packages_with_prefixes():
            nodes.append(_state_publisher(context, namespace, parse_settings(arguments)))
        return nodes

    noting, starting = OpaqueFunction(function=note_given), OpaqueFunction(function=start)
    return LaunchDescription([noting, *declarations, starting])


def _refuse_unknown(words: list[str], scenario: str) -> None:
    for word in words:
        refuse_password(word)
        name = word.partition(":=")[0]
        if not is_argument(name) and name not in _ROS2_ADDS:
            raise InputError(unknown_argument(name))
        if name == "domain" and scenario != "domain":
            raise InputError(f"this file starts {scenario}; for domain:=, use domain.launch.py")


def _with_files(context: Any, arguments: list[str], namespace: str | None) -> list[str]:
    """The arguments after what an including file's parameters, and then `params_file`, give."""
    sources = []
    for each in context.launch_configurations.get(_INHERITED, ()):
        if not isinstance(each, tuple):
            sources += ["--params-file", str(each)]
        elif is_argument(each[0]):  # any other is meant for other nodes
            refuse_password(f"{each[0]}:={each[1]}")
            sources += ["-p", f"{each[0]}:={json.dumps(each[1], default=list, ensure_ascii=False)}"]
    for each in arguments:
        if each.startswith("params_file:="):
            sources += ["--params-file", each.partition(":=")[2]]
    if not sources:
        return arguments
    whole = prefix_namespace(context.launch_configurations.get("ros_namespace"), namespace)
    place = ["-r", f"__ns:=/{(whole or '').strip('/')}"]
    typed = [each for each in arguments if not each.startswith("params_file:=")]
    found: list[str] = json.loads(
        _ask_node(context, "--resolve", *typed, "--ros-args", *place, *sources)
    )
    return found


def _ask_node(context: Any, *words: str) -> str:
    """Ask the nodes' own Python, which has the packages that reading files needs."""
    program = ExecutableInPackage(executable="node", package="nao_dialogue").perform(context)
    done = subprocess.run([program, *words], capture_output=True, text=True)
    if done.returncode:
        raise InputError(done.stderr.strip())
    sys.stderr.write(done.stderr)
    return done.stdout


def _state_publisher(context: Any, namespace: str | None, settings: Settings) -> Any:
    """Gives RViz each link's place. The dialogue does not depend on it."""
    program = ExecutableInPackage(executable="nao-dialogue", package="nao_dialogue")
    done = subprocess.run([program.perform(context), "urdf"], capture_output=True, text=True)
    if done.returncode:
        return LogInfo(msg=f"{_STATE_PUBLISHER} is not started: {done.stderr.strip()}")
    return Node(
        package=_STATE_PUBLISHER,
        executable=_STATE_PUBLISHER,
        namespace=namespace,
        parameters=[
            {
                "robot_description": ParameterValue(done.stdout, value_type=str),
                "use_sim_time": settings.use_sim_time,
            }
        ],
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
        return [self._in_scope([*self._lineup.nodes, *([SERVER] if has_manager else [])])]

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

    def _in_scope(self, names: list[str]) -> Any:
        def restore(context: Any) -> None:
            context.launch_configurations.update(self._scope)
            context.launch_configurations.pop(_INHERITED, None)  # they are among the arguments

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
        return [EmitEvent(event=end) for end in ends] or [self._in_scope(self._lineup.nodes)]

    def _on_exit(self, name: str, event: Any, context: Any) -> list[Any]:
        if context.is_shutdown:
            return []
        if self._running.pop(name, None) and self._is_switching:
            return [] if self._running else self._switch()
        status, message = self._restarts.after(name, event.returncode)
        if status is None:
            return [LogInfo(msg=message), self._in_scope([name])]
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
