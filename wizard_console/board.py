"""All that the page shows, kept here so that a reload or a second tab loses nothing."""

import json
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from belief_state.formats import Display, as_text
from belief_state.model import (
    STACK,
    SYSTEM_UTTERANCE,
    USER_ACT,
    USER_UTTERANCE,
    describe_interpretation,
    likeliest,
    members,
    show,
)
from belief_state.tracking import breaks_run, codes_of, is_user_turn
from dialogue_events.events import (
    ALERTS,
    WAIT,
    Belief,
    Decision,
    Event,
    Health,
    JointState,
    NBest,
    Odometry,
    OpenAlerts,
    PartialText,
    Said,
    Session,
    Tick,
    Typed,
    UserSpeaking,
)
from dialogue_events.goals import GOAL
from wizard_console.choices import Choices, Chosen
from wizard_console.palette import Wordings, offered, suggestions
from wizard_console.transcript import Transcript

MAX_PARTIAL = 300
SILENT_AFTER = 3.0
"""Seconds without a heartbeat after which a node is shown as down."""

_AGREEMENT_OVER = 30  # choices
_SUGGESTIVE = ("understood", "interpretations", "candidates")
_MAX_INTERPRETATIONS = 50
_MAX_VALUES = 6
_SHOWN_ELSEWHERE = (USER_UTTERANCE, SYSTEM_UTTERANCE, STACK, "participant", "condition", GOAL)


