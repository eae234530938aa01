"""The cells that a learner may edit. Their code is kept in the journal, and runs on request."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from kit.words import _
from widgets.core.acts import Handler, Hello
from widgets.core.controls import act, button
from widgets.core.messages import EditorShown, EditorWords
from widgets.lesson.player.book import Book, Part
from widgets.lesson.progress.keeping import Progress

WORDS: EditorWords = {
    "label": _("Python code"),
    "run": button(_("Run"), act("run"), "play", primary=True),
    "stop": button(_("Stop"), act("stop"), "pause"),
    "indent": button(_("Indent"), act("indent"), "indent"),
    "outdent": button(_("Unindent"), act("outdent"), "outdent"),
    "original": button(_("Back to the original"), act("original"), "undo", quiet=True),
    "mine": button(_("Bring my code back"), act("mine"), "redo", quiet=True),
    "keys": _("Ctrl+Enter runs. Tab indents. Esc and then Tab leaves the box."),
    "running": _("Your code is running…"),
    "ran": _("Your code has run. The later steps use it too."),
    "unrun": _("Your changes are kept. Run the code to see what they do."),
    "behind": _("This step does not use your latest code until you run it."),
    "toEditor": _("Go to my code"),
    "readOnly": _("This page only shows the code. Edit it on the pond's website or in JupyterLab."),
}

DRAFT, FORMER = "draft", "former"
"""The journal's slots: what is in the box, and what was there before the original came back."""


def editable_cells(book: Book) -> Iterator[tuple[str, int, Part]]:
    """Each with its key, which is the same in every language, and its step's place."""
    for place, step in enumerate(book.steps, 1):
        for count, cell in enumerate((cell for cell in step.code if cell.editable), 1):
            yield f"code-{step.key}-{count}", place, cell


def read_only(book: Book) -> list[EditorShown]:
    return [
        {"key": key, "cell": cell.cell, "step": place, "original": cell.source}
        for key, place, cell in editable_cells(book)
    ]


class Editors(Handler):
    """Only for a Python that is the visitor's own. `rerun` runs a cell and those after it anew."""

    def __init__(self, book: Book, progress: Progress, rerun: Callable[[Part], None]) -> None:
        self._book, self._progress, self._rerun = book, progress, rerun
        self._cells = {key: cell for key, _place, cell in editable_cells(book)}
        self._ran = {key: cell.source for key, cell in self._cells.items()}
        self._greeted = False

    def shown(self) -> list[EditorShown]:
        """None until the kept code is known, or the original would seem to have replaced it."""
        listed = read_only(self._book) if self._greeted else []
        for each in listed:
            key = each["key"]
            each["draft"], each["ran"] = self._draft(key), self._ran[key]
            each["hasFormer"] = self._kept(key, FORMER) is not None
        return listed

    def drafts(self) -> dict[int, str]:
        """By the cell's number."""
        return {cell.cell: self._draft(key) for key, cell in self._cells.items()}

    def on_hello(self, page: Hello) -> None:
        if not self._greeted:
            self._greeted = True
            self.on_resend(list(self._progress.learners.stored.waiting(self._book.name)))

    def on_resend(self, acts: list[dict[str, object]]) -> None:
        """What was typed while Python was stuck. Nothing that waited is ever run."""
        for key, source, act_id in _typed(acts):
            self.on_typed(key, source, act_id)

    def on_typed(self, of_piece: str, source: str, act_id: str = "") -> None:
        if of_piece in self._cells:
            with self._progress.journal.acting(act_id):
                self._keep(of_piece, DRAFT, source)

    def on_run(self, of_piece: str, source: str) -> None:
        if cell := self._cells.get(of_piece):
            self._rerun(replace(cell, source=source))
            self._ran[of_piece] = source

    def on_original(self, of_piece: str) -> None:
        if cell := self._cells.get(of_piece):
            if self._draft(of_piece) != cell.source:
                self._keep(of_piece, FORMER, self._draft(of_piece))
            self._keep(of_piece, DRAFT, cell.source)
            self.on_run(of_piece, cell.source)

    def on_mine(self, of_piece: str) -> None:
        if (former := self._kept(of_piece, FORMER)) is not None:
            self.on_typed(of_piece, former)

    def _keep(self, key: str, slot: str, source: str) -> None:
        """The original is not stored, since a translation has one of its own."""
        own = None if source == self._cells[key].source else source
        self._progress.journal.write(key, "typed", {"source": own}, slot)

    def _kept(self, key: str, slot: str) -> str | None:
        event = self._progress.journal.get(f"{key}:{slot}")
        source = event.data.get("source") if event else None
        return source if isinstance(source, str) else None

    def _draft(self, key: str) -> str:
        kept = self._kept(key, DRAFT)
        return self._cells[key].source if kept is None else kept


def _typed(acts: Iterable[Mapping[str, object]]) -> Iterator[tuple[str, str, str]]:
    for each in acts:
        match each:
            case {"do": "typed", "of_piece": str(key), "source": str(source), "act_id": str(name)}:
                yield key, source, name
