"""A host that saves games to files, and opens them with everybody in their seat."""

from __future__ import annotations

from dataclasses import replace

from kit import record
from kit.errors import BadRecord, KitError
from kit.game import State
from kit.words import _, sentences
from widgets.table import keeping, panels
from widgets.table.keeping import Kept
from widgets.table.new_game import Draft
from widgets.table.screen import Data, act, button
from widgets.table.seats import alone
from widgets.table.shelving import ShelvingHost
from widgets.table.sitting import Sitting


class FilingHost(ShelvingHost):
    def on_save(self, message: Data) -> None:
        name = (
            f"{self.state.game.name}-{self.sitting.name[:4]}-move-{len(self.sitting.states)}.json"
        )
        seats = () if self.sitting.guessed else keeping.seats_written(self.sitting)
        text = record.written(self.state, seats)
        self.screen.reply(self.lang, download={"name": name, "text": text})

    def on_open(self, message: Data) -> None:
        try:
            if message.get("too_big"):
                raise BadRecord(record.too_big())
            sitting = self._opened(*record.read(message.get("file", b"")))
        except KitError as error:
            self.notify(sentences(_("That file was not opened."), error.phrase))
        else:
            self.begin(Kept(sitting, replace(self.settings, clock=None)))

    def on_seats(self, message: Data) -> None:
        """Settle who plays a file's game. With no form, the guess was right."""
        if not self.sitting.guessed:
            return
        draft = Draft(self.kept, message.get("form"))
        try:
            sitting = Sitting(self.state, draft.seats(), self.sitting.name, from_file=True)
        except KitError as error:
            self.screen.reply(self.lang, panel=draft.seats_panel(error.phrase))
        else:
            self.begin(Kept(sitting, self.settings))

    @property
    def bot_is_due(self) -> bool:
        return super().bot_is_due and not self.sitting.guessed

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        busy = self.decision.card is not None or self.decision.quiz or "vote" in scene
        if busy or not self.sitting.guessed:
            return scene
        unknown = _("This file does not say who was playing.")
        choose = panels.opens("seats", _("Choose the players"), "new")
        if self.state.over:
            return scene | {"told": unknown, "choices": [choose]}
        agree = button(_("Yes, they are bots"), act("seats"), "play", next=True, primary=True)
        others = [] if self.sitting.bot_to_move else scene["choices"]
        return scene | {
            "phase": "move",
            "auto": None,
            "told": scene["told"] if scene.get("hinted") else unknown,
            "prompt": _("Are the others bots?"),
            "choices": [agree, choose, *others],
        }

    def _opened(self, state: State, seats: record.Seats) -> Sitting:
        if seats:
            return Sitting(state, keeping.seats_read(seats, self.original), from_file=True)
        # Bots answer at once, so a game is nearly always saved on a person's turn.
        now, count = self.sitting, state.game.players
        alike = len(now.seats) == count and (state.turn or 0) in now.cast.people
        sitting = Sitting(state, now.seats if alike else alone(count, state.turn), from_file=True)
        sitting.guessed = len(sitting.cast.people) < count
        return sitting
