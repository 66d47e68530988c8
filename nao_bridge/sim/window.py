"""The simulator's window.

It has a process of its own, so that a slow frame or a faulty graphics driver never delays a stop.
pybullet's own window is not used, because it keeps two cores busy while nothing moves.
"""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Mapping

from nao_bridge.robot import Colour


def has_screen() -> bool:
    """Whether this session has an X display, which Wayland desktops offer too."""
    return bool(os.environ.get("DISPLAY"))


class Window:
    """Shows the robot. No call waits for it, and the robot carries on if it closes."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def open(self) -> None:
        """Start the process that draws."""
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._socket.setblocking(False)
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,
            )

    def check(self) -> bool:
        """Whether the window is still there."""
        if self._process is not None and self._process.poll() is not None:
            self.close()
        return self._process is not None

    def show(self, links: Mapping[str, object], eyes: Colour) -> bool:
        """Send the links' placements. False if the window cannot take them now."""
        try:
            self._socket.send(json.dumps([links, eyes]).encode())
        except OSError:
            return False
        return True

    def close(self) -> None:
        """End that process, if it runs."""
        if self._process is not None:
            self._socket.close()
            self._process.kill()
            self._process.wait()
            self._process = None


def _main() -> None:
    os.nice(10)  # without a graphics card, drawing would compete with recognition
    try:
        import pyglet

        pyglet.options["shadow_window"] = pyglet.options["debug_gl"] = False
        from nao_bridge.sim.viewer import Viewer

        Viewer().run(socket.socket(fileno=0))
    except Exception as error:  # a missing library, display or OpenGL 3.3 each has its own type
        sys.exit(f"The simulator's window failed: {error}. The robot goes on without it.")


if __name__ == "__main__":
    _main()
