"""Builds the `belief_tracker` node's component."""

from pathlib import Path
from urllib.parse import quote

from belief_state.formats.loading import load_domain
from belief_state.inference.engine import Engine
from belief_state.learning.parameter_file import load_parameters
from belief_state.model.domain import Domain
from belief_state.tracking.adjustments import given_adjustments
from belief_state.tracking.checkpoint import CHECKPOINTS, CheckpointFile
from belief_state.tracking.persistence import Memory
from belief_state.tracking.tracker import Tracker
from belief_state.understanding.entities.answers import dictionary
from dialogue_events.data_folder import occupy, shut_others_out
from dialogue_events.settings import Settings


def settled_domain(settings: Settings) -> Domain:
    """The domain as a run's settings make it."""
    domain = load_domain(settings.domain, settings.language)
    return load_parameters(domain, Path(settings.parameters)) if settings.parameters else domain


def make_engine(settings: Settings) -> Engine:
    """The engine for a run's domain, `inference` and language model."""
    engine = engine_for(settled_domain(settings), settings)
    if settings.llm:
        engine.understanding.use_language_model(settings)
    return engine


def engine_for(domain: Domain, settings: Settings) -> Engine:
    """The engine for any domain, with a run's `inference`."""
    if settings.inference == "pgmpy":
        from belief_state.inference.variable_elimination import GroundInference

        return Engine(domain, GroundInference())
    return Engine(domain)


def checkpoint_path(settings: Settings) -> Path:
    """Where a run's tracker keeps its checkpoint."""
    name = quote(settings.namespace.strip("/"), safe="") or "_"
    return settings.data_dir / CHECKPOINTS / f"{name}.json"


def build(settings: Settings) -> Tracker:
    """A tracker with its understanders loaded, and its memory and checkpoint on disk."""
    engine = make_engine(settings)
    engine.understanding.prepare()
    engine.understanding.works_ahead = True
    for language in engine.domain.language.dictionaries:  # or the first turn misses a heartbeat
        dictionary(language)
    checkpoints = CheckpointFile(checkpoint_path(settings))
    memory = Memory(engine.domain, settings.data_dir)
    tracker = Tracker(engine, memory, checkpoints, actions=engine.domain.actions)
    tracker.adjust(given_adjustments(engine.domain, settings))
    occupy(settings.data_dir, tracker)
    shut_others_out(settings.data_dir)
    return tracker
