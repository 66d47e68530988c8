"""Chooses the one answer to each revision: an act, or whose turn it is."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from belief_state.formats import read_display
from belief_state.model import (
    USER_ACT,
    Domain,
    values_of,
)
from dialogue_events.errors import InputError
from dialogue_events.events import (
    WAIT,
    Alert,
    Belief,
    Candidate,
    Decision,
    Event,
    Expectation,
    Floor,
    Observation,
    Outcome,
    Reset,
    SystemAct,
)
from dialogue_events.logs import Private
from dialogue_events.settings import Settings
from dialogue_manager.core.committing import Committer, first_active
from dialogue_manager.core.completion import Completer
from dialogue_manager.core.escalation import Escalation
from dialogue_manager.core.generation import Generators
from dialogue_manager.core.motion_checks import Repertoire
from dialogue_manager.core.open_alerts import AlertList
from dialogue_manager.core.priming import Priming
from dialogue_manager.core.readiness import Readiness
from dialogue_manager.core.summary import Summariser
from dialogue_manager.core.templates import TemplateGenerator
from dialogue_manager.core.wizard_mode import WIZARD, WizardMode, is_choice_point
from dialogue_manager.recording.recorder import Recorder

MAX_ACTS_IN_A_ROW = 20

_Answer = SystemAct | Floor | Observation | Reset

_log = logging.getLogger(__name__)


class Answerer:
    """Says who decides, and sends what they chose. `Manager` adds events, time and restarts."""

    def __init__(
        self,
        domain: Domain,
        settings: Settings,
        policies: Sequence[str],
        needed: Collection[str],
        completers: Sequence[str],
        control: WizardMode,
        recorder: Recorder | None,
        repertoire: Repertoire | None,
        alerts: AlertList,
    ) -> None:
        self._generators = Generators(domain, settings)
        templates = TemplateGenerator(domain, settings)
        self._marks = templates.marks
        self._expect = Priming(domain, templates).expect
        self._display = read_display(domain)
        self._committer = Committer(self._generators, self._display, repertoire, templates)
        self._escalation = Escalation(domain)
        self._alerts = alerts
        self._overruling: Decision | None = None  # of the policies, on this revision
        self._completer = Completer(completers)
        self._control = control
        self._recorder = recorder
        self._summariser = Summariser(domain.actions)
        self._policies = policies
        self._readiness = Readiness(needed)
        self._belief = Belief()
        self._decisions: dict[str, Decision] = {}
        self._candidates: tuple[Candidate, ...] = ()
        self._answer: _Answer | None = None
        self._shown: dict[type[Event], Event] = {}
        self._now: float | None = None
        self._sent_at = self._undated = 0.0
        self._heard = ""
        self._acts_in_a_row = 0
        self._was_held = False  # whether the wizard had a say in this revision

    def _escalate(self, decision: Decision, call: tuple[str, str] | None) -> Iterator[Event]:
        """A call for help waits for no policy, no wizard and no missing node."""
        yield decision
        if call:
            alert = Alert(f"{decision.epoch}-{decision.revision}", self._now or 0.0, *call)
            self._alerts.add(alert)
            if self._recorder:
                self._recorder.alert(alert)
            yield alert
            if not self._answer:
                self._candidates = decision.candidates
                self._control.settle()
                yield from self._go_ahead(decision)

    def _decision(self) -> Decision | None:
        """The decision that counts, once every policy has answered this revision."""
        if self._overruling:
            return self._overruling
        decisions, current = [], revision_of(self._belief)
        for name in self._policies:
            if not (made := self._decisions.get(name)) or revision_of(made) != current:
                return None
            decisions.append(made)
        return first_active(decisions) if self._belief.epoch else None

    def _decide(self) -> Iterator[Event]:
        """Answer the revision, or answer it anew if all that was given is the floor."""
        self._completer.is_waiting = False
        if reset := self._control.missed_reset():
            yield from self._send(replace(reset, asked=self._undated))
        busy = self._belief.performing.id or (self._answer and not self._holder())
        if busy or not (decision := self._decision()) or self._readiness.missing():
            return
        self._candidates = decision.candidates
        if answer := self._wizards_answer():
            self._acts_in_a_row = 0
            self._control.settle()
            yield from self._wait(WIZARD) if isinstance(answer, Floor) else self._send(answer)
        elif self._completer.is_waiting or self._holder() == "user":
            yield from self._completer.requests(self._now or 0.0)
        elif not self._is_held(decision):
            yield from self._go_ahead(decision)
        elif self._holder() != WIZARD:
            yield from self._send(self._floor(WIZARD))

    def _is_held(self, decision: Decision) -> bool:
        return self._control.holds(decision)

    def _is_on_its_own(self) -> bool:
        """Whether it may do what nobody chose: no wizard is in charge, and nothing holds it."""
        is_held = self._control.frozen or self._escalation.holds(self._belief)
        return self._control.controls.control == "autonomous" and not is_held

    def _wizards_answer(self) -> _Answer | None:
        while choice := self._control.next_choice():
            try:
                if choice.role == "user":
                    values = (Outcome(self._committer.understood(self._belief, choice.act), 1.0),)
                    observation = Observation(USER_ACT, values, self._belief.revision, choice.asked)
                    values_of(observation)
                    return observation
                if choice.act != WAIT:
                    act = self._wizards_act(choice.act)
                    return act and _asked_at(act, choice.asked)
            except InputError as error:
                self._control.drop(str(error))
                continue
            self._control.drop()
            if self._holder() != "user" and not self._control.next_choice():
                return self._floor("user")
        return None

    def _wizards_act(self, act: str, may_be_silent: bool = False) -> SystemAct | None:
        """`None` while a policy has yet to say what goes with it."""
        belief, now = self._belief, self._now or 0.0
        if proposed := self._committer.chosen(belief, act, self._candidates, now):
            return proposed
        if not (candidate := self._completer.candidate(belief, act, now)):
            return None
        return self._committer.unproposed(belief, candidate, now, may_be_silent)

    def _go_ahead(self, decision: Decision) -> Iterator[Event]:
        best = decision.candidates[0] if decision.candidates else Candidate(WAIT)
        if best.act != WAIT and self._acts_in_a_row >= MAX_ACTS_IN_A_ROW:
            _log.warning(
                "%d acts in a row with no input; %s is held back",
                MAX_ACTS_IN_A_ROW,
                Private.act(best.act),
            )
        elif best.act != WAIT:
            self._acts_in_a_row += 1
            belief, now = self._belief, self._now or 0.0
            act = self._committer.proposed(belief, best, decision.controller, now, belief.asked)
            yield from self._send(act)
            return
        yield from self._wait(
            decision.controller if is_choice_point(self._belief, decision) else ""
        )

    def _wait(self, chosen_by: str) -> Iterator[Event]:
        """Give the user the floor. It counts as a turn if anyone chose that."""
        yield from self._if_new(self._expectation())
        yield from self._send(self._floor("user"))
        self._summariser.wait(chosen_by, self._candidates, self._now or 0.0)
        if self._recorder and chosen_by:
            controls = self._control.controls
            self._recorder.waited(chosen_by, self._now or 0.0, self._candidates, controls)

    def _expectation(self) -> Expectation:
        return self._expect(self._belief)

    def _holder(self) -> str:
        return self._answer.holder if isinstance(self._answer, Floor) else ""

    def _floor(self, holder: str) -> Floor:
        return Floor(self._belief.epoch, self._belief.revision, holder, self._heard)

    def _send(self, answer: _Answer) -> Iterator[Event]:
        """The robot hears of a behaviour only once the tracker has applied its act."""
        if isinstance(answer, SystemAct):
            answer = self._escalation.released(answer, self._belief)
            if marks := self._marks(self._belief, answer):
                yield marks  # a whole revision ahead of their behaviour
        self._answer, self._sent_at = answer, self._now or 0.0
        self._was_held |= self._holder() == WIZARD or isinstance(answer, Observation)
        if self._belief.performing.id and not isinstance(answer, Reset):
            yield self._belief.performing
        yield answer

    def _if_new(self, event: Event) -> tuple[Event, ...]:
        if (last := self._shown.get(type(event))) is event or last == event:
            return ()
        self._shown[type(event)] = event
        return (event,)


def _asked_at(act: SystemAct, asked: float) -> SystemAct:
    """The bridge needs to know whether the request behind a behaviour came before a Stop."""
    return replace(act, behaviour=replace(act.behaviour, asked=asked)) if act.behaviour.id else act


revision_of: Callable[[Belief | Decision], tuple[int, int]] = attrgetter("epoch", "revision")
"""What tells one revision from any other."""
