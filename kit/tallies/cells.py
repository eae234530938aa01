"""From text or a workbook to rows of cells."""

from __future__ import annotations

import csv
import hashlib
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO, StringIO
from typing import IO
from zipfile import ZipFile

import chardet

from kit.errors import BadTally
from kit.tallies.separators import SPACE, mark_in, separator_of, spaced
from kit.tallies.tally import tidy
from kit.words import Phrase, _

MOST_BYTES = 2_000_000
MOST_UNPACKED = 20_000_000
MOST_ROWS = 10_000
MOST_COLUMNS = 200
LAST_ROW = 1_048_576
# With Windows-1252 or KOI8-R among these, short Polish and Russian lists are misread.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp866"),
)

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_GUARDED = re.compile(r"'(?='*[-=+@])")

Rows = dict[int, list[str]]


@dataclass(frozen=True)
class Grid:
    """The rows that have anything in them, by their number in the file."""

    rows: Rows
    name: str = ""
    separator: str = ""
    untouched: bool = False
    """Whether it is just as we wrote it, so that every row is a pupil's."""
    hidden: frozenset[int] = frozenset()
    visible: bool = True


def too_big() -> Phrase:
    return _(
        "This is too big for a class's counts: the limit is {megabytes} MB, or {rows} rows.",
        megabytes=MOST_BYTES // 10**6,
        rows=MOST_ROWS,
    )


def grids_of(data: bytes) -> list[Grid]:
    """A workbook's sheets, or a text's one table."""
    if len(data) > MOST_BYTES:
        raise BadTally(too_big())
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data)
    if data.startswith(_OLD_EXCEL):
        raise BadTally(_not_xlsx())
    found = chardet.detect(
        data, max_bytes=MOST_BYTES, include_encodings=ENCODINGS, no_match_encoding=None
    )
    if not found["encoding"]:
        raise BadTally(_("This is no table of counts. Give a CSV, TSV or xlsx file."))
    return [split(data.decode(found["encoding"], errors="replace"))]


def split(text: str) -> Grid:
    if len(text) > MOST_BYTES or len(re.findall(r"\w[^\r\n]*", text)) > MOST_ROWS:
        raise BadTally(too_big())
    # Excel's own way to name the separator.
    named = re.match(r'\s*"?sep=([^"\r\n])"?[ ]*(?=[\r\n])', text, re.IGNORECASE)
    body = text[named.end() :] if named else text
    mark = named[1] if named else separator_of(body)
    rows = map(spaced, body.splitlines()) if mark == SPACE else _records(body, mark)
    return Grid(_filled(rows), separator=mark)


def in_row(number: int, why: Phrase) -> Phrase:
    return _("Row {n}: {why}", n=number, why=why)


def guarded(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula, but not after an apostrophe."""
    return f"'{name}" if _GUARDED.match(f"'{name}") else name


def signature(rows: Iterable[Sequence[object]]) -> str:
    cells = [[str(cell) for cell in row] for row in rows]
    return hashlib.sha256(ascii(cells).encode()).hexdigest()


def _records(text: str, mark: str) -> Iterable[list[str]]:
    rows = csv.reader(StringIO(text, newline=None), delimiter=mark, skipinitialspace=True)
    try:
        for number, row in enumerate(rows, start=1):
            swallowed = (line for cell in row for line in cell.split("\n")[1:])
            if any(line.count(mark) > 1 and mark_in(line) == mark for line in swallowed):
                why = _("It opens a quotation mark, which takes in the rows below. Remove it.")
                raise BadTally(in_row(number, why))
            yield [cell[1:] if _GUARDED.match(cell) else cell for cell in row]
    except csv.Error as error:
        raise BadTally(in_row(rows.line_num, _("It is too long to be a pupil's row."))) from error


def _filled(rows: Iterable[Sequence[str]]) -> Rows:
    filled: Rows = {}
    for number, row in enumerate(rows, start=1):
        if any(row) and any(cells := [tidy(cell) for cell in row[:MOST_COLUMNS]]):
            filled[number] = cells
        if len(filled) > MOST_ROWS or number > LAST_ROW:
            raise BadTally(too_big())
    return filled


def _sheets(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # slow to import

    try:
        with ZipFile(BytesIO(data)) as packed:
            if sum(each.file_size for each in packed.infolist()) > MOST_UNPACKED:
                raise BadTally(too_big())
            if not {"[Content_Types].xml", "mimetype"} & {*packed.namelist()}:
                raise BadTally(_("This is a zip archive. Unzip it, and open the files inside."))
        with (
            warnings.catch_warnings(action="ignore"),  # of styles, which do not matter here
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            grids = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Some programs state them wrongly.
                rows = _filled([*map(_text, row)] for row in sheet.values)
                ours = book.properties.identifier == signature(rows.values())
                # A read-only sheet does not tell which of its rows are hidden.
                with sheet._get_source() as xml:  # type: ignore[attr-defined]
                    hidden = _hidden_rows(xml)
                visible = sheet.sheet_state == "visible"
                grids.append(Grid(rows, sheet.title, "", ours, hidden, visible))
            return grids
    except BadTally:
        raise
    except Exception as error:  # A damaged workbook fails in any of a dozen ways.
        raise BadTally(_not_xlsx()) from error


def _hidden_rows(xml: IO[bytes]) -> frozenset[int]:
    from openpyxl.xml.functions import iterparse

    hidden, number = set(), 0
    for _event, element in iterparse(xml):
        if element.tag.endswith("}row"):
            number = int(element.get("r", number + 1))
            if element.get("hidden") in ("1", "true"):
                hidden.add(number)
            element.clear()
    return frozenset(hidden)


def _text(value: object) -> str:
    if isinstance(value, float):
        # Never with three decimals, which could pass for thousands.
        return (
            str(int(value)) if value.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", str(value))
        )
    return "" if value is None else str(value)


def _not_xlsx() -> Phrase:
    return _("This workbook cannot be opened. Save it again as xlsx or CSV, with no password.")
