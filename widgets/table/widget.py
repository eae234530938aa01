"""`Table`: a card table in a notebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import traitlets

from kit.game import Bot, Game, State
from kit.notation import Move
from kit.words import _
from widgets.core.activity import After
from widgets.core.digests import fingerprint
from widgets.core.journal import Event, Summary
from widgets.core.settings import Settings
from widgets.games.seats import alone
from widgets.table.controller import Controller
from widgets.table.feature import Feature
from widgets.table.features.keeping import Keeping, Reloading
from widgets.table.kept import Kept
from widgets.table.session import Session
from widgets.table.setting_up import check_aids, session_for
from widgets.table.surface import Surface
from widgets.table.whole_games import whole_games

_tables_like: Counter[str] = Counter()


def forget_tables() -> None:
    """For a Python that goes on to another page, whose tables must be numbered from the start."""
    _tables_like.clear()


class _Tried(Feature):
    """A lesson's table is done once somebody has played at it."""

    def __init__(self, done: Callable[[], None]) -> None:
        self._done = done

    def moved(self) -> None:
        session = self.table.session
        if session.states[-2].turn in session.roster.people or not session.roster.people:
            self._done()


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
        after: After = None,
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
        super().__init__(after=[after])

        # The same cell must find the same slot after a reload, and its twin another.
        state = session.state
        known = (state.opening, state.moves) if deal is not None or game is state else first
        kind = fingerprint(state.game, known, session.roster.names, settings)
        _tables_like[kind] += 1
        self._keeping = Keeping(f"{kind}-{_tables_like[kind]}", session)
        self._asked = (state.game, known, len(session.roster.people))
        self._noted: str | None = None
        tried = _Tried(lambda: self.set_trait("done", True))
        features = [*whole_games(self._keeping), Reloading(self._keeping), tried]
        self._controller = Controller(self._screen, session, settings, features)
        self._fresh_deal = deal is None and game is not state
        self._controller.open_play()
        self._announce()

    def play(self, move: Move) -> None:
        """Play a move for the seat whose turn it is. The bots then reply."""
        self._controller.play(move)
        self._announce()

    def summary(self) -> Summary:
        title = _("Play {game}", game=self._keeping.original.state.game.title)
        return replace(super().summary(), title=title)

    def _content(self) -> Sequence[object]:
        return self._asked

    def _note_play(self) -> None:
        if self._journal is None or not self._controller.touched:
            return
        game = self._game_as_kept()
        if game and game != self._noted:
            self._noted = game
            self.set_trait("done", self.done or self._controller.session.can_undo)
            self._write("played", {"game": game, "tried": self.done}, slot="game")
            is_first = f"{self._name_in_journal}:first" not in self._journal
            if is_first and not self._fresh_deal and self._controller.session.finished:
                self._write("finished", {"game": game}, slot="first")  # for a class to compare

    def _game_as_kept(self) -> str | None:
        keep = self._keeping.keep()
        return keep["text"] if keep else None

    def _replay(self, event: Event) -> None:
        keeping, controller = self._keeping, self._controller
        for game in keeping.read([event.data["game"]] if event.kind != "finished" else []):
            keeping.resume(game.with_settings(lang=controller.settings.lang))
            self._noted = self._game_as_kept()
            self.set_trait("done", event.data.get("tried") is True)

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
