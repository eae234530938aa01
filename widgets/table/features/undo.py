"""Taking moves back, and making them again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kit.words import _
from widgets.core.controls import Button, act, button
from widgets.table.feature import Feature


class Undo(Feature):
    """Not for a shared table, where a move shows a card drawn and how the others answer."""

    def on_undo(self) -> None:
        table = self.table
        if table.session.can_undo:
            if table.state.timed_out:  # or the clock would end the game again at once
                table.settings = replace(table.settings, clock=None)
            self._jump(table.session.undo)

    def on_redo(self) -> None:
        if self.table.session.can_redo:
            self._jump(self.table.session.redo)

    def tools(self) -> list[Button]:
        undo = button(_("Undo"), act("undo"), "undo", off=not self.table.session.can_undo)
        return [undo, self._redo_button() | {"wide": True}]

    def in_menu(self) -> list[Button]:
        return [self._redo_button()]

    def _redo_button(self) -> Button:
        return button(_("Redo"), act("redo"), "redo", off=not self.table.session.can_redo)

    def _jump(self, jump: Callable[[], None]) -> None:
        self.table.paused = not self.table.session.roster.people
        self.table.close_panel()
        jump()
