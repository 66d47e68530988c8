"""`nao-dialogue evaluate`: the paper's experiment on a wizard's recordings."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.errors import InputError, hint
from dialogue_manager.cli import _learning as learning
from dialogue_manager.cli import _options as options


def command(
    scenario: options.Scenario,
    recordings: Annotated[list[Path], typer.Argument(help="Recordings, or folders of them.")],
    folds: Annotated[
        int | None,
        typer.Option(min=2, help="Cross-validate by dialogue, in place of a 75/25 split."),
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the curves: .png, .svg or .pdf.")
    ] = None,
    inputs: Annotated[
        str, typer.Option(metavar="A,B", help="The baselines' variables; by default the rules'.")
    ] = "",
    method: learning.MethodOption = learning.Method.batch,
    uniform: learning.Uniform = False,
    seed: options.Seed = 0,
    language: options.Language = "",
) -> None:
    """Compare the rules with a plain and a linear model, on choices that they have not seen."""
    learning.tune_process()
    from belief_state.formats import load_domain
    from belief_state.learning import (
        Experiment,
        Tracer,
        by_dialogue,
        policy_inputs,
        read_dataset,
        split,
        with_uniform_priors,
    )
    from dialogue_manager.training.evaluation import check_picture, report

    check_picture(plot)
    domain = load_domain(scenario, language)
    names = list(dict.fromkeys(inputs.replace(",", " ").split())) or policy_inputs(domain)
    for name in names:
        if name not in domain.variables:
            raise InputError(f"--inputs: unknown variable '{name}'{hint(name, domain.variables)}")
    tracer = Tracer(with_uniform_priors(domain) if uniform else domain)
    lessons = read_dataset(tracer, recordings)
    for warning in lessons.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    parts = by_dialogue(lessons.choices, folds, seed) if folds else split(lessons.choices, seed)
    for text in report(Experiment(tracer, parts, names, method.value, seed), plot):
        print(text, end="\n\n", flush=True)
