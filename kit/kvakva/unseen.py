"""Deals of the unseen cards that agree with a view of Frog Kva-Kva."""

from __future__ import annotations

import numpy as np

from kit import rows
from kit.kvakva.batch import Cards
from kit.kvakva.events import Counted, Missed
from kit.kvakva.rules import KvaKvaView
from kit.notation import PASS, card_of
from kit.rows import Array

DOUBT = 0.1
"""How much less likely a hand is that could have made the target, and did not."""
TURNS_READ = 3


def deals(
    view: KvaKvaView, n: int, rng: np.random.Generator, *, tells: bool
) -> tuple[Array, Array, Array]:
    """Hands as (seat, card, deal), the draw pile as (card, deal), and each deal's weight."""
    game, cards = view.game, Cards(view.game)
    unseen, anything = cards.codes(view.unseen), int(cards.none)
    hands = np.full((game.players, game.hand_size, n), cards.none)
    stock = np.empty((view.draw_size, n), cards.kind)
    places = [(anything, row) for row in stock]
    for seat, held in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands[seat, :held] = cards.codes(view.hand)[:, None]
        else:
            limits = [*_limits(view, seat), *[anything] * held]
            places += zip(limits, hands[seat, :held], strict=False)
    # The tightest limits are dealt first, from the low end of the unseen cards.
    places.sort(key=lambda place: place[0])
    among = [int(np.count_nonzero(unseen < limit)) for limit, _row in places]
    for (_limit, row), drawn in zip(places, rows.drawn(among, n, rng), strict=True):
        row[:] = unseen[drawn]
    rows.sort(hands.swapaxes(0, 1))

    weights: Array = np.ones(n)
    if view.legal_moves == (PASS,):  # The game is not over, so somebody else can play.
        can_play = ((hands >= -view.total) & (hands != cards.none)).any(axis=(0, 1))
        fitting = np.flatnonzero(can_play)
        if len(fitting):
            kept = np.resize(fitting, n)
            hands, stock, weights = (
                hands[..., kept],
                stock[:, kept],
                1.0 * (np.arange(n) < len(fitting)),
            )
    for seat, held in enumerate(view.hand_sizes):
        if tells and seat != view.seat:
            weights *= _plausible(view, seat, hands[seat, :held], rng)
    return hands, stock, weights


def _plausible(view: KvaKvaView, seat: int, hand: Array, rng: np.random.Generator) -> Array:
    """Take the seat's last turns back, and doubt a hand with which it passed the target by."""
    game, n, cards = view.game, hand.shape[1], Cards(view.game)
    weights = np.ones(n)
    turns = [turn for turn in view.history if turn.seat == seat and isinstance(turn, Counted)]
    for turn in turns[: -TURNS_READ - 1 : -1]:
        played = np.repeat(cards.codes([card_of(turn.move)]), n)
        if len(hand) < game.hand_size:
            hand = np.vstack([hand, played])
        else:  # Any of the cards may be the one drawn after that turn.
            drawn = np.arange(len(hand))[:, None] == rng.integers(len(hand), size=n)
            hand = rows.either(drawn, played, hand)
        if turn.total != game.target:
            weights[(hand == game.target - turn.before).any(axis=0)] *= DOUBT
    return weights


def _limits(view: KvaKvaView, seat: int) -> list[int]:
    """A missed turn shows that every card then held was below minus the sum."""
    limits: list[int] = []
    for turn in view.history:
        if turn.seat != seat:
            continue
        if isinstance(turn, Missed):
            limits = [min(limit, -turn.total) for limit in limits]
            limits += [-turn.total] * (turn.held - len(limits))
        elif isinstance(card := card_of(turn.move), int) and card < max(limits, default=card):
            # If it could be one of those cards, take it to be: that rules out the fewest hands.
            limits.remove(min(limit for limit in limits if card < limit))
    return limits
