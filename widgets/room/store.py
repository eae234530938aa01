"""`Store`: one class, open. The server has one, and so has each kernel that needs the class."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from pathlib import Path

from widgets.room.database import Database
from widgets.room.deals import Deals
from widgets.room.pacing import Pacing
from widgets.room.papers import Papers
from widgets.room.polls import Polls
from widgets.room.projector import Projector
from widgets.room.pupils import Pupils
from widgets.room.tables import Tables
from widgets.room.work import Work


@dataclass(frozen=True)
class About:
    """`began` and `used` are in seconds since 1970. `host` and `port` are its last link's."""

    file: Path
    id: str
    name: str
    began: float
    used: float
    host: str
    port: int
    pupils: int


@dataclass(frozen=True)
class Secrets:
    code: str
    teacher_code: str = field(repr=False)
    cookie: bytes = field(repr=False)


class Store:
    """Any method may raise `RoomError`, with a sentence for the user."""

    def __init__(self, file: Path, *, new: bool = False) -> None:
        self.database = Database(file, new=new)
        self.pupils = Pupils(self.database)
        self.work = Work(self.database)
        self.papers = Papers(self.database)
        self.deals = Deals(self.database)
        self.projector = Projector(self.database)
        self.polls = Polls(self.database)
        self.pacing = Pacing(self.database)
        self.tables = Tables(self.database)

    def about(self) -> About:
        pupils = "SELECT count(*) FROM pupils WHERE merged_into IS NULL"
        query = f"SELECT id, name, began, used, host, port, ({pupils}) FROM class"
        return About(self.database.file, *self.database.rows(query)[0])

    def secrets(self) -> Secrets:
        return Secrets(
            *self.database.rows("SELECT code, teacher_code, cookie_secret FROM class")[0]
        )

    @property
    def room_closed(self) -> bool:
        return bool(self.database.value("SELECT closed FROM class"))

    def close_room(self, closed: bool = True) -> None:
        """Nobody new can come in. Those who have joined go on."""
        self.database.write("UPDATE class SET closed = ?", closed)

    def version(self) -> object:
        """Differs from the last if anything has changed. Asking costs microseconds."""
        return self.database.version()

    def note_use(self, host: str, port: int) -> None:
        self.database.write(
            "UPDATE class SET used = ?, host = ?, port = ?", time.time(), host, port
        )

    def close(self) -> None:
        self.database.close()
