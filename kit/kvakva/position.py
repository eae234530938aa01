"""Reading the pile and the taken cards of a prepared Frog Kva-Kva position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit import checks
from kit.errors import BadSetup
from kit.game import BIGGEST_DECK
from kit.notation import CALLED_QUEEN, PASS, Move, card_of, read_card, read_move
from kit.words import _, sentences

if TYPE_CHECKING:
    from kit.kvakva.rules import KvaKva


def read_pile(game: KvaKva, pile: object) -> tuple[tuple[Move, ...], int]:
    """The moves that built a pile, and its sum. Refuses a pile that would not still be there."""
    moves: list[Move] = []
    total = 0
    for entry in checks.listed("“pile”", pile, BIGGEST_DECK):
        move = read_move(entry)
        if move is None or move == PASS:
            move = read_card(entry)
        ways = game.moves_with(card_of(move), total, card_of(moves[-1]) if moves else None)
        if move not in ways:
            raise BadSetup(
                _(
                    "The pile cannot hold {move} as card {place}: the sum never goes below 0, "
                    "and only a matching card can be the new sum.",
                    move=move,
                    place=len(moves) + 1,
                )
            )
        moves.append(move)
        total = game.sum_after(total, move)
        if move == CALLED_QUEEN or total >= game.target:
            taken = _(
                "This pile would have been taken at card {place}. "
                "Keep its sum under {target}, and its Queens without the call.",
                place=len(moves),
                target=game.target,
            )
            matched = isinstance(move, int) and ways[-1] != move
            other_way = _("To make that card the new sum, write “{move}”.", move=ways[-1])
            raise BadSetup(sentences(taken, other_way if matched else None))
    return tuple(moves), total


def read_taken(game: KvaKva, taken: object) -> tuple[tuple[Move, ...], ...]:
    if taken is None:
        return ((),) * game.players
    return tuple(
        tuple(
            CALLED_QUEEN if read_move(entry) == CALLED_QUEEN else read_card(entry)
            for entry in checks.listed(f"“taken[{seat}]”", cards, BIGGEST_DECK)
        )
        for seat, cards in enumerate(checks.by_seat("“taken”", taken, game.players))
    )
