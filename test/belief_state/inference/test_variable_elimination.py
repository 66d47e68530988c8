"""The sparse engine against pgmpy, on random domains with pruning off."""

import json
import random

import pytest
from domains import PAPER, engine_for
from pgmpy.inference import VariableElimination
from pgmpy.readwrite import BIFReader, XMLBIFReader

from belief_state import BeliefState, Engine, Term
from belief_state.inference.bayesian_network import Network
from belief_state.inference.export import write_network
from belief_state.inference.variable_elimination import GroundInference

VARIABLES = ["a", "b", "c", "d"]


def random_condition(rng, depth=0):
    if depth < 2 and rng.random() < 0.4:
        left, right = random_condition(rng, depth + 1), random_condition(rng, depth + 1)
        return rng.choice([f"({left} and {right})", f"({left} or {right})", f"not {left}"])
    right = rng.choice(
        ["== 0", "!= 1", "> 0", "in {0, 2}", "== None", f"== {rng.choice(VARIABLES)}"]
    )
    return f"({rng.choice(VARIABLES)} {right})"


def random_case(rng, decides):
    condition, values = random_condition(rng), ["0", "1", "2", "None", *VARIABLES]
    if rng.random() < 0.3:
        condition += rng.choice([f" and X == {rng.choice(VARIABLES)}", " and X in [0, 1]"])
        values += ["X"] * 4
    if decides:
        key = rng.choice(["utility", "utility", "cost"])
        return {
            "if": condition,
            key: {f"Do({rng.choice(values)})": rng.choice(["theta", "-1", "a"])},
        }
    effects = [
        {
            "probability": rng.choice(["0.5", "0.2", "theta"]),
            "priority": rng.choice([1, 1, 2]),
            "set": {name: rng.choice(values) for name in rng.sample(VARIABLES, rng.randint(0, 2))},
            "predict": {"a": rng.choice(values)} if rng.random() < 0.2 else {},
        }
        for _ in range(rng.randint(1, 2))
    ]
    return {"if": condition, "effects": effects}


def random_domain(rng):
    def rules(decides):
        cases = ([random_case(rng, decides) for _ in range(rng.randint(1, 3))] for _ in range(3))
        return {f"r{n}": each for n, each in enumerate(cases)}

    return {
        "variables": dict.fromkeys([*VARIABLES, "go"], "None"),
        "parameters": {"theta": 0.35},
        "inference": {"prune": 0},
        "models": {
            "update": {"trigger": "go", "rules": rules(decides=False)},
            "policy": {"trigger": "go", "rules": rules(decides=True)},
        },
        "acts": {"Do(X)": "Done."},
    }


@pytest.mark.parametrize("seed", range(60))
def test_the_sparse_engine_gives_pgmpys_answers(tmp_path, caplog, seed):
    rng = random.Random(seed)
    sparse = engine_for(tmp_path, json.dumps(random_domain(rng)))
    ground = Engine(sparse.domain, GroundInference())
    state = BeliefState()
    for name in VARIABLES:
        state = state.observe(name, {v: rng.random() / 2 for v in rng.sample([0, 1, 2], 2)})
    for _ in range(2):  # the second round starts from correlated variables
        ours, theirs = (engine.assign(state, {"go": True}) for engine in (sparse, ground))
        assert set(ours.changed) == set(theirs.changed)
        names = [*VARIABLES, "a^p"]
        assert ours.state.joint(names).rows == pytest.approx(
            theirs.state.joint(names).rows, abs=1e-9
        )
        first, second = ({c.act: c.utility for c in e.decide(*ours)} for e in (sparse, ground))
        assert first == pytest.approx(second, abs=1e-9)
        state = ours.state.without(["a^p"])
    assert not caplog.text  # neither side fell back


@pytest.fixture
def paper(tmp_path):
    domain = engine_for(tmp_path, PAPER).domain
    state = BeliefState().observe(
        "a_u", {Term("RequestMov", "Up"): 0.7, Term("RequestMov", "Dn"): 0.2}
    )
    return Network(state, domain.rules(), domain.parameters, complete=True)


def test_the_network_is_that_of_the_papers_figure_3(paper):
    model = paper.model()
    assert model.check_model()
    assert set(model.edges) == {
        ("a_u", "phi_r1"),
        ("a_u", "phi_r2"),
        ("a_m", "phi_r2"),
        ("phi_r1", "psi_r1"),
        ("phi_r2", "psi_r2"),
    }


@pytest.mark.parametrize(("ending", "reader"), [("bif", BIFReader), ("xml", XMLBIFReader)])
def test_an_exported_network_reads_back(paper, tmp_path, ending, reader):
    write_network(paper, tmp_path / f"net.{ending}")
    model = reader(str(tmp_path / f"net.{ending}")).get_model()
    effect = VariableElimination(model).query(["psi_r2"], show_progress=False)
    assert effect.get_value(psi_r2="Q_AskRepeat_1_3") == pytest.approx(0.9)


@pytest.mark.parametrize(("ending", "mark"), [("png", b"\x89PNG"), ("dot", b'"a_m" -> "phi_r2"')])
def test_a_network_is_drawn(paper, tmp_path, ending, mark):
    write_network(paper, tmp_path / f"net.{ending}")
    assert mark in (tmp_path / f"net.{ending}").read_bytes()
