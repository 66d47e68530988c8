"""The component that commits acts, holds the floor and sees behaviours through.

It keeps nothing that a restart would lose: the latest belief says what is left to do.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from belief_state.model import (
    PATIENCE,
    STACK,
    Domain,
    Value,
    likeliest,
    members,
    show,
)
from belief_state.tracking import breaks_run, codes_of, hand_over, is_user_turn
from dialogue_events.component import Component
from dialogue_events.events import (
    ALERTS,
    Acknowledgement,
    Adjustment,
    Alert,
    Attention,
    Backlog,
    Behaviour,
    Belief,
    Choice,
    ControlMode,
    Controls,
    Decision,
    Decoding,
    DomainInUse,
    Drafted,
    Event,
    Expectation,
    Floor,
    GoalReport,
    GoalRequest,
    Handover,
    Health,
    Listening,
    NBest,
    Observation,
    OpenAlerts,
    OpenQuestion,
    PolicyReply,
    PolicyRequest,
    Reset,
    Retraction,
    Roster,
    Said,
    Session,
    SpeechMarks,
    Stop,
    SystemAct,
    TaskStack,
    Thinking,
    Tick,
    TurnSummary,
    Typed,
    TypedGuesses,
    UserSpeaking,
    Utterance,
)
from dialogue_events.goals import CLIENT
from dialogue_events.settings import Settings
from dialogue_manager.core.answering import revision_of
from dialogue_manager.core.attention import AttentionTimer
from dialogue_manager.core.backlog import Relay
from dialogue_manager.core.committing import voice_in
from dialogue_manager.core.drafting import Drafter
from dialogue_manager.core.goal_turns import GoalAnswerer
from dialogue_manager.core.goals import GoalKeeper
from dialogue_manager.core.inquiries import Declarations, Inquiry, StartOver
from dialogue_manager.core.motion_checks import Repertoire
from dialogue_manager.core.open_alerts import AlertList
from dialogue_manager.core.silence import SILENCE, SilenceTimer
from dialogue_manager.core.wizard_mode import WizardMode
from dialogue_manager.recording.recorder import Recorder

RESEND_AFTER = 1.0
"""Seconds after which an act or behaviour that has had no effect is sent again."""


class Manager(GoalAnswerer, Component):
    """Answers each revision with one act, the best policy's or the wizard's, or with the floor.

    Of the `policies` that are active, the first decides. It opens once `needed` are ready.
    A call for help is answered at once, whatever they or the wizard would choose.
    """

    listens = (
        Tick, Health, Typed, TypedGuesses, NBest, UserSpeaking, Stop, Reset, Belief, Decision,
        Controls, Choice, Utterance, Observation, Said, PolicyReply, Acknowledgement,
        Decoding, Thinking, GoalRequest, Inquiry, StartOver,
        Drafted, Adjustment,
    )  # fmt: skip
    sends = (
        Roster, NBest, Backlog, SystemAct, Floor, Behaviour, Expectation, TaskStack, Observation,
        Reset, Session, Listening, OpenQuestion, Handover, PolicyRequest, Decision, Alert,
        OpenAlerts, SpeechMarks, Attention, GoalReport, Retraction, DomainInUse, Declarations,
        Drafted, ControlMode, TurnSummary,
    )  # fmt: skip

    def __init__(
        self,
        domain: Domain,
        settings: Settings,
        policies: Sequence[str],
        needed: Collection[str] = (),
        *,
        completers: Sequence[str] = (),
        control: WizardMode | None = None,
        recorder: Recorder | None = None,
        repertoire: Repertoire | None = None,
        alerts: AlertList | None = None,
    ) -> None:
        """`completers` are the policies to ask about a wizard's act that none has proposed."""
        control, alerts = control or WizardMode(), alerts or AlertList()
        super().__init__(
            domain, settings, policies, needed, completers, control, recorder, repertoire, alerts
        )
        self.domain = domain
        self._actions = domain.actions  # whose answers are no input that ends a row of acts
        self._goals = GoalKeeper(domain, self._display)
        self._in_use = DomainInUse(settings.domain)
        self._declared = Declarations(() if domain.xml else (*domain.variables,))
        self._is_thinking = False
        self._relay = Relay()
        self._drafter = Drafter(policies, self._committer, self._escalation, self._marks)
        self._silence = SilenceTimer()
        self._attention = AttentionTimer() if settings.attentive else None
        self._shown_alerts: OpenAlerts | None = None
        self._stray = 0  # the epoch that a tracker has opened in place of the run

    def handle(self, event: Event) -> Iterable[Event]:
        if self._attention:
            self._attention.note(event)
        yield from self._react(event)
        if self._goals.is_engaged:
            yield from self._serve_goals(not (self._silence.hears_speech or self._is_thinking))
        if self._alerts.open is not self._shown_alerts:
            self._shown_alerts = self._alerts.open
            yield from self._if_new(self._shown_alerts)
        yield from self._control.news(self._recorder.path if self._recorder else "")
        if self._summariser.has_news and self._holder():  # not between an act and its behaviour
            yield self._summariser.news()

    def health(self) -> Health:
        voice = voice_in(self._belief) if self._belief.epoch else ()  # for the bridge's own words
        if trouble := (self._recorder and self._recorder.trouble) or self._generators.trouble:
            return Health(level="warning", message=trouble, details=voice)
        missing = self._readiness.missing()
        waiting = f"waiting for {', '.join(missing)}" if missing else ""
        return Health(message=waiting, details=voice)

    def _react(self, event: Event) -> Iterator[Event]:
        match event:  # the commonest first
            case Decision():
                if event.controller not in (ALERTS, CLIENT):
                    self._decisions[event.controller] = event
                    yield from self._decide()
            case Belief():
                if 0 < self._stray == event.epoch or breaks_run(event, self._belief):
                    self._stray = event.epoch
                    yield self._hand_over()
                else:
                    self._stray = 0
                    yield from self._believe(event)
            case Tick():
                self._undated = event.since
                yield from self._tick(event.now, event.simulated)
            case Health():
                self._readiness.note(event)
                self._control.note(event)
                self._meet()
                if self._recorder:
                    self._recorder.note(event)
                if news := self._readiness.news():
                    yield from news
                    yield from self._decide()
            case Typed() if event.text.strip():
                yield self._relay.typed(event, self._undated)
            case TypedGuesses() if event.text.strip():
                yield self._relay.guessed(event, self._undated)
            case NBest() | Observation():
                self._relay.note(event, self._now or 0.0)
                if self._recorder and isinstance(event, NBest):
                    self._recorder.hear(event, self._now or 0.0, self._control.controls)
            case Said() if self._recorder:
                self._recorder.said(event.text, self._now or 0.0, self._belief.performing)
            case UserSpeaking():
                self._silence.user_speaking(event.active)
            case Stop():
                self._relay.stop(event.asked)
                self._control.stop()
            case Reset():
                self._relay.clear()
            case Acknowledgement():
                self._alerts.acknowledge(event.id)
            case Controls():
                if self._recorder:
                    self._recorder.pause(event.state == "paused", self._now or 0.0)
                reset = self._control.obey(event)
                self._meet()
                reset = reset and replace(reset, asked=self._undated)
                yield from self._send(reset) if reset else self._decide()
            case Adjustment(change):
                yield change
                if isinstance(change, ControlMode):
                    self._control.switch(change.control)
                    self._meet()
                    yield from self._decide()
            case Choice():
                self._control.choose(replace(event, asked=event.asked or self._undated))
                yield from self._decide()
            case Drafted() if self._holder() == "user" and self._is_on_its_own():
                if self._goals.is_idle and not self._readiness.missing():
                    yield from self._drafter.take(event, self._belief, self._now or 0.0)
            case PolicyReply():
                self._completer.note(event)
                yield from self._decide()
            case Thinking():
                self._is_thinking = event.active
            case GoalRequest():
                self._goals.note(event)
            case Inquiry():
                yield self._declared
            case StartOver():
                yield from self._send(Reset(*codes_of(self._belief), self._undated))
            case Utterance() if self._recorder:
                self._recorder.keep(event)

    def _tick(self, now: float, simulated: float | None) -> Iterator[Event]:
        passed, self._now = (0.0 if self._now is None else max(now - self._now, 0.0)), now
        if not self._readiness.missing():
            self._goals.miss_server(min(passed, RESEND_AFTER))  # longer was this node's own delay
        passed = passed if simulated is None else simulated
        yield from self._if_new(self._in_use)
        yield from self._readiness.news()
        yield from self._relay.news(now)
        if self._holder() == "user" and not (self._silence.hears_speech or self._control.frozen):
            self._goals.hear_nothing(passed)
        if self._attention:
            yield from self._attention.signs(passed, self._is_on_its_own)
        if self._stray and now - self._sent_at >= RESEND_AFTER:
            yield self._hand_over()
        if self._control.tick(now, passed) or self._completer.is_waiting:
            yield from self._decide()
        elif self._holder() == "user":
            patience = None if self._goals.is_asking else likeliest(self._belief, PATIENCE)
            is_quiet = self._control.frozen or self._escalation.holds(self._belief)
            if not is_quiet and self._silence.runs_out(passed, patience):
                yield SILENCE
        elif self._answer and now - self._sent_at >= RESEND_AFTER:
            yield from self._send(self._answer)

    def _meet(self) -> None:
        self._control.meet(self._readiness.incarnations(), not self._readiness.missing())

    def _hand_over(self) -> Handover:
        self._sent_at = self._now or 0.0
        return hand_over(self._belief)

    def _believe(self, belief: Belief) -> Iterator[Event]:
        if revision_of(belief) == revision_of(self._belief):  # from a tracker that has restarted
            self._is_thinking = False
            yield from self._send(self._answer) if self._answer else ()
            return
        held, candidates = self._holder() != "user" and self._was_held, self._candidates
        leaving = isinstance(self._answer, Reset) and belief.cause.kind != "start"
        self._belief, self._answer, self._was_held = (
            belief,
            self._answer if leaving else None,
            False,
        )
        self._control.believe(belief)
        call = self._escalation.call(belief)
        self._goals.believe(belief, bool(call))
        cause = belief.cause
        self._relay.believe(belief)
        if cause.kind == "nbest":
            self._heard = cause.nbest.id
        if cause.kind != "observation" or is_user_turn(cause):
            self._silence.restart()
        if cause.kind not in ("act", "status") and cause.observation.variable not in self._actions:
            self._acts_in_a_row = 0
        if belief.performing.id and not leaving:
            yield from self._send(self._floor("robot"))
            if belief.performing.text:  # it may be answered before it has finished
                yield from self._if_new(self._expectation())
        if self._recorder:
            now, controls = self._now or 0.0, self._control.controls
            self._recorder.believe(belief, now, held, candidates, controls)
        self._summariser.believe(belief, candidates, self._now or 0.0)
        self._overruling = self._escalation.decision(belief)
        if self._overruling:
            yield from self._escalate(self._overruling, call)
        yield from self._decide()
        yield from self._if_new(_stack(likeliest(belief, STACK)))
        yield from self._if_new(self._goals.open_question())


@lru_cache(maxsize=64)
def _stack(subtasks: Value) -> TaskStack:
    return TaskStack(tuple(map(show, members(subtasks))))
