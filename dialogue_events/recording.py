"""Recordings of conversations: one JSON Lines file each, only ever added to.

docs/reference/recording.md describes the format.
"""

import json
import logging
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Final

from dialogue_events.data_folder import make_folder, private
from dialogue_events.errors import InputError
from dialogue_events.events import (
    WAIT,
    Alert,
    Assignment,
    Belief,
    Candidate,
    Cause,
    NBest,
    Outcome,
    SystemAct,
)
from dialogue_events.long_texts import Packer, Text, Unpacker
from dialogue_events.records import from_record, to_record

VERSION: Final = 2
MAX_BYTES: Final = 500_000_000

_LAST_TIME = 2e11  # seconds, a little short of the last year that a date can have

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Header:
    """What a conversation was run with."""

    version: int = VERSION  # of the format
    started: float = 0.0
    software: str = ""  # the version of nao_dialogue
    models: dict[str, str] = field(default_factory=dict)  # such as the recogniser's
    domain: str = ""  # its name
    domain_source: str = ""  # the scenario or file, as it was given
    fingerprint: str = ""  # of the domain's files
    parameters: dict[str, str] = field(default_factory=dict)  # written values
    files: dict[str, str] = field(default_factory=dict)  # by argument: questions, parameters...
    seed: int = 0
    participant: str = ""
    condition: str = ""
    language: str = ""  # the argument, if it was given


@dataclass(frozen=True)
class Turn:
    """One choice: an act that was committed, or `Wait`."""

    time: float = 0.0  # when it was made
    belief: Belief = field(default_factory=Belief)  # on which it was made
    candidates: tuple[Candidate, ...] = ()
    act: str = WAIT
    chosen_by: str = ""  # wizard, or a controller's name
    committed: SystemAct | None = None  # None for Wait
    asked: float = 0.0  # when the choice arose
    heard: NBest = field(default_factory=NBest)  # the utterance that it answers, if any
    user_act: str = ""  # the user's act, if the wizard chose it
    understood: tuple[Outcome, ...] = ()  # what the rules made of the utterance, likeliest first
    control: str = "autonomous"
    suggestions_hidden: bool = False


@dataclass(frozen=True)
class Revision:
    """What led to one revision of the belief. In order, these replay the conversation."""

    time: float = 0.0
    revision: int = 0
    cause: Cause = field(default_factory=Cause)
    held: bool = False  # whether the revision before was still the wizard's to answer
    belief: Belief | None = None  # only in a file's first
    understood: tuple[Outcome, ...] = ()  # after the user's turn, also if it gets no answer
    values: tuple[Assignment, ...] | None = None  # the likeliest ones that rules changed, if known


@dataclass(frozen=True)
class Heard:
    """An utterance as it came, also if it had to wait or a Stop then cancelled it."""

    time: float = 0.0
    nbest: NBest = field(default_factory=NBest)


@dataclass(frozen=True)
class Notice:
    """What the robot said by itself about a fault."""

    time: float = 0.0
    text: str = ""


@dataclass(frozen=True)
class Pause:
    """From this time on the run is paused, or goes on."""

    time: float = 0.0
    paused: bool = False


@dataclass(frozen=True)
class Recording:
    """One conversation, as it was read from its file."""

    header: Header
    turns: tuple[Turn, ...] = ()
    revisions: tuple[Revision, ...] = ()
    warnings: tuple[str, ...] = ()  # about lines that were left out
    heard: tuple[Heard, ...] = ()  # in the order they were said
    notices: tuple[Notice, ...] = ()
    pauses: tuple[Pause, ...] = ()
    alerts: tuple[Alert, ...] = ()


_Entry = Turn | Revision | Heard | Notice | Pause | Alert
_KINDS: Final[dict[str, type]] = {
    kind.__name__.lower(): kind
    for kind in (Header, Turn, Revision, Heard, Notice, Pause, Alert, Text)
}
_NAMES: Final = {kind: name for name, kind in _KINDS.items()}


