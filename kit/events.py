"""What a move causes, in any game. Each game adds its own events; none tells a hidden card."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from kit.notation import Move


class Event:
    __slots__ = ()

    ends: ClassVar[str | None] = None
    """The stretch of play that this event closes, such as "trick"."""


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    move: Move

    ends = "move"


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    winners: tuple[int, ...]

    ends = "game"
