"""Frog Kva-Kva: make each move, and then play the game out, on many deals."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kit.kvakva import batch
from kit.kvakva.rules import KvaKvaView
from kit.kvakva.unseen import deals
from kit.notation import PASS, QUEEN, Move, card_of, new_sum
from kit.outlook import Outlook, affordable
from kit.rows import Luck

USUAL_DEALS = 15_000
BUDGET = 10_000_000


def outlook(
    view: KvaKvaView, moves: Sequence[Move], key: int, n: int | None, *, tells: bool
) -> Outlook:
    game, me = view.game, view.seat or 0
    turns = view.draw_size + sum(view.hand_sizes)
    n = n or affordable(USUAL_DEALS, BUDGET, len(moves) * turns * game.hand_size)
    hands, stock, weights = deals(view, n, np.random.default_rng(key), tells=tells)
    luck = Luck(np.zeros(1, np.uint32))
    ponds = batch.Ponds(game, np.tile(hands, len(moves)), np.tile(stock, len(moves)), luck)
    ponds.lay_out(view)
    cards = [ponds.cards.none if m == PASS else ponds.cards.codes([card_of(m)])[0] for m in moves]
    ponds.play(
        me,
        np.repeat(cards, n),
        np.repeat([move == new_sum(int(card)) for move, card in zip(moves, cards, strict=True)], n),
        np.repeat([move == QUEEN for move in moves], n),
    )
    ponds.play_out((me + 1) % game.players, [batch.steady] * game.players)

    scores = ponds.scores.reshape(game.players, len(moves), n)
    winners = scores == scores.max(axis=0)
    lead = scores[me].astype(np.float32) - np.delete(scores, me, axis=0).max(axis=0)
    return Outlook(
        moves=moves,
        measures={"win": winners[me] / winners.sum(axis=0), "points": scores[me]},
        shares=("win",),
        more_is_better=True,
        # A win by a point and a loss by a point are nearly alike, so this is steadier than wins.
        merit=np.tanh(lead / (1 + lead.std() / 2)),
        weights=weights,
        assumes="Everybody plays out the game as the steady bot does, "
        + (
            "and the others probably have so far."
            if tells
            else "and any deal that fits is as likely."
        ),
    )
