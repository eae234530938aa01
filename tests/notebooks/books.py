"""The project's notebooks, and the pieces in them."""

import json
from functools import cache

from tools.lessons.making import keys
from tools.lessons.running import shown
from widgets import Challenge
from widgets.core.activity import making
from widgets.core.piece import Piece
from widgets.core.widget import Widget
from widgets.launcher.files import NOTEBOOKS

BOOKS = sorted(
    path.relative_to(NOTEBOOKS).as_posix()
    for path in NOTEBOOKS.rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)
LESSONS = ["01-five-cucumbers.ipynb", "02-kva-kva.ipynb"]


def cells(book, kind):
    every = json.loads((NOTEBOOKS / book).read_text(encoding="utf-8"))["cells"]
    return [
        {**cell, "source": "".join(cell["source"])} for cell in every if cell["cell_type"] == kind
    ]


def prose(book):
    return "\n".join(cell["source"] for cell in cells(book, "markdown"))


def each_widget(book):
    """What the lesson's cells show, running no more of them than it must."""
    ends = shown(cell["source"] for cell in cells(book, "code"))
    return (each for each in ends if isinstance(each, Widget))


@cache
def _shared_run(book):
    with making() as made:
        return list(each_widget(book)), made


def ran(book):
    """The same, from a run that the tests share. The pieces may have been answered."""
    return _shared_run(book)[0]


def keys_of(book):
    return keys(json.loads((NOTEBOOKS / book).read_bytes()), _shared_run(book)[1])


def each_piece(book):
    """Fresh questions, experiments and explanations."""
    return (each for each in each_widget(book) if isinstance(each, Piece))


def pieces(book):
    return list(each_piece(book))


def puzzles(book):
    return [each._attempts.puzzle for each in ran(book) if isinstance(each, Challenge)]
