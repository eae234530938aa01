"""The teacher seats a class at shared tables, and sees how each is getting on."""

from __future__ import annotations

import math
import random
from typing import TYPE_CHECKING

from kit.catalogue import GAMES, game_named
from kit.game import Game
from kit.words import Text, _, all_of
from widgets.core import blocks
from widgets.core.acts import Handler
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.room.errors import RoomError
from widgets.table.shared import Choice, roster_at

if TYPE_CHECKING:
    from widgets.room.store import Store
    from widgets.room.tables import SharedTable


class Seating(Handler):
    """A part of the live page, which draws `blocks` again whenever the class has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._form = Form()

    def on_change(self, form: Form) -> None:
        """Each game has its own house rules."""
        if "seated_game" in form.said:
            self._form = form

    def on_seat_class(self, form: Form) -> None:
        """The tables are as even as can be, and their cards are dealt at once."""
        self._form, store = form, self._store
        choice = Choice(form, self._usual())
        game = choice.game()
        with store.database.writing():
            pupils = [each.id for each in store.pupils.all() if each.here or form.is_on("away_too")]
            if not pupils:
                raise RoomError(_("There is nobody here to seat."))
            if form.is_on("shuffle"):
                random.shuffle(pupils)
            count = math.ceil(len(pupils) / game.players)
            for n in range(count):
                group = pupils[n * len(pupils) // count : (n + 1) * len(pupils) // count]
                table = store.tables.open(game, group, choice.bot)
                store.tables.begin(table.id)
                store.pacing.send("play", query=f"table={table.code}", pupils=group)

    def blocks(self) -> list[Block]:
        form, usual = self._form, self._usual()
        games = {name: kind.title for name, kind in GAMES.items()}
        switches = [
            field("shuffle", _("Shuffle"), form.is_on("shuffle", otherwise=True), check=True),
            field("away_too", _("Pupils who are away too"), form.is_on("away_too"), check=True),
        ]
        seating = blocks.form(
            "seating",
            blocks.fields(field("seated_game", _("Game"), usual.name, games, redraws=True)),
            *Choice(form, usual).blocks(),
            blocks.fields(*switches),
            submit=button(_("Seat the class"), act("seat_class"), "person", primary=True),
        )
        tables = [each for each in self._store.tables.in_use() if _is_attended(each)]
        if not tables:
            return [seating, blocks.paragraph(_("Nobody is at a table."))]
        heads: list[Text] = [_("Table"), _("Who is playing?"), _("Game")]
        about = _("Seating the class takes pupils away from these tables.")
        return [seating, blocks.grid(about, [heads, *map(_row, tables)], headed=True, wraps=True)]

    def _usual(self) -> Game:
        return game_named(self._form.value("seated_game", next(iter(GAMES))))()


def _is_attended(table: SharedTable) -> bool:
    return table.begun or any(each.presence == "in" for each in table.sitters)


def _row(table: SharedTable) -> list[Text]:
    names = [
        each.name if each.presence == "in" else _("{name} (away)", name=each.name)
        for each in table.sitters
        if each.pupil
    ]
    game = _("{game}: {standing}", game=table.start.game.title, standing=_standing(table))
    return [str(table.code), all_of(names), game]


def _standing(table: SharedTable) -> Text:
    if not table.begun:
        return _("not dealt yet")
    state, names = table.replayed(), roster_at(table).names
    if state.turn is None:
        return _("won by {names}", names=all_of(names[seat] for seat in state.winners))
    return _("move {n}, {name} to play", n=len(table.moves) + 1, name=names[state.turn])
