"""Pictures, as data names them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from widgets.core.icons import ICONS


@dataclass(frozen=True)
class Art:
    """A picture yet to be drawn. Each is drawn and sent once, then named by a key."""

    draw: Callable[..., str]
    arguments: tuple[object, ...]
    options: tuple[tuple[str, object], ...]


def art(draw: Callable[..., str], *arguments: object, **options: object) -> Art:
    return Art(draw, arguments, tuple(options.items()))


def icon(name: str) -> Art:
    return art(ICONS.__getitem__, name)
