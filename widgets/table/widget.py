"""`Table`: a card table in a notebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

import traitlets

from kit.game import Bot, Game, State
from kit.notation import Move
from widgets.core.digests import fingerprint
from widgets.core.settings import Settings
from widgets.games.seats import alone
from widgets.table.controller import Controller
from widgets.table.features.keeping import Keeping, Reloading
from widgets.table.kept import Kept
from widgets.table.session import Session
from widgets.table.setting_up import check_aids, session_for
from widgets.table.surface import Surface
from widgets.table.whole_games import whole_games

_tables_like: Counter[str] = Counter()


class Table(Surface):
    """A table for a game, a game's name or a state. `table.state` can be observed and set.

    `seats` gives each seat a person's name (`None` for no name), a bot's name or a function.
    Without it you sit in seat 0, or in a state's seat to move, among steady bots.
    `first` is the seat that starts and `deal` a deal code. `clock` is in minutes, and `pace` in
    seconds a move. `odds` starts with the live odds on. `projector` is for a class: open hands, one
    step at a time, and votes. Other keywords, such as `players`, are the game's house rules.
    """

    def __init__(
        self,
        game: Game | State | str,
        *,
        seats: Sequence[str | Bot | None] | None = None,
        first: int | None = None,
        deal: int | str | None = None,
        open_hands: bool = False,
        odds: bool = False,
        projector: bool = False,
        say_sum: bool = False,
        dots: bool = False,
        clock: float | None = None,
        pace: float | None = None,
        lang: str | None = None,
        **house_rules: Any,
    ) -> None:
        settings = Settings(
            open_hands=open_hands or projector,
            odds=odds,
            projector=projector,
            say_sum=say_sum,
            dots=dots,
            clock=clock,
            pace=pace,
            lang=lang,
        )
        session = session_for(game, seats, first, deal, house_rules)
        check_aids(session.state.game, settings)
        super().__init__()

        # The same cell must find the same slot after a reload, and its twin another.
        state = session.state
        known = (state.opening, state.moves) if deal is not None or game is state else first
        kind = fingerprint(state.game, known, session.roster.names, settings)
        _tables_like[kind] += 1
        self._keeping = Keeping(f"{kind}-{_tables_like[kind]}", session)
        features = [*whole_games(self._keeping), Reloading(self._keeping)]
        self._controller = Controller(self._screen, session, settings, features)
        self._fresh_deal = deal is None and game is not state
        self._controller.open_play()
        self._announce()

    def play(self, move: Move) -> None:
        """Play a move for the seat whose turn it is. The bots then reply."""
        self._controller.play(move)
        self._announce()

    @traitlets.observe("state")
    def _on_state(self, change: traitlets.Bunch) -> None:
        """Put a state on the table as it is. If a bot is to move, the browser asks it to."""
        state, controller = change["new"], self._controller
        if state is self._announced:
            return
        same_game = (state.game, state.opening) == (controller.state.game, controller.state.opening)
        seats, count = controller.session.seats, state.game.players
        session = Session(state, seats if len(seats) == count else alone(count, state.turn))
        self._keeping.swap(Kept(session, controller.settings), shelve=not same_game)
        controller.redraw()
        controller.visited.clear()

    def __repr__(self) -> str:
        controller = self._controller
        session = controller.session
        seats = ", ".join(
            f"{name} ({seat.bot})" if isinstance(seat.bot, str) else str(name)
            for name, seat in zip(session.roster.names, session.seats, strict=True)
        )
        # A fresh deal differs on every run, so a stored output cannot hold its cards.
        if self._fresh_deal and not controller.touched:
            return f"A table for {seats}, with a fresh deal\n{session.states[0].view(None)}"
        face_up, state = controller.face_up, controller.state
        seen = state if len(face_up) > 1 else state.view(next(iter(face_up), None))
        return f"A table for {seats}\n{seen}"
