"""The class as a whole: its door, its name and its spreadsheets."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from kit.words import _, languages
from kit.workbook import XLSX
from widgets.core.acts import Handler
from widgets.core.address import LIVE_PAGE, ROOM_VARIABLE, TEACHER_PAGE, Address, page_address
from widgets.core.blocks import box, buttons, fields, fold, form, heading, note
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.settings import LANGUAGE
from widgets.core.shapes import Block
from widgets.room import classes
from widgets.teacher.live import hands
from widgets.teacher.live.watch import Watch, lesson_name
from widgets.teacher.marks import sheets
from widgets.teacher.marks.showing import own_words


def room_page(name: str) -> str:
    """From the root, since the teacher's cookie is for the host that they came by."""
    return f"{urlsplit(os.environ.get(ROOM_VARIABLE, '')).path}/{name}"


def elsewhere(address: Address, lang: str) -> Block:
    plans = button(_("Plans and paper"), None, "log", href=page_address(TEACHER_PAGE, lang=lang))
    tongues = (
        button(LANGUAGE.say(each), None, "globe", href=LIVE_PAGE + address.query(lang=each))
        for each in languages()
        if each != lang
    )
    return box("elsewhere", "links", buttons(plans, *tongues))


@dataclass
class Office(Handler):
    watch: Watch
    hand_over: Callable[[str, str, bytes], None]

    def on_door(self, closed: bool) -> None:
        self.watch.store.close_room(closed)

    def on_name_class(self, form: Form) -> None:
        classes.rename(self.watch.store.about().file, form.value("called"))

    def on_save(self, name: str) -> None:
        self._save(f"{name}-marks", sheets.as_workbook(self.watch.showing(name)))

    def on_save_hands(self) -> None:
        self.watch.refresh()
        self._save("hands", sheets.written({_("The same hand"): self._hands()}, self.watch.lang))

    def _save(self, what: str, contents: bytes) -> None:
        name = "".join(c if c.isalnum() else "-" for c in self.watch.store.about().name)
        self.hand_over(f"{name}-{what}.xlsx", XLSX, contents)

    def _hands(self) -> Iterator[sheets.Row]:
        yield [_("Pupil"), _("Game"), _("How far"), _("result"), _("Moves")]
        for deal in reversed(self.watch.store.deals.all()):
            for game in hands.games_on(self.watch, deal):
                how = _("won") if game.won else _("finished") if game.finished else _("begun")
                score = game.score if game.finished else None
                yield [game.name, hands.deal_name(deal), how, score, ", ".join(game.moves)]

    def blocks(self) -> list[Block]:
        return [self._room(), self._spreadsheets()]

    def _room(self) -> Block:
        store = self.watch.store
        name, closed = store.about().name, store.room_closed
        called = fields(field("called", _("The class's name"), name), row=True)
        naming = fold(
            _("Rename"), form("name", called, submit=button(_("Rename"), act("name_class")))
        )
        if not self.watch.is_live:
            again = _(
                'To teach it again, start the kit with: --classroom --class "{name}"', name=name
            )
            return box("room", "task", heading(_("The room")), own_words(again), naming)
        ways = buttons(
            button(
                _("Open the room") if closed else _("Close the room"),
                act("door", closed=not closed),
            ),
            button(_("Open on my phone"), None, href=room_page("phone"), apart=True),
        )
        told = note(_("In a closed room, those who have joined go on, and nobody else can."), "who")
        return box("room", "task", heading(_("The room")), ways, told, naming)

    def _spreadsheets(self) -> Block:
        watch = self.watch
        saves = [button(lesson_name(n), act("save", name=n), "save") for n in watch.lessons()]
        if watch.store.deals.all():
            saves.append(button(_("The same hand"), act("save_hands"), "save"))
        listed = buttons(*saves) if saves else note(_("There is no work yet."), "who")
        return box("spreadsheets", "task", heading(_("Marks and data, as spreadsheets")), listed)
