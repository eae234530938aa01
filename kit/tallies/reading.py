"""`read_tallies`: read a table once, and account for every row of it."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from kit.errors import BadTally, KitError
from kit.tallies import headings
from kit.tallies.cells import MOST_BYTES, Grid, grids_of, in_row, split
from kit.tallies.columns import (
    CHOOSE,
    ROWS_TO_JUDGE,
    Choice,
    Column,
    Layout,
    cell,
    header_of,
    layout_of,
)
from kit.tallies.counts import is_counted, is_number, is_values, typed_tally, typed_values
from kit.tallies.headings import HITS, NAME, TRIALS
from kit.tallies.lines import Line
from kit.tallies.separators import SPACE, mark_in
from kit.tallies.summaries import without_summaries
from kit.tallies.tally import Result, Tally
from kit.words import Phrase, _, all_of, quoted, sentences

Source = str | os.PathLike[str] | bytes | bytearray | memoryview

MOST_TOLD = 20
NO_COUNTS = _("There are no counts here.")
_NUMBERED = re.compile(r"(.+) \d+")
_YEAR = re.compile(r"\b20[1-9]\d\b")


@dataclass(frozen=True)
class Reading:
    """It has no `lines` while its `layout` is in doubt. Values for a mean need no layout."""

    lines: Sequence[Line]
    layout: Layout | None = None


def read_tallies(
    source: Source,
    *,
    name: Column | Sequence[Column] | None = None,
    hits: Column | None = None,
    trials: Column | None = None,
    sheet: str | None = None,
) -> list[Tally]:
    """Read a CSV, TSV or xlsx file, given its path or its bytes.

    A column is given by its heading, or by its number from 1. A warning lists the rows that
    were passed over, and those that are counted though the sheet hides them.
    """
    results = read_results(source, name, hits, trials, sheet)
    if not all(isinstance(each, Tally) for each in results):
        raise BadTally(_("These are values for a mean, and not hits. A Pool can read them."))
    return [each for each in results if isinstance(each, Tally)]


def read_results(
    source: Source,
    name: Column | Sequence[Column] | None,
    hits: Column | None,
    trials: Column | None,
    sheet: str | None,
) -> list[Result]:
    """All of a file's results, or a refusal. It warns the caller of its caller."""
    choice: dict[str, Sequence[Column]] = {
        what: given if what == NAME and isinstance(given, list | tuple) else [given]  # type: ignore[list-item]
        for what, given in {NAME: name, HITS: hits, TRIALS: trials}.items()
        if given is not None
    }
    grids = grids_of(_bytes_of(source))
    grid = sheet_of(grids, sheet)
    reading = read(grid, choice)
    if reading.layout and reading.layout.doubt:
        keywords = _("In Python, give them as name=, hits= and trials=.")
        raise BadTally(sentences(reading.layout.doubt, keywords))
    for line in reading.lines:
        if line.faulty:
            advice = CHOOSE if reading.layout and not reading.layout.titles else None
            raise BadTally(in_row(line.number, sentences(line.why, advice)))
    results = [line.result for line in reading.lines if line.result and not line.why]
    passed = [str(line.told) for line in reading.lines if line.why]
    if not results:
        raise BadTally(sentences(NO_COUNTS, *(x.told for x in reading.lines[:3] if x.result)))
    told = [str(each) for each in remarks(reading.lines, grids, grid)]
    told += passed[:MOST_TOLD]
    if more := passed[MOST_TOLD:]:
        told.append(str(_("More rows passed over: {n}.", n=len(more))))
    if told:
        warnings.warn("\n".join(told), stacklevel=3)
    return results


