"""Finds the folder that holds a language's words: a user's own, or one in `config/languages/`."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Final

from dialogue_events.errors import InputError
from dialogue_events.paths import config_dir

VERSION: Final = 1
FOLDER: Final = "languages"

OUTSIDE: Final = "language.yaml"
"""The file with the words that are said and heard outside any domain, such as fillers."""

_CODE = re.compile(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{1,8})*)")
_own: dict[str, list[Path]] = {}


def base_of(code: str) -> str:
    """`de` for `DE`, `de-DE` and `de_AT`."""
    return re.split("[-_]", code.lower())[0]


def as_code(text: str) -> str:
    """In its usual spelling, such as `de-AT`. Empty if it is no code."""
    if not (found := _CODE.fullmatch(text)):
        return ""
    details = re.split("[-_]", found[2])[1:]
    return "-".join([found[1].lower(), *(d.upper() if len(d) == 2 else d for d in details)])


def read_language(text: str) -> str:
    """The argument `language`: a code, or the whole path of a folder that is named by one."""
    if code := as_code(text):
        return code
    folder = Path(text).expanduser()
    if not folder.is_dir():
        raise InputError(f"use a code or a language's folder; there are {listed_languages()}")
    if not as_code(folder.resolve().name):
        raise InputError("name the folder by its language's code, such as fr")
    return str(folder.resolve())


def listed_languages(more: Iterable[str] = ("en",)) -> str:
    """The codes of the shipped folders, and `more`."""
    shipped = (each.name for each in (config_dir() / FOLDER).iterdir() if each.is_dir())
    return ", ".join(sorted({*shipped, *more}))


def use_folders(code: str, folders: Iterable[Path]) -> None:
    """From now on, this process looks in a user's own folders before the shipped one."""
    _own[base_of(code)] = list(folders)


def folders_of(code: str) -> list[Path]:
    """Those of a language, named by its code or by one of them, in order of precedence."""
    base = base_of(Path(code).name)
    shipped = [config_dir() / FOLDER / base] if as_code(base) else []
    return [each for each in (*_own.get(base, ()), *shipped) if each.is_dir()]


def language_file(code: str, name: str) -> Path | None:
    """The first file of that name in a language's folders."""
    return next(filter(Path.is_file, (each / name for each in folders_of(code))), None)


def outside_words(code: str, key: str) -> Any:
    """What a language's `language.yaml` has under `key`, or None."""
    paths = filter(Path.is_file, (each / OUTSIDE for each in folders_of(code)))
    return next((found[key] for found in map(_read, paths) if found.get(key)), None)


@cache
def _read(path: Path) -> dict[str, Any]:
    """Loading a domain in the language has checked it."""
    import yaml  # launch files import this module with ROS's own Python

    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))
