"""Deals of the unseen cards that agree with a view of Five Cucumbers."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from kit import rows
from kit.cucumbers.bots import STEADY_FROM
from kit.cucumbers.rules import CUCUMBERS_ON, CucumberView
from kit.rows import Array

CARDS = np.array(list(CUCUMBERS_ON), np.uint8)
DOUBT = 0.1
"""How much less likely a card is in a hand from which `steady` would have played otherwise."""


def deals(
    view: CucumberView, n: int, rng: np.random.Generator, *, tells: bool
) -> tuple[Array, Array]:
    """Hands as (place in the trick, card, deal), and each deal's weight.

    Cards already in the trick are back in their hands, so that all hands are equal in size.
    """
    hands = np.empty((len(view.order), view.tricks_left, n), np.uint8)
    unseen = view.unseen
    left = np.repeat(np.array([[unseen.count(int(card))] for card in CARDS], np.float32), n, axis=1)
    weights = np.ones(n)
    odds = {seat: _odds(view, seat, tells=tells) for seat in view.order if seat != view.seat}
    # The choosiest hand is dealt first, so that no later one can run out of cards it may hold.
    for seat in sorted(odds, key=lambda seat: np.count_nonzero(odds[seat])):
        for row in hands[view.order.index(seat), : view.hand_sizes[seat]]:
            running = left * odds[seat][:, None]
            for card in range(1, len(CARDS)):
                running[card] += running[card - 1]
            point = (1 - rng.random(n, np.float32)) * running[-1]
            row[:] = rows.ones(running < point).sum(axis=0, dtype=np.uint8) + 1
            left -= CARDS[:, None] == row
            weights *= running[-1]
        weights /= weights.mean()
    hands[len(view.trick)] = np.array(view.hand)[:, None]
    hands[: len(view.trick), -1] = np.array(view.trick)[:, None]
    rows.sort(hands.swapaxes(0, 1))
    return hands, weights


def _odds(view: CucumberView, seat: int, *, tells: bool) -> Array:
    """For each card, how likely this seat is to hold it, up to a factor."""
    possible, surprises = np.ones(len(CARDS), bool), np.zeros(len(CARDS))
    for card, high, held in _plays(view, seat):
        # Whoever has once broken steady's habits may do anything.
        tells = tells and not surprises[card - 1]
        if card < high:
            possible &= card <= CARDS
            surprises += high <= CARDS
        elif held <= 2 or card < STEADY_FROM:
            surprises += card < CARDS
        else:
            surprises += (max(high, STEADY_FROM) <= CARDS) & (card > CARDS)
    odds: Array = possible * (DOUBT if tells else 1.0) ** np.minimum(surprises, 3)
    return odds.astype(np.float32)


def _plays(view: CucumberView, seat: int) -> Iterator[tuple[int, int, int]]:
    """Each card that the seat played this round, the highest before it, and its hand's size."""
    tricks = [*((taken.seats, taken.cards) for taken in view.tricks), (view.order, view.trick)]
    for number, (seats, cards) in enumerate(tricks):
        if (place := seats.index(seat)) < len(cards):
            held = view.tricks_left + len(view.tricks) - number
            yield cards[place], max(cards[:place], default=0), held
