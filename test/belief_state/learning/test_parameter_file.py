import math
import subprocess
import sys

import pytest
from domains import PAPER, conversation_for, engine_for, write_domain

from belief_state import BeliefState, Engine, Term, load_domain
from belief_state.learning.parameter_file import curved, load_parameters, parameter_text
from belief_state.learning.parameter_space import Posterior
from belief_state.learning.tracing import Tracer
from dialogue_events.errors import InputError


def loaded(tmp_path, text, domain=PAPER):
    path = write_domain(tmp_path, text, "learnt.yaml")
    return load_parameters(load_domain(write_domain(tmp_path, domain)), path)


def test_a_run_uses_the_file(tmp_path):
    path = write_domain(tmp_path, "parameters: {theta_2: {mean: 3}, theta_3: 0}", "learnt.yaml")
    talk = conversation_for(tmp_path, PAPER, parameters=str(path))
    assert talk.observe("a_u", {"RequestMov(Up)": 1}).acts == ["AskRepeat"]
    assert talk.observe("a_u", {"RequestMov(Up)": 1}).acts == ["ExecuteMov(Up)"]


def test_a_decision_averages_over_the_posterior(tmp_path):
    text = PAPER.replace("theta_1: 2.0", "theta_1: {gaussian: [0, 0.8]}")
    text = text.replace("(X): theta_1", "(X): exp(theta_1)")
    tracer = Tracer(domain := load_domain(write_domain(tmp_path, text)))
    prior = Posterior.prior(tracer.space)
    posterior = Posterior(prior.space, prior.mean, prior.covariance, frozenset(domain.parameters))
    assert curved(domain) == {"theta_1"}
    file = parameter_text(posterior.estimates(0, curved(domain)), {"domain": "paper"})
    state = BeliefState({"a_u": Term("RequestMov", "Up")})
    assert Engine(domain).decide(state, ["a_u"])[0].act == "AskRepeat"  # 1.3 against exp(0)
    best = Engine(loaded(tmp_path, file, text)).decide(state, ["a_u"])[0]
    assert (best.act, best.utility) == ("ExecuteMov(Up)", pytest.approx(math.exp(0.32), rel=0.03))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\nparameters: {theta_1: 1}", ":1: .* version 1, not 2"),
        ("name: teach", "not a parameter file"),
        ("", "empty"),
        ("parameters:\n  theta_1: {mean: much}", ":2: mean"),
        ("parameters:\n  theta_1: {mean: .nan}", ":2: mean"),
        ("parameters:\n  theta_1: {maen: 1}", ":2: .*did you mean 'mean'"),
        ("parameters:\n  theta_11: 1", ":2: .*did you mean 'theta_1'"),
        ("parameters:\n  theta_1: [1, 2]", ":2: .*holds 1 number"),
    ],
)
def test_a_fault_in_the_file_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        loaded(tmp_path, text)


def test_what_fits_a_changed_domain_is_used(tmp_path, caplog):
    domain = loaded(tmp_path, "policy: {}\nparameters: {gone: 1, theta_1: 7}")
    assert domain.parameters == {"theta_1": 7, "theta_2": 1.3, "theta_3": 1.1}
    assert "has no 'gone'" in caplog.text


def test_loading_parameters_needs_no_numpy(tmp_path):
    path = write_domain(tmp_path, "parameters: {theta_risk: 3}", "learnt.yaml")
    code = (
        "import sys; from belief_state.tracking.node import *;"
        f"settled_domain(Settings('teach', parameters={str(path)!r}));"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("prior", "message"),
    [
        ("{uniform: [2, 1]}", "the lowest comes first"),
        ("{gaussian: [0, 0]}", "above 0"),
        ("{dirichlet: [1, 0]}", "above 0"),
        ("{gaussian: [0, 1], fixed: 1}", "or one of"),
        ("{gausian: [0, 1]}", "did you mean 'gaussian'"),
    ],
)
def test_a_fault_in_a_prior_is_named(tmp_path, prior, message):
    with pytest.raises(InputError, match=f":1: .*{message}"):
        engine_for(tmp_path, PAPER.replace("2.0", prior))


def test_rules_read_chances_and_an_independent_variable_keeps_no_correlation(tmp_path):
    text = """
        variables: {copy: None, apart: {independent: True}, likely: None}
        models:
          note:
            trigger: a_u
            rules:
              copy: [{set: {copy: a_u, apart: a_u}}]
              likely: [{if: "[X, P] in a_u.chances and P > 0.6", set: {likely: X}}]
    """
    heard = {("Yes", "Thank"): 0.5, ("Yes",): 0.25}
    state = engine_for(tmp_path, text).observe(BeliefState(), "a_u", heard).state
    assert state.chances("a_u") == (("Yes", 0.75), ("Thank", 0.5), (None, 0.25))
    assert state.marginal("likely") == {"Yes": 1}
    assert state.marginal("apart") == state.marginal("copy")
    assert [len(state.joint(["a_u", name]).rows) for name in ("copy", "apart")] == [3, 9]


def test_a_wording_cannot_read_chances(tmp_path):
    with pytest.raises(InputError, match=r":\d+: only rules can read 'a_u.chances'"):
        engine_for(tmp_path, PAPER.replace("Sure!", "I heard {a_u.chances}"))
