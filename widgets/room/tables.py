"""Tables that pupils share: a deal, its seats and its moves. No process owns one."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, Literal

import kit
from kit.catalogue import USUAL_BOT
from kit.deals import deal_code
from kit.errors import BadSetup
from kit.game import Game, State
from kit.words import _
from widgets.core.digests import fingerprint
from widgets.room.errors import RoomError

if TYPE_CHECKING:
    from widgets.room.database import Database

CODES = range(1000, 10_000)
MOST_DESERTED = 200
"""Of the tables that everybody has left, only the latest are kept."""

Presence = Literal["in", "awaited", "left"]
"""A bot plays for whoever is not in. One who is awaited has not chosen to go."""

_SEATED = (
    "seats JOIN pupils was ON was.id = pupil"
    " JOIN pupils p ON p.id = coalesce(was.merged_into, was.id)"
)
_MOVES = "SELECT move FROM moves WHERE at = ? ORDER BY number"
_THEIRS = "pupil IN (SELECT id FROM pupils WHERE ? IN (id, merged_into))"


@dataclass(frozen=True)
class Sitter:
    """With no `pupil`, they were removed from the class. `gone` is since when they are away."""

    row: int
    pupil: int | None
    name: str
    presence: Presence
    gone: float | None


@dataclass(frozen=True)
class SharedTable:
    """Bots have the seats after the `sitters`. `start` holds every hand, so no page may get it."""

    id: int
    code: int
    bot: str
    begun: bool
    moved: float
    """When the last move was made, in seconds since 1970."""
    follower: int | None
    """The table at which these people play again."""
    start: State = field(repr=False)
    sitters: Sequence[Sitter]
    moves: tuple[str, ...]

    def seat_of(self, pupil: int) -> int | None:
        return next((n for n, each in enumerate(self.sitters) if each.pupil == pupil), None)

    def replayed(self) -> State:
        return _replayed(self.start, self.moves)


class Tables:
    """A pupil is at one table at a time: sitting down anywhere leaves the others."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, table: int | None) -> SharedTable | None:
        return next(iter(self._where("id = ?", table)), None)

    def with_code(self, code: str) -> SharedTable | None:
        digits = "".join(code.split())
        is_code = len(digits) == len(str(CODES[0])) and digits.isdecimal()
        return next(iter(self._where("code = ?", int(digits))), None) if is_code else None

    def of(self, pupil: int) -> SharedTable | None:
        theirs = f"SELECT max(at) FROM seats WHERE presence != 'left' AND {_THEIRS}"
        return self.get(self._db.value(theirs, pupil))

    def in_use(self) -> list[SharedTable]:
        return self._where(f"id IN (SELECT at FROM {_SEATED} WHERE presence != 'left') ORDER BY id")

    def news(self, pupil: int | None) -> str:
        """Differs whenever this pupil's table should be looked at again. It tells nothing of it."""
        query = (
            f"SELECT at, changes, p.id, p.name, p.here FROM {_SEATED} JOIN tables t ON t.id = at"
            f" WHERE at IN (SELECT at FROM seats WHERE presence != 'left' AND {_THEIRS})"
        )
        return fingerprint(pupil, self._db.rows(query, pupil))

    def aids(self, pupil: int) -> list[str]:
        """The settings that this pupil has on at shared tables."""
        return str(self._db.value("SELECT aids FROM pupils WHERE id = ?", pupil) or "").split()

    def keep_aids(self, pupil: int, aids: Sequence[str]) -> None:
        if list(aids) != self.aids(pupil):
            self._db.write("UPDATE pupils SET aids = ? WHERE id = ?", " ".join(aids), pupil)

    # Before the deal.

    def open(self, game: Game, pupils: Sequence[int], bot: str = USUAL_BOT) -> SharedTable:
        with self._db.writing():
            table = self._new(game, bot, 0)
            for pupil in pupils:
                self._seat(table, pupil)
            return self._known(table)

    def sit(self, table: int, pupil: int) -> None:
        """Take a bot's seat or one more, before the deal; or take one's own seat back."""
        with self._changing(table) as now:
            if (seat := now.seat_of(pupil)) is not None:
                self._leave_others(pupil, table)
                self._mark(now.sitters[seat], "in")
                awaited = [each for each in now.sitters if each.presence == "awaited"]
                if not now.begun and awaited == [now.sitters[seat]]:
                    self.begin(table)
                return
            if now.begun:
                raise RoomError(_("That game has begun. Ask your friends to start a new table."))
            if len(now.sitters) == now.start.game.players:
                try:
                    self.set_up(table, replace(now.start.game, players=len(now.sitters) + 1))
                except BadSetup:
                    raise RoomError(_("That table is full.")) from None
            self._seat(table, pupil)

    def set_up(self, table: int, game: Game, bot: str | None = None) -> None:
        with self._changing(table) as now:
            if now.begun:
                return
            if game.players < len(now.sitters):
                raise RoomError(_("More people than that have sat down."))
            start = _dealt(game, now.start.turn or 0)
            setting = "UPDATE tables SET start = ?, bot = ? WHERE id = ?"
            self._db.write(setting, start, bot or now.bot, table)

    def begin(self, table: int) -> None:
        with self._changing(table) as now:
            if not now.begun:
                rows = ", ".join(str(each.row) for each in now.sitters)
                self._db.write(f"DELETE FROM seats WHERE at = ? AND id NOT IN ({rows})", table)
                beginning = "UPDATE tables SET begun = 1, moved = ? WHERE id = ?"
                self._db.write(beginning, time.time(), table)

    def again(self, table: int, pupil: int) -> SharedTable:
        """The first to ask opens the next table, which keeps seats for those who are still here."""
        with self._changing(table) as now:
            follower = self.get(now.follower)
            if follower is None:
                first = (now.start.turn or 0) + 1
                follower = self._known(self._new(now.start.game, now.bot, first))
                self._db.write("UPDATE tables SET follower = ? WHERE id = ?", follower.id, table)
                for each in now.sitters:
                    if each.pupil == pupil or (each.pupil and each.presence == "in"):
                        self._add(follower.id, each.pupil, "awaited")
            self.sit(follower.id, pupil)
            return self._known(follower.id)

    # During the game.

    def play(self, table: int, number: int, move: str, *, by_bot: bool = False) -> str:
        """Gives the move that has this number, from 0: this one, unless another came first."""
        with self._db.writing():
            made = self._db.value(
                "SELECT move FROM moves WHERE at = ? AND number = ?", table, number
            )
            if made is None:
                self._db.write("INSERT INTO moves VALUES (?, ?, ?, ?)", table, number, move, by_bot)
                moving = "UPDATE tables SET changes = changes + 1, moved = ? WHERE id = ?"
                self._db.write(moving, time.time(), table)
        return move if made is None else str(made)

    def bots_moves(self, table: int) -> set[int]:
        """The numbers of the moves that bots made, in their own seats or standing in."""
        made = self._db.rows("SELECT number FROM moves WHERE at = ? AND by_bot", table)
        return {number for (number,) in made}

    def stand_in(self, table: int, seat: int, number: int) -> None:
        """Let a bot play for this seat, unless move `number` has been made after all."""
        with self._changing(table) as now:
            if len(now.moves) == number and now.sitters[seat].presence == "in":
                self._mark(now.sitters[seat], "awaited")

    def leave(self, pupil: int) -> None:
        with self._db.writing():
            self._leave_others(pupil, None)

    @contextmanager
    def _changing(self, table: int) -> Iterator[SharedTable]:
        with self._db.writing():
            yield self._known(table)
            self._db.write("UPDATE tables SET changes = changes + 1 WHERE id = ?", table)

    def _new(self, game: Game, bot: str, first: int) -> int:
        deserted = f"id NOT IN (SELECT at FROM {_SEATED} WHERE presence != 'left')"
        oldest = f"SELECT id FROM tables WHERE {deserted} ORDER BY id DESC LIMIT -1 OFFSET ?"
        self._db.write(f"DELETE FROM tables WHERE id IN ({oldest})", MOST_DESERTED)
        taken = {code for (code,) in self._db.rows("SELECT code FROM tables")}
        code = secrets.choice([each for each in CODES if each not in taken])
        adding = "INSERT INTO tables (code, start, bot) VALUES (?, ?, ?)"
        return self._db.write(adding, code, _dealt(game, first), bot)

    def _seat(self, table: int, pupil: int) -> None:
        self._leave_others(pupil, table)
        self._add(table, pupil, "in")

    def _add(self, table: int, pupil: int, presence: Presence) -> None:
        adding = "INSERT INTO seats (at, pupil, presence) SELECT ?, id, ? FROM pupils WHERE id = ?"
        self._db.write(adding, table, presence, pupil)

    def _mark(self, sitter: Sitter, presence: Presence) -> None:
        self._db.write("UPDATE seats SET presence = ? WHERE id = ?", presence, sitter.row)

    def _leave_others(self, pupil: int, but: int | None) -> None:
        """A seat with cards stays theirs, so that they can come back to it."""
        write, seats = self._db.write, f"at IS NOT ? AND presence != 'left' AND {_THEIRS}"
        changed = f"SELECT at FROM seats WHERE {seats}"
        write(f"UPDATE tables SET changes = changes + 1 WHERE id IN ({changed})", but, pupil)
        waiting = "SELECT id FROM tables WHERE NOT begun"
        write(f"DELETE FROM seats WHERE at IN ({waiting}) AND {seats}", but, pupil)
        write(f"UPDATE seats SET presence = 'left' WHERE {seats}", but, pupil)

    def _known(self, table: int) -> SharedTable:
        if found := self.get(table):
            return found
        raise RoomError(_("That table is no longer there."))

    def _where(self, condition: str, *values: object) -> list[SharedTable]:
        columns = "id, code, bot, begun, moved, follower, start"
        rows = self._db.rows(f"SELECT {columns} FROM tables WHERE {condition}", *values)
        return [
            SharedTable(
                *(table, code, bot, bool(begun), moved, follower),
                start=kit.loads(start),
                sitters=self._sitters(table, begun),
                moves=tuple(move for (move,) in self._db.rows(_MOVES, table)),
            )
            for table, code, bot, begun, moved, follower, start in rows
        ]

    def _sitters(self, table: int, begun: bool) -> list[Sitter]:
        """Of two entries that were merged into one pupil, the earlier seat is theirs."""
        query = (
            "SELECT seats.id, p.id, p.name, presence, p.here, p.seen"
            f" FROM {_SEATED.replace('JOIN', 'LEFT JOIN')} WHERE at = ? ORDER BY seats.id"
        )
        sitters: list[Sitter] = []
        for row, pupil, name, presence, here, seen in self._db.rows(query, table):
            if pupil is not None and all(each.pupil != pupil for each in sitters):
                sitters.append(Sitter(row, pupil, name, presence, None if here else seen))
            elif begun:
                sitters.append(Sitter(row, None, "", "left", None))
        return sitters


@lru_cache(maxsize=256)
def _replayed(start: State, moves: tuple[str, ...]) -> State:
    return reduce(State.play, moves, start)


def _dealt(game: Game, first: int) -> str:
    """A usual code is one of 900,000, and trying them all against one's hand would find it."""
    secret = "-".join(deal_code(None) for _part in range(4))
    return kit.dumps(game.start(secret, first % game.players))
