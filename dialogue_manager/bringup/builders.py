"""Builds this package's components from a run's settings."""

import logging
from collections.abc import Sequence
from pathlib import Path

from belief_state.formats import load_domain, read_display
from belief_state.model import Domain
from belief_state.tracking import Memory, given_adjustments, settled_domain
from dialogue_events.component import Component
from dialogue_events.data_folder import is_occupied
from dialogue_events.errors import InputError, hint
from dialogue_events.events import Listening
from dialogue_events.settings import Settings
from dialogue_manager import ros4hri
from dialogue_manager.bringup.graph import NODES
from dialogue_manager.core.escalation import Escalation
from dialogue_manager.core.generation import Generators
from dialogue_manager.core.manager import Manager
from dialogue_manager.core.motion_checks import Repertoire, check_motions
from dialogue_manager.core.open_alerts import AlertList, alerts_file
from dialogue_manager.core.saved_controls import ControlsFile
from dialogue_manager.core.templates import TemplateGenerator
from dialogue_manager.core.wizard_mode import CONSOLE, WizardMode, is_deaf
from dialogue_manager.policies.registry import (
    RULES,
    approvals,
    completers,
    declared_acts,
    lessons,
    make_policies,
    make_policy,
    policy_names,
    presented,
)
from dialogue_manager.policies.threaded import unblocking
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


def check_stages(domain: Domain, settings: Settings) -> None:
    """Raise `InputError` if a policy or generator cannot start, or the `display` has a fault."""
    for each in make_policies(domain, settings, remember=False):
        each.close()
    read_display(shown := presented(domain))
    Generators(shown, settings)
    Escalation(shown)


def node_names(domain: Domain, settings: Settings) -> list[str]:
    """The nodes without which the conversation cannot open."""
    nodes = ["asr", "belief_tracker", *policy_names(domain), "dialogue_manager", "nao_bridge"]
    return [*nodes, "bag_recorder"] if settings.bag else nodes


def preflight(settings: Settings) -> list[str]:
    """Check the run's files before any node starts, and name its nodes."""
    domain = settled_domain(settings)
    checked_motions(settings, domain)
    check_stages(domain, settings)
    given_adjustments(domain, settings)
    Memory(domain, settings.data_dir)
    for warning in domain.warnings:
        _log.warning("%s", warning)
    if settings.control == "wizard" and not settings.console_port:
        _log.warning("With control:=wizard and no console, the robot waits for wizard/choice.")
    nodes = node_names(domain, settings)
    if settings.camera != "none":
        if not {"face", "sign"} <= domain.variables.keys():
            raise InputError(f"camera:={settings.camera} needs a domain that imports 'seeing'")
        nodes.append("vision")
    return [*nodes, CONSOLE] if settings.console_port else nodes


def asr(settings: Settings) -> Component:
    """The `asr` node, in the domain's language and as muted as the console left it."""
    from dialogue_manager.core.meaning import DomainMeaning
    from speech_io.node import Asr

    domain = settled_domain(settings)
    has_wizard = settings.control != "autonomous"  # whose words should come out as they were chosen
    node = Asr(
        settings,
        language=domain.language.code,
        microphone=settings.microphone,
        barge_in=False if settings.barge_in is None and has_wizard else settings.barge_in,
        meaning=DomainMeaning(domain, has_model=bool(settings.llm)),
    )
    saved = ControlsFile(settings).read()
    if saved and is_deaf(saved.controls) and is_occupied(settings.data_dir):
        node.handle(Listening("muted"))  # until the manager says otherwise
    if not ros4hri.is_installed():
        return node
    from dialogue_manager.ros4hri.node import Ros4hri

    return Ros4hri(node, domain.language.code)


def bridge(settings: Settings) -> Component:
    """The `nao_bridge` node, with the domain's language and voice."""
    from nao_bridge.node import build

    domain = load_domain(settings.domain, settings.language)
    return build(settings, Manner(domain.language.code, **domain.voice.model_dump()))


def policy(settings: Settings, name: str) -> Component:
    """The node of one of the domain's policies."""
    if name == RULES and settings.learning:
        from dialogue_manager.policies.online_learning import LearningPolicy

        learner = LearningPolicy(settings)
        return unblocking(learner, learner.domain)
    domain = settled_domain(settings)
    if name not in (names := policy_names(domain)):
        raise InputError(f"no node is '{name}'{hint(name, [*NODES, *names])}")
    runner = make_policy(name, domain, settings)
    return unblocking(runner, domain) if name == RULES else runner


def manager(settings: Settings) -> Manager:
    """The `dialogue_manager` node, which records and waits for the others."""
    domain = settled_domain(settings)
    recorder = Recorder(settings, domain, settings.namespace)
    return make_manager(
        settings, domain, recorder, node_names(domain, settings), ControlsFile(settings)
    )


def make_manager(
    settings: Settings,
    domain: Domain,
    recorder: Recorder | None,
    needed: Sequence[str] = (),
    file: ControlsFile | None = None,
) -> Manager:
    """A manager for the domain's policies, which run beside it as nodes or on a queue."""
    has_console = bool(needed and settings.console_port)
    return Manager(
        presented(domain),
        settings,
        policy_names(domain),
        needed,
        completers=completers(domain),
        control=WizardMode(settings.control, settings.countdown, has_console, file),
        recorder=recorder,
        repertoire=Repertoire(domain, lambda: checked_motions(settings, domain)),
        alerts=AlertList(alerts_file(settings) if has_console else None),
    )


def make_board(settings: Settings, domain: Domain) -> Board:
    """The console's data. It words each suggestion as the manager would."""
    moves, shown = checked_motions(settings, domain).moves, presented(domain)
    display, words = read_display(shown), Generators(shown, settings).words
    buttons = palette(domain, moves, declared_acts(domain), display)
    return Board(policy_names(domain), node_names(domain, settings), buttons, words, display)


def wizard_console(settings: Settings) -> Component:
    """The `wizard_console` node, which serves the page."""
    from wizard_console.access import Access
    from wizard_console.console import Console
    from wizard_console.screen.screens import Screens

    if not settings.console_port:
        raise InputError("console_port:=0 asks for no console")
    domain = settled_domain(settings)
    board = make_board(settings, domain)
    token_file = settings.data_dir / "console_token"
    access = Access(settings.console_host, settings.console_port, token_file)
    screens = None
    if settings.screen_port:
        token_file = settings.data_dir / "screen_token"
        door = Access(settings.screen_host, settings.screen_port, token_file, "screen")
        screens = Screens(door, presented(domain), TemplateGenerator(domain).speak)
    return Console(
        access, board, _robot, approvals(domain, settings), screens, lessons(domain, settings)
    )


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
