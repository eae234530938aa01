"""`read_tallies`: find the names, hits and trials in a table as somebody really saved it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.errors import BadTally, KitError
from kit.tallies import headings
from kit.tallies.cells import MOST_BYTES, Grid, grids_of, splits
from kit.tallies.counts import is_number, read_count
from kit.tallies.headings import HITS, NAME, TRIALS
from kit.tallies.tally import Tally
from kit.words import Phrase, _, all_of, quoted, sentences

Source = str | os.PathLike[str] | bytes | bytearray | memoryview
Rows = dict[int, list[str]]

ROWS_TO_JUDGE = 50
_ADD_HEADINGS = _("Put the headings “name”, “hits” and “trials” above their columns.")


@dataclass(frozen=True)
class _Layout:
    names: Sequence[int]
    hits: int
    trials: int
    width: int | None = None
    """The number of headings, if there are any."""


def read_tallies(source: Source) -> list[Tally]:
    """Read a CSV, TSV or xlsx file, given its path or its bytes."""
    return _from_grids(grids_of(_bytes_of(source)))


def pasted_tallies(text: str) -> list[Tally]:
    """Read cells copied from a spreadsheet, or lines that pupils handed in."""
    return _from_grids(splits(text))


def typed_tally(name: str, hits: str, trials: str, *, commas_group: bool = False) -> Tally:
    return Tally(
        name,
        read_count(_("The number of hits"), hits, commas_group=commas_group),
        read_count(_("The number of trials"), trials, commas_group=commas_group),
    )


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


def _from_grids(grids: Sequence[Grid]) -> list[Tally]:
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise BadTally(_("There are no counts here."))
    if not filled[0].separator:
        headed = [grid for grid in filled if _promise(grid)[0]]
        rivals = headed or [grid for grid in filled if _promise(grid)[1]]
        if len(rivals) > 1:
            raise BadTally(
                _(
                    "The sheets {names} all have counts. Paste the cells, or save one sheet alone.",
                    names=all_of(quoted(grid.name) for grid in rivals[:5]),
                )
            )
    tallies = _read(max(filled, key=_promise))
    if not tallies:
        raise BadTally(_("There are no counts here."))
    return tallies


def _promise(grid: Grid) -> tuple[bool, int, int]:
    """How much this looks like a table of counts. Split at spaces, nearly any line might."""
    rows = list(grid.rows.values())[:ROWS_TO_JUDGE]
    numbers = [sum(map(is_number, row)) for row in rows]
    if grid.separator == " " and any(";" in cell or "\t" in cell for row in rows for cell in row):
        return False, 0, 0
    headed = any(map(_is_header, rows))
    return headed, sum(n >= 2 for n in numbers), sum(n >= 1 for n in numbers)


def _is_header(cells: list[str]) -> bool:
    return {HITS, TRIALS} <= headings.columns_named(cells).keys()


def _read(grid: Grid) -> list[Tally]:
    if grid.untouched:
        return [typed_tally(*row) for row in list(grid.rows.values())[1:]]
    rows = _without_titles(grid.rows)
    # English files group thousands with commas. One with three decimals would have them all over.
    plain = any(cell.isdigit() for row in rows.values() for cell in row[1:])
    layout = None if _is_header(next(iter(rows.values()))) else _guessed(rows)
    tallies: dict[int, Tally] = {}
    totals: dict[int, Tally] = {}
    for number, cells in rows.items():
        try:
            if _is_header(cells):
                layout = _headed(cells, [row for n, row in rows.items() if n > number][:50])
            elif layout and not _is_remark(cells, layout):
                if grid.separator in (",", " ") and any(
                    map(is_number, cells[layout.width or 999 :])
                ):
                    raise BadTally(_("It has more numbers than there are headings."))
                name, hits, trials = _picked(cells, layout)
                tally = typed_tally(
                    name, hits, trials, commas_group=plain and grid.separator == ","
                )
                (totals if _is_labelled_total(cells, name) else tallies)[number] = tally
        except KitError as error:
            advice = _ADD_HEADINGS if layout and layout.width is None else None
            raise BadTally(_in_row(number, sentences(error.phrase, advice))) from None
    _check_totals(tallies, totals)
    return list(tallies.values()) if totals else _without_bare_total(tallies)


def _without_titles(rows: Rows) -> Rows:
    """From the headings on, or else from the first row with a count in it."""
    for number, cells in rows.items():
        if _is_header(cells):
            above = {n: row for n, row in rows.items() if n < number}
            counted = [n for n, row in above.items() if _looks_counted(row, len(cells))]
            if counted:
                raise BadTally(_in_row(counted[0], _("It has counts, but is above the headings.")))
            return {n: row for n, row in rows.items() if n >= number}
    starts = (n for n, row in rows.items() if any(map(is_number, row)) and sum(map(bool, row)) > 1)
    first = next(starts, None)
    if first is None:
        raise BadTally(sentences(_("There are no counts here."), _ADD_HEADINGS))
    counted = [place for place, cell in enumerate(rows[first]) if is_number(cell)]
    for number, cells in rows.items():
        if number < first and all(_cell(cells, place) for place in counted[-2:]):
            unknown = _("These headings do not say which columns are the hits and the trials.")
            raise BadTally(_in_row(number, sentences(unknown, _ADD_HEADINGS)))
    return {n: row for n, row in rows.items() if n >= first}


def _looks_counted(cells: list[str], width: int) -> bool:
    filled = [cell for cell in cells if cell]
    return len(cells) == width and len(filled) == 3 and sum(map(is_number, filled)) == 2


def _headed(cells: list[str], below: list[list[str]]) -> _Layout:
    named = headings.columns_named(cells)
    for column in (HITS, TRIALS):
        if len(named[column]) > 1:
            raise BadTally(
                _(
                    "The headings {names} mean the same. Rename all but one.",
                    names=all_of(quoted(cells[place]) for place in named[column]),
                )
            )
    (hits,), (trials,) = named[HITS], named[TRIALS]
    others = [place for place in range(len(cells)) if place not in (hits, trials)]
    worded = [place for place in others if any(_is_words(_cell(row, place)) for row in below)]
    return _Layout(named.get(NAME) or (worded or others)[:1], hits, trials, len(cells))


def _guessed(rows: Rows) -> _Layout:
    """With no headings: two columns of numbers, the hits first, perhaps after a row's number."""
    body = [row for row in rows.values() if not any(map(headings.is_total, row))]
    places = range(max(map(len, rows.values())))
    counted = [p for p in places if any(is_number(_cell(row, p)) for row in body)]
    worded = [p for p in places if p not in counted and any(_is_words(_cell(r, p)) for r in body)]
    first = [_cell(row, counted[0]).rstrip(".") for row in body] if counted else []
    numbered = len(body) > 1 and first == [str(n + 1) for n in range(len(body))]
    if len(counted) == 3 and (numbered or any(map(_is_words, first))):
        name = counted.pop(0)
        worded = worded if numbered and worded else [name]
    elif len(counted) == 2 and numbered and all(place > counted[0] for place in worded):
        why = _("The first column goes 1, 2 and so on. It may be the hits, or a list's numbers.")
        raise BadTally(_in_row(min(rows), sentences(why, _ADD_HEADINGS)))
    if len(counted) != 2:
        odd = next((n for n, row in rows.items() if sum(map(is_number, row)) != 2), min(rows))
        why = _("It should have two numbers: the hits, and then the trials.")
        raise BadTally(_in_row(odd, sentences(why, _ADD_HEADINGS)))
    return _Layout([place for place in worded if place < counted[0]][:2] or worded[:1], *counted)