def remarks(lines: Sequence[Line], grids: Sequence[Grid], grid: Grid) -> Iterator[Phrase]:
    """What a glance at the spreadsheet would not show."""
    if hidden := [line.number for line in lines if line.hidden and not line.why]:
        yield _(
            "Hidden rows, which are counted too: {n}. Their numbers: {numbers}.",
            n=len(hidden),
            numbers=[*hidden[:MOST_TOLD], *(["…"] if hidden[MOST_TOLD:] else [])],
        )
    if others := [quoted(each.name) for each in grids if each is not grid and has_counts(each)]:
        yield _("Sheets that were not read: {names}.", names=all_of(others[:MOST_TOLD]))


def has_counts(grid: Grid) -> bool:
    return any(any(map(is_counted, row)) for row in grid.rows.values())


def sheet_of(grids: Sequence[Grid], name: str | None) -> Grid:
    if name is not None:
        if named := [grid for grid in grids if grid.name == name]:
            return named[0]
        raise BadTally(_("There is no sheet called {name}.", name=quoted(name)))
    filled = [grid for grid in grids if grid.visible and has_counts(grid)]
    if len(filled) == 1:
        return filled[0]
    rivals = (
        [grid for grid in filled if any(map(headings.is_header, grid.rows.values()))]
        or [g for g in filled if any(sum(map(is_number, row)) > 1 for row in g.rows.values())]
        or filled
    )
    if len(rivals) > 1:
        names = all_of(quoted(grid.name) for grid in rivals[:5])
        raise BadTally(_("The sheets {names} all have counts. Choose one sheet.", names=names))
    if not rivals:
        raise BadTally(NO_COUNTS)
    return rivals[0]


def read(grid: Grid, choice: Choice) -> Reading:
    if grid.rows and headings.is_values_header(next(iter(grid.rows.values()))):
        return Reading(list(_listed_values(grid)))
    if grid.untouched and not choice:
        rows = list(grid.rows.items())[1:]
        return Reading([_marked(entered(n, row, tuple(row)), grid) for n, row in rows])
    handed = {n: row for n, row in grid.rows.items() if _is_values_line(row)}
    lines = [entered(n, row, _name_and_values(row)) for n, row in handed.items()]
    rest = replace(grid, rows={n: row for n, row in grid.rows.items() if n not in handed})
    if handed and not has_counts(rest):
        layout = None
        lines += [_uncounted(Line(n, row, (" ".join(row), ""))) for n, row in rest.rows.items()]
    else:
        header = header_of(rest.rows, choice)
        layout = layout_of(rest.rows, header, choice)
        if layout.doubt:
            return Reading([], layout)
        lines += without_summaries(list(_lines(rest, header, layout)))
    return Reading([_marked(x, grid) for x in sorted(lines, key=lambda x: x.number)], layout)


def entered(
    number: int, cells: Sequence[str], entries: tuple[str, ...], *, commas_group: bool = False
) -> Line:
    line = Line(number, cells, entries)
    try:
        return replace(line, result=typed_result(entries, commas_group=commas_group))
    except KitError as error:
        return line.refused(error.phrase)


def typed_result(entries: Sequence[str], *, commas_group: bool = False) -> Result:
    if len(entries) == 2:
        return typed_values(*entries)
    return typed_tally(*entries[:3], commas_group=commas_group)


def _marked(line: Line, grid: Grid) -> Line:
    return replace(line, hidden=True) if line.number in grid.hidden else line


