"""The component of the `nao_bridge` node."""

import math
from importlib.util import find_spec
from pathlib import Path

from dialogue_events.component import Component
from dialogue_events.errors import InputError
from dialogue_events.settings import Settings
from nao_bridge.body import Bounds
from nao_bridge.bridge import Bridge
from nao_bridge.motions import SIT, STAND, Motions, load_motions
from nao_bridge.notices import load_notices
from nao_bridge.robot import Manner, Robot
from nao_bridge.sim.description import robot_description
from nao_bridge.sim.window import Window, has_screen


def build(settings: Settings, manner: Manner | None = None) -> Component:
    """The bridge to the robot that `settings` name. Nothing is started until it is opened."""
    simulated = settings.robot.lower() == "sim"
    robot = _simulator if simulated else _nao
    motions = load_motions(Path(settings.motions).expanduser() if settings.motions else None)
    unbounded = simulated and (settings.walking, settings.walk_radius) == (
        Settings.walking,
        Settings.walk_radius,
    )
    bounds = Bounds(
        walking=simulated if settings.walking is None else settings.walking,
        radius=math.inf if unbounded else settings.walk_radius,
        seated=settings.seated,
    )
    urdf = robot_description() if find_spec("qibullet") else ""  # a real robot runs without it
    return Bridge(
        motions,
        robot(settings, motions, manner or Manner()),
        bounds=bounds,
        rest_after=settings.rest_after,
        barge_in=settings.barge_in,
        urdf=urdf,
        notices=load_notices((manner or Manner()).language),
    )


def check_robot(settings: Settings) -> None:
    """Raise `InputError` if a real robot does not answer. Nothing on it is changed."""
    if settings.robot.lower() != "sim":
        from nao_bridge.naoqi.connection import reach, robot_url

        reach(robot_url(settings.robot)).close()


def _nao(settings: Settings, _: Motions, manner: Manner) -> Robot:
    from nao_bridge.naoqi.connection import import_qi, robot_url
    from nao_bridge.naoqi.nao import Nao
    from speech_io.source import find_source

    import_qi()
    return Nao(
        robot_url(settings.robot),
        seated=settings.seated,
        touch_stop=settings.touch_stop,
        listen=settings.input in ("auto", "robot")
        and find_source(settings, settings.microphone) == "robot",
        manner=manner,
    )


def _simulator(settings: Settings, motions: Motions, manner: Manner) -> Robot:
    if settings.gui and not has_screen():
        raise InputError("gui:=true needs a screen, but DISPLAY is not set; use gui:=auto")

    from nao_bridge.sim.simulator import Simulator
    from speech_io.voice import Voice

    window = Window() if settings.gui is not False and has_screen() else None
    voice = Voice(**vars(manner), speaker=settings.speaker)
    return Simulator(motions.postures, voice, window, SIT if settings.seated else STAND)
