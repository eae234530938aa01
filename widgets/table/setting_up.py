"""From the keywords of `Table` to a session."""

from __future__ import annotations

from collections.abc import Mapping, Sized
from typing import Any

from kit.catalogue import game_named, with_rules
from kit.errors import BadSetup
from kit.game import Game, State
from kit.words import _, all_of, quoted
from widgets.core.settings import Settings
from widgets.games.catalogue import PRESENTERS
from widgets.games.seats import alone, read_seats
from widgets.table.session import Session

AIDS = ("say_sum", "dots", "clock")


def session_for(
    game: object, seats: object, first: int | None, deal: int | str | None, rules: Mapping[str, Any]
) -> Session:
    if isinstance(game, State):
        given = {"first": first, "deal": deal, **rules}
        if too_late := [name for name, value in given.items() if value is not None]:
            raise BadSetup(
                _(
                    "This game has begun, so it is too late for {names}.",
                    names=all_of(map(quoted, too_late)),
                )
            )
        state, yours = game, game.turn
    else:
        if not isinstance(game, Game):
            game = game_named(
                game.name if isinstance(game, type) and issubclass(game, Game) else game
            )()
            if isinstance(seats, Sized) and not isinstance(seats, str):
                rules = {"players": len(seats), **rules}
        state, yours = with_rules(game, rules).start(deal, 0 if first is None else first), 0
    count = state.game.players
    return Session(state, alone(count, yours) if seats is None else read_seats(seats, count))


def check_aids(game: Game, settings: Settings) -> None:
    for name in AIDS:
        if getattr(settings, name) and name not in PRESENTERS[game.name].box.aids:
            raise BadSetup(
                _("{game} is not played with {name}.", game=game.title, name=quoted(name))
            )
