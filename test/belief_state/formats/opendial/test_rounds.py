"""Neither the index nor the tabulated transitions change what a rule means."""

import itertools

import pytest

from belief_state import Engine
from belief_state.formats.opendial.rules import TemplateRule
from belief_state.inference import Inference

TESTS = [
    'var="x" value="Go(Left)"',
    'var="x" value="go({Way})"',
    'var="x" value="(Stop|None)"',
    'var="x" value="{y}0"',
    'var="x" value="[b,{y}]"',
    'var="x" relation="contains" value="b"',
    'var="x" relation="contains" value="(to)? the *ft"',
    'var="x" relation="!=" value="Stop"',
    'var="x" relation="in" value="[Stop,b]"',
    'var="y" value="1"',
]
XS = ["GO(left)", "Stop", 10.0, "[1,b]", "to the left", None]


class Splitting(Inference):
    is_sparse = False


def _rule(number, *tests):
    condition = "".join(f"<if {each}/>" for each in tests)
    effect = f'<effect prob="0.8"><set var="out{number // 2}" value="v{number}"/></effect>'
    return f"<rule><case><condition>{condition}</condition>{effect}</case></rule>"


def _marginals(engine):
    for pair, y in itertools.product(itertools.combinations(XS, 2), [{1.0: 0.5}, {None: 1.0}]):
        state = engine.observe(engine.start().state, "y", y).state
        state = engine.observe(state, "x", dict(zip(pair, (0.7, 0.3), strict=True))).state
        yield {(n, v): p for n in state.variables() for v, p in state.marginal(n).items()}


@pytest.mark.parametrize("chosen", [TESTS[:5], TESTS[5:]])
def test_they_agree_with_trying_every_rule_in_every_world(load, monkeypatch, chosen):
    conditions = [*zip(chosen), (chosen[0], TESTS[-1])]
    rules = "".join(_rule(number, *tests) for number, tests in enumerate(conditions))
    written = f'<model trigger="x">{rules}</model>'
    quick = list(_marginals(Engine(load(written))))
    monkeypatch.setattr(TemplateRule, "needs", [[]])
    plain = list(_marginals(Engine(load(written), Splitting())))
    assert quick == [pytest.approx(each) for each in plain]
    fired = {value for each in plain for _, value in each}
    assert fired >= {f"v{number}" for number in range(len(conditions))}
