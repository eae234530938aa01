"""The project's notebooks, and the challenges in them."""

import ast
import json

import widgets
from widgets.core.piece import Piece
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


def puzzles(book):
    """Run the lesson's cells, and give the puzzle of each challenge."""
    names, found = {}, []
    for cell in cells(book, "code"):
        if cell["source"].startswith("Challenge("):
            challenge = eval(cell["source"], names)
            assert isinstance(challenge, widgets.Challenge)
            found.append(challenge._attempts.puzzle)
        else:
            exec(cell["source"], names)
    return found


def pieces(book):
    """Run the lesson's cells, and give the questions, experiments and explanations they show."""
    return list(each_piece(book))


def each_piece(book):
    """The same, running no more cells than it must."""
    names = {}
    for cell in cells(book, "code"):
        *steps, last = ast.parse(cell["source"]).body
        if isinstance(last, ast.Expr):
            exec(compile(ast.Module(steps, []), cell["id"], "exec"), names)
            shown = eval(compile(ast.Expression(last.value), cell["id"], "eval"), names)
            if isinstance(shown, Piece):
                yield shown
        else:
            exec(cell["source"], names)
