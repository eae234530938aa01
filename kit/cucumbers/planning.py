"""The expert's plan: every order in which it can play its hand, on many deals.

It works back from the last trick. Later turns that would look alike must all get the same card, the
best on average, so that the plan never relies on a card that the expert could not see.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kit.advice.players import Players
from kit.advice.unseen import affordable
from kit.cucumbers import batch
from kit.cucumbers.advice import harm, whole_hands
from kit.cucumbers.bots import STEADY_FROM
from kit.cucumbers.rules import CucumberView
from kit.cucumbers.unseen import UnseenCucumbers
from kit.rows import Array, Luck, either, looked_up, ones

USUAL_DEALS = 6_000
BUDGET = 4_000_000
NO_LUCK = Luck(np.zeros(1))
"""The expert takes nobody for `random`."""


class Turns(NamedTuple):
    """The expert's turn in many games. It sits in the last row."""

    hands: Array
    """As they were before this trick."""
    trick: Array
    """Each row's card, or 0 if it is still to play."""
    spent: Array
    """A number for the set of cards that the expert has played since it began to plan."""


def costs(view: CucumberView, key: int) -> dict[int, float]:
    """The cucumbers to be expected from each legal card, if the best plan follows it."""
    seats, played = len(view.order), len(view.trick)
    # About how many cards a later turn may choose from: the high ones are the ones that stay legal.
    choices = 1 + len({card for card in view.hand if card >= STEADY_FROM}) / 2
    work = round(len(view.legal_moves) * choices ** (len(view.hand) - 3) * (seats + 4))
    deals = UnseenCucumbers(view, np.random.default_rng(key)).deals(
        Players.met_by_the_expert(view), affordable(USUAL_DEALS, BUDGET, work)
    )
    hands = np.roll(whole_hands(view, deals), -played - 1, axis=0)
    trick = np.zeros_like(hands[:, 0])
    trick[seats - 1 - played : -1] = np.array(view.trick)[:, None]
    sitting = view.order[played + 1 :] + view.order[: played + 1]
    bots = [batch.POLICIES[deals.players.plays_on_as(seat)] for seat in sitting]
    _places, _games, cost = _tried(view, bots, Turns(hands, trick, np.zeros_like(trick[0])))
    means = cost.reshape(len(view.legal_moves), -1).mean(axis=1)
    return dict(zip(view.legal_moves, means.tolist(), strict=True))


def _tried(
    view: CucumberView, bots: list[batch.Policy], turns: Turns
) -> tuple[Array, Array, Array]:
    """Each legal card of each game: its place in the hand, its game, and what it costs there."""
    mine = turns.hands[-1]
    legal = np.ones(mine.shape, bool)
    legal[1:] = (mine[1:] >= turns.trick.max(axis=0)) & (mine[1:] > mine[:-1])
    places, games = np.divmod(np.flatnonzero(legal), mine.shape[1])
    hands, trick, spent = (each.take(games, axis=-1) for each in turns)
    trick[-1] = mine[legal]
    bits = [1 << view.hand.index(card) if card in view.hand else 0 for card in range(16)]
    spent += looked_up(bits, trick[-1])

    taker = _finish(bots, hands, trick)
    hands = np.maximum(hands[:, :-1], hands[:, 1:] * ones(hands[:, :-1] >= trick[:, None]))
    if len(mine) <= 3:  # With two cards left, there is little to do but keep the lower.
        each = list(dict.fromkeys(bots))
        kinds = np.repeat(np.array([[each.index(bot)] for bot in bots], np.uint8), len(taker), 1)
        last = batch.play_round(hands, taker, each, kinds if each[1:] else None, NO_LUCK)
        return places, games, harm(view, last.cucumbers(view.game) * (last.taker == len(hands) - 1))
    return places, games, _planned(view, bots, Turns(hands, _begun(bots, hands, taker), spent))


def _planned(view: CucumberView, bots: list[batch.Policy], turns: Turns) -> Array:
    """What each game costs, if the turns that look alike all get the card that is best for them."""
    places, games, cost = _tried(view, bots, turns)
    seats, size, n = turns.hands.shape
    too_low = ones(turns.hands[-1] < turns.trick.max(axis=0)).sum(axis=0, dtype=np.uint8)
    have_played = ones(turns.trick > 0).sum(axis=0, dtype=np.uint8)
    look = (turns.spent.astype(np.int32) * (size + 1) + too_low) * seats + have_played
    choice = look[games] * size + places
    # Every choice that came up counts for something, which tells it from one that is not legal.
    totals = np.bincount(choice, cost + 1.0, (int(look.max()) + 1) * size)
    best = np.where(totals > 0, totals, np.inf).reshape(-1, size).argmin(axis=1)
    by_place = np.empty(size * n, cost.dtype)
    by_place[places * n + games] = cost
    planned: Array = by_place[best[look] * n + np.arange(n)]
    return planned


def _begun(bots: list[batch.Policy], hands: Array, leader: Array) -> Array:
    """A new trick, up to the expert's turn."""
    trick, high = np.zeros_like(hands[:, 0]), np.zeros_like(leader)
    for row, hand in enumerate(hands[:-1]):
        trick[row] = bots[row](hand, high, NO_LUCK) * ones(leader <= row)
        high = np.maximum(high, trick[row])
    return trick


def _finish(bots: list[batch.Policy], hands: Array, trick: Array) -> Array:
    """Add the cards that follow the expert's to the trick, and say which row takes it."""
    high, taker = np.zeros((2, trick.shape[1]), np.uint8)
    for row, card in enumerate(trick):
        taker, high = either(card >= high, np.uint8(row), taker), np.maximum(high, card)
    for row, hand in enumerate(hands[:-1]):
        card = bots[row](hand, high, NO_LUCK) * ones(trick[row] == 0)
        taker, high = either(card >= high, np.uint8(row), taker), np.maximum(high, card)
        trick[row] += card
    return taker
