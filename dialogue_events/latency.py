"""How long each stage of the pipeline takes, as a node sees from its own events."""

from collections import defaultdict, deque
from collections.abc import Iterator
from statistics import median

from dialogue_events.events import (
    ALERTS,
    WAIT,
    Behaviour,
    Belief,
    Decision,
    Decoding,
    Detail,
    Event,
    NBest,
    RobotSpeaking,
    SystemAct,
    Thinking,
)

_KEPT = 50


class Latencies:
    """Keeps each stage's last times. `heard` is for the component's thread, and `sent` for any."""

    def __init__(self) -> None:
        self._times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_KEPT))
        self._begun: dict[str, float] = {}
        self._event: Event | None = None
        self._since = 0.0
        self._behaviour = ""

    def heard(self, event: Event, now: float) -> None:
        """The component begins to handle an event."""
        self._event, self._since = event, now
        if isinstance(event, Behaviour) and (event.id != self._behaviour or not event.id):
            self._behaviour = event.id  # it is sent again until it has ended
            self._span("voice", now if event.text else None)

    def sent(self, event: Event, now: float) -> None:
        """The component has sent an event."""
        match event:
            case Decoding(True):
                self._span("recognition", now)
            case NBest():
                self._end("recognition", now)
            case Thinking(True):
                self._span("slow stage", now)
            case Thinking():
                self._end("slow stage", now)
            case Belief() if event.cause.kind in ("nbest", "act"):
                stage = "understanding" if event.cause.kind == "nbest" else "update"
                self._times[stage].append(now - self._since)
            case Decision() if isinstance(self._event, Belief) and _weighs(event):
                self._times["policy"].append(now - self._since)
            case SystemAct() if isinstance(self._event, Decision | Belief):
                self._times["generation"].append(now - self._since)
            case RobotSpeaking(True):
                self._end("voice", now)

    def details(self) -> Iterator[Detail]:
        """For each stage that has run: the last time, and the median and longest of the last."""
        for stage, kept in list(self._times.items()):
            if times := list(kept):
                for which, seconds in (
                    ("last", times[-1]),
                    ("median", median(times)),
                    ("max", max(times)),
                ):
                    yield Detail(f"{stage} latency, {which} (ms)", f"{1000 * seconds:.2f}")

    def _span(self, stage: str, start: float | None) -> None:
        self._begun.pop(stage, None)
        if start is not None:
            self._begun[stage] = start

    def _end(self, stage: str, now: float) -> None:
        if (start := self._begun.pop(stage, None)) is not None:
            self._times[stage].append(now - start)


def _weighs(decision: Decision) -> bool:
    """Most revisions call for no choice, and would hide the time of those that do."""
    return decision.controller != ALERTS and any(each.act != WAIT for each in decision.candidates)
