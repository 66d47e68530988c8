"""A small dialogue in one component, for testing what runs components."""

import sys
import threading
import time

from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.events import (
    Belief,
    Detail,
    Finished,
    Floor,
    Health,
    RobotSpeaking,
    Roster,
    Said,
    Tick,
    Typed,
)


class Parrot(Component):
    listens = (Tick, Typed, Belief, RobotSpeaking)
    sends = (Said, Roster, Floor)

    def __init__(self, _settings=None):
        self.level, self.now, self.revision = "ok", 0.0, 0

    def open(self, send):
        self.send = send
        send(Roster(("parrot",)))
        send(Floor())

    def close(self):
        print("parrot closed", file=sys.stderr, flush=True)

    def health(self):
        return Health(level=self.level, details=(Detail("mood", "chatty"),))

    def handle(self, event):
        match event:
            case Tick(now):
                self.now = now
            case Belief(revision=revision):
                yield Said(f"belief {revision}")
            case RobotSpeaking(active):
                yield Said(f"speaking {active}")
            case Typed("time"):
                yield Said(str(self.now))
            case Typed("bad"):
                raise InputError("that is\nbad")
            case Typed("crash"):
                raise ZeroDivisionError
            case Typed("finish"):
                yield Finished()
            case Typed("hang"):
                yield Said("hanging")
                time.sleep(600)
            case Typed("thread"):
                threading.Thread(target=self.send, args=(Said("from a thread"),)).start()
            case Typed("worry"):
                self.level = "warning"
            case Typed(text):
                self.revision += 1
                yield Said(f"{text}!")
                yield Floor(revision=self.revision, heard=str(self.revision))


class Bystander(Component):
    def __init__(self, _settings):
        pass

    def handle(self, event):
        return ()


def refuse(_settings):
    raise InputError("no such cracker")


def crash(_settings):
    raise ZeroDivisionError


if __name__ == "__main__":
    # `nao-dialogue run`, with the nodes that are named here.
    from dialogue_manager.bringup import graph
    from dialogue_manager.cli import main

    nodes = [f"{name.lower()}=graph.parrot:{name}" for name in sys.argv[1:]]
    graph.plan = lambda _settings: nodes
    sys.argv[1:] = ["run"]
    main()
