"""`nao-dialogue profiles`: what the robot remembers of players, and what they taught it."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialogue_events.errors import InputError, hint
from dialogue_events.paths import default_data_dir
from dialogue_events.spreadsheet import csv_text, write_csv

if TYPE_CHECKING:
    from hrl_controller.quiz.profiles import Lesson, Player, Profiles

command = typer.Typer(rich_markup_mode=None)

_DataDir = Annotated[Path | None, typer.Option(help="The folder that holds the profiles.")]
_WHO = "A participant code or a name; code:X or name:X if it could be either."
_Ids = Annotated[list[str], typer.Argument(help="Ids that `profiles taught` shows.")]
_EXPORT_VERSION = 1
_COLUMNS = ["event", "id", "topic", "difficulty", "text", "answer", "correct"]


@command.callback(invoke_without_command=True)
def _profiles(context: typer.Context, data_dir: _DataDir = None) -> None:
    """List, export or delete players' profiles, and approve what they taught."""
    context.obj = data_dir
    if context.invoked_subcommand is None:
        _list(context)


@command.command("list")
def _list(context: typer.Context, data_dir: _DataDir = None) -> None:
    """Show each player's visits, answers and taught questions."""
    from rich.console import Console
    from rich.table import Table

    table = Table("Code", "Name", "Visits", "Answered", "Right", "Taught", box=None)
    with _opened(data_dir or context.obj) as profiles:
        for player in profiles.players():
            skill, data = profiles.skill(player), profiles.export(player)
            taught = sum(each["event"] == "taught" for each in data["questions"])
            counts = data["visits"], skill.answered.total(), skill.right.total(), taught
            table.add_row(player.code, player.name if player.id else "anonymous", *map(str, counts))
    Console(markup=False, emoji=False).print(table if table.rows else "No profiles yet.")


@command.command("export")
def _export(
    context: typer.Context,
    who: Annotated[str | None, typer.Argument(help=f"{_WHO} Without it, everyone.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="A row a question, not JSON.")] = False,
    output: Annotated[Path | None, typer.Option(help="A .json or .csv file to write.")] = None,
    data_dir: _DataDir = None,
) -> None:
    """Print or save all that is stored."""
    from hrl_controller.quiz.profiles import FILE_NAME

    if output and output.name == FILE_NAME:
        raise InputError(f"{output}: that is the store itself; name a .json or .csv file")
    with _opened(data_dir or context.obj) as profiles:
        chosen = profiles.players() if who is None else [_named(profiles, who)]
        players = [profiles.export(player) for player in chosen]
    if as_csv or (output and output.suffix.lower() == ".csv"):
        header = ["code", "name", *_COLUMNS]
        rows = [
            [player["code"], player["name"], *(each[column] for column in _COLUMNS)]
            for player in players
            for each in player["questions"]
        ]
        if output:
            write_csv(output, header, rows)
        else:
            print(csv_text(header, rows), end="")
        return
    text = json.dumps(
        {"version": _EXPORT_VERSION, "players": players}, indent=1, ensure_ascii=False
    )
    if not output:
        print(text)
        return
    try:
        output.write_text(f"{text}\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{output}: {error.strerror}") from None


@command.command("delete")
def _delete(
    context: typer.Context,
    who: Annotated[str, typer.Argument(help=_WHO)],
    data_dir: _DataDir = None,
) -> None:
    """Erase a player's profile and the questions they taught, for good."""
    from dialogue_manager.recording.erasure import Traces, listing

    with _opened(data_dir or context.obj) as profiles:
        player = _named(profiles, who)
        profiles.delete(player)
    print(f"Deleted the profile of {player.label} and the questions they taught.")
    if player.id:
        traces = Traces(data_dir or context.obj or default_data_dir(), player)
        traces.scrub()
        if places := traces.remains():
            print(listing(places))
        for warning in traces.warnings:
            print(f"nao-dialogue: {warning}", file=sys.stderr)


@command.command("taught")
def _taught(context: typer.Context, data_dir: _DataDir = None) -> None:
    """Show the questions that players taught, and which of them wait for approval."""
    with _opened(data_dir or context.obj) as profiles:
        lessons = profiles.lessons()
    for each in lessons:
        print(f"{each.id}  {each.approval:8}  {_described(each)}")
    if not lessons:
        print("No taught questions yet.")


@command.command("approve")
def _approve(context: typer.Context, ids: _Ids, data_dir: _DataDir = None) -> None:
    """Let the robot tell these taught answers to every player."""
    with _opened(data_dir or context.obj) as profiles:
        for each in profiles.review(ids, approved=True):
            print("Approved:", _described(each))


@command.command("reject")
def _reject(context: typer.Context, ids: _Ids, data_dir: _DataDir = None) -> None:
    """Have the robot tell these taught answers to nobody."""
    with _opened(data_dir or context.obj) as profiles:
        for each in profiles.review(ids, approved=False):
            print("Rejected:", _described(each))


@contextmanager
def _opened(data_dir: Path | None) -> Iterator["Profiles"]:
    from hrl_controller.quiz.profiles import stored_profiles

    if data_dir and not data_dir.is_dir():
        raise InputError(f"{data_dir}: no such folder")
    with closing(stored_profiles(data_dir or default_data_dir())) as profiles:
        yield profiles


def _described(lesson: "Lesson") -> str:
    return f"{lesson.question.text} -> {lesson.question.answer_text}  ({lesson.player.label})"


def _named(profiles: "Profiles", who: str) -> "Player":
    from hrl_controller.quiz.profiles import Player

    kind, _, rest = who.partition(":")
    players = profiles.players()
    if kind in ("code", "name") and rest:
        found = [each for each in players if each.id == Player(**{kind: rest}).id]
    else:
        wanted = Player(who).id
        found = [
            each for each in players if wanted in (Player(each.label).id, Player(each.name).id)
        ]
        found = found if wanted else []
    if not found:
        raise InputError(f"no profile for '{who}'{hint(who, [each.label for each in players])}")
    if len(found) > 1:
        ids = ", ".join(each.id or "anonymous" for each in found)
        raise InputError(f"'{who}' could be several players; use one of: {ids}")
    return found[0]
