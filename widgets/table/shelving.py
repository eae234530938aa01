"""A host whose games the browser keeps: the one on the table, and a shelf of others."""

from __future__ import annotations

from dataclasses import replace

from kit.errors import BadRecord
from kit.notation import Move
from kit.words import Phrase, _
from widgets.table import keeping
from widgets.table.keeping import Kept
from widgets.table.projecting import ProjectingHost
from widgets.table.screen import Data, Screen, act, button
from widgets.table.settings import Settings
from widgets.table.sitting import Sitting

CAUGHT_UP = _("This game went on in another tab. Here is where it got to.")


class ShelvingHost(ProjectingHost):
    """`slot` names this table's place in the tab's storage."""

    def __init__(self, screen: Screen, sitting: Sitting, settings: Settings, slot: str) -> None:
        super().__init__(screen, sitting, settings)
        self.slot, self.original = slot, sitting
        self.shelf: dict[str, Kept] = {}
        """Games that are not on the table, the newest first."""
        self.touched = False

    @property
    def kept(self) -> Kept:
        return Kept(self.sitting, self.settings)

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
        if self.sitting.unread:
            self.redraw()
        self._send_keep()
        if kept:
            self.offer_back(kept.sitting)

    def on_read(self, message: Data) -> None:
        super().on_read(message)
        self._send_keep()

    def on_ballot(self, message: Data) -> None:
        super().on_ballot(message)
        self._send_keep()

    def on_overtaken(self, message: Data) -> None:
        """The browser holds this game as another tab left it, and asks before writing over it."""
        if message.get("name") != self.sitting.name:
            return
        text = message.get("text")
        theirs = next(keeping.read_all([text], self.original), None)
        if theirs and self.sitting.contains(theirs.sitting):
            self._send_keep(replaces=text)
        elif theirs and theirs.sitting.contains(self.sitting):
            self.resume(Kept(theirs.sitting, replace(theirs.settings, lang=self.settings.lang)))
            self.notify(CAUGHT_UP, picture="check")
        else:
            self.sitting.branch_off()
            self.redraw()
            if theirs:
                self.shelf = {theirs.sitting.name: theirs} | self.shelf
                other = button(_("Open the other one"), act("resume", name=theirs.sitting.name))
                both = _("This game went another way in another tab. Both games are kept.")
                self.notify(both, other, picture="check")

    def on_resume(self, message: Data) -> None:
        if kept := self.shelf.get(str(message.get("name"))):
            self.resume(Kept(kept.sitting, replace(kept.settings, lang=self.settings.lang)))

    def begin(self, kept: Kept) -> None:
        earlier = self.sitting
        self._replace(kept.sitting)
        self.settings = kept.settings
        self.open_play()
        self.offer_back(earlier)

    def resume(self, kept: Kept) -> None:
        """Take up a game, as far on as the browser has it."""
        known = kept.sitting
        shelved = self.shelf.get(known.name, kept).sitting
        self._replace(shelved if shelved.contains(known) else known)
        self.settings = kept.settings
        self.redraw()
        if self.state != known.state:
            self.notify(CAUGHT_UP, picture="check")

    def stock_shelf(self, message: Data) -> None:
        for listed in ("unfinished", "finished"):
            for kept in keeping.read_all(message.get(listed), self.original):
                name = kept.sitting.name
                further = kept.sitting.contains(self.shelf.get(name, kept).sitting)
                if further and name != self.sitting.name:
                    self.shelf[name] = kept

    def shelve(self) -> None:
        unfinished, finished = keeping.latest([self.kept, *self.shelf.values()])
        self.shelf = {kept.sitting.name: kept for kept in (*unfinished, *finished)}

    def offer_back(self, earlier: Sitting, text: Phrase | None = None) -> None:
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
        sitting = self.sitting
        try:
            text = keeping.written(self.kept)
        except BadRecord:  # too long for a record, but it can still be played
            return None
        standing = {"unfinished": sitting.unfinished, "finished": sitting.finished}
        return {"name": sitting.name, "text": text, **standing}

    def _replace(self, sitting: Sitting, *, shelve: bool = True) -> None:
        if shelve:
            self.shelve()
        self.shelf.pop(sitting.name, None)
        self.touched = True
        self.seat(sitting)
        self.screen.reply(self.lang, close=True)
