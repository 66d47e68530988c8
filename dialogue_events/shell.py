"""The node around one component: its clock, its topics and its heartbeat."""

import logging
import queue
import signal
import time
import uuid
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace

from dialogue_events.background import WorkDone
from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import Detail, Event, Finished, Health, Stop, Tick
from dialogue_events.latency import Latencies
from dialogue_events.link import Link
from dialogue_events.logs import Private
from dialogue_events.peers import Peers
from dialogue_events.serving import Adapter
from dialogue_events.timing import Timing
from dialogue_events.topics import TOPICS

_log = logging.getLogger(__name__)

_HEARS = "hears"
_LEAVING_SECONDS = 5
_HEARTBEAT_SECONDS = 0.5
_STALL_SECONDS = 0.3
_CATCH_UP_SECONDS = 0.1
_DISCOVERY_SECONDS = 0.5
"""A new node says `starting` this long, so that its topics are matched once it says `ok`."""


class Shell:
    """Runs a component as a ROS node, in the thread that calls `run`."""

    def __init__(
        self,
        component: Component,
        name: str,
        *,
        namespace: str = "",
        ros_arguments: Sequence[str] = (),
        heartbeat: bool = True,
        adapters: Sequence[Adapter] = (),
        use_sim_time: bool = False,
        on_ready: Callable[[], None] | None = None,
    ) -> None:
        """`on_ready` is called once, before the first heartbeat that does not say `starting`."""
        self._component = component
        self._adapters, self._on_ready = adapters, on_ready
        self._served = {kind for each in adapters for kind in each.listens}
        self._overheard = {kind for each in adapters for kind in each.overhears}
        self._latencies = Latencies()
        self._listens = (*component.listens, *(self._served & TOPICS.keys()))
        self._name = name
        self._heartbeat = heartbeat
        self._incarnation = uuid.uuid4().hex[:12]
        self._inbox: queue.SimpleQueue[tuple[Event, float]] = queue.SimpleQueue()
        self._due: deque[tuple[Event, float]] = deque()  # taken from the inbox
        self._timing, self._peers = Timing(), Peers()
        self._awake: float | None = None
        self._running = True
        self._level = ""
        self._next_beat = self._discovered = 0.0
        self._link = Link(
            name,
            listens=(*self._listens, *([Health] if heartbeat else [])),
            sends={*component.sends, *([Health] if heartbeat else [])},
            receive=self._receive,
            dated=True,
            namespace=namespace,
            ros_arguments=ros_arguments,
            use_sim_time=use_sim_time,
        )

    def run(self, on_fault: Callable[[Exception], None] | None = None) -> None:
        """Serve until the component sends `Finished` or `stop` is called.

        `on_fault` is shown an error before it is raised, while the node can still be heard.
        """
        with ExitStack() as closing:
            closing.callback(self._leave)
            for adapter in self._adapters:
                adapter.open(self._link.node, self._give)
                closing.callback(adapter.close)
            self._discovered = time.monotonic() + _DISCOVERY_SECONDS
            try:
                self._component.open(self._send)
                closing.callback(self._component.close)
                self._serve()
            except Exception as error:
                if on_fault:
                    on_fault(error)
                raise
            finally:
                self._awake = None

    def stop(self) -> None:
        """Make `run` return. A signal handler or any thread may call this."""
        self._running = False
        self._receive(Finished())

    def silent_for(self) -> float | None:
        """Seconds since it last both heard and served; `None` while it starts or closes."""
        awake = self._awake
        if awake is None or self._level in ("", "starting"):
            return None
        return time.monotonic() - min(awake, self._link.awake)

    def is_cut_off(self) -> bool:
        """Whether it goes round as it should, but no longer hears the other nodes."""
        silent = self.silent_for()
        return silent is not None and silent < 1 and self._peers.are_lost(time.monotonic())

    def _receive(self, event: Event, published: float = 0.0) -> None:
        if isinstance(event, Health):
            if event.incarnation != self._incarnation:
                hears = (each.value for each in event.details if each.key == _HEARS)
                self._peers.note(event.node, time.monotonic(), next(hears, "").split())
            if Health not in self._listens:
                return
        self._inbox.put((event, published))

    def _give(self, event: Event) -> None:
        self._inbox.put((event, time.time()))

    def _leave(self) -> None:
        """Fast DDS can deadlock here with the interpreter lock held, so the kernel keeps time."""
        signal.alarm(_LEAVING_SECONDS)
        try:
            self._link.close()
        finally:
            signal.alarm(0)

    def _serve(self) -> None:
        ticks = Tick in self._component.listens
        period = self._component.tick_seconds if ticks else _HEARTBEAT_SECONDS
        next_tick = self._next_beat = self._awake = time.monotonic()
        while self._running:
            due = min(next_tick, self._next_beat) if self._heartbeat else next_tick
            if not self._due:
                with suppress(queue.Empty):
                    self._due.append(self._inbox.get(timeout=max(0.0, due - time.monotonic())))
            if not self._running:
                return
            if not self._link.is_alive():
                raise RuntimeError("the thread that receives messages has died")
            if time.monotonic() - max(due, self._awake) > _STALL_SECONDS:
                self._catch_up(self._awake)
            self._awake = now = time.monotonic()
            if self._due or now >= next_tick:
                next_tick = now + period
                simulated = self._link.simulated_time()  # which also sets the node's own clock
                if ticks:
                    self._handle(self._timing.tick(time.time(), simulated))
            if self._due and self._running:
                self._handle(self._timing.dated(*self._due.popleft(), time.time()))
            if self._heartbeat:
                self._beat()

    def _catch_up(self, awake: float) -> None:
        """The node has stood still. A Stop that came meanwhile goes before all else."""
        self._peers.stood_still(awake, time.monotonic())
        if Stop in self._component.listens:
            time.sleep(_CATCH_UP_SECONDS)
            while not self._inbox.empty():
                self._due.append(self._inbox.get())
            self._due = deque(sorted(self._due, key=lambda each: not isinstance(each[0], Stop)))
        now = time.time()
        self._timing.stood_still(now - (time.monotonic() - awake), now)

    def _handle(self, event: Event) -> None:
        is_served = type(event) in self._served and type(event) in TOPICS
        self._latencies.heard(event, time.perf_counter())
        try:
            if not is_served or type(event) in self._component.listens:
                for answer in self._component.handle(event):
                    self._send(answer)
        except InputError as error:
            _log.warning("%s", Private.refusal(error))
        if is_served:
            self._tell_adapters(event)

    def _tell_adapters(self, event: Event) -> None:
        for adapter in self._adapters:
            if type(event) in adapter.listens:
                adapter.handle(event)

    def _send(self, event: Event) -> None:
        if isinstance(event, Finished):
            self.stop()
        elif isinstance(event, WorkDone):
            self._receive(event)
        elif type(event) in self._served and type(event) not in TOPICS:
            self._tell_adapters(event)
        else:
            self._link.send(event)
            self._latencies.sent(event, time.perf_counter())
            if type(event) in self._overheard:
                for adapter in self._adapters:
                    if type(event) in adapter.overhears:
                        adapter.handle(event)

    def _beat(self) -> None:
        health, now = self._component.health(), time.monotonic()
        if now < self._discovered:
            health = replace(health, level="starting")
        if self._on_ready and health.level != "starting":
            self._on_ready()
            self._on_ready = None
        if now >= self._next_beat or health.level != self._level:
            self._level = health.level
            self._next_beat = max(now, self._discovered)
            if now >= self._discovered:
                self._next_beat += _HEARTBEAT_SECONDS
            if heard := self._peers.heard(now):
                health = replace(health, details=(*health.details, Detail(_HEARS, " ".join(heard))))
            health = replace(health, node=self._name, incarnation=self._incarnation)
            self._link.send(health)
            self._link.diagnose(health, self._latencies.details())
