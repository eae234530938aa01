"""Could this Five Cucumbers position come up in a game?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from kit.errors import BadSetup
from kit.notation import in_order
from kit.words import _

if TYPE_CHECKING:
    from kit.cucumbers.rules import FiveCucumbers


def check_position(
    game: FiveCucumbers,
    hands: Sequence[tuple[int, ...]],
    trick: tuple[int, ...],
    turn: int,
    scores: Sequence[int],
    playable: Callable[[tuple[int, ...], int], tuple[int, ...]],
) -> tuple[int, ...]:
    """Refuse an impossible position; otherwise give the seats of this trick, the leader first."""
    game.deck.without(chain(trick, *hands))
    waiting = game.clockwise(turn, scores)
    for seat, hand in enumerate(hands):
        if seat not in waiting and (hand or seat == turn):
            raise BadSetup(
                _(
                    "Seat {seat} has more cucumbers than {limit} and is out, "
                    "so it can have neither cards nor the turn.",
                    seat=seat,
                    limit=game.limit,
                )
            )
    if len(waiting) == 1:
        raise BadSetup(_("Only one player is still in, so this game is over. Keep two in."))
    if len(trick) >= len(waiting):
        raise BadSetup(
            _(
                "The trick is too long: with {players} players in, it may hold at most {most}.",
                players=len(waiting),
                most=len(waiting) - 1,
            )
        )
    if not hands[turn]:
        raise BadSetup(_("It is seat {seat}'s turn, but that seat has no cards.", seat=turn))

    to_come = len(waiting) - len(trick)
    order = waiting[to_come:] + waiting[:to_come]
    for place, seat in enumerate(order):
        due = len(hands[turn]) - (place < len(trick))
        if len(hands[seat]) != due:
            raise BadSetup(
                _(
                    "The size of seat {seat}'s hand should be {due}, not {held}. Hands are equal, "
                    "less one card for those who have played to the trick. "
                    "Only a seat with too many cucumbers is out.",
                    seat=seat,
                    due=due,
                    held=len(hands[seat]),
                )
            )
    for place, (seat, card) in enumerate(zip(order, trick, strict=False)):
        highest = max(trick[:place], default=0)
        if card not in playable(in_order((*hands[seat], card)), highest):
            raise BadSetup(
                _(
                    "Seat {seat} cannot have played the {card}: it is under the {high}, "
                    "and that seat still holds a lower card, the {low}.",
                    seat=seat,
                    card=card,
                    high=highest,
                    low=hands[seat][0],
                )
            )
    return order
