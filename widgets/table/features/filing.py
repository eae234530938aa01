"""A controller that saves games to files, and opens them with everybody in their seat."""

from __future__ import annotations

from dataclasses import replace

from kit import record
from kit.errors import BadRecord, KitError
from kit.game import State
from kit.words import _, sentences
from widgets.core.screen import Data, act, button
from widgets.games.seats import alone
from widgets.table import keeping, panels
from widgets.table.features.new_game import Draft
from widgets.table.features.shelving import ShelvingController
from widgets.table.keeping import Kept
from widgets.table.session import Session


class FilingController(ShelvingController):
    def on_save(self, message: Data) -> None:
        name = (
            f"{self.state.game.name}-{self.session.name[:4]}-move-{len(self.session.states)}.json"
        )
        seats = () if self.session.guessed else keeping.seats_written(self.session)
        text = record.written(self.state, seats)
        self.screen.reply(self.lang, download={"name": name, "text": text})

    def on_open(self, message: Data) -> None:
        try:
            if message.get("too_big"):
                raise BadRecord(record.too_big())
            session = self._opened(*record.read(message.get("file", b"")))
        except KitError as error:
            self.notify(sentences(_("That file was not opened."), error.phrase))
        else:
            self.begin(Kept(session, replace(self.settings, clock=None)))

    def on_seats(self, message: Data) -> None:
        """Settle who plays a file's game. With no form, the guess was right."""
        if not self.session.guessed:
            return
        draft = Draft(self.kept, message.get("form"))
        try:
            session = Session(self.state, draft.seats(), self.session.name, from_file=True)
        except KitError as error:
            self.screen.reply(self.lang, panel=draft.seats_panel(error.phrase))
        else:
            self.begin(Kept(session, self.settings))

    @property
    def bot_is_due(self) -> bool:
        return super().bot_is_due and not self.session.guessed

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        busy = self.decision.card is not None or self.decision.quiz or "vote" in scene
        if busy or not self.session.guessed:
            return scene
        unknown = _("This file does not say who was playing.")
        choose = panels.opens("seats", _("Choose the players"), "new")
        if self.state.over:
            return scene | {"told": unknown, "choices": [choose]}
        agree = button(_("Yes, they are bots"), act("seats"), "play", next=True, primary=True)
        others = [] if self.session.bot_to_move else scene["choices"]
        return scene | {
            "phase": "move",
            "auto": None,
            "told": scene["told"] if scene.get("hinted") else unknown,
            "prompt": _("Are the others bots?"),
            "choices": [agree, choose, *others],
        }

    def _opened(self, state: State, seats: record.Seats) -> Session:
        if seats:
            return Session(state, keeping.seats_read(seats, self.original), from_file=True)
        # Bots answer at once, so a game is nearly always saved on a person's turn.
        now, count = self.session, state.game.players
        alike = len(now.seats) == count and (state.turn or 0) in now.roster.people
        session = Session(state, now.seats if alike else alone(count, state.turn), from_file=True)
        session.guessed = len(session.roster.people) < count
        return session
