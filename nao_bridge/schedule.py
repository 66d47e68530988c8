"""The behaviours that wait their turn, and those that have ended, so that none is made twice."""

from collections import OrderedDict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Final

from dialogue_events.events import Behaviour, BehaviourStatus, Health, SpeechMarks
from dialogue_events.speech_marks import SpeechMark, read_marks
from dialogue_events.variables import SPEECH_RATE, SPEECH_VOLUME
from nao_bridge.interlock import Interlock
from nao_bridge.notices import DROPPED

MAX_WAITING: Final = 100
MAX_REMEMBERED: Final = 1000


class Schedule:
    """Every behaviour that it turns away or drops gets a status."""

    def __init__(
        self, interlock: Interlock, notices: Mapping[str, str], started: float | None
    ) -> None:
        self.now = started or 0.0
        self.started = self._not_before = started
        self.waiting: deque[Behaviour] = deque()
        self.own = Behaviour()  # with the rate and volume of what the robot says by itself
        self._interlock, self._notices = interlock, notices
        self._ended: OrderedDict[str, tuple[float, BehaviourStatus]] = OrderedDict()
        self._marks: OrderedDict[str, list[SpeechMark]] = OrderedDict()

    def advance(self, now: float) -> None:
        """Take note of the time. Behaviours count from the first, unless a start was given."""
        self.now = now
        if self.started is None:
            self.started = now
            self._interlock.cancel(now)  # it cannot know of an earlier Stop
        if self._not_before is None or now + 1 < self._not_before:  # a clock may be set back
            self._not_before = now

    def accept(self, behaviour: Behaviour, current: Behaviour | None) -> Iterator[BehaviourStatus]:
        """Let a behaviour wait, unless it is known already or comes too late."""
        taken = (*self.waiting, current)
        if behaviour.id in self._ended:
            yield self._ended[behaviour.id][1]
        elif behaviour.id and any(each and each.id == behaviour.id for each in taken):
            return
        elif behaviour.issued >= (self._not_before or 0.0) and len(self.waiting) < MAX_WAITING:
            self.waiting.append(behaviour)
        elif behaviour.issued < (self.started or 0.0):
            yield self.drop(behaviour)
        else:
            yield self.remember(behaviour, BehaviourStatus(behaviour.id, "Stopped"))

    def mark(self, event: SpeechMarks) -> None:
        """Keep the marks of a behaviour that has yet to begin."""
        behaviour_id, marks = read_marks(event)
        if behaviour_id:
            self._marks[behaviour_id] = marks
        if len(self._marks) > MAX_WAITING:
            self._marks.popitem(last=False)

    def marks(self, behaviour: Behaviour) -> list[SpeechMark]:
        """Those that have come for it."""
        return self._marks.pop(behaviour.id, [])

    def drop(self, behaviour: Behaviour) -> BehaviourStatus:
        """Give a behaviour up, and say so. What a Stop has cancelled needs no apology."""
        reason = "" if (behaviour.asked or behaviour.issued) < self._interlock.stopped else DROPPED
        if reason:
            self.tell(reason)
        return self.remember(behaviour, BehaviourStatus(behaviour.id, "Stopped", reason))

    def follow_voice(self, health: Health) -> None:
        """Take the dialogue's rate and volume, which the manager's heartbeat has."""
        told = {each.key: each.value for each in health.details}
        with suppress(KeyError, ValueError):
            self.own = Behaviour(rate=float(told[SPEECH_RATE]), volume=float(told[SPEECH_VOLUME]))

    def tell(self, notice: str) -> None:
        """Say a notice next, unless it is about to be said."""
        words = self._notices.get(notice)
        if words and all(each.text != words for each in self.waiting):
            self.waiting.appendleft(replace(self.own, issued=self.now, text=words))

    def is_notice(self, behaviour: Behaviour) -> bool:
        """Whether its words are those of a notice."""
        return behaviour.text in self._notices.values()

    def stop(self, given: float, current: Behaviour | None) -> list[BehaviourStatus]:
        """End all that waits, but for words that were issued after the Stop."""
        self._not_before = max(self._not_before or 0.0, given)
        self._interlock.stop(given)
        is_late = any(b and b.steps and b.asked > given for b in (*self.waiting, current))
        replies = [b for b in self.waiting if b.id and not b.steps and b.issued > given]
        self.waiting = deque(each for each in self.waiting if each not in replies)
        ended = list(self.clear())
        self.waiting.extend(replies)
        if is_late:
            self.tell(DROPPED)
        return ended

    def retract(self, identifier: str) -> Iterator[BehaviourStatus]:
        """End a behaviour that waits, or that has yet to come."""
        if identifier and identifier not in self._ended:
            self.waiting = deque(each for each in self.waiting if each.id != identifier)
            behaviour = Behaviour(identifier, self.now)
            yield self.remember(behaviour, BehaviourStatus(identifier, "Stopped"))

    def clear(self) -> Iterator[BehaviourStatus]:
        """End all that waits."""
        while self.waiting:
            behaviour = self.waiting.popleft()
            yield self.remember(behaviour, BehaviourStatus(behaviour.id, "Stopped"))

    def remember(self, behaviour: Behaviour, status: BehaviourStatus) -> BehaviourStatus:
        """Keep how a behaviour ended, for anyone who sends it again."""
        if behaviour.id:
            self._ended[behaviour.id] = (min(self.now, behaviour.issued), status)
        if len(self._ended) > MAX_REMEMBERED:
            # What is too old to remember is too old to perform.
            issued, _ = self._ended.popitem(last=False)[1]
            self._not_before = max(self._not_before or 0.0, issued)
        return status
