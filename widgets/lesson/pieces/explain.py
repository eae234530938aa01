"""`Explain`: words and pictures that stay shut until the learner has committed to an answer."""

from __future__ import annotations

from kit.words import Phrase, _
from widgets.core.activity import After
from widgets.core.blocks import note
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block
from widgets.lesson.pieces.exhibits import block_of, exhibit
from widgets.lesson.pieces.predictions import Prediction, taken_over
from widgets.lesson.pieces.sketch import Sketch


class Explain(Piece):
    """Shows its parts `after` a question. A prediction among them is set against its answer."""

    def __init__(self, *parts: object, after: After = None, lang: str | None = None) -> None:
        self._parts = [
            taken_over(part) if isinstance(part, Prediction) else exhibit(part) for part in parts
        ]
        predictions = [part for part in parts if isinstance(part, Prediction)]
        super().__init__(after=[after, *predictions], lang=lang)
        self._draw()

    def _title(self) -> Phrase | None:
        return _("What we found") if self._gates else None

    def _blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for part in self._parts:
            if isinstance(part, Sketch):
                blocks.append(part.chart().block(self._lang))
            blocks.append(
                note(part.comparison(), "hint")
                if isinstance(part, Prediction)
                else block_of(part, self._lang)
            )
        return blocks

    def __repr__(self) -> str:
        shown = [str(part) for part in self._parts if not isinstance(part, Prediction)]
        if self._gates:
            return f"An explanation, which opens after the questions. Sealed: {seal(*shown)}"
        return "\n".join(shown)
