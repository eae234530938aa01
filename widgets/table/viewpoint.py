"""Whose eyes a screen has."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from widgets.table.session import Session


class Viewpoint:
    """That of the people in `only`, or else of all the session's people."""

    def __init__(self, session: Session, only: Collection[int] | None) -> None:
        self._session, self._shared = session, only is not None
        self.seats = [seat for seat in session.roster.people if only is None or seat in only]
        self.chair = next(iter(self.seats), 0)
        """The seat at the bottom of the screen."""
        self.curtain = True
        """Whether the chair's hand is hidden from the others who use this screen."""

    def turn_to_player(self, *, stays_lifted: bool) -> None:
        state = self._session.state
        still_in = [seat for seat in self.seats if seat in state.playing]
        self.curtain = len(still_in) > 1 and (self.curtain or not stays_lifted)
        if state.turn in still_in:
            self.chair = state.turn
        elif len(still_in) == 1:
            self.chair = still_in[0]

    def face_up(self, *, open_hands: bool) -> Sequence[int]:
        """The seats whose hands may be sent. No setting opens those of another screen."""
        if open_hands or not self.seats:
            return self.seats if self._shared else range(len(self._session.seats))
        return [] if self.curtain else [self.chair]
