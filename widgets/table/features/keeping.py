"""The browser keeps a table's games: the one on the table, and a shelf of others."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kit.errors import BadRecord
from kit.words import Phrase, _
from widgets.core.acts import Hello
from widgets.core.controls import act, button
from widgets.core.messages import AroundTable, Keep
from widgets.core.pictures import icon
from widgets.table import buttons, kept
from widgets.table.feature import Feature
from widgets.table.kept import Kept
from widgets.table.session import Session

CAUGHT_UP = _("This game went on in another tab. Here is where it got to.")


class Keeping(Feature):
    """`slot` names the table's place in the tab's storage, and `original` is its first game."""

    def __init__(self, slot: str, original: Session) -> None:
        self.slot, self.original = slot, original
        self.shelf: dict[str, Kept] = {}
        """Games that are not on the table, the newest first."""

    def on_hello(self, page: Hello) -> None:
        for game in (*self.read(page.unfinished), *self.read(page.finished)):
            name = game.session.name
            further = game.session.contains(self.shelf.get(name, game).session)
            if further and name != self.table.session.name:
                self.shelf[name] = game

    def on_read(self) -> None:
        self.send()

    def on_ballot(self) -> None:
        self.send()

    def on_resume(self, name: str) -> None:
        if game := self.shelf.get(name):
            self.resume(game.with_settings(lang=self.table.settings.lang))

    def on_overtaken(self, name: str, text: str) -> None:
        """The browser holds this game as another tab left it, and asks before writing over it."""
        table, ours = self.table, self.table.session
        if name != ours.name:
            return
        theirs = next(self.read([text]), None)
        if theirs and ours.contains(theirs.session):
            self.send(replaces=text)
        elif theirs and theirs.session.contains(ours):
            self.resume(theirs.with_settings(lang=table.settings.lang))
            table.notify(CAUGHT_UP, picture="check")
        else:
            ours.branch_off()
            table.redraw()
            if theirs:
                self.shelf = {theirs.session.name: theirs} | self.shelf
                other = button(_("Open the other one"), act("resume", name=theirs.session.name))
                both = _("This game went another way in another tab. Both games are kept.")
                table.notify(both, other, picture="check")

    def around(self, around: AroundTable) -> None:
        around |= {"slot": self.slot, "keep": self.keep()}
        around["lost"] = around["lost"] | {"kept": _("Your game is kept.")}
        around["cannotKeep"] = {
            "art": icon("warning"),
            "text": _("This browser cannot keep the game, so a reload will lose it."),
            "buttons": [buttons.SAVE],
        }

    def begin(self, game: Kept) -> None:
        earlier = self.table.session
        self.swap(game)
        self.table.open_play()
        self.offer_back(earlier)

    def resume(self, game: Kept) -> None:
        """Take up a game, as far on as the browser has it."""
        table, settings = self.table, game.settings
        for feature in table.features:
            settings = feature.resumed(settings)
        shelved = self.shelf.get(game.session.name, game)
        further = shelved if shelved.session.contains(game.session) else game
        self.swap(replace(further, settings=settings))
        table.redraw()
        if table.state != game.session.state:
            table.notify(CAUGHT_UP, picture="check")

    def swap(self, game: Kept, *, shelve: bool = True) -> None:
        """Put this game on the table, and the one that was there on the shelf."""
        if shelve:
            unfinished, finished = kept.latest([self.table.game, *self.shelf.values()])
            self.shelf = {each.session.name: each for each in (*unfinished, *finished)}
        self.shelf.pop(game.session.name, None)
        self.table.switch_to(game)
        self.table.close_panel()

    def offer_back(self, earlier: Session, text: Phrase | None = None) -> None:
        if earlier.name in self.shelf and (text or earlier.unfinished):
            back = button(_("Go back to it"), act("resume", name=earlier.name), "undo")
            self.table.notify(text or _("Your unfinished game is kept."), back, picture="check")

    def shelved(self) -> tuple[list[Kept], list[Kept]]:
        """The unfinished games and the finished ones that are worth listing."""
        return kept.latest(self.shelf.values())

    def read(self, texts: object) -> Iterator[Kept]:
        return kept.read_all(texts, self.original)

    def send(self, replaces: str | None = None) -> None:
        """For a change that shows in no update."""
        if keep := self.keep():
            self.table.screen.reply(self.table.lang, keep=keep | {"replaces": replaces})

    def keep(self) -> Keep | None:
        session = self.table.session
        try:
            text = kept.written(self.table.game)
        except BadRecord:  # too long for a record, but it can still be played
            return None
        return Keep(
            name=session.name, text=text, unfinished=session.unfinished, finished=session.finished
        )


class Reloading(Feature):
    """A table on a notebook's page meets that page. The play page has a door for this."""

    def __init__(self, keeping: Keeping) -> None:
        self._keeping = keeping

    def on_hello(self, page: Hello) -> None:
        table, keeping = self.table, self._keeping
        if table.address.projector and not table.settings.projector:
            table.settings = table.settings.projected()
            table.redraw()
        last = next(keeping.read(page.kept), None)
        # Only a reload resumes. A cell run after a restart asks for a new game, or may not.
        if last and page.reloaded and not table.touched:
            keeping.resume(last)
            return
        if table.unread:
            table.redraw()
        keeping.send()
        if last:
            keeping.offer_back(last.session)
