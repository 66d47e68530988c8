"""Which rules take part in a round of OpenDial's loop, and what they may write or propose."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from belief_state.formats.opendial.instances import Instance, RuleOffer
from belief_state.formats.opendial.rules import TemplateRule
from belief_state.formats.opendial.templates import template
from belief_state.formats.opendial.transitions import Transition, applied
from belief_state.inference.agenda import Agenda
from belief_state.inference.sparse import Inference
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.table import MAX_ROWS, TooLargeError
from belief_state.rules.expressions import World
from belief_state.rules.rule import Bound, Rule

Watcher = Callable[[BeliefState, Rule, World], None]


class Round(NamedTuple):
    """What the models that some new variables set off have to say."""

    models: tuple[int, ...]  # those that no other blocks
    writing: dict[str, tuple[Instance, Transition]]  # by id; of two with one id, the later counts
    sources: dict[str, tuple[str, ...]]  # for each output, the inputs of the rules that write it
    offers: list[RuleOffer]

    def applied(self, state: BeliefState, inference: Inference) -> BeliefState:
        """The belief with the new values."""
        rules, transitions = zip(*self.writing.values(), strict=True)
        if inference.is_sparse and all(each.consequences for each in transitions):
            try:
                return applied(state, transitions)
            except TooLargeError:
                pass  # the inference knows what to give up
        return inference.apply(state, rules, {})[0]


class Rounds:
    """Grounds a domain's rules on the variables that exist, making each instance once."""

    def __init__(self, domain: Domain, blocking: frozenset[int]) -> None:
        triggers = {each: template(each) for model in domain.models for each in model.triggers}
        fitting = lru_cache(4096)(
            lambda name: [text for text, each in triggers.items() if each.match(name) is not None]
        )
        self.agenda = Agenda(domain, triggers_for=fitting)
        self._parameters, self._blocking = domain.parameters, blocking
        self._instance = lru_cache(10 * MAX_ROWS)(self._make)
        self._adjusted = lru_cache(2)(lambda given: {**domain.parameters, **dict(given)})

    def after(self, state: BeliefState, new: Sequence[str], watcher: Watcher | None) -> Round:
        """The round that follows once `new` has been written."""
        models = self.agenda.models(tuple(new))
        writing, sources, offers = {}, dict[str, tuple[str, ...]](), []
        for place, written in self.agenda.placed(new, state):
            if place > models[-1]:
                break
            for rule in self.instances(written, state):
                if watcher:
                    watcher(state, rule, {})
                if rule.decides:
                    offers.append(offer := rule.offer(state))
                    has_effect = bool(offer.proposed)
                elif has_effect := bool((made := rule.transition(state)).written):
                    writing[rule.name] = rule, made
                    for name in made.written:
                        known = sources.get(name, rule.given)
                        sources[name] = known if known == rule.given else _both(known, rule.given)
                if has_effect and self._blocking:
                    models = self._unblocked(models, place)
        return Round(models, writing, sources, _counting(offers))

    def offers(self, state: BeliefState) -> list[RuleOffer]:
        """Those of the models on whose decision the loop has paused."""
        placed = self.agenda.among(state.progress.models, state)
        rules = (each for _, rule in placed if rule.decides for each in self.instances(rule, state))
        return _counting([rule.offer(state) for rule in rules])

    def instances(self, rule: Rule, state: BeliefState) -> Iterable[Instance]:
        """One, or one for each way to fill the slots in its variables' names."""
        rule, certain, table_of = cast(TemplateRule, rule), state.certain, state.table_of
        adjusted = self._adjustments(certain) if self._parameters else ()
        if not rule.quantified:
            given = tuple([name for name in rule.names if name in certain or name in table_of])
            return (self._instance(rule, given, (), adjusted),)
        found = []
        for slots in rule.fillers(state):
            named = (name.filled(dict(slots)).text for name in rule.quantified)
            given = tuple(name for name in dict.fromkeys([*rule.names, *named]) if name in state)
            found.append(self._instance(rule, given, slots, adjusted))
        return found

    def _adjustments(self, certain: World) -> Bound:
        """The parameters that have been set since the start."""
        return tuple(sorted((n, certain[n]) for n in self._parameters.keys() & certain.keys()))

    def _make(
        self, rule: TemplateRule, given: tuple[str, ...], slots: Bound, adjusted: Bound
    ) -> Instance:
        return Instance(rule, given, dict(slots), self._adjusted(adjusted))

    def _unblocked(self, models: tuple[int, ...], place: int) -> tuple[int, ...]:
        """Once a model has had an effect, the next that is blocking is the last to run."""
        last = next((m for m in models if m >= place and m in self._blocking), models[-1])
        return models[: models.index(last) + 1]


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _counting(offers: list[RuleOffer]) -> list[RuleOffer]:
    """Those that propose something, and then those that may add a utility to every decision."""
    if not (proposing := [each for each in offers if each.proposed]):
        return []
    if len(proposing) == len(offers):
        return offers
    return proposing + [each for each in offers if not each.proposed and each.rule.has_empty_effect]
