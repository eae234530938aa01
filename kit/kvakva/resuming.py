"""Where a simulation of Frog Kva-Kva goes on from."""

from __future__ import annotations

from numpy.random import Generator

from kit.advice.players import Players
from kit.kvakva.rules import KvaKvaState, KvaKvaView
from kit.kvakva.unseen import UnseenPond
from kit.notation import CALLED_QUEEN, Move


def from_state(state: KvaKvaState, code: str) -> KvaKvaState:
    """Nothing is shuffled again in this game."""
    return state


def from_view(view: KvaKvaView, code: str, rng: Generator) -> KvaKvaState:
    """One of the positions that this view could be of."""
    game, unseen, pile = view.game, UnseenPond(view, rng), _pile_as_moves(view)
    cards = dict(zip(unseen.kinds.tolist(), unseen.cards, strict=True))
    anybody = Players((None,) * game.players, tells=False)
    while True:
        deals = unseen.deals(anybody, 1, view.draw_size)
        hands = {
            seat: [cards[c] for c in hand[:, 0].tolist()] for seat, hand in deals.hands.items()
        }
        state = game.position(
            [view.hand if seat == view.seat else hands.get(seat, ()) for seat in view.playing],
            pile,
            [cards[c] for c in deals.stock[:, 0].tolist()],
            view.turn or 0,
            taken=view.taken,
        )
        if not state.over:  # The view's game is not over, so somebody can play.
            return state


def _pile_as_moves(view: KvaKvaView) -> tuple[Move, ...]:
    """Moves that lay these cards and make this sum. A view does not say which were new sums."""
    game, top = view.game, None
    ways: dict[int, tuple[Move, ...]] = {0: ()}
    for card in view.pile:
        ways = {
            after: (*moves, move)
            for total, moves in ways.items()
            for move in game.moves_with(card, total, top)
            if move != CALLED_QUEEN and (after := game.sum_after(total, move)) < game.target
        }
        top = card
    return ways[view.total]
