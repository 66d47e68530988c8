"""Follows a conversation through the rules as they are now, and finds its examples."""

from collections.abc import Mapping
from dataclasses import replace

from belief_state.inference.engine import Update
from belief_state.learning.autodiff import Formula
from belief_state.learning.examples import Example, Return, RewardedChoice, Sighting, WizardChoice
from belief_state.learning.tracing import Tracer
from belief_state.model.messages import values_of
from belief_state.model.state import BeliefState
from belief_state.model.values import Value, parse_value, show
from belief_state.model.variables import FINISHED, REWARD
from belief_state.tracking.inbox import is_user_turn
from belief_state.tracking.persistence import Memory
from belief_state.tracking.reviser import Reviser
from dialogue_events.events import WAIT, Belief, Cause


def choice(tracer: Tracer, update: Update, act: str, dialogue: str = "") -> WizardChoice:
    """The example of choosing `act` on a belief."""
    return WizardChoice.among(
        tracer.utilities(update), show(parse_value(act)), update.state, dialogue
    )


def sightings(state: BeliefState, variable: str, values: Mapping[Value, float]) -> list[Example]:
    """The example of seeing a variable's value, if parameters bear on the belief in it."""
    believed = state.marginal(variable)
    chance = sum(p * believed.get(value, 0.0) for value, p in values.items())
    return [Sighting(chance)] if isinstance(chance, Formula) else []


class ExampleFinder:
    """One conversation. Give it every revision in order, and each choice after its revision."""

    def __init__(self, tracer: Tracer, dialogue: str = "") -> None:
        self._tracer = tracer
        self._dialogue = dialogue
        self._tracker = _Follower(tracer)
        self._revision: int | None = None  # the last that the tracker has reached
        self._acts: list[RewardedChoice] = []
        self._rewards: dict[int, float] = {}  # by the act that each followed

    def revise(
        self, revision: int, cause: Cause, belief: Belief | None = None, held: bool = False
    ) -> list[Example]:
        """Take in a revision; `held` if the one before was still the wizard's to answer.

        The first, and one after a gap, needs its `belief`.
        """
        if cause.observation.variable == REWARD and self._acts:
            values = values_of(cause.observation).items()
            reward = sum(p * value for value, p in values if isinstance(value, int | float))
            last = len(self._acts) - 1
            self._rewards[last] = self._rewards.get(last, 0.0) + reward
        self._tracer.foreseen.clear()
        found, seen = [], cause.observation
        if revision == 2 and belief and self._revision is None:  # an idle opening is not recorded
            self._tracker.reopen(belief, Cause("start"))
            self._revision = 1
        if revision == 1 and belief:
            self._tracker.reopen(belief, cause)
        elif self._revision == revision - 1:
            if cause.kind == "observation":
                found = sightings(self._tracker.update.state, seen.variable, values_of(seen))
            self._tracker.apply(cause, held)
        elif belief:
            self._tracker.resume(belief)
        else:
            return []
        self._revision = revision
        return [*found, *map(Sighting, self._tracer.foreseen)]

    def options(self, belief: Belief, act: str = WAIT) -> WizardChoice:
        """The example that choosing `act` on a revision would give."""
        return choice(self._tracer, self._update_at(belief), act, self._dialogue)

    def choose(self, belief: Belief, act: str) -> WizardChoice:
        """Take in the act that was chosen on a revision."""
        made = self.options(belief, act)
        if made.act == WAIT:
            self._tracker.pass_floor()
        if made.act != WAIT or len(made.acts) > 1:
            worth = dict(zip(made.acts, made.utilities, strict=True))
            if self._tracer.domain.planning.horizon > 1:  # a reward is for the act, not its plan
                worth = {c.act: c.utility for c in self._tracer.decide(*self._update_at(belief))}
            worth.setdefault(made.act, 0.0)
            self._acts.append(RewardedChoice(tuple(worth.values()), list(worth).index(made.act)))
        return made

    def _update_at(self, belief: Belief) -> Update:
        if self._revision != belief.revision:
            self._revision = self._tracker.resume(belief).revision
        state, changed = self._tracker.update
        return Update(state, (*belief.changed, *changed))

    def returns(self) -> list[Example]:
        """The examples that the rewards so far give. Each is given once."""
        found: list[Example] = []
        discount, later = self._tracer.domain.learning.discount, None
        for index, step in reversed(list(enumerate(self._acts))):
            if index in self._rewards or (discount and later is not None):
                later = self._rewards.get(index, 0.0) + discount * (later or 0.0)
                if isinstance(utility := step.utilities[step.chosen], Formula):
                    found.append(Return(utility, later))
        self._acts, self._rewards = [], {}
        return found[::-1]

    def steps(self) -> list[RewardedChoice]:
        """In place of `returns`: the choices so far, each with the reward that came next."""
        found = [replace(s, reward=self._rewards.get(i, 0.0)) for i, s in enumerate(self._acts)]
        self._acts, self._rewards = [], {}
        return found


class _Follower(Reviser):
    """The tracker's own steps, on a state of formulas that is never written out as a message."""

    def __init__(self, tracer: Tracer) -> None:
        super().__init__(tracer, Memory(tracer.domain, None))
        self._remembered: dict[str, Value] = {}

    @property
    def update(self) -> Update:
        return Update(self._state, self._belief.changed)

    def reopen(self, first: Belief, cause: Cause) -> None:
        """Begin with what a conversation's first revision had from earlier ones."""
        self._state = self._engine.domain.notation.read(first)
        lasting = self._engine.domain.lasting("forever")
        self._remembered = {n: self._state.best(n) for n in lasting if n in self._state}
        if cause.kind == "start":
            self.start(self._carried())
        else:
            self._state = self._state.assign({FINISHED: True})
            self._take(cause)

    def apply(self, cause: Cause, held: bool) -> None:
        if held:
            self._holder = "wizard"
        if cause.kind == "act":
            self._commit(cause.act)
        elif cause.kind == "status":
            self._conclude(cause.status)
        elif cause.kind != "start":
            self._state = self._state.without([FINISHED] if is_user_turn(cause) else [])
            self._take(cause)

    def pass_floor(self) -> None:
        self._holder = "user"

    def _begin(self, values: dict[str, Value]) -> Update:
        return super()._begin({**self._remembered, **values})

    def _revise(self, update: Update, cause: Cause) -> Belief:
        undecided = cause.kind == "status" or (cause.kind != "act" and self._holder == "wizard")
        changed = (*(self._belief.changed if undecided else ()), *update.changed)
        self._state, self._holder, self._belief = update.state, "", Belief(changed=changed)
        return self._belief
