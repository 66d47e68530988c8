"""Follows a client's goal through the revisions, and keeps its question from the scenario.

Words, moves and the domain's own forms are ordinary acts. A question is an aside: a small dialogue
with its own rules and state, which takes the user's turns until it has its answer. Meanwhile the
scenario takes only observations, and its policies are told of no change.
"""

from dataclasses import replace

from belief_state.formats.question import QUESTION_WORDS, REPLY, question_domain
from belief_state.inference.engine import Engine, Update
from belief_state.model.calendar import dated
from belief_state.model.messages import hypotheses_of, state_of, values_of
from belief_state.model.state import BeliefState
from belief_state.model.values import Term, Value, parse_value, show
from belief_state.model.variables import OUTCOME, UNSAID, USER_ACT, USER_UTTERANCE
from belief_state.tracking.inbox import calls_for_help, is_user_turn, is_utterance
from belief_state.tracking.persistence import Memory
from belief_state.tracking.pursuit import BACK_TO_QUESTION, Pursuit, pursuit_in, read_pursuit
from belief_state.tracking.reviser import Reviser
from belief_state.tracking.stops import STOP_ABOVE
from belief_state.understanding.calls import kind_of
from belief_state.understanding.pipeline import Hearing
from belief_state.understanding.taps import pressed
from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Belief,
    Cause,
    Marginal,
    Outcome,
    SystemAct,
)
from dialogue_events.goals import CLIENT, GOAL, INTERRUPTED, STOPPED, WHY_STOPPED, as_json

_TURN = (USER_UTTERANCE, USER_ACT)


