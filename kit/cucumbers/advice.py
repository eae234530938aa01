"""Five Cucumbers: play each card, and then the rest of the round, on many deals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from kit.cucumbers import batch
from kit.cucumbers.bots import STEADY_FROM
from kit.cucumbers.rules import CucumberView
from kit.cucumbers.unseen import deals
from kit.outlook import Outlook, affordable
from kit.rows import Array, Luck

USUAL_DEALS = 10_000
BUDGET = 15_000_000

PLANS = np.array([STEADY_FROM, 0, 6, 10, 12, 15], np.uint8)
"""Ways for the player to go on: as `steady` does, but shedding cards from this one up."""


def outlook(
    view: CucumberView, moves: Sequence[int], key: int, n: int | None, *, tells: bool
) -> Outlook:
    game, rng = view.game, np.random.default_rng(key)
    n = n or affordable(USUAL_DEALS, BUDGET, len(moves) * len(view.order) * len(view.hand) ** 2)
    cards = np.array(moves, np.uint8)
    plans = np.full(len(moves), STEADY_FROM, np.uint8)
    if len(view.hand) > 3:
        # Plans are chosen on other deals than they are judged on, or luck would flatter them.
        hands, weights = deals(view, n // 3 + 1, rng, tells=tells)
        tried = np.repeat(cards, len(PLANS)), np.tile(PLANS, len(moves))
        costs = (_played_out(view, hands, *tried)[1] * weights).sum(axis=1)
        plans = PLANS[costs.reshape(len(moves), -1).argmin(axis=1)]

    hands, weights = deals(view, n, rng, tells=tells)
    takes, cucumbers = _played_out(view, hands, cards, plans)
    measures, harm = {"cucumbers": cucumbers, "last trick": takes}, cucumbers
    if game.rounds is None:
        room = game.limit - view.scores[view.seat or 0]
        measures["going out"] = cucumbers > room
        harm = np.minimum(cucumbers, room + 1)  # One cannot be more than out.
    return Outlook(
        moves=moves,
        measures=measures,
        shares=("last trick", "going out"),
        more_is_better=False,
        merit=-harm,
        weights=weights,
        assumes="The others play out this round as the steady bot does, "
        + ("and probably have so far. " if tells else "and any deal that fits is as likely. ")
        + "You go on with the best of a few simple plans.",
    )


def _played_out(
    view: CucumberView, hands: Array, cards: Array, plans: Array
) -> tuple[Array, Array]:
    """For each card with its plan, and each deal: is the last trick yours, and at what cost?"""
    n, me = hands.shape[-1], len(view.trick)
    games = n * len(cards)
    kinds = np.zeros((len(hands), games), np.uint8)
    kinds[me] = 1
    forced = [*(np.full(games, card, np.uint8) for card in view.trick), np.repeat(cards, n)]
    last = batch.play_round(
        np.tile(hands, len(cards)),
        np.zeros(games, np.uint8),
        [batch.steady, partial(batch.steady, least=np.repeat(plans, n))],
        kinds,
        Luck(np.zeros(1, np.uint32)),
        forced=forced,
    )
    takes = last.taker == me
    return takes.reshape(-1, n), (last.cucumbers(view.game) * takes).reshape(-1, n)
