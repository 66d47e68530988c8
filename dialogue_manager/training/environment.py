"""A dialogue in one process, in which a function takes the place of the policy."""

from collections.abc import Callable, Iterable

from belief_state.inference import Engine
from belief_state.model import Domain
from belief_state.tracking import Memory, Tracker
from dialogue_events.component import Component
from dialogue_events.events import WAIT, Belief, Candidate, Decision, Event, SystemAct
from dialogue_events.queue import Queue
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import checked_motions
from dialogue_manager.core.manager import Manager
from nao_bridge.instant import InstantBridge

_NAME = "rehearsal"


class TrainingDialogue:
    """A dialogue to train on, in which a function chooses the robot's acts.

    `choose` sees every revision. While the robot performs, what it returns is ignored.

    Each method returns the acts that the robot then makes. Nothing is stored.
    """

    def __init__(self, domain: Domain, choose: Callable[[Belief], str], seed: int = 0) -> None:
        self._queue = Queue(
            [
                Tracker(Engine(domain), Memory(domain, None)),
                _Chooser(choose),
                Manager(domain, Settings(seed=seed), [_NAME]),
                InstantBridge(checked_motions(Settings(), domain)),
            ]
        )

    def wait(self, seconds: float = 0.0) -> list[str]:
        """Let time pass. The first call opens the conversation."""
        return _acts(self._queue.advance(seconds))

    def send(self, event: Event) -> list[str]:
        """Give the dialogue an input."""
        return _acts(self._queue.send(event))


def _acts(events: Iterable[Event]) -> list[str]:
    return [each.act for each in events if isinstance(each, SystemAct)]


class _Chooser(Component):
    listens = (Belief,)
    sends = (Decision,)

    def __init__(self, choose: Callable[[Belief], str]) -> None:
        self._choose = choose

    def handle(self, event: Event) -> Iterable[Event]:
        if isinstance(event, Belief):
            act = self._choose(event)
            best = Candidate(WAIT if event.performing.id else act)
            yield Decision(event.epoch, event.revision, _NAME, True, (best,))
