"""Bots for Frog Kva-Kva. None of them forgets the Queen's call."""

from __future__ import annotations

from random import Random

from kit.advice import expert_move
from kit.game import choices
from kit.kvakva.rules import KvaKva, KvaKvaView
from kit.notation import CALLED_QUEEN, PASS, QUEEN, Move, card_of

PILE_FOR_A_QUEEN = 3


def sensible(view: KvaKvaView) -> list[Move]:
    """The legal moves, low card to high, without the silent Queen."""
    return [move for move in choices(view) if move != QUEEN]


def random(view: KvaKvaView, rng: Random) -> Move:
    """Any legal move, each as likely as the next."""
    return rng.choice(sensible(view))


def lowest(view: KvaKvaView, rng: Random) -> Move:
    """The lowest card, added if it matches."""
    return sensible(view)[0]


def highest(view: KvaKvaView, rng: Random) -> Move:
    """The highest card, added if it matches. The Queen is the highest of all."""
    moves = sensible(view)
    top = moves[-1]
    return card_of(top) if isinstance(top, str) and top not in (CALLED_QUEEN, PASS) else top


def steady(view: KvaKvaView, rng: Random) -> Move:
    """Take the pile if it can be had; otherwise leave a sum that is hard to finish."""
    worth_a_queen = len(view.pile) >= PILE_FOR_A_QUEEN
    return min(
        sensible(view), key=lambda move: steady_rank(view.game, view.total, move, worth_a_queen)
    )


def expert(view: KvaKvaView, rng: Random) -> Move:
    """Try each move on thousands of deals, and make the one that most often leads to a win."""
    usual = steady(view, rng)  # Among equals, since the others may not be what they seem.
    return expert_move(view, tuple(sorted(sensible(view), key=lambda move: move != usual)), rng)


def steady_rank(game: KvaKva, total: int, move: Move, worth_a_queen: bool) -> tuple[int, int, int]:
    """Lower is better. Among equal moves `steady` takes the first."""
    if move == CALLED_QUEEN:
        return (1 if worth_a_queen else 3, 0, 0)
    after = game.sum_after(total, move)
    if after == game.target:
        return (0, 0, 0)
    if after > game.target:
        return (4, 0, -after)  # The pile is lost anyway, so be rid of the biggest card.
    return (2, game.deck.count(game.target - after), -after)
