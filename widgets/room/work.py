"""The pupils' journals. A fresh start begins a new one, and the class keeps the old."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.words import _
from widgets.core.journal import Event, Journal
from widgets.room.errors import RoomError

if TYPE_CHECKING:
    from widgets.room.database import Database

MOST_BYTES = 10_000_000
"""From one learner of one browser: twice what a browser stores."""
BYTES_A_START = 1000

_LATEST = (
    "number = (SELECT max(number) FROM starts s"
    " WHERE s.ticket = starts.ticket AND s.lesson = starts.lesson)"
)
_THEIRS = "ticket IN (SELECT id FROM tickets WHERE pupil = ?) AND lesson = ?"


@dataclass(frozen=True)
class News:
    """The `journals` that changed, as (pupil, lesson). `upto` is the next look's `since`."""

    upto: int
    journals: frozenset[tuple[int, str]]


class Work:
    """A lesson is its notebook's name, such as "04-am-i-due-a-15", in any language."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def news(self, since: int = 0) -> News:
        """A merge and a fresh start count as changes. A removed pupil is simply gone."""
        rows = self._db.rows(
            "SELECT change, pupil, lesson FROM starts JOIN tickets ON ticket = tickets.id"
            " WHERE change > ?",
            since,
        )
        upto = max((row[0] for row in rows), default=since)
        return News(upto, frozenset((pupil, lesson) for _change, pupil, lesson in rows))

    def journal(self, pupil: int, lesson: str) -> Journal:
        """What the pupil's own screen has: their work since the last fresh start."""
        return self._read(f"{_THEIRS} AND {_LATEST}", pupil, lesson)

    def earlier(self, pupil: int, lesson: str) -> list[Journal]:
        """What they did before each fresh start, the oldest first."""
        query = f"SELECT id FROM starts WHERE {_THEIRS} AND NOT {_LATEST} ORDER BY number, id"
        return [self._read("starts.id = ?", *row) for row in self._db.rows(query, pupil, lesson)]

    def lessons(self) -> list[str]:
        return [name for (name,) in self._db.rows("SELECT DISTINCT lesson FROM starts ORDER BY 1")]

    # The server's side.

    def held(self, ticket: int) -> list[tuple[str, str, list[tuple[str, int]]]]:
        """For each lesson its latest mark, with each event's id and time: these need no sending."""
        starts = f"SELECT id, lesson, mark FROM starts WHERE ticket = ? AND {_LATEST}"
        return [
            (lesson, mark, self._db.rows("SELECT id, at FROM events WHERE start = ?", start))
            for start, lesson, mark in self._db.rows(starts, ticket)
        ]

    def add(self, ticket: int, lesson: str, mark: str, events: Iterable[Event]) -> None:
        """When this returns, they are on the disk. `mark` changes at each fresh start."""
        db = self._db
        with db.writing():
            if db.value("SELECT pupil FROM tickets WHERE id = ?", ticket) is None:
                raise RoomError(_("That pupil is no longer in the class."))
            before = db.version()
            start, grown = self._start(ticket, lesson, mark)
            grown += sum(self._put(start, event) for event in events)
            if db.version() == before:
                return
            if db.value("SELECT bytes FROM tickets WHERE id = ?", ticket) + grown > MOST_BYTES:
                raise RoomError(_("The class has no room for more of your work."))
            db.write("UPDATE tickets SET bytes = bytes + ? WHERE id = ?", grown, ticket)
            db.write("UPDATE class SET changes = changes + 1")
            db.write("UPDATE starts SET change = (SELECT changes FROM class) WHERE id = ?", start)

    def _start(self, ticket: int, lesson: str, mark: str) -> tuple[int, int]:
        """Its id, and the room that it newly takes. A late tab's old mark stays old."""
        mine = "FROM starts WHERE ticket = ? AND lesson = ?"
        if start := self._db.value(f"SELECT id {mine} AND mark = ?", ticket, lesson, mark):
            return start, 0
        number = self._db.value(f"SELECT count(*) + 1 {mine}", ticket, lesson) if mark else 0
        adding = "INSERT INTO starts (ticket, lesson, mark, number) VALUES (?, ?, ?, ?)"
        return self._db.write(adding, ticket, lesson, mark, number), BYTES_A_START

    def _put(self, start: int, event: Event) -> int:
        """Of two events with one id, the later counts, as in a journal. Gives the growth."""
        written = event.written()
        query = "SELECT at, written FROM events WHERE start = ? AND id = ?"
        old = next(iter(self._db.rows(query, start, event.id)), (-1, ""))
        if (event.at, written) <= old:
            return 0
        self._db.write(
            "REPLACE INTO events VALUES (?, ?, ?, ?)", start, event.id, event.at, written
        )
        return len(written) - len(old[1])

    def _read(self, condition: str, *values: object) -> Journal:
        query = f"SELECT written FROM starts JOIN events ON start = starts.id WHERE {condition}"
        return Journal(Event.read(json.loads(text)) for (text,) in self._db.rows(query, *values))
