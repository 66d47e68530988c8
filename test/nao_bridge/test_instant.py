import subprocess
import sys

import pytest

from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Observation,
    Outcome,
    Retraction,
    Step,
)
from dialogue_events.queue import Queue
from nao_bridge.instant import InstantBridge


@pytest.mark.parametrize(
    ("variable", "value", "probability", "reason"),
    [
        ("posture", "Sit", 1.0, "Seated"),
        ("posture", "Crouch", 1.0, "Crouching"),
        ("posture", "Sit", 0.6, ""),
        ("posture", "Handstand", 1.0, ""),
        ("mood", "Sit", 1.0, ""),
    ],
)
def test_it_adopts_a_certain_posture(instant, variable, value, probability, reason):
    instant.send(Observation(variable, (Outcome(value, probability),)))
    status = instant.do("StepForward")
    assert (status.reason, status.posture) == (reason, "")


def test_a_behaviour_ends_with_no_tick(motions):
    events = Queue([InstantBridge(motions)]).send(Behaviour("a", steps=(Step(("Sit",)),)))
    assert events[-1] == BehaviourStatus("a", "Done", steps_done=1, posture="Sit")


def test_it_loads_nothing_heavy():
    code = "import sys, nao_bridge.instant; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pybullet", "pyglet", "speech_io"} & set(modules)


def test_a_behaviour_that_its_retraction_has_overtaken_is_never_made(motions):
    queue, sitting = Queue([InstantBridge(motions)]), (Step(("Sit",)),)
    queue.send(Retraction("a"))
    assert queue.send(Behaviour("a", steps=sitting))[-1] == BehaviourStatus("a", "Stopped")
    assert queue.send(Behaviour("b", steps=sitting))[-1].posture == "Sit"
