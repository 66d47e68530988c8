"""A lab's own policy and generator, sound and faulty."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from textwrap import indent

import pytest
from wizarding import Study

from belief_state import load_domain
from dialogue_events.errors import InputError
from dialogue_events.events import OpenQuestion, PolicyRequest
from dialogue_events.settings import Settings
from dialogue_manager.bringup.builders import make_board, make_manager, preflight
from dialogue_manager.bringup.graph import plan
from dialogue_manager.conversation import Conversation
from dialogue_manager.recording.replay import Replay

CAFE = """version: 1
variables: {cups: 0, question: None, choices: None, score: None}
understanding: [{act: Greet, has: hello}, {act: Order, has: tea}]
models: {serving: {trigger: a_u, rules: {serve: [{if: a_u, utility: {Serve: 1}}]}}}
acts: {Serve: Here you are., Compliment(_): Nice.}
"""
CHOSEN = "policies: [polite, rule_policy]\ngenerators: [flattery, templates]\n"
LAB = """from dialogue_events.errors import InputError
from dialogue_events.events import Assignment, Behaviour, Candidate, Reason, Step
from dialogue_events.plugins import register

class Polite:
    def propose(self, belief):
{propose}
{more}
class Flattery:
    def generate(self, act, belief):
{generate}

register("policy", "polite", Polite)
register("generator", "flattery", Flattery)
"""
PROPOSE = """if chance := belief.marginal("a_u").get("Greet"):
    cups = Assignment("cups", str(belief.best("cups") + 1))
    return [Candidate("Compliment(Voice)", chance, [Reason("they greeted me")], [cups])]"""
GENERATE = """if getattr(act, "name", "") == "Compliment":
    return Behaviour(text=f"{act.arguments[0]} {belief.best('cups')}!", steps=[Step(["Wave"])])"""


def source(propose=PROPOSE, generate=GENERATE, more=""):
    return LAB.format(
        propose=indent(propose, " " * 8),
        generate=indent(generate, " " * 8),
        more=indent(more, " " * 4),
    )


@pytest.fixture
def cafe(tmp_path):
    def write(keys=CHOSEN, **parts):
        (tmp_path / "polite.py").write_text(source(**parts))
        (tmp_path / "cafe.yaml").write_text(f"{CAFE}plugins: polite.py\n{keys}")
        return Settings(str(tmp_path / "cafe.yaml"), data_dir=tmp_path / "data")

    return write


def test_the_first_that_does_not_pass_has_the_say(cafe):
    talk = Conversation(cafe(), remember=False)
    turn = talk.hear({"hello": 0.8})
    assert (turn.acts, turn.say, turn.motions) == (["Compliment(Voice)"], "Voice 1!", ["Wave"])
    assert [(c.utility, c.reasons[0].rule) for c in turn.candidates] == [(0.8, "they greeted me")]
    assert [talk.say(text).say for text in ("tea", "hello")] == ["Here you are.", "Voice 2!"]
    behind = Conversation(cafe("policies: [rule_policy, polite]"), remember=False)
    assert behind.say("hello").acts == ["Serve"]


def test_an_installed_package_needs_no_plugins_key(tmp_path):
    (info := tmp_path / "site" / "polite-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: polite\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[nao_dialogue.plugins]\npolite = polite\n")
    fails = f'if belief.best("a_u") == "Order":\n    raise KeyError("tea")\n{PROPOSE}'
    (info.parent / "polite.py").write_text(source(fails))
    (tmp_path / "cafe.yaml").write_text(CAFE + CHOSEN)
    path = os.pathsep.join([str(info.parent), *sys.path])
    done = subprocess.run(
        [sys.executable, "-m", "dialogue_manager", "chat", "cafe.yaml", "--data-dir", "data"],
        input="hello\n/why\ntea\n", capture_output=True, text=True,
        cwd=tmp_path, env={**os.environ, "PYTHONPATH": path},
    )  # fmt: skip
    assert done.returncode == 0 and "polite.py:8: KeyError" in done.stderr
    assert all(text in done.stdout for text in ("Voice 1! [Wave]", "they greeted", "Here you are"))


def test_it_is_shown_overruled_recorded_and_replayed(cafe, tmp_path):
    settings = cafe()
    study = Study(tmp_path, settings.domain, control="wizard")
    board = make_board(settings, study._engine.domain)
    for event in study.say("hello").events:
        board.take(event)
    (shown,) = json.loads(board.sections["turn"])["candidates"]
    assert (shown["words"], shown["reasons"][0]["rule"]) == ("Voice 1!", "they greeted me")
    assert study.choose("Compliment(Hat)").say == "Hat 0!"
    study.set(control="autonomous")
    study.say("hello")
    made = [c for c in Replay(study.recording(), settings).comparisons() if c.turn.act != "Wait"]
    assert [(c.turn.chosen_by, c.differs) for c in made] == [("wizard", True), ("polite", False)]


COMPLETE = """def complete(self, belief, act):
    if act == "Serve":
        return Candidate("Serve", assignments=[Assignment("cups", "9")])
    if act.arguments == ("Hat",):
        raise InputError("they wear none")
    return 1 / 0 if act.arguments == ("Coat",) else None"""


def test_a_policy_completes_or_refuses_a_wizards_act(cafe, tmp_path):
    study = Study(tmp_path, cafe(more=COMPLETE).domain, control="wizard")
    for act, why in [("Compliment(Hat)", "they wear none"), ("Compliment(Coat)", "polite.py:15")]:
        assert not study.choose(act).acts and why in study.session.refusal
    assert study.choose("Compliment(Scarf)").say == "Scarf 0!"
    assert study.choose("Serve").belief["cups"] == {"9": 1.0}


def test_a_policy_that_is_away_is_asked_again_and_then_given_up(cafe, tmp_path, monkeypatch):
    study = Study(tmp_path, cafe(more=COMPLETE).domain, control="wizard")
    study.say("tea")
    with monkeypatch.context() as away:
        away.setattr(study.policies[0], "handle", lambda _: ())
        study.choose("Compliment(Scarf)")
        assert len(study.wait(11).all(PolicyRequest)) == 9
        assert "polite does not answer" in study.session.refusal
        study.choose("Compliment(Scarf)")
    assert study.wait(2).say == "Scarf 0!"


def test_the_manager_builds_no_policy(cafe):
    settings = cafe(more=f"def __init__(self):\n    raise OSError('no model')\n{COMPLETE}")
    with pytest.raises(InputError, match=r"'polite' cannot start: .*polite.py:11: OSError"):
        preflight(settings)
    assert make_manager(settings, load_domain(settings.domain), None).health().level == "ok"


@pytest.mark.parametrize(
    ("propose", "message"),
    [
        ("return {}['x']", "polite.py:7: KeyError"),
        ("raise InputError('no')", "polite.py:7: no"),
        ("raise SystemExit", "polite.py:7: SystemExit"),
        ("yield 1 / 0", "polite.py:7: ZeroDivisionError"),
        ("return 'Serve'", "polite.py:6: .* a list of Candidate or None, not 'Serve'"),
        ("return ['Serve']", "polite.py:6: .* expected a Candidate"),
        ("return [Candidate(None)]", "Candidate.act is None"),
        ("return [Candidate('Serve(')]", "cannot read the value"),
        ("return [Candidate('Serve', float('nan'))]", "not finite"),
        ("return [Candidate('Serve', reasons=('why',))]", "Candidate.reasons.0 is 'why'"),
        ("return [Candidate('Serve', assignments=(Assignment('cups', 1),))]", "0.value is 1"),
    ],
)
def test_a_faulty_policy_passes_and_says_where(cafe, tmp_path, caplog, propose, message):
    study = Study(tmp_path, cafe(propose=propose).domain)
    assert [study.say("hello").say for _ in range(2)] == ["Here you are."] * 2
    health = study.policies[0].health()
    assert health.level == "warning" and re.search(message, health.message)
    assert caplog.messages.count(health.message) == 1


@pytest.mark.parametrize(
    ("generate", "message"),
    [
        ("return act.missing", "polite.py:13: AttributeError"),
        ("return 'Hello'", "polite.py:12: .* expected a Behaviour, not 'Hello'"),
        ("return Behaviour(text=None)", "Behaviour.text is None"),
        ("return Behaviour(steps=('Wave',))", "Behaviour.steps.0 is 'Wave'"),
        ("return Behaviour('Hello')", r"write Behaviour\(text="),
    ],
)
def test_a_faulty_generator_passes_and_says_where(cafe, tmp_path, generate, message):
    study = Study(tmp_path, cafe(generate=generate).domain)
    assert study.say("hello").say == "Nice."
    assert re.search(message, study.manager.health().message)


def test_a_move_that_the_robot_lacks_does_not_end_the_dialogue(cafe):
    talk = Conversation(cafe(generate="return Behaviour(steps=[Step(['Fly'])])"), remember=False)
    assert [(t.acts, t.motions) for t in map(talk.say, ["tea"] * 2)] == [(["Serve"], [])] * 2


def test_with_a_generator_of_ones_own_an_act_needs_no_wording(cafe, tmp_path):
    settings = cafe(generate="return Behaviour(text=str(act))")
    path = tmp_path / "cafe.yaml"
    path.write_text(path.read_text().replace("{Serve: 1}", "{Pour: 1}"))
    assert Conversation(settings, remember=False).say("tea").say == "Pour"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("policies: [polit]", "there is no policy 'polit'; did you mean 'polite'"),
        ("policies: Polite", ".*small letters"),
        ("generators: [templates, flatery]", ".*did you mean 'flattery'"),
        ("display: {prompt: questoin}", "unknown variable 'questoin'; did you mean"),
        ("display: {fact: {}}", "unknown key 'fact'"),
    ],
)
def test_a_wrong_name_has_its_line(cafe, keys, message):
    with pytest.raises(InputError, match=f"cafe.yaml:7: {message}"):
        preflight(cafe(keys))


def test_it_is_a_node_of_the_run(cafe):
    settings = replace(cafe(), asr="whisper")
    assert plan(settings)[2:4] == ["polite", "rule_policy"]
    assert plan(replace(settings, nodes="polite")) == ["polite"]
    with pytest.raises(InputError, match="did you mean 'polite'"):
        plan(replace(settings, nodes="polit"))


@pytest.mark.parametrize(
    ("keys", "lines", "facts"),
    [
        ("", "Milk?\nyes\nno", [["Score", "3"]]),
        ("display: {items: '[cups]', facts: {Cups: '{cups} so far'}}", "Milk?\n0",
         [["Score", "3"], ["Cups", "0 so far"]]),
    ],
)  # fmt: skip
def test_a_domain_says_what_is_shown_or_has_the_defaults(cafe, keys, lines, facts):
    settings = cafe(keys)
    talk = Conversation(settings, remember=False)
    board = make_board(settings, talk.domain)
    for variable, value in {"score": "3", "choices": "[yes, no]", "question": "Milk?"}.items():
        turn = talk.observe(variable, {value: 1.0})
    prompt, *items = lines.split("\n")
    assert turn.all(OpenQuestion) == [OpenQuestion(lines)] and turn.question == (prompt, items)
    board.take(turn.final)
    shown = json.loads(board.sections["belief"])
    assert (shown["prompt"], shown["items"], shown["facts"]) == (prompt, items, facts)
