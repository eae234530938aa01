"""Starting another game, and letting a friend start this one."""

from __future__ import annotations

from dataclasses import replace

from kit.errors import KitError
from kit.game import State
from kit.words import _
from widgets.core import blocks
from widgets.core.address import is_private
from widgets.core.controls import Button, act, button
from widgets.core.forms import Form
from widgets.core.messages import Panel
from widgets.core.scenes import BoardScene
from widgets.core.shapes import Block
from widgets.games.seats import shortened
from widgets.table import buttons
from widgets.table.feature import Feature
from widgets.table.features.keeping import Keeping
from widgets.table.features.new_game import Draft
from widgets.table.kept import Kept
from widgets.table.session import Session

AGAIN = button(_("Play again"), act("again"), "again")
NEW = buttons.opens("new", _("New game"), "new")
SHARE = buttons.opens("share", _("Share this deal"), "link")


class SetUp(Feature):
    def __init__(self, keeping: Keeping) -> None:
        self._keeping = keeping

    def on_deal(self, form: Form) -> None:
        draft = Draft(self.table.game, form)
        try:
            game = draft.read()
        except KitError as error:
            self.table.screen.reply(self.table.lang, panel=draft.panel(error.phrase))
        else:
            self._keeping.begin(game)

    def on_again(self, same: bool = False) -> None:
        start = self.table.session.states[0]
        if not start.opening.prepared and not same:
            start = start.game.start(None, start.turn or 0)
        self._keeping.begin(Kept(self._same_seats(start), self.table.settings))

    def on_retry(self, name: str, place: int) -> None:
        """Play on from an earlier move as a game of its own. This one waits, even if it is over."""
        session = self.table.session
        if name == session.name and place in range(len(session.states) - 1):
            again = self._same_seats(session.states[place])
            again.guessed = session.guessed
            self._keeping.resume(Kept(again, replace(self.table.settings, clock=None)))
            self._keeping.offer_back(session, _("This is a new try. Your game is kept."))

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        state = self.table.state
        if state.over:
            same = button(_("Same deal again"), act("again", same=True))
            others = [NEW] if state.opening.prepared else [same, NEW]
            scene["choices"] = [AGAIN | {"primary": True}, *scene["choices"], *others]

    def ways_out(self) -> list[Button]:
        session = self.table.session
        return [AGAIN] if session.roster.people and not session.people_in else []

    def in_menu(self) -> list[Button]:
        return [NEW, SHARE]

    def panel(self, name: str, form: Form) -> Panel | None:
        if name == "share":
            return {"name": name, "title": SHARE["label"], "blocks": self._sharing()}
        return Draft(self.table.game, form).panel() if name == "new" else None

    def _same_seats(self, state: State) -> Session:
        return Session(state, self.table.session.seats, from_file=self.table.session.from_file)

    def _sharing(self) -> list[Block]:
        state, seat = self.table.state, self.table.viewpoint.chair
        if state.opening.prepared:
            why = _("This position was set up by hand, so it has no deal code. Share it as a file.")
            return [blocks.paragraph(why), blocks.buttons(buttons.SAVE)]
        how = _(
            "With the code {code}, the same players and the same rules, "
            "a friend in seat {n} gets the same cards.",
            code=shortened(str(state.deal)),
            n=seat + 1,
        )
        page: list[Block] = [
            blocks.copyable(_("Deal code"), str(state.deal)),
            blocks.paragraph(how),
        ]
        if link := self.table.address.link_to(state, seat):
            page.append(blocks.copyable(_("Link"), link))
            if is_private(link):
                only = _("The link works on this computer only. The code works anywhere.")
                page.append(blocks.paragraph(only))
        return page
