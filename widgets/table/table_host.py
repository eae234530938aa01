"""A host for whole games: undo, panels, files, new games, and games kept in the browser."""

from __future__ import annotations

from dataclasses import replace

import kit
from kit import record
from kit.errors import BadRecord, KitError
from kit.game import State
from kit.notation import Move
from kit.words import Phrase, _, sentences
from widgets.table import keeping, panels
from widgets.table.keeping import MOST_KEPT, Kept
from widgets.table.new_game import Draft
from widgets.table.projecting import ProjectingHost
from widgets.table.scenes.offers import Decision
from widgets.table.screen import Data, Screen, act, button, icon
from widgets.table.seats import alone
from widgets.table.settings import LABELS, Settings
from widgets.table.sitting import Sitting


class TableHost(ProjectingHost):
    """`slot` names this table's place in the tab's storage."""

    def __init__(self, screen: Screen, sitting: Sitting, settings: Settings, slot: str) -> None:
        super().__init__(screen, sitting, settings)
        self.slot, self.original = slot, sitting
        self.shelf: dict[str, Kept] = {}
        """Unfinished games that are not on the table, the newest first."""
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
        self.screen.reply(self.lang, keep=self._keep())
        if kept:
            self._offer_back(kept.sitting)

    def on_undo(self, message: Data) -> None:
        if self.state.timed_out:  # or the clock would end the game again at once
            self.settings = replace(self.settings, clock=None)
        self.sitting.undo()
        self._jumped()

    def on_redo(self, message: Data) -> None:
        self.sitting.redo()
        self._jumped()

    def on_time_up(self, message: Data) -> None:
        if self._clock() and message.get("name") == self.sitting.name:
            self.sitting.time_up()
            self.changed()
            self.show([self.at_rest(arriving=True)])

    def on_panel(self, message: Data) -> None:
        scenery, sitting = self.scenery, self.sitting
        match message.get("name"):
            case "menu":
                shelf = list(self.shelf.values())
                panel = panels.menu(scenery, self.pace, self.lang, self.menu_extras(), shelf)
            case "rules":
                panel = panels.rules(scenery)
            case "log":
                panel = panels.game_log(scenery, sitting)
            case "last":
                panel = panels.last_taken(scenery, sitting)
            case "seen":
                panel = panels.cards_seen(scenery, sitting)
            case "share":
                panel = panels.share(sitting, self.address)
            case "new":
                panel = Draft(self.kept, message.get("form")).panel()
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
        start = self.sitting.states[0]
        if not start.opening.prepared and not message.get("same"):
            start = start.game.start(None, start.turn or 0)
        sitting = Sitting(start, self.sitting.seats, from_file=self.sitting.from_file)
        self.begin(Kept(sitting, self.settings))

    def on_retry(self, message: Data) -> None:
        """Play on from an earlier move as a game of its own. This one waits, even if it is over."""
        sitting, place = self.sitting, message.get("place", -1)
        if message.get("name") != sitting.name or place not in range(len(sitting.states) - 1):
            return
        self.shelve(always=True)
        if keep := self._keep():
            self.screen.reply(self.lang, keep=keep | {"unfinished": True})
        again = Sitting(sitting.states[int(place)], sitting.seats, from_file=sitting.from_file)
        self.resume(Kept(again, replace(self.settings, clock=None)))
        self._offer_back(sitting, _("This is a new try. Your game is kept."))

    def on_resume(self, message: Data) -> None:
        if kept := self.shelf.get(str(message.get("name"))):
            self.resume(Kept(kept.sitting, replace(kept.settings, lang=self.settings.lang)))

    def on_save(self, message: Data) -> None:
        name = (
            f"{self.state.game.name}-{self.sitting.name[:4]}-move-{len(self.sitting.states)}.json"
        )
        self.screen.reply(self.lang, download={"name": name, "text": kit.dumps(self.state)})

    def on_open(self, message: Data) -> None:
        try:
            if message.get("too_big"):
                raise BadRecord(record.too_big())
            state = kit.loads(message.get("file", b""))
        except KitError as error:
            self.notify(sentences(_("That file was not opened."), error.phrase))
        else:
            settings = replace(self.settings, clock=None)
            self.begin(Kept(self._seated(state, from_file=True), settings))

    def set_state(self, state: State) -> None:
        """Put a state on the table just as it is. If a bot is to move, the browser asks it to."""
        same_game = (state.game, state.opening) == (self.state.game, self.state.opening)
        self._replace(self._seated(state), shelve=not same_game)
        self.redraw()

    def begin(self, kept: Kept) -> None:
        earlier = self.sitting
        self._replace(kept.sitting)
        self.settings = kept.settings
        self.open_play()
        self._offer_back(earlier)

    def resume(self, kept: Kept) -> None:
        self._replace(kept.sitting)
        self.settings = kept.settings
        self.redraw()

    def stock_shelf(self, message: Data) -> None:
        for kept in keeping.read_all(message.get("unfinished"), self.original):
            if kept.sitting.name != self.sitting.name:
                self.shelf.setdefault(kept.sitting.name, kept)

    def shelve(self, *, always: bool = False) -> None:
        if always or self.sitting.unfinished:
            shelf = {self.sitting.name: self.kept} | self.shelf
            self.shelf = dict(list(shelf.items())[:MOST_KEPT])

    def menu_extras(self) -> list[Data]:
        redo = button(_("Redo"), act("redo"), "redo", off=not self.sitting.can_redo)
        return [redo, self.hint_button(), self.review_button()]

    def ways_out(self) -> list[Data]:
        out = self.sitting.cast.people and not self.sitting.people_in
        return [button(_("Play again"), act("again"), "again")] if out else []

    def play(self, move: Move) -> None:
        super().play(move)
        self.touched = True

    def at_rest(self, *, arriving: bool = False) -> Data:
        scene = super().at_rest(arriving=arriving)
        if self.state.over:
            scene["choices"] = [button(_("Play again"), act("again"), "again", primary=True)]
            scene["choices"] += self.review_offer()
            if not self.state.opening.prepared:
                scene["choices"].append(button(_("Same deal again"), act("again", same=True)))
            scene["choices"].append(panels.opens("new", _("New game"), "new"))
        return scene

    def surroundings(self) -> Data:
        sitting = self.sitting
        tools = [
            button(_("Undo"), act("undo"), "undo", off=not sitting.can_undo),
            button(_("Redo"), act("redo"), "redo", off=not sitting.can_redo, wide=True),
            *([self.hint_button(), self.odds_switch()] if sitting.cast.people else []),
            *panels.lookups(self.scenery, wide=True),
            panels.opens("rules", _("Rules"), "rules"),
            panels.opens("menu", _("Menu"), "menu"),
        ]
        around = super().surroundings()
        around["lost"]["kept"] = _("Your game is kept.")
        return around | {
            "tools": tools,
            "projector": self.settings.projector,
            "slot": self.slot,
            "keep": self._keep(),
            "clock": self._clock(),
            "biggest": record.MOST_BYTES,
        }

    def _offer_back(self, earlier: Sitting, text: Phrase | None = None) -> None:
        if earlier.name in self.shelf:
            back = button(_("Go back to it"), act("resume", name=earlier.name), "undo")
            self.notify(text or _("Your unfinished game is kept."), back, picture="check")

    def _keep(self) -> Data | None:
        sitting = self.sitting
        try:
            text = keeping.written(self.kept)
        except BadRecord:  # too long for a record, but it can still be played
            return None
        return {"name": sitting.name, "text": text, "unfinished": sitting.unfinished}

    def _clock(self) -> Data | None:
        minutes = self.settings.clock
        if not minutes or self.state.over or "clock" not in self.scenery.box.aids:
            return None
        name = self.sitting.name
        return {
            "name": name,
            "seconds": minutes * 60,
            "stopped": self.paused,
            "art": icon("clock"),
            "label": _("Time left"),
            "act": act("time_up", name=name),
        }

    def _seated(self, state: State, *, from_file: bool = False) -> Sitting:
        seats, count = self.sitting.seats, state.game.players
        seats = seats if len(seats) == count else alone(count, state.turn)
        return Sitting(state, seats, from_file=from_file)

    def _replace(self, sitting: Sitting, *, shelve: bool = True) -> None:
        if shelve:
            self.shelve()
        self.shelf.pop(sitting.name, None)
        self.touched = True
        self.seat(sitting)
        self.screen.reply(self.lang, close=True)

    def _jumped(self) -> None:
        self.changed()
        self.paused = not self.sitting.cast.people
        self.screen.reply(self.lang, close=True)
        self.redraw()
