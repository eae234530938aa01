"""Five Cucumbers: play each card, and then the rest of the round, on many deals."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kit import rows
from kit.advice.outlook import Outlook
from kit.advice.players import Players
from kit.advice.unseen import Deals, affordable
from kit.cucumbers import batch
from kit.cucumbers.rules import CucumberView
from kit.cucumbers.unseen import UnseenCucumbers
from kit.rows import Array, Luck

USUAL_DEALS = 10_000
BUDGET = 15_000_000


def outlook(
    view: CucumberView, moves: Sequence[int], players: Players, key: int, n: int | None
) -> Outlook:
    game, me, rng = view.game, view.seat or 0, np.random.default_rng(key)
    work = len(moves) * len(view.order) * len(view.hand) ** 2
    # The random bot's own luck cannot be counted, until it has no choice left.
    lucky = len(view.hand) > 1 and "random" in (players.bots[s] for s in view.order if s != me)
    deals = UnseenCucumbers(view, rng).deals(
        players,
        n or affordable(USUAL_DEALS, BUDGET, work),
        most_counted=0 if n or lucky else BUDGET // work,
    )
    luck = rng.integers(2**32, size=len(deals.weights))
    takes, cucumbers = _played_out(view, deals, luck, np.array(moves, np.uint8))
    measures = {"cucumbers": cucumbers, "last trick": takes}
    if game.rounds is None:
        measures["going out"] = cucumbers > game.limit - view.scores[me]
    return Outlook(
        view=view,
        moves=moves,
        measures=measures,
        shares=("last trick", "going out"),
        more_is_better=False,
        merit=-harm(view, cucumbers),
        weights=deals.weights,
        worth=deals.worth,
        players=deals.players,
    )


def harm(view: CucumberView, cucumbers: Array) -> Array:
    """One cannot be more than out."""
    room = view.game.limit - view.scores[view.seat or 0]
    return cucumbers if view.game.rounds else np.minimum(cucumbers, room + 1)


def whole_hands(view: CucumberView, deals: Deals) -> Array:
    """In this trick's order. Its cards go back to their hands, so that all are equal in size."""
    me = len(view.trick)
    hands = np.empty((len(view.order), view.tricks_left, len(deals.weights)), np.uint8)
    for seat, hand in deals.hands.items():
        hands[view.order.index(seat), : len(hand)] = hand
    hands[me] = np.array(view.hand)[:, None]
    hands[:me, -1] = np.array(view.trick)[:, None]
    rows.sort(hands.swapaxes(0, 1))
    return hands


def _played_out(view: CucumberView, deals: Deals, luck: Array, cards: Array) -> tuple[Array, Array]:
    """For each card and each deal: is the last trick yours, and at what cost?"""
    n, games = len(luck), len(luck) * len(cards)
    bots = list(map(deals.players.seating(view.seat or 0, None).plays_on_as, view.order))
    names = list(dict.fromkeys(bots))
    last = batch.play_round(
        np.tile(whole_hands(view, deals), len(cards)),
        np.zeros(games, np.uint8),
        [batch.POLICIES[name] for name in names],
        np.repeat(np.array([[names.index(bot)] for bot in bots], np.uint8), games, axis=1),
        Luck(np.tile(luck, len(cards))),
        forced=[*(np.full(games, card, np.uint8) for card in view.trick), np.repeat(cards, n)],
    )
    takes = last.taker == len(view.trick)
    return takes.reshape(-1, n), (last.cucumbers(view.game) * takes).reshape(-1, n)
