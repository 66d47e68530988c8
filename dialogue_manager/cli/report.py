"""`nao-dialogue report`: who got what right, as a page or as CSV."""

from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.data_folder import private, restrict
from dialogue_events.errors import InputError
from dialogue_events.paths import default_data_dir
from dialogue_events.spreadsheet import write_csv


def command(
    lesson: Annotated[str, typer.Argument(help="last, all, or a lesson's number.")] = "last",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .html or .csv file to write.")
    ] = None,
    table: Annotated[
        str, typer.Option(help="CSV of: answers, pupils, questions or progress.")
    ] = "",
    listed: Annotated[bool, typer.Option("--list", help="Show the lessons' numbers.")] = False,
    data_dir: Annotated[
        Path | None, typer.Option(help="The folder that holds the profiles.")
    ] = None,
) -> None:
    """Print or save the quiz's report on a lesson, or on all."""
    from hrl_controller.quiz import report

    if data_dir and not data_dir.is_dir():
        raise InputError(f"{data_dir}: no such folder")
    results = report.Results.read(data_dir or default_data_dir())
    if listed:
        print("\n".join(each.described for each in results.lessons) or "No lessons yet.")
        return
    results = results.of(lesson)
    if not output:
        print(report.csv(results, table) if table else report.page(results), end="")
    elif output.suffix.lower() == ".csv":
        write_csv(output, *report.table(results, table or "answers"))
    elif output.suffix.lower() in (".html", ".htm") and not table:
        _write(output, report.page(results))
    else:
        raise InputError(f"{output}: name a {'.csv' if table else '.html or .csv'} file")


def _write(path: Path, text: str) -> None:
    try:
        with open(path, "w", encoding="utf-8", errors="replace", opener=private) as file:
            restrict(path)  # one that was there keeps its mode
            file.write(text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
