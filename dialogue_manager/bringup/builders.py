"""Builds this package's components from a run's settings."""

import logging
from collections.abc import Sequence
from pathlib import Path

from belief_state.formats.loading import load_domain
from belief_state.model.domain import Domain
from belief_state.tracking.node import make_engine, settled_domain
from belief_state.tracking.persistence import Memory
from dialogue_events.component import Component
from dialogue_events.data_folder import is_occupied
from dialogue_events.errors import InputError
from dialogue_events.events import Listening
from dialogue_events.settings import Settings
from dialogue_manager.core.committing import Committer
from dialogue_manager.core.generation import Generator
from dialogue_manager.core.manager import Manager
from dialogue_manager.core.motion_checks import Repertoire, check_motions
from dialogue_manager.core.saved_controls import ControlsFile
from dialogue_manager.core.wizard_mode import CONSOLE, Control, is_deaf
from dialogue_manager.policies.registry import (
    approvals,
    check_controllers,
    controller_names,
    hierarchy_acts,
    make_controllers,
    presented,
)
from dialogue_manager.policies.rule_policy import RulePolicy
from dialogue_manager.recording.recorder import Recorder
from nao_bridge.motions import Motions, load_motions
from speech_io.voice import Manner
from wizard_console.board import Board
from wizard_console.palette import palette

_log = logging.getLogger(__name__)


def checked_motions(settings: Settings, domain: Domain) -> Motions:
    """The run's motions. Raises `InputError` if the domain uses others."""
    motions = load_motions(Path(settings.motions) if settings.motions else None)
    check_motions(domain, motions)
    return motions


def node_names(domain: Domain) -> list[str]:
    """The nodes without which the conversation cannot open."""
    return ["asr", "belief_tracker", *controller_names(domain), "dialogue_manager", "nao_bridge"]


def preflight(settings: Settings) -> list[str]:
    """Check the run's files before any node starts, and name its nodes."""
    domain = settled_domain(settings)
    checked_motions(settings, domain)
    check_controllers(domain, settings)
    Memory(domain, settings.data_dir)
    for warning in domain.warnings:
        _log.warning("%s", warning)
    if settings.control == "wizard" and not settings.console_port:
        _log.warning("With control:=wizard and no console, the robot waits for wizard/choice.")
    nodes = node_names(domain)
    if settings.camera != "none":
        if not {"face", "sign"} <= domain.variables.keys():
            raise InputError(f"camera:={settings.camera} needs a domain that imports 'seeing'")
        nodes.append("vision")
    return [*nodes, CONSOLE] if settings.console_port else nodes


def asr(settings: Settings) -> Component:
    from speech_io.node import Asr

    language = load_domain(settings.domain).language.code
    node = Asr(
        settings, language=language, microphone=settings.microphone, barge_in=settings.barge_in
    )
    saved = ControlsFile(settings).read()
    if saved and is_deaf(saved.controls) and is_occupied(settings.data_dir):
        node.handle(Listening("muted"))  # until the manager says otherwise
    return node


def bridge(settings: Settings) -> Component:
    from nao_bridge.node import build

    domain = load_domain(settings.domain)
    return build(settings, Manner(domain.language.code, **domain.voice.model_dump()))


def rule_policy(settings: Settings) -> Component:
    if settings.learning:
        from dialogue_manager.policies.online_learning import LearningPolicy

        return LearningPolicy(settings)
    return RulePolicy(make_engine(settings))


def manager(settings: Settings) -> Manager:
    engine = make_engine(settings)
    domain = engine.domain
    controllers = make_controllers(engine, settings, remember=True)
    recorder = Recorder(settings, domain, settings.namespace)
    file = ControlsFile(settings) if settings.console_port else None
    return make_manager(settings, domain, controllers, recorder, node_names(domain), file)


def make_manager(
    settings: Settings,
    domain: Domain,
    controllers: Sequence[Component],
    recorder: Recorder | None,
    needed: Sequence[str] = (),
    file: ControlsFile | None = None,
) -> Manager:
    """Of the `controllers` it asks only what goes with an act that a wizard names."""
    assigners = (getattr(controller, "choose", None) for controller in controllers)
    generator = Generator(presented(domain), settings.seed)
    repertoire = Repertoire(domain, lambda: checked_motions(settings, domain))
    has_console = bool(needed and settings.console_port)
    return Manager(
        generator,
        controller_names(domain),
        needed,
        control=Control(settings.control, settings.countdown, has_console, file),
        recorder=recorder,
        committer=Committer(generator, next(filter(None, assigners), None), repertoire),
    )


def make_board(settings: Settings, domain: Domain) -> Board:
    """It words each suggestion as the manager would."""
    buttons = palette(domain, checked_motions(settings, domain).moves, hierarchy_acts(domain))
    words = Generator(presented(domain), settings.seed).words
    return Board(controller_names(domain), node_names(domain), buttons, words)


def wizard_console(settings: Settings) -> Component:
    from wizard_console.access import Access
    from wizard_console.console import Console

    if not settings.console_port:
        raise InputError("console_port:=0 asks for no console")
    domain = settled_domain(settings)
    board = make_board(settings, domain)
    token_file = settings.data_dir / "console_token"
    access = Access(settings.console_host, settings.console_port, token_file)
    return Console(access, board, _robot, approvals(domain, settings))


def _robot() -> dict[str, object]:
    """The skeleton, and a mesh for each colour on each of its links."""
    from nao_bridge.sim.description import drawing
    from nao_bridge.sim.mesh import make_mesh
    from nao_bridge.sim.shapes import PAINTS, SHAPES

    meshes = []
    for link, paint in dict.fromkeys((shape.link, shape.paint) for shape in SHAPES):
        mesh = make_mesh(each for each in SHAPES if (each.link, each.paint) == (link, paint))
        meshes.append(
            {
                "link": link,
                "colour": PAINTS[paint],
                "points": [round(each, 4) for each in mesh.points],
                "normals": [round(each, 2) for each in mesh.normals],
                "triangles": mesh.triangles,
            }
        )
    return {"joints": drawing()["joints"], "meshes": meshes}
