"""Where the teacher wants the class to be. Pages obey it, so it also holds for a latecomer."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.words import _
from widgets.room.errors import RoomError

if TYPE_CHECKING:
    from widgets.room.database import Database


@dataclass(frozen=True)
class Sending:
    """A pupil follows it once. With `step` 0, a lesson opens where they left off."""

    id: int
    page: str
    step: int
    query: str


@dataclass(frozen=True)
class Hold:
    """Steps count from 1, and `last` is included."""

    lesson: str
    first: int
    last: int


class Pacing:
    """A page is its notebook's name, such as "play". Each pupil gets it in their own language."""

    def __init__(self, database: Database) -> None:
        self._db = database

    @property
    def paused(self) -> bool:
        return bool(self._db.value("SELECT paused FROM class"))

    @property
    def held(self) -> Hold | None:
        (row,) = self._db.rows("SELECT held_in, held_from, held_to FROM class")
        return Hold(*row) if row[0] else None

    def sending(self, pupil: int | None = None) -> Sending | None:
        """The latest that is for everybody, or for this pupil."""
        rows = self._db.rows(
            "SELECT id, page, step, query FROM sendings WHERE pupil IS NULL"
            " OR pupil IN (SELECT id FROM pupils WHERE ? IN (id, merged_into))"
            " ORDER BY id DESC LIMIT 1",
            pupil,
        )
        return Sending(*rows[0]) if rows else None

    def pause(self, paused: bool = True) -> None:
        self._db.write("UPDATE class SET paused = ?", paused)

    def send(
        self, page: str, step: int = 0, *, query: str = "", pupils: Collection[int] | None = None
    ) -> None:
        """Send everybody, or these pupils. It ends a hold that would keep them from going."""
        with self._db.writing():
            held = self.held
            if held and not (held.lesson == page and (not step or held.first <= step <= held.last)):
                self.release()
            if pupils is None:
                self._db.write("DELETE FROM sendings")
            to = "INSERT INTO sendings (page, step, query, pupil) "
            if pupils is None:
                self._db.write(f"{to} VALUES (?, ?, ?, NULL)", page, step, query)
            for pupil in pupils or ():
                self._db.write(
                    f"{to} SELECT ?, ?, ?, id FROM pupils WHERE id = ?", page, step, query, pupil
                )

    def hold(self, lesson: str, first: int, last: int) -> None:
        """Bring everybody within these steps, and keep them there."""
        if not 0 < first <= last:
            raise RoomError(_("The first step must not come after the last."))
        with self._db.writing():
            self._db.write("DELETE FROM sendings WHERE page != ?", lesson)
            holding = "UPDATE class SET held_in = ?, held_from = ?, held_to = ?"
            self._db.write(holding, lesson, first, last)

    def release(self) -> None:
        self._db.write("UPDATE class SET held_in = NULL")

    def clear(self) -> None:
        """No pause, no hold, and a latecomer is sent nowhere."""
        with self._db.writing():
            self._db.write("UPDATE class SET paused = 0, held_in = NULL")
            self._db.write("DELETE FROM sendings")
