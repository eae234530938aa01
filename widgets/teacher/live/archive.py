"""The classes on this computer: opening a past one, and deleting it for good."""

from __future__ import annotations

import time

from kit.words import _
from widgets.core.acts import Handler
from widgets.core.address import LIVE_PAGE, page_address
from widgets.core.blocks import box, buttons, heading, note
from widgets.core.controls import act, button
from widgets.core.shapes import Block
from widgets.lesson.progress.learners import asks_first
from widgets.room import classes
from widgets.room.errors import RoomError
from widgets.room.store import About
from widgets.teacher.marks.showing import own_words


class Archive(Handler):
    """The list is read when it is asked for, and not at each of the pupils' answers."""

    def __init__(self) -> None:
        self._listed: tuple[list[About], list[RoomError]] | None = None

    def forget(self) -> None:
        self._listed = None

    def on_delete(self, name: str) -> None:
        self.forget()
        classes.delete(self.find(name).file)

    @staticmethod
    def find(class_id: str) -> About:
        for about in classes.listed():
            if about.id == class_id:
                return about
        raise RoomError(_("There is no such class."))

    def blocks(self, lang: str, but: set[str]) -> list[Block]:
        self._listed = self._listed or (classes.listed(), [*classes.unreadable().values()])
        readable, troubles = self._listed
        listed = [_entry(about, lang) for about in readable if about.id not in but]
        listed += [own_words(trouble.phrase, "wrong") for trouble in troubles]
        none = note(_("There are none on this computer."), "who")
        return [box("past", "task", heading(_("Other classes")), *(listed or [none]))]


def _entry(about: About, lang: str) -> Block:
    day = time.strftime("%Y-%m-%d", time.localtime(about.used))
    link = page_address(LIVE_PAGE, lang=lang, **{"class": about.id})
    deleting = asks_first(
        _("Delete"),
        _("This erases {name}, its pupils and all their work, for good.", name=about.name),
        act("delete", name=about.id),
    )
    return box(
        about.id,
        "bar",
        buttons(button(about.name, None, "open", href=link)),
        own_words(_("{day}, pupils: {n}", day=day, n=about.pupils), "who"),
        deleting,
    )
