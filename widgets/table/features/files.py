"""Saving games to files, and opening them with everybody in their seat."""

from __future__ import annotations

from dataclasses import replace

from kit import record
from kit.errors import BadRecord, KitError
from kit.game import State
from kit.words import _, sentences
from widgets.core.controls import Button, act, button
from widgets.core.forms import Form
from widgets.core.messages import AroundTable, Panel
from widgets.core.scenes import BoardScene
from widgets.games.seats import alone
from widgets.table import buttons, kept
from widgets.table.feature import Feature
from widgets.table.features.keeping import Keeping
from widgets.table.features.new_game import Draft
from widgets.table.kept import Kept
from widgets.table.session import Session


class Files(Feature):
    def __init__(self, keeping: Keeping) -> None:
        self._keeping = keeping

    def on_save(self) -> None:
        session = self.table.session
        name = f"{session.state.game.name}-{session.name[:4]}-move-{len(session.states)}.json"
        text = record.written(session.state, () if session.guessed else kept.seats_written(session))
        self.table.screen.reply(self.table.lang, download={"name": name, "text": text})

    def on_open(self, file: bytes, too_big: bool = False) -> None:
        try:
            if too_big:
                raise BadRecord(record.too_big())
            session = self._opened(*record.read(file))
        except KitError as error:
            self.table.notify(sentences(_("That file was not opened."), error.phrase))
        else:
            self._keeping.begin(Kept(session, replace(self.table.settings, clock=None)))

    def on_seats(self, form: Form) -> None:
        """Settle who plays a file's game. With an empty form, the guess was right."""
        table = self.table
        if not table.session.guessed:
            return
        draft = Draft(table.game, form)
        try:
            session = Session(table.state, draft.seats(), table.session.name, from_file=True)
        except KitError as error:
            table.screen.reply(table.lang, panel=draft.seats_panel(error.phrase))
        else:
            self._keeping.begin(Kept(session, table.settings))

    def at_rest(self, scene: BoardScene, *, arriving: bool) -> None:
        table = self.table
        if not table.session.guessed or table.decision.begun or "vote" in scene:
            return
        unknown = _("This file does not say who was playing.")
        choose = buttons.opens("seats", _("Choose the players"), "new")
        if table.state.over:
            scene |= {"told": unknown, "choices": [*scene["choices"], choose]}
            return
        agree = button(_("Yes, they are bots"), act("seats"), "play", next=True, primary=True)
        scene |= {
            "phase": "move",
            "auto": None,
            "told": scene["told"] if scene.get("hinted") else unknown,
            "prompt": _("Are the others bots?"),
            "choices": [agree, choose, *(() if table.session.bot_to_move else scene["choices"])],
        }

    def around(self, around: AroundTable) -> None:
        around["biggest"] = record.MOST_BYTES

    def panel(self, name: str, form: Form) -> Panel | None:
        return Draft(self.table.game, form).seats_panel() if name == "seats" else None

    def in_menu(self) -> list[Button]:
        return [buttons.SAVE, buttons.OPEN]

    def _opened(self, state: State, seats: record.Seats) -> Session:
        if seats:
            return Session(state, kept.seats_read(seats, self._keeping.original), from_file=True)
        # Bots answer at once, so a game is nearly always saved on a person's turn.
        now, count = self.table.session, state.game.players
        alike = len(now.seats) == count and (state.turn or 0) in now.roster.people
        session = Session(state, now.seats if alike else alone(count, state.turn), from_file=True)
        session.guessed = len(session.roster.people) < count
        return session
