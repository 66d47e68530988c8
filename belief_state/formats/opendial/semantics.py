"""OpenDial's meaning for a domain's rules.

OpenDial decides inside its loop. Here the loop pauses at a decision, which becomes an act that the
policy or a wizard chooses, and goes on when that act is committed; `BeliefState.progress` says
where. Decisions that only word an act, or to do nothing, are made on the spot.
"""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, cast

from belief_state.formats.opendial import decisions
from belief_state.formats.opendial.decisions import CHOICE, Offers, Option
from belief_state.formats.opendial.effects import DRAWN, NEW, PROGRESS
from belief_state.formats.opendial.instances import Instance
from belief_state.formats.opendial.notation import OpenDialNotation
from belief_state.formats.opendial.pruning import pruned
from belief_state.formats.opendial.python import MODULES, module_call, module_values
from belief_state.formats.opendial.rounds import Rounds
from belief_state.formats.opendial.rules import SMALLEST, TemplateRule
from belief_state.formats.opendial.templates import overlap
from belief_state.formats.opendial.values import adopted, moves_in, printed_value, text_of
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

    def prepare(self) -> None:
        self._rounds.agenda.prepare()

    def start(self, engine: Engine, values: Mapping[str, Value]) -> Update:
        given = {name: {value: 1.0} for name, value in self._wanted(values).items()}
        kept = BeliefState(standing(self.domain, values))
        return self.take(engine, kept, {**self.initial, **given})

    def observe(
        self, engine: Engine, state: BeliefState, variable: str, values: Mapping[Value, float]
    ) -> Update:
        if variable == MODULES and self.modules:
            return self._take_answer(engine, state, max(values, key=values.__getitem__))
        found = summed(zip(map(adopted, values), values.values(), strict=True))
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
        return self.ranked(self._rounds.offers(state), state)

    def ranked(self, offers: Offers, state: BeliefState) -> list[Option]:
        """The decisions that `offers` allow, best first. The last words said break a tie."""
        return decisions.ranked(offers, state, (self.input, self.output))

    def ground(self, state: BeliefState, rules: Iterable[Rule]) -> list[Instance]:
        return [each for rule in rules for each in self._rounds.instances(rule, state)]

    def settle(self, engine: Engine, state: BeliefState, new: Sequence[str]) -> BeliefState:
        return pruned(_weighed(engine, state, new), new) if new else state

    def step(self, engine: Engine, state: BeliefState, new: Sequence[str], hearing: object) -> Step:
        if not new:
            return None
        progress = self._noted(state, new)
        if _loops(progress) or not self._rounds.agenda.models(tuple(new)):
            return state.at(progress), []
        models, writing, sources, offers = made = self._rounds.after(state, new, self.watcher)
        written, decided, parents = list[str](), {}, state.parents
        if writing:
            written = [name.removesuffix(NEW) for name in sources]
            state = made.applied(state, engine.inference)
            parents = {**parents, **sources} if state.table_of else parents
        if offers and state.best(self.floor) != "user":
            state = _weighed(engine, state, written)
            best, *_ = options = self.ranked(offers, state)
            only_words = progress.act and best.values.keys() <= {self.output, self.move}
            if not only_words and (engine.learns or not self._is_moot(best)):
                progress = Progress(*progress[:3], models, tuple(written), progress.moves)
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
    def _rounds(self) -> Rounds:
        return Rounds(self.domain, self.blocking)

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
