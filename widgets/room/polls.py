"""A class vote, cast from the pupils' devices. One is open at a time."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.words import _
from widgets.room.errors import RoomError

if TYPE_CHECKING:
    from widgets.room.database import Database


@dataclass(frozen=True)
class Poll:
    """`key` says what is voted on, so its votes are still there if it is opened again."""

    key: str
    options: Sequence[str]


class Polls:
    def __init__(self, database: Database) -> None:
        self._db = database

    @property
    def open(self) -> Poll | None:
        rows = self._db.rows("SELECT key, options FROM polls WHERE open")
        return Poll(rows[0][0], json.loads(rows[0][1])) if rows else None

    def show(self, poll: Poll) -> None:
        with self._db.writing():
            self.close()
            self._db.write(
                "REPLACE INTO polls VALUES (?, ?, 1)", poll.key, json.dumps(poll.options)
            )

    def close(self) -> None:
        self._db.write("UPDATE polls SET open = 0")

    def cast(self, key: str, pupil: int | None, choice: int) -> None:
        """It replaces the pupil's earlier vote."""
        with self._db.writing():
            poll = self.open
            if not (pupil and poll and poll.key == key and 0 <= choice < len(poll.options)):
                raise RoomError(_("That vote came too late."))
            self._db.write("REPLACE INTO votes VALUES (?, ?, ?)", key, pupil, choice)

    def choice(self, key: str, pupil: int | None) -> int | None:
        query = "SELECT choice FROM votes WHERE poll = ? AND pupil = ?"
        chosen: int | None = self._db.value(query, key, pupil)
        return chosen

    def tally(self, key: str, options: int) -> list[int]:
        query = "SELECT choice, count(*) FROM votes WHERE poll = ? GROUP BY choice"
        found = dict(self._db.rows(query, key))
        return [found.get(choice, 0) for choice in range(options)]

    def clear(self) -> None:
        with self._db.writing():
            self._db.write("DELETE FROM polls")
            self._db.write("DELETE FROM votes")
