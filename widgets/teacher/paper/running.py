"""Runs a teacher's notebook for its paper. This is a program of its own, which `own_paper` starts.

It reads its order from the file that is named, and puts the papers or a refusal in its place.
"""

from __future__ import annotations

import faulthandler
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from kit.errors import KitError, cause
from kit.words import _, sentences
from widgets.lesson import own
from widgets.lesson.pieces.question import Question
from widgets.lesson.player.book import read_book
from widgets.teacher.paper.press import Press
from widgets.teacher.paper.questions import papers


class _Shell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib inline` asks for this."""


def questions_of(file: Path) -> list[Question]:
    """Those that its cells show, in order."""
    book = read_book(own.as_lesson(own.read_notebook(file)), file.stem)
    shell: Any = _Shell.instance(config=Config(HistoryManager={"enabled": False}))
    found: list[Question] = []

    def note_shown(value: object, **_options: object) -> tuple[dict[str, str], dict[str, str]]:
        found.extend(_questions_in(value))
        return {}, {}

    shell.display_formatter.format = note_shown
    sys.path.append(str(file.parent))
    for cell in (cell for step in book.steps for cell in step.code):
        ran = shell.run_cell(cell.source, store_history=True)
        if error := ran.error_before_exec or ran.error_in_exec:
            failed = _("Cell {n} of this notebook did not work.", n=cell.cell)
            raise own.BadNotebook(sentences(failed, cause(error)))
    if not found:
        raise own.BadNotebook(_("This lesson shows no Question, so there is nothing to print."))
    return list(dict.fromkeys(found))


def _questions_in(shown: object) -> Iterator[Question]:
    if isinstance(shown, Question):
        yield shown
    elif isinstance(children := getattr(shown, "children", None), tuple):  # a box of widgets
        for child in children:
            yield from _questions_in(child)


def main(exchange: Path) -> None:
    order = json.loads(exchange.read_bytes())
    faulthandler.dump_traceback_later(order["seconds"], exit=True)  # even if nobody waits for us
    press = Press(**order["press"])
    try:
        made = papers(press, order["title"], questions_of(Path(order["file"])), order["link"])
    except KitError as error:
        made = {"refusal": error.phrase.say(press.lang)}
    exchange.write_text(json.dumps({"made": made}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
