"""Hands that the teacher has dealt to everybody, and each pupil's game on them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from widgets.room.database import Database


class Deals:
    """A deal is known by the query of its play page."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[str]:
        """The latest comes first."""
        return [query for (query,) in self._db.rows("SELECT query FROM deals ORDER BY dealt DESC")]

    def add(self, deal: str) -> None:
        self._db.write(
            "INSERT INTO deals SELECT ?, coalesce(max(dealt), 0) + 1 FROM deals WHERE true"
            " ON CONFLICT DO UPDATE SET dealt = excluded.dealt",
            deal,
        )

    def note(self, deal: str, pupil: int, record: str, *, finished: bool) -> None:
        """The first game that a pupil finishes stays, since in a second they know the cards."""
        self._db.write(
            "INSERT INTO dealt_games SELECT ?, id, ?, ? FROM pupils WHERE id = ?"
            " ON CONFLICT DO UPDATE SET record = excluded.record, finished = excluded.finished"
            " WHERE NOT finished",
            *(deal, record, finished, pupil),
        )

    def games(self, deal: str) -> dict[int, tuple[str, bool]]:
        """Each pupil's record, and whether they have finished."""
        rows = self._db.rows(
            "SELECT coalesce(merged_into, id), record, finished FROM dealt_games"
            " JOIN pupils ON pupil = id WHERE deal = ? ORDER BY finished, dealt_games.rowid DESC",
            deal,
        )
        return {pupil: (record, bool(finished)) for pupil, record, finished in rows}
