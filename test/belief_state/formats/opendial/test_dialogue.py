import json
import subprocess
import sys
from dataclasses import replace

import pytest

from belief_state import load_domain
from belief_state.learning.parameter_file import load_parameters
from dialogue_events.events import Belief, Choice, Controls, SystemAct
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.core.generation import Generators
from dialogue_manager.policies.registry import make_policy
from dialogue_manager.training.trainer import RuleTrainer


def command(*arguments, lines=()):
    return subprocess.run(
        [sys.executable, "-m", "dialogue_manager", *map(str, arguments)],
        input="\n".join(lines), capture_output=True, text=True, check=False,
    )  # fmt: skip


def test_chat_shows_opendials_variables(cafe, tmp_path):
    unsure = json.dumps({"nbest": [{"text": "some hot milk", "probability": 0.5}]})
    done = command("chat", cafe, "--json", "--data-dir", tmp_path, lines=[unsure, unsure])
    opening, first, second = map(json.loads, done.stdout.splitlines())
    assert opening["say"] == "Welcome, what will it be?"
    assert (first["acts"], first["say"]) == (["AskRepeat"], "Sorry, which drink?")
    assert first["utilities"] == {"AskRepeat": 0.2, "Serve(hot milk,1)": 0}
    assert first["belief"]["a_u^p"] == {"None": 0.625, "Order(hot milk,1)": 0.375}
    assert (second["acts"], second["say"]) == (["Serve(hot milk,1)"], "One hot milk, coming up.")
    assert second["belief"]["u_m"] == {"One hot milk, coming up.": 1}
    assert second["belief"].keys() == {"u_u", "a_u", "a_m", "u_m", "served"}
    assert second["belief"]["served"] == {"1": 1}


def test_check_prints_warnings(write):
    done = command("check", write("<settings><connect>lab</connect></settings>"))
    assert (done.returncode, "domain.xml:1: there is no connection" in done.stderr) == (0, True)


def test_network_grounds_the_policy(cafe):
    assert "serve" in command("network", cafe, "a tea").stdout


def test_nodes_in_other_processes_choose_and_say_the_same(cafe):
    turn = Conversation(Settings(str(cafe)), remember=False).hear({"a tea": 0.7, "a coffee": 0.2})
    belief, act = turn.all(Belief)[0], turn.all(SystemAct)[0]
    [decision] = make_policy("rule_policy", load_domain(cafe), Settings()).handle(replace(belief))
    assert decision.candidates == turn.candidates
    spoken = Generators(load_domain(cafe), Settings()).respond(belief, decision.candidates[0])
    assert spoken.text == act.behaviour.text == "One tea, coming up."


def test_pgmpy_agrees(cafe):
    beliefs = []
    for inference in "sparse", "pgmpy":
        conversation = Conversation(Settings(str(cafe), inference=inference), remember=False)
        beliefs.append([conversation.hear({"a tea": 0.4, "coffee": 0.3}).belief for _ in "ab"][-1])
    assert beliefs[0] == {name: pytest.approx(values) for name, values in beliefs[1].items()}


def test_a_wizard_may_overrule_the_policy_and_is_learnt_from(cafe, tmp_path):
    conversation = Conversation(Settings(str(cafe), data_dir=tmp_path, record="true"))
    conversation.send(Controls(control="wizard"))
    for _ in range(6):
        conversation.wait(1)  # or the same choice counts as a double click
        held = conversation.say("a tea")
        assert held.acts == []
        turn = conversation.send(Choice(held.final.epoch, held.final.revision, act="AskRepeat"))
        assert turn.say == "Sorry, which drink?"
    assert learnt(cafe, tmp_path, *tmp_path.rglob("*.jsonl"))["theta_ask"] > 1


def learnt(domain, folder, *recordings):
    course = RuleTrainer(str(domain), folder / "learnt.yaml", uniform=False, seed=0)
    assert course.read(recordings) == []
    list(course.study("batch"))
    list(course.conclude())
    return load_parameters(load_domain(domain), folder / "learnt.yaml").parameters


@pytest.mark.parametrize(
    "answer",
    [
        "<wizard>a_m={}</wizard>",
        '<systemTurn><variable id="a_m"><value>{}</value></variable></systemTurn>',
    ],
)
def test_recorded_interactions_are_learnt_from(cafe, tmp_path, answer):
    def turn(p, act):
        heard = f'<variable id="u_u"><value prob="{p}">a tea</value></variable>'
        return f"<userTurn>{heard}</userTurn>{answer.format(act)}"

    turns = (turn(0.8, "AskRepeat") + turn(1, "Serve(tea,1)")) * 10
    (path := tmp_path / "wizard.xml").write_text(f"<interaction>{turns}</interaction>")
    parameters = learnt(cafe, tmp_path, path)
    assert 0.6 < parameters["theta_ask"] < 1
    assert parameters["theta_again"][0] > 0.8
    settings = Settings(str(cafe), parameters=str(tmp_path / "learnt.yaml"))
    assert Conversation(settings, remember=False).hear({"a tea": 0.8}).acts == ["AskRepeat"]
