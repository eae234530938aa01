"""A chart that a notebook shows by itself."""

from __future__ import annotations

from collections.abc import Callable

from widgets.core.piece import Piece
from widgets.core.shapes import Block


class ChartPiece(Piece):
    _kind = "chart"

    def __init__(self, block: Callable[[str], Block], text: str, lang: str | None) -> None:
        self._block, self._text = block, text
        super().__init__(lang=lang)
        self._draw()

    def _blocks(self) -> list[Block]:
        return [self._block(self._lang)]

    def __repr__(self) -> str:
        return self._text
