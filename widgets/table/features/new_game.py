"""The new-game panel. Its form comes back as a draft: text by field name."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any

from kit import checks
from kit.catalogue import BOT_NAMES, GAMES, USUAL_BOT, game_named
from kit.errors import KitError
from kit.game import FEWEST_PLAYERS, MOST_PLAYERS, Game
from kit.record import OWN_BOT
from kit.words import Phrase, Text, _
from widgets.core import blocks
from widgets.core.controls import Field, act, button, field
from widgets.core.forms import Form
from widgets.core.messages import Panel
from widgets.core.settings import LABELS, typed_number
from widgets.games.catalogue import PRESENTERS
from widgets.games.house_rules import HouseRules
from widgets.games.seats import Roster, Seat, person, shortened
from widgets.table.kept import Kept
from widgets.table.session import Session

PERSON = "person"
CLOCKS = (2, 5, 10, 15)
STRENGTHS = {
    "random": _("Easy bot (any card)"),
    "lowest": _("Simple bot (lowest card)"),
    "highest": _("Simple bot (highest card)"),
    "steady": _("Good bot (steady)"),
    "expert": _("Expert bot (thinks ahead)"),
}


class Draft:
    """What the form says so far. Whatever it leaves out is as in the game on the table."""

    def __init__(self, now: Kept, form: Form) -> None:
        self.now = now
        self.form = form
        self.value = self.form.value
        present = now.session.state.game
        kind = game_named(self.value("game", present.name))
        self.base: Game = present if kind.name == present.name else kind()
        self.box = PRESENTERS[kind.name].box
        players = typed_number(self.value("players", self.base.players))
        self.players = checks.whole(
            _("The number of players"), players, FEWEST_PLAYERS, MOST_PLAYERS
        )

    def read(self) -> Kept:
        game = HouseRules(self.base, self.form).game(self.players)
        state = game.start(self.value("deal", "").strip() or None, typed_number(self._first))
        settings = self.now.settings
        switches: dict[str, Any] = {name: self._is_on(name) for name in self._switches}
        clock = typed_number(self._clock) if "clock" in self.box.aids else None
        return Kept(Session(state, self.seats()), replace(settings, clock=clock, **switches))

    def seats(self) -> list[Seat]:
        return [self._seat(place) for place in range(self.players)]

    def seats_panel(self, problem: Phrase | None = None) -> Panel:
        """The seats alone, for a game that has begun."""
        turn = self.now.session.state.turn
        whose = [] if turn is None else [_("It is the turn of seat {n}.", n=turn + 1)]
        return {
            "name": "seats",
            "title": _("Who is playing?"),
            "blocks": [*map(blocks.paragraph, whose), blocks.fields(*self._seat_fields())],
            "problem": problem,
            "submit": button(_("Go on"), act("seats"), "play", primary=True),
        }

    def panel(self, problem: Phrase | None = None) -> Panel:
        games = {name: kind.title for name, kind in GAMES.items()}
        counts = {count: str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
        seats = [self._sitter(place) for place in range(self.players)]
        firsts = dict(enumerate(Roster(seats).names))
        table = [
            field("game", _("Game"), self.base.name, games, redraws=True),
            field("players", _("Players"), self.players, counts, redraws=True),
        ]
        start = [
            field("first", self.box.who_starts, self._first, firsts),
            field("deal", _("Deal code (leave empty for fresh cards)"), self.value("deal", "")),
            *self._clock_field(),
            *(field(name, LABELS[name], self._is_on(name), check=True) for name in self._switches),
        ]
        rules = HouseRules(self.base, self.form).fields()
        return {
            "name": "new",
            "title": _("New game"),
            "blocks": [
                blocks.fields(*table),
                blocks.fields(*self._seat_fields(), label=_("Who is playing?")),
                blocks.fields(*start),
                blocks.fields(*rules, label=_("House rules"), folded=True),
            ],
            "problem": problem,
            # Translators: a verb, on the button that deals the cards.
            "submit": button(_("Deal"), act("deal"), "new", primary=True),
        }

    @property
    def _first(self) -> str:
        usual = dict(self.now.session.state.opening.arguments).get("first", 0)
        first = self.value("first", usual)
        return first if first in map(str, range(self.players)) else "0"

    @property
    def _clock(self) -> str:
        return self.value("clock", f"{self.now.settings.clock or 0:g}")

    @property
    def _switches(self) -> list[str]:
        return ["open_hands", *(name for name in self.box.aids if name in LABELS)]

    def _is_on(self, name: str) -> bool:
        return self.form.is_on(name, otherwise=getattr(self.now.settings, name))

    def _clock_field(self) -> list[Field]:
        if "clock" not in self.box.aids:
            return []
        minutes = sorted({*CLOCKS, self.now.settings.clock or CLOCKS[0]})
        written = [f"{n:g}" for n in minutes]
        clocks = {"0": _("No clock"), **{n: _("{n} min", n=n) for n in written}}
        return [field("clock", _("Clock"), self._clock, clocks)]

    def _before(self, place: int) -> Seat:
        seats = self.now.session.seats
        return seats[place] if place < len(seats) else Seat(bot=USUAL_BOT)

    def _kind(self, place: int) -> str:
        bot = self._before(place).bot
        return self.value(f"seat{place}", OWN_BOT if callable(bot) else bot or PERSON)

    def _name(self, place: int) -> str:
        return self.value(f"name{place}", self._before(place).name)

    def _seat(self, place: int) -> Seat:
        kind = self._kind(place)
        if kind == PERSON:
            return person(self._name(place))
        if kind == OWN_BOT and callable(self._before(place).bot):
            return self._before(place)
        checks.choice(_("The bot"), kind, BOT_NAMES)
        return Seat(bot=kind)

    def _sitter(self, place: int) -> Seat:
        """The seat, even while its name is one that `read` would refuse."""
        with suppress(KitError):
            return self._seat(place)
        return Seat(shortened(self._name(place)))

    def _seat_fields(self) -> list[Field]:
        fields = []
        for place in range(self.players):
            kinds: dict[str, Text] = {PERSON: _("A person"), **STRENGTHS}
            if callable(self._before(place).bot):
                kinds[OWN_BOT] = _("Your own bot")
            kind, n = self._kind(place), place + 1
            seat = field(f"seat{place}", _("Seat {n}", n=n), kind, kinds, redraws=True)
            fields.append(seat | {"starts": kind == PERSON})
            if kind == PERSON:
                label = _("Name at seat {n}", n=n)
                fields.append(field(f"name{place}", label, self._name(place), redraws=True))
        return fields
