"""Who holds the card that is needed in Frog Kva-Kva, going by how the others have played."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kit.advice.players import Players
from kit.kvakva.chances import Search, chances
from kit.kvakva.rules import KvaKvaView
from kit.kvakva.unseen import UnseenPond
from kit.notation import Move
from kit.rows import Array


@dataclass(frozen=True)
class Holding:
    """For each move: the chance of the card that makes the target on the sum that it leaves."""

    next_player: dict[Move, float]
    draw: dict[Move, float]
    counted: bool
    players: Players
    """As they were read."""


@lru_cache(maxsize=8)
def holding(view: KvaKvaView, players: Players) -> Holding | None:
    """`None` if the others' moves tell nothing, so that `chances` has the last word."""
    unseen = UnseenPond(view, np.random.default_rng(0))
    found = unseen.read(players)
    if found is None or not found[1]:
        return None
    joined, seats, players = found
    following = ((view.seat or 0) + 1) % view.game.players
    hands, among = unseen.shared_out(joined.cards.T, seats)[0], int(joined.left[0].sum())

    def mean(values: Array) -> float:
        return round(float(np.average(values, weights=joined.weights)), 14)

    def among_the_rest(card: int, tries: int) -> float:
        if card not in view.unseen:
            return 0
        copies = joined.left[:, unseen.cards.index(card)]
        each = [float(Search(n, among, tries).chance) for n in range(copies.max() + 1)]
        return mean(np.array(each)[copies])

    theirs, yours = {}, {}
    for move, prospect in chances(view).moves.items():
        yours[move] = among_the_rest(prospect.needed, prospect.draw.tries)
        if following in hands and prospect.needed in view.unseen:
            theirs[move] = mean((hands[following] == prospect.needed).any(axis=0))
        else:
            theirs[move] = among_the_rest(prospect.needed, view.hand_sizes[following])
    return Holding(theirs, yours, joined.whole, players)
