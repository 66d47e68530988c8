"""Real graphs of separate processes, for tests and benchmarks.

    with Graph(folder) as graph:
        graph.run("teach", "input:=none")
        graph.wait_ready()
        graph.send(Typed("lift your left arm"))
        behaviour = graph.wait(Behaviour, lambda each: each.steps)

Tests take the `graph` fixture. A benchmark puts `test/` on its path and imports `graph.harness`.
"""

import os
import random
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from dialogue_events.events import Floor, Health, Roster
from dialogue_events.link import Link
from dialogue_events.topics import TOPICS

TIMEOUT = 60.0
_BEATING_SECONDS = 1.5
_TESTS = Path(__file__).resolve().parent.parent
_HEARD = [kind for kind, topic in TOPICS.items() if topic.name != "camera/image_raw"]
_LOOPBACK = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
if os.environ.get("ROS_DISTRO") == "humble":
    _LOOPBACK["ROS_LOCALHOST_ONLY"] = "1"


def _claim_domain():
    """A ROS domain that no other harness on this host has, for as long as the socket is open."""
    for domain in random.Random().sample(range(20, 100), 80):
        claim = socket.socket(socket.AF_UNIX)
        try:
            claim.bind(f"\0nao_dialogue_test_domain_{domain}")
        except OSError:
            claim.close()
        else:
            return domain, claim
    raise RuntimeError("every ROS domain is taken")


def _is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _heard_by(health):
    return next((each.value for each in health.details if each.key == "hears"), "").split()


