"""A behaviour's own rate and volume."""

import math

import pytest

from dialogue_events.events import Attention, Belief, Detail, Health, Marginal, Outcome, Stop
from dialogue_manager.core.committing import voice_in
from nao_bridge.bridge import Bridge
from nao_bridge.robot import Robot
from speech_io.synthesis import Pyttsx3Voice
from speech_io.voice import Manner, Voice


class Mute(Robot):
    def stop(self):
        pass


class Noting(Voice):
    heard = ()

    def say(self, text, cancel, progress):
        self.heard += ((self.manner.rate, self.manner.volume),)


@pytest.mark.parametrize(
    ("factors", "levels"),
    [
        ((0, 0), (1.5, 0.8, 1)),
        ((0.5, 0.5), (0.75, 0.4, 1)),
        ((math.inf, 100), (2, 1, 1.6)),
        ((0.01, 0.01), (0.5, 0.16, 1)),
        ((math.nan, -1), (1.5, 0.8, 1)),
    ],
)
def test_the_limits(factors, levels):
    manner = Manner(rate=1.5, volume=0.8).times(*factors)
    assert (manner.rate, manner.volume, manner.boost) == pytest.approx(levels)


def test_a_voice_is_changed_for_one_behaviour_only(drive, motions):
    robot = drive(Bridge(motions, Mute(None), voice=(voice := Noting())))
    for levels in ({"rate": 0.8, "volume": 0.5}, {}):
        behaviour = robot.start(text="Hello.", **levels)
        while not robot.status(behaviour):
            robot.send(Health())
    assert voice.heard == ((0.8, 0.5), (1, 1))


def test_fillers_and_notices_follow_the_dialogues_voice(drive, motions):
    words = {"fillers": ["Hm."], "notices": {"Missed": "Sorry."}}
    robot = drive(Bridge(motions, Mute(None), voice=(voice := Noting()), **words))
    levels = (Marginal("speech_volume", (Outcome("0.5", 1.0),)),)
    robot.send(Health("dialogue_manager", details=voice_in(Belief(marginals=levels))))
    robot.send(Attention("filler"))
    while not voice.heard:
        robot.send(Health())
    for incarnation in "ab":  # a recogniser that was replaced has missed something
        robot.send(Health("asr", incarnation=incarnation, details=(Detail("input", "mic"),)))
    while len(voice.heard) < 2:
        robot.send(Health())
    assert voice.heard == ((1, 0.5), (1, 0.5))


def test_a_robot_that_knows_only_say_still_speaks(drive, motions):
    said = []
    talker = type("Talker", (Mute,), {"say": lambda _, text: said.append(text)})
    assert drive(Bridge(motions, talker(None))).do(text="Hi.", volume=2).outcome == "Done"
    assert said == ["Hi."]


def test_louder_than_full_volume_is_louder_and_does_not_clip():
    usual, louder = (
        Pyttsx3Voice(Manner().times(0, volume)).render("Which planet is red?", 16000).result()
        for volume in (0, 1.5)
    )
    assert louder.std() > 1.4 * usual.std()
    assert abs(louder).max() <= 1


def test_a_nao_turns_its_loudspeaker_up_and_always_back(nao, connect):
    robot = connect()
    robot.do(text="Hello.", rate=0.8, volume=1.5)
    robot.do(text="Hello.", volume=0.5)
    robot.do(text="Hello.")
    assert [(v["rspd"], v["vol"]) for v in nao.state["voices"]] == [(0.8, 1), (1, 0.5), (1, 1)]
    assert [call[1] for call in nao.calls("ALAudioDevice.setOutputVolume")] == [[90], [60]]
    nao.set(stuck=["speech"])
    for end in (lambda: robot.send(Stop()), robot.bridge.close):
        robot.start(text="Hello.", volume=2)
        robot.until(lambda: "speech" in nao.state["work"])
        assert nao.state["loudspeaker"] == 100
        end()
        robot.until(lambda: nao.state["loudspeaker"] == 60)
