"""A plot: marks on two scales, in the chart's own units."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Literal

from kit.words import Text
from widgets.charts.scales import Scale
from widgets.core.marks import Drawing, Mark, Pad, Tip

Kind = Literal["bars", "line", "band", "dots", "rule", "text", "shape"]


@dataclass(frozen=True)
class Plot:
    """`core.marks.Drawing` explains the fields. An infinite place is at the edge."""

    x: Scale
    y: Scale
    marks: Sequence[Mark]
    tips: Sequence[Tip] = ()
    near: Literal["x", "y", "both"] = "x"
    frame: Literal["axes", "table", "none"] = "axes"
    square: bool = False
    heights: tuple[float, float] = (11, 22)
    widths: tuple[float, float] = (0, 44)
    pad: Pad | None = None

    def drawing(self) -> Drawing:
        points = self._placed([(each["x"], each["y"]) for each in self.tips])
        drawing: Drawing = {
            "x": self.x.axis(),
            "y": self.y.axis(),
            "marks": [each | {"at": self._placed(each["at"])} for each in self.marks if each["at"]],
            "tips": [
                tip(x, y, each["text"]) for (x, y), each in zip(points, self.tips, strict=True)
            ],
            "near": self.near,
            "frame": self.frame,
            "square": self.square,
            "heights": self.heights,
            "widths": self.widths,
        }
        return drawing | {"pad": self.pad} if self.pad else drawing

    def _placed(self, rows: Sequence[Sequence[float]]) -> list[Sequence[float]]:
        columns = enumerate(zip(*rows, strict=True))
        placed = ((self.y if place % 2 else self.x).within(column) for place, column in columns)
        return list(zip(*placed, strict=True))


def mark(
    kind: Kind, look: str, at: Iterable[Sequence[float]], name: Text | None = None, **more: Any
) -> Mark:
    """The looks are in `static/chart.css` and `paper.py`."""
    made: Any = {"kind": kind, "look": look, "at": list(at), "name": name, **more}
    return made  # type: ignore[no-any-return]


def words(
    look: str, placed: Iterable[tuple[float, float, Text]], room: tuple[float, float]
) -> Mark:
    rows = list(placed)
    return mark("text", look, [row[:2] for row in rows], texts=[row[2] for row in rows], room=room)


def tip(x: float, y: float, text: Text) -> Tip:
    return {"x": x, "y": y, "text": text}


def upright(x: float) -> list[tuple[float, ...]]:
    return [(x, -inf, x, inf)]


def level(y: float) -> list[tuple[float, ...]]:
    return [(-inf, y, inf, y)]
