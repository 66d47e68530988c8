"""The policy that ranks acts by a domain's utility rules."""

from collections.abc import Sequence

from belief_state.model import BeliefView, Domain, show
from belief_state.tracking import engine_for
from dialogue_events.events import WAIT, Candidate
from dialogue_events.settings import Settings


class RulePolicy:
    """Proposes acts by their expected utility under the domain's rules.

    Decides in a subtask that has the `name` of the domain or of a file that it imports.
    """

    stateless = True

    def __init__(self, domain: Domain, settings: Settings) -> None:
        self._engine = engine_for(domain, settings)
        named = (file.data.get("name") for file in domain.files)
        self._subtasks = {show(name) for name in (domain.name, *named)}

    def propose(self, belief: BeliefView) -> Sequence[Candidate] | None:
        """The acts that the rules give a utility, among them waiting."""
        domain = self._engine.domain
        if domain.files and belief.subtask not in self._subtasks:
            return None
        if not self._engine.is_due(belief.changed):
            return (Candidate(WAIT),)
        return self._engine.decide(domain.notation.read(belief.event), belief.changed)
