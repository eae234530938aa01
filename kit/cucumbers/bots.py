"""Bots for Five Cucumbers. A view's legal moves run from low to high."""

from __future__ import annotations

from random import Random

from kit.advice import expert_move
from kit.cucumbers.rules import CucumberView
from kit.game import choices

STEADY_FROM = 8

PLANNED_HANDS = range(4, 8)
"""Fewer cards leave the expert nothing to plan, and more can be played in too many orders."""


def random(view: CucumberView, rng: Random) -> int:
    """Any legal card, each as likely as the next."""
    card: int = rng.choice(choices(view))
    return card


def lowest(view: CucumberView, rng: Random) -> int:
    card: int = choices(view)[0]
    return card


def highest(view: CucumberView, rng: Random) -> int:
    card: int = choices(view)[-1]
    return card


def steady(view: CucumberView, rng: Random) -> int:
    """Shed a high card as cheaply as it can be done, and keep the lowest for the end."""
    cards: tuple[int, ...] = choices(view)
    if len(view.hand) > 2:
        for card in cards[1:]:
            if card >= STEADY_FROM:
                return card
    return cards[-1]


def expert(view: CucumberView, rng: Random) -> int:
    """Plan the round on thousands of deals, and play the card that costs the fewest cucumbers."""
    usual = steady(view, rng)  # Among equals, since the others may not be what they seem.
    cards = tuple(sorted(choices(view), key=lambda card: card != usual))
    if len(cards) == 1 or len(view.hand) not in PLANNED_HANDS:
        return int(expert_move(view, cards, rng))
    from kit.cucumbers.planning import costs  # NumPy loads on first use

    return int(min(cards, key=costs(view, rng.getrandbits(64)).__getitem__))
