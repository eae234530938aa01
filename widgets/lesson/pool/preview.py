"""What the pool shows of pasted text and opened files, before it adds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from kit.errors import BadTally
from kit.tallies import cells, reading
from kit.tallies.lines import Line
from kit.tallies.tally import Result
from kit.tallies.writing import as_cells
from kit.words import _, ngettext
from widgets.core.acts import Handler
from widgets.core.blocks import box, buttons, fields, fold, form, note
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.lesson.pool import columns
from widgets.lesson.pool import rows as pool_rows
from widgets.lesson.pool.arrivals import Arrival, counted
from widgets.lesson.pool.rows import entries_in, plain

ROWS_IN_SIGHT = 3
MOST_REASONS = 100
PASTED = 0
"""The number of the pasted text among the arrivals."""


class Preview(Handler):
    """The press that adds the rows names the `edition` that it saw."""

    def __init__(self) -> None:
        self.arrivals: dict[int, Arrival] = {}
        """By a number of their own."""
        self.edition = 0
        self._editing: tuple[int, int] | None = None
        self._pasted, self._pastes = "", 0

    def open(self, name: str, grids: Callable[[], Sequence[cells.Grid]]) -> None:
        self.edition += 1
        self.arrivals[self.edition] = Arrival(name, grids)

    def drop(self, numbers: Iterable[int]) -> None:
        self.edition, self._editing = self.edition + 1, None
        for number in numbers:
            del self.arrivals[number]
        if self._pasted and PASTED not in self.arrivals:
            self._pasted, self._pastes = "", self._pastes + 1

    def lines(self, pool: Sequence[Result]) -> dict[int, list[Line]]:
        rows = [*pool[:1], *(x for each in self.arrivals.values() for x in counted(each.lines)[:1])]
        return {n: each.fitted(rows[0] if rows else None) for n, each in self.arrivals.items()}

    def on_change(self, form: Form) -> None:
        if "cells" not in form.said:
            self._choose(form)
        elif form.value("cells") != self._pasted:
            self._paste(form.value("cells"))

    def on_paste(self, form: Form) -> None:
        self.on_change(form)
        if not self._pasted.strip():
            raise BadTally(reading.NO_COUNTS)

    def _paste(self, text: str) -> None:
        self.edition, self._pasted = self.edition + 1, text
        earlier = self.arrivals.pop(PASTED, None)
        if text.strip():
            self.arrivals[PASTED] = Arrival("", lambda: [cells.split(text)])
            if earlier:
                self.arrivals[PASTED].follow(earlier)

    def _choose(self, sent: Form) -> None:
        """One of the lists of sheets or columns has changed."""
        self.edition, self._editing = self.edition + 1, None
        for number, arrival in self.arrivals.items():
            columns.choose(number, arrival, sent)

    def on_take(self, arrival: int, row: int) -> None:
        """Count a row that was passed over. One that is no tally as it stands is edited first."""
        self._take(arrival, row, None)

    def on_mend(self, arrival: int, row: int, form: Form) -> None:
        self._take(arrival, row, reading.typed_result(entries_in(form)))

    def _take(self, number: int, row: int, typed: Result | None) -> None:
        if not (arrival := self.arrivals.get(number)):
            return
        for line in arrival.lines:
            if line.number == row:
                result = typed or line.result
                self._editing = None if result else (number, row)
                if result:
                    arrival.mend(Line(row, line.cells, as_cells(result), result))
        self.edition += 1

    def on_cancel(self) -> None:
        self._editing = None

    def on_leave_out(self, arrival: int) -> None:
        if arrival in self.arrivals:
            self.arrivals[arrival].leave_out_hidden()
            self.edition += 1

    def on_discard(self) -> None:
        self.drop(list(self.arrivals))

    def paste_box(self) -> Block:
        label = _("Cells from a spreadsheet, or lines that were handed in: name, hits, trials")
        area = fields(field("cells", label, "", long=True, live=True))
        show = None if self.arrivals else button(_("Add these"), act("paste"), "new")
        return fold(_("Paste many rows"), form(f"paste {self._pastes}", area, submit=show))

    def block(self, pool: Sequence[Result]) -> Block:
        lines = self.lines(pool)
        rows = [each for listed in lines.values() for each in counted(listed)]
        blocks = [part for n in self.arrivals if (part := self._part(n, lines[n]))]
        choices = [button(_("Cancel"), act("discard"))]
        if rows:
            blocks += _taken(rows)
            # Under rows that were passed over, "these" would seem to mean those.
            whole = len(rows) == sum(map(len, lines.values()))
            label = _("Add these") if whole else ngettext("Add {n} row", "Add {n} rows", len(rows))
            add = act("accept", seen=self.edition, once=True)
            choices.insert(0, button(label, add, "new", primary=True))
        elif not any(each.problem for each in self.arrivals.values()):
            blocks.append(note(_("There is no row to add yet."), "hint"))
        # A new key for a new file, so that it is brought into sight too.
        key = f"preview {max(self.arrivals)}"
        title = note(_("**What was read.** Nothing is added yet."))
        return box(key, "preview", title, *blocks, buttons(*choices), calls=True)

    def _part(self, number: int, lines: Sequence[Line]) -> Block | None:
        """All that there is to say of one text or file. A pupil's hand-in needs no word."""
        arrival = self.arrivals[number]
        blocks: list[Block] = (
            [plain(arrival.problem, "wrong", "warning")] if arrival.problem else []
        )
        if lists := columns.lists(number, arrival):
            blocks.append(form(f"columns {arrival.grid and arrival.grid.name}", *lists))
        if arrival.grid:
            remarks = reading.remarks(lines, arrival.grids, arrival.grid)
            blocks += [plain(remark, "hint", "eye") for remark in remarks]
        if any(line.hidden and not line.why for line in lines):
            leave = act("leave_out", arrival=number, once=True)
            blocks.append(buttons(button(_("Leave out the hidden rows"), leave)))
        passed = sorted((line for line in lines if line.why), key=lambda line: not line.faulty)
        blocks += [self._reason(number, line) for line in passed[:MOST_REASONS]]
        if more := passed[MOST_REASONS:]:
            blocks.append(note(_("More rows passed over: {n}.", n=len(more)), "hint"))
        name = [plain(arrival.name, "file")] if arrival.name else []
        return box(f"arrival {number}", "arrival", *name, *blocks) if blocks else None

    def _reason(self, number: int, line: Line) -> Block:
        which = {"arrival": number, "row": line.number}
        said = plain(line.told)
        look, key = "faulty" if line.faulty else "passed", f"line {line.number}"
        if self._editing == (number, line.number):
            return box(key, look, said, pool_rows.editor(key, line.entries, act("mend", **which)))
        if not line.entries:
            return box(key, look, said)
        label = _("Correct") if line.faulty and not line.result else _("Take it")
        return box(key, look, said, buttons(button(label, act("take", **which, once=True))))


def _taken(rows: Sequence[Result]) -> list[Block]:
    """The first few, which show whether the columns are right, and the rest on request."""
    listed = [pool_rows.headings_for(rows[0]), *map(pool_rows.cells_of, rows)]
    title = _("Rows to add: {n}.", n=len(rows))
    if len(rows) <= ROWS_IN_SIGHT + 1:
        return [pool_rows.table(title, listed)]
    rest = pool_rows.table("", [listed[0], *listed[ROWS_IN_SIGHT + 1 :]])
    more = _("The other rows: {n}", n=len(rows) - ROWS_IN_SIGHT)
    return [pool_rows.table(title, listed[: ROWS_IN_SIGHT + 1]), fold(more, rest)]
