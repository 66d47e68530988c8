"""The `nao-dialogue` command.

Each public module here is one verb. It has a function `command`, or a `typer.Typer` of that name,
and imports what is slow inside that function.
"""

import io
import logging
import pkgutil
import sys
from importlib import import_module

import typer

from dialogue_events.errors import InputError


def _application(wanted: str) -> typer.Typer:
    app = typer.Typer(
        help="Spoken dialogue for the NAO robot.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        callback=lambda: None,
    )
    verbs = [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]
    for verb in [wanted] if wanted in verbs else verbs:
        command = import_module(f"{__name__}.{verb}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=verb)
        else:
            app.command(verb)(command)
    return app


def main() -> None:
    """Run the verb named on the command line."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name in any script prints in any locale
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    words = sys.argv[1:]
    if (
        words[:1] == ["run"]
        and "--ros-args" in words
        and "--" not in words[: words.index("--ros-args")]
    ):
        words.insert(words.index("--ros-args"), "--")  # what follows is no option of ours
    try:
        _application("".join(words[:1]))(words, prog_name="nao-dialogue")
    except InputError as error:
        print(f"nao-dialogue: {error}", file=sys.stderr)
        sys.exit(2)
