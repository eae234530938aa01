"""What missed turns show about a hand in Frog Kva-Kva."""

from __future__ import annotations

from typing import NamedTuple

from kit.kvakva.events import Missed
from kit.kvakva.rules import KvaKvaTable
from kit.notation import card_of


class LowCards(NamedTuple):
    limits: list[int]
    """For each card known to be a minus card, a number that it is below."""
    maybe_more: bool
    """A minus card played since may have been a newly drawn one, which would leave one more."""


def low_cards(table: KvaKvaTable, seat: int) -> LowCards:
    """A missed turn shows that every card then held was below minus the sum."""
    limits: list[int] = []
    has_played = maybe_more = False
    for turn in table.history:
        if turn.seat != seat:
            continue
        if isinstance(turn, Missed):
            limits = [min(limit, -turn.total) for limit in limits]
            limits += [-turn.total] * (turn.held - len(limits))
            has_played = maybe_more = False
            continue
        if isinstance(card := card_of(turn.move), int) and card < max(limits, default=card):
            # If it could be one of those cards, take it to be: that rules out the fewest hands.
            limits.remove(min(limit for limit in limits if card < limit))
            maybe_more = maybe_more or has_played
        has_played = True
    return LowCards(limits, maybe_more and len(limits) < table.hand_sizes[seat])
