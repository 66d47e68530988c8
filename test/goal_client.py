"""A client of `say`, `perform` and `ask`, with the real components on a queue."""

from itertools import count

from wizarding import Study

from belief_state.model import likeliest
from dialogue_events.component import Component
from dialogue_events.events import (
    BehaviourStatus,
    Stop,
    Tick,
)
from dialogue_events.goals import Goal, GoalStatus
from dialogue_manager.serving.loading import DomainLoader
from dialogue_manager.serving.server import DialogueServer

COLOURS = ("red", "dark blue", "green")
MINIMAL = """
models:
  policy:
    trigger: u_u
    rules:
      echo: [{utility: {Echo(u_u): 1}}]
acts:
  Echo(X): You said {X}.
"""


class Statuses(Component):
    listens = (GoalStatus,)

    def __init__(self):
        self.latest = {}

    def handle(self, event):
        assert not self.latest.get(event.id, GoalStatus()).outcome, "a goal ended twice"
        self.latest[event.id] = event
        return ()


class Client(Study):
    """A study with the server, and this in the place of its clients."""

    def __init__(self, folder, domain="teach", **options):
        super().__init__(folder, domain, **options)
        self._statuses, self._ids = Statuses(), count(1)
        self.server = DialogueServer(DomainLoader(self.settings, [], print))
        self._others += [self.server, self._statuses]
        self.restart_manager()

    def give(self, kind, text="", **fields):
        """The exchange that follows. The goal becomes `self.goal`."""
        self._queue.now += 0.01
        self.goal = Goal(f"g{next(self._ids)}", kind, text, asked=self._queue.now, **fields)
        return self.send(Tick(self._queue.now), self.goal)

    def status(self, goal=None):
        return self._statuses.latest[(goal or self.goal).id]

    def stop(self):
        self._queue.now += 0.01
        return self.send(Tick(self._queue.now), Stop(self._queue.now))

    def finish(self, outcome="Done", **more):
        return self.send(BehaviourStatus(self.belief.performing.id, outcome, **more))


def written(folder, text):
    (path := folder / "own.yaml").write_text(text)
    return str(path)


def quiz(folder, **options):
    """With a question open."""
    client = Client(folder, "quiz", **options)
    for words in ("my name is Ada", "yes", "ask me a question", "yes"):
        if not likeliest(client.belief, "choices"):
            client.say(words)
    assert likeliest(client.belief, "choices")
    return client
