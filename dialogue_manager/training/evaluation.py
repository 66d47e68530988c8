"""An experiment's results as tables and curves."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from belief_state.learning import MODELS, Experiment, ExperimentResult
from dialogue_events.errors import InputError

_PICTURES = (".png", ".svg", ".pdf")


def table(rows: Sequence[Sequence[object]]) -> str:
    """A Markdown table that also reads well as plain text. The first row is the heading."""
    cells = [[str(each) for each in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def check_picture(path: Path | None) -> None:
    """Raise `InputError` now if a plot could not be written there later."""
    if path and path.suffix.lower() not in _PICTURES:
        raise InputError(f"{path}: the name of a plot ends in one of {', '.join(_PICTURES)}")
    if path and not path.parent.is_dir():
        raise InputError(f"{path}: there is no such folder")


def report(experiment: Experiment, plot: Path | None = None) -> Iterator[str]:
    """Runs the experiment, and gives each part of the report as it is ready."""
    outcome = experiment.run()
    tested = [each for fold in experiment.folds for each in fold.test]
    yield (
        f"Test turns: {len(tested)}. Folds: {len(experiment.folds)}."
        f" Rule parameters: {experiment.tracer.space.size}."
        f" Test acts that no rule proposes: {sum(each.act not in each.acts for each in tested)}.\n"
        f"The baselines read {', '.join(experiment.inputs) or 'nothing'}."
    )
    yield table([("Model", "Agreement"), *((m, f"{outcome.agreement(m):.2%}") for m in MODELS)])
    tests = ((f"{a} against {b}", f"{t:.2f}", f"{p:.2g}") for a, b, t, p in outcome.t_tests())
    yield table([("Paired t-test", "t", "p, Bonferroni-corrected"), *tests])
    yield _confusion(outcome)
    curve = experiment.curve()
    rows = ((n, *(f"{each.agreement(m):.1%}" for m in MODELS)) for n, each in curve.items())
    yield table([("Training turns", *MODELS), *rows])
    if plot:
        _draw(curve, plot)
        yield f"Wrote {plot}."


def _confusion(outcome: ExperimentResult) -> str:
    counts = outcome.confusion()
    wanted, chosen = (sorted({pair[side] for pair in counts}) for side in (0, 1))
    rows = ((row, *(counts[row, column] or "" for column in chosen)) for row in wanted)
    return table([("Wizard, by rules", *chosen), *rows])


def _draw(curve: Mapping[int, ExperimentResult], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.4), layout="constrained")
    for place, scale in enumerate(("linear", "log"), 1):
        axes = figure.add_subplot(1, 2, place, xscale=scale, ylim=(0, 100))
        sizes = [size for size in curve if size or scale == "linear"]
        for model, marker in zip(MODELS, "os^", strict=True):
            shares = [100 * curve[size].agreement(model) for size in sizes]
            axes.plot(sizes, shares, marker=marker, markersize=4, label=model)
        axes.set(xlabel="Training turns", ylabel="Agreement with the wizard (%)")
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=3)
    try:
        figure.savefig(path, dpi=100)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
