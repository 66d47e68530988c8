"""`learn` and `evaluate`, on recordings that the real tracker and writer made."""

import random
import re
import sys
from pathlib import Path

import pytest
import yaml
from domains import write_domain

from belief_state import load_domain
from belief_state.learning.dataset import read_dataset
from belief_state.learning.tracing import Tracer
from belief_state.model.messages import state_of
from dialogue_events.events import WAIT, Choice, Controls, Hypothesis, NBest, Observation, Outcome
from dialogue_events.recording import Header, RecordingWriter, Revision, Turn, read_recording
from dialogue_events.settings import Settings
from dialogue_manager.cli import main
from dialogue_manager.conversation import Conversation
from dialogue_manager.training.environment import TrainingDialogue

LEFT = "lift your left arm"

SHOP = """
    parameters: {serve: 0, risk: 0, ask: 0}
    understanding: [{act: Want(X), matches: "{X} please"}]
    models:
      policy:
        trigger: [u_u, a_u]
        rules:
          serve: [{if: a_u == Want(X), utility: {Serve(X): 10 * serve}}]
          risk: [{cost: {Serve(_): 10 * risk}}]
          ask: [{if: u_u, utility: {Ask: 2 * ask}}]
    acts: {Serve(X): Here is your drink, Ask: Pardon}
"""

CUSTOMER = """
    variables: {says: None, goal: None}
    models:
      order:
        trigger: started
        rules:
          order:
            - effects:
                - {probability: 0.5, set: {goal: '"tea"', says: '"tea please"'}}
                - {probability: 0.25, set: {goal: '"tea"', says: '[["tea please", 0.5]]'}}
                - {probability: 0.25, set: {goal: '"milk"', says: '[["tea please", 0.5]]'}}
      judge:
        trigger: [a_m, silence]
        rules:
          judge:
            - {if: a_m == Serve(goal), set: {reward: 3, finished: True}}
            - {if: a_m == Serve(_), set: {reward: -5, finished: True}}
            - {if: a_m == Ask, set: {reward: 1, finished: True}}
            - set: {finished: True}
"""


def heard(text, probability=1.0):
    return NBest((Hypothesis(text, probability),))


def record(path, script, domain="teach", by="wizard"):
    """`script` pairs each input with the act that answers it."""
    domain, acts = load_domain(domain), []
    writer = RecordingWriter(path, Header(domain=domain.name, fingerprint=domain.fingerprint))

    def choose(belief):
        writer.write(Revision(revision=belief.revision, cause=belief.cause, belief=belief))
        if not acts:
            return WAIT
        writer.write(Turn(belief=belief, act=acts[-1], chosen_by=by))
        return acts.pop()

    robot = TrainingDialogue(domain, choose)
    robot.wait()
    for event, act in script:
        acts += [act] if act else []
        robot.send(event)
    return path


def careful(seed):
    """A wizard who confirms every request that is less than 0.9 sure."""
    rng = random.Random(seed)
    for _ in range(10):
        if (sure := rng.uniform(0.6, 1)) < 0.9:
            yield heard(LEFT, sure), "AskConfirm(LeftArmUp)"
        yield heard("yes" if sure < 0.9 else LEFT, max(sure, 0.9)), "ExecuteMove(LeftArmUp)"


@pytest.fixture(scope="module")
def recordings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recordings")
    return [record(folder / f"{seed}.jsonl", careful(seed)) for seed in range(3)]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dialogue_manager.cli._learning.tune_process", lambda: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["nao-dialogue", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def talk(domain="teach", parameters="parameters.yaml"):
    return Conversation(Settings(str(domain), parameters=parameters), remember=False)


@pytest.mark.parametrize("method", ["batch", "online"])
def test_the_robot_takes_up_the_wizards_habit(run, recordings, tmp_path, method):
    assert talk(parameters="").hear({LEFT: 0.7}).acts == ["ExecuteMove(LeftArmUp)"]
    status, out, err = run("learn", "teach", recordings[0].parent, "--method", method)
    assert (status, err) == (0, "")
    assert talk().hear({LEFT: 0.7}).acts == ["AskConfirm(LeftArmUp)"]
    assert talk().say(LEFT).acts == ["ExecuteMove(LeftArmUp)"]
    assert talk().say("goodbye").acts == ["Goodbye"]
    file = yaml.safe_load((tmp_path / "parameters.yaml").read_text())
    confirm = file["parameters"]["theta_confirm"]
    assert (file["version"], confirm["low"] < confirm["mean"] < confirm["high"]) == (1, True)
    assert file["parameters"]["theta_answers"]["mean"] > 0.2  # this user always answers
    assert "theta_check" in file["untouched"]
    assert re.search("never touched.*theta_check", out)


