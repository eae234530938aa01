"""Five Cucumbers: play each card, and then the rest of the round, on many deals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from kit import rows
from kit.advice.outlook import Outlook
from kit.advice.players import Players
from kit.advice.unseen import Deals, affordable
from kit.cucumbers import batch
from kit.cucumbers.bots import STEADY_FROM
from kit.cucumbers.rules import CucumberView
from kit.cucumbers.unseen import UnseenCucumbers
from kit.rows import Array, Luck

USUAL_DEALS = 10_000
BUDGET = 15_000_000

PLANS = np.array([STEADY_FROM, 0, 6, 10, 12, 15], np.uint8)
"""The expert's ways to go on: as `steady` does, but shedding cards from this one up."""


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
    cards, plans = np.array(moves, np.uint8), np.full(len(moves), STEADY_FROM, np.uint8)
    if players.bots[me] == "expert" and len(view.hand) > 3:
        some = slice(None, None, 1 + 3 * len(luck) // USUAL_DEALS)
        tried = np.repeat(cards, len(PLANS)), np.tile(PLANS, len(moves))
        costs = _played_out(view, deals, luck, *tried, some)[1] @ deals.weights[some]
        plans = PLANS[costs.reshape(len(moves), -1).argmin(axis=1)]

    takes, cucumbers = _played_out(view, deals, luck, cards, plans)
    measures, harm = {"cucumbers": cucumbers, "last trick": takes}, cucumbers
    if game.rounds is None:
        room = game.limit - view.scores[me]
        measures["going out"] = cucumbers > room
        harm = np.minimum(cucumbers, room + 1)  # One cannot be more than out.
    return Outlook(
        view=view,
        moves=moves,
        measures=measures,
        shares=("last trick", "going out"),
        more_is_better=False,
        merit=-harm,
        weights=deals.weights,
        worth=deals.worth,
        players=deals.players,
    )


def _played_out(
    view: CucumberView,
    deals: Deals,
    luck: Array,
    cards: Array,
    plans: Array,
    some: slice = slice(None),
) -> tuple[Array, Array]:
    """For each card with its plan, and each deal: is the last trick yours, and at what cost?"""
    n, me = len(luck[some]), len(view.trick)
    games = n * len(cards)
    # The cards of this trick go back to their hands, so that all hands are equal in size.
    hands = np.empty((len(view.order), view.tricks_left, n), np.uint8)
    for seat, hand in deals.hands.items():
        hands[view.order.index(seat), : len(hand)] = hand[:, some]
    hands[me] = np.array(view.hand)[:, None]
    hands[:me, -1] = np.array(view.trick)[:, None]
    rows.sort(hands.swapaxes(0, 1))

    bots = [None if seat == view.seat else deals.players.plays_on_as(seat) for seat in view.order]
    names = list(dict.fromkeys(bots))
    mine = partial(batch.steady, least=np.repeat(plans, n))
    last = batch.play_round(
        np.tile(hands, len(cards)),
        np.zeros(games, np.uint8),
        [batch.POLICIES[name] if name else mine for name in names],
        np.repeat(np.array([[names.index(bot)] for bot in bots], np.uint8), games, axis=1),
        Luck(np.tile(luck[some], len(cards))),
        forced=[*(np.full(games, card, np.uint8) for card in view.trick), np.repeat(cards, n)],
    )
    takes = last.taker == me
    return takes.reshape(-1, n), (last.cucumbers(view.game) * takes).reshape(-1, n)
