"""What a review of Five Cucumbers measures: the cucumbers of one round."""

from __future__ import annotations

from kit.game import Public

SCORE = "cucumbers"
LEAST_GAP = 0.05
"""A smaller gap is not worth calling a mistake."""
WIDEST = None


def outcome(first: Public, last: Public, seat: int) -> tuple[float, int]:
    """The result as advice measures it, and as a score."""
    taken = last.scores[seat] - first.scores[seat]
    return taken, taken
