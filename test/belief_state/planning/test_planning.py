"""Lookahead in YAML domains, as an author and a run see it."""

import queue
import threading
from dataclasses import replace

import numpy as np
import pytest
from commands import nao_dialogue
from domains import conversation_for, write_domain

from belief_state import Engine, load_domain
from belief_state.learning import ExampleFinder, Tracer
from belief_state.learning.autodiff import Program
from belief_state.planning import Planner
from dialogue_events.events import Belief, Cause, Observation, Outcome, Stop
from dialogue_events.paths import config_dir
from dialogue_events.settings import Settings
from dialogue_manager.bringup import builders
from dialogue_manager.conversation import Conversation
from dialogue_manager.policies import rule_policy

FETCH = "import: examples/fetch.yaml\n"
LEARNT = f"""{FETCH}
parameters: {{gain: {{gaussian: [3, 1]}}, bother: {{gaussian: [0, 1]}}}}
models:
  policy:
    trigger: a_u
    rules:
      right_ball: {{if: wanted != None, utility: {{Bring(wanted): gain}}}}
      bother: {{if: wanted != None, utility: {{AskColour: bother}}}}
"""


def fetch(folder, planning, more=""):
    return conversation_for(folder, f"{FETCH}planning: {{{planning}}}\n{more}")


def utilities(turn):
    return {each.act: round(each.utility, 9) for each in turn.candidates}


def note(turn):
    return turn.candidates[0].reasons[-1].condition


def test_the_example_passes_its_tests():
    assert nao_dialogue("test", config_dir() / "examples" / "fetch.dialogue").status == 0


def test_asking_first_pays_only_at_horizon_2(tmp_path):
    near, far = (fetch(tmp_path, f"horizon: {n}").say("the ball") for n in (1, 2))
    assert (near.acts, far.acts) == (["Bring(Red)"], ["AskColour"])
    assert (utilities(near)["AskColour"], utilities(far)["AskColour"]) == (-0.2, 1.6)
    assert {why.rule for why in near.candidates[0].reasons} == {"right_ball", "walk"}


def test_of_equal_plans_the_one_that_pays_now_wins(tmp_path):
    free = "models: {policy: {trigger: a_u, rules: {bother: {utility: {AskColour: 0}}}}}"
    turn = fetch(tmp_path, "discount: 1", free).say("red")
    assert utilities(turn) == {"Bring(Red)": 2, "AskColour": 2, "Wait": 0}
    assert turn.acts == ["Bring(Red)"]


def test_out_of_budget_the_deepest_finished_horizon_counts(tmp_path):
    whole = fetch(tmp_path, "horizon: 2").say("the ball")
    assert note(whole) == "horizon 2, discount 0.9: 6 beliefs imagined"
    for budget in 6, 9:
        cut = fetch(tmp_path, f"horizon: 5, budget: {budget}").say("the ball")
        assert utilities(cut) == utilities(whole)
        assert note(cut) == f"horizon 2 of 5, discount 0.9: the budget of {budget} beliefs ran out"
    assert fetch(tmp_path, "horizon: 5, budget: 5").say("the ball").acts == ["Bring(Red)"]


def test_a_budget_that_allows_no_plan_is_warned_of_once(tmp_path, caplog):
    fetch(tmp_path, "horizon: 5, budget: 6").say("the ball")
    assert not caplog.text
    conversation = fetch(tmp_path, "budget: 5")
    assert [conversation.say("the ball").acts for _ in range(2)] == [["Bring(Red)"]] * 2
    assert caplog.text.count("no plan, since the budget of 5 beliefs ran out") == 1


def test_the_time_limit_is_told_in_the_reasons_and_warned_of_once(tmp_path, caplog, monkeypatch):
    conversation, clock = fetch(tmp_path, "seconds: 0.5"), iter(range(100))
    monkeypatch.setattr(rule_policy, "monotonic", lambda: next(clock))
    for _ in range(2):
        turn = conversation.say("the ball")
        assert turn.acts == ["Bring(Red)"]
        assert note(turn) == "horizon 1 of 2, discount 0.9: the time limit of 0.5 s was reached"
    assert caplog.text.count("planning reached its time limit") == 1


def test_a_replay_gives_the_same_acts_where_the_budget_ran_out(tmp_path):
    domain = write_domain(tmp_path, f"{FETCH}planning: {{horizon: 9, budget: 40}}")
    data = ("--data-dir", tmp_path / "data")
    said = nao_dialogue("chat", domain, "--record", *data, lines=["ball", "/why", "blue"]).out
    assert "ran out" in said and "Here is the blue ball" in said
    assert nao_dialogue("replay", tmp_path / "data", "--strict").status == 0


