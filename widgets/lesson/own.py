"""A teacher's own lessons: the notebooks in the folder that `--lessons` names."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from kit.errors import KitError
from kit.words import Phrase, _, languages
from widgets.core.forms import clean
from widgets.core.hosting import is_pupil
from widgets.core.notebooks import NOTEBOOKS
from widgets.lesson.player.book import Book, is_folded, read_book

FOLDER_VARIABLE = "PICKLEPOND_LESSONS"
"""The server tells its kernels the folder."""
SUFFIX = ".ipynb"
MOST_MEGABYTES = 50

_ABOUT = re.compile(r"^\*([^*\n]+)\*$", re.MULTILINE)
_PASTED = re.compile(r"""attachment:([^\s)>"']+)""")


class BadNotebook(KitError):
    """A file that cannot be read as a lesson."""


@dataclass(frozen=True)
class OwnLesson:
    """`about` is the line in italics under its title. A damaged one has `trouble`, no `book`."""

    file: Path
    title: str
    about: str = ""
    book: Book | None = None
    trouble: Phrase | None = None

    @property
    def notebook(self) -> str:
        return self.file.stem

    @property
    def address(self) -> str:
        """From the folder of the kit's pages."""
        return quote(self.file.name)


def own_folder() -> Path | None:
    named = os.environ.get(FOLDER_VARIABLE)
    return Path(named) if named else None


def own_lessons() -> list[OwnLesson]:
    """As the folder is at this moment. A pupil is not offered what only the teacher may open."""
    return [own_lesson(file) for file in own_files() if not (is_pupil() and is_for_teachers(file))]


def is_for_teachers(file: Path) -> bool:
    """Whether its metadata has `"picklepond": {"teacher": true}`."""
    with suppress(BadNotebook):
        match read_notebook(file)["metadata"]:
            case {"picklepond": {"teacher": True}}:
                return True
    return False


def own_files() -> list[Path]:
    folder = own_folder()
    return [file for file in notebooks_in(folder) if not is_ours(file.name)] if folder else []


def own_file(name: str) -> Path | None:
    """macOS may store “й” as two characters, where an address has one."""
    wanted = unicodedata.normalize("NFC", name)
    found = (f for f in own_files() if unicodedata.normalize("NFC", f.name) == wanted)
    return next(found, None)


def notebooks_in(folder: Path) -> list[Path]:
    """Not the hidden ones, nor any whose name no address could hold."""
    files = (file for file in folder.glob(f"*{SUFFIX}") if os.path.isfile(file))  # noqa: PTH113
    shown = (file for file in files if file.name[0] != "." and clean(file.name) == file.name)
    return sorted(shown, key=_in_counting_order)


def is_ours(name: str) -> bool:
    """Whether one of the kit's own pages has that address, on a disk that ignores case too."""
    return name.casefold() in {file.name for file in NOTEBOOKS.glob(f"*{SUFFIX}")}


def own_lesson(file: Path) -> OwnLesson:
    try:
        book = read_book(as_lesson(read_notebook(file)), file.stem)
    except BadNotebook as error:
        return OwnLesson(file, file.stem, trouble=error.phrase)
    opening = (part.source for part in book.steps[0].opening if not part.is_code)
    about = _ABOUT.search(next(opening, ""))
    line = about[1].partition(" · [")[0] if about else ""  # A copy of ours goes on to a link.
    return OwnLesson(file, book.title or file.stem, line, book)


def read_notebook(file: Path) -> dict[str, Any]:
    """Just as it is stored, once it is known to have a notebook's shape."""
    try:
        if file.stat().st_size > MOST_MEGABYTES * 10**6:
            raise BadNotebook(_("The file is larger than {n} MB.", n=MOST_MEGABYTES))
        stored = json.loads(file.read_bytes())
    except OSError as error:
        raise BadNotebook(_("The file cannot be read: {why}.", why=error.strerror)) from error
    except json.JSONDecodeError as error:
        cut = _("The file is damaged at line {n}, or is no notebook.", n=error.lineno)
        raise BadNotebook(cut) from error
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"nbformat": 4, "cells": list(cells), "metadata": dict()}:
            for number, cell in enumerate(cells, 1):
                if not _is_cell(cell):
                    raise BadNotebook(_("Cell {n} of the file is damaged.", n=number))
            return dict(stored)
    raise BadNotebook(_("The file is not a notebook as JupyterLab saves one."))


def as_lesson(stored: dict[str, Any]) -> dict[str, Any]:
    """Only what a page needs, so that nothing else in the file can upset one."""
    ours = stored["metadata"].get("picklepond")
    lang = ours.get("lang") if isinstance(ours, dict) else None
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "picklepond": {"lang": lang} if lang in languages() else {},
        },
        "cells": [_bare(cell, number) for number, cell in enumerate(stored["cells"], 1)],
    }


def _is_cell(cell: object) -> bool:
    match cell:
        case {"cell_type": "code" | "markdown" | "raw", "source": str() | list() as source}:
            return all(isinstance(line, str) for line in source)
    return False


def _bare(cell: dict[str, Any], number: int) -> dict[str, Any]:
    source = "".join(cell["source"]).replace("\r\n", "\n").encode(errors="replace").decode()
    bare = {"id": f"cell-{number}", "cell_type": cell["cell_type"], "source": source}
    match cell:
        case {"metadata": {"tags": list(tags)}}:
            bare["metadata"] = {"tags": sorted({tag for tag in tags if isinstance(tag, str)})}
        case _:
            bare["metadata"] = {}
    if is_folded(cell):
        bare["metadata"]["jupyter"] = {"source_hidden": True}
    if cell["cell_type"] == "code":
        return bare | {"execution_count": None, "outputs": []}
    # Text that is copied from another cell leaves its pasted picture behind.
    pictures = _pasted_pictures(cell.get("attachments"))
    source = _PASTED.sub(lambda link: link[0] if link[1] in pictures else link[1], source)
    return bare | {"source": source, "attachments": pictures}


def _pasted_pictures(attachments: object) -> dict[str, dict[str, str]]:
    """By their names as addresses spell them."""
    named = attachments.items() if isinstance(attachments, dict) else ()
    return {
        quote(clean(name)): {
            kind: clean(data if isinstance(data, str) else "".join(map(str, data)))
        }
        for name, forms in named
        for kind, data in (forms.items() if isinstance(forms, dict) else ())
        if kind.startswith("image/") and isinstance(data, str | list)
    }


def _in_counting_order(file: Path) -> list[str]:
    """“Week 2” before “Week 10”."""
    return [
        part.zfill(20) if part.isdecimal() else part
        for part in re.split(r"(\d+)", file.name.casefold())
    ]
