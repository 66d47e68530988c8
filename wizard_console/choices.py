"""The wizard's choices that were carried out, as any node can tell them from the topics."""

from collections import deque
from typing import NamedTuple

from belief_state.model import USER_ACT
from dialogue_events.events import WAIT, Belief, Choice, Event, Floor

_FLOORS = 8


class Chosen(NamedTuple):
    """A wizard's choice that took effect."""

    belief: Belief  # the revision on which it was made
    role: str  # whose act it is: robot or user
    act: str


class Choices:
    """Picks the wizard's choices that took effect out of the events.

    An act shows in the next revision. Doing nothing shows only as a click and a passed floor.

    Topics keep no order among themselves, so those two may come either way round.
    """

    def __init__(self) -> None:
        self._belief = Belief()
        self._floors: deque[tuple[int, int, str]] = deque(maxlen=_FLOORS)
        self._wait: Choice | None = None
        self._waited = False  # on this revision

    def holder(self, belief: Belief) -> str:
        """Who was last given the floor on a recent revision, if anyone."""
        return next(reversed(self._holders(belief)), "")

    def take(self, event: Event) -> Chosen | None:
        """The choice that this event completes."""
        match event:
            case Belief():
                return self._believe(event) or self._doing_nothing()
            case Floor() if (
                floor := (event.epoch, event.revision, event.holder)
            ) not in self._floors:
                self._floors.append(floor)
            case Choice():
                self._wait = event if (event.role, event.act) == ("robot", WAIT) else None
            case _:
                return None
        return self._doing_nothing()

    def _believe(self, belief: Belief) -> Chosen | None:
        before, cause = self._belief, belief.cause
        if (belief.epoch, belief.revision) == (before.epoch, before.revision):
            return None
        self._belief, self._waited = belief, False
        if belief.epoch == before.epoch:
            if cause.act.chosen_by == "wizard" and cause.act.revision == before.revision:
                return Chosen(before, "robot", cause.act.act)
            if (
                cause.observation.variable == USER_ACT
                and cause.observation.revision == before.revision
            ):
                return Chosen(before, "user", cause.observation.values[0].value)
        outdates = belief.epoch != before.epoch or cause.kind in ("nbest", "act")
        if outdates and self._wait and (self._wait.epoch, self._wait.revision) < _revision(belief):
            self._wait = None
        return None

    def _doing_nothing(self) -> Chosen | None:
        wait, belief, holders = self._wait, self._belief, self._holders(self._belief)
        if not wait or "user" not in holders or (wait.epoch, wait.revision) > _revision(belief):
            return None
        self._wait = None
        was_asked = "wizard" in holders or wait.revision < belief.revision
        if self._waited or wait.epoch != belief.epoch or not was_asked:
            return None
        self._waited = True
        return Chosen(belief, "robot", WAIT)

    def _holders(self, belief: Belief) -> list[str]:
        return [holder for *revision, holder in self._floors if (*revision,) == _revision(belief)]


def _revision(belief: Belief) -> tuple[int, int]:
    return belief.epoch, belief.revision
