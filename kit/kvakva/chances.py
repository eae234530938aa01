"""Chances after a move in Frog Kva-Kva, counted as if the unseen cards could be anywhere."""

from __future__ import annotations

from dataclasses import dataclass
from math import comb

from kit.kvakva.events import Reason
from kit.kvakva.missed import low_cards
from kit.kvakva.rules import KvaKvaView
from kit.notation import CALLED_QUEEN, PASS, Move
from kit.odds.answers import Chance


@dataclass(frozen=True)
class Search:
    """Looking for one of `copies` cards in `tries` cards out of `among`."""

    copies: int
    among: int
    tries: int

    @property
    def misses(self) -> list[tuple[int, int]]:
        """Card by card: how many would be wrong, out of how many are left."""
        return [(max(self.among - self.copies - n, 0), self.among - n) for n in range(self.tries)]

    @property
    def chance(self) -> Chance:
        ways = comb(self.among, self.tries)
        return Chance(ways - comb(self.among - self.copies, self.tries), ways)


@dataclass(frozen=True)
class Prospect:
    taken: Reason | None
    """Why the move ends the pile, if it does."""
    total: int
    """The sum that the next player meets."""
    needed: int
    """The card that makes the target on that sum."""
    next_player: Search
    draw: Search


@dataclass(frozen=True)
class Chances:
    moves: dict[Move, Prospect]
    unseen: int
    known_low: int
    """The unseen cards that missed turns showed to be minus cards in the others' hands."""
    maybe_more: bool
    """Whether a missed turn may tell more than that."""


def chances(view: KvaKvaView) -> Chances:
    """For each legal move but a missed turn, which is no choice.

    Only one card makes the target. It is a plus card, and it is added: a card as big as the target
    never stays on the pile to be matched. So known minus cards just drop out of the count.
    """
    game, me, unseen = view.game, view.seat or 0, view.unseen
    low = {seat: low_cards(view, seat) for seat in range(game.players) if seat != me}
    known_low = sum(len(each.limits) for each in low.values())
    among, left = len(unseen) - known_low, (me + 1) % game.players
    unknown = view.hand_sizes[left] - len(low[left].limits)
    drawn = min(view.draw_size, game.hand_size - len(view.hand) + 1)
    moves = {}
    for move in view.legal_moves:
        if move != PASS:
            taken = _ending(view, move)
            total = 0 if taken else game.sum_after(view.total, move)
            needed = game.target - total
            copies = unseen.count(needed)
            searches = Search(copies, among, unknown), Search(copies, among, drawn)
            moves[move] = Prospect(taken, total, needed, *searches)
    return Chances(moves, len(unseen), known_low, any(each.maybe_more for each in low.values()))


def _ending(view: KvaKvaView, move: Move) -> Reason | None:
    total, target = view.game.sum_after(view.total, move), view.game.target
    if total >= target:
        return "exact" if total == target else "over"
    return "queen" if move == CALLED_QUEEN else None
