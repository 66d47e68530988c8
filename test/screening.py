"""A dialogue in one process, with its players' screens served on loopback."""

import threading

from wizarding import Study

from belief_state.model import show
from dialogue_events.events import Tick
from dialogue_manager.core.templates import TemplateGenerator
from dialogue_manager.policies.registry import presented
from wizard_console.access import Access
from wizard_console.screen.screens import Screens

BOARD = """
variables:
  {question: None, choices: None, picture: None, players: None, whose_turn: None, points: None,
   screens: None, speaker: {lasts: turn}}
names: {Team(_): team _}
understanding:
  - {act: Goodbye, has: goodbye}
  - {act: Answer(X), matches: "it is {X}"}
models:
  policy:
    trigger: a_u
    rules:
      reply:
        - {if: a_u == Answer(X), utility: {Note(X): 1}}
        - {if: a_u == Goodbye, utility: {Part: 1}}
acts:
  Note(X): "I have noted {X}."
  Part: Bye.
"""
"""A domain that shows whatever a test observes."""


class Room(Study):
    """`sent` is what the screens have sent to the dialogue."""

    def __init__(self, folder, domain, **options):
        self.screens, self.sent = None, []
        self._news = threading.Condition()
        super().__init__(folder, str(domain), **options)
        self.serve()

    def serve(self, port=0):
        self.access = Access("127.0.0.1", port, self.settings.data_dir / "screen_token", "screen")
        domain = presented(self._engine.domain)
        self.screens = Screens(self.access, domain, TemplateGenerator(domain).speak)
        self.address = self.screens.invitation.address
        self.screens.open(self._from_screen)
        self.screens.take(self.belief)

    def close(self):
        self.screens.close()

    def put(self, **values):
        for variable, value in values.items():
            self.observe(variable, {_written(value): 1.0})

    def send(self, *events):
        with self._news:
            return super().send(*events)

    def tick(self):
        self.screens.take(Tick(self._queue.now))

    def until_sent(self, count):
        with self._news:
            assert self._news.wait_for(lambda: len(self.sent) >= count, 20)
        return self.sent[count - 1]

    def _from_screen(self, event):
        with self._news:
            self.sent.append(event)
            self.send(event)
            self._news.notify_all()

    def _turn(self, events):
        for event in events if self.screens else ():
            self.screens.take(event)
        return super()._turn(events)


def _written(value):
    return show(tuple(value) if isinstance(value, list) else value)
