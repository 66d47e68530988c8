"""`nao-dialogue learn`: parameters from recordings, or from a simulated user's rewards."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_manager.cli import _learning as learning
from dialogue_manager.cli import _options as options


def command(
    scenario: options.Scenario,
    recordings: Annotated[
        list[Path] | None, typer.Argument(help="Recordings, or folders of them.")
    ] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")
    ] = Path("parameters.yaml"),
    method: learning.MethodOption = learning.Method.batch,
    uniform: learning.Uniform = False,
    user: Annotated[
        str, typer.Option(metavar="FILE", help="A simulated user to practise with.")
    ] = "",
    dialogues: Annotated[
        int | None,
        typer.Option(
            min=1, max=100_000, help="To hold with that user (100), or the quiz's player (2,000)."
        ),
    ] = None,
    seed: options.Seed = 0,
    language: options.Language = "",
) -> None:
    """Learn a domain's parameters from a wizard, from observations and from rewards."""
    learning.tune_process()
    from dialogue_manager.training.trainers import trainer_for

    if not (recordings or user):
        raise InputError("name the recordings to learn from, or a simulated user with --user")
    course = trainer_for(scenario, output, uniform, seed, dialogues, language)
    if recordings:
        for warning in course.read(recordings):
            print(f"warning: {warning}", file=sys.stderr)
        print(*course.study(method.value), sep="\n")
    if user:
        print(course.practise(user, dialogues or 100))
    print(*course.conclude(), sep="\n")
