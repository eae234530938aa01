"""Pictures, as data names them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from widgets.core.icons import ICONS


@dataclass(frozen=True, eq=False)
class Art:
    """A picture yet to be drawn. Each is drawn and sent once, then named by a key."""

    draw: Callable[..., str]
    arguments: tuple[object, ...]
    options: tuple[tuple[str, object], ...]


@cache
def drawn(picture: Art) -> tuple[str, str]:
    """Its key, which is the same for every widget, and its SVG."""
    svg = picture.draw(*picture.arguments, **dict(picture.options))
    return sha256(svg.encode()).hexdigest()[:10], svg


@cache
def art(draw: Callable[..., str], *arguments: object, **options: object) -> Art:
    """The same picture is the same object, which is quick to look up."""
    return Art(draw, arguments, tuple(options.items()))


def icon(name: str) -> Art:
    return art(ICONS.__getitem__, name)
