"""The controller that ranks acts by a domain's utility rules."""

from collections.abc import Iterable

from belief_state.inference.engine import Engine
from belief_state.model.values import show
from dialogue_events.component import Component
from dialogue_events.events import WAIT, Belief, Candidate, Decision, Event

NAME = "rule_policy"


class RulePolicy(Component):
    """Answers every revision. It proposes only waiting while the robot performs.

    It is active in a subtask that has the `name` of the domain or of a file that it imports.
    """

    listens = (Belief,)
    sends = (Decision,)

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        named = (file.data.get("name") for file in engine.domain.files)
        self._subtasks = {show(name) for name in (engine.domain.name, *named)}

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Belief):
            active = event.subtask in self._subtasks or not self._engine.domain.files
            candidates: tuple[Candidate, ...] = (Candidate(WAIT),)
            if active and not event.performing.id and self._engine.is_due(event.changed):
                state = self._engine.domain.notation.read(event)
                candidates = self._engine.decide(state, event.changed)
            yield Decision(event.epoch, event.revision, NAME, active, candidates)
