"""Gives a client's goal its turn, and chooses the acts of its question.

It keeps nothing that a restart would lose. The server sends the goal again for as long as it is
wanted, and the belief says how far it has come.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from belief_state.formats import QUESTION, Display, as_text, forms_of, question_domain
from belief_state.inference import Engine
from belief_state.model import (
    SYSTEM_UTTERANCE,
    USER_ACT,
    BeliefView,
    Domain,
    Term,
    likeliest,
    members,
    parse_value,
    show,
    state_of,
)
from belief_state.tracking import BACK_TO_QUESTION, WITHDRAWN, Pursuit, is_user_turn, pursuit_in
from dialogue_events.errors import InputError, hint
from dialogue_events.events import (
    WAIT,
    Assignment,
    Behaviour,
    Belief,
    Candidate,
    Decision,
    Expectation,
    GoalReport,
    GoalRequest,
    OpenQuestion,
    Retraction,
    SystemAct,
)
from dialogue_events.goals import (
    CANCELLED,
    CLIENT,
    GOAL,
    INTERRUPTED,
    STOPPED,
    USUAL_TIMEOUT,
    WHY_CANCELLED,
    WHY_STOPPED,
    Goal,
    GoalStatus,
    as_json,
    check_goal,
    from_json,
)
from dialogue_manager.core.priming import Priming
from dialogue_manager.core.templates import TemplateGenerator
from wizard_console.palette import MOVE, SAY

LEASE = 5.0
"""Seconds without word from the server after which its goal counts as cancelled."""

BACK_AFTER = 1.5
"""Seconds without another goal after which the scenario's own question is put again."""

_LAST_QUESTION = re.compile(r"[^.!?？]*[?？](?=\s*$)")  # noqa: RUF001


@lru_cache(maxsize=1)
def _open_question(*lines: str) -> OpenQuestion:
    return OpenQuestion("\n".join(" ".join(line.split()) for line in lines))


