"""OpenDial's meaning at the seams of the engine's loop.

OpenDial decides inside its loop. Here the loop pauses at a decision, which becomes an act that the
policy or a wizard chooses, and goes on when that act is committed. Decisions that only word an act,
or to do nothing, are made on the spot.
"""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, NamedTuple, cast

from belief_state.formats.opendial.decisions import (
    ACT,
    CHOICE,
    Offers,
    Option,
    announcement,
    candidates,
    offer,
    ranked,
)
from belief_state.formats.opendial.effects import DRAWN, NEW, PARENTS, PROGRESS
from belief_state.formats.opendial.pruning import parents_in, pruned
from belief_state.formats.opendial.rules import SMALLEST, Instance, TemplateRule
from belief_state.formats.opendial.values import adopted, printed_value, text_of
from belief_state.inference.engine import Engine, Update
from belief_state.inference.sparse import Inference
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.values import Term, Value
from belief_state.rules.rule import PREDICTED, Rule
from dialogue_events.events import WAIT, Candidate

if TYPE_CHECKING:
    from belief_state.formats.opendial.domain import OpenDialDomain

MAX_UPDATES = 11
"""The loop stops when it has updated one variable so often."""

_log = logging.getLogger(__name__)


class Progress(NamedTuple):
    noted: tuple[str, ...] = ()  # the new variables of all rounds so far
    unsaid: tuple[str, ...] = ()
    act: str = ""  # what the words belong to, once there is an act
    models: tuple[int, ...] = ()  # those whose utility rules await a decision
    written: tuple[str, ...] = ()  # in the round that awaits it


_IDLE: Final = Progress()


def progress_of(state: BeliefState) -> Progress:
    found = state.certain.get(PROGRESS, _IDLE)
    return found if isinstance(found, Progress) else Progress(*cast(Any, found))


