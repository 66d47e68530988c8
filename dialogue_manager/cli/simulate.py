"""`nao-dialogue simulate`: compares the quiz's policies."""

from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_manager.cli import _options as options


def command(
    scenario: options.Scenario = "quiz",
    errors: Annotated[float, typer.Option(min=0, max=0.9, help="The share misheard.")] = 0.15,
    dialogues: Annotated[int, typer.Option(min=1, help="For each policy and seed.")] = 9,
    seeds: Annotated[int, typer.Option(min=2, help="How many, counting from --seed.")] = 5,
    seed: options.Seed = 0,
    questions: options.Questions = "",
    parameters: options.Parameters = "",
    players: Annotated[Path | None, typer.Option(help="Other simulated players.")] = None,
) -> None:
    """Compare the learnt, hand-written and random policies, and strict control."""
    from dialogue_manager.training.quiz_simulation import POLICIES, Estimate, Simulation
    from hrl_controller.quiz.player import load_players
    from hrl_controller.quiz.training import DeadEndError

    settings = options.settings_from(domain=scenario, questions=questions, parameters=parameters)
    simulations = {name: Simulation(settings, load_players(players), name) for name in POLICIES}
    print(f"Means a dialogue with 95% intervals, at {errors:.0%} recognition errors")
    titles = ("reward", "questions", "misheard", "walked off")
    print(f"{'policy':14}{''.join(f'{title:>16}' for title in titles)}")
    for name, simulation in simulations.items():
        try:
            batches = [simulation.batch(seed + each, dialogues, errors) for each in range(seeds)]
        except DeadEndError as error:
            raise InputError(f"{scenario}: {error}") from None
        cells = (f"{Estimate.of([batch[key] for batch in batches]):.2f}" for key in batches[0])
        print(f"{name:14}{''.join(f'{cell:>16}' for cell in cells)}", flush=True)