def _lines(grid: Grid, header: int | None, layout: Layout) -> Iterator[Line]:
    # English files group thousands with commas. One with three decimals would have them all over.
    plain = any(each.isdigit() for row in grid.rows.values() for each in row[1:])
    # Beside `Pair 1 4 10`, `Pair 9 10` lacks a count.
    stems = {found[1] for row in grid.rows.values() if (found := _NUMBERED.fullmatch(row[0]))}
    first = next((n for n, row in grid.rows.items() if any(map(is_number, row))), 0)
    for number, cells in grid.rows.items():
        if number == header:
            continue
        entries = layout.picked(cells)
        line = entered(number, cells, entries, commas_group=plain and grid.separator == ",")
        if header and number < header:
            yield _above_headings(line, layout)
        elif list(cells) == list(layout.titles) or (
            header and not line.result and headings.is_header(cells)
        ):
            if list(cells) != list(layout.titles):
                near = range(number, number + ROWS_TO_JUDGE)
                below = {n: grid.rows[n] for n in near if n in grid.rows}
                layout = layout_of(below, number, {})
            yield line.refused(layout.doubt) if layout.doubt else line.passed(_("It has headings."))
        elif not any(map(is_number, entries[1:])):
            yield _uncounted(line, may_be_title=not header and number < first)
        elif grid.separator in (",", SPACE) and any(map(is_number, cells[layout.width :])):
            yield replace(line, result=None).refused(_("It has more numbers than the other rows."))
        elif grid.separator == SPACE and entries[0] in stems:
            yield line.refused(_("Its first number may belong to its name, as in other rows."))
        else:
            yield line


def _above_headings(line: Line, layout: Layout) -> Line:
    filled = [each for each in line.cells if each]
    if len(line.cells) == layout.width and len(filled) == 3 and sum(map(is_number, filled)) == 2:
        return line.refused(_("It has counts, but is above the headings."))
    return _split_otherwise(line) or line.passed(_("It is above the headings."))


def _uncounted(line: Line, *, may_be_title: bool = False) -> Line:
    """A title, a comment or an absent pupil, unless something stands where its counts should."""
    if other := _split_otherwise(line):
        return other
    labelled = line.cells[0].startswith("#") or headings.is_total(line.entries[0])
    if may_be_title or labelled or all(map(headings.is_absence, line.entries[1:])):
        return line.passed(_("It has no counts."))
    return line


def _split_otherwise(line: Line) -> Line | None:
    """A line with another separator is never counted, but what it says is offered for mending."""
    filled = [each for each in line.cells if each]
    text = ",".join(filled)
    if len(filled) > 2 or not mark_in(text) or _YEAR.search(text):
        return None
    cells = next(iter(split(text).rows.values()), [])
    if _is_values_line(cells):
        entries: tuple[str, ...] = _name_and_values(cells)
    elif sum(map(is_number, cells)) > 1 or (len(cells) == 3 and any(map(is_number, cells[1:]))):
        entries = (" ".join(cells[:-2]), *cells[-2:])
    else:
        return None
    why = _("Its cells are not separated as the other rows' are.")
    return Line(line.number, line.cells, entries).refused(why)


def _is_values_line(cells: Sequence[str]) -> bool:
    filled = [each for each in cells if each]
    return 0 < len(filled) < 3 and is_values(filled[-1])


def _name_and_values(cells: Sequence[str]) -> tuple[str, str]:
    *name, values = (each for each in cells if each)
    return "".join(name), values


def _listed_values(grid: Grid) -> Iterator[Line]:
    """A row for each value: the value, the times seen, and perhaps whose it is."""
    rows = list(grid.rows.items())[1:]
    for (name, _row), run in groupby(rows, lambda row: (cell(row[1], 2), cell(row[1], 3))):
        listed = list(run)
        for number, cells in listed:
            if not is_values(f"{cells[0]}×{cell(cells, 1)}"):
                raise BadTally(in_row(number, _("It should have a value, and the times seen.")))
        values = " ".join(f"{cells[0]}×{cells[1]}" for _number, cells in listed)
        line = entered(listed[0][0], [name, values], (name, values))
        yield replace(line, hidden=any(number in grid.hidden for number, _cells in listed))


def _bytes_of(source: object) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source[: MOST_BYTES + 1])
    if not isinstance(source, str | os.PathLike):
        raise BadTally(_("Give a file's path or its bytes, not {value}.", value=quoted(source)))
    try:
        with Path(source).expanduser().open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise BadTally(
            _("The file {name} cannot be opened: {why}.", name=quoted(os.fspath(source)), why=why)
        ) from error
