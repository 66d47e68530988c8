"""The component of the `nao_bridge` node."""

import logging
import math
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from dialogue_events import plugins
from dialogue_events.component import Component
from dialogue_events.settings import Settings
from nao_bridge.body import Bounds
from nao_bridge.bridge import Bridge
from nao_bridge.driver import has_voice
from nao_bridge.motions import load_motions
from nao_bridge.notices import load_fillers, load_notices
from nao_bridge.robot import Robot, RobotSetup
from nao_bridge.sim.description import robot_description
from speech_io.voice import Manner, Voice

NAOQI: Final = "naoqi"

_log = logging.getLogger(__name__)


def build(settings: Settings, manner: Manner | None = None) -> Component:
    """The bridge to the robot that `settings` name. Nothing is started until it is opened."""
    manner = replace(manner or Manner(), model=settings.voice_model)
    motions = load_motions(Path(settings.motions).expanduser() if settings.motions else None)
    setup = RobotSetup(settings, manner, motions.postures)
    robot = plugins.make("robot", robot_name(settings), Robot, setup)
    voice = None
    if not has_voice(robot):
        voice = plugins.make("voice", settings.voice, Voice, manner, settings.speaker)
        if settings.voice_model and settings.voice == Settings.voice:
            _log.warning("%s has no models, so voice_model:= needs voice:=piper.", settings.voice)
    elif settings.voice != Settings.voice:
        _log.warning("This robot has a voice of its own, so voice:=%s is not used.", settings.voice)
    usual = settings.walking is None and settings.walk_radius == Settings.walk_radius
    bounds = Bounds(
        walking=not robot.physical if settings.walking is None else settings.walking,
        radius=math.inf if usual and not robot.physical else settings.walk_radius,
        seated=settings.seated,
    )
    return Bridge(
        motions,
        robot,
        voice=voice,
        bounds=bounds,
        rest_after=settings.rest_after,
        barge_in=settings.barge_in is True,
        urdf=robot_description() if find_spec("qibullet") else "",  # a real robot runs without it
        notices=load_notices(manner.language),
        fillers=load_fillers(manner.language),
    )


def robot_name(settings: Settings) -> str:
    """The registered robot that is meant. A name that nobody has registered is a NAO's host."""
    return settings.robot if plugins.is_known("robot", settings.robot) else NAOQI


def check_robot(settings: Settings) -> None:
    """Raise `InputError` if the robot does not answer. Nothing on it is changed."""
    name = robot_name(settings)
    if check := getattr(plugins.find("robot", name), "check", None):
        with plugins.starting("robot", name):
            check(settings)
