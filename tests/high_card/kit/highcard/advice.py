"""High Card: try each card on many deals, with the others playing their highest."""

from dataclasses import replace

import numpy as np

from kit.advice.outlook import Outlook


def outlook(view, moves, players, key, n):
    n, size = n or 2000, view.game.hand_size
    cards = np.random.default_rng(key).permuted(np.tile(list(view.unseen), (n, 1)), axis=1)
    to_play = view.scores.count(0) - 1
    theirs = cards[:, : to_play * size].max(axis=1, initial=max(view.scores))
    points = np.repeat(np.array(moves)[:, None], n, axis=1)
    return Outlook(
        view=view,
        moves=moves,
        measures={"win": points > theirs, "points": points},
        shares=("win",),
        more_is_better=True,
        merit=points,
        weights=np.ones(n),
        worth=n,
        players=replace(players, bots=("steady",) * view.game.players, tells=False),
    )
