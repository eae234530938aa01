"""A host for whole games: undo, panels, files, new games, and games kept in the browser."""

from __future__ import annotations

from dataclasses import replace

from kit import record
from kit.errors import BadRecord, KitError
from kit.game import State
from kit.notation import Move
from kit.words import Phrase, _, sentences
from widgets.table import keeping, panels
from widgets.table.keeping import Kept
from widgets.table.new_game import Draft
from widgets.table.projecting import ProjectingHost
from widgets.table.scenes.offers import Decision
from widgets.table.screen import Data, Screen, act, button, icon
from widgets.table.seats import alone
from widgets.table.settings import LABELS, Settings
from widgets.table.sitting import Sitting

CAUGHT_UP = _("This game went on in another tab. Here is where it got to.")


class TableHost(ProjectingHost):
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
                shelf = self.shelf.values()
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
                panel = panels.share(sitting, self.chair, self.address)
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
        again = Sitting(sitting.states[int(place)], sitting.seats, from_file=sitting.from_file)
        self.resume(Kept(again, replace(self.settings, clock=None)))
        self.offer_back(sitting, _("This is a new try. Your game is kept."))

    def on_resume(self, message: Data) -> None:
        if kept := self.shelf.get(str(message.get("name"))):
            self.resume(Kept(kept.sitting, replace(kept.settings, lang=self.settings.lang)))

    def on_save(self, message: Data) -> None:
        name = (
            f"{self.state.game.name}-{self.sitting.name[:4]}-move-{len(self.sitting.states)}.json"
        )
        text = record.written(self.state, keeping.seats_written(self.sitting))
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

    def set_state(self, state: State) -> None:
        """Put a state on the table just as it is. If a bot is to move, the browser asks it to."""
        same_game = (state.game, state.opening) == (self.state.game, self.state.opening)
        seats, count = self.sitting.seats, state.game.players
        seats = seats if len(seats) == count else alone(count, state.turn)
        self._replace(Sitting(state, seats), shelve=not same_game)
        self.redraw()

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

    @property
    def bot_is_due(self) -> bool:
        return super().bot_is_due and not self.sitting.guessed

    def menu_extras(self) -> list[Data]:
        redo = button(_("Redo"), act("redo"), "redo", off=not self.sitting.can_redo)
        hint = self.hint_button() | ({"off": True} if self.sitting.unread else {})
        return [redo, hint, self.review_button()]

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
        return self._asking_who(scene) if self.sitting.guessed else scene

    def _asking_who(self, scene: Data) -> Data:
        if self.decision.card is not None or self.decision.quiz or "vote" in scene:
            return scene
        unknown = _("This file does not say who was playing.")
        choose = panels.opens("seats", _("Choose the players"), "new")
        if self.state.over:
            return scene | {"told": unknown, "choices": [*scene["choices"], choose]}
        agree = button(_("Yes, they are bots"), act("seats"), "play", next=True, primary=True)
        others = [] if self.sitting.bot_to_move else scene["choices"]
        return scene | {
            "phase": "move",
            "auto": None,
            "told": scene["told"] if scene.get("hinted") else unknown,
            "prompt": _("Are the others bots?"),
            "choices": [agree, choose, *others],
        }

    def surroundings(self) -> Data:
        sitting = self.sitting
        hint = self.hint_button() | {"forTurn": True}
        tools = [
            button(_("Undo"), act("undo"), "undo", off=not sitting.can_undo),
            button(_("Redo"), act("redo"), "redo", off=not sitting.can_redo, wide=True),
            *([hint, self.odds_switch()] if sitting.cast.people else []),
            *panels.lookups(self.scenery, wide=True),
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

    def _clock(self) -> Data | None:
        minutes = self.settings.clock
        if not minutes or self.state.over or "clock" not in self.scenery.box.aids:
            return None
        name = self.sitting.name
        return {
            "name": name,
            "formerName": self.sitting.former_name,
            "seconds": minutes * 60,
            "stopped": self.paused,
            "art": icon("clock"),
            "label": _("Time left"),
            "act": act("time_up", name=name),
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
