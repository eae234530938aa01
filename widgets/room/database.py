"""One class's SQLite file: its tables, its format, and whole transactions."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kit.words import _
from widgets.room.errors import NotStored, RoomError

FORMAT = 1
BUSY_SECONDS = 10

SCHEMA = """
CREATE TABLE class (
    id TEXT, name TEXT, code TEXT, teacher_code TEXT, cookie_secret BLOB, began REAL, used REAL,
    host TEXT DEFAULT '', port INTEGER DEFAULT 0, closed INTEGER DEFAULT 0,
    paused INTEGER DEFAULT 0, held_in TEXT, held_from INTEGER, held_to INTEGER,
    changes INTEGER DEFAULT 0
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, renamed INTEGER DEFAULT 0,
    merged_into INTEGER REFERENCES pupils ON DELETE CASCADE,
    joined REAL, seen REAL, here INTEGER DEFAULT 0, page TEXT DEFAULT '', step INTEGER DEFAULT 0,
    aids TEXT DEFAULT ''
);
-- One learner of one browser. A removed pupil's is left, with no pupil and no name.
CREATE TABLE tickets (
    id INTEGER PRIMARY KEY, secret TEXT UNIQUE, visitor TEXT, given TEXT, bytes INTEGER DEFAULT 0,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL
);
-- Who is at each browser now.
CREATE TABLE visitors (id TEXT PRIMARY KEY, ticket INTEGER REFERENCES tickets);
-- A lesson from one fresh start to the next.
CREATE TABLE starts (
    id INTEGER PRIMARY KEY, ticket INTEGER REFERENCES tickets, lesson TEXT, mark TEXT,
    number INTEGER, change INTEGER, UNIQUE (ticket, lesson, mark)
);
CREATE INDEX starts_by_change ON starts (change);
CREATE TABLE events (
    start INTEGER REFERENCES starts ON DELETE CASCADE, id TEXT, at INTEGER, written TEXT,
    PRIMARY KEY (start, id)
);
CREATE TABLE polls (key TEXT PRIMARY KEY, options TEXT, open INTEGER);
CREATE TABLE votes (
    poll TEXT, pupil INTEGER REFERENCES pupils ON DELETE CASCADE, choice INTEGER,
    PRIMARY KEY (poll, pupil)
);
-- A tally from paper. A press that is sent twice adds its rows once.
CREATE TABLE papers (
    id INTEGER PRIMARY KEY AUTOINCREMENT, lesson TEXT, task TEXT, written TEXT, press TEXT
);
CREATE TABLE deals (query TEXT PRIMARY KEY, dealt INTEGER);
CREATE TABLE dealt_games (
    deal TEXT REFERENCES deals, pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    record TEXT, finished INTEGER, UNIQUE (deal, pupil)
);
CREATE TABLE slide (id INTEGER PRIMARY KEY, lesson TEXT, step INTEGER, deal TEXT, revealed INTEGER);
-- `start` is the record of a game with no moves.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code INTEGER UNIQUE, start TEXT, bot TEXT,
    begun INTEGER DEFAULT 0, moved REAL DEFAULT 0, changes INTEGER DEFAULT 0,
    follower INTEGER REFERENCES tables ON DELETE SET NULL
);
CREATE TABLE seats (
    id INTEGER PRIMARY KEY, at INTEGER REFERENCES tables ON DELETE CASCADE,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL, presence TEXT
);
CREATE INDEX seats_by_table ON seats (at);
CREATE INDEX seats_by_pupil ON seats (pupil);
CREATE TABLE moves (
    at INTEGER REFERENCES tables ON DELETE CASCADE, number INTEGER, move TEXT, by_bot INTEGER,
    PRIMARY KEY (at, number)
);
-- With no pupil, it is for everybody.
CREATE TABLE sendings (
    id INTEGER PRIMARY KEY AUTOINCREMENT, pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
    page TEXT, step INTEGER, query TEXT
);
"""


class Database:
    """Any thread may use it. The file must exist, so a deleted class never comes back empty."""

    def __init__(self, file: Path, *, new: bool = False) -> None:
        self.file = file
        self._lock = threading.RLock()
        try:
            self._sql = sqlite3.connect(
                f"{file.absolute().as_uri()}?mode=rw",
                uri=True,
                timeout=BUSY_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        except sqlite3.Error as error:
            raise self._unreadable(error) from error
        try:
            self._prepare(new)
        except BaseException:
            self.close()
            raise

    def _prepare(self, new: bool) -> None:
        if new:
            with self._storing():
                self._sql.execute("PRAGMA journal_mode = WAL")
                self._sql.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = {FORMAT}; COMMIT")
        found = self.value("PRAGMA user_version")
        if found > FORMAT:
            newer = _(
                "{file} is from a newer Pickle Pond. Upgrade to open it.", file=str(self.file)
            )
            raise RoomError(newer)
        if found != FORMAT:
            raise self._unreadable(f"format {found}")
        # A commit outlasts a power cut, and what is erased is overwritten.
        for setting in ("synchronous = FULL", "secure_delete = ON", "foreign_keys = ON"):
            self.rows(f"PRAGMA {setting}")

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._sql.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._unreadable(error) from error

    def value(self, query: str, *values: object) -> Any:
        """The first row's first column, or `None`."""
        return next((row[0] for row in self.rows(query, *values)), None)

    def write(self, statement: str, *values: object) -> int:
        """Gives the id of the row that it inserts, if it does."""
        with self.writing():
            return self._sql.execute(statement, values).lastrowid or 0

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All that is written inside is stored, or none. Nobody else writes meanwhile."""
        with self._lock, self._storing():
            if self._sql.in_transaction:
                yield
                return
            self._sql.execute("BEGIN IMMEDIATE")
            with self._sql:
                yield

    def version(self) -> tuple[int, int]:
        """Differs from the last if anybody has written since. Asking costs microseconds."""
        return self.others_version(), self._sql.total_changes

    def others_version(self) -> int:
        return int(self.value("PRAGMA data_version"))

    def scrub(self) -> None:
        """Empty the write-ahead log, which still has what was erased."""
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._sql.close()

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            full = _("The class cannot be stored ({why}). Is the disk full?", why=str(error))
            raise NotStored(full) from error

    def _unreadable(self, why: object) -> RoomError:
        file = str(self.file)
        return RoomError(_("{file} cannot be read as a class ({why}).", file=file, why=str(why)))
