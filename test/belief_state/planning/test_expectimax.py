"""The planner against a brute-force expectimax that knows only matrices, on random problems."""

import numpy as np
import pytest

from belief_state import Engine, load_domain
from belief_state.planning import Planner

STATES, ACTS, REPLIES = range(3), range(2), range(4)
DISCOUNT = 0.9


class Problem:
    """A POMDP. No probability is so small that OpenDial would prune it."""

    def __init__(self, seed, void=0.0):
        rng = np.random.default_rng(seed)

        def chances(*shape):
            weights = rng.uniform(1, 3, shape)
            return weights / weights.sum(-1, keepdims=True)

        self.start = chances(len(STATES))
        self.moves = chances(len(ACTS), len(STATES), len(STATES))
        self.replies = chances(len(ACTS), len(STATES), len(REPLIES)) * (1 - void)
        self.rewards = rng.uniform(-1, 3, (len(ACTS), len(STATES)))
        self.void = void

    def utilities(self, belief, horizon, most=None, least=0.0):
        found = {"Wait": 0.0}
        for act in ACTS:
            after, later = belief @ self.moves[act], 0.0
            chances = after @ self.replies[act]
            for reply in np.argsort(-chances)[:most] if horizon > 1 else ():
                if chances[reply] > least:
                    weights = after * (self.replies[act, :, reply] + 0.2 * self.void)
                    then = self.utilities(weights / weights.sum(), horizon - 1, most, least)
                    later += chances[reply] * max(then.values())
            found[f"Act{act}"] = belief @ self.rewards[act] + DISCOUNT * later
        return found

    def as_yaml(self, horizon):
        def effects(verb, name, prefix, chances):
            drawn = (f"{{probability: {p}, {verb}: {{{name}: {prefix}{n}x}}}}" for n, p in chances)
            return f"[{', '.join(drawn)}]"

        def rule(verb, name, prefix, table):
            return ", ".join(
                f"{{if: a_m == Act{a} and s == S{s}x,"
                f" effects: {effects(verb, name, prefix, enumerate(table[a, s]))}}}"
                for a in ACTS
                for s in STATES
            )

        rewards = ", ".join(
            f"{{if: s == S{s}x, utility: {{Act0: {first}, Act1: {second}}}}}"
            for s, (first, second) in enumerate(self.rewards.T)
        )
        start = effects("set", "s", "S", enumerate(self.start))
        return f"""
planning: {{horizon: {horizon}, discount: {DISCOUNT}, budget: 10000}}
inference: {{prune: 0}}
variables: {{s: None}}
models:
  opening: {{trigger: started, rules: {{start: {{effects: {start}}}}}}}
  policy: {{trigger: [started, a_u], rules: {{rewards: [{rewards}]}}}}
  change: {{trigger: a_m, rules: {{move: [{rule("set", "s", "S", self.moves)}]}}}}
  user: {{trigger: s, rules: {{reply: [{rule("predict", "a_u", "R", self.replies)}]}}}}
acts: {{Act0: zero, Act1: one}}
"""

    def as_xml(self, horizon):
        def case(tests, kind, name, values):
            condition = "".join(f'<if var="{n}" value="{v}"/>' for n, v in tests.items())
            effects = (
                f'<effect {kind}="{amount:.15f}"><set var="{name}" value="{value}"/></effect>'
                for value, amount in values
            )
            return f"<case><condition>{condition}</condition>{''.join(effects)}</case>"

        def named(prefix, amounts):
            return [(f"{prefix}{n}", amount) for n, amount in enumerate(amounts)]

        def model(trigger, name, prefix, table):
            cases = (
                case({"a_m": f"Act{a}", "s": f"S{s}"}, "prob", name, named(prefix, table[a, s]))
                for a in ACTS
                for s in STATES
            )
            return f'<model trigger="{trigger}"><rule>{"".join(cases)}</rule></model>'

        start = "".join(f'<value prob="{p}">{s}</value>' for s, p in named("S", self.start))
        rewards = (
            case({"s": f"S{s}"}, "util", "a_m", named("Act", self.rewards[:, s])) for s in STATES
        )
        return f"""<domain>
<settings><horizon>{horizon}</horizon><discount>{DISCOUNT}</discount></settings>
<initialstate>
  <variable id="s">{start}</variable><variable id="a_u"><value>Hello</value></variable>
</initialstate>
<model trigger="a_u"><rule>{"".join(rewards)}</rule></model>
{model("a_m", "s", "S", self.moves)}{model("s", "a_u^p", "R", self.replies)}
</domain>"""


def planned(path, text):
    path.write_text(text)
    engine = Engine(load_domain(path))
    ranked = Planner(engine).decide(*engine.start())
    for each in ranked:
        assert each.utility == pytest.approx(sum(why.contribution for why in each.reasons))
    assert ranked[0].utility == max(each.utility for each in ranked)
    return {each.act: each.utility for each in ranked}


@pytest.mark.parametrize(
    ("seed", "horizon", "void"), [(0, 2, 0), (1, 3, 0), (2, 3, 0.2), (3, 4, 0)]
)
def test_a_yaml_domain_follows_every_reply(tmp_path, seed, horizon, void):
    problem = Problem(seed, void)
    expected = problem.utilities(problem.start, horizon)
    assert expected != pytest.approx(problem.utilities(problem.start, horizon - 1), abs=0.01)
    assert planned(tmp_path / "a.yaml", problem.as_yaml(horizon)) == pytest.approx(expected)


@pytest.mark.parametrize(("seed", "horizon"), [(0, 2), (1, 3), (3, 4)])
def test_an_xml_domain_follows_the_three_likeliest(tmp_path, seed, horizon):
    problem = Problem(seed)
    expected = problem.utilities(problem.start, horizon, most=3, least=0.1)
    assert expected != pytest.approx(problem.utilities(problem.start, horizon), abs=0.01)
    assert planned(tmp_path / "a.xml", problem.as_xml(horizon)) == pytest.approx(expected)
