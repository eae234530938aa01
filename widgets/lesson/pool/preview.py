"""What the pool shows of pasted text and opened files, before it adds them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from kit.tallies import reading
from kit.tallies.columns import Layout, cell
from kit.tallies.headings import HITS, NAME, TRIALS
from kit.tallies.lines import Line
from kit.tallies.tally import Result
from kit.tallies.writing import as_cells
from kit.words import Text, _, ngettext, quoted
from widgets.core.forms import Form, field, fields
from widgets.core.piece import buttons, fold, form, note
from widgets.core.screen import Data, act, button
from widgets.lesson.pool import rows as pool_rows
from widgets.lesson.pool.arrivals import Arrival, counted
from widgets.lesson.pool.rows import COLUMNS, box, plain

ROWS_IN_SIGHT = 3
MOST_REASONS = 100
SHEET = "sheet"


class Preview:
    """The press that adds the rows names the `edition` that it saw."""

    def __init__(self) -> None:
        self.arrivals: dict[int, Arrival] = {}
        """By a number of their own, which is 0 for the pasted text."""
        self.edition = 0
        self.editing: tuple[int, int] | None = None

    def put(self, arrival: Arrival | None, *, pasted: bool = False) -> None:
        self.edition += 1
        earlier = self.arrivals.pop(0, None) if pasted else None
        if arrival:
            self.arrivals[0 if pasted else self.edition] = arrival
            if earlier:
                arrival.follow(earlier)

    def drop(self, numbers: Iterable[int]) -> None:
        self.edition, self.editing = self.edition + 1, None
        for number in numbers:
            del self.arrivals[number]

    def lines(self, pool: Sequence[Result]) -> dict[int, list[Line]]:
        rows = [*pool[:1], *(x for each in self.arrivals.values() for x in counted(each.lines)[:1])]
        return {n: each.fitted(rows[0] if rows else None) for n, each in self.arrivals.items()}

    def choose(self, sent: Form) -> None:
        """One of the lists of sheets or columns has changed."""
        self.edition, self.editing = self.edition + 1, None
        for number, arrival in self.arrivals.items():
            for what, shown in _chosen(arrival).items():
                wanted = sent.value(f"{what} {number}", shown)
                if wanted != shown and what == SHEET:
                    arrival.choose_sheet(wanted)
                    break
                if wanted != shown and (wanted or what == NAME):
                    arrival.choose(what, [int(place) for place in wanted.split()])

    def take(self, message: Data, entries: tuple[str, ...] | None = None) -> None:
        """Count a row that was passed over. One that is no tally as it stands is edited first."""
        if not (arrival := self.arrivals.get(message.get("arrival", -1))):
            return
        for line in arrival.lines:
            if line.number == message.get("row"):
                result = reading.typed_result(entries) if entries else line.result
                self.editing = None if result else (message["arrival"], line.number)
                if result:
                    arrival.mend(Line(line.number, line.cells, as_cells(result), result))
        self.edition += 1

    def leave_out_hidden(self, message: Data) -> None:
        if arrival := self.arrivals.get(message.get("arrival", -1)):
            arrival.leave_out_hidden()
            self.edition += 1

    def block(self, pool: Sequence[Result]) -> Data:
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

    def _part(self, number: int, lines: Sequence[Line]) -> Data | None:
        """All that there is to say of one text or file. A pupil's hand-in needs no word."""
        arrival = self.arrivals[number]
        blocks = [plain(arrival.problem, "wrong", "warning")] if arrival.problem else []
        if lists := _lists(number, arrival):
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

    def _reason(self, number: int, line: Line) -> Data:
        which = {"arrival": number, "row": line.number}
        said = plain(line.told)
        look, key = "faulty" if line.faulty else "passed", f"line {line.number}"
        if self.editing == (number, line.number):
            return box(key, look, said, pool_rows.editor(key, line.entries, act("mend", **which)))
        if not line.entries:
            return box(key, look, said)
        label = _("Correct") if line.faulty and not line.result else _("Take it")
        return box(key, look, said, buttons(button(label, act("take", **which, once=True))))


def _taken(rows: Sequence[Result]) -> list[Data]:
    """The first few, which show whether the columns are right, and the rest on request."""
    listed = [pool_rows.headings_for(rows[0]), *map(pool_rows.cells_of, rows)]
    title = _("Rows to add: {n}.", n=len(rows))
    if len(rows) <= ROWS_IN_SIGHT + 1:
        return [pool_rows.table(title, listed)]
    rest = pool_rows.table("", [listed[0], *listed[ROWS_IN_SIGHT + 1 :]])
    more = _("The other rows: {n}", n=len(rows) - ROWS_IN_SIGHT)
    return [pool_rows.table(title, listed[: ROWS_IN_SIGHT + 1]), fold(more, rest)]


def _chosen(arrival: Arrival) -> dict[str, str]:
    """What each list shows: a sheet's name, or columns by their numbers."""
    chosen = {}
    if sum(map(reading.has_counts, arrival.grids)) > 1 or (
        not arrival.grid and any(map(reading.has_counts, arrival.grids))
    ):
        chosen[SHEET] = arrival.grid.name if arrival.grid else ""
    if layout := arrival.layout:
        places = {NAME: layout.names, HITS: [layout.hits], TRIALS: [layout.trials]}
        for what, listed in places.items():
            chosen[what] = " ".join(str(place + 1) for place in listed if place is not None)
    return chosen


def _lists(number: int, arrival: Arrival) -> list[Data]:
    chosen, unchosen = _chosen(arrival), {"": _("choose…")}

    def listed(what: str, label: Text, options: Mapping[str, Text]) -> Data:
        offered = options if chosen[what] in options else {**unchosen, **options}
        return field(f"{what} {number}", label, chosen[what], offered, redraws=True)

    blocks = []
    if SHEET in chosen:
        sheets = {each.name: each.name for each in arrival.grids if reading.has_counts(each)}
        blocks.append(fields(listed(SHEET, _("Which sheet"), sheets)))
    if layout := arrival.layout:
        columns = _columns(layout)
        joined = " + ".join(str(columns.get(each, each)) for each in chosen[NAME].split())
        names = {chosen[NAME]: joined} | columns | {"": _("no names")}
        options = {NAME: names, HITS: columns, TRIALS: columns}
        lists = (listed(what, label, options[what]) for what, label in COLUMNS.items())
        blocks.append(fields(*lists, row=True, label=_("From which columns")))
    return blocks


def _columns(layout: Layout) -> dict[str, Text]:
    """Each by its heading, or else by its letter in a spreadsheet and a cell of its own."""
    from openpyxl.utils import get_column_letter  # slow to import

    return {
        str(place + 1): cell(layout.titles, place)
        or f"{get_column_letter(place + 1)}: {quoted(cell(layout.example, place))[1:-1]}"
        for place in range(max(layout.width, len(layout.example)))
    }
