"""OpenDial's meaning for a domain's rules.

OpenDial decides inside its loop. Here the loop pauses at a decision, which becomes an act that the
policy or a wizard chooses, and goes on when that act is committed; `BeliefState.progress` says
where. Decisions that only word an act, or to do nothing, are made on the spot.
"""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, ClassVar, cast

from belief_state.formats.opendial import decisions
from belief_state.formats.opendial.decisions import CHOICE, Offers, Option, offer
from belief_state.formats.opendial.effects import DRAWN, NEW, PROGRESS
from belief_state.formats.opendial.instances import Instances
from belief_state.formats.opendial.notation import OpenDialNotation
from belief_state.formats.opendial.pruning import pruned
from belief_state.formats.opendial.python import MODULES, module_call, module_values
from belief_state.formats.opendial.rules import SMALLEST, Instance, TemplateRule
from belief_state.formats.opendial.templates import overlap, template
from belief_state.formats.opendial.values import adopted, moves_in, printed_value, text_of
from belief_state.inference.agenda import Agenda
from belief_state.inference.engine import Engine, Update
from belief_state.inference.semantics import Semantics, Step
from belief_state.lookup.program import ActionCall, PythonFunction
from belief_state.model.messages import Notation, summed
from belief_state.model.state import IDLE, BeliefState, Progress
from belief_state.model.values import Term, Value, parse_value
from belief_state.model.variables import SYSTEM_ACT, SYSTEM_UTTERANCE, USER_ACT, USER_UTTERANCE
from belief_state.rules.rule import PREDICTED, Rule
from belief_state.tracking.adjustments import standing
from dialogue_events import events
from dialogue_events.events import WAIT, Behaviour, Belief, Candidate, Cause

