"""A controller for whole games: undo, panels, settings, new games and the clock."""

from __future__ import annotations

from dataclasses import replace

from kit import record
from kit.errors import KitError
from kit.game import State
from kit.words import _
from widgets.core.screen import Data, act, button, icon
from widgets.core.settings import LABELS
from widgets.games.seats import alone
from widgets.table import panels
from widgets.table.features.filing import FilingController
from widgets.table.features.new_game import Draft
from widgets.table.keeping import Kept
from widgets.table.offers import Decision
from widgets.table.session import Session


class TableController(FilingController):
    def on_undo(self, message: Data) -> None:
        if self.state.timed_out:  # or the clock would end the game again at once
            self.settings = replace(self.settings, clock=None)
        self.session.undo()
        self._jumped()

    def on_redo(self, message: Data) -> None:
        self.session.redo()
        self._jumped()

    def on_time_up(self, message: Data) -> None:
        if self._clock() and message.get("name") == self.session.name:
            self.session.time_up()
            self.changed()
            self.show([self.at_rest(arriving=True)])

    def on_panel(self, message: Data) -> None:
        presenter, session = self.presenter, self.session
        match message.get("name"):
            case "menu":
                shelf = self.shelf.values()
                panel = panels.menu(presenter, self.pace, self.lang, self.menu_extras(), shelf)
            case "rules":
                panel = panels.rules(presenter)
            case "log":
                panel = panels.game_log(presenter, session)
            case "last":
                panel = panels.last_taken(presenter, session)
            case "seen":
                panel = panels.cards_seen(presenter, session)
            case "share":
                panel = panels.share(session, self.chair, self.address)
            case "new":
                panel = Draft(self.kept, message.get("form")).panel()
            case "seats":
                panel = Draft(self.kept, message.get("form")).seats_panel()
            case _:
                return
        self.screen.reply(self.lang, panel=panel, refresh=message.get("refresh") is True)

    def on_change(self, message: Data) -> None:
        """A field that others depend on has changed."""
        self.on_panel({"name": message.get("panel"), "form": message.get("form"), "refresh": True})

    def on_set(self, message: Data) -> None:
        changes = {name: message[name] for name in ("pace", "lang", *LABELS) if name in message}
        self.settings = replace(self.settings, **changes)
        if changes.get("projector"):
            self.settings = self.settings.projected()
        self.decision = Decision(self.decision.view, self.turn)
        # Scenes already sent keep their language and their open hands, so those cannot wait.
        if changes.keys() & {"lang", "projector"} or changes.get("open_hands") is False:
            self.redraw()
        else:
            self.amend()
        if message.get("panel") == "menu":
            self.on_panel({"name": "menu", "refresh": True})

    def on_deal(self, message: Data) -> None:
        draft = Draft(self.kept, message.get("form"))
        try:
            kept = draft.read()
        except KitError as error:
            self.screen.reply(self.lang, panel=draft.panel(error.phrase))
        else:
            self.begin(kept)

    def on_again(self, message: Data) -> None:
        start = self.session.states[0]
        if not start.opening.prepared and not message.get("same"):
            start = start.game.start(None, start.turn or 0)
        session = Session(start, self.session.seats, from_file=self.session.from_file)
        self.begin(Kept(session, self.settings))

    def on_retry(self, message: Data) -> None:
        """Play on from an earlier move as a game of its own. This one waits, even if it is over."""
        session, place = self.session, message.get("place", -1)
        if message.get("name") != session.name or place not in range(len(session.states) - 1):
            return
        again = Session(session.states[int(place)], session.seats, from_file=session.from_file)
        again.guessed = session.guessed
        self.resume(Kept(again, replace(self.settings, clock=None)))
        self.offer_back(session, _("This is a new try. Your game is kept."))

    def set_state(self, state: State) -> None:
        """Put a state on the table just as it is. If a bot is to move, the browser asks it to."""
        same_game = (state.game, state.opening) == (self.state.game, self.state.opening)
        seats, count = self.session.seats, state.game.players
        seats = seats if len(seats) == count else alone(count, state.turn)
        self._replace(Session(state, seats), shelve=not same_game)
        self.redraw()

    def menu_extras(self) -> list[Data]:
        redo = button(_("Redo"), act("redo"), "redo", off=not self.session.can_redo)
        hint = self.hint_button() | ({"off": True} if self.session.unread else {})
        return [redo, hint, self.review_button()]

    def ways_out(self) -> list[Data]:
        out = self.session.roster.people and not self.session.people_in
        return [button(_("Play again"), act("again"), "again")] if out else []

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        if self.state.over:
            choices = [button(_("Play again"), act("again"), "again", primary=True)]
            choices += self.review_offer()
            if not self.state.opening.prepared:
                choices.append(button(_("Same deal again"), act("again", same=True)))
            scene["choices"] = [
                *choices,
                panels.opens("new", _("New game"), "new"),
                *scene["choices"],
            ]
        return scene

    def surroundings(self) -> Data:
        session = self.session
        hint = self.hint_button() | {"forTurn": True}
        tools = [
            button(_("Undo"), act("undo"), "undo", off=not session.can_undo),
            button(_("Redo"), act("redo"), "redo", off=not session.can_redo, wide=True),
            *([hint, self.odds_switch()] if session.roster.people else []),
            *panels.lookups(self.presenter, wide=True),
            panels.opens("rules", _("Rules"), "rules"),
            panels.opens("menu", _("Menu"), "menu"),
        ]
        around = super().surroundings()
        around["lost"]["kept"] = _("Your game is kept.")
        return around | {
            "cannotKeep": {
                "art": icon("warning"),
                "text": _("This browser cannot keep the game, so a reload will lose it."),
                "buttons": [button(_("Save to a file"), act("save"), "save")],
            },
            "tools": tools,
            "projector": self.settings.projector,
            "slot": self.slot,
            "keep": self._keep(),
            "clock": self._clock(),
            "biggest": record.MOST_BYTES,
        }

    def _clock(self) -> Data | None:
        minutes = self.settings.clock
        if not minutes or self.state.over or "clock" not in self.presenter.box.aids:
            return None
        name = self.session.name
        return {
            "name": name,
            "formerName": self.session.former_name,
            "seconds": minutes * 60,
            "stopped": self.paused,
            "art": icon("clock"),
            "label": _("Time left"),
            "act": act("time_up", name=name),
        }

    def _jumped(self) -> None:
        self.changed()
        self.paused = not self.session.roster.people
        self.screen.reply(self.lang, close=True)
        self.redraw()
