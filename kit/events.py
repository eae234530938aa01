"""What a move causes, in any game. Each game adds its own events; none tells a hidden card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, TypeVar, cast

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


_E = TypeVar("_E", bound=Callable[..., Event])


def reused(kind: _E) -> _E:
    """Make each event once. The same few come up move after move, and none ever changes."""
    return cast(_E, lru_cache(maxsize=4096)(kind))


played = reused(Played)