class GoalReviser(Reviser):
    """Until a conversation has had a goal, it is a plain `Reviser`."""

    def __init__(self, engine: Engine, memory: Memory, live: bool = False) -> None:
        super().__init__(engine, memory, live)
        self._pursuit: Pursuit | None = None

    def resume(self, belief: Belief) -> Belief:
        self._pursuit = pursuit = pursuit_in(belief)
        if not pursuit:
            return super().resume(belief)
        own = (each for each in belief.marginals[:-1] if each.variable not in pursuit.lent)
        super().resume(replace(belief, marginals=tuple(own)))
        self._belief = belief
        return belief

    def _begin(self, values: dict[str, Value]) -> Update:
        self._pursuit = None
        return super()._begin(values)

    def _take(self, cause: Cause) -> Belief:
        if not ((pursuit := self._pursuit) and pursuit.aside):
            return super()._take(cause)
        if cause.observation.variable == UNSAID:  # of the question
            return self._revise_aside(pursuit, Update(state_of(pursuit.aside), ()), cause)
        if is_user_turn(cause):
            update, read = self._hear_aside(pursuit, state_of(pursuit.aside), cause)
            if not (_halts(update.state, read) or self._halts_scenario(cause)):
                return self._revise_aside(pursuit, update, read)
        return super()._take(cause)

    def _commit(self, act: SystemAct) -> Belief:
        if act.chosen_by != CLIENT:
            return super()._commit(act)
        cause, made = Cause("act", act=act), parse_value(act.act)
        if given := [each for each in act.assignments if each.variable == GOAL]:
            self._pursuit = self._opened(read_pursuit(given[0].value))
        pursuit = self._pursuit
        if pursuit and pursuit.aside:
            state = state_of(pursuit.aside)
            self._pursuit = pursuit.after_act(act, state)
            return self._revise_aside(pursuit, self._aside(pursuit).commit(state, made, {}), cause)
        if pursuit and made == BACK_TO_QUESTION:
            self._pursuit = replace(pursuit, is_owed=False)
            return self._pass_over(cause, ())
        own = tuple(each for each in act.assignments if each.variable != GOAL)
        belief = super()._commit(replace(act, assignments=own))
        self._belief = replace(belief, cause=cause)  # a recording needs the goal too
        return self._belief

    def _conclude(self, status: BehaviourStatus) -> Belief:
        cause, pursuit = Cause("status", status=status), self._pursuit
        if pursuit and pursuit.aside:
            self._pursuit = pursuit.after_status(status)
            update = self._aside(pursuit).assign(state_of(pursuit.aside), {OUTCOME: status.outcome})
            changed = (*pursuit.aside.changed, *update.changed)
            return self._revise_aside(pursuit, update._replace(changed=changed), cause)
        act = self._belief.cause.act
        if (act.chosen_by, act.act) == (CLIENT, BACK_TO_QUESTION):
            return self._pass_over(cause, ())
        return super()._conclude(status)

    def _revise(self, update: Update, cause: Cause) -> Belief:
        before, pursuit, is_undecided = self._state, self._pursuit, self._holder != "user"
        belief = super()._revise(update, cause)
        if not pursuit:
            return belief
        now, changed = self._followed(pursuit, before, cause), (*pursuit.withheld, *belief.changed)
        if now.aside:  # it was an observation, which calls for no decision of the aside's
            aside = now.aside if is_undecided else replace(now.aside, changed=())
            now, changed = replace(now, aside=aside, withheld=tuple(dict.fromkeys(changed))), ()
        return self._carrying(now, replace(belief, changed=tuple(dict.fromkeys(changed))))

    def _followed(self, pursuit: Pursuit, before: BeliefState, cause: Cause) -> Pursuit:
        """After a revision of the scenario's."""
        if is_user_turn(cause) or (cause.kind == "act" and cause.act.chosen_by != CLIENT):
            pursuit = replace(pursuit, question="", is_owed=False)
        if not pursuit.is_open:
            return pursuit
        if is_user_turn(cause) and (pursuit.aside or _halts(self._state, cause)):
            return pursuit.ended(STOPPED, WHY_STOPPED)
        if cause.kind == "act" and pursuit.aside:
            return pursuit.ended(INTERRUPTED, f"{cause.act.chosen_by} chose another act")
        if cause.kind == "act":
            pursuit = pursuit.after_act(cause.act, before)
        elif cause.kind == "status":
            pursuit = pursuit.after_status(cause.status)
        is_waiting = pursuit.is_open and pursuit.goal.form and not cause.act.behaviour.id
        return pursuit.at_rest(self._state) if is_waiting else pursuit

    def _opened(self, pursuit: Pursuit) -> Pursuit:
        goal = pursuit.goal
        if not pursuit.form or goal.form:
            return pursuit
        state = self._aside(pursuit).start({QUESTION_WORDS: goal.text}).state
        self._state = self._engine.next_turn(self._state)
        return replace(pursuit, aside=self._written(pursuit, Update(state, ())))

    def _aside(self, pursuit: Pursuit) -> Engine:
        goal = pursuit.goal
        return Engine(question_domain(self._engine.domain, goal.text, goal.choices, goal.type))

    def _hear_aside(
        self, pursuit: Pursuit, state: BeliefState, cause: Cause
    ) -> tuple[Update, Cause]:
        engine, given = self._aside(pursuit), cause.nbest.asked
        state = engine.next_turn(state).assign(dated(engine.domain, given and self.origin + given))
        tapped = {parse_value(each.act): 1.0 for each in pressed(cause.interpretations)}
        if tapped or not is_utterance(cause):
            given_acts = tapped or values_of(cause.observation)
            acts = {_chosen(pursuit, act): p for act, p in given_acts.items()}
            return engine.observe(state, USER_ACT, acts), cause
        update = engine.understand(state, _words(cause), hearing := Hearing(cause.nbest))
        return update, replace(cause, interpretations=hearing.interpretations())

    def _halts_scenario(self, cause: Cause) -> bool:
        """Whether the scenario would take it for a Stop or a call. No slow stage is asked."""
        if not is_utterance(cause):
            return False
        hearing = Hearing(cause.nbest, fetched=cause.interpretations, hurried=True)
        hearing = hearing if self._live else Hearing(cause.nbest, cause.interpretations)
        state = self._with_speaker(self._engine.next_turn(self._state), cause.nbest)
        state = self._engine.understand(state, _words(cause), hearing).state
        return _halts(state, replace(cause, interpretations=hearing.interpretations()))

    def _revise_aside(self, old: Pursuit, update: Update, cause: Cause) -> Belief:
        """A revision in which only the aside has moved on. It may have ended with that."""
        now = self._pursuit or old
        if not now.is_open:
            return self._pass_over(cause, old.withheld)
        now = now if cause.act.behaviour.id else now.at_rest(update.state)
        self._pursuit = replace(now, aside=self._written(old, update))
        return self._pass_over(cause, ())

    def _written(self, pursuit: Pursuit, update: Update) -> Belief:
        marginals, factors = self._aside(pursuit).domain.notation.write(update.state)
        return Belief(changed=update.changed, marginals=marginals, factors=factors)

    def _pass_over(self, cause: Cause, changed: tuple[str, ...]) -> Belief:
        """A revision that leaves the scenario's state as it is."""
        old, (marginals, factors) = self._belief, self._engine.domain.notation.write(self._state)
        belief = replace(
            old,
            revision=old.revision + 1,
            turn=old.turn + (cause.kind == "act"),
            cause=cause,
            changed=changed,
            marginals=marginals,
            factors=factors,
            performing=cause.act.behaviour if cause.act.behaviour.id else Behaviour(),
            asked=self._asked(cause, old, cause.kind == "status"),
            speaker=cause.nbest.speaker if is_utterance(cause) else old.speaker,
        )
        self._holder = ""
        return self._carrying(self._pursuit or Pursuit(), belief)

    def _carrying(self, pursuit: Pursuit, belief: Belief) -> Belief:
        """With the goal, and with the user's turn as an aside took it, for all who show that."""
        heard = pursuit.aside.marginals if pursuit.aside else ()
        lent = [m for m in heard if m.variable in _TURN and m.variable not in self._state]
        self._pursuit = replace(pursuit, lent=tuple(each.variable for each in lent))
        carried = Marginal(GOAL, (Outcome(show(as_json(self._pursuit)), 1.0),))
        belief = replace(belief, marginals=(*belief.marginals, *lent, carried))
        if pursuit.aside and is_user_turn(belief.cause):
            belief = replace(belief, confidence=state_of(pursuit.aside).confidence(USER_ACT))
        self._belief = belief
        return belief


def _words(cause: Cause) -> dict[Value, float]:
    return hypotheses_of(cause.nbest) if cause.kind == "nbest" else values_of(cause.observation)


def _halts(state: BeliefState, cause: Cause) -> bool:
    """Whether a turn of the user's, which led to this state, is a Stop or a call for help."""
    observed = cause.observation.values
    is_call = calls_for_help(cause) or any(kind_of(each.value) for each in observed)
    return is_call or state.marginal(USER_ACT).get("Stop", 0.0) >= STOP_ABOVE


def _chosen(pursuit: Pursuit, act: Value) -> Value:
    """A tap on a screen, such as `Answer(2)`, as the value of that choice."""
    for place, choice in enumerate(pursuit.goal.choices, 1):
        if act == Term("Answer", place):
            value = parse_value(choice) if choice.isascii() and choice.isdecimal() else choice
            return Term("Inform", (Term(REPLY, value),))
    return act
