"""Pasted text and opened files, which wait for the teacher to see how they were read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from kit.errors import BadTally, KitError
from kit.tallies import pooling, reading
from kit.tallies.cells import Grid
from kit.tallies.columns import Column, Layout
from kit.tallies.lines import Line
from kit.tallies.tally import Result
from kit.words import Phrase, _
from widgets.charts.plots import MOST_DOTS
from widgets.figures import count

FULL = _("A pool holds up to {most} rows.", most=count(MOST_DOTS))


class Arrival:
    """One text or file, with the teacher's changes to how it is read."""

    def __init__(self, name: str, opened: Callable[[], Sequence[Grid]]) -> None:
        self.name = name
        self.grids: Sequence[Grid] = ()
        self.grid: Grid | None = None
        self.layout: Layout | None = None
        self.lines: list[Line] = []
        self.problem: Phrase | None = None
        self._choice: dict[str, Sequence[Column]] = {}
        self._mended: dict[int, Line] = {}
        try:
            self.grids = opened()
        except KitError as error:
            self.problem = error.phrase
        else:
            self.choose_sheet(None)

    def choose_sheet(self, name: str | None) -> None:
        self._choice, self._mended, self.grid = {}, {}, None
        self._read(name)

    def choose(self, what: str, columns: Sequence[Column]) -> None:
        self._choice[what], self._mended = columns, {}
        self._read()

    def follow(self, earlier: Arrival) -> None:
        """Keep the changes made before the text was edited, where they still apply."""
        if self.grid and earlier.grid and _first(self.grid) == _first(earlier.grid):
            self._choice, self._mended = earlier._choice, earlier._mended
            self._read()

    def mend(self, line: Line) -> None:
        self._mended[line.number] = line
        self.lines = [line if each.number == line.number else each for each in self.lines]

    def leave_out_hidden(self) -> None:
        for line in self.lines:
            if line.hidden and not line.why:
                self._mended[line.number] = line.passed(_("It is hidden in the sheet."))
        self._read()

    def _read(self, sheet: str | None = None) -> None:
        self.lines, self.problem = [], None
        try:
            self.grid = self.grid or reading.sheet_of(self.grids, sheet)
            found = reading.read(self.grid, self._choice)
            if sum(not line.why for line in found.lines) > MOST_DOTS:
                raise BadTally(FULL)
        except KitError as error:
            self.problem = error.phrase
            return
        self.layout = found.layout
        self.problem = found.layout.doubt if found.layout else None
        for line in found.lines:
            mended = self._mended.get(line.number, line)
            self.lines.append(mended if mended.cells == line.cells else line)

    def fitted(self, first: Result | None) -> list[Line]:
        """The lines, for a pool that starts with `first`. No editing makes hits fit with means."""
        return [
            replace(line, entries=(), result=None).refused(why)
            if first
            and line.result
            and not line.why
            and (why := pooling.misfit(first, line.result))
            else line
            for line in self.lines
        ]


def counted(lines: Sequence[Line]) -> list[Result]:
    return [line.result for line in lines if line.result and not line.why]


def _first(grid: Grid) -> list[str] | None:
    return next(iter(grid.rows.values()), None)
