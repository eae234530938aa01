"""Handing in: one lesson's work, as a file for the teacher."""

from __future__ import annotations

import re

from kit.errors import KitError
from kit.words import _
from widgets.core.acts import Handler
from widgets.core.blocks import box, buttons, heading, note, paragraph, refusal
from widgets.core.controls import act, button
from widgets.core.forms import Form
from widgets.core.screen import Screen
from widgets.core.shapes import Block, Note
from widgets.lesson.progress.learners import Learners, name_form


class Handing(Handler):
    def __init__(self, lesson: str, learners: Learners, screen: Screen) -> None:
        self._lesson, self._learners, self._screen = lesson, learners, screen
        self._news: Note | None = None

    def on_hand_in(self, form: Form) -> None:
        learners = self._learners
        try:
            if not learners.stored.name:
                learners.on_name(form)
        except KitError as error:
            self._news = refusal(error.phrase) | {"plain": True}
            return
        file = learners.file([self._lesson])
        name = "-".join([*re.findall(r"\w+", file.name), self._lesson]) + ".json"
        self._screen.reply("en", download={"name": name, "text": file.written()})
        saved = _("Your work is in your downloads, as {file}. Send it to your teacher.", file=name)
        self._news = note(saved, "right", "check") | {"plain": True, "formulas": None}

    def block(self) -> Block:
        stored = self._learners.stored
        way: Block = name_form(f"hand in {stored.learner}", "", _("Hand in my work"), "hand_in")
        if stored.name:
            way = buttons(button(_("Hand in as {name}", name=stored.name), act("hand_in"), "save"))
        return box(
            "hand in",
            "hand-in",
            heading(_("Is this homework?")),
            paragraph(_("Save your answers as a file for your teacher.")),
            way,
            *([self._news] if self._news else []),
        )
