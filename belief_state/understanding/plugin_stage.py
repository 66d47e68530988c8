"""Calls an understander that is written in Python, with a deadline, and checks what it gives."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from numbers import Real
from typing import Any

from belief_state.model.messages import MAX_CHARACTERS
from belief_state.model.state import BeliefState
from belief_state.model.values import parse_value, show
from belief_state.understanding.understanders import Understander
from dialogue_events.background import Job, LateError, WorkDone, Worker
from dialogue_events.errors import InputError
from dialogue_events.events import Interpretation, NBest
from dialogue_events.logs import Private
from dialogue_events.plugins import describe_fault, starting

MAX_RESULTS = 1000
"""The most interpretations that an understander may give for one utterance."""

DEADLINE, MAX_DEADLINE = 10.0, 600.0
"""The seconds that an understander has unless it says otherwise, and the most that it can have."""

_log = logging.getLogger(__name__)


class DeclinedError(Exception):
    """An understander passes for a reason that is worth recording, but is no fault."""


class UnavailableError(Exception):
    """What an understander depends on has failed, so no line of its own is to blame."""


class PluginStage:
    """An understander, made and called on a thread of its own. With no `deadline` it has none."""

    def __init__(self, name: str, make: Callable[[], Any], deadline: object = DEADLINE) -> None:
        if not (isinstance(deadline, int | float) and 0 <= deadline <= MAX_DEADLINE):
            raise InputError(
                f"the deadline of the understander '{name}' is {deadline!r:.60};"
                f" use a number of seconds from 0 to {MAX_DEADLINE:g}"
            )
        self.name, self.deadline = name, float(deadline)
        self.trouble = ""  # why it failed on the last utterance that reached it
        self.worker = Worker(name) if deadline else None
        with starting("understander", name):
            self.understander: Understander = self.worker.call(make) if self.worker else make()
        if not callable(getattr(self.understander, "understand", None)):
            raise InputError(f"the understander '{name}' needs understand(self, heard, belief)")


@dataclass(frozen=True)
class StageCall:
    """One question to a stage: what these hypotheses mean in this belief."""

    stage: PluginStage
    heard: NBest
    state: BeliefState

    def make(self) -> list[Interpretation]:
        """Ask, and wait for the results."""
        if self.stage.worker:
            return self.results(self.start().wait())
        try:
            return self._completed(self._work())
        except Exception as error:
            return self._completed([], error)

    def start(self) -> Job:
        """Ask a stage that has a deadline, without waiting."""
        assert self.stage.worker
        return self.stage.worker.start(self._work, self.stage.deadline)

    def results(self, done: WorkDone) -> list[Interpretation]:
        """What the job of `start` gave."""
        return self._completed(done.result or [], done.error)

    def passes(self, why: str = "") -> list[Interpretation]:
        """What is recorded if the stage takes none of the hypotheses."""
        name = self.stage.name
        return [Interpretation(each.text, "", 0.0, why, name) for each in self.heard.hypotheses]

    def _work(self) -> list[Interpretation]:
        left = {each.text for each in self.heard.hypotheses}
        given = _listed(self.stage.understander, self.heard, self.state)
        return [_checked(each, left, self.stage.name) for each in given]

    def _completed(
        self, found: list[Interpretation], error: BaseException | None = None
    ) -> list[Interpretation]:
        """At least one for each hypothesis, so that a recording shows what was passed over."""
        stage, fault = self.stage, ""
        if error and not isinstance(error, DeclinedError):
            described = _describe(error, stage.understander)
            fault = _plain(f"the understander '{stage.name}' failed: {described}")
            if fault != stage.trouble:
                _log.warning("%s; the next one is tried", Private.fault(fault))
        stage.trouble = fault
        found = [each for each in found if each.probability]
        taken = {each.text for each in found}
        return [*found, *(e for e in self.passes(fault or str(error or "")) if e.text not in taken)]


class _ResultError(Exception):
    """An understander returned what cannot be used."""


def _listed(understander: Understander, heard: NBest, state: BeliefState) -> list[object]:
    given: object = understander.understand(heard, state)
    if given is None:
        return []
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise _ResultError(f"it returned {given!r:.60}; return a list of Interpretation, or None")
    if len(found := list(islice(given, MAX_RESULTS + 1))) > MAX_RESULTS:
        raise _ResultError(f"it gave more than {MAX_RESULTS:,} interpretations")
    return found


def _checked(given: object, left: set[str], name: str) -> Interpretation:
    if not isinstance(given, Interpretation):
        raise _ResultError(f"it gave {given!r:.60}, which is not an Interpretation")
    text, act, chance = given.text, given.act, given.probability
    if not (isinstance(text, str) and text in left):
        raise _ResultError(f"the text {text!r:.60} is none of the hypotheses that it was given")
    if not (isinstance(act, str) and len(act) <= MAX_CHARACTERS):
        raise _ResultError(f"the act {act!r:.60} is not a short text, such as 'Order(Tea)'")
    if not (isinstance(chance, Real) and 0 <= float(chance) <= 1 + 1e-6):
        raise _ResultError(f"the probability {chance!r:.60} is not a number from 0 to 1")
    try:
        act = show(parse_value(_plain(act)))
    except InputError as error:
        raise _ResultError(error) from None
    return Interpretation(text, act, min(float(chance), 1.0), _plain(given.reason or ""), name)


def _plain(text: object) -> str:
    """As text that a message and a recording can hold."""
    return str(text)[:MAX_CHARACTERS].encode(errors="replace").decode()


def _describe(error: BaseException, understander: Understander) -> str:
    """The fault, with the line of the plug-in that raised it or else the line of its method."""
    if isinstance(error, LateError | UnavailableError):
        return str(error)
    if not isinstance(error, _ResultError):
        return describe_fault(error)
    code = getattr(understander.understand, "__code__", None)
    return f"{code.co_filename}:{code.co_firstlineno}: {error}" if code else str(error)
