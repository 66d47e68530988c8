"""A package outside the checkout adds an understander and a policy to the graph and the console."""

import os

from graph.browser import Wizard, chromium, run_with_console

from dialogue_events.events import Session, SystemAct, Typed

PACKAGE = """
from dialogue_events.events import Assignment, Candidate, Interpretation, Reason
from dialogue_events.plugins import register

class Signs:
    def __init__(self, domain):
        pass

    def understand(self, heard, belief):
        return [Interpretation(h.text, "Smile") for h in heard.hypotheses if ":)" in h.text]

class Cheerful:
    def propose(self, belief):
        if belief.best("a_u") == "Smile":
            return [Candidate("SmileBack", 2, [Reason("smiles are catching")])]

    def complete(self, belief, act):
        return Candidate(str(act), assignments=[Assignment("mood", "Calm")])

register("understander", "signs", Signs)
register("policy", "cheerful", Cheerful)
"""
DOMAIN = """version: 1
understanders: [patterns, signs]
policies: [cheerful, rule_policy]
variables: {mood: None}
understanding: [{act: Greet, has: hello}]
models: {greeting: {trigger: a_u, rules: {greet: [{if: a_u == Greet, utility: {Hello: 1}}]}}}
acts: {Hello: Hi., SmileBack: Ha.}
display: {facts: {Mood: "{mood}"}}
"""


def test_its_stages_run_restart_and_show(graph, tmp_path):
    (info := tmp_path / "site" / "lab-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lab\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[nao_dialogue.plugins]\nlab = lab\n")
    (info.parent / "lab.py").write_text(PACKAGE)
    (tmp_path / "smiles.yaml").write_text(DOMAIN)
    graph.environment["PYTHONPATH"] += f"{os.pathsep}{info.parent}"
    address = run_with_console(graph, tmp_path / "smiles.yaml")
    graph.wait_ready()
    graph.kill("cheerful")
    with chromium() as browser:
        wizard = Wizard(browser, address)
        graph.wait_met()
        wizard.switch("wizard")
        graph.wait(Session, lambda session: session.controls.control == "wizard")
        graph.send(Typed("look :)"))
        wizard.sees("#understood", "signs")
        wizard.sees("#candidates", "smiles are catching")
        wizard.switch("autonomous")
        act = graph.wait(SystemAct)
        assert (act.act, act.chosen_by, act.behaviour.text) == ("SmileBack", "cheerful", "Ha.")
        wizard.sees("#health", "cheerful")

        wizard.click("#palette", "Hello")  # which nobody has proposed
        wizard.sees("#facts", "Calm")
        assert wizard.faults == []
