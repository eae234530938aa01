"""Other libraries' things in a piece: a figure, a data frame, a widget.

None of those libraries is imported here. Whoever made the thing has loaded its library.
"""

from __future__ import annotations

import sys
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from numbers import Real
from typing import Any

from kit.words import Text, _, sentences
from widgets.core.blocks import grid
from widgets.core.forms import clean
from widgets.core.piece import seal
from widgets.core.shapes import Block
from widgets.figures import count
from widgets.lesson.pieces.faces import name_of

MOST_ROWS, MOST_COLUMNS = 30, 12


@dataclass(frozen=True)
class Guest:
    """`text` is what a notebook stores of it."""

    shown: Block
    text: str

    def block(self) -> Block:
        return self.shown

    def __str__(self) -> str:
        return self.text


def guest(part: Any) -> Guest | None:
    if _is(part, "matplotlib.axes", "Axes"):
        return _figure(part.figure)
    if _is(part, "matplotlib.figure", "Figure"):
        return _figure(part)
    if _is(part, "pandas", "Series"):
        return _frame(part.to_frame("" if part.name is None else part.name))
    if _is(part, "pandas", "DataFrame"):
        return _frame(part)
    if _is(part, "ipywidgets", "DOMWidget"):
        return Guest({"kind": "widget", "model": part.model_id}, repr(part))
    return None


def _is(part: object, module: str, kind: str) -> bool:
    return module in sys.modules and isinstance(part, getattr(sys.modules[module], kind))


def _figure(figure: Any) -> Guest:
    figure.savefig(file := BytesIO(), format="png", dpi=150, bbox_inches="tight")
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)  # Or the notebook would show it at once, though the piece is shut.
    names = [text.get_text() for text in figure.texts]
    for axes in figure.axes:
        names += [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    text = sentences(_("A figure."), *(f"{clean(name)}." for name in names if name))
    source = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    # The picture's bytes differ from one computer to the next, but its numbers do not.
    lines = [line.get_xydata() for axes in figure.axes for line in axes.lines]
    lines += [each.get_offsets() for axes in figure.axes for each in axes.collections]
    bars = [getattr(bar, "get_bbox", None) for axes in figure.axes for bar in axes.patches]
    numbers = [each.round(6).tolist() for each in (*lines, *(box().extents for box in bars if box))]
    shown: Block = {"kind": "chart", "src": source, "text": text, "more": _("This chart in words")}
    return Guest(shown, f"{text} Sealed: {seal(numbers)}")


def _frame(frame: Any) -> Guest:
    part, (height, width) = frame.iloc[:MOST_ROWS, :MOST_COLUMNS], frame.shape
    corner = ", ".join(clean(name) for name in part.index.names if name is not None)
    rows: list[list[Text]] = [[corner, *map(_cell, part.columns)]]
    filled = part.astype(object).where(part.notna(), "")
    rows += [[*map(_cell, row)] for row in filled.itertuples(name=None)]
    narrowed = _("Columns shown: the first {shown} of {all}.", shown=MOST_COLUMNS, all=count(width))
    shortened = _("Rows shown: the first {shown} of {all}.", shown=MOST_ROWS, all=count(height))
    cut = sentences(
        shortened if height > MOST_ROWS else None, narrowed if width > MOST_COLUMNS else None
    )
    lines = [" | ".join(map(str, row)) for row in rows]
    if cut.text:
        lines.append(f"{cut} Sealed: {seal(frame.to_csv(float_format='%.6g'))}")
    return Guest(grid(cut, rows, headed=True) | {"named": True}, "\n".join(lines))


def _cell(value: object) -> Text:
    """Words are the author's, and stay as they are."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    return name_of(value) if is_number or isinstance(value, tuple) else clean(value)
