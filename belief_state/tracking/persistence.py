"""Stores the variables that last forever, such as taught routines."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from belief_state.model.domain import Domain
from belief_state.model.values import Term, Value, members, parse_value, show
from dialogue_events.data_folder import make_folder, restrict
from dialogue_events.errors import InputError
from dialogue_events.logs import Private

VERSION = 1
MEMORY_FILE = "memory.sqlite"

UNSAVED = "unsaved"
"""The variable in which a domain that declares it is told what could not be stored."""

_IN_A_TURN, _AT_LEISURE = 0.02, 2.0  # seconds to wait for another program's lock
_MEND = "it is left as it is, so restore a copy or move it away"

_log = logging.getLogger(__name__)


class _LockedError(InputError):
    pass


@dataclass(frozen=True)
class Change:
    """One that is still to be stored, with its values in their written form."""

    owner: str
    variable: str
    before: str
    after: str


class Memory:
    """One SQLite file for all domains. With no `data_dir`, values last as long as the process.

    A list is stored by what was added and removed, so robots that share a folder lose nothing.
    A change that cannot be written is kept until it can, and no turn waits for that.
    """

    def __init__(self, domain: Domain, data_dir: Path | None) -> None:
        self.trouble = ""  # why changes are waiting
        self._declared = {name: domain.variables[name] for name in domain.lasting("forever")}
        self._path = data_dir / MEMORY_FILE if data_dir and self._declared else None
        self._known = {name: variable.initial for name, variable in self._declared.items()}
        self._waiting: dict[str, tuple[Value, Value]] = {}  # before and after
        self._untold: set[str] = set()
        self._load()

    def recall(self) -> dict[str, Value]:
        """The stored values, or the last ones known if the file can no longer be read."""
        self._untold.clear()
        self.retry()
        try:
            self._load()
        except InputError as error:
            _log.warning("%s", Private.refusal(error))
        return dict(self._known)

    def keep(self, before: Mapping[str, Value], after: Mapping[str, Value]) -> None:
        """Store what changed. Doing so twice is harmless, and a failure is only reported."""
        changed = [name for name in self._declared if before.get(name) != after.get(name)]
        for name in changed:
            self._note(name, before.get(name), after.get(name))
        self._untold.update(name for name in changed if name in self._waiting)
        self.retry(_IN_A_TURN if changed else 0)

    def retry(self, patience: float = 0) -> bool:
        """Whether this stored changes that were waiting."""
        if not (self._waiting and self._path):
            return False
        try:
            with _opened(self._path, patience, writing=True) as database:
                for name, (before, after) in self._waiting.items():
                    variable = self._declared[name]
                    stored = self._read(database, name, absent=before)
                    value = _merged(stored, before, after, variable.key)
                    row = variable.owner, name, show(value)
                    database.execute("INSERT OR REPLACE INTO variables VALUES (?, ?, ?)", row)
        except InputError as error:
            trouble = f"{error}; '{self._names()}' will not outlast this run unless that is mended"
            if trouble != self.trouble:
                _log.warning("%s", trouble)
            self.trouble = trouble
            return False
        if self.trouble:
            _log.warning("%s: '%s' is stored now", self._path, self._names())
        self._waiting, self._untold, self.trouble = {}, set(), ""
        return True

    def failures(self) -> tuple[str, ...]:
        """The variables with a change that is not stored. Each change is told of once."""
        untold, self._untold = self._untold, set()
        return tuple(sorted(untold))

    def waiting(self) -> tuple[Change, ...]:
        """The changes that are not stored yet, for the checkpoint to keep."""
        return tuple(
            Change(self._declared[name].owner, name, show(before), show(after))
            for name, (before, after) in self._waiting.items()
        )

    def take_over(self, changes: Iterable[Change]) -> None:
        """Store what an earlier process could not."""
        for each in changes:
            variable = self._declared.get(each.variable)
            if variable and variable.owner == each.owner:
                with suppress(InputError):  # a damaged checkpoint must not stop the run
                    self._note(each.variable, parse_value(each.before), parse_value(each.after))
        self.retry()

    def close(self) -> None:
        """Try a last time."""
        if self._waiting and not self.retry(_AT_LEISURE):
            _log.warning("%s: the last changes to '%s' are not stored", self._path, self._names())

    def _names(self) -> str:
        return "', '".join(self._waiting)

    def _note(self, name: str, before: Value, after: Value) -> None:
        self._known[name] = after
        if self._path:
            if name in self._waiting:
                first, last = self._waiting[name]
                before, after = first, _merged(last, before, after, self._declared[name].key)
            self._waiting[name] = before, after

    def _load(self) -> None:
        if not (self._path and self._path.is_file()):
            return
        try:
            stored = self._read_all(self._path, past_lock=False)
        except _LockedError:  # it is better to miss another's last change than to know nothing
            stored = self._read_all(self._path, past_lock=True)
        for name, (before, after) in self._waiting.items():
            stored[name] = _merged(stored[name], before, after, self._declared[name].key)
        self._known = stored

    def _read_all(self, path: Path, past_lock: bool) -> dict[str, Value]:
        with _opened(path, _IN_A_TURN, past_lock=past_lock) as database:
            return {name: self._read(database, name, known) for name, known in self._known.items()}

    def _read(self, database: sqlite3.Connection, name: str, absent: Value) -> Value:
        variable = self._declared[name]
        query = "SELECT value FROM variables WHERE domain = ? AND variable = ?"
        row = _version(database) and database.execute(query, (variable.owner, name)).fetchone()
        if not row:
            return absent
        try:
            value = parse_value(row[0].decode())
            if variable.key is None or isinstance(value, tuple | frozenset):
                return value
        except (InputError, ValueError, AttributeError):
            pass
        raise InputError(f"{self._path}: the value of '{name}' cannot be read; {_MEND}")


def read_memory(path: Path) -> Iterator[tuple[str, Value]]:
    """Each variable of every domain. A cell that cannot be read comes as its text."""
    with _opened(path, _AT_LEISURE) as database:
        query = "SELECT CAST(variable AS TEXT), CAST(value AS TEXT) FROM variables"
        rows = database.execute(query).fetchall() if _version(database) else []
    for row in rows:
        name, written = ((cell or b"").decode(errors="replace") for cell in row)
        value: Value = written
        with suppress(InputError):
            value = parse_value(written)
        yield name, value


def scrub_memory(path: Path) -> None:
    """Rewrite the file without its free pages, in which forgotten values may linger."""
    with _opened(path, _AT_LEISURE) as database:
        database.commit()
        database.execute("VACUUM")


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def _opened(
    path: Path, patience: float, writing: bool = False, past_lock: bool = False
) -> Iterator[sqlite3.Connection]:
    """One transaction on a file that is whole, with text as bytes."""
    try:
        if writing and not path.exists():
            make_folder(path.parent)
            path.touch(mode=0o600)
        restrict(path)
        address = path.absolute().as_uri() + ("?immutable=1" if past_lock else "?mode=rw")
        with closing(sqlite3.connect(address, patience, uri=True)) as database, database:
            database.text_factory = bytes
            database.execute("PRAGMA secure_delete = ON")
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if (version := _version(database)) > VERSION:
                raise InputError(f"{path}: written by a later release; upgrade to read it")
            if database.execute("PRAGMA integrity_check(1)").fetchone()[0] != b"ok":
                raise InputError(f"{path}: the file is damaged; {_MEND}")
            if writing and not version:
                database.execute(
                    "CREATE TABLE variables"
                    " (domain TEXT, variable TEXT, value TEXT, PRIMARY KEY (domain, variable))"
                )
                database.execute(f"PRAGMA user_version = {VERSION}")
            yield database
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if "locked" in str(error):
            raise _LockedError(f"{path}: another program has locked it") from None
        is_damage = not isinstance(error, sqlite3.OperationalError) or "no such" in str(error)
        raise InputError(f"{path}: {error}" + f"; {_MEND}" * is_damage) from None


def _merged(stored: Value, before: Value, after: Value, key: int | None) -> Value:
    """`stored`, with what was changed between `before` and `after`."""
    is_list = isinstance(after, tuple | frozenset) and type(stored) is type(before) is type(after)
    if not is_list or (stored == before and key is None):
        return after
    there, old, new = (set(members(each)) for each in (stored, before, after))
    replaced = {_identity(each, key) for each in old ^ new}
    theirs = (m for m in members(stored) if m not in new and _identity(m, key) not in replaced)
    ours = (
        each
        for each in members(after)
        if each not in old or (each in there and _identity(each, key) not in replaced)
    )
    return (*theirs, *ours) if isinstance(after, tuple) else frozenset((*theirs, *ours))


def _identity(member: Value, key: int | None) -> Value:
    if key is None or not isinstance(member, Term | tuple):
        return member
    return (member.arguments if isinstance(member, Term) else member)[key : key + 1] or member
