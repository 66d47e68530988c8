"""The arguments that several verbs share."""

from pathlib import Path
from typing import Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.settings import Settings, describe_arguments, parse_settings, refuse_password

Scenario = Annotated[str, typer.Argument(help="A scenario's name or a domain file.")]
Seed = Annotated[int, typer.Option(min=0, help="Seeds every random choice.")]
DataDir = Annotated[str, typer.Option(metavar="DIR", help="Where routines and profiles are kept.")]
Questions = Annotated[str, typer.Option(metavar="FILE", help="A question bank for the quiz.")]
Parameters = Annotated[str, typer.Option(metavar="FILE", help="Learnt parameters.")]
Motions = Annotated[str, typer.Option(metavar="FILE", help="Motions to lay over the shipped ones.")]
Language = Annotated[
    str, typer.Option(metavar="CODE", help="Another language, such as de, or its folder.")
]
Save = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write the dialogue as a new .dialogue test.")
]


def settings_from(**options: object) -> Settings:
    """Check options as the arguments of a run are checked."""
    return parse_settings(f"{name}:={value}" for name, value in options.items())


def as_arguments(words: list[str]) -> list[str]:
    """The words with the scenario, wherever it stands, as `domain:=`."""
    for word in words:
        refuse_password(word)
    names = describe_arguments()
    bare = [
        word
        for word in words
        if ":=" not in word and word.replace(":", "=").partition("=")[0] not in names
    ]
    scenarios = bare + [word for word in words if word.startswith("domain:=")]
    if len(scenarios) > 1:
        raise InputError(
            f"name one scenario, not both '{scenarios[0]}' and '{scenarios[1]}'; "
            "other arguments have the form name:=value"
        )
    return [f"domain:={word}" if word in bare else word for word in words]


def as_test(path: Path) -> Path:
    """The file in which to save a test, whose ending may be left out."""
    return path if path.suffix else Path(f"{path}.dialogue")
