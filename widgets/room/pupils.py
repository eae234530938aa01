"""Who is in a class, what they are called, and where they are."""

from __future__ import annotations

import time
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from kit import checks
from kit.words import Text, _
from widgets.core.forms import clean
from widgets.room.errors import RoomError

if TYPE_CHECKING:
    from widgets.room.database import Database

LONGEST_NAME = 40
MOST_PUPILS = 500
MOST_AT_A_DEVICE = 12
CLOSED = _("The room is closed. Ask your teacher to let you in.")

_COLUMNS = "SELECT id, name, joined, seen, here, page, step FROM pupils"


@dataclass(frozen=True)
class Pupil:
    """No two have the same `name`. Times are in seconds since 1970.

    `page` is a notebook's name, such as "play", in any language. `step` is from 1, or 0 outside a
    lesson. A pupil who is not `here` has no page in sight, and these say where they were last.
    """

    id: int
    name: str
    joined: float
    seen: float
    here: bool
    page: str
    step: int


@dataclass(frozen=True)
class Ticket:
    """One learner of one browser, who was last `given` that name there. `pupil` may be removed."""

    id: int
    pupil: int | None
    given: str


class Pupils:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Pupil]:
        """In the order of joining."""
        return self._where("merged_into IS NULL ORDER BY id")

    def get(self, pupil: int | None) -> Pupil | None:
        """The id of a pupil who was merged into another leads to that one."""
        one = "id = (SELECT coalesce(merged_into, id) FROM pupils WHERE id = ?)"
        return next(iter(self._where(one, pupil)), None)

    def at(self, visitor: str) -> Pupil | None:
        """Whoever is at that browser now, if they have joined."""
        query = "SELECT pupil FROM tickets JOIN visitors v ON ticket = tickets.id WHERE v.id = ?"
        return self.get(self._db.value(query, visitor))

    # The teacher's side.

    def rename(self, pupil: int, name: str) -> None:
        """From then on, the pupil cannot change it."""
        name = tidy_name(name)
        with self._db.writing():
            pupil = self._known(pupil)
            if _folded(name) in self._names(but=pupil):
                raise RoomError(_("There is a pupil called {name} already.", name=name))
            self._db.write("UPDATE pupils SET name = ?, renamed = 1 WHERE id = ?", name, pupil)

    def merge(self, pupil: int, *, into: int) -> None:
        """Two entries are one child. `into` keeps its name, and gets the other's work."""
        with self._db.writing():
            pupil, into = self._known(pupil), self._known(into)
            if pupil == into:
                raise RoomError(_("Choose two different pupils."))
            write = self._db.write
            write("UPDATE class SET changes = changes + 1")
            write(
                "UPDATE starts SET change = (SELECT changes FROM class)"
                " WHERE ticket IN (SELECT id FROM tickets WHERE pupil = ?)",
                pupil,
            )
            write("UPDATE tickets SET pupil = ? WHERE pupil = ?", into, pupil)
            write("UPDATE OR IGNORE votes SET pupil = ? WHERE pupil = ?", into, pupil)
            write("DELETE FROM votes WHERE pupil = ?", pupil)
            gone = "UPDATE pupils SET merged_into = ?, name = '' WHERE ? IN (id, merged_into)"
            write(gone, into, pupil)

    def remove(self, pupil: int) -> None:
        """Erase their name and their work from the disk. Their own device keeps its copy."""
        with self._db.writing():
            pupil = self._known(pupil)
            theirs = "SELECT id FROM tickets WHERE pupil = ?"
            self._db.write(f"DELETE FROM starts WHERE ticket IN ({theirs})", pupil)
            self._db.write("UPDATE tickets SET given = '', bytes = 0 WHERE pupil = ?", pupil)
            self._db.write("DELETE FROM pupils WHERE id = ?", pupil)
        self._db.scrub()

    # The server's side.

    def ticket(self, secret: str) -> Ticket | None:
        rows = self._db.rows("SELECT id, pupil, given FROM tickets WHERE secret = ?", secret)
        return Ticket(*rows[0]) if rows else None

    def last_ticket(self, visitor: str) -> str:
        query = "SELECT secret FROM tickets JOIN visitors v ON ticket = tickets.id WHERE v.id = ?"
        return self._db.value(query, visitor) or ""

    def has_joined(self, visitor: str) -> bool:
        """Whether anybody at that browser is in the class."""
        return bool(self._count_at(visitor) or self.at(visitor))

    def join(self, visitor: str, secret: str, name: str) -> Ticket:
        """The holder of a ticket is the same pupil as before. A second Ola is "Ola 2"."""
        name = tidy_name(name)
        with self._db.writing():
            ticket = self.ticket(secret)
            if ticket is None or ticket.pupil is None:
                pupil = self._add(visitor, name)
            else:
                pupil = ticket.pupil
                if name != ticket.given:
                    renaming = "UPDATE pupils SET name = ? WHERE id = ? AND NOT renamed"
                    self._db.write(renaming, self._free(name, but=pupil), pupil)
            self._db.write(
                "INSERT INTO tickets (secret, visitor, given, pupil) VALUES (?, ?, ?, ?)"
                " ON CONFLICT (secret)"
                " DO UPDATE SET given = excluded.given, pupil = excluded.pupil",
                *(secret, visitor, name, pupil),
            )
            held = self._db.value("SELECT id FROM tickets WHERE secret = ?", secret)
            self.sit(visitor, held)
        return Ticket(held, pupil, name)

    def sit(self, visitor: str, ticket: int | None) -> None:
        if self._db.value("SELECT ticket FROM visitors WHERE id = ?", visitor) != ticket:
            self._db.write("REPLACE INTO visitors VALUES (?, ?)", visitor, ticket)

    def place(self, pupil: int, page: str, step: int) -> None:
        placing = "UPDATE pupils SET here = 1, seen = ?, page = ?, step = ? WHERE id = ?"
        self._db.write(placing, time.time(), page, step, pupil)

    def leave(self, pupils: Collection[int]) -> None:
        with self._db.writing():
            for pupil in pupils:
                leaving = "UPDATE pupils SET here = 0, seen = ? WHERE id = ?"
                self._db.write(leaving, time.time(), pupil)

    def _add(self, visitor: str, name: str) -> int:
        if self._db.value("SELECT closed FROM class"):
            raise RoomError(CLOSED)
        if len(self._names()) >= MOST_PUPILS or self._count_at(visitor) >= MOST_AT_A_DEVICE:
            raise RoomError(_("There is no room for another name. Ask your teacher."))
        adding = "INSERT INTO pupils (name, joined, seen) VALUES (?, ?, ?)"
        return self._db.write(adding, self._free(name), time.time(), time.time())

    def _count_at(self, visitor: str) -> int:
        return int(self._db.value("SELECT count(pupil) FROM tickets WHERE visitor = ?", visitor))

    def _free(self, name: str, but: int = 0) -> str:
        taken = self._names(but)
        tries = (f"{name} {n}" if n > 1 else name for n in count(1))
        return next(each for each in tries if _folded(each) not in taken)

    def _names(self, but: int = 0) -> set[str]:
        return {_folded(each.name) for each in self.all() if each.id != but}

    def _known(self, pupil: int) -> int:
        if found := self.get(pupil):
            return found.id
        raise RoomError(_("That pupil is no longer in the class."))

    def _where(self, condition: str, *values: object) -> list[Pupil]:
        rows = self._db.rows(f"{_COLUMNS} WHERE {condition}", *values)
        return [
            Pupil(pupil, name, joined, seen, bool(here), page, step)
            for pupil, name, joined, seen, here, page, step in rows
        ]


def tidy_name(typed: str, what: Text | None = None) -> str:
    """Nothing unseen is kept, or two names could look alike, or turn the text after them round."""
    words = unicodedata.normalize("NFC", clean(typed)).split()
    seen = ("".join(filter(str.isprintable, word)) for word in words)
    name = " ".join(filter(None, seen))
    if not name:
        raise RoomError(_("Type a name first."))
    if len(name) > LONGEST_NAME:
        raise RoomError(checks.too_long(what or _("First name"), LONGEST_NAME))
    return name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
