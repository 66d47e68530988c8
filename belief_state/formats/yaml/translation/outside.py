"""Checks the files of a language that translate no domain file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Final

from pydantic import AfterValidator, Field

from belief_state.formats.yaml.translation.overlay import checked_version
from dialogue_events.languages import OUTSIDE
from dialogue_events.paths import config_dir
from dialogue_events.yaml_file import Schema, YamlFile

SHAPES: Final = (OUTSIDE, "values.yaml", "forms.yaml", "questions.csv")
"""Their names."""


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


_Expression = Annotated[str, AfterValidator(_compiles)]


class _Notices(Schema):
    dropped: str = Field(alias="Dropped")
    missed: str = Field(alias="Missed")


class _Endings(Schema):
    never: list[_Expression] = Field(min_length=1)
    seldom: list[_Expression] = Field(min_length=1)


class _Marks(Schema):
    rules: dict[_Expression, str]
    within: _Expression = ""
    rising: bool = False


class _OutsideFile(Schema):
    version: str = ""
    notices: _Notices | None = None
    fillers: list[str] | None = None
    backchannels: list[str] | None = None
    endings: _Endings | None = None
    symbols: list[_Marks] | None = None
    screen: dict[str, str] | None = None
    sheet: dict[str, list[str]] | None = None


def outside_gaps(code: str, folders: Sequence[Path]) -> Iterator[str]:
    """What the folders of a language lack of them. A fault in one raises `InputError`."""
    missing = [key for key in _OutsideFile.model_fields if key != "version"]
    shown: dict[str, str] = {}
    for path in filter(Path.is_file, (each / OUTSIDE for each in folders)):
        given = checked_version(YamlFile(path)).validate(_OutsideFile)
        missing = [key for key in missing if not getattr(given, key)]
        shown = shown or given.screen or {}
    if folders and code != "en":
        english = YamlFile(config_dir() / "screen.yaml").data["en"]
        missing += [f"screen > {key}" for key in english if shown and key not in shown]
        yield from (f"{folders[0] / OUTSIDE}:1: it lacks {key}" for key in missing)
        for name in SHAPES[1:]:
            if not any((each / name).is_file() for each in folders):
                yield f"{folders[0]}: it lacks {name}"
