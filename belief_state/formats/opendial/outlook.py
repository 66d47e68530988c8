"""The futures that OpenDial's forward planner looks at."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from belief_state.formats.opendial.decisions import CHOICE, WORTHWHILE, act_of, candidates
from belief_state.formats.opendial.semantics import OpenDialSemantics
from belief_state.formats.opendial.templates import template
from belief_state.formats.opendial.values import text_of
from belief_state.inference.engine import Engine, Update
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState, Progress
from belief_state.model.values import Value, show
from belief_state.model.variables import SYSTEM_ACT
from belief_state.planning.outlook import Outlook, Prospect, Sequel, predicted, replies
from belief_state.rules.rule import PREDICTED
from dialogue_events.events import WAIT, Assignment, Candidate

_MOST_REPLIES = 3
_LEAST_LIKELY = 0.1 + 1e-9  # so that rounding does not decide about a reply at 0.1


class OpenDialOutlook(Outlook):
    """Only the likeliest replies are followed, and nothing follows from doing nothing.

    A decision that an act sets off, even on its wording, is taken together with the next one.
    """

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._semantics = cast(OpenDialSemantics, self._engine.domain.semantics)
        self._real = Engine(super()._own(engine.domain), self._engine.inference)
        self._triggers = {template(t): None for m in engine.domain.models for t in m.triggers}

    def prospects(self, update: Update) -> list[Prospect]:
        if not update.state.progress.models:
            return super().prospects(update)
        options = self._semantics.options(update.state)
        return [Prospect(candidates([each])[0], each.values) for each in options]

    def sequels(self, update: Update, prospect: Prospect) -> Iterator[Sequel]:
        has_effect = any(t.match(n) is not None for t in self._triggers for n in prospect.values)
        if prospect.candidate.act == WAIT or not has_effect:
            return
        state = self._taken(update.state, prospect.values, ())
        names = predicted(state)
        causes = _ancestors(state, [name + PREDICTED for name in names])
        final = [name for name in names if name + PREDICTED not in causes]
        for values, p in replies(state, final)[:_MOST_REPLIES]:
            if p > _LEAST_LIKELY:
                reply = {name: text_of(value) for name, value in values.items()}
                yield Sequel(
                    reply, p, Update(self._taken(state, values, state.progress.models), ())
                )

    def proposed(self, update: Update, ranked: Sequence[Candidate]) -> tuple[Candidate, ...]:
        """The best of each name. Doing nothing wins unless something is worthwhile."""
        if not update.state.progress.models:
            return tuple(ranked)
        named: dict[str, Candidate] = {}
        for each in ranked:
            named.setdefault(each.act, each)
        if ranked[0].act != WAIT and ranked[0].utility >= WORTHWHILE:
            return tuple(named.values())
        return (self._going_on(update.state, named.pop(WAIT)), *named.values())

    def _going_on(self, state: BeliefState, idle: Candidate) -> Candidate:
        """To do nothing is an act too, if the paused loop has more to write, say or decide."""
        semantics, progress = cast(OpenDialSemantics, self._real.domain.semantics), state.progress
        nothing = dict.fromkeys(semantics.options(state)[0].values)
        after, made = semantics.resume(self._real, state, nothing)
        name = progress.act or made.text or " ".join(m for each in made.steps for m in each.moves)
        if not (name or progress.written or after.state.progress.models):
            return idle
        choice = Assignment(CHOICE, show(tuple((each, text_of(None)) for each in nothing)))
        return replace(idle, act=act_of({SYSTEM_ACT: name or show(None)}), assignments=(choice,))

    def _own(self, domain: Domain) -> Domain:
        """With no variable for words or moves, no decision is made on the spot."""
        semantics = cast(OpenDialSemantics, domain.semantics)
        return replace(domain, semantics=replace(semantics, watcher=None, output="", move=""))

    def _taken(
        self, state: BeliefState, values: Mapping[str, Value], undecided: Iterable[int]
    ) -> BeliefState:
        """Run the models to their end, and leave open all the decisions that come up."""
        models, state = {*undecided}, state.at(Progress(written=state.progress.written))
        while values or state.progress.written:
            state, values = self._semantics.resume(self._engine, state, values)[0].state, {}
            models.update(state.progress.models)
        return state.at(Progress(models=tuple(sorted(models))))


def _ancestors(state: BeliefState, names: list[str]) -> set[str]:
    found: set[str] = set()
    todo = [(name, above) for name in names for above in state.parents.get(name, ())]
    while todo:
        name, above = todo.pop()
        if above != name and above not in found:
            found.add(above)
            todo += [(name, each) for each in state.parents.get(above, ())]
    return found
