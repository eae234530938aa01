"""How games, states and decks show themselves, in a terminal and in a notebook."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape

Rows = Sequence[Sequence[object]]


class Shown(ABC):
    """Gives a heading and rows; gets aligned text and an HTML table."""

    @abstractmethod
    def _sheet(self) -> tuple[str, Rows]: ...

    def __str__(self) -> str:
        heading, rows = self._sheet()
        cells = [[str(cell) for cell in row] for row in rows]
        widths: dict[int, int] = {}
        for row in cells:
            for column, cell in enumerate(row[:-1]):
                widths[column] = max(widths.get(column, 0), len(cell))
        lines = (
            "  ".join(cell.ljust(widths.get(column, 0)) for column, cell in enumerate(row))
            for row in cells
        )
        return "\n".join([heading, *(f"  {line}".rstrip() for line in lines)])

    def _repr_html_(self) -> str:
        heading, rows = self._sheet()
        left = ' style="text-align:left"'
        body = "".join(
            f"<tr><th{left}>{escape(str(name))}</th>"
            + "".join(f"<td{left}>{escape(str(cell))}</td>" for cell in cells)
            + "</tr>"
            for name, *cells in rows
        )
        return f"<p><b>{escape(heading)}</b></p><table>{body}</table>"
