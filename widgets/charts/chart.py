"""A chart, and the one style of all charts."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING, Any

from kit.words import Phrase, _
from widgets.core import shapes

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's blue and vermilion, which all readers can tell apart. Lines differ in dashes too.
BLUE, VERMILION, PALE = "#0072b2", "#b84a00", "#bcdcf0"
INK, PAPER, RULE = "#26332e", "#fffdf6", "#ddd6bd"

WIDTH, DOTS_AN_INCH = 5.6, 170
"""Narrow, so that the words are large on a projector and still legible on a phone."""

STYLE: dict[Any, Any] = {
    "font.size": 14,
    "font.family": "DejaVu Sans",
    "text.color": INK,
    "text.parse_math": False,  # Users' text stays text.
    "axes.labelcolor": INK,
    "axes.edgecolor": INK,
    "axes.facecolor": PAPER,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 15,
    "axes.titleweight": "bold",
    "xtick.color": INK,
    "ytick.color": INK,
    "grid.color": RULE,
    "lines.linewidth": 2.8,
    "legend.frameon": False,
    "legend.fontsize": 13,
    "legend.handlelength": 1.6,
    "legend.columnspacing": 1.0,
}

Say = Callable[[object], str]


@dataclass(frozen=True, repr=False)
class Chart:
    """`text` says in words and numbers what `draw` shows. A notebook shows it by itself."""

    draw: Callable[[Axes, Say], None]
    text: Phrase
    height: float = 3.7
    _drawn: dict[str, bytes] = field(default_factory=dict, compare=False)

    def png(self, lang: str = "en") -> bytes:
        if lang not in self._drawn:
            # No pyplot: its figures pile up, and its window needs a screen.
            from matplotlib import rc_context
            from matplotlib.figure import Figure

            with rc_context(STYLE):
                figure = Figure((WIDTH, self.height), facecolor=PAPER, layout="constrained")
                self.draw(figure.subplots(), lambda text: Phrase("{x}", {"x": text}).say(lang))
                figure.savefig(file := BytesIO(), format="png", dpi=DOTS_AN_INCH)
            self._drawn[lang] = file.getvalue()
        return self._drawn[lang]

    def block(self, lang: str) -> shapes.Chart:
        source = f"data:image/png;base64,{b64encode(self.png(lang)).decode()}"
        return {"kind": "chart", "src": source, "text": self.text, "more": _("This chart in words")}

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """A widget where one can run, since a bare picture has no text for a screen reader."""
        from widgets.charts.piece import ChartPiece

        data, metadata = ChartPiece(self.block, str(self))._repr_mimebundle_() or ({}, {})
        picture = b64encode(self.png()).decode()
        return {**data, "image/png": picture}, metadata | {"image/png": {"width": 560}}

    def __repr__(self) -> str:
        return str(self.text)
