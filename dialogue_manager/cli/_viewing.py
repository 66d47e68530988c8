"""The argument that `rqt` and `rviz` share."""

from typing import Annotated

import typer

from dialogue_events.errors import InputError
from dialogue_events.settings import parse_settings

Namespace = Annotated[list[str] | None, typer.Argument(metavar="[namespace:=NAME]")]


def namespace_in(words: list[str] | None) -> str:
    """Checked as a run's is."""
    if not all(word.startswith("namespace:=") for word in words or []):
        raise InputError("the only argument is namespace:=NAME, that of the run to show")
    return parse_settings(words or []).namespace
