"""The whole dialogue in one process: the graph's components, wired with a queue."""

import os
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, starmap
from typing import TypeVar

from belief_state.formats import Display, as_text, read_display
from belief_state.inference import Engine
from belief_state.model import STACK, USER_ACT, Domain, likeliest, members, show
from belief_state.tracking import Memory, Tracker, given_adjustments, is_user_turn, make_engine
from dialogue_events.data_folder import occupy, shut_others_out
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Candidate,
    Decision,
    Event,
    Hypothesis,
    Interpretation,
    NBest,
    Observation,
    Outcome,
    Reset,
    SystemAct,
)
from dialogue_events.queue import Queue
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import checked_motions, make_manager
from dialogue_manager.carrying_over import carried_over
from dialogue_manager.policies.registry import make_policies, presented
from dialogue_manager.recording.recorder import Recorder
from nao_bridge.instant import BodyState, InstantBridge
from nao_bridge.motions import Motions

MAX_SILENCE = 3600.0
_STEP = 0.1

_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True)
class Exchange:
    """All that follows from one input, until the robot next waits."""

    events: tuple[Event, ...]
    final: Belief  # the last revision so far
    ms: float
    display: Display = field(default_factory=Display)
    body: BodyState = field(default_factory=BodyState)  # where it leaves the robot
    actions: tuple[str, ...] = ()  # the variables in which the domain's Python answers

    def all(self, kind: type[_E]) -> list[_E]:
        """The events of one kind, in order."""
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def understood(self) -> dict[str, float]:
        """The user's acts, without `None`."""
        heard = [belief for belief in self.all(Belief) if is_user_turn(belief.cause)]
        acts = _marginals(heard[0]).get(USER_ACT, {}) if heard else {}
        return {act: p for act, p in acts.items() if act != "None"}

    @property
    def interpretations(self) -> tuple[Interpretation, ...]:
        """What each understander made of the utterance."""
        return tuple(each for belief in self.all(Belief) for each in belief.cause.interpretations)

    @property
    def belief(self) -> dict[str, dict[str, float]]:
        """Each variable's written values and their probabilities, at the end."""
        return _marginals(self.final)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """What was weighed for the first act, or for waiting if there was none."""
        acts = self.all(SystemAct)
        for decision in self.all(Decision):
            if not acts and decision.active:
                return decision.candidates
            if acts and (decision.revision, decision.controller) == (
                acts[0].revision,
                acts[0].chosen_by,
            ):
                return decision.candidates
        return ()

    @property
    def acts(self) -> list[str]:
        """The acts that were committed, in order."""
        return [act.act for act in self.all(SystemAct)]

    @property
    def say(self) -> str:
        """All that the robot said."""
        return " ".join(act.behaviour.text for act in self.all(SystemAct) if act.behaviour.text)

    @property
    def motions(self) -> list[str]:
        """The commanded moves that were made."""
        made = {each.cause.status.id: each.cause.status.steps_done for each in self.all(Belief)}
        behaviours = (act.behaviour for act in self.all(SystemAct))
        return [m for b in behaviours for step in b.steps[: made.get(b.id, 0)] for m in step.moves]

    @property
    def question(self) -> tuple[str, list[str]] | None:
        """The open question and its choices, as the domain's `display` has them."""
        text, choices = (self.display.value(part, self.final) for part in ("prompt", "items"))
        if not (isinstance(text, str) and isinstance(choices, tuple)):
            return None
        return text, [*map(as_text, choices)]

    @property
    def stack(self) -> list[str]:
        """The subtasks under way at the end, bottom first."""
        return [show(name) for name in members(likeliest(self.final, STACK))]


