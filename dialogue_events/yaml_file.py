"""YAML files whose faults are reported with file and line."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from dialogue_events.errors import InputError, hint

MAX_BYTES = 2_000_000
MAX_NODES = 200_000
MAX_DEPTH = 40

Place = tuple[str | int, ...]
"""The keys and indices that lead to a part of a file."""

_S = TypeVar("_S", bound="Schema")


class Schema(BaseModel):
    """Base of the models that describe a file: an unknown key or a NaN is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class YamlFile:
    """A parsed file. Scalars stay text, so `no` is a word until a schema asks for a Boolean.

    A key with nothing after it has the value `None`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str | None, tuple[Any, int]] = {}  # each with its number of entries
        self._entries = 0
        self._bare: set[Place] = set()  # the keys inside {...} that have no value
        self.data: Any = self._read()

    def validate(self, schema: type[_S], key: str = "") -> _S:
        """The file's content, or that under `key`, as `schema`; or an error for its first fault."""
        try:
            return schema.model_validate(self.data[key] if key else self.data)
        except ValidationError as error:
            faults = error.errors()
            # A misspelt key also shows as a missing one; the spelling is the cause.
            fault = min(faults, key=lambda f: (f["type"] != "extra_forbidden", -len(f["loc"])))
            place = (key, *fault["loc"]) if key else fault["loc"]
            message = _describe(fault, schema, key or "the file")
            is_unknown = fault["type"] == "extra_forbidden"
            if is_unknown and (above := self._empty_key_before(place)):
                message = f"unknown key '{place[-1]}'; to put it under '{above}', indent it"
            elif is_unknown and self._nearest(place) in self._bare:
                mend = "inside {...}, quote text that holds a comma"
                mend = "put a space after the colon" if ":" in str(place[-1]) else mend
                message = f"unknown key '{place[-1]}'; {mend}"
            raise self.error(place, message) from None

    def where(self, place: Place) -> str:
        """`file:line` of a part, or of the nearest part that holds it."""
        return f"{self.path}:{self._lines.get(self._nearest(place), 1)}"

    def error(self, place: Place, message: str) -> InputError:
        """An error to raise about a part of the file."""
        return InputError(f"{self.where(place)}: {message}")

    def _nearest(self, place: Place) -> Place:
        found: Place = ()
        for key in place:
            if (*found, key) in self._lines:
                found = (*found, key)
        return found

    def _empty_key_before(self, place: Place) -> str:
        """The key on an earlier line, if it has nothing under it and the part has a value."""
        part = self.data
        try:
            for key in place[:-1]:
                part = part[key]
            before = dict(zip(list(part)[1:], part, strict=False))[place[-1]]
        except (LookupError, TypeError):
            return ""
        is_above = self.where((*place[:-1], before)) != self.where(place)
        return before if is_above and part[before] is None and part[place[-1]] else ""

    def _read(self) -> Any:
        try:
            with self.path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            if len(content) > MAX_BYTES:
                raise InputError(f"{self.path}: larger than the limit of {MAX_BYTES:,} bytes")
            events = yaml.parse(content, yaml.CBaseLoader)
            documents = [
                self._plain(event, events, ())
                for event in events
                if isinstance(event, yaml.NodeEvent)
            ]
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            raise InputError(
                f"{self.path}:{_line(error.problem_mark)}: not valid YAML: {error.problem}; indent"
                " with plain spaces, put one after each colon, and quote text that starts with a"
                " bracket or holds ': '"
            ) from None
        except yaml.YAMLError:
            raise InputError(f"{self.path}: not a text file; save it as UTF-8") from None
        documents = [document for document in documents if document is not None]
        if len(documents) != 1:
            trouble = "has several parts; remove the --- between them" if documents else "is empty"
            raise InputError(f"{self.path}: the file {trouble}")
        return documents[0]

    def _plain(self, event: Any, events: Iterator[Any], place: Place) -> Any:
        """The value that starts with `event`."""
        self._lines.setdefault(place, _line(event.start_mark))
        before = self._entries
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.error(place, "quote text that starts with *")
            value, size = self._anchors[event.anchor]
            self._count(size, place)
            return value
        self._count(1, place)
        if event.tag:
            raise self.error(place, "quote text that starts with !")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            items = enumerate(_until_end(events))
            value = [self._plain(item, events, (*place, index)) for index, item in items]
        else:
            value = {}
            for key in _until_end(events):
                if not isinstance(key, yaml.ScalarEvent):
                    self._lines[place] = _line(key.start_mark)
                    raise self.error(place, "quote a key that starts with a bracket or *")
                self._lines[(*place, key.value)] = _line(key.start_mark)
                if key.value in value:
                    raise self.error((*place, key.value), f"'{key.value}' is given twice")
                value[key.value] = self._plain(next(events), events, (*place, key.value))
                if event.flow_style and value[key.value] is None:
                    self._bare.add((*place, key.value))
        if event.anchor:
            self._anchors[event.anchor] = value, self._entries - before
        return value

    def _count(self, entries: int, place: Place) -> None:
        self._entries += entries
        if len(place) > MAX_DEPTH:
            raise self.error(place, f"nested deeper than {MAX_DEPTH} levels")
        if self._entries > MAX_NODES:
            raise self.error(place, f"more than {MAX_NODES:,} entries")


