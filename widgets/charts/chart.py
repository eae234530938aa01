"""A chart: its marks, its text, and the ways to show them."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar

from kit.words import Phrase, _
from widgets.charts.plot import Plot
from widgets.core import shapes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from widgets.core.piece import Piece

Say = Callable[[object], str]


@dataclass(frozen=True, repr=False)
class Chart:
    """`text` says in words and numbers what `draw` shows. A notebook shows it by itself.

    `draw` may also be a function that paints on matplotlib's axes; a page then shows its picture.
    `height` is that of the figure, in inches.
    """

    draw: Plot | Callable[[Axes, Say], None]
    text: Phrase
    height: float = 3.7
    _drawn: dict[str, bytes] = field(default_factory=dict, compare=False, init=False)

    stores_picture: ClassVar[bool] = True
    """A notebook keeps a picture of the chart. A lesson's page keeps nothing, and turns it off."""

    def figure(self, lang: str = "en") -> Figure:
        """A new matplotlib figure, to change, save or print."""
        from widgets.charts import paper  # matplotlib loads on first use

        return paper.figure(self.draw, self.height, lang)

    def png(self, lang: str = "en") -> bytes:
        from widgets.charts import paper

        if lang not in self._drawn:
            self._drawn[lang] = paper.png(self.figure(lang))
        return self._drawn[lang]

    def held(self, before: Chart | None) -> Chart:
        """With axes that also cover those of an earlier chart, so that they do not jump."""
        now, then = self.draw, before and before.draw
        if not isinstance(now, Plot) or not isinstance(then, Plot):
            return self
        return replace(self, draw=replace(now, x=now.x.covering(then.x), y=now.y.covering(then.y)))

    def block(self, lang: str) -> shapes.Chart:
        block: shapes.Chart = {"kind": "chart", "text": self.text, "more": _("This chart in words")}
        if isinstance(self.draw, Plot):
            return block | {"drawing": self.draw.drawing()}
        return block | {"src": f"data:image/png;base64,{b64encode(self.png(lang)).decode()}"}

    def piece(self, lang: str | None = None) -> Piece:
        """The widget that shows it."""
        from widgets.charts.piece import ChartPiece

        return ChartPiece(self.block, str(self), lang)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """A widget where one can run, and a picture for wherever the notebook is only read."""
        data, metadata = self.piece()._repr_mimebundle_() or ({}, {})
        if not self.stores_picture:
            return data, metadata
        picture = b64encode(self.png()).decode()
        return {**data, "image/png": picture}, metadata | {"image/png": {"width": 560}}

    def __repr__(self) -> str:
        return str(self.text)
