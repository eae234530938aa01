"""The play page's own features. The address says what is on the page: the door, or a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any

from kit.catalogue import GAMES, game_named
from kit.game import Game
from kit.words import _, sentences
from widgets.core.acts import Hello
from widgets.core.address import DEAL_PARAMETERS, Address, table_parameters
from widgets.core.controls import act, button
from widgets.core.forms import Form
from widgets.core.messages import AroundTable, Panel
from widgets.core.scenes import DoorScene
from widgets.core.screen import Screen
from widgets.core.settings import Settings
from widgets.games.seats import alone
from widgets.home.friends import Friends
from widgets.home.scene import LEARNERS, door
from widgets.lesson.own import OwnLesson, own_lessons
from widgets.lesson.progress.learners import Learners
from widgets.room.here import visit
from widgets.table.controller import Controller
from widgets.table.feature import Feature
from widgets.table.features.keeping import Keeping
from widgets.table.features.same_hand import SameHand
from widgets.table.kept import Kept
from widgets.table.session import Session
from widgets.table.whole_games import whole_games


def door_controller(screen: Screen) -> tuple[Controller, Learners]:
    bar, keeping = AddressBar(), Keeping("door", _stand_by())
    front = Door(bar, keeping, screen)
    features = [bar, *whole_games(keeping), front]
    if here := visit():
        features += [SameHand(here), Friends(here, bar, front)]
    return Controller(screen, keeping.original, Settings(), features), front.learners


class AddressBar(Feature):
    """Keeps the address in step with the page, so that a reload or a bookmark finds the same."""

    shareable = True

    def on_set(self, **chosen: object) -> None:
        changes: dict[str, Any] = {n: chosen[n] for n in ("lang", "pace") if n in chosen}
        replace(self.table.settings, **changes)  # refuses a bad value before the address has it
        self._go(changes, push=False)

    def resumed(self, settings: Settings) -> Settings:
        table = self.table
        settings = replace(settings, lang=table.settings.lang, pace=table.settings.pace)
        return (
            settings.projected() if table.address.projector and not settings.projector else settings
        )

    def fits(self, game: Kept, *, loosely: bool = False) -> bool:
        session = game.session
        return self.table.address.fits(session.state, session.roster.people, loosely=loosely)

    def name_game(self) -> None:
        if not self.fits(self.table.game):
            game = self.table.state.game
            wanted = table_parameters(game)
            if game.players == type(game)().players:
                wanted["players"] = None
            self._go(dict.fromkeys(DEAL_PARAMETERS) | wanted, push=self.table.address.game is None)

    def name_door(self) -> None:
        self._go(dict.fromkeys(DEAL_PARAMETERS), push=True)

    def name_table(self, code: int) -> None:
        named = dict.fromkeys(DEAL_PARAMETERS) | {"table": code}
        self._go(named, push=not self.table.address.table)

    def _go(self, changes: Mapping[str, object], *, push: bool) -> None:
        table = self.table
        query = table.address.query(**changes)
        table.address = Address(table.address.page + query)
        table.screen.reply(table.lang, address={"query": query, "push": push})


class Door(Feature):
    """Covers the table for as long as an unplayed game stands by on it."""

    def __init__(self, bar: AddressBar, keeping: Keeping, screen: Screen) -> None:
        self._bar, self._keeping = bar, keeping
        self.learners = Learners(screen, self._show_progress)
        self._last_played: list[Kept] = []
        """The game left for the door, for Forward to find in a browser with no storage."""

    def on_hello(self, page: Hello) -> None:
        """Also comes when the browser goes back or forward."""
        table, address = self.table, self.table.address
        table.settings = replace(table.settings, lang=address.lang, pace=address.pace)
        if address.table:  # What to show is for `Friends` to say.
            self._leave_table()
        elif address.game is None:
            self._leave_table()
            table.redraw()
        else:
            self._follow(address.game, page)
        if address.problems:
            table.notify(sentences(*address.problems))

    def on_home(self) -> None:
        self._leave_table()
        self._bar.name_door()
        self.table.redraw()

    def on_start(self, game: str) -> None:
        self._begin(_against_bots(game_named(game)()))

    def switched(self) -> None:
        if not self.at_door:
            self._bar.name_game()

    def cover(self) -> DoorScene | None:
        if not self.at_door:
            return None
        shelf = self._keeping.shelved()[0]
        return door(self.table.lang, self.table.address, shelf, self.learners.stored, self._own)

    def panel(self, name: str, form: Form) -> Panel | None:
        return self._learners_panel() if name == LEARNERS else None

    def _learners_panel(self) -> Panel:
        return {"name": LEARNERS, "title": _("Your progress"), "blocks": self.learners.blocks()}

    def _show_progress(self) -> None:
        if self.at_door:
            self.table.redraw()
            self.table.screen.reply(self.table.lang, panel=self._learners_panel(), refresh=True)

    def around(self, around: AroundTable) -> None:
        around |= {"page": True, "progress": self.learners.around()}
        if self.at_door:
            around |= {"tools": [], "keep": None, "clock": None}
        else:
            around["home"] = button(_("Front door"), act("home"), "home")

    @cached_property
    def _own(self) -> list[OwnLesson]:
        """Read once for each visit, since the door is drawn at each change of progress."""
        return own_lessons()

    @property
    def at_door(self) -> bool:
        return self.table.session is self._keeping.original

    def _follow(self, game: Game, page: Hello) -> None:
        """Resume the tab's latest game that fits the address, or else deal one."""
        address, keeping = self.table.address, self._keeping
        at_hand = self._last_played if self.at_door else [self.table.game]
        for kept in chain(at_hand, keeping.read(page.kept)):
            # A reload asks for no other game, even if the address leaves out this one's rules.
            if self._bar.fits(kept, loosely=page.refreshed):
                keeping.resume(kept)
                break
        else:
            self._begin(_against_bots(game, address.deal, address.first or 0, address.seat or 0))
        if not self.table.session.can_undo:
            waiting = keeping.shelved()[0]
            if alike := [kept for kept in waiting if kept.session.state.game.name == game.name]:
                keeping.offer_back(max(alike, key=self._bar.fits).session)

    def _begin(self, session: Session) -> None:
        now = self.table.settings
        plain = Settings(lang=now.lang, pace=now.pace, sound=now.sound)
        self._keeping.begin(
            Kept(session, plain.projected() if self.table.address.projector else plain)
        )

    def _leave_table(self) -> None:
        if not self.at_door:
            self._last_played = [self.table.game]
        self._keeping.swap(Kept(self._keeping.original, self.table.settings))


def _against_bots(game: Game, deal: str | None = None, first: int = 0, seat: int = 0) -> Session:
    return Session(game.start(deal, first), alone(game.players, seat))


def _stand_by() -> Session:
    """The unplayed game behind the door, which gives the new-game panel its first values."""
    return _against_bots(next(iter(GAMES.values()))())
