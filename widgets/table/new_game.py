"""The new-game panel. Its form comes back as a draft: text by field name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kit import checks
from kit.catalogue import BOT_NAMES, GAMES, game_named
from kit.deck import Deck
from kit.errors import BadSetup, KitError
from kit.game import FEWEST_PLAYERS, MOST_PLAYERS, Game
from kit.notation import Card, read_card
from kit.words import Phrase, Text, _, quoted
from widgets.table.keeping import OWN_BOT, Kept
from widgets.table.scenes import SCENERIES
from widgets.table.scenes.scenery import HouseRule
from widgets.table.screen import Data, act, button
from widgets.table.seats import USUAL_BOT, Cast, Seat, person, shortened
from widgets.table.settings import LABELS, typed_number
from widgets.table.sitting import Sitting

PERSON = "person"
OWN_DECK = "own"
CLOCKS = (2, 5, 10, 15)
STRENGTHS = {
    "random": _("Easy bot (any card)"),
    "lowest": _("Simple bot (lowest card)"),
    "highest": _("Simple bot (highest card)"),
    "steady": _("Good bot (steady)"),
    "expert": _("Expert bot (thinks ahead)"),
}

_DECK_ENTRY = re.compile(r"([^×xх*]+)(?:[×xх*]([0-9]{1,4}))?", re.IGNORECASE)


class Draft:
    """What the form says so far. Whatever it leaves out is as in the game on the table."""

    def __init__(self, now: Kept, form: object) -> None:
        self.now = now
        self.form = {str(k): str(v) for k, v in form.items()} if isinstance(form, dict) else {}
        present = now.sitting.state.game
        kind = game_named(self.form.get("game", present.name))
        self.base: Game = present if kind.name == present.name else kind()
        self.box = SCENERIES[kind.name].box
        players = typed_number(self.value("players", self.base.players))
        self.players = checks.whole(
            _("The number of players"), players, FEWEST_PLAYERS, MOST_PLAYERS
        )

    def value(self, name: str, otherwise: object) -> str:
        return self.form.get(name, "" if otherwise is None else str(otherwise))

    def read(self) -> Kept:
        rules = {rule.name: self._rule(rule) for rule in self.box.house_rules}
        game = replace(self.base, players=self.players, deck=self._deck(), **rules)
        state = game.start(self.value("deal", "").strip() or None, typed_number(self._first))
        seats = [self._seat(place) for place in range(self.players)]
        settings = self.now.settings
        switches: Data = {name: self._is_on(name) for name in self._switches}
        clock = typed_number(self._clock) if "clock" in self.box.aids else None
        return Kept(Sitting(state, seats), replace(settings, clock=clock, **switches))

    def panel(self, problem: Phrase | None = None) -> Data:
        games = {name: kind.title for name, kind in GAMES.items()}
        counts = {count: str(count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
        seats = [self._sitter(place) for place in range(self.players)]
        firsts = dict(enumerate(Cast(seats).names))
        table = [
            _field("game", _("Game"), self.base.name, games, redraws=True),
            _field("players", _("Players"), self.players, counts, redraws=True),
        ]
        start = [
            _field("first", self.box.who_starts, self._first, firsts),
            _field("deal", _("Deal code (leave empty for fresh cards)"), self.value("deal", "")),
            *self._clock_field(),
            *(_field(name, LABELS[name], self._is_on(name), check=True) for name in self._switches),
        ]
        rules = [*map(self._rule_field, self.box.house_rules), *self._deck_fields()]
        return {
            "name": "new",
            "title": _("New game"),
            "blocks": [
                {"kind": "fields", "fields": table},
                {"kind": "fields", "label": _("Who is playing?"), "fields": self._seat_fields()},
                {"kind": "fields", "fields": start},
                {"kind": "fields", "label": _("House rules"), "fields": rules, "folded": True},
            ],
            "problem": problem,
            # Translators: a verb, on the button that deals the cards.
            "submit": button(_("Deal"), act("deal"), "new", primary=True),
        }

    @property
    def _first(self) -> str:
        usual = dict(self.now.sitting.state.opening.arguments).get("first", 0)
        first = self.value("first", usual)
        return first if first in map(str, range(self.players)) else "0"

    @property
    def _clock(self) -> str:
        return self.value("clock", f"{self.now.settings.clock or 0:g}")

    @property
    def _switches(self) -> list[str]:
        return ["open_hands", *(name for name in self.box.aids if name in LABELS)]

    def _is_on(self, name: str) -> bool:
        return self.value(name, getattr(self.now.settings, name)).lower() == "true"

    def _clock_field(self) -> list[Data]:
        if "clock" not in self.box.aids:
            return []
        minutes = sorted({*CLOCKS, self.now.settings.clock or CLOCKS[0]})
        written = [f"{n:g}" for n in minutes]
        clocks = {"0": _("No clock"), **{n: _("{n} min", n=n) for n in written}}
        return [_field("clock", _("Clock"), self._clock, clocks)]

    def _before(self, place: int) -> Seat:
        seats = self.now.sitting.seats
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

    def _seat_fields(self) -> list[Data]:
        fields = []
        for place in range(self.players):
            kinds: dict[str, Text] = {PERSON: _("A person"), **STRENGTHS}
            if callable(self._before(place).bot):
                kinds[OWN_BOT] = _("Your own bot")
            kind, n = self._kind(place), place + 1
            seat = _field(f"seat{place}", _("Seat {n}", n=n), kind, kinds, redraws=True)
            fields.append(seat | {"starts": kind == PERSON})
            if kind == PERSON:
                label = _("Name at seat {n}", n=n)
                fields.append(_field(f"name{place}", label, self._name(place), redraws=True))
        return fields

    def _own(self, name: str) -> str:
        """A field's name, such that another game's value is never taken for it."""
        return f"{self.base.name}.{name}"

    def _typed(self, rule: HouseRule) -> str:
        return self.value(self._own(rule.name), getattr(self.base, rule.name)).strip()

    def _rule(self, rule: HouseRule) -> object:
        typed = self._typed(rule)
        if rule.choices:
            return {str(value): value for value in rule.choices}.get(typed, typed)
        optional = getattr(type(self.base)(), rule.name) is None
        return None if optional and not typed else typed_number(typed)

    def _rule_field(self, rule: HouseRule) -> Data:
        name = self._own(rule.name)
        return _field(name, rule.label, self._typed(rule), rule.choices, numeric=not rule.choices)

    @property
    def _deck_choice(self) -> str:
        decks = list(self.box.decks)
        usual = decks.index(self.base.deck) if self.base.deck in decks else OWN_DECK
        return self.value(self._own("deck"), usual)

    @property
    def _deck_text(self) -> str:
        listed = " ".join(f"{card}×{copies}" for card, copies in self.base.deck.counts.items())
        return self.value(self._own("cards"), listed)

    def _deck(self) -> Deck:
        ready = {str(place): deck for place, deck in enumerate(self.box.decks)}
        return ready.get(self._deck_choice) or typed_deck(self._deck_text)

    def _deck_fields(self) -> list[Data]:
        decks = {str(place): name for place, name in enumerate(self.box.decks.values())}
        decks[OWN_DECK] = _("My own list of cards")
        fields = [_field(self._own("deck"), _("The deck"), self._deck_choice, decks, redraws=True)]
        if self._deck_choice == OWN_DECK:
            label = _("The cards (3×4 means four 3s)")
            fields.append(_field(self._own("cards"), label, self._deck_text))
        return fields


def typed_deck(text: str) -> Deck:
    """Read a list such as `1×4, 2 x 4, 7, Q*2`."""
    counts: Counter[Card] = Counter()
    joined = re.sub(r" ?([×xXхХ*]) ?", r"\1", " ".join(text.split()))
    for entry in filter(None, re.split(r"[ ,;]", joined)):
        if not (match := _DECK_ENTRY.fullmatch(entry)):
            raise BadSetup(
                _("{value} cannot be read. Write a card and its copies: 3×4.", value=quoted(entry))
            )
        counts[read_card(match[1])] += int(match[2] or 1)
    return Deck(counts)


def _field(
    name: str, label: Text, value: object, choices: Mapping[Any, Text] | None = None, **looks: bool
) -> Data:
    options = [{"value": str(key), "label": text} for key, text in (choices or {}).items()]
    shown = str(value).encode(errors="replace").decode()
    return {"name": name, "label": label, "value": shown, "options": options or None, **looks}
