"""The Gymnasium environment, and the policy that runs a learner's choices on the robot."""

import re
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import yaml
from gymnasium.utils.env_checker import check_env

from dialogue_events.errors import InputError
from dialogue_events.settings import Settings
from dialogue_manager.conversation import Conversation
from dialogue_manager.gym.environment import DialogueEnv
from hrl_controller.quiz.player import load_players

PAGE = (Path(__file__).parents[2] / "docs" / "study" / "gymnasium.md").read_text()
FILES = dict(re.findall(r"Save this as `(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL))
YAML = """
understanding: [{act: Order(X), matches: "{X}"}]
variables: {spare: Shrug}
models:
  policy:
    trigger: a_u
    rules:
      serve: [{if: a_u == Order(X), utility: {Serve(X): 2, Check(X): 1, spare: 0.5}}]
acts: {Serve(X): "{X}", Check(X): "{X}?", Shrug: Hm.}
"""
XML = """<domain><model trigger="u_u"><rule><case>
<condition><if var="u_u" value="{X}"/></condition>
<effect util="2"><set var="a_m" value="Serve({X})"/></effect>
<effect util="1"><set var="a_m" value="Check({X})"/></effect>
</case></rule></model></domain>"""
USER = """
variables: {says: '"tea"'}
models:
  judge:
    trigger: [a_m, silence]
    rules:
      judge:
        - {if: silence, set: {reward: -1, says: '"tea"'}}
        - {if: a_m == Serve(_), set: {reward: 2, finished: True}}
        - {if: a_m == Check(_), set: {reward: -0.5, says: '"tea"'}}
"""
WATCHER = """
from dialogue_events.plugins import register
from dialogue_manager.gym.policy import GymPolicy

class Watcher(GymPolicy):
    features = ["robot_asks", "Heard(Answer)", "confidence"]
    actions = ["Judge", "Confirm"]

    def choose(self, observation, mask):
        assert list(observation[:2]) == [1, 1] and all(mask)
        return int(observation[2] > 0.75)

register("policy", "watcher", Watcher)
"""


@pytest.fixture(scope="module")
def quiz():
    return gymnasium.make("NaoDialogue-v0", domain="quiz", errors=0.3).unwrapped


@pytest.fixture
def cafe(tmp_path):
    def cafe(name="cafe.yaml", text=YAML):
        (tmp_path / name).write_text(text)
        (tmp_path / "user.yaml").write_text(USER)
        return DialogueEnv(tmp_path / name, tmp_path / "user.yaml")

    return cafe


def played(env, seed, choose):
    """The observations, the total reward, whether it was truncated, and the last info."""
    observation, info = env.reset(seed=seed)
    seen, total = [], 0
    while True:
        assert observation in env.observation_space and info["action_mask"].sum() >= 2
        seen.append(observation.tolist())
        observation, reward, terminated, truncated, info = env.step(choose(info["action_mask"]))
        total += reward
        if terminated or truncated:
            return seen, total, truncated, info


@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_both_kinds(quiz, cafe):
    check_env(quiz)
    check_env(cafe(), skip_render_check=True)


def test_a_seed_fixes_a_quiz_whatever_was_played_before(quiz):
    first, other, again = (played(quiz, seed, np.argmax)[:2] for seed in (1, 2, 1))
    assert first == again != other


def test_held_out_temperaments_are_played_only_on_request(tmp_path):
    players = load_players().model_dump()
    players["held_out"] = {"mute": players["trained"]["keen"] | {"shyness": 1}}
    (path := tmp_path / "players.yaml").write_text(yaml.safe_dump(players))
    for held_out in False, True:
        env = DialogueEnv("quiz", path, errors=0, held_out=held_out)
        assert bool(played(env, 0, np.argmax)[3]["events"].get("Played")) != held_out


def test_the_steps_of_a_quiz_add_up_to_its_events(quiz):
    worth = {"Act": -0.05, "Turn": -0.15, "Played": 2, "Misheard": -2.5, "WalkedOff": -6}
    worth |= {"Mended": 1.5, "Reached": -0.3}
    quiz.action_space.seed(0)
    _, total, truncated, info = played(quiz, 0, quiz.action_space.sample)
    assert total == pytest.approx(sum(worth[name] * n for name, n in info["events"].items()))
    assert info["events"]["Act"] > 5 and not truncated
    with pytest.raises(gymnasium.error.ResetNeeded):
        quiz.step(0)


@pytest.mark.parametrize("domain", [("cafe.yaml", YAML), ("cafe.xml", XML)], ids=["yaml", "xml"])
def test_an_action_is_the_name_of_an_act(cafe, domain):
    env = cafe(*domain)
    assert env.actions == ("Check", "Serve", "Wait", "(other)")
    env.reset()
    observation, *checked, _ = env.step(0)
    assert checked == [-0.5, False, False] and observation[env.features.index("a_m=Check")] == 1
    assert env.step(2)[1:4] == (-1, False, False)
    assert env.step(1)[1:4] == (2, True, False)


def test_an_illegal_action_is_the_rules_own_choice_and_one_that_is_none_is_refused(cafe):
    env = cafe("cafe.xml", XML)
    assert env.reset()[1]["action_mask"].tolist() == [1, 1, 1, 0]
    for action in -1, 4, 1.7, "Serve", np.array([1, 2]):
        with pytest.raises(ValueError, match="one whole number from 0 to 3"):
            env.step(action)
    assert env.step(3)[1:3] == (2, True)


def test_a_dialogue_that_the_user_never_ends_is_truncated(cafe):
    seen, _, truncated, _ = played(cafe(), 0, lambda mask: 0)
    assert truncated and len(seen) < 51


def test_a_dialogue_with_no_choice_has_one_step(cafe):
    env = cafe(text="understanding: [{act: Greet, matches: hello}]")
    env.reset()
    assert env.step(0)[1:4] == (-49, False, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"domain": "teach"}, "needs a simulated user"),
        ({"domain": "teach", "user": "teach"}, "needs the variable 'says'"),
        ({"domain": "teach", "user": "user.yaml", "errors": 0.1}, "are for the quiz"),
        ({"domain": "quiz", "errors": 15}, "from 0 to 1"),
    ],
)
def test_what_cannot_be_simulated_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        DialogueEnv(**arguments)


