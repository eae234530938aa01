"""What the class's projector shows. It is stored, so that the teacher's phone can change it."""

from __future__ import annotations

from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from widgets.room.database import Database

HELD, SPREAD, JUDGED = range(3)
"""How much is revealed: no answer, the class's answers, and which are right."""


@dataclass(frozen=True)
class Slide:
    """A lesson's step or a deal. With neither, it is the way to join."""

    lesson: str = ""
    step: int = 0
    deal: str = ""
    revealed: int = HELD


class Projector:
    def __init__(self, database: Database) -> None:
        self._db = database

    @property
    def slide(self) -> Slide:
        rows = self._db.rows("SELECT lesson, step, deal, revealed FROM slide")
        return Slide(*rows[0]) if rows else Slide()

    def show(self, slide: Slide) -> None:
        self._db.write("REPLACE INTO slide VALUES (1, ?, ?, ?, ?)", *astuple(slide))
