"""Java OpenDial as a child process, and the arguments that say where it is."""

import argparse
import subprocess
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

PATIENCE = 90.0
"""Seconds after which OpenDial counts as stuck."""


@dataclass
class Reply:
    belief: dict[str, dict[str, float]] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    error: str = ""
    ms: float = 0.0
    cpu_ms: float = 0.0  # of the thread that updates the state


class JavaOpenDial:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def add(self, variable: str, values: Mapping[str, float]) -> Reply:
        return self.ask("add", variable, *(str(each) for pair in values.items() for each in pair))

    def ask(self, *words: str) -> Reply:
        watchdog = threading.Timer(PATIENCE, self._process.kill)
        watchdog.start()
        try:
            return self._ask(words)
        finally:
            watchdog.cancel()

    def _ask(self, words: tuple[str, ...]) -> Reply:
        assert self._process.stdin and self._process.stdout
        print(*words, sep="\t", file=self._process.stdin, flush=True)
        reply = Reply()
        for line in self._process.stdout:
            kind, *rest = line.rstrip("\n").split("\t")
            if kind == "done":
                reply.ms, reply.cpu_ms = map(float, rest)
                return reply
            if kind == "value":
                reply.belief.setdefault(rest[0], {})[rest[1]] = float(rest[2])
            elif kind == "said":
                reply.said.append(rest[0])
            elif kind == "error":
                reply.error = rest[0]
        raise TimeoutError("Java OpenDial did not answer; check --classpath and `unshare -rn true`")


@contextmanager
def java_opendial(
    given: argparse.Namespace, report: str, source: str = "OpenDialDriver.java"
) -> Iterator[JavaOpenDial]:
    """It reports `all` variables or just `a_m`.

    OpenDial listens on every interface, so it gets a network namespace of its own.
    """
    classpath = given.classpath or f"{given.opendial}/lib/*"
    driver = Path(__file__).with_name(source)
    command = ["unshare", "-rn", "java", "-cp", classpath, str(driver), report]
    pipe, silent = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=silent, encoding="utf-8") as run:
        try:
            yield JavaOpenDial(run)
        finally:
            run.kill()


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("opendial", type=Path, help="a checkout of plison/opendial")
    parser.add_argument("--classpath", help="its compiled classes and libraries; by default lib/*")
    parser.add_argument("--seed", type=int, default=0)
    return parser
