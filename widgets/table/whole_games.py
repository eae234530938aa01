"""The features of a table at which whole games are played."""

from __future__ import annotations

from widgets.table.feature import Feature
from widgets.table.features.bots import Bots
from widgets.table.features.clock import Clock
from widgets.table.features.coach import Coach
from widgets.table.features.files import Files
from widgets.table.features.keeping import Keeping
from widgets.table.features.lookups import Lookups
from widgets.table.features.menu import Menu
from widgets.table.features.projector import Projector
from widgets.table.features.review import Review
from widgets.table.features.set_up import SetUp
from widgets.table.features.undo import Undo


def whole_games(keeping: Keeping) -> list[Feature]:
    """In the order of their buttons. `keeping` comes after whatever changes what it keeps."""
    return [
        Bots(),
        Undo(),
        Coach(),
        Review(),
        Projector(),
        SetUp(keeping),
        Files(keeping),
        Clock(),
        Lookups(),
        Menu(keeping),
        keeping,
    ]
