"""The choice of semantics, and a loop that is paused at a decision."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from belief_state import Engine, Term, load_domain, parse_value
from belief_state.learning.dataset import read_dataset
from belief_state.learning.tracing import Tracer
from belief_state.model.state import IDLE
from belief_state.tracking.checkpoint import CheckpointFile
from belief_state.tracking.persistence import Memory
from belief_state.tracking.tracker import Tracker
from dialogue_events.events import Belief, Roster, SystemAct
from dialogue_events.recording import read_recording
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.recording.replay import Replay


@pytest.fixture
def released(tmp_path):
    folder = Path(__file__).parents[3] / "fixtures" / "f4f49f7" / "opendial"
    return shutil.copytree(folder, tmp_path / "released")


def test_one_engine_serves_both_semantics(cafe):
    domains = load_domain(cafe), load_domain("teach")
    assert [each.semantics.name for each in domains] == ["opendial", "native"]
    assert [type(Engine(each)) for each in domains] == [Engine, Engine]
    assert type(Tracer(domains[0])) is Tracer


def test_progress_is_no_variable(cafe):
    engine = Engine(load_domain(cafe))
    state, changed = engine.hear(engine.start().state, {"a tea": 0.7, "a coffee": 0.2})
    assert state.variables() == ["a_u", "served", "u_m", "u_u"]
    assert (state.progress.models, state.parents) == ((1,), {"a_u": ("u_u",)})
    best = engine.decide(state, changed)[0]
    values = {each.variable: parse_value(each.value) for each in best.assignments}
    after, _ = engine.commit(state, parse_value(best.act), values)
    assert (after.progress, after.best("u_m")) == (IDLE, "One tea, coming up.")
    assert state.progress.models == (1,)


def test_a_changed_domain_inherits_nothing_that_was_worked_out(cafe):
    def asking(domain):
        engine = Engine(domain)
        ranked = engine.decide(*engine.hear(engine.start().state, {"a tea": 1.0}))
        return next(each.utility for each in ranked if each.act == "AskRepeat")

    domain = load_domain(cafe)
    assert asking(domain) == 0.2
    changed = replace(domain, parameters={**domain.parameters, "theta_ask": 3.0})
    assert (asking(changed), asking(domain)) == (3.0, 0.2)


def test_values_that_arrive_in_a_pause_keep_their_order(load):
    names = [f"v{number}" for number in range(8)]
    engine = Engine(
        load(
            f'<model trigger="u_u,{",".join(names)}"><rule><case>'
            '<effect util="1"><set var="a_m" value="Go"/></effect></case></rule></model>'
        )
    )
    state, _ = engine.hear(engine.start().state, {"go": 1.0})
    assert engine.assign(state, dict.fromkeys(names, 1)).state.progress.written == tuple(names)


def test_a_released_checkpoint_goes_on_from_its_open_decision(released):
    engine = Engine(domain := load_domain(released / "cafe.xml"))
    tracker = Tracker(engine, Memory(domain, None), CheckpointFile(released / "checkpoint.json"))
    [belief] = tracker.handle(Roster(("manager",)))
    best = engine.decide(domain.notation.read(belief), belief.changed)[0]
    [after] = tracker.handle(SystemAct(belief.epoch, belief.revision, best.act, best.assignments))
    assert domain.notation.read(after).best("u_m") == "One tea, coming up."


def test_a_released_recording_is_replayed_and_learnt_from(released):
    domain, recording = released / "cafe.xml", read_recording(released / "recording.jsonl")
    compared = Replay(recording, Settings(str(domain))).comparisons()
    assert [(each.turn.act, each.now) for each in compared if each.differs] == [
        ("AskRepeat", "Serve(coffee,1)")  # the wizard's
    ]
    dataset = read_dataset(Tracer(load_domain(domain)), [released / "recording.jsonl"])
    chosen = [parse_value(each.act) for each in dataset.choices]
    assert (chosen, dataset.warnings) == (["AskRepeat", Term("Serve", "coffee", 1)], [])


def test_an_open_decision_is_published_as_it_was_released(released):
    recorded = read_recording(released / "recording.jsonl").turns[1].belief
    conversation = Conversation(Settings(str(released / "cafe.xml")), remember=False)
    belief = conversation.hear({"some hot milk": 0.5}).all(Belief)[0]
    assert (belief.changed, belief.marginals) == (recorded.changed, recorded.marginals)
    assert belief.marginals[0].variable == "_progress"
