"""A part of a controller: it answers acts of its own, and adds to what is shown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from widgets.core.acts import Handler
from widgets.core.controls import Button
from widgets.core.forms import Form
from widgets.core.messages import AroundTable, Panel
from widgets.core.scenes import BoardScene, Scene
from widgets.core.settings import Settings

if TYPE_CHECKING:
    from widgets.table.controller import Controller


class Feature(Handler):
    """Acts and hooks reach a controller's features in the order of its list."""

    table: Controller

    shareable: ClassVar[bool] = False
    """Whether it sends nothing, and changes nothing, that is not its controller's seats' own."""

    # What is shown.

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        """Add to the scene of the present state, which is `arriving` if it is new."""

    def around(self, around: AroundTable) -> None:
        """Add to what stays around the scenes."""

    def cover(self) -> Scene | None:
        """What to show in place of the table."""
        return None

    def panel(self, name: str, form: Form) -> Panel | None:
        return None

    # Buttons, by where they stand.

    def tools(self) -> Sequence[Button]:
        return ()

    def in_menu(self) -> Sequence[Button]:
        return ()

    def while_watching(self, frame: int | None) -> Sequence[Button]:
        """During this frame of a move, or between the bots' moves."""
        return ()

    def at_round_end(self, end: int) -> Sequence[Button]:
        return ()

    def ways_out(self) -> Sequence[Button]:
        """What people who are out can do instead of watching."""
        return ()

    # The course of play.

    def stops_play(self) -> bool:
        return False

    def waits_at_round_end(self) -> bool:
        return True

    def resumed(self, settings: Settings) -> Settings:
        """The settings with which a kept game comes back."""
        return settings

    def moved(self) -> None:
        """A move has been made, and is about to be shown."""

    def switched(self) -> None:
        """Another game is on the table."""
