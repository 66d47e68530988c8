"""Keeps input until a belief has answered it, so that a tracker's absence loses none."""

import uuid
from collections.abc import Callable
from dataclasses import replace

from belief_state.model import hypotheses_of, values_of
from belief_state.tracking import MAX_HELD, as_heard, asked, identity, is_user_turn
from dialogue_events.errors import InputError
from dialogue_events.events import Backlog, Belief, Cause, NBest, Observation, Typed, TypedGuesses
from dialogue_manager.guesses import read_guesses

OVERDUE = 0.5
"""Seconds without an answer after which an input is offered again."""

MAX_GUESSES = 4000
"""The most characters in an N-best list that is typed."""


class Relay:
    """Holds each input from when it is heard until a revision answers it."""

    def __init__(self) -> None:
        self._waiting: dict[str, tuple[float, Cause]] = {}
        self._announced = Backlog()
        self._answered = Cause()
        self._stopped = 0.0

    @staticmethod
    def typed(typed: Typed, since: float) -> NBest:
        """The list for a typed utterance, which if undated is no older than `since`."""
        if typed.asked:
            return as_heard(typed)
        return replace(as_heard(typed), id=f"typed-{uuid.uuid4().hex[:12]}", asked=since)

    @staticmethod
    def guessed(guesses: TypedGuesses, since: float) -> NBest:
        """The same for a typed list. Raises `InputError` if it cannot be used."""
        if len(guesses.text) > MAX_GUESSES:
            raise InputError(f"speech/guesses: the limit is {MAX_GUESSES:,} characters")
        try:
            hypotheses = read_guesses(guesses.text)
        except InputError as error:
            raise InputError(f"speech/guesses: {error}") from None
        return NBest(hypotheses, f"guessed-{uuid.uuid4().hex[:12]}", guesses.asked or since)

    def note(self, event: NBest | Observation, now: float) -> None:
        """Keep an input, unless it is faulty or already answered."""
        try:
            if isinstance(event, NBest):
                hypotheses_of(event)
                cause = Cause("nbest", nbest=event)
            else:
                values_of(event)
                cause = Cause("observation", observation=event)
        except InputError:
            return  # the tracker reports it
        if identity(cause) in ("", identity(self._answered)):
            return
        if not is_user_turn(cause):
            variable, answered = cause.observation.variable, self._answered.observation
            if answered.variable == variable and asked(cause) < answered.asked:  # superseded
                return
            self._keep(lambda each: each.observation.variable != variable)
        if len(self._waiting) < MAX_HELD:
            self._waiting.setdefault(identity(cause), (now, cause))

    def believe(self, belief: Belief) -> None:
        """Forget the input that a revision answers, and earlier ones, which it passed over."""
        if belief.asked >= self._stopped:
            self._stopped = 0.0
        if identifier := identity(belief.cause):
            self._answered = belief.cause
            while identifier in self._waiting:
                del self._waiting[next(iter(self._waiting))]

    def stop(self, given: float) -> None:
        """Forget the user's turns from before a Stop, and keep the Stop."""
        self._stopped = max(self._stopped, given)
        self._keep(lambda each: not is_user_turn(each) or asked(each) > given > 0)

    def clear(self) -> None:
        """Forget all input, for a new conversation."""
        self._waiting.clear()

    def news(self, now: float) -> list[Backlog]:
        """The overdue input, if that has changed."""
        overdue = [cause for since, cause in self._waiting.values() if now - since > OVERDUE]
        backlog = Backlog(
            tuple(each.nbest for each in overdue if each.kind == "nbest"),
            tuple(each.observation for each in overdue if each.kind != "nbest"),
            self._stopped if now - self._stopped > OVERDUE else 0.0,
        )
        if backlog == self._announced:
            return []
        self._announced = backlog
        return [backlog]

    def _keep(self, wanted: Callable[[Cause], bool]) -> None:
        self._waiting = {key: each for key, each in self._waiting.items() if wanted(each[1])}