def test_replay_reaches_the_beliefs_that_the_tracker_had(tmp_path):
    script = [
        (heard(LEFT, 0.4), "AskRepeat"),
        (heard("look left", 0.5), "AskConfirm(HeadLeft)"),
        (Observation("a_u", (Outcome("Yes", 1.0),)), "ExecuteMove(HeadLeft)"),
        (heard("sit down"), "ExecuteMove(Sit)"),
        (Observation("silence", (Outcome("True", 1.0),)), "AskCorrect"),
        (heard("no", 0.8), "UndoMove"),
        (heard("hello"), WAIT),
    ]
    path = record(tmp_path / "a.jsonl", script)
    choices = read_dataset(Tracer(load_domain("teach")), [path]).choices
    assert [each.act for each in choices] == [act for _, act in script]
    for choice, turn in zip(choices, read_recording(path).turns, strict=True):
        known = state_of(turn.belief)
        assert choice.state.variables() == known.variables()
        for name in known.variables():
            assert choice.state.marginal(name) == pytest.approx(known.marginal(name), abs=0.06)


def test_an_act_that_no_rule_proposes_is_reported_and_a_new_rule_is_learnt(run, tmp_path):
    script = [(heard("bravo"), "Reassure"), (heard(LEFT), "ExecuteMove(LeftArmUp)")] * 5
    path = record(tmp_path / "a.jsonl", script)
    assert "Reassure (5)" in run("learn", "teach", path)[1]
    text = """
        import: teach
        name: teach
        parameters: {modesty: -0.1}
        understanding: [{act: Praise, has: bravo}]
        models:
          policy:
            trigger: a_u
            rules: {praise: [{if: a_u == Praise, utility: {Reassure: modesty}}]}
    """
    status, out, err = run("learn", domain := write_domain(tmp_path, text), path)
    assert (status, "no rule proposed" in out) == (0, False)
    assert "recorded before teach was changed" in err
    assert talk(domain).say("bravo").acts == ["Reassure"]


def test_what_is_usable_is_used(run, recordings, tmp_path):
    lines = recordings[0].read_text().splitlines(keepends=True)
    turns = sum(line.startswith('{"turn"') for line in lines[:-1])
    (tmp_path / "empty.jsonl").touch()
    (tmp_path / "bare.jsonl").write_text(lines[0])
    gap = next(n for n, line in enumerate(lines) if n > 5 and line.startswith('{"revision"'))
    lines[gap], lines[-1] = "damaged\n", lines[-1][:40]
    (tmp_path / "cut.jsonl").write_text("".join(lines))
    status, out, err = run("learn", "teach", tmp_path, tmp_path / "cut.jsonl", "gone.jsonl")
    assert (status, f"wizard's choices: {turns}," in out) == (0, True)
    for message in "is empty", "has no turns", "damaged line", "cut short", "No such file":
        assert err.count(message) == 1


def test_bad_input_is_named_and_nothing_is_lost(run, recordings, tmp_path):
    (tmp_path / "empty.jsonl").touch()
    alone = record(tmp_path / "alone.jsonl", [(heard("hello"), "Greet")], by="rule_policy")
    shop = write_domain(tmp_path, SHOP)
    before = shop.read_text()
    for arguments, message in [
        (["learn", "teach"], "name the recordings"),
        (["learn", "teach", "empty.jsonl"], "the recording is empty"),
        (["learn", "teach", shop], "not a recording"),
        (["learn", "teach", alone], "no parameter could be learnt"),
        (["learn", shop, recordings[0], "-o", shop], "not a file that `learn` wrote"),
        (["learn", "teach", recordings[0], "-o", "gone/p.yaml"], "no such folder"),
        (["learn", shop, "--user", shop], "needs the variable 'says'"),
        (["evaluate", "teach", alone], "needs 4 wizard's choices"),
        (["evaluate", "teach", recordings[0], "--folds", 5], "two dialogues"),
        (["evaluate", "teach", recordings[0], "--plot", "a.doc"], ".png"),
        (["evaluate", "teach", recordings[0], "--inputs", "a_uu"], "did you mean 'a_u'"),
    ]:
        status, _, err = run(*arguments)
        assert (status, message in err) == (2, True), err
    assert shop.read_text() == before
    assert not (tmp_path / "parameters.yaml").exists()


def test_evaluate_compares_three_models(run, recordings, tmp_path):
    status, out, _ = run("evaluate", "teach", *recordings, "--folds", 3, "--plot", "curves.svg")
    agreement = {m: float(x) for m, x in re.findall(r"\| (\w+) +\| ([\d.]+)% +\|\n", out)}
    assert status == 0
    assert list(agreement) == ["rules", "plain", "linear"]
    assert agreement["rules"] > 85
    for heading in "Bonferroni", "Wizard, by rules", "Training turns":
        assert heading in out
    assert (tmp_path / "curves.svg").read_text().count('id="axes_') == 2


