"""Runs a recording against today's domain, to see where its decisions now differ.

The rules read every input anew, with what a plug-in understander gave at the time. The recorded
acts are then applied whatever the policy would do now, so that each decision is compared in the
situation in which it was made.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from belief_state.model import BODY, POSTURE, likeliest
from belief_state.tracking import Memory, Tracker, is_adjustment, make_engine, pursuit_in, unheard
from dialogue_events.errors import InputError
from dialogue_events.events import WAIT, Belief, Decision, Event, Floor
from dialogue_events.goals import CLIENT
from dialogue_events.queue import Queue
from dialogue_events.recording import Recording, Revision, Turn
from dialogue_events.settings import Settings
from dialogue_manager.core.committing import first_active
from dialogue_manager.core.escalation import Escalation
from dialogue_manager.policies.registry import make_policies, policy_names
from dialogue_manager.recording.details import Details


@dataclass(frozen=True)
class Comparison:
    """A recorded turn, counted from 1, and today's best act. Turn 0 was no choice at the time."""

    number: int
    turn: Turn
    now: str

    @property
    def differs(self) -> bool:
        """Whether today's best act is not the recorded one."""
        return self.now != self.turn.act


class Replay:
    """Feeds a recording to a tracker and the policies. It leaves the data folder alone.

    If it is `strict`, its `details` gather the differences in what was understood, set and said.
    """

    def __init__(self, recording: Recording, settings: Settings, strict: bool = False) -> None:
        engine = make_engine(settings)
        self.domain = engine.domain
        self.warnings = list(recording.warnings)
        self.details = Details(self.domain, settings) if strict else None
        self._recording = recording
        self._tracker = Tracker(engine, Memory(self.domain, None), live=False)
        self._queue = Queue([self._tracker, *make_policies(self.domain, settings, remember=False)])
        self._escalation = Escalation(self.domain)
        self._belief = Belief()
        self._decisions: dict[str, Decision] = {}

    def comparisons(self) -> Iterator[Comparison]:
        """Play the recording through, giving each decision as it is reached."""
        revisions = self._recording.revisions
        turns: dict[int, list[tuple[int, Turn]]] = {}
        for number, turn in enumerate(self._recording.turns, 1):
            turns.setdefault(turn.belief.revision, []).append((number, turn))
        last = None
        for revision, following in zip(revisions, (*revisions[1:], None), strict=False):
            made = turns.pop(revision.revision, [])
            if revision.revision - 1 == last:
                self._apply(revision)
            elif belief := revision.belief or (made[0][1].belief if made else None):
                self._begin(belief)  # the first, or the first after a gap
            else:
                continue
            last = revision.revision
            if self.details:
                self.details.revised(revision, self._belief)
            for number, turn in made:
                yield self._compare(number, turn)
            passed_over = not made and following and following.cause.kind != "act"
            if passed_over and following and not following.held and self._best() != WAIT:
                yield Comparison(0, Turn(revision.time, self._belief), self._best())
        for number, turn in (each for made in turns.values() for each in made):
            self._begin(turn.belief)  # recorded without its inputs
            yield self._compare(number, turn)

    def _compare(self, number: int, turn: Turn) -> Comparison:
        if turn.chosen_by == CLIENT:  # no policy of the domain's had a say
            return Comparison(number, turn, turn.act)
        if self.details:
            self.details.chosen(turn, self._belief, self._decision())
        return Comparison(number, turn, self._best())

    def _begin(self, belief: Belief) -> None:
        if belief.cause.kind != "start":
            self._send(self._tracker.resume(belief))
            return
        kept = [*self.domain.lasting("forever"), POSTURE, BODY, "participant", "condition"]
        kept += self.domain.lasting("day")
        known = {each.variable for each in belief.marginals}
        kept += [name for name in known if is_adjustment(self.domain, name)]
        self._send(self._tracker.start({v: likeliest(belief, v) for v in kept if v in known}))

    def _apply(self, revision: Revision) -> None:
        cause, epoch, number = revision.cause, self._belief.epoch, self._belief.revision
        self._send(Floor(epoch, number, "wizard" if revision.held else "user"))
        observation = replace(cause.observation, revision=cause.observation.revision and number)
        act = replace(cause.act, epoch=epoch, revision=number)
        events = {"nbest": cause.nbest, "act": act, "status": cause.status}
        try:
            event = events.get(cause.kind, observation)
            has_more = unheard(cause) or cause.interpretations  # than its event can carry
            self._send(self._tracker.retake(cause) if has_more else event)
        except InputError as error:
            self.warnings.append(f"revision {revision.revision} is left out: {error}")
        for name in sorted(self._tracker.unrecorded):
            self.warnings.append(
                f"revision {revision.revision}: the understander '{name}' was not asked about"
                " these words at the time, so it passes"
            )
        self._tracker.unrecorded.clear()

    def _send(self, event: Event) -> None:
        for each in self._queue.send(event):
            if isinstance(each, Belief):
                self._belief = each
            elif isinstance(each, Decision):
                self._decisions[each.controller] = each

    def _decision(self) -> Decision:
        decisions = (self._decisions[name] for name in policy_names(self.domain))
        overruling = self._escalation.decision(self._belief)
        if (pursuit := pursuit_in(self._belief)) and pursuit.aside:
            return Decision()
        return overruling or first_active(decisions)

    def _best(self) -> str:
        return next((each.act for each in self._decision().candidates), WAIT)
