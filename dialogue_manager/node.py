"""One node as a process: `python -m dialogue_manager.node NAME [name:=value ...]`.

It exits with 0 when its input is used up or on Ctrl-C, and with 2 on bad input. After SIGTERM it
tidies up and dies of that signal, so that whoever started it can tell this from a finished run.
With `--plan` in place of NAME, it checks the arguments and prints the nodes that they ask for.
With `--resolve`, it prints them as JSON, together with what parameter files add.
"""

import faulthandler
import json
import logging
import os
import pkgutil
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import redirect_stdout

from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.logs import Private, set_level
from dialogue_events.parameters import ParameterServer, parameters_of
from dialogue_events.rosout import Rosout
from dialogue_events.serving import Adapter
from dialogue_events.settings import POLICY, Settings
from dialogue_events.shell import Shell
from dialogue_manager.bringup.arguments import ROS_ARGS, CommandLine
from dialogue_manager.bringup.footprint import import_ros_lightly, settle
from dialogue_manager.bringup.graph import (
    ADAPTERS,
    BAD_INPUT,
    FROZEN_SECONDS,
    NODES,
    PARENT_VARIABLE,
    SECONDS_TO_REST,
    SERVER,
    plan,
)
from dialogue_manager.bringup.watchdog import Watchdog

_GRACE_SECONDS = 2.0
_STARTING_SECONDS = 60  # in place of FROZEN_SECONDS, as loading a model can hold up every thread
_STUCK_SECONDS = 5
_SWITCH_SECONDS = 0.0005  # for which a thread may keep another waiting; Python's 5 ms would show
_PLAN, _RESOLVE = "--plan", "--resolve"


class _Ending:
    """Turns signals and the parent's death into a stop, and leaves by force if that takes long.

    A node that has a parent to replace it also ends when it has frozen or been cut off.
    """

    def __init__(self) -> None:
        self.stop: Callable[[], None] = self.leave
        self.shell: Shell | None = None
        self.grace = _GRACE_SECONDS
        self._signal = 0
        self._told: Exception | None = None
        self._asked = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._on_signal)
        threading.Thread(target=self._watch, name="ending", daemon=True).start()

    def tell(self, error: Exception) -> None:
        """Log what ends the node, once."""
        if error is not self._told and isinstance(error, InputError):
            logging.critical("%s", Private(error, Private.refusal(error).public))
        elif error is not self._told:
            logging.critical("crashed", exc_info=error)
        self._told = error

    def leave(self, status: int = 0) -> None:
        """End the process, whatever threads the libraries have left running."""
        if self._signal == signal.SIGTERM and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTERM)
        os._exit(128 + self._signal if self._signal == signal.SIGTERM else status)

    def _on_signal(self, number: int, _frame: object) -> None:
        if not self._signal:
            self._signal = number
            self._asked.set()
            self.stop()

    def _watch(self) -> None:
        parent = int(os.environ.get(PARENT_VARIABLE, 0))
        watchdog = Watchdog()
        while parent and not self._asked.is_set():
            if os.getppid() != parent:
                os.kill(os.getpid(), signal.SIGINT)
                break
            self._check(watchdog)
            self._asked.wait(0.25)
        watchdog.postpone(0)
        if not parent:
            self._asked.wait()
        time.sleep(self.grace)
        self.leave()

    def _check(self, watchdog: Watchdog) -> None:
        silent = self.shell.silent_for() if self.shell else None
        watchdog.postpone(_STARTING_SECONDS if silent is None else FROZEN_SECONDS)
        if silent and silent > _STUCK_SECONDS:  # the watchdog would have ended a mere stall
            logging.error("stuck for %d s, here:", _STUCK_SECONDS)
            faulthandler.dump_traceback()
            os._exit(1)
        if self.shell and self.shell.is_cut_off():
            logging.error("it no longer hears the other nodes.")
            os._exit(1)


def _build(name: str, builder: str, settings: Settings) -> Component:
    """A node that is none of `NODES`, and has no builder of its own, is a policy's."""
    if builder := builder or NODES.get(name, ""):
        component: Component = pkgutil.resolve_name(builder)(settings)
        return component
    from dialogue_manager.bringup.builders import policy

    return policy(settings, name)


def _adapters(name: str, settings: Settings, component: Component) -> list[Adapter]:
    parameters = ParameterServer(parameters_of(settings, name if name in NODES else POLICY))
    if name == "dialogue_manager" and (domain := getattr(component, "domain", None)):
        from dialogue_manager.bringup.live_parameters import LiveParameters

        parameters = LiveParameters(settings, domain)
    others = (pkgutil.resolve_name(each)(settings) for each in ADAPTERS.get(name, ()))
    return [parameters, *filter(None, others)]


def _serve(name: str, builder: str, line: CommandLine, ending: _Ending) -> None:
    import_ros_lightly()
    rosout = [Rosout()] if line.has_rosout else []
    line = line.resolved(name)
    settings = line.settings(name)
    set_level(settings.log_level)
    for each in rosout:
        each.words = settings.log_words
    if name == "nao_bridge" and settings.robot != "sim":
        ending.grace = SECONDS_TO_REST
    component = _build(name, builder, settings)
    adapters = [*rosout, *_adapters(name, settings, component)]
    settle()
    sys.setswitchinterval(_SWITCH_SECONDS)
    shell = Shell(
        component,
        name,
        namespace=settings.namespace,
        ros_arguments=line.ros_arguments(),
        heartbeat=name != SERVER,
        adapters=adapters,
        use_sim_time=settings.use_sim_time,
        on_ready=settle,
    )
    ending.stop, ending.shell = shell.stop, shell
    shell.run(ending.tell)


def main(words: list[str]) -> None:
    """Run the node that `words` name. A builder's `module:function` may follow the name and `=`."""
    ending = _Ending()
    first, *rest = words if words and words[0] != ROS_ARGS else ["", *words]
    name, _, builder = first.partition("=")
    prefix = "" if name in (_PLAN, _RESOLVE) else f"{name}: "
    logging.basicConfig(format=f"{prefix}%(message)s", level=logging.WARNING)
    try:
        line = CommandLine.read(rest)
        if name in (_PLAN, _RESOLVE):
            with redirect_stdout(sys.stderr):  # a plug-in's prints are no part of the answer
                line = line.resolved()
                answer = (
                    " ".join(plan(line.settings())) if name == _PLAN else json.dumps(line.arguments)
                )
            print(answer, flush=True)
        else:
            _serve(name, builder, line, ending)
    except Exception as error:
        ending.tell(error)
        ending.leave(BAD_INPUT if isinstance(error, InputError) else 1)
    ending.leave()


if __name__ == "__main__":
    main(sys.argv[1:])