def _is_words(cell: str) -> bool:
    return bool(cell) and not is_number(cell.removesuffix("%"))


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _picked(cells: list[str], layout: _Layout) -> tuple[str, str, str]:
    name = " ".join(_cell(cells, place) for place in layout.names).strip()
    return name, _cell(cells, layout.hits), _cell(cells, layout.trials)


def _is_labelled_total(cells: list[str], name: str) -> bool:
    return any(map(headings.is_total, [name] if name else cells))


def _is_remark(cells: list[str], layout: _Layout) -> bool:
    """A row that holds no pupil: a mean, a comment, or a total that was never worked out."""
    name, hits, trials = _picked(cells, layout)
    if headings.is_mean(name) or headings.is_mean(cells[0]):
        return True
    if is_number(hits) or is_number(trials):
        return False
    nobody = not (name or hits or trials or any(map(_is_words, cells[:1])))
    return nobody or cells[0].startswith("#") or _is_labelled_total(cells, name)


def _summed(tallies: Sequence[Tally]) -> tuple[int, int]:
    return sum(each.hits for each in tallies), sum(each.trials for each in tallies)


def _check_totals(tallies: dict[int, Tally], totals: dict[int, Tally]) -> None:
    """Each sums the whole table, or the rows since the total before it."""
    whole, since = _summed(list(tallies.values())), 0
    for number, total in totals.items():
        part = _summed([tallies[n] for n in range(since, number) if n in tallies])
        if (total.hits, total.trials) not in (whole, part):
            why = _(
                "It is called a total, but the other rows add up to {hits} of {trials}.",
                hits=whole[0],
                trials=whole[1],
            )
            raise BadTally(_in_row(number, why))
        since = number


def _without_bare_total(tallies: dict[int, Tally]) -> list[Tally]:
    """A last row that sums the others is a total if it alone has no name."""
    rows = list(tallies.values())
    if len(rows) < 3 or (rows[-1].hits, rows[-1].trials) != _summed(rows[:-1]):
        return rows
    if not rows[-1].name and all(each.name for each in rows[:-1]):
        return rows[:-1]
    if len(rows) == 3:  # With two others, that is easily chance.
        return rows
    why = _("It is the sum of the rows above. If it is a total, call it “total” or remove it.")
    raise BadTally(_in_row(max(tallies), why))


def _in_row(number: int, why: Phrase) -> Phrase:
    return _("Row {n}: {why}", n=number, why=why)
