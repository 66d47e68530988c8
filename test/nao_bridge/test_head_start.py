"""The first words of a drafted reply, before its behaviour has come."""

from dataclasses import replace

from dialogue_events.drafts import DraftReply
from dialogue_events.events import (
    Behaviour,
    BehaviourStatus,
    Floor,
    Observation,
    Overlap,
    RobotSpeaking,
    Said,
    Step,
    Stop,
)

REPLY = Behaviour("1-2", text="Up it goes.", steps=(Step(("LeftArmUp",)),), eyes="green")


def begin(robot, nao):
    """Send a draft, and wait for its words."""
    count = len(nao.state["said"])
    behaviour = replace(REPLY, issued=robot.now, asked=robot.now)
    assert RobotSpeaking(True) in robot.send(DraftReply("heard", behaviour=behaviour).written())
    robot.until(lambda: len(nao.state["said"]) > count)
    return behaviour


def test_its_behaviour_takes_the_words_over_and_adds_the_rest(nao, connect):
    robot = connect()
    nao.set(spoken=0.5)  # no speech ends by itself
    behaviour = begin(robot, nao)
    assert nao.state["work"] == ["speech"] and robot.detail("eyes") != "green"
    assert not robot.all(Said)
    robot.send(behaviour)
    nao.set(spoken=None)
    assert robot.finish(behaviour) == BehaviourStatus(behaviour.id, "Done", steps_done=1)
    assert nao.state["said"] == [REPLY.text] and robot.all(Said) == [Said(REPLY.text)]


def test_one_that_is_given_up_leaves_no_trace(nao, connect):
    robot = connect()
    nao.set(spoken=0.5)
    known = robot.all(Observation)
    for *first, last in [Overlap("hold"), Overlap("yield")], [Floor(heard="heard")], [Stop()]:
        behaviour = begin(robot, nao)
        for event in first:
            robot.send(event)
        assert RobotSpeaking(False) in robot.send(last)
        robot.until(lambda: not nao.state["work"])
    assert not robot.all(Said, BehaviourStatus) and set(robot.all(Observation)) <= set(known)
    too_late = DraftReply("heard", behaviour=behaviour).written()
    assert RobotSpeaking(True) not in robot.send(too_late)


def test_another_behaviour_cuts_it_short(nao, connect):
    robot = connect()
    nao.set(spoken=0.5)
    begin(robot, nao)
    robot.start(text="The other arm.")
    robot.until(lambda: robot.all(Said))
    assert robot.all(Said) == [Said("The other arm.")]
