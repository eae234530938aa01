"""Tells the class how a pupil plays a hand that the teacher has dealt to everybody."""

from __future__ import annotations

from urllib.parse import urlencode

import kit
from kit.errors import KitError
from kit.game import Game
from widgets.core.address import table_parameters
from widgets.games.seats import alone
from widgets.room.here import Visit
from widgets.table.feature import Feature


def query_for(game: Game, deal: str) -> str:
    given = table_parameters(game) | {"deal": deal}
    return urlencode({name: value for name, value in given.items() if value is not None})


class SameHand(Feature):
    def __init__(self, here: Visit) -> None:
        self._here = here

    def moved(self) -> None:
        here, session, state = self._here, self.table.session, self.table.state
        if session.bot_to_move and session.people_in:  # Once for each turn is enough.
            return
        if state.deal is None or not session.can_undo:
            return
        if [s.bot for s in session.seats] != [s.bot for s in alone(state.game.players, 0)]:
            return
        try:
            deal = query_for(state.game, state.deal)
            is_dealt = deal in here.store.deals.all()
            if is_dealt and session.states[0] == state.game.start(state.deal, 0) and here.pupil:
                record = kit.dumps(state)
                here.store.deals.note(deal, here.pupil.id, record, finished=session.finished)
        except KitError:  # The game goes on, and the class's own bar tells of a full disk.
            return
