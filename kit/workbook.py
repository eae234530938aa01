"""Tables written as xlsx, which opens alike in every language and keeps text as text."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from kit.errors import BadQuestion
from kit.words import _, quoted

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Sheet(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[object]]


def workbook(
    headings: Sequence[str], rows: Iterable[Sequence[object]], identifier: str | None = None
) -> bytes:
    return workbook_of([Sheet("Pickle Pond", headings, rows)], identifier)


def workbook_of(sheets: Iterable[Sheet], identifier: str | None = None) -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def text(value: str, *, bold: bool = False) -> object:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # or `=1+1` would be a formula
        cell.quotePrefix = True  # and would become one when it is edited
        if bold:
            cell.font = Font(bold=True)
        return cell

    book = Workbook(write_only=True)
    book.properties.creator, book.properties.identifier = "Pickle Pond", identifier
    for title, headings, rows in sheets:
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for place, heading in enumerate(headings, start=1):
            width = max(len(heading) + 3, 24 if place == 1 else 10)
            sheet.column_dimensions[get_column_letter(place)].width = width
        sheet.append([text(heading, bold=True) for heading in headings])
        for row in rows:
            sheet.append([text(value) if isinstance(value, str) else value for value in row])
    book.save(file := BytesIO())
    return file.getvalue()


def save(path: str | os.PathLike[str], contents: bytes) -> None:
    if Path(path).suffix.lower() != ".xlsx":
        raise BadQuestion(
            _("The file's name must end in .xlsx, unlike {name}.", name=quoted(os.fspath(path)))
        )
    Path(path).write_bytes(contents)
