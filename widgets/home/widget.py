"""`FrontDoor`: the whole play page."""

from __future__ import annotations

from collections.abc import Sequence

from kit.catalogue import GAMES
from kit.words import all_of
from widgets.core.acts import Handler
from widgets.home.door import door_controller
from widgets.table.surface import Surface


class FrontDoor(Surface):
    """Offers each game to learn or to play, and deals at once if the address names one."""

    _kind = "door"

    def __init__(self) -> None:
        super().__init__()
        self._controller, self._learners = door_controller(self._screen)
        self._controller.show([])  # What to show is known only once the page has told its address.

    def _handlers(self) -> Sequence[Handler]:
        return [self._learners, *super()._handlers()]

    def __repr__(self) -> str:
        return f"The front door to {all_of(kind.title for kind in GAMES.values())}"