def read_recording(path: Path | str) -> Recording:
    """Every whole line of a recording. Raises `InputError` if the file is not one."""
    path = Path(path)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: a recording has at most {MAX_BYTES // 10**6} MB")
        lines = [
            (n, line) for n, line in enumerate(path.read_bytes().splitlines(), 1) if line.strip()
        ]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    header = _header(path, lines[0][1] if lines else b"")
    entries, warnings, texts = [], [], Unpacker(MAX_BYTES)
    for number, line in lines[1:]:
        try:
            entries.append(entry := _entry(line, texts))
            if isinstance(entry, Text):
                texts.add(entry)
        except ValueError:
            fault = "the last line is cut short" if number == lines[-1][0] else "a damaged line"
            warnings.append(f"{path}:{number}: {fault}; it is left out")
    turns = tuple(each for each in entries if isinstance(each, Turn))
    revisions = tuple(each for each in entries if isinstance(each, Revision))
    heard = sorted((each for each in entries if isinstance(each, Heard)), key=lambda h: h.time)
    notices = tuple(each for each in entries if isinstance(each, Notice))
    pauses = tuple(each for each in entries if isinstance(each, Pause))
    alerts = tuple(each for each in entries if isinstance(each, Alert))
    return Recording(
        header, turns, revisions, tuple(warnings), tuple(heard), notices, pauses, alerts
    )


def read_header(path: Path) -> Header:
    """The header alone. Raises `InputError` if the file is not a recording."""
    try:
        with path.open("rb") as file:
            return _header(path, next((line for line in file if line.strip()), b""))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _header(path: Path, line: bytes) -> Header:
    if not line:
        raise InputError(f"{path}: the recording is empty")
    try:
        record = json.loads(line)["header"]
        if record["version"] > VERSION:
            raise InputError(
                f"{path}: written by a later release (format {record['version']}); "
                "upgrade to read it"
            )
        return from_record(Header, record)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path}:1: this is not a recording, or its header is cut") from None


def _entry(line: bytes, texts: Unpacker) -> object:
    try:
        ((name, record),) = json.loads(line, object_hook=texts.resolve).items()
    except (AttributeError, RecursionError):
        raise ValueError("not an entry") from None
    entry = from_record(_KINDS[name], record) if name in _KINDS else None
    if not all(0 <= getattr(entry, each, 0) < _LAST_TIME for each in ("time", "asked")):
        raise ValueError("not a time")
    return entry


class RecordingWriter:
    """Adds to a recording, and begins it if it is new. No turn or revision is written twice.

    A failure to write is logged once and kept in `trouble`. What could not be written is tried
    again with the next line. A file stays in the version of the format in which it was begun.
    """

    def __init__(self, path: Path, header: Header) -> None:
        self.path = path
        self.trouble = ""
        self._header = header
        self._written: set[tuple[int, str]] = set()
        self._unwritten = b""
        self._texts = Packer()
        self._size = 0  # of all that this writer has added
        self._checked = False
        try:
            earlier = read_recording(path)
        except InputError:
            self._begin()
        else:
            self._header = earlier.header
            entries: list[_Entry] = [
                *earlier.turns,
                *earlier.revisions,
                *earlier.heard,
                *earlier.alerts,
            ]
            self._written = {*map(_key, entries)}
            self._written.discard((0, ""))
        self._flush()

    def write(self, entry: _Entry) -> None:
        """Add a line, which is in the file when this returns."""
        if _key(entry) in self._written:
            return
        if self._checked and not os.path.lexists(self.path):  # the rest must say whose it is
            self._begin()
        if isinstance(entry, Revision) and any(number for number, _ in self._written):
            entry = replace(entry, belief=None)
        if isinstance(entry, Turn | Revision | Alert) or (
            isinstance(entry, Heard) and entry.nbest.id
        ):
            self._written.add(_key(entry))
        record = _record(entry)
        needed: list[Text] = []
        if self._header.version > 1:
            record = self._texts.pack(record, self._size, needed)
        # Many lines rest on a text, so it is written twice: one damaged line then costs no others.
        lines = b"".join([*(_line(_record(text)) * 2 for text in needed), _line(record)])
        self._unwritten += lines
        self._size += len(lines)
        self._flush()

    def _begin(self) -> None:
        self._unwritten = _line(_record(self._header)) + self._unwritten
        self._written, self._texts, self._checked = set(), Packer(), False

    def _flush(self) -> None:
        try:
            make_folder(self.path.parent)
            with open(self.path, "a+b", buffering=0, opener=private) as file:
                if not self._checked and file.tell():
                    file.seek(-1, os.SEEK_END)
                    if file.read(1) != b"\n":  # a kill cut the last line
                        self._unwritten = b"\n" + self._unwritten
                self._checked = True
                while self._unwritten:
                    self._unwritten = self._unwritten[file.write(self._unwritten) :]
            self.trouble = ""
        except OSError as error:
            if not self.trouble:
                self.trouble = f"cannot write {self.path}: {error.strerror}"
                _log.warning("%s; the conversation goes on", self.trouble)


def _key(entry: _Entry) -> tuple[int, str]:
    if isinstance(entry, Alert):
        return 0, f"alert {entry.id}"
    if isinstance(entry, Heard | Notice | Pause):
        return 0, entry.nbest.id if isinstance(entry, Heard) else ""
    return (entry.belief.revision, entry.act) if isinstance(entry, Turn) else (entry.revision, "")


def _record(entry: Header | Text | _Entry) -> dict[str, Any]:
    record: dict[str, Any] = to_record(entry)
    if isinstance(entry, Header):
        record = {"version": entry.version, **record}
    elif isinstance(entry, Turn):
        record = {"time": entry.time, "act": entry.act, "chosen_by": entry.chosen_by, **record}
    return {_NAMES[type(entry)]: record}


def _line(record: dict[str, Any]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"
