"""A controller whose games the browser keeps: the one on the table, and a shelf of others."""

from __future__ import annotations

from dataclasses import replace

from kit.errors import BadRecord
from kit.notation import Move
from kit.words import Phrase, _
from widgets.core.screen import Data, Screen, act, button
from widgets.core.settings import Settings
from widgets.table import keeping
from widgets.table.features.projecting import ProjectingController
from widgets.table.keeping import Kept
from widgets.table.session import Session

CAUGHT_UP = _("This game went on in another tab. Here is where it got to.")


class ShelvingController(ProjectingController):
    """`slot` names this table's place in the tab's storage."""

    def __init__(self, screen: Screen, session: Session, settings: Settings, slot: str) -> None:
        super().__init__(screen, session, settings)
        self.slot, self.original = slot, session
        self.shelf: dict[str, Kept] = {}
        """Games that are not on the table, the newest first."""
        self.touched = False

    @property
    def kept(self) -> Kept:
        return Kept(self.session, self.settings)

    def on_hello(self, message: Data) -> None:
        super().on_hello(message)
        if self.address.projector and not self.settings.projector:
            self.settings = self.settings.projected()
            self.redraw()
        self.stock_shelf(message)
        kept = next(keeping.read_all(message.get("kept"), self.original), None)
        # Only a reload resumes. A cell run after a restart asks for a new game, or may not.
        if kept and message.get("reloaded") and not self.touched:
            self.resume(kept)
            return
        if self.session.unread:
            self.redraw()
        self._send_keep()
        if kept:
            self.offer_back(kept.session)

    def on_read(self, message: Data) -> None:
        super().on_read(message)
        self._send_keep()

    def on_ballot(self, message: Data) -> None:
        super().on_ballot(message)
        self._send_keep()

    def on_overtaken(self, message: Data) -> None:
        """The browser holds this game as another tab left it, and asks before writing over it."""
        if message.get("name") != self.session.name:
            return
        text = message.get("text")
        theirs = next(keeping.read_all([text], self.original), None)
        if theirs and self.session.contains(theirs.session):
            self._send_keep(replaces=text)
        elif theirs and theirs.session.contains(self.session):
            self.resume(Kept(theirs.session, replace(theirs.settings, lang=self.settings.lang)))
            self.notify(CAUGHT_UP, picture="check")
        else:
            self.session.branch_off()
            self.redraw()
            if theirs:
                self.shelf = {theirs.session.name: theirs} | self.shelf
                other = button(_("Open the other one"), act("resume", name=theirs.session.name))
                both = _("This game went another way in another tab. Both games are kept.")
                self.notify(both, other, picture="check")

    def on_resume(self, message: Data) -> None:
        if kept := self.shelf.get(str(message.get("name"))):
            self.resume(Kept(kept.session, replace(kept.settings, lang=self.settings.lang)))

    def begin(self, kept: Kept) -> None:
        earlier = self.session
        self._replace(kept.session)
        self.settings = kept.settings
        self.open_play()
        self.offer_back(earlier)

    def resume(self, kept: Kept) -> None:
        """Take up a game, as far on as the browser has it."""
        known = kept.session
        shelved = self.shelf.get(known.name, kept).session
        self._replace(shelved if shelved.contains(known) else known)
        self.settings = kept.settings
        self.redraw()
        if self.state != known.state:
            self.notify(CAUGHT_UP, picture="check")

    def stock_shelf(self, message: Data) -> None:
        for listed in ("unfinished", "finished"):
            for kept in keeping.read_all(message.get(listed), self.original):
                name = kept.session.name
                further = kept.session.contains(self.shelf.get(name, kept).session)
                if further and name != self.session.name:
                    self.shelf[name] = kept

    def shelve(self) -> None:
        unfinished, finished = keeping.latest([self.kept, *self.shelf.values()])
        self.shelf = {kept.session.name: kept for kept in (*unfinished, *finished)}

    def offer_back(self, earlier: Session, text: Phrase | None = None) -> None:
        if earlier.name in self.shelf and (text or earlier.unfinished):
            back = button(_("Go back to it"), act("resume", name=earlier.name), "undo")
            self.notify(text or _("Your unfinished game is kept."), back, picture="check")

    def play(self, move: Move) -> None:
        super().play(move)
        self.touched = True

    def _send_keep(self, **more: object) -> None:
        if keep := self._keep():
            self.screen.reply(self.lang, keep=keep | more)

    def _keep(self) -> Data | None:
        session = self.session
        try:
            text = keeping.written(self.kept)
        except BadRecord:  # too long for a record, but it can still be played
            return None
        standing = {"unfinished": session.unfinished, "finished": session.finished}
        return {"name": session.name, "text": text, **standing}

    def _replace(self, session: Session, *, shelve: bool = True) -> None:
        if shelve:
            self.shelve()
        self.shelf.pop(session.name, None)
        self.touched = True
        self.seat(session)
        self.screen.reply(self.lang, close=True)
