"""The control modes: when the wizard is asked, and which of their choices still hold."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from belief_state.model import BODY, STARTED, USER_ACT, USER_UTTERANCE, likeliest
from belief_state.tracking import COUNTDOWN, codes_of, is_user_turn, is_utterance
from dialogue_events.events import (
    WAIT,
    Belief,
    Choice,
    Controls,
    Decision,
    Event,
    Health,
    Listening,
    Reset,
    Session,
)
from dialogue_manager.core.saved_controls import ControlsFile

CONSOLE = "wizard_console"
WIZARD = "wizard"

CONSOLE_LOST_AFTER = 1.5
"""Seconds without the console's heartbeat after which the wizard counts as away."""

MAX_QUEUED = 8
_DOUBLE_CLICK = 0.5
_ANSWERED_TURNS = 32

_log = logging.getLogger(__name__)


class WizardMode:
    """The wizard's controls and queued choices. With no `console`, they never count as away."""

    def __init__(
        self,
        control: str = "autonomous",
        countdown: float = 3.0,
        console: bool = False,
        file: ControlsFile | None = None,
    ) -> None:
        self.controls = Controls(control)
        self.awaiting = ""
        self._countdown = self._usual_countdown = countdown
        self._console = console
        self._file = file
        self._saved = file.read() if file else None  # until it is known whether they still hold
        self._obeyed = False
        self._is_switched = False  # whether the control mode may be another than at the start
        self._compared = False  # whether the conversation has been checked against the run
        self._now = self._console_seen = 0.0
        self._belief = Belief()
        self._queue: deque[Choice] = deque()
        self._offered: Choice | None = None
        self._latest = (Choice(), 0.0)
        self._outdated = (0, "")  # choices from before this revision no longer hold, and why
        self._asked_from = 0  # the revision since which the wizard has been asked
        self._answered: deque[range] = deque(maxlen=_ANSWERED_TURNS)  # the revisions of such turns
        self._understood = False  # whether the user's act for the last utterance is settled
        self._question: tuple[object, ...] = ()  # what the countdown runs for
        self._left = 0.0
        self._refusals, self._refusal = 0, ""
        self._is_down = False  # the robot
        self._mode = ""  # of the microphone, as last told
        self._session: tuple[object, ...] = ()  # likewise

    @property
    def frozen(self) -> bool:
        """Whether timers stand still: the run is held, or the robot or a needed wizard is away."""
        if self._is_down:
            return True
        away = self._console and not (self.controls.attended and self._console_is_up())
        return self.controls.state != "running" or (away and self.controls.control != "autonomous")

    def meet(self, incarnations: Sequence[str], is_everyone: bool) -> None:
        """Take up the saved controls if this is their stack. A new study keeps two of them."""
        if saved := self._saved:
            if not set(saved.roster).isdisjoint(incarnations):
                self.controls, self._saved, self._is_switched = saved.controls, None, True
            elif is_everyone:
                self._saved = None
                if self._console and self.controls.control != "autonomous":
                    self._keep_switches(saved.controls)
        if self._file and (self._obeyed or self._is_switched) and is_everyone:
            self._file.write(self.controls, incarnations)

    def missed_reset(self) -> Reset | None:
        """What starts or ends a run, if that was asked for while no manager was there."""
        if self._compared or not (self._obeyed and self._belief.epoch):
            return None
        self._compared = True
        codes = (self.controls.participant, self.controls.condition)
        return Reset(*codes) if self.controls.run and codes != codes_of(self._belief) else None

    def obey(self, controls: Controls) -> Reset | None:
        """Take new controls. Returns what starts a new conversation, if they ask for one."""
        new_run = self._obeyed and controls.run != self.controls.run
        self.controls, self._obeyed, self._console_seen = controls, True, self._now
        self._saved = None
        if not new_run:
            return None
        self._compared = True
        self.settle()
        return Reset(controls.participant, controls.condition)

    def switch(self, control: str) -> None:
        """Change the control mode as the console would."""
        self.controls, self._is_switched = replace(self.controls, control=control), True
        if saved := self._saved:
            self._saved = replace(saved, controls=replace(saved.controls, control=control))

    def note(self, health: Health) -> None:
        """Take a heartbeat, to know whether the console is still there."""
        if health.node == CONSOLE:
            self._console_seen = self._now

    def tick(self, now: float, passed: float) -> bool:
        """Let time pass; true if that ends the countdown."""
        self._now = now
        if not self._is_counting() or self.frozen:
            return False
        self._left -= passed
        return self._left <= 1e-6

    def believe(self, belief: Belief) -> None:
        """Follow a new revision, which may carry out a choice or outdate some."""
        cause = belief.cause
        by_wizard = cause.act.chosen_by == WIZARD or bool(cause.observation.revision)
        if by_wizard and self._queue and self._queue[0] is self._offered:
            self._queue.popleft()
        if belief.epoch != self._belief.epoch:
            self._outdated, self._asked_from = (0, ""), 0
            self._answered.clear()
        if by_wizard and self._asked_from:
            self._answered.append(range(self._asked_from, belief.revision))
        if (is_turn := is_user_turn(cause)) or cause.kind == "act":
            self._asked_from = 0
        if is_turn:
            self._understood = not is_utterance(cause)
            if not by_wizard:
                self._outdated = (belief.revision, "the user has spoken since")
        elif cause.kind == "act" and not by_wizard:
            self._outdated = (belief.revision, f"{cause.act.act} had already gone ahead")
        self._belief, self.awaiting = belief, ""
        self._is_down = likeliest(belief, BODY) in ("Fallen", "Lost")
        given = likeliest(belief, COUNTDOWN)
        countdown = float(given) if isinstance(given, (int, float)) else self._usual_countdown
        if countdown != self._countdown:
            self._countdown, self._question = countdown, ()

    def choose(self, choice: Choice) -> None:
        """Queue a choice. The second click of a double click is not one."""
        (latest, when), self._latest = self._latest, (choice, self._now)
        is_same = replace(choice, revision=latest.revision) == latest
        is_new_turn = latest.revision < self._outdated[0] <= choice.revision
        if is_same and not is_new_turn and self._now - when < _DOUBLE_CLICK:
            return
        if len(self._queue) >= MAX_QUEUED:
            self._refuse(choice, f"{MAX_QUEUED} acts are already waiting")
        else:
            self._queue.append(choice)

    def stop(self) -> None:
        """Cancel what was chosen before a Stop, even if it is still on its way."""
        while self._queue:
            self.drop("Stop cancelled it")
        if self._belief.performing.id:
            self._outdated = (self._belief.revision + 1, "Stop cancelled it")

    def next_choice(self) -> Choice | None:
        """The first choice that still holds. It stays queued until a revision carries it out."""
        while self._queue:
            choice, (revision, why) = self._queue[0], self._outdated
            if self.controls.state == "ended":
                self.drop("the run has ended")
            elif choice.epoch != self._belief.epoch:
                self.drop("a new conversation has begun")
            elif choice.revision < revision:
                self.drop(why)
            elif any(choice.revision in turn for turn in self._answered):
                self.drop("that turn had already been answered")
            else:
                self._offered = choice
                return choice
        return None

    def drop(self, why: str = "") -> None:
        """Take the first choice off the queue. With `why`, tell the wizard that it was refused."""
        choice = self._queue.popleft()
        if why:
            self._refuse(choice, why)

    def holds(self, decision: Decision) -> bool:
        """Whether the wizard has the floor, rather than the best act going ahead now."""
        if self.controls.state != "running":
            self.awaiting = ""
            return True
        best = decision.candidates[0].act if decision.candidates else WAIT
        for role in self._questions(decision):
            self.awaiting, self._asked_from = role, self._asked_from or self._belief.revision
            question = (self._belief.epoch, self._belief.turn, self._outdated, self.awaiting, best)
            if question != self._question or self.controls.control != "suggest":
                self._question, self._left = question, self._countdown
            if not self._is_counting() or self._left > 1e-6 or self.frozen:
                return True
            self._understood = True
        self.settle()
        return False

    def settle(self) -> None:
        """Nothing is asked of the wizard any more."""
        self.awaiting, self._question = "", ()

    def news(self, recording: str) -> list[Event]:
        """What has changed for the microphone and the console, given the path of the `recording`.

        A manager that may still have to take up saved controls has nothing for the console.
        """
        events: list[Event] = []
        if (mode := self._microphone()) != self._mode:
            self._mode = mode
            events.append(Listening(mode))
        session = (
            self.controls,
            self.awaiting,
            round(max(self._left, 0.1), 1) if self.awaiting and self._is_counting() else 0.0,
            self.frozen,
            tuple([choice.act for choice in self._queue]) if self._queue else (),
            self._refusals,
            self._refusal,
            recording,
        )
        if session != self._session and self._saved is None:
            self._session = session
            events.append(Session(*session))
        return events

    def _microphone(self) -> str:
        if self.controls.held_open and self._console_is_up():
            return "open"
        deaf = is_deaf(self._saved.controls if self._saved and self._console else self.controls)
        return "muted" if deaf else "auto"

    def _questions(self, decision: Decision) -> Iterator[str]:
        """Whose acts are still the wizard's to choose, in order."""
        if self.controls.control == "autonomous":
            return
        if (
            self.controls.role != "robot"
            and USER_UTTERANCE in self._belief.changed
            and not self._understood
        ):
            yield "user"
        if self.controls.role != "user" and is_choice_point(self._belief, decision):
            yield "robot"

    def _keep_switches(self, last: Controls) -> None:
        hidden, muted = last.suggestions_hidden, last.muted
        self.controls = replace(self.controls, suggestions_hidden=hidden, muted=muted)
        kept = ["suggestions are hidden"] * hidden + ["the microphone is muted"] * muted
        if kept:
            _log.warning("As the console was left, %s.", " and ".join(kept))

    def _is_counting(self) -> bool:
        return bool(self.awaiting) and self.controls.control == "suggest"

    def _console_is_up(self) -> bool:
        return self._now - self._console_seen < CONSOLE_LOST_AFTER

    def _refuse(self, choice: Choice, why: str) -> None:
        self._refusals += 1
        self._refusal = f"{choice.act[:80]} was not carried out: {why}."


def is_deaf(controls: Controls) -> bool:
    """Whether the controls keep the microphone shut."""
    return controls.muted or controls.state != "running"


def is_choice_point(belief: Belief, decision: Decision) -> bool:
    """Whether there is something to answer, or any act to weigh against waiting."""
    called_for = not {USER_UTTERANCE, USER_ACT, STARTED}.isdisjoint(belief.changed)
    return called_for or any(each.act != WAIT for each in decision.candidates)
