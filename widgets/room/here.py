"""The class that this kernel's page is in. The server says so; a page never can."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from widgets.core import votes
from widgets.core.forms import Form
from widgets.core.hosting import CLASS_VARIABLE, VISITOR_VARIABLE, in_a_class, is_pupil

if TYPE_CHECKING:
    from widgets.room.pupils import Pupil
    from widgets.room.store import Store


@dataclass(frozen=True)
class Visit:
    """`visitor` stands for the browser. It outlasts a reload and a restart."""

    store: Store
    visitor: str
    is_teacher: bool

    @property
    def pupil(self) -> Pupil | None:
        """Ask each time: a page opens before its pupil joins, and a tablet changes hands."""
        return self.store.pupils.at(self.visitor)


def visit() -> Visit | None:
    """`None` wherever there is no class."""
    if not in_a_class():
        return None
    store = _opened(os.environ[CLASS_VARIABLE])
    return Visit(store, os.environ.get(VISITOR_VARIABLE, ""), not is_pupil())


def count_votes(key: str, options: int, form: Form) -> list[int]:
    """The hands that a ballot's form has, and on the teacher's page the devices' votes too."""
    here = visit()
    if here is None or not here.is_teacher:
        return votes.counted(form, options)
    polls = here.store.polls
    with here.store.database.writing():  # A vote is either counted, or told that it is late.
        counted = votes.counted(form, options, polls.tally(key, options))
        if (poll := polls.open) and poll.key == key:
            polls.close()
    return counted


@cache
def _opened(file: str) -> Store:
    from widgets.room.store import Store  # Only a class needs SQLite.

    return Store(Path(file))
