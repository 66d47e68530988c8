"""`nao-dialogue train`: learns a policy against a simulated user, or the quiz's players."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, TypeVar

import typer

from dialogue_events.errors import InputError
from dialogue_manager.cli import _learning as learning
from dialogue_manager.cli import _options as options

_DIALOGUES = 1000  # with a simulated user
_POINTS = 10

_Item = TypeVar("_Item")


def command(
    scenario: options.Scenario = "quiz",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="The policy (quiz_policy.json, or parameters.yaml). Its curves go beside it.",
        ),
    ] = None,
    seed: options.Seed = 0,
    dialogues: Annotated[
        int | None,
        typer.Option(
            min=1, max=10**7, help="By default, as for the shipped policy, or 1,000 with --user."
        ),
    ] = None,
    players: Annotated[Path | None, typer.Option(help="Other simulated players.")] = None,
    user: Annotated[
        str, typer.Option(metavar="FILE", help="A simulated user, whose rewards train the rules.")
    ] = "",
) -> None:
    """Learn a policy for `parameters:=`. With no options, it is the quiz's shipped one."""
    if user and players:
        raise InputError("--players is for the quiz and --user for other domains; give only one")
    if user:
        _train_rules(scenario, output or Path("parameters.yaml"), seed, dialogues, user)
    else:
        _train_quiz(scenario, output or Path("quiz_policy.json"), seed, dialogues, players)


def _train_rules(scenario: str, output: Path, seed: int, dialogues: int | None, user: str) -> None:
    learning.tune_process()
    from belief_state.formats import load_domain
    from dialogue_manager.training.trainer import RuleTrainer

    domain, total = load_domain(scenario), dialogues or _DIALOGUES
    if any(file.data.get("quiz") for file in domain.files):
        raise InputError(f"{scenario} is trained against --players; name another domain for --user")
    if output.suffix.lower() == ".png":
        raise InputError(f"{output}: that is the curve's name; end the name in .yaml")
    trainer = RuleTrainer(scenario, output, uniform=False, seed=seed)
    rewards = list(_tracked(trainer.converse(user, total), total))
    learnt = list(trainer.conclude())
    ends = sorted({-(-total * point // _POINTS) for point in range(1, _POINTS + 1)})
    means = [fmean(rewards[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
    print("dialogues  reward")
    for end, mean in zip(ends, means, strict=True):
        print(f"{end:9}  {mean:6.2f}")
    if not any(rewards):
        print(f"Every dialogue earned 0. See that a rule of {user} sets `reward`.")
    elif not domain.learning.discount and domain.planning.horizon == 1:
        print("`discount` is 0, so each act was credited only with the reward that came next.")
    print(*learnt, sep="\n")
    _draw(ends, {"Reward": means}, curve := output.with_suffix(".png"))
    print(f"Wrote {curve}.")


def _train_quiz(
    scenario: str, output: Path, seed: int, dialogues: int | None, players: Path | None
) -> None:
    from belief_state.formats import load_domain
    from hrl_controller.quiz.player import load_players
    from hrl_controller.quiz.training import DIALOGUES, Arena, DeadEndError, Training

    if output.suffix.lower() != ".json" or output.is_dir() or not output.parent.is_dir():
        raise InputError(f"{output}: name a .json file in a folder that exists")
    total = dialogues or DIALOGUES
    domain = load_domain(scenario)
    if not any("hierarchy" in file.data for file in domain.files):
        raise InputError(f"{scenario} has no 'hierarchy'; to train its rules, give --user FILE")
    training = Training(Arena(domain, load_players(players)), seed, total)
    try:
        for _ in _tracked(training.run(), total):
            pass
    except DeadEndError as error:
        raise InputError(f"{scenario}: {error}") from None
    policy = training.policy()
    policy.save(output)
    titles = {"reward": "Reward", "played": "Questions played", "walked_off": "Share who walk off"}
    lines = {title: [getattr(p, name) for p in training.curve] for name, title in titles.items()}
    _draw([each.dialogues for each in training.curve], lines, curves := output.with_suffix(".png"))
    print("dialogues  reward  questions  walked off")
    for each in training.curve:
        print(
            f"{each.dialogues:9}  {each.reward:6.2f}  {each.played:9.1f}  {each.walked_off:10.0%}"
        )
    visited, open_ = policy.trained["states_visited"], policy.trained["states_with_a_choice"]
    learnt = sum(map(len, policy.values.values()))
    print(
        f"{open_} of {visited} visited states ({open_ / visited:.0%}) have two or more legal acts;"
        f" {learnt} were met often enough to learn.\nWrote {output} and {curves}."
    )


def _tracked(dialogues: Iterable[_Item], total: int) -> Iterable[_Item]:
    from rich.console import Console
    from rich.progress import track

    return track(dialogues, "Training", total, console=Console(stderr=True))


def _draw(dialogues: Sequence[int], lines: Mapping[str, Sequence[float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(1 + 3 * len(lines), 3), layout="constrained")
    for place, (title, line) in enumerate(lines.items(), start=1):
        axes = figure.add_subplot(1, len(lines), place, title=title, xlabel="Dialogues")
        axes.plot(dialogues, line)
    try:
        figure.savefig(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
