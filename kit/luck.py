"""The `random` bot's luck in a simulation. It is simple enough for NumPy to repeat exactly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

FACTOR = 2891336453  # from L'Ecuyer's tables of good multipliers (1999)
MASK = 2**32 - 1

_T = TypeVar("_T")


class Luck:
    """A linear congruential generator that steps once a move, whoever makes it."""

    __slots__ = ("state",)

    def __init__(self, key: int) -> None:
        self.state = key & MASK

    def turn(self) -> None:
        self.state = (self.state * FACTOR + 1) & MASK

    def choice(self, moves: Sequence[_T]) -> _T:
        return moves[(self.state >> 16) * len(moves) >> 16]
