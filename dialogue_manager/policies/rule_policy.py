"""The policy that ranks acts by a domain's utility rules."""

import logging
from collections.abc import Sequence
from time import monotonic

from belief_state.model import BeliefState, BeliefView, Domain, show
from belief_state.planning import Planner
from belief_state.tracking import engine_for
from dialogue_events.events import WAIT, Candidate
from dialogue_events.settings import Settings
from dialogue_manager.policies.threaded import is_outdated

_log = logging.getLogger(__name__)


class RulePolicy:
    """Proposes acts by their expected utility under the domain's rules, over its horizon.

    Decides in a subtask that has the `name` of the domain or of a file that it imports.
    """

    stateless = True

    def __init__(self, domain: Domain, settings: Settings) -> None:
        self._engine = engine_for(domain, settings)
        self._engine.domain.semantics.prepare()
        self._planner = Planner(self._engine) if domain.planning.horizon > 1 else None
        self._was_late = False
        named = (file.data.get("name") for file in domain.files)
        self._subtasks = {show(name) for name in (domain.name, *named)}

    def propose(self, belief: BeliefView) -> Sequence[Candidate] | None:
        """The acts that the rules give a utility, among them waiting."""
        domain = self._engine.domain
        if domain.files and belief.subtask not in self._subtasks:
            return None
        if not self._engine.is_due(belief.changed):
            return (Candidate(WAIT),)
        state = domain.notation.read(belief.event)
        if self._planner:
            return self._planned(self._planner, state, belief.changed)
        return self._engine.decide(state, belief.changed)

    def _planned(
        self, planner: Planner, state: BeliefState, changed: Sequence[str]
    ) -> Sequence[Candidate]:
        seconds = self._engine.domain.planning.seconds
        deadline = monotonic() + seconds

        def is_late() -> bool:
            if (is_over := monotonic() > deadline) and not self._was_late:
                self._was_late = True
                _log.warning(
                    "planning reached its time limit of %g s, so a replay may choose other acts;"
                    " lower 'budget', since there was time for only %d beliefs",
                    seconds,
                    planner.work,
                )
            return is_over or is_outdated()

        return planner.decide(state, changed, is_late)
