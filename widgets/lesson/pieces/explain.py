"""`Explain`: words and pictures that stay shut until the learner has committed to an answer."""

from __future__ import annotations

from kit.words import Phrase, _
from widgets.core.activity import After
from widgets.core.blocks import note
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block
from widgets.lesson.pieces.exhibits import block_of, exhibit
from widgets.lesson.pieces.question import Question


class Explain(Piece):
    """Shows its parts `after` a question. A prediction among them is set against its answer."""

    def __init__(self, *parts: object, after: After = None, lang: str | None = None) -> None:
        self._parts = [part if isinstance(part, Question) else exhibit(part) for part in parts]
        predictions = [part for part in parts if isinstance(part, Question)]
        super().__init__(after=[after, *predictions], lang=lang)
        self._draw()

    def _title(self) -> Phrase | None:
        return _("What we found") if self._gates else None

    def _blocks(self) -> list[Block]:
        return [
            note(part.comparison(), "hint")
            if isinstance(part, Question)
            else block_of(part, self._lang)
            for part in self._parts
        ]

    def __repr__(self) -> str:
        shown = [str(part) for part in self._parts if not isinstance(part, Question)]
        if self._gates:
            return f"An explanation, which opens after the questions. Sealed: {seal(*shown)}"
        return "\n".join(shown)