class OpenDialEngine(Engine):
    domain: "OpenDialDomain"

    def __init__(self, domain: Domain, inference: Inference | None = None) -> None:
        super().__init__(domain, inference)
        self._ranking: tuple[object, list[Option]] = None, []

    def start(self, values: Mapping[str, Value] | None = None) -> Update:
        given = {name: {value: 1.0} for name, value in self._wanted(values or {}).items()}
        return self.take(BeliefState(), {**self.domain.initial, **given})

    def observe(self, state: BeliefState, variable: str, values: Mapping[Value, float]) -> Update:
        found: dict[Value, float] = {}
        for value, p in values.items():
            value = adopted(value)
            found[value] = found.get(value, 0.0) + p
        return self.take(state, {self.domain.input if variable == "u_u" else variable: found})

    def take(self, state: BeliefState, variables: Mapping[str, Mapping[Value, float]]) -> Update:
        """Add variables at once. A decision that is still open is not taken."""
        while progress_of(state).models:
            state = self.resume(state, dict.fromkeys(self.options(state)[0].values))[0].state
        if PROGRESS in state.certain:
            state = state.without([PROGRESS])
        for name, values in variables.items():
            if 1 - SMALLEST <= (total := sum(values.values())) < 1:
                values = {value: p / total for value, p in values.items()}
            state = state.observe(name + NEW, values)
        return self._concluded(self.propagate(state, variables))

    def assign(self, state: BeliefState, values: Mapping[str, Value]) -> Update:
        if not (values := self._wanted(values)):
            return Update(state, ())
        if not (progress := progress_of(state)).models:
            return self.take(state, {name: {value: 1.0} for name, value in values.items()})
        progress = progress._replace(written=tuple({*progress.written, *values}))
        values = {PROGRESS: progress, **{name + NEW: value for name, value in values.items()}}
        return Update(state.assign(values), (PROGRESS,))

    def commit(self, state: BeliefState, act: Value, values: Mapping[str, Value]) -> Update:
        return self.answer(state, act, values)[0]

    def answer(
        self, state: BeliefState, act: Value, values: Mapping[str, Value]
    ) -> tuple[Update, str]:
        """What follows from an act, and the words that go with it."""
        last, key = self.domain.last_answer, (state, act, values.get(CHOICE))
        if key not in last:
            last.clear()
            last[key] = self.resume(state, self._decision(state, *key[1:]))
        return last[key]

    def resume(self, state: BeliefState, decision: Mapping[str, Value]) -> tuple[Update, str]:
        """Go on with a decision. Also returns all that there is to say."""
        old = progress_of(state)
        values = {name + NEW: value for name, value in decision.items()}
        state = state.assign({**values, PROGRESS: Progress(old.noted, old.unsaid, WAIT)})
        state, changed = self.propagate(state, dict.fromkeys([*old.written, *decision]))
        noted, unsaid, _, models, written = progress_of(state)
        state = state.assign(
            {PROGRESS: Progress(noted, (), "", models, written) if models else None}
        )
        return Update(state, (*changed, PROGRESS) if models else changed), " ".join(unsaid)

    def is_due(self, changed: Iterable[str]) -> bool:
        return PROGRESS in changed

    def decide(self, state: BeliefState, changed: Iterable[str]) -> tuple[Candidate, ...]:
        progress = progress_of(state)
        if progress.models:
            return candidates(self.options(state))
        if progress.act or progress.unsaid:
            return (announcement(progress.act or " ".join(progress.unsaid)),)
        return (Candidate(WAIT),)

    def options(self, state: BeliefState) -> list[Option]:
        """The decisions that a paused loop can take, best first."""
        if self._ranking[0] is state.certain.get(PROGRESS):
            return self._ranking[1]
        models = (self.domain.models[index] for index in progress_of(state).models)
        rules = self.ground(state, [rule for m in models for rule in m.rules if rule.decides])
        offers = [(rule, proposed) for rule in rules if (proposed := offer(rule, state))]
        return self._ranked(offers, state)

    def ground(self, state: BeliefState, rules: Iterable[Rule]) -> list[Instance]:
        return self.domain.instances.of(cast("tuple[TemplateRule, ...]", tuple(rules)), state)

    def _settle(self, state: BeliefState, new: Sequence[str]) -> BeliefState:
        return pruned(self._weighed(state, new), new) if new else state

    def _step(
        self, state: BeliefState, new: Sequence[str], hearing: object
    ) -> tuple[BeliefState, list[str]] | None:
        if not new:
            return None
        progress = self._noted(state, new)
        if len(progress.noted) >= MAX_UPDATES:
            [(name, count)] = Counter(progress.noted).most_common(1)
            if count >= MAX_UPDATES:
                _log.warning("the models keep updating %s, and are stopped", name)
                return state.assign({PROGRESS: progress}), []
        if not self.domain.triggered_by(tuple(new)):
            return state.assign({PROGRESS: progress}), []
        models, rules, sources, offers = self._triggered(state, new)
        values: dict[str, Value] = {}
        written = [name.removesuffix(NEW) for name in sources]
        if rules:
            state, _ = self.inference.apply(state, rules, {})
            if state.table_of:
                values[PARENTS] = tuple({**parents_in(state), **sources}.items())
        if self.domain.draws:
            values[DRAWN] = cast(float, state.certain.get(DRAWN, 0.0)) + 1
        if offers and state.best(self.domain.floor) != "user":
            state = self._weighed(state, written)
            options = self._ranked(offers, state)
            if self._pauses(options[0], progress):
                progress = progress._replace(models=tuple(models), written=tuple(written))
                self._ranking, written = (progress, options), []
            else:
                values.update((name + NEW, value) for name, value in options[0].values.items())
                written = list(dict.fromkeys([*written, *options[0].values]))
        return state.assign({**values, PROGRESS: progress}), written

    def _triggered(
        self, state: BeliefState, new: Sequence[str]
    ) -> tuple[list[int], list[Instance], dict[str, tuple[str, ...]], Offers]:
        """The models that run, their rules that write, each output's inputs, and the offers."""
        models, offers = [], []
        rules: dict[str, Instance] = {}  # of two with one id, the later counts
        sources: dict[str, dict[str, None]] = {}
        for index in self.domain.triggered_by(tuple(new)):
            models.append(index)
            for rule in self.ground(state, self.domain.models[index].rules):
                if rule.decides:
                    if proposed := offer(rule, state):
                        offers.append((rule, proposed))
                    continue
                outcomes = map(rule.outcome, rule.combinations(state))
                for name in {n: None for _, names in outcomes for n in names}:
                    rules[rule.name] = rule
                    sources.setdefault(name, {}).update(dict.fromkeys(rule.given))
            if index in self.domain.blocking and (rules or offers):
                break
        return models, list(rules.values()), {n: tuple(read) for n, read in sources.items()}, offers

    def _pauses(self, best: Option, progress: Progress) -> bool:
        if progress.act and best.values.keys() == {self.domain.output}:
            return False
        return self.learns or not best.is_idle

    def _noted(self, state: BeliefState, new: Sequence[str]) -> Progress:
        noted, unsaid, act, *_ = progress_of(state)
        if self.domain.output in new and (words := state.best(self.domain.output)) is not None:
            unsaid += (" ".join(text_of(words).split()),)
        if not act and ACT in new and (made := state.best(ACT)) is not None:
            act = text_of(made)
        return Progress((*noted, *new), unsaid, act)

    def _concluded(self, update: Update) -> Update:
        """With its progress kept only if that awaits an act."""
        progress = progress_of(update.state)
        if progress.models or progress.unsaid or progress.act:
            return Update(update.state, (*update.changed, PROGRESS))
        return Update(update.state.without([PROGRESS]), update.changed)

    def _weighed(self, state: BeliefState, names: Iterable[str]) -> BeliefState:
        for name in names:
            if name + PREDICTED in state:
                state = self._weigh(state, name + NEW, name + PREDICTED)
        return state

    def _ranked(self, offers: Offers, state: BeliefState) -> list[Option]:
        return ranked(offers, state, (self.domain.input, self.domain.output))

    def _decision(self, state: BeliefState, act: Value, choice: Any) -> dict[str, Value]:
        """The values that an act gives. One that no rule proposed is a wizard's own."""
        if choice is not None:
            return {name: printed_value(text) for name, text in choice}
        if isinstance(act, Term) and act.name == "WizardSay":
            return {self.domain.output: " ".join(text_of(adopted(each)) for each in act.arguments)}
        return {ACT: adopted(act)}

    def _wanted(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """Of what the robot reports, the variables that the domain reads."""
        return {name: adopted(v) for name, v in values.items() if name in self.domain.mentioned}