class Conversation:
    """A dialogue with no ROS, audio or simulator. Speech and motion finish at once.

    Input that cannot be used raises `InputError` and changes nothing. Unless `remember` is true,
    nothing in the data folder is read or written. It is recorded as `settings.record` says.
    It opens at the time `now`, since 1970. An `engine` saves loading the domain once more.
    Of the domain's actions it runs those for which `runs` holds, and expects the answers of the
    others as input. With no `runs`, it goes on as if there were none.
    """

    def __init__(
        self,
        settings: Settings,
        remember: bool = True,
        *,
        now: float | None = None,
        engine: Engine | None = None,
        runs: Callable[[str], bool] | None = lambda _: True,
    ) -> None:
        self._settings, self._remember, self._runs = settings, remember, runs
        self.began = time.time() if now is None else now
        self._belief = Belief()
        self._assemble(engine or make_engine(settings))
        started = time.perf_counter()
        self.opening = self._turn(self._queue.advance(0), started)

    def reload(self) -> None:
        """Go on from here with the domain's files as they now are, unless they have a fault."""
        engine = make_engine(self._settings)
        belief = carried_over(self._belief, self.domain, engine.domain)
        stored, policies, now = self._memory, self._policies, self._queue.now
        self._assemble(engine).resume(belief)
        stored.close()
        for policy in policies:
            policy.close()
        self._queue.advance(now)
        self.send(belief)

    def _assemble(self, engine: Engine) -> Tracker:
        """Nothing is replaced until all has been built."""
        settings, remember, domain = self._settings, self._remember, engine.domain
        engine.understanding.prepare()
        if remember and not self._belief.epoch:
            occupy(settings.data_dir, self)
            shut_others_out(settings.data_dir)
        memory = Memory(domain, settings.data_dir if remember else None)
        policies = make_policies(domain, settings, remember)
        display, motions = read_display(presented(domain)), checked_motions(settings, domain)
        tag = f"chat-{os.urandom(3).hex()}"
        recorder = Recorder(settings, domain, tag, self.began) if remember else None
        manager = make_manager(settings, domain, recorder)
        actions = [*filter(self._runs, domain.actions)] if self._runs else None
        tracker = Tracker(engine, memory, actions=actions)
        tracker.adjust(given_adjustments(domain, settings))
        tracker.origin = self.began
        if not self._belief.epoch or motions != self._motions:
            self._bridge: InstantBridge = InstantBridge(motions)
        self.domain: Domain = domain
        self._motions: Motions = motions
        self._memory, self._policies, self._display = memory, policies, display
        self._queue = Queue([tracker, *policies, manager, self._bridge])
        return tracker

    def say(self, text: str) -> Exchange:
        """An utterance that was heard for certain."""
        return self.hear({text: 1.0}) if text.strip() else self.send()

    def hear(self, hypotheses: Mapping[str, float]) -> Exchange:
        """An N-best list. Missing probability means "none of these"."""
        return self.send(NBest(tuple(starmap(Hypothesis, hypotheses.items()))))

    def observe(self, variable: str, values: Mapping[str, float]) -> Exchange:
        """A variable's new written values and their probabilities, as from a sensor."""
        return self.send(Observation(variable, tuple(Outcome(*each) for each in values.items())))

    def reset(self) -> Exchange:
        """Start a new conversation, with the robot standing at rest."""
        return self.send(Reset())

    def wait(self, seconds: float) -> Exchange:
        """Say nothing for so long, or until the robot acts."""
        if not 0 <= seconds <= MAX_SILENCE:
            raise InputError(f"a silence lasts from 0 to {MAX_SILENCE:g} seconds, not {seconds}")
        started, events = time.perf_counter(), []
        while seconds > 1e-9:
            events += (latest := self._queue.advance(min(seconds, _STEP)))
            seconds -= _STEP
            if any(isinstance(event, SystemAct) for event in latest):
                break
        return self._turn(events, started)

    def send(self, *events: Event) -> Exchange:
        """Any events, as if they came over topics one after the other."""
        started = time.perf_counter()
        return self._turn(chain.from_iterable(map(self._queue.send, events)), started)

    def close(self) -> None:
        """Try once more to store what could not be stored."""
        self._memory.close()
        for policy in self._policies:
            policy.close()

    def _turn(self, events: Iterable[Event], started: float) -> Exchange:
        events = tuple(events)
        for event in reversed(events):
            if isinstance(event, Belief):
                self._belief = event
                break
        ms = (time.perf_counter() - started) * 1000
        return Exchange(
            events, self._belief, ms, self._display, self._bridge.body, self.domain.actions
        )


def _marginals(belief: Belief) -> dict[str, dict[str, float]]:
    return {
        marginal.variable: {each.value: each.probability for each in marginal.values}
        for marginal in belief.marginals
    }
