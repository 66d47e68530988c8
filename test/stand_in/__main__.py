"""The stand-in's process. It prints the robot's address and its own, and ends with its input."""

import json
import os
import random
import struct
import sys
import threading
import time
from contextlib import suppress

import qi

from stand_in.gateway import open_gateway
from stand_in.services import SERVICES
from stand_in.world import World

_BLOCK = 2730  # samples: the 170 ms that NAOqi delivers at a time


@qi.multiThreaded()
class Control:
    """What a test does to the robot."""

    def __init__(self, world):
        self._world = world

    def state(self):
        with self._world.lock:
            return json.dumps(self._world.state())

    def calls(self, since):
        return json.dumps([call for call in list(self._world.calls) if call[2] >= since])

    def set(self, values):
        with self._world.lock:
            for name, value in json.loads(values).items():
                getattr(self._world, name)  # a slip of the pen is an error
                setattr(self._world, name, value)

    def reset(self, pace):
        with self._world.lock:
            self._world.reset(pace)

    def place(self, posture):
        with self._world.lock:
            self._world.place(posture)

    def touch(self, sensor, values):
        now = time.monotonic()
        with self._world.lock:
            for value in values:
                self._world.sense(f"{sensor}TactilTouched", value)
        return now

    def fall(self, start, end):
        with self._world.lock:
            self._world.fall(start, end)

    def play(self, digits):
        with self._world.lock:
            self._world.sound += bytes.fromhex(digits)


def live(world):
    before = time.monotonic()
    while True:
        time.sleep(0.01)
        now = time.monotonic()
        with world.lock:
            world.advance(min(now - before, 0.03))
        before = now


def listen(world, session):
    rng = random.Random(0)
    hiss = struct.pack(f"<{_BLOCK}h", *(rng.randint(-20, 20) for _ in range(_BLOCK)))
    due = time.monotonic()
    while True:
        due = max(due + _BLOCK / 16000, time.monotonic())
        time.sleep(max(due - time.monotonic(), 0))
        with world.lock:
            block, world.sound = world.sound[: len(hiss)], world.sound[len(hiss) :]
        for name in () if world.firewall else list(world.listeners):
            with suppress(RuntimeError):
                stamp = [int(due), int(due % 1 * 1e6)]
                session.service(name).processRemote(1, _BLOCK, stamp, block + hiss[len(block) :])


def main(version="2.8", port="0", pace="1"):
    qi.logging.setLevel(qi.logging.SILENT)
    world, session = World(version, float(pace)), qi.Session()
    secure = world.release >= (2, 9)
    session.listenStandalone(f"tcp://127.0.0.1:{0 if secure else port}")
    url = inner = str(session.endpoints()[0])
    if secure:
        url = f"tcps://127.0.0.1:{open_gateway(int(port), int(inner.rpartition(':')[2]), world)}"
    for kind in SERVICES:
        session.registerService(kind.__name__, kind(world))
    session.registerService("StandIn", Control(world))
    threading.Thread(target=live, args=(world,), daemon=True).start()
    threading.Thread(target=listen, args=(world, session), daemon=True).start()
    print(url, inner, flush=True)
    sys.stdin.read()
    os._exit(0)


main(*sys.argv[1:])
