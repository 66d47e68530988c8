"""Fits a client's goals into the turns of the dialogue."""

from collections.abc import Iterator

from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Candidate, Decision, Event, Expectation, SystemAct
from dialogue_events.goals import CLIENT, INTERRUPTED, REFUSED
from dialogue_manager.core.answering import Answerer
from dialogue_manager.core.goals import GoalKeeper


class GoalAnswerer(Answerer):
    """A goal begins when the user has the floor and leaves it unused. Any other act goes first.

    Once it has begun, no wizard is asked about the acts of its question.
    """

    _goals: GoalKeeper

    def _serve_goals(self, is_calm: bool) -> Iterator[Event]:
        """After any event. It `is_calm` if nobody speaks and no slow stage is at work."""
        goals = self._goals
        if not (goals.is_idle or isinstance(self._answer, SystemAct)):
            goals.review()
            if self._control.controls.state == "ended":
                goals.refuse(INTERRUPTED, "the run has ended")
            elif self._escalation.holds(self._belief):
                goals.refuse(REFUSED, "the user has called for help, and is not ready to go on")
            if self._holder() and (act := goals.ending()):
                yield from self._send(self._own(Candidate(act)))
            elif self._holder() == "user" and is_calm and self._is_running():
                yield from self._next_goal()
        yield from goals.news()

    def _next_goal(self) -> Iterator[Event]:
        if self._readiness.missing() or self._control.next_choice():
            return
        try:
            if not (act := self._goals.due()):
                if self._is_on_its_own() and (act := self._goals.way_back()):
                    yield from self._send(self._own(Candidate(act)))
            elif made := self._first(act):
                self._acts_in_a_row, self._candidates = 0, ()
                yield from self._send(self._goals.begun(made))
            else:
                yield from self._completer.requests(self._now or 0.0)
        except InputError as error:
            self._goals.refuse(REFUSED, str(error))

    def _first(self, act: str) -> SystemAct | None:
        """All but a question is made and checked as a wizard's act would be."""
        if self._goals.puts_question:
            return self._own(Candidate(act))
        return self._wizards_act(act, may_be_silent=True)

    def _decision(self) -> Decision | None:
        return self._overruling or self._goals.aside_decision() or super()._decision()

    def _is_held(self, decision: Decision) -> bool:
        if decision.controller != CLIENT:
            return super()._is_held(decision)
        self._control.settle()
        return not self._is_running()

    def _go_ahead(self, decision: Decision) -> Iterator[Event]:
        if decision.controller != CLIENT:
            yield from super()._go_ahead(decision)
        elif decision.candidates and decision.candidates[0].act != WAIT:
            yield decision
            yield from self._send(self._own(decision.candidates[0]))
        else:
            yield from self._wait("")

    def _expectation(self) -> Expectation:
        return self._goals.expectation() or super()._expectation()

    def _own(self, candidate: Candidate) -> SystemAct:
        behaviour = self._goals.behaviour(candidate.act)
        return self._committer.worded(self._belief, candidate, behaviour, CLIENT, self._now or 0.0)

    def _is_running(self) -> bool:
        return self._control.controls.state == "running"
