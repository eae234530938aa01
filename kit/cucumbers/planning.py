"""The expert's plan: every order in which it can play its hand, on many deals.

It works back from the last trick. Later turns that would look alike must all get the same card, the
best on average, so that the plan never relies on a card that the expert could not see.

The expert sits in the last row of `hands` and of `trick`, where 0 is a card still to be played.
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
SLICE = 250_000
"""The work that is done at once, so that a move needs little memory."""
NO_LUCK = Luck(np.zeros(1))
"""The expert takes nobody for `random`."""


class Choices(NamedTuple):
    """The expert's turn in many games."""

    look: Array
    """The same number for turns that look alike."""
    legal: Array
    """As (place in the hand, turn). Read row by row, it lists the games that go on from here."""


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
    n, step = len(deals.weights), max(1, SLICE // work)
    slices = [slice(start, start + step) for start in range(0, n, step)]
    tried, cost = zip(
        *(_tried(view, bots, hands[..., some], trick[:, some]) for some in slices), strict=True
    )
    for later in range(len(view.hand) - 3, 0, -1):
        cost = _planned([each[later] for each in tried], cost)
    means = np.hstack([each.reshape(len(view.legal_moves), -1) for each in cost]).mean(axis=1)
    return dict(zip(view.legal_moves, means.tolist(), strict=True))


def _tried(
    view: CucumberView, bots: list[batch.Policy], hands: Array, trick: Array
) -> tuple[list[Choices], Array]:
    """Every order of play: the choices in each trick, and what each order costs in the end."""
    bits = [1 << view.hand.index(card) if card in view.hand else 0 for card in range(16)]
    spent, choices = np.zeros_like(trick[0]), []
    while True:
        choices.append(_choices(hands[-1], trick, spent))
        legal = choices[-1].legal
        cards, games = hands[-1][legal], np.flatnonzero(legal) % len(spent)
        hands, trick, spent = (each.take(games, axis=-1) for each in (hands, trick, spent))
        trick[-1] = cards
        spent += looked_up(bits, cards)
        taker = _finish(bots, hands, trick)
        hands = np.maximum(hands[:, :-1], hands[:, 1:] * ones(hands[:, :-1] >= trick[:, None]))
        if len(hands[-1]) <= 2:  # There is little left to do but keep the lower card.
            break
        trick = _begun(bots, hands, taker)
    each = list(dict.fromkeys(bots))
    kinds = np.repeat(np.array([[each.index(bot)] for bot in bots], np.uint8), len(taker), 1)
    last = batch.play_round(hands, taker, each, kinds if each[1:] else None, NO_LUCK)
    cost = harm(view, last.cucumbers(view.game) * (last.taker == len(hands) - 1))
    return choices, cost.astype(np.min_scalar_type(int(cost.max()) + 1))


def _choices(mine: Array, trick: Array, spent: Array) -> Choices:
    """`spent` is a number for the set of cards that the expert has played in its plan."""
    too_low = mine < trick.max(axis=0)
    legal = np.ones(mine.shape, bool)
    legal[1:] = ~too_low[1:] & (mine[1:] > mine[:-1])
    look = spent.astype(np.uint16) * (len(mine) + 1) + ones(too_low).sum(axis=0, dtype=np.uint8)
    return Choices(look * len(trick) + ones(trick > 0).sum(axis=0, dtype=np.uint8), legal)


def _planned(slices: list[Choices], costs: tuple[Array, ...]) -> tuple[Array, ...]:
    """What each turn costs, if those that look alike all get the card that is best for them."""
    totals = np.zeros((len(slices[0].legal), 1 + max(int(each.look.max()) for each in slices)))
    tables = []
    for (look, legal), cost in zip(slices, costs, strict=True):
        table = np.zeros(legal.shape, cost.dtype)
        table.ravel()[np.flatnonzero(legal)] = cost + 1  # So 0 is a card that is not legal.
        totals += [np.bincount(look, row, totals.shape[1]) for row in table]
        tables.append(table)
    best = np.where(totals > 0, totals, np.inf).argmin(axis=0)
    return tuple(
        table[best[look], np.arange(len(look))] - 1
        for (look, _legal), table in zip(slices, tables, strict=True)
    )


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
