"""`nao-dialogue run`."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.logs import set_level
from dialogue_events.plugins import loaded_files
from dialogue_events.settings import Settings, describe_arguments
from dialogue_manager.cli._options import as_arguments

if TYPE_CHECKING:
    from dialogue_manager.bringup.arguments import CommandLine
    from dialogue_manager.bringup.supervisor import Supervisor

_log = logging.getLogger(__name__)


def command(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[SCENARIO] [name:=value]... [--ros-args ...]")
    ] = None,
    prepare: Annotated[bool, typer.Option(help="Fetch speech models before nodes start.")] = False,
) -> None:
    """Start the nodes. The help below takes this line's place, as it lists the arguments."""
    from dialogue_events.link import stay_on_loopback
    from dialogue_events.rosout import Rosout
    from dialogue_manager.bringup.arguments import CommandLine
    from dialogue_manager.bringup.footprint import done_apart, import_ros_lightly, settle
    from dialogue_manager.bringup.supervisor import Supervisor
    from dialogue_manager.cli._session import on_interrupt, open_terminal

    line = CommandLine.read(words or [])
    if line.remapped("__node") or line.remapped("__name"):
        raise InputError("a run has several nodes; to rename one, use -r NODE:__node:=NAME")
    log = Rosout() if line.has_rosout else None
    line = replace(line, arguments=as_arguments(line.arguments)).resolved()
    settings = line.settings()
    set_level(settings.log_level)
    import_ros_lightly()
    nodes = done_apart(lambda: _checked_nodes(settings))
    if stay_on_loopback() and settings.nodes.lower() != "all":
        _log.warning(
            "To reach nodes on other hosts, set ROS_AUTOMATIC_DISCOVERY_RANGE=SUBNET "
            "and leave ROS_LOCALHOST_ONLY unset."
        )
    if prepare and "asr" in nodes:
        _prepare(settings)
    supervisor = Supervisor(nodes, line.words())
    on_interrupt(supervisor.stop)
    _, shell = open_terminal(settings, line.ros_arguments(), log, visitor=False)
    _log.info("Starting %s.", ", ".join(nodes))
    supervisor.start(on_end=shell.stop)
    try:
        with ExitStack() as serving:
            if "dialogue_manager" in nodes:
                serving.enter_context(_serving(settings, line, supervisor))
            settle()
            shell.run()
    finally:
        supervisor.stop()
        status = supervisor.wait()
    raise typer.Exit(status)


command.__doc__ = (
    "Start the nodes, show the conversation and take typed lines.\n\n"
    "SCENARIO is a scenario's name or a domain file. After --ros-args come ROS's own: "
    "--params-file, -p, -r and --log-level. The arguments, with their defaults:\n\n\b\n"
) + "\n".join(
    f"{f'{name}:={default}':<18} {meaning}"
    for name, (default, meaning) in describe_arguments().items()
)


def _checked_nodes(settings: Settings) -> list[str]:
    """This loads the domain and every type of message, for which the launcher has no other use."""
    from dialogue_events.link import require_ros
    from dialogue_manager.bringup.graph import plan

    nodes = plan(settings)
    require_ros()
    return nodes


@contextmanager
def _serving(settings: Settings, line: "CommandLine", supervisor: "Supervisor") -> Iterator[None]:
    """The node that serves the actions. In this process, it takes little memory."""
    from dialogue_events.parameters import ParameterServer, parameters_of
    from dialogue_events.shell import Shell
    from dialogue_manager.bringup.graph import SERVER
    from dialogue_manager.serving.actions import ActionAdapter
    from dialogue_manager.serving.loading import DomainLoader
    from dialogue_manager.serving.server import DialogueServer

    server = DialogueServer(DomainLoader(settings, line.words(), supervisor.load))
    shell = Shell(
        server,
        SERVER,
        namespace=settings.namespace,
        ros_arguments=line.ros_arguments(),
        heartbeat=False,
        adapters=[ParameterServer(parameters_of(settings, SERVER)), ActionAdapter()],
        use_sim_time=settings.use_sim_time,
    )
    thread = threading.Thread(target=shell.run, name=SERVER, daemon=True)
    thread.start()
    try:
        yield
    finally:
        shell.stop()
        thread.join()


def _prepare(settings: Settings) -> None:
    from belief_state import load_domain

    domain = load_domain(settings.domain, settings.language)  # and with it the plug-ins
    names = ("asr", "asr_model", "input", "microphone", "robot")
    arguments = [f"{name}:={getattr(settings, name)}" for name in names]
    arguments.append(f"language:={domain.language.code}")
    arguments += [f"plugin:={file}" for file in loaded_files()]
    command = [sys.executable, "-m", "speech_io.prepare", *arguments]
    # Its own session keeps Ctrl-C from it; `run` kills it when interrupted.
    done = subprocess.run(command, stdin=subprocess.DEVNULL, start_new_session=True)
    if done.returncode:
        raise typer.Exit(done.returncode)