def _until_end(events: Iterator[Any]) -> Iterator[Any]:
    return takewhile(lambda event: not isinstance(event, yaml.CollectionEndEvent), events)


def _line(mark: Any) -> int:
    return int(mark.line) + 1


def _describe(fault: ErrorDetails, schema: type[BaseModel], whole: str) -> str:
    key = next((str(key) for key in reversed(fault["loc"]) if isinstance(key, str)), whole)
    match fault["type"]:
        case "extra_forbidden" if fault["loc"] == (key,) and (sections := _holding(key, schema)):
            return f"unknown key '{key}'; it belongs under {' or '.join(sections)}"
        case "extra_forbidden":
            known = set(_keys_at(schema, fault["loc"][:-1])) or set(_keys(schema, set()))
            return f"unknown key '{key}'{hint(key, known - {key})}"
        case "int_parsing" | "float_parsing":
            wanted = "a whole number" if fault["type"] == "int_parsing" else "a number"
            return f"{key}: expected {wanted}, not '{str(fault['input'])[:40]}'"
        case "missing":
            return f"'{key}' is missing"
        case "model_type" | "dict_type":
            return f"{key}: expected 'key: value' entries"
        case "string_type":
            return f"{key}: expected text; quote it if it starts with a bracket"
    message = fault["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
    return f"{key}: {message}"


def _holding(key: str, schema: type[BaseModel]) -> list[str]:
    """The sections that take a key which was written beside them."""
    fields = schema.model_fields.items()
    return [repr(n) for n, f in fields if key in getattr(f.annotation, "model_fields", ())]


def _keys_at(annotation: object, place: Place) -> Iterator[str]:
    """The keys that the part at this place may have."""
    if isinstance(annotation, type(BaseModel)):
        for name, field in annotation.model_fields.items():
            if not place:
                yield field.alias or name
            elif place[0] == (field.alias or name):
                yield from _keys_at(field.annotation, place[1:])
    rest = place[1:] if get_origin(annotation) in (dict, list, tuple) else place
    for argument in get_args(annotation):
        yield from _keys_at(argument, rest)


def _keys(annotation: object, seen: set[type]) -> Iterator[str]:
    if isinstance(annotation, type(BaseModel)) and annotation not in seen:
        seen.add(annotation)
        for name, field in annotation.model_fields.items():
            yield field.alias or name
            yield from _keys(field.annotation, seen)
    for argument in get_args(annotation):
        yield from _keys(argument, seen)
