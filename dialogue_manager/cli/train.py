"""`nao-dialogue train`: learns the quiz's policy against the simulated player."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_manager.cli import _options as options

if TYPE_CHECKING:
    from hrl_controller.quiz.training import Point


def command(
    scenario: options.Scenario = "quiz",
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The policy; its curves go beside it.")
    ] = Path("quiz_policy.json"),
    seed: options.Seed = 0,
    dialogues: Annotated[
        int | None, typer.Option(min=1, max=10**7, help="By default, as for the shipped policy.")
    ] = None,
    players: Annotated[Path | None, typer.Option(help="Other simulated players.")] = None,
) -> None:
    """Learn a policy for `parameters:=`. With no options, it is the shipped one."""
    from rich.console import Console
    from rich.progress import track

    from belief_state.formats import load_domain
    from hrl_controller.quiz.player import load_players
    from hrl_controller.quiz.training import DIALOGUES, Arena, DeadEndError, Training

    if output.suffix.lower() != ".json" or output.is_dir() or not output.parent.is_dir():
        raise InputError(f"{output}: name a .json file in a folder that exists")
    total = dialogues or DIALOGUES
    training = Training(Arena(load_domain(scenario), load_players(players)), seed, total)
    try:
        for _ in track(training.run(), "Training", total, console=Console(stderr=True)):
            pass
    except DeadEndError as error:
        raise InputError(f"{scenario}: {error}") from None
    policy = training.policy()
    policy.save(output)
    _draw(training.curve, curves := output.with_suffix(".png"))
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


def _draw(curve: "list[Point]", path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3), layout="constrained")
    titles = {"reward": "Reward", "played": "Questions played", "walked_off": "Share who walk off"}
    for place, (name, title) in enumerate(titles.items(), start=1):
        axes = figure.add_subplot(1, len(titles), place, title=title, xlabel="Dialogues")
        axes.plot([each.dialogues for each in curve], [getattr(each, name) for each in curve])
    try:
        figure.savefig(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
