"""A lesson's own pieces, made once and out of sight, to mark everybody's work against."""

from __future__ import annotations

import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import (
    chdir,
    contextmanager,
    nullcontext,
    redirect_stderr,
    redirect_stdout,
    suppress,
)
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from kit.words import Text, _, quoted
from widgets.core.activity import Activity, making
from widgets.core.address import site_root
from widgets.core.journal import DAMAGE
from widgets.core.notebooks import NOTEBOOKS
from widgets.core.widget import offstage
from widgets.lesson import own
from widgets.lesson.course import LESSONS
from widgets.lesson.pieces.challenge import Challenge
from widgets.lesson.pieces.experiment import Experiment
from widgets.lesson.pieces.question import Question
from widgets.lesson.pieces.sketch import Sketch
from widgets.lesson.player.book import Book, read_book
from widgets.lesson.player.cells import Result, run_cell
from widgets.lesson.player.limit import time_limit
from widgets.lesson.progress.names import Names
from widgets.teacher.own_paper import MOST_SECONDS

Kind = Literal["question", "challenge", "prediction", "sketch", "open", "experiment", "other"]
MARKED = ("question", "challenge")
"""The kinds that are right or wrong."""


@dataclass(frozen=True)
class Task:
    """A piece that keeps work. `name` is its name in a journal, and `place` its step, from 1."""

    name: str
    kind: Kind
    place: int
    label: str
    """Its step's number, with a letter if the step has several: `8`, `9a`, `9b`."""
    title: Text
    piece: Activity


class Scheme:
    """Runs the notebook's cells. `failed` has the numbers of those that did not work."""

    def __init__(self, book: Book, folder: Path) -> None:
        self.book, self.failed = book, list[int]()
        self.steps: list[list[Activity]] = []
        """All that each step makes."""
        with offstage(), _within(folder):
            shell = _Unseen()
            for step in book.steps:
                with making() as made:
                    ran = {cell.cell: run_cell(shell, cell) for cell in step.code}
                self.failed += [n for n, cell in ran.items() if _has_failed(cell)]
                self.steps.append([each for each in made if _is_whole(each)])
            for piece in (piece for made in self.steps for piece in made):
                piece.close()
        self.tasks = {task.name: task for task in _tasks(self.steps, Names(book.keys))}

    def of_kind(self, *kinds: str) -> list[Task]:
        return [task for task in self.tasks.values() if task.kind in kinds]


def title_of(lesson: str) -> Text | None:
    """Of a lesson as a journal names it. `None` if it is neither the kit's nor the teacher's."""
    if lesson in LESSONS:
        return LESSONS[lesson].name
    file = own.own_file(lesson + own.SUFFIX)
    return own.own_lesson(file).title if file else None


def scheme_of(lesson: str, lang: str = "en") -> Scheme:
    """In the teacher's language, if the lesson has it. It marks work done in any language."""
    if lesson in LESSONS:
        file = NOTEBOOKS / LESSONS[lesson].path(lang)
        return Scheme(read_book(json.loads(file.read_bytes()), lesson), file.parent)
    if (found := own.own_file(lesson + own.SUFFIX)) is None:
        raise own.BadNotebook(_("There is no lesson {name} here.", name=quoted(lesson)))
    return Scheme(read_book(own.as_lesson(own.read_notebook(found)), lesson), found.parent)


def _tasks(steps: Sequence[Sequence[Activity]], names: Names) -> Iterator[Task]:
    for place, made in enumerate(steps, 1):
        keyed = [(piece.key, piece) for piece in made if piece.key]
        for order, (key, piece) in enumerate(keyed):
            letter = "" if len(keyed) == 1 else chr(97 + order) if order < 26 else f".{order + 1}"
            title = piece.summary().title
            yield Task(names.next_for(key), _kind(piece), place, f"{place}{letter}", title, piece)


def _kind(piece: Activity) -> Kind:
    match piece:
        case Question() if piece._marking.kind == "words":
            return "open"
        case Question():
            return "prediction" if piece._predict else "question"
        case Challenge():
            return "challenge"
        case Sketch():
            return "sketch"
        case Experiment():
            return "experiment"
    return "other"


def _has_failed(cell: Result) -> bool:
    return any("problem" in output for output in cell.outputs)


def _is_whole(piece: Activity) -> bool:
    """One that raised while it was being made lacks something."""
    with suppress(*DAMAGE):
        return piece.key is None or bool(piece.summary())
    return False


@contextmanager
def _within(folder: Path) -> Iterator[None]:
    """A notebook finds the files and the modules that lie beside it."""
    sys.path.append(str(folder))
    try:
        with chdir(folder):
            yield
    finally:
        sys.path.remove(str(folder))


class _Unseen:
    """A shell that shows nothing."""

    def __init__(self) -> None:
        self.namespace: dict[str, Any] = {"__name__": "__main__", "display": self.display}

    def python(self, source: str) -> str:
        if site_root() is not None:
            return source
        from IPython.core.getipython import get_ipython  # for `%` lines
        from IPython.core.inputtransformer2 import TransformerManager

        self.namespace["get_ipython"] = get_ipython
        source = re.sub(r"(?m)^%matplotlib\b.*", "", source)  # It needs a notebook around it.
        return str(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]

    def display(self, *_values: object, **_options: object) -> None:
        pass

    @contextmanager
    def collecting(self, result: Result) -> Iterator[None]:
        limit = time_limit(MOST_SECONDS) if site_root() is None else nullcontext()
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), limit:
            yield