def test_a_user_who_gives_no_reward_is_refused(tmp_path):
    (user := tmp_path / "user.yaml").write_text(re.sub(r"reward: \S+ ", "", USER))
    with pytest.raises(InputError, match="no rule sets 'reward'"):
        DialogueEnv("teach", user)


def test_a_library_may_ask_for_no_rendering(cafe, tmp_path):
    files = {"domain": tmp_path / "cafe.yaml", "user": tmp_path / "user.yaml"}
    assert (
        cafe().actions
        == gymnasium.make("NaoDialogue-v0", render_mode=None, **files).unwrapped.actions
    )
    with pytest.raises(TypeError, match="not drawn"):
        DialogueEnv(render_mode="rgb_array", **files)


def test_the_manuals_learner_beats_random_choice_and_runs_on_the_robot(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    runpy.run_path("train.py")
    at_random, learnt = map(float, capsys.readouterr().out.split()[1::2])
    assert learnt > max(at_random + 0.5, 1)

    robot = Conversation(Settings("mine.yaml"), remember=False)
    assert robot.hear({"wave": 0.65}).acts == ["AskConfirm(Wave)"]  # the rules would wave
    robot.reset()
    assert robot.hear({"wave": 0.95}).acts[0] == "ExecuteMove(Wave)"


def test_a_learner_stands_in_for_the_quiz_controller_by_its_own_names(tmp_path):
    (tmp_path / "watcher.py").write_text(WATCHER)
    (path := tmp_path / "watched.yaml").write_text(
        "import: quiz\nplugins: watcher.py\npolicies: [watcher, rule_policy]"
    )
    robot = Conversation(Settings(str(path)), remember=False)
    for probability, act in (0.78, "Confirm"), (0.62, "Feedback"):
        robot.reset()
        robot.say("ask me questions")
        assert robot.hear({"number one": probability}).acts[0].startswith(act)


def test_a_learner_from_another_domain_is_refused(tmp_path):
    (tmp_path / "stray.py").write_text(WATCHER.replace("watcher", "stray"))
    (path := tmp_path / "stray.yaml").write_text(f"{YAML}plugins: stray.py\npolicies: stray")
    with pytest.raises(InputError, match="feature 'robot_asks' is not in this domain"):
        Conversation(Settings(str(path)), remember=False)


def ordered_with(folder, name, body):
    """The turn in which a learner of that body is asked for tea."""
    head = WATCHER.partition("class ")[0]
    text = f"{head}class Mine(GymPolicy):\n    actions = ['Serve', 'Check']\n    {body}\n"
    (folder / f"{name}.py").write_text(f"{text}register('policy', '{name}', Mine)")
    domain = YAML.replace(", spare: 0.5", "")
    (path := folder / "cafe.yaml").write_text(
        f"{domain}plugins: {name}.py\npolicies: [{name}, rule_policy]"
    )
    return Conversation(Settings(str(path)), remember=False).say("tea")


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("paired", "def choose(self, *_): return 1, None", "from 0 to 1, not (1, None)"),
        ("named", "def choose(self, *_): return 'Check'", "Mine.choose() gave no action"),
        ("unmade", "choose = max\n    def __init__(self): pass", "to super().__init__()"),
    ],
)
def test_a_faulty_learner_is_told_what_to_mend(tmp_path, caplog, name, body, message):
    assert ordered_with(tmp_path, name, body).acts == ["Serve(tea)"]
    assert caplog.text.count("failed") == 1 and message in caplog.text


def test_why_does_not_credit_a_learner_with_the_act_that_replaced_its_own(tmp_path):
    body = "actions = ['Check', '(other)']\n    def choose(self, *_): return 1"
    best = ordered_with(tmp_path, "rash", body).candidates[0]
    assert best.act == "Serve(tea)"
    assert best.reasons[0].rule.startswith("Mine chose (other), which is not legal")