def test_a_policy_is_learnt_from_a_simulated_users_rewards(run, tmp_path):
    shop, customer = write_domain(tmp_path, SHOP), write_domain(tmp_path, CUSTOMER, "user.yaml")
    assert talk(shop, "").say("tea please").acts == []
    assert run("learn", shop, "--user", customer, "--dialogues", 80)[0] == 0
    assert talk(shop).say("tea please").acts == ["Serve(tea)"]
    assert talk(shop).hear({"tea please": 0.5}).acts == ["Ask"]


@pytest.fixture
def cafe(tmp_path):
    """The manual's example of a reward that comes late, as the arguments of `train`."""
    page = (Path(__file__).parents[3] / "docs" / "study" / "rewards.md").read_text()
    texts = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[-2:]
    for name, text in zip(("cafe.yaml", "guest.yaml"), texts, strict=True):
        (tmp_path / name).write_text(text)
    return "train", "cafe.yaml", "--user", "guest.yaml"


def test_a_question_is_credited_with_the_reward_that_it_leads_to(run, cafe, tmp_path):
    status, out, _ = run(*cafe, "--dialogues", 45)
    assert status == 0 and "`discount` is 0" not in out
    assert re.findall(r"(?m)^ +(\d+) +-?[\d.]+$", out)[::9] == ["5", "45"]
    assert (tmp_path / "parameters.png").read_bytes().startswith(b"\x89PNG")
    unsure = talk("cafe.yaml").hear({"tea please": 0.5})
    assert unsure.acts == ["Ask"]
    assert unsure.candidates[0].utility == pytest.approx(-1 + 10, abs=1)
    assert talk("cafe.yaml").say("milk please").acts == ["Serve(milk)"]


def test_without_a_discount_a_question_only_costs(run, cafe, tmp_path):
    domain = tmp_path / "cafe.yaml"
    domain.write_text(domain.read_text().replace("discount: 1", "discount: 0"))
    assert "`discount` is 0" in run(*cafe, "--dialogues", 30)[1]
    assert talk("cafe.yaml").hear({"tea please": 0.5}).acts != ["Ask"]


def test_train_names_what_it_lacks(run, cafe, tmp_path):
    for arguments, message in [
        (cafe[:2], "give --user"),
        (("train", *cafe[2:]), "name another domain"),
        ((*cafe, "--players", "guest.yaml"), "give only one"),
        ((*cafe, "-o", "guest.yaml"), "choose another -o"),
        ((*cafe, "-o", "cafe.png"), "end the name in .yaml"),
        ((*cafe[:3], "cafe.yaml"), "needs the variable 'says'"),
    ]:
        status, _, err = run(*arguments)
        assert (status, message in err) == (2, True), err
    assert {each.name for each in tmp_path.glob("*.*")} == {"cafe.yaml", "guest.yaml"}


def test_train_says_when_the_user_gave_no_reward(run, cafe, tmp_path):
    guest = tmp_path / "guest.yaml"
    guest.write_text(re.sub(r"reward: -?\d+, ", "", guest.read_text()))
    status, out, err = run(*cafe[:4], "--dialogues", "3")
    assert (status, "Every dialogue earned 0" in out) == (0, True), err


def test_rewards_in_a_recording_are_discounted_and_need_no_wizard(run, tmp_path):
    shop = write_domain(tmp_path, SHOP + "    learning: {discount: 0.5, reward_noise: 0.1}\n")
    reward = Observation("reward", (Outcome("2", 1.0),))
    script = [(heard("hm"), "Ask"), (heard("tea please"), "Serve(tea)"), (reward, None)]
    assert run("learn", shop, record(tmp_path / "a.jsonl", script, shop, "rule_policy"))[0] == 0
    worth = {each.act: each.utility for each in talk(shop).say("tea please").candidates}
    assert worth == pytest.approx({"Serve(tea)": 2, "Ask": 1, WAIT: 0}, abs=0.02)


def test_a_wizards_corrections_of_the_users_act_teach_the_understanding(run, tmp_path):
    overhearing = """
        import: teach
        parameters: {theta_overheard: 0.4}
        understanding: [{act: RequestMove(M), has: "{M:move}", probability: theta_overheard}]
    """
    domain = write_domain(tmp_path, overhearing)
    talk = Conversation(Settings(str(domain), control="wizard", data_dir=tmp_path))

    def choose(turn, role, act):
        talk.wait(1)
        return talk.send(Choice(turn.final.epoch, turn.final.revision, role, act))

    talk.send(Controls("wizard", role="both"))
    for _ in range(8):
        turn = choose(talk.say("banana look left banana"), "user", "RequestMove(HeadLeft)")
        assert choose(turn, "robot", "ExecuteMove(HeadLeft)").acts == ["ExecuteMove(HeadLeft)"]
    status, out, _ = run("learn", domain, tmp_path / "recordings")
    assert (status, "wizard's choices: 8, observed values: 8" in out) == (0, True)
    learnt = yaml.safe_load((tmp_path / "parameters.yaml").read_text())["parameters"][
        "theta_overheard"
    ]
    assert learnt["mean"] == pytest.approx((4 + 8) / (10 + 8), abs=0.01)
