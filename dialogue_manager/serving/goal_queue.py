"""Holds the clients' goals in order, and sees each through to an outcome.

It runs apart from the manager, the tracker and the bridge, so a client outlives their restarts.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from dialogue_events.errors import InputError
from dialogue_events.events import Event, GoalReport, GoalRequest
from dialogue_events.goals import (
    CANCELLED,
    DONE,
    FAILED,
    REFUSED,
    STOPPED,
    WHY_CANCELLED,
    WHY_STOPPED,
    Goal,
    GoalStatus,
    as_json,
    check_goal,
    from_json,
)

MAX_GOALS = 16

GIVE_UP_AFTER = 60.0
"""Seconds without a report from the manager after which every goal fails."""

WITHDRAWN_WITHIN = 3.0
"""Seconds after which a goal that was cancelled or stopped ends, even with no report of that."""

_WHY = {CANCELLED: WHY_CANCELLED, STOPPED: WHY_STOPPED}


@dataclass(frozen=True, slots=True)
class Cancellation(Event):
    """A client no longer wants its goal."""

    id: str


class GoalQueue:
    """Only the first goal is sent to the manager."""

    def __init__(self) -> None:
        self._goals: deque[Goal] = deque()
        self._unanswered = self._withdrawn = 0.0  # seconds

    def add(self, goal: Goal) -> Iterator[Event]:
        """Queue a goal, or refuse it."""
        try:
            check_goal(goal)
            if len(self._goals) >= MAX_GOALS:
                raise InputError(f"{MAX_GOALS} goals are already waiting")
        except InputError as error:
            yield GoalStatus(goal.id, outcome=REFUSED, message=str(error))
            return
        self._goals.append(goal)
        yield self._next() if len(self._goals) == 1 else GoalStatus(goal.id)

    def cancel(self, identifier: str) -> Iterator[Event]:
        """End one goal."""
        yield from self._withdraw([g for g in self._goals if g.id == identifier], CANCELLED)

    def stop(self, given: float) -> Iterator[Event]:
        """End all that were given before a Stop."""
        yield from self._withdraw([g for g in self._goals if not 0 < given < g.asked], STOPPED)

    def abort(self, outcome: str, why: str) -> Iterator[Event]:
        """End them all at once."""
        ended, self._goals = self._goals, deque()
        yield from (GoalStatus(each.id, outcome=outcome, message=why) for each in ended)
        yield from [self._next()] if ended else ()

    def note(self, report: GoalReport) -> Iterator[Event]:
        """Take the manager's word on the first goal."""
        status = from_json(GoalStatus, report.record)
        if not self._goals or (goal := self._goals[0]).id != status.id:
            return
        self._unanswered = 0.0
        if status.outcome:
            yield from self._end(status)
            return
        if status.epoch and not goal.epoch:
            self._goals[0] = replace(goal, epoch=status.epoch)
            yield self._request()
        yield status

    def elapse(self, seconds: float) -> Iterator[Event]:
        """Let time pass, and send the first goal again."""
        if not self._goals:
            return
        self._unanswered += seconds
        self._withdrawn += seconds * bool((first := self._goals[0]).withdrawn)
        if self._unanswered >= GIVE_UP_AFTER:
            yield from self.abort(FAILED, f"the manager has not answered for {GIVE_UP_AFTER:g} s")
        elif self._withdrawn >= WITHDRAWN_WITHIN:
            yield from self._end(GoalStatus(first.id, outcome=first.withdrawn))
        else:
            yield self._request()
            yield from (GoalStatus(each.id) for each in self._goals if each is not first)

    def _withdraw(self, goals: list[Goal], outcome: str) -> Iterator[Event]:
        """The first may be under way, so it is the manager that says how it ended."""
        for goal in goals:
            if goal is not self._goals[0]:
                self._goals.remove(goal)
                yield GoalStatus(goal.id, outcome=outcome, message=_WHY[outcome])
            elif not goal.withdrawn:
                self._goals[0] = replace(goal, withdrawn=outcome)
                yield self._request()

    def _end(self, status: GoalStatus) -> Iterator[Event]:
        first = self._goals[0]
        if first.withdrawn and status.outcome != DONE:
            status = replace(status, outcome=first.withdrawn, message=_WHY[first.withdrawn])
        elif status.outcome == CANCELLED:  # by no client
            status = replace(status, outcome=FAILED, message="the manager lost touch with the goal")
        elif status.outcome == STOPPED:  # by words that found the robot idle, and halted nothing
            yield from self._withdraw([*self._goals][1:], STOPPED)
        self._goals.popleft()
        yield status
        yield self._next()

    def _next(self) -> GoalRequest:
        self._unanswered = self._withdrawn = 0.0
        return self._request()

    def _request(self) -> GoalRequest:
        return GoalRequest(as_json(self._goals[0] if self._goals else Goal()))
