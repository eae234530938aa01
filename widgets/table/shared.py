"""A game that several devices play. Each has its own session, which follows the class's store."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from kit import checks
from kit.catalogue import BOT_NAMES, USUAL_BOT
from kit.game import FEWEST_PLAYERS, MOST_PLAYERS, Game
from kit.notation import Move
from kit.words import _
from widgets.art import players
from widgets.core import blocks
from widgets.core.controls import field
from widgets.core.forms import Form
from widgets.core.pictures import art
from widgets.core.settings import typed_number
from widgets.core.shapes import Block
from widgets.games.house_rules import HouseRules
from widgets.games.seats import Roster, Seat
from widgets.room.errors import RoomError
from widgets.table.features.new_game import STRENGTHS
from widgets.table.session import Session

if TYPE_CHECKING:
    from widgets.room.here import Visit
    from widgets.room.tables import SharedTable


class SharedSession(Session):
    """For the pupil in `seat`. A move is made only once it is stored."""

    def __init__(self, visit: Visit, stored: SharedTable, seat: int) -> None:
        super().__init__(stored.replayed(), seats_at(stored))
        self._visit, self.tables, self.seat = visit, visit.store.tables, seat
        self.moved_last = not stored.moves
        """Whether the latest move came from this device, which then plays for the bots."""
        self.note(stored)

    def note(self, stored: SharedTable) -> None:
        """Take over who is at the table, but not yet its moves."""
        self.stored, self.seats = stored, tuple(seats_at(stored))
        self.roster = roster_at(stored)
        self.roster.you = self.seat

    def attends(self, seat: int | None) -> bool:
        """Whether a person plays this seat now."""
        sitters = self.stored.sitters
        return seat is not None and seat < len(sitters) and sitters[seat].presence == "in"

    @property
    def bot_is_due(self) -> bool:
        """Never for the controller: another device may have moved for the bot already."""
        return False

    def not_their_own(self) -> Collection[int]:
        return self.tables.bots_moves(self.stored.id)

    def play(self, move: Move) -> None:
        """The pupil's move. If another tab or a stand-in was quicker, theirs is made instead."""
        pupil, stored = self._visit.pupil, self.tables.get(self.stored.id)
        if not (pupil and stored) or stored.seat_of(pupil.id) != self.state.turn:
            raise RoomError(_("That seat is not yours."))
        self._store(move)

    def let_bot_play(self) -> None:
        stand_in = USUAL_BOT if self.state.turn in self.roster.people else None
        self._store(self.bot_move(stand_in), by_bot=True)

    def follow(self, move: Move) -> None:
        """Make a move that is in the store."""
        super().play(move)
        self.moved_last = False

    def _store(self, move: Move, *, by_bot: bool = False) -> None:
        written = str(self.state.play(move).moves[-1])
        self.follow(self.tables.play(self.stored.id, len(self.states) - 1, written, by_bot=by_bot))
        self.moved_last = True


class Choice:
    """What a form says of a shared table. It has no deal code: nobody may know the cards."""

    def __init__(self, form: Form, game: Game, bot: str = USUAL_BOT) -> None:
        self._form, self._base = form, game
        self.bot = form.value("bot", bot)
        self._players = form.value("players", game.players)

    def game(self) -> Game:
        checks.choice(_("The bot"), self.bot, BOT_NAMES)
        typed = typed_number(self._players)
        players = checks.whole(_("The number of players"), typed, FEWEST_PLAYERS, MOST_PLAYERS)
        return HouseRules(self._base, self._form).game(players)

    def blocks(self, fewest: int = FEWEST_PLAYERS) -> list[Block]:
        counts = {n: str(n) for n in range(max(fewest, FEWEST_PLAYERS), MOST_PLAYERS + 1)}
        rules = HouseRules(self._base, self._form).fields()
        return [
            blocks.fields(
                field("players", _("Seats at a table"), self._players, counts),
                field("bot", _("In the empty seats"), self.bot, STRENGTHS),
            ),
            blocks.fields(*rules, label=_("House rules"), folded=True),
        ]


def seats_at(table: SharedTable) -> list[Seat]:
    bots = table.start.game.players - len(table.sitters)
    return [*(Seat(each.name) for each in table.sitters), *[Seat(bot=table.bot)] * bots]


def roster_at(table: SharedTable) -> Roster:
    """Somebody for whom a bot plays has an animal's face: one that no other seat has."""
    roster = Roster(seats_at(table))
    away = [seat for seat, each in enumerate(table.sitters) if each.presence != "in"]
    if away and table.begun and not table.replayed().over:
        for seat in away:
            roster.faces[seat] = art(players.animal, MOST_PLAYERS - 1 - seat)
    return roster
