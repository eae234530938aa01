"""In a class, the way from the front door to a table with friends, and back.

The address names the table and the store says whose seat is there. `look` makes the page agree.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kit.catalogue import game_named
from kit.errors import KitError
from kit.words import _
from widgets.core.acts import Hello
from widgets.core.forms import Form
from widgets.core.messages import AroundTable, Panel
from widgets.core.scenes import Scene
from widgets.core.settings import LABELS
from widgets.home import waiting
from widgets.room.errors import NotStored, RoomError
from widgets.table.feature import Feature
from widgets.table.features.coach import Coach
from widgets.table.features.company import Company
from widgets.table.features.lookups import Lookups
from widgets.table.features.menu import FOR_ONE_DEVICE, Menu
from widgets.table.features.review import Review
from widgets.table.kept import Kept
from widgets.table.session import Session
from widgets.table.shared import Choice, SharedSession

if TYPE_CHECKING:
    from widgets.home.door import AddressBar, Door
    from widgets.room.here import Visit
    from widgets.room.tables import SharedTable

AIDS = [name for name in LABELS if name not in FOR_ONE_DEVICE]
"""The class keeps them for each pupil, since the browser keeps nothing of a shared game."""


class Friends(Feature):
    """It is the last feature, so no act goes on to another once the table has changed."""

    shareable = True

    def __init__(self, visit: Visit, bar: AddressBar, door: Door) -> None:
        self._visit, self._tables, self._bar, self._door = visit, visit.store.tables, bar, door
        self._company: Company | None = None
        self._cover: Scene | None = None
        self._at_the_door: tuple[list[Feature], Session]

    # Keeping up.

    def on_look(self, back: bool = False) -> None:
        """The class line has news, or the pupil is `back`, and takes over from a stand-in."""
        if not (self._company or self._door.at_door):
            return
        found = self._seated()
        try:
            if back and found and found[0].sitters[found[1]].presence == "awaited":
                self._tables.sit(found[0].id, self._pupil)
                found = self._seated()
        finally:  # With a full disk there is still a table to see.
            self._show(found)

    def on_hello(self, page: Hello) -> None:
        if self._company:
            self._stand_up()
            self._door.on_hello(page)
        self._cover = None
        self.on_look(back=True)

    def on_move(self) -> None:
        if self._company:
            self.on_look()

    on_say = on_stand_in = on_move

    def on_set(self) -> None:
        if self._company:
            self._keep_aids()

    def _keep_aids(self) -> None:
        on = [name for name in AIDS if getattr(self.table.settings, name)]
        with suppress(NotStored):  # With a full disk they still last until a reload.
            self._tables.keep_aids(self._pupil, on)

    # Coming and going.

    def on_invite(self, game: str) -> None:
        self._go_to(self._tables.open(game_named(game)(), [self._pupil]))

    def on_sit(self, form: Form, code: str = "") -> None:
        pupil, stored = self._pupil, self._tables.with_code(code or form.value(waiting.CODE))
        if stored is None:
            raise RoomError(_("No table has that code. It has four digits: ask your friend again."))
        self._tables.sit(stored.id, pupil)
        self._go_to(stored)

    def on_arrange(self, form: Form) -> None:
        if stored := self._waiting_at():
            choice = Choice(form, stored.start.game, stored.bot)
            try:
                self._tables.set_up(stored.id, choice.game(), choice.bot)
            except KitError as error:
                panel = waiting.set_up(stored, form) | {"problem": error.phrase}
                self.table.screen.reply(self.table.lang, panel=panel)
                return
        self.table.close_panel()
        self.on_look()

    def on_begin(self) -> None:
        if stored := self._waiting_at():
            self._tables.begin(stored.id)
        self.on_look()

    def on_again(self) -> None:
        if self._company and self.table.state.over and (found := self._seated()):
            self._go_to(self._tables.again(found[0].id, self._pupil))

    def on_leave(self) -> None:
        found, in_play = self._seated(), self._company and not self.table.state.over
        if found:
            self._tables.leave(self._pupil)
        if self._company or self._door.at_door:
            self._stand_up()
            self._door.on_home()
        if found and in_play:
            kept = _("A bot plays for you. To come back, type {code}.", code=str(found[0].code))
            self.table.notify(kept, picture="check")

    def on_home(self) -> None:
        """The seat stays theirs."""
        if self._company:
            self._stand_up()
            self._door.on_home()

    # What is shown.

    def cover(self) -> Scene | None:
        self._cover = self._covering()
        return self._cover

    def around(self, around: AroundTable) -> None:
        if self._company:
            self._door.around(around)

    def panel(self, name: str, form: Form) -> Panel | None:
        stored = self._waiting_at() if name == waiting.SET_UP else None
        return waiting.set_up(stored, form) if stored else None

    def _covering(self) -> Scene | None:
        if stored := self._door.at_door and self._waiting_at():
            return waiting.room(stored, self._pupil)
        if (scene := self._door.cover()) is None:
            return None
        if self._visit.is_teacher:
            return waiting.for_the_teacher(scene)
        pupil = self._visit.pupil
        theirs = self._tables.of(pupil.id) if pupil else None
        return waiting.with_friends(scene, theirs, self.table.address.table or "")

    def _show(self, found: tuple[SharedTable, int] | None) -> None:
        table, company = self.table, self._company
        if found is None or not found[0].begun:
            self._stand_up()
            if company or self._cover != self._covering():
                table.redraw()
            return
        stored, seat = found
        if not company or (company.session.stored.id, company.session.seat) != (stored.id, seat):
            company = self._sit_down(stored, seat)
        company.catch_up(stored)

    def _sit_down(self, stored: SharedTable, seat: int) -> Company:
        table, session = self.table, SharedSession(self._visit, stored, seat)
        self._stand_up()
        self._at_the_door = table.features, table.session
        self._company = company = Company(session)
        table.equip([self._bar, Coach(), Review(), Lookups(), company, Menu(), self], [seat])
        aids: dict[str, Any] = dict.fromkeys(self._tables.aids(self._pupil), True)
        theirs = replace(table.settings, open_hands=False, projector=False, clock=None, **aids)
        table.switch_to(Kept(session, theirs))
        self._keep_aids()
        table.close_panel()
        company.arrive()
        return company

    def _stand_up(self) -> None:
        """The shared game is off the table before any feature that keeps games can see it."""
        if self._company:
            features, session = self._at_the_door
            self._company = None
            self.table.equip(features)
            self.table.switch_to(Kept(session, self.table.settings))
            self.table.close_panel()

    def _go_to(self, stored: SharedTable) -> None:
        if not self._company and not self._door.at_door:
            self._door.on_home()
        self._bar.name_table(stored.code)
        self.on_look()

    def _seated(self) -> tuple[SharedTable, int] | None:
        """The address's table, and the seat there of whoever is at this browser."""
        pupil, stored = self._visit.pupil, self._tables.with_code(self.table.address.table or "")
        if not (pupil and stored) or (seat := stored.seat_of(pupil.id)) is None:
            return None
        return None if stored.sitters[seat].presence == "left" else (stored, seat)

    def _waiting_at(self) -> SharedTable | None:
        found = self._seated()
        return found[0] if found and not found[0].begun else None

    @property
    def _pupil(self) -> int:
        if pupil := self._visit.pupil:
            return pupil.id
        raise RoomError(_("Join with your first name, so that your friends know who you are."))
