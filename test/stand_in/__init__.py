"""A stand-in for a NAO: NAOqi's services over the real `qi` protocol, in a process on loopback.

    with StandIn("2.1") as nao:
        graph.run("teach", f"robot:={nao.url}", "input:=robot")
        nao.play(spoken("lift your left arm"))
        nao.until(lambda state: state["angles"]["LShoulderPitch"] < -1)

`python -m stand_in VERSION PORT PACE`, with `test/` on the path, starts one by hand.

It is written from the maker's documentation and imports nothing of the product, so the two can
disagree. Before 2.8, `ALMemory.subscriber` fails as users of today's qi report. As 2.9 it is a 2.8
behind TLS, which wants `PASSWORD`.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import qi

VERSIONS = ("2.1", "2.8")
PASSWORD = "open sésame: $1 @ xq7zk"


class StandIn:
    """`pace` makes its speech and motion that many times quicker. Leaving it checks `faults`."""

    def __init__(self, version="2.8", pace=1):
        self.version, self._pace, self._port = version, pace, 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            if self._process.poll() is None:
                self.reset()
        finally:
            self.kill()

    def reset(self):
        """Check that no call was a fault, and make it as new."""
        if self._process.poll() is not None:
            self.start()
        self.thaw()
        faults = self.state["faults"]
        self._control.reset(self._pace)
        assert not faults, faults

    def start(self):
        """Switch it on, at the address that it had before."""
        path = [str(Path(__file__).parent.parent), os.getenv("PYTHONPATH")]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "stand_in", self.version, str(self._port), str(self._pace)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, path))},
        )
        self.url, self.inner_url = self._process.stdout.readline().split()
        self._port = int(self.url.rpartition(":")[2])
        qi.logging.setLevel(qi.logging.SILENT)
        self._session = qi.Session()
        self._session.connect(self.inner_url)
        self._control = self._session.service("StandIn")

    def kill(self):
        self._session.close()
        self._process.kill()
        self._process.communicate()

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)
        while psutil.Process(self._process.pid).status() != psutil.STATUS_STOPPED:
            time.sleep(0.001)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    @property
    def state(self):
        """`faults` lists each call that the maker's documentation does not allow."""
        return json.loads(self._control.state())

    def calls(self, *names, since=0.0):
        """Name, arguments and `time.monotonic` of the calls that change something."""
        calls = json.loads(self._control.calls(since))
        return [call for call in calls if not names or call[0] in names]

    def set(self, **values):
        """Change the world: any attribute of `world.World`."""
        self._control.set(json.dumps(values))

    def place(self, posture):
        """Put the body into a posture, as a person would."""
        self._control.place(posture)

    def touch(self, sensor="Middle", values=(1.0, 0.0)):
        """Tap the head. Returns when, on the clock of `time.monotonic`."""
        return self._control.touch(sensor, values)

    def fall(self, start=True, end=True):
        """Fall over, and raise the events for its `start` and `end`."""
        self._control.fall(start, end)

    def play(self, samples):
        """Have the microphone hear samples at 16 kHz, from -1 to 1."""
        self._control.play((samples * 32767).astype("<i2").tobytes().hex())

    def until(self, holds, timeout=30):
        deadline = time.monotonic() + timeout
        while not holds(state := self.state):
            assert time.monotonic() < deadline, state
            time.sleep(0.01)
        return state
