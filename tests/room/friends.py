"""Pupils' play pages, each with its own connection to the class as a kernel has."""

import os
import secrets
from unittest.mock import patch

from tests.widgets.pages import Page, as_sent
from widgets import FrontDoor
from widgets.core.hosting import VISITOR_VARIABLE


def enrol(store, name):
    """Gives the pupil's id. Their name also stands for their browser."""
    pupil = store.pupils.join(name, secrets.token_hex(16), name).pupil
    store.pupils.place(pupil, "play", 0)
    return pupil


class Tab(Page):
    """`sent` is all that has left for the browser."""

    def __init__(self, visitor, query=""):
        self.visitor, self.sent = visitor, []
        with patch.dict(os.environ, {VISITOR_VARIABLE: visitor}):
            super().__init__(FrontDoor())
        self.store = self.table.features[-1]._visit.store
        self._news = None
        self.hello(query)

    def _see(self, update):
        self.sent.append(as_sent(update))
        super()._see(update)

    def _hear(self, message, buffers=None):
        self.sent.append(as_sent(message.get("content", {})))
        super()._hear(message, buffers)

    def do(self, do, **details):
        return self.send({"do": do, **details})

    def nudged(self):
        """Look only if the class line would ask for it."""
        pupil = self.store.pupils.at(self.visitor)
        before, self._news = self._news, self.store.tables.news(pupil and pupil.id)
        return self.do("look") if before != self._news else self

    def sit(self, code):
        return self.do("sit", form={"table_code": code})

    @property
    def table(self):
        return self.widget._controller

    @property
    def notice(self):
        return self.reply("notice")["text"]

    @property
    def chairs(self):
        return [(each["name"], each.get("note")) for each in self.scene["waiting"]["chairs"]]

    def offers(self):
        scene = self.scene
        return [e["act"] for e in (*scene["choices"], *scene["hand"]["cards"]) if "act" in e]
