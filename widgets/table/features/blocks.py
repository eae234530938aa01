"""The coach's icons, and the blocks that its panels are made of."""

from __future__ import annotations

from collections.abc import Iterable

from kit.words import Text
from widgets.core.screen import Data, art
from widgets.core.svg import svg, tag


def _icon(path: str) -> str:
    return svg(24, 24, tag("path", d=path), ink="currentColor")


ODDS = art(
    _icon,
    "M19 5L5 19M4 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M14 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
)
REVIEW = art(_icon, "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10l2.2 2.2L13 8")
SPREAD = art(_icon, "M5 20v-6M10 20V4M15 20V9M20 20v-3")


def text(words: Text) -> Data:
    return {"kind": "text", "text": words}


def lead(words: Text, mark: str | None = None) -> Data:
    """The sentence that matters most on a page."""
    return {"kind": "lead", "text": words, "mark": mark}


def fold(label: Text, lines: Iterable[Text | None], *, opened: bool = False) -> Data:
    return {"kind": "working", "label": label, "lines": list(filter(None, lines)), "open": opened}


def row(*buttons: Data) -> Data:
    return {"kind": "buttons", "buttons": buttons}
