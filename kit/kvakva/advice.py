"""Frog Kva-Kva: make each move, and then play the game out, on many deals."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kit import rows
from kit.advice.outlook import Outlook
from kit.advice.players import Players
from kit.advice.unseen import affordable
from kit.kvakva import batch
from kit.kvakva.rules import KvaKvaView
from kit.kvakva.unseen import UnseenPond
from kit.notation import PASS, QUEEN, Move, card_of, new_sum
from kit.rows import Luck

USUAL_DEALS = 15_000
EXPERT_DEALS = 5_000
"""More would hardly change its choice."""
BUDGET = 10_000_000


def outlook(
    view: KvaKvaView, moves: Sequence[Move], players: Players, key: int, n: int | None
) -> Outlook:
    game, me, rng = view.game, view.seat or 0, np.random.default_rng(key)
    work = len(moves) * (view.draw_size + sum(view.hand_sizes)) * game.hand_size
    unseen, codes = UnseenPond(view, rng), batch.Cards(game)
    # The random bot's own luck cannot be counted.
    lucky = "random" in (players.bots[seat] for seat in unseen.sizes)
    deals = unseen.deals(
        players,
        n or affordable(EXPERT_DEALS if players.guessed else USUAL_DEALS, BUDGET, work),
        view.draw_size,
        most_counted=0 if n or lucky else BUDGET // work,
    )
    weights, n = deals.weights, len(deals.weights)
    hands = np.full((game.players, game.hand_size, n), codes.none)
    for seat, hand in {**deals.hands, me: codes.codes(view.hand)[:, None]}.items():
        hands[seat, : len(hand)] = hand
    rows.sort(hands.swapaxes(0, 1))
    can_play = ((hands >= -view.total) & (hands != codes.none)).any(axis=(0, 1))
    if can_play.any():  # The game is not over, so somebody can.
        weights = weights * can_play

    luck = Luck(np.tile(rng.integers(2**32, size=n), len(moves)))
    ponds = batch.Ponds(game, np.tile(hands, len(moves)), np.tile(deals.stock, len(moves)), luck)
    ponds.lay_out(view.pile, view.total)
    ponds.scores[:] = np.array(view.scores)[:, None]
    cards = [codes.none if move == PASS else codes.codes([card_of(move)])[0] for move in moves]
    ponds.play(
        me,
        np.repeat(cards, n),
        np.repeat([move == new_sum(int(card)) for move, card in zip(moves, cards, strict=True)], n),
        np.repeat([move == QUEEN for move in moves], n),
    )
    bots = map(deals.players.seating(me, None).plays_on_as, range(game.players))
    ponds.play_out((me + 1) % game.players, [batch.POLICIES[bot] for bot in bots])

    scores = ponds.scores.reshape(game.players, len(moves), n)
    winners = scores == scores.max(axis=0)
    wins = winners[me] / winners.sum(axis=0)
    lead = scores[me].astype(np.float32) - np.delete(scores, me, axis=0).max(axis=0)
    return Outlook(
        view=view,
        moves=moves,
        measures={"win": wins, "points": scores[me]},
        shares=("win",),
        more_is_better=True,
        # The lead settles what the wins leave close.
        merit=wins + np.tanh(lead / (1 + lead.std() / 2)) / 8,
        weights=weights,
        worth=deals.worth and max(2, round(deals.worth * np.count_nonzero(weights) / n)),
        players=deals.players,
    )
