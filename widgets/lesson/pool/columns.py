"""The lists in which a teacher says which sheet and which columns to read."""

from __future__ import annotations

from collections.abc import Mapping

from kit.tallies import reading
from kit.tallies.columns import Layout, cell
from kit.tallies.headings import HITS, NAME, TRIALS
from kit.words import Text, _, quoted
from widgets.core.blocks import fields
from widgets.core.controls import Field, field
from widgets.core.forms import Form
from widgets.core.shapes import Block
from widgets.lesson.pool.arrivals import Arrival
from widgets.lesson.pool.rows import COLUMNS

SHEET = "sheet"


def choose(number: int, arrival: Arrival, sent: Form) -> None:
    """Read an arrival as its lists say."""
    for what, shown in _chosen(arrival).items():
        wanted = sent.value(f"{what} {number}", shown)
        if wanted != shown and what == SHEET:
            arrival.choose_sheet(wanted)
            return
        if wanted != shown and (wanted or what == NAME):
            arrival.choose(what, [int(place) for place in wanted.split()])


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


def lists(number: int, arrival: Arrival) -> list[Block]:
    chosen, unchosen = _chosen(arrival), {"": _("choose…")}

    def listed(what: str, label: Text, options: Mapping[str, Text]) -> Field:
        offered = options if chosen[what] in options else {**unchosen, **options}
        return field(f"{what} {number}", label, chosen[what], offered, redraws=True)

    blocks: list[Block] = []
    if SHEET in chosen:
        sheets = {each.name: each.name for each in arrival.grids if reading.has_counts(each)}
        blocks.append(fields(listed(SHEET, _("Which sheet"), sheets)))
    if layout := arrival.layout:
        columns = _columns(layout)
        joined = " + ".join(str(columns.get(each, each)) for each in chosen[NAME].split())
        names = {chosen[NAME]: joined} | columns | {"": _("no names")}
        options = {NAME: names, HITS: columns, TRIALS: columns}
        each = (listed(what, label, options[what]) for what, label in COLUMNS.items())
        blocks.append(fields(*each, row=True, label=_("From which columns")))
    return blocks


def _columns(layout: Layout) -> dict[str, Text]:
    """Each by its heading, or else by its letter in a spreadsheet and a cell of its own."""
    from openpyxl.utils import get_column_letter  # slow to import

    return {
        str(place + 1): cell(layout.titles, place)
        or f"{get_column_letter(place + 1)}: {quoted(cell(layout.example, place))[1:-1]}"
        for place in range(max(layout.width, len(layout.example)))
    }
