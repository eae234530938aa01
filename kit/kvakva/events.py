"""What a move can cause in Frog Kva-Kva."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kit.events import Event, reused
from kit.notation import Move

Reason = Literal["exact", "over", "queen"]


@dataclass(frozen=True, slots=True)
class Counted(Event):
    """The move of `seat` took the sum from `before` to `total`."""

    seat: int
    move: Move
    before: int
    total: int


@dataclass(frozen=True, slots=True)
class Missed(Event):
    """`seat` could play none of its `held` cards on the sum `total`."""

    seat: int
    total: int
    held: int


@dataclass(frozen=True, slots=True)
class PileTaken(Event):
    """`seat` took `cards`, among which a called Queen is `"Q!"`."""

    seat: int
    cards: tuple[Move, ...]
    points: int
    reason: Reason

    ends = "pile"


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class TimeUp(Event):
    pass


counted, drew = reused(Counted), reused(Drew)
