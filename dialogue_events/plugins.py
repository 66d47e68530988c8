"""Finds each stage of the pipeline by its name.

A plug-in is a Python module that calls `register`. It is a file that a domain names under
`plugins`, or a module that a package names in the entry point group `nao_dialogue.plugins`.
`dialogue_events.shipped` is the plug-in that holds this project's own stages.
"""

import hashlib
import pkgutil
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module, util
from pathlib import Path
from typing import Any, Final

from dialogue_events.errors import InputError, hint

GROUP: Final = "nao_dialogue.plugins"
STAGES: Final = ("recogniser", "understander", "policy", "generator", "voice", "robot")

_registered: dict[str, dict[str, Callable[..., Any] | str]] = {stage: {} for stage in STAGES}


def register(stage: str, name: str, factory: Callable[..., Any] | str) -> None:
    """Offer a class or function under a name. As `"module:name"`, it is imported only if used."""
    _shipped()
    if stage not in STAGES:
        raise InputError(f"there is no stage '{stage}'{hint(stage, STAGES)}")
    if _origin(_registered[stage].get(name, factory)) != _origin(factory):
        raise InputError(f"there is already a {stage} named '{name}'; choose another name")
    _registered[stage][name] = factory


def find(stage: str, name: str) -> Callable[..., Any]:
    """What makes the stage of that name. Raises `InputError` if nothing has registered one."""
    if not is_known(stage, name):
        known = _registered[stage]
        raise InputError(f"there is no {stage} '{name}'; use one of: {', '.join(known)}")
    factory = _registered[stage][name]
    found: Callable[..., Any] = (
        pkgutil.resolve_name(factory) if isinstance(factory, str) else factory
    )
    return found


def is_known(stage: str, name: str) -> bool:
    """Whether a stage of that name is registered. Packages are searched only if need be."""
    _shipped()
    if name not in _registered[stage]:
        _installed()
    return name in _registered[stage]


def load_file(path: Path) -> None:
    """Run a plug-in file, once. Any fault in it raises `InputError` with its line."""
    name = f"_plugin_{hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]}"
    spec = util.spec_from_file_location(name, path)
    if not (spec and spec.loader and path.is_file()):
        raise InputError(f"{path} is not a Python file")
    if name not in sys.modules:
        module = sys.modules[name] = util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except Exception as error:
            del sys.modules[name]
            raise InputError(describe_fault(error, spec.origin or "")) from None


def describe_fault(error: Exception, file: str = "") -> str:
    """An error in a plug-in, with the last line that it passed in `file`, or in any file."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{each.filename}:{each.lineno}: " for each in frames if file in ("", each.filename)]
    return f"{''.join(places[-1:])}{type(error).__name__}: {error}"


def _origin(factory: Callable[..., Any] | str) -> str:
    """Two domains may each have their own copy of one plug-in."""
    return factory if isinstance(factory, str) else getattr(factory, "__qualname__", "")


def _shipped() -> None:
    import_module("dialogue_events.shipped")


@cache
def _installed() -> None:
    from importlib.metadata import entry_points

    for entry in entry_points(group=GROUP):
        try:
            entry.load()
        except Exception as error:
            message = f"the plug-in '{entry.name}' does not load: {describe_fault(error)}"
            raise InputError(message) from None
