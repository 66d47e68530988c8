"""What the recogniser is told: the phrases under `expect`, and the items of the domain's lists."""

from itertools import chain

from belief_state.model import Domain
from dialogue_events.events import Belief, Expectation
from dialogue_manager.core.templates import TemplateGenerator

MAX_TERMS = 1000


class Priming:
    """A list counts whole or not at all, since its start is no likelier than its rest."""

    def __init__(self, domain: Domain, templates: TemplateGenerator) -> None:
        self._templates = templates
        lists = [each.terms for each in domain.phrases.values() if each.terms]
        while sum(map(len, lists)) > MAX_TERMS:
            lists.remove(max(lists, key=len))
        self._terms = tuple(f"... {term} ..." for term in dict.fromkeys(chain(*lists)))

    def expect(self, belief: Belief) -> Expectation:
        """What to listen for after a revision."""
        expected = self._templates.expect(belief)
        if not self._terms:
            return expected
        return Expectation(expected.phrases + self._terms, expected.pause)
