"""A lab's plug-in: robots and voices that write down what they are told."""

import numpy as np

from dialogue_events.errors import InputError
from dialogue_events.plugins import register
from nao_bridge.robot import Robot, Task
from speech_io.playback import SynthesisedVoice
from speech_io.voice import Voice


class Cart(Robot):
    def move(self, motion):
        print("walk" if motion.walk else "move")

    def stop(self):
        print("stop")


class Quick(Cart):
    def say(self, text):
        print("own", text)

    def move(self, motion):
        return Task(done=True)


class Faulty(Cart):
    @classmethod
    def check(cls, settings):
        raise InputError("the cart is switched off")

    def say(self, text):
        raise OSError("no speaker")

    def move(self, motion):
        raise OSError("no motor")

    def light_eyes(self, colour):
        raise OSError("no lamp")


class Endless(Voice):
    cut = frozenset()

    def say(self, text, cancel, progress):
        progress(text)
        cancel.wait()
        Endless.cut |= {(self.manner.language, text)}


class Beep(SynthesisedVoice):
    def synthesise(self, sentence):
        return np.pad(np.full(800, 0.5), 400), 8000


for robot in Cart, Quick, Faulty:
    register("robot", robot.__name__, robot)
for voice in Endless, Beep:
    register("voice", voice.__name__, voice)
