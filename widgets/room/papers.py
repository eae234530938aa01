"""Tallies that were made on paper, and added to an experiment's pool."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING

from kit.tallies.tally import Result, Tally, Values

if TYPE_CHECKING:
    from widgets.room.database import Database


@dataclass(frozen=True)
class Paper:
    """`task` is the experiment's name in a journal."""

    id: int
    task: str
    result: Result


class Papers:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, lesson: str) -> list[Paper]:
        query = "SELECT id, task, written FROM papers WHERE lesson = ? ORDER BY id"
        return [Paper(n, task, _read(text)) for n, task, text in self._db.rows(query, lesson)]

    def lessons(self) -> list[str]:
        return [name for (name,) in self._db.rows("SELECT DISTINCT lesson FROM papers")]

    def add(self, lesson: str, task: str, results: Sequence[Result], press: str = "") -> None:
        """A `press` that is sent again adds nothing."""
        adding = "INSERT INTO papers (lesson, task, written, press) VALUES (?, ?, ?, ?)"
        with self._db.writing():
            if not (press and self._db.value("SELECT id FROM papers WHERE press = ?", press)):
                for result in results:
                    self._db.write(adding, lesson, task, json.dumps(astuple(result)), press)

    def remove(self, paper: int) -> None:
        self._db.write("DELETE FROM papers WHERE id = ?", paper)
        self._db.scrub()


def _read(text: str) -> Result:
    name, *counts = json.loads(text)
    return Tally(name, *counts) if len(counts) == 2 else Values(name, counts[0])
