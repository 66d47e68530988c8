"""The SQLite file behind the profiles: its tables, its versions and its faults."""

import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from dialogue_events.data_folder import make_folder
from dialogue_events.errors import InputError

_FIRST = (
    "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL)",
    """CREATE TABLE events (
        number INTEGER PRIMARY KEY,
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        question TEXT,
        correct INTEGER,
        UNIQUE (player, kind, key)
    )""",
    "CREATE INDEX events_by_kind ON events (kind)",
)
_SECOND = (
    "ALTER TABLE events ADD approval TEXT",
    "ALTER TABLE events ADD source INTEGER REFERENCES events ON DELETE CASCADE",
    "CREATE INDEX events_by_source ON events (source) WHERE source IS NOT NULL",
    "UPDATE events SET approval = 'approved' WHERE kind = 'taught'",
)
_THIRD = (
    "ALTER TABLE events ADD given TEXT",
    "ALTER TABLE events ADD mended INTEGER",
    "ALTER TABLE events ADD time INTEGER",
)
_STEPS = (_FIRST, _SECOND, _THIRD)  # each makes one version from the one before

VERSION = len(_STEPS)


class Database:
    """The SQLite file behind the profiles.

    With no `path` it lives in memory. Every fault is an `InputError` that names the file.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        with self._reporting():
            if path:
                make_folder(path.parent)
                if not path.exists():
                    path.touch(mode=0o600)
            self._db = sqlite3.connect(
                path or ":memory:", check_same_thread=False, isolation_level=None
            )
        self._db.text_factory = lambda stored: stored.decode(errors="replace")
        self.close = weakref.finalize(self, _close, self._db)  # also when the program ends

    def prepare(self, migrate: Callable[[], None]) -> None:
        """Bring the file to this version. `migrate` follows for one of version 1, atomically."""
        version = self._version()
        # With a write-ahead log a turn need not wait for the disk.
        for setting in "journal_mode = WAL", "synchronous = NORMAL":
            self.run(f"PRAGMA {setting}")
        for setting in "foreign_keys", "secure_delete":
            self.run(f"PRAGMA {setting} = ON")
        if version == VERSION:
            return
        with self.transaction():
            if (version := self._version()) < VERSION:  # else another process was quicker
                for statement in chain(*_STEPS[version:]):
                    self.run(statement)
                if version == 1:
                    migrate()
                self.run(f"PRAGMA user_version = {VERSION}")

    def rows(self, query: str, *values: object) -> list[Any]:
        """Run a query. A fault of the file raises `InputError`."""
        with self._reporting():
            return self._db.execute(query, values).fetchall()

    def run(self, statement: str, *values: object) -> int:
        """How many rows it changed."""
        with self._reporting():
            return self._db.execute(statement, values).rowcount

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make the writes inside it all or none."""
        with self._reporting(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def check(self) -> None:
        """Read every page."""
        if self.rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise InputError(f"{self.path}: the file is damaged; move it away to start afresh")

    def scrub(self) -> bool:
        """Leave no copy of deleted rows in a page's slack or the log. False if a reader has one."""
        self.run("VACUUM")
        return not self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]

    def _version(self) -> int:
        [(version,)] = self.rows("PRAGMA user_version")
        if version > VERSION:
            raise InputError(
                f"{self.path}: profiles of version {version}, and this release reads up to"
                f" {VERSION}; upgrade nao_dialogue"
            )
        return int(version)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"{error.filename}: cannot keep profiles: {error.strerror}") from None
        except sqlite3.OperationalError as error:
            raise InputError(f"{self.path}: cannot use the profiles: {error}") from None
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise InputError(f"{self.path}: {error}; move it away to start afresh") from None


def _close(db: sqlite3.Connection) -> None:
    """Copy the log into the file, which SQLite itself does only for the last to close."""
    with suppress(sqlite3.Error):  # then the log stays, and the next to open the file reads it
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")
    db.close()
