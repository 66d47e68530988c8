"""`nao-dialogue export`: recordings as CSV."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.errors import InputError, hint
from dialogue_events.spreadsheet import csv_text, write_csv
from dialogue_manager.cli import _options as options

_ROWS = ("turn", "question")


def command(
    recordings: Annotated[
        list[Path] | None,
        typer.Argument(help="Recordings or folders; by default all that are kept."),
    ] = None,
    by: Annotated[str, typer.Option(help="What a row is: turn or question.")] = "turn",
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A .csv to write.")] = None,
    name: Annotated[list[str] | None, typer.Option(help="A further name to replace.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output.")] = False,
    data_dir: options.DataDir = "",
) -> None:
    """Write recordings as CSV, a row a turn or a quiz question, with names replaced."""
    from dialogue_manager.recording import export
    from dialogue_manager.recording.recorder import FOLDER
    from dialogue_manager.recording.store import read_recordings

    row = by.lower().removesuffix("s")
    if row not in _ROWS:
        raise InputError(f"--by {by}: there is no such choice{hint(by, _ROWS)}")
    if output and output.suffix.lower() != ".csv":
        raise InputError(f"{output}: name a .csv file")
    if output and output.exists() and not overwrite:
        raise InputError(f"{output} exists; name another file, or add --overwrite")
    given = recordings or [options.settings_from(data_dir=data_dir).data_dir / FOLDER]
    warnings: list[str] = []
    read = read_recordings(given, warnings.append)
    warnings += (warning for recording in read.values() for warning in recording.warnings)
    rows = export.table(read, row == "question", name or (), warnings.append)
    for warning in [*warnings, *([] if rows else [f"these recordings hold no {row}"])]:
        print(f"nao-dialogue: {warning}", file=sys.stderr)
    columns = export.QUESTION_COLUMNS if row == "question" else export.TURN_COLUMNS
    if output:
        write_csv(output, columns, rows)
    else:
        print(csv_text(columns, rows), end="")
