"""Checks a domain that a client names, has the launcher start it, and says how that went.

`belief_state` is imported only when a domain is asked for, which keeps an idle server small.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from dialogue_events.background import WorkDone, Worker
from dialogue_events.errors import InputError, hint
from dialogue_events.events import Event, Roster
from dialogue_events.settings import Settings
from dialogue_manager.bringup.graph import PARENT_VARIABLE
from dialogue_manager.bringup.lineup import LOADING_SECONDS, DomainOrder

CHECKING_SECONDS = 60.0

_NAMED_WITHIN = 2.0  # seconds by which the name of the domain may lag behind the roster
_MAX_NAME = 1000
_SUFFIXES = (".yaml", ".yml", ".xml")


@dataclass(frozen=True, slots=True)
class LoadRequest(Event):
    """A client asks for a domain."""

    id: str
    domain: str


@dataclass(frozen=True, slots=True)
class LoadReply(Event):
    """Whether every node now has it."""

    id: str
    success: bool
    message: str


class DomainLoader:
    """Loads one domain at a time. The check runs in a process of its own, as it may run Python."""

    def __init__(
        self, settings: Settings, arguments: Sequence[str], launch: Callable[[DomainOrder], None]
    ) -> None:
        """`settings` and `arguments` are those with which the run was started."""
        self.in_use = ""  # as the manager last told
        self._settings, self._arguments, self._launch = settings, arguments, launch
        self._request: LoadRequest | None = None
        self._order: DomainOrder | None = None  # once the check is passed
        self._roster = self._old = frozenset[str]()
        self._kept: dict[str, str] = {}
        self._waited = self._ready = 0.0  # seconds since the order, and since all were ready

    @property
    def is_switching(self) -> bool:
        """Whether the nodes are being replaced."""
        return self._order is not None

    def begin(self, request: LoadRequest, send: Callable[[Event], None]) -> Iterator[LoadReply]:
        """Start the check, whose end comes back through `send`; or refuse at once."""
        try:
            if self._request:
                raise InputError("another domain is being loaded")
            if self._settings.nodes.lower() != "all":
                raise InputError("a run with nodes:= cannot load a domain; start each host anew")
            name = self._allowed(request.domain.strip())
        except InputError as error:
            yield LoadReply(request.id, False, str(error))
            return
        self._request = request
        self._worker.start(partial(self._checked, name), CHECKING_SECONDS + 1).report(send)

    def note(self, done: WorkDone) -> Iterator[LoadReply]:
        """Take the end of the check."""
        if done.error:
            yield from self._reply(False, str(done.error))
        else:
            self._order, self._old = done.result, self._roster
            self._waited = self._ready = 0.0
            self._launch(done.result)

    def meet(self, roster: Roster) -> Iterator[LoadReply]:
        """Take note of which nodes are ready."""
        self._roster = frozenset(roster.incarnations) or self._roster
        yield from self.elapse(0.0)

    def elapse(self, seconds: float) -> Iterator[LoadReply]:
        """Let time pass. The load is over once all nodes are ready, and none is from before."""
        if not self._order:
            return
        is_ready = bool(self._roster) and self._roster.isdisjoint(self._old)
        self._waited, self._ready = self._waited + seconds, self._ready + seconds * is_ready
        if is_ready and self.in_use == self._order.domain:
            yield from self._reply(True, "")
        elif self._ready >= _NAMED_WITHIN:
            why = "a node could not start with it, and the run's log says why"
            yield from self._reply(False, f"{why}; {self.in_use} has been started again")
        elif self._waited >= LOADING_SECONDS:
            yield from self._reply(False, f"the nodes are not ready after {LOADING_SECONDS:g} s")

    def _reply(self, success: bool, message: str) -> Iterator[LoadReply]:
        request, self._request, self._order = self._request, None, None
        yield from [LoadReply(request.id, success, message)] if request else ()

    def _allowed(self, name: str) -> str:
        """What to give the nodes. Outside the folder, not even a file's existence is told."""
        from belief_state.formats import scenario_names

        if name.lower() in scenario_names():
            return name.lower()
        if not name or len(name) > _MAX_NAME or not name.isprintable():
            raise InputError("name a shipped scenario or a domain file")
        if self._settings.domain.lower() in scenario_names():
            mend = hint(name[:60], scenario_names()) or f": {', '.join(scenario_names())}"
            raise InputError(f"a run of a shipped scenario can load only such scenarios{mend}")
        folder = _file(self._settings.domain).parent
        path = Path(os.path.realpath(folder / name))
        if path.is_relative_to(folder):
            path = _file(path)
        if not path.is_relative_to(folder) or path.suffix.lower() not in _SUFFIXES:
            raise InputError(f"'{name}' is no YAML or XML file in or under {folder}")
        return str(path)

    def _checked(self, name: str) -> DomainOrder:
        is_original = _file(name) == _file(self._settings.domain)
        order = DomainOrder(self._settings.domain if is_original else name, (), is_original)
        command = [sys.executable, "-m", "dialogue_manager.node", "--plan"]
        try:
            done = subprocess.run(
                [*command, *order.added_to(self._arguments)],
                env={**os.environ, PARENT_VARIABLE: str(os.getpid()), "PYTHONSAFEPATH": "1"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=CHECKING_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise InputError(f"{name} was not read within {CHECKING_SECONDS:g} s") from None
        if done.returncode or not done.stdout.split():
            raise InputError(done.stderr.strip() or f"{name} could not be checked")
        self._kept |= _set_meanwhile(self._settings, self._roster)
        kept = tuple(f"{name}:={value}" for name, value in self._kept.items())
        return DomainOrder(order.domain, tuple(done.stdout.split()), is_original, kept)

    @cached_property
    def _worker(self) -> Worker:
        return Worker("loading")


def _set_meanwhile(settings: Settings, roster: frozenset[str]) -> dict[str, str]:
    """The arguments that an operator has changed, as these nodes keep them for a restart."""
    from belief_state.tracking import SETTING, checkpoint_path, read_checkpoint
    from dialogue_manager.core.saved_controls import ControlsFile

    found = {}
    if (last := read_checkpoint(checkpoint_path(settings))) and roster.intersection(last.roster):
        marginals = (each for each in last.belief.marginals if each.variable.startswith(SETTING))
        found = {each.variable.removeprefix(SETTING): each.values[0].value for each in marginals}
    if (saved := ControlsFile(settings).read()) and roster.intersection(saved.roster):
        found["control"] = saved.controls.control
    return found


def _file(domain: str | Path) -> Path:
    from belief_state.formats import find_domain

    return find_domain(domain).resolve()
