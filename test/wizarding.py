"""A wizard study in one process: the real components, with this in the console's place."""

from dataclasses import replace

from belief_state.formats.yaml.display import read_display
from belief_state.tracking.checkpoint import CheckpointFile
from belief_state.tracking.node import make_engine
from belief_state.tracking.persistence import Memory
from belief_state.tracking.tracker import Tracker
from dialogue_events.events import (
    BehaviourStatus,
    Belief,
    Choice,
    Controls,
    Health,
    Hypothesis,
    NBest,
    Observation,
    Outcome,
    Roster,
    Session,
    SystemAct,
)
from dialogue_events.queue import Queue
from dialogue_events.recording import read_recording
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import checked_motions, make_manager
from dialogue_manager.conversation import Exchange
from dialogue_manager.policies.registry import make_policies, presented
from dialogue_manager.recording.recorder import Recorder
from nao_bridge.instant import InstantBridge


class Study:
    """It opens autonomously, and then takes `controls`. Unless `instant`, the test is the robot."""

    def __init__(self, folder, domain="teach", record="auto", instant=True, **controls):
        self.settings = Settings(domain=domain, data_dir=folder / "data", record=record)
        self.console_is_up = True
        self.belief, self.session = Belief(), Session()
        self.controls = Controls(attended=True)
        self._engine = make_engine(self.settings)
        self._display = read_display(presented(self._engine.domain))
        self.policies = make_policies(self._engine.domain, self.settings, remember=True)
        tracker = Tracker(self._engine, Memory(self._engine.domain, self.settings.data_dir))
        robot = InstantBridge(checked_motions(self.settings, self._engine.domain))
        self._others = [tracker, *self.policies, *([robot] if instant else [])]
        self._queue = Queue([])
        self._queue.now = 1_700_000_000.0
        self.restart_manager()
        if not instant:
            self.send(BehaviourStatus(self.belief.performing.id))
        self.set(**controls)

    def restart_manager(self):
        """A new manager, which gets what latched topics would give it."""
        domain, now = self._engine.domain, self._queue.now
        recorder = Recorder(self.settings, domain)
        self.manager = make_manager(self.settings, domain, recorder, ["nao_bridge"])
        self._queue = Queue([*self._others, self.manager])
        self._queue.now = now
        self._queue.advance(0)
        latched = [self.belief] if self.belief.epoch else []
        return self.send(self.controls, *latched, Health("nao_bridge", "1"))

    def lose_checkpoint(self):
        """A new tracker that finds nothing of this run."""
        memory = Memory(self._engine.domain, self.settings.data_dir)
        lost = CheckpointFile(self.settings.data_dir / f"lost-{self.belief.revision}.json")
        self._others[0], now = Tracker(self._engine, memory, lost), self._queue.now + 5
        self._queue = Queue([*self._others, self.manager])
        self._queue.now = now
        self._queue.advance(0)
        return self.send(Roster(("1",)))

    def send(self, *events):
        return self._turn([each for event in events for each in self._queue.send(event)])

    def say(self, heard):
        heard = {heard: 1.0} if isinstance(heard, str) else heard
        return self.send(NBest(tuple(Hypothesis(*each) for each in heard.items())))

    def observe(self, variable, values):
        return self.send(Observation(variable, tuple(Outcome(*each) for each in values.items())))

    def set(self, **changes):
        self.controls = replace(self.controls, **changes)
        return self.send(self.controls)

    def choose(self, act, role="robot", seen=None):
        seen = seen or self.belief
        return self.send(Choice(seen.epoch, seen.revision, role, act))

    def wait(self, seconds):
        """Let time pass, until the robot acts."""
        events = []
        for _ in range(round(seconds * 4)):
            events += self._queue.send(Health("wizard_console")) if self.console_is_up else []
            events += self._queue.advance(0.25)
            if any(isinstance(event, SystemAct) for event in events):
                break
        return self._turn(events)

    def files(self):
        return sorted((self.settings.data_dir / "recordings").glob("*.jsonl"))

    def recording(self):
        return read_recording(self.files()[-1])

    def _turn(self, events):
        for event in events:
            if isinstance(event, Belief):
                self.belief = event
            elif isinstance(event, Session):
                self.session = event
        return Exchange(tuple(events), self.belief, 0.0, self._display)
