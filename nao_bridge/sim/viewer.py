"""The window's inside: it draws the states that come over a socket, and follows the mouse."""

import json
import math
import select
import socket
from typing import Any

import pyglet

from nao_bridge.sim.scene import Scene, Viewpoint

_SLACK = 0.2  # how far the robot walks before the camera follows
_POLL_SECONDS = 0.04


class Viewer:
    """Draws only when the robot, the camera or the window has changed."""

    def __init__(self) -> None:
        try:
            self._window = _open_window(sample_buffers=1, samples=4)
        except pyglet.window.NoSuchConfigException:
            self._window = _open_window()
        self._window.push_handlers(self)
        self._scene = Scene()
        self._camera = Viewpoint()
        self._stale = True
        self._closed = False

    def run(self, source: socket.socket) -> None:
        """Draw the latest state from `source` until it or the window closes."""
        links, eyes = None, ()
        while not self._closed and (state := _latest(source)) != b"":
            self._window.dispatch_events()
            if state:
                links, eyes = json.loads(state)
                self._follow(*links["torso"][0][:2])
            if links and (state or self._stale):
                self._stale = False
                width, height = self._window.get_framebuffer_size()
                pyglet.gl.glViewport(0, 0, width, height)
                self._scene.draw(links, eyes, self._camera, width / max(height, 1))
                self._window.flip()

    def on_close(self) -> None:
        """Make `run` return."""
        self._closed = True

    def on_expose(self, *_: int) -> None:
        """Have the scene drawn again."""
        self._stale = True

    on_resize = on_expose

    def on_mouse_drag(self, _x: int, _y: int, dx: int, dy: int, *_: int) -> None:
        """Circle the robot."""
        self._camera.yaw -= dx / 150
        self._camera.pitch = min(max(self._camera.pitch - dy / 150, 0.0), 1.4)
        self._stale = True

    def on_mouse_scroll(self, _x: int, _y: int, _dx: float, dy: float) -> None:
        """Come closer, or draw back."""
        self._camera.distance = min(max(self._camera.distance * 0.9**dy, 0.6), 4.0)
        self._stale = True

    def _follow(self, x: float, y: float) -> None:
        camera = self._camera
        share = 1 - _SLACK / max(math.hypot(x - camera.x, y - camera.y), _SLACK)
        camera.x += share * (x - camera.x)
        camera.y += share * (y - camera.y)


def _open_window(**smoothing: Any) -> Any:
    config = pyglet.gl.Config(double_buffer=True, depth_size=24, **smoothing)  # type: ignore[abstract]
    return pyglet.window.Window(800, 640, "NAO", resizable=True, config=config)


def _latest(source: socket.socket) -> bytes | None:
    """The newest state, if one comes soon. It is empty when the sender has gone."""
    state = None
    while state != b"" and select.select([source], [], [], 0 if state else _POLL_SECONDS)[0]:
        state = source.recv(65536)
    return state