class GoalKeeper:
    """Knows the one goal that the server has sent, and what the belief says of the latest."""

    def __init__(self, domain: Domain, display: Display) -> None:
        self.pursuit: Pursuit | None = None
        self._domain, self._display = domain, display
        self._belief = Belief()
        self._goal: Goal | None = None  # until the server is heard; with no id if it has none
        self._unheard = 0.0  # seconds since then
        self._quiet = 0.0  # seconds for which the user has had the floor and said nothing
        self._offered = 0  # the epoch in which the goal's turn has come
        self._stopped = 0.0  # when the user last said "stop" or called for help
        self._verdict: GoalStatus | None = None  # on a goal that never began
        self._reported: GoalStatus | None = None
        self._retracted = ""

    @property
    def is_engaged(self) -> bool:
        """Whether the server has a goal, or this conversation has had one."""
        return bool(self.pursuit or (self._goal and self._goal.id))

    @property
    def is_idle(self) -> bool:
        """Whether nothing of a goal is left to do."""
        pursuit = self.pursuit
        return not (self._wanted() or (pursuit and (pursuit.is_open or pursuit.is_owed)))

    @property
    def is_asking(self) -> bool:
        """Whether a question has the user's turns, in place of the scenario."""
        return bool(self.pursuit and self.pursuit.aside)

    @property
    def puts_question(self) -> bool:
        """Whether the server's goal is a question of its own."""
        return bool(self._goal and self._goal.kind == "ask" and not self._goal.form)

    def note(self, request: GoalRequest) -> None:
        """Take the server's first goal. It gets a report, new or not."""
        goal = from_json(Goal, request.record)
        if not self._goal or goal.id != self._goal.id:
            self._verdict, self._offered = None, 0
        self._goal, self._unheard, self._reported = goal, 0.0, None

    def believe(self, belief: Belief, is_call: bool) -> None:
        """Follow a new revision, which may be that of a call for help."""
        self._belief, self.pursuit = belief, pursuit_in(belief)
        is_turn = is_user_turn(belief.cause)
        if is_turn or belief.cause.act.chosen_by == CLIENT:
            self._quiet = 0.0
        if is_call or (is_turn and likeliest(belief, USER_ACT) == "Stop"):
            self._stopped = belief.asked

    def hear_nothing(self, seconds: float) -> None:
        """Let time pass in which the user had the floor and kept silent."""
        self._quiet += seconds

    def miss_server(self, seconds: float) -> None:
        """Let time pass in which the server could have sent its goal again."""
        self._unheard += seconds
        if self._unheard > LEASE:
            self._goal = Goal()

    def refuse(self, outcome: str, why: str) -> None:
        """End the goal that waits."""
        if goal := self._waiting():
            self._verdict = GoalStatus(goal.id, outcome=outcome, message=why)

    def review(self) -> None:
        """End the goal that waits, if it has lapsed. No act for it may be on its way."""
        if not ((goal := self._waiting()) and self._belief.epoch):
            return
        if goal.withdrawn == CANCELLED:
            self.refuse(CANCELLED, WHY_CANCELLED)
        elif goal.withdrawn or goal.asked < self._stopped:
            self.refuse(STOPPED, WHY_STOPPED)
        elif goal.epoch not in (0, self._belief.epoch):
            self.refuse(INTERRUPTED, "a new conversation has begun")

    def due(self) -> str:
        """The act that begins the goal that waits, now that it is its turn. May raise `InputError`.

        There is none until the server has bound the goal to this conversation. So a conversation
        that knows nothing of it never begins it a second time.
        """
        if not (goal := self._waiting()) or (self.pursuit and self.pursuit.is_open):
            return ""
        act, self._offered = self._first_act(goal), self._belief.epoch
        return act if goal.epoch else ""

    def begun(self, act: SystemAct) -> SystemAct:
        """That act, with the goal for the tracker to keep."""
        goal, last = self._goal or Goal(), self.pursuit or Pursuit()
        question = "" if goal.form else last.question or self._own_question()
        is_owed = bool(question) and (last.is_owed or goal.kind == "ask")
        goal = replace(goal, form=self._form(goal.form) if goal.form else "", motions=())
        pursuit = Pursuit(goal, GoalStatus(goal.id), question=question, is_owed=is_owed)
        carried = Assignment(GOAL, show(as_json(pursuit)))
        behaviour = replace(act.behaviour, asked=goal.asked) if act.behaviour.id else act.behaviour
        assignments = (*act.assignments, carried)
        return replace(act, assignments=assignments, behaviour=behaviour, chosen_by=CLIENT)

    def aside_decision(self) -> Decision | None:
        """What the open question's own rules propose, which overrules the policies."""
        if not (self.pursuit and (aside := self.pursuit.aside)):
            return None
        engine, ranked = Engine(self._aside(self.pursuit.goal)), (Candidate(WAIT),)
        is_due = engine.is_due(aside.changed) and not self._belief.performing.id
        candidates = engine.decide(state_of(aside), aside.changed) if is_due else ranked
        return Decision(self._belief.epoch, self._belief.revision, CLIENT, True, candidates)

    def behaviour(self, act: str) -> Behaviour:
        """What goes with an act that this chose. The end of a goal is silent."""
        if self.pursuit and act == BACK_TO_QUESTION:
            return Behaviour(text=self.pursuit.question)
        if not (self.pursuit and (aside := self.pursuit.aside)):
            return Behaviour()
        view = BeliefView(replace(aside, turn=self._belief.turn))
        templates = TemplateGenerator(self._aside(self.pursuit.goal))
        return templates.generate(parse_value(act), view) or Behaviour()

    def ending(self) -> str:
        """The act that closes a question or form which is no longer wanted, or has had its time."""
        if not (self.pursuit and self.pursuit.is_open and (form := self.pursuit.form)):
            return ""
        if self._is_withdrawn():
            return show(Term("Abandon", form, WITHDRAWN))
        is_late = self._quiet + 1e-6 >= (self.pursuit.goal.timeout or USUAL_TIMEOUT)
        return show(Term("Abandon", form, "Silence")) if is_late else ""

    def way_back(self) -> str:
        """The act that puts the scenario's question again, once the client seems to be done."""
        is_owed = self.pursuit and self.pursuit.is_owed and not self.pursuit.is_open
        is_done = not self._waiting() and self._quiet + 1e-6 >= BACK_AFTER
        return BACK_TO_QUESTION if is_owed and is_done else ""

    def expectation(self) -> Expectation | None:
        """What the recogniser should listen for, if a question is open."""
        if not (self.pursuit and (aside := self.pursuit.aside)):
            return None
        domain = self._aside(self.pursuit.goal)
        return Priming(domain, TemplateGenerator(domain)).expect(aside)

    def open_question(self) -> OpenQuestion:
        """For a screen: the client's question while it is open, and otherwise the scenario's."""
        if self.pursuit and self.pursuit.aside:
            lines = [self.pursuit.goal.text, *self.pursuit.goal.choices]
        else:
            lines = self._shown()
        return _open_question(*lines)

    def news(self) -> Iterator[GoalReport | Retraction]:
        """The report, if it has changed or been asked for; and an end to what is not wanted."""
        performing, pursuit = self._belief.performing.id, self.pursuit
        is_open = pursuit and pursuit.is_open
        if performing and performing != self._retracted and is_open and self._is_withdrawn():
            self._retracted = performing
            yield Retraction(performing)
        if not (self._goal and self._goal.id):
            return
        status = self._verdict or GoalStatus(self._goal.id, epoch=self._offered)
        status = pursuit.status if pursuit and pursuit.goal.id == self._goal.id else status
        if status != self._reported:
            self._reported = status
            yield GoalReport(as_json(status))

    def _wanted(self) -> Goal | None:
        return self._goal if self._goal and self._goal.id and not self._verdict else None

    def _waiting(self) -> Goal | None:
        goal = self._wanted()
        return None if goal and self.pursuit and self.pursuit.goal.id == goal.id else goal

    def _is_withdrawn(self) -> bool:
        """After a Stop, the domain's form stays open, as it would without a client."""
        if not (self._goal and self.pursuit):
            return False
        if self._goal.id != self.pursuit.goal.id or self._goal.withdrawn == CANCELLED:
            return True
        return bool(self._goal.withdrawn) and not self.pursuit.goal.form

    def _first_act(self, goal: Goal) -> str:
        check_goal(goal)
        if goal.kind == "perform":
            return show(Term(MOVE, tuple(map(parse_value, goal.motions))))
        if goal.kind != "ask":
            return show(Term(SAY, " ".join(goal.text.split())))
        if not goal.form:
            self._aside(goal)
        return show(Term("Open", self._form(goal.form) if goal.form else QUESTION))

    def _form(self, name: str) -> str:
        forms = forms_of(self._domain)
        if name not in (*forms, *forms.values()):
            raise InputError(f"the domain has no form '{name}'{hint(name, forms)}")
        return forms.get(name, name)

    def _aside(self, goal: Goal) -> Domain:
        return question_domain(self._domain, goal.text, goal.choices, goal.type)

    def _shown(self) -> list[str]:
        prompt = self._display.value("prompt", self._belief)
        items = members(self._display.value("items", self._belief)) if prompt else ()
        return [*map(as_text, (prompt, *items))] if prompt else []

    def _own_question(self) -> str:
        """As it was put, if the robot's last words still hold it."""
        said, shown = as_text(likeliest(self._belief, SYSTEM_UTTERANCE) or ""), self._shown()
        if shown:
            prompt, *items = shown
            start = said.find(prompt)
            return said[start:] if start >= 0 else f"{prompt} {', '.join(items)}".strip()
        return found[0].strip() if (found := _LAST_QUESTION.search(said)) else ""
