"""Bots for Five Cucumbers. A view's legal moves run from low to high."""

from __future__ import annotations

from random import Random

from kit.advice import expert_move
from kit.cucumbers.rules import CucumberView
from kit.game import choices

STEADY_FROM = 8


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
    """Try each card on thousands of deals, and play the one that costs the fewest cucumbers."""
    return int(expert_move(view, choices(view), rng))
