"""`nao-dialogue export`: recordings as CSV, or as a bag."""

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
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .csv or .mcap to write.")
    ] = None,
    name: Annotated[list[str] | None, typer.Option(help="A further name to replace.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output.")] = False,
    data_dir: options.DataDir = "",
    verbatim: Annotated[
        bool, typer.Option("--verbatim", help="Keep names and sound in an .mcap.")
    ] = False,
) -> None:
    """Write recordings as a CSV table or an MCAP bag, with names replaced."""
    from dialogue_manager.recording import export
    from dialogue_manager.recording.recorder import FOLDER
    from dialogue_manager.recording.store import read_recordings

    row = by.lower().removesuffix("s")
    if row not in _ROWS:
        raise InputError(f"--by {by}: there is no such choice{hint(by, _ROWS)}")
    if output and output.suffix.lower() not in (".csv", ".mcap"):
        raise InputError(f"{output}: name a .csv file, or an .mcap for a bag")
    is_bag = bool(output and output.suffix.lower() == ".mcap")
    if is_bag and row != "turn":
        raise InputError(f"--by {by} is for a table, and a bag has no rows")
    if verbatim and (name or not is_bag):
        raise InputError("--verbatim is for an .mcap, and replaces no --name")
    if output and output.exists() and not overwrite:
        raise InputError(f"{output} exists; name another file, or add --overwrite")
    given = recordings or [options.settings_from(data_dir=data_dir).data_dir / FOLDER]
    read = read_recordings(given, _warn)
    for warning in (warning for recording in read.values() for warning in recording.warnings):
        _warn(warning)
    if output and is_bag:
        from dialogue_manager.recording.bags.export import write_bag

        write_bag(output, read, name or (), verbatim, _warn)
        return
    rows = export.table(read, row == "question", name or (), _warn)
    if not rows:
        _warn(f"these recordings hold no {row}")
    columns = export.QUESTION_COLUMNS if row == "question" else export.TURN_COLUMNS
    if output:
        write_csv(output, columns, rows)
    else:
        print(csv_text(columns, rows), end="")


def _warn(warning: str) -> None:
    print(f"nao-dialogue: {warning}", file=sys.stderr)
