"""`Player`: runs a lesson's cells as its steps are asked for, and draws what is around them."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.errors import cause
from kit.words import _
from widgets.core.activity import Activity
from widgets.core.acts import Handler, Hello, Request
from widgets.core.address import Address
from widgets.core.blocks import buttons, refusal
from widgets.core.controls import Act, Button, act, button
from widgets.core.messages import CellShown, PlayerWords
from widgets.core.notices import LOST
from widgets.core.pictures import icon
from widgets.core.refusals import beside
from widgets.core.shapes import Block, Note
from widgets.core.widget import Widget
from widgets.lesson.player import editors, listing
from widgets.lesson.player.book import ENDING, Book, Part, Step
from widgets.lesson.player.cells import Result, Shell, run_cell
from widgets.lesson.player.ending import ending
from widgets.lesson.player.standing import Standing, stars_won
from widgets.lesson.player.ways import Ways
from widgets.lesson.progress.keeping import Progress
from widgets.lesson.progress.reach import Reach

WORDS: PlayerWords = {
    "back": button(_("Back"), None, "back"),
    "next": button(_("Next"), None, "next"),
    "aloud": button(_("Read aloud"), act("aloud"), "sound"),
    "menu": button(_("Menu"), act("menu"), "menu"),
    "close": button(_("Close"), act("close"), "close"),
    "map": _("Map of the lesson"),
    "ending": _("The end"),
    "star": icon("star"),
    "tick": icon("check"),
}


class Player(Widget, Handler):
    """The page names a step by its place, from 1. The ending comes after the last.

    The page may read the Python only if it is given the `notebook`, and can have code run only with
    `editing`. That is for a Python in the visitor's own browser, and never for a server's.
    """

    def __init__(
        self, book: Book, shell: Shell, notebook: Path | None = None, *, editing: bool = False
    ) -> None:
        super().__init__()
        self._book, self._shell, self._notebook = book, shell, notebook
        self._cells = {cell.cell: cell for step in book.steps for cell in step.code}
        self._waiting = deque(self._cells.values())
        self._edited: dict[int, Part] = {}
        self._names_before: dict[int, dict[str, Any]] = {}
        """Those that each editable cell found."""
        self._results: dict[int, Result] = {}
        self._keys = [*(step.key for step in book.steps), ENDING]
        self._place = 1
        self._ending_seen = False
        self._ways = Ways(book, Address(""), book.lang)
        self._refused: tuple[Act, Note] | None = None
        self._progress = Progress(book.name, book.lang, book.keys, self._screen, self._draw)
        self._editors = editors.Editors(book, self._progress, self._rerun) if editing else None
        self._run_through(1)  # here, where the server still watches for a stalled start
        self._draw()

    def on_hello(self, page: Hello) -> None:
        address = Address(page.address)
        self._ways = Ways(self._book, address, address.language(page.languages))

    def on_visit(self, step: int = 0) -> None:
        """The learner has come to a step. With none named, it is the one where they left off."""
        last = self._progress.last
        resumed = self._keys.index(last) + 1 if last in self._keys else 1
        self._place = min(step, len(self._keys)) if step > 0 else resumed
        self.on_show(self._place)
        self._progress.open(self._keys[self._place - 1])

    def on_show(self, step: int) -> None:
        if not 0 < step <= len(self._keys):
            return
        self._run_through(step)
        self._ending_seen |= step == len(self._keys)
        cells: list[CellShown] = [
            {"cell": cell.cell, "outputs": self._results[cell.cell].outputs}
            for each in self._book.steps[step - 1 : step]
            for cell in each.code
        ]
        self._screen.reply(self._ways.lang, shown={"step": step, "cells": cells})

    def on_ahead(self) -> None:
        """The page is idle. One cell at a time, so that a tap never waits for many."""
        if self._waiting:
            self._run_next(ahead=True)

    def on_find(self, name: str) -> None:
        """Go to the step that has this piece."""
        for place, step in enumerate(self._book.steps, 1):
            if any(str(id(widget)) == name for widget in self._widgets(step)):
                self._screen.reply(self._ways.lang, found=place)

    def on_python(self, step: int) -> None:
        if self._notebook and 0 < step <= len(self._book.steps):
            listed = listing.listing(self._book.steps[step - 1], self._drafts())
            self._screen.reply(self._ways.lang, listing=listed)

    def on_notebook(self) -> None:
        if self._notebook:
            file = listing.notebook_file(self._notebook, self._book.name, self._drafts())
            self._screen.reply(self._ways.lang, download=file)

    def on_redraw(self) -> None:
        self._screen.show_again()

    def _handlers(self) -> Sequence[Handler]:
        return [*self._progress.handlers, *filter(None, [self._editors]), self]

    def _handle(self, request: Request) -> None:
        if request.do not in ("ahead", "sync", "resend"):
            self._refused = None
        request.run()
        self._draw()

    def _refuse(self, request: Request, error: Exception) -> None:
        self._refused = request.act | {"file": b""}, refusal(cause(error))
        self._draw()

    def _run_through(self, place: int) -> None:
        for step in self._book.steps[:place]:
            while not self._has_run(step):
                self._run_next()
            for cell in step.code:
                if held := self._results[cell.cell].held:
                    held.close()

    def _run_next(self, *, ahead: bool = False) -> None:
        cell = self._waiting.popleft()
        if cell.editable and self._editors:
            self._names_before[cell.cell] = dict(self._shell.namespace)
        edited = [number for number in self._edited if number <= cell.cell]
        result = run_cell(self._shell, cell, ahead=ahead, edited=edited)
        self._results[cell.cell] = result
        for widget in result.widgets:
            self._progress.add(widget)
            widget.observe(lambda _change: self._draw(), "done")

    def _rerun(self, cell: Part) -> None:
        """The names go back to what the cell first found, so no older bot can stand in for it."""
        original = self._cells[cell.cell]
        place = next(n for n, step in enumerate(self._book.steps, 1) if original in step.code)
        self._run_through(place)
        self._edited[cell.cell] = cell
        if cell == original:
            del self._edited[cell.cell]
        later = [number for number in self._cells if number >= cell.cell]
        for number in later:
            for widget in self._results.pop(number, Result()).widgets:
                self._progress.remove(widget)
                widget.close()
        self._waiting = deque(self._edited.get(number, self._cells[number]) for number in later)
        self._shell.namespace.clear()
        self._shell.namespace.update(self._names_before[cell.cell])
        self._run_through(place)
        self._screen.reply(self._ways.lang, rerun=place)
        self.on_show(place)

    def _drafts(self) -> dict[int, str]:
        return self._editors.drafts() if self._editors else {}

    def _has_run(self, step: Step) -> bool:
        return all(cell.cell in self._results for cell in step.code)

    def _widgets(self, step: Step) -> list[Activity]:
        results = (self._results.get(cell.cell, Result()) for cell in step.code)
        return [widget for result in results for widget in result.widgets]

    def _standings(self) -> list[Standing]:
        opened, remembered = self._progress.opened, self._progress.remembered
        furthest = max((n for n, key in enumerate(self._keys, 1) if key in opened), default=0)
        found = []
        for place, step in enumerate(self._book.steps, 1):
            widgets = self._widgets(step)
            tasks = [widget.summary() for widget in widgets if widget.key]
            if self._has_run(step):
                done = all(each.done for each in widgets) and bool(tasks or step.key in opened)
                stars = [task.star for task in tasks if task.star is not None]
            else:
                done = remembered.done.get(step.key, False)
                stars = list(remembered.stars.get(step.key, ()))
            found.append(Standing(place, step, tasks, done, place <= furthest, stars))
        return found

    def _menu(self) -> Sequence[Block]:
        ways = self._ways
        whole = button(_("All on one page"), None, "log", href=ways.within(self._place, "all"))
        steps = button(_("A step at a time"), None, "step", href=ways.within(self._place))
        other = steps if ways.address.given.get("view") == "all" else whole
        links = [*ways.translations(self._place), *([] if self._book.whole else [other])]
        blocks = [buttons(*links, ways.home(), *self._python()), *self._progress.menu()]
        return beside(blocks, *self._refused) if self._refused else blocks

    def _python(self) -> list[Button]:
        if not self._notebook:
            return []
        show = button(listing.SHOW, act("python", step=self._place), "eye")
        save = button(listing.SAVE, act("notebook"), "save")
        return [show, save] if self._place < len(self._keys) else [save]

    def _draw(self) -> None:
        boxes = self._editors.shown() if self._editors else editors.read_only(self._book)
        steps = self._standings()
        done = {each.step.key: each.done for each in steps}
        stars = {each.step.key: each.stars for each in steps if each.stars}
        self._progress.sum_up(Reach(done, stars, self._place))
        finished = all(step.done for step in steps)
        self._screen.show_if_new(
            list(ending(steps, self._ways, self._progress.handing.block()))
            if self._ending_seen
            else [],
            self._ways.lang,
            isPlayer=True,
            words=WORDS,
            lost=LOST,
            progress=self._progress.around(),
            home=self._ways.home(),
            learner=self._progress.learners.stored.name,
            menu=self._menu(),
            stops=[step.stop(len(steps)) for step in steps],
            verdict=_("Well done!") if finished else _("You have reached the end"),
            stars=stars_won([star for step in steps for star in step.stars]),
            ran=not self._waiting,
            editors=boxes or None,
            editorWords=editors.WORDS if boxes else None,
        )
