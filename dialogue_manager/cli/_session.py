"""What `run` and `talk` share: a terminal on the graph, until Ctrl-C."""

import io
import os
import signal
import sys
from collections.abc import Callable, Sequence

from dialogue_events.parameters import ParameterServer, parameters_of
from dialogue_events.rosout import Rosout
from dialogue_events.settings import Settings
from dialogue_events.shell import Shell
from dialogue_manager.cli._terminal import Terminal, read_lines


def on_interrupt(stop: Callable[[], None]) -> None:
    """Call `stop` on Ctrl-C, SIGTERM and the loss of the terminal."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stop())


def open_terminal(
    settings: Settings,
    ros_arguments: Sequence[str] = (),
    log: Rosout | None = None,
    *,
    visitor: bool,
) -> tuple[Terminal, Shell]:
    """A node on standard input and output."""
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # reading must not suspend a background run
    out = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), sys.stdout.encoding, "replace")
    typing = read_lines(0) if sys.stdin else ()
    terminal = Terminal(typing, out, echo=not os.isatty(0), visitor=visitor)
    if log:
        log.words = settings.log_words
    parameters = ParameterServer(parameters_of(settings, "terminal"))
    return terminal, Shell(
        terminal,
        f"terminal_{os.getpid()}",
        namespace=settings.namespace,
        ros_arguments=ros_arguments,
        heartbeat=False,
        adapters=[log, parameters] if log else [parameters],
        use_sim_time=settings.use_sim_time,
    )