MAX_UPDATES = 11
"""The loop stops when it has updated one variable so often."""

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class OpenDialSemantics(Semantics):
    """The meaning of XML domains, with what such a file states beyond variables and models."""

    name: ClassVar[str] = "opendial"
    notation: Notation = field(default_factory=OpenDialNotation, repr=False)
    initial: Mapping[str, Mapping[Value, float]] = field(default_factory=dict)
    blocking: frozenset[int] = frozenset()  # of the models
    mentioned: frozenset[str] = frozenset()  # the variables that rules read or are triggered by
    input: str = USER_UTTERANCE  # this and the next three are the names of variables
    output: str = SYSTEM_UTTERANCE
    floor: str = "floor"
    move: str = ""
    modules: tuple[PythonFunction, ...] = ()

    def __post_init__(self) -> None:
        self._ranking: tuple[Progress | None, list[Option]] = None, []  # of the last pause
        self._answered: dict[object, tuple[Update, Behaviour]] = {}  # asked for twice in a turn

    def start(self, engine: Engine, values: Mapping[str, Value]) -> Update:
        given = {name: {value: 1.0} for name, value in self._wanted(values).items()}
        kept = BeliefState(standing(self.domain, values))
        return self.take(engine, kept, {**self.initial, **given})

    def observe(
        self, engine: Engine, state: BeliefState, variable: str, values: Mapping[Value, float]
    ) -> Update:
        if variable == MODULES and self.modules:
            return self._take_answer(engine, state, max(values, key=values.__getitem__))
        found = summed((adopted(value), p) for value, p in values.items())
        name = self.input if variable == USER_UTTERANCE else variable
        return self.take(engine, state, {name: found})

    def take(
        self, engine: Engine, state: BeliefState, variables: Mapping[str, Mapping[Value, float]]
    ) -> Update:
        """Add variables at once. A decision that is still open is not taken."""
        while state.progress.models:
            nothing = dict.fromkeys(self.options(state)[0].values)
            state = self.resume(engine, state, nothing)[0].state
        return _ended(*engine.propagate(_observed(state.at(IDLE), variables), variables))

    def action(self, before: BeliefState, update: Update, cause: Cause) -> ActionCall | None:
        """The modules hear of every update, but not of their own values. A Stop waits for none."""
        state, updated = update.state, {*update.changed} - {PROGRESS, MODULES}
        if cause.observation.variable == MODULES:
            updated -= module_values(parse_value(cause.observation.values[0].value)).keys()
        if not updated or (USER_ACT in updated and state.best(USER_ACT) == "Stop"):
            return None
        return module_call(self.modules, state, frozenset(updated))

    def _take_answer(self, engine: Engine, state: BeliefState, answer: Value) -> Update:
        """An open decision stays open, unless the modules have written one of its variables."""
        variables, old = module_values(answer), state.progress
        if not isinstance(answer, Term):
            state = state.without([MODULES]) if MODULES in state else state
        elif MODULES not in state:  # or an apology for the failure could call them, and fail again
            variables = {MODULES: {adopted(answer): 1.0}}
        if not variables:
            return Update(state, (PROGRESS,) if old != IDLE else ())
        is_open = old.models and variables.keys().isdisjoint(self.options(state)[0].values)
        state = _observed(state.at(old._replace(noted=(), models=(), written=())), variables)
        state, changed = engine.propagate(state, dict.fromkeys([*old.written, *variables]))
        models = sorted({*(old.models if is_open else ()), *state.progress.models})
        paused = state.at(state.progress._replace(models=tuple(models)))
        if is_open and self._is_moot(self.options(paused)[0]):
            return _ended(state, changed)
        return _ended(paused, changed)

    def assign(self, engine: Engine, state: BeliefState, values: Mapping[str, Value]) -> Update:
        if not (values := self._wanted(values)):
            return Update(state, ())
        if not state.progress.models:
            return self.take(engine, state, {name: {value: 1.0} for name, value in values.items()})
        written = tuple(dict.fromkeys([*state.progress.written, *values]))
        return Update(_given(state, values, state.progress._replace(written=written)), (PROGRESS,))

    def commit(
        self, engine: Engine, state: BeliefState, act: Value, values: Mapping[str, Value]
    ) -> Update:
        return self.answer(engine, state, act, values.get(CHOICE))[0]

    def own_behaviour(self, belief: Belief, act: Value, values: Mapping[str, Value]) -> Behaviour:
        return self.answer(self._wording, self.notation.read(belief), act, values.get(CHOICE))[1]

    def resume(
        self, engine: Engine, state: BeliefState, decision: Mapping[str, Value]
    ) -> tuple[Update, Behaviour]:
        """Go on with a decision. Also returns all that there is to say and do."""
        old = state.progress
        state = _given(state, decision, Progress(old.noted, old.unsaid, WAIT, moves=old.moves))
        state, changed = engine.propagate(state, dict.fromkeys([*old.written, *decision]))
        steps = tuple(events.Step((move,)) for move in state.progress.moves)
        behaviour = Behaviour(text=" ".join(state.progress.unsaid), steps=steps)
        if not state.progress.models:
            return Update(state.at(IDLE), changed), behaviour
        paused = state.at(state.progress._replace(unsaid=(), act="", moves=()))
        return Update(paused, (*changed, PROGRESS)), behaviour

    def is_due(self, changed: Iterable[str]) -> bool:
        return PROGRESS in changed

    def decide(
        self, engine: Engine, state: BeliefState, changed: Iterable[str]
    ) -> tuple[Candidate, ...]:
        if state.progress.models:
            return decisions.candidates(self.options(state))
        if _has_act(progress := state.progress):
            name = progress.act or " ".join(progress.unsaid or progress.moves)
            return (decisions.announcement(name),)
        return (Candidate(WAIT),)

    def options(self, state: BeliefState) -> list[Option]:
        """The decisions that a paused loop can take, best first."""
        if (last := self._ranking)[0] is state.progress:
            return last[1]
        models = (self.domain.models[index] for index in state.progress.models)
        rules = self.ground(state, [rule for m in models for rule in m.rules if rule.decides])
        offers = [(r, made) for r in rules if (made := offer(r, state)) or r.has_empty_effect]
        return self.ranked(offers, state)

    def ranked(self, offers: Offers, state: BeliefState) -> list[Option]:
        """The decisions that `offers` allow, best first. The last words said break a tie."""
        return decisions.ranked(
            decisions.connected(offers, state), state, (self.input, self.output)
        )

    def ground(self, state: BeliefState, rules: Iterable[Rule]) -> list[Instance]:
        adjusted = self.domain.parameters.keys() & state.certain.keys()
        instances = self._instances(tuple(sorted((n, state.certain[n]) for n in adjusted)))
        return instances.of(cast("tuple[TemplateRule, ...]", tuple(rules)), state)

    def settle(self, engine: Engine, state: BeliefState, new: Sequence[str]) -> BeliefState:
        return pruned(_weighed(engine, state, new), new) if new else state

    def step(self, engine: Engine, state: BeliefState, new: Sequence[str], hearing: object) -> Step:
        if not new:
            return None
        progress = self._noted(state, new)
        if _loops(progress) or not self._agenda.models(tuple(new)):
            return state.at(progress), []
        models, rules, sources, offers = self._running(state, new)
        written, decided = [name.removesuffix(NEW) for name in sources], {}
        if rules:
            state, _ = engine.inference.apply(state, rules, {})
        parents = {**state.parents, **sources} if rules and state.table_of else state.parents
        if offers and state.best(self.floor) != "user":
            state = _weighed(engine, state, written)
            best, *_ = options = self.ranked(offers, state)
            only_words = progress.act and best.values.keys() <= {self.output, self.move}
            if not only_words and (engine.learns or not self._is_moot(best)):
                progress = progress._replace(models=models, written=tuple(written))
                self._ranking, written = (progress, options), []
            else:
                decided, written = best.values, list(dict.fromkeys([*written, *best.values]))
        values = {name + NEW: value for name, value in decided.items()}
        if self._draws:
            values[DRAWN] = cast(float, state.certain.get(DRAWN, 0.0)) + 1
        return (state.assign(values) if values else state).at(progress, parents), written

    def likelihood(self, predicted: Value, observed: Value) -> float:
        if predicted is None or observed is None:
            return self.domain.unpredicted
        return overlap(predicted, observed)

    def has_ended(self, state: BeliefState) -> bool:
        return False

    def _is_moot(self, best: Option) -> bool:
        """Whether doing nothing is sure to win. Lookahead may find that an act pays later."""
        return best.is_idle and self.domain.planning.horizon == 1

    def _running(
        self, state: BeliefState, new: Sequence[str]
    ) -> tuple[tuple[int, ...], list[Instance], dict[str, tuple[str, ...]], Offers]:
        """The models that run, their rules that write, each output's inputs, and the offers."""
        models, offers, offsets = self._agenda.models(tuple(new)), [], []
        rules: dict[str, Instance] = {}  # of two with one id, the later counts
        sources: dict[str, dict[str, None]] = {}
        for place, placed in groupby(self._agenda.placed(new, state), itemgetter(0)):
            if place > models[-1]:
                break
            for rule in self.ground(state, [rule for _, rule in placed]):
                if self.watcher:
                    self.watcher(state, rule, {})
                if rule.decides:
                    if proposed := offer(rule, state):
                        offers.append((rule, proposed))
                    elif rule.has_empty_effect:
                        offsets.append((rule, proposed))
                    continue
                outcomes = map(rule.outcome, rule.combinations(state))
                for name in {n: None for _, names in outcomes for n in names}:
                    rules[rule.name] = rule
                    sources.setdefault(name, {}).update(dict.fromkeys(rule.given))
            if self.blocking and (rules or offers):
                last = min(
                    (m for m in self.blocking.intersection(models) if m >= place),
                    default=models[-1],
                )
                models = models[: models.index(last) + 1]
        offers += offsets if offers else ()
        return models, list(rules.values()), {n: tuple(read) for n, read in sources.items()}, offers

    def _noted(self, state: BeliefState, new: Sequence[str]) -> Progress:
        noted, unsaid, act, *_ = state.progress
        if self.output in new and (words := state.best(self.output)) is not None:
            unsaid += (" ".join(text_of(words).split()),)
        if not act and SYSTEM_ACT in new and (made := state.best(SYSTEM_ACT)) is not None:
            act = text_of(made)
        moves = moves_in(state.best(self.move)) if self.move in new else ()
        return Progress((*noted, *new), unsaid, act, (), (), state.progress.moves + moves)

    def answer(
        self, engine: Engine, state: BeliefState, act: Value, choice: Any
    ) -> tuple[Update, Behaviour]:
        """What follows from an act, and its behaviour. One with no `choice` is a wizard's own."""
        if (key := (state, act, choice)) not in self._answered:
            if choice is not None:
                decision = {name: printed_value(text) for name, text in choice}
            elif isinstance(act, Term) and act.name == "WizardSay":
                decision = {self.output: " ".join(text_of(adopted(a)) for a in act.arguments)}
            else:
                decision = {SYSTEM_ACT: adopted(act)}
            self._answered = {key: self.resume(engine, state, decision)}
        return self._answered[key]

    def _wanted(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """Of what the robot reports, the variables that the domain reads."""
        return {name: adopted(v) for name, v in values.items() if name in self.mentioned}

    @cached_property
    def _agenda(self) -> Agenda:
        triggers = {each: template(each) for model in self.domain.models for each in model.triggers}
        fitting = lru_cache(4096)(
            lambda name: [text for text, each in triggers.items() if each.match(name) is not None]
        )
        return Agenda(self.domain, triggers_for=fitting)

    @cached_property
    def _instances(self) -> Callable[[tuple[tuple[str, Value], ...]], Instances]:
        """Gives those for the parameters, of which some have been set since the start."""
        return lru_cache(2)(lambda given: Instances({**self.domain.parameters, **dict(given)}))

    @cached_property
    def _draws(self) -> bool:
        return any(cast(TemplateRule, rule).randoms for rule in self.domain.rules())

    @cached_property
    def _wording(self) -> Engine:
        return Engine(self.domain)


def _given(state: BeliefState, values: Mapping[str, Value], progress: Progress) -> BeliefState:
    return state.assign({name + NEW: value for name, value in values.items()}).at(progress)


def _observed(state: BeliefState, variables: Mapping[str, Mapping[Value, float]]) -> BeliefState:
    for name, values in variables.items():
        if 1 - SMALLEST <= (total := sum(values.values())) < 1:
            values = {value: p / total for value, p in values.items()}
        state = state.observe(name + NEW, values)
    return state


def _has_act(progress: Progress) -> bool:
    return bool(progress.act or progress.unsaid or progress.moves)


def _ended(state: BeliefState, changed: tuple[str, ...]) -> Update:
    """An update that has paused or run its course."""
    if state.progress.models or _has_act(state.progress):
        return Update(state, (*changed, PROGRESS))
    return Update(state.at(IDLE), changed)


def _weighed(engine: Engine, state: BeliefState, names: Iterable[str]) -> BeliefState:
    for name in names:
        if name + PREDICTED in state:
            state = engine.weigh(state, name + NEW, name + PREDICTED)
    return state


def _loops(progress: Progress) -> bool:
    if len(progress.noted) < MAX_UPDATES:
        return False
    [(name, count)] = Counter(progress.noted).most_common(1)
    if count >= MAX_UPDATES:
        _log.warning("the models keep updating %s, and are stopped", name)
    return count >= MAX_UPDATES
