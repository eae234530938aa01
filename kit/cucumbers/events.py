"""What a card can cause in Five Cucumbers."""

from __future__ import annotations

from dataclasses import dataclass

from kit.events import Event


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    """`seat` took the trick with `card`. `seats` played `cards`, in that order."""

    seat: int
    card: int
    seats: tuple[int, ...]
    cards: tuple[int, ...]

    ends = "trick"


@dataclass(frozen=True, slots=True)
class Pickled(Event):
    """`seat` took the last trick with `card`: it shows `shown` cucumbers, `times` over."""

    seat: int
    card: int
    shown: int
    times: int

    ends = "round"

    @property
    def cucumbers(self) -> int:
        return self.shown * self.times


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    round: int
    leader: int