def test_an_act_can_pay_through_the_act_that_follows_it_at_once(tmp_path):
    text = """
        planning: {horizon: 2}
        models:
          policy:
            trigger: [started, outcome]
            rules:
              steps:
                - {if: a_m == None, utility: {StandUp: -1}}
                - {if: a_m == StandUp and outcome == Done, utility: {Dance: 3}}
        acts: {StandUp: Up!, Dance: Hop!}
    """
    opening = conversation_for(tmp_path, text).opening
    assert (opening.acts, utilities(opening)) == (["StandUp", "Dance"], {"StandUp": 2, "Wait": 0})


def test_waiting_is_worth_the_reply_that_is_due(tmp_path):
    nods = "variables: {nod: {lasts: turn}}\nmodels: {policy: {trigger: [a_u, nod], rules: {}}}"
    conversation = fetch(tmp_path, "horizon: 2", nods)
    assert conversation.say("the ball").acts == ["AskColour"]
    turn = conversation.observe("nod", {"Yes": 1.0})
    assert (turn.acts, utilities(turn)["Wait"]) == ([], 1.8)


def test_nothing_follows_the_end_of_a_conversation(tmp_path):
    end = "models: {end: {trigger: a_m, rules: {end: {set: {finished: True}}}}}"
    assert utilities(fetch(tmp_path, "horizon: 2", end).say("the ball"))["AskColour"] == -0.2


def test_lookahead_runs_no_action_asks_no_plugin_and_stores_nothing(tmp_path):
    log = tmp_path / "calls"
    write = f"open({str(log)!r}, 'a').write"
    write_domain(tmp_path, f"def pay():\n    {write}('paid')", "shop.py")
    plugin = f"""
        from dialogue_events.plugins import register
        class Spy:
            def understand(self, heard, belief):
                {write}('asked')
                return []
        register("understander", "planning_spy", Spy)
    """
    write_domain(tmp_path, plugin, "spy.py")
    text = """
        python: shop.py
        plugins: spy.py
        understanders: [planning_spy, patterns]
        planning: {horizon: 4}
        variables: {sold: {initial: 0, lasts: forever}}
        understanding: [{act: Yes, has: "yes"}]
        models:
          policy:
            trigger: [started, a_u]
            rules:
              sell: [{if: a_u == Yes, utility: {Charge: 2}}, {utility: {Offer: -1}}]
          after:
            trigger: a_m
            rules:
              agree: {if: a_m == Offer, predict: {u_u: '"yes please"'}}
              count: {if: a_m == Charge, set: {sold: sold + 1}}
        acts: {Offer: Tea?, Charge: {say: Thanks., call: pay()}}
    """
    conversation = conversation_for(tmp_path, text)
    assert (conversation.opening.acts, utilities(conversation.opening)["Offer"]) == (["Offer"], 1)
    assert not log.exists() and conversation.reset().belief["sold"] == {"0": 1}
    assert conversation.say("yes").belief["sold"] == {"1": 1} and log.read_text() == "askedpaid"


def test_many_replies_are_summed_up_in_the_reasons(tmp_path):
    effects = ", ".join(f"{{probability: 0.1, predict: {{a_u: Choose({n})}}}}" for n in range(8))
    many = f"models: {{after_act: {{trigger: a_m, rules: {{answer: {{effects: [{effects}]}}}}}}}}"
    best = fetch(tmp_path, "horizon: 3, budget: 5000", many).say("the ball").candidates[0]
    assert best.utility == pytest.approx(sum(why.contribution for why in best.reasons))
    *_, fifth, rest, _ = (why.condition.split("\n") for why in best.reasons)
    assert (len(fifth), fifth[-1]) == (5, "  after 5 other replies (0.50)")
    assert rest == ["after 3 other replies (0.30)"]


def test_in_a_node_a_stop_ends_the_lookahead_and_is_answered_without_any(tmp_path, monkeypatch):
    heard = fetch(tmp_path, "horizon: 1").say("the ball").all(Belief)[0]
    stopped = fetch(tmp_path, "horizon: 1").send(Stop()).all(Belief)[0]
    stopped = replace(stopped, revision=heard.revision + 1)
    endless = "models: {after_act: {trigger: a_m, rules: {answer: {effects: [{probability: 0.5,"
    endless += " predict: {a_u: AskForBall}}, {probability: 0.5, predict: {a_u: Choose(Red)}}]}}}}"
    endless += "\nplanning: {horizon: 20, budget: 100000, seconds: 60}"
    began, halted, sent = threading.Event(), threading.Event(), queue.SimpleQueue()

    def is_outdated(real=rule_policy.is_outdated):
        began.set()
        return real() and not halted.set()

    monkeypatch.setattr(rule_policy, "is_outdated", is_outdated)
    node = builders.policy(Settings(str(write_domain(tmp_path, FETCH + endless))), "rule_policy")
    node.open(sent.put)
    try:
        assert not list(node.handle(heard)) and began.wait(60)
        assert node.health().level == "ok" and sent.empty()
        node.handle(stopped)
        decision = sent.get(timeout=60)
    finally:
        node.close()
    assert decision.revision == stopped.revision and halted.is_set() and sent.empty()


