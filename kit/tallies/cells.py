"""From text or a workbook to rows of cells."""

from __future__ import annotations

import csv
import hashlib
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from io import BytesIO, StringIO
from zipfile import ZipFile

from kit.errors import BadTally
from kit.tallies.encodings import decoded
from kit.tallies.tally import tidy
from kit.words import Phrase, _

MOST_BYTES = 2_000_000
MOST_UNPACKED = 20_000_000
MOST_ROWS = 10_000
MOST_COLUMNS = 200
LAST_ROW = 1_048_576
SEPARATORS = "\t;,|"

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_GUARDED = re.compile(r"'(?='*[-=+@])")
_TYPED = re.compile(r"(?:(.*?)[ :]+)?(\S*\d)(?: ?/ ?| (?:of|out of|z|na|из) | )(\S*\d)")


@dataclass(frozen=True)
class Grid:
    """The rows that have anything in them, by their number in the file."""

    rows: dict[int, list[str]]
    name: str = ""
    separator: str = ""
    untouched: bool = False
    """Whether it is just as we wrote it, so that nothing in it needs guessing."""


def too_big() -> Phrase:
    return _(
        "This is too big for a class's counts: the limit is {megabytes} MB, or {rows} rows.",
        megabytes=MOST_BYTES // 10**6,
        rows=MOST_ROWS,
    )


def grids_of(data: bytes) -> list[Grid]:
    """A workbook's sheets, or the ways to split a text."""
    if len(data) > MOST_BYTES:
        raise BadTally(too_big())
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data)
    if data.startswith(_OLD_EXCEL):
        raise BadTally(_not_xlsx())
    return splits(decoded(data))


def splits(text: str) -> list[Grid]:
    if len(text) > MOST_BYTES or len(re.findall(r"\w[^\r\n]*", text)) > MOST_ROWS:
        raise BadTally(too_big())
    # Excel's own way to name the separator.
    named = re.match(r'\s*"?sep=(.)"?[ ]*(?=[\r\n])', text, re.IGNORECASE)
    body = text[named.end() :] if named else text
    grids = []
    for mark in named[1] if named else [mark for mark in SEPARATORS if mark in body]:
        with suppress(csv.Error):
            rows = csv.reader(StringIO(body, newline=None), delimiter=mark, skipinitialspace=True)
            unguarded = ([_unguarded(cell) for cell in row] for row in rows)
            grids.append(Grid(_filled(unguarded), separator=mark))
    return [*grids, Grid(_filled(map(_typed, body.splitlines())), separator=" ")]


def guarded(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula, but not after an apostrophe."""
    return f"'{name}" if _GUARDED.match(f"'{name}") else name


def signature(rows: Iterable[Sequence[object]]) -> str:
    cells = [[str(cell) for cell in row] for row in rows]
    return hashlib.sha256(ascii(cells).encode()).hexdigest()


def _unguarded(cell: str) -> str:
    return cell[1:] if _GUARDED.match(cell) else cell


def _typed(line: str) -> list[str]:
    """A line with no separator, such as `Ola 4 10` or `Ola: 4/10`."""
    line = tidy(line[:1000])
    match = _TYPED.fullmatch(line)
    # In `Ola 4 1 200`, the name may be `Ola 4` or the trials 1,200.
    if not match or (re.search(r"\d \d+ \d{3}$", line)):
        return line.split() if len(line.split()) <= MOST_COLUMNS else [line]
    return list(match.groups(""))


def _filled(rows: Iterable[Sequence[str]]) -> dict[int, list[str]]:
    filled: dict[int, list[str]] = {}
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
        with (
            warnings.catch_warnings(action="ignore"),  # of styles, which do not matter here
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            grids = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs state them wrongly.
                    rows = _filled([*map(_text, row)] for row in sheet.values)
                    ours = book.properties.identifier == signature(rows.values())
                    grids.append(Grid(rows, sheet.title, untouched=ours))
            return grids
    except BadTally:
        raise
    except Exception as error:  # A damaged workbook fails in any of a dozen ways.
        raise BadTally(_not_xlsx()) from error


def _text(value: object) -> str:
    if isinstance(value, float):
        # Never with three decimals, which could pass for thousands.
        return (
            str(int(value)) if value.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", str(value))
        )
    return "" if value is None else str(value)


def _not_xlsx() -> Phrase:
    return _("This workbook cannot be opened. Save it again as xlsx or CSV, with no password.")
