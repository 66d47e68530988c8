"""What the robot can do with a belief, and what may follow. The planner searches through these."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from belief_state.inference.engine import Engine, Update
from belief_state.model.domain import Domain
from belief_state.model.state import BeliefState
from belief_state.model.values import Value, parse_value, show
from belief_state.model.variables import OUTCOME, SILENT, USER_ACT, USER_UTTERANCE
from belief_state.rules.rule import PREDICTED, Rule
from belief_state.understanding.pipeline import Hearing, Pipeline
from dialogue_events.events import WAIT, Candidate

_USERS_TURN = frozenset((USER_UTTERANCE, USER_ACT, SILENT))


class Prospect(NamedTuple):
    """An act with what it earns at once, and the variables that it decides."""

    candidate: Candidate
    values: Mapping[str, Value] = {}


class Sequel(NamedTuple):
    """The belief at the next decision, and the reply that leads there, if any does."""

    reply: Mapping[str, str]
    probability: float
    update: Update


class Outlook:
    """The futures of a YAML domain. `OpenDialOutlook` is the other choice.

    It has a domain and an engine of its own, so nothing that it imagines is seen elsewhere.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = Engine(self._own(engine.domain), type(engine.inference)())
        self._engine.understanding = _Unaided(self._engine.domain)

    def prospects(self, update: Update) -> list[Prospect]:
        """The acts on offer, best first by what they earn at once."""
        if not self._engine.is_due(update.changed):
            return [Prospect(Candidate(WAIT))]
        return [*map(Prospect, self._engine.decide(*update))]

    def sequels(self, update: Update, prospect: Prospect) -> Iterator[Sequel]:
        """Each is worked out when it is asked for. What nothing predicts has none."""
        if (act := prospect.candidate.act) != WAIT:
            update = self._performed(update.state, parse_value(act))
            if len(self.prospects(update)) > 1:  # the robot may go on before anyone replies
                yield Sequel({}, 1.0, update)
                return
        if self._engine.domain.has_ended(state := update.state):
            return
        names = predicted(state)
        if USER_UTTERANCE in names and USER_ACT in names:  # the act is what the words will mean
            names.remove(USER_ACT)
        for values, p in replies(state, names):
            if given := {name: value for name, value in values.items() if value is not None}:
                before = self._engine.next_turn(state) if _USERS_TURN & given.keys() else state
                reply = {name: show(value) for name, value in given.items()}
                yield Sequel(reply, p, self._engine.assign(before, given))

    def proposed(self, update: Update, ranked: Sequence[Candidate]) -> tuple[Candidate, ...]:
        """What the policy is to propose, given the acts by their planned utility."""
        return tuple(ranked)

    def _own(self, domain: Domain) -> Domain:
        return replace(domain, semantics=replace(domain.semantics, watcher=None))

    def _performed(self, state: BeliefState, act: Value) -> Update:
        """The act ends as `Done`, unless a rule predicts how it ends."""
        made = self._engine.commit(state, act, {})
        if OUTCOME + PREDICTED in made.state:
            return made
        state, changed = self._engine.assign(made.state, {OUTCOME: "Done"})
        return Update(state, (*made.changed, *changed))


class _Unaided(Pipeline):
    """Understands by the domain's entries alone: no plug-in or language model is asked."""

    def read(self, state: BeliefState, hearing: Hearing) -> Rule:
        return super().read(state, Hearing(recorded=()))


def predicted(state: BeliefState) -> list[str]:
    """The variables whose next value is predicted."""
    return [name.removesuffix(PREDICTED) for name in state.variables() if name.endswith(PREDICTED)]


def replies(state: BeliefState, names: Sequence[str]) -> list[tuple[dict[str, Value], float]]:
    """The predicted values of these variables together, likeliest first."""
    rows = state.joint(name + PREDICTED for name in names).rows
    ordered = sorted(rows, key=lambda row: (-round(rows[row], 9), repr(row)))
    return [(dict(zip(names, row, strict=True)), rows[row]) for row in ordered]
