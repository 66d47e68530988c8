"""Calls to NAOqi with deadlines, and scripts of them that run without blocking.

A script is a generator that yields each call it waits for, and is sent the call's result.
"""

import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

_T = TypeVar("_T")

_STOP_SECONDS = 4.0  # a walk ends only once both feet are down
_STOP_AGAIN_SECONDS = 0.03


class CallError(Exception):
    """NAOqi refused a call, or did not answer in time."""


class Call:
    """A call under way. `stopper` starts the call that ends it early."""

    def __init__(
        self,
        name: str,
        start: Callable[[], Any],
        seconds: float,
        stopper: Callable[[], "Call"] | None = None,
    ) -> None:
        self.name = name
        self.stopped = self.overdue = False
        self._stopper = stopper
        self._stops: list[Call] = []
        self._started = time.monotonic()
        self._deadline = self._started + seconds
        self._future, self._error = None, ""
        try:
            self._future = start()
        except (AttributeError, RuntimeError) as error:  # no such method, or no connection
            self._error = str(error)

    def stop(self) -> None:
        """End the call early, if it can be. Any thread may ask."""
        if self._stopper and not self.stopped and self._running():
            self._stops.append(self._stopper())
            self._deadline = time.monotonic() + _STOP_SECONDS
            self.stopped = True

    def poll(self) -> bool:
        """Whether it is over, with no stop on its way that could hit a later call."""
        now = time.monotonic()
        if now >= self._deadline:
            return True
        if not all(stop.poll() for stop in self._stops):
            return False
        if not self._running():
            return True
        # NAOqi runs calls in any order, so a stop may have overtaken this one.
        if self._stopper and self.stopped and now - self._stops[-1]._started > _STOP_AGAIN_SECONDS:
            self._stops = [self._stopper()]
        return False

    def result(self) -> Any:
        """The answer, once `poll` is true. Raises `CallError` if there is none."""
        if self._running():
            self.overdue = True
            self.stop()
            raise CallError(f"{self.name} did not answer in time")
        why = self._error
        if self._future is not None:
            if self._future.hasValue():
                return self._future.value()
            why = self._future.error() if self._future.hasError() else "cancelled"
        raise CallError(f"{self.name} failed: {' '.join(why.split())[:120]}")

    def _running(self) -> bool:
        return self._future is not None and not self._future.isFinished()


Script = Generator[Call | None, Any, _T]
"""Yielding `None` lets the scripts behind it in a `Lane` start."""


def attempt(call: Call) -> Script[Any]:
    """The result of a call that may fail, or `None`."""
    with suppress(CallError):
        return (yield call)
    return None


def finish(script: Script[_T]) -> _T:
    """Run a script to its end, blocking."""
    results: list[_T] = []

    def keeping() -> Script[None]:
        results.append((yield from script))

    lane = Lane()
    lane.add(keeping())
    while not results:
        time.sleep(0.002)
        lane.poll()
    return results[0]


@dataclass(eq=False)
class _Job:
    script: Script[None]
    awaited: Call | None = None
    shares: bool = False

    def poll(self) -> bool:
        """Go on as far as calls have answered; say whether the script has ended."""
        while self.awaited is None or self.awaited.poll():
            try:
                try:
                    result = self.awaited.result() if self.awaited else None
                except CallError as error:
                    self.awaited = self.script.throw(error)
                else:
                    self.awaited = self.script.send(result)
            except StopIteration:
                return True
            self.shares |= self.awaited is None
        return False


class Lane:
    """Scripts that run in turn. An error that a script lets through comes out of `poll`."""

    def __init__(self) -> None:
        self._jobs: list[_Job] = []
        self._calls: list[Call] = []
        self._leftovers: list[Call] = []

    @property
    def busy(self) -> bool:
        """Whether a script, or a call that one left behind, is still under way."""
        return bool(self._jobs or self._leftovers)

    def add(self, script: Script[None]) -> None:
        """Queue a script behind the others."""
        self._jobs.append(_Job(script))

    def track(self, call: Call) -> Call:
        """Have `call` stopped with the lane, and waited for before anything else starts."""
        self._calls = [*(each for each in self._calls if not each.poll()), call]
        return call

    def brake(self) -> None:
        """Stop the calls under way. Any thread may ask."""
        for call in self._calls:
            call.stop()

    def clear(self) -> None:
        """Stop the calls under way, and drop every script."""
        self.brake()
        jobs, self._jobs = self._jobs, []
        self._leftovers = list(self._calls)
        for job in jobs:
            job.script.close()

    def poll(self) -> None:
        """Take the scripts as far as the robot's answers allow."""
        self._leftovers = [call for call in self._leftovers if not call.poll()]
        for job in () if self._leftovers else list(self._jobs):
            if job not in self._jobs:  # a script before it has cleared the lane
                return
            if job.poll():
                self._jobs = [each for each in self._jobs if each is not job]
            elif not job.shares:
                return