class Board:
    """Sections of the page, each as JSON. Hidden suggestions never reach a browser."""

    def __init__(
        self,
        policies: Sequence[str],
        nodes: Sequence[str],
        palette: dict[str, Any] | None = None,
        words: Wordings = lambda _, candidates: [""] * len(candidates),
        display: Display | None = None,
    ) -> None:
        self.sections: dict[str, str] = {}
        self._palette, self._words = palette, words
        self._display = display or Display()
        if palette:
            self.show("palette", palette)
        self._policies = policies
        self._belief = Belief()
        self._decisions: dict[str, Decision] = {}
        self._transcript = Transcript()
        self._turn: dict[str, Any] = {"nbest": [], "understood": [], "candidates": []}
        self._health = {name: (Health(name, level="starting"), math.inf) for name in nodes}
        self._alert_words: dict[str, str] = {}
        self._now = 0.0
        self._hidden = False
        self._choices = Choices()
        self._suggested: deque[tuple[tuple[int, int], str]] = deque(maxlen=8)  # by revision
        self._agreed = {role: deque[bool](maxlen=_AGREEMENT_OVER) for role in ("robot", "user")}

    def show(self, section: str, data: object) -> None:
        """Replace a section."""
        text = json.dumps(data, separators=(",", ":"))
        if "NaN" in text or "Infinity" in text:  # which JSON does not have
            text = json.dumps(json.loads(text, parse_constant=lambda _: 0))
        if self.sections.get(section) != text:
            self.sections = {**self.sections, section: text}  # the server's thread reads it

    def take(self, event: Event) -> None:
        """Bring the sections up to date with an event."""
        if isinstance(event, Belief) and breaks_run(event, self._belief):
            return  # the manager is about to put that right
        if chosen := self._choices.take(event):
            self._tally(chosen)
        match event:
            case Tick():
                self._now = self._transcript.now = event.now
            case Health():
                self._health[event.node] = (event, self._now)
                self._show_health()
            case Belief() if _revision(event) != _revision(self._belief):
                self._believe(event)
            case NBest():
                self._transcript.heard(event)
            case Typed():
                self._transcript.typed(event.text)
            case Said():
                self._transcript.said(event.text)
            case Decision():
                self._decisions[event.controller] = event
                self._show_turn()
            case Session():
                self.show("session", asdict(event))
                if self._hidden != event.controls.suggestions_hidden:
                    self._hidden = event.controls.suggestions_hidden
                    self._show_belief()
                    self._show_turn()
            case OpenAlerts():
                self._show_alerts(event)
            case UserSpeaking():
                self.show("speaking", event.active)
            case PartialText():
                self.show("partial", event.text[-MAX_PARTIAL:])
            case JointState():
                angles = (round(angle, 3) for angle in event.positions)
                self.show("joints", dict(zip(event.names, angles, strict=False)))
            case Odometry():
                self.show("odometry", {name: round(v, 3) for name, v in asdict(event).items()})
        if isinstance(event, Belief | NBest | Typed | Said):
            self.show("conversation", list(self._transcript.lines))

    def _believe(self, belief: Belief) -> None:
        cause, before, self._belief = belief.cause, self._belief, belief
        if belief.epoch == before.epoch:
            self._transcript.follow(cause)
        else:
            codes = codes_of(belief)
            if before.epoch and (
                codes != codes_of(before) or (cause.kind == "start" and not any(codes))
            ):
                self._forget_participant()
            self._transcript.begin(belief, " · ".join(filter(None, codes)))
            self._turn = {"nbest": [], "understood": [], "candidates": []}
        if cause.kind == "nbest":
            ranked = sorted(cause.nbest.hypotheses, key=lambda each: -each.probability)
            self._turn["nbest"] = [(each.text, each.probability) for each in ranked[:10]]
        elif cause.kind == "act":
            self._turn["chosen"] = cause.act.act
        if is_user_turn(cause):
            acts = (
                v for each in belief.marginals if each.variable == USER_ACT for v in each.values
            )
            self._turn["understood"] = [(v.value, v.probability) for v in acts if v.value != "None"]
            self._turn["interpretations"] = [
                (each.act, each.understander, describe_interpretation(each))
                for each in cause.interpretations[:_MAX_INTERPRETATIONS]
                if each.act
            ]
        self._show_belief()
        self._show_turn()

    def _tally(self, chosen: Chosen) -> None:
        """Note whether the wizard chose what came first."""
        if chosen.role == "user":
            is_heard = USER_UTTERANCE in chosen.belief.changed
            acts = (v for m in chosen.belief.marginals if m.variable == USER_ACT for v in m.values)
            best = next((v.value for v in acts if v.value != "None"), "None") if is_heard else ""
        else:
            best = dict(self._suggested).get(_revision(chosen.belief), "")
        if best:
            self._agreed[chosen.role].append(best == chosen.act)
            self.show("agreement", {role: list(each) for role, each in self._agreed.items()})

    def _forget_participant(self) -> None:
        self._transcript.clear()
        for agreed in self._agreed.values():
            agreed.clear()
        self.show("agreement", {})

    def _show_alerts(self, event: OpenAlerts) -> None:
        """A manager that has restarted no longer has the words."""
        words = {each.id: each.text or self._alert_words.get(each.id, "") for each in event.alerts}
        self._alert_words = words
        self.show("alerts", [{**asdict(each), "text": words[each.id]} for each in event.alerts])

    def _show_belief(self) -> None:
        belief = self._belief
        if self._palette:
            self.show("palette", offered(self._palette, belief, self._display))
        variables = [
            (each.variable, [(v.value[:200], v.probability) for v in each.values[:_MAX_VALUES]])
            for each in belief.marginals
            if each.variable not in _SHOWN_ELSEWHERE
        ]
        prompt, items, correct = (
            self._display.value(part, belief) for part in ("prompt", "items", "correct")
        )
        self.show(
            "belief",
            {
                "variables": [] if self._hidden else variables,
                "stack": [show(each) for each in members(likeliest(belief, "stack"))],
                "facts": self._display.stated(belief),
                "prompt": prompt if isinstance(prompt, str) else "",
                "items": [*map(as_text, members(items))],
                "correct": "" if correct is None else show(correct),
                "performing": bool(belief.performing.id),
            },
        )

    def _show_turn(self) -> None:
        """The revision that a click names changes together with what the wizard chooses from."""
        belief = self._belief
        decisions = [self._decisions.get(name, Decision()) for name in self._policies]
        if _revision(overruling := self._decisions.get(ALERTS, Decision())) == _revision(belief):
            decisions = [overruling] if belief.epoch else decisions
        if any(_revision(each) != _revision(belief) for each in decisions):
            return
        candidates = next((each.candidates for each in decisions if each.active), ())
        self._suggested.append((_revision(belief), candidates[0].act if candidates else WAIT))
        if is_user_turn(belief.cause) or any(each.act != WAIT for each in candidates):
            self._turn["candidates"] = suggestions(belief, candidates, self._words)
            self._turn["chosen"] = ""
        hidden: dict[str, Any] = {name: [] for name in _SUGGESTIVE if self._hidden}
        self.show(
            "turn", {**self._turn, **hidden, "epoch": belief.epoch, "revision": belief.revision}
        )

    def _show_health(self) -> None:
        nodes = []
        for name, (health, seen) in sorted(self._health.items()):
            if self._now - seen > SILENT_AFTER:
                health = Health(level="error", message="no heartbeat")
            details = [(each.key, each.value) for each in health.details]
            nodes.append(
                {"node": name, "level": health.level, "message": health.message, "details": details}
            )
        self.show("health", nodes)


def _revision(event: Belief | Decision) -> tuple[int, int]:
    return event.epoch, event.revision
