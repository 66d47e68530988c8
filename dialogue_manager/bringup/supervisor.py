"""Starts each node as a process, restarts one that crashes, and ends them all together."""

import logging
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from dialogue_manager.bringup.graph import PARENT_VARIABLE, SECONDS_TO_REST, Restarts
from dialogue_manager.bringup.lineup import DomainOrder, Lineup

_log = logging.getLogger(__name__)

_GRACE_SECONDS = 2.2

_Ended = tuple[str, "subprocess.Popen[bytes]"]


class Supervisor:
    """Keeps `nodes` running from `start` until `stop`, or until one of them ends the run."""

    def __init__(self, nodes: Sequence[str], arguments: Sequence[str]) -> None:
        self.status = 0
        """The run's exit status."""

        self._lineup = Lineup(nodes, arguments)
        self._processes: dict[str, subprocess.Popen[bytes]] = {}
        self._ended: queue.SimpleQueue[_Ended | DomainOrder | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def start(self, on_end: Callable[[], None]) -> None:
        """Start the nodes. Another thread calls `on_end` once they have all gone."""
        self._thread = threading.Thread(target=self._supervise, args=(on_end,), name="supervisor")
        self._thread.start()

    def stop(self) -> None:
        """Begin to end every node. A signal handler may call this."""
        self._ended.put(None)

    def load(self, order: DomainOrder) -> None:
        """Begin to replace every node with those of another domain. Any thread may call this."""
        self._ended.put(order)

    def wait(self) -> int:
        """Wait until every node has gone, and return the run's exit status."""
        if self._thread:
            self._thread.join()
        return self.status

    def _supervise(self, on_end: Callable[[], None]) -> None:
        restarts = Restarts()
        try:
            self._start_all()
            while (news := self._ended.get()) is not None:
                if isinstance(news, DomainOrder):
                    _log.info("Loading %s.", news.domain)
                    self._lineup.load(news)
                    self._start_all()
                    continue
                ended, process = news
                if self._processes.get(ended) is not process:  # it was of the domain before
                    continue
                _kill_group(self._processes.pop(ended))
                status, message = restarts.after(ended.partition("=")[0], process.returncode)
                if message:
                    _log.log(logging.ERROR if status else logging.WARNING, "%s", message)
                if status is None:
                    self._spawn(ended)
                elif self._lineup.falls_back(status):
                    self._start_all()
                else:
                    self.status = status
                    break
        except OSError as error:
            _log.error("a node could not be started: %s", error)
            self.status = 1
        finally:
            self._end_all()
            on_end()

    def _start_all(self) -> None:
        self._end_all()
        for node in self._lineup.nodes:
            self._spawn(node)

    def _spawn(self, node: str) -> None:
        # In a session of its own, a node and its children hear of Ctrl-C once, and from us.
        process = self._processes[node] = subprocess.Popen(
            [sys.executable, "-m", "dialogue_manager.node", node, *self._lineup.arguments],
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            env={**os.environ, PARENT_VARIABLE: str(os.getpid()), "PYTHONSAFEPATH": "1"},
            start_new_session=True,
        )

        def report() -> None:
            process.wait()
            self._ended.put((node, process))

        threading.Thread(target=report, name=node, daemon=True).start()

    def _end_all(self) -> None:
        for process in self._processes.values():
            process.terminate()
        started = time.monotonic()
        for node, process in self._processes.items():
            deadline = started + _GRACE_SECONDS + (SECONDS_TO_REST if node == "nao_bridge" else 0)
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0.0, deadline - time.monotonic()))
            _kill_group(process)
            process.wait()
        self._processes.clear()


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
