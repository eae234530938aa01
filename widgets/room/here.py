"""The class that this kernel's page is in. The server says so; a page never can."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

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


@cache
def _opened(file: str) -> Store:
    from widgets.room.store import Store  # Only a class needs SQLite.

    return Store(Path(file))
