"""Taking moves back, and making them again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kit.words import _
from widgets.core.controls import Button, act, button
from widgets.table.feature import Feature


class Undo(Feature):
    shareable = True

    def on_undo(self) -> None:
        table = self.table
        if self._may_undo:
            if table.state.timed_out:  # or the clock would end the game again at once
                table.settings = replace(table.settings, clock=None)
            self._jump(table.session.undo)

    def on_redo(self) -> None:
        if self._may_redo:
            self._jump(self.table.session.redo)

    def tools(self) -> list[Button]:
        undo = button(_("Undo"), act("undo"), "undo", off=not self._may_undo)
        return [undo, self._redo_button() | {"wide": True}]

    def in_menu(self) -> list[Button]:
        return [self._redo_button()]

    def _redo_button(self) -> Button:
        return button(_("Redo"), act("redo"), "redo", off=not self._may_redo)

    @property
    def _may_undo(self) -> bool:
        last = self.table.session.last_decision
        return last is not None and self._is_ours(last.turn)

    @property
    def _may_redo(self) -> bool:
        return self.table.session.can_redo and self._is_ours(self.table.state.turn)

    def _is_ours(self, seat: int | None) -> bool:
        return not self.table.shared or seat in self.table.viewpoint.seats

    def _jump(self, jump: Callable[[], None]) -> None:
        self.table.paused = not self.table.session.roster.people
        self.table.close_panel()
        jump()