def test_a_stop_is_answered_at_horizon_1(tmp_path):
    deaf = "models: {listen: {trigger: a_u, rules: {wish: {set: {wanted: Red}}}}}"
    conversation = fetch(tmp_path, "horizon: 2", deaf)
    assert utilities(conversation.say("the ball"))["AskColour"] == 1.6
    assert utilities(conversation.send(Stop()))["AskColour"] == -0.2


def test_a_wizards_choice_is_learnt_from_planned_utilities_and_a_reward_from_the_acts_own(tmp_path):
    path = write_domain(tmp_path, LEARNT)
    conversation = Conversation(Settings(str(path)), remember=False)
    beliefs = [*conversation.opening.all(Belief), conversation.say("ball").all(Belief)[0]]
    finder = ExampleFinder(tracer := Tracer(load_domain(path)))
    for belief in beliefs:
        finder.revise(belief.revision, belief.cause, belief)
    made = finder.choose(beliefs[-1], "AskColour")
    reward = Observation("reward", (Outcome("1", 1.0),))
    finder.revise(beliefs[-1].revision + 1, Cause("observation", observation=reward))
    (earned,) = finder.returns()
    program = Program([made.utilities[made.acts.index("AskColour")], earned.utility])
    for values in {"gain": 5.0, "bother": -0.5}, {"gain": 0.5, "bother": -2.0}:
        engine = Engine(replace(load_domain(path), parameters=values))
        planned = Planner(engine).utilities(engine.hear(engine.start().state, {"ball": 1.0}))
        found = program.evaluate(np.array([[values[name]] for name in tracer.space.rows]))[:, 0]
        assert found == pytest.approx([planned["AskColour"], values["bother"]])


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("planning: {horizon: 21}", 2, "20"),
        ("planning: {horizon: 0}", 2, "horizon"),
        ("planning: {horizon: 2.5}", 2, "horizon"),
        ("planning: {discount: 1.5}", 2, "discount"),
        ("horizon: 2", 2, "it belongs under 'planning'"),
        ("planning: {discount: 0}", 0, "no later choice counts"),
        ("planning: {timeout: 2}", 2, "use one of: budget, discount, horizon, seconds"),
        ("planning: {horizon:2}", 2, "put a space after the colon"),
        ("planning: {horizon: 2.5}", 2, "horizon: expected a whole number, not '2.5'"),
        ("planning: {discount: 90%}", 2, "discount: expected a number, not '90%'"),
        ("planning: {horizn: 2}", 2, "did you mean 'horizon'"),
        ("learning: {discount: 0.9}\nplanning: {horizon: 2}", 0, "the future twice"),
    ],
)
def test_check_gives_the_line_of_a_mistake(tmp_path, text, status, message):
    done = nao_dialogue("check", write_domain(tmp_path, FETCH + text))
    assert done.status == status and message in done.err
    assert f"dialogue.yaml:{2 + text.count(chr(10))}: " in done.err


@pytest.mark.parametrize(
    ("planning", "message"),
    [("horizon: 2", "nothing to look ahead to"), ("discount: 0.9", "nothing is planned")],
)
def test_check_warns_of_planning_that_has_no_effect(tmp_path, planning, message):
    text = f"planning: {{{planning}}}\nacts: {{Hi: Hello}}\n"
    text += "models: {policy: {trigger: a_u, rules: {greet: {utility: {Hi: 1}}}}}"
    assert message in nao_dialogue("check", write_domain(tmp_path, text)).err
    assert nao_dialogue("check", write_domain(tmp_path, FETCH)).err == ""


def test_a_replay_at_another_horizon_quotes_the_typed_line_without_its_end(tmp_path):
    data = tmp_path / "data"
    domain = write_domain(tmp_path, FETCH)
    nao_dialogue("chat", domain, "--record", "--data-dir", data, lines=["the ball"])
    write_domain(tmp_path, f"{FETCH}planning: {{horizon: 1}}")
    shown = nao_dialogue("replay", data).out
    assert 'after "the ball"\n' in shown and "now       Bring(Red)" in shown
