"""What a review of Frog Kva-Kva measures: the win, of which a tie is a share."""

from __future__ import annotations

from kit.game import Public

SCORE = "points"
LEAST_GAP = 0.01
"""A smaller gap would not show in whole percentages."""
WIDEST = 100
"""No chance can change by more hundredths."""


def outcome(first: Public, last: Public, seat: int) -> tuple[float, int]:
    """The result as advice measures it, and as a score."""
    return (seat in last.winners) / len(last.winners), last.scores[seat]
