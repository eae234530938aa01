"""The anywidget that carries a controller's scenes to the browser, and clicks back."""

from __future__ import annotations

from collections.abc import Sequence

import traitlets

from kit.errors import BadSetup
from kit.game import State
from kit.words import _, quoted
from widgets.core.activity import Activity
from widgets.core.acts import Handler, Request, log
from widgets.table.controller import Controller


class Surface(Activity):
    """`state` is never sent to the browser, which gets only scenes."""

    state: traitlets.Any = traitlets.Any()

    _controller: Controller
    _announced: State | None = None

    def _handlers(self) -> Sequence[Handler]:
        return self._controller.handlers

    def _handle(self, request: Request) -> None:
        if not self._is_open and "turn" in request.act:
            return
        try:
            self._controller.handle(request)
        finally:
            try:
                self._announce()
            except Exception as error:  # Even a refusal from the kit is no fault of the player's.
                log.exception("An observer of a table met an error.")
                self._controller.report(error)

    def _refuse(self, request: Request, error: Exception) -> None:
        self._controller.refuse(error)

    def _draw(self) -> None:
        if not self._replaying:
            self._controller.redraw()
            self._announce()

    def _note_play(self) -> None:
        """Write in the journal what has been played since the last call."""

    def _announce(self) -> None:
        """Tell observers of each new state, once the screen has them all."""
        self._note_play()
        visited = self._controller.visited
        try:
            while visited:
                self._announced = visited.pop(0)
                self.set_trait("state", self._announced)
        finally:
            if visited:  # An observer raised, but `state` must not be left behind.
                self._announced = self._trait_values["state"] = visited[-1]
                visited.clear()

    @traitlets.validate("state")
    def _check_state(self, proposal: traitlets.Bunch) -> State:
        state = proposal["value"]
        if not isinstance(state, State):
            raise BadSetup(
                _("A table takes a state, such as game.start(), not {value}.", value=quoted(state))
            )
        return state