class Graph:
    """Processes on a ROS domain of their own, and a probe that hears `listens`."""

    def __init__(self, folder, *, namespace="", listens=_HEARD, beside=None):
        """`beside` is another graph, whose ROS domain this one shares."""
        self.folder = Path(folder)
        self.data_dir = self.folder / "data"
        self.namespace = namespace
        self.domain_id, self._claim = (
            (beside.domain_id, beside._claim.dup()) if beside else _claim_domain()
        )
        os.environ.update(_LOOPBACK)
        os.environ.pop("ROS_STATIC_PEERS", None)
        self.environment = {
            **os.environ,
            "ROS_DOMAIN_ID": str(self.domain_id),
            "ROS_LOG_DIR": str(self.folder / "log"),
            "PYTHONPATH": os.pathsep.join(filter(None, [str(_TESTS), os.getenv("PYTHONPATH")])),
        }
        self.process = None
        self.events = []
        self.times = []  # when each of `events` arrived, on the clock of `time.perf_counter`
        self._since = 0
        self._started = []
        self._seen = set()
        self._log = self.folder / f"graph_{self.domain_id}{namespace.replace('/', '_')}.log"
        self._log.touch()
        self._arrival = threading.Condition()
        self._listens = set(listens)
        self._beats = {}  # each node's last heartbeat, and when it came
        self._killed = set()  # incarnations
        self.link = Link(
            "probe",
            listens=[*listens, Health],
            sends=TOPICS,
            receive=self._receive,
            namespace=namespace,
            domain_id=self.domain_id,
        )
        self._own_listeners = {kind: self.link.listeners(kind) for kind in TOPICS}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def start(self, *command, **options):
        """Start any command on this domain. The first one is `self.process`."""
        with self._log.open("ab") as log:
            streams = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
            process = subprocess.Popen(
                [*map(str, command)],
                **{"env": self.environment, "start_new_session": True, **streams, **options},
            )
        self._started.append(process)
        self.process = self.process or process
        return process

    def arguments(self):
        """What keeps a run off the screen, the microphone, the network and the user's data."""
        return [
            "gui:=false",
            "input:=none",
            "asr:=whisper",
            "console_port:=0",
            f"data_dir:={self.data_dir}",
            *([f"namespace:={self.namespace}"] if self.namespace else []),
        ]

    def run(self, *words):
        """Start `nao-dialogue run`. `words` override `arguments`."""
        return self.command("run", *self.arguments(), *words)

    def command(self, *words, **options):
        """Start `nao-dialogue` with any verb."""
        return self.start(sys.executable, "-m", "dialogue_manager", *words, **options)

    def node(self, name, *words):
        """Start one node with no supervisor. `name` may end in `=module:builder`."""
        return self.start(
            sys.executable, "-m", "dialogue_manager.node", name, *self.arguments(), *words
        )

    def type(self, text):
        """Write a line to the standard input of the run."""
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()

    def send(self, event):
        """Publish an event, once a node listens to it. `wait` then looks only at what follows."""
        kind = type(event)
        self.until(
            lambda: self.link.listeners(kind) > self._own_listeners[kind],
            f"a listener to {kind.__name__}",
        )
        self.mark()
        self.link.send(event)

    def mark(self):
        """Make `wait` look only at what arrives from now on. Returns that place in `events`."""
        self._since = len(self.events)
        return self._since

    def wait(self, kind, matches=lambda _: True, *, since=None, timeout=TIMEOUT):
        """The first matching event since the last `send`, `kill` or `mark`, or since a place."""
        place = self._since if since is None else since
        deadline = time.monotonic() + timeout
        while True:
            with self._arrival:
                if place >= len(self.events):
                    self._arrival.wait(0.2)
                arrived = self.events[place:]
            place += len(arrived)
            for event in arrived:
                if isinstance(event, kind) and matches(event):
                    return event
            if time.monotonic() > deadline:
                self._fail(f"a matching {kind.__name__}; the last were {self.all(kind)[-3:]}")
            if not arrived and self._started and all(p.poll() is not None for p in self._started):
                deadline = min(deadline, time.monotonic() + 1)

    def wait_ready(self):
        """Wait until every node is up, the opening is over and it is the user's turn."""
        self.wait_met()
        self.wait(Floor, lambda floor: floor.holder == "user", since=0)

    def wait_met(self):
        """Wait until the roster's nodes, restarted ones too, hear one another and the probe.

        DDS may take seconds over that, and loses what is sent meanwhile unless it is latched.
        """
        self.wait(Roster, lambda roster: roster.incarnations, since=0)
        self.until(self._have_met, "the nodes to hear one another")

    def all(self, kind, since=0):
        """The events of a kind that have arrived."""
        return [event for event in self.events[since:] if isinstance(event, kind)]

    def until(self, holds, what="a condition", timeout=TIMEOUT):
        """Wait for something that is not an event, and return it."""
        deadline = time.monotonic() + timeout
        while not (result := holds()):
            if time.monotonic() > deadline:
                self._fail(what)
            time.sleep(0.02)
        return result

    @property
    def output(self):
        """All that the processes have written."""
        return self._log.read_text(errors="replace")

    def wait_output(self, text):
        self.until(lambda: text in self.output, f"the output {text!r}")

    def processes(self):
        """Every living process that was started here, at first or second hand."""
        for started in self._started:
            with suppress(psutil.NoSuchProcess):
                if started.poll() is None:
                    parent = psutil.Process(started.pid)
                    self._seen.update([parent, *parent.children(recursive=True)])
        return [process for process in self._seen if _is_running(process)]

    def pids(self):
        """The process id of each running node, by name."""
        found = {}
        for process in sorted(self.processes(), key=lambda each: each.pid, reverse=True):
            with suppress(psutil.NoSuchProcess, ValueError):
                words = process.cmdline()
                found[words[words.index("dialogue_manager.node") + 1].split("=")[0]] = process.pid
        return found

    def kill(self, node, number=signal.SIGKILL):
        """Signal a node and wait until it has gone. `wait` then looks only at what follows."""
        process = psutil.Process(self.pids()[node])
        process.send_signal(number)
        self.until(lambda: not _is_running(process), f"the end of {node}")
        if node in self._beats:
            self._killed.add(self._beats[node][0].incarnation)
        self.mark()

    def interrupt(self, timeout=10):
        """Press Ctrl-C, wait until every process has gone, and return the run's exit status."""
        self.processes()
        for process in self._started:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGINT)
        self.until(lambda: not self.processes(), "the end of every process", timeout)
        return self.process.wait() if self.process else None

    def close(self):
        try:
            self.link.close()  # first, because Fast DDS can deadlock on seeing publishers leave
            self.interrupt()
        finally:
            for process in self.processes():
                process.kill()
            for process in self._started:
                process.wait()
                for stream in filter(None, (process.stdin, process.stdout)):
                    stream.close()
            self._claim.close()

    def _have_met(self):
        since = time.monotonic() - _BEATING_SECONDS
        beats = [health for health, came in [*self._beats.values()] if came > since]
        needed, nodes = set(self.all(Roster)[-1].incarnations), {each.node for each in beats}
        return (
            needed
            and not any(health.incarnation in self._killed for health, _ in [*self._beats.values()])
            and needed <= {each.incarnation for each in beats}
            and all(nodes <= {each.node, *_heard_by(each)} for each in beats)
            and self.link.listeners(Health) >= self._own_listeners[Health] + len(nodes)
        )

    def _receive(self, event):
        if isinstance(event, Health):
            self._beats[event.node] = event, time.monotonic()
        if type(event) not in self._listens:
            return
        with self._arrival:
            self.times.append(time.perf_counter())
            self.events.append(event)
            self._arrival.notify_all()

    def _fail(self, what):
        running = [process.args for process in self._started if process.poll() is None]
        raise AssertionError(
            f"waited in vain for {what}\nRunning: {running}\nThe output was:\n{self.output[-4000:]}"
        )
