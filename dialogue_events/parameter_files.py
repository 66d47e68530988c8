"""ROS parameter files, read as the arguments that they give to a run."""

import logging
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from dialogue_events.errors import InputError, hint
from dialogue_events.settings import (
    ARGUMENTS,
    DOMAIN_PARAMETER,
    is_argument,
    read_argument,
    refuse_password,
)
from dialogue_events.yaml_file import Place, YamlFile

_KEY = "ros__parameters"
_OF_ROS = ("start_type_description_service", "qos_overrides.")  # which a dump has too
_NAMES = (*ARGUMENTS, DOMAIN_PARAMETER.rstrip("."))
_MAX_WARNINGS = 5

_log = logging.getLogger(__name__)


class GivenValue(NamedTuple):
    """An argument's value as text, and the file and line that give it."""

    text: str
    where: str


class _Section(NamedTuple):
    pattern: str  # a node's full name, which may have wildcards
    place: Place
    entries: dict[str, tuple[Any, Place]]


class ParameterFile:
    """One file. All nodes of a run share their settings, so any node's section sets them for all.

    It may also hold what other packages' nodes need, which is left alone.
    """

    def __init__(self, path: Path) -> None:
        self._file = YamlFile(path)
        if not isinstance(self._file.data, dict):
            raise self._file.error((), f"this is no parameter file; begin with /**: and {_KEY}:")
        self._sections = list(self._find_sections(self._file.data, ()))

    def has_other_nodes(self, nodes: Collection[str]) -> bool:
        """Whether a section is for a node with none of these names."""
        return any(_node_of(each) not in (*nodes, "") for each in self._sections)

    def values(self, namespace: str, nodes: Collection[str]) -> dict[str, GivenValue]:
        """What it gives the `nodes` in a namespace. A node's section wins over a wildcard's."""
        shared: dict[str, GivenValue] = {}
        own: dict[str, GivenValue] = {}
        for section in self._meant(namespace, nodes):
            for name, (value, place) in section.entries.items():
                if not is_argument(name) and not _node_of(section):
                    continue
                given = self._checked(name, value, place)
                if _node_of(section) and name in own and not _agree(name, own[name], given):
                    raise self._file.error(
                        place,
                        f"'{name}' is '{given.text}' here and '{own[name].text}' at "
                        f"{own[name].where}; all nodes share it, so give it once",
                    )
                (own if _node_of(section) else shared)[name] = given
        return shared | own

    def warn(self, namespace: str, nodes: Collection[str]) -> None:
        """Tell of what is left to other nodes, and yet looks as if it were meant for these."""
        for doubt in list(self._doubts(namespace, nodes))[:_MAX_WARNINGS]:
            _log.warning("%s", doubt)

    def _doubts(self, namespace: str, nodes: Collection[str]) -> Iterator[str]:
        meant = self._meant(namespace, nodes)
        for section in self._sections:
            node, where = _node_of(section), self._file.where(section.place)
            if section in meant:
                for name, (_, place) in section.entries.items():
                    if not is_argument(name) and (close := _close(name.partition(".")[0], _NAMES)):
                        left = f"'{name}' is left to other nodes"
                        yield f"{self._file.where(place)}: {left}; did you mean '{close}'?"
            elif node in (*nodes, ""):
                if not any(each.pattern != "/**" for each in meant):
                    mend = f"/**/{node}" if node else "/**"
                    yield (
                        f"{where}: {section.pattern} is not used, as the nodes are in the "
                        f"namespace /{namespace}; write {mend} for any namespace"
                    )
            elif close := _close(node, nodes):
                yield f"{where}: '{node}' is left to other packages; did you mean '{close}'?"
            elif not meant:
                yield f"{where}: no node here is '{node}', so this is not used; write /** for all"

    def _meant(self, namespace: str, nodes: Collection[str]) -> list[_Section]:
        names = [[*filter(None, namespace.split("/")), node] for node in nodes]
        return [
            section
            for section in self._sections
            if any(_fits(section.pattern.split("/")[1:], name) for name in names)
        ]

    def _checked(self, name: str, value: Any, place: Place) -> GivenValue:
        try:
            text = as_argument(name, value)
            if text and name in ARGUMENTS:
                read_argument(name, text)
        except InputError as error:
            raise self._file.error(place, str(error)) from None
        return GivenValue(text, self._file.where(place))

    def _find_sections(self, data: dict[str, Any], place: Place) -> Iterator[_Section]:
        for key, value in data.items():
            if key == _KEY and place:
                if value is not None and not isinstance(value, dict):
                    raise self._file.error((*place, key), f"{_KEY}: expected 'name: value' entries")
                pattern = re.sub("/+", "/", "/" + "/".join(map(str, place))).rstrip("/")
                yield _Section(pattern, place, dict(_flat(value or {}, (*place, key), "")))
            elif key == _KEY:
                raise self._file.error((key,), f"put {_KEY}: under a node's name, or under /**:")
            elif _close(key, [_KEY]) or (key == "parameters" and isinstance(value, dict)):
                raise self._file.error((*place, key), f"write '{_KEY}', with two underscores")
            elif isinstance(value, dict):
                yield from self._find_sections(value, (*place, key))
            elif value is not None:
                above = f"{_KEY}:" if place else f"/**: and then {_KEY}:"
                raise self._file.error((*place, key), f"indent '{key}' under {above}")


def as_argument(name: str, value: Any) -> str:
    """What would be typed after `name:=` for a parameter's value."""
    refuse_password(f"{name}:={value}")
    if not is_argument(name):
        raise InputError(f"there is no parameter '{name}'{hint(name, _NAMES)}")
    if name in ("namespace", "params_file"):
        raise InputError(f"'{name}' is no parameter; give {name}:= as an argument")
    if not isinstance(value, list | dict):
        return (value or "").strip()
    if isinstance(value, list) and (name == "nodes" or name not in ARGUMENTS):
        return f"[{', '.join(map(str, value))}]"
    raise InputError(f"'{name}' takes one value")


def _flat(
    data: dict[str, Any], place: Place, prefix: str
) -> Iterator[tuple[str, tuple[Any, Place]]]:
    for key, value in data.items():
        name = prefix + key
        if isinstance(value, dict) and name not in ARGUMENTS:
            yield from _flat(value, (*place, key), f"{name}.")
        elif not name.startswith(_OF_ROS) and (value is not None or name not in _NAMES):
            yield name, (value, (*place, key))


def _agree(name: str, one: GivenValue, other: GivenValue) -> bool:
    if name in ARGUMENTS and one.text and other.text:
        return bool(read_argument(name, one.text) == read_argument(name, other.text))
    return one.text == other.text


def _node_of(section: _Section) -> str:
    """The node that a section names; empty if it ends in a wildcard."""
    return section.pattern.rpartition("/")[2].strip("*")


def _fits(pattern: list[str], name: list[str]) -> bool:
    """`*` stands for one part of a name, and `**` for any number."""
    reached = {0}
    for part in pattern:
        if part == "**":
            reached = set(range(min(reached, default=len(name) + 1), len(name) + 1))
        else:
            reached = {n + 1 for n in reached if n < len(name) and part in ("*", name[n])}
    return len(name) in reached


def _close(name: str, known: Collection[str]) -> str:
    return next(iter(get_close_matches(name.lower()[:100], known, cutoff=0.8)), "")
