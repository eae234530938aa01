"""The play page's controller. The address says what is on the page: the door, or a game."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain

from kit.catalogue import GAMES, game_named
from kit.game import Game
from kit.words import _, sentences
from widgets.core.address import DEAL_PARAMETERS, Address, table_parameters
from widgets.core.screen import Data, Screen, act, button
from widgets.core.settings import Settings
from widgets.games.seats import alone
from widgets.home.scene import door
from widgets.table import keeping
from widgets.table.keeping import Kept
from widgets.table.session import Session
from widgets.table.whole_games import TableController


class DoorController(TableController):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, _stand_by(), Settings(), "door")
        self.at_door = True
        self.last_played: list[Kept] = []
        """The game left for the door, for Forward to find in a browser with no storage."""

    def on_hello(self, message: Data) -> None:
        """Also comes when the browser goes back or forward."""
        self.greet(message)
        self.stock_shelf(message)
        address = self.address
        self.settings = replace(self.settings, lang=address.lang, pace=address.pace)
        if address.game is None:
            self._leave_table()
        else:
            self._follow(address.game, message)
        if address.problems:
            self.notify(sentences(*address.problems))

    def on_home(self, message: Data) -> None:
        self._leave_table()
        self._go(dict.fromkeys(DEAL_PARAMETERS), push=True)

    def on_start(self, message: Data) -> None:
        self.begin(Kept(_against_bots(game_named(message.get("game"))()), self._plain()))

    def on_set(self, message: Data) -> None:
        chosen: Data = {name: message[name] for name in ("lang", "pace") if name in message}
        replace(self.settings, **chosen)  # refuses a bad value before it gets into the address
        self._go(chosen, push=False)
        super().on_set(message)

    def begin(self, kept: Kept) -> None:
        self._enter(kept)
        super().begin(kept)

    def resume(self, kept: Kept) -> None:
        self._enter(kept)
        chosen: Data = {"lang": self.settings.lang, "pace": self.settings.pace}
        settings = replace(kept.settings, **chosen)
        if self.address.projector and not settings.projector:
            settings = settings.projected()
        super().resume(Kept(kept.session, settings))

    def at_rest(self, *, arriving: bool = False) -> Data:
        if self.at_door:
            return door(self.lang, self.address, keeping.latest(self.shelf.values())[0])
        return super().at_rest(arriving=arriving)

    def surroundings(self) -> Data:
        around = super().surroundings() | {"page": True}
        if self.at_door:
            return around | {"tools": [], "keep": None, "clock": None}
        return around | {"home": button(_("Front door"), act("home"), "home")}

    def _follow(self, game: Game, page: Data) -> None:
        """Resume the tab's latest game that fits the address, or else deal one."""
        address = self.address
        at_hand = self.last_played if self.at_door else [self.kept]
        # A reload asks for no other game, even if the address leaves out this one's rules.
        loosely = page.get("refreshed") is True
        for kept in chain(at_hand, keeping.read_all(page.get("kept"), self.original)):
            if self._fits(kept, loosely=loosely):
                self.resume(kept)
                break
        else:
            session = _against_bots(game, address.deal, address.first or 0, address.seat or 0)
            self.begin(Kept(session, self._plain()))
        if not self.session.can_undo:
            waiting = keeping.latest(self.shelf.values())[0]
            alike = [kept for kept in waiting if kept.session.state.game.name == game.name]
            if alike:
                self.offer_back(max(alike, key=self._fits).session)

    def _fits(self, kept: Kept, *, loosely: bool = False) -> bool:
        return self.address.fits(kept.session.state, kept.session.roster.people, loosely=loosely)

    def _plain(self) -> Settings:
        now = self.settings
        plain = Settings(lang=now.lang, pace=now.pace, sound=now.sound)
        return plain.projected() if self.address.projector else plain

    def _enter(self, kept: Kept) -> None:
        if not self._fits(kept):
            game = kept.session.state.game
            wanted = table_parameters(game)
            if game.players == type(game)().players:
                wanted["players"] = None
            self._go(dict.fromkeys(DEAL_PARAMETERS) | wanted, push=self.address.game is None)
        self.at_door = False

    def _leave_table(self) -> None:
        if not self.at_door:
            self.last_played = [self.kept]
        self._replace(_stand_by())
        self.at_door = True
        self.redraw()

    def _go(self, changes: Data, *, push: bool) -> None:
        query = self.address.query(**changes)
        self.address = Address(self.address.page + query)
        self.screen.reply(self.lang, address={"query": query, "push": push})


def _against_bots(game: Game, deal: str | None = None, first: int = 0, seat: int = 0) -> Session:
    return Session(game.start(deal, first), alone(game.players, seat))


def _stand_by() -> Session:
    """The unplayed game behind the door, which gives the new-game panel its first values."""
    return _against_bots(next(iter(GAMES.values()))())
